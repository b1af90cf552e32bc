import { describe, expect, test } from "vitest";
import { adr, decisionsOf, exported, isCovered, readFile, repoOf, resolve } from "../helpers";

const TEXT = "- [2026-03-02] Prices are whole cents.";

/** What a user can tell of a file: how it is exported, then its feature and its wave. */
function readAs(path, layout = {}, text = TEXT) {
  const repo = repoOf({ [path]: text }, { layout });
  const { error, feature_id, results } = readFile(repo, path);
  if (error) return "unread";
  const [{ phase }] = results;
  const { kind } = exported(repo).documents[0] ?? { kind: feature_id ? "notes" : "guide" };
  if (kind === "other") return phase === "architecture" ? "architecture" : "log";
  const hasWave = ["feature", "notes"].includes(kind) && phase !== "feature";
  return [kind, feature_id, hasWave && phase].filter(Boolean).join(" ");
}

/** Rows for some paths, written with spaces between them, that all give the same. */
const each = (expected: unknown, paths: string) =>
  paths
    .trim()
    .split(/\s+/)
    .map((path) => [path, expected]);

describe("under a doc-path", () => {
  const placed = (path, layout = {}, text = TEXT) => (isCovered(path, layout) ? readAs(path, layout, text) : "unread");
  const declaring = (path) => ({ declaredFolders: [{ path, tool: "adr-tools" }] });
  const WAVES = ["discover", "diverge", "discuss", "spike", "design", "devops", "distill", "deliver"];
  const under = (folder: string, names: string[], expected: string) =>
    names.map((name) => [`${folder}/${name}`, expected]);

  test.each([
    ...WAVES.map((wave) => [`docs/feature/cart/${wave}/wave-decisions.md`, `feature cart ${wave}`]),
    ["docs/Feature/Cart/Design/slice-1-Wave-Decisions-v2.MD", "feature Cart design"],
    ["docs/features/cart/wave-decisions.markdown", "feature cart"],
    ["docs/features/004-cart/decisions.md", "feature 004-cart"],
    ["docs/feature/cart/feature-delta.md", "feature cart"],
    ["docs/feature/cart/slices/design/one.mdx", "notes cart"],
    ["docs/feature/café [new]/notes (1).md", "notes café [new]"],
    ["docs/feature/decisions/notes.md", "notes decisions"],
    ["docs/feature/tests/design/adrs/0001-x.md", "adr tests"],
    ["docs/feature/cart/adr-tax.md", "adr cart"],
    ["docs/feature/cart/deliver/roadmap.json", "unread"],
    ["docs/epic/launch/epic-delta.md", "feature launch"],
    ...under("docs", ["DISCUSS-decisions.md", "decision-log.md"], "log"),
    ...under("docs/evolution", ["2026-03-02-cart.md", "cart-evolution.md", "2026/cart.md"], "feature cart evolution"),
    ...under("docs", ["product/architecture/brief.md", "architecture.md", "architecture/cart/data.md"], "architecture"),
    ...under("docs/architecture", ["2026-roadmap.md", "01-intro.md", "0001-parts/intro.md"], "architecture"),
    ...under(
      "docs",
      ["features/search.md", "features/adr-viewer.md", "guide/features/a/b.md", "evolution/README.md"],
      "guide",
    ),
    ...under("docs", ["adr-guide.md", "quadrs/x.md", "quadr-1.md", "adr-1-notes/x.md", "indecisions.md"], "guide"),
    ...under("docs", ["product/architecture/adr-dns.md", "design/old/adr_dns.md", "architecture/0007-dns.md"], "adr"),
    ...under(
      "docs",
      ["adrs/ADR-001-x.md", "adr/2026-03-02-x.md", "decisions/0002-cache.md", "ADR7.md", "x/adr 7.md"],
      "adr",
    ),
    ...under("docs", ["architecture/decisions/x.md", "decision-records/x.md", "architectural_decisions/x.md"], "adr"),
    ...under("docs", ["architecture-decision-records/x.md", "contests/adr/x.md"], "adr"),
    ...under(
      "docs/adr",
      ["0005-use-a-template.md", "template-engine.md", "index-orders.md", "search-index.md", "a_b.md"],
      "adr",
    ),
    ...under(
      "docs/adr",
      ["README.md", "index.md", "backlog.md", "adr-index.md", "adrs_toc.md", "_sidebar.md"],
      "unread",
    ),
    ...under("docs/adr", ["template.md", "adr-template.md", "adr-000-template.md", "xxxx-template.md"], "unread"),
    ...under(
      "docs/adr",
      ["NNNN-madr-template.md", "decisiontemplate.md", "adr-template-bare-minimal.md", "0001-x.png"],
      "unread",
    ),
    ...under(
      "docs",
      ["__fixtures__/adr/1.md", "fixture/adr/1.md", "test/adr/1.md", "tests/adr/1.md", "testdata/adr/1.md"],
      "unread",
    ),
    ...under(
      "docs",
      ["integration-tests/adr/1.md", "e2e-test/adr/1.md", "adr/templates/1.md", "adr/template/1.md"],
      "unread",
    ),
    ["doc/adr/0001-x.md", "adr"],
    ["docs/ADRs/x.md", "adr"],
    ...under("doc/adr", ["README.md", "0001-x.png"], "unread"),
    ["CLAUDE.md", "conventions"],
    ["agents.md", "conventions"],
    ["docs/CLAUDE.md", "conventions"],
    ...under(".lumem/memory", ["project.md", "correction.md"], "memory"),
    ...[".lumem/local/project.md", "README.md", "adr-001.md", "docs2/a.md", "docs/a.md.bak"].map((path) => [
      path,
      "unread",
    ]),
  ])("%s is %s", (path, expected) => expect(placed(path)).toBe(expected));

  test.each([
    [{ docsFolder: "" }, "feature/cart/feature-delta.md", "feature cart"],
    ...["adr-1.md", "design/adr-x.md", "architecture/0001-x.md"].map((path) => [{ docsFolder: "" }, path, "adr"]),
    [{ docsFolder: "team/notes" }, "team/notes/feature/cart/x.md", "notes cart"],
    [{ docsFolder: "decisions" }, "decisions/cache.md", "adr"],
    [declaring("web/records"), "web/records/20260302-x.md", "adr"],
    [declaring("web/records"), "web/records/ADR-x.md", "adr"],
    [declaring("web/records"), "web/records/about-2.md", "unread"],
    [declaring("web/records"), "web/0001-x.md", "unread"],
    [declaring("docs/log"), "docs/log/0001-x.md", "adr"],
    [declaring(""), "0001-x.md", "adr"],
    [declaring(""), "docs/0001-x.md", "guide"],
    [declaring(""), "0001-x.md.d/0002-y.md", "unread"],
    [{ conventions: ["team/*.md"] }, "team/style.md", "conventions"],
    [{ conventions: ["docs/**"] }, "docs/adr/0001-x.md", "adr"],
    [{ include: ["vendor/*.md"] }, "vendor/ADR-001-x.md", "adr"],
    [{ format: "lumina-vault" }, "decisions.md", "memory"],
    [{ format: "lumina-vault" }, "cart/decisions-archive.md", "memory"],
    [{ format: "lumina-vault" }, "docs/adr/0001-x.md", "unread"],
    [{ format: "mindvault" }, "staging/card.md", "memory"],
    [{ format: "mindvault" }, "config.yaml", "unread"],
    [{ format: "memvault" }, "memories/a1.md", "memory"],
    [{ format: "memvault" }, "sessions/a1.md", "unread"],
    [{ format: "memvault" }, "AGENTS.md", "unread"],
  ])("with %j, %s is %s", (layout, path, expected) => {
    const card = "---\ntitle: Cents\nprivacy_level: 0\n---\nWhole.";
    const text = { mindvault: card, memvault: '<!-- memvault:{"title":"Cents"} -->\nWhole.' }[layout.format];
    expect(placed(path, layout, text)).toBe(expected);
  });
});

