import { decodeText } from "./encoding";
import { maskSecrets, mayHoldSecret } from "./secrets";
import { survey } from "./survey";

/** Lines of a file: 1-based and inclusive. */
export interface LineRange {
  readonly start: number;
  readonly end: number;
}

/**
 * A file's text in one form: UTF-8, `\n` line ends, secrets masked. Masking here means that no search,
 * title or cut-off snippet can ever see a secret. It is kept as bytes because a string with one em dash
 * in it takes twice the memory.
 */
export interface Content {
  readonly bytes: Uint8Array;
  /** The offset of each line, then one past the last line's newline. */
  readonly lineStarts: Int32Array;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function contentOf(saved: Uint8Array): Content {
  const { lineStarts, isPlain, linesWithSigns } = survey(saved);
  const asSaved = { bytes: saved, lineStarts };
  if (isPlain && !linesWithSigns.some((line) => mayHoldSecret(lineOf(asSaved, line)))) {
    return { bytes: new Uint8Array(saved), lineStarts };
  }
  const bytes = encoder.encode(maskSecrets(decodeText(saved)));
  return { bytes, lineStarts: survey(bytes).lineStarts };
}

export const lineCount = (content: Content): number => content.lineStarts.length - 1;

/** The offset at which a line begins; that of the line after the last is one past the final newline. */
const offsetOf = (content: Content, line: number): number => content.lineStarts[line - 1] ?? content.bytes.length + 1;

export const sizeOf = (content: Content, { start, end }: LineRange): number =>
  offsetOf(content, end + 1) - offsetOf(content, start);

export function textOf(content: Content, { start, end }: LineRange): string {
  if (end < start) return "";
  const last = Math.min(end, lineCount(content));
  return decoder.decode(content.bytes.subarray(offsetOf(content, start), offsetOf(content, last + 1) - 1));
}

export const lineOf = (content: Content, line: number): string => textOf(content, { start: line, end: line });

export const wholeRange = (content: Content): LineRange => ({ start: 1, end: lineCount(content) });

export const wholeText = (content: Content): string => textOf(content, wholeRange(content));

export const overlaps = (a: LineRange, b: LineRange): boolean => a.start <= b.end && b.start <= a.end;

/** The range without the blank lines at its ends; undefined when it has no others. */
export function withoutBlankEnds(content: Content, range: LineRange): LineRange | undefined {
  const isBlank = (line: number): boolean => lineOf(content, line).trim() === "";
  let { start, end } = range;
  while (start <= end && isBlank(start)) start++;
  if (start > end) return undefined;
  while (isBlank(end)) end--;
  return { start, end };
}
