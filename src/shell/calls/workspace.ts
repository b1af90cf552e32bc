import v8 from "node:v8";
import { catalogOf } from "../../core/catalog/catalog";
import { topicsOf } from "../../core/catalog/topics";
import { indexOf } from "../../core/search/document-index";
import type { Tool } from "../../core/tools/tool";
import type { RepoTree, UnreachableRepo, Workspace } from "../../core/tree";
import type { RepoEntry } from "../config/repos";
import type { Settings } from "../config/settings";
import { Pace, type Watcher } from "../disk/pace";
import { readRepo } from "../disk/read-repo";
import { Indexer } from "./indexer";

// By default V8 lets garbage grow to several times the live heap, which on a hundred repos is 250 MB more.
v8.setFlagsFromString("--heap-growing-percent=40");

interface Reading extends Pick<Tool, "needs"> {
  readonly onRepo?: (tree: RepoTree) => void;
}

/** Does the slow analysis step by step, so that the core, which cannot pause, finds it done. */
async function prepare(tree: RepoTree, needs: Tool["needs"], pace: Pace): Promise<void> {
  if (needs === "topics") topicsOf(catalogOf(tree));
  for (const { content } of needs === "index" ? catalogOf(tree).documents : []) {
    indexOf(content);
    if (pace.step()) await pace.pause(tree.name);
  }
  if (pace.step()) await pace.pause(tree.name);
}

export async function readWorkspace(
  settings: Settings,
  repos: readonly RepoEntry[],
  watcher: Watcher,
  { needs, onRepo }: Reading = {},
): Promise<Workspace> {
  const now = new Date().toISOString();
  const pace = new Pace(watcher);
  const indexer = needs === "index" ? new Indexer() : undefined;
  const trees: RepoTree[] = [];
  const unreachable: UnreachableRepo[] = [];
  try {
    for (const repo of repos) {
      const outcome = await readRepo(repo, now.slice(0, 10), pace, (content) => indexer?.add(content));
      if ("reason" in outcome) unreachable.push(outcome);
      else {
        // Now, while the indexer is still at work.
        catalogOf(outcome);
        trees.push(outcome);
        onRepo?.(outcome);
      }
    }
    await indexer?.finish();
  } finally {
    indexer?.stop();
  }
  for (const tree of trees) await prepare(tree, needs, pace);
  return {
    repos: trees,
    unreachable,
    repoNames: settings.repos.map(({ name }) => name),
    synonyms: settings.synonyms,
    now,
  };
}
