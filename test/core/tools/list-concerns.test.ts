import { describe, expect, test } from "vitest";
import { adr, call, pages, resolve, treeOf, workspaceOf } from "../helpers";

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

test("a whole response: titles, most useful first and the dead marked, then feature ids", () => {
  expect(call("list_concerns", REPO)).toEqual({
    concerns: [
      "Whole cents",
      "Session cookies",
      "Round half to even",
      "Carts expire after a day",
      "Old queue (deprecated)",
      "refunds",
      "checkout",
      "fix-rounding",
    ],
    searched_repos: ["shop"],
    total: 8,
    repos: [{ repo_name: "shop", shown: 8, total: 8, features: 3 }],
  });
});

test("every entry finds its source", () => {
  const long =
    "Keep every order in one table and never let a background job change a row that a person has already seen on screen";
  const repo = { ...REPO, "docs/adr/0005-e.md": adr(long, "X.") };
  for (const concern of concerns(repo)) {
    expect(JSON.stringify(resolve(repo, concern).matches.find(({ rank }) => rank === 1))).toContain(
      concern.replace(" (deprecated)", ""),
    );
  }
});

test.each([
  ["### D1 — Carts expire daily", "Carts expire daily"],
  ["## Wave: DESIGN / [REF] DD-DEVOPS-05: Carts expire — daily", "Carts expire — daily"],
  ["## Decision 3: Carts expire daily", "Carts expire daily"],
  ["## Decision: Carts expire daily", "Carts expire daily"],
  ["### D1 — Carts expire daily\n\nStatus: Rejected", "Carts expire daily (rejected)"],
  ["- [D1] Carts expire daily. They are cheap.", "Carts expire daily"],
  ["- **DDD-12 — Carts expire daily**: they are cheap", "Carts expire daily"],
  ["1. **D-01** (new) **Carts expire daily.** They are cheap", "Carts expire daily"],
  ["**WD-01**: Carts expire daily; they are cheap", "Carts expire daily"],
  ["> DWD-01: Carts\n> are cheap — so they expire", "Carts are cheap"],
  ["- D2a: Carts **expire** daily", "Carts expire daily"],
  [
    "| ID | Why | Decision |\n|---|---|---|\n| D1 | Cheap | **Carts expire daily**, at night |",
    "Carts expire daily, at night",
  ],
  ["| # | Choice |\n|---|---|\n| **D1.2** | Carts expire daily |", "Carts expire daily"],
  ["- D1: 购物车每天过期", "购物车每天过期"],
  ["- AC-1: Carts expire daily", undefined],
  ["- ADR-1: Carts expire daily", undefined],
  ["- DOD-1: Carts expire daily", undefined],
  ["- OD-1: Carts expire daily", undefined],
  ["- See D1: carts expire daily", undefined],
  ["```\nD1: Carts expire daily\n```", undefined],
  ["- [D1] Carts expire daily. SUPERSEDED by D2", "Carts expire daily (superseded)"],
  ["- [D1] Carts expire (daily; at night)", "Carts expire (daily; at night)"],
  ["- [D1] 12", undefined],
  [`- [D1] Carts ${"really ".repeat(20)}expire`, undefined],
])("the title of the single decision %s", (text, title) => {
  expect(concerns(log("cart", text))).toEqual(title ? [title, "cart"] : ["cart"]);
});

test.each([
  ["`cart.json` holds the basket", true],
  ["Add-ons are billed apart", true],
  ["3 carts are kept", true],
  ["Tier full", false],
  ["carts expire daily", false],
  ["It stays as before", false],
  ["No, not for now", false],
  ["Delivery = server render", false],
  ["Carts expire (daily at night", false],
  ['Carts are "cheap to keep', false],
  ["Do carts ever expire?", false],
  ["Carts are kept with", false],
  ["Pull requests MUST", false],
  ["Keep the limit of D7", false],
  ["Ships in slice 2", false],
])("the title %s stands alone: %s", (title, isListed) => {
  expect(concerns(log("cart", `### D1 — ${title}`))).toEqual([
    ...(isListed ? [title.replaceAll("`", "")] : []),
    "cart",
  ]);
});

