import type { RepoTree, UnreachableRepo, Workspace } from "../../core/document/tree";
import type { RepoEntry } from "../config/repo-entries";
import type { Settings } from "../config/settings";
import { curbGarbage } from "../process/engine";
import { listRepo } from "./list-repo";
import type { Pace } from "./pace";
import { readRepo } from "./read-repo";

/** The wanted repos, without their siblings. `onRepo` hears of each as soon as it has been read. */
export async function readAlone(
  settings: Settings,
  wanted: readonly RepoEntry[],
  pace: Pace,
  onRepo?: (tree: RepoTree) => void,
): Promise<Workspace> {
  const now = new Date().toISOString();
  const repos: RepoTree[] = [];
  const unreachable: UnreachableRepo[] = [];
  for (const repo of wanted) {
    const listed = await listRepo(repo, "whole", pace);
    if ("reason" in listed) {
      unreachable.push(listed);
      continue;
    }
    const tree = await readRepo(listed, pace);
    repos.push(tree);
    curbGarbage();
    onRepo?.(tree);
  }
  const repoNames = settings.repos.map(({ name }) => name);
  return { repos, siblings: [], unreachable, repoNames, synonyms: settings.synonyms, now };
}

/** From settings to a tree. `settings` holds only the repos that this caller may see. */
export const readWorkspace: typeof readAlone = async (settings, wanted, pace, onRepo) => {
  const workspace = await readAlone(settings, wanted, pace, onRepo);
  const siblings: RepoTree[] = [];
  for (const repo of settings.repos.filter((each) => !each.format && !wanted.includes(each))) {
    const listed = await listRepo(repo, "records", pace);
    if ("files" in listed) siblings.push(await readRepo(listed, pace));
  }
  return { ...workspace, siblings };
};
