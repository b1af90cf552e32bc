import { uniqueBy } from "../base/collections";
import { memo } from "../base/memo";
import { anyOf, pattern } from "../base/pattern";
import { newlinesIn } from "../base/strings";
import { type Marked, prefixed, sliceOf, withoutStruck } from "../document/formats/format";
import { headerOf, passageAt, tokensOf } from "../document/navigation";
import type { Outline, Passage } from "../document/outline";
import type { LineRange } from "../document/text/content";
import { Kind } from "../kernels";
import { type Change, changesIn, type Setting, THIS_DECISION } from "../language/changes";
import { cuedIn, cueFinder, near } from "../language/cues";
import { numberKeyOf, recordIdOf } from "../language/ids";
import { anyWord, inEnglish } from "../language/lexicon";
import { type Mention, mentionsIn } from "../language/mentions";
import { clauseBefore } from "../language/sentences";
import {
  isActive,
  nextActiveVerb,
  nextVerbOfChange,
  openingVerbOf,
  PARTLY,
  type Verb,
  verbsIn,
} from "../language/verbs";
import { type Decision, decisionAt } from "./decisions/decisions";
import { fieldsOf } from "./decisions/written";
import type { Document } from "./document";
import { declaredFields, type Field, fieldsUnder, isInHeader } from "./fields";
import { isReview, roleOf } from "./headings";
import { isStruckOut } from "./struck";

/** Which of a document's texts tell of a change to a decision, and how far each is to be believed. */

export interface ToldChange extends Change {
  readonly line: number;
}

const MOST_PASSAGES = 200;
const STATEMENT_CHARS = 400;

const changesAt = (said: Marked, { start, end }: LineRange, setting: Setting): ToldChange[] =>
  changesIn(said, setting).map((change) => ({
    ...change,
    line: Math.min(end, start + newlinesIn(said.text.slice(0, change.at))),
  }));

const THEN_COLUMN = pattern`\b${anyOf`said, earlier, prior, previous, original, old, assumption, claim, was`}\b`;
const NOW_COLUMN = pattern`^${anyOf`now, new, revised, replaced by`}\b|\bsays$`;
const VERDICT_COLUMN_OF_A_DECISION = pattern`^${anyOf`status, verdict, state, fate, disposition`}\b`;
const nextColumnOfChanges = cueFinder(THEN_COLUMN, NOW_COLUMN);

/**
 * The passages with a verb of change, the heading over one that opens with it, and the rows of tables that may set
 * then against now. They are found by their tokens, so no passage is made.
 */
export const cuedForChanges = memo((outline: Outline): ReadonlySet<number> => {
  const { blocks } = outline;
  const found = new Set<number>();
  for (const block of cuedIn(outline, nextVerbOfChange)) {
    const isOpening = nextVerbOfChange(tokensOf(outline, block), 0, 2) < 2;
    if (isOpening && blocks.headingAbove(block) >= 0) found.add(blocks.headingAbove(block));
    found.add(block);
  }
  for (let block = 0; block < blocks.length; block++) {
    if (blocks.kindAt(block) !== Kind.TableHeader) continue;
    const tokens = tokensOf(outline, block);
    if (nextColumnOfChanges(tokens, 0, tokens.length) === tokens.length) continue;
    while (block + 1 < blocks.length && blocks.kindAt(block + 1) === Kind.Row) found.add(++block);
  }
  return found;
});

const columnNamesOver = (passage: Passage): string[] => headerOf(passage)?.cells.map(({ text }) => text) ?? [];

// What any passage says of the decisions that it names.

const STILL_HOLDS = pattern`^\W*${anyOf`
  unchanged, unaffected, no change, same, still, stands, holds, kept, retained, upheld, confirmed, validated, verified,
  resolved, closed, answered, clarified, extended`}\b`;
const SOFTENED = pattern`^\W*${anyOf`${inEnglish("amended", "partly")}, split, refined`}\b`;
const THE_REST_HOLDS = pattern`\b${anyOf`the rest, the other, everything else, otherwise`}\b[^.;]{0,60}\b${anyOf`holds?, stands?, unchanged, survives?`}\b`;
/** After its id, a cell that restates a decision goes on like this. "D10 / slice 2: …" and "D4 assumed …" do not. */
const RESTATES = /^(?: \([^()]{0,120}\))?(?:$|[:.]| [—–-] )/;
const NUMBERED_PART = /^(?:§ ?)?(\d{1,2})(?=$|[.:] | [—–-] )/;