test("a reversed decision is marked", () => {
  const text = "- [D1] Carts expire daily\n- [D2] Carts are kept for good. Reverses D1.";
  expect(concerns(log("cart", text))).toEqual(["Carts expire daily (superseded)", "Carts are kept for good", "cart"]);
});

test("the entries of a repo's log are listed as records are, however short", () => {
  const text = "# Decisions\n\n## 2026-01-05: Cents\n\nWhole.\n\n## 2026-02-05: Tea\n\nHot.";
  expect(concerns({ "docs/decisions.md": text })).toEqual([
    expect.stringMatching(/^Tea/),
    expect.stringMatching(/^Cents/),
  ]);
});

test.each([
  ["docs/architecture/queue.md", true],
  ["docs/feature/cart/notes.md", false],
  ["docs/guide.md", false],
])("a single decision in %s is listed: %s", (path, isListed) => {
  const titles = concerns({ [path]: "## Decisions\n\n- [D1] Carts expire daily\n- [D2] Use Postgres as the database" });
  expect(titles.filter((title) => title !== "cart").toSorted()).toEqual(
    isListed ? ["Carts expire daily", "Use Postgres as the database"] : [],
  );
});

test("a row of a repo's log must stand alone, as a heading need not", () => {
  const rows = "| ID | Decision |\n|-|-|\n| D1 | See above |\n| D2 | Carts expire daily |";
  expect(concerns({ "docs/decisions.md": rows })).toEqual(["Carts expire daily"]);
});

test("a first page has features beside the titles, about one to three", () => {
  const features = Array.from({ length: 300 }, (_, n) => [`docs/feature/f${n}/a.md`, "A"]);
  const { repos } = call("list_concerns", { ...numbered(300, "Big"), ...Object.fromEntries(features) });
  expect(repos).toMatchObject([{ shown: 200, features: 50 }]);
});

test("a title that three features share comes from a template", () => {
  const shared = "- [D1] Shape of the work\n";
  expect(concerns({ ...log("a", shared), ...log("b", shared) })).toContain("Shape of the work");
  expect(concerns({ ...log("a", shared), ...log("b", shared), ...log("c", shared) })).toEqual(["c", "b", "a"]);
});

describe("standing choices", () => {
  const records = (...titles) =>
    Object.fromEntries(titles.map((title, n) => [`docs/adr/${n + 1}-x.md`, adr(title, "X.")]));
  const choices = (files) => {
    const { concerns: all, repos } = call("list_concerns", files);
    return all.slice(0, repos[0].choices ?? 0);
  };

  test.each([
    ["Use Jenkins for continuous integration", false],
    ["Use Jenkins for CI of the mobile app", true],
  ])("after %j, the older product is one: %s", (newer, isListed) => {
    expect(choices(records("Use Travis for CI", newer)).includes("Use Travis for CI")).toBe(isListed);
  });

  test.each([
    "Mongo",
    "Prisma",
    "Solr",
    "MinIO",
    "Elixir",
    "Spring Boot",
    "Tailwind",
    "Avro",
    "EKS",
    "Pulumi",
    "Ansible",
    "Bazel",
  ])("know %s from the vocabulary", (product) =>
    expect(choices(records(`Use ${product}`, "Use a wiki"))).toEqual([`Use ${product}`]),
  );

  test("lead, one of each sort before a second of any, and two at most", () => {
    const titles = [
      "Use Postgres",
      "Redis as the cache",
      "SQLite in tests only",
      "Use gRPC",
      "Adopt React",
      "Round up",
    ];
    expect(choices(records(...titles))).toEqual(["Redis as the cache", "Adopt React", "Use gRPC", "Use Postgres"]);
  });

  test.each([
    [records("Use Kafka", "Kafka topics are compacted"), ["Use Kafka"]],
    [records("Remove Kafka"), []],
    [records("Adopt tea"), []],
    [
      records("Storage: Postgres", "Naming conventions", "Use a database"),
      ["Storage: Postgres", "Naming conventions", "Use a database"],
    ],
    [records("Use Postgres", "Use Redis", "Storage on AWS"), ["Use Redis", "Storage on AWS", "Use Postgres"]],
    [records("Money must never be a float"), []],
    [{ "CLAUDE.md": "# Rules\n\n- Never use bare floats." }, []],
    [{ "CLAUDE.md": "# Rules\n\n- Never use floats for money" }, ["Never use floats for money"]],
    [{ "CLAUDE.md": "# Rules\n\n- It must never be a float." }, []],
    [log("cart", "- [D1] Use Kafka for events"), []],
    [records("Retry the nightly export twice when the Kafka consumer lags behind"), []],
    [{ "docs/adr/1-a.md": adr("Use Kafka", "X.", { status: "Proposed" }) }, []],
    [{ "docs/adr/1-a.md": adr("Use Kafka", "X.", { status: "Deprecated" }) }, []],
    [log("cart", "- [D1] Kafka topics are compacted"), []],
    [
      log("cart", "## Technology stack\n\n| Layer | Choice |\n|---|---|\n| Database | PostgreSQL 16 |"),
      ["Database: PostgreSQL 16"],
    ],
    [
      { "CLAUDE.md": "# Rules\n\nMoney must never be a float." },
      [expect.stringContaining("Money must never be a float")],
    ],
  ])("%j gives %j", (files, expected) => {
    expect(choices(files)).toEqual(expected);
  });
});

