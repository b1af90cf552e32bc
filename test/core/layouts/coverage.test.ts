import { describe, expect, test } from "vitest";
import {
  exported,
  foldersDeclaredIn,
  isCovered,
  isPrivatePath,
  isWorthALook,
  MARKERS,
  repoOf,
  treeOf,
} from "../helpers";

describe("what an entry covers", () => {
  test.each(
    `adr/a.md Decisions/x/a.md DECISIONS.md GEMINI.md ADR-001-a.md 0001-a.md rfcs/a.md text/0001-a.md proposals/0001-a.md
    specs/001-a/plan.md .specify/memory/constitution.md openspec/project.md openspec/changes/a/.openspec.yaml
    .kiro/specs/a/design.md .kiro/steering/a.md .archgate/adrs/a.md .github/copilot-instructions.md .claude/CLAUDE.md
    doc/decisions/a.md architecture/a.md`.split(/\s+/),
  )("a repo-path covers %s, and a doc-path does not", (path) => {
    expect([isCovered(path, { coversTop: true }), isCovered(path)]).toEqual([true, false]);
  });

  test.each(["src", "apps", "specs/unit", ".kiro/settings", ".claude/commands", "docs/node_modules", "docs/.cache"])(
    "nor does a repo-path cover what is in %s",
    (folder) => expect(isCovered(`${folder}/a.md`, { coversTop: true })).toBe(false),
  );

  test.each([
    ["apps/*/adr", "apps/web/adr/x/a.md", true],
    ["./apps/*/adr/", "apps/web/adr/a.md", true],
    ["apps/*/adr", "apps/node_modules/adr/a.md", false],
    ["apps/*/adr", "apps/.cache/adr/a.md", false],
    ["apps/*", "apps/web/a.md", true],
    ["notes/*.md", "notes/a.md", true],
    ["notes/*.md", "notes/b.md/a.md", false],
    ["a/b/*.md", "a/b/c.md/d.md", false],
    ["a/*/b.md", "a/x/b.md", true],
    ["v1.2/*", "v1.2/a/b.md", true],
    ["notes/**/a.md", "notes/b.md", false],
    ["apps/web/adr", "apps/web", false],
    ["!draft*/a.md", "!drafts/a.md", true],
    ["!draft*/a.md", "notes/a.md", false],
    ["**/a/**/b/c.md", "a/a/b/b/c.md", true],
    ["notes/*.md", "notes/a.rst", false],
    ["**/AGENTS.md", "a/b/AGENTS.md", true],
    ["**/AGENTS.md", "a/node_modules/b/AGENTS.md", false],
    ["**/x/**/a.md", "x/x/x/x/a.md", true],
    [".ai/log/**", ".ai/log/a.md", true],
    ["app/\\[id\\]/\\(shop\\)/**", "app/[id]/(shop)/a.md", true],
    ["app/\\[id\\]/**", "app/i/a.md", false],
  ])("the include %s and %s: %s", (glob, path, expected) => {
    expect(isCovered(path, { include: [glob] })).toBe(expected);
  });
});

test.each([
  ["web/docs/feature/cart/feature-delta.md", true],
  ["web/docs/evolution/2026-03-02-cart.md", true],
  ["web/adr/decision-log.md", true],
  ["web/docs/feature/cart/notes.md", false],
])("%s, which the entry does not cover, may hold decisions: %s", (path, expected) => {
  expect(isWorthALook(treeOf({}).layout, path)).toBe(expected);
});

test("Git's folder and a store's local one are private", () => {
  const secret = [".git", "a/.git/config", ".lumem/local/x.md"];
  expect([...secret, ".github/x.md", "a.git/x.md", ".lumem/memory/project.md"].filter(isPrivatePath)).toEqual(secret);
});

test.each([
  [".adr-dir", "\n./doc\\records/ \nignored", ["adr-tools doc/records"], undefined],
  [".adr-dir", "", [], undefined],
  ...["../..", "~/adr", "C:\\adr"].map((folder) => [".adr-dir", folder, [], "names a folder outside the repo"]),
  [".log4brains.yml", "project:\n  adrFolder: ./docs/adr", ["log4brains docs/adr"], undefined],
  [
    ".log4brains.yml",
    "project:\n  adrFolder: /etc\n  packages:\n    - adrFolder: web/adr\n    - adrFolder: 5",
    ["log4brains web/adr"],
    "names a folder outside the repo",
  ],
  [".log4brains.yml", "project: [", [], "cannot be parsed"],
])("the marker %s holding %j declares %j", (name, text, folders, problem) => {
  const declared = foldersDeclaredIn(
    MARKERS.find(({ file }) => file === name)!,
    text,
  );
  expect([declared.folders.map(({ tool, path }) => `${tool} ${path}`), declared.problem]).toEqual([folders, problem]);
});

test.each([
  ["log4brains", "accepted"],
  ["adr-tools", "unknown"],
])("in a folder that %s declares, a record with no status is %s", (tool, status) => {
  const layout = { declaredFolders: [{ path: "web/log", tool }] };
  const repo = repoOf({ "web/log/20260302-x.md": "# X\n\n- Date: 2026-04-01" }, { layout });
  expect(exported(repo).documents).toMatchObject([{ status, date: "2026-04-01" }]);
});
