import { catalogOf } from "../../core/catalog/catalog";
import { topicsOf } from "../../core/catalog/topics";
import { indexOf, labelOf } from "../../core/search/document-index";
import type { Tool } from "../../core/tools/tool";
import type { RepoTree, Workspace } from "../../core/tree";
import type { Pace } from "../disk/pace";
import type { Indexer } from "./indexer";

const indexed = new WeakSet<RepoTree>();

/** Does the slow analysis step by step, so that the core, which cannot pause, finds it done. */
export async function prepare(
  { repos }: Workspace,
  needs: Tool["needs"],
  pace: Pace,
  indexer?: Indexer,
): Promise<void> {
  const toIndex = needs === "index" ? repos.filter((tree) => !indexed.has(tree)) : [];
  for (const tree of repos) {
    if (needs === "topics") topicsOf(catalogOf(tree));
    if (toIndex.includes(tree)) catalogOf(tree).documents.forEach(labelOf);
    if (pace.step()) await pace.pause(tree.name);
  }
  await indexer?.finish();
  for (const tree of toIndex) {
    for (const { content } of catalogOf(tree).documents) {
      indexOf(content);
      if (pace.step()) await pace.pause(tree.name);
    }
    indexed.add(tree);
  }
}
