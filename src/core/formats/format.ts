import type { Content, LineRange } from "../text/content";
import type { Block } from "./block-table";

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
export interface Statement extends LineRange, Pick<Inline, "text" | "lead"> {
  /** An item's nested list, which its text leaves out. */
  readonly children: readonly Statement[];
}

/**
 * All that is particular to a markup language. `written` is a block's own text, or the start of it, and
 * `content` its file, which may define what the block refers to.
 */
export interface Format {
  readonly extension: RegExp;
  /** The rows of a block table. */
  readonly scan: (content: Content) => Int32Array;
  /** What the file declares apart from its text, as front matter does, under keys in lower case. */
  readonly fields: (content: Content) => ReadonlyMap<string, string>;
  /** A block without its marker, underline or fence. An item's nested items each open their line with "- ". */
  readonly read: (written: string, block: Block, content: Content) => Inline;
  readonly cells: (written: string, block: Block, content: Content) => Inline[];
  /** Undefined for a block with no other blocks inside, which is one statement. */
  readonly nested: (written: string, block: Block, content: Content) => Statement[] | undefined;
}
