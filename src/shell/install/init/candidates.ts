import path from "node:path";
import { isForeignFolder } from "../../../core/document/layout/reach";
import { mayBeRepo } from "../../config/current-repo";
import { docsFolderIn } from "../../config/repo-entries";
import { isFolder, namesIn, realPathOf, statOf } from "../../disk/path-probes";

/** Which folders `init` takes for repos. */

export const childrenOf = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => !isForeignFolder(name))
    .map((name) => path.join(folder, name))
    .filter(isFolder);

const hasGit = (folder: string): boolean => statOf(path.join(folder, ".git")) !== undefined;

const hasGitOrDocs = (folder: string): boolean => hasGit(folder) || docsFolderIn(folder) !== undefined;

/** An unpacked archive of a repo has no `.git`, and a folder of checkouts has no licence. */
const isRepo = (folder: string): boolean =>
  hasGitOrDocs(folder) || namesIn(folder).some((name) => /^(?:licen[cs]e|copying)\b/i.test(name));

const SYSTEM_FOLDERS = /^(?:Library|AppData|Applications|Downloads|Pictures|Music|Movies|Videos|go|snap)$/;

/** These are vast, and what decisions they hold are other people's. */
export const isSystemFolder = (folder: string): boolean =>
  SYSTEM_FOLDERS.test(path.basename(folder)) && !mayBeRepo(path.dirname(folder)) && !isRepo(folder);

/** Someone who names a repo means that repo too, and not only its sub-projects. */
export function foldersIn(named: string): string[] {
  const folder = realPathOf(named) ?? named;
  if (!isRepo(folder)) return childrenOf(folder);
  const docs = docsFolderIn(folder);
  return [folder, ...childrenOf(folder).filter((child) => path.basename(child) !== docs && hasGitOrDocs(child))];
}
