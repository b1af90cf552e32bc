import { anyOf, globalPattern, matchesIn, pattern } from "../../base/pattern";
import type { Prose } from "../../document/formats/format";
import { decisionIdIn } from "../../language/ids";
import { anyWord } from "../../language/lexicon";
import { clauseBefore, outerLevel, slice, type Span, splitOutside, upToOutside } from "../../language/sentences";
import { LOST, OUT_OF_SCOPE, PUT_OFF, type Verdict, WEIGHED } from "../framings";
import { hasNamedLabel } from "./labels";
import { markInTitle } from "./marks";
import { nameFromSentence, namesNoOption } from "./names";
import { itemsOf, isClause, HAS_A_VERB, proposalIn, OPENS_A_REASON } from "./names-in-prose";

/** A sentence with what it may refer back to. */
export interface SentenceInProse extends Span {
  readonly statement: Prose;
  readonly first: Span;
  readonly previous: Span | undefined;
}

/** The words that name an option. It was rejected, unless the verdict says otherwise. */
export interface Loser extends Span {
  readonly verdict?: Verdict;
  /** It stands before its verdict, so a remark on it says what it is, and not why it lost. */
  readonly isSubject?: boolean;
}

const LABEL_CHARS = "Alternative 10".length;
const CLAUSE_OPENER = globalPattern`(?:[;:—–→]|, ${anyOf`and, but, so, while`})(?= )|\((?!_*\))`;

/** The clause that ends at `end`: back to a semicolon, dash, colon, or the bracket that it stands in. */
function subjectBefore(span: Span, end: number): Span {
  const clause = clauseBefore(span.text, end);
  // The colon of "Option B: files" opens no clause.
  const opener = matchesIn(outerLevel(`${clause} `), CLAUSE_OPENER).findLast(
    ({ index }) => !hasNamedLabel(clause.slice(Math.max(0, index - LABEL_CHARS), index).trim()),
  );
  return slice(span, end - clause.length + (opener ? opener.index + 1 : 0), end);
}

// "We ruled out X" and "we chose Y over X".

const DECIDER = anyOf`we, I, the team, the user, the maintainer, ADR-\d+`;
const ADVERB_OF_DECIDING = anyOf`\w+ly, also, have, had, considered and`;
const TURNED_DOWN = anyOf`
  rejected, ruled out, dismissed, (?:decided|opted) against, (?:decided|chose|opted) not to (?:use|adopt),
  considered(?=.{1,120}\bbut (?:rejected|ruled|it|they|that)\b)`;
const PREFERRED = anyOf`chosen, preferred, selected, picked, (?:chose|choose|picked|selected) [^,;]{1,60}?`;
const PERIOD = anyOf`coming, next, last, past, following, time, several, a (?:few|period), \d+ (?:day|week|month|year)`;
const TURNS_DOWN = pattern`${anyOf`
  \b${DECIDER}(?: ${ADVERB_OF_DECIDING})? ${TURNED_DOWN},
  ^rejecting(?! the | an? ),
  ^rejected(?= \S+ because),
  \b${PREFERRED} over(?! (?:the )?${PERIOD}),
  (?:^|\bdecided (?:for|on) .{1,120}? )and (?:against|neglected)`} `;

const LEADS_TO_A_REASON = anyOf`because, but, as, for, in favou?r, due to, since, to achieve, in order, and \w+ing`;
const OBJECT_ENDS = pattern`(?<![_(])\)|[;:]| [—–] |,? ${LEADS_TO_A_REASON}\b`;

export function objectsAfter(sentence: Span, verb: RegExp): Span[] {
  const match = verb.exec(sentence.text);
  if (!match) return [];
  const objects = upToOutside(slice(sentence, match.index + match[0].length), OBJECT_ENDS);
  return itemsOf(objects).filter((object) => !isClause(object));
}

const losersInActive = (sentence: Span): Span[] => objectsAfter(sentence, TURNS_DOWN);

// "X was ruled out because …", as opposed to "the request is rejected", which the software does.

