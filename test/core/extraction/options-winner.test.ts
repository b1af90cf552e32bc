import { describe, expect, test } from "vitest";
import { optionsOf, table } from "../helpers";
import { checkEach, list, optionsIn, times } from "./options";

describe("the winner is never among them", () => {
  const options = `## Considered Options\n\n${list("Kafka", "Redis Streams", "Polling the database")}`;
  const allBut = (...winners: string[]) =>
    ["Kafka", "Redis Streams", "Polling the database"].filter((name) => !winners.includes(name));
  const decided = (rows) => checkEach(rows.map(([text, losers]) => [`${options}\n\n${text}`, losers]));
  decided([
    ['## Decision Outcome\n\nChosen option: "Kafka", because Redis Streams loses data.', allBut("Kafka")],
    ["## Decision Outcome\n\nChosen option: Redis. Because Kafka is heavy.", allBut("Redis Streams")],
    ['## Decision Outcome\n\nChosen options: "Kafka" and "Polling a table"', ["Redis Streams"]],
    ['## Decision Outcome\n\nChosen option: "Carrier pigeons"', []],
    ['## Decision\n\nChosen option: "[option 1]"', []],
    ["## Decision\n\nUse Kafka instead of Redis Streams.", allBut("Kafka")],
    ["## Decision\n\nUse Kafka. Redis Streams loses data.", allBut("Kafka")],
    ["## Decision\n\nUse Kafka, though it is slower than Redis Streams.", allBut("Kafka")],
    ["## Decision\n\nUse Kafka, which unlike Redis Streams keeps data.", allBut("Kafka")],
    ["## Decision\n\nFor more than 10 tenants, Kafka.", allBut("Kafka")],
    ["## Decision\n\nNothing fits better than Kafka.", allBut("Kafka")],
    ["## Decision\n\nHaving tried Redis Streams, we chose Kafka.", allBut("Kafka")],
    ["## Decision\n\nRedis Streams was tried.\n\nWe chose Kafka.", allBut("Kafka")],
    ["## Decision\n\nWe will replace Redis Streams with Kafka.", allBut("Kafka")],
    ["## Decision\n\nMigrate from Kafka to Redis Streams.", allBut("Redis Streams")],
    ["## Decision\n\nUse Kafka and Redis Streams.", ["Polling the database"]],
    ["## Decision\n\nWe use a Redis stream for every tenant queue.", allBut("Redis Streams")],
    ["## Decision\n\nEvery tenant gets Redis quotas.", allBut("Redis Streams")],
    ["## Decision\n\nThe second option.", allBut("Redis Streams")],
    ["## Decision\n\nIt is:\n\n- Kafka", allBut("Kafka")],
    ["## Decision\n\nKafka\n\nRedis Streams", allBut("Kafka")],
    ["## Decision\n\n<!-- Redis Streams -->\n\n```\nRedis Streams\n```\n\nKafka", allBut("Kafka")],
    ["## Decision: Kafka", allBut("Kafka")],
    ["## Decision\n\n### Kafka", allBut("Kafka")],
    ["## Recommendation\n\nKafka", allBut("Kafka")],
    ["## Proposal\n\nRedis Streams\n\n## Decision\n\nKafka", allBut("Kafka")],
    ["## Decision drivers\n\nKafka", []],
    ["**Decision**: Kafka", allBut("Kafka")],
    ["We chose Kafka.\n\nWe chose Redis Streams.", ["Polling the database"]],
    ["## Decision\n\nSomething else entirely.", []],
    [times(9, () => "We chose Kafka.\n"), []],
    [`## Decision\n\nKafka\n\n${times(60, (index) => `## Part ${index}`)}`, []],
  ]);

  test.each(["Considered Options", "Considered Alternatives"])(
    "when the choice is to do nothing, under %s",
    (heading) => {
      const text = `# Paging\n\n## ${heading}\n\n- Do not paginate\n- Paginate by offset\n\n## Decision\n\nDo not paginate for now, and look again later.`;
      expect(optionsOf(text).map(({ name }) => name)).toEqual(["Paginate by offset"]);
    },
  );

  test("even in a document without a title", () => {
    const options = optionsOf("## Options\n\n- Kafka\n- Redis\n\n## Decision\n\nKafka\n");
    expect(options.map(({ name }) => name)).toEqual(["Redis"]);
  });

  test.each([
    ["items", (count: number) => times(count, (index) => `- q${index}`)],
    ["headings", (count: number) => times(count, (index) => `### q${index}`)],
    ["rows", (count: number) => table("Option | Cost", ...times(count, (index) => `q${index} | low`).split("\n"))],
  ])("nor is one looked for in a catalogue of %s", (_, entries) => {
    const found = (count: number) => optionsIn(`## Options\n\n${entries(count)}\n\n## Decision\n\nq1`).length;
    expect([found(40), found(41)]).toEqual([39, 0]);
  });
});

describe("Kiro's selected approach", () => {
  const kiro = (selected: string) =>
    `### Decision: Scheduler\n\n- **Alternatives Considered**:\n  1. APScheduler - in process\n  2. Celery - needs a broker\n- **Selected Approach**: ${selected}`;
  checkEach([
    [kiro("APScheduler 3 with a job store"), ["Celery"]],
    [kiro("Option 2"), ["APScheduler"]],
    [kiro("(2) as it is"), ["APScheduler"]],
    [kiro("Run it ourselves"), []],
  ]);
});

describe("an option that is kept", () => {
  checkEach([
    ["Kafka is retained as the fallback, not rejected.", []],
    ["## Alternatives\n\n- **Kafka**: rejected for orders. It is kept as the fallback.", ["Kafka"]],
  ]);
});

test("an alternative that the decision is only compared with has lost", () => {
  const text =
    "## Decision\n\nCarts stay in Postgres. That is slower than Redis.\n\n## Alternatives\n\n- **Redis**: it costs too much";
  expect(optionsIn(text)).toMatchObject([{ name: "Redis", reason: "it costs too much" }]);
});
