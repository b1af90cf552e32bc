import { isFraming } from "./concern";
import fitted from "./fitted.json";
import { coverageOf } from "./importance";
import { weigh } from "./order";
import type { Candidate } from "./retrieve";
import type { Inquiry, Ranking } from "./search";
import { fieldsOf, type Signals } from "./signals";

/** Whether a match is about the concern, rather than a place where its words happen to meet. */

export const MATCHES_CHECKED = 5;

/** Only the concern's own terms count here, so other words cannot raise it. */
export function assuranceSignals({ query, importance: { shares }, signalsOf }: Inquiry, candidate: Candidate): Signals {
  const keyTerms = query.terms.flatMap((term, index) => (isFraming(term) ? [] : index));
  const { focus, stating, headings, name, lead } = fieldsOf(candidate);
  const { inLabel, inRepoName } = candidate.mentions;
  const shown = [focus, stating, headings, inLabel, inRepoName].flat();
  const named = new Set([name, lead, headings].flat().flatMap(({ form }) => form.terms));
  const { document = 0, isRecord = 0, isConvention = 0 } = signalsOf(candidate);
  return {
    base: 1,
    document,
    coverage: coverageOf(shares, shown),
    named: keyTerms.filter((term) => named.has(term)).length / Math.max(1, keyTerms.length),
    isRepoWide: Math.max(isRecord, isConvention),
    // A sentence has words that no answer needs.
    length: Math.log(Math.max(1, keyTerms.length)) / 2,
  };
}

/** Above 0 when it is. */
export const assuranceOf = (inquiry: Inquiry, candidate: Candidate | undefined): number =>
  candidate ? weigh(assuranceSignals(inquiry, candidate), fitted.assurance) : -Infinity;

/** Whether one of the matches that a first page shows is about the concern. */
export const isConfident = (ranking: Ranking): boolean =>
  ranking.matches.slice(0, MATCHES_CHECKED).some(({ candidate }) => assuranceOf(ranking, candidate) > 0);