const AUXILIARY = anyOf`was, were, is, are, has been, have been, had been`;
const ADVERB = anyOf`(?!currently)\w+ly, also, both, all, therefore, still`;
const WEIGHED_FIRST = String.raw`(?:\w+ed) (?:and|but)(?: then)?`;
const PARTICIPLE = anyOf`${LOST}, dropped, ${PUT_OFF}, out of scope`;
const BEFORE_THE_PARTICIPLE = String.raw`(?: (?<auxiliary>${AUXILIARY}))?(?: ${ADVERB}| (?<weighed>${WEIGHED_FIRST}))?`;
const PASSIVE = globalPattern`${BEFORE_THE_PARTICIPLE} (?<participle>${PARTICIPLE})\b`;

const BECAUSE = anyOf`
  because, since, due to, in favou?r, on the grounds, as (?!invalid|expected),
  for (?:being|its|the same|now)`;
const OPENS_GROUNDS = pattern`^(?: ${BECAUSE}|:| [—–])`;
const PAST_EVENT = pattern`^ because the \w+ ${anyOf`was, were, had, \w+ed`}\b`;
const CIRCUMSTANCE = anyOf`on, per, for, during, outright, by the (?:user|team|maintainer)`;
const ENDS_THE_CLAUSE = pattern`^(?:$|[.;,)]| \(| ${CIRCUMSTANCE}\b)`;

const HANDLED_BY_SOFTWARE = anyOf`
  request, token, input, save, value, call, payload, edit, write, login, credential, name, message, connection,
  submission, batch, push, commit, report, file, key, user, attempt, payment, order, upload, entry, entrie, row, record,
  item, promise, transaction, event, packet, job, field, log`;
const JUDGED_IN_REVIEW = anyOf`test, finding, blocker, review, claim, hypothesis`;
const IS_HANDLED = pattern`\b(?:${HANDLED_BY_SOFTWARE}|${JUDGED_IN_REVIEW})(?:e?s)?$`;
const FAULTY = anyOf`any, anything, every, bad, invalid, malformed, expired, unknown, unsigned, duplicates?`;
const IS_FAULTY = pattern`^(?:an? |the )?${FAULTY}\b`;
const IS_NO_SUBJECT = pattern` ${anyOf`currently, being, than`}$`;
const IS_ONE_OF_THEM = pattern`^${anyOf`the, an?, \w+ed`}\b`;

interface Verb {
  readonly auxiliary: string;
  readonly participle: string;
  /** As in "was considered and rejected", which only people do. */
  readonly wasWeighed: boolean;
  readonly hasReason: boolean;
  /** "… because the proxy timed out" tells of an incident. */
  readonly tellsOfAnEvent: boolean;
  readonly endsClause: boolean;
}

function verbOf(sentence: Span, { 0: found, index, groups = {} }: RegExpExecArray): Verb {
  const after = sentence.text.slice(index + found.length);
  const wasWeighed = groups["weighed"] !== undefined;
  return {
    auxiliary: groups["auxiliary"]?.toLowerCase() ?? "",
    participle: groups["participle"]?.toLowerCase() ?? "",
    wasWeighed,
    hasReason: wasWeighed || OPENS_GROUNDS.test(after),
    tellsOfAnEvent: PAST_EVENT.test(after),
    endsClause: ENDS_THE_CLAUSE.test(after),
  };
}

/** The present tense describes behaviour, unless its subject is plainly an option. */
const isHabitual = ({ auxiliary }: Verb, subject: string): boolean =>
  (auxiliary === "is" || auxiliary === "are") && !hasNamedLabel(subject);

function verdictOf(verb: Verb, subject: string): Verdict | undefined {
  const { auxiliary, participle, hasReason, endsClause } = verb;
  switch (participle) {
    case "rejected":
    case "ruled out":
      return hasReason || (endsClause && !isHabitual(verb, subject)) ? "rejected" : undefined;
    case "declined":
      return auxiliary.startsWith("w") && (hasReason || endsClause) ? "rejected" : undefined;
    case "deferred":
    case "postponed":
      return auxiliary ? "deferred" : undefined;
    case "out of scope":
      return auxiliary ? "out_of_scope" : undefined;
    default:
      // Data is discarded and dropped all the time.
      return hasReason && auxiliary.startsWith("w") ? "rejected" : undefined;
  }
}

