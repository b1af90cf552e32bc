import { LIMITS } from "../../limits";
import { type Content, textOf } from "../../markdown/content";
import { outlineOf, type Passage, type Section, trailOf } from "../../markdown/outline";
import { head } from "../../markdown/plain-text";
import { parseRefusal, type Statement, statementsIn } from "../../markdown/structure";
import { bareHeading, decisionIdIn, roleOf } from "../headings";
import { anyOf, pattern } from "../pattern";
import { isSingleDecision } from "../single-decisions";
import { hasContrast } from "./active";
import { framingOfLeadIn } from "./framing";
import { isOptionHeading, optionInHeading } from "./headed";
import { optionInList, optionsInSublist, placeInList } from "./listed";
import { isInReview, isTestCase } from "./non-options";
import type { Option } from "./option";
import { optionsContrastedIn, optionsInProse } from "./prose";
import { memoByPart } from "./reading";
import { withoutRepeats } from "./repeats";
import { optionInRow, optionsInCells, optionsInColumns } from "./tabled";
import { tableOf } from "./tables";

/** Finds rejected options passage by passage, so that remark sees only what an answer needs. */

type Reader = (content: Content, passage: Passage) => Option[];

/** Every sentence that the prose rules can read has one of these. */
const CUE = pattern`${anyOf`
  reject, we considered, ruled out, discarded, dismissed, dropped, not chosen,
  (?:decided|chose|opted) (?:against|not to|for|on),
  (?:cho(?:se|ose|sen)|preferred|selected|picked)\b[^,;]{0,61}\sover\s,
  (?:alternatives?|options)(?: considered)?\W{0,3}[:—–],
  (?:is|are|was|were|been)\s(?:deferred|postponed|out of scope)`}`;
const TITLE_CHARS = 300;

function optionsInStatement(content: Content, section: Section, statement: Statement): Option[] {
  const { text, lead, children } = statement;
  const framing = children.length > 0 && framingOfLeadIn(text);
  if (framing) return optionsInSublist(content, section, children, framing);
  const stated = optionsInProse(statement);
  const own = stated.length === 0 && lead && decisionIdIn(text) ? optionsContrastedIn(statement, lead) : stated;
  return [...own, ...children.flatMap((child) => optionsInStatement(content, section, child))];
}

const optionsInSentences: Reader = (content, passage) =>
  statementsIn(content, passage).flatMap((statement) => optionsInStatement(content, passage.section, statement));

const optionsInDecisionTitle: Reader = (_, { start, end, section }) =>
  optionsContrastedIn({ start, end, text: section.title, lead: undefined, children: [] }, bareHeading(section.title));

function hasTellingProse(content: Content, passage: Passage): boolean {
  const markdown = textOf(content, passage);
  const isTelling =
    CUE.test(markdown) || (hasContrast(head(markdown, TITLE_CHARS)) && isSingleDecision(content, passage));
  return isTelling && !isTestCase(markdown) && roleOf(passage.section) !== "peripheral";
}

function readerOfHeading(content: Content, passage: Passage): Reader | undefined {
  if (isOptionHeading(content, passage.section)) return optionInHeading;
  return hasContrast(passage.section.title) && isSingleDecision(content, passage) ? optionsInDecisionTitle : undefined;
}

function readerOfRow(content: Content, row: Passage): Reader | undefined {
  const { layout } = tableOf(content, row);
  if (layout === "option-rows") return optionInRow;
  return layout === "losers-cells" || (layout === "other" && hasTellingProse(content, row))
    ? optionsInCells
    : undefined;
}

function readerOfProse(content: Content, passage: Passage): Reader | undefined {
  const place = placeInList(content, passage);
  if (place) return place === "opens" ? optionInList : undefined;
  return hasTellingProse(content, passage) ? optionsInSentences : undefined;
}

/** How to read a passage for options, if it may hold any. Choosing parses nothing. */
function readerOf(content: Content, passage: Passage): Reader | undefined {
  const { kind, section } = passage;
  // What stands under an option's heading argues about that option and names no other.
  const headingsAbove = trailOf(section).slice(kind === "heading" ? 1 : 0);
  if (isInReview(section) || headingsAbove.some((above) => isOptionHeading(content, above))) return undefined;
  switch (kind) {
    case "code":
    case "html":
      return undefined;
    case "heading":
      return readerOfHeading(content, passage);
    case "table-header":
      return tableOf(content, passage).layout === "option-columns" ? optionsInColumns : undefined;
    case "row":
      return readerOfRow(content, passage);
    default:
      return readerOfProse(content, passage);
  }
}

/** Whether a passage is worth parsing for options. Cheap, and errs towards yes. */
export const mayNameOption = (content: Content, passage: Passage): boolean => readerOf(content, passage) !== undefined;

const optionsIn = memoByPart((content, passage: Passage) => readerOf(content, passage)?.(content, passage) ?? []);

export interface Extraction {
  readonly options: readonly Option[];
  /** What was not parsed, and why; completes "<file>:". */
  readonly refusals: readonly string[];
}

/** The options that lost in some passages of a document; by default, in all. */
export function rejectedIn(content: Content, passages: readonly Passage[] = outlineOf(content).passages): Extraction {
  const most = LIMITS.parsedPassagesInDocument;
  const likely = passages.filter((passage) => mayNameOption(content, passage));
  const [read, firstUnread] = [likely.slice(0, most), likely[most]];
  const refusals = read.flatMap((passage) => {
    const refusal = parseRefusal(content, passage);
    return refusal ? `${passage.start} ${refusal}` : [];
  });
  if (firstUnread) refusals.push(`${firstUnread.start} is past the first ${most} passages that may name an option`);
  const mentions = read.flatMap((passage) => optionsIn(content, passage).map((option) => ({ option, passage })));
  return { options: withoutRepeats(mentions), refusals };
}
