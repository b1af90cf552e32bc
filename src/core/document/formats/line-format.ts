import { LIMITS } from "../../base/limits";
import { oneLine } from "../../base/strings";
import { Kind } from "../../kernels";
import { type Content, wholeText } from "../text/content";
import { type Block, BlockWriter } from "./blocks";
import type { Format, Inline, Prose } from "./format";

export const isBlank = (line: string): boolean => !/\S/.test(line);

/** Infinite for a blank line, which belongs to whatever is round it. */
export function indentOf(line: string): number {
  const first = line.search(/\S/);
  return first < 0 ? Infinity : line.slice(0, first).replaceAll("\t", "        ").length;
}

/** A file's lines, and the block table that a format without a kernel makes of them. Places are 0-based. */
export class LineScanner {
  private readonly lines: string[];
  private readonly blocks = new BlockWriter();

  constructor(content: Content) {
    this.lines = wholeText(content).split("\n");
  }

  get length(): number {
    return this.lines.length;
  }

  /** Without the spaces at its end; empty past the end of the file. */
  line(at: number): string {
    return this.lines[at]?.trimEnd() ?? "";
  }

  /** The first place from `from` on whose line passes a test, or the end of the file. */
  find(from: number, test: (line: string, at: number) => boolean): number {
    let at = from;
    while (at < this.length && !test(this.line(at), at)) at++;
    return at;
  }

  /** Records the lines from `from` up to `to`, without the blank ones at their end, and gives `to`. */
  add(kind: Kind, from: number, to: number, detail = 0): number {
    let end = Math.min(to, this.length);
    while (end > from + 1 && isBlank(this.line(end - 1))) end--;
    this.blocks.add(kind, { start: from + 1, end }, detail);
    return to;
  }

  /** A table whose rows begin at `starts`. The first is its header, and takes in the lines from `from` on. */
  addTable(from: number, starts: readonly number[], to: number): number {
    const ends = [...starts.slice(1), to];
    this.add(Kind.TableHeader, from, ends[0] as number);
    starts.slice(1).forEach((start, row) => this.add(Kind.Row, start, ends[row + 1] as number, from + 1));
    return to;
  }

  /** `addBlock` records what begins at a line that is not blank, and gives the place after it. */
  scan(addBlock: (at: number) => number): Int32Array {
    for (let at = 0; at < this.length;) at = isBlank(this.line(at)) ? at + 1 : addBlock(at);
    return this.blocks.cells;
  }
}

/** A line of a paragraph, item or admonition, without its indent and marker. Code and comments are left empty. */
export interface BodyLine {
  readonly markup: string;
  /** How many list items hold it, the one that it opens included. */
  readonly depth: number;
  readonly opensItem: boolean;
}

export const EMPTY_LINE: BodyLine = { markup: "", depth: 0, opensItem: false };

/** A language that is read line by line. Its functions give inline markup, which `inline` reads. */
interface LineSyntax extends Pick<Format, "scan" | "fields"> {
  readonly heading: (lines: string[]) => string;
  readonly body: (lines: string[], block: Block, content: Content) => BodyLine[];
  readonly cells: (lines: string[], block: Block, content: Content) => string[];
  /** Matches the lines of a code block that are not its code. */
  readonly codeFrame: RegExp;
  readonly inline: (markup: string, content: Content) => Inline;
}

interface OpenProse {
  readonly start: number;
  end: number;
  markup: string;
  readonly children: OpenProse[];
}

function nestedIn(lines: readonly BodyLine[], firstLine: number): OpenProse[] {
  const outermost: OpenProse[] = [];
  const openItems: OpenProse[] = [];
  let paragraph: OpenProse | undefined;
  lines.forEach(({ markup, depth, opensItem }, index) => {
    if (markup === "" && !opensItem) return;
    const line = firstLine + index;
    openItems.splice(Math.min(depth, LIMITS.parsedNesting) - (opensItem ? 1 : 0));
    const holder = opensItem ? undefined : (openItems.at(-1) ?? (paragraph?.end === line - 1 ? paragraph : undefined));
    const prose = holder ?? { start: line, end: line, markup: "", children: [] };
    if (!holder) (openItems.at(-1)?.children ?? outermost).push(prose);
    if (opensItem) openItems.push(prose);
    if (openItems.length === 0) paragraph = prose;
    prose.markup += (prose.markup === "" ? "" : lines[index - 1]?.markup ? "\n" : "\n\n") + markup;
    for (const each of [prose, ...openItems]) each.end = line;
  });
  return outermost;
}

const asWritten = (text: string): Inline => ({ text, lead: undefined, marks: [] });

export function lineFormat({ heading, body, cells, codeFrame, inline, ...common }: LineSyntax): Format {
  const markupOf = (lines: string[], block: Block, content: Content): string => {
    if (block.kind === "heading") return heading(lines);
    if (block.kind === "row" || block.kind === "table-header")
      return `| ${cells(lines, block, content).map(oneLine).join(" | ")} |`;
    return body(lines, block, content)
      .map(({ markup, opensItem }, index) => (opensItem && index > 0 ? `- ${markup}` : markup))
      .join("\n");
  };
  return {
    ...common,
    read(written, block, content) {
      if (block.kind === "html") return asWritten(written.replace(/[^\n]/g, ""));
      if (block.kind === "code") return asWritten(written.replace(codeFrame, ""));
      return inline(markupOf(written.split("\n"), block, content), content);
    },
    cells: (written, block, content) =>
      cells(written.split("\n"), block, content).map((cell) => inline(oneLine(cell), content)),
    nested(written, block, content) {
      if (block.kind !== "item" && block.kind !== "quote") return undefined;
      const proseOf = ({ start, end, markup, children }: OpenProse): Prose => {
        const { text, lead } = inline(markup, content);
        return { start, end, text, lead, children: children.map(proseOf) };
      };
      return nestedIn(body(written.split("\n"), block, content), block.start).map(proseOf);
    },
  };
}