describe("since", () => {
  test.each([
    ["2026", ["Whole cents", "Session cookies", "refunds"]],
    ["2026-02", ["Whole cents", "refunds"]],
    [" 2026-02-02 ", ["refunds"]],
    ["2027", []],
  ])("%s lists newest first, and counts the undated", (since, expected) => {
    expect(call("list_concerns", REPO, { since })).toMatchObject({
      concerns: expected,
      warnings: ["since left out 3 decisions with no date."],
    });
  });

  test("dates a feature by the newest of its own records", () => {
    const own = adr("Whole cents", "X.", { header: "**Feature**: cart\n**Date**: 2026-03-02\n" });
    const files = { "docs/evolution/2026-01-09-cart.md": "# Cart", "docs/adr/0001-a.md": own };
    expect(concerns(files, { since: "2026-03" })).toEqual(["Whole cents", "cart"]);
  });

  test("puts a newer title above an older standing choice", () => {
    const files = { ...REPO, "docs/adr/0000-z.md": adr("Use Postgres", "X.", { header: "Date: 2026-01-15\n" }) };
    expect(concerns(files, { since: "2026" }).slice(0, 3)).toEqual(["Whole cents", "Use Postgres", "Session cookies"]);
  });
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
  ["zebra", []],
  ["expiring cart", ["Carts expire after a day"]],
  [" ession ", ["Session cookies"]],
  ["-", ["fix-rounding"]],
  ["?", []],
])("the filter %s", (filter, expected) => {
  expect(concerns(REPO, { filter })).toEqual(expected);
});

test("the filter finds a decision by its text, and a note by its feature", () => {
  const files = {
    ...REPO,
    "docs/adr/0005-e.md": adr("Guard the door", "We throttle each client with a token bucket."),
    "docs/feature/search/notes.md": "# Notes\n\nTypos are forgiven by trigram.",
  };
  expect(concerns(files, { filter: "token bucket" })).toEqual(["Guard the door"]);
  expect(concerns(files, { filter: "trigram" })).toEqual(["search"]);
  expect(concerns(files, { filter: "old queue" })).toEqual(["Old queue (deprecated)"]);
});

test("the filter finds a feature by its words in any order, and every record that matches", () => {
  expect(concerns({ "docs/feature/invoice-export/a.md": "" }, { filter: "exporting invoices" })).toEqual([
    "invoice-export",
  ]);
  const many = Array.from({ length: 40 }, (_, n) => [
    `docs/adr/${n + 1}-x.md`,
    adr(`Door ${n}`, `Gate ${n} has a token bucket.`),
  ]);
  expect(concerns(Object.fromEntries(many), { filter: "token bucket" })).toHaveLength(40);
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
    expect([first.concerns.length, second.concerns.length]).toEqual([200, 105]);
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
  [{ since: "March" }, /since must be a year, month or day/],
  [{ since: "2026-13" }, /since must be/],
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
