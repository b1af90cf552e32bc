import type { Layout, Placement } from "../../core/document/layout/placement";
import type { Content } from "../../core/document/text/content";
import type { GitFacts, RepoTree, Skip, SourceFile } from "../../core/document/tree";
import type { Repo } from "../config/repos";
import type { Clone } from "../git/clone";

/** What outlives a call. Each thing is stored under what it was made from, so none can be stale. */

/** What was made of the bytes of a file or a blob. */
export interface Analysed {
  /** A string says why the bytes were refused. */
  readonly content: Content | string;
  readonly size: number;
  /** The ids that git would give the bytes, once they were needed. */
  ids?: readonly string[];
  /** Where a commit had these bytes when they were last read. */
  committed?: { readonly clone: Clone; readonly real: string; readonly facts: GitFacts | undefined };
}

/** A repo is read whole when a call is about it, and for its records alone when it is a sibling. */
export type Extent = "whole" | "records";

/** What was made of the bytes of each file in a tree, under their hash or the id of their blob. */
interface CachedTree {
  readonly tree: RepoTree;
  readonly byHash: ReadonlyMap<bigint | string, Analysed>;
}

export interface CachedLayout {
  /** The entry's settings and the text of the repo's marker files. */
  readonly madeFrom: string;
  readonly layout: Layout;
  readonly skipped: readonly Skip[];
  /** What the paths of the last listing were under this layout; null for one that is not read. */
  placements: ReadonlyMap<string, Placement | null>;
}

export type RepoCache = { known?: CachedLayout } & Partial<Record<Extent, CachedTree>>;

const cacheByRepo = new Map<string, RepoCache>();

const keyOf = ({ name, root }: Repo): string => JSON.stringify([name, root]);

export function cacheFor(repo: Repo): RepoCache {
  const cache = cacheByRepo.get(keyOf(repo)) ?? {};
  cacheByRepo.set(keyOf(repo), cache);
  return cache;
}

export const forgetRepo = (repo: Repo): void => void cacheByRepo.delete(keyOf(repo));

/** Forgets the repos that have left the config. */
export function forgetAllBut(repos: readonly Repo[]): void {
  const keys = new Set(repos.map(keyOf));
  for (const key of cacheByRepo.keys()) if (!keys.has(key)) cacheByRepo.delete(key);
}

const isSameInGit = (a: GitFacts = {}, b: GitFacts = {}): boolean =>
  a.checkout === b.checkout &&
  a.isIgnored === b.isIgnored &&
  a.pushed?.commit === b.pushed?.commit &&
  a.pushed?.remote === b.pushed?.remote &&
  a.pushed?.path === b.pushed?.path;

function isSameTree({ files: a, ...restOfA }: RepoTree, { files: b, ...restOfB }: RepoTree): boolean {
  const isSameFile = (file: SourceFile, index: number): boolean =>
    file.path === b[index]?.path &&
    file.content === b[index].content &&
    (file.git === b[index].git || isSameInGit(file.git, b[index].git));
  return a.length === b.length && a.every(isSameFile) && JSON.stringify(restOfA) === JSON.stringify(restOfB);
}

/** The same files give the same object, so the core can reuse what it made of them. */
export function cacheTree(cache: RepoCache, extent: Extent, { tree, byHash }: CachedTree): RepoTree {
  const last = cache[extent]?.tree;
  return (cache[extent] = { tree: last && isSameTree(last, tree) ? last : tree, byHash }).tree;
}
