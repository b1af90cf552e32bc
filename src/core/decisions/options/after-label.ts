import { anyOf, pattern } from "../../base/pattern";
import { decisionIdIn } from "../headings";
import { outerLevel, slice, type Span } from "./clauses";
import { LOST } from "./cues";
import { isClause, itemsOf, OPENS_A_REASON } from "./enumerations";
import { hasNamedLabel } from "./labels";
import { markInTitle } from "./marks";
import { nameFromSentence } from "./names";
import { clauseBefore, type Finding, type Sentence } from "./sentence";

/** "Rejected: A; B" names options, whereas "Rejected: too slow" and a bare "Rejected." judge the one before. */

const OPTIONS = anyOf`alternatives?, options?`;
const NAMES_OPTIONS = anyOf`
  (?:\w+ )?${OPTIONS}(?: ${anyOf`considered, weighed, and, were, was`}){0,3} ${LOST},
  alternatives?(?: considered)?,
  (?:considered (?:and|but) )?${LOST} ${OPTIONS},
  considered (?:and|but) ${LOST}`;
const LABEL = pattern`(?:^|\()(?:${NAMES_OPTIONS}|(?<bare>${LOST}))(?: \([^()]*\))?(?::| [—–]) `;
const BARE_VERDICT = pattern`^rejected(?:$|[.,]| ${anyOf`because, as, for, on, in favou?r, outright, here`}\b)`;
const PROPOSES = pattern`^${anyOf`
  (?:we )?(?:also )?considered:?,
  (?:an? |the )?(?:\w+ )?alternative(?: considered)?(?::| was| is)(?: to)?`} `;
/** A longer run of words, with no reason set off from it, is itself the reason. */
const LONGEST_NAME_WORDS = 13;

/** A bold lead is the option, unless it is a decision's title, a verdict or the name of a field. */
function leadingOption({ statement: { lead, text }, first }: Sentence): Span | undefined {
  if (lead === undefined || decisionIdIn(lead) || markInTitle(lead)) return undefined;
  if (/:$|^decision/i.test(lead) || text[lead.length] === ":") return undefined;
  return hasNamedLabel(lead) ? first : { text: lead, at: 0 };
}

/** The option that a bare "Rejected" refers back to. */
function antecedentOf(sentence: Sentence): Span[] {
  const { previous } = sentence;
  if (!previous) return [];
  const lead = leadingOption(sentence);
  if (lead) return [lead];
  const isWhatWasDecided =
    decisionIdIn(previous.text) ?? /^(?:decision\b|we (?:chose|will|use)\b)/i.test(previous.text);
  return isWhatWasDecided ? [] : [slice(previous, PROPOSES.exec(previous.text)?.[0].length ?? 0)];
}

const isReason = (span: Span): boolean =>
  OPENS_A_REASON.test(span.text) ||
  isClause(span) ||
  nameFromSentence(span.text).split(" ").length > LONGEST_NAME_WORDS;

/** Undefined when the sentence has no such label. */
export function findingsAfterLabel(sentence: Sentence): Finding[] | undefined {
  const label = LABEL.exec(sentence.text);
  if (!label) return BARE_VERDICT.test(sentence.text) ? antecedentOf(sentence) : undefined;

  const rest = slice(sentence, label.index + label[0].length);
  const isInBrackets = label[0].startsWith("(");
  const list = isInBrackets ? slice(rest, 0, outerLevel(`(${rest.text}`).indexOf(")") - 1) : rest;
  const givesReason = isReason(list) || (isInBrackets && !label[0].endsWith(": "));
  if (label.groups?.["bare"] && givesReason)
    return isInBrackets ? [clauseBefore(sentence, label.index)] : antecedentOf(sentence);
  return itemsOf(list).filter((item, index) => index === 0 || !isClause(item));
}
