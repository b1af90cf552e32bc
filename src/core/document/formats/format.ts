import type { Content, LineRange } from "../text/content";
import type { Block } from "./blocks";

/** A stretch of plain text that had markup round it. The offsets are into that text. */
export interface Mark {
  readonly kind: "strong" | "struck" | "code" | "link" | "image";
  readonly at: number;
  readonly end: number;
  /** Where a link or image leads, as written. */
  readonly target?: string;
}

/** Text as a reader sees it, with the line breaks of the file. */
export interface Inline {
  readonly text: string;
  /** The bold words that it opens with, on one line. */
  readonly lead: string | undefined;
  /** In the order of the text. */
  readonly marks: readonly Mark[];
}

/** A paragraph, list item or table cell. */
export interface Prose extends LineRange, Pick<Inline, "text" | "lead"> {
  /** An item's nested list, which its text leaves out. */
  readonly children: readonly Prose[];
}

/**
 * All that is particular to a markup language. `written` is a block's own text, or the start of it, and
 * `content` its file, which may define what the block refers to.
 */
export interface Format {
  /** The rows of a block table. */
  readonly scan: (content: Content) => Int32Array;
  /** What the file declares apart from its text, as front matter does, under keys in lower case. */
  readonly fields: (content: Content) => ReadonlyMap<string, string>;
  /** A block without its marker, underline or fence. An item's nested items each open their line with "- ". */
  readonly read: (written: string, block: Block, content: Content) => Inline;
  readonly cells: (written: string, block: Block, content: Content) => Inline[];
  /** Undefined for a block with no other blocks inside, which is read as one. */
  readonly nested: (written: string, block: Block, content: Content) => Prose[] | undefined;
}

/** Plain text that still knows where its links are. */
export type Marked = Pick<Inline, "text" | "marks">;

export const sliceOf = ({ text, marks }: Marked, from: number, to = text.length): Marked => ({
  text: text.slice(from, to),
  marks: marks
    .filter(({ at, end }) => at >= from && (at < to || end === to))
    .map((mark) => ({ ...mark, at: mark.at - from, end: Math.min(mark.end, to) - from })),
});

export const prefixed = (prefix: string, { text, marks }: Marked): Marked => ({
  text: prefix + text,
  marks: marks.map((mark) => ({ ...mark, at: mark.at + prefix.length, end: mark.end + prefix.length })),
});

/** Overwrites some stretches, which are in order, and keeps every offset and line. */
export function filledIn(text: string, stretches: readonly { at: number; end: number }[], filling: string): string {
  let [filled, from] = ["", 0];
  for (const { at, end } of stretches) {
    if (at < from) continue;
    filled += text.slice(from, at) + text.slice(at, end).replace(/[^\n]/g, filling);
    from = end;
  }
  return filled + text.slice(from);
}

/** What is struck through is no longer said. */
export function withoutStruck({ text, marks }: Marked): Marked {
  const struck = marks.filter(({ kind }) => kind === "struck");
  if (struck.length === 0) return { text, marks };
  const kept = filledIn(text, struck, " ");
  return { text: kept, marks: marks.filter(({ at, end }) => kept.slice(at, end).trim() !== "") };
}
