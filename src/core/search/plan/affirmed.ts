import { anyOf, globalPattern, pattern } from "../../base/pattern";
import { inAnyLanguage } from "../../decisions/languages";
import { asWords } from "../../decisions/whole-words";

/** Tells what a sentence is for from what it only names: "no Redis; keep it in process" is for the second half. */

const CLAUSE_END = globalPattern`${anyOf`[;:.!?](?= |$), [|—–()；。，], \x2c(?= ), (?= (?:so|but|because|while|-{1,2}) )`}`;
const DENIAL = anyOf`
  no, not(?! only), never, neither, nor, none of, without, cannot, \w{1,8}n['’]t, rather than, instead of, in place of,
  as opposed to, unlike, versus, vs, avoid\w{0,3}, away from, sans, ohne, keine?, statt, sin, sem,
  ${inAnyLanguage("not")}`;
const DENIES_THE_REST = pattern`${asWords(DENIAL)}|^\W{0,4}(?:and |we |I |will ){0,3}${anyOf`drop, remove, retire, delete, stop, skip`}s? `;
/** The verdict follows its subject: "Redis is not needed", "Kafka was rejected". */
const DENIES_ALL = pattern`\b${anyOf`
  (?:is|are|be|gets?|stays?|remains?) (?:\w{1,12}ly )?(?:removed|dropped|retired|deleted|replaced|gone|out|overkill|unnecessary),
  (?:is|are|will|wo) ?(?:not|n['’]t|no longer|never) (?:be )?(?:an option|used|needed|required|added|adopted|introduced|chosen|supported),
  rejected, ruled out, superseded, deferred, out of scope, was, were, used to, previously, formerly, currently, would have`}\b`;
/** What is left behind, up to the word that brings in what takes its place. */
const LEFT_BEHIND = globalPattern`\b${anyOf`
  (?:replac|swap)\w{0,4} (?:(?! with | by | for ).){1,120} (?:with|by|for)(?= ),
  (?<=\b(?:migrat|mov|switch)\w{0,3} (?:\S{1,30} ){0,4})(?:from|off) (?:(?! to ).){1,80} (?:on)?to(?= ),
  (?:replaces|replacing|supersedes) [^;.]{1,80}`}`;
/** After "no Redis," a piece this short is another entry of the same list. */
const LIST_ENTRY = /^(?:, (?:or |nor |and )?[^\s,]{1,30}(?: [^\s,]{1,30})?(?: (?:or|nor|and) .{1,40})?|\(.*)$/;

export function affirmedIn(text: string): string {
  const rest = text.replace(LEFT_BEHIND, " ");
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
