import path from "node:path";
import { isProblem, type Problem } from "../../core/answers/problem";
import { currentRepo } from "./current-repo";
import { CONFIG_NAME, type ConfigLocation, locateConfig } from "./locate";
import { type Config, readConfig } from "./parse";
import { type RepoEntry, reposOf } from "./repo-entries";

export interface Settings extends Pick<Config, "synonyms" | "tokens" | "warnings"> {
  readonly location: ConfigLocation | undefined;
  readonly repos: readonly RepoEntry[];
  readonly current: RepoEntry | undefined;
}

function withoutConfig(): Settings {
  const current = currentRepo([]);
  const served = current
    ? `only the current repo, "${current.name}", is served`
    : "the working directory is in no repo, so nothing is served";
  const warning = `No ${CONFIG_NAME} was found: ${served}. To add sibling repos, run "lore-mcp init --user", or set LORE_MCP_CONFIG.`;
  return {
    location: undefined,
    repos: current ? [current] : [],
    current,
    synonyms: [],
    tokens: [],
    warnings: [warning],
  };
}

/** Finds and reads the config. Called afresh for every call. */
export function loadSettings(configFlag: string | undefined): Settings | Problem {
  const location = locateConfig(configFlag);
  if (!location) return withoutConfig();
  const config = readConfig(location.path);
  if (isProblem(config)) return config;
  const { repos, warnings } = reposOf(config.entries, path.dirname(location.path));
  const empty = repos.length === 0 ? ['Config: it lists no repos. Run "lore-mcp init" to add some.'] : [];
  return {
    location,
    repos,
    current: currentRepo(repos),
    synonyms: config.synonyms,
    tokens: config.tokens,
    warnings: [...config.warnings, ...warnings, ...empty],
  };
}
