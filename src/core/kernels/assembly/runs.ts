import { LOWER_CASE_BIT, NINE, SMALL_A, SMALL_Z, ZERO } from "./ascii";
import { setInt } from "./memory";

/** Finds runs of word bytes, eight bytes at a time. Letters, digits and all bytes beyond ASCII are word bytes. */

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const TOP_BITS: u64 = EACH_BYTE * 0x80;
/** Multiplying by this gathers the top bit of each byte in the highest byte. */
const GATHER: u64 = 0x0002_0408_1020_4081;
const ODD_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/** The top bit of each byte says whether it is in the range. No byte may have that bit already. */
function within(bytes: u64, lowest: u64, highest: u64): u64 {
  return (bytes + EACH_BYTE * (0x80 - lowest)) & ~(bytes + EACH_BYTE * (0x7f - highest));
}

/** One bit for each of eight bytes. */
function wordBits(bytes: u64): u64 {
  const low = bytes & ~TOP_BITS;
  const marks = bytes | within(low | (EACH_BYTE * LOWER_CASE_BIT), SMALL_A, SMALL_Z) | within(low, ZERO, NINE);
  return ((marks & TOP_BITS) * GATHER) >> 56;
}

/** Writes the address at which each run starts and the one at which it ends, and then one beyond any text. */
export function findRuns(from: usize, to: usize, edges: usize): void {
  let count = 0;
  let lastBit: u64 = 0;
  for (let at = from; at <= to; at += 64) {
    let bits: u64 = 0;
    for (let bit: usize = 0; bit < 64; bit += 8) bits |= wordBits(load<u64>(at + bit)) << u64(bit);
    for (let changes = bits ^ ((bits << 1) | lastBit); changes !== 0; changes &= changes - 1)
      setInt(edges, count++, i32(at) + i32(ctz(changes)));
    lastBit = bits >> 63;
  }
  setInt(edges, count, i32.MAX_VALUE);
}

export function hasByte(bytes: u64, byte: u64): bool {
  const others = bytes ^ (EACH_BYTE * byte);
  return ((others - EACH_BYTE) & ~others & TOP_BITS) !== 0;
}

function mixed(value: u64): u64 {
  return (value ^ (value >> 29)) * ODD_MULTIPLIER;
}

/** A 64-bit hash, which no two runs of up to eight bytes share. */
export function keyOf(start: usize, end: usize): u64 {
  let key: u64 = 0;
  let at = start;
  for (; end - at > 8; at += 8) key = mixed(mixed(key ^ load<u64>(at)));
  return mixed(key ^ (load<u64>(at) & (u64.MAX_VALUE >> u64(8 * (at + 8 - end)))));
}
