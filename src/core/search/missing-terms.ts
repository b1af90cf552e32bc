import { isFraming, type Term } from "./concern";
import { mentionsIn } from "./hits";
import type { Query } from "./query";
import type { Match, Ranking } from "./rank";

/** The words of the concern that other documents have and this match lacks, so that a partial match says it is one. */
export function termsMissingFrom({ document, entry, passages }: Match, query: Query, { importance }: Ranking): Term[] {
  const mentions = mentionsIn(query, [document]).find((each) => each.entry === entry);
  // A successor is shown for what it replaced, whatever its words.
  if (!mentions || (passages.length === 0 && mentions.inText.length > 0)) return [];
  const present = new Set(
    [mentions.inText, mentions.inLabel, mentions.inRepoName].flat().flatMap(({ form }) => form.terms),
  );
  return query.terms.filter((term, index) => importance.mentioned[index] && !present.has(index) && !isFraming(term));
}
