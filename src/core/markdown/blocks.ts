import { Kernel } from "../kernel";
import { Column } from "./block-row";
import { type Content, type LineRange, lineCount } from "./content";
import { closesHtml, htmlOpenedBy } from "./html-blocks";

export type BlockKind = "heading" | "paragraph" | "item" | "table-header" | "row" | "code" | "quote" | "html";

/** A top-level block, except that each list item and table row is a block of its own. */
export interface Block extends LineRange {
  readonly kind: BlockKind;
  /** A heading's level, a row's header line, otherwise 0. */
  readonly detail: number;
}

interface Scanner {
  readonly scanBlocks: (text: number, lineStarts: number, firstLine: number, lastLine: number, rows: number) => number;
}

const LINK_DEFINITION = /^\[[^[\]]+\]: *\S+(?: +".*")? *$/;

/** The cells of a table row, as written. */
export function cellsOf(row: string): string[] {
  const cells = row.trim().split(/(?<!\\)\|/);
  return cells.slice(cells[0] === "" ? 1 : 0, cells.at(-1) === "" ? -1 : undefined);
}

const kernel: Kernel<Scanner> = new Kernel("blocks", {
  htmlOpenedBy: (start, end, isInParagraph) => htmlOpenedBy(kernel.text(start, end), Boolean(isInParagraph)),
  closesHtml: (start, end, html) => closesHtml(kernel.text(start, end), html),
  isLinkDefinition: (start, end) => LINK_DEFINITION.test(kernel.text(start, end)),
});

/** Splits Markdown into the rows of a block table in one pass. It follows CommonMark as far as headings depend on it. */
export function scanBlocks(content: Content, firstLine: number): Int32Array {
  const lines = lineCount(content);
  const [text, lineStarts, rows] = kernel.place(content.bytes, content.lineStarts, lines * Column.Count);
  return kernel.integers(rows, kernel.call.scanBlocks(text, lineStarts, firstLine, lines, rows) * Column.Count).slice();
}
