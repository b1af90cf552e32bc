import { decodeAsSaved, getBOMEncoding } from "../../core/document/text/encoding";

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
