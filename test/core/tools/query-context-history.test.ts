import { describe, expect, test } from "vitest";
import { adr, call, NOW, pages, readFile, treeOf, workspaceOf } from "../helpers";

const F = "docs/feature/checkout";
const lines = (label, count) =>
  Array.from({ length: count }, (_, n) => `${label} line ${n} says something of moderate length.`).join("\n\n");
const context = (files, args = {}) =>
  call("query_context", files, { repo_name: "shop", feature_id: "checkout", ...args });
const listed = ({ results }) => results.map(({ phase, source_file }) => `${phase} ${source_file.replace(/.*\//, "")}`);
const size = (response) => JSON.stringify(response).length;

const SMALL = {
  "CLAUDE.md": "# Rules\n\nBe kind.\n",
  "docs/guide.md": "# Guide\n",
  "docs/adr/0001-other.md": adr("ADR-1: Other", "Tea."),
  "docs/adr/0002-own.md": adr("ADR-2: Own", "Jam.", {
    status: "Superseded by ADR-1",
    header: "**Feature**: checkout\n",
  }),
  "docs/architecture/brief.md": "# Brief\n",
  "docs/architecture/checkout/models.md": "# Models\n",
  "docs/evolution/2026-02-01-checkout.md": "# Shipped\n",
  "docs/feature/other/design/wave-decisions.md": "# Not this one\n",
  [`${F}/notes.md`]: "# Notes\n",
  [`${F}/design/a-sketch.md`]: "# Sketch\n",
  [`${F}/design/wave-decisions.md`]: "# Design\n\nSee ADR-1 and ADR-2.\n",
  [`${F}/feature-delta.md`]:
    "# Delta\n\n## Wave: DISTILL / [REF] Tests\n\nT.\n\n## Wave: DISCUSS / [REF] Decisions\n\nA.\n\n## Wave: DISTILL / [REF] More\n\nU.\n",
};

describe("a feature that fits", () => {
  test("comes oldest wave first, then its own ADRs, then the repo's", () => {
    expect(listed(context(SMALL))).toEqual([
      "discuss feature-delta.md",
      "design wave-decisions.md",
      "design models.md",
      "design a-sketch.md",
      "distill feature-delta.md",
      "feature notes.md",
      "evolution 2026-02-01-checkout.md",
      "architecture 0002-own.md",
      "architecture 0001-other.md",
      "architecture brief.md",
      "claude-md CLAUDE.md",
    ]);
  });

  test("is cited, with its ADRs named", () => {
    const { results, overview, ...rest } = context(SMALL, { feature_id: "CHECKOUT " });
    expect(overview.decisions).toMatchObject([{ title: "Own", status: "superseded" }]);
    expect(rest).toEqual({
      repo_name: "shop",
      feature_id: "checkout",
      related_decisions: [
        {
          source_file: "docs/adr/0002-own.md",
          title: "Own",
          status: "superseded",
          superseded_by: "docs/adr/0001-other.md",
          superseded_at: expect.objectContaining({ repo_name: "shop", source_file: "docs/adr/0001-other.md", line: 1 }),
          relation: "own",
        },
        { source_file: "docs/adr/0001-other.md", title: "Other", status: "accepted", relation: "cited" },
      ],
      retrieved_at: `live (uncached) read at ${NOW}`,
    });
    expect(results[4]).toEqual({
      ...{
        source_file: `${F}/feature-delta.md`,
        phase: "distill",
        title: "Delta",
        start_line: 1,
        end_line: 13,
        lines: "1-5,11-13",
      },
      snippet: "# Delta\n\n## Wave: DISTILL / [REF] Tests\n\nT.\n…\n## Wave: DISTILL / [REF] More\n\nU.",
    });
    expect(results[6].date).toBe("2026-02-01");
    expect(results[7]).toMatchObject({
      status: "superseded",
      superseded_by: "docs/adr/0001-other.md",
      snippet: SMALL["docs/adr/0002-own.md"].trim(),
    });
  });

  test("cites both a root decision log and a delta, front matter and all", () => {
    const log = "---\nby: us\n---\n# DIVERGE Decisions\n\nA.";
    const response = context({ [`${F}/wave-decisions.md`]: log, [`${F}/feature-delta.md`]: "\n## Wave: DESIGN / X\n" });
    expect(response.results).toMatchObject([
      { phase: "diverge", snippet: log },
      { phase: "design", start_line: 2 },
    ]);
  });

  test("leaves out an identical copy under architecture, but not one that differs", () => {
    const delta = "# Delta\n\nOne.\n";
    const withCopy = (copy) =>
      context({ [`${F}/feature-delta.md`]: delta, "docs/architecture/checkout/feature-delta.md": copy }).results;
    expect(withCopy(delta)).toMatchObject([{ source_file: `${F}/feature-delta.md` }]);
    expect(withCopy("# Delta\n\nTwo.\n")).toHaveLength(2);
    expect(withCopy("# Delta\n")).toHaveLength(2);
  });

  test("narrows to a phase, and says which there are when it has none", () => {
    expect(listed(context(SMALL, { phase: "DISCUSS" }))).toEqual(["discuss feature-delta.md"]);
    expect(context(SMALL, { phase: "discuss" })).not.toHaveProperty("warnings");
    expect(context(SMALL, { phase: "spike" })).toMatchObject({
      results: [],
      warnings: [
        "Nothing is in phase spike; there is discuss, design, distill, feature, evolution, architecture, claude-md.",
      ],
    });
  });
});

