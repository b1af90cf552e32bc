import { describe, expect, test } from "vitest";
import { RST_SYNTAX } from "../../src/core/commands/draft/conventions";
import { hasNoEnd, leadsOn, namedFolders, past, reachOf } from "../../src/core/document/layout/reach";
import { isStandIn } from "../../src/core/document/text/secret-values";
import { adrFactsOf } from "../../src/core/extract/written";
import { adr, outline } from "./helpers";

describe("an include", () => {
  const layout = (...include) => ({ docsFolder: "docs", declaredFolders: [], include });

  test.each([
    ["apps/web/adr", "apps/web/adr"],
    ["apps/*/adr", "apps"],
    ["**/adr", ""],
  ])("%s names the folder %j outright", (glob, folder) => expect(namedFolders(layout(glob))).toEqual([folder]));

  test.each([
    [["notes/*.md"], false],
    [["notes/*.md", "notes/old"], true],
  ])("%j goes to any depth: %s", (globs, expected) =>
    expect(hasNoEnd(past(reachOf(layout(...globs)), "notes"))).toBe(expected),
  );

  test.each([
    ["notes", true],
    ["notes/a.md", false],
  ])("of notes/*.md leads on from %s: %s", (path, expected) =>
    expect(leadsOn(path.split("/").reduce(past, reachOf(layout("notes/*.md"))))).toBe(expected),
  );

  test("with two ** has no more ways open as the walk goes deeper", () => {
    const waysAt = (depth) =>
      Array(depth)
        .fill("a")
        .reduce(past, reachOf(layout("**/a/**/b.md"))).length;
    expect(waysAt(8)).toBe(waysAt(2));
  });
});

test.each([
  ["**Features**: cart and\ntill\n", { features: ["cart", "till"] }],
  ["**Applies to**: src/cart/\n", { files: ["src/cart/"] }],
  ["**Applies to teams**: web/mobile\n", { files: [] }],
  ["**Test files**: test/cart/\n", { files: [] }],
])("a record's header %j gives %j", (header, facts) =>
  expect(adrFactsOf(outline(adr("Fruit", "We ship.", { header })))).toMatchObject(facts),
);

test.each([
  ["Decision", 8],
  ["決定事項", 8],
  ["Go", 4],
])("the reStructuredText heading %s is underlined to %i columns", (text, columns) =>
  expect(RST_SYNTAX.heading(text, 1)).toBe(`${text}\n${"#".repeat(columns)}`),
);

test.each([
  ["DB_PASSWORD", true],
  ["DB_PASSWORD9q!z", false],
  ["9q!zDB_PASSWORD", false],
  ["$db_pass", true],
  ["$db_pass!9q", false],
  ["adminPassword", true],
  ["dbAdminPassword", true],
  ["adminPassword9q", false],
  ["9qadminPassword", false],
])("%s only stands for a secret: %s", (value, expected) => expect(isStandIn(value)).toBe(expected));
