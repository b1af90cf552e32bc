import { describe, expect, test } from "vitest";
import { adr, exported, type Files, resolve, table as tableOf, treeOf, workspaceOf } from "../helpers";

const DELTA = "docs/feature/feeds/feature-delta.md";
const XML = "Export the feed as XML documents";
const JSON_LINES = "Stream rows in JSON lines";
const DECIDED = `## Wave: DISCUSS / Decisions\n\n- [D1] ${XML}.\n- [D2] ${JSON_LINES}.\n- [D3] Sign every download link.\n`;

const decisionsIn = (files: Files) => exported(files).documents.flatMap(({ decisions }) => decisions);

/** A line for each decision of which a change is told. */
function changes(files: Files) {
  const name = ({ source_file, line, id }) => id ?? `${source_file.split("/").at(-1)}:${line}`;
  return decisionsIn(files).flatMap(({ id, superseded_by, amended_by, note }) => {
    if (superseded_by) return `${id} ended by ${name(superseded_by)}`;
    if (note) return `${id} in doubt`;
    return amended_by ? `${id} amended by ${amended_by.map(name).join(", ")}` : [];
  });
}

const HERE = (line: number) => `feature-delta.md:${line}`;
const later = (text: string) => changes({ [DELTA]: `${DECIDED}\n## Wave: DESIGN / Notes\n\n${text}\n` });

describe("a mark on the decision", () => {
  const marked = (text: string) =>
    changes({ [DELTA]: `## Decisions\n\n${text}\n\n## More decisions\n\n- [D2] ${JSON_LINES}.\n` });
  const row = (cells: string) => `| ID | Decision | Status |\n|---|---|---|\n| D1 | ${cells} |`;

  test.each([
    [`- D1 ~~${XML}~~ **REVERSED by D2**`, "D1 ended by D2"],
    [`- **[D1] ~~${XML}.~~ Removed.** It was slow.`, `D1 ended by ${HERE(3)}`],
    [`- [D1] ~~${XML}~~`, `D1 ended by ${HERE(3)}`],
    [`### ~~D1: ${XML}~~\n\nIt is what partners read.`, `D1 ended by ${HERE(3)}`],
    [`### D1 — Polling (SUPERSEDED by D2)\n\nAsk each minute.`, "D1 ended by D2"],
    [`- [D1] **SUPERSEDED by D2** — original: ${XML}`, "D1 ended by D2"],
    [`- D1: ${XML}. Partners read it.\n  Later superseded by D2.`, "D1 ended by D2"],
    [`- D1: ${XML}.\n  Partners read it. Withdrawn 2026-03-02.`, `D1 ended by ${HERE(4)}`],
    [`- D1: ${XML}. Replaced by a stream of rows (D2).`, "D1 ended by D2"],
    [`### D1: ${XML}\n\nPartners read it.\n\n> **Superseded** by D2.`, "D1 ended by D2"],
    [row(`${XML} | Dropped`), `D1 ended by ${HERE(5)}`],
    [row(`~~${XML}~~ | see below`), `D1 ended by ${HERE(5)}`],
    [`- [D1] **PARTIALLY SUPERSEDED 2026-04-30 by\n  D2 (rows, and no\n  schema)** ${XML}.`, "D1 amended by D2"],
    [`- D1: ${XML}. Partly superseded by D2.`, "D1 amended by D2"],
    [`- D1: ${XML}. Superseded by D2, only for large feeds.`, "D1 amended by D2"],
    [`- D1: ${XML}. **Encoding superseded by D2.**`, "D1 amended by D2"],
    [`- D1: ${XML}. Amended by D2.`, "D1 amended by D2"],
    [`- D1: ${XML}. **Amended 2026-03-02:** and zipped.`, `D1 amended by ${HERE(3)}`],
    [`- D1: ${XML}, ~~in one file~~ **replaced by D2**.`, "D1 amended by D2"],
    [`- D1: ${XML}. Superseded by D1.`, `D1 ended by ${HERE(3)}`],
    [`- D1: ~~${XML}~~.`, `D1 ended by ${HERE(3)}`],
    [`- D1: ~~${XML}~~ (too slow)`, `D1 ended by ${HERE(3)}`],
    [`- D1: ~~${XML}~~ Reversed because it was slow.`, `D1 ended by ${HERE(3)}`],
    [`- D1: ~~${XML}~~ Withdrawn because it was slow.`, `D1 ended by ${HERE(3)}`],
    [`- D1: ~~${XML}~~ Dropped because it was slow.`, `D1 ended by ${HERE(3)}`],
    [`- DD-12a: ~~${XML}~~`, `DD-12a ended by ${HERE(3)}`],
    [`- D1: ${XML} - superseded by D2.`, "D1 ended by D2"],
    [`- D1: ${XML}. Superseded by the later decision, as a stream (unlike D2).`, `D1 ended by ${HERE(3)}`],
    [`- D1: ${XML}. Superseded by a stream (D2 is unaffected).`, `D1 ended by ${HERE(3)}`],
    [`- D1: ${XML}. Superseded by a stream that ignores D2.`, `D1 ended by ${HERE(3)}`],
    [`- D1: ${XML}. Superseded by our decision D2.`, "D1 ended by D2"],
    [`- D1: ${XML}. Superseded by D2.\n- D3: Send CSV. So D3 supersedes D1.`, "D1 ended by D2"],
    [`- D-001: ${XML}.\n- D-002: Send CSV. Reverses D-001.`, "D-001 ended by D-002"],
    [`- D-001: ${XML}.\n\n## Notes\n\nSo DESIGN D-001 is withdrawn.`, `D-001 ended by ${HERE(7)}`],
    [`- D1: ${XML}. So D2 is withdrawn.`, `D2 ended by ${HERE(3)}`],
    [row(`${XML} | D2 is withdrawn`), "D2 ended by D1"],
    [`### D1: ${XML}\n\nAmended by D2. The old encoder (superseded by D2) is gone.`, "D1 amended by D2"],
  ])("%s", (text, change) => expect(marked(text)).toEqual([change]));

  test.each([
    "- D1: Keep rows superseded by an edit for a week.",
    "- D1: The old importer. Removed.",
    "- D1: The first API: retired.",
    `- D1: ${XML}. Not superseded by D2.`,
    `- D1: ${XML}. Superseded by D2?`,
    `- D1: ${XML} (revised 2026-03-02).`,
    `- D1: ${XML}. ~~Superseded by D2.~~`,
    `- D1: ${XML}. ~~It was CSV~~ — superseded 2026-03-02.`,
    `- D1: ~~Weekly~~ Daily exports of the feed.`,
    "- D1: Use XML ~~files~~",
    "- D1: Use v2 ~~files~~",
    "- D1: **Export ~~all~~ the feed**",
    row(`${XML} | ~~Draft~~`),
    row(`${XML} | Old writer: dropped`),
    "- D1: The old importer. Removed 2026-03-02.",
    "### D1: The old importer\n\nRemoved.",
    `- D1: ${XML}. Void cells are left out.`,
    `- D1: ${XML}. Old files removed by D2.`,
    `- D1: ${XML}. The list of formats in the wiki was superseded by D2.`,
    `- D1: ${XML}. Supersedes the earlier D1.`,
    `### D1: ${XML}\n\nPartners read it.\n\n#### The old schema\n\nSuperseded by D2.`,
    `### D1: ${XML}\n\nPartners read it.\n\n| Fate | File |\n|-|-|\n| Superseded by D2 | feed.csv |`,
    `### D1: ${XML}\n\n- The CSV writer. Superseded by the new one.`,
    `### D1: ${XML}\n\n\`\`\`js\nSuperseded by D2\n\`\`\``,
  ])("is not in: %s", (text) => expect(marked(text)).toEqual([]));
});