/** The record whose parts a table lists, by its header, its lead-in or its heading. */
const recordTabledBy = memo((header: Passage): Mention | undefined => {
  const above = header.section.outline.passages[header.index - 1];
  const leadIn =
    above?.section === header.section && (above.kind === "heading" || above.text.endsWith(":")) ? [above] : [];
  const mentions = [...header.cells.slice(0, 2), ...leadIn].flatMap(({ text, marks }) => mentionsIn(text, marks));
  const [only, another] = uniqueBy(mentions, ({ record }) => record?.id?.number);
  return only?.record?.id?.kind && !another ? only : undefined;
});

function subjectOfRow(row: Passage): { older: Mention; column: number } | undefined {
  const tabled = recordTabledBy(headerOf(row) as Passage);
  for (const [column, { text, marks }] of row.cells.slice(0, 2).entries()) {
    const [named] = mentionsIn(text, marks).filter(({ at, owner }) => (owner?.isSure ? owner.at : at) === 0);
    const [written = "", part = named?.id] = NUMBERED_PART.exec(text) ?? [];
    if (tabled && part && !named?.record?.id?.kind)
      return { older: { record: tabled.record, part, at: 0, end: named?.end ?? written.length }, column };
    if (named?.id ?? named?.part) return named.isRevision ? undefined : { older: named, column };
  }
  return undefined;
}

/** A row that sets what was decided against what holds now, or against its fate. It may have no verb at all. */
function changesInRow(row: Passage): ToldChange[] {
  const columns = columnNamesOver(row);
  const { older, column = 0 } = subjectOfRow(row) ?? {};
  const isThenAndNow = columns.slice(0, 2).some((name) => THEN_COLUMN.test(name));
  if (!older || !(isThenAndNow || older.part)) return [];
  const { cells, start: line } = row;
  const later = cells.slice(column + 1);
  const isAllOfIt =
    RESTATES.test(cells[column]?.text.slice(older.end) ?? "") && !later.some(({ text }) => THE_REST_HOLDS.test(text));
  const told = (isWhole: boolean, newer?: Mention): ToldChange => ({
    older,
    newer,
    extent: isWhole && isAllOfIt ? "whole" : "part",
    at: 0,
    line,
  });
  const verdicts = later.flatMap((cell) => changesIn(cell, "verdict")).filter((change) => !change.older);
  if (verdicts.length > 0) return verdicts.map(({ extent, newer }) => told(extent === "whole", newer));
  if (later.some(({ text }) => SOFTENED.test(text))) return [told(false)];
  const now = isThenAndNow && cells[columns.findIndex((name) => NOW_COLUMN.test(name))]?.text;
  return now && !STILL_HOLDS.test(now) ? [told(true)] : [];
}

/** All that each cell, or else the passage itself, says. */
const changesInTexts = memo((passage: Passage): ToldChange[][] => {
  if (!passage.isProse) return [];
  const columns = columnNamesOver(passage);
  return (passage.cells.length > 0 ? passage.cells : [passage]).map((said, column) =>
    changesAt(said, passage, VERDICT_COLUMN_OF_A_DECISION.test(columns[column] ?? "") ? "verdict" : "prose"),
  );
});

const THIS_CHANGES_IT = /\. This \w+ (\w+) (?:it|that)\b/i;

/** "D5 asked for a dashed line. This decision overrides it" speaks of the line, and not of all of D5. */
function changesByPronoun({ text, marks, start, isProse }: Passage): ToldChange[] {
  const found = isProse ? THIS_CHANGES_IT.exec(text) : null;
  const at = found && verbsIn(found[1] ?? "").some(isActive) ? found.index : -1;
  const named =
    at < 0
      ? []
      : mentionsIn(text, marks).filter(
          (each) => each.at > Math.max(1, at - clauseBefore(text, at).length - 1) && each.end <= at,
        );
  return named.map((older) => ({
    older,
    extent: "part",
    isBySuccessor: true,
    at,
    line: start + newlinesIn(text.slice(0, at)),
  }));
}

/** The changes that a passage tells of the decisions that it names. */
export const remarksIn = memo((passage: Passage): ToldChange[] => {
  const remarks = [
    ...(passage.kind === "row" ? changesInRow(passage) : []),
    ...changesInTexts(passage).flat(),
    ...changesByPronoun(passage),
  ].filter(({ older }) => older && !older.isRevision);
  // What an option would have reversed changes nothing, and a review withdraws its own findings, which have ids too.
  if (remarks.length === 0 || roleOf(passage.section) === "alternatives") return [];
  return isReview(passage.section) ? remarks.filter(({ active }) => active) : remarks;
});

