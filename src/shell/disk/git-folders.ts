import path from "node:path";
import { ancestorsOf, isFolder, realPathOf, statOf } from "./path-probes";
import { readText } from "./read-file";

/** Finds where git keeps a folder's history, without starting git. */

export interface GitFolders {
  /** The top of the working tree, or the bare clone itself. */
  readonly top: string;
  readonly isBare: boolean;
  /** Holds HEAD and the index. */
  readonly own: string;
  /** Holds the refs and the config, which linked worktrees share. */
  readonly common: string;
}

export const hasDotGit = (folder: string): boolean => statOf(`${folder}${path.sep}.git`) !== undefined;

export const isBareClone = (folder: string): boolean =>
  statOf(`${folder}${path.sep}HEAD`) !== undefined &&
  path.basename(folder) !== ".git" &&
  ["objects", "refs"].every((name) => isFolder(path.join(folder, name)));

const lineIn = (file: string): string | undefined => (statOf(file)?.isFile() ? readText(file).text?.trim() : undefined);

/** Those of the nearest clone that holds a real path, which need not exist. */
export function gitFoldersOf(real: string): GitFolders | undefined {
  const top = ancestorsOf(real).find((folder) => hasDotGit(folder) || isBareClone(folder));
  if (top === undefined) return undefined;
  if (!hasDotGit(top)) return { top, isBare: true, own: top, common: top };
  const own = path.resolve(top, lineIn(path.join(top, ".git"))?.replace(/^gitdir: /, "") ?? ".git");
  return { top, isBare: false, own, common: path.resolve(own, lineIn(path.join(own, "commondir")) ?? ".") };
}

/** The real path of the checkout that a linked worktree belongs to; undefined for any other folder. */
export function mainCheckoutOf(root: string): string | undefined {
  const git = hasDotGit(root) ? gitFoldersOf(root) : undefined;
  const isLinked = git && git.own !== git.common && path.basename(git.common) === ".git";
  return isLinked ? realPathOf(path.dirname(git.common)) : undefined;
}

/** Its `.git` is a file, as a linked worktree's is, but it shares no refs. */
export function isSubmodule(root: string): boolean {
  const git = gitFoldersOf(root);
  return git !== undefined && git.own === git.common && git.own !== path.join(root, ".git");
}
