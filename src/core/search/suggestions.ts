import { distance } from "fastest-levenshtein";
import type { Document } from "../catalog/document";
import { compareText } from "../collections";
import type { Term } from "./concern";
import { indexOf, labelOf } from "./text-index";
import { wordsIn } from "./tokens";

const SHORTEST_WORD = 4;
const MOST_TERMS = 4;

const sortedLetters = (word: string): string => [...word].sort().join("");

/** Two neighbouring letters swapped are one slip, though they take two edits. */
function slips(typed: string, word: string): number {
  const edits = distance(typed, word);
  return edits === 2 && sortedLetters(typed) === sortedLetters(word) ? 1 : edits;
}

function nearestWords(typed: string, documents: readonly Document[]): string[] {
  const allowed = typed.length < 8 ? 1 : 2;
  const uses = new Map<string, number>();
  // A slip seldom hits both ends of a word, and this spares nearly every comparison.
  const isWorthComparing = (word: string): boolean =>
    Math.abs(word.length - typed.length) <= allowed &&
    (word.charCodeAt(0) === typed.charCodeAt(0) || word.endsWith(ending));
  const ending = typed.slice(-3);
  for (const document of documents) {
    const labelWords =
      document.keywords.trim() === "" && document.kind !== "adr" ? [] : wordsIn(labelOf(document).text);
    for (const words of [indexOf(document.content).words, labelWords]) {
      for (const { text } of words) if (isWorthComparing(text)) uses.set(text, (uses.get(text) ?? 0) + 1);
    }
  }
  return [...uses]
    .map(([word, count]) => ({ word, count, slips: slips(typed, word) }))
    .filter((near) => near.slips > 0 && near.slips <= allowed)
    .sort((a, b) => a.slips - b.slips || b.count - a.count || compareText(a.word, b.word))
    .map(({ word }) => word);
}

/** The concern again, with words that no document has respelled as words that some do. */
export function suggestionsFor(concern: string, unmatched: readonly Term[], documents: readonly Document[]): string[] {
  const corrections = unmatched
    .filter(({ kind, text }) => kind !== "phrase" && kind !== "symbol" && text.length >= SHORTEST_WORD)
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
