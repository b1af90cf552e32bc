import { isFraming } from "./concern";
import { hitsInLabel } from "./hits";
import type { Importance } from "./importance";
import type { Query } from "./query";
import type { Match, Ranking } from "./rank";
import { adjacencyOf, NEAR_BUT_APART } from "./tally";
import { WEIGHTS } from "./weights";

const MATCHES_CHECKED = 5;
/** With more key words a concern is a sentence, and an answer need not keep them together. */
const LONGEST_NAME = 4;

/** The terms that name the topic, rarest first. */
const keyTermsOf = ({ terms }: Query, { shares }: Importance): number[] =>
  terms
    .flatMap((term, index) => (isFraming(term) ? [] : index))
    .sort((a, b) => (shares[b] as number) - (shares[a] as number));

const covers = ({ passages: [best], labelCoverage, score }: Match): boolean =>
  score >= WEIGHTS.confidentScore && Math.max(labelCoverage, best?.coverage ?? 0) >= WEIGHTS.confidentCoverage;

/** A few words name one thing. Some of them, strewn over a passage, are there by chance. */
function isMoreThanChance({ document, passages: [best], score }: Match, query: Query, keyTerms: number[]): boolean {
  if (score < WEIGHTS.confidentScore) return false;
  const places = [best?.hits ?? [], hitsInLabel(query, document)];
  const { length } = query.terms;
  const hasPair = places.some((hits) => adjacencyOf(hits, length) >= NEAR_BUT_APART / (length - 1));
  const hasAll = keyTerms.every((term, rarity) =>
    places.flat().some(({ form }) => form.terms.includes(term) && (rarity > 0 || !form.isSynonym)),
  );
  return score >= WEIGHTS.convincingScore || hasPair || hasAll;
}

/** Whether the best matches cover the concern in one place, and more than in passing. */
export function isConfident(query: Query, { importance, matches }: Ranking): boolean {
  const keyTerms = keyTermsOf(query, importance);
  const lacksKeyTerm = keyTerms.some(
    (term) => !importance.mentioned[term] && (importance.shares[term] as number) >= WEIGHTS.doubtfulUnmatched,
  );
  const leaders = matches.slice(0, MATCHES_CHECKED);
  const isName = keyTerms.length > 1 && keyTerms.length <= LONGEST_NAME;
  return (
    !lacksKeyTerm &&
    leaders.some(covers) &&
    (!isName || leaders.some((match) => isMoreThanChance(match, query, keyTerms)))
  );
}
