import { anyOf, pattern } from "../../base/pattern";
import type { Statement } from "../../formats/format";
import { newlinesIn, oneLine } from "../../text/clipping";
import { DECISION_ID } from "../ids";
import { inAnyLanguage } from "../languages";
import { findingsInActive } from "./active";
import { findingsAfterLabel } from "./after-label";
import { sentencesOf } from "./clauses";
import { LOST, OUT_OF_SCOPE, PUT_OFF, WEIGHED } from "./cues";
import { itemsOf, VERB } from "./enumerations";
import { nameFromSentence, wordsOfName } from "./names";
import { isFragment, namesNoOption } from "./non-options";
import type { Option } from "./option";
import { findingsInPassive } from "./passive";
import { afterName, reasonIn, reasonOfSentence } from "./reason";
import type { Finding, Sentence } from "./sentence";

/** Options that a sentence rejects. */

const LONGEST_NAME_WORDS = 14;
/** The reason usually follows within a line or two. */
const LINES_OF_REASON = 2;
const BEFORE_A_NAME = /^(?:and|but|so|while|not|NOT) |^\((?![^(]*\))/;
const LEADING_ID = new RegExp(String.raw`^\[?${DECISION_ID}\]?(?=:? )`);
const NAMED_IN_BRACKETS = /^the (?:\w+ )?(?:alternative|option) \(([^()]+)\)$/i;

const SET_ASIDE = anyOf`${PUT_OFF}, ${OUT_OF_SCOPE}`;
const SPEAKS_OF_REJECTION = pattern`${anyOf`
  reject, we considered, ${LOST}, dropped, non-goals?:,
  (?:is|are|was|were|been)\s(?:\w+\s)?${SET_ASIDE}, ${SET_ASIDE}:,
  (?:decided|chose|opted) (?:against|not to|for|on), (?:cho(?:se|ose|sen)|preferred|selected|picked)\b[^,;]{0,61}\sover\s,
  (?:alternatives?|options)(?: ${WEIGHED})?\W{0,3}[:—–], ${inAnyLanguage("alternativesHeading")} ?[:：]`}`;

/** True of every sentence that the rules can read, and quicker than they are. */
export const speaksOfRejection = (text: string): boolean => SPEAKS_OF_REJECTION.test(text);

/** `reasonOf` is asked where an option's own words give none. */
export function optionsOf(
  { start, end, text: whole }: Statement,
  findings: readonly Finding[],
  reasonOf: (finding: Finding) => string = () => "",
): Option[] {
  const lineAt = (offset: number): number => start + newlinesIn(whole.slice(0, offset));
  return findings.flatMap((finding) => {
    const { text, at, verdict = "rejected", isSubject } = finding;
    const written = text.trim().replace(BEFORE_A_NAME, "").replace(NAMED_IN_BRACKETS, "$1");
    const name = nameFromSentence(written.replace(LEADING_ID, ""));
    if (isFragment(name) || written.endsWith("|") || wordsOfName(name).length > LONGEST_NAME_WORDS) return [];
    const lines = { start: Math.min(end, lineAt(at)), end: Math.min(end, lineAt(at + text.length) + LINES_OF_REASON) };
    const rest = afterName(written, name);
    const own = isSubject === true || rest === written ? "" : reasonIn([rest]);
    return { name, verdict, reason: own || reasonOf(finding), ...lines, inProse: true };
  });
}

const findingsIn = (sentence: Sentence): Finding[] =>
  findingsAfterLabel(sentence) ?? [...findingsInPassive(sentence), ...findingsInActive(sentence)];

export function optionsInProse(statement: Statement): Option[] {
  return sentencesOf(statement.text).flatMap((span, index, spans) => {
    if (!speaksOfRejection(span.text)) return [];
    const findings = findingsIn({ ...span, statement, first: spans[0] ?? span, previous: spans[index - 1] });
    const end = spans[index + 1]?.at ?? statement.text.length;
    const sentence = oneLine(statement.text.slice(span.at, end));
    return optionsOf(statement, findings, ({ text, at }) =>
      reasonOfSentence(sentence, statement.text.slice(at + text.length, end), statement.text.slice(end)),
    );
  });
}

/** For a cell whose subject is an option that lost: "A single rate would not match the bill". */
export function optionArguedIn(cell: Statement): Option[] {
  const verb = namesNoOption(cell.text) ? null : VERB.exec(cell.text);
  return verb
    ? optionsOf(cell, [{ text: cell.text.slice(0, verb.index), at: 0, isSubject: true }], () => reasonIn([cell.text]))
    : [];
}

/** For a cell that is known to name one option that lost. */
export const optionNamedBy = (cell: Statement, reason: string): Option[] =>
  optionsOf(cell, [{ text: cell.text, at: 0 }]).map((option) => ({ ...option, reason }));

/** For a cell that is known to list options that lost. */
export const optionsEnumeratedIn = (cell: Statement): Option[] => optionsOf(cell, itemsOf({ text: cell.text, at: 0 }));