describe("a sentence further on", () => {
  test.each([
    ["- D9: Send CSV. Reverses D1.", ["D1 ended by D9"]],
    ["- D9: **D1 is reversed.** Send CSV.", ["D1 ended by D9"]],
    ["- D9: Send CSV. Supersedes D1 (too slow) and D3.", ["D1 ended by D9", "D3 ended by D9"]],
    ["- D9: Send CSV. Overturns DISCUSS D1/D3.", ["D1 ended by D9", "D3 ended by D9"]],
    ["- D9: Send CSV. Obsoletes D1.", ["D1 ended by D9"]],
    ["- D9: CSV senden. Ersetzt D1.", ["D1 ended by D9"]],
    ["- D9: Send CSV (OVERRIDE of DISCUSS D1).", ["D1 ended by D9"]],
    ["So D1 is re-scoped to small feeds.", [`D1 amended by ${HERE(9)}`]],
    ["- D1 — REVISED → drop the XML writer", ["D1 amended by D1"]],
    ["After the spike D1, in the end, got reversed.", ["D1 in doubt"]],
    ["In the end D2 replaces D1.", ["D1 ended by D2"]],
    ["So D1 was later superseded by D2.", ["D1 ended by D2"]],
    ["We shipped.\nThen D1 (the format) was withdrawn.", [`D1 ended by ${HERE(10)}`]],
    ["Read them all (D2, D3, D1 retired).", [`D1 ended by ${HERE(9)}`]],
    ["- D9: Send CSV. It retracts the schema half of D1.", ["D1 amended by D9"]],
    ["- D9: Send CSV. Supersedes D1's schema.", ["D1 amended by D9"]],
    ["- D9: Send CSV. Supersedes the D1 / D3 defaults.", ["D1 amended by D9", "D3 amended by D9"]],
    ["- D9: Send CSV. Partly reverses D1.", ["D1 amended by D9"]],
    ["- D9: Send CSV. Amends D1.", ["D1 amended by D9"]],
    [
      "- D9: Send CSV, as D1 asked for a schema. This decision overrides it.\n\nSo D9 overrides D1.",
      ["D1 amended by D9"],
    ],
    ["Note that D1's schema clause is superseded by D2.", ["D1 amended by D2"]],
    ["The schema of D1 is withdrawn.", [`D1 amended by ${HERE(9)}`]],
    ["So D1 is reversed and rewritten above.", [`D1 amended by ${HERE(9)}`]],
    ["- D9: Send CSV, as D1 asked for a schema. This decision overrides it. We keep D3.", ["D1 amended by D9"]],
    ["We keep D3.\nBut D1 asked for a schema. This design overrides it.\nSo be it.", [`D1 amended by ${HERE(10)}`]],
    ["### Peer review\n\nThis reverses D1.", [`D1 ended by ${HERE(11)}`]],
    ["- D9: Reverses D3 and DESIGN D1.", ["D3 ended by D9"]],
    ["- D9: Reverses D3 and payroll/D1.", ["D3 ended by D9"]],
    ["- D9: Reverses D1 to save time, and D3 gains by it.", ["D1 ended by D9"]],
    ["- D9: Reverses D1, and D3 stands.", ["D1 ended by D9"]],
    ["- D9: Reverses D3 ~~and D1~~.", ["D3 ended by D9"]],
    ["- D9: ~~Zip.~~ Reverses D1. ~~For now.~~", ["D1 ended by D9"]],
    ["- D9: Send CSV, so D1 is reversed here for good.", ["D1 ended by D9"]],
    ["So D1 (unlike D3) is reversed.", [`D1 ended by ${HERE(9)}`]],
    ["We met in May. We keep D3 since D1 is reversed.", [`D1 ended by ${HERE(9)}`]],
    ["We met in May. So D1 and D3 are superseded by D2.", ["D1 ended by D2", "D3 ended by D2"]],
    ["As agreed (D3), D1 was superseded by a stream.", [`D1 ended by ${HERE(9)}`]],
    ["Only after a long and careful debate, D1 was reversed. Only two are left.", [`D1 ended by ${HERE(9)}`]],
    ["Read them all (D2, D3, D1 reversed).", [`D1 ended by ${HERE(9)}`]],
    ["See notes.md (D1 is reversed).", [`D1 ended by ${HERE(9)}`]],
    ["So D1 and D3 (see notes.md) are withdrawn.", [`D1 ended by ${HERE(9)}`, `D3 ended by ${HERE(9)}`]],
    ["Seit Mai ist D1 ersetzt durch D2.", ["D1 ended by D2"]],
    ['Verdict: "D2 supersedes D1"', ["D1 ended by D2"]],
    ["Verdict: `D2 supersedes D1`", ["D1 ended by D2"]],
    ["Unlike D3, D1, in the end, got reversed.", ["D1 in doubt"]],
    ["After the spike D1, in the end, got revised.\n\nSo D2 amends D1.", ["D1 amended by D2"]],
    ["So D2 amends D1.\n\nThen D1 was reversed by D2.", ["D1 amended by D2"]],
    ["So D1 is amended.\n\nThen D1 was withdrawn.", [`D1 ended by ${HERE(11)}`]],
    ["So D1 is withdrawn.\n\n- D9: Send CSV. Reverses D1.", ["D1 ended by D9"]],
    ["- D9: Send CSV. Reverses D1.\n\nSo D1 is superseded by D2.", ["D1 ended by D2"]],
    [`${"We met and talked. ".repeat(20)}So D1 is reversed.`, [`D1 ended by ${HERE(9)}`]],
  ])("%s", (text, expected) => expect(later(text)).toEqual(expected));

  test.each([
    "It was planned that D2 supersedes D1, but both stay.",
    "We considered reversing D1 but kept it.",
    'Write a change as "D2 supersedes D1".',
    "If DESIGN overturns D1, we need a migration.",
    "This does not supersede anything, and nothing reverses D1.",
    "None of D1, D2 and D3 is reversed.",
    "Perhaps D1 is superseded by D2?",
    "It brings back the file that D1 deleted.",
    "Then D1 removed the importer.",
    "The flag in D1 was removed.",
    "The claim that this makes D1 safe is withdrawn.",
    "~~This reverses D1.~~",
    "This reverses D10.",
    "This reverses DESIGN D1.",
    "This reverses `payroll/D1`.",
    "This reverses ADR-12 D1.",
    "This reverses mail-digest D1.",
    "Write a change as `D2 supersedes D1`.",
    "So D1 asked for a schema. This design keeps it.",
    "So D1 (REVISED) is withdrawn.",
    `${"We met and talked. ".repeat(8)}The revised D1 is withdrawn. We went home.`,
    "This replaces a writer that predates D1.",
    "Then D1's importer was removed.",
    "Then D1's author saw that the wiki is superseded.",
    "Look at the sort order that D1 reversed.",
    "We met to talk it over at last. In D1, as it happens, the order got reversed.",
    "Then D1 was built by the whole team over a long summer, and the sort order got reversed.",
    "The sort order got reversed, as D1 asks.",
    "Then D1 shipped (its sort order got reversed).",
    "None of D1, D3 got reversed.",
    "### Alternatives considered\n\n- CSV, which reverses D1.",
    "### Peer review\n\nThen D1 was withdrawn.",
  ])("changes nothing: %s", (text) => expect(later(text)).toEqual([]));
});

