import { describe, expect, test } from "vitest";
import { foldersDeclaredIn, MARKERS } from "../../src/core/document/layout/markers";
import { relativePath, resolvePath, stemOf } from "../../src/core/document/layout/paths";
import { byPhase, type Layout, type Phase } from "../../src/core/document/layout/placement";
import { covers, isForeignFolder, isPrivatePath, reachOf } from "../../src/core/document/layout/reach";
import { classify } from "../../src/core/document/layout/rules";

const layoutWith = (more: Partial<Layout> = {}): Layout => ({ docsFolder: "docs", declaredFolders: [], ...more });
const declaring = (...paths: string[]) => ({
  declaredFolders: paths.map((path) => ({ path, tool: "adr-tools" as const })),
});

function placed(path: string, layout?: Partial<Layout>) {
  const placement = covers(reachOf(layoutWith(layout)), path) && classify(layoutWith(layout), path);
  return placement ? [placement.kind, placement.feature, placement.wave].filter(Boolean).join(" ") : "unread";
}

describe("a path", () => {
  const WAVES = ["discover", "diverge", "discuss", "spike", "design", "devops", "distill", "deliver"];
  const under = (folder: string, names: string[], expected: string) =>
    names.map((name) => [`${folder}/${name}`, expected]);

  test.each([
    ...WAVES.map((wave) => [`docs/feature/cart/${wave}/wave-decisions.md`, `decision-log cart ${wave}`]),
    ["docs/Feature/Cart/Design/slice-1-Wave-Decisions-v2.MD", "decision-log Cart design"],
    ["docs/features/cart/wave-decisions.markdown", "decision-log cart"],
    ["docs/features/004-cart/decisions.md", "decision-log 004-cart"],
    ["docs/feature/cart/feature-delta.md", "delta cart"],
    ["docs/feature/cart/slices/design/one.mdx", "feature-notes cart"],
    ["docs/feature/café [new]/notes (1).md", "feature-notes café [new]"],
    ["docs/feature/decisions/notes.md", "feature-notes decisions"],
    ["docs/feature/tests/design/adrs/0001-x.md", "adr tests design"],
    ["docs/feature/cart/adr-tax.md", "adr cart"],
    ["docs/feature/cart/deliver/execution-log.json", "execution-log cart deliver"],
    ["docs/feature/cart/deliver/slice-01/execution-log-2.json", "execution-log cart deliver"],
    ["docs/feature/cart/execution-log.yaml", "execution-log cart"],
    ["docs/feature/cart/deliver/roadmap.json", "unread"],
    ["docs/epic/launch/epic-delta.md", "delta launch"],
    ...under("docs", ["DISCUSS-decisions.md", "decision-log.md"], "decision-log"),
    ...under("docs/evolution", ["2026-03-02-cart.md", "cart-evolution.md", "2026/cart.md"], "evolution"),
    ...under("docs", ["product/architecture/brief.md", "architecture.md", "architecture/cart/data.md"], "architecture"),
    ...under("docs/architecture", ["2026-roadmap.md", "01-intro.md", "0001-parts/intro.md"], "architecture"),
    ...under(
      "docs",
      ["features/search.md", "features/adr-viewer.md", "guide/features/a/b.md", "evolution/README.md"],
      "docs",
    ),
    ...under("docs", ["adr-guide.md", "quadrs/x.md", "quadr-1.md", "adr-1-notes/x.md", "indecisions.md"], "docs"),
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

  test.each<[Partial<Layout>, string, string]>([
    [{ docsFolder: "" }, "feature/cart/feature-delta.md", "delta cart"],
    ...["adr-1.md", "design/adr-x.md", "architecture/0001-x.md"].map((path) => [{ docsFolder: "" }, path, "adr"]),
    [{ docsFolder: "team/notes" }, "team/notes/feature/cart/x.md", "feature-notes cart"],
    [{ docsFolder: "decisions" }, "decisions/cache.md", "adr"],
    [declaring("web/records"), "web/records/20260302-x.md", "adr"],
    [declaring("web/records"), "web/records/ADR-x.md", "adr"],
    [declaring("web/records"), "web/records/about-2.md", "unread"],
    [declaring("web/records"), "web/0001-x.md", "unread"],
    [declaring("docs/log"), "docs/log/0001-x.md", "adr"],
    [declaring(""), "0001-x.md", "adr"],
    [declaring(""), "docs/0001-x.md", "docs"],
    [{ format: "lumina-vault" }, "decisions.md", "memory"],
    [{ format: "lumina-vault" }, "cart/decisions-archive.md", "memory"],
    [{ format: "lumina-vault" }, "docs/adr/0001-x.md", "unread"],
    [{ format: "mindvault" }, "staging/card.md", "memory"],
    [{ format: "mindvault" }, "config.yaml", "unread"],
    [{ format: "memvault" }, "memories/a1.md", "memory"],
    [{ format: "memvault" }, "sessions/a1.md", "unread"],
    [{ format: "memvault" }, "AGENTS.md", "unread"],
  ])("with %j, %s is %s", (layout, path, expected) => expect(placed(path, layout)).toBe(expected));
});

test("tools' folders are passed over, and private ones refused", () => {
  expect([".cache", "node_modules", "v1.", "adr"].filter(isForeignFolder)).toEqual([".cache", "node_modules"]);
  const secret = [".git", "a/.git/config", ".lumem/local/x.md"];
  expect([...secret, ".github/x.md", "a.git/x.md", ".lumem/memory/project.md"].filter(isPrivatePath)).toEqual(secret);
});

test.each([
  [".adr-dir", "\n./doc\\records/ \nignored", ["adr-tools doc/records"], undefined],
  [".adr-dir", "", [], undefined],
  [".adr-dir", "../..", [], "names a folder outside the repo"],
  [".log4brains.yml", "project:\n  adrFolder: ./docs/adr", ["log4brains docs/adr"], undefined],
  [
    ".log4brains.yml",
    "project:\n  adrFolder: /etc\n  packages:\n    - adrFolder: web/adr\n    - adrFolder: 5",
    ["log4brains web/adr"],
    "names a folder outside the repo",
  ],
  [".log4brains.yml", "project: [", [], "cannot be parsed"],
])("%s holding %j", (name, text, folders, problem) => {
  const declared = foldersDeclaredIn(
    MARKERS.find(({ file }) => file === name)!,
    text,
  );
  expect([declared.folders.map(({ tool, path }) => `${tool} ${path}`), declared.problem]).toEqual([folders, problem]);
});

test.each([
  ["../b/./c.md", "docs/b/c.md"],
  ["../../c.md", "c.md"],
  ...["../../../c.md", "/c.md", "~/c.md", "C:\\c.md"].map((link) => [link, undefined]),
])("from docs/a, %s leads to %s", (link, path) => expect(resolvePath("docs/a", link!)).toBe(path));

test("links, stems and phases", () => {
  expect([relativePath("docs/a", "docs/a/x.md"), relativePath("docs/a", "doc/x.md")]).toEqual([
    "x.md",
    "../../doc/x.md",
  ]);
  expect(stemOf("docs/a.md.notes.MD")).toBe("a.md.notes");
  const history: Phase[] = ["design", "deliver", "feature", "evolution", "architecture", "docs", "claude-md", "memory"];
  expect(history.toReversed().sort(byPhase)).toEqual(history);
});
