import { describe, expect, test } from "vitest";
import { adr, decisionsOf, optionsOf, table } from "../helpers";

const DELTA = "docs/feature/feeds/feature-delta.md";
const RECORD = "docs/adr/adr-007-feeds.md";

const found = (text: string, path = DELTA) => decisionsOf(text, path);
const ids = (text: string, path = DELTA) => found(text, path).map(({ id }) => id);
const words = (text: string, path = DELTA) => found(text, path).map(({ title, statement }) => [title, statement]);
const statements = (text: string, path = DELTA) => found(text, path).map(({ statement }) => statement);

describe("an id opens a decision", () => {
  test.each([
    ["D-CBQ-D1: Count blocked items daily.", "D-CBQ-D1"],
    ["- **Q5b** Who may export?\n  Answer: only admins.", "Q5b"],
    ['- <a id="d4"></a>**D4**: Cache for an hour.', "D4"],
    ["- [DD-03] Cache for an hour.", "DD-03"],
    ["1. **D-STALE** — Age by duration.", "D-STALE"],
    [`- **D7 — ${"A long statement in bold. ".repeat(9)}End.**`, "D7"],
    ["**D1 / ADR-014**: Extract the editor.", "D1"],
    ["## Decisions summary\n\n- **A7** Entries are never deleted.", "A7"],
  ])("in %j it is %s", (text, id) => expect(ids(text)).toEqual([id]));

  test.each(["- Q5b Who may export?", "## Alternatives considered\n\n- D1: Poll each minute."])(
    "but not in: %s",
    (text) => expect(ids(text)).toEqual([]),
  );
});

describe("a decision is found without an id", () => {
  test.each([
    ["## Key decisions\n\n- Feeds are cached for an hour.", "Feeds are cached for an hour."],
    ["## Key decisions\n\n- **ADR-12 D2** (new) — Sign each link.", "Sign each link."],
    ["## Key decisions\n\n- **ADR-075** Fan out through a Redis backplane.", "Fan out through a Redis backplane."],
    [
      "- Q: Is a feed cached when it is larger than the limit on a row? → A: No. Never.",
      "Is a feed cached when it is larger than the limit on a row? No. Never.",
    ],
  ])("%j states %j", (text, statement) => expect(statements(text)).toEqual([statement]));
});

describe("a decision's title and statement", () => {
  test.each([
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
  ])("of %j are %j and %j", (text, title, statement) => expect(words(text)).toEqual([[title, statement]]));

  test("a long title loses its brackets, and ends at a pause", () => {
    const text =
      "- [D1] Every feed (of any size) is kept in Redis for an hour after its last read, so that the partners who poll never reach the database.";
    expect(found(text)[0].title).toBe("Every feed is kept in Redis for an hour after its last read");
    expect(found(text.replace("Every", "If every"))[0].title).toMatch(/last read, so that .*…$/);
  });
});

describe("a record", () => {
  test("has the id of its file", () => expect(ids(adr("Feeds", "Cache them."), RECORD)).toEqual(["ADR-007"]));

  test.each([
    [adr("Search", 'Chosen option: "Option 2: Lunr.js", because comes out best (see below).'), "Search: Lunr.js"],
    [
      adr("Merging", 'Chosen option: "Review first", because it finds more faults early.'),
      "Merging: Review first, because it finds more faults early.",
    ],
  ])("states its choice: %#", (text, statement) => expect(statements(text, RECORD)[0]).toBe(statement));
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
    ["Status: Rejected.\nDeciders: Ops and Sales", "", ""],
    ["Status: Rejected", "## Alternatives\n\n### Push\n\nWhy rejected: few feeds offer it.", ""],
  ])("with %j and %j, it is %j", (header, rest, reason) => {
    const options = optionsOf(`# Polling\n\n${header}\n\n${DECISION}\n\n${rest}`, RECORD);
    expect(options).toMatchObject([{ name: "Polling", reason }]);
  });
});

test("a record ends at its last text, whatever blank lines follow", () => {
  const ends = ["", "\n\n  \n"].map((blank) => found(`# Polling\n\nWe poll.\n${blank}`, RECORD)[0].end_line);
  expect(ends).toEqual([3, 3]);
});

describe("a record's statement", () => {
  const told = (title, decision) => statements(adr(title, decision), RECORD)[0];

  test.each([
    ["Summary: We ship ripe kiwi.", "We ship ripe kiwi."],
    ["Show a summary: it has one line only", "Show a summary: it has one line only"],
    ["(b) We ship ripe kiwi.", "We ship ripe kiwi."],
    ["Option B — We ship ripe kiwi.", "We ship ripe kiwi."],
    ["Q12. We ship ripe kiwi.", "We ship ripe kiwi."],
    ["We ship plan (b) first.", "We ship plan (b) first."],
    ['"Kiwi" crates are shipped each week.', '"Kiwi" crates are shipped each week.'],
    ["We ship ripe kiwi. Status: Accepted", "We ship ripe kiwi."],
    ["We answer at once. Status: 404", "We answer at once. Status: 404"],
    ["We ship these:\n\n- kiwi\n- plum", "We ship these: kiwi; plum"],
    ["We ship ripe kiwi.\n\n- plum", "We ship ripe kiwi."],
    ["We ship ripe kiwi\n\nAnd plum", "We ship ripe kiwi"],
    [`We ship:\n\n${table("Fruit | When", "kiwi | May", "plum | June")}`, "We ship: kiwi: May; plum: June"],
    ["We ship these:\n\n<!-- to do -->\n\n- kiwi", "We ship these: kiwi"],
    ["We run:\n\n```sh\nmake kiwi\n```", "We run: make kiwi"],
    [`We run all of this:\n\n\`\`\`sh\n${"make kiwi ".repeat(9)}\n\`\`\``, "We run all of this"],
  ])("of %j is %j", (decision, statement) => expect(told("Goods", decision).replace(/^Goods: /, "")).toBe(statement));

  test.each([
    ["Fruit", "Kiwi", "Fruit: Kiwi"],
    ["Which fruit?", "Kiwi", "Which fruit? Kiwi"],
    ["Fruit", "Kiwi, because it keeps for many weeks.", "Fruit: Kiwi, because it keeps for many weeks."],
    ["Fruit", "We ship ripe kiwi.", "We ship ripe kiwi."],
    ["Fruit", "Ripe kiwi in big crates", "Fruit: Ripe kiwi in big crates"],
    ["Fruit", "Fruit is kiwi", "Fruit is kiwi"],
    ["Kiwi crates", "Kiwi", "Kiwi crates"],
  ])("under the title %j, %j is told as %j", (title, decision, statement) =>
    expect(told(title, decision)).toBe(statement),
  );
});
