import { uniqueBy } from "../../base/collections";
import { LIMITS } from "../../base/limits";
import { memo } from "../../base/memo";
import type { Prose } from "../../document/formats/format";
import type { Passage, Section } from "../../document/outline";
import { bareHeading, isDocumentTitle, isInReview, roleOf } from "../headings";
import { framingOfLeadIn, mayLeadIn } from "./groups";
import { isOptionHeading, entrantInHeading } from "./in-headings";
import { entrantsListedIn, listedOptionAt, optionsInSublist } from "./in-lists";
import {
  decisionTitleIn,
  hasContrast,
  mayReject,
  optionsContrastedIn,
  optionsInProse,
  speaksOfRejection,
} from "./in-prose";
import { entrantInRow, entrantsInColumns, optionsInCells, tableOf } from "./in-tables";
import { areSameWords, isTestCase, wordsOfName } from "./names";
import type { Contender, Option } from "./option";
import { settled } from "./roll";
import { namesAnOption } from "./verdicts-in-prose";
import { type Entrant, pointedAtIn } from "./winner";

/** Finds rejected options passage by passage, so that an answer pays only for those that it shows. */

/** An option, and the passage in which it was found. */
export interface OptionInPassage {
  readonly option: Option;
  readonly passage: Passage;
}

interface SizedOption extends OptionInPassage {
  readonly words: readonly string[];
  /** How much it says: the lines that it has to itself. */
  readonly lines: number;
}

/** A naming with no more lines than this may be a summary of a fuller one. */
const SUMMARY_LINES = 2;
/** Comparing with only the fullest namings keeps the time linear. */
const MOST_COMPARED = 200;

function sized({ option, passage }: OptionInPassage): SizedOption {
  const sharesItsLines = option.inProse ?? passage.kind === "table-header";
  return {
    option,
    passage,
    words: wordsOfName(option.name),
    lines: sharesItsLines ? 0 : option.end - option.start + 1,
  };
}

const areNeighbours = (a: Passage, b: Passage): boolean =>
  a.kind === "heading" && b.kind === "heading" ? a.section.parent === b.section.parent : a.section === b.section;

function restates(naming: SizedOption, fuller: SizedOption): boolean {
  // What a record's title sets it against is one of its alternatives, in whatever words.
  if (naming.passage.kind === "heading" && isDocumentTitle(naming.passage.section) && naming.lines === 0)
    return fuller.lines > 0;
  // Neighbours in one list are different options, however alike their names.
  const isSummary =
    naming.lines === 0
      ? fuller.passage !== naming.passage || fuller.option.start !== naming.option.start
      : !areNeighbours(fuller.passage, naming.passage) && naming.lines <= SUMMARY_LINES && fuller.lines > SUMMARY_LINES;
  return isSummary && areSameWords(naming.words, fuller.words);
}

const isRejected = ({ option }: OptionInPassage): number => Number(option.verdict === "rejected");
const hasReason = ({ option }: OptionInPassage): number => Number(option.reason !== "");

/** One entry for each option, in the order of the file. MADR names each twice, and the fuller one has the reason. */
function withoutRepeats(namings: readonly OptionInPassage[]): Option[] {
  const toldElsewhere = new Set(
    namings.flatMap(({ option: { start, listedAt = start } }) => (listedAt === start ? [] : listedAt)),
  );
  const fullestFirst = namings
    .filter(({ option }) => !toldElsewhere.has(option.start))
    .map(sized)
    .sort((a, b) => isRejected(b) - isRejected(a) || b.lines - a.lines || hasReason(b) - hasReason(a));
  const kept: SizedOption[] = [];
  for (const naming of uniqueBy(fullestFirst, ({ option }) => option.name.toLowerCase())) {
    if (!kept.slice(0, MOST_COMPARED).some((fuller) => restates(naming, fuller))) kept.push(naming);
  }
  return kept.map(({ option }) => option).sort((a, b) => a.start - b.start);
}

type Reader = (passage: Passage) => (Option | Entrant)[];

function optionsInStatement(section: Section, statement: Prose): Option[] {
  const { text, children } = statement;
  const framing = children.length > 0 && framingOfLeadIn(text);
  if (framing) return optionsInSublist(section, children, framing);
  const stated = optionsInProse(statement);
  const own = stated.length === 0 ? optionsContrastedIn(statement, decisionTitleIn(statement) ?? "") : stated;
  return [...own, ...children.flatMap((child) => optionsInStatement(section, child))];
}

/** The passage that opens with "Rejected" below one that ends with "Alternative: cron". The two are read as one. */
function verdictBelow(passage: Passage | undefined): Passage | undefined {
  if (passage?.kind !== "paragraph" || !mayReject(passage)) return undefined;
  const next = passage.section.outline.passages[passage.index + 1];
  if (next?.section !== passage.section || !mayReject(next) || !/^rejected\b/i.test(next.text)) return undefined;
  return passage.text.split("\n").some(namesAnOption) ? next : undefined;
}

