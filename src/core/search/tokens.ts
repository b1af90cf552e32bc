import { fold, stem } from "./stem";

/**
 * Splits UTF-8 into words without decoding it, which is most of the cost of a first call. A token is the
 * 32-bit hash of a word's stem, so a document's tokens depend on nothing but its bytes.
 */

export interface Word {
  /** Folded: lower case, without accents. */
  readonly text: string;
  readonly token: number;
}

const enum Kind {
  Other,
  Lower,
  Upper,
  Digit,
  Mark,
  Ideograph,
}

const LONGEST_WORD = 64;
const [FNV_OFFSET, FNV_PRIME] = [0x811c9dc5 | 0, 0x01000193];
const [CAPITAL_I, LOWER_S] = [73, 115];
const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** Scripts that put no space between words are indexed a character at a time. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}ー]/u;

function kindOfCharacter(character: string): Kind {
  if (/\p{M}/u.test(character)) return /[\ufe00-\ufe0f\u20e3]/.test(character) ? Kind.Other : Kind.Mark;
  if (!/[\p{L}\p{Nd}]/u.test(character)) return Kind.Other;
  if (UNSPACED.test(character)) return Kind.Ideograph;
  return /\p{Nd}/u.test(character) ? Kind.Digit : /\p{Lu}/u.test(character) ? Kind.Upper : Kind.Lower;
}

const UNKNOWN = 255;
const KINDS = new Uint8Array(0x10000).fill(UNKNOWN);
for (let code = 0; code < 128; code++) KINDS[code] = kindOfCharacter(String.fromCharCode(code));

const widthOf = (lead: number): number => (lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4);

function kindAt(bytes: Uint8Array, at: number): Kind {
  const lead = bytes[at] ?? 0;
  if (lead < 0x80) return KINDS[lead] as Kind;
  const width = widthOf(lead);
  let code = lead & (0xff >> (width + 1));
  for (let next = 1; next < width; next++) code = (code << 6) | ((bytes[at + next] ?? 0) & 0x3f);
  if (code > 0xffff) return code >= 0x20000 && code < 0x40000 ? Kind.Ideograph : Kind.Other;
  if (KINDS[code] === UNKNOWN) KINDS[code] = kindOfCharacter(String.fromCharCode(code));
  return KINDS[code] as Kind;
}

export function tokenOf(foldedWord: string): number {
  const stemmed = stem(foldedWord);
  let hash = FNV_OFFSET;
  for (let at = 0; at < stemmed.length; at++) hash = Math.imul(hash ^ stemmed.charCodeAt(at), FNV_PRIME);
  return hash;
}

/** Stemming is slow and words repeat, so each spelling's result is kept in a table of fixed size. */
const SLOTS = 1 << 18;
const slotChecks = new Int32Array(SLOTS);
const slotWords = new Array<Word | undefined>(SLOTS).fill(undefined);

function wordAt(bytes: Uint8Array, start: number, end: number): Word {
  let slotHash = FNV_OFFSET;
  let check = end - start;
  for (let at = start; at < end; at++) {
    const byte = bytes[at] ?? 0;
    const caseless = byte < 0x80 ? byte | 0x20 : byte;
    slotHash = Math.imul(slotHash ^ caseless, FNV_PRIME);
    check = Math.imul(check + caseless, 0x9e3779b1) ^ (check >>> 15);
  }
  const slot = (slotHash ^ (slotHash >>> 17)) & (SLOTS - 1);
  const known = slotWords[slot];
  if (known !== undefined && slotChecks[slot] === check) return known;
  const text = fold(decoder.decode(bytes.subarray(start, Math.min(end, start + LONGEST_WORD))));
  slotChecks[slot] = check;
  return (slotWords[slot] = { text, token: tokenOf(text) });
}

/** Whether the capital at `at` begins a new word: `retryQueue`, `HTTPServer`, `IPort`; not `OAuth`, `iOS`, `APIs`. */
function beginsWord(bytes: Uint8Array, start: number, at: number, previous: Kind): boolean {
  if (at - start === 1 && bytes[start] !== CAPITAL_I) return false;
  if (previous === Kind.Lower) return true;
  const next = at + widthOf(bytes[at] ?? 0);
  if (kindAt(bytes, next) !== Kind.Lower) return false;
  return (
    kindAt(bytes, next + widthOf(bytes[next] ?? 0)) === Kind.Lower ||
    (bytes[next] !== LOWER_S && kindAt(bytes, next + 1) !== Kind.Digit)
  );
}

function endOfWord(bytes: Uint8Array, start: number, limit: number, first: Kind): number {
  let previous = first;
  let at = start + widthOf(bytes[start] ?? 0);
  while (at < limit) {
    const byte = bytes[at] ?? 0;
    const kind = byte < 0x80 ? (KINDS[byte] as Kind) : kindAt(bytes, at);
    if (kind !== Kind.Mark) {
      if (kind === Kind.Other || kind === Kind.Ideograph || first === Kind.Ideograph) break;
      if (kind === Kind.Upper && beginsWord(bytes, start, at, previous)) break;
      previous = kind;
    }
    at += widthOf(byte);
  }
  return at;
}

export function scanWords(
  bytes: Uint8Array,
  from: number,
  to: number,
  visit: (word: Word, offset: number) => void,
): void {
  const limit = Math.min(to, bytes.length);
  for (let at = from; at < limit;) {
    const byte = bytes[at] ?? 0;
    const kind = byte < 0x80 ? (KINDS[byte] as Kind) : kindAt(bytes, at);
    if (kind === Kind.Other || kind === Kind.Mark) {
      at += widthOf(byte);
      continue;
    }
    const end = endOfWord(bytes, at, limit, kind);
    visit(wordAt(bytes, at, end), at);
    at = end;
  }
}

export function wordsIn(text: string): Word[] {
  const bytes = encoder.encode(text);
  const words: Word[] = [];
  scanWords(bytes, 0, bytes.length, (word) => words.push(word));
  return words;
}

export const tokensIn = (text: string): number[] => wordsIn(text).map(({ token }) => token);
