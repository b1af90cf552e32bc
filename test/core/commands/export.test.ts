import { describe, expect, test } from "vitest";
import { adr, exported, type Files, graphWarnings, supersessionGraph, treeOf, workspaceOf } from "../helpers";

const numbered = (count: number, textOf: (number: number) => string): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`docs/adr/${index + 10}-x.md`, textOf(index + 10)]));

const REJECTING = "## Alternatives considered\n\n### Floats\n\nRejected because they drift.";
const SUPERSESSION = {
  "docs/adr/1-a.md": adr('Say "hi" --> <q>é</q>', "Yes.", { status: "Superseded by ADR-2" }),
  "docs/adr/2-b.md": adr("Whole cents", "Integers.", { header: "Amended by: ADR-3\n", rest: `\n${REJECTING}` }),
  "docs/adr/3-c.md": adr("Rounding", "Half up."),
};

test("gives each decision-bearing document", () => {
  const files = {
    ...SUPERSESSION,
    "docs/adr/4-d.md": adr("Barter", "Goats.", { status: "Rejected" }),
    "docs/feature/cart/notes.md": "# Notes",
    "docs/feature/cart/options.md": REJECTING,
    "docs/guide.md": REJECTING,
  };
  const { documents, warnings } = exported(files);
  expect(warnings).toBeUndefined();
  expect(documents).toMatchObject([
    {
      repo_name: "shop",
      source_file: "docs/adr/1-a.md",
      status: "superseded",
      superseded_by: "docs/adr/2-b.md",
      rejected: [],
    },
    {
      kind: "adr",
      title: "Whole cents",
      superseded_by: null,
      rejected: [{ name: "Floats", verdict: "rejected", start_line: 16, end_line: 18 }],
    },
    { title: "Rounding" },
    { status: "rejected", rejected: [{ name: "Barter" }] },
    { kind: "feature", source_file: "docs/feature/cart/options.md", status: "unknown" },
  ]);
});

test("gives a record's decision, with its date, reasons and places", () => {
  const header = "**Date**: 2026-01-09\n**Amended by**: ADR-3\n";
  const files = { ...SUPERSESSION, "docs/adr/2-b.md": adr("Cents", "Integers.", { header, rest: `\n${REJECTING}` }) };
  const [older, newer] = exported(files).documents;
  const place = (source_file) => ({ repo_name: "shop", source_file, line: 1 });
  expect(older).toMatchObject({
    date: null,
    amended_by: [],
    decisions: [{ status: "superseded", superseded_by: place("docs/adr/2-b.md") }],
  });
  expect(older.decisions[0]).not.toHaveProperty("amended_by");
  expect(newer).toMatchObject({
    date: "2026-01-09",
    amended_by: ["docs/adr/3-c.md"],
    decisions: [
      {
        title: "Cents",
        statement: "Cents: Integers.",
        date: "2026-01-09",
        start_line: 1,
        end_line: 19,
        amended_by: [place("docs/adr/3-c.md")],
      },
    ],
    rejected: [{ reason: expect.stringContaining("they drift") }],
  });
});

const LOG = "docs/feature/cart/design/wave-decisions.md";
const REVERSAL = { [LOG]: "- [D1] Poll for prices (SUPERSEDED by D2)\n- [D2] Push prices" };

test("a single decision has its own standing, and its document has none", () => {
  expect(exported(REVERSAL).documents).toMatchObject([
    {
      status: "unknown",
      superseded_by: null,
      decisions: [
        { id: "D1", status: "superseded", superseded_by: { source_file: LOG, line: 2, id: "D2" } },
        { id: "D2", status: "unknown", start_line: 2, end_line: 2 },
      ],
    },
  ]);
});

test("a rejected record is its own only option", () => {
  const files = { "docs/adr/1-a.md": adr("Barter", "Goats.", { status: "Rejected", rest: `\n${REJECTING}` }) };
  expect(exported(files).documents[0].rejected).toMatchObject([{ name: "Barter" }]);
});

