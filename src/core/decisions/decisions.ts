import { countWhile } from "../base/collections";
import { memo } from "../base/memo";
import { trailOf } from "../formats/navigation";
import type { Passage, Section } from "../formats/outline";
import type { Document } from "./catalog/document";
import { Decision } from "./decision";
import { foundInSection } from "./extract/sections";
import { foundWhole } from "./extract/whole";

/** A document's decisions. They depend on its content and kind alone, and are found a section at a time. */

/** Its record, or the entries of a memory store, in order. */
const wholesOf = memo((document: Document) => foundWhole(document).map((found) => new Decision(document, found)));

/** The decision that the whole document is, as an ADR is. */
export const recordOf = (document: Document): Decision | undefined =>
  document.entries ? undefined : wholesOf(document)[0];

const openedIn = memo((document: Document) =>
  memo((section: Section): Decision[] => {
    const record = recordOf(document);
    return foundInSection(section, document, record !== undefined).map(
      (found) => new Decision(document, found, record),
    );
  }),
);

/** In the order of the file; a record before its parts. */
export const decisionsIn = memo((document: Document): readonly Decision[] =>
  document.entries
    ? wholesOf(document)
    : [...wholesOf(document), ...document.outline.sections.flatMap(openedIn(document))],
);

/** The one that holds a line, of some that are in order. */
function holding(decisions: readonly Decision[], line: number): Decision | undefined {
  const last = decisions[countWhile(decisions, ({ start }) => start <= line) - 1];
  return last && last.end >= line ? last : undefined;
}

/** The innermost decision that a passage belongs to. */
export function decisionAt(document: Document, { section, start }: Passage): Decision | undefined {
  for (const each of document.entries ? [] : trailOf(section)) {
    const decision = holding(openedIn(document)(each), start);
    if (decision) return decision;
  }
  return holding(wholesOf(document), start);
}
