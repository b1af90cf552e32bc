import type { Phase } from "../../layout/waves";
import type { Budget } from "../budget";
import type { Cursor } from "../cursor";
import type { Result, ResultOf } from "./results";

export const SNIPPET_CHARS = 8000;
export const SMALLEST_SNIPPET = 100;

export interface Omission {
  readonly source_file: string;
  readonly phase: Phase;
  readonly start_line: number;
  readonly end_line: number;
  readonly headings?: readonly string[] | undefined;
}

/** A page of `query_context`, before the tool's own fields are put round it. */
export interface Page {
  readonly results: readonly Result[];
  readonly omitted: readonly Omission[];
  readonly next: Cursor | undefined;
  readonly warnings: readonly string[];
}

/** What a page must fit into. */
export interface Frame {
  readonly budget: Budget;
  readonly resultOf: ResultOf;
  /** The whole response that a page would make. */
  readonly assemble: (page: Page) => unknown;
}
