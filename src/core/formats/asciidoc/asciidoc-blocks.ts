import { Kind } from "../../kernels";
import type { Content } from "../../text/content";
import { isBlank, LineScanner } from "../line-scanner";
import { bylineOf } from "./asciidoc-header";
import {
  ATTRIBUTE,
  BLOCK_ATTRIBUTES,
  BLOCK_TITLE,
  closerOf,
  HEADING,
  itemOf,
  TABLE,
  UNSEEN,
  VERBATIM,
  WRAPPER,
} from "./asciidoc-syntax";
import { addTable } from "./asciidoc-tables";

/** The older form of a heading, whose underline gives its level. */
const UNDERLINE = /^(?:=+|-+|~+|\^+|\++)$/;
const UNDERLINES = "=-~^+";
const CODE_STYLE = /^\[(?:source|listing|literal|,)/;

const endsProse = (line: string): boolean =>
  line === "" || line === "+" || [HEADING, BLOCK_ATTRIBUTES, VERBATIM, WRAPPER, TABLE].some((form) => form.test(line));

class AsciiDocScanner extends LineScanner {
  /** The attribute lines above the block that comes next. */
  private attributes = "";

  addBlock(at: number): number {
    const line = this.line(at);
    if (BLOCK_ATTRIBUTES.test(line)) {
      this.attributes += line;
      return this.add(Kind.Html, at, at + 1);
    }
    if (BLOCK_TITLE.test(line)) return this.add(Kind.Paragraph, at, at + 1);
    const { attributes } = this;
    this.attributes = "";
    return this.addDelimited(at, attributes) ?? this.addHeading(at) ?? this.addLines(at, attributes);
  }

  private afterDelimited(at: number): number {
    const closer = closerOf(this.line(at));
    return this.find(at + 1, (line) => line === closer) + 1;
  }

  private addDelimited(at: number, attributes: string): number | undefined {
    const line = this.line(at);
    if (TABLE.test(line)) return addTable(this, at, attributes);
    const isComment = attributes.startsWith("[comment");
    if (VERBATIM.test(line) || (line === "--" && (isComment || CODE_STYLE.test(attributes))))
      return this.add(isComment || /^[/+]/.test(line) ? Kind.Html : Kind.Code, at, this.afterDelimited(at));
    return line === "+" || WRAPPER.test(line) ? at + 1 : undefined;
  }

  /** A short last line of a block is not a title that its closing `====` underlines. */
  private addUnderlined(at: number): number | undefined {
    const [above, line, next] = [this.line(at - 1), this.line(at), this.line(at + 1)];
    const fits = next.length > 2 && UNDERLINE.test(next) && Math.abs(line.length - next.length) < 2;
    if (!fits || !/^[\p{L}\d]/u.test(line) || WRAPPER.test(above)) return undefined;
    return this.add(Kind.Heading, at, at + 2, UNDERLINES.indexOf(next.charAt(0)) + 1);
  }

  private addHeading(at: number): number | undefined {
    const level = HEADING.exec(this.line(at))?.[1]?.length;
    if (level === undefined) return this.addUnderlined(at);
    this.add(Kind.Heading, at, at + 1, level);
    const byline = level === 1 ? bylineOf(this.line(at + 1), this.line(at + 2)).lines : 0;
    return byline > 0 ? this.add(Kind.Html, at + 1, at + 1 + byline) : at + 1;
  }

  private addLines(at: number, attributes: string): number {
    const line = this.line(at);
    if (UNSEEN.test(line)) return this.add(Kind.Html, at, at + 1);
    if (ATTRIBUTE.test(line)) return this.add(Kind.Html, at, this.find(at, (each) => !each.endsWith(" \\")) + 1);
    if (attributes.startsWith("[comment")) return this.add(Kind.Html, at, this.find(at, isBlank));
    const marker = itemOf(line)?.marker;
    if (CODE_STYLE.test(attributes) || (!marker && /^\s/.test(line)))
      return this.add(Kind.Code, at, this.find(at, isBlank));
    if (marker) return this.add(Kind.Item, at, this.endOfItem(at, marker));
    // A list straight under its label is one to the writer, though not to Asciidoctor.
    const end = this.find(at + 1, (each) => endsProse(each) || UNSEEN.test(each) || /^(?:[-*.]|1\.) /.test(each));
    return this.add(Kind.Paragraph, at, end);
  }

  private endOfItem(from: number, marker: string): number {
    const isBareTerm = /(?:::|;;)$/.test(this.line(from));
    // Whether the next block is the item's, as it is after a "+".
    let isAttached = isBareTerm;
    let at = from + 1;
    while (at < this.length) {
      const line = this.line(at);
      const opened = itemOf(line)?.marker;
      if (opened === marker || HEADING.test(line) || TABLE.test(line)) break;
      const isLead = line === "" || BLOCK_ATTRIBUTES.test(line) || BLOCK_TITLE.test(line);
      const runsOn = line === "+" || (this.line(at - 1) !== "" && !endsProse(line));
      if (line !== "" && !opened && !isAttached && !runsOn) break;
      // Attributes above a table are the table's, which has passages of its own.
      if (BLOCK_ATTRIBUTES.test(line) && TABLE.test(this.line(at + 1))) break;
      isAttached = line === "+" || (isAttached && isLead);
      at = VERBATIM.test(line) || /^(?:--|={4,500})$/.test(line) ? this.afterDelimited(at) : at + 1;
    }
    return at;
  }
}

export function scanAsciiDoc(content: Content): Int32Array {
  const scanner = new AsciiDocScanner(content);
  return scanner.scan((at) => scanner.addBlock(at));
}
