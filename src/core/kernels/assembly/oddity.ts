import { EQUALS, isCapital, isDigit, LOWER_CASE_BIT, NUL, SMALL_A, SMALL_Z, SPACE } from "./ascii";
import { byteAt } from "./memory";

export { reserve } from "./memory";

/** For each letter from a to z, the letters that often follow it in English words: 97% of their pairs. */
const FOLLOWERS = `bcdfgiklmnprstuvwyz aeilorsu acehiklorstuy adegilorsu abcdefghilmnopqrstuvwxy aefilorstuy
  aeghilnorstu aeiortuy abcdefglmnoprstvxz eou aeisu adeilostuvy abeimopsu acdefgiklmnoprstuv abcdfgiklmnoprstuvwy
  aehiloprstu u abcdefgiklmnoprstuvy acehiklmopstuwy acefhilmoprstuwy abcdefgilmnprst aeio aehinors eipt einops aei`;
/** Those that words, names and paths do not have within them. */
const SYMBOLS = "!#$%&*+?@^~";
/** More digits than this, decimal or hexadecimal, are no amount, date or word. */
const LONGEST_NUMBER = 12;

/** By the low five bits of a letter, a bit for each of its followers. */
const followers = new StaticArray<u32>(32);
for (let at = 0, letter = 1; at < FOLLOWERS.length; at++) {
  const code = FOLLOWERS.charCodeAt(at);
  if (code > SPACE) followers[letter] |= 1 << (code & 31);
  else if (FOLLOWERS.charCodeAt(at - 1) > SPACE) letter++;
}
const isSymbol = new StaticArray<bool>(256);
for (let at = 0; at < SYMBOLS.length; at++) isSymbol[SYMBOLS.charCodeAt(at)] = true;

export function isSmall(byte: i32): bool {
  return byte >= SMALL_A && byte <= SMALL_Z;
}

export function isLetter(byte: i32): bool {
  return isSmall(byte | LOWER_CASE_BIT);
}

function isHexadecimal(byte: i32): bool {
  return isDigit(byte) || (isLetter(byte) && (byte & 31) <= 6);
}

/** For each pair of bytes as they lie in memory, whether they would not stand together in a word, name or number. */
const oddPairs = new StaticArray<u8>(1 << 16);
for (let first = 0; first < 128; first++) {
  for (let second = 0; second < 128; second++) {
    const isRare = (followers[first & 31] & (1 << (second & 31))) === 0 || (isCapital(second) && !isCapital(first));
    const isOdd = isDigit(second)
      ? isLetter(first) || isSymbol[first]
      : isLetter(second) && (isLetter(first) ? isRare : isDigit(first) || isSymbol[first]);
    oddPairs[first | (second << 8)] = u8(isOdd);
  }
}

function endsOddPair(at: usize): bool {
  const byte = byteAt(at);
  if (isCapital(byte) && isSmall(byteAt(at + 1)) && isSmall(byteAt(at + 2))) return isDigit(byteAt(at - 1));
  if (oddPairs[load<u16>(at - 1)]) return true;
  if (byte === EQUALS) return byteAt(at - 1) === EQUALS || byteAt(at + 1) === EQUALS; // Base64's padding
  return isCapital(byteAt(at - 2)) && isCapital(byteAt(at - 1)) && isSmall(byte) && !isSmall(byteAt(at + 1));
}

/** The most odd pairs that the last call of `oddity` found among twelve in a row. */
let densest = 0;

/** How many pairs of neighbours in a text are odd. More than half are in a random one, of any alphabet. */
export function oddity(start: usize, end: usize): i32 {
  let count = 0;
  let digits = 0;
  let lastTwelve = 0;
  densest = 0;
  for (let at = start; at < end; at++) {
    digits = isHexadecimal(byteAt(at)) ? digits + 1 : 0;
    const odd = i32(digits > LONGEST_NUMBER || (at > start && endsOddPair(at)));
    count += odd;
    lastTwelve = ((lastTwelve << 1) | odd) & 0xfff;
    densest = max(densest, popcnt(lastTwelve));
  }
  return count;
}

const SHORTEST_RUN: usize = 8;
/** How far past the reach a run is followed, which keeps the time linear. */
const OVERRUN = 64;
const LEAST_DENSITY = 4;

/** Whether a run without spaces that could be random begins within so many characters. A zero ends the text. */
export function hasOddRun(from: usize, reach: i32): bool {
  let characters = 0;
  for (let at = from; characters <= reach; at++, characters++) {
    const start = at;
    for (; byteAt(at) > SPACE && characters < reach + OVERRUN; at++) if ((byteAt(at) & 0xc0) !== 0x80) characters++;
    if (at - start >= SHORTEST_RUN && oddity(start, at) > 0 && densest >= LEAST_DENSITY) return true;
    if (byteAt(at) === NUL) break;
  }
  return false;
}
