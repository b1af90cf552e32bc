import { compareText, groupBy } from "../../base/collections";
import type { Feature } from "../../decisions/catalog/catalog";
import { type Document, type Entry, phaseOf } from "../../decisions/catalog/document";
import { decisionPassagesOf } from "../../decisions/decision-section";
import { roleOf } from "../../decisions/headings";
import type { Passage, Section } from "../../formats/outline";
import { byPhase, type Phase } from "../../layout/waves";
import { lineCount, type LineRange, sizeOf, textOf, withoutBlankEnds } from "../../text/content";
import { type Excerpt, ExcerptBuilder } from "../excerpt";

/** What becomes one result: a document, one wave of a delta, or one entry of a memory store. */
export interface Part {
  readonly document: Document;
  readonly phase: Phase;
  readonly entry?: Entry | undefined;
  readonly ranges: readonly LineRange[];
  readonly passages: readonly Passage[];
}

/** What stands for a part that has no decision section, once its supporting sections must go. */
const OPENING_CHARS = 1500;

/** Runs of neighbouring sections, each with the rules and blank lines that follow it. */
function rangesOf(document: Document, sections: readonly Section[]): LineRange[] {
  const all = document.outline.sections;
  const runs: LineRange[] = [];
  for (const { index, start } of sections) {
    const end = (all[index + 1]?.start ?? lineCount(document.outline) + 1) - 1;
    const previous = runs.at(-1)?.end === start - 1 ? runs.pop() : undefined;
    runs.push({ start: previous?.start ?? (index === 0 ? 1 : start), end });
  }
  return runs.flatMap((run) => withoutBlankEnds(document.outline, run) ?? []);
}

export function partsOf(document: Document): Part[] {
  const { sections } = document.outline;
  if (document.entries)
    return document.entries.map((entry) => ({ document, phase: "memory", entry, ranges: [entry], passages: [] }));
  // The title and introduction above the first wave go with that wave.
  const firstWave =
    sections.map((section) => phaseOf(document, section)).find((phase) => phase !== "feature") ?? "feature";
  const byWave = groupBy(sections, (section) =>
    phaseOf(document, section) === "feature" ? firstWave : phaseOf(document, section),
  );
  return [...byWave].map(([phase, own]) => ({
    document,
    phase,
    ranges: rangesOf(document, own),
    passages: own.flatMap(({ passages }) => passages),
  }));
}

/** Working notes, and the copies that finalising a feature leaves under `architecture/`. */
export const isSupporting = ({ document: { kind, wave, path } }: Part): boolean =>
  kind === "feature-notes" ||
  kind === "architecture" ||
  (kind === "delta" && wave !== undefined) ||
  /evolution\/[^/]+\//i.test(path);

const isSameText = (a: Document, b: Document): boolean =>
  a.outline.bytes.length === b.outline.bytes.length &&
  a.outline.bytes.every((byte, at) => byte === b.outline.bytes[at]);

/** A feature's documents, oldest wave first, and in each wave its decisions before its notes. */
export function historyOf({ documents }: Feature): Part[] {
  const isCopy = (document: Document): boolean =>
    /(?:^|\/)architecture\//i.test(document.path) &&
    documents.some(
      (other) => /(?:^|\/)features?\//i.test(other.path) && other !== document && isSameText(other, document),
    );
  return documents
    .filter((document) => !isCopy(document))
    .flatMap(partsOf)
    .sort(
      (a, b) =>
        byPhase(a.phase, b.phase) ||
        Number(isSupporting(a)) - Number(isSupporting(b)) ||
        compareText(a.document.path, b.document.path),
    );
}

function decisionsOf({ document, passages }: Part): readonly Passage[] {
  if (document.kind === "adr") return decisionPassagesOf(document.outline);
  const withRole = (wanted: string): Passage[] => passages.filter(({ section }) => roleOf(section) === wanted);
  return [...withRole("decision"), ...withRole("alternatives")];
}

export const sizeOfPart = ({ document, ranges }: Part): number =>
  ranges.reduce((size, range) => size + sizeOf(document.outline, range), 0);

/** The part within `room` characters, its decision sections chosen first. `bare` leaves out all the others. */
export function excerptOfPart(part: Part, room: number, bare: boolean): Excerpt {
  const { document, ranges, passages, entry } = part;
  const builder = new ExcerptBuilder(document.outline, room);
  const isOnlyDecisions = bare && document.kind !== "decision-log" && !entry;
  const mayFitWhole = !isOnlyDecisions && sizeOfPart(part) <= 4 * room;
  if (entry || (mayFitWhole && ranges.map((range) => textOf(document.outline, range)).join("\n…\n").length <= room)) {
    for (const range of ranges) builder.addAround(range);
    return builder.build();
  }
  const decisions = decisionsOf(part);
  builder.addRun(decisions);
  if (!isOnlyDecisions) builder.addRun(passages);
  else if (builder.isEmpty) builder.addRun(passages, OPENING_CHARS);
  return builder.build();
}
