import { LIMITS } from "../../base/limits";
import { memo } from "../../base/memo";
import type { Statement } from "../../formats/format";
import type { Outline, Passage, Section } from "../../formats/outline";
import { bareHeading, roleOf } from "../headings";
import { namesAnOption } from "./after-label";
import { hasContrast, optionsContrastedIn, titleIn } from "./contrasts";
import { framingOfLeadIn } from "./framing";
import { isOptionHeading, optionInHeading } from "./headed";
import { entryOf, optionsInEntry, optionsInSublist } from "./listed";
import { isInReview, isTestCase } from "./non-options";
import type { Option } from "./option";
import { optionsInProse, speaksOfRejection } from "./prose";
import { withoutRepeats } from "./repeats";
import { mayLeadIn, mayReject } from "./sieve";
import { optionInRow, optionsInCells, optionsInColumns } from "./tabled";
import { tableOf } from "./tables";

/** Finds rejected options passage by passage, so that an answer pays only for those that it shows. */

type Reader = (passage: Passage) => Option[];

function optionsInStatement(section: Section, statement: Statement): Option[] {
  const { text, children } = statement;
  const framing = children.length > 0 && framingOfLeadIn(text);
  if (framing) return optionsInSublist(section, children, framing);
  const stated = optionsInProse(statement);
  const own = stated.length === 0 ? optionsContrastedIn(statement, titleIn(statement) ?? "") : stated;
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
  return passage.statements.flatMap((statement) => optionsInStatement(section, statement));
};

const optionsInTitle: Reader = ({ start, end, section }) =>
  optionsContrastedIn({ start, end, text: section.title, lead: undefined, children: [] }, bareHeading(section.title));

/** Whether a line of an item introduces a list of options nested in it. */
function nestsOptions(passage: Passage): boolean {
  if (passage.kind !== "item" || passage.end === passage.start || !mayLeadIn(passage)) return false;
  return passage.text.split("\n- ").slice(0, -1).some(framingOfLeadIn);
}

function hasTellingProse(passage: Passage): boolean {
  if (roleOf(passage.section) === "peripheral") return false;
  const isTelling =
    (mayReject(passage) && speaksOfRejection(passage.text)) || nestsOptions(passage) || hasContrast(passage);
  return isTelling && !isTestCase(passage.text);
}

function readerOfRow(row: Passage): Reader | undefined {
  const { layout } = tableOf(row);
  if (layout === "option-rows") return optionInRow;
  return layout === "losers-cells" || (layout === "other" && hasTellingProse(row)) ? optionsInCells : undefined;
}

function readerOfProse(passage: Passage): Reader | undefined {
  const entry = entryOf(passage);
  if (entry) return entry.opener === passage ? () => optionsInEntry(entry) : undefined;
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
  if (isOptionHeading(section)) return optionInHeading;
  return hasContrast(heading) ? optionsInTitle : undefined;
}

/** How to read a passage for options, if it may hold any. */
function readerOf(passage: Passage): Reader | undefined {
  const { kind, section } = passage;
  if (kind === "heading") return readerOfHeading(passage);
  if (!passage.isProse || isClosed(section)) return undefined;
  if (kind === "table-header") return tableOf(passage).layout === "option-columns" ? optionsInColumns : undefined;
  return kind === "row" ? readerOfRow(passage) : readerOfProse(passage);
}

/** Whether a passage is worth reading for options. Cheap, and errs towards yes. */
export const mayNameOption = (passage: Passage): boolean => readerOf(passage) !== undefined;

const optionsIn = memo((passage: Passage) => readerOf(passage)?.(passage) ?? []);

export interface Extraction {
  readonly options: readonly Option[];
  /** What was not parsed, and why; completes "<file>:". */
  readonly refusals: readonly string[];
}

const extractionFrom = memo((passages: readonly Passage[]): Extraction => {
  const most = LIMITS.parsedPassagesInDocument;
  const likely = passages.filter(mayNameOption);
  const [read, firstUnread] = [likely.slice(0, most), likely[most]];
  const refusals = read
    .filter(({ isTooLong }) => isTooLong)
    .map(({ start }) => `${start} is longer than ${LIMITS.parsedPassageChars} bytes`);
  if (firstUnread) refusals.push(`${firstUnread.start} is past the first ${most} passages that may name an option`);
  const mentions = read.flatMap((passage) => optionsIn(passage).map((option) => ({ option, passage })));
  return { options: withoutRepeats(mentions), refusals };
});

/** The options that lost in some passages of a document; by default, in all. */
export const rejectedIn = (outline: Outline, passages: readonly Passage[] = outline.passages): Extraction =>
  extractionFrom(passages);
