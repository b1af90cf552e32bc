import { anyOf, pattern } from "../../base/pattern";
import type { Statement } from "../../formats/format";
import { decisionIdIn } from "../ids";
import { inAnyLanguage } from "../languages";
import { findingsInActive } from "./active";
import { findingsAfterLabel } from "./after-label";
import { sentencesOf } from "./clauses";
import { LOST, OUT_OF_SCOPE, PUT_OFF, WEIGHED } from "./cues";
import { itemsOf, VERB } from "./enumerations";
import { nameFromSentence, wordsOfName } from "./names";
import { isFragment } from "./non-options";
import type { Option } from "./option";
import { findingsInPassive } from "./passive";
import { afterName, reasonIn, reasonOfSentence } from "./reason";
import type { Finding, Sentence } from "./sentence";

/** Options that a sentence rejects. */

const LONGEST_NAME_WORDS = 14;
/** The reason usually follows within a line or two. */
const LINES_OF_REASON = 2;
const BEFORE_A_NAME = /^(?:and|but|so|while|not|NOT) |^\((?![^(]*\))/;
const NAMED_IN_BRACKETS = /^the (?:\w+ )?(?:alternative|option) \(([^()]+)\)$/i;

const SPEAKS_OF_REJECTION = pattern`${anyOf`
  reject, we considered, ${LOST}, dropped, ${PUT_OFF}, ${OUT_OF_SCOPE}, non-goals?:,
  (?:decided|chose|opted) (?:against|not to|for|on), \sover\s,
  (?:alternatives?|options)(?: ${WEIGHED})?\W{0,3}[:—–], ${inAnyLanguage("alternativesHeading")} ?[:：]`}`;

/** True of every sentence that the rules can read, and quicker than they are. */
export const speaksOfRejection = (text: string): boolean => SPEAKS_OF_REJECTION.test(text);

export function optionsOf(
  { start, end, text: whole }: Statement,
  findings: readonly Finding[],
  shared: () => string = () => "",
): Option[] {
  const lineAt = (offset: number): number => start + whole.slice(0, offset).split("\n").length - 1;
  return findings.flatMap(({ text, at, verdict = "rejected" }) => {
    const written = text.trim().replace(BEFORE_A_NAME, "").replace(NAMED_IN_BRACKETS, "$1");
    const name = nameFromSentence(written.slice(decisionIdIn(written)?.length));
    const lines = { start: Math.min(end, lineAt(at)), end: Math.min(end, lineAt(at + text.length) + LINES_OF_REASON) };
    if (isFragment(name) || wordsOfName(name).length > LONGEST_NAME_WORDS) return [];
    return { name, verdict, reason: reasonIn([afterName(written, name)]) || shared(), ...lines, inProse: true };
  });
}

const findingsIn = (sentence: Sentence): Finding[] =>
  findingsAfterLabel(sentence) ?? [...findingsInPassive(sentence), ...findingsInActive(sentence)];

export function optionsInProse(statement: Statement): Option[] {
  if (!speaksOfRejection(statement.text)) return [];
  return sentencesOf(statement.text).flatMap((span, index, spans) => {
    if (!speaksOfRejection(span.text)) return [];
    const findings = findingsIn({ ...span, statement, first: spans[0] ?? span, previous: spans[index - 1] });
    return optionsOf(statement, findings, () => reasonOfSentence(span.text, spans[index + 1]?.text));
  });
}

/** For a cell whose subject is an option that lost: "A single rate would not match the bill". */
export function optionArguedIn(cell: Statement): Option[] {
  const verb = VERB.exec(cell.text);
  return verb ? optionsOf(cell, [{ text: cell.text.slice(0, verb.index), at: 0 }], () => reasonIn([cell.text])) : [];
}

/** For a cell that is known to name one option that lost. */
export const optionNamedBy = (cell: Statement, reason: string): Option[] =>
  optionsOf(cell, [{ text: cell.text, at: 0 }]).map((option) => ({ ...option, reason }));

/** For a cell that is known to list options that lost. */
export const optionsEnumeratedIn = (cell: Statement): Option[] => optionsOf(cell, itemsOf({ text: cell.text, at: 0 }));
