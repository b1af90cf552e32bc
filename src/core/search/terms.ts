import { uniqueBy } from "../base/collections";
import { tokensIn, UNSPACED, type Word, wordsIn } from "../document/text/tokens";
import { stopWordsFor } from "../language/lexicon";

/** One thing that a concern asks for: a word, an identifier, or a quoted phrase. */
export interface Term {
  /** As the caller wrote it. */
  readonly text: string;
  readonly words: readonly Word[];
  readonly kind: "word" | "stop-word" | "identifier" | "symbol" | "phrase";
  /** How many terms were written as one hyphenated word with it, itself included. */
  readonly parts?: number;
}

const SHORT_WORD = 3;
const TELLING_SYMBOL = /[+#[\]()$@=<>*\\|^%&{}]|^\./;
const IDENTIFIER = /\p{L}[_.]+\p{L}|^[\p{L}]{1,8}-\d+$|\u00a0/u;
/** "HTTP/3" asks for HTTP and for HTTP 3, but not for any 3. A no-break space keeps the two words one term. */
const VERSIONED = /\b([A-Z][A-Za-z]+)[ /](\d+(?:\.\d+)*)(?![\w-])/g;
const NO_BREAK = "\u00a0";

type IsGrammar = (text: string) => boolean;

function grammarOf(concern: string): IsGrammar {
  const stopWords = stopWordsFor(concern);
  const inCapitals = concern === concern.toUpperCase();
  // "US" and "IT" are topics. One or two kana are grammar, as a stop word is.
  const isAcronym = (text: string): boolean => !inCapitals && /^[A-Z]{2,}$/.test(text);
  return (text) =>
    (stopWords.has(text.toLowerCase().normalize()) && !isAcronym(text)) || /^\p{sc=Hiragana}{1,2}$/u.test(text);
}

function unspacedTerms(chunk: string, isGrammar: IsGrammar): Term[] {
  const isLoneCharacter = (text = ""): boolean => /^\p{sc=Han}$/u.test(text) && !isGrammar(text);
  const texts: string[] = [];
  for (const { segment } of new Intl.Segmenter("zh", { granularity: "word" }).segment(chunk)) {
    // The dictionary lacks many technical words, and leaves them as single characters.
    texts.push(isLoneCharacter(segment) && isLoneCharacter(texts.at(-1)) ? `${texts.pop()}${segment}` : segment);
  }
  return texts.flatMap((text) => {
    const words = wordsIn(text);
    return words.length === 0 ? [] : { text, words, kind: isGrammar(text) ? "stop-word" : "word" };
  });
}

function plainTerm(text: string, isGrammar: IsGrammar): Term[] {
  const words = wordsIn(text);
  if (words.length === 0) return [];
  return [{ text, words, kind: words.length > 1 ? "identifier" : isGrammar(text) ? "stop-word" : "word" }];
}

function termsOfChunk(written: string, isGrammar: IsGrammar): Term[] {
  const text = written.replace(/^["'`“‘*]+|["'`”’*.,;:!?…]+$/g, "");
  const words = wordsIn(text);
  if (words.length === 0) return [];
  if (UNSPACED.test(text)) return unspacedTerms(text, isGrammar);
  // Without its symbols, C++ or a[0] would be some other word. A longer name is telling enough alone.
  if (TELLING_SYMBOL.test(text) && words.every((word) => word.text.length <= SHORT_WORD))
    return [{ text, words, kind: "symbol" }];
  if (IDENTIFIER.test(text) && !text.includes("/"))
    return [{ text: text.replace(NO_BREAK, " "), words, kind: "identifier" }];
  const terms = text.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap((part) => plainTerm(part, isGrammar));
  return terms.map((term) => ({ ...term, parts: Math.max(1, topicTerms(terms).length) }));
}

/** A concern is only ever split into terms; no part of it becomes a pattern. */
export function termsOf(concern: string): Term[] {
  const isGrammar = grammarOf(concern);
  const parts = concern.split(/["“]([^"“”]+)["”]/);
  const terms = parts.flatMap((part, index): Term[] => {
    if (index % 2 === 1) return wordsIn(part).length > 0 ? [{ text: part, words: wordsIn(part), kind: "phrase" }] : [];
    const prose = part
      .replace(/(^|\s)\(([^()]+)\)/g, "$1$2")
      .replace(/\b(ADR)[ _]?#?(\d+)\b/gi, "$1-$2")
      .replace(/(?<=[+#])\//g, " ")
      .replace(/\s/g, " ")
      .replace(VERSIONED, `$1 $1${NO_BREAK}$2`);
    return prose.split(" ").flatMap((chunk) => termsOfChunk(chunk, isGrammar));
  });
  const hasTopic = terms.some(({ kind }) => kind !== "stop-word");
  return hasTopic ? terms : terms.map((term) => ({ ...term, kind: "word" }));
}

/** The terms that are searched for, each once. */
export const topicTerms = (terms: readonly Term[]): Term[] =>
  uniqueBy(
    terms.filter(({ kind }) => kind !== "stop-word"),
    identityOf,
  );

export const identityOf = ({ kind, text, words }: Term): string =>
  kind === "symbol" || kind === "phrase" ? text.toLowerCase() : words.map(({ token }) => token).join();

/** Words that frame a concern but seldom are its topic, as in "retry policy" or "where does state live?". */
const FRAMING = new Set(
  tokensIn(`approach best choice choose data deal design good handle implement keep kind live management mechanism method
    new pattern pick policy practice put solution strategy support system technology thing user work`),
);

export const isFramingToken = (token: number): boolean => FRAMING.has(token);

export const isFraming = ({ kind, words }: Term): boolean =>
  kind === "word" && words.every(({ token }) => isFramingToken(token));
