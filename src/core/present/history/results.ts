import { memo } from "../../base/memo";
import { clip } from "../../base/strings";
import type { Phase } from "../../document/layout/placement";
import { type LineRange, overlaps } from "../../document/text/content";
import { type Decision, decisionsIn, recordOf } from "../../extract/decisions/decisions";
import type { Document } from "../../extract/document";
import { isDead, type Status } from "../../language/statuses";
import type { Dating, Register, Standing } from "../../register/register";
import { takeWithin, unlessEmpty } from "../budget";
import {
  type Citation,
  type GitView,
  gitView,
  linesCited,
  type LaterView,
  laterView,
  type PlaceView,
  placeView,
  type StandingView,
  standingView,
} from "../citation";
import type { Chapter } from "./chapters";

/** How a chapter of a history is shown. */

const MOST_AMENDMENTS = 3;

/** What became of a single decision. What changes one often lies in the same file, so a path would not place it. */
export interface Fate {
  readonly status: Status;
  readonly superseded_at?: PlaceView | undefined;
  readonly amended_at?: readonly PlaceView[] | undefined;
  readonly note?: string | undefined;
}

export interface ChangedDecision extends Fate {
  readonly id?: string | undefined;
  readonly line: number;
}

export interface Result extends Citation, StandingView, Dating, GitView {
  /** Given only when it is not the repo that was asked. */
  readonly repo_name?: string | undefined;
  readonly source_file: string;
  readonly phase: Phase;
  readonly decision_id?: string | undefined;
  readonly title: string;

  readonly later?: readonly LaterView[] | undefined;
  readonly changed_decisions?: readonly ChangedDecision[] | undefined;
}

export type ResultOf = (chapter: Chapter, citation: Citation, shown: readonly LineRange[]) => Result;

export const fateOf = ({ status = "unknown", supersededBy, amendedBy, note }: Standing): Fate => ({
  status,
  superseded_at: supersededBy && placeView(supersededBy),
  amended_at: unlessEmpty(amendedBy.slice(-MOST_AMENDMENTS).map(placeView)),
  note,
});

/** `isOpened` is set where the caller asked for this very document or decision. */
export function resultsFor(register: Register, repoName: string, isOpened: boolean): ResultOf {
  const { standingOf, datingOf } = register;
  // A part that only shares its record's fate is not marked again.
  const isChanged = (decision: Decision): boolean => {
    const { status, amendedBy } = standingOf(decision);
    const whole = decision.parent && standingOf(decision.parent);
    return isDead(status) ? !isDead(whole?.status) : amendedBy.some((place) => !whole?.amendedBy.includes(place));
  };
  const changedIn = memo((document: Document) =>
    decisionsIn(document).filter((decision) => decision.form !== "record" && isChanged(decision)),
  );
  return ({ document, phase, decision: own }, citation, shown) => {
    const decision = own ?? recordOf(document);
    const changed = changedIn(document).filter((each) => each !== own && shown.some((run) => overlaps(run, each)));
    return {
      repo_name: document.repoName === repoName ? undefined : document.repoName,
      source_file: document.path,
      phase,
      decision_id: own?.id,
      title: clip(own?.title ?? document.title),
      ...datingOf({ document, decision }),
      ...gitView(document, isOpened ? linesCited(citation) : undefined),
      ...(decision && standingView(standingOf(decision), document)),
      later: isOpened ? laterView(decision, register) : undefined,
      changed_decisions: unlessEmpty(
        changed.map((each) => ({ id: each.id, line: each.start, ...fateOf(standingOf(each)) })),
      ),
      ...citation,
    };
  };
}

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
