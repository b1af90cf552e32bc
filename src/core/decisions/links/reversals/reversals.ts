import { uniqueBy } from "../../../base/collections";
import { memo } from "../../../base/memo";
import type { Catalog } from "../../catalog/catalog";
import type { Decision } from "../../decision";
import type { Standing } from "../standing";
import { type Finding, findingsIn } from "./findings";

/** Whether a single decision, or a numbered part of a record, was reversed or amended. */

/** The lower, the more it tells the reader of what holds now. */
const weightOf = ({ place, isNamed }: Finding): number => (isNamed ? 0 : place.decision ? 1 : 2);

function standingFrom(decision: Decision, findings: readonly Finding[]): Standing {
  const certain = findings.filter(({ isAmbiguous }) => !isAmbiguous).sort((a, b) => weightOf(a) - weightOf(b));
  const partial = certain.filter(({ isWhole }) => !isWhole);
  // A remark in passing says "D3 is superseded" where the full account says that only a clause of it is.
  const amending = new Set(partial.map(({ place }) => place.decision));
  const ending = certain.find(
    ({ isWhole, isOnIt, place }) => isWhole && (isOnIt || !place.decision || !amending.has(place.decision)),
  );
  if (ending) return { status: "superseded", supersededBy: ending.place, amendedBy: [] };

  const doubt = findings.find(({ isAmbiguous, isWhole }) => isAmbiguous && isWhole)?.told;
  const { status = decision.parent?.written.status, note } = decision.written;
  const places = partial.map(({ place }) => place);
  const named = places.filter((place) => place.decision);
  return {
    status,
    amendedBy: named.length > 0 ? uniqueBy(named, (place) => place.decision) : places.slice(0, 1),
    note: doubt
      ? `${doubt.document.path}:${doubt.line} reverses a ${decision.id}, but several decisions have that id`
      : note,
  };
}

/** Undefined for a decision of which no change is told. */
export const reversalsOf = memo((catalog: Catalog): ((decision: Decision) => Standing | undefined) => {
  const findingsOn = findingsIn(catalog);
  return memo((decision: Decision) => {
    const findings = decision.form === "record" || decision.form === "memory" ? [] : findingsOn(decision);
    return findings.length > 0 ? standingFrom(decision, findings) : undefined;
  });
});
