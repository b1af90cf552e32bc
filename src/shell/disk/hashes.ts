import xxhash, { type XXHashAPI } from "xxhash-wasm";
import { readBytes } from "./read-file";

let hasher: XXHashAPI;

/** To be awaited before anything is hashed. */
export const hasherLoaded = xxhash().then((loaded) => void (hasher = loaded));

/** More at once would grow the hasher's memory. That detaches a buffer, after which V8 slows every loop over bytes. */
const PIECE = 60 * 1024;

export function hashOf(bytes: Uint8Array): bigint {
  if (bytes.length <= PIECE) return hasher.h64Raw(bytes);
  const stream = hasher.create64();
  for (let at = 0; at < bytes.length; at += PIECE) stream.update(bytes.subarray(at, at + PIECE));
  return stream.digest();
}

/** Files for two threads to read, one from each end, until they meet. Neither ever waits for the other. */
export interface HashBatch {
  readonly files: readonly string[];
  /** In shared memory. */
  readonly hashes: BigUint64Array;
}

const [UNREAD, UNREADABLE] = [0n, 1n];

export const batchOf = (files: readonly string[]): HashBatch => ({
  files,
  hashes: new BigUint64Array(new SharedArrayBuffer(files.length * BigUint64Array.BYTES_PER_ELEMENT)),
});

/** Reads and hashes one file, unless the other thread has. */
export function hashIfUnread({ files, hashes }: HashBatch, index: number): boolean {
  if (Atomics.load(hashes, index) !== UNREAD) return false;
  const bytes = readBytes(files[index] as string);
  Atomics.store(hashes, index, typeof bytes === "string" ? UNREADABLE : hashOf(bytes));
  return true;
}

export function hashFromFront(batch: HashBatch): void {
  for (let index = 0; index < batch.files.length && hashIfUnread(batch, index);) index++;
}
