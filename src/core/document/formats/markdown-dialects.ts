import { Column, Kind } from "../../kernels";
import { type Content, lineOf, textOf } from "../text/content";
import { type Block, BlockTable, BlockWriter } from "./blocks";

/** Where people mean something else than CommonMark reads: an admonition of MkDocs, and a log with a line to each day. */

export const ADMONITION = /^(?:!!!|\?\?\?\+?) [\w -]{1,40}(?:"(.*)"[ \t]*)?$/m;
const DATED = /^\d{4}-\d\d-\d\d\W+\S/;
const OPENING_BYTES = new Set([..."!?12"].map((character) => character.charCodeAt(0)));

const opensAdmonition = (content: Content, { kind, start }: Block): boolean =>
  kind === "paragraph" && ADMONITION.test(lineOf(content, start));

const isLog = (content: Content, block: Block): boolean =>
  block.kind === "paragraph" &&
  block.end > block.start &&
  textOf(content, block)
    .trimEnd()
    .split("\n")
    .every((line) => DATED.test(line));

export function withDialects(cells: Int32Array, content: Content): Int32Array {
  const table = new BlockTable(cells);
  const isOdd = (index: number): boolean =>
    table.kindAt(index) === Kind.Paragraph &&
    OPENING_BYTES.has(
      content.bytes[content.lineStarts[(cells[Column.Count * index + Column.Start] as number) - 1] as number] as number,
    ) &&
    (opensAdmonition(content, table.at(index)) || isLog(content, table.at(index)));
  let first = 0;
  while (first < table.length && !isOdd(first)) first++;
  if (first === table.length) return cells;

  const writer = new BlockWriter();
  for (let index = 0; index < table.length; index++) {
    const block = table.at(index);
    const isBody =
      index > 0 &&
      block.kind === "code" &&
      opensAdmonition(content, table.at(index - 1)) &&
      /^(?: {4}|\t)/.test(lineOf(content, block.start));
    if (isLog(content, block))
      for (let line = block.start; line <= block.end; line++) writer.add(Kind.Paragraph, { start: line, end: line });
    else writer.add(isBody ? Kind.Quote : table.kindAt(index), block, block.detail);
  }
  return writer.cells;
}
