import type { Document } from "./catalog/document";
import type { Found } from "./extract/found";
import type { Claim } from "./records/claims";
import { adrFactsOf } from "./records/facts";
import { statusOfDecision } from "./single-decisions";
import type { Status } from "./status";

/** What a decision says of itself. Whether it still holds also depends on what others say. */
export interface Written {
  readonly status: Status | undefined;
  /** A caveat that the status cannot carry, such as "contested". */
  readonly note?: string | undefined;
  readonly date?: string | undefined;
  readonly claims: readonly Claim[];
}

export function writtenOn({ form, passages: [first], entry }: Found, document: Document): Written {
  if (form === "record") return adrFactsOf(document.outline);
  if (entry) return { status: document.status, note: document.note, date: entry.date, claims: [] };
  return { status: first && statusOfDecision(document.outline, first), claims: [] };
}
