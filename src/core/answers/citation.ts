import type { Document } from "../decisions/catalog/document";
import type { Status } from "../decisions/status";
import { unlessEmpty } from "./budget";
import type { Excerpt } from "./excerpt";

/** Fields that every tool writes the same way. */

export interface Standing {
  readonly status?: Status | undefined;
  readonly superseded_by?: string | undefined;
  readonly amended_by?: readonly string[] | undefined;
  readonly note?: string | undefined;
}

export interface Citation {
  readonly start_line: number;
  readonly end_line: number;
  /** Given when the snippet joins several runs of lines: "12-18,40". */
  readonly lines?: string | undefined;
  readonly snippet: string;
}

const MOST_AMENDMENTS = 8;
const MOST_RUNS = 12;

export const standingOf = ({ status, supersededBy, amendedBy = [], note, proposedSuccessor }: Document): Standing => ({
  status,
  superseded_by: supersededBy?.path,
  amended_by: unlessEmpty(amendedBy.slice(-MOST_AMENDMENTS).map(({ path }) => path)),
  note: note ?? (proposedSuccessor && `${proposedSuccessor.path} proposes to replace it`),
});

export function citationOf({ start_line, end_line, shown, snippet }: Omit<Excerpt, "whole">): Citation {
  const runs = shown.map(({ start, end }) => (start === end ? `${start}` : `${start}-${end}`));
  return {
    start_line,
    end_line,
    lines: runs.length > 1 && runs.length <= MOST_RUNS ? runs.join() : undefined,
    snippet,
  };
}
