import { memo } from "../memo";
import { type Block, type BlockKind, scanBlocks } from "./blocks";
import { type Content, textOf } from "./content";
import { bodyStart } from "./front-matter";
import { head, plainText } from "./plain-text";

const KINDS: readonly BlockKind[] = ["heading", "paragraph", "item", "table-header", "row", "code", "quote", "html"];
const [KIND, START, END, DETAIL, ABOVE, COLUMNS] = [0, 1, 2, 3, 4, 5];
const HEADING_CHARS = 400;
const HEADING_MARKS = /^#+|\s#+$/g;

/**
 * A file's blocks, packed as integers. Every file has one; the outline, whose objects take several times the memory,
 * is built only for the files that an answer looks into. A block's index is that of its passage in the outline.
 */
export class BlockTable {
  readonly length: number;
  private readonly cells: Int32Array;

  constructor(blocks: readonly Block[]) {
    this.length = blocks.length;
    this.cells = new Int32Array(COLUMNS * blocks.length);
    let heading = -1;
    for (let index = 0; index < blocks.length; index++) {
      const { kind, start, end, detail } = blocks[index] as Block;
      const row = COLUMNS * index;
      while (kind === "heading" && heading >= 0 && this.at(heading).detail >= detail)
        heading = this.headingAbove(heading);
      this.cells[row + KIND] = KINDS.indexOf(kind);
      this.cells[row + START] = start;
      this.cells[row + END] = end;
      this.cells[row + DETAIL] = detail;
      this.cells[row + ABOVE] = heading;
      if (kind === "heading") heading = index;
    }
  }

  at(index: number): Block {
    const { cells } = this;
    const row = COLUMNS * index;
    return {
      kind: KINDS[cells[row + KIND] as number] as BlockKind,
      start: cells[row + START] as number,
      end: cells[row + END] as number,
      detail: cells[row + DETAIL] as number,
    };
  }

  /** The index of the heading that a block stands under, or -1. */
  headingAbove(index: number): number {
    return this.cells[COLUMNS * index + ABOVE] as number;
  }

  firstHeading(): Block | undefined {
    for (let index = 0; index < this.length; index++) if (this.at(index).kind === "heading") return this.at(index);
    return undefined;
  }
}

export const blocksOf = memo((content: Content) => new BlockTable(scanBlocks(content, bodyStart(content))));

/** A heading as plain text. */
export function headingTitle(content: Content, { start, end }: Block): string {
  const isUnderlined = end > start;
  const written = head(textOf(content, { start, end: isUnderlined ? end - 1 : end }), HEADING_CHARS).trim();
  return plainText(isUnderlined ? written : written.replace(HEADING_MARKS, ""));
}
