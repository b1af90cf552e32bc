import { sum } from "../collections";
import type { DocumentHits, Hit } from "./hits";
import type { Form, Query } from "./query";
import { WEIGHTS } from "./weights";

/** How much each term and form counts, from how rare it is in the documents that are searched. */
export interface Importance {
  /** Each term's share of the concern; they add up to 1. */
  readonly shares: readonly number[];
  readonly ofForm: ReadonlyMap<Form, number>;
  /** Whether any document mentions each term. */
  readonly mentioned: readonly boolean[];
}

// In a handful of documents, rarity is chance. Counting as if there were more evens the terms out.
const ASSUMED_DOCUMENTS = 100;

export function importanceOf(query: Query, found: readonly DocumentHits[], documentCount: number): Importance {
  const documentsWith = new Map<Form, number>();
  for (const { inText, inLabel } of found) {
    const forms = new Set<Form>();
    for (const hits of [inText, inLabel]) for (const { form } of hits) forms.add(form);
    for (const form of forms) documentsWith.set(form, (documentsWith.get(form) ?? 0) + 1);
  }
  const rarity = (count: number): number => Math.log(1 + (documentCount + ASSUMED_DOCUMENTS) / (count + 1));
  const commonest = (term: number, isSynonym: boolean): number =>
    Math.max(
      0,
      ...query.forms
        .filter((form) => form.isSynonym === isSynonym && form.terms.includes(term))
        .map((form) => documentsWith.get(form) ?? 0),
    );
  const counts = query.terms.map((_, term) => commonest(term, false) || commonest(term, true));
  const rarities = counts.map(rarity);
  const total = sum(rarities);
  // A synonym that is commoner than the word itself says less about the concern.
  const weightOf = (form: Form): number =>
    form.isSynonym
      ? WEIGHTS.synonym *
        Math.min(1, rarity(documentsWith.get(form) ?? 0) / Math.max(...form.terms.map((term) => rarities[term] ?? 0)))
      : 1;
  return {
    shares: rarities.map((each) => each / total),
    ofForm: new Map(query.forms.map((form) => [form, weightOf(form)])),
    mentioned: counts.map((count) => count > 0),
  };
}

/** The share of the concern that some hits cover. A synonym counts as a mention. */
export function coverageOf({ shares }: Importance, ...hitLists: (readonly Hit[])[]): number {
  const covered = new Set<number>();
  for (const hits of hitLists) for (const { form } of hits) for (const term of form.terms) covered.add(term);
  return sum(shares.filter((_, term) => covered.has(term)));
}
