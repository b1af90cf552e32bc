import { expect, test } from "vitest";
import { lineCount } from "../../src/core/document/text/content";
import { tokenize } from "../../src/core/document/text/token-index";
import { tokensIn } from "../../src/core/document/text/tokens";
import { outline } from "./helpers";

test("a file larger than the kernels' memories is read whole, and so is the next", () => {
  const lines = 300_000;
  const large = outline(`${"- a b c d\n".repeat(lines - 1)}- résumé`);
  const { tokens } = large.index;
  expect([lineCount(large), large.blocks.length, tokens.length]).toEqual([lines, lines, 4 * (lines - 1) + 1]);
  expect([...tokens.subarray(-2)]).toEqual(tokensIn("d résumé"));
  expect([...outline("# Small again").index.tokens]).toEqual(tokensIn("small again"));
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
