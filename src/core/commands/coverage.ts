import { groupBy } from "../base/collections";
import { memo } from "../base/memo";
import { pattern } from "../base/pattern";
import { DOCUMENT_EXTENSION, fileNameOf, folderOf, isInside, joinPath } from "../document/layout/paths";
import { type Layout } from "../document/layout/placement";
import { covers, globFor, reachOf } from "../document/layout/reach";
import { classify, isDecisionLike, sampleFolderOf } from "../document/layout/rules";
import { PROSE_FOLDER } from "../document/layout/table";
import type { RepoTree } from "../document/tree";
import { catalogOf } from "../register/catalog/catalog";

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

/** Plain documents that an entry does not cover. */
export interface ProsePlace {
  /** An `include` glob. */
  readonly place: string;
  readonly count: number;
  /** Whether its name says that it is prose, as `guides` does. Any other may hold a site's pages or an app's content. */
  readonly isNamedSo: boolean;
}

const UP_TO_PROSE = pattern`^(?:.*?/)??${PROSE_FOLDER}(?=/)`;
/** Fewer in a folder are the README and the changelog of some code. */
const LEAST_IN_A_FOLDER = 4;

export const isUnreadProse = (layout: Layout, path: string): boolean =>
  DOCUMENT_EXTENSION.test(path) && !covers(reachOf(layout), path) && sampleFolderOf(path) === undefined;

/** Where those of `paths` lie that `places`, which are about to be included, leave unread. The fullest come first. */
export function proseAmong(paths: readonly string[], layout: Layout, places: readonly string[]): ProsePlace[] {
  const widened = { ...layout, include: places };
  const placeOf = (path: string): string => {
    const folder = UP_TO_PROSE.exec(path)?.[0];
    return folder
      ? `${globFor(folder)}/**`
      : joinPath(globFor(folderOf(path)), `*${path.slice(path.lastIndexOf("."))}`);
  };
  return [
    ...groupBy(
      paths.filter((path) => isUnreadProse(widened, path)),
      placeOf,
    ),
  ]
    .map(([place, { length }]) => ({ place, count: length, isNamedSo: place.endsWith("**") }))
    .filter(({ count, isNamedSo }) => isNamedSo || count >= LEAST_IN_A_FOLDER)
    .sort((a, b) => b.count - a.count);
}