test.each([
  [10, "shop/docs/adr/19-x.md:"],
  [12, "options: 2 more passages."],
])("warns of %i passages that it could not parse", (count, last) => {
  const tree = treeOf(numbered(count, () => `## Alternatives\n\n- Rejected: ${"x ".repeat(4001)} floats`));
  const { warnings = [] } = exported(workspaceOf([tree]), ["About the config."]);
  expect([warnings.length, warnings[0]]).toEqual([Math.min(count, 11) + 1, "About the config."]);
  expect(warnings.at(-1)).toContain(last);
});

describe("as a Mermaid graph", () => {
  test("draws a chain of single decisions, named with their feature", () => {
    expect(supersessionGraph(workspaceOf([treeOf(REVERSAL)]))).toMatch(
      /r0n0\["cart D1: Poll for prices.*r0n1\["cart D2: Push prices"\].*r0n0 -->\|superseded by\| r0n1$/s,
    );
  });

  test("draws one arrow for a record and its parts", () => {
    const parts = "### D1: Goats\n\nTwo.\n\n### D2: Sheep\n\nThree.";
    const files = {
      "docs/adr/1-a.md": adr("Barter", parts, { status: "Superseded by ADR-2" }),
      "docs/adr/2-b.md": "# Cents",
    };
    expect(supersessionGraph(workspaceOf([treeOf(files)])).match(/-->/g)).toHaveLength(1);
  });

  test("draws a link across repos", () => {
    const web = treeOf(
      { "docs/adr/1-a.md": adr("Cents", "Yes.", { header: "**Supersedes**: shop ADR-4\n" }) },
      { name: "web" },
    );
    const graph = supersessionGraph(workspaceOf([treeOf({ "docs/adr/4-a.md": adr("Barter", "Goats.") }), web]));
    expect(graph).toMatch(/r1n0\["Cents"\]\n {2}end\n {2}r0n0 -->\|superseded by\| r1n0$/);
  });

  test("draws supersession, with titles escaped", () => {
    const repos = [treeOf({ "docs/adr/1-a.md": "# Alone" }, { name: "web" }), treeOf(SUPERSESSION)];
    expect(supersessionGraph(workspaceOf(repos)).split("\n")).toEqual([
      "flowchart LR",
      '  subgraph r1["shop"]',
      '    r1n0["Say #34;hi#34; --#62; #60;q#62;é#60;/q#62;"]',
      '    r1n1["Whole cents"]',
      '    r1n2["Rounding"]',
      "  end",
      "  r1n0 -->|superseded by| r1n1",
      "  r1n1 -.->|amended by| r1n2",
    ]);
  });

  /** ADRs of one title, each superseding the one before. */
  function chainGraph(edges: number, title: string) {
    const files = Array.from({ length: edges + 1 }, (_, index) => [
      `docs/adr/${index + 1}-a.md`,
      `# ${title}\n\nStatus: ${index < edges ? `Superseded by ADR-${index + 2}` : "Accepted"}\n`,
    ]);
    return supersessionGraph(workspaceOf([treeOf(Object.fromEntries(files))]));
  }

  test("a title cannot pass for Mermaid's direction statement", () => {
    expect(chainGraph(1, "Set direction LR by default")).toContain('r0n0["Set direction#32;LR by default"]');
  });

  test.each([
    [0, "Short", []],
    [500, "Short", []],
    [501, "Short", [expect.stringMatching(/has 501 edges.*at most 500 in 50000.*maxEdges/)]],
    [400, "A long title ".repeat(7), [expect.stringMatching(/has 400 edges in 5\d{4} characters/)]],
  ])("a graph of %i edges titled %s warns only if Mermaid would refuse it", (edges, title, warnings) => {
    expect(graphWarnings(chainGraph(edges, title))).toEqual(warnings);
  });
});