function happensAtRunTime(verb: Verb, subject: string): boolean {
  const name = nameFromSentence(subject);
  if (verb.wasWeighed) return false;
  if (IS_NO_SUBJECT.test(subject)) return true;
  if (IS_FAULTY.test(name)) return true;
  // "API keys were rejected because …" is a decision; "the key was rejected because …" is not.
  const isArgued = verb.hasReason && verb.auxiliary !== "" && !isHabitual(verb, subject) && !IS_ONE_OF_THEM.test(name);
  return IS_HANDLED.test(name) && (!isArgued || verb.tellsOfAnEvent);
}

function subjectsOf(sentence: Span, match: RegExpExecArray): Loser[] {
  const followsDash = /[—–-]/.test(sentence.text.charAt(match.index - 1));
  const subject = subjectBefore(sentence, followsDash ? match.index - " —".length : match.index);
  const words = subject.text.trim();
  const verb = verbOf(sentence, match);
  const verdict = verdictOf(verb, words);
  if (!verdict || happensAtRunTime(verb, words) || (followsDash && decisionIdIn(words))) return [];
  // "Pending, Approved, Rejected" lists states.
  if (words.endsWith(",") && verb.auxiliary === "" && !verb.hasReason) return [];
  const isSingular = /^(?:was|is|has)/.test(verb.auxiliary);
  // With no verb to show a plural, the verdict is on the last of a list alone.
  const judged = verb.auxiliary === "" ? (splitOutside(subject, /, (?=[^,]+$)/g).at(-1) ?? subject) : subject;
  return (isSingular ? [judged] : itemsOf(judged))
    .filter((each) => !isClause(each))
    .map((span) => ({ ...span, verdict, isSubject: true }));
}

const GROUNDS = anyOf`as, because, for, in favou?r`;
const VERDICT_IN_BRACKETS = globalPattern` \((?:[^()]{1,30}, )?(?:rejected|ruled out)(?: ${GROUNDS}\b[^()]*)?\)`;

/** "Polling is too slow (rejected as the transport)" is about its subject. */
function subjectBeforeRemark(sentence: Span, { index }: RegExpExecArray): Span {
  const clause = subjectBefore(sentence, index);
  const last = splitOutside(clause, /, /g).at(-1) ?? clause;
  return slice(last, /^\s*not /i.exec(last.text)?.[0].length ?? 0, HAS_A_VERB.exec(last.text)?.index);
}

const losersInPassive = (sentence: Span): Loser[] => [
  ...matchesIn(sentence.text, PASSIVE).flatMap((match) => subjectsOf(sentence, match)),
  ...matchesIn(sentence.text, VERDICT_IN_BRACKETS).map((match) => subjectBeforeRemark(sentence, match)),
];

// "Rejected: A; B" names options, whereas "Rejected: too slow" and a bare "Rejected." judge the one before.

const OPTIONS = anyOf`alternatives?, options?`;
const NAMES_OPTIONS = anyOf`
  (?:\w+ )?${OPTIONS}(?: ${anyOf`considered, weighed, and, were, was`}){0,3} ${LOST},
  alternatives?(?: ${WEIGHED})?,
  other ${OPTIONS}(?: (?:we |were )?${WEIGHED})?,
  ${anyWord("alternativesHeading")},
  also ${LOST},
  (?:considered (?:and|but) )?${LOST} ${OPTIONS},
  considered (?:and|but) ${LOST}`;
const LABEL = pattern`(?:^|\()(?:${NAMES_OPTIONS}|(?<bare>${LOST})(?: for (?:now|this \w+))?)(?: \([^()]*\))?(?: ?: |：| [—–] )`;
const NAMES_ONE = pattern`^alternative(?: ${WEIGHED})?:`;
const SETS_ASIDE = pattern`^(?:(?<deferred>${PUT_OFF})|${OUT_OF_SCOPE}|non-goals?): `;
const BARE_VERDICT = pattern`^rejected(?:$|[.,]| ${anyOf`because, as, for, on, in favou?r, outright, here`}\b)`;
/** A longer run of words, with no reason set off from it, is itself the reason. */
const LONGEST_NAME_WORDS = 13;

