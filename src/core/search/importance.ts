import { sum } from "../base/collections";
import { isFraming, type Term } from "./concern";
import type { Hit, Mentions } from "./hits";
import type { Form, Query } from "./query";
import { BM25 } from "./weights";

/** How much each term counts, from how rare it is in the documents that are searched. */
export interface Importance {
  /** Each term's share of the concern; they add up to 1. An other word has none. */
  readonly shares: readonly number[];
  /** The same for the other words, among those that some document has. */
  readonly otherShares: readonly number[];
  /** Whether any document mentions each term. */
  readonly mentioned: readonly boolean[];
}

// In a handful of documents, rarity is chance. Counting as if there were more evens the terms out.
const ASSUMED_DOCUMENTS = 100;

/** "third-party" is one idea, and must not outvote "retry" for being two words. */
const emphasisOf = (term: Term): number => (isFraming(term) ? BM25.framingWord : 1) / (term.parts ?? 1);

/** For each form, in how many documents it is. It meets every hit, so it makes no set for each document. */
function countDocuments(forms: readonly Form[], mentions: readonly Mentions[]): Map<Form, { count: number }> {
  const tallies = new Map(forms.map((form) => [form, { count: 0, lastPlace: -1 }]));
  const note = (hits: readonly Hit[], place: number): void => {
    for (let index = 0; index < hits.length; index++) {
      const tally = tallies.get((hits[index] as Hit).form);
      if (!tally || tally.lastPlace === place) continue;
      tally.count++;
      tally.lastPlace = place;
    }
  };
  mentions.forEach(({ inText, inLabel }, place) => {
    note(inText, place);
    note(inLabel, place);
  });
  return tallies;
}

export function importanceOf(
  { terms: own, others, forms }: Query,
  mentions: readonly Mentions[],
  documentCount: number,
): Importance {
  const terms = [...own, ...others];
  const documentsWith = countDocuments(forms, mentions);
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
  return {
    shares: sharesAmong((term) => term < own.length),
    otherShares: sharesAmong((term) => term >= own.length && mentioned[term] === true),
    mentioned,
  };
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
