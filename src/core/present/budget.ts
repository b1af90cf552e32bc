import { clip } from "../base/strings";

export const SMALLEST_BUDGET = 2000;
export const LARGEST_BUDGET = 60_000;

/** The most that a serialised response may take. Some clients count bytes, where we count characters. */
export interface Budget {
  readonly chars: number;
  readonly bytes?: number | undefined;
}

export function fits(body: unknown, { chars, bytes }: Budget): boolean {
  const text = JSON.stringify(body);
  return text.length <= chars && (bytes === undefined || new TextEncoder().encode(text).length <= bytes);
}

/** The largest count from `least` to `most` that passes, or `least`. A count that passes implies the smaller do. */
export function largestPassing(least: number, most: number, passes: (count: number) => boolean): number {
  if (most <= least || passes(most)) return Math.max(least, most);
  let [low, high] = [least, most];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** The first items, as many as take no more than `chars` when serialised. */
export function takeWithin<Item>(items: readonly Item[], chars: number): Item[] {
  let used = 0;
  const over = items.findIndex((item) => (used += JSON.stringify(item).length + 1) > chars);
  return items.slice(0, over < 0 ? undefined : over);
}

/** A field that is left out when its list is empty. */
export const unlessEmpty = <Item>(items: readonly Item[]): readonly Item[] | undefined =>
  items.length > 0 ? items : undefined;

function shrunk(value: unknown, most: number): unknown {
  if (typeof value === "string") return clip(value, 20 * most);
  if (Array.isArray(value)) return value.slice(0, most).map((item) => shrunk(item, most));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, key.endsWith("cursor") ? each : shrunk(each, most)]),
  );
}

/**
 * The last resort, for errors that list many names and for freakishly long paths: shortens every list and
 * string alike. The tools fit their ordinary answers themselves, with a cursor for the rest.
 */
export function forceWithin<Body extends { warnings?: readonly string[] | undefined }>(
  body: Body,
  budget: Budget,
): Body {
  if (fits(body, budget)) return body;
  const attempt = (most: number): Body => {
    const smaller = shrunk(body, most) as Body;
    return {
      ...smaller,
      warnings: [...(smaller.warnings ?? []), "Lists and texts were truncated to fit; raise max_chars."],
    };
  };
  return attempt(largestPassing(1, 1000, (most) => fits(attempt(most), budget)));
}
