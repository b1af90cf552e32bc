import type { Decision } from "../extract/decisions/decisions";
import type { Document } from "../extract/document";
import type { Status } from "../language/statuses";

/** Where something is said, and the decision that stands there, if one does. */
export interface Place {
  readonly document: Document;
  readonly line: number;
  readonly decision?: Decision | undefined;
}

export const placeOf = (decision: Decision): Place => ({ document: decision.document, line: decision.start, decision });

/** Whether a decision holds, given all that is in view. */
export interface Standing {
  /** Undefined when none is written and nothing replaces it; for a record, that is `unknown`. */
  readonly status: Status | undefined;
  readonly supersededBy?: Place | undefined;
  readonly amendedBy: readonly Place[];
  readonly note?: string | undefined;
}
