import { sum } from "../../base/collections";
import { isFraming } from "../concern";
import { type Hit, scan } from "../hits";
import type { Query } from "../query";
import { Tally } from "../tally";
import { BM25, perUse } from "../weights";
import { FIELDS, type Precedent, type PrecedentIndex } from "./precedents";

/** Finds the few precedents that are worth a closer look, by BM25 over their fields. */

/** Between 0, for a token that every precedent has, and 1, for one that none has. */
export type Rarity = (token: number) => number;

export interface Listed {
  readonly precedent: Precedent;
  /** Its BM25, in which a rare word that it uses often counts about 1. */
  readonly words: number;
}

// Among a handful of decisions, rarity is chance. Counting as if there were more evens the words out.
const ASSUMED_PRECEDENTS = 20;
/** For each field: what a use counts, and its typical length. */
const USES = [
  [1.5, 12],
  [1, 60],
  [0.6, 40],
] as const;
const OF_EACH_KIND = 16;

export function rarityAmong(indexes: readonly PrecedentIndex[]): Rarity {
  const total = sum(indexes.map(({ precedents }) => precedents.length)) + ASSUMED_PRECEDENTS;
  return (token) => Math.log(total / (1 + sum(indexes.map(({ counts }) => counts.get(token) ?? 0)))) / Math.log(total);
}

/** What each term of a query counts. */
export const worthsOf = ({ terms }: Query, rarity: Rarity): number[] =>
  terms.map(
    (term) =>
      (Math.max(...term.words.map(({ token }) => rarity(token))) * (isFraming(term) ? BM25.framingWord : 1)) /
      Math.sqrt(term.parts ?? 1),
  );

function listedIn({ precedents, tokens, fieldEnds }: PrecedentIndex, query: Query, tally: Tally): Listed[] {
  const hits = scan(query, tokens, fieldEnds);
  const listed: Listed[] = [];
  const placeOf = (hit: Hit | undefined): number => Math.floor((hit?.passage ?? -1) / FIELDS);
  for (let from = 0, to = 0; from < hits.length; from = to) {
    const { passage: field } = hits[from] as Hit;
    while (hits[to]?.passage === field) to++;
    const [uses, typical] = USES[field % FIELDS] as (typeof USES)[number];
    tally.add(hits, uses * perUse((fieldEnds[field] as number) - (fieldEnds[field - 1] ?? 0), typical), from, to);
    const place = placeOf(hits[from]);
    if (placeOf(hits[to]) !== place) listed.push({ precedent: precedents[place] as Precedent, words: tally.take() });
  }
  return listed;
}

/** The best options and the best decisions, apart, so that neither kind crowds the other out. */
export function shortlist(indexes: readonly PrecedentIndex[], query: Query, worths: readonly number[]): Listed[] {
  const tally = new Tally(worths);
  const all = indexes.flatMap((index) => listedIn(index, query, tally)).sort((a, b) => b.words - a.words);
  return [true, false].flatMap((isOption) =>
    all.filter(({ precedent }) => (precedent.option !== undefined) === isOption).slice(0, OF_EACH_KIND),
  );
}
