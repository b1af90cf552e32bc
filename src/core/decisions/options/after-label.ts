import { anyOf, pattern } from "../../base/pattern";
import { decisionIdIn } from "../ids";
import { inAnyLanguage } from "../languages";
import { outerLevel, slice, type Span } from "./clauses";
import { LOST, OUT_OF_SCOPE, PUT_OFF, WEIGHED } from "./cues";
import { isClause, itemsOf, OPENS_A_REASON } from "./enumerations";
import { hasNamedLabel } from "./labels";
import { markInTitle } from "./marks";
import { nameFromSentence } from "./names";
import { namesNoOption } from "./non-options";
import { proposedIn } from "./proposals";
import { clauseBefore, type Finding, type Sentence } from "./sentence";

/** "Rejected: A; B" names options, whereas "Rejected: too slow" and a bare "Rejected." judge the one before. */

const OPTIONS = anyOf`alternatives?, options?`;
const NAMES_OPTIONS = anyOf`
  (?:\w+ )?${OPTIONS}(?: ${anyOf`considered, weighed, and, were, was`}){0,3} ${LOST},
  alternatives?(?: ${WEIGHED})?,
  ${inAnyLanguage("alternativesHeading")},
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
function leadingOption({ statement: { lead, text }, first }: Sentence): Span | undefined {
  if (lead === undefined || decisionIdIn(lead.replace(/^\[/, "")) || markInTitle(lead)) return undefined;
  if (/:$|^decision/i.test(lead) || text[lead.length] === ":") return undefined;
  return hasNamedLabel(lead) ? first : { text: lead, at: 0 };
}

/** The option that a bare "Rejected" refers back to. */
function antecedentOf(sentence: Sentence): Finding[] {
  const { previous } = sentence;
  if (!previous) return [];
  const lead = leadingOption(sentence);
  if (lead) return [lead];
  const isWhatWasDecided =
    decisionIdIn(previous.text) ?? /^(?:decision\b|we (?:chose|will|use)\b)/i.test(previous.text);
  return isWhatWasDecided ? [] : [{ ...(proposedIn(previous) ?? previous), isSubject: true }];
}

const isReason = (span: Span): boolean =>
  OPENS_A_REASON.test(span.text) ||
  isClause(span) ||
  nameFromSentence(span.text).split(" ").length > LONGEST_NAME_WORDS;

/** "Out of scope: caching; search". */
function findingsSetAside(sentence: Sentence): Finding[] | undefined {
  const label = SETS_ASIDE.exec(sentence.text);
  if (!label) return undefined;
  const verdict = label.groups?.["deferred"] ? "deferred" : "out_of_scope";
  return itemsOf(slice(sentence, label[0].length)).flatMap((item) => (isReason(item) ? [] : { ...item, verdict }));
}

/** "**Prisma**: rejected." */
function judgedLead({ statement: { lead = "" }, text, at }: Sentence): Finding[] | undefined {
  const name = lead.replace(/:$/, "");
  const isJudged = at === 0 && text.startsWith(`${name}: `) && BARE_VERDICT.test(text.slice(name.length + 2));
  return isJudged && !namesNoOption(name) && !decisionIdIn(name) ? [{ text: name, at }] : undefined;
}

/** Undefined when the sentence has no such label. */
export function findingsAfterLabel(sentence: Sentence): Finding[] | undefined {
  const label = LABEL.exec(sentence.text);
  const isBare = label ? label.index === 0 && label.groups?.["bare"] !== undefined : BARE_VERDICT.test(sentence.text);
  // The sentence before has named the option, so this one gives the reason.
  if (isBare && sentence.previous && namesAnOption(sentence.previous.text)) return [];
  if (!label) return isBare ? antecedentOf(sentence) : (findingsSetAside(sentence) ?? judgedLead(sentence));

  const rest = slice(sentence, label.index + label[0].length);
  const isInBrackets = label[0].startsWith("(");
  const list = isInBrackets ? slice(rest, 0, outerLevel(`(${rest.text}`).indexOf(")") - 1) : rest;
  const givesReason = isReason(list) || (isInBrackets && !label[0].endsWith(": "));
  if (label.groups?.["bare"] && givesReason)
    return isInBrackets ? [clauseBefore(sentence, label.index)] : antecedentOf(sentence);
  if (NAMES_ONE.test(label[0])) return [list];
  return itemsOf(list).filter((item, index) => index === 0 || !(isClause(item) || OPENS_A_REASON.test(item.text)));
}
