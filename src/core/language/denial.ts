import { anyOf, asWords, globalPattern, IDEOGRAPH, matchesIn, pattern } from "../base/pattern";
import { anyWord, inEnglish } from "./lexicon";
import { CLAUSE_BREAK, outerLevel, sentencesOf } from "./sentences";

/** The one test of what a text affirms and what it only names: "no Redis; keep it in process" is for the second half. */

const NOT = anyWord("not", "without");
const TRANSPORT = anyOf`https?, [gt]?rpc, rest, tcp, udp, m?tls, ssh, sse, stdio, web ?sockets?, mqtt, amqp, quic, ipc, vpn`;
const CHOOSING = anyOf`${inEnglish("chooses")}, chooses, choosing, pick, prefer\w{0,4}, favou?r\w{0,3}`;
/** "Over" denies in "Postgres over Redis" and "we chose gRPC over REST", and not in "serve over gRPC". */
const OVER = String.raw`over(?:(?<=\b${CHOOSING}\b[^,;]{0,80})|(?! (?:${TRANSPORT}\b|\d|${inEnglish("stopWords")} |time\b))(?<=^\W*(?:we will (?=use ))?\S+(?: \S+){0,2} over))(?= )`;
/** The source of a pattern for what stands between a winner and the loser after it. */
export const INSTEAD_OF = anyOf`${anyWord("insteadOf")}, ${OVER}`;

const TURNS_AWAY = anyOf`${NOT}, ${INSTEAD_OF}, unlike, versus, vs, avoid\w{0,3}, eliminat\w{1,3}, away from, against, neglected, because`;
const GIVES_UP = anyOf`drop, remove, retire, delete, stop, skip, abandon, reject, defer`;
const DENIES_THE_REST = pattern`${asWords(TURNS_AWAY)}|^\W{0,4}(?:and |we |I |will ){0,3}${GIVES_UP}s? `;
/** The verdict follows its subject: "Redis is not needed", "Kafka was rejected". */
const DENIES_ALL = pattern`\b${anyOf`
  (?:is|are|was|were|be|gets?|stays?|remains?) (?:\w{1,12}ly )?${anyOf`${inEnglish("withdrawn", "removed")}, gone, out, overkill, unnecessary, too`},
  (?:is|are|will|wo) ?(?:not|n['’]t|no longer|never) (?:be )?${anyOf`an option, used, needed, required, added, adopted, introduced, chosen, supported`},
  ${inEnglish("lost", "deferred", "overturned")}, out of scope, (?<!\b(?:be|is|are) )used to, previously, formerly, currently, would have, lacks, cannot, can['’]t`}\b`;
/** What is left behind, up to the word that brings in what takes its place; and what is switched off. */
const LEFT_BEHIND = globalPattern`\b${anyOf`
  (?:replac|swap)\w{0,4} (?:(?! with | by | for ).){1,120} (?:with|by|for)(?= ),
  (?<=\b(?:migrat|mov|switch)\w{0,3} (?:\S{1,30} ){0,4})(?:away from|from|off) (?:(?! to ).){1,80} (?:on)?to(?= ),
  (?:replaces|replacing|supersedes) [^;.]{1,80},
  (?<=^|[;:] )[^;:]{1,80} ${inEnglish("is")} replaced (?:by|with)(?= ),
  (?<=\bwith )\S{1,30}(?: \S{1,30}){0,2} (?:off|disabled)\b`}`;
/** After "no Redis," a piece this short is another entry of the same list. */
const LIST_ENTRY = /^(?:, (?:or |nor |and )?[^\s,]{1,30}(?: [^\s,]{1,30})?(?: (?:or|nor|and) .{1,40})?|\(.*)$/;
const LOSES = anyOf`${inEnglish("lost")}, not needed`;
/** "Rejected: Redis, for its cost" and "Redis: too costly — rejected" deny across clauses. */
const LOSERS_FOLLOW = pattern`\b(?:${LOSES}|alternatives?(?: considered| rejected)?|out of scope|non-goals?):.*`;
const LOSER_PRECEDES = pattern`^.*(?:[|—–:(]| -) ?${LOSES}(?:$| ?[.,(|—–)]| ${anyOf`because, as, since, for, in, by`} )`;

function affirmedInSentence(sentence: string): string {
  if (LOSER_PRECEDES.test(sentence)) return "";
  const rest = sentence.replace(LOSERS_FOLLOW, "").replace(LEFT_BEHIND, " ");
  const cuts = [0, ...matchesIn(rest, CLAUSE_BREAK).map(({ index }) => index), rest.length];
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

/** What is left of a text without what it turns away from, or only asks about. */
export const affirmedIn = (text: string): string =>
  sentencesOf(text)
    .flatMap((sentence) => (text[sentence.end - 1] === "?" ? [] : affirmedInSentence(sentence.text)))
    .join(". ");

/** A condition holds to the end of its clause, and a denial or a modal to the next pause. */
const NO_FACT = pattern`${asWords(anyWord("supposing"))}(?![^:—–]*[:—–] ?(?!it\b)\S)|${asWords(
  anyOf`${NOT}, ${anyWord("insteadOf", "modals")}, rejected`,
)}(?![^,:—–(]*[,:—–(] ?(?!it\b)(?:\S|$))|\bto $`;
const DENIED_AFTER = pattern`^[\s:/\0]*(?:\w+: )?${IDEOGRAPH}{0,6}${asWords(anyOf`${NOT}, n/a`)}|^[^:(—–]*\b(?:if|unless)\b|\?$`;

/** Whether a verb states no fact, by the words of its clause before it and those right after it. */
export const isDenied = (before: string, after: string): boolean =>
  NO_FACT.test(outerLevel(before, " ").replace(/\( *\)/g, "")) || DENIED_AFTER.test(after);
