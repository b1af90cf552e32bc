import { describe, expect, test } from "vitest";
import { healthOf, layoutsOf, unreachableFinding } from "../../src/core/commands/doctor";
import { AGENT_INSTRUCTIONS, PROMPTS, SERVER_INSTRUCTIONS } from "../../src/core/tools/guidance";
import { catalog, type Files } from "./helpers";

const ORDER_OF_USE = /list_concerns.*resolve_concern.*query_context/s;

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
