import type { Layout, Placement } from "../../core/document/layout/placement";
import type { Content } from "../../core/document/text/content";
import type { RepoTree, Skip, SourceFile } from "../../core/document/tree";
import type { RepoEntry } from "../config/repo-entries";

/** All that outlives a call. Each part is kept under what it was made from, so none can be stale. */

/** A string says why the bytes were refused. */
export type Analysed = Content | string;

/** A repo is read whole when a call is about it, and for its records alone when it is a sibling. */
export type Extent = "whole" | "records";

/** What was made of the bytes of each file in a tree, under their hash. */
interface Reading {
  readonly tree: RepoTree;
  readonly byHash: ReadonlyMap<bigint, Analysed>;
}

export interface KnownLayout {
  /** The entry's settings and the text of the repo's marker files. */
  readonly madeFrom: string;
  readonly layout: Layout;
  readonly skipped: readonly Skip[];
  /** What the paths of the last listing were under this layout; null for one that is not read. */
  placements: ReadonlyMap<string, Placement | null>;
}

export type Kept = { known?: KnownLayout } & Partial<Record<Extent, Reading>>;

const keptByRepo = new Map<string, Kept>();

const keyOf = ({ name, root, docsFolder }: RepoEntry): string => JSON.stringify([name, root, docsFolder]);

export function keptFor(repo: RepoEntry): Kept {
  const kept = keptByRepo.get(keyOf(repo)) ?? {};
  keptByRepo.set(keyOf(repo), kept);
  return kept;
}

export const forget = (repo: RepoEntry): void => void keptByRepo.delete(keyOf(repo));

/** Forgets the repos that have left the config. */
export function keepOnly(repos: readonly RepoEntry[]): void {
  const keys = new Set(repos.map(keyOf));
  for (const key of keptByRepo.keys()) if (!keys.has(key)) keptByRepo.delete(key);
}

function isSameTree({ files: a, ...restOfA }: RepoTree, { files: b, ...restOfB }: RepoTree): boolean {
  const isSameFile = (file: SourceFile, index: number): boolean =>
    file.path === b[index]?.path && file.content === b[index].content;
  return a.length === b.length && a.every(isSameFile) && JSON.stringify(restOfA) === JSON.stringify(restOfB);
}

/** The same files give the same object, so the core can reuse what it made of them. */
export function keepTree(kept: Kept, extent: Extent, { tree, byHash }: Reading): RepoTree {
  const last = kept[extent]?.tree;
  return (kept[extent] = { tree: last && isSameTree(last, tree) ? last : tree, byHash }).tree;
}
