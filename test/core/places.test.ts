import { describe, expect, test } from "vitest";
import {
  isWorthALook,
  layoutsOf,
  placesIn,
  sampleFolderHiding,
  uncoveredFinding,
} from "../../src/core/commands/doctor";
import { covers, EVERYWHERE, globFor, leadsOn, namesSought, past, reachOf } from "../../src/core/document/layout/reach";
import { classify } from "../../src/core/document/layout/rules";
import { adr, call, catalog, resolve, treeOf, workspaceOf } from "./helpers";

const layoutWith = (more = {}) => ({ docsFolder: "docs", declaredFolders: [], ...more });
const placed = (path: string, more = {}) => classify(layoutWith(more), path);
const each = (expected: unknown, paths: string) =>
  paths
    .trim()
    .split(/\s+/)
    .map((path) => [path, expected]);

describe("the kind of a file", () => {
  test.each([
    ...each(
      "adr",
      `ADR/0001-a.rst _adr/7/index.adoc dev/adr/a.asciidoc backend/adrs/a.md .archgate/adrs/ARCH-001-a.md
      pkg/app/docs/decisions/0001-a.rst architecture-decision-records/area/ORG-ADR-Area-0003-a.md docs/09-decisions/a.md
      design-decisions/a.md ArchitectureDecisions/a.md decision-log/a.md docs/decision/a.md platform-adrs/a.md
      docs/entscheidungen/a.md docs/decisões/a.md decision-records/2024-03-01-a/README.md docs/adr/use-sql/README.md
      rfcs/0004-a/README.md rfcs/a.md active-rfcs/0001-a.md text/0001-a.md accepted/0002-a/README.md 0001-a.md
      keps/sig-node/1234-a/README.md proposals/0001-a.md src/billing/ADR-004-a.md docs/architecture/adr-004-a/README.md
      docs/adr/vendor/0001-a.md docs/adr/design/a.md docs/adr/web/design/0001-a.md docs/adr/0000-use-madr.md
      adr/XXXX-use-queues.md`,
    ),
    ...each(
      "decision-log",
      `DECISIONS.md DECISION_LOG.rst ARCHITECTURE-DECISIONS.md apps/web/decisions.adoc docs/adr/ADR.md ADRs.md
      memory-bank/decisionLog.md docs/decisions-archive.md openspec/initiatives/a/decisions.md docs/adr/decision-log.md`,
    ),
    ...each(
      "conventions",
      `GEMINI.md .claude/CLAUDE.md .claude/rules/api.md .github/copilot-instructions.md openspec/project.md
      .github/instructions/go.instructions.md .specify/memory/constitution.md .kiro/steering/tech.md test/AGENTS.md
      src/commands/AGENTS.md docs/adr/AGENTS.md`,
    ),
    ...each(
      "docs",
      `docs/guide.rst docs/steps/001-a.md docs/proposals/idea.md docs/adr/web/design/guide-to-modules.md docs/adr/img/a.md
      docs/adr/examples/0001-a.md
      rfcs/CONTRIBUTING.md docs/adr/process.md docs/commands/adr.md docs/examples/adr/0001-a.md docs/templates/decisions.md
      openspec/changes/ORDER.md openspec/specs/cli/spec.md docs/specs/wire/format.md`,
    ),
    ...each(
      undefined,
      `rfcs/README.md rfcs/RFC-0000/README.md rfcs/0000-template/notes.md rfcs/NNNN-title.md adr/ORG-ADR-0000-template.md
      adr/drafts/_template.adoc adr/index.rst adr/README.fr.md adr/2024/README.md adr/accepted/README.md adr/modèle.md
      adr/decision.template.md adr/XXXX-title.md adr/0000-example.md adr/index-by-topic.md
      adr/architecture-decision-record-template.md docs/09-decisions/README.md modules/a/partials/adr/a.adoc write-adr/SKILL.md
      specs/_templates/plan.md specs/000-template/spec.md
      .specify/templates/plan.md specs/001-a/checklists/requirements.md .kiro/settings/templates/specs/a/design.md
      openspec/AGENTS.md openspec/schemas/a/design.md test/fixtures/openspec/changes/a/proposal.md test/app/AGENTS.md
      .agents/skills/react/AGENTS.md vendor/lib/docs/adr/0001-a.md examples/app/CLAUDE.md prompts/decisions.md
      accepted/2024-03-01-a.md src/a.md specs/001-a/a.json docs/adr/a.txt`,
    ),
  ])("%s is %s", (path, kind) => expect(placed(path)?.kind).toBe(kind));

  test.each([
    ["specs/004-cart/spec.md", "delta 004-cart discuss"],
    ["specs/004-cart/plan.md", "delta 004-cart design"],
    [".specify/specs/004-cart/research.md", "decision-log 004-cart design"],
    ["specs/004-cart/contracts/api.md", "feature-notes 004-cart design"],
    ["specs/004-cart/tasks.md", "feature-notes 004-cart deliver"],
    ["specs/004-cart/quickstart.md", "feature-notes 004-cart"],
    ["specs/004-cart/adr/0001-a.md", "adr 004-cart"],
    ["specs/cart/spec.md", "delta cart discuss"],
    [".ai/specs/cart/plan.md", "delta cart design"],
    ["specs/cart/design.md", "decision-log cart design"],
    ["openspec/changes/decisions/proposal.md", "delta decisions discuss"],
    ["openspec/changes/archive/2026-01-05-cart/design.md", "decision-log cart design"],
    ["openspec/changes/cart/specs/tax/spec.md", "feature-notes cart discuss"],
    ["apps/web/openspec/changes/cart/proposal.md", "delta web/cart discuss"],
    [".kiro/specs/cart/requirements.md", "delta cart discuss"],
    [".kiro/specs/cart/spec.json", "manifest cart"],
    ["docs/specs/004-cart/plan.md", "delta 004-cart design"],
    ["docs/epic/billing/brief.md", "delta billing"],
    ["docs/feature/cart/architecture.md", "decision-log cart"],
    ["docs/feature/cart/acceptance.md", "feature-notes cart"],
    ["apps/web/docs/feature/cart/feature-delta.md", "delta web/cart"],
  ])("%s is %s", (path, expected) => {
    const { kind, feature, wave } = placed(path)!;
    expect([kind, feature, wave].filter(Boolean).join(" ")).toBe(expected);
  });

  test.each([..."0xn"])("a name that is a long run of %s is told without backtracking", (filler) => {
    expect(placed(`docs/adr/${filler.repeat(250)}.md`)?.kind).toBe("adr");
  });

  test("what the config names is meant, whatever its folders are called", () => {
    expect(placed("apps/vendor/docs/adr/0001-a.md", { include: ["apps/vendor/docs/adr/**"] })?.kind).toBe("adr");
    expect(placed("notes/a.md", { include: ["notes"] })?.kind).toBe("docs");
    expect(placed("other/a.md", { include: ["notes"] })).toBeUndefined();
  });
});

