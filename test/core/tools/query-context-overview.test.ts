import { describe, expect, test } from "vitest";
import { adr, call, pages, treeOf, workspaceOf } from "../helpers";

const F = "docs/feature/cart";
const DELTA = `${F}/feature-delta.md`;
const EVOLUTION = "docs/evolution/2026-03-01-cart.md";
const ASK = { repo_name: "shop", feature_id: "cart" };
const context = (files, args = {}) => call("query_context", files, { ...ASK, ...args });
const overview = (files, args = {}) => context(files, { view: "overview", ...args }).overview;
const wave = (name, heading, text) => `## Wave: ${name} / [REF] ${heading}\n\n${text}\n\n`;
const size = (value) => JSON.stringify(value).length;

const SHIPPED = {
  [DELTA]:
    wave("DISCUSS", "Decisions", "- [D1] Poll for new prices.\n- [D2] Carts expire daily.") +
    wave("DISCUSS", "Open questions", "- OQ-1: How large may a cart grow?\n- OQ-2: Who pays for returns?") +
    wave("DESIGN", "Decisions", "- [D3] Push prices over a socket. Reverses D1.\n\nOQ-1 is resolved by the socket."),
  [EVOLUTION]:
    "# Cart\n\n## Business context\n\nSales fell.\n\n## What shipped\n\nCarts now show live prices.\n\n## Key decisions\n\n- [D3] Prices are pushed over a socket.\n\n## Still open\n\n- Gift cards are not priced yet. Nobody asked.",
  "docs/adr/0001-a.md": adr("Whole cents", "X.", { header: "**Feature**: cart\n" }),
};

test("the overview alone says where a feature stands", () => {
  const { overview: shown, results, warnings } = context(SHIPPED, { view: "overview" });
  const inDelta = (id, phase, title, line) => ({ id, phase, title, status: "unknown", source_file: DELTA, line });
  expect([results, warnings]).toEqual([[], undefined]);
  expect(shown).toEqual({
    outcome: "Carts now show live prices.",
    source_file: EVOLUTION,
    line: 9,
    delivery_evidence: "evolution",
    open_items: [
      { phase: "evolution", title: "Gift cards are not priced yet.", source_file: EVOLUTION, line: 17 },
      {
        id: "OQ-2",
        phase: "discuss",
        title: "Who pays for returns?",
        source_file: DELTA,
        line: 9,
        predates_delivery: true,
      },
    ],
    decisions: [
      {
        ...inDelta("D1", "discuss", "Poll for new prices", 3),
        status: "superseded",
        superseded_at: { repo_name: "shop", source_file: DELTA, line: 13, id: "D3" },
      },
      inDelta("D2", "discuss", "Carts expire daily", 4),
      inDelta("D3", "design", "Push prices over a socket", 13),
      expect.objectContaining({ phase: "architecture", title: "Whole cents", status: "accepted", line: 1 }),
    ],
    pages_left: 0,
  });
});

test("it opens the history, and narrows to a phase", () => {
  const response = context(SHIPPED);
  expect(Object.keys(response).slice(2, 4)).toEqual(["overview", "results"]);
  expect(response.overview).toEqual(overview(SHIPPED));
  expect(overview(SHIPPED, { phase: "design" })).toMatchObject({ decisions: [{ id: "D3" }], open_items: [] });
});

test("two decisions that only share an id are both listed", () => {
  const delta =
    wave("DISCUSS", "Decisions", "- [D1] Poll for prices.") + wave("DESIGN", "Decisions", "- [D1] Store whole cents.");
  expect(overview({ [DELTA]: delta }).decisions).toHaveLength(2);
});

test.each([
  ["- [D1] Poll for prices.", "- [D5] Poll for prices.", ["D1"]],
  ["- [D1] Poll for prices.", "- [D5] Poll for prices. Supersedes D1.", ["D1", "D5"]],
])("of %j and a later %j, it lists %j", (first, second, ids) => {
  const delta = wave("DISCUSS", "Decisions", first) + wave("DESIGN", "Decisions", second);
  expect(overview({ [DELTA]: delta }).decisions.map(({ id }) => id)).toEqual(ids);
});

test("decisions come by wave, and a record is listed though a log has its title", () => {
  const delta = wave("DESIGN", "Decisions", "- [D2] Whole cents") + wave("DISCUSS", "Decisions", "- [D1] Flat tax");
  const { decisions } = overview({ [DELTA]: delta, "docs/adr/0001-a.md": SHIPPED["docs/adr/0001-a.md"] });
  expect(decisions.map(({ phase }) => phase)).toEqual(["discuss", "design", "architecture"]);
});