describe("anywhere in a repo", () => {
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
      "log",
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
      "guide",
      `docs/guide.rst docs/steps/001-a.md docs/proposals/idea.md docs/adr/web/design/guide-to-modules.md docs/adr/img/a.md
      docs/adr/examples/0001-a.md
      rfcs/CONTRIBUTING.md docs/adr/process.md docs/commands/adr.md docs/examples/adr/0001-a.md docs/templates/decisions.md
      openspec/changes/ORDER.md openspec/specs/cli/spec.md docs/specs/wire/format.md`,
    ),
    ...each(
      "unread",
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
  ])("%s is %s", (path, kind) => expect(readAs(path).split(" ")[0]).toBe(kind));

  test.each([
    ["specs/004-cart/spec.md", "feature 004-cart discuss"],
    ["specs/004-cart/plan.md", "feature 004-cart design"],
    [".specify/specs/004-cart/research.md", "feature 004-cart design"],
    ["specs/004-cart/contracts/api.md", "notes 004-cart design"],
    ["specs/004-cart/tasks.md", "notes 004-cart deliver"],
    ["specs/004-cart/quickstart.md", "notes 004-cart"],
    ["specs/004-cart/adr/0001-a.md", "adr 004-cart"],
    ["specs/cart/spec.md", "feature cart discuss"],
    [".ai/specs/cart/plan.md", "feature cart design"],
    ["specs/cart/design.md", "feature cart design"],
    ["openspec/changes/decisions/proposal.md", "feature decisions discuss"],
    ["openspec/changes/archive/2026-01-05-cart/design.md", "feature cart design"],
    ["openspec/changes/cart/specs/tax/spec.md", "notes cart discuss"],
    ["apps/web/openspec/changes/cart/proposal.md", "feature web/cart discuss"],
    [".kiro/specs/cart/requirements.md", "feature cart discuss"],
    ["docs/specs/004-cart/plan.md", "feature 004-cart design"],
    ["docs/epic/billing/brief.md", "feature billing"],
    ["docs/feature/cart/architecture.md", "feature cart"],
    ["docs/feature/cart/acceptance.md", "notes cart"],
    ["apps/web/docs/feature/cart/feature-delta.md", "feature web/cart"],
  ])("%s is %s", (path, expected) => expect(readAs(path)).toBe(expected));

  test.each([..."0xn"])("a name that is a long run of %s is told without backtracking", (filler) => {
    expect(readAs(`docs/adr/${filler.repeat(250)}.md`)).toBe("adr");
  });

  test("what the config names is meant, whatever its folders are called", () => {
    expect(readAs("apps/vendor/docs/adr/0001-a.md", { include: ["apps/vendor/docs/adr/**"] })).toBe("adr");
    const numbered = { "vendor/log/001-a.md": adr("A", "Use queues."), "vendor/log/002-b.md": adr("B", "Use cents.") };
    expect(exported(repoOf(numbered, { layout: { include: ["vendor/log"] } })).documents).toHaveLength(2);
    expect(readAs("notes/a.md", { include: ["notes"] })).toBe("guide");
    expect(readAs("other/a.md", { include: ["notes"] })).toBe("unread");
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
    ["rfcs/0004-http/README.md", "0004", "http"],
    ["rfcs/0004-http/0004-http.md", "0004", "http"],
    ["_adr/7/index.adoc", "7", "7"],
    ["decisions/2024-03-01-ids/README.md", "2024-03-01-ids", "2024-03-01-ids"],
    ["adr/20240301-ids.md", undefined, "20240301-ids"],
    ["adr/http2-push.md", undefined, "http2-push"],
    ["adr/adr-use-2-phases.md", undefined, "adr-use-2-phases"],
    ["adr/3rd-party-code.md", undefined, "3rd-party-code"],
  ])("%s has the id %s, and without a heading the title %s", (path, id, title) => {
    const [decision] = decisionsOf("Use queues.", path);
    expect([decision.id, decision.title]).toEqual([id, title]);
  });

  test.each([
    ...each("superseded", "adr/superseded/1-a.md adr/drafts/replaced/1-a.md"),
    ...each("proposed", "adr/drafts/ADRx-a.adoc rfcs/1-in-review/0001-a/README.md"),
    ...each("deprecated", "adr/Deprecated/1-a.md adr/_archive/1-a.md"),
    ...each("rejected", "withdrawn/0001-a.md rfcs/rejected/a.md"),
    ...each("accepted", "rfcs/implemented/0001-a.md"),
    ...each("unknown", "adr/1-superseded.md drafts/adr/1-a.md adr/drafts-of-mail/1-a.md"),
  ])("%s is %s by its folder", (path, status) => {
    expect(exported({ [path]: TEXT }).documents).toMatchObject([{ kind: "adr", status }]);
  });

  test.each([
    ...each(
      "2024-03-01",
      `adr/2024-03-01.a.md adr/20240301-a.md adr/2024-03-01-a/README.md adr/2024-03-01-a/part.md
      openspec/changes/archive/2024-03-01-a/proposal.md specs/20240301-120000-a/spec.md`,
    ),
    ...each(null, "adr/2024-13-13-a.md adr/0001-a.md specs/001-a/spec.md"),
  ])("%s is dated %s", (path, date) => expect(exported({ [path]: TEXT }).documents[0].date).toBe(date));

  test.each([
    ...each(true, "apps/web/AGENTS.md apps/web/.claude/CLAUDE.md apps/web/.kiro/steering/a.md"),
    ...each(false, "apps/api/AGENTS.md AGENTS.md .github/copilot-instructions.md apps/web/adr/1-a.md"),
  ])("%s governs the files of apps/web in particular: %s", (path, governs) => {
    const { confidence } = resolve({ [path]: "Never inline styles." }, "apps/web/src/cart.tsx");
    expect(confidence === "high").toBe(governs);
  });
});

