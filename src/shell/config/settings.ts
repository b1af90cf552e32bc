import path from "node:path";
import { isProblem, type Problem } from "../../core/base/problem";
import {
  ancestorsOf,
  configHome,
  linkStatOf,
  realOrGiven,
  relativeInside,
  resolveGiven,
  workingDirectory,
} from "../disk/path-probes";
import { currentRepo, heldTo, reposSeenFrom } from "./current-repo";
import { type Config, readConfig } from "./parse";
import type { Repo } from "./repos";
import { type NameClaim, servedRepos } from "./served-repos";

/** Finds the config, and makes of it the settings of one call. */

export const CONFIG_NAME = "lore-mcp.config.json";

interface ConfigLocation {
  readonly path: string;
  /** Completes "it is used because …". */
  readonly why: string;
}

export const userConfigPath = (): string => path.join(configHome(), "lore-mcp", CONFIG_NAME);

/** A config that was named or linked to is returned even if it is missing: the next one may serve more. */
export function locateConfig(flag: string | undefined): ConfigLocation | undefined {
  const variable = process.env["LORE_MCP_CONFIG"];
  if (flag !== undefined) return { path: resolveGiven(flag), why: "--config names it" };
  if (variable) return { path: resolveGiven(variable), why: "LORE_MCP_CONFIG names it" };
  const nearest = ancestorsOf(workingDirectory()).map((folder) => ({
    path: path.join(folder, CONFIG_NAME),
    why: "it is the nearest from the working directory upwards",
  }));
  return [
    ...nearest,
    { path: userConfigPath(), why: "it is the user-level config, and no other was named or found" },
  ].find((each) => linkStatOf(each.path));
}

export interface Settings extends Pick<Config, "synonyms" | "tokens" | "warnings"> {
  readonly location: ConfigLocation | undefined;
  readonly repos: readonly Repo[];
  readonly claims: readonly NameClaim[];
  readonly current: Repo | undefined;
  /** Whether an entry was skipped, or matches no folder. */
  readonly hasUnservedEntry: boolean;
  /** Set where the answer leaves this machine, and so must hold nothing that git ignores. */
  readonly isShared?: boolean | undefined;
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
    hasUnservedEntry: false,
    synonyms: [],
    tokens: [],
    warnings: [warning],
  };
}

/** Finds and reads the config. Called afresh for every call. A remote caller is in none of our worktrees. */
export function loadSettings(configFlag: string | undefined, { isRemote = false } = {}): Settings | Problem {
  const location = locateConfig(configFlag);
  if (!location) return withoutConfig();
  const config = readConfig(location.path);
  if (isProblem(config)) return config;
  const {
    repos: configured,
    claims,
    guarded,
    hasEmptyGlob,
    warnings,
  } = servedRepos(config, path.dirname(location.path));
  const repos = isRemote ? configured : reposSeenFrom(workingDirectory(), configured);
  const current = currentRepo(repos);
  const empty = repos.length === 0 ? ['Config: it lists no repos. Run "lore-mcp init" to add some.'] : [];
  return {
    location,
    repos,
    claims,
    current: current && !repos.includes(current) ? heldTo(configured, guarded, current) : current,
    hasUnservedEntry: hasEmptyGlob || config.hasSkippedEntry,
    synonyms: config.synonyms,
    tokens: config.tokens,
    warnings: [...config.warnings, ...warnings, ...empty],
  };
}

/** The repo in view that holds a file, with the file's path in it. The file need not exist. */
export function placeOfFile(
  { repos: inView, current }: Settings,
  file: string,
): { repo: Repo; path: string } | undefined {
  const folder = realOrGiven(path.dirname(file));
  const repos = reposSeenFrom(folder, inView);
  const holding = currentRepo(repos, folder);
  const repo = holding && repos.includes(holding) ? holding : holding?.root === current?.root ? current : undefined;
  const inside = repo && !repo.format && relativeInside(realOrGiven(repo.root), path.join(folder, path.basename(file)));
  return inside ? { repo, path: inside } : undefined;
}
