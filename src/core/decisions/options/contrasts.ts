import { anyOf, pattern } from "../../base/pattern";
import type { Statement } from "../../formats/format";
import type { Passage, Section } from "../../formats/outline";
import { bareHeading } from "../headings";
import { anyIdIn, decisionIdIn } from "../ids";
import { inAnyLanguage } from "../languages";
import { objectsAfter } from "./active";
import { outerLevel, sentencesOf, type Span, upToOutside } from "./clauses";
import type { Option } from "./option";
import { optionsOf } from "./prose";
import { mayContrast } from "./sieve";

/** A decision's own title may name what it is not: "Line scanning (not regex)". */

const CONTRAST = pattern`(?:\(|, |— )not | (?:rather than|instead of|${inAnyLanguage("insteadOf")}) `;
/** "X is a view, not a store" describes. So do "predicted, not detected" and "by the pass, not by hand". */
const DESCRIBES = pattern` (?:is|are|becomes?)\b`;
const IS_NO_THING = pattern`^${anyOf`yet, only, just, to, by, from, on, onto, at, with, as, for, in, via, behind, part of, [\w-]+(?:ed|ly(?= |$))`}\b`;
const DECISION_LABEL = /^decision: /i;
const OPENING_BYTES = 24;

function findingsIn(title: Span): Span[] {
  const isBracketed = /\(not /i.test(title.text);
  // A remark such as "(a constraint, not a deferral)" is about the decision, and weighs no option.
  if (!isBracketed && (!CONTRAST.test(outerLevel(title.text)) || DESCRIBES.test(upToOutside(title, CONTRAST).text)))
    return [];
  return objectsAfter(title, CONTRAST)
    .slice(0, 1)
    .map((object) => upToOutside(object, /, and /))
    .filter(({ text }) => !IS_NO_THING.test(text));
}

/** What the first sentence of a decision's title sets it against. */
export const optionsContrastedIn = (statement: Statement, title: string): Option[] =>
  optionsOf(statement, sentencesOf(title).slice(0, 1).flatMap(findingsIn));

/** The title of the decision that a paragraph or item states, if it states one. */
export function titleIn({ text, lead }: Pick<Statement, "text" | "lead">): string | undefined {
  if (DECISION_LABEL.test(text) || (text.startsWith("[") && anyIdIn(text.slice(1)))) return text;
  return decisionIdIn(text) && (lead ?? text);
}

function isDecisionTitle({ level, index, title }: Section): boolean {
  const bare = bareHeading(title);
  return (level === 1 && index <= 1) || decisionIdIn(bare) !== undefined || DECISION_LABEL.test(bare);
}

function opensADecision(passage: Passage): boolean {
  // An opening may end inside its emphasis, whose markers then stay.
  const text = passage.opening(OPENING_BYTES).text.replace(/^[*_|` ]+/, "");
  return titleIn({ text, lead: undefined }) !== undefined;
}

/** Whether a passage is a decision's heading or statement, and sets it against something. */
export const hasContrast = (passage: Passage): boolean =>
  passage.kind === "heading"
    ? CONTRAST.test(passage.section.title) && isDecisionTitle(passage.section)
    : mayContrast(passage) && opensADecision(passage) && CONTRAST.test(passage.text);