describe("what a path tells", () => {
  test.each([
    ["adr/ADR-012b-links.md", "ADR-012b", "ADR-012b-links"],
    ["adr/ADR007-queues.adoc", "ADR007", "ADR007-queues"],
    ["adr/op/ORG-ADR-Operator-0007-auth.md", "ORG-ADR-Operator-0007", "ORG-ADR-Operator-0007-auth"],
    ["docs/product/architecture/ADR-NWD-002.md", "ADR-NWD-002", "ADR-NWD-002"],
    ["adr/ARCH-12-a.md", "ARCH-12", "ARCH-12-a"],
    ["adr/dr-004-a.md", "dr-004", "dr-004-a"],
    ["rfcs/0004-http/README.md", "0004", "0004-http"],
    ["rfcs/0004-http/0004-http.md", "0004", "0004-http"],
    ["_adr/7/index.adoc", "7", "7"],
    ["decisions/2024-03-01-ids/README.md", "2024-03-01-ids", "2024-03-01-ids"],
    ["adr/20240301-ids.md", undefined, "20240301-ids"],
    ["adr/http2-push.md", undefined, "http2-push"],
    ["adr/adr-use-2-phases.md", undefined, "adr-use-2-phases"],
    ["adr/3rd-party-code.md", undefined, "3rd-party-code"],
  ])("%s has the id %s", (path, recordId, recordName) => expect(placed(path)).toMatchObject({ recordId, recordName }));

  test.each([
    ...each("superseded", "adr/superseded/1-a.md adr/drafts/replaced/1-a.md"),
    ...each("proposed", "adr/drafts/ADRx-a.adoc rfcs/1-in-review/0001-a/README.md"),
    ...each("deprecated", "adr/Deprecated/1-a.md adr/_archive/1-a.md"),
    ...each("rejected", "withdrawn/0001-a.md rfcs/rejected/a.md"),
    ...each("accepted", "rfcs/implemented/0001-a.md"),
    ...each(undefined, "adr/1-superseded.md drafts/adr/1-a.md adr/drafts-of-mail/1-a.md"),
  ])("%s is %s by its folder", (path, status) => expect(placed(path)).toMatchObject({ kind: "adr", status }));

  test.each([
    ...each(
      "2024-03-01",
      `adr/2024-03-01.a.md adr/20240301-a.md adr/2024-03-01-a/README.md adr/2024-03-01-a/part.md
      openspec/changes/archive/2024-03-01-a/proposal.md specs/20240301-120000-a/spec.md`,
    ),
    ...each(undefined, "adr/2024-13-01-a.md adr/0001-a.md specs/001-a/spec.md"),
  ])("%s is dated %s", (path, date) => expect(placed(path)!.date).toBe(date));

  test.each([
    ...each("apps/web", "apps/web/AGENTS.md apps/web/.claude/CLAUDE.md apps/web/.kiro/steering/a.md"),
    ...each(undefined, "AGENTS.md .github/copilot-instructions.md .specify/memory/constitution.md apps/web/adr/1-a.md"),
  ])("%s governs %s", (path, subtree) => expect(placed(path)!.governs).toBe(subtree));
});

