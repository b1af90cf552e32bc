import fs from "node:fs";
import { type ExactText, exactText, NOT_TEXT } from "../../config/exact-text";
import { codeOf } from "../../disk/path-probes";

/** Reads a file so that it can be saved again byte for byte, which the forgiving reader of documents cannot. */

export interface Refusal {
  /** Completes "<the file> …". */
  readonly refusal: string;
}

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === "object" && value !== null && "refusal" in value;

export interface TextFile extends ExactText {
  readonly path: string;
  /** Undefined when there is no such file yet. */
  readonly bytes: Buffer | undefined;
}

function decoded(path: string, bytes: Buffer | undefined): TextFile | Refusal {
  const exact = exactText(bytes ?? new Uint8Array());
  return exact ? { path, bytes, ...exact } : { refusal: NOT_TEXT };
}

export function readTextFile(path: string): TextFile | Refusal {
  try {
    if (!fs.lstatSync(path, { throwIfNoEntry: false })) return decoded(path, undefined);
    return fs.statSync(path).isFile() ? decoded(path, fs.readFileSync(path)) : { refusal: "is not a regular file" };
  } catch (error) {
    const code = codeOf(error);
    return { refusal: code === "ENOENT" ? "is a link that leads nowhere" : `cannot be read (${code})` };
  }
}
