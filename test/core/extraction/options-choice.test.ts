import { describe, expect, test } from "vitest";
import { optionsOf, table } from "../helpers";
import { checkEach, list, namesOf, optionsIn, times } from "./options";

const considered = (names: string) => `## Considered Options\n\n${list(...names.split("; "))}`;
const losersOf = (markdown: string, title = "Queue") => namesOf(optionsOf(`# ${title}\n\n${markdown}\n`)).join("; ");
const THREE = "Kafka; Redis; NATS";

/** Rows of the options, the Decision below them, the losers, and perhaps the document's title. */
const decided = (rows) =>
  test.each(rows)("of %j, %j leaves as losers %j", (names, decision, losers, title) =>
    expect(losersOf(`${considered(names)}\n\n## Decision\n\n${decision}`, title)).toBe(losers),
  );

describe("a choice may spell its winner otherwise", () => {
  decided([
    ["Kafka; Redis", "Use Kafca.", "Redis"],
    ["RabbitMQ; Redis", "Use RabitMK.", "Redis"],
    ["Mongo; MySQL", "Use MongoAtlas.", "MySQL"],
    ["Java; Python", "Use JavaScript.", ""],
    ["Docker; Podman", "Use Rocker.", ""],
    ["Google Optimize; Split", "Use Go.", ""],
  ]);
});

describe("a choice in other words", () => {
  const JOBS = "Nightly batch export job; Live change stream";
  const LONG = "Signed links mailed weekly from a central billing host; Portal downloads";
  decided([
    [JOBS, "Use a nightly export to feed the partner warehouse tables.", "Live change stream"],
    [JOBS, "Use a nightly script to feed the partner warehouse tables.", ""],
    [JOBS, "Chosen option: a nightly script to feed the partner warehouse tables", ""],
    ["Shared cache; Local files", "Use a shared spreadsheet for partner prices.", ""],
    ["Redis Streams; Local files", "Use video files for partner training.", ""],
    ["Tenant queue; Tenant table", "Use tenant ids in every log line.", ""],
    ["Hosted search cluster; Hosted search appliance", "Use hosted search engines for partner catalogues.", ""],
    ["Hosted search cluster; Hosted search appliance; Grep", "Use hosted search.", "Grep"],
    ["Build before test; Test before build", "We will test before build each night.", "Build before test"],
    ["Redis; Redis with disk snapshots", "Use Redis with disk snapshots everywhere.", "Redis"],
    ["All of them when they can; Sampling", "Use tracing when they can fail.", ""],
    [LONG, "Use links that are signed and go out weekly to every paying partner account.", "Portal downloads"],
    [LONG, "Use signed links for every paying partner account abroad.", "Portal downloads"],
    [LONG, "Use links that are signed for every paying partner account abroad.", ""],
    [`Fax; Courier; ${LONG}`, "Use signed links for every paying partner portal account abroad.", ""],
    ["Plan Red: nightly batch export; Plan Blue: live stream", "Use the nightly batch export.", "Plan Blue"],
    ["**Pull**: partners fetch files; **Push**: we send events", "Partners fetch files.", "Push"],
    ["**Pull**: partners fetch their files hourly over SFTP; **Push**: we send events", "Use pull mode.", "Push"],
  ]);
});

describe("an option that the choice may also mean is spared", () => {
  const beside = (name: string) => `Kafka; ${name}; Fax`;
  const OUTBOX = "Outbox table polled by a relay worker process";
  decided([
    [beside(OUTBOX), "Use Kafka behind an outbox table.", "Fax"],
    [beside(OUTBOX), "Use Kafka behind a relay, fed by an outbox.", `${OUTBOX}; Fax`],
    [beside(OUTBOX), "Use Kafka with one worker per tenant.", `${OUTBOX}; Fax`],
    [beside("Outbox table relay worker"), "Use Kafka with a worker that drains each outbox.", "Fax"],
    [beside("Cron with GraphQL over WebSockets or FastCGI pipes"), "Use Kafka bridged to FastCGI for tills.", "Fax"],
    [beside("Cron"), "Use Kafka for all orders.", "Fax", "Cron and its queue"],
    [beside("Cron"), "Chosen option: Kafka", "Cron; Fax", "Cron and its queue"],
    [beside("Cron"), "Chosen option: Kafka for all orders\n\nWe chose it in May.", "Cron; Fax", "Cron and its queue"],
    [beside("Cron"), "Use option 1.", "Cron; Fax", "Cron and its queue"],
    ["Kafka (chosen); Cron", "See the mark above.", "Cron", "Cron and its queue"],
    [THREE, "We chose Kafka.\n\nWe will keep Redis for sessions.", "NATS"],
    ["Kafka; Shared host cache", "We chose Kafka.\n\nWe will use a shared host name.", "Shared host cache"],
  ]);
});

