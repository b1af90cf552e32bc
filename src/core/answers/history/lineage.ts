import { phaseOf } from "../../decisions/catalog/document";
import type { Decision } from "../../decisions/decision";
import type { Register } from "../../decisions/links/register";
import type { Place } from "../../decisions/links/standing";
import { type Part, partOfDecision } from "./parts";

/** One decision, and whatever later changed it. */

/** "d-07" and "D7" are one id, as are "ADR-7" and "0007"; "D1.2" and "D12" are two. */
const looseId = (id: string): string =>
  (
    id
      .toLowerCase()
      .replace(/^\s*adr/, "")
      .match(/\p{L}+|\d+/gu) ?? []
  )
    .map((piece) => piece.replace(/^0+(?=\d)/, ""))
    .join(" ");

export function withId(decisions: readonly Decision[], wanted: string): Decision[] {
  const exact = decisions.filter(({ id }) => id === wanted.trim());
  const loose = looseId(wanted);
  return exact.length > 0 ? exact : decisions.filter(({ id }) => id !== undefined && looseId(id) === loose);
}

/** Of a record, only what it chose; where no decision stands, the passage that tells of the change. */
function partAt({ document, line, decision }: Place): Part {
  if (decision?.form === "record") {
    const { stating, start, end } = decision;
    return partOfDecision(decision, { start: stating[0]?.start ?? start, end: stating.at(-1)?.end ?? end });
  }
  if (decision) return partOfDecision(decision);
  const passage = document.outline.passages[document.outline.blocks.indexAt(line)];
  const range = { start: passage?.start ?? line, end: passage?.end ?? line };
  return { document, phase: phaseOf(document, passage?.section), ranges: [range], passages: [] };
}

/** The decisions, then what amended or replaced them, and so on to the end of each chain. */
export function lineageOf(decisions: readonly Decision[], { standingOf }: Register): Part[] {
  const parts = decisions.map((decision) => partOfDecision(decision));
  const keyOf = ({ document, decision, ranges }: Part): unknown =>
    decision ?? `${document.repoName}/${document.path}:${ranges[0]?.start}`;
  const seen = new Set(parts.map(keyOf));
  for (const { decision } of parts) {
    if (!decision) continue;
    const { amendedBy, supersededBy } = standingOf(decision);
    for (const part of [...amendedBy, ...(supersededBy ? [supersededBy] : [])].map(partAt)) {
      if (seen.size < seen.add(keyOf(part)).size) parts.push(part);
    }
  }
  return parts;
}
