import { groupBy, sum } from "../base/collections";
import { memo } from "../base/memo";
import { pattern } from "../base/pattern";
import { counted, listed } from "../base/strings";
import { DOCUMENT_EXTENSION, fileNameOf, folderOf, isInside, joinPath } from "../document/layout/paths";
import { type DocumentKind, isRecordFile, type Layout } from "../document/layout/placement";
import { covers, globFor, reachOf } from "../document/layout/reach";
import { classify, isDecisionLike, sampleFolderOf } from "../document/layout/rules";
import { PROSE_FOLDER } from "../document/layout/table";
import type { RepoTree, Skip, UnreachableRepo } from "../document/tree";
import type { Document } from "../extract/document";
import { type Catalog, catalogOf, garbledIn, hasLore } from "../register/catalog/catalog";
import { howToInclude } from "../tools/unread";
import { conventionOf, NWAVE } from "./draft/conventions";
import type { Finding } from "./finding";

const NAMED_SKIPS = 10;

const LAYOUT_NAMES: Partial<Record<DocumentKind, string>> = {
  "decision-log": "decision logs",
  delta: "feature deltas",
  evolution: "evolution documents",
  architecture: "architecture documents",
};

/** The layouts that a repo uses, in words. */
function layoutsOf({ tree: { layout }, documents }: Catalog): string[] {
  const nameOf = (document: Document): string | undefined => {
    if (document.placement.layoutName) return document.placement.layoutName;
    if (document.placement.governs) return "nested conventions";
    if (isRecordFile(document)) {
      // nWave's is the form that `draft` falls back on, and has no mark of its own.
      const convention = conventionOf(document, layout);
      return convention === NWAVE ? "ADRs" : `${convention.name} ADRs`;
    }
    return document.kind === "conventions" ? document.path : LAYOUT_NAMES[document.kind];
  };
  return [...new Set([layout.format, ...documents.map(nameOf)].flatMap((name) => name ?? []))];
}

/** One line on what a repo holds. */
export function summaryOf(catalog: Catalog): string {
  const { features, adrs, documents } = catalog;
  const bytes = sum(documents.map(({ outline }) => outline.bytes.length));
  const counts = [
    counted(features.length, "feature"),
    counted(adrs.length, "ADR"),
    counted(documents.length, "document"),
  ];
  return `${counts.join(", ")}, ${bytes} bytes; layouts: ${layoutsOf(catalog).join(", ") || "none"}`;
}

export const unreachableFinding = ({
  name,
  docPath,
  reason,
  key = "doc-path",
  cloneCommand,
}: UnreachableRepo): Finding => ({
  rule: "repo-unreachable",
  severity: "error",
  repo_name: name,
  message: `${name}: its ${key} ${docPath} ${reason}.`,
  fix: `${cloneCommand ? `Run: ${cloneCommand}` : "Clone the repo there"}, or correct or remove its entry in the config.`,
});

/** `places` are the `include` globs that a look through the repo found to be missing. */
export const uncoveredFinding = (name: string, places: readonly string[]): Finding => ({
  rule: "uncovered",
  severity: "note",
  repo_name: name,
  message: `${name}: its entry does not cover the decisions in ${listed(places, NAMED_SKIPS)}.`,
  fix: howToInclude(places),
});

export const unreadProse = (prose: readonly ProsePlace[]): string =>
  `${counted(sum(prose.map(({ count }) => count)), "document")} of prose, in ${listed(
    prose.map(({ place, count }) => `${place} (${count})`),
    NAMED_SKIPS,
  )}`;

export const proseFinding = (name: string, prose: readonly ProsePlace[]): Finding => ({
  rule: "unread-prose",
  severity: "note",
  repo_name: name,
  message: `${name}: its entry leaves unread ${unreadProse(prose)}.`,
  fix: howToInclude(prose.slice(0, NAMED_SKIPS).map(({ place }) => place)),
});

export const cutShortFinding = (name: string, { path, reason }: Skip): Finding => ({
  rule: "uncovered",
  severity: "note",
  repo_name: name,
  message: `${name}: did not look for decisions in ${path}: it ${reason}.`,
  fix: 'Add its largest folders to "exclude" in the config.',
});

type Note = Pick<Finding, "rule" | "message" | "fix">;

const NO_DECISIONS: Note = {
  rule: "no-decisions",
  message: "it has no feature, ADR, decision log or conventions file.",
  fix: 'Check its entry, or record a first decision with "lore-mcp draft".',
};

function skipNote(reason: string, skips: readonly Skip[]): Note {
  const paths = skips.map(({ path }) => path);
  return {
    rule: "skipped",
    message: `skipped ${listed(paths, NAMED_SKIPS)}: it ${reason}.`,
    fix: 'Mend or remove it, or add it to "exclude" in the config.',
  };
}

const garbledNote = (path: string): Note => ({
  rule: "encoding",
  message: `${path} is not valid text, so some of its words may be missed.`,
  fix: "Save it as UTF-8.",
});

const withheldNote = ({ withheld, tree }: Catalog): Note => ({
  rule: "withheld",
  message: `${counted(withheld, "card")} withheld, for a privacy_level that is above ${tree.reader.trustLevel} or unreadable.`,
  fix: 'To show more, raise "trust-level" on this entry in the config.',
});

/** What a reachable repo holds, then whatever keeps some of it from being served. */
export function healthOf(catalog: Catalog): Finding[] {
  const { name } = catalog.tree;
  const finding = (severity: Finding["severity"], note: Note): Finding => ({
    ...note,
    severity,
    repo_name: name,
    message: `${name}: ${note.message}`,
  });
  const notes = [
    ...(hasLore(catalog) ? [] : [NO_DECISIONS]),
    ...[...groupBy(catalog.skipped, ({ reason }) => reason)].map(([reason, skips]) => skipNote(reason, skips)),
    ...garbledIn(catalog.tree).slice(0, NAMED_SKIPS).map(garbledNote),
    ...(catalog.withheld > 0 ? [withheldNote(catalog)] : []),
  ];
  return [
    finding("info", { rule: "repo", message: `reachable; ${summaryOf(catalog)}.` }),
    ...notes.map((note) => finding("note", note)),
  ];
}

// What a look through a whole repo shows that its entry does not cover.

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
