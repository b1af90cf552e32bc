import fs from "node:fs";
import { LIMITS, megabytes } from "../../core/base/limits";
import { looksBinary } from "../../core/document/text/encoding";
import { codeOf } from "./path-probes";

const FIRST_READ = 64 * 1024;
const BLOCK = 512;
// Without O_NONBLOCK, opening a FIFO waits for a writer for ever.
const FLAGS = fs.constants.O_RDONLY | (fs.constants.O_NONBLOCK ?? 0);
let buffer: Uint8Array | undefined;

export const BINARY = "is binary data; if it is meant as text, save it as UTF-8";

const tooLarge = (limit: number): string => `is larger than the limit of ${megabytes(limit)}`;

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
