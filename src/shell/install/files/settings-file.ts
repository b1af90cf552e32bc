import { getNodeValue, type ParseError, parseTree } from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";
import { field } from "../../../core/base/structured";
import { isRefusal, readTextFile, type Refusal, type TextFile } from "./text-file";

/** A client's settings, in JSON with comments or in TOML: how they are read, and what their editors share. */

export type KeyPath = readonly (string | number)[];
export type SettingsTable = Record<string, unknown>;

export interface ParsedSettings {
  readonly text: string;
  readonly value: SettingsTable;
}

export const isToml = (path: string): boolean => path.endsWith(".toml");

export const isTable = (value: unknown): value is SettingsTable =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

export const valueAt = (root: unknown, path: KeyPath): unknown =>
  path.reduce((value, key) => field(value, String(key)), root);

// The parsers' own messages quote the text, which may hold secrets.
function parseTomlSettings(text: string): ParsedSettings | Refusal {
  try {
    return { text, value: parseToml(text, { integersAsBigInt: true }) };
  } catch (error) {
    if (error instanceof TomlError) return { refusal: `is not valid TOML at line ${error.line}` };
    throw error;
  }
}

function parseJsonSettings(text: string): ParsedSettings | Refusal {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) return { refusal: `is not valid JSON at line ${text.slice(0, errors[0].offset).split("\n").length}` };
  const value: unknown = root ? getNodeValue(root) : {};
  return isTable(value) ? { text, value } : { refusal: "does not hold a JSON object" };
}

export function parseSettings(path: string, text: string): ParsedSettings | Refusal {
  try {
    return isToml(path) ? parseTomlSettings(text) : parseJsonSettings(text);
  } catch (error) {
    if (error instanceof RangeError) return { refusal: "is nested too deeply" };
    throw error;
  }
}

/** A file that is missing or empty holds no settings. */
export function readSettings(path: string): (TextFile & ParsedSettings) | Refusal {
  const file = readTextFile(path);
  if (isRefusal(file)) return file;
  const parsed = parseSettings(path, file.text);
  return isRefusal(parsed) ? parsed : { ...file, ...parsed };
}

/** A stretch of a file's text in which its user may have written anything. A key counts only if it is quoted. */
export interface TextSpan {
  readonly kind: "key" | "value" | "comment";
  readonly start: number;
  readonly end: number;
}

/** Changes one value in a file's text and leaves the rest of the text as it is. */
export interface Editor {
  /** Creates what is missing on the way. An index past the end of an array appends. */
  readonly set: (text: string, path: KeyPath, value: unknown) => string;
  readonly remove: (text: string, path: KeyPath) => string;
  readonly spansOf: (text: string) => TextSpan[];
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
