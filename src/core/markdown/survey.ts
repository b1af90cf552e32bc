import { groupBy } from "../collections";
import { SIGNS_OF_SECRETS } from "./secrets";

/** One pass over a file's bytes. For nearly every file it shows that decoding, which costs far more, is not needed. */
export interface Survey {
  /** The offset of each line, then one past the last line's newline. */
  readonly lineStarts: Uint32Array;
  /** Whether it is UTF-8 with no BOM and `\n` line ends. */
  readonly isPlain: boolean;
  /** The lines that have a sign of a secret. */
  readonly linesWithSigns: readonly number[];
}

const [NUL, NEWLINE, RETURN] = [0, 10, 13];
const FIRST_NON_ASCII = 0x80;

const lastPairOf = (sign: string): number => (sign.charCodeAt(sign.length - 2) << 8) | sign.charCodeAt(sign.length - 1);
const SIGNS_BY_LAST_PAIR = groupBy(SIGNS_OF_SECRETS, lastPairOf);

/** For each pair of bytes, whether the second needs a closer look. One look-up clears nearly every byte. */
const NOTEWORTHY = new Uint8Array(1 << 16);
for (let first = 0; first < NOTEWORTHY.length; first += 256) {
  NOTEWORTHY.fill(1, first + FIRST_NON_ASCII, first + 256);
  for (const control of [NUL, NEWLINE, RETURN]) NOTEWORTHY[first + control] = 1;
}
for (const pair of SIGNS_BY_LAST_PAIR.keys()) NOTEWORTHY[pair] = 1;

/** The first position after `after` that needs a closer look. */
function nextNoteworthy(view: DataView, length: number, after: number, noteworthy: Uint8Array): number {
  let at = after;
  // Three pairs at a time, with one branch for all: this loop meets every byte of every new file.
  for (; at + 3 < length; at += 3) {
    const four = view.getInt32(at);
    const firstTwo = (noteworthy[four >>> 16] as number) | (noteworthy[(four >>> 8) & 0xffff] as number);
    if ((firstTwo | (noteworthy[four & 0xffff] as number)) !== 0) break;
  }
  while (at + 1 < length && noteworthy[view.getUint16(at)] === 0) at++;
  return at + 1;
}

function endsSign(bytes: Uint8Array, at: number): boolean {
  const endsHere = (sign: string): boolean => {
    for (let back = 2; back < sign.length; back++)
      if (bytes[at - back] !== sign.charCodeAt(sign.length - 1 - back)) return false;
    return true;
  };
  return SIGNS_BY_LAST_PAIR.get(((bytes[at - 1] as number) << 8) | (bytes[at] as number))?.some(endsHere) ?? false;
}

/** The number of bytes that follow the one at `at` in its character; 0 when they are not UTF-8. */
function trailingBytes(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] as number;
  const count = lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
  for (let next = 1; next <= count; next++) if (((bytes[at + next] ?? 0) & 0xc0) !== 0x80) return 0;
  return count;
}

export function survey(bytes: Uint8Array): Survey {
  const starts = [0];
  const linesWithSigns = new Set<number>();
  let isPlain = !(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 0; at < bytes.length; at = nextNoteworthy(view, bytes.length, at, NOTEWORTHY)) {
    const byte = bytes[at] as number;
    if (byte === NEWLINE) starts.push(at + 1);
    else if (byte >= FIRST_NON_ASCII) {
      const trailing = trailingBytes(bytes, at);
      isPlain &&= trailing > 0;
      at += trailing;
    } else if (byte === RETURN || byte === NUL) isPlain = false;
    else if (at > 0 && endsSign(bytes, at)) linesWithSigns.add(starts.length);
  }
  if (starts.at(-1) !== bytes.length) starts.push(bytes.length + 1);
  return { lineStarts: new Uint32Array(starts), isPlain, linesWithSigns: [...linesWithSigns] };
}
