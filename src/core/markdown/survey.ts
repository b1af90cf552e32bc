import { SIGNS_OF_SECRETS } from "./secrets";

/** One pass over a file's bytes. For nearly every file it shows that decoding, which costs far more, is not needed. */
export interface Survey {
  /** The offset of each line, then one past the last line's newline. */
  readonly lineStarts: Uint32Array;
  /** Whether it is UTF-8 with no BOM and `\n` line ends. */
  readonly isPlain: boolean;
  /** The lines that may have a sign of a secret. */
  readonly linesWithSigns: readonly number[];
}

const [NUL, NEWLINE, RETURN] = [0, 10, 13];

/** A slot for the last three bytes read, which `window` holds in its low bits. */
const slotOf = (window: number): number => Math.imul(window << 8, 0x9e3779b1) >>> 16;

const SIGN_ENDINGS = new Set(
  SIGNS_OF_SECRETS.map((sign) =>
    [...sign.slice(-3)].reduce((window, letter) => (window << 8) | letter.charCodeAt(0), 0),
  ),
);
const SIEVE = new Uint8Array(1 << 16);
for (const ending of SIGN_ENDINGS) SIEVE[slotOf(ending)] = 1;

/** The number of bytes that follow the one at `at` in its character; 0 when they are not UTF-8. */
function trailingBytes(bytes: Uint8Array, at: number): number {
  const lead = bytes[at] as number;
  const count = lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
  for (let next = 1; next <= count; next++) if (((bytes[at + next] ?? 0) & 0xc0) !== 0x80) return 0;
  return count;
}

export function survey(bytes: Uint8Array): Survey {
  const starts = [0];
  const linesWithSigns: number[] = [];
  const { length } = bytes;
  const sieve = SIEVE;
  let isPlain = !(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf);
  let window = 0;
  for (let at = 0; at < length; at++) {
    const byte = bytes[at] as number;
    window = (window << 8) | byte;
    if (byte >= 0x80) {
      const trailing = trailingBytes(bytes, at);
      isPlain &&= trailing > 0;
      at += trailing;
    } else if (byte < 0x20) {
      if (byte === NEWLINE) starts.push(at + 1);
      else if (byte === RETURN || byte === NUL) isPlain = false;
    } else if (
      sieve[slotOf(window)] === 1 &&
      SIGN_ENDINGS.has(window & 0xffffff) &&
      linesWithSigns.at(-1) !== starts.length
    ) {
      linesWithSigns.push(starts.length);
    }
  }
  if (starts.at(-1) !== length) starts.push(length + 1);
  return { lineStarts: new Uint32Array(starts), isPlain, linesWithSigns };
}
