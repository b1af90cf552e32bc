import { describe, expect, test } from "vitest";
import { adr, type Files, pageData, registerHtml } from "../helpers";

const dataOf = (files: Files) => pageData(files, 2);
const LOG = "docs/feature/cart/design/wave-decisions.md";
const FLOATS = "\n## Alternatives\n\n- **Floats**: they drift.\n";

describe("the page's data", () => {
  test("refers to files and decisions by index", () => {
    const data = dataOf({
      "docs/adr/1-a.md": adr("Barter", "Goats.", { status: "Superseded by ADR-2" }),
      "docs/adr/2-b.md": adr("Cents", "We keep every amount as an integer, not text.", {
        header: "**Date**: 2026-01-09\n**Amended by**: ADR-3\n",
        rest: FLOATS,
      }),
      "docs/adr/3-c.md": adr("Rounding", "Half up."),
      "docs/guide.md": "# A guide",
    });
    expect(data).toMatchObject({ day: "2026-03-02", warningCount: 2 });
    expect(data.files).toMatchObject([{ repo: "shop", path: "docs/adr/1-a.md", title: "Barter", kind: "adr" }, {}, {}]);
    expect(data.decisions).toMatchObject([
      { file: 0, line: 1, anchor: "", supersededBy: { file: 1, line: 1, decision: 1 }, amendedBy: undefined },
      {
        statement: "We keep every amount as an integer, not text.",

        date: "2026-01-09",
        amendedBy: [{ file: 2, decision: 2 }],
        options: [{ name: "Floats", verdict: "rejected", reason: "they drift.", line: 17 }],
      },
      { title: "Rounding", options: undefined },
    ]);
    expect(data.files[1].options).toBeUndefined();
  });

  test.each([
    ["Accepted", "yes", 1],
    ["Proposed", "not yet", 1],
    ["Deprecated", "no", 1],
    ["Rejected", "no", undefined],
  ])("a record that is %s holds: %s", (status, holds, optionCount) => {
    const [decision] = dataOf({
      "docs/adr/1-a.md": adr("Cents", "We keep every amount as an integer.", { status, rest: FLOATS }),
    }).decisions;
    expect([decision.status, decision.holds, decision.options?.length]).toEqual([
      status.toLowerCase(),
      holds,
      optionCount,
    ]);
  });

  test("a link names a decision by its id, or by its line where the id recurs", () => {
    const { decisions } = dataOf({ [LOG]: "- [D1] Whole cents\n- [D2] Flat tax\n\n## Later\n\n- [D2] Free shipping" });
    expect(decisions.map(({ anchor }) => anchor)).toEqual(["@D1", ":2", ":6"]);
    expect(decisions[0]).toMatchObject({ id: "D1", feature: "cart", status: "unknown", holds: "yes" });
  });

  test("an option stands with its innermost decision, or else with its file", () => {
    const parts = "### D1: Whole cents\n\nIntegers.\n\nRejected: strings (slow).\n\n### D2: Flat tax\n\nOne rate.";
    const { decisions, files } = dataOf({
      "docs/adr/1-a.md": adr("Money", parts, { rest: FLOATS }),
      "docs/feature/cart/notes.md": FLOATS,
    });
    const namesIn = ({ options = [] }) => options.map(({ name }) => name);
    expect(decisions.map((decision) => [decision.parent, ...namesIn(decision)])).toEqual([
      [undefined, "Floats"],
      [0, "strings"],
      [0],
    ]);
    expect(files.map(namesIn)).toEqual([[], ["Floats"]]);
  });
});

test("the HTML allows only its own assets, and no text can leave its data", () => {
  const data = { ...dataOf({}), day: "</script><!-- <script>" };
  const html = registerHtml(data, { text: "run()", hash: "AAA" }, { text: "p{}", hash: "BBB" });
  expect(/Policy" content="(.*?)"/.exec(html)[1].split("; ")).toEqual([
    "default-src 'none'",
    "script-src 'sha256-AAA'",
    "style-src 'sha256-BBB'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
  ]);
  expect(html).toMatch(/<style>p\{\}<\/style>.*<script>run\(\)<\/script>/s);
  expect(JSON.parse(/id="data">([^<]*)</.exec(html)[1])).toEqual(data);
});
