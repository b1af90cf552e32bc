import { anyOf, globalPattern, pattern } from "../../base/pattern";
import { anyWord } from "../../language/lexicon";
import { sentencesOf } from "../../language/sentences";
import { PARTLY } from "../../language/verbs";
import { OUT_OF_SCOPE } from "../framings";
import { POINTS_AT_A_LABEL } from "./labels";
import type { Outcome } from "./option";

const TICKS = "✅✓✔";
const CROSSES = "❌✗";
const SYMBOLS = globalPattern`[${TICKS}${CROSSES}]`;

const FIELD = anyOf`${anyWord("statusLabel", "decisionHeading")}, verdict, outcome, result, evaluation, assessment, why, reason`;
const ADVERB = anyOf`explicitly, also, still, initially, considered and, considered but`;
const NO_WORD = String.raw`[^a-z\u00c0-\u1fff\u3040-\u9fff${TICKS}${CROSSES}]`;
const INTRODUCTION = String.raw`^${NO_WORD}{0,6}(?:${FIELD}${NO_WORD}{1,4})?(?:${ADVERB} )?`;
const LEADS_TO_A_REASON = anyOf`
  as, for, by, in, on, at, due, since, after, here, outright, with, to, until, option, approach,
  rationale, reasons?, ${anyWord("because")}`;
// A mark stands alone or leads into its reason: "Accepted risk" and "Rejected requests" are not marks.
const ENDING = String.raw`(?=$| ?[^\w\s\u00c0-\u1fff\u3040-\u9fff-]| \d| -+ | ${LEADS_TO_A_REASON}\b)`;

const REJECTED = anyOf`
  reject, rejection, ${anyWord("lost")}, why not,
  not ${anyOf`selected, adopted, taken, recommended, needed`}`;
const DEFERRED = anyOf`defer, parked, future, not now, not yet, ${anyWord("deferred")}`;
const CHOSEN = anyOf`${anyWord("chosen")}, chosen \w+, this decision, this adr, the decision, our choice`;

/** For text in lower case. Told to ignore case, V8 takes several times as long to compile these. */
const opening = (source: string): RegExp => new RegExp(INTRODUCTION + source);

const MARKS: readonly (readonly [Outcome, RegExp])[] = [
  ["rejected", opening(`(?:${REJECTED}${ENDING}|[${CROSSES}])`)],
  ["deferred", opening(`${DEFERRED}${ENDING}`)],
  ["out_of_scope", opening(`${OUT_OF_SCOPE}${ENDING}`)],
  ["chosen", opening(`(?:${CHOSEN}${ENDING}|[${TICKS}])`)],
];

const TAKEN = anyOf`${anyWord("accepted")}, taken`;
const PARTLY_TAKEN = opening(`(?:${PARTLY} ${TAKEN}|${TAKEN} ${PARTLY})${ENDING}`);

/** "Partly adopted: the index only" neither lost nor beat the others. */
export const isPartlyTaken = (text: string): boolean => PARTLY_TAKEN.test(text.toLowerCase());

const BETWEEN_TITLE_PARTS = pattern`[(),[\]（）【】：]| [—–-]{1,3} | ?→|: |(?=[${TICKS}${CROSSES}])`;
/** Further into a sentence, a verdict is about something else. */
const CLAUSES_WITH_A_VERDICT = 3;

/** A tick or cross in running text or in a comparison scores one point, not the whole option. */
export const withoutSymbols = (text: string): string => text.replace(SYMBOLS, "");

/** The verdict that a text opens with: "Rejected: too slow", "Verdict: chosen". */
export function openingMark(text: string): Outcome | undefined {
  const lowerCase = text.toLowerCase();
  return MARKS.find(([, words]) => words.test(lowerCase))?.[0];
}

export const firstMark = (texts: readonly string[]): Outcome | undefined =>
  texts.map((text) => openingMark(text.trim())).find(Boolean);

const ANY_MARK = new RegExp(`${REJECTED}|${DEFERRED}|${OUT_OF_SCOPE}|${CHOSEN}|[${TICKS}${CROSSES}]`);

/** One quick test, which most headings and cells fail. */
export const mayHoldMark = (text: string): boolean => ANY_MARK.test(text.toLowerCase());

/** The verdict in a title, such as "Option A (chosen): X" or "B. Redis — rejected". */
export const markInTitle = (title: string): Outcome | undefined =>
  mayHoldMark(title) ? firstMark(title.split(BETWEEN_TITLE_PARTS)) : undefined;

const THIS_ONE = String.raw`(?:this|it)(?: ${anyWord("optionWord")}| idea)?`;
const TURNS_IT_DOWN = pattern`\b(?:we (?:\w+ly )?${anyOf`(?:decided|opted) against, rejected, abandoned, discarded, ruled out`} ${THIS_ONE}|^this (?:\w+ )?was (?:rejected|abandoned|ruled out))(?:$|[,;]| because| as | due| since| for )`;

/** The verdict of the first sentence that gives one. "Recommended: Option A" may trail the text of any option. */
export function markInBody(body: string): Outcome | undefined {
  if (!mayHoldMark(body) && !/against|abandoned/.test(body)) return undefined;
  const sentences = sentencesOf(withoutSymbols(body)).filter(({ text }) => !POINTS_AT_A_LABEL.test(text));
  const mark = firstMark(sentences.flatMap(({ text }) => text.split(/ [—–→] |: |：/, CLAUSES_WITH_A_VERDICT)));
  return mark ?? (sentences.some(({ text }) => TURNS_IT_DOWN.test(text)) ? "rejected" : undefined);
}
