import { anyOf, globalPattern, matchesIn, pattern } from "../../base/pattern";
import { decisionIdIn } from "../ids";
import { slice, type Span, splitOutside } from "./clauses";
import { LOST, PUT_OFF } from "./cues";
import { isClause, itemsOf, VERB } from "./enumerations";
import { hasNamedLabel } from "./labels";
import { nameFromSentence } from "./names";
import type { Verdict } from "./option";
import { clauseBefore, type Finding } from "./sentence";

/** "X was ruled out because …", as opposed to "the request is rejected", which the software does. */

const AUXILIARY = anyOf`was, were, is, are, has been, have been, had been`;
const ADVERB = anyOf`(?!currently)\w+ly, also, both, all, therefore, still`;
const WEIGHED_FIRST = String.raw`(?:\w+ed) (?:and|but)(?: then)?`;
const PARTICIPLE = anyOf`${LOST}, dropped, ${PUT_OFF}, out of scope`;
const BEFORE_THE_PARTICIPLE = String.raw`(?: (?<auxiliary>${AUXILIARY}))?(?: ${ADVERB}| (?<weighed>${WEIGHED_FIRST}))?`;
const PASSIVE = globalPattern`${BEFORE_THE_PARTICIPLE} (?<participle>${PARTICIPLE})\b`;

const BECAUSE = anyOf`
  because, since, due to, in favou?r, on the grounds, as (?!invalid|expected),
  for (?:being|its|the same|now)`;
const GIVES_A_REASON = pattern`^(?: ${BECAUSE}|:| [—–])`;
const PAST_EVENT = pattern`^ because the \w+ ${anyOf`was, were, had, \w+ed`}\b`;
const CIRCUMSTANCE = anyOf`on, per, for, during, outright, by the (?:user|team|maintainer)`;
const ENDS_THE_CLAUSE = pattern`^(?:$|[.;,)]| \(| ${CIRCUMSTANCE}\b)`;

const HANDLED_BY_SOFTWARE = anyOf`
  request, token, input, save, value, call, payload, edit, write, login, credential, name, message, connection,
  submission, batch, push, commit, report, file, key, user, attempt, payment, order, upload, entry, entrie, row, record,
  item, promise, transaction, event, packet, job, field, log`;
const JUDGED_IN_REVIEW = anyOf`test, finding, blocker, review, claim, hypothesis`;
const IS_HANDLED = pattern`\b(?:${HANDLED_BY_SOFTWARE}|${JUDGED_IN_REVIEW})(?:e?s)?$`;
const FAULTY = anyOf`any, anything, every, invalid, malformed, expired, unknown, unsigned, duplicates?`;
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
    hasReason: wasWeighed || GIVES_A_REASON.test(after),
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

function subjectsOf(sentence: Span, match: RegExpExecArray): Finding[] {
  const followsDash = /[—–-]/.test(sentence.text.charAt(match.index - 1));
  const subject = clauseBefore(sentence, followsDash ? match.index - " —".length : match.index);
  const words = subject.text.trim();
  const verb = verbOf(sentence, match);
  const verdict = verdictOf(verb, words);
  if (!verdict || happensAtRunTime(verb, words) || (followsDash && decisionIdIn(words))) return [];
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
  const clause = clauseBefore(sentence, index);
  const last = splitOutside(clause, /, /g).at(-1) ?? clause;
  return slice(last, /^\s*not /i.exec(last.text)?.[0].length ?? 0, VERB.exec(last.text)?.index);
}

export const findingsInPassive = (sentence: Span): Finding[] => [
  ...matchesIn(sentence.text, PASSIVE).flatMap((match) => subjectsOf(sentence, match)),
  ...matchesIn(sentence.text, VERDICT_IN_BRACKETS).map((match) => subjectBeforeRemark(sentence, match)),
];
