import { describe, expect, test } from "vitest";
import { adr, call, listFeatures, pages } from "../helpers";

const REPO = {
  "docs/feature/cart/design/wave-decisions.md": "# Cart\n\nA cart.\n",
  "docs/adr/a.md": adr("A", "One cart."),
};

const CART = "docs/feature/cart";
const log = (status: string) => JSON.stringify({ events: [{ p: "COMMIT", s: status, d: "PASS" }] });

describe("the list", () => {
  test("a whole response", () => {
    const repo = { ...REPO, "CLAUDE.md": "Hi", "docs/evolution/2026-01-01-cart.md": "# Baskets that last\n" };
    expect(call("list_features", repo, { repo_name: "shop" })).toEqual({
      repo_name: "shop",
      doc_path: "/code/shop/docs",
      features: [
        { feature_id: "cart", phases: ["design"], title: "Baskets that last", delivery_evidence: "evolution" },
      ],
      has_architecture_adrs: true,
      has_claude_md: true,
    });
  });

  test("is in order, and a log alone is no feature", () => {
    const { features } = listFeatures({
      "docs/feature/zoo/a.md": "",
      "docs/evolution/2026-03-02-zz.md": "",
      "docs/feature/constructor/a.md": "",
      "docs/feature/logged/execution-log.json": log("EXECUTED"),
      "docs/architecture/logged/a.md": "Notes",
    });
    expect(features.map(({ feature_id }) => feature_id)).toEqual(["constructor", "zoo", "zz"]);
  });

  test("pages give each feature once", () => {
    const ids = Array.from({ length: 120 }, (_, n) => `feature-${n + 100}`);
    const all = pages("list_features", Object.fromEntries(ids.map((id) => [`docs/feature/${id}/a.md`, "A"])), {
      repo_name: "shop",
      max_chars: 2000,
    });
    expect(all.flatMap(({ features }) => features.map(({ feature_id }) => feature_id))).toEqual(ids);
    expect(all[0]).toMatchObject({
      has_architecture_adrs: false,
      has_claude_md: false,
      warnings: [expect.stringMatching(/truncated: \d+ more features/)],
    });
    expect(call("list_features", REPO, { repo_name: "shop", cursor: "x" }).error).toBe("INVALID_ARGUMENT");
  });

  test("a log that cannot be parsed is named", () => {
    const broken = { "docs/feature/cart/deliver/execution-log.json": "{" };
    const warnings = (files) => call("list_features", { ...REPO, ...files }, { repo_name: "shop" }).warnings;
    expect(warnings(broken)).toEqual([
      "Skipped docs/feature/cart/deliver/execution-log.json: it cannot be parsed, so delivery may be missed.",
    ]);
    expect(warnings({ ...broken, "docs/feature/cart/execution-log.json": "[" })[0]).toContain(".json and 1 more:");
    expect(warnings({ "docs/feature/cart/execution-log.json": "{}" })).toBeUndefined();
  });
});

describe("a feature", () => {
  const DELIVERED = { [`${CART}/feature-delta.md`]: "## Wave: DELIVER / [REF] Summary" };

  test.each([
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
  ])("has the phases and the sign of delivery that go with %s", (_, files, phases, evidence) => {
    const [feature] = listFeatures(files).features;
    expect([feature.phases.join(" "), feature.delivery_evidence]).toEqual([phases, evidence]);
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
    const { features } = listFeatures({ ...files, [`docs/evolution/${name}.md`]: text });
    expect(features.filter((each) => each.delivery_evidence === "evolution")).toMatchObject([{ feature_id: id }]);
  });

  test("an evolution document with no ticket does not join the only other feature", () => {
    const { features } = listFeatures({ [`${CART}/a.md`]: "", "docs/evolution/tax.md": "" });
    expect(features.map(({ feature_id }) => feature_id)).toEqual(["cart", "tax"]);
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
    const { features } = listFeatures({
      "docs/feature/gift-cards/feature-delta.md": `# ${delta}`,
      "docs/feature/gift-cards/a.md": "# Meeting notes",
      "docs/evolution/gift-cards.md": `# ${evolution}`,
    });
    expect(features[0].title).toBe(title);
  });
});

describe("an execution log shows delivery", () => {
  const events = (...entries: unknown[]) => JSON.stringify({ events: entries });
  test.each([
    [events({ p: "RED", s: "EXECUTED" }, { p: "COMMIT", s: "EXECUTED", d: "PASS, none fail" }), true],
    [events("01 | COMMIT | EXECUTED | PASS | noon"), true],
    [events("01|COMMIT|EXECUTED"), true],
    ["events:\n  - 01|COMMIT|EXECUTED|[ok]|noon", true],
    [JSON.stringify({ entries: [{ phase: "commit", status: "COMPLETE" }] }), true],
    [` ${JSON.stringify([{ phase: "COMMIT", status: "PASS" }])}`, true],
    [events({ p: "COMMIT", s: "EXECUTED", d: "FAIL" }, "01|COMMIT|EXECUTED|FAILED"), false],
    [events({ phase: "COMMIT", status: "done", outcome: "failed" }), false],
    [events(...["SKIPPED", "NOT_EXECUTED", "PASS_PENDING"].map((s) => ({ p: "COMMIT", s }))), false],
    [events(...["PRE_COMMIT", "COMMIT_CHECK"].map((p) => ({ p, s: "EXECUTED" })), null, "01"), false],
    ['// by hand\n{ "events": ["01|COMMIT|EXECUTED",], }', true],
    ["words", undefined],
    ["null", undefined],
  ])("%s: %s", (text, isDelivered) => {
    const { features, warnings } = listFeatures({ [`${CART}/a.md`]: "", [`${CART}/execution-log.json`]: text });
    expect(features[0].delivery_evidence).toBe(isDelivered ? "log" : undefined);
    expect(warnings).toEqual(isDelivered === undefined ? [expect.stringContaining("cannot be parsed")] : undefined);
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