describe("what an entry covers", () => {
  const isCovered = (path: string, more = {}) => covers(reachOf(layoutWith(more)), path);

  test.each(
    `adr/a.md Decisions/x/a.md DECISIONS.md GEMINI.md ADR-001-a.md 0001-a.md rfcs/a.md text/0001-a.md proposals/0001-a.md
    specs/001-a/plan.md .specify/memory/constitution.md openspec/project.md openspec/changes/a/.openspec.yaml
    .kiro/specs/a/design.md .kiro/steering/a.md .archgate/adrs/a.md .github/copilot-instructions.md .claude/CLAUDE.md
    doc/decisions/a.md architecture/a.md`.split(/\s+/),
  )("a repo-path covers %s, and a doc-path does not", (path) => {
    expect([isCovered(path, { coversTop: true }), isCovered(path)]).toEqual([true, false]);
  });

  test.each(["src", "apps", "specs/unit", ".kiro/settings", ".claude/commands", "docs/node_modules", "docs/.cache"])(
    "%s is never opened",
    (folder) => expect(leadsOn(folder.split("/").reduce(past, reachOf(layoutWith({ coversTop: true }))))).toBe(false),
  );

  test.each([
    ["apps/*/adr", "apps/web/adr/x/a.md", true],
    ["./apps/*/adr/", "apps/web/adr/a.md", true],
    ["apps/*/adr", "apps/node_modules/adr/a.md", false],
    ["apps/*/adr", "apps/.cache/adr/a.md", false],
    ["apps/*", "apps/web/a.md", true],
    ["notes/*.md", "notes/a.md", true],
    ["notes/*.md", "notes/b.md/a.md", false],
    ["notes/*.md", "notes/a.rst", false],
    ["**/AGENTS.md", "a/b/AGENTS.md", true],
    ["**/AGENTS.md", "a/node_modules/b/AGENTS.md", false],
    ["**/x/**/a.md", "x/x/x/x/a.md", true],
    [".ai/log/**", ".ai/log/a.md", true],
    [`${globFor("app/[id]/(shop)")}/**`, "app/[id]/(shop)/a.md", true],
    [`${globFor("app/[id]")}/**`, "app/i/a.md", false],
  ])("the include %s and %s: %s", (glob, path, expected) => {
    expect(isCovered(path, { include: [glob] })).toBe(expected);
  });

  test("a folder on the way to a named place is not listed", () => {
    const inSource = (...include: string[]) => namesSought(past(reachOf(layoutWith({ include })), "src"));
    expect(inSource("src/a/adr/**", "src/a/AGENTS.md", "src/b/adr")).toEqual(["a", "b"]);
    expect(inSource("src/a/adr/**", "src/*/adr")).toBeUndefined();
  });

  test("a survey enters a hidden folder only for the usual places", () => {
    const paths = ["a/b/c.md", "a/.kiro/specs/x/design.md", ".ai/adr/a.md", ".claude/commands/adr.md"];
    expect(paths.map((path) => covers(EVERYWHERE, path))).toEqual([true, true, true, false]);
  });
});

