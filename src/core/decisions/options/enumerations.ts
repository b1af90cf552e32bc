import { anyOf, globalPattern, pattern } from "../../base/pattern";
import { outerLevel, type Span, splitOutside } from "./clauses";
import { nameFromSentence } from "./names";

/** Splits the options that one sentence runs together. */

const FINITE_VERB = anyOf`
  is, are, was, were, has, have, had, does, do, did, would, will, can, cannot, could, must, needs?, requires?, adds,
  breaks, means, makes, lives, costs, stays, remains, handles, provides, creates, introduces, violates, loses, lacks,
  causes, forces, fails, increases`;
export const VERB = pattern` ${FINITE_VERB}\b|n['’]t\b`;

const REASON_OPENER = anyOf`
  it, its, this, that, they, these, we, there, too, no, not, because, see, nothing, the \w+ would,
  \W{0,3}\d+`;
export const OPENS_A_REASON = pattern`^${REASON_OPENER}\b`;

const SUBORDINATE = anyOf`which, because, since, as, so, but, on, per, e\.g`;
const OPENS_A_CLAUSE = pattern`^${SUBORDINATE}\b`;
/** "Keep X and rotate Y" is one course of action. */
const OPENS_AN_ACTION = pattern`^${anyOf`keep, add, drop, leave, make, do, store, \w{3,}ing`} `;
const GIVES_A_REASON = pattern` [—–] |: | because |${VERB.source}`;
const BETWEEN_NAMES = globalPattern`,? (?:and|or) |, `;
const AFTER_A_REMARK = globalPattern`(?<=\))(?:,(?: and| or)?| and| or) (?!${SUBORDINATE}\b)|,? (?:and|or) (?=\(_\) )`;
const SHORT_NAME_WORDS = 3;

/** Whether a text that opens like a name goes on to be a sentence. */
export const isClause = ({ text }: Span): boolean => VERB.test(nameFromSentence(text));

const isShortName = ({ text }: Span): boolean =>
  !OPENS_A_REASON.test(text) &&
  !OPENS_A_CLAUSE.test(text) &&
  nameFromSentence(text).split(" ").length <= SHORT_NAME_WORDS;

function splitAtCommas(part: Span): Span[] {
  const names = splitOutside(part, BETWEEN_NAMES);
  const isPlainList = !OPENS_AN_ACTION.test(part.text) && !GIVES_A_REASON.test(outerLevel(part.text));
  if (isPlainList && names.every(isShortName)) return names;
  const remarked = splitOutside(part, AFTER_A_REMARK);
  return remarked.every((each) => each.text.includes("(") || isShortName(each)) ? remarked : [part];
}

/** "A; B", "A (why), B (why)" and "A, B and C" are lists. Any other comma is part of one option. */
export const itemsOf = (list: Span): Span[] => splitOutside(list, /; | and over /g).flatMap(splitAtCommas);
