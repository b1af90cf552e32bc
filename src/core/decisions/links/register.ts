import { memo } from "../../base/memo";
import type { Workspace } from "../../tree";
import type { Document } from "../catalog/document";
import type { Decision } from "../decision";
import { recordOf } from "../decisions";
import type { Status } from "../status";

/** Where something is said, and the decision that stands there, if one does. */
export interface Place {
  readonly document: Document;
  readonly line: number;
  readonly decision?: Decision | undefined;
}

/** Whether a decision holds, given all that is in view. */
export interface Standing {
  /** Undefined when none is written and nothing replaces it; for a record, that is `unknown`. */
  readonly status: Status | undefined;
  readonly supersededBy?: Place | undefined;
  readonly amendedBy: readonly Place[];
  readonly note?: string | undefined;
}

/** The links between the decisions in view. */
export interface Register {
  readonly standingOf: (decision: Decision) => Standing;
  /** The end of a superseded decision's chain. A loop has none. */
  readonly currentSuccessorOf: (decision: Decision) => Place | undefined;
}

const placeOf = (document: Document): Place => ({ document, line: 1, decision: recordOf(document) });

function standingOf({ form, document, written }: Decision): Standing {
  if (form !== "record" && form !== "part") return { ...written, amendedBy: [] };
  const { status, supersededBy, amendedBy = [], proposedSuccessor } = document;
  const note = proposedSuccessor && `${proposedSuccessor.path} proposes to replace it`;
  return { status, note, supersededBy: supersededBy && placeOf(supersededBy), amendedBy: amendedBy.map(placeOf) };
}

function currentSuccessorOf(decision: Decision): Place | undefined {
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

export const registerOf = memo<Workspace, Register>(() => ({ standingOf, currentSuccessorOf }));
