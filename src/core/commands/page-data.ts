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
}

export interface PageDecision {
  readonly file: number;
  readonly line: number;
  /** After the repo and path, this names it in a link. */
  readonly anchor: string;
  readonly id?: string | undefined;
  readonly title: string;
  readonly statement: string;
  /** The title and statement without what they speak against, where they speak against something. */
  readonly affirmed?: string | undefined;
  readonly status: "accepted" | "proposed" | "rejected" | "deprecated" | "superseded" | "unknown";
  readonly holds: "yes" | "not yet" | "no";
  readonly date?: string | undefined;
  readonly feature?: string | undefined;
  readonly note?: string | undefined;
  /** The record that it is a part of. */
  readonly parent?: number | undefined;
  readonly supersededBy?: PagePlace | undefined;
  readonly amendedBy?: readonly PagePlace[] | undefined;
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
