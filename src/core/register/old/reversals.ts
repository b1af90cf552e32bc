import { uniqueBy } from "../../base/collections";
import { memo } from "../../base/memo";
import type { Decision } from "../../extract/decisions/decisions";
import type { Catalog } from "../catalog/catalog";
import { type Place, placeOf, type Standing } from "../standing";
import { type Finding, findingsIn } from "./findings";

/** Whether a single decision, or a numbered part of a record, was reversed or amended. */

/** The lower, the more it tells the reader of what holds now. */
const weightOf = ({ successor, isNamed }: Finding): number => (isNamed ? 0 : successor ? 1 : 2);

const placeOfChange = ({ successor, toldAt }: Finding): Place => (successor ? placeOf(successor) : toldAt);

function standingFrom({ id = "", written }: Decision, findings: readonly Finding[]): Standing {
  const certain = findings.filter(({ isAmbiguous }) => !isAmbiguous).sort((a, b) => weightOf(a) - weightOf(b));
  const amendments = certain.filter(({ isWhole }) => !isWhole);
  // A remark in passing says "D9 overrides D3" where the full account says that it overrides one clause.
  const amending = uniqueBy(
    amendments.filter(({ successor }) => successor),
    ({ successor }) => successor,
  );
  const isOverstated = ({ isOnIt, successor }: Finding): boolean =>
    !isOnIt && amending.some((each) => each.successor === successor);
  const ending = certain.find((each) => each.isWhole && !isOverstated(each));
  if (ending) return { status: "superseded", supersededBy: placeOfChange(ending), amendedBy: [] };

  const doubt = findings.find(({ isAmbiguous }) => isAmbiguous);
  const change = doubt?.isWhole ? "reversed" : "amended";
  return {
    status: written.status,
    amendedBy: (amending.length > 0 ? amending : amendments.slice(0, 1)).map(placeOfChange),
    note:
      doubt &&
      `${doubt.toldAt.document.path}:${doubt.toldAt.line} says that ${id} was ${change}, but several decisions have that id`,
  };
}

/** Undefined for a decision of which no change is told. */
export const reversalsOf = memo((catalog: Catalog): ((decision: Decision) => Standing | undefined) => {
  let findingsOn: ReturnType<typeof findingsIn> | undefined;
  return memo((decision: Decision) => {
    if (decision.form === "record" || decision.form === "memory") return undefined;
    const findings = (findingsOn ??= findingsIn(catalog))(decision);
    return findings.length > 0 ? standingFrom(decision, findings) : undefined;
  });
});
