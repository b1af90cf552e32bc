import { anyOf, pattern } from "../../base/pattern";
import { slice, type Span, upToOutside } from "./clauses";
import { isClause, itemsOf } from "./enumerations";

/** "We ruled out X" and "we chose Y over X". */

const DECIDER = anyOf`we, I, the team, the user, the maintainer, ADR-\d+`;
const ADVERB = anyOf`\w+ly, also, have, had, considered and`;
const TURNED_DOWN = anyOf`
  rejected, ruled out, dismissed, (?:decided|opted) against, (?:decided|chose|opted) not to (?:use|adopt),
  considered(?=.{1,120}\bbut (?:rejected|ruled|it|they|that)\b)`;
const PREFERRED = anyOf`chosen, preferred, selected, picked, (?:chose|choose|picked|selected) [^,;]{1,60}?`;
const TURNS_DOWN = pattern`${anyOf`
  \b${DECIDER}(?: ${ADVERB})? ${TURNED_DOWN},
  ^rejecting,
  ^rejected(?= \S+ because),
  \b${PREFERRED} over,
  \bdecided (?:for|on) .{1,120}? and (?:against|neglected)`} `;

const LEADS_TO_A_REASON = anyOf`because, but, as, for, in favou?r, due to, since, to achieve, and \w+ing`;
const OBJECT_ENDS = pattern`(?<![_(])\)|[;:]| [—–] |,? ${LEADS_TO_A_REASON}\b`;

export function objectsAfter(sentence: Span, verb: RegExp): Span[] {
  const match = verb.exec(sentence.text);
  if (!match) return [];
  const objects = upToOutside(slice(sentence, match.index + match[0].length), OBJECT_ENDS);
  return itemsOf(objects).filter((object) => !isClause(object));
}

export const findingsInActive = (sentence: Span): Span[] => objectsAfter(sentence, TURNS_DOWN);
