import { invalid, type Problem } from "../base/problem";
import { type Budget, fits, largestPassing } from "./budget";

/** The one pager. It says where a page begins, cuts the page until it fits, and gives the cursor of the next. */

/** How far a page has come in its listing. */
export interface Progress {
  readonly end: number;
  readonly total: number;
  /** Differs whenever the listing does, so that a later page can tell that the files changed. By default, `total`. */
  readonly version?: number;
  /** A number that the tool needs to work out the first page again. Later pages pass it on. */
  readonly extra?: number;
}

export interface PageFields {
  readonly next_cursor: string | undefined;
  readonly warnings: readonly string[];
}

/** It holds no server state, so it outlives a restart. */
type Cursor = readonly [offset: number, version: number, extra: number];

export function checksum(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash;
}

const encoded = (listing: readonly unknown[], cursor: Cursor): string =>
  [...cursor, checksum(JSON.stringify([listing, cursor]))].map((number) => number.toString(36)).join(".");

/** Each measure of a page, in the order in which they are given up, and the least that it may be cut to. */
export type Steps<Extent> = readonly (readonly [keyof Extent, number])[];

/** Cuts each measure in turn, as far as is needed and no further. */
export function fitted<Extent extends Record<keyof Extent, number>>(
  full: Extent,
  steps: Steps<Extent>,
  passes: (extent: Extent) => boolean,
): Extent {
  let extent = full;
  for (const [key, least] of passes(full) ? [] : steps) {
    const [before, most] = [extent, extent[key]];
    extent = {
      ...before,
      [key]: largestPassing(Math.min(least, most), most, (value) => passes({ ...before, [key]: value })),
    };
    if (extent[key] > least) break;
  }
  return extent;
}

export class Pager {
  readonly offset: number;
  readonly extra: number;
  readonly isFirstPage: boolean;

  private constructor(
    private readonly listing: readonly unknown[],
    private readonly cursor: Cursor | undefined,
  ) {
    [this.offset, this.extra, this.isFirstPage] = [cursor?.[0] ?? 0, cursor?.[2] ?? 0, cursor === undefined];
  }

  /** `listing` is whatever decides what is listed; a cursor is good for that listing only. */
  static open(listing: readonly unknown[], text: string | undefined): Pager | Problem {
    if (text === undefined) return new Pager(listing, undefined);
    const [offset = NaN, version = NaN, extra = NaN] = text.split(".").map((part) => parseInt(part, 36));
    if (offset >= 0 && encoded(listing, [offset, version, extra]) === text)
      return new Pager(listing, [offset, version, extra]);
    return invalid(
      "cursor",
      "This cursor does not belong to these arguments. Pass next_cursor unchanged with the same arguments, or leave cursor out to start again.",
    );
  }

  fieldsAt({ end, total, version = total, extra = this.extra }: Progress): PageFields {
    const drift =
      "The documents changed since the previous page, so items may repeat or be missed. Leave cursor out to start again.";
    return {
      next_cursor: end < total ? encoded(this.listing, [end, version, extra]) : undefined,
      warnings: this.cursor && this.cursor[1] !== version ? [drift] : [],
    };
  }

  /** A page of a plain list: as many of the next items as fit, up to `most`, and one at least. */
  fill<Body>(
    { total, noun, most = total }: { total: number; noun: string; most?: number },
    budget: Budget,
    bodyOf: (count: number, fields: PageFields) => Body,
  ): Body {
    const pageWith = ({ count }: { count: number }): Body => {
      const end = this.offset + count;
      const { next_cursor, warnings } = this.fieldsAt({ end, total });
      const truncated = end < total ? [`List truncated: ${total - end} more ${noun}; pass next_cursor as cursor.`] : [];
      return bodyOf(count, { next_cursor, warnings: [...warnings, ...truncated] });
    };
    const count = Math.max(0, Math.min(Math.floor(most), total - this.offset));
    return pageWith(fitted({ count }, [["count", 1]], (extent) => fits(pageWith(extent), budget)));
  }
}
