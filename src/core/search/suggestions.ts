import { distance } from "fastest-levenshtein";
import { groupBy } from "../base/collections";
import { memo } from "../base/memo";
import { textOf } from "../document/text/content";
import { tokenOf, wordsIn } from "../document/text/tokens";
import type { Document } from "../extract/document";
import { hitsInDocuments, labelTextOf } from "./hits";
import { type Form, formIndexOf } from "./query";
import type { Term } from "./terms";

const ALPHABETS = ["abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуфхцчшщъыьэюя"];
const HITS_READ = 5;
const LONGEST_WORD = 30;
const SHORTEST_WORD = 4;
const LONG_WORD = 8;
const MOST_TERMS = 4;

const sortedLetters = (word: string): string => [...word].sort().join("");

/** Two neighbouring letters swapped are one slip, though they take two edits. */
function slips(typed: string, word: string): number {
  const edits = distance(typed, word);
  return edits === 2 && sortedLetters(typed) === sortedLetters(word) ? 1 : edits;
}

/** Every spelling that is one slip away. */
function slipsOf(word: string): string[] {
  const letters = [...(ALPHABETS.find((alphabet) => alphabet.includes(word.charAt(0))) ?? "")];
  return [...word, ""].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    const swapped = before + after.charAt(0) + letter + after.slice(1);
    return [
      before + after,
      swapped,
      ...letters.flatMap((other) => [before + other + after, before + other + letter + after]),
    ];
  });
}

/** The index holds no words, only tokens; so it is asked for those of every slip, and a hit's passage gives the word. */
function wordsOneSlipFrom(typed: string, documents: readonly Document[]): string[] {
  const forms = [...new Set(slipsOf(typed).map(tokenOf))].map((token): Form => ({
    tokens: [token],
    terms: [],
    isSynonym: false,
    // The same shape as a query's forms, or V8 compiles the scan again.
    confirm: undefined,
  }));
  const hits = hitsInDocuments(formIndexOf(forms), documents).flatMap(({ document, inText }) =>
    inText.slice(0, HITS_READ).map((hit) => ({ document, ...hit })),
  );
  return [...groupBy(hits, ({ form }) => form.tokens[0])]
    .sort((a, b) => b[1].length - a[1].length)
    .flatMap(([token, own]) =>
      own.slice(0, HITS_READ).flatMap(({ document: { outline }, passage }) => {
        const words = wordsIn(textOf(outline, outline.blocks.at(passage)));
        return words.filter((word) => word.token === token).map(({ text }) => text);
      }),
    );
}

const labelWordsOf = memo((document: Document) => wordsIn(labelTextOf(document)));

/** Titles are few enough to compare word by word, so there a long word may be two slips away. */
function nearestWords(typed: string, documents: readonly Document[]): string[] {
  const allowed = typed.length < LONG_WORD ? 1 : 2;
  const candidates = new Set(wordsOneSlipFrom(typed, documents));
  for (const document of documents) {
    for (const { text } of labelWordsOf(document))
      if (Math.abs(text.length - typed.length) <= allowed) candidates.add(text);
  }
  return [...candidates]
    .filter((word) => slips(typed, word) <= allowed)
    .sort((a, b) => slips(typed, a) - slips(typed, b));
}

/** The concern again, with words that no document has respelled as words that some do. */
export function suggestionsFor(concern: string, unmatched: readonly Term[], documents: readonly Document[]): string[] {
  const corrections = unmatched
    .filter(
      ({ kind, text }) =>
        kind !== "phrase" && kind !== "symbol" && text.length >= SHORTEST_WORD && text.length <= LONGEST_WORD,
    )
    .slice(0, MOST_TERMS)
    .map(({ text, words }) => ({ text, nearest: nearestWords(words.map((word) => word.text).join(""), documents) }));
  const respelled = [0, 1, 2].map((choice) =>
    corrections.reduce(
      (result, { text, nearest }) => result.replace(text, () => nearest[choice] ?? nearest[0] ?? text),
      concern,
    ),
  );
  return [...new Set(respelled)].filter((suggestion) => suggestion !== concern);
}

/** The candidates most like a name that matched none of them. */
export function nearestNames(name: string, candidates: readonly string[], count: number): string[] {
  const wanted = name.toLowerCase().slice(-200);
  const words = new Set(wordsIn(wanted).map(({ token }) => token));
  const likeness = (candidate: string): number => {
    const shared = new Set(
      wordsIn(candidate)
        .map(({ token }) => token)
        .filter((token) => words.has(token)),
    ).size;
    return (
      shared / Math.max(1, words.size) +
      1 -
      distance(wanted, candidate.toLowerCase()) / Math.max(wanted.length, candidate.length)
    );
  };
  const scored = candidates.map((candidate) => ({ candidate, likeness: likeness(candidate) }));
  return scored
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}
