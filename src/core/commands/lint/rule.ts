import type { Catalog } from "../../decisions/catalog/catalog";
import type { Document } from "../../decisions/catalog/document";

export interface Breach {
  readonly document: Document;
  readonly line: number;
  readonly message: string;
  /** Set on a lesser case of what the rule otherwise reports as an error. */
  readonly severity?: "note" | undefined;
}

/** Answers for any path in the repo, also outside the docs. */
export type Exists = (path: string) => boolean;

export interface LintRule {
  readonly name: string;
  readonly severity: "error" | "note";
  readonly check: (catalog: Catalog, exists: Exists) => Breach[];
}
