import { memo } from "../../base/memo";
import { LIMITS } from "../../base/limits";
import type { Statement } from "../../formats/format";
import { trailOf } from "../../formats/navigation";
import type { Outline, Passage, Section } from "../../formats/outline";
import { head } from "../../text/clipping";
import { bareHeading, decisionIdIn, roleOf } from "../headings";
import { hasContrast } from "./active";
import { hasCue, speaksOfRejection } from "./cues";
import { framingOfLeadIn } from "./framing";
import { isOptionHeading, optionInHeading } from "./headed";
import { optionInList, optionsInSublist, placeInList } from "./listed";
import { isInReview, isTestCase } from "./non-options";
import type { Option } from "./option";
import { optionsContrastedIn, optionsInProse } from "./prose";
import { withoutRepeats } from "./repeats";
import { optionInRow, optionsInCells, optionsInColumns } from "./tabled";
import { tableOf } from "./tables";

/** Finds rejected options passage by passage, so that remark sees only what an answer needs. */

type Reader = (passage: Passage) => Option[];

const TITLE_CHARS = 300;
const ID_BYTES = 24;

function optionsInStatement(section: Section, statement: Statement): Option[] {
  const { text, lead, children } = statement;
  const framing = children.length > 0 && framingOfLeadIn(text);
  if (framing) return optionsInSublist(section, children, framing);
  const stated = optionsInProse(statement);
  const own = stated.length === 0 && lead && decisionIdIn(text) ? optionsContrastedIn(statement, lead) : stated;
  return [...own, ...children.flatMap((child) => optionsInStatement(section, child))];
}

const optionsInSentences: Reader = (passage) =>
  passage.statements.flatMap((statement) => optionsInStatement(passage.section, statement));

const optionsInDecisionTitle: Reader = ({ start, end, section }) =>
  optionsContrastedIn({ start, end, text: section.title, lead: undefined, children: [] }, bareHeading(section.title));

/** Whether a passage opens with a decision's id, and so with its title. */
const isNumbered = (passage: Passage): boolean =>
  decisionIdIn(passage.opening(ID_BYTES).text.replace(/^[^\w]+/, "")) !== undefined;

function hasTellingProse(passage: Passage): boolean {
  const isTelling =
    (hasCue(passage) && speaksOfRejection(passage.text)) ||
    (isNumbered(passage) && hasContrast(head(passage.text, TITLE_CHARS)));
  return isTelling && !isTestCase(passage.text) && roleOf(passage.section) !== "peripheral";
}

function readerOfHeading(passage: Passage): Reader | undefined {
  if (isOptionHeading(passage.section)) return optionInHeading;
  const title = bareHeading(passage.section.title);
  return hasContrast(title) && (decisionIdIn(title) ?? /^decision:/i.test(title)) ? optionsInDecisionTitle : undefined;
}

function readerOfRow(row: Passage): Reader | undefined {
  const { layout } = tableOf(row);
  if (layout === "option-rows") return optionInRow;
  return layout === "losers-cells" || (layout === "other" && hasTellingProse(row)) ? optionsInCells : undefined;
}

function readerOfProse(passage: Passage): Reader | undefined {
  const place = placeInList(passage);
  if (place) return place === "opens" ? optionInList : undefined;
  return hasTellingProse(passage) ? optionsInSentences : undefined;
}

/** How to read a passage for options, if it may hold any. */
function readerOf(passage: Passage): Reader | undefined {
  const { kind, section } = passage;
  // What stands under an option's heading argues about that option and names no other.
  const headingsAbove = trailOf(section).slice(kind === "heading" ? 1 : 0);
  if (isInReview(section) || headingsAbove.some((above) => isOptionHeading(above))) return undefined;
  switch (kind) {
    case "code":
    case "html":
      return undefined;
    case "heading":
      return readerOfHeading(passage);
    case "table-header":
      return tableOf(passage).layout === "option-columns" ? optionsInColumns : undefined;
    case "row":
      return readerOfRow(passage);
    default:
      return readerOfProse(passage);
  }
}

/** Whether a passage is worth parsing for options. Cheap, and errs towards yes. */
export const mayNameOption = (passage: Passage): boolean => readerOf(passage) !== undefined;

const optionsIn = memo((passage: Passage) => readerOf(passage)?.(passage) ?? []);

export interface Extraction {
  readonly options: readonly Option[];
  /** What was not parsed, and why; completes "<file>:". */
  readonly refusals: readonly string[];
}

/** The options that lost in some passages of a document; by default, in all. */
export function rejectedIn(outline: Outline, passages: readonly Passage[] = outline.passages): Extraction {
  const most = LIMITS.parsedPassagesInDocument;
  const likely = passages.filter(mayNameOption);
  const [read, firstUnread] = [likely.slice(0, most), likely[most]];
  const refusals = read
    .filter(({ isTooLong }) => isTooLong)
    .map(({ start }) => `${start} is longer than ${LIMITS.parsedPassageChars} bytes`);
  if (firstUnread) refusals.push(`${firstUnread.start} is past the first ${most} passages that may name an option`);
  const mentions = read.flatMap((passage) => optionsIn(passage).map((option) => ({ option, passage })));
  return { options: withoutRepeats(mentions), refusals };
}
