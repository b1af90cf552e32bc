import { expect, test } from "vitest";
import { adr, call, treeOf, workspaceOf } from "../helpers";

const DELTA = "docs/feature/cart/feature-delta.md";
const FILES = {
  [DELTA]: `## Wave: DISCUSS / [REF] Decisions

- [D1] Poll for new prices.
- [D2] Carts expire daily.
- [D7] Show the tax apart.

## Wave: DESIGN / [REF] Decisions

- [D3] Push prices over a socket. Reverses D1.
- [D4] Stream prices as events. Supersedes D3.
- [D5] Members keep theirs for a week. Amends D2.
- [D7] Store whole cents.
`,
  "docs/adr/0001-a.md": adr("ADR-1: Floats", "Use floats.", { status: "Superseded by ADR-2" }),
  "docs/adr/0002-b.md": adr("ADR-2: Cents", "Use cents."),
};
const context = (args = {}) => call("query_context", FILES, { repo_name: "shop", feature_id: "cart", ...args });
const ids = (args) => context(args).results.map(({ decision_id }) => decision_id);
const at = (id, line) => ({ repo_name: "shop", source_file: DELTA, line, id });

test("a history marks the decisions that were reversed or amended, and leaves their text alone", () => {
  const [discuss, design] = context().results;
  expect(discuss.snippet).toContain("- [D1] Poll for new prices.\n- [D2]");
  expect(discuss.changed_decisions).toEqual([
    { id: "D1", line: 3, status: "superseded", superseded_at: at("D3", 9) },
    { id: "D2", line: 4, status: "unknown", amended_at: [at("D5", 11)] },
  ]);
  expect(design.changed_decisions).toMatchObject([{ id: "D3" }]);
});

test("a range of lines marks only what it shows", () => {
  const read = (line) => context({ source_file: DELTA, start_line: line, end_line: line }).results[0];
  expect(read(3).changed_decisions).toMatchObject([{ id: "D1" }]);
  expect(read(5)).not.toHaveProperty("changed_decisions");
});

test("decision_id gives the decision, then its chain to the end", () => {
  const { results, overview, warnings } = context({ decision_id: "D1" });
  expect([overview, warnings]).toEqual([undefined, undefined]);
  expect(results[0]).toEqual({
    source_file: DELTA,
    phase: "discuss",
    decision_id: "D1",
    title: "Poll for new prices",
    status: "superseded",
    superseded_by: DELTA,
    superseded_at: at("D3", 9),
    start_line: 3,
    end_line: 3,
    snippet: "- [D1] Poll for new prices.",
  });
  expect(results.map(({ decision_id }) => decision_id)).toEqual(["D1", "D3", "D4"]);
});

test.each([
  [{ decision_id: "D2" }, ["D2", "D5"]],
  [{ decision_id: " d-04" }, ["D4"]],
  [{ decision_id: "D4", feature_id: null, source_file: DELTA }, ["D4"]],
  [{ decision_id: "D1", phase: "discuss" }, ["D1", "D3", "D4"]],
])("%j gives %j", (args, expected) => {
  expect(ids(args)).toEqual(expected);
});

test("an id that repeats gives each, until a phase picks one", () => {
  expect(context({ decision_id: "D7" })).toMatchObject({
    results: [{ start_line: 5 }, { start_line: 12 }],
    warnings: ["2 decisions have this id, in discuss, design; phase or source_file picks among them."],
  });
  expect(context({ decision_id: "D7", phase: "design" }).results).toMatchObject([{ start_line: 12 }]);
});

test("with no feature, a record is found by its id, and is followed by what its successor chose", () => {
  expect(context({ feature_id: null, decision_id: "ADR-0001" }).results).toMatchObject([
    { title: "Floats", status: "superseded", start_line: 1 },
    { title: "Cents", snippet: "## Decision\n\nUse cents." },
  ]);
});

test.each([
  [{ decision_id: "D9" }, "decision_id", /No decision has the id "D9" here\. The nearest are D\d, D\d/],
  [{ decision_id: "D1", phase: "design" }, "decision_id", /in design; it is in discuss/],
  [{ decision_id: "D1", feature_id: "kart" }, "feature_id", /has no feature "kart"/],
  [{ decision_id: "D1", source_file: DELTA, end_line: 3 }, "decision_id", /not both/],
])("%j is refused", (args, argument, message) => {
  expect(context(args)).toMatchObject({ error: "INVALID_ARGUMENT", argument, message: expect.stringMatching(message) });
});

const chain = (files, decision_id, args = {}) =>
  call("query_context", files, { repo_name: "shop", feature_id: "cart", decision_id, ...args }).results;
const snippets = (...args: Parameters<typeof chain>) => chain(...args).map(({ snippet }) => snippet);

test("an id as it is written is preferred to one that only reads alike", () => {
  const files = { [DELTA]: "- [D1] Poll for prices.\n- [D-01] Store whole cents." };
  expect([snippets(files, " D-01 "), snippets(files, "d1").length]).toEqual([["- [D-01] Store whole cents."], 2]);
});

test("a part of the feature's record is meant only where the feature has no such id", () => {
  const parts = "### D1: Keep whole cents\n\nIntegers.\n\n### D9: Tax is flat\n\nOne rate.";
  const files = { ...FILES, "docs/adr/0003-c.md": adr("Money", parts, { header: "**Feature**: cart\n" }) };
  const titles = (id) => chain(files, id).map(({ title }) => title);
  expect([titles("D1").includes("Keep whole cents"), titles("D9")]).toEqual([false, ["Tax is flat"]]);
});

test.each(["D1 is amended: only at night.", "D1 is superseded by the socket."])(
  "a change that no decision makes is shown by its passage: %s",
  (told) => {
    const delta = `## Wave: DISCUSS\n\n- [D1] Poll for prices.\n\n## Wave: DESIGN\n\n${told}\n\nMore talk.`;
    expect(snippets({ [DELTA]: delta }, "D1")).toEqual(["- [D1] Poll for prices.", told]);
  },
);

test("a decision that is reached twice is shown once", () => {
  const delta = "- [D1] Poll for prices.\n- [D2] Poll at night. Amends D1.\n- [D3] Poll for members. Amends D1 and D2.";
  expect(chain({ [DELTA]: delta }, "D1").map(({ decision_id }) => decision_id)).toEqual(["D1", "D2", "D3"]);
});

test("a successor in another repo is named with it, and gives all of its choice and no more", () => {
  const choice = "Use cents.\n\nRound once.";
  const newer = adr("Cents", choice, { header: "Supersedes shop ADR-1\n", rest: "\n## Consequences\n\nFew." });
  const workspace = workspaceOf([treeOf({ "docs/adr/0001-a.md": adr("Floats", "Use floats.") })], {
    siblings: [treeOf({ "docs/adr/0007-b.md": newer }, { name: "billing" })],
  });
  expect(chain(workspace, "ADR-1", { feature_id: null })[1]).toMatchObject({
    repo_name: "billing",
    snippet: `## Decision\n\n${choice}`,
  });
});
