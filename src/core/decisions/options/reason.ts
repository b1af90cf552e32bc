import { anyOf, pattern } from "../../base/pattern";
import { clip, head, oneLine } from "../../text/clipping";
import { inAnyLanguage } from "../languages";
import { sentencesOf } from "./clauses";
import { LOST, OUT_OF_SCOPE, PUT_OFF } from "./cues";
import { OBJECTION, PRAISE } from "./non-options";

/** Picks the words that say why an option lost out of all that is said of it. */

const REASON_CHARS = 300;
/** An option's argument is read this far. */
const ARGUMENT_CHARS = 4000;

const SYMBOLS = String.raw`[^\w\u3040-\u9fff]{0,4}`;
const VERDICT = anyOf`${LOST}, ${PUT_OFF}, ${OUT_OF_SCOPE}, reject, rejection, why not, ${inAnyLanguage("rejected")}`;
const FIELD = anyOf`verdict, decision, status, outcome, why(?: it was)?, reasons?(?: for)?, rationale(?: for)?, ${inAnyLanguage("reasonLabel")}`;
const LABEL_ENDS = String.raw`(?: ?[:：.—–]| -|$)\s*`;

const VERDICT_LABEL = pattern`^${SYMBOLS}(?:${FIELD}\W{1,3})?${VERDICT}(?: ${anyOf`rationale, reasons?, because(?=:)`})?${LABEL_ENDS}`;
const OBJECTION_LABEL = pattern`^${SYMBOLS}(?:${OBJECTION}|${FIELD})${LABEL_ENDS}`;
const OPENS_AN_OBJECTION = pattern`^(?:[❌✗]|${SYMBOLS}${OBJECTION}(?: ?[:：,，]|$))`;
const OPENS_PRAISE = pattern`^(?:[✅✓✔]|${SYMBOLS}${PRAISE}(?: ?[:：,，]|$))`;
const HAS_A_VERDICT = pattern`\b${VERDICT}\b`;
const TURNS_AGAINST = pattern`\b${anyOf`but, however, unfortunately, too`}\b`;
const FINDS_FAULT = pattern`n['’]t\b|\b${anyOf`
  not?, cannot, without, would, requires?, needs?, adds?, lacks?, loses?, breaks?, more, less, \w+er than`}\b`;
const GIVES_GROUNDS = pattern`\b${anyOf`because, since, due to, but, as, for, on the grounds`} |${VERDICT}(?: \(|[,;]| [—–]|: [a-z])`;
const REMARK_BEFORE_THE_REASON = /^ ?\((?!rejected)[^()]{1,200}\)(?=[:.]\s+\S| [—–→-] )/i;
const REFERS_BACK = pattern`^${anyOf`it, its, they, their, this, that, both`}\b`;

export const isPraise = (text: string): boolean => OPENS_PRAISE.test(text);
export const isObjection = (text: string): boolean => OPENS_AN_OBJECTION.test(text);

/** What a text goes on to say after an option's name. Where the name is a sentence's subject, that is all of it. */
export function afterName(text: string, name: string): string {
  const at = text.replaceAll("\n", " ").indexOf(name);
  if (at < 0) return text;
  const rest = text.slice(at + name.length).replace(REMARK_BEFORE_THE_REASON, "");
  if (/^ (?!because|since)[a-z]/.test(rest)) return text;
  return rest.replace(/^[\s.,:;—–→：。)-]+/, "").replace(/^[(（]([^()]*)[)）]\.?$/, "$1");
}

/** Without what is said in the option's favour: from "Pros" up to the next label. */
function withoutPraise(sentences: readonly string[]): string[] {
  let isPraising = false;
  return sentences.filter((sentence) => {
    if (isPraise(sentence)) isPraising = true;
    else if (OBJECTION_LABEL.test(sentence) || isObjection(sentence) || HAS_A_VERDICT.test(sentence))
      isPraising = false;
    return !isPraising;
  });
}

const withoutLabel = (sentence: string): string => sentence.replace(VERDICT_LABEL, "").replace(OBJECTION_LABEL, "");

/** The first of some sentences, and the second if there is room for all of it. */
function opening(sentences: readonly string[]): string {
  const [first = "", second] = sentences.map(withoutLabel).filter((sentence) => /\p{L}/u.test(sentence));
  const both = `${first}${/[.!?。:]["”)]?$/.test(first) ? "" : ";"} ${second ?? ""}`;
  return clip(second !== undefined && both.length <= REASON_CHARS ? both : first, REASON_CHARS);
}

/** In order of authority: the verdict's own words, the list of drawbacks, a turn against it, any fault. */
const SIGNS = [VERDICT_LABEL, HAS_A_VERDICT, OPENS_AN_OBJECTION, OBJECTION_LABEL, TURNS_AGAINST, FINDS_FAULT];
/** So few sentences beside a name are there to say why. More, with no sign among them, only describe it. */
const TERSE = 3;

/** The sentences of a text with their full stops, and each nested item apart. */
const wholeSentencesOf = (text: string): string[] =>
  text
    .split("\n- ")
    .flatMap((part) => sentencesOf(part).map(({ at }, index, all) => oneLine(part.slice(at, all[index + 1]?.at))));

const sentencesAgainst = (argument: readonly string[]): string[] =>
  withoutPraise(wholeSentencesOf(head(argument.join("\n\n"), ARGUMENT_CHARS)));

/** Words that show by themselves that they speak against an option. */
export function objectionIn(argument: readonly string[]): string {
  const sentences = sentencesAgainst(argument);
  for (const sign of SIGNS) {
    const at = sentences.findIndex((sentence) => sign.test(sentence));
    const reason = at < 0 ? "" : opening(sentences.slice(at));
    if (reason !== "") return reason;
  }
  return "";
}

/** For an option that is written down as one that lost. */
export function reasonIn(argument: readonly string[]): string {
  const objection = objectionIn(argument);
  const sentences = objection === "" ? sentencesAgainst(argument) : [];
  return sentences.length > 0 && sentences.length <= TERSE ? opening(sentences) : objection;
}

/** For a sentence that rejects something: itself if it says why, else the next if that goes on about it. */
export function reasonOfSentence(sentence: string, next = ""): string {
  const ended = (text: string): string => oneLine(text).replace(/(?<![.!?])$/, ".");
  if (GIVES_GROUNDS.test(sentence)) return opening([ended(sentence)]);
  return REFERS_BACK.test(next) || withoutLabel(sentence) === "" ? opening([ended(next)]) : "";
}
