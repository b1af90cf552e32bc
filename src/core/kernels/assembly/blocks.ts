import { Column, DEEPEST_NESTING, Html, Kind } from "../block-row";
import { cell, linkHeadings, NO_BLOCK, setCell } from "./block-rows";
import { LineReader, Shape } from "./line-reader";
import { intAt } from "./memory";
import { beginsTable } from "./table-start";

export { reserve } from "./memory";

// Questions about a line that take a regular expression.
declare function htmlOpenedBy(start: usize, end: usize, isInParagraph: bool): Html;
declare function closesHtml(start: usize, end: usize, html: Html): bool;
declare function isLinkDefinition(start: usize, end: usize): bool;

/** What the next line may be more of, inside the innermost quote or list item. */
enum Leaf {
  Nothing,
  EmptyItem,
  Paragraph,
  Table,
  IndentedCode,
  FencedCode,
  Html,
}

/** Stands among the widths of open list items for an open quote. */
const QUOTE = 0;

/**
 * CommonMark's way of finding blocks: each line first continues the open quotes and list items, then opens new
 * ones, and what is left of it continues or begins a leaf. Only what happens at the top level is recorded.
 */
class Scanner {
  count: i32 = 0;
  private rows: usize = 0;
  /** The block that the line is part of. A rule is part of none. */
  private current: i32 = NO_BLOCK;
  private readonly containers: StaticArray<i32> = new StaticArray<i32>(DEEPEST_NESTING);
  private depth: i32 = 0;
  private leaf: Leaf = Leaf.Nothing;
  private fenceMarker: i32 = 0;
  private fenceLength: i32 = 0;
  private html: Html = Html.None;
  private tableStart: i32 = 0;
  private lineNumber: i32 = 0;
  private line: LineReader = new LineReader();
  private above: LineReader = new LineReader();

  /** One scanner serves every file, as a kernel never frees an object. */
  restart(rows: usize): void {
    this.rows = rows;
    this.count = this.depth = 0;
    this.current = NO_BLOCK;
    this.leaf = Leaf.Nothing;
  }

  read(lineNumber: i32, start: usize, end: usize): void {
    const line = this.above;
    this.above = this.line;
    this.line = line;
    this.lineNumber = lineNumber;
    line.moveTo(start, end);
    const isBlank = line.isBlank();

    const depth = this.continueContainers();
    // Prose may run on without the indent or marker of what holds it.
    const continues = depth === this.depth ? this.continueLeaf() : this.leaf === Leaf.Paragraph && this.isProse(true);
    if (!continues) {
      this.depth = depth;
      this.leaf = this.beginBlocks();
    }
    if (this.current !== NO_BLOCK && !isBlank) this.setOfCurrent(Column.End, lineNumber);
  }

  /** How many of the open containers hold this line. */
  private continueContainers(): i32 {
    let depth = 0;
    while (depth < this.depth && this.continueContainer(depth)) depth++;
    return depth;
  }

  private continueContainer(depth: i32): bool {
    const line = this.line;
    const width = this.containers[depth];
    if (width === QUOTE) {
      if (line.shape() !== Shape.Quote) return false;
      line.enterQuote();
      return true;
    }
    if (line.isBlank()) return this.leaf !== Leaf.EmptyItem || depth < this.depth - 1;
    return line.continueItem(width);
  }

  private continueLeaf(): bool {
    const line = this.line;
    switch (this.leaf) {
      case Leaf.Paragraph:
        return this.continueParagraph();
      case Leaf.Table:
        if (line.shape() === Shape.Indented || !this.isProse(false)) return false;
        this.begin(Kind.Row, this.tableStart);
        return true;
      case Leaf.IndentedCode:
        return line.shape() === Shape.Indented;
      case Leaf.FencedCode:
        if (line.closes(this.fenceMarker, this.fenceLength)) this.leaf = Leaf.Nothing;
        return true;
      case Leaf.Html:
        if (this.endsHtml()) this.leaf = Leaf.Nothing;
        return true;
      default:
        return false;
    }
  }

