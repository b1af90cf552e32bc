import { isProblem, type Problem } from "../../core/base/problem";
import type { Budget } from "../../core/present/budget";
import { repoGrantedBy } from "../config/grants";
import { CONFIG_NAME } from "../config/locate";
import { loadSettings, type Settings } from "../config/settings";
import { keepOnly } from "../workspace/kept";
import type { Watcher } from "../workspace/pace";

/** Who is calling, and what they may see. */
export interface Session extends Watcher {
  readonly configFlag?: string | undefined;
  readonly clientCap?: Budget | undefined;
  /** Set for a caller on another machine. `repos` is undefined when it may see them all. */
  readonly remote?: { readonly repos: readonly string[] | undefined } | undefined;
}

/** The settings as if only the caller's repos were configured. Warnings go too: they name paths and other repos. */
function seenFromAfar(settings: Settings, allowed: readonly string[] | undefined): Settings {
  const granted = new Set(allowed?.map((name) => repoGrantedBy(name, settings.claims)) ?? settings.repos);
  const repos = settings.repos
    .filter((repo) => granted.has(repo))
    .map((repo) => ({ ...repo, docPath: repo.coversTop && repo.docPath === repo.root ? "." : repo.docsFolder || "." }));
  return { ...settings, repos, claims: [], current: undefined, warnings: [] };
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
