import { describe, expect, test } from "vitest";
import { decisionsIn } from "../../../src/core/extract/decisions/decisions";
import { restates } from "../../../src/core/register/sameness";
import { unitAt, unitOf } from "../../../src/core/register/unit";
import { assuranceOf, assuranceSignals, isConfident } from "../../../src/core/search/confidence";
import { order } from "../../../src/core/search/order";
import { passagesThatMayName } from "../../../src/core/search/rejected-paths";
import { retrieve } from "../../../src/core/search/retrieve";
import { inquire, matchesFrom, rank, totalOf } from "../../../src/core/search/search";
import { adr, catalog, treeOf, workspaceOf } from "../helpers";

const RECORD = "docs/adr/0001-first.md";
const LOG = "docs/feature/cart/design/wave-decisions.md";
const GUIDE = "docs/guide.md";
const filler = (count, word = "x") => `${word} `.repeat(count);
const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));

function ask(files, concern, otherWords = []) {
  const inquiry = inquire(workspaceOf([treeOf(files)]), { concern, otherWords });
  return { ...inquiry, ...retrieve(inquiry.scoredPassages, 60) };
}

describe("the signals of a candidate", () => {
  const once = 1 / 2.1;
  test.each([
    [
      "a record",
      { [RECORD]: adr("Kiwi", "We ship kiwi.") },
      { isDecision: 1, isSetOut: 1, isAside: 0, isRetelling: 0, isConvention: 0, isDelta: 0, isLateWave: 0 },
    ],
    ["a title's words", { [RECORD]: adr("Kiwi", "We ship it.") }, { title: once }],
    ["an entry with an id", { [LOG]: "# Log\n\n## Decisions\n\n- D1: We ship kiwi.\n" }, { isSetOut: 1, title: 0 }],
    [
      "an entry of a list",
      { [LOG]: "# Log\n\n## Key Decisions\n\n- **Fruit**: We ship kiwi in crates.\n" },
      { isDecision: 1, isSetOut: 0 },
    ],
    ["a guide", { [GUIDE]: "We like kiwi." }, { isDecision: 0, isSetOut: 0, isAside: 0, isRetelling: 1 }],
    ["code", { [GUIDE]: "```js\nkiwi();\n```\n" }, { isAside: 1 }],
    ["background", { [GUIDE]: "# Guide\n\n## Context\n\nWe like kiwi.\n" }, { isAside: 1 }],
    ["conventions", { "CLAUDE.md": "# Rules\n\nAlways ship kiwi.\n" }, { isConvention: 1 }],
    ["a delta", { "docs/feature/cart/feature-delta.md": "We like kiwi." }, { isDelta: 1, isRetelling: 0 }],
    ["notes of delivery", { "docs/feature/cart/deliver/notes.md": "We like kiwi." }, { isLateWave: 1, isRetelling: 1 }],
    ["notes of distilling", { "docs/feature/cart/distill/notes.md": "We like kiwi." }, { isLateWave: 1 }],
    ["a passage of typical length", { [GUIDE]: `${filler(99)}kiwi` }, { stating: once }],
    ["a word past what a reader sees", { [GUIDE]: `${filler(220)}kiwi` }, { stating: 0 }],
    [
      "a unit of typical length",
      { [GUIDE]: `${filler(299)}kiwi` },
      { unit: once, length: Math.log(221) / Math.log(220) },
    ],
    ["a document of typical length", { [GUIDE]: `${filler(1199)}kiwi` }, { document: once }],
    ["another word in the opening", { [GUIDE]: `${filler(17)}plum kiwi` }, { otherName: 1 }],
    [
      "another word later",
      { [GUIDE]: `${filler(18)}plum ${filler(80)}kiwi` },
      { otherName: 0, otherStating: once ** 0.5 },
    ],
  ])("%s", (_, files, expected) => {
    const { signalsOf, candidates } = ask(files, "kiwi", ["plum"]);
    const signals = signalsOf(candidates[0]);
    for (const [name, value] of Object.entries(expected)) expect(signals[name], name).toBeCloseTo(value, 5);
  });

  test.each([
    ["kiwi plum", { base: 1, named: 0.5, length: Math.log(2) / 2 }],
    ["kiwi policy", { named: 1, length: 0 }],
    ["policy design", { named: 0, length: Math.log(2) / 2 }],
  ])("assurance rests on the topic's words: %s", (concern, expected) => {
    const inquiry = ask({ [RECORD]: adr("Kiwi", `${filler(30)}plum policy.`) }, concern);
    expect(assuranceSignals(inquiry, inquiry.candidates[0])).toMatchObject(expected);
  });
});

