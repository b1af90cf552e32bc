import type { Document } from "../../decisions/catalog/document";
import { recordOf } from "../../decisions/decisions";
import type { Register } from "../../decisions/links/register";
import { takeWithin } from "../budget";
import { type StandingView, standingView } from "../citation";

const MOST_CITED = 10;

export interface Related extends Pick<StandingView, "status" | "superseded_by" | "superseded_at"> {
  readonly source_file: string;
  readonly title: string;
  readonly relation: "own" | "cited";
}

/** A feature's own ADRs, then those that it cites most, within `room` characters. */
export function relatedOf(
  own: readonly Document[],
  cited: readonly Document[],
  register: Register,
  room: number,
): { related: Related[]; warnings: string[] } {
  const owned = new Set(own);
  const adrs = [...own, ...cited.filter((adr) => !owned.has(adr)).slice(0, MOST_CITED)];
  const all = adrs
    .flatMap((adr) => recordOf(adr) ?? [])
    .map((record): Related => {
      const { document, title } = record;
      const { status, superseded_by, superseded_at } = standingView(register.standingOf(record), document);
      const relation = owned.has(document) ? "own" : "cited";
      return { source_file: document.path, title, status, superseded_by, superseded_at, relation };
    });
  const related = takeWithin(all, room);
  const lacking = own.length - related.length;
  return { related, warnings: lacking > 0 ? [`related_decisions truncated: ${lacking} more are its own.`] : [] };
}
