import { anyOf, globalPattern, pattern } from "../../base/pattern";
import { outerLevel, sentencesOf, slice, type Span, splitOutside } from "../../language/sentences";
import { WEIGHED } from "../framings";
import { nameFromSentence } from "./names";

/** Finds the words of a sentence that name options: those that it runs together, or puts forward. */

const FINITE_VERB = anyOf`
  is, are, was, were, has, have, had, does, do, did, would, will, can, cannot, could, must, needs?, requires?, adds,
  breaks, means, makes, lives, costs, stays, remains, handles, provides, creates, introduces, violates, loses, lacks,
  causes, forces, fails, increases`;
export const HAS_A_VERB = pattern` ${FINITE_VERB}\b|n['’]t\b`;

const REASON_OPENER = anyOf`
  it, its, this, that, they, these, we, there, too, no, not, because, see, nothing, the \w+ would,
  \W{0,3}\d+`;
export const OPENS_A_REASON = pattern`^${REASON_OPENER}\b`;

const SUBORDINATE = anyOf`which, because, since, as, so, but, on, per, e\.g`;
const OPENS_A_CLAUSE = pattern`^${SUBORDINATE}\b`;
/** "Keep X and rotate Y" is one course of action. */
const OPENS_AN_ACTION = pattern`^${anyOf`keep, add, drop, leave, make, do, store, \w{3,}ing`} `;
const GIVES_A_REASON = pattern` [—–] |: | because |${HAS_A_VERB.source}`;
const BETWEEN_NAMES = globalPattern`,? (?:and|or) |, `;
const AFTER_A_REMARK = globalPattern`(?<=\))(?:,(?: and| or)?| and| or) (?!${SUBORDINATE}\b)|,? (?:and|or) (?=\(_\) )`;
const SHORT_NAME_WORDS = 3;

/** Whether a text that opens like a name goes on to be a sentence. */
export const isClause = ({ text }: Span): boolean => HAS_A_VERB.test(nameFromSentence(text));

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

// Sentences that put an option forward, as an RFC's do under Alternatives: "Another option is to poll".

const ONE_OF_THEM = String.raw`(?:an?|another|one|the) (?:[\w-]+ ){0,2}?`;
const WAY = anyOf`alternative, option, approach, solution, possibility, idea`;
const WOULD_BE = anyOf`is, was, would be, would have been, could be`;
const WE_COULD = String.raw`we (?:could|might|can)(?: ${anyOf`also, instead, alternatively, just, simply, have(?: chosen? to)?`}){0,2}`;
const PUTS_FORWARD = pattern`${anyOf`
  (?:^|\x2c )${ONE_OF_THEM}${WAY}(?: (?:that|we|for|to|here|${WEIGHED})\b[^,]{0,100}?)? ${WOULD_BE}(?: to)?,
  ^${ONE_OF_THEM}${WOULD_BE} to,
  (?:^|^(?:\w+ly|instead|in theory)\x2c? |^(?:instead of|rather than) .{1,150}?\x2c )${WE_COULD},
  ^(?:we )?(?:also |\w+ly )?${WEIGHED}:?`} (?!not (?!do|use|have)|that\b|whether\b|either\b)`;
const WAS_WEIGHED = pattern` (?:was|were) (?:also )?${WEIGHED}\b`;
/** Further into a paragraph, such a sentence is part of an argument. */
const SENTENCES_READ = 2;

/** The part of a sentence that names what it puts forward. */
export function proposalIn(sentence: Span): Span | undefined {
  const opener = PUTS_FORWARD.exec(sentence.text);
  const rest = opener && slice(sentence, opener.index + opener[0].length);
  if (rest) return slice(rest, /^another (?:choice|option|approach)[^:]*: /.exec(rest.text)?.[0].length ?? 0);
  const verb = WAS_WEIGHED.exec(sentence.text);
  return verb ? slice(sentence, 0, verb.index) : undefined;
}

export const proposalOpening = (paragraph: string): Span | undefined =>
  sentencesOf(paragraph).slice(0, SENTENCES_READ).map(proposalIn).find(Boolean);
