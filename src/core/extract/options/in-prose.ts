import { anyOf, pattern } from "../../base/pattern";
import { newlinesIn, oneLine } from "../../base/strings";
import type { Prose } from "../../document/formats/format";
import type { Passage, Section } from "../../document/outline";
import { decides } from "../../language/choosing";
import { passageTester } from "../../language/cues";
import { INSTEAD_OF } from "../../language/denial";
import { anyIdIn, DECISION_ID, decisionIdIn } from "../../language/ids";
import { inEnglish } from "../../language/lexicon";
import { outerLevel, sentencesOf, type Span, upToOutside } from "../../language/sentences";
import { bareHeading, isDocumentTitle } from "../headings";
import { isFragment, nameFromSentence, namesNoOption, wordsOfName } from "./names";
import { HAS_A_VERB, itemsOf } from "./names-in-prose";
import type { Option } from "./option";
import { afterName, reasonIn, reasonOfSentence } from "./reasons";
import { type Loser, losersIn, objectsAfter, REJECTIONS } from "./verdicts-in-prose";

/** Options that a sentence rejects. */

const LONGEST_NAME_WORDS = 14;
/** The reason usually follows within a line or two. */
const LINES_OF_REASON = 2;
const BEFORE_A_NAME = /^(?:and|but|so|while|not|NOT) |^\((?![^(]*\))/;
const LEADING_ID = new RegExp(String.raw`^\[?${DECISION_ID}\]?(?=:? )`);
const NAMED_IN_BRACKETS = /^the (?:\w+ )?(?:alternative|option) \(([^()]+)\)$/i;

const PREFERS = pattern` ${inEnglish("insteadOf")} `;
/** "We chose Postgres instead of MySQL". Outside a sentence that chooses, such words only describe. */
const prefers = ({ text }: Span): boolean =>
  /^(?:we |in the context)/i.test(text) && PREFERS.test(text) && decides(text.slice(0, text.search(PREFERS)));

export const mayReject = passageTester(...REJECTIONS, PREFERS);
const rejects = (span: Span): boolean => REJECTIONS.some((form) => span.text.search(form) >= 0) || prefers(span);
export const speaksOfRejection = (text: string): boolean => sentencesOf(text).some(rejects);

/** `reasonOf` is asked where an option's own words give none. */
function optionsAt(
  { start, end, text: whole }: Prose,
  findings: readonly Loser[],
  reasonOf: (finding: Loser) => string = () => "",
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

export function optionsInProse(statement: Prose): Option[] {
  return sentencesOf(statement.text).flatMap((span, index, spans) => {
    const stated = losersIn({ ...span, statement, first: spans[0] ?? span, previous: spans[index - 1] });
    const findings = stated.length === 0 && prefers(span) ? objectsAfter(span, PREFERS).filter(isAThing) : stated;
    const end = spans[index + 1]?.at ?? statement.text.length;
    const sentence = oneLine(statement.text.slice(span.at, end));
    return optionsAt(statement, findings, ({ text, at }) =>
      reasonOfSentence(sentence, statement.text.slice(at + text.length, end), statement.text.slice(end)),
    );
  });
}

/** For a cell whose subject is an option that lost: "A single rate would not match the bill". */
export function optionArguedIn(cell: Prose): Option[] {
  const verb = namesNoOption(cell.text) ? null : HAS_A_VERB.exec(cell.text);
  return verb
    ? optionsAt(cell, [{ text: cell.text.slice(0, verb.index), at: 0, isSubject: true }], () => reasonIn([cell.text]))
    : [];
}

/** For a cell that is known to name one option that lost. */
export const optionNamedBy = (cell: Prose, reason: string): Option[] =>
  optionsAt(cell, [{ text: cell.text, at: 0 }]).map((option) => ({ ...option, reason }));

/** For a cell that is known to list options that lost. */
export const optionsEnumeratedIn = (cell: Prose): Option[] => optionsAt(cell, itemsOf({ text: cell.text, at: 0 }));

// A decision's own title may name what it is not: "Line scanning (not regex)".

const CONTRAST = pattern`(?:\(|, |— )not | ${INSTEAD_OF} `;
const mayContrast = passageTester(CONTRAST);
/** "X is a view, not a store" describes. So do "predicted, not detected" and "by the pass, not by hand". */
const DESCRIBES = pattern` (?:is|are|becomes?)\b`;
const IS_NO_THING = pattern`^${anyOf`yet, only, just, to, by, from, on, onto, at, with, as, for, in, via, behind, part of, made, done, [\w-]+(?:ed|ly(?= |$))`}\b`;
const isAThing = ({ text }: Span): boolean => !IS_NO_THING.test(text);
const DECISION_LABEL = /^decision: /i;
const OPENING_BYTES = 24;

function losersContrastedIn(title: Span): Span[] {
  const isBracketed = /\(not /i.test(title.text);
  // A remark such as "(a constraint, not a deferral)" is about the decision, and weighs no option.
  if (!isBracketed && (!CONTRAST.test(outerLevel(title.text)) || DESCRIBES.test(upToOutside(title, CONTRAST).text)))
    return [];
  return objectsAfter(title, CONTRAST)
    .slice(0, 1)
    .map((object) => upToOutside(object, /, and /))
    .filter(isAThing);
}

/** What the first sentence of a decision's title sets it against. */
export const optionsContrastedIn = (statement: Prose, title: string): Option[] =>
  optionsAt(statement, sentencesOf(title).slice(0, 1).flatMap(losersContrastedIn));

/** The title of the decision that a paragraph or item states, if it states one. */
export function decisionTitleIn({ text, lead }: Pick<Prose, "text" | "lead">): string | undefined {
  if (DECISION_LABEL.test(text) || (text.startsWith("[") && anyIdIn(text.slice(1)))) return text;
  return decisionIdIn(text) && (lead ?? text);
}

function isDecisionTitle(section: Section): boolean {
  const bare = bareHeading(section.title);
  return isDocumentTitle(section) || decisionIdIn(bare) !== undefined || DECISION_LABEL.test(bare);
}

function opensADecision(passage: Passage): boolean {
  // An opening may end inside its emphasis, whose markers then stay.
  const text = passage.opening(OPENING_BYTES).text.replace(/^[*_|` ]+/, "");
  return decisionTitleIn({ text, lead: undefined }) !== undefined;
}

/** Whether a passage is a decision's heading or statement, and sets it against something. */
export const hasContrast = (passage: Passage): boolean =>
  passage.kind === "heading"
    ? CONTRAST.test(passage.section.title) && isDecisionTitle(passage.section)
    : mayContrast(passage) && opensADecision(passage) && CONTRAST.test(passage.text);
