import { expect, test } from "vitest";
import { outline } from "./helpers";

const read = (markdown) => {
  const file = outline(markdown);
  return file.passages.at(-1).prose.map(({ text, lead }) => [text, lead]);
};

test.each([
  ["**Redis**: too much to run.", "Redis: too much to run.", "Redis"],
  ["- **A `lock`\n  table** in `db_main`,\n  with **care**", "A lock\ntable in db_main,\nwith care", "A lock table"],
  ["12. Use `a**b` for p95 < 2 & more_of_it", "Use a**b for p95 < 2 & more_of_it", undefined],
  ["__Redis__ is *too* _much_", "Redis is too much", "Redis"],
  ["Use [Redis](redis.md) &amp; <b>more</b> \\* 2", "Use Redis & more * 2", undefined],
  ["Two ** stars ** stay", "Two ** stars ** stay", undefined],
  ["Use `` a`b `` or ` c `", "Use a`b or c", undefined],
  ["- One\n  - Nested", "One", undefined],
  ["> **Quoted** prose", "Quoted prose", "Quoted"],
  ["Ends in a space \nand goes on", "Ends in a space\nand goes on", undefined],
  ["-\tAfter a tab", "After a tab", undefined],
])("%j is read as a reader sees it", (markdown, text, lead) => expect(read(markdown)).toEqual([[text, lead]]));

test.each([
  ["| **Redis** | `no` |", "no"],
  ["| **Redis** | ~~yes~~ no |", "yes no"],
  ["| **Redis** | `a\\|b` |", "a|b"],
])("the row %j is read cell by cell", (row, second) => {
  expect(read(`| Option | Verdict |\n|---|---|\n${row}`)).toEqual([
    ["Redis", "Redis"],
    [second, undefined],
  ]);
});

test.each(["```\nStatus: Rejected\n```", "    Status: Rejected", "<!-- Status: Rejected -->"])(
  "%j states nothing",
  (text) => expect(read(text)).toEqual([]),
);
