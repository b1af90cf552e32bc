import { memo } from "../base/memo";
import { catalogOf } from "../decisions/catalog/catalog";
import { fileNameOf, folderOf, isInside } from "../layout/paths";
import type { Layout } from "../layout/placement";
import { covers, reachOf } from "../layout/reach";
import { classify, isDecisionLike } from "../layout/rules";
import { sampleFolderOf } from "../layout/samples";
import type { RepoTree } from "../tree";

/** What a look through a whole repo shows that its entry does not cover. */

const wideOpen = memo((layout: Layout): Layout => ({ ...layout, include: ["**"] }));

/** Whether a survey should read a file: it is not covered, and is decision-like or may turn out to be a record. */
export function isWorthALook(layout: Layout, path: string): boolean {
  const placement = classify(wideOpen(layout), path);
  return placement !== undefined && isDecisionLike(placement.asRecord ?? placement) && !covers(reachOf(layout), path);
}

/** The folder of fixtures, templates or others' files that keeps a decision-like file from being read. */
export function sampleFolderHiding(layout: Layout, path: string): string | undefined {
  const folder = sampleFolderOf(path);
  if (folder === undefined) return undefined;
  const [asItIs, elsewhere] = [path, path.slice(folder.length + 1)].map((each) => classify(layout, each));
  return elsewhere && isDecisionLike(elsewhere) && !(asItIs && isDecisionLike(asItIs)) ? folder : undefined;
}

/** `include` globs for the decisions in a tree of the files that were worth a look. */
export function placesIn(tree: RepoTree): string[] {
  const { documents } = catalogOf({ ...tree, layout: wideOpen(tree.layout) });
  const places = new Set(documents.flatMap(({ placement }) => (isDecisionLike(placement) && placement.place) || []));
  const wholeFolders = [...places].filter((place) => fileNameOf(place) === "**");
  const isWithinAnother = (place: string): boolean =>
    wholeFolders.some((other) => other !== place && isInside(folderOf(other), place));
  return [...places].filter((place) => !isWithinAnother(place)).sort();
}