const optionsInSentences: Reader = (passage) => {
  const { section, start, text, lead } = passage;
  const verdict = verdictBelow(passage);
  if (verdict)
    return optionsInProse({ start, end: verdict.end, text: `${text}\n\n${verdict.text}`, lead, children: [] });
  return passage.prose.flatMap((statement) => optionsInStatement(section, statement));
};

const optionsInTitle: Reader = ({ start, end, section }) =>
  optionsContrastedIn({ start, end, text: section.title, lead: undefined, children: [] }, bareHeading(section.title));

/** Whether a line of an item introduces a list of options nested in it. */
function nestsOptions(passage: Passage): boolean {
  if (passage.kind !== "item" || passage.end === passage.start || !mayLeadIn(passage)) return false;
  return passage.text.split("\n- ").slice(0, -1).some(framingOfLeadIn);
}

const STATUS_FIELD = /^status ?:[^.]*$/i;

/** "Proposed: under discussion", and further down, "Rejected: the team said no". */
const definesStatus = ({ kind, text, section }: Passage): boolean =>
  kind === "item" &&
  /^rejected\b/i.test(text) &&
  section.passages.slice(0, 20).some((each) => each.kind === "item" && /^proposed ?:/i.test(each.text));

function hasTellingProse(passage: Passage): boolean {
  if (roleOf(passage.section) === "peripheral") return false;
  const isTelling =
    (mayReject(passage) && speaksOfRejection(passage.text)) || nestsOptions(passage) || hasContrast(passage);
  return isTelling && !isTestCase(passage.text) && !STATUS_FIELD.test(passage.text) && !definesStatus(passage);
}

function readerOfRow(row: Passage): Reader | undefined {
  const { layout } = tableOf(row);
  if (layout === "option-rows") return entrantInRow;
  return layout === "losers-cells" || (layout === "other" && hasTellingProse(row)) ? optionsInCells : undefined;
}

function readerOfProse(passage: Passage): Reader | undefined {
  const entry = listedOptionAt(passage);
  if (entry) return entry.opener === passage ? () => entrantsListedIn(entry) : undefined;
  const isOwn = hasTellingProse(passage) && !verdictBelow(passage.section.outline.passages[passage.index - 1]);
  return isOwn ? optionsInSentences : undefined;
}

/** What stands under an option's heading argues about that option and names no other. */
const isClosed: (section: Section) => boolean = memo(
  (section: Section) =>
    isInReview(section) || isOptionHeading(section) || (section.parent !== undefined && isClosed(section.parent)),
);

function readerOfHeading(heading: Passage): Reader | undefined {
  const { section } = heading;
  if (isInReview(section) || (section.parent && isClosed(section.parent))) return undefined;
  if (isOptionHeading(section)) return entrantInHeading;
  return hasContrast(heading) ? optionsInTitle : undefined;
}

/** How to read a passage for options, if it may hold any. */
function readerOf(passage: Passage): Reader | undefined {
  const { kind, section } = passage;
  if (kind === "heading") return readerOfHeading(passage);
  if (!passage.isProse || isClosed(section)) return undefined;
  if (kind === "table-header") return tableOf(passage).layout === "option-columns" ? entrantsInColumns : undefined;
  return kind === "row" ? readerOfRow(passage) : readerOfProse(passage);
}

/** Whether a passage is worth reading for options. Cheap, and errs towards yes. */
export const mayNameOption = (passage: Passage): boolean => readerOf(passage) !== undefined;

const readAt = memo((passage: Passage) => readerOf(passage)?.(passage) ?? []);

const optionsAtPassage = memo((passage: Passage) =>
  readAt(passage).flatMap((each) => ("contest" in each ? settled(each) : each)),
);

/** The options that a decision chooses by their labels alone, as in "We go with option 3". */
export function optionsPointedAt(passages: readonly Passage[]): Contender[] {
  const read = passages.slice(0, LIMITS.parsedPassagesInDocument).flatMap(readAt);
  const contests = new Set(read.flatMap((each) => ("contest" in each ? each.contest : [])));
  return [...contests].map(pointedAtIn).find((some) => some.length > 0) ?? [];
}

export interface Extraction<Kind extends Option = Option> {
  readonly options: readonly Kind[];
  /** What was not parsed, and why; completes "<file>:". */
  readonly refusals: readonly string[];
}

/** The options that some passages say have lost, whoever's they are. */
export const losersAmong = memo((passages: readonly Passage[]): Extraction => {
  const most = LIMITS.parsedPassagesInDocument;
  const likely = passages.filter(mayNameOption);
  const [read, firstUnread] = [likely.slice(0, most), likely[most]];
  const refusals = read
    .filter(({ isTooLong }) => isTooLong)
    .map(({ start }) => `${start} is longer than ${LIMITS.parsedPassageChars} bytes`);
  if (firstUnread) refusals.push(`${firstUnread.start} is past the first ${most} passages that may name an option`);
  const namings = read.flatMap((passage) => optionsAtPassage(passage).map((option) => ({ option, passage })));
  return { options: withoutRepeats(namings), refusals };
});
