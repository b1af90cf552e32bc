import { expect, test } from "vitest";
import { exported, listFeatures, readFile, table } from "../helpers";

// What the files beside a record or a feature's documents say of it.

const RECORD = "# Queues\n\n## Decision\n\nUse queues.";
const statusOf = (path: string, others) =>
  exported({ [path]: RECORD, ...others }).documents.find(({ source_file }) => source_file === path).status;

test.each([
  [table("Record | Status | Owner", "[Queues](0001-a.md) | Rejected | Ops"), "rejected"],
  [table("Record | Owner", "[Queues](0001-a.md) | Draft"), "unknown"],
  [`## Accepted\n\n${table("Record | Owner", "[Queues](0001-a.md) | Ops")}`, "accepted"],
  ["- [Queues](0001-a.md#decision): rejected", "rejected"],
  ["- ![Icon](icon.png) **New** [Queues](0001-a.md): proposed", "proposed"],
  ["## What we wrote down\n\n- [Queues](0001-a.md)", "unknown"],
  ["## Rejected\n\nNone since [Queues](0001-a.md)", "unknown"],
  ["- [Queues](../../../0001-a.md): rejected", "unknown"],
])("by the index %j, a record with no status is %s", (index, status) => {
  expect(statusOf("adr/0001-a.md", { "adr/README.md": index })).toBe(status);
});

test.each([
  [{ "keps/0001-a/kep.yaml": "status: rejected" }, "rejected"],
  [{ "keps/0001-a/kep.yaml": "status:\n  - { was: rejected }" }, "unknown"],
  [{ "keps/kep.yaml": "status: rejected" }, "unknown"],
  [{ "keps/README.md": "status: rejected" }, "unknown"],
])("beside %j, a KEP with no status is %s", (others, status) => {
  expect(statusOf("keps/0001-a/README.md", others)).toBe(status);
});

const FILLER = `  - "1|GREEN|EXECUTED|${"passes ".repeat(1000)}"\n`.repeat(40);

test.each([
  ["a comment among its steps", '{"events": [\n  // by hand\n  {"p": "COMMIT", "s": "DONE"},\n]}', true],
  ["a link in a step", '{"events": [{"d": "See https://ci.example", "p": "COMMIT", "s": "DONE"},]}', true],
  ["spaces round its words", '{"events": [{"p": " COMMIT ", "s": "DONE"}]}', true],
  [
    "a commit that failed, then one that passed",
    `events:\n${FILLER}  - 1|COMMIT|DONE|FAIL\n  - 1|COMMIT|DONE|PASS`,
    true,
  ],
  ["a commit that is only planned", `plan:\n  - 1|COMMIT|DONE|PASS\nevents:\n${FILLER}`, false],
])("an execution log with %s shows delivery or not", (_, log, isDelivered) => {
  const files = { "docs/feature/cart/notes.md": "# Cart", "docs/feature/cart/deliver/execution-log.yaml": log };
  expect(listFeatures(files).features[0].phases.includes("deliver")).toBe(isDelivered);
});

test("a record that only names a feature adds no phase to it", () => {
  const { features } = listFeatures({
    "docs/feature/cart/discuss/notes.md": "# Cart",
    "docs/feature/tax/design/adr-001-a.md": "# Queues\n\n**Feature**: cart\n\n## Decision\n\nUse queues.",
    "docs/feature/tax/discuss/notes.md": "# Tax",
  });
  expect(features.map(({ feature_id, phases }) => [feature_id, phases])).toEqual([
    ["cart", ["discuss"]],
    ["tax", ["discuss", "design"]],
  ]);
});

test("an attachment of a feature's record is one of its notes", () => {
  const folder = "docs/feature/cart/adrs/0001-a";
  const files = {
    [`${folder}/README.md`]: `${RECORD} ${"They are simple. ".repeat(30)}`,
    [`${folder}/bench.md`]: "# Bench",
  };
  expect(readFile(files, `${folder}/bench.md`)).toMatchObject({ feature_id: "cart", results: [{ phase: "feature" }] });
});
