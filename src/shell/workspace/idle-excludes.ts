import path from "node:path";
import { LIMITS } from "../../core/base/limits";
import { EVERYWHERE, reachOf } from "../../core/document/layout/reach";
import { mayBeRepo } from "../config/current-repo";
import type { Exclude } from "../config/exclude";
import type { RepoEntry } from "../config/repo-entries";
import { isFolder, namesIn } from "../disk/path-probes";
import { followerFor } from "./boundary";
import { type Located, matcherFor } from "./excluder";
import { list } from "./list-repo";
import type { Pace } from "./pace";
import { readLayout } from "./read-layout";

/** Those of `excludes` that match no document or folder of a repo. It may walk the whole repo, as only `doctor` may. */
async function unmatchedIn(repo: RepoEntry, excludes: readonly Exclude[], pace: Pace): Promise<Exclude[]> {
  let unmatched = excludes.map((exclude) => ({ exclude, matches: matcherFor(exclude.globs) }));
  const isAllMatchedAfter = (file: string): boolean =>
    (unmatched = unmatched.filter(({ matches }) => !matches(file))).length === 0;
  // The walk passes over the likes of node_modules, which are no misspelling.
  if (namesIn(repo.root).some(isAllMatchedAfter)) return [];

  const follow = followerFor(repo);
  const isWholeRepo = !repo.format && mayBeRepo(repo.root);
  const search = {
    reach: [...reachOf(readLayout(repo, follow).layout), ...(isWholeRepo ? EVERYWHERE : [])],
    follow,
    isExcluded: (file: Located): boolean => isAllMatchedAfter(file.path),
    isWanted: (): boolean => false,
    mostEntries: LIMITS.surveyedEntries,
  };
  return (await list(repo, search, pace)).cutShort ? [] : unmatched.map(({ exclude }) => exclude);
}

/** The excludes that leave nothing out. That of a glob entry need match in only one of its repos. */
export async function idleExcludes(repos: readonly RepoEntry[], pace: Pace): Promise<Exclude[]> {
  const keyOf = ({ entryPath, written }: Exclude): string => JSON.stringify([entryPath, written]);
  const [idle, used] = [new Map<string, Exclude>(), new Set<string>()];
  for (const repo of repos) {
    const open = repo.exclude.filter((exclude) => !used.has(keyOf(exclude)));
    if (open.length === 0 || !isFolder(path.join(repo.root, repo.coversTop ? "" : repo.docsFolder))) continue;
    const unmatched = await unmatchedIn(repo, open, pace);
    for (const exclude of open) {
      if (unmatched.includes(exclude)) idle.set(keyOf(exclude), exclude);
      else used.add(keyOf(exclude));
    }
  }
  return [...idle.values()].filter((exclude) => !used.has(keyOf(exclude)));
}
