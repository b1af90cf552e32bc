import type { Budget } from "../../core/tools/budget";
import { isProblem, type Problem } from "../../core/tools/problem";
import { findByName } from "../../core/tools/repos";
import type { RepoTree, Workspace } from "../../core/tree";
import { CONFIG_NAME } from "../config/locate";
import type { RepoEntry } from "../config/repos";
import { loadSettings, type Settings } from "../config/settings";
import { Pace, type Watcher } from "../disk/pace";
import { keepOnly, readRepo } from "../disk/read-repo";

/** Who is calling, and what they may see. */
export interface Session extends Watcher {
  readonly configFlag?: string | undefined;
  readonly clientCap?: Budget | undefined;
  /** Set for a caller on another machine. `repos` is undefined when it may see them all. */
  readonly remote?: { readonly repos: readonly string[] | undefined } | undefined;
}

/** The settings as if only the caller's repos were configured. Warnings go too: they name paths and other repos. */
function seenFromAfar(settings: Settings, allowed: readonly string[] | undefined): Settings {
  const granted = new Set(
    allowed?.map((name) => findByName(settings.repos, (repo) => repo.name, name)) ?? settings.repos,
  );
  const repos = settings.repos
    .filter((repo) => granted.has(repo))
    .map((repo) => ({ ...repo, docPath: repo.docsFolder || "." }));
  return { ...settings, repos, current: undefined, warnings: [] };
}

export function settingsFor({ configFlag, remote }: Session): Settings | Problem {
  const settings = loadSettings(configFlag);
  if (isProblem(settings)) {
    const message = 'The server\'s config cannot be read. Ask whoever runs it to run "lore-mcp doctor".';
    return remote ? { ...settings, message, path: CONFIG_NAME } : settings;
  }
  keepOnly(settings.current ? [...settings.repos, settings.current] : settings.repos);
  return remote ? seenFromAfar(settings, remote.repos) : settings;
}

export async function readWorkspace(
  settings: Settings,
  repos: readonly RepoEntry[],
  watcher: Watcher,
  prepare: (tree: RepoTree) => Iterable<unknown> = () => [],
): Promise<Workspace> {
  const now = new Date().toISOString();
  const pace = new Pace(watcher);
  const read = [];
  for (const repo of repos) {
    const outcome = await readRepo(repo, now.slice(0, 10), pace);
    const steps = ("files" in outcome ? prepare(outcome) : [])[Symbol.iterator]();
    while (!steps.next().done) if (pace.step()) await pace.pause(repo.name);
    read.push(outcome);
  }
  return {
    repos: read.filter((outcome) => "files" in outcome),
    unreachable: read.filter((outcome) => "reason" in outcome),
    repoNames: settings.repos.map(({ name }) => name),
    synonyms: settings.synonyms,
    now,
  };
}
