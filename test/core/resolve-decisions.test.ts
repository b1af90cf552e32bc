import { describe, expect, test } from "vitest";
import { adr, resolve, treeOf, workspaceOf } from "./helpers";

const byRank = ({ matches = [] }) => matches.toSorted((a, b) => a.rank - b.rank);
const files = (response) => byRank(response).map(({ source_file }) => source_file.replace(/.*\/|\.md$/g, ""));
const filler = (count) => "Some other words fill this space. ".repeat(count).trim();
const LOG = "docs/feature/live/design/wave-decisions.md";
const records = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [`docs/adr/${name}.md`, adr(`On ${name}`, text)]));

describe("a match is one decision", () => {
  const log = {
    [LOG]: `# Log\n\n## D1 — Polling (SUPERSEDED by D2)\n\nAsk each second. Rejected: WebSockets.\n\n## D2 — WebSockets\n\nPush each change.\n`,
  };

  test("a document gives a match for each", () => {
    const text =
      "# Log\n\n## Decisions\n\n- [D1] The ledger is append-only.\n- [D2] Tea.\n- [D3] Sum the ledger nightly.\n";
    expect(byRank(resolve({ [LOG]: text }, "ledger"))).toMatchObject([
      { decision_id: "D3", heading: "Decisions", start_line: 7, snippet: "- [D3] Sum the ledger nightly." },
      { decision_id: "D1", start_line: 5, end_line: 5 },
    ]);
  });

  test("a rejection by a dead decision says so, and today's choice leads", () => {
    const response = resolve(log, "websockets");
    expect(byRank(response)[0]).toMatchObject({ decision_id: "D2" });
    expect(response.rejected_paths).toMatchObject([
      {
        name: "WebSockets",
        title: expect.stringMatching(/^Polling/),
        status: "superseded",
        superseded_at: { id: "D2", line: 7 },
      },
    ]);
    expect(response.rejected_paths[0].note).toMatch(/no longer holds/);
  });

  test("a dead one is found by its status, and otherwise brings its successor above it", () => {
    expect(resolve(log, "websockets", { status: "superseded" }).matches).toMatchObject([{ decision_id: "D1" }]);
    expect(byRank(resolve(log, "polling"))).toMatchObject([
      { decision_id: "D2" },
      { decision_id: "D1", status: "superseded", superseded_by: LOG, superseded_at: { repo_name: "shop", line: 7 } },
    ]);
  });

  test("a numbered part of a record is shown in its place, once", () => {
    const parts = `### 1. Keep ids short\n\n${filler(60)}\n\n### 2. Rotate the signing key\n\nEach month.`;
    expect(resolve({ "docs/adr/a.md": adr("Tokens", parts) }, "signing key").matches).toMatchObject([
      { title: "Tokens", heading: "Rotate the signing key", decision_id: "2", status: "accepted" },
    ]);
  });

  test("a concern that proposes something finds the decision that chose otherwise", () => {
    const rest = "\n## Alternatives\n\n- **Redis**: one more thing to run.\n";
    const repo = {
      "docs/adr/z.md": adr("Sessions", "Store them in Postgres.", { rest }),
      ...records({ a: "Redis queues mail." }),
    };
    const response = resolve(repo, "store sessions in Redis");
    expect([files(response)[0], response.confidence, response.rejected_paths[0].name]).toEqual(["z", "high", "Redis"]);
  });

  test("when one decision answers, the others are only pointed at", () => {
    const notes = [1, 2, 3].map((n) => [
      `docs/n${n}.md`,
      `# N${n}\n\n${filler(6)} The ledger of case ${"abc"[n - 1]}.`,
    ]);
    const response = resolve({ ...Object.fromEntries(notes), "docs/adr/a.md": adr("Books", "One ledger.") }, "ledger");
    expect([files(response), response.more.map(({ source_file }) => source_file)]).toEqual([["a"], ["docs/n1.md"]]);
  });
});

