import {
  BACKSLASH,
  BACKTICK,
  COLON,
  DOUBLE_QUOTE,
  EQUALS,
  FIRST_NON_ASCII,
  isSpace,
  NEWLINE,
  NUL,
  QUOTE,
  RETURN,
  STAR,
} from "./ascii";
import { Endings } from "./endings";
import { byteAt, setInt } from "./memory";

export { reserve } from "./memory";

/** Hears of a line that has a sign, once or more. */
declare function onSign(line: i32): void;
/** Hears that the text is not UTF-8 with `\n` line ends. */
declare function onNotPlain(isUtf8: bool): void;

/** For each pair of bytes as they lie in memory, whether the second needs a closer look. */
const noteworthy = new StaticArray<u8>(1 << 16);
for (let second = 0; second < 256; second++) {
  if (
    second >= FIRST_NON_ASCII ||
    second === NUL ||
    second === NEWLINE ||
    second === RETURN ||
    second === COLON ||
    second === EQUALS
  )
    noteworthy.fill(1, second << 8, (second + 1) << 8);
}

const signs = new Endings();
const names = new Endings();

/** Has `survey` look out for a text of at least two bytes, the last not `:` or `=`. False when there is no room for more. */
export function addSign(sign: usize, length: i32): bool {
  noteworthy[load<u16>(sign + length - 2)] = 1;
  return signs.add(sign, length);
}

/** The same for a word in lower case. It is a sign in any case, but only where it is given a value. */
export function addName(name: usize, length: i32): bool {
  return names.add(name, length);
}

const LONGEST_GAP: usize = 4;
const LOWER_CASE_BITS: u64 = 0x2020202020202020;

/** What may stand between a name and its `:` or `=`. */
function isGap(byte: i32): bool {
  return (
    isSpace(byte) || byte === QUOTE || byte === DOUBLE_QUOTE || byte === BACKSLASH || byte === BACKTICK || byte === STAR
  );
}

function endsSign(at: usize): bool {
  if (byteAt(at) !== COLON && byteAt(at) !== EQUALS) return signs.has(load<u64>(at - 7));
  let last = at - 1;
  while (at - last <= LONGEST_GAP && isGap(byteAt(last))) last--;
  return names.has(load<u64>(last - 7) | LOWER_CASE_BITS);
}

/** The number of bytes that follow the one at `at` in its character; 0 when they are not UTF-8. */
function trailingBytes(at: usize): i32 {
  const lead = byteAt(at);
  const count = lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
  for (let next = 1; next <= count; next++) if ((byteAt(at + next) & 0xc0) !== 0x80) return 0;
  // These bounds rule out overlong forms, surrogates and what lies past U+10FFFF.
  const lowest = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80;
  const highest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf;
  return byteAt(at + 1) < lowest || byteAt(at + 1) > highest ? 0 : count;
}

/** The first address after `after` that needs a closer look. The zeros behind the text end the search. */
function nextNoteworthy(after: usize): usize {
  const table = noteworthy;
  let at = after;
  // Four pairs at a time, with one branch for all.
  while ((table[load<u16>(at)] | table[load<u16>(at, 1)] | table[load<u16>(at, 2)] | table[load<u16>(at, 3)]) === 0)
    at += 4;
  while (table[load<u16>(at)] === 0) at++;
  return at + 1;
}

/** Writes the offset of each line, then one past the last line's newline, and gives how many offsets that is. */
export function survey(text: usize, length: i32, lineStarts: usize): i32 {
  let lines = 1;
  let isPlain = true;
  let isUtf8 = true;
  setInt(lineStarts, 0, 0);
  for (let at = text; at < text + length; at = nextNoteworthy(at)) {
    const byte = byteAt(at);
    if (byte === NEWLINE) setInt(lineStarts, lines++, i32(at - text) + 1);
    else if (byte >= FIRST_NON_ASCII) {
      const trailing = trailingBytes(at);
      if (trailing === 0) isUtf8 = false;
      at += trailing;
    } else if (byte === RETURN || byte === NUL) isPlain = false;
    else if (endsSign(at)) onSign(lines);
  }
  if (!isPlain || !isUtf8) onNotPlain(isUtf8);
  if (length > 0 && byteAt(text + length - 1) !== NEWLINE) setInt(lineStarts, lines++, length + 1);
  return lines;
}
