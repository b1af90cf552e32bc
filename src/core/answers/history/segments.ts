import { head, newlinesIn } from "../../text/clipping";
import { bytesPast, type LineRange, sizeOf, textOf, withoutBlankEnds } from "../../text/content";
import { largestPassing } from "../budget";
import type { Part } from "./parts";

/** Text that is read straight through, a page at a time. */
export interface Segment {
  readonly part: Part;
  readonly range: LineRange;
}

interface Chunk {
  readonly part: Part;
  readonly range: LineRange;
  readonly text: string;
  /** The position after it. */
  readonly next: number;
  /** Whether its segment goes on. */
  readonly isCut: boolean;
}

/** The lines of a part that are not among those shown. */
export function leftOf(part: Part, shown: readonly LineRange[]): Segment[] {
  const gaps = part.ranges.flatMap(({ start, end }) => {
    const inside = shown.filter((range) => range.start >= start && range.end <= end);
    return [...inside, { start: end + 1, end }].map((range, index) => ({
      start: (inside[index - 1]?.end ?? start - 1) + 1,
      end: range.start - 1,
    }));
  });
  const hasWords = (range: LineRange): boolean =>
    sizeOf(part.document.outline, range) > 16 || !/^[\s*_-]*$/.test(textOf(part.document.outline, range));
  return gaps
    .flatMap((gap) => withoutBlankEnds(part.document.outline, gap) ?? [])
    .filter(hasWords)
    .map((range) => ({ part, range }));
}

const encoder = new TextEncoder();

/** Segments end to end. A position counts bytes, so that only what is shown need be decoded. */
export class Reading {
  readonly length: number;
  private readonly starts: readonly number[];

  constructor(readonly segments: readonly Segment[]) {
    let length = 0;
    this.starts = segments.map(({ part, range }) => {
      const start = length;
      length += sizeOf(part.document.outline, range);
      return start;
    });
    this.length = length;
  }

  /** The text from a position before the end, within `room` characters. A line is split only when it alone is too long. */
  chunkAt(position: number, room: number): Chunk {
    const index = largestPassing(0, this.starts.length - 1, (each) => (this.starts[each] as number) <= position);
    const { part, range } = this.segments[index] as Segment;
    const { outline } = part.document;
    const from = position - (this.starts[index] as number);
    const bytesBefore = (line: number): number => sizeOf(outline, { start: range.start, end: line - 1 });
    const start = largestPassing(range.start, range.end, (line) => bytesBefore(line) <= from);
    const rest = textOf(outline, { start, end: range.end }, bytesPast(room), from - bytesBefore(start));
    const isCut = rest.length > room;
    const lineEnd = isCut ? rest.lastIndexOf("\n", room) : rest.length;
    const text = lineEnd > 0 ? rest.slice(0, lineEnd) : head(rest, room);
    const next = isCut
      ? position + encoder.encode(text).length + Number(lineEnd > 0)
      : (this.starts[index + 1] ?? this.length);
    return { part, range: { start, end: start + newlinesIn(text) }, text, next, isCut };
  }
}
