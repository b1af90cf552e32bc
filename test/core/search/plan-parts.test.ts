import { describe, expect, test } from "vitest";
import { tokenOf } from "../../../src/core/document/text/tokens";
import { evidenceFor } from "../../../src/core/search/plan/evidence";
import { planOf } from "../../../src/core/search/plan/points";
import { descriptionOf, precedentIndexOf, rarityAmong } from "../../../src/core/search/plan/precedents";
import { Probe } from "../../../src/core/search/plan/probe";
import { purposeShared } from "../../../src/core/search/plan/purpose";
import { shortlist } from "../../../src/core/search/plan/shortlist";
import { hazardsAmong, isLifted, isRetold } from "../../../src/core/search/plan/verdict";
import { weighPoints } from "../../../src/core/search/plan/weighing";
import { adr, catalog, treeOf, workspaceOf } from "../helpers";

const losing = (name) => `\n## Alternatives considered\n\n- **${name}**: rejected, too sour.\n`;
const FILES = { "docs/adr/0001-fruit.md": adr("Fruit", "We ship plum crates.", { rest: losing("Kiwi") }) };
const probe = (text) => new Probe(text, [[["quokka", "wallaby"]]], () => 1);

describe("precedents", () => {
  test.each([
    ["an accepted record and its loser", FILES, ["Fruit. We ship plum crates.", "Kiwi"]],
    [
      "a title that the statement repeats",
      { "docs/adr/0001-a.md": adr("Plum", "Plum is shipped.") },
      ["Plum is shipped."],
    ],
    [
      "a record that was turned down, without its alternatives",
      { "docs/adr/0001-a.md": adr("Plum", "We ship it.", { status: "Rejected", rest: losing("Kiwi") }) },
      ["Plum"],
    ],
    ["nothing of a guide", { "docs/guide.md": `# Guide\n${losing("Kiwi")}` }, []],
  ])("are %s", (_, files, names) =>
    expect(precedentIndexOf(catalog(files)).precedents.map(({ name }) => name)).toEqual(names),
  );

  test("of a decision have its losers for a topic", () => {
    const [{ fields }] = precedentIndexOf(catalog(FILES)).precedents;
    expect(fields.map((field) => field.includes(tokenOf("kiwi")))).toEqual([false, false, true]);
  });

  test("describe themselves", () =>
    expect(precedentIndexOf(catalog(FILES)).precedents.map(descriptionOf)).toEqual([
      "Fruit. We ship plum crates.",
      expect.stringMatching(/^Kiwi \(Fruit\)\. .*too sour/),
    ]));

  test.each([
    ["durian", 1],
    ["plum", Math.log(202 / 2) / Math.log(202)],
    ["sour", Math.log(202 / 2) / Math.log(202)],
  ])("make %s as rare as %d", (word, rarity) =>
    expect(rarityAmong([precedentIndexOf(catalog(FILES))])(tokenOf(word))).toBeCloseTo(rarity, 6),
  );

  test("are listed sixteen of each kind, the best first", () => {
    const records = Array.from({ length: 18 }, (_, index) => [
      `docs/adr/00${10 + index}-a.md`,
      adr("Fruit", `We ship kiwi ${"x ".repeat(18 - index)}.`, { rest: losing("Kiwi") }),
    ]);
    const listed = shortlist([precedentIndexOf(catalog(Object.fromEntries(records)))], probe("kiwi"), () => true);
    expect(listed.map(({ precedent }) => precedent.option !== undefined)).toEqual([
      ...Array(16).fill(true),
      ...Array(16).fill(false),
    ]);
    expect(listed[16].precedent.document.path).toBe("docs/adr/0027-a.md");
    expect(Math.max(...listed.map(({ standing }) => standing))).toBe(1);
  });
});

test.each([
  ["before a list, among prose", "Use less.\n\nWe ship.\n\n- kiwi\n", true],
  ["before a table", "Use less.\n\n| Step |\n|---|\n| Ship kiwi |\n", true],
  ["in a later section", "# Plan\n\n## Empty\n\n## Steps\n\nWe ship.\n\n- kiwi\n", false],
  ["before prose alone", "Use less.\n\nWe ship.\n", false],
])("a first paragraph %s is the plan's opening or not", (_, plan, isOpening) =>
  expect(planOf(plan).points[0].isOpening).toBe(isOpening),
);

test.each([
  ["- Use ~~fig~~ kiwi in every crate", 1],
  ["- ~~Use fig in every crate~~ no", 0],
])("%j, with words struck out, has %i points", (plan, count) => expect(planOf(plan).points.length).toBe(count));

