/** What a line would be if it began a block. Reads bytes, since most lines are settled by their first one. */

export type LineShape =
  | { readonly is: "blank" | "text" | "quote" | "rule" }
  | { readonly is: "heading"; readonly level: number }
  | { readonly is: "fence"; readonly marker: number; readonly length: number }
  | { readonly is: "item"; readonly width: number; readonly canInterrupt: boolean };

const code = (character: string): number => character.charCodeAt(0);
const [SPACE, TAB, HASH, BACKTICK, TILDE] = [code(" "), code("\t"), code("#"), code("`"), code("~")];
const [DASH, STAR, PLUS, UNDERSCORE, QUOTE] = [code("-"), code("*"), code("+"), code("_"), code(">")];
const [ZERO, ONE, NINE, DOT, PARENTHESIS, EQUALS] = [code("0"), code("1"), code("9"), code("."), code(")"), code("=")];
const [BLANK, TEXT, BLOCK_QUOTE, RULE] = [{ is: "blank" }, { is: "text" }, { is: "quote" }, { is: "rule" }] as const;

export const CODE_INDENT = 4;

/** A line of a file: `from` is its first byte that is not white space, and `indent` that byte's column. */
export interface Line {
  readonly bytes: Uint8Array;
  readonly from: number;
  readonly to: number;
  readonly indent: number;
}

const isSpace = (byte: number | undefined): boolean => byte === SPACE || byte === TAB;

export function lineAt(bytes: Uint8Array, start: number, to: number, column = 0): Line {
  let from = start;
  let indent = column;
  for (; from < to && isSpace(bytes[from]); from++) indent += bytes[from] === TAB ? 4 - (indent % 4) : 1;
  return { bytes, from, to, indent };
}

function runLength({ bytes, from, to }: Line): number {
  let at = from;
  while (at < to && bytes[at] === bytes[from]) at++;
  return at - from;
}

/** The part of a line after its first `count` bytes. */
export const after = (line: Line, count: number): Line =>
  lineAt(line.bytes, line.from + count, line.to, line.indent + count);

const isOnlyItsRun = (line: Line): boolean => after(line, runLength(line)).from >= line.to;

function isRule({ bytes, from, to }: Line): boolean {
  let marks = 0;
  for (let at = from; at < to; at++) {
    if (bytes[at] === bytes[from]) marks++;
    else if (!isSpace(bytes[at])) return false;
  }
  return marks >= 3;
}

function itemShape(line: Line, markerLength: number, mayInterrupt: boolean): LineShape {
  const rest = after(line, markerLength);
  const isEmpty = rest.from >= line.to;
  const gap = rest.indent - line.indent - markerLength;
  if (gap === 0 && !isEmpty) return TEXT;
  const width = markerLength + (isEmpty || gap > CODE_INDENT ? 1 : gap);
  return { is: "item", width, canInterrupt: mayInterrupt && !isEmpty };
}

function numberedShape(line: Line): LineShape {
  const { bytes, from } = line;
  let digits = 0;
  while (digits < 9 && (bytes[from + digits] ?? 0) >= ZERO && (bytes[from + digits] ?? 0) <= NINE) digits++;
  const isMarker = digits > 0 && (bytes[from + digits] === DOT || bytes[from + digits] === PARENTHESIS);
  return isMarker ? itemShape(line, digits + 1, digits === 1 && bytes[from] === ONE) : TEXT;
}

export function shapeOf(line: Line): LineShape {
  const { bytes, from, to } = line;
  if (from >= to) return BLANK;
  const first = bytes[from];
  switch (first) {
    case HASH: {
      const level = runLength(line);
      return level <= 6 && (from + level >= to || isSpace(bytes[from + level])) ? { is: "heading", level } : TEXT;
    }
    case BACKTICK:
    case TILDE: {
      const length = runLength(line);
      const isInlineCode = first === BACKTICK && bytes.subarray(from + length, to).includes(BACKTICK);
      return length >= 3 && !isInlineCode ? { is: "fence", marker: first, length } : TEXT;
    }
    case QUOTE:
      return BLOCK_QUOTE;
    case UNDERSCORE:
      return isRule(line) ? RULE : TEXT;
    case DASH:
    case STAR:
      return isRule(line) ? RULE : itemShape(line, 1, true);
    case PLUS:
      return itemShape(line, 1, true);
    default:
      return numberedShape(line);
  }
}

export const closesFence = (line: Line, fence: { marker: number; length: number }): boolean =>
  line.bytes[line.from] === fence.marker && runLength(line) >= fence.length && isOnlyItsRun(line);

/** The level of the heading that this line makes of the paragraph above it, if it does. */
export function underlineLevel(line: Line): number | undefined {
  const first = line.bytes[line.from];
  if ((first !== EQUALS && first !== DASH) || !isOnlyItsRun(line)) return undefined;
  return first === EQUALS ? 1 : 2;
}