  private continueParagraph(): bool {
    const line = this.line;
    const level = line.underlineLevel();
    if (level > 0 && !isLinkDefinition(this.above.at, this.above.end)) {
      if (this.depth === 0) {
        this.setOfCurrent(Column.Kind, Kind.Heading);
        this.setOfCurrent(Column.Detail, level);
      }
      this.leaf = Leaf.Nothing;
      return true;
    }
    if (beginsTable(this.above, line)) {
      if (this.depth === 0) this.makeTableHeader();
      this.leaf = Leaf.Table;
      return true;
    }
    return line.shape() === Shape.Item ? !line.itemCanInterrupt() : this.isProse(true);
  }

  /** Only a paragraph's last line is the header. */
  private makeTableHeader(): void {
    this.tableStart = this.lineNumber - 1;
    if (cell(this.rows, this.current, Column.Start) === this.tableStart) this.count--;
    else this.setOfCurrent(Column.End, this.tableStart - 1);
    this.begin(Kind.TableHeader);
    this.setOfCurrent(Column.Start, this.tableStart);
  }

  private isProse(isInParagraph: bool): bool {
    const shape = this.line.shape();
    if (shape === Shape.Tag) return htmlOpenedBy(this.line.at, this.line.end, isInParagraph) === Html.None;
    return shape === Shape.Text || shape === Shape.Indented;
  }

  private endsHtml(): bool {
    return this.html === Html.UpToBlankLine ? this.line.isBlank() : closesHtml(this.line.at, this.line.end, this.html);
  }

  private beginBlocks(): Leaf {
    const line = this.line;
    let shape = line.shape();
    while ((shape === Shape.Item || shape === Shape.Quote) && this.depth < DEEPEST_NESTING) {
      this.begin(shape === Shape.Quote ? Kind.Quote : Kind.Item);
      if (shape === Shape.Quote) line.enterQuote();
      this.containers[this.depth++] = shape === Shape.Quote ? QUOTE : line.enterItem();
      if (shape === Shape.Item && line.isBlank()) return Leaf.EmptyItem;
      shape = line.shape();
    }
    return this.beginLeaf(shape);
  }

  private beginLeaf(shape: Shape): Leaf {
    switch (shape) {
      case Shape.Blank:
        return Leaf.Nothing;
      case Shape.Rule:
        if (this.depth === 0) this.current = NO_BLOCK;
        return Leaf.Nothing;
      case Shape.Heading:
        this.begin(Kind.Heading, this.line.runLength());
        return Leaf.Nothing;
      case Shape.Indented:
        this.begin(Kind.Code);
        return Leaf.IndentedCode;
      case Shape.Fence:
        this.begin(Kind.Code);
        this.fenceMarker = this.line.first();
        this.fenceLength = this.line.runLength();
        return Leaf.FencedCode;
      default:
        return this.beginProse(shape);
    }
  }

  private beginProse(shape: Shape): Leaf {
    this.html = shape === Shape.Tag ? htmlOpenedBy(this.line.at, this.line.end, false) : Html.None;
    // What a <details> or <table> holds is shown to a reader, unlike a comment or a script.
    this.begin(this.html === Html.None || this.html === Html.UpToBlankLine ? Kind.Paragraph : Kind.Html);
    if (this.html === Html.None) return Leaf.Paragraph;
    return this.endsHtml() ? Leaf.Nothing : Leaf.Html;
  }

  private begin(kind: Kind, detail: i32 = 0): void {
    if (this.depth > 0) return;
    this.current = this.count++;
    this.setOfCurrent(Column.Kind, kind);
    this.setOfCurrent(Column.Start, this.lineNumber);
    this.setOfCurrent(Column.End, this.lineNumber);
    this.setOfCurrent(Column.Detail, detail);
  }

  private setOfCurrent(column: Column, value: i32): void {
    setCell(this.rows, this.current, column, value);
  }
}

const scanner = new Scanner();

/** Writes a row for each block, at most one for each line, and gives their number. */
export function scanBlocks(text: usize, lineStarts: usize, firstLine: i32, lastLine: i32, rows: usize): i32 {
  scanner.restart(rows);
  for (let line = firstLine; line <= lastLine; line++)
    scanner.read(line, text + intAt(lineStarts, line - 1), text + intAt(lineStarts, line) - 1);
  linkHeadings(rows, scanner.count);
  return scanner.count;
}
