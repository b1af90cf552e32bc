import { groupBy } from "../base/collections";
import { anyOf, pattern } from "../base/pattern";
import { catalogOf } from "../decisions/catalog/catalog";
import { adrFactsOf } from "../decisions/records/facts";
import { outlineOf } from "../formats/outline";
import { fileNameOf, folderOf, isInside } from "../layout/paths";
import type { Layout } from "../layout/placement";
import { covers, globFor, reachOf } from "../layout/reach";
import { classify, isDecisionLike, numberedFolderOf, sampleFolderOf } from "../layout/rules";
import type { RepoTree, SourceFile } from "../tree";

/** What a look through a whole repo shows that its entry does not cover. */

const FEWEST_RECORDS = 2;
const RECORD_HEADING = pattern`^(?:\d\.? )?${anyOf`decision(?: outcome)?, (?:rejected |considered )?alternatives(?: considered)?, considered options`}$`;

/** Whether a survey should read a file: it is decision-like and not covered, or may be a record in an unusual folder. */
export function isWorthALook(layout: Layout, path: string): boolean {
  const placement = classify(layout, path);
  if (placement && isDecisionLike(placement)) return !covers(reachOf(layout), path);
  return !placement?.feature && !sampleFolderOf(path) && numberedFolderOf(path) !== undefined;
}

/** The folder of fixtures, templates or others' files that keeps a decision-like file from being read. */
export function sampleFolderHiding(layout: Layout, path: string): string | undefined {
  const folder = sampleFolderOf(path);
  if (folder === undefined) return undefined;
  const [asItIs, elsewhere] = [path, path.slice(folder.length + 1)].map((each) => classify(layout, each));
  return elsewhere && isDecisionLike(elsewhere) && !(asItIs && isDecisionLike(asItIs)) ? folder : undefined;
}

function readsLikeARecord(file: SourceFile): boolean {
  const outline = outlineOf(file);
  return adrFactsOf(outline).status !== undefined && outline.sections.some(({ title }) => RECORD_HEADING.test(title));
}

/** Folders of any name whose numbered files mostly have a status, and a decision or alternatives. */
function unusualFolders(files: readonly SourceFile[]): string[] {
  return [...groupBy(files, ({ path }) => numberedFolderOf(path))].flatMap(([folder, own]) => {
    const records = own.filter(readsLikeARecord).length;
    return folder && records >= Math.max(FEWEST_RECORDS, own.length / 2) ? `${globFor(folder)}/**` : [];
  });
}

/** `include` globs for the decisions in a tree of the files that were worth a look. */
export function placesIn(tree: RepoTree): string[] {
  const known = catalogOf(tree).documents.filter(({ placement }) => isDecisionLike(placement));
  const paths = new Set(known.map(({ path }) => path));
  const others = tree.files.filter(({ path }) => !paths.has(path));
  const places = [...new Set([...known.flatMap(({ placement }) => placement.place ?? []), ...unusualFolders(others)])];
  const wholeFolders = places.filter((place) => fileNameOf(place) === "**");
  const isWithinAnother = (place: string): boolean =>
    wholeFolders.some((other) => other !== place && isInside(folderOf(other), place));
  return places.filter((place) => !isWithinAnother(place)).sort();
}