describe("a table of then and now", () => {
  const table = (then: string, now: string, names = "Earlier statement | Now") =>
    later(`| ${names} |\n|---|---|\n| ${then} | ${now} |`);

  test.each([
    ["**D1** — XML", "**Reversed by D2.** It is JSON.", "D1 ended by D2"],
    ["D1: XML", "**Void.** Now JSON", `D1 ended by ${HERE(11)}`],
    ["D1 — XML", "JSON, with no schema", `D1 ended by ${HERE(11)}`],
    ["D1 assumed small feeds", "They are large", `D1 amended by ${HERE(11)}`],
    ["D1 — XML", "Relaxed for partners", `D1 amended by ${HERE(11)}`],
    ["D1 — XML", "No schema. The rest of it stands", `D1 amended by ${HERE(11)}`],
    ["D1 — XML", "Partly superseded by D2", "D1 amended by D2"],
    ["D1 — XML", "Confirmed. Reverses D3.", `D3 ended by ${HERE(11)}`],
    ["feeds/D1 — XML", "JSON", `D1 ended by ${HERE(11)}`],
  ])("%s | %s", (then, now, change) => expect(table(then, now)).toEqual([change]));

  test.each([
    ["Topic | Earlier | Now", "Format | D1 — XML | JSON", [`D1 ended by ${HERE(11)}`]],
    ["Earlier | Fate", "D1 — XML | Dropped", [`D1 ended by ${HERE(11)}`]],
    ["Earlier | Now | Remark", "D1 — XML | JSON | The rest stands", [`D1 amended by ${HERE(11)}`]],
    ["Earlier | Now | Remark", "D1 — XML | JSON | Relaxed for partners", [`D1 amended by ${HERE(11)}`]],
    ["Ticket | Earlier | Now", "Dropped | D1 — XML | Unchanged", []],
    ["Earlier | Now | Source", "Weekly | Daily | D1", []],
    ["Earlier | Now", "A writer, unlike D1 | A reader", []],
    ["Earlier | Now", "D1 (REVISED) | JSON", []],
    ["Earlier | Remark", "D1 — XML | See the spike", []],
    ["Test of | Timeout", "D1 | Relaxed for partners", []],
    ["Test of | Now | Earlier", "D1 | Green | Red", []],
  ])("under %s: %s", (names, cells, expected) => expect(later(tableOf(names, cells))).toEqual(expected));

  test("leaves alone what is confirmed, and a table of another kind", () => {
    expect(table("D1 — XML", "**Confirmed** by the spike")).toEqual([]);
    expect(table("D1 — XML", "The writer", "Source | Now tested in")).toEqual([]);
  });
});

