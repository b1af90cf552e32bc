import { describe, expect, test } from "vitest";
import { adr, call, pages, resolve, treeOf, workspaceOf } from "./helpers";

const concerns = (source, args = {}) => call("list_concerns", source, args).concerns;
const log = (feature, text) => ({ [`docs/feature/${feature}/design/wave-decisions.md`]: `# Log\n\n${text}\n` });
const numbered = (count, word) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`docs/adr/${1000 + n}-x.md`, adr(`${word} number ${n}`, "X.")]),
  );

const REPO = {
  "docs/adr/0001-a.md": adr("ADR-0001: Old queue", "X.", { status: "Deprecated" }),
  "docs/adr/0002-b.md": adr("2. Whole cents", "X.", { header: "Date: 2026-02-01\n" }),
  "docs/adr/0003-c.md": adr("ADR-0003: Session cookies", "X.", { header: "Date: 2026-01-01\n" }),
  "docs/adr/0004-d.md": adr("{short title}", "X."),
  "docs/evolution/2026-03-01-refunds.md": "# Refunds\n",
  "docs/guide.md": "# Guide\n\n- [D1] Not a decision log\n",
  ...log(
    "checkout",
    "## Key Decisions\n\n- [D1] Tier full\n- [D2] Carts expire after a day\n- [D3] Walking skeleton strategy",
  ),
  ...log("fix-rounding", "### D1 — Round half to even"),
};

test("a whole response, most useful first", () => {
  expect(call("list_concerns", REPO)).toEqual({
    concerns: [
      "Whole cents",
      "refunds",
      "Session cookies",
      "checkout",
      "Round half to even",
      "Carts expire after a day",
      "Tier full",
      "fix-rounding",
      "Old queue",
    ],
    searched_repos: ["shop"],
    total: 9,
    repos: [{ repo_name: "shop", shown: 9, total: 9 }],
  });
});

test("every entry finds its source", () => {
  const long =
    "Keep every order in one table and never let a background job change a row that a person has already seen on screen";
  const repo = { ...REPO, "docs/adr/0005-e.md": adr(long, "X.") };
  for (const concern of concerns(repo)) {
    expect(JSON.stringify(resolve(repo, concern).matches.find(({ rank }) => rank === 1))).toContain(concern);
  }
});

test.each([
  ["### D1 — Carts expire daily", "Carts expire daily"],
  ["## Wave: DESIGN / [REF] DD-DEVOPS-05: Carts expire — daily", "Carts expire — daily"],
  ["## Decision 3: Carts expire daily", "Carts expire daily"],
  ["## Decision: Carts expire daily", "Carts expire daily"],
  ["### D1 — Carts expire daily\n\nStatus: Rejected", undefined],
  ["- [D1] Carts expire daily. They are cheap.", "Carts expire daily"],
  ["- **DDD-12 — Carts expire daily**: they are cheap", "Carts expire daily"],
  ["1. **D-01** (new) **Carts expire daily.** They are cheap", "Carts expire daily"],
  ["**WD-01**: Carts expire daily; they are cheap", "Carts expire daily"],
  ["> DWD-01: Carts\n> are cheap — so they expire", "Carts are cheap"],
  ["- D2a: Carts **expire** daily", "Carts expire daily"],
  ["| ID | Why | Decision |\n|---|---|---|\n| D1 | Cheap | **Carts expire daily** at night |", "Carts expire daily"],
  ["| # | Choice |\n|---|---|\n| **D1.2** | Carts expire daily |", "Carts expire daily"],
  ["- D1: 购物车每天过期", "购物车每天过期"],
  ["- AC-1: Carts expire daily", undefined],
  ["- ADR-1: Carts expire daily", undefined],
  ["- DOD-1: Carts expire daily", undefined],
  ["- OD-1: Carts expire daily", undefined],
  ["- See D1: carts expire daily", undefined],
  ["```\nD1: Carts expire daily\n```", undefined],
  ["- [D1] Carts expire daily. SUPERSEDED by D2", undefined],
  ["- [D1] Carts expire (daily; at night)", undefined],
  ["- [D1] 12", undefined],
  [`- [D1] Carts ${"really ".repeat(20)}expire`, undefined],
])("the title of the single decision %s", (text, title) => {
  expect(concerns(log("cart", text))).toEqual(title ? ["cart", title] : ["cart"]);
});

