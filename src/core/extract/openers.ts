import { anyOf, matchesAny, pattern } from "../base/pattern";
import { oneLine } from "../base/strings";
import { firstWordsAsWritten } from "../document/navigation";
import type { Passage } from "../document/outline";
import { anyWord, inEnglish } from "../language/lexicon";
import { PARTLY } from "../language/verbs";

/** What the first words of a passage or a title say that it is: a blank of a template, a choice, a reason, a field. */

/** Enough for bold that opens with a label to be closed. */
const OPENING_BYTES = 400;

/** A title that nobody filled in, such as "{short title}". */
export const isPlaceholder = (title: string): boolean => /^(?:\{[^{}]*\}|\[[^[\]]*\]|<[^<>]*>|title)$/i.test(title);

/** MADR's `Chosen option: "[option 1]"`. Some authors keep the brackets round their own words. */
const UNFILLED_CHOICE = /^chosen option: "?[[{][^\]}]{0,20}option \d[\]}]/i;

const UNFILLED = [
  UNFILLED_CHOICE,
  /^(?:What is t|T)he change (?:\w+ )?that we(?:.re| are)? propos/, // adr-tools, Nygard
  /^(?:This section|In this section|Describe|Explain) [^.]*\b(?:the (?:proposed )?(?:decision|solution)|our response)\b/,
  /^(?:\[D\d\] )?\{[^{}]*\}[.:]?(?: \{|$)/, // nWave, and our own drafts
  /^(?:\[[^[\]]*\]|<[^<>=]* [^<>=]*>|…|\.\.\.)\.?$/,
  pattern`^\W?(?:TODO[:(]|${anyOf`TODO, TBD, TBC, N/A, pending, undecided, not yet decided, to be (?:determined|decided)`}\W*$)`,
];

/** Whether a text is what a template has where the decision goes. */
export const isUnfilled = (text: string): boolean => matchesAny(UNFILLED, text);

/** The first words below a decision's heading. */
export function firstWordsOf(choicePassages: readonly Passage[]): { text: string; line: number } | undefined {
  const first = choicePassages.find(({ kind }) => kind !== "heading");
  return first && { text: oneLine(first.opening(OPENING_BYTES).text), line: first.start };
}

/** Whether the place for the decision has only what the template had. A lone "TBD" before real text is a gap in it. */
export function isLeftBlank(passages: readonly Passage[]): boolean {
  const first = firstWordsOf(passages)?.text ?? "";
  const isFilled = (passage: Passage): boolean =>
    isText(passage) && !isUnfilled(oneLine(passage.opening(OPENING_BYTES).text));
  return isUnfilled(first) && !(/^\W?\w+\W*$/.test(first) && passages.some(isFilled));
}

export const CHOICE_WORDS = anyOf`
  ${anyWord("chosenLabel", "decisionHeading")}, decided, choice, chosen, chosen \w+, selected, selected \w+, resolution, answer`;
/** Opens the passage that says what was chosen: "Decision: …", or "Decision." as a run-in heading. */
export const CHOICE_LABEL = pattern`^${CHOICE_WORDS}(?: \([^()]{1,40}\))?(?: ?[:：]|\.(?!\S))\s*`;

const REASON_WORDS = anyOf`
  because, alternatives?, rejected, trade-?offs?, consequences?, implications?, benefits, ${anyWord("reasonLabel")}`;
const REASON = String.raw`${REASON_WORDS}(?: [^:\n]{1,30})? ?[:：]`;
/** Opens the grounds for a choice, or what follows from it. */
const REASON_LABEL = pattern`^${REASON}`;
/** The same, where it opens a later line. */
export const REASON_BELOW = pattern`\n(?:- )?${REASON}`;

const FIELD_WORDS = anyOf`
  decided, deciders?, owners?, authors?, stakeholders, tags, feature, source, related, scope, depends on,
  (?:technical|user) story, created, (?:last )?updated, issue, ticket,
  ${anyWord("statusLabel", "dateLabel")}`;
const FIELD = pattern`^${FIELD_WORDS} ?[:：]`;
const DATE_ONLY = /^\W*\d{4}-\d\d-\d\d\W*$/;

const SINCE = anyOf`(?:${PARTLY} )?${inEnglish("overturned", "withdrawn", "amended")}, removed, replaced, clarified`;
/** What was written on a decision later: "SUPERSEDED by D4", "Amended 2026-03-02". */
export const NOTICE = pattern`^\W*${SINCE}(?:$|[.:]| [(\d—–]| (?:by|at)\b)`;

const LABEL_START = pattern`^${CHOICE_WORDS}`;
const ID_START = /^(?:[A-Z]{1,5}[-‑\d]|Q\b|Decision|Question)/;

/** To read every passage of the sections that a search meets would cost several times more. */
export const mayHaveId = (passage: Passage): boolean => ID_START.test(firstWordsAsWritten(passage));

export const isText = ({ kind }: Passage): boolean => kind === "paragraph" || kind === "item" || kind === "quote";

const labelOf = (passage: Passage): string => passage.opening(OPENING_BYTES).text;

/** "Decided: 2026-03-02" is a field, and says nothing of what was chosen. */
export function announcesChoice(passage: Passage): boolean {
  const text = isText(passage) && LABEL_START.test(firstWordsAsWritten(passage)) ? labelOf(passage) : "";
  const label = CHOICE_LABEL.exec(text)?.[0];
  return label !== undefined && !DATE_ONLY.test(text.slice(label.length).split("\n", 1).join());
}

export const isField = (passage: Passage): boolean => FIELD.test(labelOf(passage)) && !announcesChoice(passage);

export const givesReason = (passage: Passage): boolean => isText(passage) && REASON_LABEL.test(labelOf(passage));

export const isNotice = (passage: Passage): boolean => isText(passage) && NOTICE.test(labelOf(passage));
