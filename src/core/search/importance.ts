import { sum } from "../collections";
import { isFraming, type Term } from "./concern";
import type { Hit, Mentions } from "./hits";
import type { Form, Query } from "./query";
import { WEIGHTS } from "./weights";

/** How much each term counts, from how rare it is in the documents that are searched. */
export interface Importance {
  /** Each term's share of the concern; they add up to 1. */
  readonly shares: readonly number[];
  /** Whether any document mentions each term. */
  readonly mentioned: readonly boolean[];
}

// In a handful of documents, rarity is chance. Counting as if there were more evens the terms out.
const ASSUMED_DOCUMENTS = 100;

/** "third-party" is one idea, and must not outvote "retry" for being two words. */
const emphasisOf = (term: Term): number => (isFraming(term) ? WEIGHTS.framingWord : 1) / (term.parts ?? 1);

export function importanceOf(
  { terms, forms }: Query,
  mentions: readonly Mentions[],
  documentCount: number,
): Importance {
  const documentsWith = new Map<Form, number>();
  for (const { inText, inLabel } of mentions) {
    const present = new Set<Form>();
    for (const hits of [inText, inLabel]) for (const { form } of hits) present.add(form);
    for (const form of present) documentsWith.set(form, (documentsWith.get(form) ?? 0) + 1);
  }
  const counts = terms.map((_, term) => {
    const commonest = (isSynonym: boolean): number =>
      Math.max(
        0,
        ...forms
          .filter((form) => form.isSynonym === isSynonym && form.terms.includes(term))
          .map((form) => documentsWith.get(form) ?? 0),
      );
    return commonest(false) || commonest(true);
  });
  const rarities = terms.map(
    (term, index) =>
      emphasisOf(term) * Math.log(1 + (documentCount + ASSUMED_DOCUMENTS) / ((counts[index] as number) + 1)),
  );
  return { shares: rarities.map((rarity) => rarity / sum(rarities)), mentioned: counts.map((count) => count > 0) };
}

/** The share of the concern that some hits cover. A synonym counts as a mention. */
export function coverageOf({ shares }: Importance, ...hitLists: (readonly Hit[])[]): number {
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
