import { isFraming } from "./concern";
import fitted from "./fitted.json";
import { weigh } from "./order";
import type { Candidate } from "./retrieve";
import type { Inquiry, Ranking } from "./search";
import { fieldsOf, type Signals } from "./signals";

/** Whether a match is about the concern, rather than a place where its words happen to meet. */

export function assuranceSignals({ query, importance, signalsOf }: Inquiry, candidate: Candidate): Signals {
  const { shares, mentioned } = importance;
  const keyTerms = query.terms.flatMap((term, index) => (isFraming(term) ? [] : index));
  const { focus, stating, headings } = fieldsOf(candidate);
  const { inLabel, inRepoName } = candidate.mentions;
  const present = new Set([focus, stating, headings, inLabel, inRepoName].flat().flatMap(({ form }) => form.terms));
  const rarest = Math.max(0, ...keyTerms.map((term) => shares[term] as number));
  const weightiest = (terms: number[]): number =>
    Math.max(0, ...terms.map((term) => (shares[term] as number) / rarest));
  const signals = signalsOf(candidate);
  return {
    ...signals,
    together: keyTerms.length < 2 ? 1 : (signals["together"] as number),
    lacking: weightiest(keyTerms.filter((term) => !present.has(term))),
    unheardOf: weightiest(keyTerms.filter((term) => !mentioned[term])),
    length: Math.log(Math.max(1, keyTerms.length)) / 2,
    base: 1,
  };
}

/** Above 0 when it is. Only the concern's own words count, so other words cannot raise it. */
export const assuranceOf = (inquiry: Inquiry, candidate: Candidate | undefined): number =>
  candidate ? weigh(assuranceSignals(inquiry, candidate), fitted.assurance) : -Infinity;

export const MATCHES_CHECKED = 5;

/** Whether one of the matches that a first page shows is about the concern. */
export const isConfident = (ranking: Ranking): boolean =>
  ranking.matches.slice(0, MATCHES_CHECKED).some(({ candidate }) => assuranceOf(ranking, candidate) > 0);
