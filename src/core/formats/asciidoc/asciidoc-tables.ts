import { sum } from "../../base/collections";
import { LIMITS } from "../../base/limits";
import type { LineScanner } from "../line-scanner";
import { HEADING, TABLE } from "./asciidoc-syntax";

/** A bar, with what may stand before it: `2+` columns, `.2+` rows, an alignment and a style. */
const CELL_BEGINS = /(?:(?<=^|\s)(?:(\d{1,2})?(?:\.(\d{1,2}))?[+*])?[<^>]?(?:\.[<^>])?[adehlms]?)?(?<!\\)\|/g;
const COLUMNS = /\bcols=(?:"([^"]*)"|'([^']*)'|([^,\]]*))/;

/** `cols="1,2"`, `cols="3*"` or `cols=3`. */
function declaredColumns(attributes: string): number | undefined {
  const list = COLUMNS.exec(attributes)?.slice(1).join("");
  if (!list) return undefined;
  if (/^\d+$/.test(list)) return Number(list);
  return sum(list.split(/[,;]/).map((column) => Number(/^\s*(\d+)\*/.exec(column)?.[1] ?? 1)));
}

function cellsBegunOn(line: string): RegExpExecArray[] {
  const cells: RegExpExecArray[] = [];
  if (line.startsWith("//")) return cells;
  for (const cell of line.matchAll(CELL_BEGINS)) if (cells.push(cell) === LIMITS.tableColumns) break;
  return cells;
}

/** Cells fill the rows one after another, however they are spread over lines. */
export function addTable(lines: LineScanner, from: number, attributes: string): number {
  // A table that is never closed must not take the next section with it.
  const last = lines.find(from + 1, (line) => TABLE.test(line) || (line.startsWith("==") && HEADING.test(line)));
  let columns = declaredColumns(attributes);
  const starts: number[] = [];
  /** How many columns are filled, in this row and in those below it. */
  const filled: number[] = [];
  for (let at = from + 1; at < last; at++) {
    const cells = cellsBegunOn(lines.line(at));
    if (cells.length === 0) continue;
    if (starts.length === 0 || (cells[0]?.index === 0 && (filled[0] ?? 0) >= (columns ?? 0))) {
      starts.push(at);
      filled.shift();
    }
    for (const [, wide = "1", high = "1"] of cells)
      for (let row = 0; row < Number(high); row++) filled[row] = (filled[row] ?? 0) + Number(wide);
    columns ??= filled[0];
  }
  return lines.addTable(from, starts, TABLE.test(lines.line(last)) ? last + 1 : last);
}

export const asciiDocCells = (lines: string[]): string[] =>
  lines
    .filter((line) => !TABLE.test(line.trimEnd()) && !line.startsWith("//"))
    .join("\n")
    .replace(CELL_BEGINS, "\0")
    .split("\0")
    .slice(1)
    .map((cell) => cell.replaceAll("\\|", "|"));