test.each([
  [4, true],
  [5, false],
])("a sure match behind %i others gives confidence: %s", (before, expected) => {
  const ranking = rank(ask({ [RECORD]: adr("Kiwi", "We ship kiwi.") }, "kiwi"), undefined);
  const matches = [...Array(before).fill({ candidate: undefined }), ...ranking.matches];
  expect(isConfident({ ...ranking, matches })).toBe(expected);
});

test("a successor that is shown whatever its words gives no assurance", () =>
  expect(assuranceOf(ask({}, "kiwi"), undefined)).toBe(-Infinity));

describe("the bonus for the very thing that is named", () => {
  const log = { [LOG]: "# Log\n\n## Decisions\n\n- D1: Ship ripe kiwi crates\n" };
  test.each([
    ["adr 1", { [RECORD]: adr("Kiwi", "We ship.") }, 20],
    ["d1", log, 4],
    ["cart", log, 4],
    ["Ship ripe kiwi crates", log, 8],
    ["kiwi crates", { [LOG]: "# Log\n\n## Decisions\n\n- D1: Kiwi crates\n" }, 0],
    ["ripe kiwi crates", log, 0],
    ["kiwi crates", { [RECORD]: adr("ADR-001: Kiwi crates", "We ship.") }, 4],
    ["kiwi policy", { [RECORD]: adr("Kiwi — in crates", "We ship.") }, 4],
    ["kiwi", { [RECORD]: adr("Kiwi: in crates", "We ship.") }, 4],
    ["kiwi…", { [RECORD]: adr("Kiwi crates", "We ship.") }, 4],
    ["crates…", { [RECORD]: adr("Kiwi crates", "We ship.") }, 0],
    ["kiwi", { [RECORD]: adr("Kiwi crates", "We ship.") }, 0],
    ["Rust", { [GUIDE]: "We like Rust." }, 1.5],
    ["Rust", { [GUIDE]: "We scrape off rust." }, 0],
    ["rust", { [GUIDE]: "We scrape off rust." }, 0],
    ["PYTHON", { [GUIDE]: "We like PYTHON." }, 0],
    ["Python", { [GUIDE]: "We like Python." }, 0],
    ["Rust kiwi", { [GUIDE]: "We like Rust and kiwi." }, 0],
    ["crate_id", { [GUIDE]: "We like crate_id." }, 1.5],
  ])("%s", (concern, files, bonus) => {
    const { exactnessOf, candidates } = ask(files, concern);
    expect(exactnessOf(candidates[0])).toBe(bonus);
  });
});

