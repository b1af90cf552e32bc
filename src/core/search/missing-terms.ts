import { memo } from "../base/memo";
import { type LineRange, overlaps } from "../text/content";
import { isFraming, type Term } from "./concern";
import { mentionsIn } from "./hits";
import type { Query } from "./query";
import type { Match, Ranking } from "./rank";

/**
 * The words of the concern that some document has and a match's lines and title lack, so that a partial match says
 * it is one. A mention elsewhere in its document does not count: a long one has nearly every word somewhere.
 */
export function missingTermsFor(
  query: Query,
  { importance }: Ranking,
): (match: Match, lines: readonly LineRange[]) => Term[] {
  const mentionsOf = memo(({ document, entry }: Match) =>
    mentionsIn(query, [document]).find((each) => each.entry === entry),
  );
  return (match, lines) => {
    const mentions = mentionsOf(match);
    // A successor is shown for what it replaced, whatever its words.
    if (!mentions || (match.passages.length === 0 && mentions.inText.length > 0)) return [];
    const blocks = match.document.outline.blocks;
    const shown = mentions.inText.filter(({ passage }) => lines.some((range) => overlaps(range, blocks.at(passage))));
    const present = new Set([...shown, ...mentions.inLabel, ...mentions.inRepoName].flatMap(({ form }) => form.terms));
    return query.terms.filter((term, index) => importance.mentioned[index] && !present.has(index) && !isFraming(term));
  };
}
