import { describe, expect, test } from "vitest";
import { adr, decisionsOf, optionsOf, table } from "../helpers";

const DELTA = "docs/feature/feeds/feature-delta.md";
const RECORD = "docs/adr/adr-007-feeds.md";
const LOG = "docs/decisions.md";
const KEY = "## Key decisions\n\n";

/** Each decision as "title", or as "title = statement" where the two differ by more than a full stop. */
const told = (text: string, path = DELTA) =>
  decisionsOf(text, path).map(({ title, statement }) =>
    statement.replace(/\.$/, "") === title ? title : `${title} = ${statement}`,
  );
const tellEach = (rows, path = DELTA) =>
  test.each(rows)("%j gives %j", (text, expected) => expect(told(text, path)).toEqual(expected));

describe("a row's decision", () => {
  const row = (header: string, cells: string) => KEY + table(header, cells);
  const LONG = "Every feed is kept in Redis for an hour after its last read by any partner of the shop";
  const picked = (options: string, choice: string) =>
    row("Topic | Options | Decision", `Store | ${options} | ${choice}`);
  tellEach([
    [row("Topic | Decision", "12. Store | Redis"), ["Store: Redis"]],
    [row("Topic | Context | Decision", "Store | Feeds are hot | Redis"), ["Store: Redis"]],
    [row("Topic | Approach", "Store | Redis with disk snapshots"), ["Store: Redis with disk snapshots"]],
    [row("Layer | Tool", "Cache | Redis"), ["Cache: Redis"]],
    [row("Topic | Approach", "Store | Redis"), []],
    [row("Topic | Approach", "Feed store | Redis"), ["Feed store: Redis"]],
    [row("Topic | Approach", "Where hot feeds are kept | Redis"), ["Where hot feeds are kept: Redis"]],
    [
      row("Topic | Decision", "Where feeds live | In Redis on one host"),
      ["Where feeds live = Where feeds live: In Redis on one host"],
    ],
    [row("Topic | Decision", "Where feeds live | Redis on one host"), ["Where feeds live: Redis on one host"]],
    [row("Decision | Detail", "Store of hot feeds | Redis"), ["Store of hot feeds: Redis"]],
    [row("Decision | Detail", "Keep all feeds in Redis | See the wiki"), ["Keep all feeds in Redis"]],
    [
      row("Decision | Rationale", "Keep feeds in Redis | It is quick"),
      ["Keep feeds in Redis = Keep feeds in Redis: It is quick"],
    ],
    [row("Decision | Status", "Feeds in Redis | Done"), []],
    [row("Decision | Status", "Keep feeds in Redis | Done"), ["Keep feeds in Redis"]],
    [row("Topic | Approach", `${LONG} | See the wiki`), [LONG]],
    [
      row("# | Decision", "D1 | **Feeds are cached.** Each for an hour."),
      ["Feeds are cached = Feeds are cached. Each for an hour."],
    ],
    [row("# | Decision", "[D1] **Caching**: in Redis | "), ["Caching: in Redis"]],
    [row("# | Decision", "D1 | SUPERSEDED by D4 — Poll each minute"), ["Poll each minute"]],
    [row("# | Rationale | Impact", "D1 | Feeds are hot | Wide"), ["Feeds are hot"]],
    [picked("(a) Files; (b) Redis", "(a)"), ["Store: Files"]],
    [picked("(a) Files (b) Redis", "(a) as agreed"), ["Store: Files"]],
    [picked("(a) Files; (b) Redis", "(c) Memcached"), ["Store: Memcached"]],
    [row("Topic | Decision", "Store, as in the ADR | Redis"), ["Store, as in the ADR: Redis"]],
    [row("Topic | Decision", "[Store](store.md) | Redis"), ["Store: Redis"]],
    [row("Topic | Decision", "[Store](#store) | Redis"), []],
    [`## Decisions summary\n\n${table("Topic | Decision", "Store | Redis")}`, ["Store: Redis"]],
    [`## Notes\n\n${table("Decision | Effect", "D1 | Feeds load faster")}`, []],
    [
      `## Notes\n\n${table("When | Decision", "2026-03-02 | Keep all feeds in Redis", "By 2026-04-01 | Pick a host for it", "2026-05-01 or later | Pick a size for it")}`,
      ["Keep all feeds in Redis"],
    ],
  ]);

  test("rows and items are given in the order of the file", () => {
    const text = `${row("Topic | Decision", "Store | Redis")}\n\n- Feeds are signed daily.\n\n${table("Topic | Decision", "Format | Atom")}`;
    expect(told(text)).toEqual(["Store: Redis", "Feeds are signed daily", "Format: Atom"]);
  });
});