const OPENS_WITH_LABEL = pattern`^${NAMES_OPTIONS}: .`;

/** "Alternative considered: cron". */
export const namesAnOption = (text: string): boolean => OPENS_WITH_LABEL.test(text);

/** A bold lead is the option, unless it is a decision's title, a verdict or the name of a field. */
function leadingOption({ statement: { lead, text }, first }: SentenceInProse): Span | undefined {
  if (lead === undefined || decisionIdIn(lead.replace(/^\[/, "")) || markInTitle(lead)) return undefined;
  if (/:$|^decision/i.test(lead) || text[lead.length] === ":") return undefined;
  return hasNamedLabel(lead) ? first : { text: lead, at: 0 };
}

/** The option that a bare "Rejected" refers back to. */
function antecedentOf(sentence: SentenceInProse): Loser[] {
  const { previous } = sentence;
  if (!previous) return [];
  const lead = leadingOption(sentence);
  if (lead) return [lead];
  const isWhatWasDecided =
    decisionIdIn(previous.text) ?? /^(?:decision\b|we (?:chose|will|use)\b)/i.test(previous.text);
  return isWhatWasDecided ? [] : [{ ...(proposalIn(previous) ?? previous), isSubject: true }];
}

const isReason = (span: Span): boolean =>
  OPENS_A_REASON.test(span.text) ||
  isClause(span) ||
  nameFromSentence(span.text).split(" ").length > LONGEST_NAME_WORDS;

/** "Out of scope: caching; search". */
function losersSetAside(sentence: SentenceInProse): Loser[] | undefined {
  const label = SETS_ASIDE.exec(sentence.text);
  if (!label) return undefined;
  const verdict = label.groups?.["deferred"] ? "deferred" : "out_of_scope";
  return itemsOf(slice(sentence, label[0].length)).flatMap((item) => (isReason(item) ? [] : { ...item, verdict }));
}

/** "**Prisma**: rejected." */
function judgedLead({ statement: { lead = "" }, text, at }: SentenceInProse): Loser[] | undefined {
  const name = lead.replace(/:$/, "");
  const isJudged = at === 0 && text.startsWith(`${name}: `) && BARE_VERDICT.test(text.slice(name.length + 2));
  return isJudged && !namesNoOption(name) && !decisionIdIn(name) ? [{ text: name, at }] : undefined;
}

/** Undefined when the sentence has no such label. */
function losersAfterLabel(sentence: SentenceInProse): Loser[] | undefined {
  const label = LABEL.exec(sentence.text);
  const isBare = label ? label.index === 0 && label.groups?.["bare"] !== undefined : BARE_VERDICT.test(sentence.text);
  // The sentence before has named the option, so this one gives the reason.
  if (isBare && sentence.previous && namesAnOption(sentence.previous.text)) return [];
  if (!label) return isBare ? antecedentOf(sentence) : (losersSetAside(sentence) ?? judgedLead(sentence));

  const rest = slice(sentence, label.index + label[0].length);
  const isInBrackets = label[0].startsWith("(");
  const list = isInBrackets ? slice(rest, 0, outerLevel(`(${rest.text}`).indexOf(")") - 1) : rest;
  const givesReason = isReason(list) || (isInBrackets && !label[0].endsWith(": "));
  if (label.groups?.["bare"] && givesReason)
    return isInBrackets ? [subjectBefore(sentence, label.index)] : antecedentOf(sentence);
  if (NAMES_ONE.test(label[0])) return [list];
  return itemsOf(list).filter((item, index) => index === 0 || !(isClause(item) || OPENS_A_REASON.test(item.text)));
}

/** A sentence that has none of these rejects nothing. */
export const REJECTIONS = [
  LABEL,
  BARE_VERDICT,
  SETS_ASIDE,
  PASSIVE,
  VERDICT_IN_BRACKETS,
  TURNS_DOWN,
  /[:|] reject(?:ed)?\b/i,
];

export const losersIn = (sentence: SentenceInProse): Loser[] =>
  losersAfterLabel(sentence) ?? [...losersInPassive(sentence), ...losersInActive(sentence)];
