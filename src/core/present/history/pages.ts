import { head, newlinesIn } from "../../base/strings";
import type { Phase } from "../../document/layout/placement";
import { bytesPast, type LineRange, sizeOf, textOf, withoutBlankEnds } from "../../document/text/content";
import { type Budget, fits, largestPassing, without } from "../budget";
import { type Cursor, driftWarning } from "../pager";
import type { Chapter } from "./chapters";
import type { Result, ResultOf } from "./results";

export const SNIPPET_CHARS = 8000;
export const SMALLEST_SNIPPET = 100;

export interface Omission {
  readonly source_file: string;
  readonly phase: Phase;
  readonly start_line: number;
  readonly end_line: number;
  readonly headings?: readonly string[] | undefined;
}

/** A page of `query_context`, before the tool's own fields are put round it. */
export interface Page {
  readonly results: readonly Result[];
  readonly omitted: readonly Omission[];
  readonly next: Cursor | undefined;
  readonly warnings: readonly string[];
}

/** What a page must fit into. */
export interface Frame {
  readonly budget: Budget;
  readonly resultOf: ResultOf;
  /** The whole response that a page would make. */
  readonly assemble: (page: Page) => unknown;
}

/** Text that is read straight through, a page at a time. */
export interface Segment {
  readonly chapter: Chapter;
  readonly range: LineRange;
}

interface Chunk {
  readonly chapter: Chapter;
  readonly range: LineRange;
  readonly text: string;
  /** The position after it. */
  readonly next: number;
  /** Whether its segment goes on. */
  readonly isCut: boolean;
}

/** The lines of a chapter that are not among those shown. */
export function leftOf(chapter: Chapter, shown: readonly LineRange[]): Segment[] {
  const gaps = chapter.ranges.flatMap(({ start, end }) => {
    const inside = shown.filter((range) => range.start >= start && range.end <= end);
    return [...inside, { start: end + 1, end }].map((range, index) => ({
      start: (inside[index - 1]?.end ?? start - 1) + 1,
      end: range.start - 1,
    }));
  });
  const hasWords = (range: LineRange): boolean =>
    sizeOf(chapter.document.outline, range) > 16 || !/^[\s*_-]*$/.test(textOf(chapter.document.outline, range));
  return gaps
    .flatMap((gap) => withoutBlankEnds(chapter.document.outline, gap) ?? [])
    .filter(hasWords)
    .map((range) => ({ chapter, range }));
}

const encoder = new TextEncoder();

/** Segments end to end. A position counts bytes, so that only what is shown need be decoded. */
export class RunningText {
  readonly length: number;
  private readonly starts: readonly number[];

  constructor(readonly segments: readonly Segment[]) {
    let length = 0;
    this.starts = segments.map(({ chapter, range }) => {
      const start = length;
      length += sizeOf(chapter.document.outline, range);
      return start;
    });
    this.length = length;
  }

  /** The text from a position before the end, within `room` characters. A line is split only when it alone is too long. */
  chunkAt(position: number, room: number): Chunk {
    const index = largestPassing(0, this.starts.length - 1, (each) => (this.starts[each] as number) <= position);
    const { chapter, range } = this.segments[index] as Segment;
    const { outline } = chapter.document;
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
    return { chapter, range: { start, end: start + newlinesIn(text) }, text, next, isCut };
  }
}

/** The pages that read text straight through: one document, one decision, or what a first page left out. */

/** Past this many, pages are reckoned from the pace so far. */
const COUNTED_PAGES = 50;

/** Reads from the cursor on, until the budget is spent. */
export function readingPage(
  reading: RunningText,
  cursor: Cursor | undefined,
  { budget, resultOf, assemble }: Frame,
): Page {
  const total = reading.length;
  const pageOf = (results: readonly Result[], offset: number, isSplit: boolean): Page => ({
    results,
    omitted: [],
    next: offset < total ? { offset, total, extra: cursor?.extra ?? 0 } : undefined,
    warnings: [
      ...driftWarning(cursor, total),
      ...(isSplit
        ? [`Snippets are truncated at ${SNIPPET_CHARS} characters; each result continues the one before.`]
        : []),
      ...(offset < total
        ? [`Response truncated to fit ${budget.chars} characters. Pass next_cursor as cursor for the rest.`]
        : []),
    ],
  });
  const results: Result[] = [];
  let [offset, left, isSplit, continues] = [cursor?.offset ?? 0, budget, false, false];
  const read = (room: number): { result: Result; next: number; isCut: boolean } => {
    const { chapter, range, text, next, isCut } = reading.chunkAt(offset, room);
    return {
      result: resultOf(chapter, { start_line: range.start, end_line: range.end, snippet: text }, [range]),
      next,
      isCut,
    };
  };
  const passes = ({ result, next }: ReturnType<typeof read>): boolean =>
    fits(assemble(pageOf([result], next, isSplit || continues)), left);
  while (offset < total) {
    const whole = read(SNIPPET_CHARS);
    const isFull = !passes(whole);
    if (isFull && results.length > 0) break;
    const { result, next, isCut } = isFull
      ? read(largestPassing(SMALLEST_SNIPPET, Math.min(SNIPPET_CHARS, budget.chars), (room) => passes(read(room))))
      : whole;
    results.push(result);
    [offset, left, isSplit, continues] = [next, without(left, result), isSplit || continues, isCut];
    if (isFull) break;
  }
  return pageOf(results, offset, isSplit);
}

/** How many pages it takes to read on from a cursor. */
export function pagesFrom(reading: RunningText, from: Cursor | undefined, frame: Frame): number {
  let [cursor, count] = [from, 0];
  for (; cursor && count < COUNTED_PAGES; count++) cursor = readingPage(reading, cursor, frame).next;
  return cursor ? Math.ceil((count * cursor.total) / cursor.offset) : count;
}
