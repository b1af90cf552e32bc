import { LIMITS } from "../../base/limits";
import { anyOf, pattern } from "../../base/pattern";
import { Kind } from "../../kernels";
import { type Content, textOf } from "../text/content";
import type { Block } from "./blocks";
import { indentOf, isBlank, LineScanner } from "./line-format";

/** How the lines of reStructuredText begin, once their indent is off. */

export const BULLET = /^(?:[-*+•‣]|(?:\d{1,9}|[a-z#])[.)]|\((?:\d{1,9}|[a-z#])\))(?:[ \t]+|$)/;
export const FIELD = /^:([^:`\s][^:`]{0,80}):(?:[ \t]+|$)/;
/** A directive, target, footnote or comment. */
export const EXPLICIT = /^(?:\.\.|__)(?:\s|$)/;
export const DIRECTIVE = /^\.\.[ \t]+([\w:.-]{1,60}?) ?::(?:[ \t]+|$)/;
export const FOOTNOTE = /^\.\.[ \t]+(?=\[[^\]\s]{1,60}\]\s)/;

/** The directives whose body is prose. */
export const ADMONITION = pattern`^${anyOf`admonition, attention, caution, danger, deprecated, epigraph, error, highlights,
  hint, important, note, pull-quote, rubric, seealso, sidebar, tip, todo, topic, versionadded, versionchanged, warning`}$`;

export const directiveOf = (text: string): string => DIRECTIVE.exec(text)?.[1] ?? "";

/** One punctuation mark, repeated: an underline, an overline or a transition. */
export const isAdornment = (line: string): boolean =>
  /^[!-/:-@[-`{-~]{2}/.test(line) && line === line.charAt(0).repeat(line.length);

// The three ways to write a table: a grid, columns under `===  ===`, and a list of lists.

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
function addDrawnTable(lines: LineScanner, from: number): number | undefined {
  if (GRID_BORDER.test(lines.line(from))) return addGrid(lines, from);
  return SIMPLE_BORDER.test(lines.line(from)) ? addSimple(lines, from) : undefined;
}

function addListTable(lines: LineScanner, from: number, to: number): number {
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

const DEEPEST_HEADING = 6;
/** An underline that is shorter than its title still counts from this length on. */
const SURE_UNDERLINE = 3;
const CODE = pattern`^${anyOf`code, code-block, sourcecode, parsed-literal, math, csv-table, mermaid, uml, graphviz`}$`;
/** Directives that only wrap other blocks. */
const WRAPPER = pattern`^${anyOf`table, container, compound, only, tabs, tab, tab-set, tab-item, dropdown, glossary`}$`;

/** An indented block is read like any other, since people indent lists and prose without meaning to quote them. */
class RstScanner extends LineScanner {
  /** The styles of heading, in the order of their first use, which gives their levels. */
  private readonly styles: string[] = [];

  addBlock(at: number): number {
    const text = this.line(at).trimStart();
    if (EXPLICIT.test(text) && !this.isTitle(at)) return this.addExplicit(at, text);
    const afterFrame = this.addHeading(at) ?? addDrawnTable(this, at);
    if (afterFrame !== undefined) return afterFrame;
    if (text.length > SURE_UNDERLINE && isAdornment(text)) return at + 1;
    if (text.startsWith(">>> ")) return this.add(Kind.Code, at, this.find(at, isBlank));
    if (BULLET.test(text)) return this.add(Kind.Item, at, this.endOfBody(at, this.endOfProse(at, true)));
    if (FIELD.test(text)) return this.add(Kind.Item, at, this.endOfBody(at));
    return this.addProse(at);
  }

  /** Where the lines that are indented under one end. */
  private endOfBody(at: number, from = at + 1): number {
    const margin = indentOf(this.line(at));
    return this.find(from, (line) => indentOf(line) <= margin);
  }

  /** Whether a line is no more of the prose above it. In a paragraph, "2024. " is the end of a sentence. */
  private endsProse(at: number, isInList: boolean): boolean {
    const text = this.line(at).trimStart();
    if (text === "" || EXPLICIT.test(text) || this.isTitle(at) || this.isOverline(at)) return true;
    return BULLET.test(text) && (isInList || /^(?:[-*+•] |1\W)/.test(text));
  }

  private endOfProse(at: number, isInList: boolean): number {
    return this.find(at + 1, (_, next) => this.endsProse(next, isInList));
  }

  private isTitle(at: number): boolean {
    const [title, underline] = [this.line(at), this.line(at + 1)];
    const isLongEnough = underline.length >= Math.min(title.length, SURE_UNDERLINE);
    return (
      isAdornment(underline) && isLongEnough && indentOf(title) <= 1 && !isAdornment(title) && !title.startsWith(".. ")
    );
  }

  private isOverline(at: number): boolean {
    const [line, underline] = [this.line(at), this.line(at + 2)];
    return isAdornment(line) && isAdornment(underline) && line[0] === underline[0] && !isBlank(this.line(at + 1));
  }

  private addHeading(at: number): number | undefined {
    const lines = this.isOverline(at) ? 3 : this.isTitle(at) ? 2 : 0;
    if (lines === 0) return undefined;
    const style = `${lines}${this.line(at + lines - 1).charAt(0)}`;
    if (!this.styles.includes(style)) this.styles.push(style);
    return this.add(Kind.Heading, at, at + lines, Math.min(this.styles.indexOf(style) + 1, DEEPEST_HEADING));
  }

  private addExplicit(at: number, text: string): number {
    const name = directiveOf(text);
    if (WRAPPER.test(name))
      return this.add(
        Kind.Html,
        at,
        this.find(at + 1, (line) => !FIELD.test(line.trimStart())),
      );
    // An empty comment only parts two blocks, and a target has no body past a blank line.
    const hasNoBody = (text === ".." || text.startsWith(".. _")) && isBlank(this.line(at + 1));
    const end = hasNoBody ? at + 1 : this.endOfBody(at);
    if (name === "list-table") return addListTable(this, at, end);
    if (ADMONITION.test(name) || FOOTNOTE.test(text)) return this.add(Kind.Quote, at, end);
    return this.add(CODE.test(name) ? Kind.Code : Kind.Html, at, end);
  }

  private addProse(at: number): number {
    const isTerm = !this.endsProse(at + 1, false) && indentOf(this.line(at + 1)) > indentOf(this.line(at));
    if (isTerm) return this.add(Kind.Item, at, this.endOfBody(at));
    const end = this.endOfProse(at, false);
    if (!this.line(end - 1).endsWith("::")) return this.add(Kind.Paragraph, at, end);
    if (this.line(at).trimStart() !== "::") this.add(Kind.Paragraph, at, end);
    const [code, afterCode] = [this.find(end, (line) => line !== ""), this.endOfBody(at, end)];
    return code < afterCode ? this.add(Kind.Code, code, afterCode) : end;
  }
}

export function scanRst(content: Content): Int32Array {
  const scanner = new RstScanner(content);
  return scanner.scan((at) => scanner.addBlock(at));
}
