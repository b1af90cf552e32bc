import { countWhile } from "../../base/collections";
import { memo } from "../../base/memo";
import { clip } from "../../base/strings";
import { isRecordFile, type Phase } from "../../document/layout/placement";
import { passagesWithin, trailOf } from "../../document/navigation";
import type { Outline, Passage, Section } from "../../document/outline";
import type { LineRange } from "../../document/text/content";

import { withoutRecordNumber } from "../../language/ids";
import { type Document, type Memory, phaseOf } from "../document";
import { isPlainlyTheDecision, isReview, isSummary, listsDecisions, roleOf } from "../headings";

import { numberedHeading, numberedPart, proposedChangeIn, unnumberedHeading } from "./headed";
import { listedDecisions, type Listing, partsInBold, rulesIn } from "./listed";
import { wordingOfRecord } from "./records";
import { rowDecision } from "./tabled";
import { type Found, type Shape, statementOf, type Wording } from "./wording";
import { dateAtTopOf, type Written, writtenOn } from "./written";

/** The decisions that open in one section: the section itself, or else its items and rows. */

interface Headed {
  readonly headed: (section: Section) => Shape | undefined;
  readonly isInsideOne: (section: Section) => boolean;
}

function headedIn(isInLog: boolean): Headed {
  const isInsideOne = ({ parent }: Section): boolean =>
    parent !== undefined && (headed(parent) !== undefined || isInsideOne(parent));
  const headed = memo((section: Section): Shape | undefined => {
    if (section.level === 0) return undefined;
    return (
      numberedHeading(section, isInLog) ?? (isInsideOne(section) ? undefined : unnumberedHeading(section, isInLog))
    );
  });
  return { headed, isInsideOne };
}

const HEADED = { log: headedIn(true), other: headedIn(false) };

function inBody({ passages }: Section, listing: Listing): Shape[] {
  const rows = passages.flatMap((row) => (row.kind === "row" && rowDecision(row, listing)) || []);
  const shapes = [...listedDecisions(passages, listing), ...rows];
  return shapes.sort((a, b) => (a.passages[0]?.start ?? 0) - (b.passages[0]?.start ?? 0));
}

/** Only what a record numbers under its Decision is a decision of its own. */
function partsIn(section: Section): Shape[] {
  if (section.level < 2 || roleOf(section) !== "decision") return [];
  const headed = numberedHeading(section, false) ?? numberedPart(section);
  if (headed) return [headed];
  const inBold = isPlainlyTheDecision(section) ? partsInBold(section.passages) : [];
  return inBold.length > 1 ? inBold : inBody(section, "none").filter(({ id }) => id !== undefined);
}

function listingOf(section: Section): Listing {
  if (listsDecisions(section)) return isSummary(section) ? "ids" : "all";
  const { parent } = section;
  return parent && listsDecisions(parent) && roleOf(section) === "decision" ? "ids" : "none";
}

function singlesIn(section: Section, document: Document): Shape[] {
  const { headed, isInsideOne } = document.kind === "decision-log" ? HEADED.log : HEADED.other;
  const own = headed(section) ?? proposedChangeIn(section, document);
  if (own) return [own];
  // Inside a decision, an id only refers to another.
  if (isInsideOne(section) || roleOf(section) === "alternatives") return [];
  // A log with no headings is one list of decisions.
  const isFlatLog =
    document.kind === "decision-log" &&
    document.featureId === undefined &&
    document.outline.sections.every(({ level }) => level <= 1);
  const listing = listingOf(section);
  const shapes = inBody(
    section,
    listing === "none" && document.kind === "decision-log" ? (isFlatLog ? "items" : "dated") : listing,
  );
  return shapes.length === 0 && document.kind === "conventions" ? rulesIn(section) : shapes;
}

function foundInSection(section: Section, document: Document, isInRecord: boolean): Found[] {
  if (isReview(section)) return [];
  const form = isInRecord ? "part" : document.kind === "conventions" ? "rule" : "single";
  return (isInRecord ? partsIn(section) : singlesIn(section, document)).map(({ id, passages, word }) => ({
    form,
    id,
    start: passages[0]?.start ?? section.start,
    end: passages.at(-1)?.end ?? section.end,
    passages,
    word,
  }));
}

// Decisions that are told by where they lie: a record is its file, and a memory store knows its entries.

