import { sum } from "../../base/collections";
import { head, newlinesIn } from "../../text/clipping";
import { type LineRange, sizeOf, textOf, withoutBlankEnds } from "../../text/content";
import type { Part } from "./parts";

/** Text that is read straight through, a page at a time. */
export interface Segment {
  readonly part: Part;
  readonly range: LineRange;
}

export interface Chunk {
  readonly part: Part;
  readonly range: LineRange;
  readonly text: string;
  /** The position after it. */
  readonly next: number;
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

// A position is the byte sizes of the segments before it plus characters into its own, so none need be decoded.
const strideOf = ({ part, range }: Segment): number => sizeOf(part.document.outline, range);

export const lengthOf = (segments: readonly Segment[]): number => sum(segments.map(strideOf));

/** The text from a position on, within `room` characters. A line is split only when it alone is too long. */
export function chunkAt(segments: readonly Segment[], position: number, room: number): Chunk | undefined {
  let base = 0;
  for (const segment of segments) {
    const { part, range } = segment;
    if (position >= base + strideOf(segment)) {
      base += strideOf(segment);
      continue;
    }
    const whole = textOf(part.document.outline, range);
    const from = position - base;
    const rest = whole.slice(from);
    const lineEnd = rest.length <= room ? rest.length : rest.lastIndexOf("\n", room);
    const text = lineEnd > 0 ? rest.slice(0, lineEnd) : head(rest, room);
    const start = range.start + newlinesIn(whole.slice(0, from));
    const next = text.length === rest.length ? base + strideOf(segment) : position + text.length + Number(lineEnd > 0);
    return { part, range: { start, end: start + newlinesIn(text) }, text, next };
  }
  return undefined;
}
