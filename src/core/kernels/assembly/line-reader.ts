import { CODE_INDENT } from "../block-row";
import * as ascii from "./ascii";
import { isDigit, isSpace } from "./ascii";
import { byteAt } from "./memory";

/** What a line would be if it began a block. */
export enum Shape {
  Blank,
  Indented,
  Heading,
  Fence,
  Rule,
  Quote,
  Item,
  Tag,
  Text,
}

const TAB_STOP = 4;
const DEEPEST_HEADING = 6;
/** Its two bytes of UTF-8, as they lie in memory. */
const NO_BREAK_SPACE = 0xa0c2;
const SHORTEST_FENCE = 3;
const SHORTEST_RULE = 3;
const LONGEST_ITEM_NUMBER = 9;

export function afterSpaces(from: usize): usize {
  let at = from;
  while (isSpace(byteAt(at))) at++;
  return at;
}

/** The unread part of a line, which shrinks as the markers of quotes and list items are stepped over. */
export class LineReader {
  /** The first unread byte that is not white space, and its column. */
  at: usize = 0;
  private column: i32 = 0;
  end: usize = 0;
  /** The column that indentation is counted from. */
  private margin: i32 = 0;

  moveTo(start: usize, end: usize): void {
    this.at = start;
    this.end = end;
    this.column = 0;
    this.skip(0);
  }

  isBlank(): bool {
    return this.at >= this.end;
  }

  first(): i32 {
    return byteAt(this.at);
  }

  shape(): Shape {
    if (this.isBlank()) return Shape.Blank;
    if (this.isIndented()) return Shape.Indented;
    switch (this.first()) {
      case ascii.HASH:
        return this.isHeading() ? Shape.Heading : Shape.Text;
      case ascii.BACKTICK:
      case ascii.TILDE:
        return this.runLength() >= SHORTEST_FENCE && !this.isInlineCode() ? Shape.Fence : Shape.Text;
      case ascii.GREATER_THAN:
        return Shape.Quote;
      case ascii.LESS_THAN:
        return Shape.Tag;
      default:
        if (this.isRule()) return Shape.Rule;
        return this.itemMarkerLength() > 0 ? Shape.Item : Shape.Text;
    }
  }

  /** How many times the first byte is repeated: a heading's level, a fence's length. */
  runLength(): i32 {
    let length = 1;
    while (byteAt(this.at + length) === this.first() && this.at + length < this.end) length++;
    return length;
  }

  closes(marker: i32, length: i32): bool {
    return this.first() === marker && this.isBareRun() && this.runLength() >= length;
  }

  /** The level of the heading that this line makes of the paragraph above it, or 0. */
  underlineLevel(): i32 {
    const first = this.first();
    if ((first !== ascii.EQUALS && first !== ascii.DASH) || !this.isBareRun()) return 0;
    return first === ascii.EQUALS ? 1 : 2;
  }

  /** A paragraph is not ended by an empty list item, nor by a sentence that wraps just before "2026. ". */
  itemCanInterrupt(): bool {
    const length = this.itemMarkerLength();
    const isFirstOfList = length === 1 || (length === 2 && this.first() === ascii.ONE);
    return isFirstOfList && !this.isBlankAfter(length);
  }

  /** Steps over `>` and the one space that belongs to it. */
  enterQuote(): void {
    this.skip(1);
    if (this.indent() > 0) this.margin++;
  }

  /** Steps over a list marker. Returns the indent that the item's other lines need. */
  enterItem(): i32 {
    const outerMargin = this.margin;
    this.skip(this.itemMarkerLength());
    this.margin += this.isBlank() || this.indent() > CODE_INDENT ? 1 : this.indent();
    return this.margin - outerMargin;
  }

  /** Steps over the indent of a list item, if the line has it. */
  continueItem(width: i32): bool {
    if (this.indent() < width) return false;
    this.margin += width;
    return true;
  }

  private indent(): i32 {
    return this.column - this.margin;
  }

  private isIndented(): bool {
    return this.indent() >= CODE_INDENT;
  }

  private skip(count: i32): void {
    this.at += count;
    this.column += count;
    this.margin = this.column;
    for (; this.at < this.end && isSpace(this.first()); this.at++) {
      this.column += this.first() === ascii.TAB ? TAB_STOP - (this.column % TAB_STOP) : 1;
    }
  }

  /** A no-break space is what some keyboards give for the space after `#`. */
  private isHeading(): bool {
    const level = this.runLength();
    return level <= DEEPEST_HEADING && (this.hasGapAfter(level) || load<u16>(this.at + level) === NO_BREAK_SPACE);
  }

  private hasGapAfter(count: i32): bool {
    return this.at + count === this.end || isSpace(byteAt(this.at + count));
  }

  private isBlankAfter(count: i32): bool {
    return afterSpaces(this.at + count) === this.end;
  }

  private isBareRun(): bool {
    return !this.isIndented() && this.isBlankAfter(this.runLength());
  }

  private isInlineCode(): bool {
    if (this.first() !== ascii.BACKTICK) return false;
    for (let next = this.at + this.runLength(); next < this.end; next++)
      if (byteAt(next) === ascii.BACKTICK) return true;
    return false;
  }

  private isRule(): bool {
    const mark = this.first();
    if (mark !== ascii.DASH && mark !== ascii.STAR && mark !== ascii.UNDERSCORE) return false;
    let marks = 0;
    for (let next = this.at; next < this.end; next++) {
      if (byteAt(next) === mark) marks++;
      else if (!isSpace(byteAt(next))) return false;
    }
    return marks >= SHORTEST_RULE;
  }

  /** The length of `-` or `12.`, or 0 when the line does not begin a list item. */
  private itemMarkerLength(): i32 {
    let digits = 0;
    while (digits < LONGEST_ITEM_NUMBER && isDigit(byteAt(this.at + digits))) digits++;
    const mark = byteAt(this.at + digits);
    const isMarker =
      digits > 0
        ? mark === ascii.DOT || mark === ascii.CLOSING_PARENTHESIS
        : mark === ascii.DASH || mark === ascii.STAR || mark === ascii.PLUS;
    return isMarker && this.hasGapAfter(digits + 1) ? digits + 1 : 0;
  }
}
