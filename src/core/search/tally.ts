import type { Hit } from "./hits";
import type { Form } from "./query";
import { BM25 } from "./weights";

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
