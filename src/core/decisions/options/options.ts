import { LIMITS } from "../../base/limits";
import { anyOf, pattern } from "../../base/pattern";
import type { Statement } from "../../formats/format";
import { trailOf } from "../../formats/navigation";
import type { Outline, Passage, Section } from "../../formats/outline";
import { head } from "../../text/clipping";
import { textOf } from "../../text/content";
import { bareHeading, decisionIdIn, roleOf } from "../headings";
import { isSingleDecision } from "../single-decisions";
import { hasContrast } from "./active";
import { framingOfLeadIn } from "./framing";
import { isOptionHeading, optionInHeading } from "./headed";
import { optionInList, optionsInSublist, placeInList } from "./listed";
import { isInReview, isTestCase } from "./non-options";
import { memoByPart } from "./opening";
import type { Option } from "./option";
import { optionsContrastedIn, optionsInProse } from "./prose";
import { withoutRepeats } from "./repeats";
import { optionInRow, optionsInCells, optionsInColumns } from "./tabled";
import { tableOf } from "./tables";

/** Finds rejected options passage by passage, so that remark sees only what an answer needs. */

type Reader = (outline: Outline, passage: Passage) => Option[];

/** Every sentence that the prose rules can read has one of these. */
const CUE = pattern`${anyOf`
  reject, we considered, ruled out, discarded, dismissed, dropped, not chosen,
  (?:decided|chose|opted) (?:against|not to|for|on),
  (?:cho(?:se|ose|sen)|preferred|selected|picked)\b[^,;]{0,61}\sover\s,
  (?:alternatives?|options)(?: considered)?\W{0,3}[:—–],
  (?:is|are|was|were|been)\s(?:deferred|postponed|out of scope)`}`;
const TITLE_CHARS = 300;

function optionsInStatement(outline: Outline, section: Section, statement: Statement): Option[] {
  const { text, lead, children } = statement;
  const framing = children.length > 0 && framingOfLeadIn(text);
  if (framing) return optionsInSublist(outline, section, children, framing);
  const stated = optionsInProse(statement);
  const own = stated.length === 0 && lead && decisionIdIn(text) ? optionsContrastedIn(statement, lead) : stated;
  return [...own, ...children.flatMap((child) => optionsInStatement(outline, section, child))];
}

const optionsInSentences: Reader = (outline, passage) =>
  passage.statements.flatMap((statement) => optionsInStatement(outline, passage.section, statement));

const optionsInDecisionTitle: Reader = (_, { start, end, section }) =>
  optionsContrastedIn({ start, end, text: section.title, lead: undefined, children: [] }, bareHeading(section.title));

function hasTellingProse(outline: Outline, passage: Passage): boolean {
  const markdown = textOf(outline, passage);
  const isTelling =
    CUE.test(markdown) || (hasContrast(head(markdown, TITLE_CHARS)) && isSingleDecision(outline, passage));
  return isTelling && !isTestCase(markdown) && roleOf(passage.section) !== "peripheral";
}

function readerOfHeading(outline: Outline, passage: Passage): Reader | undefined {
  if (isOptionHeading(outline, passage.section)) return optionInHeading;
  return hasContrast(passage.section.title) && isSingleDecision(outline, passage) ? optionsInDecisionTitle : undefined;
}

function readerOfRow(outline: Outline, row: Passage): Reader | undefined {
  const { layout } = tableOf(outline, row);
  if (layout === "option-rows") return optionInRow;
  return layout === "losers-cells" || (layout === "other" && hasTellingProse(outline, row))
    ? optionsInCells
    : undefined;
}

function readerOfProse(outline: Outline, passage: Passage): Reader | undefined {
  const place = placeInList(outline, passage);
  if (place) return place === "opens" ? optionInList : undefined;
  return hasTellingProse(outline, passage) ? optionsInSentences : undefined;
}

/** How to read a passage for options, if it may hold any. Choosing parses nothing. */
function readerOf(outline: Outline, passage: Passage): Reader | undefined {
  const { kind, section } = passage;
  // What stands under an option's heading argues about that option and names no other.
  const headingsAbove = trailOf(section).slice(kind === "heading" ? 1 : 0);
  if (isInReview(section) || headingsAbove.some((above) => isOptionHeading(outline, above))) return undefined;
  switch (kind) {
    case "code":
    case "html":
      return undefined;
    case "heading":
      return readerOfHeading(outline, passage);
    case "table-header":
      return tableOf(outline, passage).layout === "option-columns" ? optionsInColumns : undefined;
    case "row":
      return readerOfRow(outline, passage);
    default:
      return readerOfProse(outline, passage);
  }
}

/** Whether a passage is worth parsing for options. Cheap, and errs towards yes. */
export const mayNameOption = (outline: Outline, passage: Passage): boolean => readerOf(outline, passage) !== undefined;

const optionsIn = memoByPart((outline, passage: Passage) => readerOf(outline, passage)?.(outline, passage) ?? []);

export interface Extraction {
  readonly options: readonly Option[];
  /** What was not parsed, and why; completes "<file>:". */
  readonly refusals: readonly string[];
}

/** The options that lost in some passages of a document; by default, in all. */
export function rejectedIn(outline: Outline, passages: readonly Passage[] = outline.passages): Extraction {
  const most = LIMITS.parsedPassagesInDocument;
  const likely = passages.filter((passage) => mayNameOption(outline, passage));
  const [read, firstUnread] = [likely.slice(0, most), likely[most]];
  const refusals = read
    .filter(({ isTooLong }) => isTooLong)
    .map(({ start }) => `${start} is longer than ${LIMITS.parsedPassageChars} bytes`);
  if (firstUnread) refusals.push(`${firstUnread.start} is past the first ${most} passages that may name an option`);
  const mentions = read.flatMap((passage) => optionsIn(outline, passage).map((option) => ({ option, passage })));
  return { options: withoutRepeats(mentions), refusals };
}
