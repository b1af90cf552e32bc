import type { RepoTree, UnreachableRepo, Workspace } from "../../core/tree";
import type { RepoEntry } from "../config/repos";
import type { Settings } from "../config/settings";
import { curbGarbage } from "../process/engine";
import { listRepo } from "./list-repo";
import type { Pace } from "./pace";
import { readRepo } from "./read-repo";

/** From settings to a tree. `onRepo` hears of each repo as soon as it has been read. */
export async function readWorkspace(
  settings: Settings,
  wanted: readonly RepoEntry[],
  pace: Pace,
  onRepo?: (tree: RepoTree) => void,
): Promise<Workspace> {
  const now = new Date().toISOString();
  const repos: RepoTree[] = [];
  const unreachable: UnreachableRepo[] = [];
  for (const repo of wanted) {
    const listed = await listRepo(repo, pace);
    if ("reason" in listed) {
      unreachable.push(listed);
      continue;
    }
    const tree = await readRepo(listed, now.slice(0, 10), pace);
    repos.push(tree);
    curbGarbage();
    onRepo?.(tree);
  }
  const repoNames = settings.repos.map(({ name }) => name);
  return { repos, siblings: [], unreachable, repoNames, synonyms: settings.synonyms, now };
}
