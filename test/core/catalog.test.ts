import { describe, expect, test } from "vitest";
import { recordOf } from "../../src/core/extract/decisions/decisions";
import {
  bearsDecisions,
  CATEGORIES,
  categoryOf,
  phaseOf,
  relevanceOf,
  RELEVANCES,
} from "../../src/core/extract/document";
import { hasLore } from "../../src/core/register/catalog/catalog";
import {
  citedAdrs,
  deliveryEvidenceOf,
  featureDateOf,
  featureTitleOf,
  ownAdrs,
  phasesOf,
} from "../../src/core/register/catalog/features";
import { registerOf } from "../../src/core/register/register";
import { adr, catalog, type Files, workspaceOf } from "./helpers";

const CART = "docs/feature/cart";
const log = (status: string) => JSON.stringify({ events: [{ p: "COMMIT", s: status, d: "PASS" }] });

describe("a document", () => {
  test.each([
    [`${CART}/design/wave-decisions.md`, "feature design feature-level decides"],
    [`${CART}/feature-delta.md`, "feature feature feature-level decides"],
    [`${CART}/notes.md`, "feature feature feature-level"],
    [`${CART}/design/adr-001-x.md`, "adr architecture architecture-level decides"],
    ["docs/evolution/2026-03-02-cart.md", "feature evolution feature-level decides"],
    ["docs/evolution/cart/report.md", "feature evolution feature-level decides"],
    ["docs/architecture/CART/data.md", "feature design feature-level decides"],
    ["docs/architecture/network/data.md", "other architecture architecture-level decides"],
    ["docs/product/architecture/cart/data.md", "other architecture architecture-level decides"],
    ["docs/guide.md", "other docs architecture-level"],
    ["CLAUDE.md", "conventions claude-md repo-conventions decides"],
    [".lumem/memory/project.md", "memory memory repo-conventions decides"],
  ])("%s is: %s", (path, expected) => {
    const { documents } = catalog({ [`${CART}/other.md`]: "", [path]: "- [2026-03-02] A fact." });
    const document = documents.find((each) => each.path === path)!;
    const traits = [
      categoryOf(document),
      phaseOf(document),
      relevanceOf(document),
      bearsDecisions(document) && "decides",
    ];
    expect(traits.filter(Boolean).join(" ")).toBe(expected);
    expect(CATEGORIES).toContain(categoryOf(document));
    expect(RELEVANCES).toContain(relevanceOf(document));
  });

  test.each([
    [
      "feature-delta.md",
      "# Cart\n## Wave: DISCUSS\n## Design decisions\n# Wave: devOPS / [REF] CI",
      "feature discuss discuss devops",
    ],
    ["feature-delta.md", "# Cart\n## DESIGN wave", "feature design"],
    ["wave-decisions.md", "# DIVERGE Decisions\n## Why\n# DESIGN Decisions", "diverge diverge design"],
    ["notes.md", "# Design decisions", "feature"],
    ["distill/notes.md", "# Wave: DESIGN", "distill"],
  ])("the phases of the sections in %s, case %#", (name, text, phases) => {
    const [document] = catalog({ [`${CART}/${name}`]: text }).documents;
    const { sections } = document.outline;
    expect(sections.map((section) => phaseOf(document, section)).join(" ")).toBe(phases);
  });

  test.each([
    [
      "docs/2026-03-02-notes.md",
      "## Context\nStatus: accepted",
      { title: "2026-03-02-notes", date: "2026-03-02", status: undefined },
    ],
    ["docs/a.md", "Above\n# The title", { title: "The title", keywords: "" }],
    ["docs/a.md", "## ADR-3: Deeper", { title: "ADR-3: Deeper" }],
    ["docs/a.md", "## About the ADR", { title: "a", keywords: "" }],
    [
      "docs/a.md",
      "---\ntitle: Whole *cents*\nsummary: one\ndescription: two\narea: three\ntags:\n- four\nauthor: no\n---\n# Money",
      { title: "Whole cents", keywords: "Money one two three four" },
    ],
    [
      "docs/decisions/0002-cache.md",
      "---\nstatus: proposed\ndate: 2026-01-09\n---\n# Cache",
      { title: "Cache", status: "proposed", date: "2026-01-09" },
    ],
    ["docs/adr/20260302-x.md", "# X\n```\nStatus: rejected\n```", { status: "unknown", date: "2026-03-02" }],
    ["web/log/20260302-x.md", "# X\n\n- Date: 2026-04-01", { status: "accepted", date: "2026-04-01" }],
    ["doc/adr/0001-x.md", "# 1. X", { status: "unknown" }],
  ])("%s describes itself, case %#", (path, text, expected) => {
    const declaredFolders = [
      { path: "web/log", tool: "log4brains" },
      { path: "doc/adr", tool: "adr-tools" },
    ];
    const { documents, tree } = catalog({ [path]: text }, { layout: { declaredFolders } });
    const [{ title, keywords }, record] = [documents[0], recordOf(documents[0])];
    const { date } = record ?? documents[0];
    const status = record && registerOf(workspaceOf([tree])).standingOf(record).status;
    expect({ title, keywords, date, status }).toMatchObject(expected);
  });
});

