import { memo } from "../memo";
import { Column, Kind } from "./block-row";
import { type Block, type BlockKind, scanBlocks } from "./blocks";
import { type Content, textOf } from "./content";
import { bodyStart } from "./front-matter";
import { head, plainText } from "./plain-text";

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
const HEADING_CHARS = 400;
const HEADING_MARKS = /^#+|\s#+$/g;

/**
 * A file's blocks, packed as integers. Every file has one; the outline, whose objects take several times the memory,
 * is built only for the files that an answer looks into. A block's index is that of its passage in the outline.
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
      kind: KINDS[cells[row + Column.Kind] as Kind],
      start: cells[row + Column.Start] as number,
      end: cells[row + Column.End] as number,
      detail: cells[row + Column.Detail] as number,
    };
  }

  /** The index of the heading that a block stands under, or -1. */
  headingAbove(index: number): number {
    return this.cells[Column.Count * index + Column.Above] as number;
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
