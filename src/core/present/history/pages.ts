import { head, newlinesIn } from "../../base/strings";
import type { Phase } from "../../document/layout/placement";
import { bytesPast, type LineRange, sizeOf, textOf, withoutBlankEnds } from "../../document/text/content";
import { type Budget, fits, largestPassing } from "../budget";
import { fitted, type Progress } from "../pager";
import type { Chapter } from "./chapters";
import type { Result, ResultOf } from "./results";

export const SNIPPET_CHARS = 8000;
export const SMALLEST_SNIPPET = 100;
/** The least that a result takes besides its snippet. */
export const RESULT_OVERHEAD = 60;

export interface Omission {
  readonly source_file: string;
  readonly phase: Phase;
  readonly start_line: number;
  readonly end_line: number;
  readonly headings?: readonly string[] | undefined;
}

/** A page of `query_context`, before the tool's own fields are put round it. */
export interface Page extends Progress {
  readonly results: readonly Result[];
  readonly omitted?: readonly Omission[];
  readonly warnings: readonly string[];
}

/** What a page must fit into. */
export interface Frame {
  readonly budget: Budget;
  readonly resultOf: ResultOf;
  /** The whole response that a page would make. */
  readonly assemble: (page: Page) => unknown;
}

/** Some lines of a chapter that are still to be read. */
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

/** Past this many, pages are reckoned from the pace so far. */
const COUNTED_PAGES = 50;

/** Reads straight through from a position, until the budget is spent. */
export function readingPage(text: RunningText, offset: number, { budget, resultOf, assemble }: Frame): Page {
  const total = text.length;
  const pageOf = (chunks: readonly Chunk[]): Page => {
    const end = chunks.at(-1)?.next ?? offset;
    const split = `Snippets are truncated at ${SNIPPET_CHARS} characters; each result continues the one before.`;
    const cut = `Response truncated to fit ${budget.chars} characters. Pass next_cursor as cursor for the rest.`;
    const warnings = [
      ...(chunks.slice(0, -1).some(({ isCut }) => isCut) ? [split] : []),
      ...(end < total ? [cut] : []),
    ];
    const results = chunks.map(({ chapter, range, text: snippet }) =>
      resultOf(chapter, { start_line: range.start, end_line: range.end, snippet }, [range]),
    );
    return { results, end, total, warnings };
  };
  const ahead: Chunk[] = [];
  for (let [at, chars] = [offset, 0]; at < total && chars < budget.chars;) {
    const chunk = text.chunkAt(at, SNIPPET_CHARS);
    ahead.push(chunk);
    [at, chars] = [chunk.next, chars + chunk.text.length + RESULT_OVERHEAD];
  }
  const pageWith = ({ count, room }: { count: number; room: number }): Page =>
    pageOf(room < SNIPPET_CHARS && count > 0 ? [text.chunkAt(offset, room)] : ahead.slice(0, count));
  const full = { count: ahead.length, room: SNIPPET_CHARS };
  return pageWith(
    fitted(
      full,
      [
        ["count", 1],
        ["room", SMALLEST_SNIPPET],
      ],
      (extent) => fits(assemble(pageWith(extent)), budget),
    ),
  );
}

/** How many pages it takes to read all of a text. */
export function pagesIn(text: RunningText, frame: Frame): number {
  let [offset, count] = [0, 0];
  for (; offset < text.length && count < COUNTED_PAGES; count++) offset = readingPage(text, offset, frame).end;
  return offset < text.length ? Math.ceil((count * text.length) / offset) : count;
}