describe("a repo", () => {
  test("lists its documents and features in order, and a log alone is no feature", () => {
    const skipped = [{ path: "docs/big.md", reason: "is too big" }];
    const files = {
      "docs/feature/zoo/a.md": "",
      "docs/feature/zoo/adr-x.md": "",
      "docs/evolution/2026-03-02-zz.md": "",
      "docs/feature/constructor/a.md": "",
      "docs/feature/logged/execution-log.json": log("EXECUTED"),
      "docs/architecture/logged/a.md": "Notes",
      "src/a.md": "",
    };
    const repo = catalog(files, { skipped });
    expect(repo.features.map(({ id, documents }) => `${id} ${documents.length}`)).toEqual([
      "constructor 1",
      "zoo 1",
      "zz 1",
    ]);
    expect(repo.documents.map(({ path }) => path.split("/")[2])).toEqual([
      "logged",
      "2026-03-02-zz.md",
      "constructor",
      "zoo",
      "zoo",
    ]);
    expect([repo.adrs.length, repo.skipped, repo.withheld]).toEqual([1, skipped, 0]);
  });

  test.each([
    ["docs/guide.md", false],
    [`${CART}/a.md`, true],
    ["docs/adr/0001-x.md", true],
    ["AGENTS.md", true],
    [".lumem/memory/project.md", true],
  ])("with %s has lore: %s", (path, expected) => {
    expect(hasLore(catalog({ "docs/other.md": "", [path]: "- [2026-03-02] A fact." }))).toBe(expected);
  });

  test("an empty memory store has lore", () =>
    expect(hasLore(catalog({}, { layout: { format: "memvault" } }))).toBe(true));
});

