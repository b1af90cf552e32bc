import type { LineRange } from "../../markdown/content";

export type Verdict = "rejected" | "deferred" | "out_of_scope";

/** An option that lost, and the lines that say so. */
export interface Option extends LineRange {
  readonly name: string;
  readonly verdict: Verdict;
  /** Read from a sentence, and so less sure than one that has a heading, item or row to itself. */
  readonly inProse?: boolean;
}

/** One of several options that are set side by side, before it is known which won. */
export interface Candidate extends LineRange {
  readonly name: string;
  /** The "b" of "Option B". */
  readonly label: string | undefined;
  /** What it says of itself. */
  readonly mark: Verdict | "chosen" | undefined;
}
