import path from "node:path";
import { isProblem, type Problem } from "../../core/base/problem";
import { currentRepo } from "./current-repo";
import type { Claim } from "./grants";
import { CONFIG_NAME, type ConfigLocation, locateConfig } from "./locate";
import { type Config, readConfig } from "./parse";
import type { RepoEntry } from "./repo-entries";
import { servedRepos } from "./served-repos";

export interface Settings extends Pick<Config, "synonyms" | "tokens" | "warnings"> {
  readonly location: ConfigLocation | undefined;
  readonly repos: readonly RepoEntry[];
  readonly claims: readonly Claim[];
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
    claims: [],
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
  const { repos, claims, guarded, warnings } = servedRepos(config, path.dirname(location.path));
  const current = currentRepo(repos);
  const empty = repos.length === 0 ? ['Config: it lists no repos. Run "lore-mcp init" to add some.'] : [];
  return {
    location,
    repos,
    claims,
    current: current && !repos.includes(current) ? guarded(current) : current,
    synonyms: config.synonyms,
    tokens: config.tokens,
    warnings: [...config.warnings, ...warnings, ...empty],
  };
}
