import { describe, expect, test } from "vitest";
import {
  adr,
  call,
  cutShortFinding,
  doctor,
  type Files,
  isWorthALook,
  placesIn,
  proseAmong,
  proseFinding,
  resolve,
  sampleFolderHiding,
  treeOf,
  uncoveredFinding,
  unreachableFinding,
  workspaceOf,
} from "../helpers";

describe("a repo's health", () => {
  const health = (files: Files, options = {}) =>
    doctor(files, options).map(({ severity, rule, message, fix = "" }) =>
      `${severity} ${rule} ${message} ${fix}`.trim(),
    );

  test.each([
    ["docs/feature/a/wave-decisions.md", "", "decision logs"],
    ["docs/feature/a/feature-delta.md", "", "feature deltas"],
    ["docs/evolution/a.md", "", "evolution documents"],
    ["docs/architecture/a.md", "# A", "architecture documents"],
    ["docs/adr/adr-1-20260302-a.md", "", "ADRs"],
    ["docs/adr/1-a.md", "## Not the decision outcome", "adr-tools ADRs"],
    ["docs/adr/1-a.md", "## Considered Options", "MADR ADRs"],
    ["docs/adr/20260302-a.md", "", "log4brains ADRs"],
    ["docs/adr/2026-03-02-a.md", "---\ntitle: A\n---", "lumem ADRs"],
    [".lumem/memory/project.md", "- [2026-03-02] A", "lumem memory"],
    ["AGENTS.md", "# Rules", "AGENTS.md"],
  ])("%s holding %j is in the layout %s", (path, text, layout) => {
    expect(health({ [path]: text, "docs/guide.md": "" })[0]).toContain(`layouts: ${layout}.`);
  });

  test("a sound repo gets one line", () => {
    expect(health({ "docs/adr/1-a.md": "# A", "docs/adr/2-b.md": "# B", "docs/evolution/a.md": "é" })).toEqual([
      "info repo shop: reachable; 1 feature, 2 ADRs, 3 documents, 8 bytes; layouts: adr-tools ADRs, evolution documents.",
    ]);
  });

  test.each([
    ["docs/guide.md", false],
    ["docs/feature/cart/a.md", true],
    ["docs/adr/0001-x.md", true],
    ["DECISIONS.md", true],
    ["AGENTS.md", true],
    [".lumem/memory/project.md", true],
  ])("with %s it has decisions: %s", (path, hasDecisions) => {
    const rules = doctor({ "docs/other.md": "", [path]: "- [2026-03-02] A fact." }).map(({ rule }) => rule);
    expect(rules).toEqual(hasDecisions ? ["repo"] : ["repo", "no-decisions"]);
  });

  test("an empty memory store is sound", () =>
    expect(doctor({}, { layout: { format: "memvault" } })).toMatchObject([{ rule: "repo" }]));

  test("a file that is not valid text is named", () => {
    const [, note] = health({ "docs/adr/1-a.md": Uint8Array.of(99, 0xe9, 32, 97) });
    expect(note).toMatch(/^note encoding shop: docs\/adr\/1-a\.md is not valid text.*UTF-8/);
  });

  test("an empty repo and skipped files each come with a fix", () => {
    const skips = (paths: string, reason: string) => [...paths].map((path) => ({ path, reason }));
    expect(health({}, { skipped: [...skips("abcdefghijkl", "is binary"), ...skips("0123456789", "is huge")] })).toEqual(
      [
        expect.stringContaining("layouts: none."),
        expect.stringMatching(/^note no-decisions shop: it has no feature.*lore-mcp draft/),
        expect.stringMatching(/^note skipped shop: skipped a, b, .* j and 2 more: it is binary\..*"exclude"/),
        expect.stringContaining("8, 9: it is huge."),
      ],
    );
  });

  test("withheld cards are counted, never named", () => {
    const card = (level: number) => `---\ntitle: A\nprivacy_level: ${level}\n---`;
    expect(
      health({ "primary/a.md": card(0), "primary/b.md": card(3) }, { layout: { format: "mindvault" }, trustLevel: 2 }),
    ).toEqual([
      expect.stringMatching(/1 document, \d+ bytes; layouts: mindvault\.$/),
      expect.stringMatching(/^note withheld shop: 1 card withheld.* above 2 .*raise "trust-level"/),
    ]);
  });

  test("an unreachable repo is an error", () => {
    expect(unreachableFinding({ name: "web", docPath: "../web/docs", reason: "does not exist" })).toEqual({
      rule: "repo-unreachable",
      severity: "error",
      repo_name: "web",
      message: "web: its doc-path ../web/docs does not exist.",
      fix: expect.stringContaining("config"),
    });
  });

  test.each([
    [undefined, /^Clone the repo there, or/],
    ["git clone ../origin web", /^Run: git clone \.\.\/origin web, or/],
  ])("whose clone command is %s has the fix %s", (cloneCommand, fix) =>
    expect(unreachableFinding({ name: "web", docPath: "web", reason: "is gone", cloneCommand }).fix).toMatch(fix),
  );
});

