import fs from "node:fs";
import path from "node:path";
import { codeOf, namesIn } from "../../disk/path-probes";
import { type ExactText, exactText, NOT_TEXT } from "../../disk/read-file";

/**
 * Reads a file, or its backups, so that it can be saved again byte for byte, which the forgiving reader of documents
 * cannot.
 */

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

export function readTextFile(path: string): TextFile | Refusal {
  try {
    const exists = fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
    if (exists && !fs.statSync(path).isFile()) return { refusal: "is not a regular file" };
    const bytes = exists ? fs.readFileSync(path) : undefined;
    const exact = exactText(bytes ?? new Uint8Array());
    return exact ? { path, bytes, ...exact } : { refusal: NOT_TEXT };
  } catch (error) {
    const code = codeOf(error);
    return { refusal: code === "ENOENT" ? "is a link that leads nowhere" : `cannot be read (${code})` };
  }
}

const backupPath = (file: string, number: number): string => `${file}.lore-mcp-${number}.bak`;

function backupNumbers(file: string): number[] {
  return namesIn(path.dirname(file))
    .filter((name) => name.startsWith(`${path.basename(file)}.lore-mcp-`))
    .flatMap((name) => /\d+(?=\.bak$)/.exec(name)?.map(Number) ?? [])
    .sort((a, b) => b - a);
}

/** A file's backups, newest first. */
export const backupsOf = (file: string): TextFile[] =>
  backupNumbers(file)
    .map((number) => readTextFile(backupPath(file, number)))
    .flatMap((backup) => (isRefusal(backup) ? [] : backup));

export const nextBackupPath = (file: string): string => backupPath(file, (backupNumbers(file)[0] ?? 0) + 1);