describe("a point", () => {
  test.each([
    ["kiwi policy", [1, 0.4], [true, true]],
    ["kiwi-plum", [Math.SQRT1_2, Math.SQRT1_2], [true, true]],
    ['"kiwi plum"', [1, 1], [true, true]],
    ["kiwi[redacted]plum", [1, 1], [true, true]],
    ["kiwi, not kiwi_plum", [1, 1], [true, false]],
  ])("%s has terms worth %j, and is for %j", (text, worths, isAffirmed) =>
    expect(probe(text)).toMatchObject({ worths: worths.map((worth) => expect.closeTo(worth)), isAffirmed }),
  );

  test.each([
    ["crates", "", 1],
    ["crates boats", "", 0.5],
    ["settled", "", 1],
    ["adopt crates", "", 1],
    ["adopt", "", 1],
    ["boats", "crates", 0.7 / 1.7],
    ["boats", "crates a1 a2 a3 a4 a5", 0.35 / 1.7],
    ["crates", "boats", 1 / 1.7],
    ["crates for the crates tests", "", 0],
    ["crates in local development", "", 0],
    ["throwaway crates", "", 0],
    ["crates for test data", "", 1 / 2.4],
  ])("%j, in a plan for %j, shares %d of a loser's purpose", (point, plan, share) => {
    const [, loser] = precedentIndexOf(catalog(FILES)).precedents;
    expect(purposeShared(loser, probe(point), probe(plan), () => true)).toBeCloseTo(share);
  });

  test.each([
    ["Use kiwi", "Kiwi", { base: 1, isOption: 1, isRecord: 1, isLoose: 0, standing: 2, denied: 0, length: 0 }],
    ["Use kiwi", "Kiwi", { named: 0.87, affirmed: 0.465, together: 0 }],
    ["Use fig, not kiwi", "Kiwi", { named: 0, affirmed: 0, denied: 0.465 }],
    ["Use plum crates", "Fruit", { isOption: 0, together: 2 / 3, denied: 0 }],
    [`Use kiwi ${[..."abcdefghijklm"].map((letter) => `${letter}9`).join(" ")}`, "Kiwi", { length: Math.log(2) }],
  ])("%j agrees with %s by %j", (point, name, expected) => {
    const [{ candidates }] = weighPoints(workspaceOf([treeOf(FILES)]), planOf(`- ${point}`));
    const { signals } = candidates.find((each) => each.name.startsWith(name));
    for (const [signal, value] of Object.entries(expected)) expect(signals[signal], signal).toBeCloseTo(value);
  });
});

const [RECORD, LOG] = ["adr", "decision-log"].map((kind) => ({ repoName: "shop", kind }));
const weighed = ({ signals = {}, ...more } = {}) => ({
  name: "Kiwi",
  document: RECORD,
  option: { verdict: "rejected" },
  status: "accepted",
  score: 0,
  signals: { affirmed: 0.5, denied: 0, named: 0.3, purpose: 0.3, ...signals },
  ...more,
});

describe("a verdict", () => {
  test.each([
    ["a rejected option", {}, true, false],
    ["one that is not affirmed", { signals: { affirmed: 0 } }, false, false],
    ["one that is denied too", { signals: { denied: 0.1 } }, false, false],
    ["one that is barely named", { signals: { named: 0.29 } }, false, false],
    ["one for another purpose", { signals: { purpose: 0.29 } }, false, false],
    ["a deferred option", { option: { verdict: "deferred" } }, false, false],
    ["the loser of a superseded decision", { status: "superseded" }, false, true],
    ["a record that was turned down", { status: "rejected" }, true, false],
    ["a decision in force", { option: undefined }, false, false],
    ["a superseded decision", { option: undefined, status: "superseded" }, true, false],
  ])("on %s", (_, candidate, isHazard, lifted) =>
    expect([hazardsAmong([weighed(candidate)]).length > 0, isLifted(weighed(candidate))]).toEqual([isHazard, lifted]),
  );

  test.each([
    ["in the same record", {}, true],
    ["in a log", { document: LOG }, true],
    ["in another record", { document: { ...RECORD } }, false],
    ["in another repo", { document: { ...LOG, repoName: "till" } }, false],
    ["under another name", { name: "Plum" }, false],
    ["as a decision", { option: undefined }, false],
  ])("takes an option for retold %s", (_, other, expected) =>
    expect([isRetold(weighed(), weighed(other)), isRetold(weighed(other), weighed())]).toEqual([expected, expected]),
  );
});

describe("evidence", () => {
  const elsewhere = { ...RECORD, repoName: "till" };
  const adopter = { name: "Ship kiwi", option: undefined, document: elsewhere, score: -9 };
  test.each([
    ["is three at most", [{ name: "Fig" }, { name: "Lime" }, { name: "Plum" }], ["Kiwi", "Fig", "Lime"]],
    [
      "is near the best",
      [
        { name: "Fig", score: -4 },
        { name: "Lime", score: -4.1 },
      ],
      ["Kiwi", "Fig"],
    ],
    ["tells an option once", [{ document: LOG }], ["Kiwi"]],
    ["leaves out what was lifted", [{ name: "Fig", status: "superseded" }], ["Kiwi"]],
    ["has one adoption by another repo", [adopter, { ...adopter, name: "Sell kiwi" }], ["Kiwi", "Ship kiwi"]],
    ["has none by the same repo", [{ ...adopter, document: LOG }], ["Kiwi"]],
    ["has none that is over", [{ ...adopter, status: "superseded" }], ["Kiwi"]],
    ["has none of another thing", [{ ...adopter, name: "Ship fig, not kiwi" }], ["Kiwi"]],
    ["has none that the point is not for", [{ ...adopter, signals: { affirmed: 0 } }], ["Kiwi"]],
    ["takes no loser for an adoption", [{ ...adopter, option: { verdict: "rejected" } }], ["Kiwi"]],
  ])("%s", (_, others, names) => {
    const conflict = weighed();
    const evidence = evidenceFor({ verdict: "rejected_before", conflict }, [conflict, ...others.map(weighed)]);
    expect(evidence.map(({ name }) => name)).toEqual(names);
  });
});
