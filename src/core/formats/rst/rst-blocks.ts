import { anyOf, pattern } from "../../base/pattern";
import { Kind } from "../../kernels";
import type { Content } from "../../text/content";
import { indentOf, isBlank, LineScanner } from "../line-scanner";
import { ADMONITION, BULLET, directiveOf, EXPLICIT, FIELD, FOOTNOTE, isAdornment } from "./rst-syntax";
import { addDrawnTable, addListTable } from "./rst-tables";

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
