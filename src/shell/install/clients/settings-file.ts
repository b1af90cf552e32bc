import { getNodeValue, type ParseError, parseTree } from "jsonc-parser";
import { parse as parseToml, TomlError } from "smol-toml";
import { field } from "../../../core/base/structured";
import { isRefusal, readTextFile, type Refusal, type TextFile } from "./text-file";

/** A client's settings, in JSON with comments or in TOML. */

export type KeyPath = readonly (string | number)[];
export type Table = Record<string, unknown>;

export interface SettingsFile extends TextFile {
  readonly value: Table;
}

export const isToml = (path: string): boolean => path.endsWith(".toml");

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);

export const valueAt = (root: unknown, path: KeyPath): unknown =>
  path.reduce((value, key) => field(value, String(key)), root);

// The parsers' own messages quote the text, which may hold secrets.
function tomlValue(text: string): { value: Table } | Refusal {
  try {
    return { value: parseToml(text, { integersAsBigInt: true }) };
  } catch (error) {
    if (error instanceof TomlError) return { refusal: `is not valid TOML at line ${error.line}` };
    throw error;
  }
}

function jsonValue(text: string): { value: Table } | Refusal {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) return { refusal: `is not valid JSON at line ${text.slice(0, errors[0].offset).split("\n").length}` };
  const value: unknown = root ? getNodeValue(root) : {};
  return isTable(value) ? { value } : { refusal: "does not hold a JSON object" };
}

export function parseSettings(path: string, text: string): { value: Table } | Refusal {
  try {
    return isToml(path) ? tomlValue(text) : jsonValue(text);
  } catch (error) {
    if (error instanceof RangeError) return { refusal: "is nested too deeply" };
    throw error;
  }
}

/** A file that is missing or empty holds no settings. */
export function readSettings(path: string): SettingsFile | Refusal {
  const file = readTextFile(path);
  if (isRefusal(file)) return file;
  const parsed = parseSettings(path, file.text);
  return isRefusal(parsed) ? parsed : { ...file, ...parsed };
}
