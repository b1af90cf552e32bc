import { compareText, groupBy } from "../../base/collections";
import { memo } from "../../base/memo";
import type { Feature } from "../../decisions/catalog/catalog";
import { type Document, phaseOf } from "../../decisions/catalog/document";
import type { Decision } from "../../decisions/decision";
import { decisionsIn, recordOf } from "../../decisions/decisions";
import { roleOf } from "../../decisions/headings";
import type { Passage, Section } from "../../formats/outline";
import { byPhase, type Phase } from "../../layout/waves";
import { lineCount, type LineRange, sizeOf, textOf, withoutBlankEnds } from "../../text/content";
import { type Excerpt, ExcerptBuilder } from "../excerpt";

/** What becomes one result: a document, one wave of a delta, or one decision. */
export interface Part {
  readonly document: Document;
  readonly phase: Phase;
  readonly decision?: Decision | undefined;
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

export const partOfDecision = (decision: Decision, range: LineRange = decision): Part => ({
  document: decision.document,
  phase: decision.phase,
  decision,
  ranges: [{ start: range.start, end: range.end }],
  passages: [],
});

export const partsOf = memo((document: Document): readonly Part[] => {
  if (document.entries) return decisionsIn(document).map((decision) => partOfDecision(decision));
  const { sections } = document.outline;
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
});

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

const decisionPassagesOf = memo(({ document, passages }: Part): readonly Passage[] => {
  const record = recordOf(document);
  if (record) return record.stating;
  const stating = new Set(decisionsIn(document).flatMap((decision) => decision.passages));
  const decides = (passage: Passage): boolean => roleOf(passage.section) === "decision" || stating.has(passage);
  return [...passages.filter(decides), ...passages.filter(({ section }) => roleOf(section) === "alternatives")];
});

export const sizeOfPart = ({ document, ranges }: Part): number =>
  ranges.reduce((size, range) => size + sizeOf(document.outline, range), 0);

/** The part within `room` characters, its decision sections chosen first. `bare` leaves out all the others. */
export function excerptOfPart(part: Part, room: number, bare: boolean): Excerpt {
  const { document, ranges, passages, decision } = part;
  const builder = new ExcerptBuilder(document.outline, room);
  const isOnlyDecisions = bare && document.kind !== "decision-log" && !decision;
  const mayFitWhole = !isOnlyDecisions && sizeOfPart(part) <= 4 * room;
  if (
    decision ||
    (mayFitWhole && ranges.map((range) => textOf(document.outline, range)).join("\n…\n").length <= room)
  ) {
    for (const range of ranges) builder.addAround(range);
    return builder.build();
  }
  const decisions = decisionPassagesOf(part);
  builder.addRun(decisions);
  if (!isOnlyDecisions) builder.addRun(passages);
  else if (builder.isEmpty) builder.addRun(passages, OPENING_CHARS);
  return builder.build();
}
