import { describe, expect, test } from "vitest";
import { adr, resolve, treeOf, workspaceOf } from "../helpers";
import { filler, stems } from "./matches";

const LOG = "docs/feature/checkout/design/wave-decisions.md";
const records = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [`docs/adr/${name}.md`, adr(`On ${name}`, text)]));

describe("other_words", () => {
  const repo = records({ a: "The cert is pinned.", b: "Rotation of the cert is monthly.", c: "Keys get a reissue." });

  test("order the matches, and widen the search", () => {
    expect(stems(resolve(repo, "cert"))).toEqual(["a", "b"]);
    expect(stems(resolve(repo, "cert", { other_words: "rotation" }))).toEqual(["b", "a"]);
    expect(stems(resolve(repo, "cert", { other_words: ["reissue"], limit: 5 }))).toContain("c");
  });

  test("one that no document has costs nothing", () => {
    expect(resolve(repo, "cert", { other_words: "wibble, rotation, the" })).toEqual(
      resolve(repo, "cert", { other_words: "rotation" }),
    );
  });

  test("a phrase among them is also searched by its words, except those that only frame a topic", () => {
    const docs = records({ a: "A jam.", b: "A policy." });
    expect(stems(resolve(docs, "wibble", { other_words: "plum jam, plum policy, design policy" }))).toEqual(["a"]);
  });

  test("never raise confidence", () => {
    const response = resolve(repo, "wibble", { other_words: "reissue, keys" });
    expect(response).toMatchObject({ confidence: "low", unmatched_terms: ["wibble"] });
    expect(stems(response)).toEqual(["c"]);
  });

  test("past the eighth they are left out, with a warning", () => {
    const response = resolve(repo, "wibble", { other_words: `${"x, ".repeat(8)}reissue` });
    expect(response).toMatchObject({
      error: "CONCERN_NOT_FOUND",
      message: expect.stringContaining("first 8 of other_words"),
    });
  });
});

describe("per_repo", () => {
  const workspace = workspaceOf([
    treeOf(records({ a: "The database is Postgres.", b: "Back the database up, with care and some other words." }), {
      name: "big",
    }),
    treeOf({ "CLAUDE.md": `# Rules\n\nAlways use SQLite as the database. ${filler(40)}` }, { name: "small" }),
    treeOf(records({ a: "Tea." }), { name: "quiet" }),
  ]);

  test.each([true, "true"])("%j gives the best decision of each repo in short, and names the others", (per_repo) => {
    const response = resolve(workspace, "What database does each repo use?", { per_repo });
    expect(response.matches.map(({ repo_name, source_file }) => `${repo_name}/${source_file}`)).toEqual([
      "big/docs/adr/a.md",
      "small/CLAUDE.md",
    ]);
    expect(response.matches[1].snippet.length).toBeLessThanOrEqual(700);
    expect(response.silent_repos).toEqual(["quiet"]);
    expect(response).not.toHaveProperty("warnings");
  });

  test("the words for the repos themselves are not searched for", () => {
    const repo = records({ a: "The database is Postgres.", b: "Each service has a repo of its own." });
    const response = resolve(repo, "which service uses what database", { per_repo: true });
    expect([stems(response), response.confidence]).toEqual([["a"], "high"]);
    expect(response.matches[0]).not.toHaveProperty("missing_terms");
  });

  test.each(["each repo", "which Repository", "across repositories", "all projects", "our teams", "all services"])(
    "nor is %j missed",
    (words) => {
      const response = resolve(records({ a: "The database is Postgres." }), `database ${words}`, { per_repo: true });
      expect(response.unmatched_terms ?? []).not.toContain(words.split(" ")[1]);
      expect(stems(response)).toEqual(["a"]);
    },
  );

  test("a decision of the whole repo is preferred to a feature's", () => {
    const repo = {
      [LOG]: "# T\n\n## Key decisions\n\n- [D1] Ledger: tape.\n",
      ...records({ a: "We keep one ledger." }),
    };
    expect([stems(resolve(repo, "ledger"))[0], ...stems(resolve(repo, "ledger", { per_repo: true }))]).toEqual([
      "wave-decisions",
      "a",
    ]);
  });

  test("a convention is preferred to a record that is nearly as good", () => {
    const repo = {
      "CLAUDE.md": "# Rules\n\n- Always write to tape in the vault, and keep only one ledger.",
      ...records({ a: "We keep one ledger." }),
    };
    expect([stems(resolve(repo, "ledger"))[0], ...stems(resolve(repo, "ledger", { per_repo: true }))]).toEqual([
      "a",
      "CLAUDE",
    ]);
  });

  test("false is the ordinary search, and anything else is refused", () => {
    expect(resolve(workspace, "database", { per_repo: "false" })).toEqual(resolve(workspace, "database"));
    expect(resolve(workspace, "database", { per_repo: "each" }).message).toMatch(/^per_repo must be true or false/);
  });
});

