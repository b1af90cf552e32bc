import { tokensIn, UNSPACED } from "../document/text/tokens";
import { ENGLISH } from "./english";
import type { Language, WordLists } from "./language";
import { OTHER_LANGUAGES } from "./other-languages";
import vocabulary from "./vocabulary.json";

/** The words of decision records in every language, and the vocabulary of the field. */

export const LANGUAGES: Readonly<Record<string, Language>> = { English: ENGLISH, ...OTHER_LANGUAGES };

const STAND_INS: Partial<Record<keyof WordLists, keyof WordLists>> = { chosen: "accepted", lost: "rejected" };

/** The source of a pattern for some kinds of word in one language. */
export function wordsOf(language: Language, ...lists: (keyof WordLists)[]): string {
  const sources = lists.flatMap((list) => language[list] ?? language[STAND_INS[list] ?? list] ?? []);
  return sources.length > 0 ? `(?:${sources.join("|")})` : "(?!)";
}

/** The same in any language. `\b` knows no accents, so none is added; `asWords` does that. */
export const anyWord = (...lists: (keyof WordLists)[]): string =>
  `(?:${Object.values(LANGUAGES)
    .map((language) => wordsOf(language, ...lists))
    .filter((source) => source !== "(?!)")
    .join("|")})`;

/** For a rule that knows only the grammar of English. */
export const inEnglish = (...lists: (keyof WordLists)[]): string => wordsOf(ENGLISH, ...lists);

export const STOP_WORDS: ReadonlySet<string> = new Set(ENGLISH.stopWords);
export const STOP_TOKENS: ReadonlySet<number> = new Set(tokensIn(ENGLISH.stopWords.join(" ")));

/**
 * English's stop words, with those of the language that a text is written in. "comment", "die" and "os" are topics in
 * English, so a language shows itself by two of its words, or by one beside a letter that English lacks.
 */
export function stopWordsFor(text: string): ReadonlySet<string> {
  const written = text.toLowerCase().normalize();
  const own = new Set(written.split(/[^\p{L}\p{N}_]+/u));
  const least = /[^\P{L}a-z]/u.test(written) ? 1 : 2;
  const isTelling = (word: string): boolean =>
    UNSPACED.test(word) ? written.includes(word) : own.has(word) && !STOP_WORDS.has(word);
  const foreign = Object.values(LANGUAGES).flatMap(({ stopWords = [] }) =>
    stopWords.filter(isTelling).length >= least ? stopWords : [],
  );
  return foreign.length > 0 ? new Set([...STOP_WORDS, ...foreign]) : STOP_WORDS;
}

const listed = (names: string): string[] => names.split(", ");

/**
 * Groups of terms that a writer could use in place of one another. They leave out what stemming matches already, and
 * never join competing products, or a thing with its kind.
 */
export const SYNONYMS: readonly (readonly string[])[] = Object.values(vocabulary.synonyms).flat().map(listed);

/** Well-known products, under the names of their kind. One whose name is also an everyday word is left out. */
export const PRODUCTS = Object.entries(vocabulary.products).map(([kinds, names]) => ({
  kinds: listed(kinds),
  names: listed(names),
}));