describe("among its neighbours", () => {
  const kinds = (files) => {
    const { documents } = exported(files);
    const kindOf = (path) => documents.find(({ source_file }) => source_file === path)?.kind ?? "guide";
    return Object.keys(files).sort().map(kindOf);
  };
  const RECORD = adr("Queues", "Use queues. ".repeat(40));
  const CONTEXT = "# A\n## 1. Context\nB\n## 2. Decision\nC";

  test.each([
    [{ "docs/log/001-a.md": RECORD, "docs/log/002-b/README.md": CONTEXT, "docs/log/003.md": "# C" }, "adr adr adr"],
    [{ "docs/log/001-a.md": "Status: Draft\n## Alternatives\nA", "docs/log/002-b.md": RECORD }, "adr adr"],
    [{ "docs/log/001-a.md": RECORD, "docs/log/b.md": RECORD }, "guide guide"],
    [{ "docs/log/001-a.md": "## Context\nA", "docs/log/002-b.md": RECORD }, "guide guide"],
    [{ "docs/log/001-a.md": "## Decision\nA", "docs/log/002-b.md": RECORD }, "guide guide"],
    [
      Object.fromEntries([RECORD, RECORD, "A", "B", "C"].map((text, at) => [`docs/x/00${at}.md`, text])),
      "guide ".repeat(5),
    ],
    [
      { "rfcs/0001-a/README.md": RECORD, "rfcs/0001-a/bench.md": "# B", "rfcs/0001-a/0002-b.md": "# C" },
      "adr adr guide",
    ],
    [{ "adr/0001-a/README.md": "- [B](b.md)", "adr/0001-a/b.md": RECORD }, "guide adr"],
    [{ "adr/0001-a/README.md": "# A" }, "adr"],
    [{ "adr/web/README.md": RECORD, "adr/web/a.md": RECORD }, "guide adr"],
    [{ "docs/architecture/README.md": "# All", "docs/architecture/adr-001-a.md": RECORD }, "guide adr"],
    [{ "docs/architecture/README.md": "# All", "docs/architecture/decisions/a.md": RECORD }, "other adr"],
    [{ "docs/architecture/index-tuning.md": "# A", "docs/architecture/adr-001-a.md": RECORD }, "adr other"],
    [{ "docs/architecture/search-index.md": "# A", "docs/architecture/adr-001-a.md": RECORD }, "adr other"],
    [{ "docs/examples/001-a.md": RECORD, "docs/examples/002-b.md": RECORD }, "guide guide"],
    [{ "docs/prompts/001-a.md": RECORD, "docs/prompts/002-b.md": RECORD }, "guide guide"],
  ])("a numbered page or a README is a record or not, case %#", (files, expected) =>
    expect(kinds(files).join(" ")).toBe(expected.trim()),
  );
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
  expect(exported({ [path]: text }).documents).toHaveLength(Number(isDocument));
});

