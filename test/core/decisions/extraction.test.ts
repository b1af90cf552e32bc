import { describe, expect, test } from "vitest";
import { decisionAt, decisionsIn } from "../../../src/core/extract/decisions/decisions";
import { adr, catalog } from "../helpers";

const DELTA = "docs/feature/feeds/feature-delta.md";
const RECORD = "docs/adr/adr-007-feeds.md";

const documentOf = (text: string, path = DELTA) =>
  catalog({ [path]: text }, { layout: { coversTop: true } }).documents[0];
const found = (text: string, path = DELTA) => decisionsIn(documentOf(text, path));
const ids = (text: string, path = DELTA) => found(text, path).map(({ id }) => id);
const words = (text: string, path = DELTA) => found(text, path).map(({ title, statement }) => [title, statement]);
const statements = (text: string, path = DELTA) => found(text, path).map(({ statement }) => statement);
const table = (names: string, ...rows: string[]) =>
  [names, names.replace(/[^|]+/g, "---"), ...rows].map((row) => `| ${row} |`).join("\n");

describe("an id opens a decision", () => {
  test.each([
    ["## D-auth: JWT strategy\n\nSign with ES256.", "D-auth"],
    ["D-CBQ-D1: Count blocked items daily.", "D-CBQ-D1"],
    ["- **Q5b** Who may export?\n  Answer: only admins.", "Q5b"],
    ["### Q5b: Who may export?\n\n**Decision**: Only admins.", "Q5b"],
    ['- <a id="d4"></a>**D4**: Cache for an hour.', "D4"],
    ["- [DD-03] Cache for an hour.", "DD-03"],
    ["1. **D-STALE** — Age by duration.", "D-STALE"],
    [`- **D7 — ${"A long statement in bold. ".repeat(9)}End.**`, "D7"],
    ["## Key decisions\n\n### DISCUSS\n\n**[D1] The author is the name that git is given.**", "D1"],
    ["**D1 / ADR-014**: Extract the editor.", "D1"],
    ["### Decision CR-3 — Call frames\n\nKeep a stack.", "Decision CR-3"],
    [table("ID | Decision", "D-STALE | Age by duration"), "D-STALE"],
    [`## Decisions summary\n\n${table("ID | What", "DT3-13 | Ship the tests ignored")}`, "DT3-13"],
    ["## Decisions summary\n\n- **A7** Entries are never deleted.", "A7"],
  ])("%s", (text, id) => expect(ids(text)).toEqual([id]));

  test.each([
    "- Q5b Who may export?",
    "### Q5b: Who may export?\n\nWe do not know.",
    "- DB2 is slow.\n- MD5: broken.\n- D3.js: large.\n- D-Bus is local.",
    "- D7's limit is low.\n- **D2, D8** agree.\n- **D3 holds.**\n- **D4 retired 2026-03-02.**\n- D5 already requires it.",
    "### D4–D9\n\nSee below.",
    "### D1: {short title}\n\nFill this in.",
    "## Peer review\n\n- D1: The retry loop never ends.",
    "## Alternatives considered\n\n- D1: Poll each minute.",
    table("ID | Covered by", "D1 | The export test"),
    table("ID | Severity | Resolution", "D1 | high | Fixed the loop"),
  ])("but not in: %s", (text) => expect(ids(text)).toEqual([]));

  test("one file may use it for several", () =>
    expect(
      ids("## Key Decisions\n\n### DISCUSS\n\n- **D1 — Stdout**: a.\n\n### DESIGN\n\n- **D1 — `a.go` (new)**: b."),
    ).toEqual(["D1", "D1"]));

  test("a log numbers its entries as records", () =>
    expect(
      ids("# Log\n\n## ADR-001 — Queues\n\nUse them.\n\n## 2026-03-02: Mail\n\nSend it.", "docs/decisions.md"),
    ).toEqual(["ADR-001", undefined]));
});

