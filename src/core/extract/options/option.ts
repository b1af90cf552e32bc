import type { LineRange } from "../../document/text/content";
import type { Verdict } from "../framings";

/** What an option says of itself. */
export type Outcome = Verdict | "chosen";

/** An option that lost, and the lines that say so. */
export interface Option extends LineRange {
  readonly name: string;
  readonly verdict: Verdict;
  /** The document's own words for why it lost, in a sentence or two; empty when it gives none. */
  readonly reason: string;
  /** Read from a sentence, and so less sure than one that has a heading, item or row to itself. */
  readonly inProse?: boolean;
  /** The line of its entry in the list of options, which may be apart from its own lines. */
  readonly listedAt?: number;
}

/** One of several options that are set side by side, before it is known which won. */
export interface Contender extends LineRange {
  readonly name: string;
  /** The sentence that the name was cut from, which a choice may quote whole. */
  readonly wording?: string;
  /** The "b" of "Option B". */
  readonly label: string | undefined;
  readonly mark: Outcome | undefined;
  /** What is said of it, paragraph by paragraph. */
  readonly argument: readonly string[];
}
