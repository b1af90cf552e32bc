import type { Passage } from "../../formats/outline";
import type { LineRange } from "../../text/content";
import type { Entry } from "../catalog/document";

export interface Wording {
  readonly title: string;
  readonly statement: string;
  readonly stating: readonly Passage[];
}

/** Where a decision stands, and how to put it into words. */
export interface Found extends LineRange {
  /** An ADR; a numbered decision inside one; one of a feature or log; a convention; a record of a memory store. */
  readonly form: "record" | "part" | "single" | "rule" | "memory";
  readonly id?: string | undefined;
  readonly passages: readonly Passage[];
  readonly entry?: Entry | undefined;
  readonly word: () => Wording;
}

/** A finder knows the shape of a decision, and not the kind of document that it is in. */
export type Shape = Pick<Found, "id" | "passages" | "word">;