describe("among its neighbours", () => {
  const kinds = (files: Record<string, string>) => catalog(files).documents.map(({ kind }) => kind);
  const RECORD = adr("Queues", "Use queues. ".repeat(40));
  const CONTEXT = "# A\n## 1. Context\nB\n## 2. Decision\nC";

  test.each([
    [{ "docs/log/001-a.md": RECORD, "docs/log/002-b/README.md": CONTEXT, "docs/log/003.md": "# C" }, "adr adr adr"],
    [{ "docs/log/001-a.md": "Status: Draft\n## Alternatives\nA", "docs/log/002-b.md": RECORD }, "adr adr"],
    [{ "docs/log/001-a.md": RECORD, "docs/log/b.md": RECORD }, "docs docs"],
    [{ "docs/log/001-a.md": "## Context\nA", "docs/log/002-b.md": RECORD }, "docs docs"],
    [{ "docs/log/001-a.md": "## Decision\nA", "docs/log/002-b.md": RECORD }, "docs docs"],
    [
      Object.fromEntries([RECORD, RECORD, "A", "B", "C"].map((text, at) => [`docs/x/00${at}.md`, text])),
      "docs ".repeat(5),
    ],
    [
      { "rfcs/0001-a/README.md": RECORD, "rfcs/0001-a/bench.md": "# B", "rfcs/0001-a/0002-b.md": "# C" },
      "adr adr docs",
    ],
    [{ "adr/0001-a/README.md": "- [B](b.md)", "adr/0001-a/b.md": RECORD }, "docs adr"],
    [{ "adr/0001-a/README.md": "# A" }, "adr"],
    [{ "adr/web/README.md": RECORD, "adr/web/a.md": RECORD }, "docs adr"],
    [{ "docs/architecture/README.md": "# All", "docs/architecture/adr-001-a.md": RECORD }, "docs adr"],
    [{ "docs/architecture/README.md": "# All", "docs/architecture/decisions/a.md": RECORD }, "architecture adr"],
  ])("case %#", (files, expected) => expect(kinds(files).join(" ")).toBe(expected.trim()));
});

test.each([
  ["AGENTS.md", " \n", false],
  ["CLAUDE.md", "@AGENTS.md\n", false],
  ["CLAUDE.md", "AGENTS.md", false],
  ["CLAUDE.md", "# Rules\n\n<!-- kept for\nolder tools -->\nSee [AGENTS.md](./AGENTS.md).", false],
  ["docs/adr/1-a.rst", "Title\n=====\n\n.. include:: ../a.rst\n   :start-line: 2\n", false],
  ["docs/adr/1-a.adoc", "include::../a.adoc[]", false],
  ["DECISIONS.md", "", false],
  ["CLAUDE.md", "@AGENTS.md\n\nNever use floats for money.", true],
  ["CLAUDE.md", "See AGENTS.md. Never use floats.", true],
  ["docs/adr/1-a.md", "# Use queues", true],
  ["docs/adr/1-a.md", "", true],
  ["docs/feature/a/feature-delta.md", "", true],
])("%s holding %j is a document: %s", (path, text, isDocument) => {
  expect(catalog({ [path]: text }).documents.length).toBe(Number(isDocument));
});

