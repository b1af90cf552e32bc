import { BACKSLASH, COLON, DASH, PIPE } from "./ascii";
import { afterSpaces, LineReader, Shape } from "./line-reader";
import { byteAt } from "./memory";

/** The number of cells in a line such as `|:--|--:|`, or 0 for any other line. */
function delimiterCells(line: LineReader): i32 {
  let cells = 0;
  for (let at = afterSpaces(line.first() === PIPE ? line.at + 1 : line.at); at < line.end; at = afterSpaces(at + 1)) {
    if (byteAt(at) === COLON) at++;
    if (byteAt(at) !== DASH) return 0;
    while (byteAt(at) === DASH) at++;
    at = afterSpaces(byteAt(at) === COLON ? at + 1 : at);
    cells++;
    if (at === line.end) break;
    if (byteAt(at) !== PIPE) return 0;
  }
  return cells;
}

function headerCells(line: LineReader): i32 {
  let cells = 0;
  let cellStart = line.first() === PIPE ? line.at + 1 : line.at;
  for (let at = cellStart; at < line.end; at++) {
    if (byteAt(at) !== PIPE || byteAt(at - 1) === BACKSLASH) continue;
    cells++;
    cellStart = at + 1;
  }
  return afterSpaces(cellStart) < line.end ? cells + 1 : cells;
}

export function beginsTable(header: LineReader, below: LineReader): bool {
  const cells = delimiterCells(below);
  return (
    cells > 0 && below.shape() === Shape.Text && header.shape() !== Shape.Indented && cells === headerCells(header)
  );
}
