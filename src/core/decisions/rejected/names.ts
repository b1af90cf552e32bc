import { clip } from "../../markdown/plain-text";
import { outerLevel } from "./clauses";
import { openingMark } from "./marks";

const NAMED_LABEL =
  /^(?:[Oo]ption|OPTION|[Aa]lternative|ALTERNATIVE|Alt\.?|[Aa]pproach|Candidate)[ -]\(?([A-Za-z]\d?|\d{1,2}[a-z]?)\b\)?(?![-'’])/;
const BARE_LABEL = /^(?:\(([A-Za-z]|\d{1,2}|[ivx]{1,4})\)|([A-Z]\d?|[a-z]|\d{1,2})(?:[.):]| [—–-]| (?=\()))(?= |\(|$)/;
const REASON_BEGINS =
  / ?[—–] | -+ |: |; |[.?] |, (?:which|where|since|as|but|so|it)\b| (?:because|since|would|rather than|instead of)\b/;

export const hasNamedLabel = (text: string): boolean => NAMED_LABEL.test(text);

export function labelOf(text: string): string | undefined {
  const [, ...groups] = NAMED_LABEL.exec(text) ?? BARE_LABEL.exec(text) ?? [];
  return groups.find(Boolean)?.toLowerCase();
}

const trimmed = (text: string): string =>
  text
    .replace(/^[\s.,:;—–-]{1,8}(?![A-Za-z])\s?|^\s/, "")
    .replace(/[\s.,:;—–-]{1,8}$/, "")
    .trim();

/** A title without its label or verdict: "Option B (rejected): Redis" is "Redis". */
export function nameFromTitle(title: string): string {
  const withoutMarks = title
    .replace(/\s+/g, " ")
    .replace(/ ?[([]([^()[\]]*)[)\]]/g, (whole, inside: string) => (openingMark(inside) ? "" : whole))
    .split(/( [—–-]+ |: )/)
    .filter((part, index, parts) => !openingMark(part) && !(index % 2 === 1 && openingMark(parts[index + 1] ?? "")))
    .join("");
  const name = trimmed(trimmed(withoutMarks).replace(NAMED_LABEL, "").replace(BARE_LABEL, ""));
  return clip(name.replace(/^\(([^()]*)\)$/, "$1") || trimmed(withoutMarks));
}

/** The option that a sentence opens with, up to where the reason begins. */
export function nameFromSentence(sentence: string): string {
  const text = trimmed(sentence.replace(/\s+/g, " "));
  const unlabelled = trimmed(text.replace(NAMED_LABEL, "").replace(BARE_LABEL, "")) || text;
  const reason = outerLevel(unlabelled).search(REASON_BEGINS);
  const name = trimmed(reason > 0 ? unlabelled.slice(0, reason) : unlabelled);
  const remark = outerLevel(name).search(/ \(_*\)?$/);
  return clip(remark > 0 ? name.slice(0, remark) : name.replace(/^\((.*)\)$/, "$1"));
}

const FILLER = new Set(
  "a an and as at by for from in of on or the to use using with we will option alternative".split(" "),
);

export const wordsOfName = (name: string): string[] =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+[+#]*/gu) ?? [])
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/(?<=...)s$/, ""));

/** The share of a name's words that a text holds. */
export function shareIn(name: string, text: string): number {
  const words = wordsOfName(name);
  const there = new Set(wordsOfName(text));
  return words.length === 0 ? 0 : words.filter((word) => there.has(word)).length / words.length;
}

/** Whether two names are one option, written at different lengths. */
export const isSameOption = (a: string, b: string): boolean => Math.max(shareIn(a, b), shareIn(b, a)) >= 0.75;
