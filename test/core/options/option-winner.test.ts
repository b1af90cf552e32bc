import { describe, expect, test } from "vitest";
import { rejectedIn } from "../../../src/core/extract/options/options";
import { check, checkEach, list, optionsIn, outline, table, times } from "./cases";

describe("the winner is never among them", () => {
  const options = `## Considered Options\n\n${list("Kafka", "Redis Streams", "Polling the database")}`;
  const allBut = (...winners: string[]) =>
    ["Kafka", "Redis Streams", "Polling the database"].filter((name) => !winners.includes(name));
  const decided = (cases: [string, string[]][]) =>
    check(cases.map(([text, losers]) => [text, `${options}\n\n${text}`, losers]));
  decided([
    ['## Decision Outcome\n\nChosen option: "Kafka", because Redis Streams loses data.', allBut("Kafka")],
    ["## Decision Outcome\n\nChosen option: Redis. Because Kafka is heavy.", allBut("Redis Streams")],
    ['## Decision Outcome\n\nChosen options: "Kafka" and "Polling a table"', ["Redis Streams"]],
    ['## Decision Outcome\n\nChosen option: "Carrier pigeons"', []],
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
  const labelled = `## Options\n\n${list("Option A: Kafka", "Option B: Redis", "Option C: NATS")}`;
  checkEach([
    [`${labelled}\n\n## Decision\n\nOption B, not option A.`, ["Kafka", "NATS"]],
    [`${labelled}\n\n## Decision\n\nOptions A and C.`, ["Redis"]],
    [`${labelled}\n\n**Verdict: B.** It is there.`, ["Kafka", "NATS"]],
    [`${labelled}\n\n## Decision\n\nChosen option: Option C, with Kafka later`, ["Kafka", "Redis"]],
    ["## Alternatives\n\n- Option A: Kafka\n- Option B: Redis\n\n## Decision\n\nOption B.", ["Kafka"]],
    ["## Alternatives\n\n- **Kafka (hosted)**\n- Redis\n\n## Decision\n\nOrders go through Kafka.", ["Redis"]],
    ["## Alternatives\n\n- Kafka with tiered storage\n- Redis\n\n## Decision\n\nUse Kafka.", ["Redis"]],
    [
      "## Alternatives\n\n- Kafka topics per tenant\n\n## Decision\n\nUse one Kafka topic.",
      ["Kafka topics per tenant"],
    ],
    ["## Alternatives\n\n- Hosted Kafka\n- Redis\n\n## Decision\n\nChosen option: managed Kafka", ["Redis"]],
    ["## Alternatives\n\n- Redis\n\n## Decision\n\nChosen option: Kafka", ["Redis"]],
    ["## Deferred\n\n- Kafka\n\n## Decision\n\nKafka", ["Kafka [deferred]"]],
    [
      "## Options\n\n- Tax before discount\n- Discount before tax\n\nChosen option: Discount before tax",
      ["Tax before discount"],
    ],
    ["## Options\n\n- Kafka\n- Kafka and Redis\n\nChosen option: Kafka and Redis", ["Kafka"]],
    ["## Options\n\n- Hosted Kafka\n- Local Kafka\n- Redis\n\nChosen option: Kafka", ["Redis"]],
    ["## Options\n\n- Kafka: rejected\n- Redis\n\nChosen option: Kafka", ["Kafka"]],
    ["## Options\n\n- Kafka (chosen)\n- Redis cache\n\nWe chose a cache in front.", ["Redis cache"]],
    [
      "## Options\n\n### Badge\n\nStatus: accepted\n\n### Header\n\n### Footer\n\n## Decision\n\nChosen option: Header",
      ["Footer"],
    ],
    [
      "## Orders\n\n### Options\n\n- Kafka\n- Redis\n\n### Decision\n\nKafka\n\n## Mail\n\n### Options\n\n- SES\n- SMTP\n\n### Decision\n\nSMTP",
      ["Redis", "SES"],
    ],
  ]);

  test("even in a document without a title", () => {
    const { options } = rejectedIn(outline("## Options\n\n- Kafka\n- Redis\n\n## Decision\n\nKafka\n"));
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

describe("an option that is kept", () => {
  checkEach([
    ["Kafka is retained as the fallback, not rejected.", []],
    ["## Alternatives\n\n- Option B is retained as the fallback, not rejected\n- Redis", ["Redis"]],
    ["## Alternatives\n\n- **Kafka**: kept as a fallback\n- NATS (runner-up, not rejected)\n- Redis", ["Redis"]],
    ["## Alternatives\n\n- **Kafka**: rejected for orders. It is kept as the fallback.", ["Kafka"]],
  ]);
});

describe("a choice in other words", () => {
  const options = `## Options\n\n${list("A table for each type", "Nullable columns in the table", "Flexible JSONB")}`;
  checkEach([
    [`${options}\n\n## Decision\n\nUse JSONB columns in the table.`, ["A table for each type"]],
    ['## Options\n\n- Kafka\n- Redis\n\n## Decision\n\nChosen option: "[option 1]"', []],
    ["## Options\n\n- Kafka\n- Redis\n\n**Choice**: Redis", ["Kafka"]],
    ["## Options\n\n- Option 1: Kafka\n- Option 2: Redis\n\n## Decision\n\nChosen option2.", ["Kafka"]],
  ]);
});

test("an alternative that the decision is only compared with has lost", () => {
  const text =
    "## Decision\n\nCarts stay in Postgres. That is slower than Redis.\n\n## Alternatives\n\n- **Redis**: it costs too much";
  expect(optionsIn(text)).toMatchObject([{ name: "Redis", reason: "it costs too much" }]);
});