describe("what is not covered", () => {
  const RECORD = adr("Queues", "Use queues.");

  test("is put as the fewest globs", () => {
    const files = {
      "apps/[web]/docs/adr/0001-a.md": RECORD,
      "apps/[web]/docs/adr/old/AGENTS.md": "# Rules",
      "apps/api/.kiro/specs/a/design.md": "# A",
      "apps/api/.claude/CLAUDE.md": "# Rules",
      "apps/api/.claude/rules/a.md": "# Rules",
      "apps/api/CLAUDE.md": "@AGENTS.md",
      "src/pay/ADR-001-a.rst": "A",
      "src/pay/DECISIONS.md": "# Log",
      "wiki/why/001-a.md": RECORD,
      "wiki/why/002-b.md": RECORD,
      "blog/2026-03-02-a.md": "# Hello",
    };
    expect(placesIn(treeOf(files))).toEqual([
      "apps/\\[web\\]/docs/adr/**",
      "apps/api/.claude/CLAUDE.md",
      "apps/api/.claude/rules/**",
      "apps/api/.kiro/specs/**",
      "src/pay/*.rst",
      "src/pay/DECISIONS.md",
      "wiki/why/**",
    ]);
  });

  test.each([
    ["web/adr/a.md", true, undefined],
    ["wiki/001-a.md", true, undefined],
    ["docs/adr/a.md", false, undefined],
    ["src/README.md", false, undefined],
    ["test/AGENTS.md", true, undefined],
    ["test/README.md", false, undefined],
    ["web/vendor/lib/adr/a.md", false, "web/vendor"],
    ["vendor/001-a.md", false, undefined],
  ])("%s is worth a look: %s; hidden by %s", (path, isWorth, samples) => {
    const { layout } = treeOf({});
    expect([isWorthALook(layout, path), sampleFolderHiding(layout, path)]).toEqual([isWorth, samples]);
  });

  test("is named by doctor, with the line to add", () => {
    expect(uncoveredFinding("shop", ["adr/**"])).toMatchObject({
      rule: "uncovered",
      severity: "note",
      message: "shop: its entry does not cover the decisions in adr/**.",
      fix: expect.stringContaining('"include": ["adr/**"]'),
    });
  });

  const PAGES = ["a", "b", "c", "d"].map((name) => `site/v1.2/${name}.mdx`);
  test.each([
    [["web/guides/a.md", "web/guides/docs/b.rst"], [], [["web/guides/**", 2, true]]],
    [
      ["wiki/a.md", ...PAGES],
      [],
      [
        ["site/v1.2/*.mdx", 4, false],
        ["wiki/**", 1, true],
      ],
    ],
    [["wiki/a.md", ...PAGES], ["site/**"], [["wiki/**", 1, true]]],
    [PAGES.slice(1), [], []],
    [["docs/a.md", "wiki/logo.png", "vendor/lib/guides/a.md"], [], []],
  ])("of %j, once %j is included, is the prose in %j", (paths, included, expected) =>
    expect(proseAmong(paths, treeOf({}).layout, included)).toEqual(
      expected.map(([place, count, isNamedSo]) => ({ place, count, isNamedSo })),
    ),
  );

  test("is counted by doctor where it is prose, and owned up to where the look was cut short", () => {
    const note = { severity: "note", repo_name: "shop" };
    expect(proseFinding("shop", proseAmong(["wiki/a.md", ...PAGES], treeOf({}).layout, []))).toEqual({
      ...note,
      rule: "unread-prose",
      message: "shop: its entry leaves unread 5 documents of prose, in site/v1.2/*.mdx (4), wiki/** (1).",
      fix: expect.stringContaining('"include": ["site/v1.2/*.mdx","wiki/**"]'),
    });
    expect(cutShortFinding("shop", { path: "data/", reason: "has too many files" })).toEqual({
      ...note,
      rule: "uncovered",
      message: "shop: did not look for decisions in data/: it has too many files.",
      fix: expect.stringContaining('"exclude"'),
    });
  });

  test("is named in place of a guess that nothing was decided", () => {
    const partial = (name: string, uncovered: string[]) => ({ ...treeOf({}, { name }), uncovered });
    const message = (...repos) => resolve(workspaceOf(repos), "zebras").message;
    expect(message(partial("a", []))).toContain("may be undecided");
    expect(message(partial("a", ["adr/**", "DECISIONS.md"]))).toMatch(
      /concern\. "a" has decisions that were not read, in adr\/, DECISIONS\.md\. A "repo-path"/,
    );
    expect(message(...[..."abcde"].map((name) => partial(name, [..."wxyz"])))).toMatch(
      /"c" .* in w, x, y and more\. So have 2 other repos\./,
    );
    expect(call("list_features", workspaceOf([partial("a", ["adr/**"])]), { repo_name: "a" }).message).toContain(
      "in adr/.",
    );
  });
});