test("a title that three features share comes from a template", () => {
  const shared = "- [D1] Paradigm of the work\n";
  expect(concerns({ ...log("a", shared), ...log("b", shared) })).toContain("Paradigm of the work");
  expect(concerns({ ...log("a", shared), ...log("b", shared), ...log("c", "## 2. Paradigm of the Work") })).toEqual([
    "a",
    "b",
    "c",
  ]);
});

test("each feature has a turn before any has a second", () => {
  const own = (title, feature) => adr(title, "X.", { header: `**Feature**: ${feature}\n` });
  const repo = {
    "docs/adr/3.md": own("Three", "p"),
    "docs/adr/2.md": own("Two", "p"),
    "docs/adr/1.md": own("One", "q"),
  };
  expect(concerns(repo)).toEqual(["Three", "One", "Two"]);
});

test("a memory's facts are topics, newest first", () => {
  expect(
    concerns({ ".lumem/memory/project.md": "- [2026-03-01] Prices are cents.\n- [2026-03-02] Dates are UTC.\n" }),
  ).toEqual(["Dates are UTC.", "Prices are cents."]);
});

test.each([
  ["cook", ["Session cookies"]],
  [" CENTS ", ["Whole cents"]],
  ["basket expiry", ["Carts expire after a day"]],
  ["basket zebra", []],
  ["expiring cart", ["Carts expire after a day"]],
  ["-", ["fix-rounding"]],
  ["?", []],
])("the filter %s", (filter, expected) => {
  expect(concerns(REPO, { filter })).toEqual(expected);
});

test("the filter knows the team's synonyms", () => {
  expect(concerns(workspaceOf([treeOf(REPO)], { synonyms: [["blorp", "checkout"]] }), { filter: "blorp" })).toEqual([
    "checkout",
  ]);
});

describe("over several repos", () => {
  const workspace = workspaceOf([
    treeOf(numbered(300, "Big"), { name: "big" }),
    treeOf({ ...numbered(5, "Small"), "docs/adr/same.md": adr("BIG  number-299", "X.") }, { name: "small" }),
  ]);

  test("a page of 200 is shared fairly, and paging gives each once", () => {
    const [first, second, ...others] = pages("list_concerns", workspace);
    expect(first).toMatchObject({
      total: 305,
      repos: [
        { repo_name: "big", shown: 195, total: 300 },
        { repo_name: "small", shown: 5, total: 5 },
      ],
      warnings: ["List truncated: 105 more concerns; pass next_cursor as cursor."],
    });
    expect(new Set([...first.concerns, ...second.concerns]).size).toBe(305);
    expect(others).toEqual([]);
  });

  test("a small budget gives a shorter page", () => {
    const response = call("list_concerns", workspace, { max_chars: 2000 });
    expect(JSON.stringify(response).length).toBeGreaterThan(1950);
    expect(JSON.stringify(response).length).toBeLessThanOrEqual(2000);
  });

  test("C++ and C# are different topics", () => {
    expect(concerns({ "docs/adr/1.md": adr("Use C++", "X."), "docs/adr/2.md": adr("Use C#", "X.") })).toHaveLength(2);
  });

  test("very many repos leave room for concerns", () => {
    const many = workspaceOf(
      Array.from({ length: 100 }, (_, n) => treeOf(numbered(1, `Topic${n}`), { name: `repo-${n}` })),
    );
    expect(call("list_concerns", many)).toMatchObject({ repos: { length: 100 }, searched_repos: { length: 100 } });
    const small = call("list_concerns", many, { max_chars: 2000 });
    expect(small.concerns.length).toBeGreaterThan(20);
    expect(small.warnings[0]).toBe("The lists of repos were truncated; all 100 were searched.");
  });
});

test.each([
  [{ cursor: "nonsense" }, /cursor does not belong/],
  [{ filter: 5 }, /filter must be text/],
])("%j is a warning, never an error", (args, warning) => {
  expect(call("list_concerns", REPO, args)).toEqual({
    concerns: [],
    searched_repos: [],
    total: 0,
    repos: [],
    warnings: [expect.stringMatching(warning)],
  });
});
