import xxhash, { type XXHashAPI } from "xxhash-wasm";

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
