import { anyOf, asWords, globalPattern, pattern, upTo } from "../base/pattern";
import { tokenOf, tokensIn } from "../document/text/tokens";
import { affirmedIn } from "./denial";
import { anyWord, inEnglish, STOP_TOKENS } from "./lexicon";
import type { Mention } from "./mentions";
import { clauseAfter, clauseBefore, DASH, sentencesOf, splitOutside } from "./sentences";
import { hasVerb } from "./verbs";

/**
 * What a text plainly puts forward. The ways to deny a thing are endless, so only the wordings that propose are
 * listed, and any other proposes nothing.
 */

export interface Proposal {
  readonly verb: number;
  /** The words of its clause that are affirmed. */
  readonly clause: string;
  /** The things that it would bring in: the "Redis" of "keep sessions in Redis". */
  readonly objects: readonly string[];
}

const verbs = (list: string): ReadonlySet<number> => new Set(tokensIn(list));
/** Their object is what is proposed. */
const ADOPTS = verbs(`use adopt add introduce choose chose chosen pick select prefer install vendor integrate deploy run
  ship offer expose keep kept provision create build built implement enable embed utilise leverage employ be`);
/** What is proposed follows a preposition, and their object is what is handled, or left behind. */
const APPLIES = verbs(`store persist save hold held cache queue put write written record log index rebuild rewrite host
  serve send sent deliver publish push emit stream draw drawn render style test cover validate parse generate describe
  define manage handle do make track schedule authenticate secure encrypt sign package bundle configure model format
  lint license monitor process read fetch query back base standardise throttle stub mock show display collect load
  continue go live compute calculate filter sort search smooth compress hash translate paint plot chart`);
const MOVES = verbs(`move migrate switch port convert swap upgrade go send sent write written publish push deploy ship
  emit stream log save persist`);

const PARTICIPLE = anyOf`kept, built, held, written, sent, drawn, put, run`;
const LEADS_UP = anyOf`and, so, then, also, first, next, finally, just, simply, now, instead, therefore, always, only, still, all`;
const WILL = anyOf`
  will, shall, must, should, (?:are|am|is) going to, (?:plan|intend|propose|want|need|agreed?|chose|opted)s? to, propose,
  (?:have )?decided (?:to|on|that we will)`;
