import { compareText, groupBy } from "../../base/collections";
import { memo } from "../../base/memo";
import { byPhase, type Phase } from "../../document/layout/placement";
import { passageAtLine } from "../../document/navigation";
import type { Passage, Section } from "../../document/outline";
import { lineCount, type LineRange, sizeOf, textOf, withoutBlankEnds } from "../../document/text/content";
import { type Decision, decisionsIn, recordOf } from "../../extract/decisions/decisions";
import { type Document, phaseOf } from "../../extract/document";
import { roleOf } from "../../extract/headings";
import { idKeyOf } from "../../language/ids";
import type { Feature } from "../../register/catalog/catalog";
import type { Place } from "../../register/links";
import type { Register } from "../../register/register";
import { type Excerpt, ExcerptBuilder } from "../excerpt";

/** What becomes one result: a document, one wave of a delta, or one decision. */
export interface Chapter {
  readonly document: Document;
  readonly phase: Phase;
  readonly decision?: Decision | undefined;
  readonly ranges: readonly LineRange[];
  readonly passages: readonly Passage[];
}

/** What stands for a chapter that has no decision section, once its supporting sections must go. */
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

const chapterOfDecision = (decision: Decision, range: LineRange = decision): Chapter => ({
  document: decision.document,
  phase: decision.phase,
  decision,
  ranges: [{ start: range.start, end: range.end }],
  passages: [],
});

export const chaptersOf = memo((document: Document): readonly Chapter[] => {
  if (document.memories) return decisionsIn(document).map((decision) => chapterOfDecision(decision));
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
export const isSupporting = ({ document: { kind, wave, path } }: Chapter): boolean =>
  kind === "feature-notes" ||
  kind === "architecture" ||
  (kind === "delta" && wave !== undefined) ||
  /evolution\/[^/]+\//i.test(path);

const isSameText = (a: Document, b: Document): boolean =>
  a.outline.bytes.length === b.outline.bytes.length &&
  a.outline.bytes.every((byte, at) => byte === b.outline.bytes[at]);

/** A feature's documents, oldest wave first, and in each wave its decisions before its notes. */
export function historyOf({ documents }: Feature): Chapter[] {
  const isCopy = (document: Document): boolean =>
    /(?:^|\/)architecture\//i.test(document.path) &&
    documents.some(
      (other) => /(?:^|\/)features?\//i.test(other.path) && other !== document && isSameText(other, document),
    );
  return documents
    .filter((document) => !isCopy(document))
    .flatMap(chaptersOf)
    .sort(
      (a, b) =>
        byPhase(a.phase, b.phase) ||
        Number(isSupporting(a)) - Number(isSupporting(b)) ||
        compareText(a.document.path, b.document.path),
    );
}

const decisionPassagesOf = memo(({ document, passages }: Chapter): readonly Passage[] => {
  const record = recordOf(document);
  if (record) return record.choicePassages;
  const choicePassages = new Set(decisionsIn(document).flatMap((decision) => decision.passages));
  const decides = (passage: Passage): boolean => roleOf(passage.section) === "decision" || choicePassages.has(passage);
  return [...passages.filter(decides), ...passages.filter(({ section }) => roleOf(section) === "alternatives")];
});

export const sizeOfChapter = ({ document, ranges }: Chapter): number =>
  ranges.reduce((size, range) => size + sizeOf(document.outline, range), 0);

/** The chapter within `room` characters, its decision sections chosen first. `bare` leaves out all the others. */
export function excerptOfChapter(chapter: Chapter, room: number, bare: boolean): Excerpt {
  const { document, ranges, passages, decision } = chapter;
  const builder = new ExcerptBuilder(document.outline, room);
  const isOnlyDecisions = bare && document.kind !== "decision-log" && !decision;
  const mayFitWhole = !isOnlyDecisions && sizeOfChapter(chapter) <= 4 * room;
  if (
    decision ||
    (mayFitWhole && ranges.map((range) => textOf(document.outline, range)).join("\n…\n").length <= room)
  ) {
    for (const range of ranges) builder.addAround(range);
    return builder.build();
  }
  const decisions = decisionPassagesOf(chapter);
  builder.addRun(decisions);
  if (!isOnlyDecisions) builder.addRun(passages);
  else if (builder.isEmpty) builder.addRun(passages, OPENING_CHARS);
  return builder.build();
}

/** "ADR-7" and "0007" are one id. */
const looseId = (id: string): string => idKeyOf(id).replace(/^adr /, "");

export function withId(decisions: readonly Decision[], wanted: string): Decision[] {
  const exact = decisions.filter(({ id }) => id === wanted.trim());
  const loose = looseId(wanted);
  return exact.length > 0 ? exact : decisions.filter(({ id }) => id !== undefined && looseId(id) === loose);
}

/** Of a record, only what it chose; where no decision stands, the passage that tells of the change. */
function chapterAt({ document, line, decision }: Place): Chapter {
  if (decision?.form === "record") {
    const { choicePassages, start, end } = decision;
    return chapterOfDecision(decision, {
      start: choicePassages[0]?.start ?? start,
      end: choicePassages.at(-1)?.end ?? end,
    });
  }
  if (decision) return chapterOfDecision(decision);
  const passage = passageAtLine(document.outline, line);
  return {
    document,
    phase: phaseOf(document, passage.section),
    ranges: [{ start: passage.start, end: passage.end }],
    passages: [],
  };
}

/** The decisions, then what amended or replaced them, and so on to the end of each chain. */
export function lineageOf(decisions: readonly Decision[], { standingOf }: Register): Chapter[] {
  const chapters = decisions.map((decision) => chapterOfDecision(decision));
  const keyOf = ({ document, decision, ranges }: Chapter): unknown =>
    decision ?? `${document.repoName}/${document.path}:${ranges[0]?.start}`;
  const seen = new Set(chapters.map(keyOf));
  for (const { decision } of chapters) {
    if (!decision) continue;
    const { amendedBy, supersededBy } = standingOf(decision);
    for (const chapter of [...amendedBy, ...(supersededBy ? [supersededBy] : [])].map(chapterAt)) {
      if (seen.size < seen.add(keyOf(chapter)).size) chapters.push(chapter);
    }
  }
  return chapters;
}