describe("leads", () => {
  const first = (files, concern = "kiwi") => ask(files, concern).scoredPassages[0].mentions.document.path;
  test.each([
    ["a short passage before a long one", { "docs/a.md": `kiwi ${filler(60)}`, "docs/b.md": "kiwi x" }, "docs/b.md"],
    ["a log before a guide", { "docs/a.md": "kiwi", [LOG]: "kiwi" }, LOG],
    ["equals by their path", { "docs/b.md": "kiwi", "docs/a.md": "kiwi" }, "docs/a.md"],
    ["a document that goes on about it", { "docs/a.md": "kiwi\n\nplum", "docs/b.md": "kiwi\n\nkiwi" }, "docs/b.md"],
  ])("put %s", (_, files, path) => expect(first(files)).toBe(path));

  test("put words that stand together first", () =>
    expect(first({ "docs/a.md": "kiwi x x x x plum", "docs/b.md": "kiwi plum x x x x" }, "kiwi plum")).toBe(
      "docs/b.md",
    ));

  test("count a word in any heading above a passage", () => {
    const text = "# Guide\n\n## Fig\n\n### Boxes\n\nplum\n\n## Kiwi\n\n### Boxes\n\nplum\n";
    expect(ask({ [GUIDE]: text }, "kiwi plum").scoredPassages[0].passage).toBe(6);
  });

  test.each([
    ["kiwi", (1 + 0.4) / 2.1],
    ["kiwi plum", (0.5 * (1 + 0.4)) / 2.1],
  ])("promise a passage's score and a part of its document's: %s", (concern, promise) => {
    const { scoredPassages: leads } = ask({ [LOG]: `kiwi ${filler(39)}\n\n${filler(1159)}plum` }, concern);
    expect(leads[0].promise).toBeCloseTo(promise, 5);
  });

  test.each(["docs/a.md", "docs/z.md"])("leave out %s, which is far weaker than the best", (weak) => {
    const files = { [weak]: `kiwi ${filler(400)}`, "docs/m.md": "kiwi plum" };
    expect(ask(files, "kiwi plum").scoredPassages.map(({ mentions }) => mentions.document.path)).toEqual(["docs/m.md"]);
  });

  test.each([
    ["six units of one document", 60, 6, 0],
    ["no further match of a document that is shown", 2, 2, 0],
    ["one further match for a document that is not", 0, 0, 1],
  ])("give %s", (_, count, candidates, further) => {
    const { scoredPassages: leads } = ask({ [GUIDE]: "kiwi\n\n".repeat(9) }, "kiwi");
    const found = retrieve(leads, count);
    expect([found.candidates.length, found.further.length]).toEqual([candidates, further]);
  });

  test("are paged on past the candidates", () => {
    const ranking = rank(
      ask(
        many(63, (index) => [`docs/g${100 + index}.md`, "kiwi"]),
        "kiwi",
      ),
      undefined,
    );
    const paths = (offset, count) => matchesFrom(ranking, offset, count).map(({ document }) => document.path);
    expect(totalOf(ranking)).toBe(63);
    expect([paths(58, 1), paths(59, 2), paths(61, 1)]).toEqual([
      ["docs/g158.md"],
      ["docs/g159.md", "docs/g160.md"],
      ["docs/g161.md"],
    ]);
  });
});

describe("a plain passage is shown", () => {
  const long = filler(400);
  test.each([
    ["with all of a short section", "# T\n\n## A\n\none\n\ntwo\n", 3, [1, 2, 3]],
    ["alone in a long section", `# T\n\n## A\n\none\n\n${long}\n`, 2, [2]],
    ["alone where sections follow under it", "# T\n\n## A\n\none\n\n### B\n\ntwo\n", 2, [2]],
    ["alone when it is a row", "# T\n\n## A\n\n| a | b |\n|---|---|\n| c | d |\n| e | f |\n", 3, [3]],
    [
      "with the list after its colon",
      `# T\n\n## A\n\n${long}\n\nthese:\n\n- one\n- two\n\n## B\n\nend\n`,
      3,
      [3, 4, 5],
    ],
    ["with the rows under its header", `# T\n\n## A\n\n${long}\n\n| a | b |\n|---|---|\n| c | d |\n`, 3, [3, 4]],
    ["with the body of its heading", `# T\n\n## A\n\n${long}\n\n### B\n\nend\n`, 1, [1, 2]],
    ["without the sections under its one paragraph", `# T\n\n## A\n\nthese:\n\n### B\n\none\n`, 2, [2]],
    ["with the first section under an empty heading", "# T\n\n## A\n\n### B\n\none\n\n### C\n\ntwo\n", 1, [1, 2, 3]],
  ])("%s", (_, text, index, shown) => {
    const [document] = catalog({ [GUIDE]: text }).documents;
    expect(unitAt(document, index).passages.map((passage) => passage.index)).toEqual(shown);
  });
});

