import { sum } from "../base/collections";
import { isFraming } from "./concern";
import fitted from "./fitted.json";
import { coverageOf } from "./importance";
import { weigh } from "./order";
import { type Candidate, wholeScoreOf } from "./retrieve";
import type { Inquiry, Ranking } from "./search";
import { fieldsOf, type Signals } from "./signals";
import { Tally } from "./tally";

/** Whether a match is about the concern, rather than a place where its words happen to meet. */

export const MATCHES_CHECKED = 5;

/** Only the concern's own terms count here, so other words cannot raise it. */
export function assuranceSignals({ query, importance: { shares: all } }: Inquiry, candidate: Candidate): Signals {
  const keyTerms = query.terms.flatMap((term, index) => (isFraming(term) ? [] : index));
  const keyShare = sum(keyTerms.map((term) => all[term] as number));
  const shares = keyShare > 0 ? all.map((share, term) => (keyTerms.includes(term) ? share / keyShare : 0)) : all;
  const { headings, name, lead } = fieldsOf(candidate);
  const named = new Set([name, lead, headings].flat().flatMap(({ form }) => form.terms));
  return {
    base: 1,
    document: wholeScoreOf(new Tally(shares), candidate.mentions),
    named:
      keyShare > 0
        ? keyTerms.filter((term) => named.has(term)).length / keyTerms.length
        : coverageOf(all, name, lead, headings),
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
