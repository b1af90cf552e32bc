import { closest, distance } from "fastest-levenshtein";
import { getNodeValue, type Node } from "jsonc-parser";
import { STORE_FORMATS } from "../../core/document/layout/placement";
import { entrySchema } from "./schema";

/** The keys of an object as they were written, with the repeats and misspellings that a schema never sees. */

export interface WrittenKey {
  readonly key: string;
  readonly value: unknown;
  /** The entry's key, or `tokens`, that it is or looks like. */
  readonly meant: string | undefined;
  readonly fault: "unknown" | "repeated" | undefined;
}

const LIKELY_KEYS = [...Object.keys(entrySchema.shape), "tokens"];
const [MOST_SLIPS, STEM_LENGTH] = [2, 6];

function keyMeantBy(key: string): string | undefined {
  if (LIKELY_KEYS.includes(key)) return key;
  const lower = key.trim().toLowerCase();
  const nearest = closest(lower, LIKELY_KEYS);
  return distance(lower, nearest) <= MOST_SLIPS
    ? nearest
    : LIKELY_KEYS.find((likely) => lower.startsWith(likely.slice(0, STEM_LENGTH)));
}

/** `known` has the keys that belong here. */
export function keysOf(node: Node, known: object): WrittenKey[] {
  const seen = new Set<string>();
  return (node.type === "object" ? (node.children ?? []) : []).map(({ children: [name, value] = [] }) => {
    const key = String(name?.value);
    const fault = !Object.hasOwn(known, key) ? "unknown" : seen.has(key) ? "repeated" : undefined;
    seen.add(key);
    return { key, value: value && (getNodeValue(value) as unknown), meant: keyMeantBy(key), fault };
  });
}

/** The strings that these keys hold, alone or in a list. */
export const stringsIn = (keys: readonly WrittenKey[]): string[] =>
  keys.flatMap(({ value }) => value).filter((value): value is string => typeof value === "string" && value !== "");

/** Whether ignoring a faulty key could serve more than was meant. A remark such as `"owner": "Ann"` could not. */
export function mayGuard({ value, meant }: WrittenKey): boolean {
  if (typeof value === "object" && value !== null) return Object.keys(value).length > 0;
  return meant !== undefined || STORE_FORMATS.some((format) => format === value);
}
