import { describe, expect, test } from "vitest";
import { adr, call, pages, resolve, treeOf, workspaceOf } from "./helpers";

const filler = (count) => "Some other words fill this space. ".repeat(count).trim();
const byRank = ({ matches }) => matches.toSorted((a, b) => a.rank - b.rank);
const files = (response) => byRank(response).map(({ source_file }) => source_file.replace(/.*\//, ""));
const rejected = (response) => response.rejected_paths.map(({ name }) => name);
const alternatives = (...names) =>
  `\n## Alternatives Considered\n\n${names.map((name) => `- **${name}**: it costs too much.`).join("\n")}\n`;
const LOG = "docs/feature/checkout/design/wave-decisions.md";
const snippetOf = (text, concern = "ledger", path = LOG) => resolve({ [path]: text }, concern).matches[0].snippet;

test("a whole response", () => {
  const response = resolve(
    {
      "docs/adr/0001-ledger.md": adr("ADR-1: Keep a ledger", "One ledger for each account.", {
        header: "**Date**: 2026-01-05\n",
        rest: alternatives("Balances"),
      }),
      [LOG]: "# Checkout\n\n## Wave: DESIGN / [REF] Storage\n\nAppend to the ledger.\n",
      "CLAUDE.md": "# Rules\n\nNever edit the ledger.\n",
    },
    "ledger",
  );
  const source = {
    repo_name: "shop",
    source_file: "docs/adr/0001-ledger.md",
    title: "ADR-1: Keep a ledger",
    status: "accepted",
  };
  expect(response).toEqual({
    concern: "ledger",
    confidence: "high",
    matches: [
      {
        ...{
          rank: 3,
          repo_name: "shop",
          source_file: LOG,
          title: "Checkout",
          heading: "Storage",
          feature_id: "checkout",
        },
        ...{ phase: "design", relevance: "feature-level", start_line: 3, end_line: 5 },
        snippet: "## Wave: DESIGN / [REF] Storage\n\nAppend to the ledger.",
      },
      {
        ...{
          ...source,
          rank: 1,
          phase: "architecture",
          relevance: "architecture-level",
          date: "2026-01-05",
          decision_id: "0001",
          start_line: 10,
          end_line: 12,
        },
        snippet: "## Decision\n\nOne ledger for each account.",
      },
      {
        ...{
          rank: 2,
          repo_name: "shop",
          source_file: "CLAUDE.md",
          title: "Rules",
          phase: "claude-md",
          relevance: "repo-conventions",
        },
        ...{ start_line: 3, end_line: 3, snippet: "Never edit the ledger." },
      },
    ],
    rejected_paths: [
      {
        ...source,
        name: "Balances",
        verdict: "rejected",
        type: "rejected_alternative",
        start_line: 16,
        end_line: 16,
        snippet: "- **Balances**: it costs too much.",
      },
    ],
    total_matches: 3,
    retrieved_at: "live (no cache)",
  });
});

test("with no feature-level match a warning says so, unless a kind was asked for", () => {
  const repo = { "docs/adr/a.md": adr("A", "A ledger.") };
  expect(resolve(repo, "ledger")).toMatchObject({
    rejected_paths: [],
    warnings: ["No feature-level match is among these."],
  });
  expect(resolve(repo, "ledger", { kind: "adr" })).not.toHaveProperty("warnings");
});

describe("a snippet", () => {
  test("of an ADR carries its Decision, wherever the words matched", () => {
    const text = `# A\n\n## Context\n\nThe ledger is slow.\n\n## Drivers\n\nNone.\n\n## Decision\n\nShard it.\n\n## Consequences\n\nGood.\n`;
    expect(resolve({ "docs/adr/a.md": text }, "ledger").matches[0]).toMatchObject({
      snippet: "## Context\n\nThe ledger is slow.\n…\n## Decision\n\nShard it.",
      lines: "3-5,11-13",
    });
  });

  test.each([
    [
      "## Decision Drivers\n\nSpeed.\n\n## Decisions made before\n\nOld.\n\n## 3. The decision: shard\n\nShard it.",
      "## 3. The decision: shard\n\nShard it.",
    ],
    [
      "## Context\n\nWhy.\n\n## Decision Outcome\n\nShard it.\n\n### Detail\n\nBy id.\n\n## Links\n\nNone.",
      "## Decision Outcome\n\nShard it.\n\n### Detail\n\nBy id.",
    ],
    ["## Context\n\nWhy.\n\n## Proposal\n\nShard it.\n\n<!-- note -->", "## Proposal\n\nShard it."],
    ["## Context\n\nWhy.\n\n## Plan\n\nShard it.", "## Plan\n\nShard it."],
    ["## Context\n\nWhy.\n\n## Decision", "# Ledger\n\n## Context\n\nWhy.\n\n## Decision"],
  ])("finds an ADR's decision under any usual heading (%#)", (body, snippet) => {
    expect(snippetOf(`# Ledger\n\n${body}\n`, "ledger", "docs/adr/a.md")).toBe(snippet);
  });

  test("of an ADR leaves out status lines and links that only repeat its title", () => {
    const text = (title) =>
      `# ${title}\n\nReplaces the old ledger.\n\n## Decision\n\nShard it.\n\n## Links\n\nThe ledger.\n`;
    expect(snippetOf(text("Ledger"), "ledger", "docs/adr/a.md")).toBe("## Decision\n\nShard it.");
    expect(snippetOf(text("Books"), "ledger", "docs/adr/a.md")).toBe(
      "Replaces the old ledger.\n\n## Decision\n\nShard it.",
    );
  });

  test("of a Decision that is one huge line is a window round the hit", () => {
    expect(snippetOf(adr("A", `${filler(300)} The ledger. ${filler(300)}`), "ledger", "docs/adr/a.md")).toContain(
      "The ledger.",
    );
  });

  test("of a long Decision keeps its opening and the lines that matched", () => {
    const decision = ["Shard it.", ...Array(12).fill(filler(10)), "The ledger comes last."].join("\n\n");
    const snippet = snippetOf(adr("A", decision), "ledger", "docs/adr/a.md");
    expect(snippet).toMatch(/^## Decision\n\nShard it\.\n[^]*\n…\nThe ledger comes last\.$/);
    expect(snippet.length).toBeGreaterThan(1000);
    expect(snippet.length).toBeLessThanOrEqual(1200);
  });

  test("of the best match is longer where that makes its Decision whole", () => {
    const decision = ["Shard the ledger.", ...Array(6).fill(filler(10).trim())].join("\n\n");
    expect(snippetOf(adr("A", decision), "ledger", "docs/adr/a.md")).toBe(`## Decision\n\n${decision}`);
  });

  test("stops before a code block that is too long, and on no bare heading", () => {
    const decision = `Shard it.\n\n\`\`\`\n${filler(100)}\n\`\`\`\n\nBy id.\n\n### More\n\n${filler(100)}`;
    expect(snippetOf(adr("Ledger", decision), "ledger", "docs/adr/a.md")).toBe("## Decision\n\nShard it.");
    const headed = `Shard it.\n\n### More\n\n${filler(100)}`;
    expect(snippetOf(adr("Ledger", headed), "ledger", "docs/adr/a.md")).toBe("## Decision\n\nShard it.");
  });

  test.each([
    [
      "a row with its header",
      "## Choices\n\n| ID | What |\n|---|---|\n| A | Tea |\n| B | Ledger |\n| C | Jam |",
      "| ID | What |\n|---|---|\n…\n| B | Ledger |",
    ],
    [
      "a header with its rows",
      `## T\n\n${filler(30)}\n\n| Ledger | B |\n|---|---|\n| 1 | 2 |`,
      "| Ledger | B |\n|---|---|\n| 1 | 2 |",
    ],
    ["one decision of a list", "## Key Decisions\n\n- [D1] Tea.\n- [D2] A ledger.\n- [D3] Jam.", "- [D2] A ledger."],
    [
      "the body of a heading",
      "## Ledger\n\nAppend only.\n\n### How\n\nBy id.\n\n## Other\n\nNo.",
      "## Ledger\n\nAppend only.",
    ],
    [
      "the whole of a short section",
      "## Storage\n\nAppend only.\n\nIt is a ledger.\n\n## Other\n\nNo.",
      "## Storage\n\nAppend only.\n\nIt is a ledger.",
    ],
    ["only the passage of a long section", `## Storage\n\nTea.\n\nIt is a ledger.\n\n${filler(30)}`, "It is a ledger."],
    [
      "the statement of a headed decision",
      `### D1 — Storage\n\nAppend only.\n\nIt is a ledger.\n\n### Other\n\n${filler(30)}`,
      "### D1 — Storage\n\nAppend only.\n\nIt is a ledger.",
    ],
    [
      "the list after a colon",
      `## S\n\n${filler(30)}\n\n**The ledger has:**\n\n- ids\n- sums`,
      "**The ledger has:**\n\n- ids\n- sums",
    ],
  ])("shows %s", (_, body, snippet) => {
    expect(snippetOf(`# Log\n\n${body}\n`)).toBe(snippet);
  });

  test.each([
    ["ledger", "the ledger is here"],
    ["db", "the database is here"],
    ["words ledger", "the ledger is here"],
    ["other_place", "the other place is here"],
    ["队列", "消息队列"],
  ])("of a huge line is a window round the hit for %s", (concern, hit) => {
    const { matches } = resolve({ [LOG]: `# Log\n\n${filler(300)} And ${hit} now. ${filler(300)}\n` }, concern);
    expect(matches[0]).toMatchObject({
      start_line: 3,
      end_line: 3,
      snippet: expect.stringMatching(new RegExp(`^…\nSome .{200,} And ${hit} now.{600,}\n…$`)),
    });
    expect(matches[0].snippet.length).toBeLessThanOrEqual(2400);
  });

  test("of a long paragraph cites the lines of its window", () => {
    const lines = Array.from({ length: 400 }, (_, n) => (n === 200 ? "the ledger is here" : `line ${n + 1} of many`));
    const [{ snippet, start_line, end_line }] = resolve({ [LOG]: lines.join("\n") }, "ledger").matches;
    expect(snippet).toBe(`…\n${lines.slice(start_line - 1, end_line).join("\n")}\n…`);
    expect([start_line < 201, end_line > 201]).toEqual([true, true]);
  });

  test("a huge heading gives a clipped title", () => {
    const [match] = resolve({ "docs/adr/a.md": `# Ledger ${filler(500)}\n` }, "ledger").matches;
    expect(match.title).toMatch(/^Ledger Some .{70,90}…$/);
    expect(match.snippet).toMatch(/^# Ledger .{1000,2400}\n…$/);
  });
});

describe("status", () => {
  const chain = {
    "docs/adr/0001-a.md": adr("A", "A ledger in files.", { status: "Superseded by ADR-2", rest: alternatives("Tape") }),
    "docs/adr/0002-b.md": adr("B", "Tables.", { status: "Superseded by ADR-3" }),
    "docs/adr/0003-c.md": adr("C", "Events."),
  };

  test("a superseded match brings the end of its chain, above it", () => {
    const response = resolve(chain, "ledger");
    expect(byRank(response)).toMatchObject([
      { source_file: "docs/adr/0003-c.md", status: "accepted", snippet: "## Decision\n\nEvents." },
      { source_file: "docs/adr/0001-a.md", status: "superseded", superseded_by: "docs/adr/0002-b.md" },
    ]);
    expect(response.rejected_paths).toMatchObject([{ name: "Tape", status: "superseded" }]);
  });

  test("a successor comes once, however many it replaced and however weak its own match", () => {
    const both = { ...chain, "docs/adr/0002-b.md": adr("B", "A ledger in tables.", { status: "Superseded by ADR-3" }) };
    expect(files(resolve(both, "ledger"))).toEqual(["0003-c.md", "0002-b.md", "0001-a.md"]);
    const weak = resolve(
      { ...chain, "docs/adr/0003-c.md": adr("C", "Events.", { rest: `\n## Risks\n\n${filler(20)} ledger` }) },
      "ledger",
    );
    expect(files(weak)).toEqual(["0003-c.md", "0001-a.md"]);
    expect(byRank(weak)[0].snippet).toContain("ledger");
  });

  test.each(["ADR-1 in the billing repo", "billing/ADR-1"])("superseding %s leaves the local ADR-1 alone", (other) => {
    const repo = {
      "docs/adr/0001-a.md": adr("A", "A ledger."),
      "docs/adr/0002-b.md": adr("B", "More.", { header: `**Supersedes**: ${other}\n` }),
    };
    expect(resolve(repo, "ledger").matches).toMatchObject([{ status: "accepted" }]);
  });

  test("a loop does no harm", () => {
    const loop = { ...chain, "docs/adr/0003-c.md": adr("C", "Events.", { status: "Superseded by ADR-1" }) };
    expect(files(resolve(loop, "ledger"))).toEqual(["0001-a.md"]);
  });

  test("an amendment and a proposed successor are named", () => {
    const repo = {
      "docs/adr/0001-a.md": adr("A", "A ledger."),
      "docs/adr/0002-b.md": adr("B", "More.", { header: "**Amends**: ADR-1\n" }),
      "docs/adr/0003-c.md": adr("C", "Other.", { status: "Proposed", header: "**Supersedes**: ADR-1\n" }),
    };
    expect(resolve(repo, "ledger").matches).toMatchObject([
      { status: "accepted", amended_by: ["docs/adr/0002-b.md"], note: "docs/adr/0003-c.md proposes to replace it" },
    ]);
  });

  test.each([
    ["- [D1] A ledger. SUPERSEDED by D4", "superseded"],
    ["- **D1 — A ledger** (superseded by D4)", "superseded"],
    ["- D1: A ledger. Superseded 2026-01-01", "superseded"],
    ["- D1: A ledger — **superseded**", "superseded"],
    ["- ~~D1: A ledger~~", "superseded"],
    ["| ID | Decision | Verdict |\n|---|---|---|\n| D1 | ~~A ledger~~ | See D4 |", "superseded"],
    ["| ID | Decision | Verdict |\n|---|---|---|\n| D1 | A ledger | Superseded |", "superseded"],
    ["### D1 — Storage (SUPERSEDED)\n\n#### How\n\nA ledger.", "superseded"],
    ["### D1 — Storage\n\n**Status**: Superseded\n\nA ledger.", "superseded"],
    ["### D1 — Storage\n\nA ledger, which superseded files.", undefined],
    ["### D1 — A ledger", undefined],
    ["- [D4] A ledger. It supersedes D1.", undefined],
    ["- [D4] A ledger. NOT SUPERSEDED.", undefined],
    ["- [D4] A ledger; the rows superseded by an edit stay.", undefined],
    ["- [D4] ~~Files~~ A ledger.", undefined],
    ["A ledger row may be SUPERSEDED.", undefined],
    ["### D1 — A ledger\n\n**Status**: Rejected\nWhy: slow", "rejected"],
    ["### D1 — A ledger\n\nRejected: tape.", undefined],
    ["| ID | Decision | Status |\n|---|---|---|\n| D1 | A ledger | **Deprecated** (May) |", "deprecated"],
    ["| ID | Decision | Verdict |\n|---|---|---|\n| D1 | A ledger | Locked |", "accepted"],
    ["| ID | Decision | Verdict |\n|---|---|---|\n| D1 | A ledger | Rejected: tape |", undefined],
    ["| ID | Decision | Notes |\n|---|---|---|\n| D1 | A ledger | Rejected |", undefined],
  ])("a single decision: %s", (text, status) => {
    expect(resolve({ [LOG]: `# Log\n\n${text}\n` }, "ledger").matches[0].status).toBe(status);
  });

  test.each([
    [{ status: "superseded" }, ["0001-a.md"]],
    [{ status: "Unknown" }, ["CLAUDE.md", "guide.md", "wave-decisions.md"]],
    [{ kind: "adr" }, ["0001-a.md", "0003-c.md"]],
    [{ kind: "feature" }, ["wave-decisions.md"]],
    [{ kind: "conventions" }, ["CLAUDE.md"]],
    [{ kind: "other" }, ["guide.md"]],
  ])("%j narrows the search", (args, expected) => {
    const repo = { ...chain, [LOG]: "A ledger.", "CLAUDE.md": "The ledger.", "docs/guide.md": "One ledger." };
    expect(files(resolve(repo, "ledger", { ...args, limit: 9 })).sort()).toEqual(expected);
  });

  test.each([{ kind: "memory" }, { status: "rejected" }])(
    "when %j leaves nothing, the message says to leave it out",
    (args) => {
      expect(resolve(chain, "ledger", args).message).toMatch(
        /of that status, kind and date mentions this concern\. Leave out status, kind and since/,
      );
    },
  );
});

describe("copies", () => {
  const text = adr("Ledger", "A ledger.");

  test("fold into one match, also across repos", () => {
    const workspace = workspaceOf([
      treeOf({ "docs/adr/a.md": text, "docs/adr/old/a.md": `${text}\n## Notes\n` }),
      treeOf({ "docs/adr/a.md": text }, { name: "web" }),
    ]);
    expect(resolve(workspace, "ledger")).toMatchObject({
      total_matches: 1,
      matches: [
        {
          repo_name: "shop",
          also_in: [
            { repo_name: "web", source_file: "docs/adr/a.md" },
            { repo_name: "shop", source_file: "docs/adr/old/a.md" },
          ],
        },
      ],
    });
  });

  test.each([
    ["another decision", adr("Ledger", "A ledger.", { rest: "\nNot." })],
    ["another status", adr("Ledger", "A ledger.", { status: "Proposed" })],
    ["another title", adr("Ledgers", "A ledger.")],
    ["much more text", `${text}\n## Notes\n\n${filler(5)}`],
  ])("a document with %s is no copy", (_, other) => {
    expect(resolve({ "docs/adr/a.md": text, "docs/adr/b.md": other }, "ledger").total_matches).toBe(2);
  });

  test("namesakes that say different things are no copies", () => {
    expect(
      resolve({ "docs/a.md": "# T\n\nA ledger one.", "docs/b.md": "# T\n\nA ledger two." }, "ledger").total_matches,
    ).toBe(2);
  });
});

describe("rejected paths", () => {
  test("a rejection of what the concern names leads, and an adoption of it is a match", () => {
    const response = resolve(
      {
        "docs/adr/0001-tokens.md": adr("Tokens", "In the database.", {
          rest: "\n## Alternatives\n\n### A. Memory — rejected\n\nLost.\n\n### B. Redis — rejected\n\nIt is optional.\n",
        }),
        "docs/adr/0002-redis.md": adr("Redis backplane", "Use Redis.", { rest: alternatives("Sticky sessions") }),
      },
      "use Redis for this",
    );
    expect(files(response)[0]).toBe("0002-redis.md");
    expect(rejected(response)).toEqual(["Redis", "Sticky sessions"]);
    expect(response.rejected_paths[0].snippet).toBe("### B. Redis — rejected\n\nIt is optional.");
  });

  test.each([
    ["a list", alternatives("Redis"), "rejected"],
    ["a sentence", `\n## Notes\n\n${filler(3)} Redis was ruled out because it is optional.\n`, "rejected"],
    [
      "a column",
      "\n## Notes\n\n| Topic | Choice | Rejected alternatives |\n|---|---|---|\n| Store | " +
        filler(3) +
        " | Redis |\n",
      "rejected",
    ],
    ["a deferral", "\n## Deferred\n\n- **Redis**: next year.\n", "deferred"],
    ["a scope list", "\n## Out of scope\n\n- **Redis**: not ours.\n", "out_of_scope"],
  ])("an option in %s is found although its document is not shown", (_, rest, verdict) => {
    const repo = {
      "docs/adr/a.md": adr("Redis", "Use Redis."),
      "docs/adr/z.md": adr("Tokens", "In the database.", { rest }),
    };
    const [first, second] = pages("resolve_concern", repo, { concern: "redis", limit: 1 });
    expect(files(first)).toEqual(["a.md"]);
    expect(first.rejected_paths).toMatchObject([{ name: "Redis", verdict, source_file: "docs/adr/z.md" }]);
    expect(files(second)).toEqual(["z.md"]);
  });

  test("an option leads when the concern holds its whole name among other words", () => {
    const repo = {
      "docs/adr/a.md": adr("Leaderboard", "In tables.", { rest: alternatives("Files", "Redis sets", "Redis") }),
    };
    expect(rejected(resolve(repo, "Should we use Redis for the leaderboard?"))).toEqual([
      "Redis",
      "Files",
      "Redis sets",
    ]);
  });

  test.each([
    ["Considered Options", "RabbitMQ cannot replay. Kafka is our broker."],
    ["Considered Options", "Drop RabbitMQ. Use Kafka."],
    ["Considered Options", "We will stop using RabbitMQ. All events go through Kafka."],
    ["Considered Options", "We decided against RabbitMQ. Kafka it is."],
    ["Considered Options", "Instead of RabbitMQ, use Kafka."],
    ["Considered Options", "We will not use RabbitMQ. We will use Kafka."],
    ["Alternatives Considered", "Because we need replay, we use Kafka."],
    ["Alternatives Considered", "Replay matters most.\n\nKafka is our broker."],
    ["Alternatives Considered", "We will use Kafka for order events.", "Apache Kafka"],
    ["Alternatives Considered", "We will use SSE.", "Server-sent events"],
    ["Considered Options", "We will use Postgres.", "PostgreSQL"],
  ])("under %s, only the loser is rejected after: %s", (heading, decision, winner = "Kafka") => {
    const text = adr("Broker", decision, { rest: `\n## ${heading}\n\n- ${winner}: one\n- RabbitMQ: two\n` });
    expect(rejected(resolve({ "docs/adr/a.md": text }, "broker"))).toEqual(["RabbitMQ"]);
  });

  test.each([
    ["In the pilot, large uploads were rejected because the proxy timed out.", []],
    ["Old logs were discarded because the disk was full.", []],
    ["- Approved: it ships\n- Rejected: the bank declined the card", []],
    ["We considered server-side sessions, but they need sticky routing.", ["server-side sessions"]],
  ])("the sentence %s", (sentence, names) => {
    expect(
      rejected(resolve({ "docs/adr/a.md": adr("Ledger", "Yes.", { rest: `\n## Notes\n\n${sentence}\n` }) }, "ledger")),
    ).toEqual(names);
  });

  test("paragraphs that open with a name are options, and a vendor's praise is no verdict", () => {
    const rest =
      "\n## Alternatives\n\nIstio: too heavy.\n\nCons: many.\n\n**NATS**: recommended by the vendor, but young.\n";
    expect(rejected(resolve({ "docs/adr/a.md": adr("Mesh", "Use Linkerd.", { rest }) }, "mesh"))).toEqual([
      "Istio",
      "NATS",
    ]);
  });

  test("one rejection is found among hundreds of mentions", () => {
    const users = Array.from({ length: 200 }, (_, n) => [`docs/adr/a${n}.md`, adr(`Redis ${n}`, "Redis it is.")]);
    const repo = { ...Object.fromEntries(users), "docs/feature/f/feature-delta.md": `# F\n${alternatives("Redis")}` };
    expect(rejected(resolve(repo, "redis"))).toEqual(["Redis"]);
  });

  test("an option that has only a part of the concern is not named by it", () => {
    const repo = {
      "docs/adr/a.md": adr("Redis cluster", "Use a Redis cluster."),
      "docs/adr/z.md": adr("Z", "A cluster, and Redis.", { rest: alternatives("Redis sets") }),
    };
    expect(rejected(resolve(repo, "redis cluster", { limit: 1 }))).toEqual([]);
  });

  test("three named options at most: live before superseded before deferred, and the barest name first", () => {
    const repo = {
      "docs/adr/1.md": adr("Redis A", "Disks.", { rest: "\n## Deferred\n\n- **Redis**: later.\n" }),
      "docs/adr/2.md": adr("Redis B", "Tables.", { status: "Superseded", rest: alternatives("Redis sets") }),
      "docs/adr/3.md": adr("C", "Files.", { rest: alternatives("Redis streams with consumer groups") }),
      "docs/adr/4.md": adr("D", "Rows.", { rest: alternatives("Redis locks") }),
    };
    expect(rejected(resolve(repo, "redis"))).toEqual([
      "Redis locks",
      "Redis streams with consumer groups",
      "Redis sets",
    ]);
  });

  test("a deferred option that the concern does not name is left out", () => {
    expect(
      rejected(
        resolve(
          { "docs/adr/a.md": adr("Ledger", "Yes.", { rest: "\n## Deferred\n\n- **Redis**: later.\n" }) },
          "ledger",
        ),
      ),
    ).toEqual([]);
  });

  test("the best match's options come first, then two of each runner-up while they are few", () => {
    const repo = {
      "docs/adr/a.md": adr("Ledger", "A ledger.", { rest: alternatives("Ant", "Ape", "Asp", "Auk") }),
      "docs/adr/b.md": adr("B", "A ledger.", { rest: alternatives("Bat", "Bee", "Boa") }),
      "docs/adr/c.md": adr("C", "A ledger, too.", { rest: alternatives("Cat", "Ant") }),
    };
    expect(rejected(resolve(repo, "ledger"))).toEqual(["Ant", "Ape", "Asp", "Auk", "Bat", "Bee"]);
  });

  test("of a long document, only the options of the decision in view", () => {
    const log = `# Log\n\n## Key Decisions\n\n- [D1] We chose Kafka for the ledger. Rejected: RabbitMQ.\n- [D2] We chose tea. Rejected: Coffee.\n`;
    expect(rejected(resolve({ [LOG]: log }, "ledger"))).toEqual(["RabbitMQ"]);
  });

  test.each(["## D1 — Storage", "### Storage"])(
    "the options under %s are found past the end of the snippet",
    (heading) => {
      const log = `# Log\n\n${heading}\n\nA ledger.\n\n${filler(80)}\n\nRejected: Tape.\n\n## Other\n\nRejected: Jam.\n`;
      expect(rejected(resolve({ [LOG]: log }, "ledger"))).toEqual(["Tape"]);
    },
  );

  test("a guide's sentences reject nothing", () => {
    expect(rejected(resolve({ "docs/guide.md": "We chose Kafka. Rejected: RabbitMQ." }, "RabbitMQ"))).toEqual([]);
  });

  test("a restated decision brings the options of the one ADR that it cites, each once", () => {
    const repo = (text) => ({
      [LOG]: `# Ledger\n\n- [D1] ${text}\n`,
      "docs/adr/0001-a.md": adr("A", "Books.", { rest: `${alternatives("Tape", "Paper")}\n## Risks\n\nThe ledger.\n` }),
      "docs/adr/0002-b.md": adr("B", "Tea.", { rest: "\n## Risks\n\nA ledger.\n" }),
    });
    const options = (text) =>
      resolve(repo(text), "ledger", { limit: 1 }).rejected_paths.map(
        ({ name, source_file }) => `${name} ${source_file}`,
      );
    expect(options("A ledger (ADR-1). Rejected: Tape.")).toEqual([
      "Tape docs/adr/0001-a.md",
      "Paper docs/adr/0001-a.md",
    ]);
    expect(options("A ledger (ADR-1, ADR-2).")).toEqual([]);
  });

  test("two repos that reject one thing are both shown", () => {
    const log = (n) => ({ [LOG]: `# Log ${n}\n\n- [D1] A ledger. Rejected: Tape.\n` });
    expect(rejected(resolve(workspaceOf([treeOf(log(1)), treeOf(log(2), { name: "web" })]), "ledger"))).toEqual([
      "Tape",
      "Tape",
    ]);
  });

  test("an ADR that was itself rejected is a rejected path", () => {
    expect(
      resolve(
        { "docs/adr/a.md": adr("ADR-4: Use Redis", "No.", { status: "Rejected", rest: alternatives("Keep tables") }) },
        "redis",
      ).rejected_paths,
    ).toMatchObject([{ name: "Use Redis", verdict: "rejected", status: "rejected", start_line: 1, end_line: 11 }]);
  });

  test("a long option shows its name and its reason", () => {
    const rest = `\n## Alternatives\n\n### Tape\n\n${filler(20)}\n\nRejected because it is slow.\n\n### Paper\n\n${filler(20)}\n\nMore.\n`;
    const [tape, paper] = resolve({ "docs/adr/a.md": adr("Ledger", "Yes.", { rest }) }, "ledger").rejected_paths;
    expect(tape).toMatchObject({ snippet: "### Tape\n…\nRejected because it is slow.", start_line: 15, end_line: 19 });
    expect(paper.snippet).toMatch(/^### Paper\n/);
  });

  test("an option at the end of a long line shows that end", () => {
    const { rejected_paths } = resolve(
      { [LOG]: `- [D1] A ledger, on no tape deck. ${filler(20)} Rejected: **tape** deck (slow).` },
      "ledger",
    );
    expect(rejected_paths[0].snippet).toMatch(/^…\n.{0,140}Rejected: \*\*tape\*\* deck \(slow\)\.$/);
  });

  test("what is too long for the parser is named, and the rest is served", () => {
    const deep = `Options were rejected. ${"And so on. ".repeat(800)}Tape was rejected because it is slow.`;
    const response = resolve(
      {
        "docs/adr/a.md": adr("Ledger", "Yes.", { rest: `${alternatives("Paper")}\n## Notes\n\n${deep}\n\n${deep}\n` }),
      },
      "ledger",
    );
    expect(rejected(response)).toEqual(["Paper"]);
    expect(response.warnings).toContainEqual(
      expect.stringMatching(/^Not read for rejected options: shop\/docs\/adr\/a\.md:19 .*8000.*, and 1 more\.$/),
    );
  });

  test("a warning says when options do not fit", () => {
    const names = Array.from({ length: 30 }, (_, n) => `Store${n}x`);
    const repo = { "docs/adr/a.md": adr("Ledger", "Yes.", { rest: alternatives(...names) }) };
    expect(rejected(resolve(repo, "ledger"))).toEqual(names);
    const small = resolve(repo, "ledger", { max_chars: 2000 });
    expect(small.warnings).toContain("rejected_paths truncated; for more, raise max_chars.");
    expect(small.rejected_paths.length).toBeGreaterThan(3);
  });
});

describe("budget and pages", () => {
  const carts = (count, decision, rest = "") =>
    workspaceOf([
      treeOf(
        Object.fromEntries(
          Array.from({ length: count }, (_, n) => [
            `docs/adr/${n + 1000}-x.md`,
            adr(`Choice ${n}`, decision, { rest }),
          ]),
        ),
      ),
    ]);

  test("300 ADRs that mention the concern come once each, in order", () => {
    const all = pages("resolve_concern", carts(300, "A cart."), { concern: "cart", limit: 500, max_chars: 60_000 });
    expect(all.map(({ matches }) => matches.length)).toEqual([50, 50, 50, 50, 50, 50]);
    expect(all.flatMap(byRank).map(({ rank }) => rank)).toEqual(Array.from({ length: 300 }, (_, n) => n + 1));
    expect(new Set(all.flatMap(files)).size).toBe(300);
    expect(all[1].total_matches).toBe(300);
  });

  test("a page has five matches, the best at length and the others in short, and points at the next", () => {
    const { matches, more, warnings } = resolve(carts(20, `A cart. ${filler(100)}`), "cart");
    expect(matches.map(({ snippet }) => Math.ceil(snippet.length / 100) * 100)).toEqual([1200, 600, 600, 400, 400]);
    expect(matches.map(({ snippet }) => snippet.slice(-8))).toEqual(Array(5).fill("space.\n…"));
    expect(more).toHaveLength(8);
    expect(more[0]).toEqual({
      ...{ repo_name: "shop", source_file: "docs/adr/1005-x.md", start_line: 9, end_line: 11 },
      ...{ title: "Choice 5", status: "accepted" },
    });
    expect(warnings).toContain("The snippet of rank 1 is truncated; query_context reads its source_file.");
  });

  test("matches are called truncated only when more that are as good are left out than can be pointed at", () => {
    const warningsFor = (count) => resolve(carts(count, "A cart."), "cart", { kind: "adr" }).warnings;
    expect([warningsFor(8), warningsFor(20)]).toEqual([
      undefined,
      ["Matches truncated; pass next_cursor as cursor for the rest."],
    ]);
  });

  test.each([
    [2000, 1],
    [4000, 2],
  ])("in %i characters the best match and its options come before the other matches", (max_chars, count) => {
    const response = resolve(carts(20, `A cart. ${filler(100)}`, alternatives("Ant", "Bee")), "cart", { max_chars });
    expect(response.matches).toHaveLength(count);
    expect(response.matches[0].snippet.length).toBeGreaterThan(500);
    expect(rejected(response).slice(0, 2)).toEqual(["Ant", "Bee"]);
    expect(response.warnings).toContain("Matches truncated; pass next_cursor as cursor for the rest.");
    expect(JSON.stringify(response).length).toBeLessThanOrEqual(max_chars);
  });

  test("an edit that changes the order and not the total is noticed on the next page", () => {
    const repo = (last) => ({ "docs/adr/a.md": adr("A", "A cart."), "docs/adr/b.md": adr("B", last) });
    const { next_cursor: cursor } = resolve(repo("Some old cart."), "cart", { limit: 1 });
    expect(resolve(repo("Some new cart."), "cart", { cursor })).not.toHaveProperty("warnings");
    expect(resolve(repo("Cart, cart."), "cart", { cursor }).warnings).toEqual([
      expect.stringContaining("changed since"),
    ]);
  });

  test("a client's cap lowers the default, in bytes where it counts them, and max_chars overrides it", () => {
    const workspace = carts(20, `A cart. ${"长".repeat(3000)}`);
    const size = (args) =>
      Buffer.byteLength(
        JSON.stringify(call("resolve_concern", workspace, { concern: "cart", ...args }, { chars: 7000, bytes: 7000 })),
      );
    expect(size({})).toBeLessThanOrEqual(7000);
    expect(size({ max_chars: 7000 })).toBeGreaterThan(7000);
  });

  test("a cursor is good only for its own question, and says when the files changed", () => {
    const { next_cursor: cursor } = resolve(carts(20, "A cart."), "cart");
    for (const args of [
      { concern: "choice" },
      { kind: "adr" },
      { status: "accepted" },
      { repo_name: "shop" },
      { cursor: "nonsense" },
      { cursor: `b${cursor.slice(1)}` },
    ]) {
      expect(resolve(carts(20, "A cart."), "cart", { cursor, ...args })).toMatchObject({
        error: "INVALID_ARGUMENT",
        argument: "cursor",
        message: expect.stringContaining("leave cursor out"),
      });
    }
    expect(resolve(carts(19, "A cart."), "cart", { cursor }).warnings[0]).toContain("changed since the previous page");
    expect(resolve(carts(3, "A cart."), "cart", { cursor })).toMatchObject({ matches: [], total_matches: 3 });
  });
});
