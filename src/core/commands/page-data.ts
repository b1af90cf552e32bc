/**
 * What the register's page is given. A file or a decision is referred to by its index.
 * It imports nothing, so that the page is type-checked without Node's types.
 */

export interface PageFile {
  readonly repo: string;
  readonly path: string;
  readonly title: string;
  readonly kind: "adr" | "feature" | "conventions" | "memory" | "other";
  readonly date?: string | undefined;
  /** Those that lost outside any decision. */
  readonly options?: readonly PageOption[] | undefined;
  /** The text of its decisions. */
  readonly blocks: readonly PageBlock[];
}

/** Plain text, and the stretches of it that are set apart. */
export type PageText = readonly [
  text: string,
  ...marks: (readonly [kind: "strong" | "struck" | "code", at: number, end: number])[],
];

export interface PageBlock {
  readonly kind: "heading" | "paragraph" | "item" | "step" | "table-header" | "row" | "code" | "quote";
  readonly line: number;
  /** One, unless it is part of a table. */
  readonly cells: readonly PageText[];
}

export interface PagePlace {
  readonly file: number;
  readonly line: number;
  readonly decision?: number | undefined;
}

export interface PageOption {
  readonly name: string;
  readonly verdict: "rejected" | "deferred" | "out_of_scope";
  readonly reason: string;
  readonly line: number;
  readonly url?: string | undefined;
}

export interface PageDecision {
  readonly file: number;
  readonly line: number;
  readonly endLine: number;
  readonly url?: string | undefined;
  /** After the repo and path, this names it in a link. */
  readonly anchor: string;
  readonly id?: string | undefined;
  readonly title: string;
  readonly statement: string;

  readonly status: "accepted" | "proposed" | "rejected" | "deprecated" | "superseded" | "unknown";
  readonly holds: "yes" | "not yet" | "no";
  readonly date?: string | undefined;
  readonly feature?: string | undefined;
  readonly note?: string | undefined;
  /** The record that it is a part of. */
  readonly parent?: number | undefined;
  readonly supersededBy?: PagePlace | undefined;
  readonly amendedBy?: readonly PagePlace[] | undefined;
  readonly later?: readonly number[] | undefined;
  /** How many other documents cite it. */
  readonly cited?: number | undefined;
  readonly isStandingChoice?: true | undefined;
  /** Those of its parts stand with the parts. */
  readonly options?: readonly PageOption[] | undefined;
}

export interface PageData {
  readonly day: string;
  readonly files: readonly PageFile[];
  readonly decisions: readonly PageDecision[];
  /** Counted and not quoted, since a warning may name folders of the machine that made the page. */
  readonly warningCount: number;
}