test("a feature whose folder is gone has the overview of its records", () =>
  expect(overview({ "docs/adr/0001-a.md": SHIPPED["docs/adr/0001-a.md"] }).decisions).toMatchObject([
    { title: "Whole cents" },
  ]));

test("working notes give decisions only where nothing else does", () => {
  const notes = { [`${F}/notes.md`]: "- [D9] Try a smaller font." };
  expect(overview(notes).decisions).toMatchObject([{ id: "D9" }]);
  expect(overview({ ...notes, [DELTA]: "- [D1] Poll for prices." }).decisions).toMatchObject([{ id: "D1" }]);
});

describe("progress", () => {
  test.each([
    [
      { [EVOLUTION]: "# Cart\n\n## Lessons\n\nSome.\n\n## Summary\n\nIt has:\n\n- prices\n- totals" },
      { outcome: "It has: prices; totals" },
    ],
    [{ [EVOLUTION]: "# Cart\n\n**Date**: 2026-03-01\n\nIt went live." }, { outcome: "It went live." }],
    [
      { [EVOLUTION]: "# Cart\n\nFirst.", "docs/evolution/2026-04-01-cart.md": "# Cart\n\nSecond." },
      { outcome: "Second." },
    ],
    [
      { [DELTA]: wave("DELIVER", "Implementation summary", "Built it.") },
      { outcome: "Built it.", delivery_evidence: "section" },
    ],
    [
      { [DELTA]: wave("DISCUSS", "Summary", "Show prices.") + wave("DESIGN", "Ports", "None.") },
      { goal: "Show prices.", last_wave: "design" },
    ],
    [{ [`${F}/prd.md`]: "# PRD\n\n## Problem\n\nPrices are stale." }, { goal: "Prices are stale.", line: 5 }],
    [{ [`${F}/problem-statement.md`]: "## Why\n\nPrices are stale." }, { goal: "Prices are stale." }],
    [{ [EVOLUTION]: "# Cart\n\nBy Ann.\n\n## Story\n\nIt went live." }, { outcome: "It went live." }],
    [
      { [EVOLUTION]: "# Cart\n\n## Outcome\n\n## Story\n\nLong.\n\n## Summary\n\nIt is live." },
      { outcome: "It is live." },
    ],
    [{ [EVOLUTION]: `# Cart\n\n${"Live. ".repeat(40)}\n\nMore.` }, { outcome: "Live. ".repeat(40).trim() }],
    [{ [EVOLUTION]: `# Cart\n\nLive. ${"Word ".repeat(200)}` }, { outcome: expect.stringMatching(/^.{500,}…$/) }],
    [{ [DELTA]: "# Live prices for baskets" }, { title: "Live prices for baskets" }],
  ])("%j gives %j", (files, expected) => {
    expect(overview(files)).toMatchObject(expected);
  });

  test.each([
    ["notes.md", "## Goal"],
    ["old-prd.md", "## Goal"],
    ["prd-review.md", "## Goal"],
    ["prd.md", "## Story 1\n\n### Goal"],
  ])("%s states no goal of the feature under %j", (name, heading) =>
    expect(overview({ [`${F}/${name}`]: `${heading}\n\nPrices are stale.` })).not.toHaveProperty("goal"),
  );

  test("a goal takes the place of the title", () =>
    expect(overview({ [DELTA]: "# Live prices\n\n## Goal\n\nShow prices." })).not.toHaveProperty("title"));

  test("a long outcome ends at a sentence", () => {
    const { outcome } = overview({ [EVOLUTION]: `# Cart\n\n${"Carts now show live prices. ".repeat(40)}` });
    expect(outcome).toMatch(/^.{560,599}\.$/);
  });

  test("a spec-kit feature has its goal, its tasks and its marked questions, and has not reached delivery", () => {
    const files = {
      "specs/001-cart/spec.md": "# Spec\n\n- Carts expire [NEEDS CLARIFICATION: after how long?]",
      "specs/001-cart/plan.md": "# Plan\n\n## Summary\n\nKeep carts in a cookie.",
      "specs/001-cart/tasks.md": "# Tasks\n\n## Summary\n\nThree.\n\n- [x] One\n- [ ] Two\n  - [X] Three",
    };
    const shown = overview(files, { feature_id: "001-cart" });
    expect(shown).toMatchObject({
      goal: "Keep carts in a cookie.",
      last_wave: "design",
      tasks: { done: 2, total: 3 },
      open_items: [{ title: "after how long?", line: 3 }],
    });
    expect(shown).not.toHaveProperty("outcome");
  });
});