describe("a spec tool's feature", () => {
  const FILES = {
    "specs/001-tax/plan.md": "# Implementation Plan: Sales tax by region\n\n**Branch**: `x` | **Date**: 2026-01-09",
    "specs/001-tax/spec.md": "# Feature Specification: Sales tax by region\n\n**Created**: 2026-01-05",
    "specs/001-tax/research.md": "# Research\n\n**Decision**: Rates come from a table.",
    "specs/001-tax/tasks.md": "- [X] T1\n  - [x] T2\n- [ ]* Optional",
    "openspec/changes/archive/2026-02-01-add-export/proposal.md": "## Why\n\nPeople ask for it.",
    "openspec/changes/add-import/proposal.md": "# Change: Add import from a spreadsheet",
    "openspec/changes/add-import/tasks.md": "- [x] One\n- [ ] Two",
    "openspec/changes/add-import/.openspec.yaml": "created: 2026-03-01",
    ".kiro/specs/alerts/requirements.md": "# Requirements Document",
    ".kiro/specs/alerts/design.md": "# Technical Design: alerts",
    ".kiro/specs/alerts/tasks.md": "# Implementation Plan",
    ".kiro/specs/alerts/spec.json": '{"created_at":"2026-02-20T10:00:00Z"}',
    ".kiro/specs/unwritten/spec.json": "{}",
    "docs/feature/limits/brief.md": "# Product brief: limits",
    "docs/feature/limits/deliver/tasks.md": "- [x] One",
  };

  test("is listed with its phases, title and any sign of delivery", () => {
    expect(call("list_features", FILES, { repo_name: "shop" }).features).toEqual([
      {
        feature_id: "001-tax",
        phases: ["discuss", "design"],
        title: "Sales tax by region",
        delivery_evidence: "tasks",
      },
      { feature_id: "add-export", phases: ["discuss"], delivery_evidence: "archive" },
      { feature_id: "add-import", phases: ["discuss"], title: "Add import from a spreadsheet" },
      { feature_id: "alerts", phases: ["discuss", "design"] },
      { feature_id: "limits", phases: [] },
    ]);
  });

  test.each([
    ["specs/001-tax/research.md", "001-tax: research", "2026-01-05"],
    ["specs/001-tax/plan.md", "Implementation Plan: Sales tax by region", "2026-01-09"],
    ["openspec/changes/archive/2026-02-01-add-export/proposal.md", "add-export: proposal", "2026-02-01"],
    ["openspec/changes/add-import/tasks.md", "add-import: tasks", "2026-03-01"],
    [".kiro/specs/alerts/requirements.md", "alerts: requirements", "2026-02-20"],
  ])("%s is titled %s, and dated %s", (path, title, date) => {
    expect(catalog(FILES).documents.find((document) => document.path === path)).toMatchObject({ title, date });
  });

  test("has a history, and doctor names its tool", () => {
    const { results } = call("query_context", FILES, { repo_name: "shop", feature_id: "001-tax" });
    expect(results).toContainEqual(
      expect.objectContaining({ source_file: "specs/001-tax/research.md", phase: "design" }),
    );
    expect(layoutsOf(catalog({ ...FILES, "web/AGENTS.md": "# Rules" })).join()).toBe(
      "Kiro,feature deltas,OpenSpec,spec-kit,nested conventions",
    );
  });
});

describe("a long execution log", () => {
  const features = (text: string) =>
    call(
      "list_features",
      { "docs/feature/a/a.md": "", "docs/feature/a/execution-log.yaml": text },
      { repo_name: "shop" },
    );
  const filler = (indent: string) => `${indent}- "01-01|GREEN|EXECUTED|PASS|2026-03-02T09:00:00Z"\n`.repeat(6000);

  test.each([
    [`project: a\nevents:\n${filler("  ")}  - "09-01|COMMIT|EXECUTED|PASS|t"\nend: 1\n`, "log"],
    [`entries: # all\n\n${filler("")}- phase: COMMIT\n  status: COMPLETE\n`, "log"],
    [`events:\n${filler("  ")}  - "09-01|COMMIT|SKIPPED|no|t"\n`, undefined],
  ])("is read, case %#", (text, evidence) => {
    const answer = features(text);
    expect([answer.features[0].delivery_evidence, answer.warnings]).toEqual([evidence, undefined]);
  });

  test("of another shape gets the limit named", () => {
    expect(features(`steps:\n${filler("  ")}`).warnings).toEqual([expect.stringContaining("past 256 KB")]);
  });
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
    expect([isWorthALook(layoutWith(), path), sampleFolderHiding(layoutWith(), path)]).toEqual([isWorth, samples]);
  });

  test("is named by doctor, with the line to add", () => {
    expect(uncoveredFinding("shop", ["adr/**"])).toMatchObject({
      severity: "note",
      message: "shop: its entry does not cover the decisions in adr/**.",
      fix: expect.stringContaining('"include": ["adr/**"]'),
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
