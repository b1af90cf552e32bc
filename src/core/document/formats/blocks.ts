import { Column, Kind } from "../../kernels";
import type { LineRange } from "../text/content";

export type BlockKind = "heading" | "paragraph" | "item" | "table-header" | "row" | "code" | "quote" | "html";

/** A top-level block, except that each list item and table row is a block of its own. */
export interface Block extends LineRange {
  readonly kind: BlockKind;
  /** A heading's level, a row's header line, otherwise 0. */
  readonly detail: number;
}

const KINDS: Readonly<Record<Kind, BlockKind>> = {
  [Kind.Heading]: "heading",
  [Kind.Paragraph]: "paragraph",
  [Kind.Item]: "item",
  [Kind.TableHeader]: "table-header",
  [Kind.Row]: "row",
  [Kind.Code]: "code",
  [Kind.Quote]: "quote",
  [Kind.Html]: "html",
};

/**
 * A file's blocks, packed as integers. Every file has one; its passages, which take several times the memory,
 * are made only for the files that an answer looks into. A block's index is that of its passage.
 */
export class BlockTable {
  readonly length: number;

  constructor(readonly cells: Int32Array) {
    this.length = cells.length / Column.Count;
  }

  at(index: number): Block {
    const { cells } = this;
    const row = Column.Count * index;
    return {
      kind: KINDS[this.kindAt(index)],
      start: cells[row + Column.Start] as number,
      end: cells[row + Column.End] as number,
      detail: cells[row + Column.Detail] as number,
    };
  }

  kindAt(index: number): Kind {
    return this.cells[Column.Count * index + Column.Kind] as Kind;
  }

  /** The index of the last block that begins at or above a line, or -1. */
  indexAt(line: number): number {
    let [low, high] = [-1, this.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.cells[Column.Count * middle + Column.Start] as number) <= line) low = middle;
      else high = middle;
    }
    return low;
  }

  /** The index of the heading that a block stands under, or -1. */
  headingAbove(index: number): number {
    return this.cells[Column.Count * index + Column.Above] as number;
  }
}

/** Makes the rows of a block table, where no kernel does. */
export class BlockWriter {
  private readonly rows: number[] = [];
  private readonly openHeadings: { index: number; level: number }[] = [];

  get cells(): Int32Array {
    return Int32Array.from(this.rows);
  }

  add(kind: Kind, { start, end }: LineRange, detail = 0): void {
    const { rows, openHeadings } = this;
    const index = rows.length / Column.Count;
    while (kind === Kind.Heading && (openHeadings.at(-1)?.level ?? 0) >= detail) openHeadings.pop();
    rows.push(kind, start, end, detail, openHeadings.at(-1)?.index ?? -1);
    if (kind === Kind.Heading) openHeadings.push({ index, level: detail });
  }
}
