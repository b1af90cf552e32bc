import path from "node:path";
import { LIMITS } from "../../core/base/limits";
import { EVERYWHERE, reachOf } from "../../core/document/layout/reach";
import type { Skip } from "../../core/document/tree";
import type { ExcludePattern } from "../config/globs";
import { mayBeRepo, type Repo } from "../config/repos";
import { hasDotGit } from "../disk/git-folders";
import { namesIn, realOrGiven } from "../disk/path-probes";
import { ignoredBelow } from "../git/ignored";
import { excluderFor, followerFor, type LocatedFile, matcherFor } from "./boundary";
import { readLayout } from "./list-repo";
import { existsOncePulled, type OpenRepo, openRepo, openRepos } from "./open-repo";
import { readListed } from "./read-workspace";
import type { Scheduler } from "./scheduler";
import { walkRepo } from "./walk";
import {
  type ProsePlace,
  sampleFolderHiding,
  isUnreadProse,
  isWorthALook,
  placesIn,
  proseAmong,
} from "../../core/commands/coverage";

/**
 * Finds the decisions that the config misses, and the excludes that match nothing. Either may walk a whole repo, source
 * tree and all, so only `init` and `doctor` do it.
 */

export interface RepoSurvey {
  /** `include` globs for the decisions that the entry does not cover. */
  readonly places: readonly string[];
  /** The plain documents that it would still not cover. */
  readonly prose: readonly ProsePlace[];
  /** What was passed over, though it holds or may hold decisions. */
  readonly leftOut: readonly Skip[];
  /** Set when a limit ended the look early. */
  readonly cutShort: Skip | undefined;
}

/** Looks for decisions outside a repo's entry. `served` are the folders that other entries serve. */
export async function surveyRepo(entry: Repo, served: readonly string[], scheduler: Scheduler): Promise<RepoSurvey> {
  const repo = await openRepo(entry);
  const follow = followerFor(repo);
  const { layout } = await readLayout(repo, follow);
  const [isUnwanted, ignored] = [
    excluderFor(repo),
    repo.clone && (await ignoredBelow(repo.clone, realOrGiven(repo.root))),
  ];
  const reasons = new Map<string, string>();
  const unread: string[] = [];

  const isExcluded = (located: LocatedFile, isFolder: boolean): boolean => {
    if (isUnwanted(located, isFolder)) return true;
    const isIgnored = ignored?.has(located.real) ?? false;
    if (!isFolder) return isIgnored;
    if (served.includes(path.join(repo.root, located.path))) return true;
    const reason = isIgnored ? "is ignored by git" : hasDotGit(located.real) ? "is a git repo of its own" : undefined;
    if (reason) reasons.set(located.path, reason);
    return reason !== undefined;
  };
  const isWanted = (file: string): boolean => {
    const samples = sampleFolderHiding(layout, file);
    if (samples) reasons.set(samples, "holds fixtures, templates or other people's files");
    if (isUnreadProse(layout, file)) unread.push(file);
    return isWorthALook(layout, file);
  };

  const options = {
    reach: EVERYWHERE,
    follow,
    isExcluded,
    isWanted,
    ignoresLinks: true,
    mostItems: LIMITS.surveyedEntries,
  };
  const { files, cutShort } = await walkRepo(repo, options, scheduler);
  const listed = { repo, extent: "whole", layout, files, skipped: [], uncovered: [], cache: {} } as const;
  const places = placesIn(await readListed(listed, scheduler));
  return {
    places,
    prose: proseAmong(unread, layout, places),
    leftOut: [...reasons].map(([folder, reason]) => ({ path: `${folder}/`, reason })),
    cutShort,
  };
}

/** The excludes that match no document or folder of one repo. */
async function unmatchedIn(
  repo: OpenRepo,
  excludes: readonly ExcludePattern[],
  scheduler: Scheduler,
): Promise<ExcludePattern[]> {
  let unmatched = excludes.map((exclude) => ({ exclude, matches: matcherFor(exclude.globs) }));
  const isAllMatchedAfter = (file: string): boolean =>
    (unmatched = unmatched.filter(({ matches }) => !matches(file))).length === 0;
  // The walk passes over the likes of node_modules, which are no misspelling.
  if (namesIn(repo.root).some(isAllMatchedAfter)) return [];

  const follow = followerFor(repo);
  const isWholeRepo = !repo.format && mayBeRepo(repo.root);
  const options = {
    reach: [...reachOf((await readLayout(repo, follow)).layout), ...(isWholeRepo ? EVERYWHERE : [])],
    follow,
    isExcluded: (file: LocatedFile): boolean => isAllMatchedAfter(file.path),
    isWanted: (): boolean => false,
    mostItems: LIMITS.surveyedEntries,
  };
  return (await walkRepo(repo, options, scheduler)).cutShort ? [] : unmatched.map(({ exclude }) => exclude);
}

/** The excludes that leave nothing out. The exclude of a glob entry need match in only one of its repos. */
export async function unmatchedExcludes(repos: readonly Repo[], scheduler: Scheduler): Promise<ExcludePattern[]> {
  const keyOf = ({ entryPath, written }: ExcludePattern): string => JSON.stringify([entryPath, written]);
  const [unused, used] = [new Map<string, ExcludePattern>(), new Set<string>()];
  for await (const repo of openRepos(repos.filter(({ exclude }) => exclude.length > 0))) {
    const open = repo.exclude.filter((exclude) => !used.has(keyOf(exclude)));
    if (open.length === 0 || !existsOncePulled(repo, path.join(repo.root, repo.coversTop ? "" : repo.docsFolder)))
      continue;
    const unmatched = await unmatchedIn(repo, open, scheduler);
    for (const exclude of open) {
      if (unmatched.includes(exclude)) unused.set(keyOf(exclude), exclude);
      else used.add(keyOf(exclude));
    }
  }
  return [...unused.values()].filter((exclude) => !used.has(keyOf(exclude)));
}
