import { LIMITS } from "../limits";
import { type Content, type LineRange, lineCount, offsetOf } from "./content";
import { htmlBlockAt } from "./html-blocks";
import { type Fence, LineReader, type LineShape } from "./line-shape";

export type BlockKind = "heading" | "paragraph" | "item" | "table-header" | "row" | "code" | "quote" | "html";

/** A top-level block, except that each list item and table row is a block of its own. */
export interface Block extends LineRange {
  readonly kind: BlockKind;
  /** A heading's level, a row's header line, otherwise 0. */
  readonly detail: number;
}

type OpenBlock = { -readonly [Key in keyof Block]: Block[Key] };

/** What the next line may be more of, inside the innermost quote or list item. */
type Leaf = "nothing" | "empty-item" | "paragraph" | "table" | "indented-code" | "fenced-code" | "html";

/** Stands among the widths of open list items for an open quote. */
const QUOTE = 0;
const DELIMITER_CELL = /^\s*:?-+:?\s*$/;
const LINK_DEFINITION = /^\[[^[\]]+\]: *\S+(?: +".*")? *$/;

/** The cells of a table row, as written. */
export function cellsOf(row: string): string[] {
  const cells = row.trim().split(/(?<!\\)\|/);
  return cells.slice(cells[0] === "" ? 1 : 0, cells.at(-1) === "" ? -1 : undefined);
}

function beginsTable(header: LineReader, below: LineReader): boolean {
  if (!below.mayDelimitTable() || below.shape() !== "text" || header.shape() === "indented") return false;
  const delimiters = cellsOf(below.text());
  const isDelimiterRow = delimiters.length > 0 && delimiters.every((cell) => DELIMITER_CELL.test(cell));
  return isDelimiterRow && delimiters.length === cellsOf(header.text()).length;
}

/**
 * CommonMark's way of finding blocks: each line first continues the open quotes and list items, then opens new
 * ones, and what is left of it continues or begins a leaf. Only what happens at the top level is recorded.
 */
class Scanner {
  readonly blocks: OpenBlock[] = [];
  /** The block that the line is part of. A rule is part of none. */
  private current: OpenBlock | undefined;
  private readonly containers: number[] = [];
  private leaf: Leaf = "nothing";
  private fence: Fence | undefined;
  private htmlCloser: RegExp | undefined;
  private tableStart = 0;
  private number = 0;
  private line: LineReader;
  private above: LineReader;

  constructor(private readonly content: Content) {
    this.line = new LineReader(content.bytes);
    this.above = new LineReader(content.bytes);
  }

  read(number: number): void {
    const line = this.above;
    this.above = this.line;
    this.line = line;
    this.number = number;
    line.moveTo(offsetOf(this.content, number), offsetOf(this.content, number + 1) - 1);
    const isBlank = line.isBlank();
    if (this.containers.length === 0 && this.readPlainly(isBlank)) return;

    const depth = this.continueContainers();
    const isInsideAll = depth === this.containers.length;
    // Prose may run on without the indent or marker of what holds it.
    const continues = isInsideAll ? this.continueLeaf() : this.leaf === "paragraph" && this.isProse(true);
    if (!continues) {
      while (this.containers.length > depth) this.containers.pop();
      this.leaf = this.beginBlocks();
    }
    if (this.current && !isBlank) this.current.end = number;
  }

  /** A short cut for most lines of most files: blank ones, and those of a top-level paragraph. */
  private readPlainly(isBlank: boolean): boolean {
    if (this.leaf !== "nothing" && this.leaf !== "paragraph") return false;
    if (isBlank) this.leaf = "nothing";
    else if (!this.line.beginsWithLetter()) return false;
    else if (this.leaf === "paragraph" && this.current) this.current.end = this.number;
    else this.leaf = this.beginProse("text");
    return true;
  }

  /** How many of the open containers hold this line. */
  private continueContainers(): number {
    let depth = 0;
    while (depth < this.containers.length && this.continueContainer(depth)) depth++;
    return depth;
  }

