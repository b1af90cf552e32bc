import { fits, largestPassing, without } from "../budget";
import { type Cursor, driftWarning } from "../cursor";
import { type Frame, type Page, SMALLEST_SNIPPET, SNIPPET_CHARS } from "./page";
import type { Result } from "./results";
import type { Reading } from "./segments";

/** The pages that read text straight through: one document, one decision, or what a first page left out. */

/** Past this many, pages are reckoned from the pace so far. */
const COUNTED_PAGES = 50;

/** Reads from the cursor on, until the budget is spent. */
export function readingPage(reading: Reading, cursor: Cursor | undefined, { budget, resultOf, assemble }: Frame): Page {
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
    const { part, range, text, next, isCut } = reading.chunkAt(offset, room);
    return {
      result: resultOf(part, { start_line: range.start, end_line: range.end, snippet: text }, [range]),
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
export function pagesFrom(reading: Reading, from: Cursor | undefined, frame: Frame): number {
  let [cursor, count] = [from, 0];
  for (; cursor && count < COUNTED_PAGES; count++) cursor = readingPage(reading, cursor, frame).next;
  return cursor ? Math.ceil((count * cursor.total) / cursor.offset) : count;
}
