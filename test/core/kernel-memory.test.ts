import { expect, test } from "vitest";
import { blocksOf } from "../../src/core/markdown/block-table";
import { lineCount } from "../../src/core/markdown/content";
import { indexOf } from "../../src/core/search/document-index";
import { tokenize } from "../../src/core/search/text-index";
import { tokensIn } from "../../src/core/search/tokens";
import { content } from "./helpers";

test("a file larger than the kernels' memories is read whole, and so is the next", () => {
  const lines = 300_000;
  const large = content(`${"- a b c d\n".repeat(lines - 1)}- résumé`);
  const { tokens } = indexOf(large);
  expect([lineCount(large), blocksOf(large).length, tokens.length]).toEqual([lines, lines, 4 * (lines - 1) + 1]);
  expect([...tokens.subarray(-2)]).toEqual(tokensIn("d résumé"));
  expect([...indexOf(content("# Small again")).tokens]).toEqual(tokensIn("small again"));
});

test.each([
  ["words", 140_000, (count) => `w${count}`],
  ["compound words", 12_000, (count) => `${"oneTwo".repeat(30)}${count}`],
])("tokens stay right after more %s than the kernel remembers", (_, length, wordNumber) => {
  const text = Array.from({ length }, (_, count) => wordNumber(count)).join(" ");
  const expected = tokensIn(text).join();
  // Compared as booleans, since a diff of these would take minutes.
  expect([tokenize(text).join() === expected, tokenize(text).join() === expected]).toEqual([true, true]);
});
