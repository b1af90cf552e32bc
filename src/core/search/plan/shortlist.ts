import { perUse, Tally } from "../bm25";
import { type Hit, scan } from "../hits";
import type { Query } from "../query";
import { FIELDS, type Precedent, type PrecedentIndex } from "./precedents";
import type { Probe } from "./probe";

/** Finds the few precedents that are worth a closer look, by BM25 over their fields. */

export interface Listed {
  readonly precedent: Precedent;
  /** Its BM25, in which a rare word that it uses often counts about 1. */
  readonly words: number;
  /** That as a share of the best one's. */
  readonly standing: number;
}

/** For each field: what a use counts, and its typical length. */
const USES = [
  [1.5, 12],
  [1, 60],
  [0.6, 40],
] as const;
const OF_EACH_KIND = 16;

type Scored = Omit<Listed, "standing">;

function listedIn({ precedents, tokens, fieldEnds }: PrecedentIndex, query: Query, tally: Tally): Scored[] {
  const hits = scan(query, tokens, fieldEnds);
  const listed: Scored[] = [];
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
export function shortlist(
  indexes: readonly PrecedentIndex[],
  { query, worths }: Probe,
  isWanted: (precedent: Precedent) => boolean,
): Listed[] {
  const tally = new Tally(worths);
  const all = indexes
    .flatMap((index) => listedIn(index, query, tally))
    .filter(({ precedent, words }) => words > 0 && isWanted(precedent))
    .sort((a, b) => b.words - a.words);
  const best = (isOption: boolean): Scored[] =>
    all.filter(({ precedent }) => (precedent.option !== undefined) === isOption).slice(0, OF_EACH_KIND);
  return [...best(true), ...best(false)].map((each) => ({ ...each, standing: each.words / (all[0] as Scored).words }));
}