describe("a feature", () => {
  const DELIVERED = { [`${CART}/feature-delta.md`]: "## Wave: DELIVER / [REF] Summary" };

  test.each<[string, Files, string, string | undefined]>([
    [
      "folders, in wave order",
      { [`${CART}/design/a.md`]: "", [`${CART}/discuss/a.md`]: "", [`${CART}/slices/a.md`]: "" },
      "discuss design",
      undefined,
    ],
    [
      "a decision log and a delta",
      {
        [`${CART}/wave-decisions.md`]: "# DIVERGE Decisions",
        [`${CART}/feature-delta.md`]: "## Wave: DESIGN\n```\n## Wave: SPIKE\n```",
      },
      "diverge design",
      undefined,
    ],
    [
      "only its own ADR",
      { [`${CART}/design/adr-1.md`]: "", "docs/feature/tax/spike/adr-2.md": "" },
      "design",
      undefined,
    ],
    ["a deliver folder", { [`${CART}/deliver/a.md`]: "" }, "", undefined],
    ["a DELIVER section", DELIVERED, "", "section"],
    ["an evolution document", { ...DELIVERED, "docs/evolution/cart.md": "## Wave: DESIGN" }, "", "evolution"],
    ["a skipped commit", { ...DELIVERED, [`${CART}/execution-log.json`]: log("SKIPPED") }, "", "section"],
    [
      "a commit in one of its logs",
      {
        "docs/evolution/cart.md": "",
        [`${CART}/execution-log.json`]: log("SKIPPED"),
        [`${CART}/execution-log-2.json`]: log("EXECUTED"),
      },
      "deliver",
      "log",
    ],
    ["a log quoted in its notes", { [`${CART}/a.md`]: log("EXECUTED") }, "", undefined],
  ])("with %s", (_, files, phases, evidence) => {
    const { features, adrs } = catalog(files);
    expect([phasesOf(features[0], adrs).join(" "), deliveryEvidenceOf(features[0])]).toEqual([phases, evidence]);
  });

  test.each([
    ["2026-03-02-gift-cards", "", "Gift-Cards"],
    ["20260302_GIFT-CARDS_evolution", "", "Gift-Cards"],
    ["gift-cards-slice-02-refunds", "", "Gift-Cards"],
    ["gift-cards-slice2", "", "Gift-Cards"],
    ["tax-slice-1", "", "tax-slice-1"],
    ["story-410-gift-cards", "", "Gift-Cards"],
    ["gift-cards-bug-77", "", "Gift-Cards"],
    ["epic-12-first-steps", "", "epic-12-returns"],
    ["epic-30-shared", "", "epic-30-shared"],
    ["epic-1-other", "", "epic-1-other"],
    ["vouchers", "Intro\n- **Workspace**: `docs/feature/gift-cards/`", "Gift-Cards"],
    ["vouchers", "Feature folder: ../features/gift-cards.", "Gift-Cards"],
    ["vouchers", "Like that feature: docs/feature/gift-cards/", "vouchers"],
    ["cards-as-a-gift", "See feature/epic-12-returns and docs/features/gift-cards.", "Gift-Cards"],
    ["cards-expiry", "See docs/feature/gift-cards/", "cards-expiry"],
    ["12-returns-again", "See docs/feature/epic-12-returns/", "12-returns-again"],
    ["2026-03-02-Gone-Away-slice-3", "", "Gone-Away"],
    ["the-evolution-of-2026-03-02-x", "", "the-evolution-of-2026-03-02-x"],
    ["2026-03-02", "", "2026-03-02"],
    ["flat-tax-slices", "See feature/tax-slice-1 and feature/flat-tax", "flat-tax"],
  ])("the evolution document %s, saying %j, closes %s", (name, text, id) => {
    const folders = ["Gift-Cards", "tax-slice-1", "epic-12-returns", "epic-30-web", "epic-30-app", "flat-tax"];
    const files = Object.fromEntries(folders.map((folder) => [`docs/feature/${folder}/a.md`, ""]));
    expect(catalog({ ...files, [`docs/evolution/${name}.md`]: text }).documents[0].featureId).toBe(id);
  });

  test("an evolution document with no ticket does not join the only other feature", () => {
    const { features } = catalog({ [`${CART}/a.md`]: "", "docs/evolution/tax.md": "" });
    expect(features.map(({ id }) => id)).toEqual(["cart", "tax"]);
  });

  test.each([
    ["Feature Delta: gift-cards", "Evolution Archive — gift-cards (Finalize)", undefined],
    ["Feature context: Gift Cards", "gift-cards (Epic #41, DISCUSS wave)", undefined],
    ["Wave: DESIGN — prepaid", "Slice 02: Refunds", undefined],
    ["gift-cards: S3", "", "S3"],
    ["Story 41 — Prepaid cards — feature delta", "How it went", "Prepaid cards"],
    ["gift-cards", "Gift cards: prepaid v2 - Evolution", "Gift cards — prepaid v2"],
    ["Feature: gift-cards (Balances (prepaid) kept)", "", "Balances (prepaid) kept"],
    ["gift-cards — A new wave (slices: all)", "", "A new wave (slices: all)"],
  ])("titled %j and %j is called %j", (delta, evolution, title) => {
    const { features } = catalog({
      "docs/feature/gift-cards/feature-delta.md": `# ${delta}`,
      "docs/feature/gift-cards/a.md": "# Meeting notes",
      "docs/evolution/gift-cards.md": `# ${evolution}`,
    });
    expect(featureTitleOf(features[0])).toBe(title);
  });

  test("has its own ADRs, those that it cites, and the newest date among them", () => {
    const repo = catalog({
      "docs/feature/Cart/a.md": "ADR-001, ADR-002 and ADR-009. Again, ADR-002.",
      "docs/feature/Cart/adr-004-in-folder.md": adr("In folder", "Yes.", { header: "**Date**: 2026-02-01\n" }),
      "docs/feature/undated/a.md": "",
      "docs/evolution/2026-01-09-cart.md": "",
      "docs/adr/adr-001-a.md": adr("Once", "Yes.", { header: "**Date**: 2026-12-01\n" }),
      "docs/adr/adr-002-b.md": adr("Twice", "Yes."),
      "docs/adr/adr-003-c.md": adr("Named", "Yes.", { header: "**Feature**: cart\n**Date**: 2026-03-02\n" }),
    });
    expect(ownAdrs("Cart", repo.adrs).map(({ title }) => title)).toEqual(["Named", "In folder"]);
    expect(citedAdrs(repo.features[0], repo).map(({ title }) => title)).toEqual(["Twice", "Once"]);
    expect(repo.features.map((feature) => featureDateOf(feature, repo))).toEqual(["2026-03-02", undefined]);
  });
});