describe("an item or a paragraph", () => {
  tellEach([
    [
      `${KEY}- Feeds are cached hourly\n- Feeds look fine\n- Store: Redis\n- 缓存所有订阅\n- Feeds 缓存`,
      ["Feeds are cached hourly", "Store: Redis", "缓存所有订阅"],
    ],
    [
      `${KEY}**Feeds are cached** for an hour.\n\nThis was talked over at length.\n\n> **Nobody** had any doubt.\n\n<br>\n\n- Links are signed daily`,
      ["Feeds are cached for an hour", "Links are signed daily"],
    ],
    [
      `${KEY}- [ADR-3](adr-3.md) Feeds are cached hourly\n- [Redis](redis.md) holds all the feeds`,
      ["Redis holds all the feeds"],
    ],
    [
      `${KEY}- ADR-3: Feeds are cached in [Redis](redis.md)\n- ADR-4: Links are signed daily`,
      ["Feeds are cached in Redis", "Links are signed daily"],
    ],
    [`${KEY}- D7's limit is worth a look`, []],
    ["- D1: Feeds are cached. Each in **Redis**.", ["Feeds are cached = Feeds are cached. Each in Redis."]],
    ["- D1: `Cache`: all feeds, for an hour", ["Cache: all feeds, for an hour"]],
    ["- **D1** — **Feeds are cached**: each for an hour", ["Feeds are cached = Feeds are cached: each for an hour"]],
    ["- D1: **Caching**: feeds[0] goes first", ["Caching: feeds[0] goes first"]],
    ["- Q: Is a feed\n  cached? → A: No.", ["Is a feed cached? = Is a feed cached? No."]],
    ["## Store\n\nDecision: Redis\n\nDecision: Atom", ["Redis = Store: Redis", "Atom = Store: Atom"]],
  ]);

  test.each([
    ["D1: Feeds are cached.\n\n- In Redis\n\n```\nttl=60\n```", 7],
    [`D1: Feeds are cached.\n\n${table("Feed | Size", "Prices | 2")}`, 1],
    ["- D1: Feeds are cached.\n- Ask Ops", 1],
  ])("%j ends at line %i", (text, line) => expect(decisionsOf(text, DELTA)).toMatchObject([{ end_line: line }]));
});

describe("a heading", () => {
  tellEach([
    [`${KEY}### Store\n\nFeeds are kept in Redis.`, ["Store: Feeds are kept in Redis = Feeds are kept in Redis."]],
    [`${KEY}### Store\n\n### Overview\n\n- Short`, []],
    [
      `${KEY}### Storage\n\n${table("Topic | Decision", "Store | Redis", "Format | Atom")}`,
      ["Store: Redis", "Format: Atom"],
    ],
    ["## Scope decision\n\n### D1 — Cache feeds\n\n### D2 — Sign links", ["Cache feeds", "Sign links"]],
    ["## Scope decision\n\nTwo parts.\n\n### D1 — Cache feeds", ["Cache feeds"]],
    ["## Scope decision\n\n- [D1] Cache feeds\n- [D2] Sign links", ["Cache feeds", "Sign links"]],
    ["## Scope decision", []],
    ["## Decision (final)\n\nFeeds are kept in Redis.", ["Feeds are kept in Redis"]],
  ]);
});

describe("a log", () => {
  tellEach(
    [
      ["# Decisions\n\nThese are the choices that we made.\n\n- Feeds are cached hourly", ["Feeds are cached hourly"]],
      [
        "# Log\n\n## Notes\n\n- Feeds look fine today\n- 2026-03-02: Cache all feeds\n- Due 2026-04-01: ask Ops",
        ["Cache all feeds"],
      ],
      ["# Log\n\n## Notes\n\n- [2026-03-02] Cache all feeds", ["Cache all feeds"]],
      ["# Log\n\n## Changelog\n\n- 2026-03-02: Fixed a typo", []],
      ["# Log\n\n## Plans for 2026-03-02\n\nAsk Ops about it.", []],
    ],
    LOG,
  );

  test.each([
    ["## 2026-03-02\n\n### D1 — Cache feeds", "2026-03-02"],
    ["## [2026-03-02] Meeting\n\n### D1 — Cache feeds", "2026-03-02"],
    ["## Meeting (2026-03-02)\n\n### D1 — Cache feeds", "2026-03-02"],
    ["## Meeting of 2026-03-02\n\n### D1 — Cache feeds", "2026-03-02"],
    ["## Before the 2026-03-02 launch\n\n### D1 — Cache feeds", undefined],
  ])("dates %j %s", (text, date) =>
    expect(decisionsOf(`# Log\n\n${text}`, LOG).map((each) => each.date)).toEqual([date]),
  );
});

