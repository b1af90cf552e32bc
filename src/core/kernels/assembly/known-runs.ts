import { intAt, setInt } from "./memory";

/**
 * A hash table of the runs met so far. A row is a run's key, its number of tokens, and then its one token, or where
 * in `pool` its several are.
 */

const ROW_BITS = 17;
const ROWS = 1 << ROW_BITS;
const ROW_BYTES = 16;
const COUNT = 8;
const TOKEN = 12;
const POOL_TOKENS = 1 << 19;
/** A longer run is hardly a word, and will not come again. */
const MOST_TOKENS = 64;

export const UNKNOWN = -1;

const table = changetype<usize>(new StaticArray<u8>(ROWS * ROW_BYTES));
const pool = heap.alloc(4 * POOL_TOKENS);
let rowsUsed = 0;
let poolUsed = 0;

/** The key's row, or the empty one where it would go. */
function rowOf(key: u64): usize {
  let index = i32(key >> (64 - ROW_BITS));
  while (load<u64>(table + index * ROW_BYTES) !== key && load<u64>(table + index * ROW_BYTES) !== 0)
    index = (index + 1) & (ROWS - 1);
  return table + index * ROW_BYTES;
}

/** Writes a run's tokens and gives their number, if it is known. */
export function recall(key: u64, tokens: usize): i32 {
  const row = rowOf(key);
  if (load<u64>(row) === 0) return UNKNOWN;
  const count = load<i32>(row, COUNT);
  const token = load<i32>(row, TOKEN);
  if (count === 1) setInt(tokens, 0, token);
  else for (let each = 0; each < count; each++) setInt(tokens, each, intAt(pool, token + each));
  return count;
}

export function remember(key: u64, tokens: usize, count: i32): void {
  if (count > MOST_TOKENS) return;
  // Starting afresh when half full keeps look-ups short and memory flat.
  if (rowsUsed >= ROWS / 2 || poolUsed + count > POOL_TOKENS) {
    memory.fill(table, 0, ROWS * ROW_BYTES);
    rowsUsed = poolUsed = 0;
  }
  const row = rowOf(key);
  if (load<u64>(row) === key) return;
  rowsUsed++;
  store<u64>(row, key);
  store<i32>(row, count, COUNT);
  store<i32>(row, count === 1 ? intAt(tokens, 0) : poolUsed, TOKEN);
  if (count > 1) for (let each = 0; each < count; each++) setInt(pool, poolUsed++, intAt(tokens, each));
}
