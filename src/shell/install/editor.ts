import { isTable, type KeyPath } from "./clients/settings-file";

/** A stretch of a file's text in which its user may have written anything. A key counts only if it is quoted. */
export interface Piece {
  readonly kind: "key" | "value" | "comment";
  readonly start: number;
  readonly end: number;
}

/** Changes one value in a file's text and leaves the rest of the text as it is. */
export interface Editor {
  /** Creates what is missing on the way. An index past the end of an array appends. */
  readonly set: (text: string, path: KeyPath, value: unknown) => string;
  readonly remove: (text: string, path: KeyPath) => string;
  readonly piecesOf: (text: string) => Piece[];
}

export const lineEndOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";

export const spliced = (text: string, start: number, end: number, insert = ""): string =>
  text.slice(0, start) + insert + text.slice(end);

/** `value`, inside the objects and arrays that `path` calls for. */
export const nested = (path: KeyPath, value: unknown): unknown =>
  path.reduceRight((inner, key) => (typeof key === "number" ? [inner] : { [key]: inner }), value);

/** A copy of nested tables with one value changed; undefined removes it. */
export function withValue(root: unknown, [key, ...rest]: KeyPath, value: unknown): unknown {
  if (key === undefined) return value;
  const table = isTable(root) ? root : {};
  const entries = Object.entries({ ...table, [key]: withValue(table[key], rest, value) });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}