describe("a title that takes up an option", () => {
  decided([
    [THREE, "It is settled.", "Redis; NATS", "Use Kafka for orders"],
    ["Apache Kafka; Redis", "It is settled.", "Redis", "Use Kafka"],
    ["Kafka hosted; Kafka on our own metal", "Chosen option: Kafka hosted", "Kafka on our own metal", "Use Kafka"],
    [THREE, "Chosen option: Redis", "NATS", "Use Kafka"],
  ]);

  test("spares it among the alternatives", () => {
    expect(losersOf("## Alternatives\n\n- Kafka\n- Redis", "Use Kafka")).toBe("Redis");
  });

  checkEach(
    ["D1: Kafka", "[D1] — Kafka", "ADR-12. Kafka"].map((heading) => [
      `## ${heading}\n\n#${considered("Kafka; Kafka Connect; Redis")}`,
      ["Kafka Connect", "Redis"],
    ]),
  );
});

describe("a choice to do without", () => {
  decided([
    ["Do not paginate; Offsets", "No we do not paginate.", "Offsets"],
    ["Do not paginate lists; Offsets", "Do not paginate yet.", "Offsets"],
    ["Do not paginate; Offsets", "Option C — Do not paginate.", "Offsets"],
  ]);
});

describe("a choice by label", () => {
  const PARTS = "Option 1: Kafka; Option 2a: Redis; Option 2b: NATS";
  decided([
    [PARTS, "Use option 2.", "Kafka"],
    [PARTS, "Use option 2b.", "Kafka; Redis"],
    ["Option A1: Kafka; Option A2: Redis", "Use the second option.", "Kafka"],
    ["Option 3: Kafka; Option 4: Redis", "Use option 2.", ""],
    [THREE, "Use option 2.\n\n## Notes\n\n### Option 1: Redis\n\n### Option 2: Kafka", "Redis"],
    ["Kafka; Redis", "Use option 2.\n\n## Notes\n\n### Option 1", "Kafka"],
    ["A. Kafka; Redis", "Use option 2.\n\n## Notes\n\n### Option 2: Redis", "Kafka"],
    [THREE, "Chosen option: 2. Redis", "Kafka; NATS"],
  ]);

  checkEach([
    ["## Options\n\n### 2. Kafka\n\n### 1. Redis\n\n## Decision\n\nUse option 1.", ["Kafka"]],
    [`${table("# | Option", "1 | A: Kafka", "2 | B: Redis")}\n\n## Decision\n\nOption B.`, ["Kafka"]],
  ]);
});

describe("where a Decision names its winner", () => {
  const PAST = "Redis has served the shop well for some years and the whole team knows it.";
  decided([
    [THREE, "We will use:\n\nKafka\n\nRedis stays away.", "Redis; NATS"],
    [THREE, "We will use:\n\n- Kafka\n- Redis\n\nNATS\n\n- NATS is too new.", "NATS"],
    [THREE, "Chosen option:\n\n- Kafka", "Redis; NATS"],
    [THREE, "Chosen option:", ""],
    [THREE, "- Kafka\n- Redis\n\nNATS\n\n- NATS is too new.", "NATS"],
    [THREE, `- ${PAST}\n- We chose Kafka too.`, "NATS"],
    [THREE, "Kafka\n\n- Redis is too small", "Redis; NATS"],
    [THREE, "Kafka fits. It keeps data. Redis forgets.", "Redis; NATS"],
    [THREE, "Decision: Kafka. Redis forgets.", "Redis; NATS"],
    [THREE, `${PAST}\n\nTimes change. We chose Kafka.`, "Redis; NATS"],
    [THREE, PAST, "Kafka; NATS"],
    [THREE, "Redis for carts.\n\nWe will use Kafka for orders.", "NATS"],
    [THREE, "The vote is in.\n\nKafka", "Redis; NATS"],
    [THREE, "Kafka carries every order of the shop from now on.\n\nRedis forgets.", "Redis; NATS"],
    [THREE, "Kafka it is.\n\nRedis forgets.\n\nWe will use three brokers.", "Redis; NATS"],
    [THREE, `Use Kafka.\n\n${times(6, () => "More on that.\n")}\nWe will use Redis in one demo.`, "Redis; NATS"],
    [THREE, "The vote is in.\n\n### Chosen option: Kafka\n\n### Redis and its limits", "Redis; NATS"],
    [THREE, "### Outcome of the vote\n\nWe chose Kafka.", "Redis; NATS"],
  ]);

  checkEach([
    ["## Options\n\n### Option 1: Kafka\n\nWe chose Kafka once.\n\n### Option 2: Redis", []],
    ["## Decision\n\nUse polling.\n\n## Alternatives\n\n- Polling every minute\n- Webhooks", ["Webhooks"]],
    ["## Decision\n\nUse Kafka. We will use Redis.\n\n## Alternatives\n\n- Redis\n- NATS", ["NATS"]],
    [
      "## Decision\n\nUse a nightly export file.\n\n## Alternatives\n\n- Nightly export by mail\n- Fax",
      ["Nightly export by mail", "Fax"],
    ],
  ]);
});

