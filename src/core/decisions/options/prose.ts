import { anyOf, matchesAny, pattern } from "../../base/pattern";
import type { Statement } from "../../formats/format";
import { decisionIdIn } from "../headings";
import { findingsInActive, findingsInContrast } from "./active";
import { findingsAfterLabel } from "./after-label";
import { sentencesOf } from "./clauses";
import { itemsOf } from "./enumerations";
import { isOnlyLabel } from "./labels";
import { nameFromSentence, wordsOfName } from "./names";
import type { Option } from "./option";
import { findingsInPassive } from "./passive";
import { afterName, reasonIn, reasonOfSentence } from "./reason";
import type { Finding, Sentence } from "./sentence";

/** Options that a sentence rejects. */

const LONGEST_NAME_WORDS = 14;
/** The reason usually follows within a line or two. */
const LINES_OF_REASON = 2;

const PRONOUN = anyOf`it, they, this, that, these, those, which, who, what, we, I, you`;
const QUANTIFIER = anyOf`
  both, all, each, (?:one|two|three)(?= of| alternatives| options|$), either, neither, none, nothing`;
const CONJUNCTION = anyOf`and, but, so, if, when, unless, until, why, then, given, the reason`;
const STAND_IN = anyOf`
  alternatives?, options?, approach, approaches, ideas?, others?, latter, former, following, verdict,
  considered, one`;
const DANGLING = anyOf`
  ${PRONOUN}, not, never, be, been, being, an?, the, or, and, than, as, of, to, for, with, gets?,
  user, team, maintainer, \S*reviewer, review, ADR-\d+`;
/** nWave's verdicts on whether to reuse a component. */
const REUSE_VERDICT = anyOf`create[ -]new, extend, unchanged`;
const FRAGMENTS = [
  pattern`^(?:${PRONOUN}|${QUANTIFIER}|${CONJUNCTION})(?![\w-])`,
  pattern`^(?:the |an? )?(?:\w+ )?${STAND_IN}$`,
  pattern`(?:^| )${DANGLING}$|[|=]$`,
  pattern`^${REUSE_VERDICT}$`,
  // A clause, as when "Rejected" is one of an order's states.
  pattern`^the \w+ \w+ed (?:the|an?|it)\b`,
];

function isName(name: string): boolean {
  const { length } = wordsOfName(name);
  return /\p{L}/u.test(name) && length <= LONGEST_NAME_WORDS && !isOnlyLabel(name) && !matchesAny(FRAGMENTS, name);
}

function optionsOf(
  { start, end, text: whole }: Statement,
  findings: readonly Finding[],
  shared: () => string = () => "",
): Option[] {
  const lineAt = (offset: number): number => start + whole.slice(0, offset).split("\n").length - 1;
  return findings.flatMap(({ text, at, verdict = "rejected" }) => {
    const written = text.trim().replace(/^(?:and|but|so|while) /, "");
    const name = nameFromSentence(written.slice(decisionIdIn(written)?.length));
    const lines = { start: Math.min(end, lineAt(at)), end: Math.min(end, lineAt(at + text.length) + LINES_OF_REASON) };
    if (!isName(name)) return [];
    return { name, verdict, reason: reasonIn([afterName(written, name)]) || shared(), ...lines, inProse: true };
  });
}

const findingsIn = (sentence: Sentence): Finding[] =>
  findingsAfterLabel(sentence) ?? [...findingsInPassive(sentence), ...findingsInActive(sentence)];

export function optionsInProse(statement: Statement): Option[] {
  const spans = sentencesOf(statement.text);
  const sentences = spans.map((span, index) => ({
    ...span,
    statement,
    first: spans[0] ?? span,
    previous: spans[index - 1],
  }));
  return sentences.flatMap((sentence, index) =>
    optionsOf(statement, findingsIn(sentence), () => reasonOfSentence(sentence.text, spans[index + 1]?.text)),
  );
}

/** For a cell that is known to name one option that lost. */
export const optionNamedBy = (cell: Statement, reason: string): Option[] =>
  optionsOf(cell, [{ text: cell.text, at: 0 }]).map((option) => ({ ...option, reason }));

/** For a cell that is known to list options that lost. */
export const optionsEnumeratedIn = (cell: Statement): Option[] => optionsOf(cell, itemsOf({ text: cell.text, at: 0 }));

/** What the first sentence of a decision's title sets it against. */
export const optionsContrastedIn = (statement: Statement, title: string): Option[] =>
  optionsOf(statement, sentencesOf(title).slice(0, 1).flatMap(findingsInContrast));