// What is written on a decision of itself.

const LEADS_TO_A_VERDICT = pattern`^\W*(?:${anyOf`status, note, update`}\b[^:]{0,20}: )?(?:${anyOf`this, this decision, it`} ${inEnglish("is")} )?(?:later )?`;
const opensWithAVerdict = (text: string): boolean => openingVerbOf(text.replace(LEADS_TO_A_VERDICT, "")) !== undefined;

/** The verdicts on a single decision: on the passage that opens it, or opening a paragraph further down. */
export const verdictsOn = memo(({ document, id, form, passages: [first, ...others] }: Decision): ToldChange[] => {
  if (!first || form === "record" || form === "memory") return [];
  const cued = cuedForChanges(document.outline);
  const isOfItself = ({ older }: ToldChange): boolean =>
    !older || (id !== undefined && older.id === id && older.at <= 1);
  const verdictsIn = (passage: Passage): ToldChange[] =>
    cued.has(passage.index)
      ? changesInTexts(passage)
          .flat()
          .filter((each) => isOfItself(each) && each.extent !== "unclear")
      : [];
  const below = others.filter(
    (passage) =>
      cued.has(passage.index) &&
      passage.section === first.section &&
      passage.kind !== "row" &&
      opensWithAVerdict(passage.text),
  );
  const isStruck =
    first.marks.some(({ kind }) => kind === "struck") &&
    (first.kind === "row" ? first.cells.slice(0, 2) : [first]).some(isStruckOut);
  return [
    // A rule often tells the history that led to it.
    ...verdictsIn(first).filter(
      ({ at }) => form !== "rule" || opensWithAVerdict(clauseBefore(first.text, at) + first.text.slice(at)),
    ),
    ...(isStruck ? [{ extent: "whole", at: 0, line: first.start } as const] : []),
    ...below.flatMap((passage) => verdictsIn(passage).slice(0, 1)),
  ];
});

// What a decision declares of its relation to a record. Only this can change a whole record.

/** Of the two verbs in "Updates / Supersedes", the weaker is believed. */
function verbOfLabel(label: string): string {
  const lists =
    /^(\w+s) ?(?:[/&,]|and|or) ?(\w+s)$/
      .exec(label)
      ?.slice(1)
      .map((word) => openingVerbOf(word)?.list) ?? [];
  return lists.some(Boolean) && lists.some((list) => list !== "supersedes") ? "amends" : label;
}

function changesInField(field: Field): ToldChange[] {
  const { label, line } = field;
  // An item's own verb counts before that of its label.
  const heading = openingVerbOf(field.text.trimStart()) && label !== "status" ? "" : verbOfLabel(label);
  return changesAt(prefixed(heading && `${heading}: `, field), { start: line, end: line }, "field");
}

const THIS_WAS = String.raw`(?:this|these)(?: [\w-]+){0,4} ${inEnglish("is")}(?: now)? `;
const THIS_RECORD = /\bthis (?:ADR|RFC|decision|record)(?:\s\w+){0,4}\s$/i;
const THIS_IN_ANY_LANGUAGE = pattern`(?<=^|[.。] ?)${THIS_DECISION}(?:(?:ADR|RFC)\W?\d{1,5} ?)?$`;
const OPENS_A_LINE = pattern`(?:\bthis|(?<=^|\n)(?:${PARTLY})?) ?$`;
const BEFORE_A_RECORD = pattern`^(?: ${PARTLY})?:? (?:\S{1,3} )?(?:ADR|RFC)`;
const SUBJECT_CHARS = 120;

/**
 * Where a verb's declaration begins. Below the header, only a sentence about the record itself is one, or a line that
 * opens with the verb and a record. Under the Decision, so is a sentence that opens so.
 */
function startOfDeclaration(verb: Verb, { text, section }: Passage): number | undefined {
  const from = Math.max(0, verb.at - SUBJECT_CHARS);
  const before = text.slice(from, verb.at);
  const hasObject = isActive(verb) && BEFORE_A_RECORD.test(text.slice(verb.end, verb.end + SUBJECT_CHARS));
  const subject =
    THIS_RECORD.exec(before) ??
    (isActive(verb) || verb.list.endsWith("By") ? THIS_IN_ANY_LANGUAGE.exec(before) : null) ??
    (hasObject ? OPENS_A_LINE.exec(before) : null);
  if (subject) return from + subject.index;
  return hasObject && roleOf(section) === "decision" && /[.!] $/.test(before) ? verb.at : undefined;
}

