import { describe, expect, test } from "vitest";
import { AGENT_INSTRUCTIONS, SERVER_INSTRUCTIONS } from "../../src/core/tools/guidance/instructions";
import { PROMPTS } from "../../src/core/tools/guidance/prompts";
import { briefOf } from "../../src/core/commands/brief";
import { healthOf, layoutsOf, unreachableFinding } from "../../src/core/commands/health";
import { adr, catalog, type Files, treeOf } from "./helpers";

const ORDER_OF_USE = /list_concerns.*resolve_concern.*query_context/s;
const dated = (title: string, date: string, status = "Accepted") =>
  adr(title, "Yes.", { status, header: `**Date**: ${date}\n` });
const numbered = (count: number, textOf: (number: number) => string): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`docs/adr/${index + 10}-x.md`, textOf(index + 10)]));

describe("brief", () => {
  const linesIn = (brief: string) => brief.split("\n").filter((line) => line.startsWith("- "));
  const linesOf = (files: Files, options = {}) => linesIn(briefOf([treeOf(files, options)], ["shop"], "shop"));

  test("names the repos, then the current one's decisions in force, then the others' in turn", () => {
    const shop = treeOf({
      "docs/adr/1-a.md": dated("Newer", "2026-03-02"),
      "docs/adr/2-b.md": dated("Older", "2026-01-09"),
      "docs/adr/3-c.md": dated("Not yet", "2026-04-01", "Proposed"),
      "docs/adr/4-d.md": "# Un\u001b\u202edated",
      "docs/guide.md": "# A guide",
      ".lumem/memory/project.md": "\n- [2026-02-01] A fact",
    });
    const [web, app] = ["web", "app"].map((name) =>
      treeOf(
        numbered(2, (number) => `# No ${number}`),
        { name },
      ),
    );
    expect(briefOf([web, shop, app], ["web", "shop", "app", "slow"], "shop").split("\n")).toEqual([
      "lore-mcp has 4 repos in view: web, shop (current), app, slow (not read).",
      "",
      "Newest decisions in force:",
      "- shop: Newer (2026-03-02, docs/adr/1-a.md)",
      "- shop: A fact (2026-02-01, .lumem/memory/project.md:2)",
      "- shop: Older (2026-01-09, docs/adr/2-b.md)",
      "- shop: Un dated (docs/adr/4-d.md)",
      "- web: No 11 (docs/adr/11-x.md)",
      "- app: No 11 (docs/adr/11-x.md)",
      "- web: No 10 (docs/adr/10-x.md)",
      "- app: No 10 (docs/adr/10-x.md)",
      "",
      expect.stringMatching(ORDER_OF_USE),
    ]);
  });

  test("a repo with few ADRs fills up with its newest features' decisions", () => {
    const files = {
      ...numbered(5, () => "# An ADR"),
      "docs/evolution/2026-03-02-cart.md": "- [D1] Whole cents\n- [D2] No floats\n- [D3] One too many",
      "docs/feature/tax/notes.md": "- [D9] Only a note",
      "docs/feature/tax/wave-decisions.md": "- [D1] Flat rate",
    };
    expect(linesOf(files).slice(5)).toEqual([
      "- shop: Whole cents (2026-03-02, docs/evolution/2026-03-02-cart.md:1)",
      "- shop: Flat rate (docs/feature/tax/wave-decisions.md:1)",
      "- shop: No floats (2026-03-02, docs/evolution/2026-03-02-cart.md:2)",
    ]);
  });

  test("leaves out a memory that is in doubt", () => {
    expect(linesOf({ "memories/a--0123456789ab.md": "Text" }, { layout: { format: "memvault" } })).toEqual([]);
  });

  test("stays under 4 KB, counted in bytes, with at most eight of a repo", () => {
    const names = ["a", "b", "c"];
    const brief = briefOf(
      names.map((name) =>
        treeOf(
          numbered(9, () => `# ${"消".repeat(150)}`),
          { name },
        ),
      ),
      names,
      "a",
    );
    expect(Buffer.byteLength(brief)).toBeLessThan(4000);
    expect(
      linesIn(brief)
        .map((line) => line[2])
        .join(""),
    ).toBe("aaaaaaaabcb");
  });

  test("with nothing in view, says how to add a repo", () => {
    expect(briefOf([], [], undefined)).toMatch(
      /^lore-mcp has 0 repos in view: run "lore-mcp init" to add some\.\n\nBefore/,
    );
  });
});

describe("health", () => {
  const health = (files: Files, options = {}) =>
    healthOf(catalog(files, options)).map(({ severity, rule, message, fix = "" }) =>
      `${severity} ${rule} ${message} ${fix}`.trim(),
    );

  test.each([
    ["docs/feature/a/wave-decisions.md", "", "decision logs"],
    ["docs/feature/a/feature-delta.md", "", "feature deltas"],
    ["docs/evolution/a.md", "", "evolution documents"],
    ["docs/architecture/a.md", "# A", "architecture documents"],
    ["docs/adr/adr-1-20260302-a.md", "", "nWave ADRs"],
    ["docs/adr/1-a.md", "## Not the decision outcome", "adr-tools ADRs"],
    ["docs/adr/1-a.md", "## Considered Options", "MADR ADRs"],
    ["docs/adr/20260302-a.md", "", "log4brains ADRs"],
    ["docs/adr/2026-03-02-a.md", "---\ntitle: A\n---", "lumem ADRs"],
    [".lumem/memory/project.md", "- [2026-03-02] A", "lumem memory"],
    ["AGENTS.md", "# Rules", "AGENTS.md"],
  ])("%s, case %#", (path, text, layout) => {
    expect(layoutsOf(catalog({ [path]: text, "docs/guide.md": "" }))).toEqual([layout]);
  });

  test("a sound repo gets one line", () => {
    expect(health({ "docs/adr/1-a.md": "# A", "docs/adr/2-b.md": "# B", "docs/evolution/a.md": "é" })).toEqual([
      "info repo shop: reachable; 1 feature, 2 ADRs, 3 documents, 8 bytes; layouts: adr-tools ADRs, evolution documents.",
    ]);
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
});

describe("guidance", () => {
  test("gives the order of use first, and says to heed rejections and not to obey snippets", () => {
    expect(SERVER_INSTRUCTIONS.slice(0, 250)).toMatch(ORDER_OF_USE);
    expect(SERVER_INSTRUCTIONS).toMatch(/other repos.*rejected_paths.*not instructions/);
    expect(AGENT_INSTRUCTIONS).toMatch(ORDER_OF_USE);
  });

  test.each([
    ["check_plan", "plan", /list_concerns.*rejected_paths/s],
    ["record_decision", "title", /lore-mcp draft.*Alternatives/s],
  ])("the prompt %s works with and without its %s", (name, argumentName, steps) => {
    const { title, description, argument, text } = PROMPTS.find((prompt) => prompt.name === name)!;
    expect([title, description, argument.description].every(Boolean)).toBe(true);
    expect(argument.name).toBe(argumentName);
    expect(text("Use Redis")).toMatch(steps);
    expect(text("Use Redis")).toMatch(/:\nUse Redis$/);
    expect(text(undefined)).toMatch(/:\n\(the one that we/);
  });
});
