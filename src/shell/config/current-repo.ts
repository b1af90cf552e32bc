import os from "node:os";
import path from "node:path";
import { ancestorsOf, realPathOf, statOf, workingDirectory } from "../disk/path-probes";
import { docsFolderIn, repoAt, type RepoEntry } from "./repo-entries";

/** Clients often start a server in the home folder or at the root, and neither is a repo. */
export const mayBeRepo = (folder: string): boolean =>
  path.dirname(folder) !== folder && (realPathOf(folder) ?? folder) !== realPathOf(os.homedir());

function foldersThatCount(): string[] {
  const cwd = workingDirectory();
  return ancestorsOf(realPathOf(cwd) ?? cwd).filter(mayBeRepo);
}

/** The configured repo that holds the working directory, the longest path winning; else the nearest repo upwards. */
export function currentRepo(configured: readonly RepoEntry[]): RepoEntry | undefined {
  const folders = foldersThatCount();
  const roots = configured.map(({ root }) => realPathOf(root));
  const holding = folders.map((folder) => configured[roots.indexOf(folder)]).find(Boolean);
  if (holding) return holding;

  const root = folders.find((folder) => statOf(path.join(folder, ".git")) ?? docsFolderIn(folder));
  return root === undefined ? undefined : repoAt(root);
}