describe("another document", () => {
  const elsewhere = (path: string, text: string) => changes({ [DELTA]: DECIDED, [path]: text });
  const RECORD = "docs/adr/adr-007-csv.md";

  test.each([
    [
      "docs/evolution/2026-03-02-feeds.md",
      "# Feeds\n\nIn the end D1 was withdrawn.",
      "D1 ended by 2026-03-02-feeds.md:3",
    ],
    ["docs/feature/feeds/deliver/wave-decisions.md", "## DD-1: Send CSV\n\nOverrides D1.", "D1 ended by DD-1"],
    ["docs/feature/mail/feature-delta.md", "- D7: Send CSV. **Overrides** `feeds/D1`.", "D1 ended by D7"],
    ["docs/feature/mail/feature-delta.md", "- D1: Send CSV. Reverses `feeds` D3.", "D3 ended by D1"],
    [
      "docs/feature/mail/feature-delta.md",
      `- D7: Send CSV. ${"It is fast. ".repeat(9)}Reverses feeds/D1.`,
      "D1 ended by D7",
    ],
    [
      RECORD,
      adr("CSV", "Send CSV. D1's schema is superseded here.", { header: "**Feature**: feeds\n" }),
      "D1 amended by ADR-007",
    ],
    [
      "docs/product/architecture/brief.md",
      "# Brief\n\n## Design of feeds\n\n### Changes\n\nSo D1 is reversed.",
      "D1 ended by brief.md:7",
    ],
  ])("%s: %s", (path, text, change) => expect(elsewhere(path, text)).toEqual([change]));

  test.each([
    ["docs/feature/mail/feature-delta.md", "- D7: Send CSV, unlike feeds. Reverses D1."],
    ["docs/product/architecture/brief.md", "# Brief\n\n## Design of mail\n\nSo D1 is reversed."],
    ["docs/feature/mail/feature-delta.md", "## Unlike feeds\n\nSo D1 is reversed."],
    ["docs/feature/mail/design/architecture.md", "## Unlike feeds\n\nSo D1 is reversed."],
    ["docs/decisions.md", "## Unlike feeds\n\nSo D1 is reversed."],
    ["docs/product/architecture/brief.md", "Not about feeds.\n\nSo D1 is reversed."],
    [RECORD, adr("CSV", "Send CSV. So `feeds/D1` is withdrawn.", { status: "Rejected" })],
    [RECORD, adr("CSV", "Send CSV. Reverses D1.")],
    [RECORD, adr("CSV", "Send CSV. Reverses `feeds/D1`.", { status: "Rejected" })],
  ])("has no say: %s: %s", (path, text) => expect(elsewhere(path, text)).toEqual([]));

  test.each([
    ["feeds", "D1"],
    ["old-feeds", "D5"],
  ])("a heading that names %s speaks of that feature, and not of one with a like name", (feature, id) => {
    const files = {
      "docs/feature/old-feeds/feature-delta.md": "- D5: Send faxes.",
      "docs/product/architecture/brief.md": `# Brief\n\n## Design of ${feature}\n\nSo D1 and D5 are reversed.`,
    };
    expect(changes({ [DELTA]: DECIDED, ...files })).toEqual([`${id} ended by brief.md:5`]);
  });

  test("a proposal ends nothing", () =>
    expect(elsewhere(RECORD, adr("CSV", "Send CSV. Reverses `feeds/D1`.", { status: "Proposed" }))).toEqual([
      "D1 in doubt",
    ]));

  test.each(["Reverses", "Overrides", "Retires"])("a single decision %s a record", (verb) =>
    expect(
      changes({ [DELTA]: `${DECIDED}- [D4] Send JSON. ${verb} ADR-7.`, [RECORD]: adr("CSV", "Send CSV.") }),
    ).toEqual(["ADR-007 ended by D4"]),
  );

  test.each([
    ["- [D4] Send JSON. Reverses ADR-7 and D3.", ["ADR-007 ended by D4", "D3 ended by D4"]],
    ["- [D4] Send JSON. Reverses ADR-7 and notes.md.", ["ADR-007 ended by D4"]],
    ["- [D4] Send JSON. Superseded by ADR-7.", ["D4 ended by ADR-007"]],
    ["- [D4] Send JSON. The vendor's own gateway replaces ADR-7.", []],
    ["- [D4] Send JSON. ADR-9 reverses ADR-7.", []],
    ["\n## Notes\n\nReverses ADR-7.", []],
  ])("beside a record: %s", (text, expected) =>
    expect(changes({ [DELTA]: DECIDED + text, [RECORD]: adr("CSV", "Send CSV.") })).toEqual(expected),
  );

  test.each([
    ["Superseded by the formatter.", "superseded"],
    ["Spacing superseded by ADR-9.", "unknown"],
  ])("a rule is changed only by a verdict that opens a sentence: %s", (text, status) => {
    const rules = decisionsIn({ "CLAUDE.md": `# Rules\n\n- Always indent with tabs. ${text}\n` });
    expect(rules.map((rule) => [rule.status, rule.amended_by])).toEqual([[status, undefined]]);
  });

  test("a rule that tells of a change is not changed by it", () => {
    const rule = "# Rules\n\n- The chat plugin was removed (ADR-9 supersedes ADR-4); do not add it again.\n";
    expect(decisionsIn({ "CLAUDE.md": rule })).toHaveLength(1);
    expect(changes({ "CLAUDE.md": rule })).toEqual([]);
  });
});

