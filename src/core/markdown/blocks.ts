import { type Content, type LineRange, lineCount, lineOf, offsetOf } from "./content";
import {
  after,
  closesFence,
  CODE_INDENT,
  type Line,
  lineAt,
  type LineShape,
  shapeOf,
  underlineLevel,
} from "./line-shape";

export type BlockKind = "heading" | "paragraph" | "item" | "table-header" | "row" | "code" | "quote" | "html";

/** A top-level block, except that each list item and table row is a block of its own. */
export interface Block extends LineRange {
  readonly kind: BlockKind;
  /** A heading's level, a row's header line, otherwise 0. */
  readonly detail: number;
}

type Fence = Extract<LineShape, { is: "fence" }>;

const [LESS_THAN, PIPE, COLON, DASH] = [60, 124, 58, 45];
const DELIMITER_CELL = /^\s*:?-+:?\s*$/;
const BLOCK_TAG =
  /^<\/?(?:address|article|aside|blockquote|center|details|div|dl|figure|footer|h[1-6]|header|hr|nav|ol|p|section|summary|table|tbody|td|th|thead|tr|ul)(?:[\s>]|\/>|$)/i;
const LONE_TAG = /^<\/?[a-z][a-z0-9-]*(?:\s[^<>]*)?\/?>\s*$/i;
const RAW_TAG = /^<(?:pre|script|style|textarea)(?:[\s>]|$)/i;
const RAW_TAG_END = /<\/(?:pre|script|style|textarea)>/i;

const line = (content: Content, number: number): Line =>
  lineAt(content.bytes, offsetOf(content, number), offsetOf(content, number + 1) - 1);

const isBlank = ({ from, to }: Line): boolean => from >= to;

/** The first line from `start` on that passes the test, or the one after the last. */
function findLine(content: Content, start: number, test: (candidate: Line, number: number) => boolean): number {
  let number = start;
  while (number <= lineCount(content) && !test(line(content, number), number)) number++;
  return number;
}

/** The cells of a table row, as written. */
export function cellsOf(row: string): string[] {
  const cells = row.trim().split(/(?<!\\)\|/);
  return cells.slice(cells[0] === "" ? 1 : 0, cells.at(-1) === "" ? -1 : undefined);
}

function beginsTable(content: Content, number: number): boolean {
  if (number >= lineCount(content)) return false;
  const below = line(content, number + 1);
  const first = below.bytes[below.from];
  if ((first !== PIPE && first !== COLON && first !== DASH) || below.indent >= CODE_INDENT) return false;
  if (shapeOf(below).is !== "text" || underlineLevel(below)) return false;
  const delimiters = cellsOf(lineOf(content, number + 1));
  const isDelimiterRow = delimiters.length > 0 && delimiters.every((cell) => DELIMITER_CELL.test(cell));
  return isDelimiterRow && delimiters.length === cellsOf(lineOf(content, number)).length;
}

/** What ends the HTML block that begins on this line, if one does. */
function htmlCloser(content: Content, number: number, inParagraph: boolean): RegExp | "blank" | undefined {
  const { bytes, from } = line(content, number);
  if (bytes[from] !== LESS_THAN) return undefined;
  const text = lineOf(content, number).trimStart();
  if (text.startsWith("<!--")) return /-->/;
  if (RAW_TAG.test(text)) return RAW_TAG_END;
  return BLOCK_TAG.test(text) || (!inParagraph && LONE_TAG.test(text)) ? "blank" : undefined;
}

/** Whether a line is more of the prose above it. A list interrupts a plain paragraph less readily than others. */
function continuesProse(content: Content, number: number, ofPlainParagraph: boolean): boolean {
  const current = line(content, number);
  const shape = shapeOf(current);
  if (shape.is === "blank") return false;
  if (current.indent >= CODE_INDENT) return true;
  if (shape.is === "item") return ofPlainParagraph && !shape.canInterrupt;
  return shape.is === "text" && !htmlCloser(content, number, true);
}

