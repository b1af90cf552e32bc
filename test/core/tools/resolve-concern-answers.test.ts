import { describe, expect, test } from "vitest";
import { adr, brief, call, exported, readFile, resolve, treeOf, workspaceOf } from "../helpers";
import { alternatives, byRank, filler, repos, stems } from "./matches";

const dated = (title, decision, date, rest = "") => adr(title, decision, { header: `**Date**: ${date}\n`, rest });
const best = (response) => byRank(response)[0];

describe("the best match", () => {
  const update = "Update, 2024: we no longer shard the ledger by month.";

  test("comes whole where it is short, and no other match does", () => {
    const text = adr("Shard the ledger", "By month.", { rest: `\n## Consequences\n\n${update}` });
    const response = resolve({ "docs/adr/a.md": text, "docs/adr/b.md": adr("Backups", "Copy the ledger.") }, "ledger");
    expect(byRank(response).map(({ whole, snippet }) => [whole, snippet])).toEqual([
      [true, text.trim()],
      [undefined, "## Decision\n\nCopy the ledger."],
    ]);
  });

  test.each([`## Consequences\n\n${filler(20)}\n\n${update}`, `## Amendment 1\n\n${update.slice(14)}`])(
    "of a long record has its decision, its options as written and its update (%#)",
    (end) => {
      const options = `## Options\n\n- Shards by month\n- One large table\n`;
      const text = `# Shard the ledger\n\n## Context\n\n${filler(150)}\n\n${options}\n## Decision\n\nSplit the ledger.\n\n${end}\n`;
      const { snippet, whole } = best(resolve({ "docs/adr/a.md": text }, "ledger"));
      expect(whole).toBeUndefined();
      expect(snippet).toMatch(/Shards by month\n- One large table[^]*Split the ledger[^]*we no longer shard/);
      expect(snippet).not.toContain("Some other words");
    },
  );

  test("keeps within its size, with a part of each option", () => {
    const options = ["Ant", "Bee", "Cat"].map((name) => `### ${name}\n\n${filler(60)}`).join("\n\n");
    const text = adr("Ledger", `Shard it. ${filler(100)}`, { rest: `\n## Alternatives\n\n${options}\n` });
    const { snippet } = best(resolve({ "docs/adr/a.md": text }, "ledger"));
    expect(snippet).toMatch(/Shard it[^]*### Ant[^]*### Bee[^]*### Cat\n\nSome/);
    expect(snippet.length).toBeLessThanOrEqual(3400);
  });

  test("is short where the words are only mentioned, and a warning says so", () => {
    const text = adr("Backups", "Copy it nightly.", { rest: `\n## Risks\n\n${filler(20)} The ledger may grow.` });
    const response = resolve({ "docs/adr/a.md": text }, "ledger");
    expect(response).toMatchObject({ confidence: "low", warnings: [expect.stringContaining("in passing")] });
    expect(best(response)).not.toHaveProperty("whole");
  });

  test("is a decision, where a guide only just beats it", () => {
    const files = {
      "docs/ledger.md": "# Ledger shards\n\nLedger shards are monthly. Each of the ledger shards has a name.",
      "docs/adr/a.md": adr("Storage", "Keep ledger shards by month."),
    };
    expect(best(resolve(files, "ledger shards by month")).source_file).toBe("docs/adr/a.md");
  });
});

test.each([
  ["Split the ledger.\n\n## Notes\n\nShards are small.", ["a", "ledger", "b"]],
  ["By month.\n\n## Notes\n\nSo shards of the old ledger are small.", ["ledger", "a", "b"]],
  ["Split the ledger.", ["ledger", "b", "a"]],
])("a decision passes a guide only where it is close, and opens on the concern (%#)", (decision, order) => {
  const files = {
    "docs/ledger.md":
      "# Ledger\n\n## Ledger shards\n\nLedger shards are monthly. Each of the ledger shards has a name.",
    "docs/adr/a.md": adr("Storage", decision),
    "docs/adr/b.md": adr("Fonts", "One serif.", { rest: `\n## Risks\n\n${filler(30)} The ledger shards.\n` }),
  };
  expect(stems(resolve(files, "ledger shards", { limit: 9 }))).toEqual(order);
});

test("matches that are far from the best are in more, whose first entries state their choice", () => {
  const lesser = Array.from({ length: 8 }, (_, n) => [
    `docs/adr/1${n}-x.md`,
    adr(`Topic ${n}`, `Copy part ${n} of the ledger.`),
  ]);
  const response = resolve(
    { "docs/adr/01-a.md": adr("The ledger of sales", "One ledger."), ...Object.fromEntries(lesser) },
    "ledger",
  );
  expect(response.matches).toHaveLength(1);
  expect(response.more.slice(0, 3).map(({ statement }) => statement)).toEqual([
    "Copy part 0 of the ledger.",
    "Copy part 1 of the ledger.",
    undefined,
  ]);
  expect(response).not.toHaveProperty("warnings");
});

test("an option that one of other_words names is a rejected path", () => {
  const files = {
    "docs/adr/a.md": adr("Ledger", "One ledger."),
    "docs/adr/b.md": adr("Backups", "Copy the ledger.", { rest: alternatives("Tape", "Paper") }),
  };
  expect(resolve(files, "ledger", { other_words: "tape" }).rejected_paths).toMatchObject([
    { name: "Tape", title: "Backups" },
  ]);
});

describe("later", () => {
  const SEARCH = {
    "docs/adr/0001-algolia.md": dated(
      "Use Algolia as the search engine",
      "We search with Algolia, a search service.",
      "2020-01-01",
    ),
    "docs/adr/0002-tea.md": dated("Drink tea", "Green, without sugar.", "2020-06-01"),
    "docs/adr/0003-postgres.md": dated(
      "Migrate from Algolia to Postgres for search",
      "Use its own indexes.",
      "2021-01-01",
    ),
  };
  const HOSTING = {
    "docs/adr/0001-heroku.md": dated("Deployment on Heroku", "We will use Heroku.", "2019-04-03"),
    "docs/adr/0002-aks.md": dated("Migration to Azure Kubernetes", "The service moves to AKS.", "2024-05-01"),
  };
  const NEWER = {
    source_file: "docs/adr/0003-postgres.md",
    line: 10,
    title: "Migrate from Algolia to Postgres for search",
    date: "2021-01-01",
  };
  const laterIn = (files) =>
    exported(files).documents.map(({ later = [] }) => later.map(({ source_file }) => source_file.slice(9, 13)));

  test("names the newer record in an export and on an opened document, and changes no status", () => {
    expect(laterIn(SEARCH)).toEqual([["0003"], [], []]);
    expect(readFile(SEARCH, "docs/adr/0001-algolia.md").results[0]).toMatchObject({
      status: "accepted",
      later: [NEWER],
    });
  });

  test("keeps its place among the matches when the newer record passes it", () => {
    const files = {
      ...SEARCH,
      "docs/adr/0004-x.md": adr("Fonts", "One serif.", { rest: "\n## Risks\n\nThe search engine skips them.\n" }),
    };
    const response = resolve(files, "Algolia search engine", { limit: 9 });
    expect([...stems(response), response.total_matches]).toEqual(["0003-postgres", "0001-algolia", "0004-x", 3]);
  });

  test("is on what a plan touches, where it moves away", () =>
    expect(call("resolve_concern", SEARCH, { plan: "Tune the search service." }).touches[0].later).toEqual([NEWER]));

  test("is on the best match, where the newer record does not answer the concern", () => {
    expect(best(resolve(SEARCH, "search service"))).toMatchObject({
      source_file: "docs/adr/0001-algolia.md",
      later: [NEWER],
    });
  });

  test.each([
    [SEARCH, "search technology", "0003-postgres"],
    [HOSTING, "hosting", "0002-aks"],
  ])("a newer record that answers too leads, and the brief has it alone (%#)", (files, concern, newer) => {
    expect(best(resolve(files, concern)).source_file).toContain(newer);
    const text = brief([treeOf(files)], ["shop"], "shop");
    expect([text.includes(newer), text.includes("0001-")]).toEqual([true, false]);
  });

  test("has a record that cites it or decides the same subject, and none that was rejected or replaces it", () => {
    const subject = "Retry each failed webhook delivery with exponential backoff";
    const files = {
      "docs/adr/0001-a.md": adr("Webhook retries", `${subject}.`),
      "docs/adr/0002-b.md": adr("Webhook retry limits", `${subject}, five times.`),
      "docs/adr/0003-c.md": adr("Webhook retries for ever", `${subject}, always.`, { status: "Rejected" }),
      "docs/adr/0004-d.md": adr("Webhook retries by queue", `${subject}.`, { header: "**Supersedes**: ADR-1\n" }),
      "docs/adr/0005-e.md": adr("Dashboard of webhook health", "Chart what ADR-1 does."),
      "docs/adr/0006-f.md": adr("Drink tea", "Green, without sugar."),
    };
    expect(laterIn(files)[0]).toEqual(["0002", "0005"]);
  });

  test("goes by dates between two series of ids in one folder", () => {
    const [algolia, , postgres] = Object.values(SEARCH);
    const { documents } = exported({ "docs/adr/ADR-WEB-007-a.md": algolia, "docs/adr/ADR-API-001-b.md": postgres });
    expect(documents.flatMap(({ later = [] }) => later.map(({ title }) => title))).toEqual([NEWER.title]);
  });

  test("an option that a later record takes up says so", () => {
    const files = {
      "docs/adr/0001-a.md": adr("Plain scripts for dynamic pages", "Write plain scripts.", {
        rest: alternatives("Htmx"),
      }),
      "docs/adr/0002-b.md": adr("Adopt htmx for dynamic pages", "We revisit ADR-1."),
    };
    expect(resolve(files, "htmx").rejected_paths).toMatchObject([
      { name: "Htmx", note: expect.stringContaining("0002-b.md") },
    ]);
  });

  describe("per_repo", () => {
    const all = repos({
      claims: {
        ...HOSTING,
        "docs/adr/0001-heroku.md": dated("Deployment on Heroku", "We will use Heroku.", "2019-04-03"),
      },
      shop: { "docs/adr/0001-a.md": adr("Hosting platform", "We run on Hetzner.", { rest: alternatives("Vercel") }) },
      blog: {
        "docs/adr/0001-a.md": adr("Fonts", "One serif.", {
          rest: "\n## Risks\n\nOur hosting platform may cache them.\n",
        }),
      },
      till: { "docs/adr/0001-a.md": adr("Coins", "Take them.") },
    });

    test("gives a row to each repo that has decided, and tells a mention from silence", () => {
      const { matches, mentioned_in, silent_repos } = resolve(all, "hosting platform", {
        per_repo: true,
        other_words: "Heroku, Azure",
      });
      expect(matches.toSorted((a, b) => a.repo_name.localeCompare(b.repo_name))).toMatchObject([
        { repo_name: "claims", snippet: "## Decision\n\nThe service moves to AKS." },
        { repo_name: "shop", snippet: "## Decision\n\nWe run on Hetzner.", rejected: ["Vercel"] },
      ]);
      expect(mentioned_in).toEqual([
        { repo_name: "blog", source_file: "docs/adr/0001-a.md", line: 15, title: "Fonts" },
      ]);
      expect(silent_repos).toEqual(["till"]);
    });

    test("a row has later", () => {
      expect(resolve(SEARCH, "search service", { per_repo: true, since: "2020" }).matches).toHaveLength(1);
      expect(resolve(SEARCH, '"search service"', { per_repo: true }).matches).toMatchObject([{ later: [NEWER] }]);
    });

    test("mentions alone are an answer, with low confidence", () => {
      expect(resolve(all, "cache", { per_repo: true })).toMatchObject({
        confidence: "low",
        matches: [],
        mentioned_in: [{ repo_name: "blog" }],
      });
    });
  });
});

describe("the current repo", () => {
  const sibling = Object.fromEntries(
    [1, 2, 3, 4, 5, 6].map((n) => [
      `docs/adr/000${n}-x.md`,
      adr(`API versioning of part ${n}`, "API versioning is by header."),
    ]),
  );
  const asking = (own, concern) => resolve(repos({ own, sibling }, { currentRepo: "own" }), concern);

  test("leads with its own answer, even from a guide", () => {
    const response = asking(
      { "docs/api.md": "# API\n\n## API versioning\n\nEach API version is in the path." },
      "API versioning",
    );
    expect([response.current_repo, best(response).source_file, response.warnings]).toEqual([
      "own",
      "docs/api.md",
      undefined,
    ]);
    expect([...response.matches, ...(response.more ?? [])].map(({ repo_name }) => repo_name)).toContain("sibling");
  });

  test("leads with a section on the concern, and not with a record that dwells on it in passing", () => {
    const rest = `\n## Work\n\n${"API versioning is affected by the rename. ".repeat(6)}`;
    const own = {
      "docs/api.md": "# API guidance\n\nHello.\n\n## Versioning\n\nBy year.",
      "docs/adr/a.md": adr("Rename partners", "Rename them.", { rest }),
    };
    expect(best(asking(own, "API versioning")).source_file).toBe("docs/api.md");
  });

  test("does not lead with a passing mention, and a warning says whose the decisions are", () => {
    const response = asking(
      { "docs/adr/a.md": adr("Fonts", "One serif.", { rest: `\n## Risks\n\n${filler(30)} A new version.` }) },
      "API versioning",
    );
    expect(best(response).repo_name).toBe("sibling");
    expect(response.warnings).toEqual([expect.stringContaining("other repos' decisions")]);
  });

  test("is the one that a path lies in, and shared words do not govern it", () => {
    const path = "app/controllers/api/base_controller.rb";
    const theirs = { "docs/adr/a.md": adr("Base controller", `Authorise in \`${path}\`.`) };
    const all = repos(
      { own: { "docs/adr/a.md": adr("API controllers", "Each app has a base controller.") }, theirs },
      { currentRepo: "own" },
    );
    expect(resolve(all, path)).toMatchObject({
      confidence: "low",
      warnings: expect.arrayContaining([expect.stringContaining("No decision covers")]),
    });
    expect(resolve(all, path, { repo_name: "theirs" }).matches.length).toBeGreaterThan(0);
    expect(resolve(all, `/code/theirs/${path}`)).toMatchObject({
      confidence: "high",
      matches: [{ repo_name: "theirs" }],
    });
  });
});

test.each([
  ["`cart/total.ts`", [], true],
  ["`cart/total.ts`", ["lib/cart/total.ts"], false],
  ["`total.ts`", ["src/tax/total.ts"], false],
  ["`src/cart/total.ts`", ["lib/src/cart/total.ts"], true],
  ["[it](../../src/cart/total.ts)", [], true],
  ["`src/cart/`", [], true],
  ["`src/cart/*.ts`", [], true],
  ["`src/`", [], false],
  ["`src/cart/item.ts`", [], false],
  ["`subtotal.ts`", [], false],
  ["https://example.com/src/cart/total.ts", [], false],
])("%s, beside %j, names src/cart/total.ts: %s", (written, others, isNamed) => {
  const workspace = repos(
    { shop: { "docs/adr/a.md": adr("Rounding", `Round in ${written} only.`) } },
    { filesIn: () => others },
  );
  expect(resolve(workspace, "src/cart/total.ts").confidence === "high").toBe(isNamed);
});

describe("a feature's overview has its decisions", () => {
  const titlesIn = (files, feature_id) =>
    call("query_context", files, { repo_name: "shop", feature_id, view: "overview" }).overview.decisions.map(
      ({ title }) => title,
    );

  test.each(["## Scope Decision", "## Wave: DELIVER / [DECISION] Only the first tier"])("under %s", (heading) => {
    const files = {
      "docs/feature/cart/design/wave-decisions.md": `# Log\n\n${heading}\n\nWe build only the first tier.\n`,
    };
    expect(titlesIn(files, "cart")).toEqual([expect.stringMatching(/only the first tier/i)]);
  });

  test.each(["cart", "tax"])("in an ADR whose Features field is a list, for %s", (feature) => {
    const files = {
      "docs/adr/0001-a.md": adr("Round once", "At the end.", { header: "\n**Features**:\n\n- cart\n- tax\n" }),
    };
    expect(titlesIn(files, feature)).toEqual(["Round once"]);
  });
});

test("a repo with only CLAUDE.md says so, and one with nothing names nWave", () => {
  expect(resolve({ "CLAUDE.md": "# Rules\n\n## Ledger\n\nNever edit the ledger." }, "ledger").warnings).toEqual([
    expect.stringContaining("only CLAUDE.md-level"),
  ]);
  expect(call("list_features", {}, { repo_name: "shop" }).message).toContain("nWave");
});

test("a part of a record is credited with its own options and the record's, and not with another part's", () => {
  const part = (title, lost) =>
    `### ${title}\n\nSo it shall be.\n\n**Rejected alternatives:**\n\n- **${lost}**: too slow.\n`;
  const parts = `${part("1. Store filters as JSON", "Filter tables")}\n${part("2. Separate feature flags", "One switch")}`;
  const files = { "docs/adr/0001-a.md": adr("Alerts", parts, { rest: alternatives("No alerts") }) };
  expect(resolve(files, "feature flags").rejected_paths.map(({ name }) => name)).toEqual(["One switch", "No alerts"]);
  expect(resolve(files, "feature flags", { per_repo: true }).matches[0].rejected).toEqual(["One switch", "No alerts"]);
});

test.each([
  ["docs/runbook.md", "# Runbook\n\n## Webhooks\n\nRestart the sender when webhooks stall.", ["shop", "vault"]],
  ["docs/adr/0001-a.md", adr("Webhooks", "Send webhooks nightly.", { status: "Proposed" }), ["shop", "vault"]],
  ["docs/adr/0001-a.md", adr("Webhooks", "Send webhooks nightly."), ["shop"]],
])("only a decision in force of the caller's repo puts another repo's out of sight (%#)", (path, text, shown) => {
  const notes = [1, 2, 3, 4, 5].map((n) => [`docs/note${n}.md`, `# Note ${n}\n\nTeam${n} once${n} had webhooks.`]);
  const vault = { "docs/adr/0001-a.md": adr("Webhooks", "Sign all webhooks."), ...Object.fromEntries(notes) };
  const response = resolve(repos({ shop: { [path]: text }, vault }, { currentRepo: "shop" }), "webhooks");
  expect(byRank(response).map(({ repo_name }) => repo_name)).toEqual(shown);
});

test("a guide is a repo's row where its title and a heading have the concern between them", () => {
  const guide = (title) => ({ "docs/a.md": `# ${title}\n\n## Versioning\n\nThe API version is in the path.` });
  const response = resolve(repos({ shop: guide("Our API"), vault: guide("Releases") }), "API versioning", {
    per_repo: true,
  });
  expect([response.matches, response.mentioned_in].map(([each]) => each.repo_name)).toEqual(["shop", "vault"]);
});

test.each([
  ["dev/staging/prod", "high"],
  ["src/staging/prod", "low"],
])("%s is a path only where it begins with a real folder", (concern, confidence) => {
  const files = { "docs/adr/0001-a.md": adr("Environments", "We build src for dev, staging and prod.") };
  expect(resolve(workspaceOf([treeOf(files)], { filesIn: () => ["src/a.ts"] }), concern).confidence).toBe(confidence);
});
