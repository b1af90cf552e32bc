import { sum } from "../base/collections";
import { Tally } from "./bm25";
import { weigh } from "./order";
import type { Query } from "./query";
import { type Candidate, wholeScoreOf } from "./retrieve";
import type { Inquiry, Ranking } from "./search";
import { hitsByFieldOf, type Signals } from "./signals";
import { isFraming } from "./terms";
import fitted from "./weights.json";

/** Whether a match is about the concern, rather than a place where its words happen to meet. */

export const MATCHES_CHECKED = 5;

/** The concern's own terms, so that other words cannot raise confidence; and of those, the ones that are its topic. */
export function keyTermsOf({ terms }: Query): number[] {
  const topical = terms.flatMap((term, index) => (isFraming(term) ? [] : index));
  return topical.length > 0 ? topical : [...terms.keys()];
}

function termsNamedBy(candidate: Candidate): Set<number> {
  const { headings, name, opening } = hitsByFieldOf(candidate);
  return new Set([name, opening, headings].flat().flatMap(({ form }) => form.terms));
}

export function assuranceSignals({ query, importance }: Inquiry, candidate: Candidate): Signals {
  const keyTerms = keyTermsOf(query);
  const keyShare = sum(keyTerms.map((term) => importance.shares[term] as number));
  const shares = importance.shares.map((share, term) => (keyTerms.includes(term) ? share / keyShare : 0));
  const named = termsNamedBy(candidate);
  return {
    base: 1,
    document: wholeScoreOf(new Tally(shares), candidate.found),
    named: keyTerms.filter((term) => named.has(term)).length / keyTerms.length,
    // A sentence has words that no answer needs.
    length: Math.log(keyTerms.length) / 2,
  };
}

/** A short decision has each word only once, so its title and opening must do. Of three words, one may be unknown. */
function isNamedOutright({ query, importance }: Inquiry, candidate: Candidate): boolean {
  const [keyTerms, named] = [keyTermsOf(query), termsNamedBy(candidate)];
  const lacking = keyTerms.filter((term) => !named.has(term));
  const mayLack = (term: number): boolean => !importance.mentioned[term] && 3 * lacking.length <= keyTerms.length;
  return candidate.decision !== undefined && lacking.every(mayLack);
}

/** Whether a title and opening have every word that any document has. In a small repo, most words are unknown. */
export function namesAllThatIsKnown({ query, importance }: Inquiry, candidate: Candidate): boolean {
  const [known, named] = [keyTermsOf(query).filter((term) => importance.mentioned[term]), termsNamedBy(candidate)];
  return known.length > 0 && known.every((term) => named.has(term));
}

/** Above 0 when it is. */
export function assuranceOf(inquiry: Inquiry, candidate: Candidate | undefined): number {
  if (!candidate) return -Infinity;
  const assurance = weigh(assuranceSignals(inquiry, candidate), fitted.assurance);
  return assurance <= 0 && isNamedOutright(inquiry, candidate) ? Number.MIN_VALUE : assurance;
}

/** Whether one of the matches that a first page shows is about the concern. */
export const isConfident = (ranking: Ranking): boolean =>
  ranking.matches.slice(0, MATCHES_CHECKED).some(({ candidate }) => assuranceOf(ranking, candidate) > 0);