const WE = String.raw`(?<we>let['’]s |(?:we|I)(?:['’](?:ll|ve))? (?:${WILL} |have )?)`;
const OTHER_SUBJECT = String.raw`(?<subject>(?:\S+ ){1,8}?)(?:${WILL} (?<be>be (?=\w+ed |${PARTICIPLE} ))?|(?<is>is|are) (?=\w+ed |${PARTICIPLE} ))`;
/** Before the verb stands nothing, "we", or another subject with "will" or a passive. */
const OPENING = pattern`^\W*(?:${LEADS_UP} )*(?:${WE}|${OTHER_SUBJECT})?(?:${LEADS_UP} )*(?<verb>\w+)(?<rest>.*)`;
/** With no subject, only the bare verb gives an order: "Using Redis" and "Used Redis" do not. */
const INFLECTED = pattern`(?:[^us]s|[^eb]ed|\w{2}ing)$|^(?:${PARTICIPLE}|be)$`;
const BY_MEANS_OF = anyOf`in, on, with, via, through, using, as, by, behind, inside, over, on top of`;
const TOWARDS = anyOf`to, into, onto, behind`;
/** From here on, a clause tells what for, or of something else. */
const TAIL = pattern` ${anyOf`that, which, who, where, when, while, before, after, since, so, until, about, already, currently, still`} `;
const BETWEEN_OBJECTS = globalPattern` (${anyOf`${BY_MEANS_OF}, ${TOWARDS}, for, from, of, off, out, at, per`})(?= )`;
const [IS_A_MEANS, IS_A_GOAL] = [pattern`^${BY_MEANS_OF}$`, pattern`^${TOWARDS}$`];
/** "A Redis-like store" and "Redis's licence" are not Redis. */
const ONLY_LIKENED = /\S+(?:-(?:like|style|free|less|compatible|inspired)|['’]s)\b/gi;
const HEDGED = pattern`${asWords(anyOf`${inEnglish("supposing")}, would, could, might, may, maybe, perhaps, either, or`)}`;
const BETWEEN_CLAUSES = globalPattern`[;|]|: |${DASH}|, (?=${anyOf`and, then, we, I`} )|(?<=^(?:to|for|in) [^,]{1,120}), `;
const IN_ANOTHER_LANGUAGE = pattern`^\W*${anyWord("adopts")} (.+)`;
/** The test of denial cuts all from "replace" to "with". */
const REPLACES = globalPattern`\b(?:replace|swap) ((?:(?! with | by | for )[^.;]){1,120}) (?:with|by|for) ([^.;,]{1,120}?)(?=[.;,](?: |$)|$)`;

function proposalOf(clause: string): Proposal | undefined {
  const { we, subject, be, is, verb = "", rest = "" } = OPENING.exec(clause)?.groups ?? {};
  const token = tokenOf(verb.toLowerCase());
  const [adopts, applies, moves] = [ADOPTS.has(token), APPLIES.has(token), MOVES.has(token)];
  if (!(adopts || applies || moves) || (!(we ?? subject) && INFLECTED.test(verb))) {
    const objects = IN_ANOTHER_LANGUAGE.exec(clause)?.slice(1);
    return objects && { verb: token, clause, objects };
  }

  const [direct = "", ...linked] = upTo(rest.replace(ONLY_LIKENED, ""), TAIL).split(BETWEEN_OBJECTS);
  if (/^ away$/i.test(direct)) return undefined;
  const isLink = (word = ""): boolean =>
    (moves && IS_A_GOAL.test(word)) || ((adopts || applies) && IS_A_MEANS.test(word));
  const own = adopts ? [(be ?? is) ? (subject ?? "") : direct] : [];
  return {
    verb: token,
    clause,
    objects: [...own, ...linked.filter((_, at) => at % 2 === 1 && isLink(linked[at - 1]))],
  };
}

const GIVES_UP = verbs("remove drop delete replace retire deprecate stop split merge rename extract reuse treat allow");

const NO_VERB = /ly$|^(?:given|since|once|although|despite|under|today|now|however|therefore|thus|see|note|consider)$/i;

/** Whether a sentence opens with a bare verb, as "Use Redis" and "Do not cache" do. */
export function isOrder(sentence: string): boolean {
  const [, verb = "", article] = /^\W*(?:to )?(\w+) (?:on )?(an? |the |all |each )?/i.exec(sentence) ?? [];
  const token = tokenOf(verb.toLowerCase());
  const isKnown = [ADOPTS, APPLIES, MOVES, GIVES_UP].some((some) => some.has(token));
  return (
    !INFLECTED.test(verb.replace(/^run$|^put$/i, "")) &&
    (article ? (!NO_VERB.test(verb) && !STOP_TOKENS.has(token)) || isKnown : isKnown)
  );
}

export const proposalsIn = (text: string): Proposal[] =>
  sentencesOf(affirmedIn(text.replace(REPLACES, "use $2 for $1")))
    .filter((sentence) => !HEDGED.test(sentence.text))
    .flatMap((sentence) => splitOutside(sentence, BETWEEN_CLAUSES))
    .flatMap((clause) => proposalOf(clause.text.trim()) ?? []);

const RELIES = anyOf`
  per, follow(?:s|ing)?, according to, based on, (?:build|rel[yi])\w{0,3} on, in line with, consistent with, as (?:\w+ed |set out )?(?:in|by),
  use, apply, implement, keep to`;
const RELIES_ON = pattern`\b${RELIES} (?:the )?(?:\S+ )?$`;
/** "The way as in ADR-3 is slow." */
const JUDGES_IT = pattern`^ (?:is|are|was|were) (?!\w+ed\b|${PARTICIPLE}\b)`;
const IN_THE_PAST = /\b(?:was|were|had|used to)\b/i;

/** Whether a text goes by the decision that it mentions: "as in ADR-3", "Use cron (ADR-3)". */
export function reliesOn(text: string, { at, end }: Mention): boolean {
  const [before, after] = [clauseBefore(text, at), clauseAfter(text, end)];
  const isCited = before.endsWith("(") && after.startsWith(")") && proposalsIn(before.slice(0, -1)).length > 0;
  const isAffirmed = affirmedIn(`${before}\0${after}`).includes("\0");
  const isProposed = !HEDGED.test(before) && !IN_THE_PAST.test(before) && !hasVerb(`${before} ${after}`);
  return (isCited || RELIES_ON.test(before)) && isAffirmed && isProposed && !JUDGES_IT.test(after);
}
