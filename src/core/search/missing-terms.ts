import { type LineRange, overlaps } from "../text/content";
import { isFraming, type Term } from "./concern";
import type { Match } from "./order";
import type { Inquiry } from "./search";
import { fieldsOf } from "./signals";

/**
 * The words of the concern that some document has and a match's lines and title lack, so that a partial match says
 * it is one. A successor is shown for what it replaced, whatever its words.
 */
export function missingTerms(
  { query, importance }: Inquiry,
  { candidate }: Match,
  lines: readonly LineRange[],
): Term[] {
  if (!candidate) return [];
  const { document, mentions } = candidate;
  const shown = mentions.inText.filter(({ passage }) =>
    lines.some((range) => overlaps(range, document.outline.blocks.at(passage))),
  );
  const hits = [shown, fieldsOf(candidate).headings, mentions.inLabel, mentions.inRepoName].flat();
  const present = new Set(hits.flatMap(({ form }) => form.terms));
  return query.terms.filter((term, index) => importance.mentioned[index] && !present.has(index) && !isFraming(term));
}