/** The shape of what a line holds inside any quote and list markers that it begins with. */
function innermostShape(start: Line): LineShape {
  let current = start;
  let shape = shapeOf(current);
  for (let depth = 0; depth < 8 && (shape.is === "item" || shape.is === "quote"); depth++) {
    current = after(current, shape.is === "item" ? Math.min(shape.width, current.to - current.from) : 1);
    shape = shapeOf(current);
  }
  return shape;
}

/** The last line of a list item or quote: its own lines, and prose that runs on without the indent or marker. */
function containerEnd(content: Content, start: number, holds: (candidate: Line) => boolean): number {
  let end = start;
  let fence: Fence | undefined;
  let inProse = false;
  for (let number = start; number <= lineCount(content); number++) {
    const current = line(content, number);
    if (number > start && !holds(current)) {
      if (!inProse || !continuesProse(content, number, false)) break;
    } else if (fence) {
      if (closesFence(shapeOf(current).is === "quote" ? after(current, 1) : current, fence)) fence = undefined;
    } else {
      const shape = innermostShape(current);
      if (shape.is === "fence") fence = shape;
      inProse = shape.is === "text";
    }
    if (!isBlank(current)) end = number;
  }
  return end;
}

function proseBlocks(content: Content, start: number): Block[] {
  if (beginsTable(content, start)) {
    const blocks: Block[] = [{ kind: "table-header", start, end: start + 1, detail: 0 }];
    const endsTable = (row: Line, number: number): boolean =>
      row.indent >= CODE_INDENT || !continuesProse(content, number, false);
    const stop = findLine(content, start + 2, endsTable);
    for (let row = start + 2; row < stop; row++) blocks.push({ kind: "row", start: row, end: row, detail: start });
    return blocks;
  }
  for (let number = start + 1; number <= lineCount(content); number++) {
    const current = line(content, number);
    const level = current.indent < CODE_INDENT ? underlineLevel(current) : undefined;
    if (level) return [{ kind: "heading", start, end: number, detail: level }];
    if (!continuesProse(content, number, true) || (current.indent < CODE_INDENT && beginsTable(content, number))) {
      return [{ kind: "paragraph", start, end: number - 1, detail: 0 }];
    }
  }
  return [{ kind: "paragraph", start, end: lineCount(content), detail: 0 }];
}

function blocksAt(content: Content, start: number): Block[] {
  const first = line(content, start);
  const shape = shapeOf(first);
  const block = (kind: BlockKind, end: number, detail = 0): Block[] => [
    { kind, start, end: Math.min(end, lineCount(content)), detail },
  ];
  if (shape.is === "blank") return [];
  if (first.indent >= CODE_INDENT) {
    return block("code", findLine(content, start, (next) => isBlank(next) || next.indent < CODE_INDENT) - 1);
  }
  switch (shape.is) {
    case "rule":
      return [];
    case "heading":
      return block("heading", start, shape.level);
    case "fence":
      return block(
        "code",
        findLine(content, start + 1, (next) => next.indent < CODE_INDENT && closesFence(next, shape)),
      );
    case "item":
      return block(
        "item",
        containerEnd(content, start, (next) => isBlank(next) || next.indent >= first.indent + shape.width),
      );
    case "quote":
      return block(
        "quote",
        containerEnd(content, start, (next) => next.indent < CODE_INDENT && shapeOf(next).is === "quote"),
      );
    case "text": {
      const closer = htmlCloser(content, start, false);
      if (closer === undefined) return proseBlocks(content, start);
      if (closer === "blank") return block("paragraph", findLine(content, start, isBlank) - 1);
      return block(
        "html",
        findLine(content, start, (_, number) => closer.test(lineOf(content, number))),
      );
    }
  }
}

/** Splits Markdown into blocks in one pass. It follows CommonMark as far as headings depend on it. */
export function scanBlocks(content: Content, firstLine: number): Block[] {
  const blocks: Block[] = [];
  for (let number = firstLine; number <= lineCount(content); number++) {
    for (const block of blocksAt(content, number)) {
      blocks.push(block);
      number = block.end;
    }
  }
  return blocks;
}