describe("a rule of a conventions file", () => {
  test.each([
    ["Always run these:\n\n- lint\n- test\n\nThe shop sells fruit.", [[3, 6]]],
    ["Always run the linter.\n\n- The shop sells fruit", [[3, 3]]],
    ["- Always run these:\n- The shop sells fruit", [[3, 3]]],
    ["```\nnever = true\n```\n\n> You must be joking.", []],
  ])("in %j has the lines %j", (text, lines) => {
    const rules = decisionsOf(`# Shop\n\n${text}`, "CLAUDE.md");
    expect(rules.map(({ start_line, end_line }) => [start_line, end_line])).toEqual(lines);
  });
});

describe("a record's statement", () => {
  const stated = (text: string) => decisionsOf(text, RECORD)[0].statement;
  const OPTIONS = "\n## Options\n\n- Option 1: Kafka\n- Option 2a: Redis\n- Option 2b: NATS\n- Option 3: Plain files";

  test.each([
    ["We go with option 1 for all feeds.", "We go with option 1 (Kafka) for all feeds."],
    ["We go with options 1 and 3 for all feeds.", "We go with options 1 and 3 (Kafka; Plain files) for all feeds."],
    ["We go with option 2b for all feeds.", "We go with option 2b (NATS) for all feeds."],
    ["We go with option 2 for all feeds.", "We go with option 2 for all feeds."],
    ["We go with option 1, Kafka, for all feeds.", "We go with option 1, Kafka, for all feeds."],
    ["We go with the big broker (1) for all feeds.", "We go with the big broker (1) for all feeds."],
    ["Chosen option: 1, because it keeps data.", "Feeds: Kafka, because it keeps data."],
    ["Chosen option: 3", "Feeds: Plain files"],
  ])("names the option of %j", (decision, statement) => {
    expect(stated(adr("Feeds", decision, { rest: OPTIONS }))).toBe(statement);
  });

  test.each([
    ["## Decision\n\n![Diagram](a.png)\n\nFeeds are kept in Redis.", "Feeds are kept in Redis."],
    ["## Decision\n\n[Feeds are kept in Redis.](a.md)\n\nAsk Ops.", "Feeds are kept in Redis."],
    ["## Decision\n\nFeeds are kept in ![Redis](a.png)\n\nAsk Ops.", "Feeds are kept in Redis"],
    ["## Decision\n\n![Redis](a.png) holds all the feeds.\n\nAsk Ops.", "Redis holds all the feeds."],
    ["## Decision\n\nTBD.\n\nFeeds are kept in Redis.", "Feeds are kept in Redis."],
    ["## Decision\n\n[TBD]\n\nFeeds are kept in Redis.", "Feeds are kept in Redis."],
    ["## Decision\n\nTODO: fill this in\n\nFeeds are hot these days.", "Feeds"],
    [
      "## Notes\n\nOps was asked first.\n\n## Proposed solution\n\nAll of it is kept in Redis.",
      "All of it is kept in Redis.",
    ],
    ["## Notes\n\nAll of it is kept in Redis.\n\n## Decision\n\nAccepted", "All of it is kept in Redis."],
    ["Feeds are kept in Redis.\n\n## Context\n\nSales grew.", "Feeds are kept in Redis."],
    [
      "## Decision\n\nSales have grown a lot over the last two years.\n\nWe will use these for all feeds:\n\n- Redis\n- Atom",
      "We will use these for all feeds: Redis; Atom",
    ],
  ])("of %j is %j", (text, statement) => expect(stated(`# Feeds\n\n${text}`)).toBe(statement));
});

describe("a title that was never filled in", () => {
  test.each([
    ["{short title}", []],
    ["[short title]", []],
    ["<short title>", []],
    ["Show the title", ["Show the title"]],
    ["Title each feed", ["Title each feed"]],
  ])("%j gives %j", (title, expected) => expect(told(`## D1: ${title.replace("<", "\\<")}`)).toEqual(expected));
});

describe("a decision that was turned down", () => {
  test("is an option from its first line to the end of its choice", () => {
    const text = adr("Polling", "Poll each feed.\n\nEvery minute.", {
      status: "Rejected",
      rest: "\n## Notes\n\nNone.",
    });
    expect(optionsOf(text, RECORD)).toMatchObject([{ name: "Polling", start_line: 1, end_line: 13 }]);
  });

  test("stands among the other options in the order of the file", () => {
    const text =
      "# Feeds\n\nWe ruled out Redis.\n\n## D1 — Poll each feed\n\nStatus: Rejected\n\n## Notes\n\nWe ruled out NATS.";
    expect(optionsOf(text, DELTA).map(({ name, start_line }) => [name, start_line])).toEqual([
      ["Redis", 3],
      ["Poll each feed", 5],
      ["NATS", 11],
    ]);
  });
});
