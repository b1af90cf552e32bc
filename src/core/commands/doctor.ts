import { groupBy, sum } from "../base/collections";
import { counted, listed } from "../base/strings";
import { type DocumentKind, isRecordFile } from "../document/layout/placement";
import type { Skip, UnreachableRepo } from "../document/tree";
import type { Document } from "../extract/document";
import { type Catalog, garbledIn, hasLore } from "../register/catalog/catalog";
import { howToInclude } from "../tools/unread";
import type { ProsePlace } from "./coverage";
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
