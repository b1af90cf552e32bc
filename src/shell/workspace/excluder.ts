import path from "node:path";
import picomatch from "picomatch";
import { joinPath } from "../../core/document/layout/paths";
import { type Exclusion, exclusionIn } from "../config/exclude";
import type { RepoEntry } from "../config/repo-entries";

/** A path in the repo, and where it really is. */
export interface Located {
  readonly path: string;
  readonly real: string;
}

export type Excluder = (file: Located, isFolder: boolean) => boolean;

export function matcherFor(globs: readonly string[]): (file: string) => boolean {
  const matches = picomatch([...globs], { dot: true, nocase: true, nonegate: true });
  // macOS may store an accent apart from its letter.
  return (file) => matches(file.normalize());
}

function byRealPath({ folders, globs }: Exclusion): (real: string) => boolean {
  const matches = matcherFor(globs);
  return (real) => {
    const folder = folders.find((each) => real.startsWith(each.real + path.sep));
    if (!folder) return false;
    return matches(joinPath(folder.path, real.slice(folder.real.length + 1).replaceAll(path.sep, "/")));
  };
}

/** What the config leaves out of a repo, under whichever name a file is reached. */
export function excluderFor(repo: RepoEntry): Excluder {
  const globs = repo.exclude.flatMap((exclude) => exclude.globs);
  const own = globs.length > 0 ? [exclusionIn({ ...repo, coversTop: true }, globs)] : [];
  const [matches, hiders] = [matcherFor(globs), [...own, ...repo.hiddenByOthers].map(byRealPath)];
  return (file) => hiders.length > 0 && (matches(file.path) || hiders.some((hides) => hides(file.real)));
}
