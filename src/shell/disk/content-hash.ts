import xxhash, { type XXHashAPI } from "xxhash-wasm";
import { bytesIfAny } from "./read-file";

let hasher: XXHashAPI;

/** The hasher must be awaited before anything is hashed. */
export const hasherLoaded = xxhash().then((loaded) => void (hasher = loaded));

/** A larger piece would grow the hasher's memory and detach a buffer, after which V8 slows every loop over bytes. */
const PIECE = 60 * 1024;

export function contentHashOf(bytes: Uint8Array): bigint {
  if (bytes.length <= PIECE) return hasher.h64Raw(bytes);
  const stream = hasher.create64();
  for (let at = 0; at < bytes.length; at += PIECE) stream.update(bytes.subarray(at, at + PIECE));
  return stream.digest();
}

/** A text that changes when one of these files is made, changed or removed. */
export const stampOf = (files: readonly string[]): string =>
  files
    .map(bytesIfAny)
    .map((bytes) => bytes && contentHashOf(bytes))
    .join();