describe("without an id", () => {
  test.each([
    ["## Key decisions\n\n- Feeds are cached for an hour.", "Feeds are cached for an hour."],
    ["## Key decisions\n\n- **ADR-12 D2** (new) — Sign each link.", "Sign each link."],
    ["## Key decisions\n\n- **ADR-075** Fan out through a Redis backplane.", "Fan out through a Redis backplane."],
    ["## Decisions\n\n```text\nThe free tier gets 60 calls.\n```", "The free tier gets 60 calls."],
    [
      "## Cache\n\n**Decision**: Keep each feed in Redis for an hour\n**Rationale**: It is there.",
      "Keep each feed in Redis for an hour",
    ],
    ["## Decision: Cache\n\n**What**: Keep each feed in Redis for an hour.", "Keep each feed in Redis for an hour."],
    [
      "## One decision to remember: cache\n\nEach feed stays in Redis for an hour.",
      "Each feed stays in Redis for an hour.",
    ],
    ["# Spike\n\n## Decision\n\nEach feed stays in Redis for an hour.", "Each feed stays in Redis for an hour."],
    [
      "- Q: Is a feed cached when it is larger than the limit on a row? → A: No. Never.",
      "Is a feed cached when it is larger than the limit on a row? No. Never.",
    ],
    [`## Technology stack\n\n${table("Layer | Technology | Version", "Cache | Redis | 7.2")}`, "Cache: Redis"],
    [
      `## Decisions\n\n${table("Topic | Verdict", "Labels | RESOLVED — one for each tenant")}`,
      "Labels: one for each tenant",
    ],
    [
      table("ID | Question | Answer", `Q2 | ${"Is it so ".repeat(10)}now? | It is not`),
      `${"Is it so ".repeat(10)}now? It is not`,
    ],
    [table("Date | Decision", "2026-03-02 | Cache each feed in Redis"), "Cache each feed in Redis"],
  ])("%s", (text, statement) => expect(statements(text)).toEqual([statement]));

  test.each([
    "## Wave decisions summary\n\n- Feature type: backend work only.\n\n### Requirements\n\nPeople export feeds.",
    "## Open decisions\n\n- Whether feeds are cached at all.",
    "## Key decisions\n\n- See the brief for them all.\n- Pattern: unchanged from the last feature.\n- [ADR-3](a.md) Cache each feed.\n- Status: all of them done",
    "## Notes\n\nDecided: 2026-03-02",
    `## Technology stack\n\n${table("Package | Verdict", "zod | REUSE", "vite | 5.1")}`,
    `## Technology stack\n\n${table("Package | Form", "libc | bundled")}`,
    `## Technology stack\n\n${table("Attribute | Value", "Licence | MIT or Apache")}`,
    `## Decisions\n\n${table("Entry | Decision", "[Cache](#cache) | Cache each feed", "ADR-3 | Sign each link")}`,
  ])("is none: %s", (text) => expect(found(text)).toEqual([]));

  test("an OpenSpec proposal is one, under its title or its folder's name", () => {
    const proposal =
      "## Why\n\nFeeds are slow.\n\n## What Changes\n\n- Cache each feed for an hour\n- Drop the poller\n\n## Impact\n\nNone.";
    const [path, statement] = [
      "openspec/changes/add-feed-cache/proposal.md",
      "Cache each feed for an hour; Drop the poller",
    ];
    expect(words(proposal, path)).toEqual([["Add feed cache", statement]]);
    expect(words(`# Change: Cache the feeds\n\n${proposal}`, path)).toEqual([["Cache the feeds", statement]]);
    expect(words(proposal.replace("## Why", "## Notes"), path)).toEqual([]);
  });
});

