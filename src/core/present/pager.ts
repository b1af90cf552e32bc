import type { Problem } from "../base/problem";

/** Where the next page begins. It holds no server state, so it outlives a restart. */
export interface Cursor {
  readonly offset: number;
  /** The size of the whole listing, or a checksum of it, when the cursor was made, to tell when the files changed between pages. */
  readonly total: number;
  /** A number that the tool needs to work out the first page again. */
  readonly extra: number;
}

export function checksum(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash;
}

/** `listing` is whatever decides what is listed; a cursor is good for that listing only. */
export function encodeCursor(listing: readonly unknown[], { offset, total, extra }: Cursor): string {
  const numbers = [offset, total, extra];
  return [...numbers, checksum(JSON.stringify([listing, numbers]))].map((number) => number.toString(36)).join(".");
}

export function decodeCursor(listing: readonly unknown[], text: string | undefined): Cursor | Problem | undefined {
  if (text === undefined) return undefined;
  const [offset = NaN, total = NaN, extra = NaN] = text.split(".").map((part) => parseInt(part, 36));
  const cursor = { offset, total, extra };
  if (offset >= 0 && encodeCursor(listing, cursor) === text) return cursor;
  return {
    error: "INVALID_ARGUMENT",
    message:
      "This cursor does not belong to these arguments. Pass next_cursor unchanged with the same arguments, or leave cursor out to start again.",
    argument: "cursor",
  };
}

export const driftWarning = (cursor: Cursor | undefined, total: number): string[] =>
  cursor && cursor.total !== total
    ? [
        "The documents changed since the previous page, so items may repeat or be missed. Leave cursor out to start again.",
      ]
    : [];

/** The fields and warnings of a page that shows `count` items of a list. */
export function pageOf(
  listing: readonly unknown[],
  cursor: Cursor | undefined,
  count: number,
  total: number,
  noun: string,
): { next_cursor: string | undefined; warnings: string[] } {
  const offset = (cursor?.offset ?? 0) + count;
  const hasMore = offset < total;
  const truncated = hasMore ? [`List truncated: ${total - offset} more ${noun}; pass next_cursor as cursor.`] : [];
  return {
    next_cursor: hasMore ? encodeCursor(listing, { offset, total, extra: 0 }) : undefined,
    warnings: [...driftWarning(cursor, total), ...truncated],
  };
}