describe("a part of a record", () => {
  const parts = (rest = "") =>
    adr("Feeds", `### 1. ${XML}\n\nYes.\n\n### 2. Sign the links\n\nYes.`, { rest, header: "**Feature**: feeds\n" });
  const of = (files: Files, rest = "") => changes({ "docs/adr/adr-012-feeds.md": parts(rest), ...files });

  test.each(["ADR-12 D2", "ADR-012 decision 2", "[ADR-12](adr-012-feeds.md)'s Decision 2"])("is named as %s", (name) =>
    expect(of({ [DELTA]: `${DECIDED}- [D4] Open links. Reverses ${name}.` })).toEqual([
      "ADR-012 amended by D4",
      "2 ended by D4",
    ]),
  );

  test.each(["ADR-12 D-2", "ADR-12 section 2", "section 2 of ADR-12"])("is told of in passing as %s", (name) =>
    expect(of({ [DELTA]: `${DECIDED}\nSo ${name} is withdrawn.` })).toEqual([`2 ended by ${HERE(7)}`]),
  );

  test("shares its record with the rest of a list", () =>
    expect(of({ [DELTA]: `${DECIDED}\nSo ADR-12 D1 and D2 are withdrawn.` })).toEqual([
      `1 ended by ${HERE(7)}`,
      `2 ended by ${HERE(7)}`,
    ]));

  test("is meant by its own record where that numbers its parts D1, D2", () => {
    const record = parts("\n## Notes\n\nSo D2 is withdrawn.").replaceAll(/### (\d)\./g, "### D$1:");
    const ended = decisionsIn({ [DELTA]: DECIDED, "docs/adr/adr-012-feeds.md": record }).filter(
      (each) => each.superseded_by,
    );
    expect(ended.map(({ title }) => title)).toEqual(["Sign the links"]);
  });

  test("is not its feature's decision of that number", () => {
    expect(of({ [DELTA]: DECIDED }, "\n## Notes\n\nSo decision 2 is withdrawn.")).toEqual([
      "2 ended by adr-012-feeds.md:22",
    ]);
    expect(of({ [DELTA]: DECIDED }, "\n## Notes\n\nSo D2 is withdrawn.")).toEqual(["D2 ended by adr-012-feeds.md:22"]);
    expect(of({ [DELTA]: `${DECIDED}\nSee ADR-12 (two parts, D2 is withdrawn).` })).toEqual([`2 ended by ${HERE(7)}`]);
  });

  test("is not meant once another record has been named", () =>
    expect(of({}, "\n## Notes\n\nADR-3 was amended. Its decision 2 is withdrawn.")).toEqual([]));
});

describe("an id that several decisions have", () => {
  const TWO = `${DECIDED}\n## Wave: DESIGN / Decisions\n\n- [D1] Cache prices in Redis for an hour.\n`;
  const then = (text: string) => ({ [DELTA]: `${TWO}\n## Wave: DELIVER / Notes\n\n${text}\n` });
  const standings = (files: Files) => decisionsIn(files).filter(({ id }) => id === "D1");
  const dead = (files: Files) => standings(files).map((standing) => standing.status === "superseded");

  test("retires nothing, and says why", () => {
    const note = `${DELTA}:13 says that D1 was reversed, but several decisions have that id`;
    expect(standings(then("So D1 is reversed."))).toMatchObject([1, 2].map(() => ({ status: "unknown", note })));
  });

  test.each([
    ["So DISCUSS D1 is reversed.", [true, false]],
    ["This reverses DESIGN#D1.", [false, true]],
    ["So D1 (export the feed as XML documents) is reversed.", [true, false]],
    ["So D1 (export the feed as XML documents, cache prices in Redis for an hour) is reversed.", [false, false]],
    ["So D1 (cache prices in Redis for an hour) is reversed.", [false, true]],
  ])("is told apart in: %s", (text, expected) => expect(dead(then(text))).toEqual(expected));

  test("says so of an amendment too, and nothing of an unclear sentence", () => {
    const note = `${DELTA}:13 says that D1 was amended, but several decisions have that id`;
    expect(standings(then("So D1 is amended.")).map((each) => each.note)).toEqual([note, note]);
    expect(changes(then("After the spike D1, in the end, got reversed."))).toEqual([]);
  });

  test("keeps its note beside an amendment", () =>
    expect(changes(then("So D1 is reversed.\n\nThen D2 amends DISCUSS D1."))).toEqual(["D1 in doubt", "D1 in doubt"]));

  test("is not taken for the successor because it comes first", () => {
    const text = `${DECIDED}\n## Notes\n\nSo D3 is superseded by D1.\n\n## Wave: DESIGN / Decisions\n\n- [D1] Open links.`;
    expect(changes({ [DELTA]: text })).toEqual([`D3 ended by ${HERE(9)}`]);
  });

  test("is not guessed at as a successor", () =>
    expect(changes(then("So D3 is superseded by D1."))).toEqual([`D3 ended by ${HERE(13)}`]));

  test.each(["[D1] SUPERSEDED by D2 —", "D1 SUPERSEDED by D2 —"])("a mark is on the one that bears it: %s", (mark) =>
    expect(dead({ [DELTA]: `## Decisions\n\n- ${mark} Use XML.\n- [D1] Cache prices.\n- [D2] Use JSON.` })).toEqual([
      true,
      false,
    ]),
  );

  const CACHE = "- [D1] Cache prices in Redis for an hour.";
  const wave = (name: string) => `docs/feature/feeds/${name}/wave-decisions.md`;
  const endedIn = (files: Files) =>
    standings(files).flatMap(({ status, title }) => (status === "superseded" ? title : []));

  test.each([
    ["a later wave", { [wave("deliver")]: `## Decisions\n\n${CACHE}` }],
    ["a summary", { [wave("discover")]: `## Summary\n\n### Decisions\n\n${CACHE}` }],
  ])("does not mean that of %s", (_, other) => {
    const files = { [wave("discuss")]: `## Decisions\n\n- [D1] ${XML}.`, [wave("design")]: "So D1 is reversed." };
    expect(endedIn({ ...files, ...other })).toEqual([XML]);
  });

  test("may mean that of another file of its own wave", () => {
    const files = { [wave("discuss")]: `## Decisions\n\n- [D1] ${XML}.`, [wave("design")]: `## Decisions\n\n${CACHE}` };
    expect(changes({ ...files, "docs/feature/feeds/design/notes.md": "So D1 is reversed." })).toEqual([
      "D1 in doubt",
      "D1 in doubt",
    ]);
  });

  test("means a wave's, and not that of the evolution document", () =>
    expect(
      endedIn({
        [DELTA]: DECIDED,
        "docs/evolution/2026-03-02-feeds.md": `## Key decisions\n\n${CACHE}\n\n## Notes\n\nSo D1 is reversed.`,
      }),
    ).toEqual([XML]));

  test("with a wave, may mean one that stands under none", () =>
    expect(endedIn({ [DELTA]: `## Decisions\n\n- [D1] ${XML}.\n\n## Notes\n\nSo DESIGN D1 is reversed.` })).toEqual([
      XML,
    ]));

  test.each(["D1 — REVISED →", "[D1] REVISED:", "D1: REVISED —", "D1 (REVISED):"])(
    "a revision written %s outlives its id",
    (opening) =>
      expect(dead({ [DELTA]: `${DECIDED}- ${opening} ${XML}, zipped.\n\n## Notes\n\nSo D1 is superseded.` })).toEqual([
        true,
        false,
      ]),
  );

  test("used again, is the successor of the one before it", () => {
    const files = { [DELTA]: `${DECIDED}- [D1] Send CSV. Supersedes the earlier D1.\n${CACHE}` };
    expect(standings(files).map(({ superseded_by }) => superseded_by?.line)).toEqual([6, undefined, undefined]);
  });

  test("means the one beside it, and none that comes later", () => {
    expect(dead({ [DELTA]: `${TWO}- [D5] No cache. Reverses D1.` })).toEqual([false, true]);
    expect(dead({ [DELTA]: TWO.replace("## Wave: DESIGN", "## Notes\n\nSo D1 is reversed.\n\n$&") })).toEqual([
      true,
      false,
    ]);
  });

  test("a restatement ends with its decision, whichever bears the mark", () => {
    const evolution = (mark: string) => ({
      "docs/evolution/2026-03-02-feeds.md": `## Key decisions\n\n- D1: The feed is exported as XML.${mark}\n- D1: Go, with no framework.`,
    });
    expect(dead({ [DELTA]: `${DECIDED}\n## Notes\n\nSo D1 is reversed.`, ...evolution("") })).toEqual([
      true,
      false,
      true,
    ]);
    expect(dead({ [DELTA]: DECIDED, ...evolution(" Superseded by D2.") })).toEqual([true, false, true]);
    expect(dead({ [DELTA]: `### D1: ${XML}\n\nSuperseded in May, see below.`, ...evolution("") })).toEqual([
      true,
      false,
      true,
    ]);
  });

  test.each([
    [30, true],
    [31, false],
  ])("is given up past a limit: %i restatements", (count, isDead) => {
    const text = `${`- [D1] ${XML}.\n`.repeat(count)}\n## Notes\n\nSo D1 is reversed.`;
    expect(dead({ [DELTA]: text })).toEqual(Array(count).fill(isDead));
  });

  test("a revision lives on, as the successor", () => {
    const files = {
      [DELTA]: `${DECIDED}- D1 (REVISED): ${XML}, zipped. Supersedes the prior D1.\n- D4: Zip. Supersedes D1.`,
    };
    expect(dead(files)).toEqual([true, false]);
    expect(standings(files)[0].superseded_by.line).toBe(6);
  });
});

test("a search shows a reversed decision as superseded, with where its successor is", () => {
  const { matches } = resolve({ [DELTA]: `${DECIDED}\n## Notes\n\nIn the end D2 replaces D1.` }, "XML documents");
  expect(matches.find(({ decision_id }) => decision_id === "D1")).toMatchObject({
    status: "superseded",
    superseded_at: { source_file: DELTA, line: 4, id: "D2" },
  });
});

test("a search shows the plain sentence that ended a decision above it", () => {
  const { matches } = resolve({ [DELTA]: `${DECIDED}\n## Notes\n\nIn the end D1 was withdrawn.` }, "XML documents");
  expect(matches).toMatchObject([
    { heading: "Notes" },
    { decision_id: "D1", status: "superseded", superseded_at: { line: 9 } },
  ]);
});

test.each([
  ["Replaces D3 in the mobile client.", ["D3 amended by D9"]],
  ...["DISCUSS wave", "original design", "current repo"].map((where) => [
    `Replaces D3 in the ${where}.`,
    ["D3 ended by D9"],
  ]),
  ["Reverses ~~D1~~ D3.", ["D3 ended by D9"]],
  ["Reverses D1 in the billing repo.", []],
])("a later decision that says %j", (text, expected) => {
  const delta = `${DECIDED}\n## Wave: DESIGN / Decisions\n\n- [D9] Send plain files by mail. ${text}\n`;
  expect(changes({ [DELTA]: delta })).toEqual(expected);
});

test("a part of a record may replace all of a decision", () => {
  const record = adr("12. Files", "### D1: Send CSV\n\nDaily.\n\n### D2: Zip it\n\nAlways.");
  const delta = DECIDED.replace("documents.", "documents. Superseded by ADR-12 D2.");
  expect(changes({ [DELTA]: delta, "docs/adr/0012-files.md": record })).toEqual(["D1 ended by D2"]);
});

test.each([
  ["billing/feeds/D1", "billing D1"],
  ["billing/feeds/D1 and D2", "billing D1, billing D2"],
  ["feeds/D1 in the billing repo", "billing D1"],
  [`D1 of [feeds](../../../billing/${DELTA})`, "billing D1"],
  [`D1 in https://github.com/acme/billing/blob/main/${DELTA}`, "billing D1"],
  ...["feeds/D1", "feature/feeds/D1", "D1 of [feeds](../feature/feeds/feature-delta.md)"].map((own) => [
    own,
    "shop D1",
  ]),
  ...["payroll/feeds/D1", "feeds/D1 in the payroll repo", `D1 in ../../../payroll/${DELTA}`].map((away) => [away, ""]),
  ["D1 of the billing repo", ""],
  ["[D1](../feature/feeds/feature-delta.md)", "shop D1"],
  [`[D1](../../../billing/${DELTA})`, "billing D1"],
])("where two repos have one feature, a record that reverses %s ends %j", (named, expected) => {
  const shop = treeOf({ [DELTA]: DECIDED, "docs/adr/0001-csv.md": adr("CSV", `Send CSV. Reverses ${named}.`) });
  const { documents } = exported(workspaceOf([treeOf({ [DELTA]: DECIDED }, { name: "billing" }), shop]));
  const ended = documents.flatMap(({ repo_name, decisions }) =>
    decisions.filter(({ superseded_by }) => superseded_by).map(({ id }) => `${repo_name} ${id}`),
  );
  expect(ended.join(", ")).toBe(expected);
});

test("a remark in brackets names no repo", () => {
  const shop = treeOf({ [DELTA]: `${DECIDED}- [D9] Send plain files by mail. Supersedes D1 (search).\n` });
  const [{ decisions }] = exported(workspaceOf([shop, treeOf({}, { name: "search" })])).documents;
  expect(decisions[0]).toMatchObject({ id: "D1", status: "superseded" });
});