describe("its title and statement", () => {
  test.each([
    ["### D1: Keep `__init__.py` empty\n\nImports were slow.", "Keep __init__.py empty", "Keep __init__.py empty"],
    ["### D1: Paths from the module\n\n**Why:** It works in ESM.", "Paths from the module", "Paths from the module"],
    [
      "### D1: Cache\n\nEach feed stays in Redis for an hour.",
      "Cache: Each feed stays in Redis for an hour",
      "Each feed stays in Redis for an hour.",
    ],
    [
      "### D1: Errors of the export\n\n- No feed: 404\n- No right: 403",
      "Errors of the export",
      "Errors of the export: No feed: 404; No right: 403",
    ],
    [
      "### D1: Preis je Kilo\n\n**Auslöser.** Er fehlte.\n\n**Entscheidung.**\n\n- Der Preis wird je Kilo geführt.",
      "Preis je Kilo",
      "Der Preis wird je Kilo geführt.",
    ],
    [
      "### D1: Name of the binary\n\n> Amended 2026-03-02.\n\nWe call it by the region, as in:\n\n```sh\nfeeds-eu\n```",
      "Name of the binary",
      "Name of the binary: We call it by the region, as in: feeds-eu",
    ],
    [
      "- [D1] **Feeds are cached.** Each stays in Redis for an hour. Then it goes.",
      "Feeds are cached",
      "Feeds are cached. Each stays in Redis for an hour.",
    ],
    [
      "- [D1] Caching — each feed stays in Redis.",
      "Caching: each feed stays in Redis",
      "Caching — each feed stays in Redis.",
    ],
    [
      '- [D1] "No writes" is a rule of the feed.',
      '"No writes" is a rule of the feed',
      '"No writes" is a rule of the feed.',
    ],
    ["- [D1] **Extend the old** workflow; add none.", "Extend the old workflow", "Extend the old workflow; add none."],
    ["- [D1] **SUPERSEDED by D4** — original: Poll each minute.", "Poll each minute", "Poll each minute."],
    ["- [D1] Poll each minute. Superseded by D4.", "Poll each minute", "Poll each minute."],
    [
      table("ID | Decision | Verdict | Story", "D1 | Guard deletes | Committed | S-4"),
      "Guard deletes",
      "Guard deletes",
    ],
    [
      table("ID | Decision | Rationale", "D1 | No cache | Feeds are small"),
      "No cache: Feeds are small",
      "No cache: Feeds are small",
    ],
    [
      table("ID | Topic | Options | Decision", "D1 | Tides | (a) NOAA; (b) WorldTides | (b), as it is global"),
      "Tides: WorldTides",
      "Tides: WorldTides",
    ],
  ])("%s", (text, title, statement) => expect(words(text)).toEqual([[title, statement]]));

  test("a long title loses its brackets, and ends at a pause", () => {
    const text =
      "- [D1] Every feed (of any size) is kept in Redis for an hour after its last read, so that the partners who poll never reach the database.";
    expect(found(text)[0].title).toBe("Every feed is kept in Redis for an hour after its last read");
    expect(found(text.replace("Every", "If every"))[0].title).toMatch(/last read, so that .*…$/);
  });
});

describe("a record", () => {
  const FIELDS = table(" | ", "Date | 2026-03-02", "Status | Approved");

  test("has the id of its file", () => expect(ids(adr("Feeds", "Cache them."), RECORD)).toEqual(["ADR-007"]));

  test.each([
    [adr("Search", 'Chosen option: "Option 2: Lunr.js", because comes out best (see below).'), "Search: Lunr.js"],
    [
      adr("Merging", 'Chosen option: "Review first", because it finds more faults early.'),
      "Merging: Review first, because it finds more faults early.",
    ],
    [
      `# Feeds\n\n${FIELDS}\n\n## Why\n\nThey are slow.\n\n## What\n\nEach feed stays in Redis for an hour.`,
      "Each feed stays in Redis for an hour.",
    ],
    [
      `# Feeds\n\n${FIELDS}\n\nOwner: Ops\n\nEach feed stays in Redis for an hour.`,
      "Each feed stays in Redis for an hour.",
    ],
    [
      adr(
        "Feeds",
        "### 1. Cache each feed\n\nIt stays in Redis.\n\n### 2. Sign each link\n\nIt uses the key of the day.",
      ),
      "Cache each feed; Sign each link",
    ],
  ])("states its choice: %#", (text, statement) => expect(statements(text, RECORD)[0]).toBe(statement));

  test.each([
    ["### 1. Cache\n\nYes.\n\n### 2. Sign\n\nYes.", ["1", "2"]],
    ["**1. Cache each feed.** In Redis.\n\nFor an hour.\n\n**2. Sign each link.**", ["1", "2"]],
    ["- D1: Cache.\n- D2: Sign.", ["D1", "D2"]],
    ["1. Fetch the feed.\n2. Cache it.", []],
  ])("has the parts that it numbers: %s", (decision, parts) =>
    expect(
      found(adr("Feeds", decision, { rest: "\n## Consequences\n\n- D9: More memory." }), RECORD)
        .slice(1)
        .map(({ id }) => id),
    ).toEqual(parts),
  );
});