describe("restatements", () => {
  const said = "Invoices are exported by a nightly background job to object storage.";
  const decisions = (text, id = "D1") => `# T\n\n## Key decisions\n\n- [${id}] ${text}\n`;
  const EVOLUTION = "docs/evolution/2026-01-01-live.md";

  test("fold into the most authoritative, each with its line", () => {
    const repo = { [EVOLUTION]: decisions(said), [LOG]: decisions(said), "docs/adr/0001-a.md": adr("Books", said) };
    expect(resolve(repo, "invoice export").matches).toMatchObject([
      { source_file: "docs/adr/0001-a.md", also_in: [{ source_file: EVOLUTION, start_line: 5 }, { source_file: LOG }] },
    ]);
  });

  test.each([
    ["the same id", { [EVOLUTION]: decisions("Invoices leave in a nightly batch, as the bank wants, by job.") }, 1],
    [
      "another id",
      { [EVOLUTION]: decisions("Invoices leave in a nightly batch, as the bank wants, by job.", "D7") },
      2,
    ],
    ["another feature", { "docs/feature/other/design/wave-decisions.md": decisions(said) }, 2],
    ["another status", { [EVOLUTION]: decisions(`${said} (superseded)`, "D7") }, 2],
  ])("one with %s", (_, other, total) => {
    expect(resolve({ [LOG]: decisions(said), ...other }, "invoice").total_matches).toBe(total);
  });

  test.each([
    ["ADR-1", 1],
    ["ADR-2", 2],
  ])("a loose retelling folds into the record that it cites: %s", (id, total) => {
    const repo = {
      [LOG]: decisions(`Invoices leave nightly, as one batch job (${id}).`),
      "docs/adr/0001-a.md": adr("Books", said),
    };
    expect(resolve(repo, "invoice").total_matches).toBe(total);
  });
});

describe("other_words", () => {
  const repo = records({ a: "The cert is pinned.", b: "Rotation of the cert is monthly.", c: "Keys get a reissue." });

  test("order the matches, and widen the search", () => {
    expect(files(resolve(repo, "cert"))).toEqual(["a", "b"]);
    expect(files(resolve(repo, "cert", { other_words: "rotation" }))).toEqual(["b", "a"]);
    expect(files(resolve(repo, "cert", { other_words: ["reissue"], limit: 5 }))).toContain("c");
  });

  test("one that no document has costs nothing", () => {
    expect(resolve(repo, "cert", { other_words: "wibble, rotation, the" })).toEqual(
      resolve(repo, "cert", { other_words: "rotation" }),
    );
  });

  test("never raise confidence", () => {
    const response = resolve(repo, "wibble", { other_words: "reissue, keys" });
    expect(response).toMatchObject({ confidence: "low", unmatched_terms: ["wibble"] });
    expect(files(response)).toEqual(["c"]);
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
    expect([files(response), response.confidence]).toEqual([["a"], "high"]);
    expect(response.matches[0]).not.toHaveProperty("missing_terms");
  });

  test("a decision of the whole repo is preferred to a feature's", () => {
    const repo = {
      [LOG]: "# T\n\n## Key decisions\n\n- [D1] Ledger: tape.\n",
      ...records({ a: "We keep one ledger." }),
    };
    expect([files(resolve(repo, "ledger"))[0], ...files(resolve(repo, "ledger", { per_repo: true }))]).toEqual([
      "wave-decisions",
      "a",
    ]);
  });

  test("a convention is preferred to a record that is nearly as good", () => {
    const repo = {
      "CLAUDE.md": "# Rules\n\n- Always write to tape in the vault, and keep only one ledger.",
      ...records({ a: "We keep one ledger." }),
    };
    expect([files(resolve(repo, "ledger"))[0], ...files(resolve(repo, "ledger", { per_repo: true }))]).toEqual([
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
    expect(files(response)).toEqual(expected);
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
    "%s finds those whose globs cover it, then those that name it, its base name and its folder",
    (path) => {
      const response = resolve(repo, path);
      expect([files(response), response.confidence]).toEqual([["glob", "path", "name", "folder"], "high"]);
    },
  );

  test.each([
    ["src/pay", "/home/me/shop/src/pay/a.go", true],
    ["*.go", "src/pay/a.go", true],
    ["src/*", "src/pay/a.go", false],
    ["src/pa", "src/pay/a.go", false],
    ["*/*/*a*a*a*a*a*", "src/pay/aaaaa.go", false],
  ])("the glob %s covers %s: %s", (glob, path, covers) => {
    expect(files(resolve({ "docs/adr/a.md": tied(glob) }, path))).toEqual(covers ? ["a"] : []);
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
    const topics = { ...records({ a: "CI/CD runs Node.js." }), "docs/adr/all.md": tied("**") };
    expect([files(resolve(topics, "CI/CD")), files(resolve(topics, "Node.js"))]).toEqual([["a"], ["a"]]);
  });
});
