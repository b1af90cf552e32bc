import { memo } from "../../base/memo";
import type { Document } from "../../decisions/catalog/document";
import type { Decision } from "../../decisions/decision";
import { decisionsIn, recordOf } from "../../decisions/decisions";
import type { Register } from "../../decisions/links/register";
import type { Standing } from "../../decisions/links/standing";
import { isDead, type Status } from "../../decisions/status";
import type { Phase } from "../../layout/waves";
import { clip } from "../../text/clipping";
import { type LineRange, overlaps } from "../../text/content";
import { unlessEmpty } from "../budget";
import { type Citation, type PlaceView, placeView, type StandingView, standingView } from "../citation";
import type { Part } from "./parts";

/** How a part of a history is shown. */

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

export interface Result extends Citation, StandingView {
  /** Given only when it is not the repo that was asked. */
  readonly repo_name?: string | undefined;
  readonly source_file: string;
  readonly phase: Phase;
  readonly decision_id?: string | undefined;
  readonly title: string;
  readonly date?: string | undefined;
  readonly changed_decisions?: readonly ChangedDecision[] | undefined;
}

export type ResultOf = (part: Part, citation: Citation, shown: readonly LineRange[]) => Result;

export const fateOf = ({ status = "unknown", supersededBy, amendedBy, note }: Standing): Fate => ({
  status,
  superseded_at: supersededBy && placeView(supersededBy),
  amended_at: unlessEmpty(amendedBy.slice(-MOST_AMENDMENTS).map(placeView)),
  note,
});

export function resultsFor({ standingOf }: Register, repoName: string): ResultOf {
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
      date: decision?.date ?? document.date,
      ...(decision && standingView(standingOf(decision), document)),
      changed_decisions: unlessEmpty(
        changed.map((each) => ({ id: each.id, line: each.start, ...fateOf(standingOf(each)) })),
      ),
      ...citation,
    };
  };
}
