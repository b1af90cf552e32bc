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

  test("a record counts the other documents that cite it, and knows a later one and a standing choice", () => {
    const { decisions } = dataOf({
      "docs/adr/1-a.md": adr("Deploy on Heroku", "We deploy on Heroku. ADR-1 is this one."),
      "docs/adr/2-b.md": adr("Move from Heroku to Kubernetes", "Pods from now on."),
      "docs/adr/3-c.md": adr("Round up", "Always, says ADR-3."),
      "docs/guide.md": "See ADR-3, and again ADR-3.",
      "docs/setup.md": "See ADR-3 and ADR-2.",
    });
    expect(decisions.map(({ cited, later, isStandingChoice }) => ({ cited, later, isStandingChoice }))).toEqual([
      { later: [1] },
      { cited: 1, isStandingChoice: true },
      { cited: 2 },
    ]);
  });
});

describe("the page's text of a decision", () => {
  const block = (kind: string, line: number, ...cells: unknown[][]) => ({ kind, line, cells });

  test.each([
    ["Round\nonce - at\nthe end.", [block("paragraph", 11, ["Round once - at the end."])]],
    ["Round\nx- y", [block("paragraph", 11, ["Round x- y"])]],
    [
      "Round.\n**Why**: a\n`b` ~~c~~",
      [block("paragraph", 11, ["Round.\nWhy: a b c", ["strong", 7, 10], ["code", 14, 15], ["struck", 16, 17]])],
    ],
    ["See [this](a.md) ![that](a.png)", [block("paragraph", 11, [expect.stringMatching(/^See this/)])]],
    ["- Round\n  - once\n\n1. Add", [block("item", 11, ["Round\n- once"]), block("step", 14, ["Add"])]],
    ["2 cents", [block("paragraph", 11, ["2 cents"])]],
    ["```\nadd()\nround()\n```", [block("code", 11, [expect.stringContaining("add()\nround()")])]],
    ["| A | B |\n|-|-|\n| c | d |", [block("table-header", 11, ["A"], ["B"]), block("row", 13, ["c"], ["d"])]],
    ["<!-- Say what -->", []],
  ])("%j is set as %j", (text, expected) => {
    const [{ blocks }] = dataOf({ "docs/adr/1-a.md": adr("Sums", text) }).files;
    expect(blocks.filter(({ line }) => line > 9)).toEqual(expected);
  });

  test("rows stand under their table's header, once, and what decides nothing is left out", () => {
    const log = "Some talk.\n\n| ID | Decision |\n|-|-|\n| D1 | Whole cents |\n| D2 | Flat tax |";
    expect(dataOf({ [LOG]: log }).files[0].blocks).toEqual([
      block("table-header", 3, ["ID"], ["Decision"]),
      block("row", 5, ["D1"], ["Whole cents"]),
      block("row", 6, ["D2"], ["Flat tax"]),
    ]);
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
