import { Column, Kind } from "../block-row";
import * as ascii from "./ascii";
import { isCapital } from "./ascii";
import { cell, kindOf } from "./block-rows";
import { recall, remember, UNKNOWN } from "./known-runs";
import { byteAt, intAt, setInt } from "./memory";
import { findRuns, hasByte, keyOf } from "./runs";

export { reserve } from "./memory";

/** Writes the tokens of a run, and gives their number. Words are told apart there, and only remembered here. */
declare function tokenizeRun(start: usize, end: usize, tokens: usize): i32;
/** Hears of capitals in parentheses, as in "(SLE)". */
declare function onAbbreviation(start: usize, end: usize): void;

const LONGEST_ABBREVIATION: usize = 6;

function learn(start: usize, end: usize, tokens: usize): i32 {
  const count = tokenizeRun(start, end, tokens);
  remember(keyOf(start, end), tokens, count);
  return count;
}

/** Where among the edges of runs the next one is. */
let nextRun: usize = 0;

function tokenizeRunsBefore(limit: usize, tokens: usize): i32 {
  let count = 0;
  let run = nextRun;
  for (; load<usize>(run) < limit; run += 8) {
    const start = load<usize>(run);
    const end = load<usize>(run, 4);
    const known = inline.always(recall(inline.always(keyOf(start, end)), tokens + 4 * count));
    count += known === UNKNOWN ? learn(start, end, tokens + 4 * count) : known;
  }
  nextRun = run;
  return count;
}

/** Writes a text's tokens, at most one for each byte, and gives their number. `edges` is room to work in. */
export function tokenize(from: usize, to: usize, edges: usize, tokens: usize): i32 {
  findRuns(from, to, (nextRun = edges));
  return tokenizeRunsBefore(to, tokens);
}

/** The same for each block but comments. `ends` gets the position after each block's last token. */
export function tokenizeBlocks(
  from: usize,
  to: usize,
  edges: usize,
  tokens: usize,
  lineStarts: usize,
  rows: usize,
  blocks: i32,
  ends: usize,
): i32 {
  findRuns(from, to, (nextRun = edges));
  let count = 0;
  for (let block = 0; block < blocks; block++) {
    const start = from + intAt(lineStarts, cell(rows, block, Column.Start) - 1);
    const end = from + intAt(lineStarts, cell(rows, block, Column.End));
    while (load<usize>(nextRun) < start) nextRun += 8;
    if (kindOf(rows, block) !== Kind.Html) count += tokenizeRunsBefore(end, tokens + 4 * count);
    setInt(ends, block, count);
  }
  return count;
}

export function findAbbreviations(from: usize, to: usize): void {
  for (let open = from; open < to; open++) {
    while (open < to && !hasByte(load<u64>(open), ascii.OPENING_PARENTHESIS)) open += 8;
    if (byteAt(open) !== ascii.OPENING_PARENTHESIS) continue;
    let close = open + 1;
    while (close - open <= LONGEST_ABBREVIATION && isCapital(byteAt(close))) close++;
    if (close - open > 2 && byteAt(close) === ascii.CLOSING_PARENTHESIS) onAbbreviation(open + 1, close);
  }
}
