import { LIMITS } from "../../base/limits";
import { Kind } from "../../kernels";
import { type Content, textOf } from "../../text/content";
import type { Block } from "../block-table";
import { indentOf, isBlank, type LineScanner } from "../line-scanner";
import { isAdornment } from "./rst-syntax";

/** The three ways to write a table: a grid, columns under `===  ===`, and a list of lists. */

const GRID_BORDER = /^\s*\+[-=][-=+]*\+$/;
const SIMPLE_BORDER = /^\s*=+ [ =]*=$/;
const SPAN_RULE = /^\s*-[- ]*$/;
const LIST_ROW = /^\s*[-*+](?:[ \t]|$)/;
const LIST_CELL = /^[-*+](?:[ \t]|$)/;

function addGrid(lines: LineScanner, from: number): number {
  const to = lines.find(from, (line) => !/^\s*[+|]/.test(line));
  const starts: number[] = [];
  for (let at = from + 1; at < to; at++) if (GRID_BORDER.test(lines.line(at - 1))) starts.push(at);
  return lines.addTable(from, starts, to);
}

function addSimple(lines: LineScanner, from: number): number {
  const firstWidth = lines.line(from).indexOf("= ") + 1;
  const isLast = (line: string, at: number): boolean => SIMPLE_BORDER.test(line) && isBlank(lines.line(at + 1));
  // A table that is never closed must not take the next heading with it.
  const last = lines.find(from + 1, (line, at) => isLast(line, at) || isAdornment(lines.line(at + 2)));
  const starts: number[] = [];
  for (let at = from + 1; at <= last; at++) {
    const line = lines.line(at);
    if (!isBlank(line.slice(0, firstWidth)) && !SIMPLE_BORDER.test(line) && !SPAN_RULE.test(line)) starts.push(at);
  }
  return lines.addTable(from, starts, last + 1);
}

/** Gives the place after the table, or undefined when none begins at `from`. */
export function addDrawnTable(lines: LineScanner, from: number): number | undefined {
  if (GRID_BORDER.test(lines.line(from))) return addGrid(lines, from);
  return SIMPLE_BORDER.test(lines.line(from)) ? addSimple(lines, from) : undefined;
}

export function addListTable(lines: LineScanner, from: number, to: number): number {
  const first = lines.find(from, (line, at) => at === to || LIST_ROW.test(line));
  lines.add(Kind.Html, from, first);
  const margin = indentOf(lines.line(first));
  const starts: number[] = [];
  for (let at = first; at < to; at++) if (indentOf(lines.line(at)) <= margin) starts.push(at);
  return first < to ? lines.addTable(first, starts, to) : to;
}

function listCells([first = "", ...others]: string[]): string[] {
  const lines = [first.replace(/\S/, " "), ...others].filter((line) => !isBlank(line));
  const margin = indentOf(lines[0] ?? "");
  const cells: string[][] = [];
  for (const line of lines) {
    const text = line.trim();
    if (indentOf(line) <= margin && LIST_CELL.test(text)) cells.push([text.slice(1)]);
    else cells.at(-1)?.push(text);
  }
  return cells.map((cell) => cell.join(" "));
}

/** Cuts a line where the border's columns begin. */
const cutAt = (line: string, edges: readonly number[]): string[] =>
  edges.map((edge, column) => line.slice(edge, edges[column + 1]));

/** A wide character shifts the columns after it, so the bars are trusted wherever there is the right number of them. */
function gridCells(line: string, edges: readonly number[]): string[] {
  const between = line.split("|").slice(1, -1);
  if (between.length === edges.length) return between;
  return cutAt(line, edges).map((cell) => cell.replace(/^\||\|$/g, ""));
}

export function rstCells(lines: string[], { kind, start, detail }: Block, content: Content): string[] {
  const top = kind === "row" ? detail : start;
  const border = textOf(content, { start: top, end: top }, LIMITS.parsedPassageChars).trimEnd();
  const isGrid = GRID_BORDER.test(border);
  if (!isGrid && !SIMPLE_BORDER.test(border)) return listCells(lines);
  const edges = [...border.matchAll(isGrid ? /\+(?!$)/g : /=+/g)]
    .slice(0, LIMITS.tableColumns)
    .map(({ index }) => index);
  const rows = lines
    .map((line) => line.trimEnd())
    .filter((line) => line !== "" && !GRID_BORDER.test(line) && !SIMPLE_BORDER.test(line) && !SPAN_RULE.test(line))
    .map((line) => (isGrid ? gridCells(line, edges) : cutAt(line, edges)));
  return edges.map((_, column) => rows.map((row) => row[column]).join(" "));
}
