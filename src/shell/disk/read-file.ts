import fs from "node:fs";
import { LIMITS, megabytes } from "../../core/base/limits";
import { DATA_EXTENSION, DOCUMENT_EXTENSION } from "../../core/document/layout/paths";
import { decodeAsSaved, decodeText, getBOMEncoding, looksBinary } from "../../core/document/text/encoding";
import { codeOf, orUndefined, statOf } from "./path-probes";

/** Reads one file or stream within a limit, as bytes or as text. */

const FIRST_READ = 64 * 1024;
const BLOCK = 512;
// Without O_NONBLOCK, opening a FIFO waits for a writer for ever.
const FLAGS = fs.constants.O_RDONLY | (fs.constants.O_NONBLOCK ?? 0);
let buffer: Uint8Array | undefined;

export const mayBeRead = (name: string): boolean => DOCUMENT_EXTENSION.test(name) || DATA_EXTENSION.test(name);

export const BINARY = "is binary data; if it is meant as text, save it as UTF-8";

export const PAST_THE_LIMIT = `is past the limit of ${megabytes(LIMITS.repoBytes)} in a repo`;

export const tooLarge = (limit: number): string => `is larger than the limit of ${megabytes(limit)}`;

export const whyUnreadable = (error: unknown): string =>
  codeOf(error) === "ENOENT" ? "vanished while being read" : `cannot be read (${codeOf(error)})`;

function readOpened(descriptor: number, limit: number): Uint8Array | string {
  buffer ??= new Uint8Array(LIMITS.fileBytes + 1);
  let length = fs.readSync(descriptor, buffer, 0, FIRST_READ, 0);
  // Most files end within the first read, and then there is no further reading to spare.
  if (length === FIRST_READ) {
    if (fs.fstatSync(descriptor).size > limit) return tooLarge(limit);
    if (looksBinary(buffer.subarray(0, length))) return BINARY;
  }
  // A network drive may stop at a block boundary; any other short read is the end of the file.
  for (let more = length; more > 0 && more % BLOCK === 0 && length <= limit; length += more) {
    more = fs.readSync(descriptor, buffer, length, limit + 1 - length, length);
  }
  return length > limit ? tooLarge(limit) : buffer.subarray(0, length);
}

/**
 * A file's bytes, or why not, completing "it …". The bytes lie in a shared buffer and hold only until the
 * next call. One file is open at a time, however many calls are under way.
 */
export function readBytes(file: string, limit: number = LIMITS.fileBytes): Uint8Array | string {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, FLAGS);
    return readOpened(descriptor, limit);
  } catch (error) {
    return whyUnreadable(error);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** All the bytes of a regular file. Git's own files may be binary, and far larger than a document. */
export function bytesIfAny(file: string): Buffer | undefined {
  const stats = statOf(file);
  return stats?.isFile() && stats.size <= LIMITS.repoBytes ? orUndefined(() => fs.readFileSync(file)) : undefined;
}

/** `problem` completes "it …". */
export type TextRead =
  { readonly text: string; readonly problem?: never } | { readonly text?: never; readonly problem: string };

/** The text of a small file, such as a marker, or why not. */
export function readText(file: string, limit: number = LIMITS.configBytes): TextRead {
  const bytes = readBytes(file, limit);
  return typeof bytes === "string" ? { problem: bytes } : { text: decodeText(bytes) };
}

/** A stream's bytes. It is left at the first chunk past the limit, so a longer result means that it was too long. */
export async function readStream(stream: AsyncIterable<Uint8Array> | null, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream ?? []) {
    chunks.push(chunk);
    if ((size += chunk.length) > limit) break;
  }
  return Buffer.concat(chunks);
}

const FAULTS: Record<string, string> = { ENOENT: "does not exist", EISDIR: "is a folder; name one file" };

export const STDIN = "-";

/** A file that a user named, or why not. It is read as a stream, so a pipe will do, and an endless one is left early. */
export const readInput = (file: string, limit: number): Promise<Buffer | string> =>
  readStream(file === STDIN ? process.stdin : fs.createReadStream(file), limit).catch(
    (error: unknown) => FAULTS[codeOf(error)] ?? whyUnreadable(error),
  );

export interface ExactText {
  /** Without a BOM, and with the file's own line ends. */
  readonly text: string;
  /** Gives other text the file's encoding and BOM. */
  readonly encode: (text: string) => Buffer;
}

/** Completes "<the file> …". */
export const NOT_TEXT = "is not valid text; save it as UTF-8";

const ENCODERS = {
  "utf-8": (text: string): Buffer => Buffer.from(`\ufeff${text}`),
  "utf-16le": (text: string): Buffer => Buffer.from(`\ufeff${text}`, "utf16le"),
  "utf-16be": (text: string): Buffer => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

/** The text of a settings file, unless a byte was lost in decoding: a garbled `exclude` would match nothing. */
export function exactText(bytes: Uint8Array): ExactText | undefined {
  const [text, marked] = [decodeAsSaved(bytes), getBOMEncoding(bytes)];
  const encode = marked ? ENCODERS[marked] : (other: string): Buffer => Buffer.from(other);
  return !text.includes("\0") && encode(text).equals(bytes) ? { text, encode } : undefined;
}