test.each([
  ["docs/feature/cart/design/wave-decisions.md", "design feature-level"],
  ["docs/feature/cart/notes.md", "feature feature-level"],
  ["docs/feature/cart/design/adr-001-x.md", "architecture architecture-level"],
  ["docs/evolution/2026-03-02-cart.md", "evolution feature-level"],
  ["docs/evolution/cart/report.md", "evolution feature-level"],
  ["docs/architecture/CART/data.md", "design feature-level"],
  ["docs/architecture/network/data.md", "architecture architecture-level"],
  ["docs/product/architecture/cart/data.md", "architecture architecture-level"],
  ["docs/guide.md", "docs architecture-level"],
  ["CLAUDE.md", "claude-md repo-conventions"],
  [".lumem/memory/project.md", "memory repo-conventions"],
])("beside the feature cart, a match in %s has the phase and relevance %s", (path, expected) => {
  const [{ phase, relevance }] = resolve({ "docs/feature/cart/other.md": "", [path]: TEXT }, "cents").matches;
  expect(`${phase} ${relevance}`).toBe(expected);
});

test.each([
  ["docs/2026-03-02-notes.md", "## Context\nStatus: accepted", { title: "2026-03-02-notes", date: "2026-03-02" }],
  ["docs/a.md", "Above\n# The title", { title: "The title" }],
  ["docs/a.md", "## ADR-3: Deeper", { title: "ADR-3: Deeper" }],
  ["docs/a.md", "## About the ADR", { title: "a" }],
  ["docs/a.md", "---\ntitle: Whole *cents*\n---\n# Money", { title: "Whole cents" }],
  [
    "docs/a.md",
    '---\ntitle: "`A` ~~b~~ [c](x.md) ![d](y.png) _e f_ g_h <!-- i --> 2 * 3"\n---\nText',
    { title: "A b c d e f g_h 2 * 3" },
  ],
])("the guide %s holding %j is shown with %j", (path, text, expected) => {
  const [result] = readFile({ [path]: text }, path).results;
  expect(result).toMatchObject(expected);
  expect(result).not.toHaveProperty("status");
});
