import { catalogOf } from "../../core/catalog/catalog";
import { topicsOf } from "../../core/catalog/topics";
import { indexOf, labelTokensOf } from "../../core/search/document-index";
import type { Tool } from "../../core/tools/tool";
import type { RepoTree, Workspace } from "../../core/tree";
import type { Pace } from "../disk/pace";

const indexed = new WeakSet<RepoTree>();

export const isIndexed = (tree: RepoTree): boolean => indexed.has(tree);

async function index(tree: RepoTree, pace: Pace): Promise<void> {
  for (const document of catalogOf(tree).documents) {
    indexOf(document.content);
    labelTokensOf(document);
    if (pace.step()) await pace.pause(tree.name);
  }
  indexed.add(tree);
}

/** Does the slow analysis step by step, so that the core, which cannot pause, finds it done. */
export async function prepare({ repos }: Workspace, needs: Tool["needs"], pace: Pace): Promise<void> {
  for (const tree of repos) {
    const catalog = catalogOf(tree);
    if (needs === "topics") topicsOf(catalog);
    if (needs === "index" && !isIndexed(tree)) await index(tree, pace);
    if (pace.step()) await pace.pause(tree.name);
  }
}