describe("open items", () => {
  const titles = (delta) => overview({ [DELTA]: delta }).open_items.map(({ title }) => title);
  const SIZE = "How large is a cart?";

  test.each([
    ["Open questions", `1. ${SIZE} Nobody knows.`, [SIZE]],
    ["Unresolved design questions", `**Q1: ${SIZE}**\n\nNobody knows.\n\n- Small\n- Large`, [SIZE]],
    ["Open questions", `Some remain.\n\n### OQ-1 — ${SIZE}\n\nNobody knows.`, [SIZE]],
    ["Open questions", `### Sizes\n\n- ${SIZE}\n\n### Resolved\n\n- Who pays?`, [SIZE]],
    [
      "Open questions",
      `| # | Question | Answer |\n|---|---|---|\n| 1 | ${SIZE} | TBD |\n| 2 | Who pays? | We do |`,
      [SIZE],
    ],
    ["Follow-ups", "| Area | Work |\n|---|---|\n| Tax | Round by line |", ["Tax: Round by line"]],
    ["Deferred", "- [ ] Gift cards\n- [x] Coupons", ["Gift cards"]],
    ["Open questions", `- ${SIZE} It blocks until it is resolved.`, [SIZE]],
    ["Open questions", `- ${SIZE} NOT RESOLVED`, [SIZE]],
    ["Open questions", `- ~~${SIZE}~~`, []],
    ["Open questions", `- ${SIZE} Answered: fifty lines.`, []],
    ["Open questions", `- Cart size RESOLVED by the owner`, []],
    ["Open questions", `**Q: ${SIZE}**\n\n**A:** Fifty lines.`, []],
    ["Open questions (resolved)", `- ${SIZE}`, []],
    ["Open questions", "- None.\n- {question}", []],
    ["Open source licences", "- MIT for the cart", []],
  ])("under %s, %j leaves %j", (heading, text, expected) => {
    expect(titles(wave("DESIGN", heading, text))).toEqual(expected);
  });

  const asked = wave("DISCUSS", "Open questions", `- OQ-1: ${SIZE}`);
  test.each([
    [wave("DESIGN", "Notes", "This answers OQ-7 and OQ-1."), []],
    [wave("DESIGN", "OQ-1 answered", "Fifty."), []],
    [wave("DESIGN", "Open questions resolved", "- OQ-1: Fifty lines."), []],
    [wave("DESIGN", "Open questions", `- ${SIZE} Settled: fifty.`), []],
    [wave("DESIGN", "Open questions", `- ${SIZE}`), [SIZE]],
    [wave("DESIGN", "Notes", "Wait until OQ-1 is resolved. OQ-12 is closed."), [SIZE]],
    [wave("DESIGN", "Open questions", "- OQ-1: Who pays?") + wave("DISTILL", "Notes", "OQ-1 is closed."), [SIZE]],
  ])("a question, then %j, leaves %j", (later, expected) => {
    expect(titles(asked + later)).toEqual(expected);
  });

  test("a later wave closes a question, wherever its file sorts, and an earlier one does not", () => {
    const left = (asks, answers) =>
      overview({
        [`${F}/${asks}/wave-decisions.md`]: `## Open questions\n\n- OQ-1: ${SIZE}`,
        [DELTA]: wave(answers, "Notes", "OQ-1 is closed.") + wave("DISCUSS", "Ports", "None."),
      }).open_items.length;
    expect([left("design", "DISTILL"), left("distill", "DESIGN")]).toEqual([0, 1]);
  });

  test.each([
    ["DESIGN", "Open questions", false, [undefined]],
    ["DESIGN", "Open questions", true, [true]],
    ["DESIGN", "Deferred", true, [undefined]],
    ["DELIVER", "Open questions", true, [undefined]],
    ["DESIGN", "Open questions for slice 2", false, [undefined]],
    ["DESIGN", "Open questions for slice 2", true, []],
  ])("an item of %s under %s, where built is %s, predates delivery: %j", (name, heading, isBuilt, expected) => {
    const files = { [DELTA]: wave(name, heading, `- ${SIZE}`), ...(isBuilt && { [EVOLUTION]: "# Cart" }) };
    expect(overview(files).open_items.map(({ predates_delivery }) => predates_delivery)).toEqual(expected);
  });

  test("what was closed before it was asked is open", () => {
    expect(titles(wave("DISCUSS", "Notes", "OQ-1 is closed.") + asked)).toEqual([SIZE]);
  });

  test("a question left to a wave is open until that wave is done, and a deferral stays", () => {
    const left =
      wave("DISCUSS", "Open questions for DESIGN", `- ${SIZE}`) +
      wave("DISCUSS", "Deferred from DESIGN", "- Gift cards");
    expect(titles(left)).toEqual([SIZE, "Gift cards"]);
    expect(titles(left + wave("DESIGN", "Ports", "None."))).toEqual(["Gift cards"]);
  });
});

