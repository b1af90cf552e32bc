import { FIRST_NON_ASCII, isDigit, NEWLINE, NUL, OPENING_PARENTHESIS, PIPE, RETURN } from "./ascii";
import { Endings } from "./endings";
import { byteAt, setInt } from "./memory";
import { hasOddRun, isLetter, isSmall } from "./oddity";

export { reserve } from "./memory";

/** Hears of a line that has a sign, once or more. */
declare function onSign(line: i32): void;
/** The same for a name that may have a value. */
declare function onName(line: i32): void;
/** Hears that the text is not UTF-8 with `\n` line ends. */
declare function onNotPlain(isUtf8: bool): void;

/** A pair's second byte needs a closer look always, or where the pair ends a name and follows one that may lead to it. */
const ALWAYS = 1;
const ENDS_NAME = 2;
const LEADS_TO_END = 4;

/** Those marks, for each pair of bytes as they lie in memory. */
const noteworthy = new StaticArray<u8>(1 << 16);
for (let second = 0; second < 256; second++) {
  if (second >= FIRST_NON_ASCII || second === NUL || second === NEWLINE || second === RETURN)
    noteworthy.fill(u8(ALWAYS), second << 8, (second + 1) << 8);
}

const LOWER_CASE_BITS: u64 = 0x2020202020202020;

const signs = new Endings(0);
const names = new Endings(LOWER_CASE_BITS);
const namesOfPasswords = new Endings(LOWER_CASE_BITS);

/** Has `survey` look out for a text of at least two bytes. False when there is no room for more. */
export function addSign(sign: usize, length: i32): bool {
  noteworthy[load<u16>(sign + length - 2)] |= u8(ALWAYS);
  return signs.add(sign, length);
}

function markInAnyCase(address: usize, mark: i32): void {
  const pair = load<u16>(address);
  for (let cases = 0; cases < 4; cases++) noteworthy[pair & ~(((cases & 1) << 5) | ((cases & 2) << 12))] |= u8(mark);
}

/** The same for a text of at least three bytes, in any letter case. */
export function addName(name: usize, length: i32, isPassword: bool): bool {
  markInAnyCase(name + length - 3, LEADS_TO_END);
  markInAnyCase(name + length - 2, ENDS_NAME);
  return names.add(name, length) && (!isPassword || namesOfPasswords.add(name, length));
}

let reach = 0;

/** How many characters after its name a value may begin. */
export function setReach(characters: i32): void {
  reach = characters;
}

/** Whether a name is the last word of a table's cell, or the last before a bracket. */
function mayHeadAColumn(last: usize): bool {
  let at = last + 1;
  for (; at < last + reach && byteAt(at) !== NEWLINE && byteAt(at) !== OPENING_PARENTHESIS; at++) {
    const byte = byteAt(at);
    if (byte === PIPE) return true;
    if (byte === NUL || isDigit(byte) || (at > last + 1 && isLetter(byte))) return false;
  }
  for (at = last; last - at < usize(reach) && byteAt(at) !== NEWLINE && byteAt(at) !== NUL; at--)
    if (byteAt(at) === PIPE) return true;
  return false;
}

/** A password's name always counts. A key's counts where it may head a column, or has a random value in reach. */
function noteEnding(at: usize, line: i32): void {
  const lastEight = load<u64>(at - 7);
  if (signs.has(lastEight)) onSign(line);
  if (!names.has(lastEight) || (isLetter(byteAt(at)) && isSmall(byteAt(at + 1)) && isSmall(byteAt(at + 2)))) return;
  if (namesOfPasswords.has(lastEight) || mayHeadAColumn(at) || hasOddRun(at + 1, reach)) onName(line);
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
  let before: u32 = table[load<u16>(after - 1)];
  // Four pairs at a time, a byte of marks for each, with one branch for all.
  let found: u32 = 0;
  let at = after;
  for (; found === 0; at += 4) {
    const marks =
      u32(table[load<u16>(at)]) |
      (u32(table[load<u16>(at, 1)]) << 8) |
      (u32(table[load<u16>(at, 2)]) << 16) |
      (u32(table[load<u16>(at, 3)]) << 24);
    found = (marks | ((marks >> 1) & (((marks << 8) | before) >> 2))) & 0x01010101;
    before = marks >> 24;
  }
  return at - 3 + (ctz(found) >> 3);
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
      noteEnding(at, lines);
    } else if (byte === RETURN || byte === NUL) isPlain = false;
    else noteEnding(at, lines);
  }
  if (!isPlain || !isUtf8) onNotPlain(isUtf8);
  if (length > 0 && byteAt(text + length - 1) !== NEWLINE) setInt(lineStarts, lines++, length + 1);
  return lines;
}
