import { Column, Kernel } from "../../kernels";
import { type Content, lineCount } from "../../text/content";
import { closesHtml, htmlOpenedBy } from "./html-blocks";

interface Scanner {
  readonly scanBlocks: (text: number, lineStarts: number, firstLine: number, lastLine: number, rows: number) => number;
}

const LINK_DEFINITION = /^\[[^[\]]+\]: *\S+(?: +".*")? *$/;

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
