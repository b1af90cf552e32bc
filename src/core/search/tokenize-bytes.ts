import { tokensInRun } from "./tokens";

/**
 * Gives the same tokens as `tokensIn`, several times faster, since tokenising is the largest cost of a first call.
 * It finds runs of word bytes without decoding them, and asks `tokensIn` only about a run that it has not met.
 */

const IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte >= 0x80 || /[a-z\d]/i.test(String.fromCharCode(byte))),
);
const decoder = new TextDecoder();

/**
 * A hash table of the runs met so far. One hash of a run's bytes finds its row and a second confirms it. A row holds
 * that second hash, the number of tokens, the first token, and where in `laterTokens` the others are.
 */
const ROW = 4;
const table = new Int32Array(ROW << 17);
const laterTokens: number[] = [];
let learnt = 0;

function learn(row: number, check: number, run: Uint8Array): void {
  const tokens = tokensInRun(decoder.decode(run));
  table[row] = check;
  table[row + 1] = tokens.length;
  table[row + 2] = tokens[0] ?? 0;
  table[row + 3] = laterTokens.length;
  for (let index = 1; index < tokens.length; index++) laterTokens.push(tokens[index] as number);
  learnt++;
}

/** Starting afresh when half full keeps look-ups short and memory flat. */
function makeRoom(): boolean {
  if (learnt < table.length / ROW / 2 && laterTokens.length < table.length) return false;
  table.fill(0);
  laterTokens.length = learnt = 0;
  return true;
}

/** Writes the tokens of whole lines of UTF-8 into `tokens` from position `count`, and gives the new count. */
export function tokenizeBytes(bytes: Uint8Array, from: number, to: number, tokens: Int32Array, count: number): number {
  // Bundling turns a module's constants into variables, which the loop would have to fetch again and again.
  const isWordByte = IS_WORD_BYTE;
  const rows = table;
  const lastRow = rows.length - ROW;
  let total = count;
  for (let at = from; at < to; at++) {
    let byte = bytes[at] as number;
    if (isWordByte[byte] === 0) continue;
    const start = at;
    let hash = 0;
    let check = 0;
    do {
      hash = Math.imul(hash ^ byte, 0x01000193);
      check = Math.imul(check + byte, 0x2f0b4c47);
      byte = ++at < to ? (bytes[at] as number) : 0;
    } while (isWordByte[byte] !== 0);

    check |= 1;
    const home = ((hash ^ (hash >>> 15)) << 2) & lastRow;
    let row = home;
    while (rows[row] !== check && rows[row] !== 0) row = (row + 4) & lastRow;
    if (rows[row] === 0) learn((row = makeRoom() ? home : row), check, bytes.subarray(start, at));
    const length = rows[row + 1] as number;
    tokens[total] = rows[row + 2] as number;
    for (let extra = 1; extra < length; extra++)
      tokens[total + extra] = laterTokens[(rows[row + 3] as number) + extra - 1] as number;
    total += length;
  }
  return total;
}