describe("a large feature", () => {
  const each = (count, line) => Array.from({ length: count }, (_, n) => line(n + 1)).join("\n");
  const big = workspaceOf([
    treeOf({
      [DELTA]:
        wave(
          "DESIGN",
          "Decisions",
          each(120, (n) => `- [D${n}] Keep the limit of shelf ${n} as it is — ${"é ".repeat(60)}`),
        ) +
        wave(
          "DESIGN",
          "Open questions",
          each(30, (n) => `- Who stocks shelf ${n}?`),
        ),
      [EVOLUTION]: SHIPPED[EVOLUTION],
    }),
  ]);

  test.each([2000, 6000, 20_000])(
    "at %i characters the overview leaves room for history, and counts its pages",
    (max_chars) => {
      const [first, ...later] = pages("query_context", big, { ...ASK, max_chars });
      expect(first.overview).toMatchObject({ outcome: "Carts now show live prices.", pages_left: later.length });
      expect(first.overview.open_items[0].title).toBe("Gift cards are not priced yet.");
      expect(first.results.length).toBeGreaterThan(0);
      expect(first.warnings[0]).toMatch(/^overview truncated to .*\d+ of 121 decisions; view: "overview" has all/);
      expect(later.filter((page) => page.overview)).toEqual([]);
      expect(Math.max(...[first, ...later].map(size))).toBeLessThanOrEqual(max_chars);
    },
  );

  test("a short overview has both lists, and says how much of each", () => {
    const { overview: shown, warnings } = context(big, { max_chars: 6000 });
    expect(shown.decisions.length).toBeGreaterThan(1);
    expect(warnings[0]).toContain(`${shown.open_items.length} of 31 open items and ${shown.decisions.length} of 121`);
    expect(context(big, { view: "overview" }).warnings).toEqual([expect.stringContaining("pass next_cursor")]);
  });

  test("it gives up the unnumbered and the dead before its records and the decisions that hold", () => {
    const log = "- [D1] Poll for prices.\n- [D2] Carts expire daily.\n- [D3] Tax is flat. SUPERSEDED";
    const files = {
      [DELTA]: wave("DESIGN", "Decisions", log) + "## Decision: Ship on Fridays\n\n" + "Words. ".repeat(900),
      "docs/adr/cents.md": SHIPPED["docs/adr/0001-a.md"],
    };
    const titles = (max_chars) => context(files, { max_chars }).overview.decisions.map(({ title }) => title);
    expect([titles(2000), titles(4000).length]).toEqual([["Poll for prices", "Carts expire daily", "Whole cents"], 5]);
  });

  test("a client that counts bytes gets no more than its cap", () => {
    const response = call("query_context", big, ASK, { chars: 6000, bytes: 6000 });
    expect(Buffer.byteLength(JSON.stringify(response))).toBeLessThanOrEqual(6000);
    expect(response.warnings.join()).not.toContain("Lists and texts");
  });

  test.each([
    [2000, 2000],
    [60_000, 12_000],
  ])("with max_chars %i, the overview alone gives each line once in pages of %i", (max_chars, most) => {
    const all = pages("query_context", big, { ...ASK, view: "overview", max_chars });
    const lines = all.flatMap(({ overview: { open_items, decisions } }) => [...open_items, ...decisions]);
    expect([lines.length, new Set(lines.map(({ title }) => title)).size]).toEqual([152, 152]);
    expect(all.map((page) => page.overview.pages_left)).toEqual(all.map((_, index) => all.length - 1 - index));
    expect(all.map((page) => "outcome" in page.overview).lastIndexOf(true)).toBe(0);
    expect(all.map((page) => "warnings" in page).indexOf(false)).toBe(all.length - 1);
    expect(Math.max(...all.map(size))).toBeLessThanOrEqual(most);
  });
});

test("an unknown feature has no overview, and gets the nearest ids", () => {
  expect(context(SHIPPED, { feature_id: "kart", view: "overview" })).toMatchObject({
    results: [],
    nearest_features: ["cart"],
    warnings: [expect.stringContaining("no overview")],
  });
});

test.each([{ feature_id: null }, { source_file: DELTA }, { decision_id: "D1" }])(
  "the overview with %j is refused",
  (args) => {
    expect(context(SHIPPED, { view: "overview", ...args })).toMatchObject({
      error: "INVALID_ARGUMENT",
      argument: "view",
    });
  },
);
