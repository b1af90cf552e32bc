import { newlinesIn } from "../../base/strings";
import { Kernel } from "../../kernels";
import { decodeText, REPLACEMENT } from "./encoding";
import { GRID_LINE, NAMES_OF_KEYS, NAMES_OF_PASSWORDS, REACH, TABLE_FENCE, TABLE_RULE } from "./secret-names";
import { maskSecrets, mayHoldSecret, SIGNS_OF_SECRETS } from "./secrets";

/** One pass over a file's bytes. For nearly every file it shows that decoding, which costs far more, is not needed. */
export interface Survey {
  /** The offset of each line, then one past the last line's newline. */
  readonly lineStarts: Int32Array;
  /** Whether it is UTF-8 with no BOM and `\n` line ends. */
  readonly isPlain: boolean;
  readonly isUtf8: boolean;
  /** The lines that have a sign of a secret. */
  readonly linesWithSigns: readonly number[];
  /** The lines that have the name of a secret, with what may be its value after it. */
  readonly linesWithNames: readonly number[];
}

interface Surveyor {
  readonly addSign: (sign: number, length: number) => boolean;
  readonly addName: (name: number, length: number, isPassword: boolean) => boolean;
  readonly setReach: (characters: number) => void;
  readonly survey: (text: number, length: number, lineStarts: number) => number;
}

/** What the survey under way has found. */
let found: { readonly linesWithSigns: number[]; readonly linesWithNames: number[]; isPlain: boolean; isUtf8: boolean };

const kernel = new Kernel<Surveyor>("lines", {
  onSign: (line) => found.linesWithSigns.at(-1) === line || found.linesWithSigns.push(line),
  onName: (line) => found.linesWithNames.at(-1) === line || found.linesWithNames.push(line),
  onNotPlain: (isUtf8) => Object.assign(found, { isPlain: false, isUtf8: Boolean(isUtf8) }),
});

function lookOutFor(texts: readonly string[], add: Surveyor["addSign"]): void {
  for (const text of texts) {
    const bytes = new TextEncoder().encode(text);
    if (!add(kernel.place(bytes)[0], bytes.length)) throw new Error("The survey kernel has no room for another sign.");
  }
}

lookOutFor(SIGNS_OF_SECRETS, kernel.call.addSign);
lookOutFor(NAMES_OF_PASSWORDS, (name, length) => kernel.call.addName(name, length, true));
lookOutFor(NAMES_OF_KEYS, (name, length) => kernel.call.addName(name, length, false));
kernel.call.setReach(REACH);

function survey(bytes: Uint8Array): Survey {
  found = {
    linesWithSigns: [],
    linesWithNames: [],
    isUtf8: true,
    isPlain: !(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf),
  };
  const [text, starts] = kernel.place(bytes, bytes.length + 1);
  const lineStarts = kernel.integers(starts, kernel.call.survey(text, bytes.length, starts)).slice();
  return { lineStarts, ...found };
}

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
  /** Whether the file is not valid text, so that some of its characters are lost. */
  readonly isGarbled: boolean;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

const isInATable = (line: string): boolean => line.includes("|") || GRID_LINE.test(line);

/** A blank line may lie between the fence and the header. */
const headsAFencedTable = (content: Content, line: number): boolean =>
  [line - 1, line - 2].some((above) => above > 0 && TABLE_FENCE.test(lineOf(content, above)));

/** Some lines, each with those that a name on it reaches: the next few, or the table that it heads. */
function textNear(content: Content, lines: readonly number[]): string {
  const parts: string[] = [];
  const last = lineCount(content);
  let end = 0;
  for (const line of lines) {
    if (headsAFencedTable(content, line)) return wholeText(content);
    const start = Math.max(line, end + 1);
    end = Math.max(line, end);
    while (end < last && sizeOf(content, { start: line + 1, end }) < bytesPast(REACH)) end++;
    if (TABLE_RULE.test(lineOf(content, line + 1))) while (end < last && isInATable(lineOf(content, end + 1))) end++;
    if (start <= end) parts.push(textOf(content, { start, end }));
  }
  return parts.join("\n");
}

export function contentOf(saved: Uint8Array): Content {
  const { lineStarts, isPlain, isUtf8, linesWithSigns, linesWithNames } = survey(saved);
  const asSaved = { bytes: saved, lineStarts, isGarbled: false };
  const withSigns = (): string => linesWithSigns.map((line) => lineOf(asSaved, line)).join("\n");
  if (isPlain && !mayHoldSecret(withSigns(), textNear(asSaved, linesWithNames)))
    return { ...asSaved, bytes: new Uint8Array(saved) };
  const text = decodeText(saved);
  const isGarbled = text.includes("\0") || (!isUtf8 && text.includes(REPLACEMENT));
  // A NUL is invisible to a reader, and would hide a secret from the masking.
  const bytes = encoder.encode(maskSecrets(text.replaceAll("\0", "")));
  return { bytes, lineStarts: survey(bytes).lineStarts, isGarbled };
}

export const lineCount = (content: Content): number => content.lineStarts.length - 1;

/** The offset at which a line begins; that of the line after the last is one past the final newline. */
const offsetOf = (content: Content, line: number): number => content.lineStarts[line - 1] ?? content.bytes.length + 1;

export const sizeOf = (content: Content, { start, end }: LineRange): number =>
  offsetOf(content, end + 1) - offsetOf(content, start);

/** With `mostBytes`, only that much of the lines is decoded, from `skippedBytes` on, however long they are. */
export function textOf(content: Content, { start, end }: LineRange, mostBytes = Infinity, skippedBytes = 0): string {
  if (end < start) return "";
  const last = Math.min(end, lineCount(content));
  const from = offsetOf(content, start) + skippedBytes;
  let to = Math.min(from + mostBytes, offsetOf(content, last + 1) - 1);
  while (to > from && ((content.bytes[to] ?? 0) & 0xc0) === 0x80) to--;
  return decoder.decode(content.bytes.subarray(from, to));
}

/** Enough bytes to decode to more than `chars` characters, in any script. */
export const bytesPast = (chars: number): number => 3 * (Math.max(0, chars) + 2);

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

/** The first lines on which a pattern matches. */
export function linesWith(content: Content, sought: RegExp, most: number): number[] {
  const [text, lines] = [wholeText(content), [] as number[]];
  const global = new RegExp(sought, `${sought.flags}g`);
  for (let [line, from] = [1, 0], match; lines.length < most && (match = global.exec(text)); from = match.index)
    lines.push((line += newlinesIn(text.slice(from, match.index))));
  return lines;
}
