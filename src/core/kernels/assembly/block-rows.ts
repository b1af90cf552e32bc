import { Column, Kind } from "../block-row";
import { intAt, setInt } from "./memory";

export const NO_BLOCK = -1;

export function cell(rows: usize, block: i32, column: Column): i32 {
  return intAt(rows, block * Column.Count + column);
}

export function kindOf(rows: usize, block: i32): Kind {
  return cell(rows, block, Column.Kind);
}

export function setCell(rows: usize, block: i32, column: Column, value: i32): void {
  setInt(rows, block * Column.Count + column, value);
}

/** Notes for each block which heading it stands under. */
export function linkHeadings(rows: usize, count: i32): void {
  let heading = NO_BLOCK;
  for (let block = 0; block < count; block++) {
    const isHeading = kindOf(rows, block) === Kind.Heading;
    const level = cell(rows, block, Column.Detail);
    while (isHeading && heading !== NO_BLOCK && cell(rows, heading, Column.Detail) >= level)
      heading = cell(rows, heading, Column.Above);
    setCell(rows, block, Column.Above, heading);
    if (isHeading) heading = block;
  }
}