  private continueContainer(depth: number): boolean {
    const { line, containers } = this;
    const width = containers[depth];
    if (width === QUOTE) {
      if (line.shape() !== "quote") return false;
      line.enterQuote();
      return true;
    }
    if (line.isBlank()) return this.leaf !== "empty-item" || depth < containers.length - 1;
    return line.continueItem(width ?? 0);
  }

  private continueLeaf(): boolean {
    const { line } = this;
    switch (this.leaf) {
      case "paragraph":
        return this.continueParagraph();
      case "table":
        if (line.shape() === "indented" || !this.isProse(false)) return false;
        this.begin("row", this.tableStart);
        return true;
      case "indented-code":
        return line.shape() === "indented";
      case "fenced-code":
        if (this.fence && line.closes(this.fence)) this.leaf = "nothing";
        return true;
      case "html":
        if (this.htmlCloser ? this.htmlCloser.test(line.text()) : line.isBlank()) this.leaf = "nothing";
        return true;
      default:
        return false;
    }
  }

  private continueParagraph(): boolean {
    const { line, above } = this;
    const paragraph = this.containers.length === 0 ? this.current : undefined;
    const level = line.underlineLevel();
    if (level > 0 && !LINK_DEFINITION.test(above.text())) {
      if (paragraph) Object.assign(paragraph, { kind: "heading", detail: level });
      this.leaf = "nothing";
      return true;
    }
    if (beginsTable(above, line)) {
      if (paragraph) this.makeTableHeader(paragraph);
      this.leaf = "table";
      return true;
    }
    return line.shape() === "item" ? !line.itemCanInterrupt() : this.isProse(true);
  }

  /** Only a paragraph's last line is the header. */
  private makeTableHeader(paragraph: OpenBlock): void {
    this.tableStart = this.number - 1;
    if (paragraph.start === this.tableStart) this.blocks.pop();
    else paragraph.end = this.tableStart - 1;
    this.begin("table-header", 0, this.tableStart);
  }

  private isProse(isInParagraph: boolean): boolean {
    const shape = this.line.shape();
    return shape === "tag" ? !htmlBlockAt(this.line.text(), isInParagraph) : shape === "text" || shape === "indented";
  }

  private beginBlocks(): Leaf {
    const { line, containers } = this;
    let shape = line.shape();
    while ((shape === "item" || shape === "quote") && containers.length < LIMITS.parsedNesting) {
      this.begin(shape);
      if (shape === "quote") line.enterQuote();
      containers.push(shape === "quote" ? QUOTE : line.enterItem());
      if (shape === "item" && line.isBlank()) return "empty-item";
      shape = line.shape();
    }
    return this.beginLeaf(shape);
  }

  private beginLeaf(shape: LineShape): Leaf {
    switch (shape) {
      case "blank":
        return "nothing";
      case "rule":
        if (this.containers.length === 0) this.current = undefined;
        return "nothing";
      case "heading":
        this.begin("heading", this.line.runLength());
        return "nothing";
      case "indented":
        this.begin("code");
        return "indented-code";
      case "fence":
        this.begin("code");
        this.fence = this.line.fence();
        return "fenced-code";
      default:
        return this.beginProse(shape);
    }
  }

  private beginProse(shape: LineShape): Leaf {
    const html = shape === "tag" ? htmlBlockAt(this.line.text(), false) : undefined;
    this.htmlCloser = html?.closer;
    // What a <details> or <table> holds is shown to a reader, unlike a comment or a script.
    this.begin(this.htmlCloser ? "html" : "paragraph");
    if (!html) return "paragraph";
    return this.htmlCloser?.test(this.line.text()) ? "nothing" : "html";
  }

  private begin(kind: BlockKind, detail = 0, start = this.number): void {
    if (this.containers.length > 0) return;
    this.current = { kind, start, end: start, detail };
    this.blocks.push(this.current);
  }
}

/** Splits Markdown into blocks in one pass. It follows CommonMark as far as headings depend on it. */
export function scanBlocks(content: Content, firstLine: number): Block[] {
  const scanner = new Scanner(content);
  for (let number = firstLine; number <= lineCount(content); number++) scanner.read(number);
  return scanner.blocks;
}