const NOTICE = pattern`^\W{0,4}(?:note: |warning: )?(?:${THIS_WAS})?${inEnglish("overturned")} by\b`;
const nextRecord = cueFinder(String.raw`ADRs?|RFCs?`);
const nextWordOfADeclaration = cueFinder(
  String.raw`ADRs?|RFCs?|this record|${anyWord("decisionHeading")}|${inEnglish("overturned")}`,
);
/** As far as "this decision" may stand from its verb. */
const nextDeclaration = near(nextVerbOfChange, nextWordOfADeclaration, 6);

/** Whether a row, or the header or the lead-in of its table, names a record. */
function isOfARecord(row: Passage): boolean {
  const header = headerOf(row)?.index ?? 0;
  return [row.index, header, Math.max(0, header - 1)]
    .map((index) => tokensOf(row.section.outline, index))
    .some((tokens) => nextRecord(tokens, 0, tokens.length) < tokens.length);
}

function changesInBody(passage: Passage): ToldChange[] {
  if (!passage.isProse || passage.kind === "heading" || roleOf(passage.section) === "alternatives") return [];
  if (passage.kind === "row")
    return isOfARecord(passage) ? changesInRow(passage).filter(({ older }) => older?.part) : [];
  const tokens = tokensOf(passage.section.outline, passage.index);
  if (nextDeclaration(tokens, 0, tokens.length) === tokens.length) return [];
  const [begins] = verbsIn(passage.text).flatMap((verb) => startOfDeclaration(verb, passage) ?? []);
  const isNotice = begins === undefined && NOTICE.test(passage.text);
  if (begins === undefined && !isNotice) return [];
  const at = begins ?? 0;
  const changes = changesAt(
    sliceOf(withoutStruck(passage), at, at + STATEMENT_CHARS),
    { ...passage, end: passage.start },
    "field",
  );
  // A bare "Superseded by" under a heading may speak of that section alone.
  return isNotice ? changes.map((change) => ({ ...change, extent: "part" })) : changes;
}

function changesOfRecord(outline: Outline): ToldChange[] {
  const cued = cuedIn(outline, nextVerbOfChange).map((index) => passageAt(outline, index));
  const header = new Set(cued.map(({ section }) => section).filter(isInHeader));
  return [
    ...[...declaredFields(outline), ...fieldsUnder([...header])].flatMap(changesInField),
    ...cued
      .filter(({ section }) => !header.has(section))
      .slice(0, MOST_PASSAGES)
      .flatMap(changesInBody),
  ];
}

/** "ADR-9 supersedes ADR-4" is a declaration in either of those two, and elsewhere only hearsay. */
function asSaidBy(speaker: Decision, change: ToldChange): ToldChange[] {
  const own = recordIdOf(speaker.id ?? "");
  const isSpeaker = ({ record, owner, part }: Mention): boolean =>
    !owner?.isSure &&
    !part &&
    own !== undefined &&
    record?.id !== undefined &&
    numberKeyOf(record.id) === numberKeyOf(own);
  const { older, newer, active } = change;
  if (change.extent === "unclear") return [];
  if (!older || !newer) return (older ?? newer)?.record && (!older || active || older.part) ? [change] : [];
  return isSpeaker(newer) && older.record
    ? [{ ...change, newer: undefined }]
    : isSpeaker(older) && newer.record
      ? [{ ...change, older: undefined }]
      : [];
}

/** Those of a record or of a log's entry. Each has one end, which names a record; the other is the decision itself. */
export const declaredBy = memo((decision: Decision): ToldChange[] => {
  const changes =
    decision.form === "record"
      ? changesOfRecord(decision.document.outline)
      : fieldsOf(decision.passages).flatMap(changesInField);
  return changes.flatMap((change) => asSaidBy(decision, change));
});

const nextChangeOfARecord = near(nextActiveVerb, nextRecord, 2);

/** The same where a single decision says it in its text: "D4: Send CSV. Reverses ADR-1." */
export const declaredInText = memo((document: Document): { speaker: Decision; change: ToldChange }[] =>
  cuedIn(document.outline, nextChangeOfARecord).flatMap((index) => {
    const passage = passageAt(document.outline, index);
    const isDeclared = ({ active, older, newer }: ToldChange): boolean =>
      active === "plain" && older?.record?.id?.kind !== undefined && !newer;
    return remarksIn(passage)
      .filter(isDeclared)
      .flatMap((change) => {
        const speaker = decisionAt(document, passage);
        return speaker?.form === "single" ? { speaker, change } : [];
      });
  }),
);
