import { anyOf, pattern } from "../../base/pattern";
import { clip } from "../../text/clipping";
import { upToOutside } from "./clauses";
import { withoutLabel } from "./labels";
import { openingMark } from "./marks";

/** What an option is called, and whether two names mean the same one. */

const PUNCTUATION = String.raw`[\s.,:;—–：。-]{1,8}`;
// ".NET" and "--force" keep their first characters.
const LEADING_PUNCTUATION = pattern`^：|^${PUNCTUATION}(?![a-z-])`;
const TRAILING_PUNCTUATION = pattern`${PUNCTUATION}$`;
const REMARK = / ?[([（【]([^()[\]（）【】]*)[)\]）】]/g;
const TITLE_SEPARATOR = /( [—–→-]{1,3} |: |：)/;
const AFTER_A_COMMA = anyOf`which, where, as, but, so, it, on, per, not, e\.g`;
const CONJUNCTION = anyOf`because, since, would, rather than, instead of`;
const REASON_BEGINS = pattern`(?!^)(?:[—–：。]| e\.g| (?:-{1,3}|→|->) |[:;.?] |, ${AFTER_A_COMMA}\b| ${CONJUNCTION}\b)`;
const FINAL_REMARK = / \(_*\)?$|（[^（）]*）$/;

const FILLER = new Set(
  `a an and as at by for from in of on or the to use using with we will option alternative
  de la le les des du un une et en avec der das und mit von el los por para em na da`.split(/\s+/),
);
/** Chinese characters count one by one, and Japanese endings not at all. */
const WORD = /[\u4e00-\u9fff]|[\u30a1-\u30fc]+|[a-z\d\u00c0-\u1fff\uac00-\ud7af]+[+#]*/g;
const SAME_OPTION_SHARE = 0.75;

const oneLine = (text: string): string => text.replace(/\s+/g, " ");
const trimmed = (text: string): string =>
  text.replace(LEADING_PUNCTUATION, "").replace(TRAILING_PUNCTUATION, "").trim();
const unbracketed = (text: string): string => text.replace(/^\(([^()]*)\)$/, "$1");
const before = (text: string, stop: RegExp): string => trimmed(upToOutside({ text, at: 0 }, stop).text);

/** A label is kept when it is all there is. */
const unlabelled = (text: string): string => trimmed(withoutLabel(trimmed(text))) || trimmed(text);

function withoutMarks(title: string): string {
  // Parts and separators alternate, and a verdict takes the separator before it along.
  const pieces = title
    .replace(REMARK, (remark, inside: string) => (openingMark(inside) ? "" : remark))
    .split(TITLE_SEPARATOR);
  return pieces
    .map((piece, index) => (index % 2 === 1 || openingMark(piece) ? "" : (pieces[index - 1] ?? "") + piece))
    .join("");
}

/** A title without its label or verdict: "Option B (rejected): Redis" is "Redis". */
export const nameFromTitle = (title: string): string => clip(unbracketed(unlabelled(withoutMarks(oneLine(title)))));

/** The option that a sentence opens with, up to where the reason begins. */
export const nameFromSentence = (sentence: string): string =>
  clip(unbracketed(before(before(unlabelled(oneLine(sentence)), REASON_BEGINS), FINAL_REMARK)));

export const withoutRemarks = (name: string): string => name.replace(REMARK, "");

/** The words that tell one name from another, in the singular. */
export const wordsOfName = (name: string): string[] =>
  (name.toLowerCase().match(WORD) ?? [])
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/(?<=...)s$/, ""));

/** The share of some words that are among others. */
export const shareIn = (words: readonly string[], others: readonly string[]): number =>
  words.filter((word) => others.includes(word)).length / Math.max(1, words.length);

export const areSameWords = (a: readonly string[], b: readonly string[]): boolean =>
  Math.max(shareIn(a, b), shareIn(b, a)) >= SAME_OPTION_SHARE;

/** Whether two names are one option, written at different lengths. */
export const isSameOption = (a: string, b: string): boolean => areSameWords(wordsOfName(a), wordsOfName(b));
