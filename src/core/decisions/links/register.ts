import { memo } from "../../base/memo";
import type { Workspace } from "../../tree";
import { catalogOf } from "../catalog/catalog";
import type { Document } from "../catalog/document";
import type { Decision } from "../decision";
import { recordOf } from "../decisions";
import { isDead } from "../status";
import { reversalsOf } from "./reversals/reversals";
import type { Place, Standing } from "./standing";

export type { Place, Standing };

/** The links between the decisions in view. */
export interface Register {
  readonly standingOf: (decision: Decision) => Standing;
  /** The end of a superseded decision's chain. A loop has none. */
  readonly currentSuccessorOf: (decision: Decision) => Place | undefined;
}

const placeOf = (document: Document): Place => ({ document, line: 1, decision: recordOf(document) });

function writtenStandingOf({ form, document, written }: Decision): Standing {
  if (form !== "record" && form !== "part") return { ...written, amendedBy: [] };
  const { status, supersededBy, amendedBy = [], proposedSuccessor } = document;
  const note = proposedSuccessor && `${proposedSuccessor.path} proposes to replace it`;
  return { status, note, supersededBy: supersededBy && placeOf(supersededBy), amendedBy: amendedBy.map(placeOf) };
}

function currentSuccessorOf(decision: Decision, standingOf: Register["standingOf"]): Place | undefined {
  const seen = new Set([decision]);
  let last: Place | undefined;
  for (
    let next = standingOf(decision).supersededBy;
    next;
    next = next.decision && standingOf(next.decision).supersededBy
  ) {
    if (next.decision && seen.size === seen.add(next.decision).size) return undefined;
    last = next;
  }
  return last;
}

export const registerOf = memo(({ repos }: Workspace): Register => {
  const trees = new Map(repos.map((tree) => [tree.name, tree]));
  function standingOf(decision: Decision): Standing {
    const [written, tree] = [writtenStandingOf(decision), trees.get(decision.document.repoName)];
    const reversed = tree && reversalsOf(catalogOf(tree))(decision);
    return reversed && (isDead(reversed.status) || !isDead(written.status)) ? reversed : written;
  }
  return { standingOf, currentSuccessorOf: (decision) => currentSuccessorOf(decision, standingOf) };
});
