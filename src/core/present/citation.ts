import { uniqueBy } from "../base/collections";
import { clip } from "../base/strings";
import type { LineRange } from "../document/text/content";
import type { Checkout } from "../document/tree";
import type { Decision } from "../extract/decisions/decisions";
import type { Document } from "../extract/document";
import { isInForce, type Status } from "../language/statuses";
import type { Later } from "../register/later";
import type { Place } from "../register/links";
import type { Register, Standing } from "../register/register";
import { unlessEmpty } from "./budget";
import type { Excerpt } from "./excerpt";
import { permalinkTo } from "./permalink";

/** Fields that every tool writes the same way. */

export interface PlaceView {
  readonly repo_name: string;
  readonly source_file: string;
  readonly line: number;
  readonly id?: string | undefined;
}

export const IN_ANOTHER_REPO = "is in the repo";

export interface StandingView {
  readonly status?: Status | undefined;
  readonly superseded_by?: string | undefined;
  readonly superseded_at?: PlaceView | undefined;
  readonly amended_by?: readonly string[] | undefined;
  readonly note?: string | undefined;
}

/** Where a text stands in git. */
export interface GitView {
  readonly checkout?: Checkout | undefined;
  readonly url?: string | undefined;
}

/** With `lines`, it links to them. A link is long, so only what a reader is likely to pass on gets one. */
export const gitView = (document: Document, lines?: LineRange): GitView => ({
  checkout: document.git?.checkout,
  url: lines && permalinkTo(document, lines),
});

export const linesCited = ({ start_line, end_line }: Pick<Citation, "start_line" | "end_line">): LineRange => ({
  start: start_line,
  end: end_line,
});

export interface Citation {
  readonly start_line: number;
  readonly end_line: number;
  /** Given when the snippet joins several runs of lines: "12-18,40". */
  readonly lines?: string | undefined;
  readonly snippet: string;
}

const MOST_AMENDMENTS = 8;
const MOST_RUNS = 12;

export const placeView = ({ document, line, decision }: Place): PlaceView => ({
  repo_name: document.repoName,
  source_file: document.path,
  line,
  id: decision?.id,
});

/** A bare path is read as one of `from`'s repo, so a change made in another repo is named in the note as well. */
export function standingView({ status, supersededBy, amendedBy, note }: Standing, from: Document): StandingView {
  const amendments = uniqueBy(amendedBy, ({ document }) => document).slice(-MOST_AMENDMENTS);
  const elsewhere = [...(supersededBy ? [supersededBy] : []), ...amendments]
    .filter(({ document }) => document.repoName !== from.repoName)
    .map(({ document }) => `${document.path} ${IN_ANOTHER_REPO} ${document.repoName}`);
  return {
    status,
    superseded_by: supersededBy?.document.path,
    superseded_at: supersededBy && placeView(supersededBy),
    amended_by: unlessEmpty([...new Set(amendments.map(({ document }) => document.path))]),
    note: [...(note ? [note] : []), ...elsewhere].join("; ") || undefined,
  };
}

export interface LaterView extends GitView {
  readonly source_file: string;
  readonly line: number;
  readonly title: string;
  readonly date?: string | undefined;
  /** Given where it is not in force. */
  readonly status?: Status | undefined;
}

export const laterView = (
  decision: Decision | undefined,
  register: Register,
  isWanted: (later: Later) => boolean = () => true,
): readonly LaterView[] | undefined =>
  unlessEmpty(
    (decision ? register.laterOf(decision) : []).filter(isWanted).map(({ record }) => {
      const { document, choicePassages, date } = record;
      const { status } = register.standingOf(record);
      return {
        source_file: document.path,
        line: choicePassages[0]?.start ?? 1,
        title: clip(document.title),
        date,
        status: isInForce(status) ? undefined : status,
        ...gitView(document),
      };
    }),
  );

export function citationOf({ start_line, end_line, shown, snippet }: Omit<Excerpt, "whole">): Citation {
  const runs = shown.map(({ start, end }) => (start === end ? `${start}` : `${start}-${end}`));
  return {
    start_line,
    end_line,
    lines: runs.length > 1 && runs.length <= MOST_RUNS ? runs.join() : undefined,
    snippet,
  };
}
