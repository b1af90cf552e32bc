import path from "node:path";
import { isProblem, type Problem } from "../../core/base/problem";
import { chooseRepos } from "../../core/tools/repos";
import type { Answer } from "../../core/tools/tool";
import { type Session, settingsFor } from "../calls";
import type { Repo } from "../config/repos";
import type { Settings } from "../config/settings";
import type { Flags } from "../terminal/command";
import {
  EXIT,
  type ExitCode,
  fail,
  printError,
  printJson,
  printWarnings,
  shortPath,
  showProgress,
} from "../terminal/terminal";
import { type ReadWorkspace, readWorkspace } from "../workspace/read-workspace";
import { Scheduler } from "../workspace/scheduler";

/** What the reading commands share. */

const LISTS_IN_PROBLEMS = ["suggestions", "available_repos", "available_features", "nearest_paths"];

/** The only `--format` is that of annotations. */
export const sessionOf = (flags: Flags): Session => ({
  configFlag: flags.config,
  onProgress: showProgress,
  isShared: flags["format"] !== undefined,
});

export function reportProblem(problem: Problem & Answer, flags: Flags): ExitCode {
  const code = problem.error === "INVALID_ARGUMENT" || problem.error === "INVALID_CONCERN" ? EXIT.usage : EXIT.failed;
  if (flags.json) {
    printJson(problem);
    return code;
  }
  printWarnings(problem.warnings);
  fail(`${problem.message} (${problem.error})`);
  const lists = Object.entries(problem).filter(
    ([key, value]) => LISTS_IN_PROBLEMS.includes(key) && Array.isArray(value) && value.length > 0,
  );
  printError(lists.map(([key, value]) => `${key}: ${(value as string[]).join(", ")}`));
  return code;
}

/** Reads the named repos, or all when none is named. */
export async function readRepos(
  flags: Flags,
  names: readonly string[] = [],
  session = sessionOf(flags),
): Promise<{ settings: Settings; workspace: ReadWorkspace } | Problem> {
  const settings = settingsFor(session);
  if (isProblem(settings)) return settings;
  const repos = new Set(names.length === 0 ? settings.repos : []);
  for (const name of names) {
    const chosen = chooseRepos("all", name, settings.repos, undefined);
    if (isProblem(chosen)) return chosen;
    for (const repo of chosen.repos) repos.add(repo);
  }
  return { settings, workspace: await readWorkspace(settings, [...repos], new Scheduler(session)) };
}

export type Locator = (repoName: string | undefined, file: string, line?: number) => string;

export const absolutePathIn = (repos: readonly Repo[], repoName: string | undefined, file: string): string =>
  path.join(repos.find(({ name }) => name === repoName)?.root ?? "", file);

export const locatorFor =
  (repos: readonly Repo[]): Locator =>
  (repoName, file, line) =>
    shortPath(absolutePathIn(repos, repoName, file)) + (line === undefined ? "" : `:${line}`);

/** A check in CI must not pass on what it never read. */
export const failForUnread = (): ExitCode =>
  fail('Not every configured repo was read, so the check is incomplete. Run "lore-mcp doctor".');

export const failForNothingRead = (): ExitCode =>
  fail('No document was read, so nothing is checked. Run "lore-mcp doctor".');
