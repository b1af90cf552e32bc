/** What a line would be if it began a block. Reads bytes, since most lines are settled by their first one. */

export type LineShape = "blank" | "indented" | "heading" | "fence" | "rule" | "quote" | "item" | "tag" | "text";

const code = (character: string): number => character.charCodeAt(0);
const [SPACE, TAB, HASH, BACKTICK, TILDE] = [code(" "), code("\t"), code("#"), code("`"), code("~")];
const [DASH, STAR, PLUS, UNDERSCORE, EQUALS] = [code("-"), code("*"), code("+"), code("_"), code("=")];
const [ZERO, ONE, NINE, DOT, PARENTHESIS] = [code("0"), code("1"), code("9"), code("."), code(")")];
const [GREATER_THAN, LESS_THAN, PIPE, COLON] = [code(">"), code("<"), code("|"), code(":")];

const [LOWER_A, LOWER_Z] = [code("a"), code("z")];

const TAB_STOP = 4;
export const CODE_INDENT = 4;
const DEEPEST_HEADING = 6;
const SHORTEST_FENCE = 3;
const SHORTEST_RULE = 3;
const LONGEST_ITEM_NUMBER = 9;

const decoder = new TextDecoder();

const isSpace = (byte: number | undefined): boolean => byte === SPACE || byte === TAB;
const isDigit = (byte: number | undefined): boolean => byte !== undefined && byte >= ZERO && byte <= NINE;

export interface Fence {
  readonly marker: number | undefined;
  readonly length: number;
}

/**
 * The unread part of a line, which shrinks as the markers of quotes and list items are stepped over. One reader
 * is moved from line to line, because an object for each line would double the cost of a scan.
 */
export class LineReader {
  /** The first unread byte that is not white space, and its column. */
  private at = 0;
  private column = 0;
  private end = 0;
  /** The column that indentation is counted from. */
  private margin = 0;

  constructor(private readonly bytes: Uint8Array) {}

  moveTo(start: number, end: number): void {
    this.at = start;
    this.end = end;
    this.column = 0;
    this.skip(0);
  }

  isBlank(): boolean {
    return this.at >= this.end;
  }

  beginsWithLetter(): boolean {
    const lowerCase = (this.bytes[this.at] as number) | 0x20;
    return this.column === 0 && lowerCase >= LOWER_A && lowerCase <= LOWER_Z;
  }

  text(): string {
    return decoder.decode(this.bytes.subarray(this.at, this.end));
  }

  shape(): LineShape {
    if (this.isBlank()) return "blank";
    if (this.isIndented()) return "indented";
    switch (this.bytes[this.at]) {
      case HASH:
        return this.runLength() <= DEEPEST_HEADING && this.hasGapAfter(this.runLength()) ? "heading" : "text";
      case BACKTICK:
      case TILDE:
        return this.runLength() >= SHORTEST_FENCE && !this.isInlineCode() ? "fence" : "text";
      case GREATER_THAN:
        return "quote";
      case LESS_THAN:
        return "tag";
      default:
        if (this.isRule()) return "rule";
        return this.itemMarkerLength() > 0 ? "item" : "text";
    }
  }

  /** How many times the first byte is repeated: a heading's level, a fence's length. */
  runLength(): number {
    let length = 1;
    while (this.bytes[this.at + length] === this.bytes[this.at] && this.at + length < this.end) length++;
    return length;
  }

  fence(): Fence {
    return { marker: this.bytes[this.at], length: this.runLength() };
  }

  closes({ marker, length }: Fence): boolean {
    return this.bytes[this.at] === marker && this.isBareRun() && this.runLength() >= length;
  }

  /** The level of the heading that this line makes of the paragraph above it, or 0. */
  underlineLevel(): number {
    const first = this.bytes[this.at];
    if ((first !== EQUALS && first !== DASH) || !this.isBareRun()) return 0;
    return first === EQUALS ? 1 : 2;
  }

  /** Whether it holds only what the line under a table's header may. */
  mayDelimitTable(): boolean {
    for (let next = this.at; next < this.end; next++) {
      const byte = this.bytes[next];
      if (byte !== PIPE && byte !== COLON && byte !== DASH && !isSpace(byte)) return false;
    }
    return true;
  }

  /** A paragraph is not ended by an empty list item, nor by a sentence that wraps just before "2026. ". */
  itemCanInterrupt(): boolean {
    const length = this.itemMarkerLength();
    const isFirstOfList = length === 1 || (length === 2 && this.bytes[this.at] === ONE);
    return isFirstOfList && !this.isBlankAfter(length);
  }

  /** Steps over `>` and the one space that belongs to it. */
  enterQuote(): void {
    this.skip(1);
    if (this.indent() > 0) this.margin++;
  }

  /** Steps over a list marker. Returns the indent that the item's other lines need. */
  enterItem(): number {
    const outerMargin = this.margin;
    this.skip(this.itemMarkerLength());
    this.margin += this.isBlank() || this.indent() > CODE_INDENT ? 1 : this.indent();
    return this.margin - outerMargin;
  }

  /** Steps over the indent of a list item, if the line has it. */
  continueItem(width: number): boolean {
    if (this.indent() < width) return false;
    this.margin += width;
    return true;
  }

  private indent(): number {
    return this.column - this.margin;
  }

  private isIndented(): boolean {
    return this.indent() >= CODE_INDENT;
  }

  private skip(count: number): void {
    this.at += count;
    this.column += count;
    this.margin = this.column;
    for (; this.at < this.end && isSpace(this.bytes[this.at]); this.at++) {
      this.column += this.bytes[this.at] === TAB ? TAB_STOP - (this.column % TAB_STOP) : 1;
    }
  }

  private hasGapAfter(count: number): boolean {
    return this.at + count === this.end || isSpace(this.bytes[this.at + count]);
  }

  private isBlankAfter(count: number): boolean {
    let next = this.at + count;
    while (isSpace(this.bytes[next])) next++;
    return next === this.end;
  }

  private isBareRun(): boolean {
    return !this.isIndented() && this.isBlankAfter(this.runLength());
  }

  private isInlineCode(): boolean {
    const afterRun = this.bytes.subarray(this.at + this.runLength(), this.end);
    return this.bytes[this.at] === BACKTICK && afterRun.includes(BACKTICK);
  }

  private isRule(): boolean {
    const mark = this.bytes[this.at];
    if (mark !== DASH && mark !== STAR && mark !== UNDERSCORE) return false;
    let marks = 0;
    for (let next = this.at; next < this.end; next++) {
      if (this.bytes[next] === mark) marks++;
      else if (!isSpace(this.bytes[next])) return false;
    }
    return marks >= SHORTEST_RULE;
  }

  /** The length of `-` or `12.`, or 0 when the line does not begin a list item. */
  private itemMarkerLength(): number {
    let digits = 0;
    while (digits < LONGEST_ITEM_NUMBER && isDigit(this.bytes[this.at + digits])) digits++;
    const mark = this.bytes[this.at + digits];
    const isMarker =
      digits > 0 ? mark === DOT || mark === PARENTHESIS : mark === DASH || mark === STAR || mark === PLUS;
    return isMarker && this.hasGapAfter(digits + 1) ? digits + 1 : 0;
  }
}
