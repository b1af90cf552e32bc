import type { Statement } from "../../markdown/structure";
import { decisionIdIn } from "../headings";
import { outerLevel, sentencesOf, type Span, splitOutside } from "./clauses";
import { markInTitle } from "./marks";
import { hasNamedLabel, nameFromSentence, wordsOfName } from "./names";
import type { Option, Verdict } from "./option";

/** Options that a sentence rejects. */

interface Sentence extends Span {
  readonly previous: Span | undefined;
  readonly statement: Statement;
}

type Finding = Span & { readonly verdict?: Verdict };

const LIST_LABEL =
  /(?:^|\()(?:(?:\w+ )?(?:alternatives?|options?)(?: (?:considered|weighed|and|were|was))* (?:rejected|ruled out|discarded)|alternatives?(?: considered)?|(?:considered (?:and|but) )?(?<bare>rejected|ruled out|not chosen)(?: alternatives?| options?)?)(?: \([^()]*\))?(?::| [—–]) /i;
const VERB =
  / (?:is|are|was|were|has|have|had|does|do|did|would|will|can|cannot|could|must|needs?|requires?|adds|breaks|means|makes|lives|costs)\b|n't\b/;
const OPENS_A_REASON = /^(?:it|its|this|that|they|these|we|there|too|no|not|because|see|nothing|\W*\d)\b/i;
const REJECTED =
  /(?<aux> (?:was|were|is|are|(?:has|have|had) been))?(?<adverb> (?:\w+ly|also|both|all|therefore|still|(?:\w+ed|tried) (?:and|but)(?: then)?))? (?<verb>rejected|ruled out|discarded|dismissed|dropped|deferred|postponed|out of scope)\b/gi;
const GIVES_A_REASON =
  /^(?: (?:because|in favou?r|due to|as (?!a finding|invalid|expected)|since|for (?:being|its|the same|now)|on the grounds)|:| [—–])/i;
const ENDS_THE_CLAUSE = /^(?:$|[.;,)]| \(| (?:on|per|outright|up front|by the (?:user|team|maintainer))\b)/i;
const AT_RUN_TIME =
  /\b(?:requests?|tokens?|inputs?|saves?|values?|calls?|payloads?|edits?|writes?|logins?|credentials?|names?|messages?|connections?|submissions?|batch(?:es)?|push(?:es)?|commits?|reports?|files?|keys?|users?|attempts?|payments?|orders?|uploads?|entry|entries|rows?|records?|items?|promises?|tests?|findings?|blockers?|reviews?|claims?|hypothesis)$/i;
const NAMES_NOTHING =
  /^(?:it|they|this|that|these|those|which|who|what|both|all|each|one|two|three|either|neither|none|nothing|and|but|so|if|when|unless|until|why|we|I|you|then|given)\b|^(?:the |an? )?(?:\w+ )?(?:alternatives?|options?|approach(?:es)?|ideas?|others?|latter|former|verdict|considered)$|\b(?:not|never|be|been|being|an?|the|or|and|than|as|of|to|for|with|that|which|gets?|we|I|user|team|maintainer|reviewer|ADR-\d+)$/i;
const ACTIVE =
  /(?:\b(?:we|I|the (?:team|user|maintainer)|ADR-\d+)(?: \w+ly| also| have| had| considered and)? (?:rejected|ruled out|decided against|considered(?=.{1,120}\bbut (?:rejected|ruled)))|^rejecting|\b(?:chosen|preferred|selected|picked|(?:chose|choose) [^,;]{1,60}?) over) /i;
const CONTRAST = /(?:\(|, |— )not (?!yet\b|only\b|just\b|to\b)| (?:rather than|instead of) /i;
const LONGEST_NAME_WORDS = 14;

const from = ({ text, at }: Span, offset: number, end?: number): Span => ({
  text: text.slice(offset, end),
  at: at + offset,
});

/** The clause that ends at `end`: back to a semicolon, dash, colon, or the bracket that it stands in. */
function clauseBefore(span: Span, end: number): Span {
  let depth = 0;
  for (let at = end - 1; at > 0; at--) {
    const character = span.text.charAt(at);
    depth += character === ")" ? 1 : character === "(" ? -1 : 0;
    const opensClause =
      depth < 0 || (depth === 0 && /^(?:[;:—–→] |, (?:and|but|so|while) )/.test(span.text.slice(at, at + 8)));
    if (opensClause && !hasNamedLabel(span.text.slice(Math.max(0, at - 14), at).trim())) return from(span, at + 1, end);
  }
  return from(span, 0, end);
}

/** "A; B", "A (why), B (why)" and "A, B and C" are lists. Any other comma is part of one option. */
function itemsOf(list: Span): Span[] {
  return splitOutside(list, /; /g).flatMap((part) => {
    const parts = splitOutside(part, /,? (?:and|or) |, | \/ /g);
    const isItem = ({ text }: Span): boolean =>
      !OPENS_A_REASON.test(text) &&
      !/^(?:which|because|since|as|so|but)\b/.test(text) &&
      nameFromSentence(text).split(" ").length <= 3;
    return parts.every(isItem) && !/ [—–] |: | because /.test(outerLevel(part.text))
      ? parts
      : splitOutside(part, /(?<=\))(?:,(?: and| or)?| and| or) (?!which|because|since|so|but)/g);
  });
}

/** The option that a bare "Rejected" refers back to. */
function antecedent({ previous, statement }: Sentence): Span[] {
  const { lead, text } = statement;
  const isLeadAnOption =
    lead !== undefined &&
    !decisionIdIn(lead) &&
    !markInTitle(lead) &&
    !/:$|^decision/i.test(lead) &&
    text[lead.length] !== ":";
  if (isLeadAnOption && previous)
    return [{ text: hasNamedLabel(lead) ? (sentencesOf(text)[0]?.text ?? lead) : lead, at: 0 }];
  if (!previous || decisionIdIn(previous.text)) return [];
  return [
    from(
      previous,
      /^(?:(?:we )?(?:also )?considered:?|(?:an? |the )?(?:\w+ )?alternative(?: considered)?(?::| was| is)(?: to)?) /i.exec(
        previous.text,
      )?.[0].length ?? 0,
    ),
  ];
}

function afterLabel(sentence: Sentence): Finding[] | undefined {
  const label = LIST_LABEL.exec(sentence.text);
  if (!label)
    return /^rejected(?:$|[.,]| (?:because|as|for|on|in favou?r|outright|here)\b)/i.test(sentence.text)
      ? antecedent(sentence)
      : undefined;
  const rest = from(sentence, label.index + label[0].length);
  const inBrackets = label[0].startsWith("(");
  const list = inBrackets ? from(rest, 0, outerLevel(`(${rest.text}`).indexOf(")") - 1) : rest;
  const isReason = OPENS_A_REASON.test(list.text) || VERB.test(nameFromSentence(list.text));
  if (!isReason || !label.groups?.["bare"])
    return itemsOf(list).filter(({ text }, index) => index === 0 || !VERB.test(nameFromSentence(text)));
  return inBrackets ? [clauseBefore(sentence, label.index)] : antecedent(sentence);
}

function subjectOf(sentence: Sentence, match: RegExpExecArray): Finding[] {
  const { aux = "", adverb = "", verb = "" } = match.groups ?? {};
  const after = sentence.text.slice(match.index + match[0].length);
  const hasReason = GIVES_A_REASON.test(after) || /(?:and|but)(?: then)?$/.test(adverb);
  const isDashed = /[—–-]$/.test(sentence.text.slice(0, match.index));
  const subject = clauseBefore(sentence, isDashed ? match.index - 2 : match.index);
  const name = nameFromSentence(subject.text);
  const isPutOff = /^(?:deferred|postponed|out of)/i.test(verb);
  const isPlainVerb = /^(?:rejected|ruled out)$/i.test(verb);
  const isPresent = /^ (?:is|are)$/.test(aux) && !hasNamedLabel(subject.text.trim());
  const isStated = isPutOff
    ? aux !== ""
    : hasReason
      ? isPlainVerb || /^ w/.test(aux)
      : isPlainVerb && !isPresent && ENDS_THE_CLAUSE.test(after);
  const isAtRunTime =
    AT_RUN_TIME.test(name) &&
    (isPresent || !hasReason || /^(?:the|an?|any|every|invalid|\w+ed)\b/i.test(name)) &&
    adverb.length < 12;
  if (!isStated || isAtRunTime || (isDashed && decisionIdIn(subject.text.trim()))) return [];
  const verdict = isPutOff ? (/^out/i.test(verb) ? "out_of_scope" : "deferred") : "rejected";
  const isPlural = /^ (?:were|are|have)/.test(aux) || aux === "";
  return (isPlural ? itemsOf(subject) : [subject])
    .filter(({ text }) => !VERB.test(nameFromSentence(text)))
    .map((span) => ({ ...span, verdict }));
}

/** "Redis locks are contested under partition (rejected as the lock substrate)". */
function beforeRemark(sentence: Sentence): Finding[] {
  return [
    ...sentence.text.matchAll(
      / \((?:[^()]{1,30}, )?(?:rejected|ruled out)(?: (?:as|because|for|in favou?r)\b[^()]*)?\)/gi,
    ),
  ].map(({ index }) => {
    const clause = clauseBefore(sentence, index);
    const last = splitOutside(clause, /, /g).at(-1) ?? clause;
    const verb = last.text.search(VERB);
    return from(last, /^\s*not /i.exec(last.text)?.[0].length ?? 0, verb > 0 ? verb : undefined);
  });
}

function objectOf(sentence: Span, pattern: RegExp): Finding[] {
  const match = pattern.exec(sentence.text);
  if (!match) return [];
  const rest = from(sentence, match.index + match[0].length);
  return itemsOf(
    from(
      rest,
      0,
      outerLevel(rest.text).search(
        /(?<![_(])\)|[;:]| [—–] |,? (?:because|but|as|for|in favou?r|due to|since|and \w+ing)\b|$/,
      ),
    ),
  );
}

function findingsIn(sentence: Sentence): Finding[] {
  const labelled = afterLabel(sentence);
  if (labelled) return labelled;
  const passive = [...sentence.text.matchAll(REJECTED)].flatMap((match) => subjectOf(sentence, match));
  return [...passive, ...beforeRemark(sentence), ...objectOf(sentence, ACTIVE)];
}

function optionsOf(statement: Statement, findings: readonly Finding[]): Option[] {
  const lineAt = (offset: number): number =>
    Math.min(statement.end, statement.start + statement.text.slice(0, offset).split("\n").length - 1);
  return findings.flatMap(({ text, at, verdict = "rejected" }) => {
    const written = text.trim().replace(/^(?:and|but|so|while) /, "");
    const name = nameFromSentence(written.slice(decisionIdIn(written)?.length ?? 0));
    const words = wordsOfName(name).length;
    if (!/\p{L}/u.test(name) || words === 0 || words > LONGEST_NAME_WORDS || NAMES_NOTHING.test(name)) return [];
    // The reason usually follows within a line or two.
    return {
      name,
      verdict,
      start: lineAt(at),
      end: Math.min(statement.end, lineAt(at + text.length) + 2),
      inProse: true,
    };
  });
}

export const optionsInList = (statement: Statement, list: Span): Option[] => optionsOf(statement, itemsOf(list));

/** A decision's own title may name what it is not: "Line scanning (not regex)". */
export const contrastsIn = (statement: Statement, title: string): Option[] =>
  optionsOf(statement, objectOf({ text: title, at: 0 }, CONTRAST).slice(0, 2));

export function optionsInProse(statement: Statement, isDecisionCell = false): Option[] {
  const spans = sentencesOf(statement.text);
  const findings = spans.flatMap((span, index) => findingsIn({ ...span, previous: spans[index - 1], statement }));
  const title = isDecisionCell ? spans[0]?.text : decisionIdIn(statement.text) ? statement.lead : undefined;
  return findings.length > 0 ? optionsOf(statement, findings) : contrastsIn(statement, title ?? "");
}
