import type { Content } from "../../core/text/content";
import type { RepoTree, SourceFile } from "../../core/tree";
import type { RepoEntry } from "../config/repos";

/** What outlives a call: what was made of each file's bytes, under a hash of those bytes, so never stale. */

export interface Analysed {
  /** A string says why the bytes were refused. */
  readonly content: Content | string;
  readonly size: number;
}

export interface Kept {
  readonly byHash: Map<bigint, Analysed>;
  tree?: RepoTree;
}

const keptByRepo = new Map<string, Kept>();

const keyOf = ({ name, root, docsFolder }: RepoEntry): string => JSON.stringify([name, root, docsFolder]);

export function keptFor(repo: RepoEntry): Kept {
  const kept = keptByRepo.get(keyOf(repo)) ?? { byHash: new Map<bigint, Analysed>() };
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

/** Keeps only what the tree uses. The same files give the same object, so the core can reuse what it made of them. */
export function keepTree(kept: Kept, tree: RepoTree, inUse: ReadonlySet<Analysed>): RepoTree {
  kept.byHash.forEach((analysed, hash) => inUse.has(analysed) || kept.byHash.delete(hash));
  return (kept.tree = kept.tree && isSameTree(kept.tree, tree) ? kept.tree : tree);
}