test("options that differ only after their names are told apart", () => {
  const names = "Kafka: hosted; Kafka: on our metal; Redis: in memory; Fax (chosen)";
  expect(losersOf(considered(names))).toBe("Kafka: hosted; Kafka: on our metal; Redis");
});

describe("options that are listed, and then weighed under headings", () => {
  const weighed = (names: string, headings: string, decision = "Chosen option: Kafka") =>
    `${considered(names)}\n\n## Decision\n\n${decision}\n\n## Pros and Cons of the Options\n\n` +
    headings
      .split("; ")
      .map((heading, at) => `### ${heading}\n\nIt costs ${at}, but works.\n`)
      .join("\n");

  test.each([
    [THREE, "Kafka; Redis; The small broker", "Redis; The small broker"],
    ["Kafka; Redis", "The big log; Redis", "Redis"],
    [THREE, "Redis; Glossary", "NATS; Redis"],
    [THREE, "Redis; Kafka; Glossary; Pricing", "NATS; Redis"],
    [THREE, "Glossary; Pricing; Timeline", "Redis; NATS"],
    ["A. Kafka; B. Redis; C. NATS", "B. The cache; A. The big log", "NATS; The cache"],
    ["Kafka; Kafka Connect; Redis", "Kafka Connect; Kafka; Redis", "Kafka Connect; Redis"],
  ])("%j under %j are each given once, as %j", (names, headings, losers) => {
    expect(losersOf(weighed(names, headings))).toBe(losers);
  });

  test("a mark on a heading tells the winner where the list cannot", () => {
    expect(losersOf(weighed(THREE, "Kafka ✅; Redis; NATS", "See below."))).toBe("Redis; NATS");
  });

  test("the nearest list above is theirs", () => {
    const other = (names: string) => `## Options for mail\n\n${list(...names.split("; "))}`;
    const text = `${other("SES; Postmark")}\n\n${weighed(THREE, THREE)}\n${other("Fax; Telex")}`;
    expect(optionsIn(text).map(({ name, reason }) => [name, reason])).toEqual([
      ["Redis", "It costs 1, but works."],
      ["NATS", "It costs 2, but works."],
    ]);
  });
});

test.each([
  [
    "a verdict under one option is not the Decision",
    "### Kafka\n\nDecision: Kafka needs a team we do not have.\n\n### Redis\n\n### SQS\n\n## Decision\n\nWe chose Redis.",
    ["SQS"],
  ],
  ["a choice over another rejects it", "- Kafka\n- NATS\n\n## Decision\n\nWe will use NATS over Kafka.", ["Kafka"]],
  [
    "a refusal of something else chooses nothing",
    "- Do not paginate\n- Offsets\n\n## Decision\n\nDo not compress.",
    [],
  ],
])("%s", (_, text, lost) =>
  expect(optionsOf(`# Queue\n\n## Considered Options\n\n${text}`).map(({ name }) => name)).toEqual(lost),
);

test("an aspect under Alternatives is no option, and a tag is no part of a name", () => {
  const parts = ["[Draft] Option A: Memcached", "Migration effort", "Security considerations"];
  const text = `# Cache\n\n## Decision\n\nUse Redis.\n\n## Alternatives\n\n${parts.map((part) => `### ${part}\n\nTwo weeks.`).join("\n\n")}`;
  expect(optionsOf(text).map(({ name }) => name)).toEqual(["Memcached"]);
});

test.each([
  ["The video streams get a broker of their own.", []],
  ["Streams it is, for the video.", ["Kafka", "SQS"]],
])("the last word of a name in %j rejects %j", (decision, names) => {
  const text = `# Video\n\n## Considered Options\n\n- Redis Streams\n- Kafka\n- SQS\n\n## Decision\n\n${decision}`;
  expect(optionsOf(text).map(({ name }) => name)).toEqual(names);
});

test("the answer to a question picks among its options", () => {
  const text =
    "# Names\n\n## Q1\n\n| Option | Cost |\n|-|-|\n| A. Numbers | Clashes |\n| B. Dates | Long |\n\n**Answer:** B";
  expect(optionsOf(text).map(({ name }) => name)).toEqual(["Numbers"]);
});
