import { memo } from "../../base/memo";
import type { Passage, Section } from "../../formats/outline";
import { bareHeading } from "../headings";
import { framingOfHeading, framingOfLeadIn, framingOfParent } from "./framing";
import { namesNoOption } from "./non-options";
import type { Framing } from "./option";
import { mayLeadIn } from "./sieve";

/** Passages that may hold options side by side: a table, a list under a label, or the rest of a section. */
export interface Group {
  readonly section: Section;
  readonly framing: Framing | undefined;
  /** A table's header comes first. */
  readonly passages: Passage[];
}

/** A heading under Alternatives that is no option itself passes the framing on, unless it is "Criteria" or the like. */
const framingOfBody = (section: Section): Framing | undefined =>
  framingOfHeading(section) ??
  (framingOfParent(section) && namesNoOption(bareHeading(section.title)) ? undefined : framingOfParent(section));

const groupsIn = memo((section: Section): Map<Passage, Group> => {
  const groups = new Map<Passage, Group>();
  const body: Group = { section, framing: framingOfBody(section), passages: [] };
  let current = body;
  for (const [index, passage] of section.passages.entries()) {
    const previous = section.passages[index - 1];
    const opensTable = passage.kind === "table-header";
    const opensList = passage.kind === "item" && previous?.kind !== "item";
    const hasLeadIn = (opensTable || opensList) && previous?.kind === "paragraph" && mayLeadIn(previous);
    const framing = hasLeadIn ? framingOfLeadIn(previous.text) : undefined;

    if (opensTable || framing) current = { section, framing: framing ?? body.framing, passages: [] };
    else if (opensList || (passage.kind !== "item" && passage.kind !== "row")) current = body;
    current.passages.push(passage);
    groups.set(passage, current);
  }
  return groups;
});

export const groupOf = (passage: Passage): Group => groupsIn(passage.section).get(passage) as Group;
