import { anyOf, pattern } from "../../base/pattern";
import { clip, head, oneLine } from "../../base/strings";
import { anyWord } from "../../language/lexicon";
import { sentencesOf } from "../../language/sentences";
import { OUT_OF_SCOPE, PUT_OFF } from "../framings";

/** Picks the words that say why an option lost out of all that is said of it. */

const REASON_CHARS = 300;
const ARGUMENT_CHARS = 4000;
/** So few sentences beside a loser's name are there to say why. More may only describe it. */
const TERSE = 2;

const SYMBOLS = String.raw`[^\w\u3040-\u9fff]{0,4}`;
const VERDICT = anyOf`${anyWord("lost")}, ${PUT_OFF}, ${OUT_OF_SCOPE}, reject, rejection, why not,
  why (?:\w+ ){0,3}(?:not \w+|lost|loses|fails|\w+n['’]t \w+)(?=:)`;
const FIELD = anyOf`
  verdict, decision, status, outcome, recommendation, why(?: it was)?, (?:reasons?|rationale)(?: for)?,
  ${anyWord("reasonLabel")}`;
const LABEL_ENDS = String.raw`(?: ?[:：.,;—–]| -|$)\s*`;
const GROUNDS = anyOf`rationale, reasons?, outright, because(?=:)`;

const VERDICT_LABEL = pattern`^${SYMBOLS}(?:${FIELD}\W{1,3})?${VERDICT}(?: ${GROUNDS})?${LABEL_ENDS}`;
const OBJECTION_LABEL = pattern`^${SYMBOLS}(?:${anyWord("cons")}|${FIELD})(?: ?[:：]|$)\s*`;
const OPENS_AN_OBJECTION = pattern`^(?:[❌✗]|${SYMBOLS}${anyWord("cons")}(?: ?[:：,，]|$))`;
const OPENS_PRAISE = pattern`^(?:[✅✓✔]|${SYMBOLS}${anyWord("pros")}(?: ?[:：,，]|$))`;
const HAS_A_VERDICT = pattern`\b${VERDICT}\b`;
const TURNS_AGAINST = pattern`\b${anyOf`but, however, unfortunately, too`}\b`;
const FINDS_FAULT = pattern`n['’]t\b|\b${anyOf`
  not?, cannot, without, would, requires?, needs?, adds?, lacks?, loses?, breaks?, more, less, \w+er than`}\b`;
/** In order of authority. */
const LABELLED = [VERDICT_LABEL, HAS_A_VERDICT, OPENS_AN_OBJECTION, OBJECTION_LABEL];

/** "Risks" and "Problems" are listed for any plan. */
export const AGAINST = `(?!problem|risk)${anyWord("cons")}`;
const LISTS_DRAWBACKS = pattern`(?:^|\n)${SYMBOLS}${AGAINST}(?: ?[:：,，\n]|$)`;

export const listsDrawbacks = (text: string): boolean => LISTS_DRAWBACKS.test(text);
export const isPraise = (text: string): boolean => OPENS_PRAISE.test(text);
export const isObjection = (text: string): boolean => OPENS_AN_OBJECTION.test(text);

const REMARK_BEFORE_THE_REASON = /^ ?\((?!rejected)[^()]{1,200}\)(?=[:.]\s+\S| [—–→-] )/i;

/** What a text goes on to say after an option's name. Where the name is a sentence's subject, that is all of it. */
export function afterName(text: string, name: string): string {
  const at = text.replaceAll("\n", " ").indexOf(name);
  if (at < 0) return text;
  const rest = text.slice(at + name.length).replace(REMARK_BEFORE_THE_REASON, "");
  if (/^ (?!because|since)[a-z]/.test(rest)) return text;
  return rest.replace(/^[\s.,:;—–→>：。)-]+/, "").replace(/^[(（]([^()]*)[)）]\.?$/, "$1");
}

/** The sentences of a text with their full stops, and each nested item apart. */
const wholeSentencesOf = (text: string): string[] =>
  text
    .split(/\n(?:-|\d{1,2}\.) /)
    .flatMap((part) => sentencesOf(part).map(({ at, end }) => oneLine(part.slice(at, end))));

/** All but what is said in the option's favour, which runs from "Pros" to the next label. */
function sentencesAgainst(argument: readonly string[]): string[] {
  const signed = argument.map((text) => text.replace(/^[-−] /, "Cons: ").replace(/^\+ /, "Pros: "));
  let isPraising = false;
  return wholeSentencesOf(head(signed.join("\n\n"), ARGUMENT_CHARS)).filter((sentence) => {
    isPraising = isPraise(sentence) || (isPraising && !LABELLED.some((sign) => sign.test(sentence)));
    return !isPraising;
  });
}

const withoutLabel = (sentence: string): string => sentence.replace(VERDICT_LABEL, "").replace(OBJECTION_LABEL, "");

/** The first of some sentences, and the second if there is room for all of it. */
function opening(sentences: readonly string[]): string {
  const [first = "", second] = sentences
    .slice(0, 2 * TERSE)
    .map(withoutLabel)
    .filter((sentence) => /\p{L}/u.test(sentence));
  const both = `${first}${/[.!?。:;]["”)]?$/.test(first) ? "" : ";"} ${second ?? ""}`;
  return clip(second !== undefined && both.length <= REASON_CHARS ? both : first, REASON_CHARS);
}

/** From the first sentence with the first of the signs that leads to any words. */
function fromSign(sentences: readonly string[], signs: readonly RegExp[]): string {
  for (const sign of signs) {
    const at = sentences.findIndex((sentence) => sign.test(sentence));
    const reason = at < 0 ? "" : opening(sentences.slice(at));
    if (reason !== "") return reason;
  }
  return "";
}

/** For an option that stands beside the winner, where words must show that they speak against it. */
export const objectionIn = (argument: readonly string[]): string =>
  fromSign(sentencesAgainst(argument), [...LABELLED, TURNS_AGAINST]);

/** For an option that is written down as one that lost. */
export function reasonIn(argument: readonly string[]): string {
  const sentences = sentencesAgainst(argument);
  const labelled = fromSign(sentences, LABELLED);
  if (labelled !== "") return labelled;
  const said = sentences.filter((sentence) => withoutLabel(sentence) !== "");
  return said.length <= TERSE ? opening(said) : fromSign(said, [TURNS_AGAINST, FINDS_FAULT]);
}

const GIVES_GROUNDS = pattern`\b${anyOf`because, since, due to, but, as, for, on, in favou?r`} |[(;—–]|: \S`;
const GOES_ON = pattern`^${anyOf`it, its, they, their, this, that, both`}\b|${TURNS_AGAINST.source}|\bwould\b`;

/**
 * For a sentence that rejects an option: itself if it says why in `tail`, the words after the option, or else the
 * sentences after it if they go on about the option.
 */
export function reasonOfSentence(sentence: string, tail: string, following: string): string {
  const after = wholeSentencesOf(head(following, ARGUMENT_CHARS));
  const [next = ""] = after;
  if (/^rejected\b/i.test(next) || withoutLabel(sentence) === "") return opening(after);
  if (GIVES_GROUNDS.test(tail)) return opening([sentence]);
  return GOES_ON.test(next) ? opening([next]) : "";
}