describe("a feature that does not fit", () => {
  const wave = (name) =>
    `## Wave: ${name} / [REF] Persona\n\n${lines(`${name} aside`, 20)}\n\n## Wave: ${name} / [REF] Decisions\n\n${lines(`${name} choice`, 15)}\n\n---\n`;
  const big = workspaceOf([
    treeOf({
      "CLAUDE.md": lines("rule", 20),
      "docs/adr/0001-other.md": adr("Other", lines("other", 20)),
      "docs/adr/0002-own.md": adr("Own", lines("own", 10), {
        header: "**Feature**: checkout\n",
        rest: `\n## Consequences\n\n${lines("effect", 20)}`,
      }),
      "docs/adr/0003-dead.md": adr("Dead", lines("dead", 10), {
        status: "Deprecated",
        header: "**Feature**: checkout\n",
        rest: `\n## Consequences\n\n${lines("past", 20)}`,
      }),
      [`${F}/feature-delta.md`]: wave("DISCUSS") + wave("DESIGN"),
      [`${F}/discuss/story.md`]: lines("story", 20),
      [`${F}/slices/one.md`]: lines("slice", 20),
    }),
  ]);
  const LABELS = [
    "rule",
    "other",
    "slice",
    "story",
    "DISCUSS aside",
    "DESIGN aside",
    "past",
    "effect",
    "dead",
    "own",
    "DISCUSS choice",
    "DESIGN choice",
  ];
  const shownIn = (response) =>
    LABELS.filter((label) => response.results.some(({ snippet }) => snippet.includes(`${label} line 0`)));

  test("gives up the repo's documents, notes, supporting sections, its ADRs, and last its oldest decisions", () => {
    const states = new Set();
    for (let max_chars = 21_000; max_chars >= 2000; max_chars -= 400) {
      const response = context(big, { max_chars });
      expect(size(response)).toBeLessThanOrEqual(max_chars);
      states.add(shownIn(response).join());
    }
    expect([...states]).toEqual([0, 2, 3, 4, 6, 7, 8, 9, 10, 11].map((gone) => LABELS.slice(gone).join()));
  });

  test("says what it left out, and still names its ADRs", () => {
    const response = context(big, { max_chars: 4000 });
    expect(response.warnings).toEqual([
      expect.stringMatching(/^overview truncated/),
      "Response truncated to fit 4000 characters, leaving out 2 repo-wide documents (search them with resolve_concern). Pass next_cursor as cursor for the rest, or source_file with start_line and end_line.",
    ]);
    expect(response.omitted).toEqual([
      {
        source_file: `${F}/feature-delta.md`,
        phase: "discuss",
        start_line: 1,
        end_line: 75,
        headings: ["Persona", "Decisions"],
      },
    ]);
    expect(response.related_decisions.map(({ title }) => title)).toEqual(["Own", "Dead"]);
  });

  test("when only the repo's documents went, there is no further page", () => {
    const response = context(big, { max_chars: 17_500 });
    expect(response).not.toHaveProperty("next_cursor");
    expect(response.warnings).toEqual([
      "Response truncated to fit 17500 characters, leaving out 2 repo-wide documents (search them with resolve_concern). Read one with source_file.",
    ]);
  });

  test.each([2000, 5000, 9000])("pages of %i characters carry each line of the feature once", (max_chars) => {
    const all = pages("query_context", big, { repo_name: "shop", feature_id: "checkout", max_chars });
    const seen = all.flatMap(({ results }) => results).flatMap(({ snippet }) => snippet.match(/.* line \d+/g) ?? []);
    expect([seen.length, new Set(seen).size]).toEqual([170, 170]);
    expect(Math.max(...all.map(size))).toBeLessThanOrEqual(max_chars);
    expect(all.at(-1)).not.toHaveProperty("warnings");
  });

  test("a later page may have another budget, but not another question", () => {
    const { next_cursor: cursor } = context(big, { max_chars: 2000 });
    expect(shownIn(context(big, { cursor, feature_id: "Checkout" }))).toEqual(LABELS.slice(2, -1));
    expect(context(big, { cursor, phase: "design" })).toMatchObject({ error: "INVALID_ARGUMENT", argument: "cursor" });
  });

  test("a 300 KB delta: decisions first, every page fits, and the cursor reaches the last decision", () => {
    const sections = Array.from(
      { length: 60 },
      (_, n) => `## Wave: DESIGN / [REF] Part ${n}\n\n${lines(`part ${n}`, 100)}\n\n`,
    );
    const decisions = (id) => `## Wave: DESIGN / [REF] Decisions\n\n${lines(id, 120)}\n\n## Alternatives\n\nNone.\n\n`;
    const delta = sections.slice(0, 5).join("") + decisions("D1") + sections.slice(5).join("") + decisions("D99");
    const all = pages(
      "query_context",
      { [`${F}/feature-delta.md`]: delta },
      { repo_name: "shop", feature_id: "checkout" },
    );
    const results = all.flatMap((page) => page.results);
    expect(all[0].results).toMatchObject([{ snippet: expect.stringContaining("D1 line 119") }]);
    expect(all[0].warnings).toEqual([
      expect.stringMatching(/^1 of the snippets truncated to 8000 characters\. Pass next_cursor/),
    ]);
    expect(all[0].omitted[0].headings).toEqual(["Part 0", "Part 1", "Part 2", "Part 3", "and 58 more"]);
    expect(all[1].warnings).toContain(
      "Response truncated to fit 60000 characters. Pass next_cursor as cursor for the rest.",
    );
    expect(results.at(-1).snippet).toContain("D99 line 119");
    expect(Math.max(...all.map(size))).toBeLessThanOrEqual(60_000);
    expect(Math.max(...results.map(({ snippet }) => snippet.length))).toBeLessThanOrEqual(8000);
  });

  test("a wave with no decision section keeps its opening, and a decision log stays whole", () => {
    const files = {
      [`${F}/feature-delta.md`]: `## Wave: DELIVER / Summary\n\n${lines("done", 100)}`,
      [`${F}/design/wave-decisions.md`]: "# Log\n\n## Scope\n\nSmall.\n\n## Decisions\n\nTea.",
    };
    const [log, delta] = context(
      { ...files, [`${F}/distill/wave-decisions.md`]: lines("test", 70) },
      { max_chars: 8000 },
    ).results.filter(({ phase }) => phase !== "distill");
    expect(log.snippet).toBe(files[`${F}/design/wave-decisions.md`]);
    expect(delta.snippet).toMatch(/^## Wave: DELIVER[^]{1300,1500}$/);
  });

  test("text that JSON escapes still fits", () => {
    const response = context({ [`${F}/design/wave-decisions.md`]: '"\u0001'.repeat(2000) }, { max_chars: 2000 });
    expect(size(response)).toBeLessThanOrEqual(2000);
    expect(response.results[0].snippet).toMatch(/^.{200,}\n…$/);
  });

  test("only the ten most cited ADRs are named", () => {
    const adrs = Array.from({ length: 12 }, (_, n) => [`docs/adr/00${n + 10}-x.md`, adr(`T${n}`, "X.")]);
    const cites = adrs.map((_, n) => `ADR-${n + 10}`).join(" ");
    const response = context({ ...Object.fromEntries(adrs), [`${F}/feature-delta.md`]: `${cites} ADR-21` });
    expect(response.related_decisions.map(({ title }) => title).join()).toBe("T11,T0,T1,T2,T3,T4,T5,T6,T7,T8");
    expect(response).not.toHaveProperty("warnings");
  });
});

describe("an unknown feature", () => {
  const ADR_WARNING = "Repo has architecture ADRs but no feature-level wave-decisions.md for the requested feature.";

  test.each(["chekout", "constructor", "__proto__", "../../x", "---"])(
    "%s gets the ADRs and conventions, and the nearest ids",
    (feature_id) => {
      const response = context(SMALL, { feature_id });
      expect(response).toMatchObject({
        feature_id,
        warnings: [ADR_WARNING],
        nearest_features: expect.arrayContaining(["checkout", "other"]),
      });
      expect(listed(response).sort()).toEqual([
        "architecture 0001-other.md",
        "architecture 0002-own.md",
        "architecture brief.md",
        "claude-md CLAUDE.md",
      ]);
    },
  );

  test("the nearest id comes first, by spelling or by words", () => {
    const repo = Object.fromEntries(
      ["cart", "export-invoices-as-pdf", "invite", "othre"].map((id) => [`docs/feature/${id}/a.md`, "A"]),
    );
    expect(context(repo, { feature_id: "Other" })).toMatchObject({
      ...{
        error: "FEATURE_NOT_FOUND",
        repo_name: "shop",
        feature_id: "Other",
        message: expect.stringContaining("list_features"),
      },
      available_features: ["othre", expect.any(String), expect.any(String), expect.any(String)],
    });
    expect(context(repo, { feature_id: "invoice" }).available_features.slice(0, 2)).toEqual([
      "export-invoices-as-pdf",
      "invite",
    ]);
  });

  test("with conventions alone, a warning says so", () => {
    expect(context({ "CLAUDE.md": "Be kind." }).warnings).toEqual([
      'No feature is named "checkout"; these results are repo-wide.',
      expect.stringContaining("only CLAUDE.md-level"),
    ]);
  });

  describe("in a large repo", () => {
    const adrs = Array.from({ length: 30 }, (_, n) => [
      `docs/adr/00${n + 10}-x.md`,
      adr(n === 7 ? "Dark mode" : `T${n}`, lines("x", 60), { header: n === 3 ? "**Feature**: gone\n" : "" }),
    ]);
    const repo = workspaceOf([treeOf({ ...Object.fromEntries(adrs), "CLAUDE.md": "Be kind." })]);

    test.each([
      ["dark_mode", ["0017-x.md"]],
      ["zebra", ["CLAUDE.md", "0039-x.md", "0038-x.md", "0037-x.md"]],
      ["gone", ["0013-x.md"]],
    ])("%s gets the few most like it", (feature_id, expected) => {
      expect(context(repo, { feature_id }).results.map(({ source_file }) => source_file.replace(/.*\//, ""))).toEqual(
        expected,
      );
    });

    test("ADRs that name it are its own, though its folder is gone", () => {
      expect(context(repo, { feature_id: "gone" }).related_decisions).toMatchObject([{ title: "T3", relation: "own" }]);
    });
  });
});

describe("no feature", () => {
  test("gives the repo-wide documents", () => {
    const response = context(SMALL, { feature_id: null });
    expect(listed(response)).toEqual([
      "architecture 0001-other.md",
      "architecture 0002-own.md",
      "architecture brief.md",
      "claude-md CLAUDE.md",
    ]);
    expect(response).toMatchObject({
      feature_id: null,
      warnings: [expect.stringContaining("list_features has the ids")],
    });
    expect(context({ "CLAUDE.md": "Be kind." }, { feature_id: "" }).warnings).toEqual([
      expect.stringContaining("only CLAUDE.md-level"),
    ]);
  });

  test("keeps longest the conventions and the Decisions of the newest ADRs in force", () => {
    const record = (n, status) => [
      `docs/adr/000${n}-x.md`,
      adr(`T${n}`, lines(`choice${n}`, 16), { status, rest: `\n## Notes\n\n${lines("note", 20)}` }),
    ];
    const repo = {
      ...Object.fromEntries([record(1, "Accepted"), record(2, "Accepted"), record(3, "Deprecated")]),
      "CLAUDE.md": "Be kind.",
      "docs/architecture/brief.md": lines("brief", 20),
    };
    const all = pages("query_context", repo, { repo_name: "shop", max_chars: 2000 });
    expect(all[0].results).toMatchObject([
      { source_file: "docs/adr/0002-x.md", snippet: `## Decision\n\n${lines("choice2", 16)}` },
      { source_file: "CLAUDE.md" },
    ]);
    expect(JSON.stringify(all.slice(1))).toMatch(/choice1 line 9.*choice3 line 9.*brief line 19/);
  });

  test("a memory store gives a result for each entry", () => {
    const vault = treeOf(
      { "decisions.md": "# Decisions\n## 2026-03-01\n- Cents.\n## 2026-03-02\n- Tea.\n" },
      { layout: { docsFolder: "", format: "lumina-vault" } },
    );
    expect(context(workspaceOf([vault]), { feature_id: null }).results).toMatchObject([
      { phase: "memory", title: "Cents.", date: "2026-03-01", snippet: "## 2026-03-01\n- Cents." },
      { phase: "memory", title: "Tea.", date: "2026-03-02", start_line: 4, end_line: 5 },
    ]);
  });

  test("a repo with only other Markdown has no structure", () => {
    expect(context({ "docs/guide.md": "# G" })).toEqual({
      error: "NO_NWAVE_STRUCTURE",
      message: expect.stringContaining("Check its entry"),
      repo_name: "shop",
      configured_path: "/code/shop/docs",
    });
  });
});

describe("one document", () => {
  const read = (source_file, args = {}, files = SMALL) => context(files, { feature_id: null, source_file, ...args });

  test.each(["docs/guide.md", "./docs/guide.md", "DOCS\\Guide.md"])("is selected by %s", (name) => {
    expect(read(name)).toMatchObject({
      feature_id: null,
      results: [{ source_file: "docs/guide.md", phase: "docs", snippet: "# Guide", start_line: 1, end_line: 1 }],
    });
  });

  test.each([
    [{ start_line: 5, end_line: 9 }, ["distill 5-5", "discuss 7-9"]],
    [{ start_line: "13" }, ["distill 13-13"]],
    [{ end_line: 1 }, ["distill 1-1"]],
    [{ start_line: 11, end_line: 999 }, ["distill 11-13"]],
    [{}, ["distill 1-5", "discuss 7-9", "distill 11-13"]],
  ])("is read in file order within %j", (args, expected) => {
    const { results, feature_id, warnings } = read(`${F}/feature-delta.md`, args);
    expect(results.map(({ phase, start_line, end_line }) => `${phase} ${start_line}-${end_line}`)).toEqual(expected);
    expect([feature_id, warnings]).toEqual(["checkout", undefined]);
  });

  test("that is long comes in snippets that join up, and a huge line is split", () => {
    const text = `${lines("a", 200)}\n${"x".repeat(9000)}\nend`;
    const { results, warnings } = read("docs/a.md", {}, { "docs/a.md": text });
    expect(results.map(({ start_line, end_line }) => [start_line, end_line])).toEqual([
      [1, 344],
      [345, 399],
      [400, 400],
      [400, 401],
    ]);
    expect(`${results[0].snippet}\n${results[1].snippet}\n${results[2].snippet}${results[3].snippet}`).toBe(text);
    expect(warnings).toEqual([expect.stringContaining("truncated at 8000")]);
  });

  test.each(["../../etc/passwd", "/code/shop/docs/guide.md", "docs/gide.md"])(
    "%s is not found, with the nearest paths",
    (name) => {
      expect(read(name)).toMatchObject({
        error: "SOURCE_NOT_FOUND",
        message: expect.stringContaining(name),
        nearest_paths: expect.any(Array),
      });
      expect(read(name).nearest_paths).toHaveLength(5);
    },
  );

  test("a near miss names the right path first", () => {
    expect(read("docs/gide.md").nearest_paths[0]).toBe("docs/guide.md");
  });

  test.each([
    [{ source_file: "CLAUDE.md", start_line: 4 }, "start_line", /has 3 lines/],
    [{ source_file: "CLAUDE.md", start_line: 3, end_line: 2 }, "start_line", /not after end_line/],
    [{ start_line: 1 }, "source_file", /need a source_file/],
    [{ end_line: 1 }, "source_file", /need a source_file/],
  ])("%j is refused", (args, argument, message) => {
    expect(context(SMALL, args)).toMatchObject({
      error: "INVALID_ARGUMENT",
      argument,
      message: expect.stringMatching(message),
    });
  });
});

test.each([
  [
    "feature-delta.md",
    "# Cart\n## Wave: DISCUSS\n## Design decisions\n# Wave: devOPS / [REF] CI",
    "discuss:1 devops:4",
  ],
  ["feature-delta.md", "# Cart\n## DESIGN wave", "design:1"],
  ["wave-decisions.md", "# DIVERGE Decisions\n## Why\n# DESIGN Decisions", "diverge:1 design:3"],
  ["notes.md", "# Design decisions", "feature:1"],
  ["distill/notes.md", "# Wave: DESIGN", "distill:1"],
])("%s holding %j is read in the phases %s", (name, text, phases) => {
  const { results } = readFile({ [`${F}/${name}`]: text }, `${F}/${name}`);
  expect(results.map(({ phase, start_line }) => `${phase}:${start_line}`).join(" ")).toBe(phases);
});

test.each([
  ["Feature: `Check-Out` (slice 2, cart)", ["check-out"]],
  ["Features: cart, mail and v1.2.", ["cart", "mail", "v1.2"]],
  ["Feature id: docs/feature/cart/ — with mail, later", ["cart"]],
  ["Feature: cart. Then, mail", ["cart"]],
  ["Feature: cart, ?", ["cart"]],
  ["Feature flag: cart\nNext feature: mail", []],
  ["**Features**: cart and\ntill", ["cart", "till"]],
])("a record with %j belongs to the features %j", (header, features) => {
  const repo = { "docs/adr/0001-a.md": `# T\n\n${header}` };
  const owns = (feature_id) => context(repo, { feature_id }).related_decisions?.[0]?.relation === "own";
  expect(["check-out", "cart", "mail", "v1.2", "till", "later"].filter(owns)).toEqual(features);
});

test.each([
  ["BILING", ["shipping", "billing", "search"], ["billing", "shipping"]],
  ["big red cart", ["cart-zzzzzzzzzzzzzzz", "bigg redd carx", "zoo"], ["bigg redd carx", "cart-zzzzzzzzzzzzzzz"]],
  ["biling", ["filling", "BILLING"], ["BILLING", "filling"]],
  ["cart", ["card", "shopping-cart-redesign", "zoo"], ["shopping-cart-redesign", "card"]],
])("for the unknown feature %s, the nearest of %j are offered first", (feature_id, ids, nearest) => {
  const repo = Object.fromEntries(ids.map((id) => [`docs/feature/${id}/a.md`, "A"]));
  expect(context(repo, { feature_id }).available_features.slice(0, 2)).toEqual(nearest);
});