describe("a conventions file", () => {
  const rules = (text: string) => statements(text, "CLAUDE.md");

  test("has rules, and not its descriptions and commands", () =>
    expect(
      rules(
        "## Layout\n\nThe parser uses a stack.\n\n## Tests\n\nRun `make`.\n\nNever mock.\n\n## Style\n\nThis project follows the functional style.",
      ),
    ).toEqual(["Tests: Never mock.", "This project follows the functional style."]));

  test("has one for each item of a long section, and a lead-in takes its list", () =>
    expect(
      rules(
        `## Code\n\n${"It is old. ".repeat(100)}\n\n- Never panic.\n- It has a parser.\n\nA change must:\n\n- have a test\n- pass CI`,
      ),
    ).toEqual(["Never panic.", "A change must: have a test; pass CI"]));
});

test("a passage belongs to the innermost decision that holds it", () => {
  const owners = (text: string, path: string) => {
    const document = documentOf(text, path);
    return document.outline.passages.map((passage) => decisionAt(document, passage)?.id);
  };
  expect(
    owners(
      "Intro.\n\n**D1**: Cache.\n\n- For an hour.\n\nRationale: speed.\n\nMore.\n\n## D2: Sign\n\n### Keys\n\n- D3: only named here.",
      DELTA,
    ),
  ).toEqual([undefined, "D1", "D1", "D1", undefined, "D2", "D2", "D2"]);
  expect(owners("# Feeds\n\n## Decision\n\n### 1. Cache\n\nYes.\n\n## Links", RECORD)).toEqual([
    "ADR-007",
    "ADR-007",
    "1",
    "1",
    "ADR-007",
  ]);
});

describe("what is not a decision's words", () => {
  test.each([
    "- D1: Carts expire daily\n  Status: Rejected",
    "- D1: Carts expire daily\n  - Status: Rejected (2026-03-02)",
    "- **D1: Carts expire daily**\n  Status: Accepted",
    "**D1: Carts expire daily**\nStatus: Proposed",
  ])("the status in %j", (text) => expect(words(text)).toEqual([["Carts expire daily", "Carts expire daily"]]));

  test("but another thing's status is", () => {
    expect(statements("- D1: A lost cart answers with\n  status: 404")).toEqual([
      "A lost cart answers with status: 404",
    ]);
  });

  test.each([
    ['Chosen option: "[option 1]", because [justification. e.g., only option].', "Feeds"],
    ["What is the change that we're proposing and/or doing?", "Feeds"],
    ['Chosen option: "{Atom}", because it is dated.', "Feeds: {Atom}, because it is dated."],
  ])("a template's %j", (decision, statement) => {
    expect(statements(adr("Feeds", decision), RECORD)).toEqual([statement]);
  });
});

describe("why a record was turned down", () => {
  const DECISION = "## Decision\n\nPoll each feed.\n\nRationale: it is simple.";

  test.each([
    ["Status: Rejected — it costs too much", "", "it costs too much"],
    ["## Status\n\nRejected on 2026-03-02 because it costs too much.", "", "it costs too much."],
    ["Status: Rejected\nReason for rejection: too slow", "", "too slow"],
    ["Status: Rejected", "## Why it was rejected\n\nIt costs too much.", "It costs too much."],
    ["Status: Rejected", "", ""],
    ["Status: Rejected.\nDeciders: Ann and Bo", "", ""],
    ["Status: Rejected", "## Alternatives\n\n### Push\n\nWhy rejected: few feeds offer it.", ""],
  ])("%j, %j", (header, rest, reason) => {
    const [{ options }] = found(`# Polling\n\n${header}\n\n${DECISION}\n\n${rest}`, RECORD);
    expect(options).toMatchObject([{ name: "Polling", reason }]);
  });
});

test("a record ends at its last text, whatever blank lines follow", () => {
  const ends = ["", "\n\n  \n"].map((blank) => found(`# Polling\n\nWe poll.\n${blank}`, RECORD)[0].end);
  expect(ends).toEqual([3, 3]);
});
