import { describe, expect, test } from "vitest";
import { adr, pages, resolve, treeOf, workspaceOf } from "../helpers";
import { alternatives, files, filler, rejected } from "./matches";

const LOG = "docs/feature/checkout/design/wave-decisions.md";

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

  test("are the best match's options, and no runner-up's", () => {
    const repo = {
      "docs/adr/a.md": adr("Ledger", "A ledger.", { rest: alternatives("Ant", "Ape", "Asp", "Auk") }),
      "docs/adr/b.md": adr("B", "A ledger.", { rest: alternatives("Bat", "Bee", "Boa") }),
      "docs/adr/c.md": adr("C", "A ledger, too.", { rest: alternatives("Cat", "Ant") }),
    };
    expect(rejected(resolve(repo, "ledger"))).toEqual(["Ant", "Ape", "Asp", "Auk"]);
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
    expect(rejected(resolve(workspaceOf([treeOf(log(1)), treeOf(log(2), { name: "web" })]), "tape"))).toEqual([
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

test("a heading over a list of the options is not one of them", () => {
  const rest = "\n## Alternatives\n\n### Files\n\nToo slow.\n\n### Short list of options to weigh\n\nSee above.\n";
  expect(rejected(resolve({ "docs/adr/a.md": adr("Ledger", "Shard it.", { rest }) }, "ledger"))).toEqual(["Files"]);
});

test("two records that reject one thing are both given, and a log that retells it is not", () => {
  const rest = alternatives("Redis");
  const response = resolve(
    {
      "docs/adr/0001-a.md": adr("Redis and tokens", "In the database.", { rest }),
      "docs/adr/0002-b.md": adr("Quizzes", "In memory.", { rest }),
      [LOG]: "## Decisions\n\n- D1: Keep tokens on disk. Rejected: Redis (it costs too much).\n",
    },
    "Redis",
  );
  expect(response.rejected_paths.map(({ source_file, title }) => [source_file, title])).toEqual([
    ["docs/adr/0001-a.md", undefined],
    ["docs/adr/0002-b.md", "Quizzes"],
  ]);
});

test.each([
  ["paper tape", ["Paper tape"]],
  ["tape", ["Tape", "Paper tape"]],
])("the other word %s names %j, and no option that it is a small part of", (other_words, names) => {
  const rest = alternatives("Paper tape", "Tape", "Ask the night clerk to carry a tape home");
  const source = {
    "docs/adr/a.md": adr("Ledger", "One ledger."),
    "docs/adr/b.md": adr("Backups", "Copy the ledger.", { rest }),
  };
  expect(rejected(resolve(source, "ledger", { other_words }))).toEqual(names);
});
