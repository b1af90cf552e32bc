import type { Passage } from "../../document/outline";
import type { Document } from "../../extract/document";

/** The documents that share one numbering: a feature's, or a single record or log. */
export type Scope = readonly Document[];

/** A passage, and the document that it is in. */
export interface Source {
  readonly document: Document;
  readonly passage: Passage;
}
