import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/core/base/limits";
import { passageFinder, passageTester } from "../../src/core/document/navigation";
import { focusOn } from "../../src/core/present/excerpt";
import { hitsInDocuments } from "../../src/core/search/hits";
import { queryOf } from "../../src/core/search/query";
import { catalog, outline } from "./helpers";

describe("a word that is used without end", () => {
  test("leaves room for a rare one behind it", () => {
    const { documents } = catalog({ "docs/grid.md": `${"x ".repeat(2 * LIMITS.hitsInDocument)}\n\nquokka\n` });
    const [{ inText }] = hitsInDocuments(queryOf("x quokka"), documents);
    expect(inText.length).toBe(LIMITS.hitsInDocument + LIMITS.furtherHitsOfAWord + 1);
    expect(inText.at(-1)).toMatchObject({ passage: 1, form: { terms: [1] } });
  });

  test.each([
    [9_000, 18_000],
    [11_000, 0],
  ])("after %i uses, a snippet opens at %i", (uses, at) =>
    expect(focusOn(queryOf("x quokka"))(`${"x ".repeat(uses)}quokka`)).toBe(at),
  );
});

test("a look at one passage agrees with a look at all", () => {
  const file = outline("cut corners\n\nwe cut costs\n\nno words\n\nit was trimmed, and trimmed\n\nwe cut\n");
  const words = "trim cut-costs";
  expect(passageFinder(words)(file).map(({ index }) => index)).toEqual([1, 3]);
  expect(file.passages.map(passageTester(words))).toEqual([false, true, false, true, false]);
});