describe("one decision restates another", () => {
  const OTHER_LOG = "docs/feature/cart/discuss/wave-decisions.md";
  const entry = (text) => `# Log\n\n## Decisions\n\n- ${text}\n`;
  const [SAID, HALF] = ["Ship ripe kiwi crates weekly northward", "Ship ripe kiwi baskets monthly overseas"];
  const record = adr("Fruit", SAID);

  test.each([
    ["in the same words", { [LOG]: entry(SAID), [OTHER_LOG]: entry(SAID) }, true],
    ["in half of them", { [LOG]: entry(SAID), [OTHER_LOG]: entry(HALF) }, false],
    ["in half, under its id", { [LOG]: entry(`D1: ${SAID}`), [OTHER_LOG]: entry(`D1: ${HALF}`) }, true],
    ["in half, under another id", { [LOG]: entry(`D1: ${SAID}`), [OTHER_LOG]: entry(`D2: ${HALF}`) }, false],
    ["in the same words, under another id", { [LOG]: entry(`D1: ${SAID}`), [OTHER_LOG]: entry(`D2: ${SAID}`) }, true],
    ["beside it, under another id", { [LOG]: entry(`D1: ${SAID}\n- D2: ${SAID}`) }, false],
    ["beside it, under the same id", { [LOG]: entry(`D1: ${SAID}\n- D1: ${SAID}`) }, true],
    ["beside it, with no id", { [LOG]: entry(`${SAID}\n- ${SAID}`) }, true],
    ["among more words", { [LOG]: entry(`${SAID} by slow boat, twice, at dawn`), [OTHER_LOG]: entry(SAID) }, true],
    ["in too few words to tell", { [LOG]: entry("We ship the kiwi"), [OTHER_LOG]: entry("We ship the kiwi") }, false],
    ["in another feature", { [LOG]: entry(SAID), [LOG.replace("cart", "till")]: entry(SAID) }, false],
    ["in half, citing the record", { [RECORD]: record, [LOG]: entry(`${HALF} (ADR-001)`) }, true],
    ["in half, citing another", { [RECORD]: record, [LOG]: entry(`${HALF} (ADR-002)`) }, false],
    ["in half, with only its number", { [RECORD]: record, [LOG]: entry(`${HALF} (step 1)`) }, false],
    ["as a copy of the record", { [RECORD]: record, "docs/adr/0002-b.md": record }, true],
    ["as a record of another title", { [RECORD]: record, "docs/adr/0002-b.md": adr("Crops", SAID) }, false],
    ["as a record of other words", { [RECORD]: record, "docs/adr/0002-b.md": adr("Fruit", HALF) }, false],
    ["as a longer record", { [RECORD]: record, "docs/adr/0002-b.md": `${record}\n## Notes\n\n${filler(60)}` }, false],
  ])("%s", (_, files, expected) => {
    const [a, b] = catalog(files).documents.flatMap(decisionsIn).map(unitOf);
    expect([restates(a, b), restates(b, a)]).toEqual([expected, expected]);
  });

  test.each([
    ["the record, where it answers nearly as well", -1.5, RECORD, LOG],
    ["the retelling, where it answers far better", -1.6, LOG, RECORD],
  ])("and the match shows %s", (_, ofRecord, shown, restated) => {
    const { candidates, register } = ask({ [RECORD]: record, [LOG]: entry(SAID) }, "kiwi");
    const scored = candidates.map((candidate) => ({
      candidate,
      score: candidate.document.path === LOG ? 0 : ofRecord,
    }));
    expect(order(scored, register)).toMatchObject([
      { score: 0, document: { path: shown }, restatements: [{ document: { path: restated } }] },
    ]);
  });
});

test.each([
  ["Accepted", [0, -1.12]],
  ["Deprecated", [0, -1.82]],
])("a repo's second match gives way a little, and more if it no longer holds: %s", (status, scores) => {
  const files = { [RECORD]: adr("One", "kiwi"), "docs/adr/0002-b.md": adr("Two", "kiwi", { status }) };
  const { candidates, register } = ask(files, "kiwi");
  const scored = candidates.map((candidate) => ({ candidate, score: candidate.document.path === RECORD ? 0 : -1 }));
  expect(order(scored, register).map(({ score }) => Number(score.toFixed(2)))).toEqual(scores);
});

test.each([
  ["under a heading of losers", "## Rejected alternatives\n\n- Kiwi: too sour", 1],
  ["just before a word of rejection", `## Notes\n\n${filler(30)}. Kiwi was rejected because it is sour.`, 1],
  ["just after one", `## Notes\n\n${filler(30)}. We rejected kiwi because it is sour.`, 1],
  ["far before one", `## Notes\n\nKiwi is fine. ${filler(30)}. We rejected fig because it is sour.`, 0],
  ["far after one", `## Notes\n\nWe rejected fig because it is sour. ${filler(30)}. Kiwi is fine.`, 0],
  ["deep in another loser's reason", `## Rejected alternatives\n\n- Fig: ${filler(30)}kiwi`, 0],
  ["in a column of losers", "## Notes\n\n| Choice | Rejected |\n|---|---|\n| Fig | Kiwi |", 1],
])("an option's name is looked for %s", (_, text, count) =>
  expect(passagesThatMayName(ask({ [LOG]: `# Log\n\n${text}\n` }, "kiwi")).length).toBe(count),
);
