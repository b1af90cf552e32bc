import { fold, stem } from "./stem";

/** Splits text into words. A token is the 32-bit hash of a word's stem, so it depends on nothing but the word. */

export interface Word {
  /** Folded: lower case, without accents. */
  readonly text: string;
  readonly token: number;
}

const LONGEST_WORD = 64;
const MOST_REMEMBERED = 100_000;

/** Scripts that put no space between words, or none before an ending, are indexed a character at a time. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}ー]/u;
const ANY_WORD = new RegExp(
  String.raw`${UNSPACED.source}|(?:(?!${UNSPACED.source})[\p{L}\p{Nd}\p{Mc}\u0300-\u036f\u0900-\u0dff]){1,1000}`,
  "gu",
);
const ASCII_WORD = /[A-Za-z0-9]+/g;
/** Latin-1 and later letters; not the dashes, quotes, arrows and emoji that English docs are full of. */
const MAYBE_A_LETTER = /[\xc0-\xd6\xd8-\xf6\xf8-\u1fff\u2c00-\ud7ff\uf900-\ufdff\uff10-\uffdc]/;
/** Splits `retryQueue`, `HTTPServer` and `IPort`; not `OAuth`, `iOS`, `APIs` or `IPv6`. */
const CAMEL_BREAK = /(?<=.[a-z])(?=[A-Z])|(?<=.[A-Z\d]|^I)(?=[A-Z](?:[a-z]{2}|[a-rt-z](?!\d)))/;

export function tokenOf(foldedWord: string): number {
  const stemmed = stem(foldedWord);
  let hash = 0x811c9dc5;
  for (let at = 0; at < stemmed.length; at++) hash = Math.imul(hash ^ stemmed.charCodeAt(at), 0x01000193);
  return hash | 0;
}

const remembered = new Map<string, Word>();

function wordOf(written: string): Word {
  const text = fold(written.slice(0, LONGEST_WORD));
  let word = remembered.get(text);
  if (!word) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(text, (word = { text, token: tokenOf(text) }));
  }
  return word;
}

export function wordsIn(text: string): Word[] {
  const runs = MAYBE_A_LETTER.test(text) ? text.normalize().match(ANY_WORD) : text.match(ASCII_WORD);
  const words: Word[] = [];
  for (const run of runs ?? []) {
    if (/.[A-Z]/.test(run)) for (const part of run.split(CAMEL_BREAK)) words.push(wordOf(part));
    else words.push(wordOf(run));
  }
  return words;
}

export const tokensIn = (text: string): number[] => wordsIn(text).map(({ token }) => token);

/** Most runs of letters and digits are one word, with nothing to fold but its case. */
const PLAIN_WORD = /^[A-Za-z\d][a-z\d]*$/;

/** The same as `tokensIn`, for a caller that does its own remembering. */
export const tokensInNewRun = (run: string): number[] =>
  run.length <= LONGEST_WORD && PLAIN_WORD.test(run) ? [tokenOf(run.toLowerCase())] : tokensIn(run);

/** Non-zero at the low 16 bits of each token that is sought, which spares a map nearly every question. */
export type Sieve = Uint8Array;

export function sieveFor(sought: Iterable<number | undefined>): Sieve {
  const sieve = new Uint8Array(1 << 16);
  for (const token of sought) sieve[(token ?? 0) & 0xffff] = 1;
  return sieve;
}

/**
 * The first position from `from` on whose token may be sought, or else `to`. Every long run through tokens is made
 * here, so that one small function is compiled early and tight.
 */
export function nextPassing(tokens: Int32Array, sieve: Sieve, from: number, to: number): number {
  let position = from;
  // Four at a time, with one branch for all: this loop meets every token of every document on every search.
  for (; position + 3 < to; position += 4) {
    const first =
      (sieve[(tokens[position] as number) & 0xffff] as number) |
      (sieve[(tokens[position + 1] as number) & 0xffff] as number);
    const second =
      (sieve[(tokens[position + 2] as number) & 0xffff] as number) |
      (sieve[(tokens[position + 3] as number) & 0xffff] as number);
    if ((first | second) !== 0) break;
  }
  while (position < to && sieve[(tokens[position] as number) & 0xffff] === 0) position++;
  return position;
}
