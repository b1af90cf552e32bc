import fs from "node:fs";
import { codeOf } from "../../disk/path-probes";

/** Reads a file so that it can be saved again byte for byte, which the forgiving reader of documents cannot. */

export interface Refusal {
  /** Completes "<the file> …". */
  readonly refusal: string;
}

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === "object" && value !== null && "refusal" in value;

export interface TextFile {
  readonly path: string;
  /** Undefined when there is no such file yet. */
  readonly bytes: Buffer | undefined;
  /** Without a BOM, and with the file's own line ends. */
  readonly text: string;
  /** Gives other text the file's encoding and BOM. */
  readonly encode: (text: string) => Buffer;
}

interface Encoding {
  readonly decode: (bytes: Buffer) => string;
  readonly encode: (text: string) => Buffer;
}

const BOM = "\ufeff";
const UTF8: Encoding = { decode: (bytes) => bytes.toString(), encode: (text) => Buffer.from(text) };
const ENCODINGS: readonly Encoding[] = [
  UTF8,
  { decode: (bytes) => bytes.toString("utf16le"), encode: (text) => Buffer.from(text, "utf16le") },
  {
    decode: (bytes) => (bytes.length % 2 === 0 ? Buffer.from(bytes).swap16().toString("utf16le") : ""),
    encode: (text) => Buffer.from(text, "utf16le").swap16(),
  },
];

function decoded(path: string, bytes: Buffer): TextFile | Refusal {
  for (const encoding of ENCODINGS) {
    const text = encoding.decode(bytes);
    // Any even number of bytes passes for UTF-16, but settings start with a BOM or with ASCII.
    const isPlausible = !text.includes("\0") && (encoding === UTF8 || /^[\ufeff\t\n\r -~]/.test(text));
    if (!isPlausible || !encoding.encode(text).equals(bytes)) continue;
    const bom = text.startsWith(BOM) ? BOM : "";
    return { path, bytes, text: text.slice(bom.length), encode: (other) => encoding.encode(bom + other) };
  }
  return { refusal: "is neither UTF-8 nor UTF-16" };
}

export function readTextFile(path: string): TextFile | Refusal {
  try {
    if (!fs.lstatSync(path, { throwIfNoEntry: false }))
      return { path, bytes: undefined, text: "", encode: UTF8.encode };
    return fs.statSync(path).isFile() ? decoded(path, fs.readFileSync(path)) : { refusal: "is not a regular file" };
  } catch (error) {
    const code = codeOf(error);
    return { refusal: code === "ENOENT" ? "is a link that leads nowhere" : `cannot be read (${code})` };
  }
}
