import { sum } from "../base/collections";
import type { DocumentHits, Hit } from "./hits";
import type { Form, Query } from "./query";
import { isFraming, type Term } from "./terms";

/** The constants of BM25 and its fields, at their usual values. None is fitted. */
export const BM25 = {
  /** A synonym, against 1 for the word that was asked for. */
  synonym: 0.6,
  /** One of the caller's other words, likewise. */
  otherWord: 0.7,
  /** A framing word such as "strategy", against 1 for a word that names the topic. */
  framingWord: 0.4,
  /** How fast repeats of a word stop counting, and how much length counts against them: k1 and b. */
  saturation: 1.1,
  length: 0.7,
  /** A word in the headings above a passage, in the title or in the repo's name, as so many uses in the passage. */
  heading: 0.7,
  title: 0.35,
  repoName: 0.7,
  // Fixed, not averaged over the files, so that one repo's style does not shift another's scores.
  passageTokens: 40,
  choiceTokens: 100,
  unitTokens: 300,
  documentTokens: 1200,
};

export const perUse = (tokens: number, typical: number): number =>
  1 / (1 - BM25.length + (BM25.length * tokens) / typical);

/** How much each term counts, from how rare it is in the documents that are searched. */
export interface Importance {
  /** Each term's share of the concern; they add up to 1. An other word has none. */
  readonly shares: readonly number[];
  /** The same for the other words, among those that some document has. */
  readonly otherShares: readonly number[];
  /** Both together, where an other word counts for less. */
  readonly allShares: readonly number[];
  /** Whether any document mentions each term. */
  readonly mentioned: readonly boolean[];
}

// In a handful of documents, rarity is chance. Counting as if there were more evens the terms out.
const ASSUMED_DOCUMENTS = 100;

/** "third-party" is one idea, and must not outvote "retry" for being two words. */
const emphasisOf = (term: Term): number => (isFraming(term) ? BM25.framingWord : 1) / (term.parts ?? 1);

/** For each form, in how many documents it is. It meets every hit, so it makes no set for each document. */
function countDocuments(forms: readonly Form[], found: readonly DocumentHits[]): Map<Form, { count: number }> {
  const tallies = new Map(forms.map((form) => [form, { count: 0, lastPlace: -1 }]));
  const note = (hits: readonly Hit[], place: number): void => {
    for (let index = 0; index < hits.length; index++) {
      const tally = tallies.get((hits[index] as Hit).form);
      if (!tally || tally.lastPlace === place) continue;
      tally.count++;
      tally.lastPlace = place;
    }
  };
  found.forEach(({ inText, inLabel }, place) => {
    note(inText, place);
    note(inLabel, place);
  });
  return tallies;
}

export function importanceOf(
  { terms: own, others, forms }: Query,
  found: readonly DocumentHits[],
  documentCount: number,
): Importance {
  const terms = [...own, ...others];
  const documentsWith = countDocuments(forms, found);
  const counts = terms.map((_, term) => {
    const commonest = (isSynonym: boolean): number =>
      Math.max(
        0,
        ...forms
          .filter((form) => form.isSynonym === isSynonym && form.terms.includes(term))
          .map((form) => documentsWith.get(form)?.count ?? 0),
      );
    return commonest(false) || commonest(true);
  });
  const rarities = terms.map(
    (term, index) =>
      emphasisOf(term) * Math.log(1 + (documentCount + ASSUMED_DOCUMENTS) / ((counts[index] as number) + 1)),
  );
  const mentioned = counts.map((count) => count > 0);
  const sharesAmong = (counts: (term: number) => boolean): number[] => {
    const total = sum(rarities.filter((_, term) => counts(term)));
    return rarities.map((rarity, term) => (counts(term) ? rarity / total : 0));
  };
  const shares = sharesAmong((term) => term < own.length);
  const otherShares = sharesAmong((term) => term >= own.length && mentioned[term] === true);
  const allShares = shares.map((share, term) => share + BM25.otherWord * (otherShares[term] as number));
  return { shares, otherShares, allShares, mentioned };
}

/** The share of the concern that some hits cover. A synonym counts as a mention. */
export function coverageOf(shares: readonly number[], ...hitLists: (readonly Hit[])[]): number {
  const isCovered: boolean[] = [];
  let coverage = 0;
  for (const hits of hitLists) {
    for (const { form } of hits) {
      for (const term of form.terms) {
        if (!isCovered[term]) coverage += shares[term] as number;
        isCovered[term] = true;
      }
    }
  }
  return coverage;
}

const NEAR = 4;
const NEAR_BUT_APART = 0.5;

const weightOf = ({ isSynonym }: Form): number => (isSynonym ? BM25.synonym : 1);

/** BM25's sum over the terms, for hits from several fields. One tally serves a whole search, to spare allocations. */
export class Tally {
  private readonly uses: Float64Array;
  /** The weight of the best form in which each term was met. */
  private readonly best: Float64Array;
  /** The share of the concern that the last `take` covered. */
  coverage = 0;

  constructor(private readonly shares: readonly number[]) {
    this.uses = new Float64Array(shares.length);
    this.best = new Float64Array(shares.length);
  }

  add(hits: readonly Hit[], usesEach: number, from = 0, to = hits.length): this {
    const { uses, best } = this;
    for (let index = from; index < to; index++) {
      const { form } = hits[index] as Hit;
      for (let each = 0; each < form.terms.length; each++) {
        const term = form.terms[each] as number;
        uses[term] = (uses[term] as number) + usesEach;
        best[term] = Math.max(best[term] as number, weightOf(form));
      }
    }
    return this;
  }

  /** The score, between 0 and 1. Empties the tally. */
  take(): number {
    const { uses, best } = this;
    let score = 0;
    this.coverage = 0;
    for (let term = 0; term < uses.length; term++) {
      const count = uses[term] as number;
      const share = count > 0 ? (this.shares[term] as number) : 0;
      score += (share * (best[term] as number) * count) / (count + BM25.saturation);
      this.coverage += share;
      uses[term] = best[term] = 0;
    }
    return score;
  }
}

/** For each two neighbouring terms, how closely the hits keep them together; averaged, so between 0 and 1. */
export function adjacencyOf(all: readonly Hit[], termCount: number): number {
  if (termCount < 2) return 0;
  const hits = all.filter(({ form }) => (form.terms[0] as number) < termCount);
  if (hits.length + (hits[0]?.form.terms.length ?? 0) < 3) return 0;
  const pairs = new Array<number>(termCount - 1).fill(0);
  const note = (pair: number, closeness: number): void => {
    if (closeness > (pairs[pair] as number)) pairs[pair] = closeness;
  };
  hits.forEach(({ form, position }, index) => {
    for (let each = 1; each < form.terms.length; each++) note(form.terms[each - 1] as number, weightOf(form));
    const last = form.terms.at(-1) as number;
    for (let next = index + 1; next < hits.length; next++) {
      const later = hits[next] as Hit;
      const gap = later.position - position - form.tokens.length;
      const first = later.form.terms[0] as number;
      if (gap >= NEAR) break;
      if (gap < 0 || Math.abs(last - first) !== 1) continue;
      note(
        Math.min(last, first),
        Math.min(weightOf(form), weightOf(later.form)) * (gap === 0 && last < first ? 1 : NEAR_BUT_APART),
      );
    }
  });
  return pairs.reduce((total, closeness) => total + closeness) / pairs.length;
}