describe("since", () => {
  const dated = (date) => adr(`Of ${date}`, "A ledger.", { header: `**Date**: ${date}\n` });
  const repo = {
    "docs/adr/a.md": dated("2025-12-31"),
    "docs/adr/b.md": dated("2026-03-01"),
    ...records({ c: "A ledger." }),
  };

  test.each([
    ["2025", ["a", "b"]],
    ["2026-03", ["b"]],
    ["2026-03-01", ["b"]],
  ])("%s keeps those dated then or later, and counts the undated", (since, expected) => {
    const response = resolve(repo, "ledger", { since });
    expect(stems(response)).toEqual(expected);
    expect(response.warnings).toContain("since left out 1 decision with no date.");
  });

  test("with nothing left, the undated are still counted", () => {
    expect(resolve(repo, "ledger", { since: "2027" }).message).toMatch(
      /Leave out status, kind and since.*1 decision with no date/,
    );
    expect(resolve(repo, "ledger", { since: "March" })).toMatchObject({ error: "INVALID_ARGUMENT", argument: "since" });
  });
});

describe("a path as the concern", () => {
  const ANY_FILE = "src/ *.ts *.TSX *.json *.js *.html *.2 CI/";
  const tied = (glob, title = "Tied") => `---\nfiles: ["${glob}"]\n---\n${adr(title, "Be careful.")}`;
  const repo = {
    ...records({
      folder: "All of `src/pay/` is audited.",
      name: "Keep `refund.ts` small.",
      path: "Retry in `src/pay/refund.ts` only.",
      sibling: "See `src/pay/charge.ts`.",
      words: "We pay a refund.",
    }),
    "docs/adr/glob.md": tied("src/**/*.ts"),
    "docs/adr/other.md": tied("web/**", "Else"),
  };

  test.each(["src/pay/refund.ts", "./src/pay/refund.ts:12", "src\\pay\\refund.ts", "`src/pay/refund.ts`"])(
    "%s finds those that name or cover it, the narrowest first",
    (path) => {
      const response = resolve(repo, path);
      expect([stems(response), response.confidence]).toEqual([["name", "path", "folder", "glob"], "high"]);
    },
  );

  test.each([
    ["src/pay", "/home/me/shop/src/pay/a.go", true],
    ["*.go", "src/pay/a.go", true],
    ["src/*", "src/pay/a.go", false],
    ["src/pa", "src/pay/a.go", false],
    ["*/*/*a*a*a*a*a*", "src/pay/aaaaa.go", false],
  ])("the glob %s covers %s: %s", (glob, path, covers) => {
    expect(stems(resolve({ "docs/adr/a.md": tied(glob) }, path))).toEqual(covers ? ["a"] : []);
  });

  test.each([
    ...[" `src/cart.ts` ", "../src/Cart.TSX:7", "src/shop/cart", "src/", "cart.test.json"].map((path) => [path, true]),
    ...["see src/cart.ts", "src/cart.ts limits", "see src/shop/cart", "src/shop/cart limits"].map((text) => [
      text,
      false,
    ]),
    ...["see src/", "see cart.ts", "cart.ts limits", "see `cart.ts`", "`cart`.ts", "v1.2"].map((text) => [text, false]),
    ["https://example.com/a/b.html", false],
  ])("%j is taken for a path: %s", (concern, isPath) => {
    const everything = { "docs/adr/all.md": tied(ANY_FILE) };
    expect(stems(resolve(everything, concern))).toEqual(isPath ? ["all"] : []);
  });

  test.each([
    ['---\nfiles: ["src/**", "./lib/*.{ts,js}"]\n---', ["src/a/x.go", "lib/x.js"], ["lib/x.go"]],
    ["---\npaths:\n  - src/pay/**\n  - package.json\n---", ["src/pay/x.go", "package.json"], ["src/x.go"]],
    ["**Files**: `src/**/*.ts`, `db/` (and/or more)", ["src/a/x.ts", "db/x.sql"], ["more/x.ts"]],
    ["**Files**: src/**/a.ts, lib/**/b.ts", ["src/x/y/a.ts", "lib/x/y/b.ts"], ["src/x/y/b.ts"]],
    ["**Files**:\n- `a/b.ts`\n- `c/**`\n\nSee `d/*.ts`.", ["a/b.ts", "c/x.go"], ["d/x.ts"]],
    ["**Applies to**: src/cart/", ["src/cart/x.go"], ["src/x.go"]],
    ["**Applies to teams**: web/", [], ["web/x.go"]],
    ["**Test files**: test/", [], ["test/x.go"]],
  ])("a record that opens with %j governs %j and not %j", (opening, governed, others) => {
    const record = { "docs/adr/z.md": `${opening}\n\n# Tied\n\nBe careful.` };
    // Records that cover a path come in the order of their files, and before any that only has its words.
    const governs = (path) =>
      stems(resolve({ ...record, "docs/adr/zz.md": tied(path.replace(/.*\./, "*.")) }, path))[0] === "z";
    expect([...governed, ...others].filter(governs)).toEqual(governed);
  });

  test("a nested conventions file governs its subtree", () => {
    const tree = treeOf(
      { "apps/web/AGENTS.md": "# Web\n\nNever inline styles." },
      { layout: { coversTop: true, include: ["apps/web/AGENTS.md"] } },
    );
    const found = (path) => resolve(workspaceOf([tree]), path).matches?.map(({ snippet }) => snippet);
    expect([found("apps/web/src/a.tsx"), found("lib/db/b.go")]).toEqual([["Never inline styles."], undefined]);
  });

  test("a topic with a slash or a dot is searched for as words", () => {
    const topics = { ...records({ a: "CI/CD runs Node.js." }), "docs/adr/all.md": tied(ANY_FILE) };
    expect([stems(resolve(topics, "CI/CD")), stems(resolve(topics, "Node.js"))]).toEqual([["a"], ["a"]]);
  });
});
