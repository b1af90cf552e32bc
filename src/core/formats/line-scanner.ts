import { Kind } from "../kernels";
import { type Content, wholeText } from "../text/content";
import { BlockWriter } from "./block-table";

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
