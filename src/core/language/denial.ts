import { anyOf, asWords, globalPattern, pattern } from "../base/pattern";
import { LOST } from "../extract/options/cues";
import { inAnyLanguage } from "./languages";
import { sentencesOf } from "./sentences";

/** Tells what a sentence is for from what it only names: "no Redis; keep it in process" is for the second half. */

const CLAUSE_END = globalPattern`${anyOf`(?<!\bvs)[;:.!?](?= |$), [|—–()；。，], \x2c(?= ), (?= (?:so|but|because|while|-{1,2}) )`}`;
const DENIAL = anyOf`
  no, not(?! only), never, neither, nor, none of, without, cannot, \w{1,8}n['’]t, rather than, instead of, in place of, eliminat\w{1,3},
  as opposed to, unlike, versus, vs, avoid\w{0,3}, away from,
  ${inAnyLanguage("not")}, ${inAnyLanguage("without")}, ${inAnyLanguage("insteadOf")}`;
const DENIES_THE_REST = pattern`${asWords(DENIAL)}|^\W{0,4}(?:and |we |I |will ){0,3}${anyOf`drop, remove, retire, delete, stop, skip`}s? `;
/** The verdict follows its subject: "Redis is not needed", "Kafka was rejected". */
const DENIES_ALL = pattern`\b${anyOf`
  (?:is|are|be|gets?|stays?|remains?) (?:\w{1,12}ly )?(?:removed|dropped|retired|deleted|replaced|gone|out|overkill|unnecessary),
  (?:is|are|will|wo) ?(?:not|n['’]t|no longer|never) (?:be )?(?:an option|used|needed|required|added|adopted|introduced|chosen|supported),
  rejected, ruled out, superseded, deferred, out of scope, was, were, used to, previously, formerly, currently, would have, unchanged, untouched, unaffected`}\b`;
/** What is left behind, up to the word that brings in what takes its place; and what is switched off. */
const LEFT_BEHIND = globalPattern`\b${anyOf`
  (?:replac|swap)\w{0,4} (?:(?! with | by | for ).){1,120} (?:with|by|for)(?= ),
  (?<=\b(?:migrat|mov|switch)\w{0,3} (?:\S{1,30} ){0,4})(?:from|off) (?:(?! to ).){1,80} (?:on)?to(?= ),
  (?:replaces|replacing|supersedes) [^;.]{1,80},
  (?<=\bwith )\S{1,30}(?: \S{1,30}){0,2} (?:off|disabled)\b`}`;
/** After "no Redis," a piece this short is another entry of the same list. */
const LIST_ENTRY = /^(?:, (?:or |nor |and )?[^\s,]{1,30}(?: [^\s,]{1,30})?(?: (?:or|nor|and) .{1,40})?|\(.*)$/;

const LOSES = anyOf`${LOST}, not needed`;
/** "Rejected: Redis, for its cost" and "Redis: too costly — rejected" deny across clauses. */
const LOSERS_FOLLOW = pattern`\b(?:${LOSES}|alternatives?(?: considered| rejected)?|out of scope|non-goals?):.*`;
const LOSER_PRECEDES = pattern`^.*(?:[|—–:(]| -) ?${LOSES}(?:$| ?[.,(|—–)]| ${anyOf`because, as, since, for, in, by`} )`;

function affirmedInSentence(sentence: string): string {
  if (LOSER_PRECEDES.test(sentence)) return "";
  const rest = sentence.replace(LOSERS_FOLLOW, "").replace(LEFT_BEHIND, " ");
  const cuts = [0, ...Array.from(rest.matchAll(CLAUSE_END), ({ index }) => index), rest.length];
  let isDenying = false;
  const clauses = cuts.slice(1).map((end, place) => {
    const clause = rest.slice(cuts[place], end);
    if (isDenying && LIST_ENTRY.test(clause)) return "";
    const denial = DENIES_ALL.test(clause) ? 0 : DENIES_THE_REST.exec(clause)?.index;
    isDenying = denial !== undefined;
    return clause.slice(0, denial);
  });
  return clauses.join("").trim();
}

export const affirmedIn = (text: string): string =>
  sentencesOf(text)
    .map((sentence) => affirmedInSentence(sentence.text))
    .join(". ");
