import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

const HEAD_BYTES = 4096;
/** What the decoder puts in place of bytes that are no character. */
export const REPLACEMENT = "\ufffd";

/** The one place where a file's bytes become text: UTF-8, unless a BOM says otherwise. */
export const decodeAsSaved = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** A file's text with `\n` line ends. */
export const decodeText = (bytes: Uint8Array): string =>
  // "\r\r\n" is what a second conversion to CRLF leaves.
  decodeAsSaved(bytes).replace(/\r{1,2}\n|\r/g, "\n");

/** Looks only at the first bytes, so that a reader can stop early. A stray NUL does not make a text binary. */
export function looksBinary(bytes: Uint8Array): boolean {
  const head = bytes.subarray(0, HEAD_BYTES);
  if (!head.includes(0)) return false;
  // The last character may have been cut in two.
  const text = decodeText(head).slice(0, -1);
  return text.includes("\0\0") || (text.includes("\0") && text.includes(REPLACEMENT));
}