function memoryOf(outline: Outline, entry: Memory): Found {
  const passages = passagesWithin(outline, entry);
  const word: Found["word"] = () => ({
    title: clip(entry.title),
    statement: statementOf(passages),
    choicePassages: passages,
  });
  return { form: "memory", start: entry.start, end: entry.end, passages, entry, word };
}

function foundWhole({ title, outline, memories: entries, placement }: Document): Found[] {
  if (entries) return entries.map((entry) => memoryOf(outline, entry));
  if (!isRecordFile(placement)) return [];
  const id = placement.recordId?.replace(/^(?:adr|rfc|[a-z]ep(?![a-z]))/, (prefix) => prefix.toUpperCase());
  const word: Found["word"] = () => wordingOfRecord(outline, clip(withoutRecordNumber(title)));
  const { passages } = outline;
  return [{ form: "record", id, start: 1, end: passages.at(-1)?.end ?? 1, passages, word }];
}

/**
 * One thing that was decided, as its own file tells it. What other files say of it is the register's to know.
 * A search meets many and shows few, so each part is read when first asked for.
 */
export class Decision implements LineRange {
  readonly form: Found["form"];
  readonly id: string | undefined;
  readonly start: number;
  readonly end: number;
  /** All that belongs to it, its sub-sections and numbered parts too. */
  readonly passages: readonly Passage[];
  private knownWording: Wording | undefined;
  private knownWritten: Written | undefined;

  constructor(
    readonly document: Document,
    readonly found: Found,
    /** The record that it is a part of. */
    readonly parent?: Decision,
  ) {
    ({ form: this.form, id: this.id, start: this.start, end: this.end, passages: this.passages } = found);
  }

  /** For a part, its record; any other is whole itself. */
  get whole(): Decision {
    return this.parent ?? this;
  }

  get title(): string {
    return this.wording.title;
  }

  /** The document's own words for what was chosen, in about a sentence. */
  get statement(): string {
    return this.wording.statement;
  }

  /** The passages that say what was chosen, without its context or its alternatives. */
  get choicePassages(): readonly Passage[] {
    return this.wording.choicePassages;
  }

  /** Its status and date, as they are written on it. */
  get written(): Written {
    return (this.knownWritten ??= writtenOn(this.found, this.document));
  }

  get date(): string | undefined {
    return (
      this.written.date ??
      this.parent?.date ??
      this.document.date ??
      (this.form === "single" ? dateAtTopOf(this.document.outline) : undefined)
    );
  }

  get featureId(): string | undefined {
    return this.document.featureId;
  }

  get phase(): Phase {
    return phaseOf(this.document, this.passages[0]?.section);
  }

  private get wording(): Wording {
    return (this.knownWording ??= this.found.word());
  }
}

// A document's decisions. They depend on its content and kind alone, and are found a section at a time.

/** Its record, or the entries of a memory store, in order. */
const wholesOf = memo((document: Document) => foundWhole(document).map((found) => new Decision(document, found)));

/** The decision that the whole document is, as an ADR is. */
export const recordOf = (document: Document): Decision | undefined =>
  document.memories ? undefined : wholesOf(document)[0];

const openedIn = memo((document: Document) =>
  memo((section: Section): Decision[] => {
    const record = recordOf(document);
    return foundInSection(section, document, record !== undefined).map(
      (found) => new Decision(document, found, record),
    );
  }),
);

/** In the order of the file; a record before its parts. */
export const decisionsIn = memo((document: Document): readonly Decision[] =>
  document.memories
    ? wholesOf(document)
    : [...wholesOf(document), ...document.outline.sections.flatMap(openedIn(document))],
);

/** The one that holds a line, of some that are in order. */
function holding(decisions: readonly Decision[], line: number): Decision | undefined {
  const last = decisions[countWhile(decisions, ({ start }) => start <= line) - 1];
  return last && last.end >= line ? last : undefined;
}

/** The innermost decision that a passage belongs to. */
export function decisionAt(document: Document, { section, start }: Passage): Decision | undefined {
  for (const each of document.memories ? [] : trailOf(section)) {
    const decision = holding(openedIn(document)(each), start);
    if (decision) return decision;
  }
  return holding(wholesOf(document), start);
}

/** Whether a decision, or the record that it is a part of, was itself rejected. */
export const isTurnedDown = (decision: Decision | undefined): boolean =>
  decision?.written.status === "rejected" || decision?.parent?.written.status === "rejected";
