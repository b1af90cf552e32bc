import { describe, expect, test } from "vitest";
import { isSameOption } from "../../src/core/decisions/options/names";
import { mayNameOption, rejectedIn } from "../../src/core/decisions/options/options";
import { outline } from "./helpers";

/** What it shows, the Markdown below a document's title, and the options that lost. */
type Case = [name: string, markdown: string, losers: string[]];

const optionsIn = (markdown: string) => rejectedIn(outline(`# Queue\n\n${markdown}\n`)).options;
const losersIn = (markdown: string) =>
  optionsIn(markdown).map(({ name, verdict }) => (verdict === "rejected" ? name : `${name} [${verdict}]`));
const check = (cases: Case[]) =>
  test.each(cases)("%s", (_, markdown, losers) => expect(losersIn(markdown)).toEqual(losers));
const checkEach = (cases: [markdown: string, losers: string[]][]) =>
  check(cases.map(([markdown, losers]) => [markdown, markdown, losers]));

const list = (...items: string[]) => items.map((item) => `- ${item}`).join("\n");
const table = (header: string, ...rows: string[]) =>
  [header, header.replace(/[^|]+/g, "-"), ...rows].map((row) => `| ${row} |`).join("\n");
const times = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

describe("a heading or label frames the list below it", () => {
  const losers = ["Kafka", "Redis"];
  const framings: [string[], string[]][] = [
    [
      [
        "Alternatives",
        "3. Alternatives considered",
        "Considered Alternatives",
        "Rationale and alternatives",
        "Alternatives: transport",
        "Alternative designs",
        "Transport alternatives evaluated",
        "Rejected",
        "Rejected ideas",
        "Considered and rejected",
        "Rejected, with reasons",
        "Options we ruled out",
        "Cut, and why",
        "Roads not taken",
        "What we rejected",
        "Other options",
        "Why not?",
      ],
      losers,
    ],
    // These hold the winner too, and nothing here says which it is.
    [
      [
        "Considered Options",
        "Options",
        "Options for transport",
        "Approaches evaluated",
        "Pros and Cons of the Options",
      ],
      [],
    ],
    [["Rejected requests", "Deferred execution", "Alternative text in images", "Consequences"], []],
    [["Out of scope", "Non-goals"], losers.map((name) => `${name} [out_of_scope]`)],
    [["Deferred", "Deferred to v2"], losers.map((name) => `${name} [deferred]`)],
  ];
  check(
    framings.flatMap(([headings, found]) =>
      headings.map((heading): Case => [heading, `## ${heading}\n\n${list(...losers)}`, found]),
    ),
  );

  checkEach([
    ["Rejected alternatives:\n- Kafka\n- Redis", losers],
    ["We use NATS.\n**Rejected alternatives**\n\n- Kafka\n- Redis", losers],
    ["We use NATS. Alternatives considered:  \n1. Kafka\n2. Redis", losers],
    ["The following were considered and rejected:\n- Kafka\n- Redis", losers],
    ["These uploads were rejected:\n- Kafka\n- Redis", []],
    ["**Alternative: Kafka**\n- Heavy\n- Costly", ["Kafka"]],
    ["Alternatives\n- Kafka\n- Redis", losers],
    ["Alternatives that a later team may want to look into are **below**\n- Kafka", []],
    ["Rejected:\n- Kafka\n\nWhat remains is simple.\n- NATS", ["Kafka"]],
    ["Rejected:\n\n" + table("Broker | Flaw", "Kafka | heavy") + "\n- NATS", ["Kafka"]],
    ["We weighed two options:\n- Kafka\n- Redis\n\nWe chose Redis.", ["Kafka"]],
    ["The approaches open to us are:\n- Kafka\n- Redis\n\nWe chose Redis.", ["Kafka"]],
    ["- Use NATS\n  - Alternatives:\n    - Kafka\n    - Pros\n    - Redis", losers],
    ["- Options:\n  - Kafka (chosen)\n  - Redis", ["Redis"]],
    ["# Cut, and why\n\n## First pass\n\n" + table("Cut | Why it went", "Kafka | heavy"), ["Kafka"]],
    ["## Alternatives\n\n### Criteria\n\n- Latency", []],
    ["## Alternatives\n\n### Transport\n\n- Kafka: rejected\n- Redis: rejected", losers],
    [
      "## Alternatives\n\n### Transport\n\n" + table("Broker | Verdict", "Kafka | Rejected", "Redis | Rejected"),
      losers,
    ],
    ["## Alternatives\n\n### Transport\n\n#### Option A: Kafka\n\n#### Notes", ["Kafka"]],
    ["## Alternatives\n\n### D1 — Transport\n\n- Kafka", ["Kafka"]],
  ]);

  test("and does so in a document about reviews", () => {
    expect(rejectedIn(outline("# Peer review\n\n## Alternatives\n\n- Pairing\n")).options).toHaveLength(1);
  });

  test("but not when it is the title of the document", () => {
    expect(rejectedIn(outline("# Alternatives\n\n- Kafka\n")).options).toEqual([]);
    expect(rejectedIn(outline("# Option A: Kafka (rejected)\n")).options).toEqual([]);
    expect(rejectedIn(outline("## Alternatives\n\n- Kafka\n")).options).toHaveLength(1);
  });
});

describe("options with a heading each", () => {
  checkEach([
    ["## Alternatives\n\n### Kafka\n\n- Pros: fast\n- Rejected: heavy\n\n### Redis\n\n### Summary", ["Kafka", "Redis"]],
    ["## Alternatives\n\n### Kafka\n\nIt is rejected.\n\nRejected again.\n\n" + table("Pro | Con", "a | b"), ["Kafka"]],
    ["### B. Redis — rejected", ["Redis"]],
    ["### Option B (rejected): Redis", ["Redis"]],
    ["### Rejected: Redis", ["Redis"]],
    ["### Redis ❌", ["Redis ❌"]],
    ["### Alternative: Redis\n\n- Loses data", ["Redis"]],
    ["## Why not just use Redis?", ["Redis"]],
    ["## Why not now\n\nBusy.", []],
    ["## Out of scope\n\n### Billing\n\nLater.", []],
    ["### Option 1: Kafka\n\n### Option 2: Redis", []],
    ["### Option 1: Kafka (chosen)\n\n### Option 2: Redis\n\n### Rollout", ["Redis"]],
    ["### Option 1: Kafka ✅\n\n### Option 2: Redis", ["Redis"]],
    ["### Option 1: Kafka\n\n**Verdict**: chosen\n\n### Option 2: Redis", ["Redis"]],
    ["### Option 1: Kafka\n\n- Heavy — rejected\n\n### Option 2: Redis", ["Kafka"]],
    ["### Option 1: Kafka\n\n#### Why rejected\n\nHeavy.\n\n### Option 2: Redis", ["Kafka"]],
    ["### Option 1: Kafka\n\n✅ Fast\n\n### Option 2: Redis\n\n❌ Slow", []],
    ["### Option 1: Kafka\n\n```\nStatus: rejected\n```", []],
    ["### Option 1: Kafka\n\nRejected requests are retried.", []],
    ["### Option 1: Kafka\n\nFast: cheap: simple: rejected", []],
    ["### Option 1: Kafka\n\nDeferred until we grow.", ["Kafka [deferred]"]],
    ["### Option 1: Kafka (explicitly rejected)", ["Kafka"]],
    ["### Option 1: Kafka\n\n✅ Rejected all the same, for cost.\n\n❌ Rejected.", ["Kafka"]],
    ["### Option 1: Kafka [out of scope]", ["Kafka [out_of_scope]"]],
    ["### Option A: Kafka\n\n### Option B: Redis\n\n**Recommended**: Option A", ["Redis"]],
    ["### Option A: Kafka (rejected)\n\nWe ruled out ZooKeeper.\n\n#### Redis — rejected", ["Kafka"]],
    ["## Options\n\n### 1. Kafka\n\n### 2. Redis\n\n## Decision\n\nOption 2.", ["Kafka"]],
    ["## Options\n\n### Kafka\n\n### Redis\n\n## Decision\n\nUse Kafka.", ["Redis"]],
  ]);
});

describe("options with an item or a paragraph each", () => {
  const under = (cases: [string, string[]][]) =>
    check(cases.map(([text, losers]) => [text, `## Alternatives\n\n${text}`, losers]));
  under([
    ["- **Kafka**: heavy\n- __Redis__ loses data", ["Kafka", "Redis"]],
    ["- **Option A**: Kafka, which is heavy\n- **B** Redis because we have it", ["Kafka", "Redis"]],
    ["- **Option A**", []],
    [
      "- (a) Kafka\n- (ii) Redis\n- C. NATS\n- Option 3C — Polling\n- D (Files)",
      ["Kafka", "Redis", "NATS", "Polling", "Files"],
    ],
    ["- **Transport — Option B: Kafka**", ["Kafka"]],
    ["- **Alternative: Kafka** is heavy", ["Kafka"]],
    [
      "- .NET remoting\n- --force\n- A cron job\n- Option-based pricing",
      [".NET remoting", "--force", "A cron job", "Option-based pricing"],
    ],
    [
      "- Kafka (hosted; big) would cost more\n- Redis - fragile\n- A  wrapped\n  name. Reason.",
      ["Kafka", "Redis", "A wrapped name"],
    ],
    ["- Kafka (hosted) with tiers", ["Kafka (hosted) with tiers"]],
    ["- **Kafka (rejected) — hosted: eu.**", ["Kafka — hosted: eu"]],
    [
      "- **Rejected**: Kafka\n- Rejected: Redis\n- **Rejected** because of cost\n- Rejected for now",
      ["Kafka", "Redis"],
    ],
    ["- None considered\n- {title of option}\n- N/A\n- Good, because fast\n- **Cons:** slow", []],
    ["- **Kafka** (chosen)\n- **Redis, selected**\n- NATS\n  - Adopted.\n- Chosen: Files\n- Polling", ["Polling"]],
    ["- Kafka is big, preferred by some", ["Kafka is big, preferred by some"]],
    ["- **Kafka**. Not now.", ["Kafka [deferred]"]],
    ["**Kafka**\n\n- Heavy\n- Costly\n\n**Cons**\n\nMany.\n\n**Redis**. Fragile.", ["Kafka", "Redis"]],
    ["__Kafka__ is heavy.\n\nThe **price** is high.", ["Kafka"]],
    [
      "Option A: Kafka. Heavy.\n\n**Effort**: high\n\n**Rejected**: too heavy for us\n\n**Redis**. Fragile.",
      ["Kafka", "Redis"],
    ],
    ["**Kafka**: heavy\n\n**Redis**: fragile", ["Kafka", "Redis"]],
    ["**Rejected**: Kafka, which is heavy", ["Kafka"]],
    ["**Kafka**\n\nFast.\n\nChosen.\n\n**Redis**", ["Redis"]],
    ["**Kafka**\n\nOther options:\n\nWe ruled out Redis.", ["Kafka", "Redis"]],
    ["Kafka has these drawbacks:\n\n- Heavy\n- Costly", []],
    ["We looked around.\n\n- Kafka", ["Kafka"]],
    ["We ruled out Kafka.", ["Kafka"]],
  ]);
});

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

describe("tables", () => {
  checkEach([
    [table("Option | Verdict", "Kafka | Rejected", "Redis | Chosen", "NATS | Deferred"), ["Kafka", "NATS [deferred]"]],
    [table("Option | Verdict", "Kafka | ❌", "Redis | Maybe"), ["Kafka"]],
    [table("Option | Chosen?", "Kafka | Yes", "Redis | Eyes on it"), ["Redis"]],
    [table("Option | Selected", "Kafka | No", "Redis | Unknown, no data"), ["Kafka"]],
    [table("Option | Fast", "Kafka | ✅", "Redis | ❌ slow"), []],
    [table("Option | Notes", "Kafka | Rejected: heavy", "Redis | Fine", "Cons | Rejected"), ["Kafka"]],
    [table("Option | Why rejected", "Kafka | heavy", "Redis | —", "NATS | n/a"), ["Kafka"]],
    [table("Option | Why rejected / chosen", "Kafka | heavy"), []],
    [
      table("Option | Cost", "**Kafka** (chosen) | high", "**Redis** on one node | low", "**C** NATS | low"),
      ["Redis", "NATS"],
    ],
    [table("# | Option | Cost", "1 | Kafka | high", "2 | Redis | low") + "\n\nWe chose option 2.", ["Kafka"]],
    [table("Option | What | Cost", "A | Kafka | high", "B | Redis | low") + "\n\nWe chose option A.", ["Redis"]],
    [table("Option | Cost", "A. Kafka | high", "S3 | low") + "\n\nWe chose option A.", ["S3"]],
    ["## Alternatives\n\n" + table("Broker | Cost", "Kafka | high"), ["Kafka"]],
    ["## Alternatives\n\n" + table("Criterion | Weight", "Latency | high"), []],
    [table("Broker | Cost", "Kafka | high"), []],
    [table("Criterion | Weight | Kafka ✅ | Redis | NATS", "Speed | 1 | a | b | c"), ["Redis", "NATS"]],
    [table("Aspect | Kafka | Redis", "Speed | a | b", "Cost | a | b", "Verdict | Rejected | Fine"), ["Kafka"]],
    ["## Alternatives\n\n" + table("Aspect | Kafka | Redis", "Speed | a | b") + "\n\n## Decision\n\nRedis", ["Kafka"]],
    ["## Alternatives\n\n" + table("Aspect | Kafka | Redis", "Speed | a | b"), []],
    [table("Aspect | Kafka | Redis", "Speed | a | b") + "\n\n## Decision\n\nRedis", []],
    [table("Aspect | Kafka (this ADR) | Mail (ADR-4)", "Speed | a | b"), []],
    [table("Topic | Chosen broker | Owner | Cost", "Orders | Kafka | Ann | high"), []],
    [
      table("ID | Decision | Rejected alternatives", "D1 | Kafka | Redis (fragile); NATS", "D2 | JSON | —"),
      ["Redis", "NATS"],
    ],
    [table("Topic | Choice | Alternatives", "Orders | Kafka | Redis"), ["Redis"]],
    [
      table(
        "ID | Decision | Verdict",
        "D1 | Use Redis | **REJECT** — fragile",
        "D2 | Use NATS | Rejected",
        "D3 | Kafka | **Accepted**",
      ),
      ["Use Redis", "Use NATS"],
    ],
    [
      table("ID | Decision | Why", "D1 | Kafka | Rejected: Redis", "D2 | JSON. We ruled out XML. | Small"),
      ["Redis", "XML"],
    ],
    [table("Topic | Note", "Orders | Rejected orders are kept"), []],
    [table("ID | Decision | Why", "D1 | Push, not polling | Fast"), ["polling"]],
    [table("ID | Decision | Why", "D1 | Push, not polling | We ruled out cron."), ["cron"]],
    [table("Topic | Note", "Push, not polling | Nothing was rejected"), []],
    [table("Gate | Option | Verdict", "Design | Rename the queue | Rejected"), []],
    [table("Topic | Chosen broker | Owner | Cost", "Orders | Kafka | Ann | high") + "\n\nWe chose the owner.", []],
    [table("Aspect | Kafka (rejected)", "Speed | high"), []],
    ...["OPT-12", "O-B", "ALT12b", "12.", "(b)"].map((id): [string, string[]] => [
      table("Option | What | Verdict", `${id} | Kafka | Rejected`),
      ["Kafka"],
    ]),
    [table("Finding | Verdict", "Rename the queue | **Rejected**"), []],
  ]);
});

describe("sentences", () => {
  checkEach([
    ["We chose Kafka. Rejected: RabbitMQ.", ["RabbitMQ"]],
    ["Rejected: Redis; NATS; both are fragile", ["Redis", "NATS"]],
    ["**Alternatives rejected**: Redis, NATS and cron jobs.", ["Redis", "NATS", "cron jobs"]],
    [
      "Alternatives considered: a table that workers poll (slow), files on a shared disk (racy).",
      ["a table that workers poll", "files on a shared disk"],
    ],
    ["Rejected options — a table that workers poll (slow) and NATS.", ["a table that workers poll", "NATS"]],
    ["Considered and rejected (for now): Redis.", ["Redis"]],
    [
      "Rejected: Redis (fragile), in line with the other teams here.",
      ["Redis (fragile), in line with the other teams here"],
    ],
    ["Rejected: nightly batch jobs, NATS.", ["nightly batch jobs", "NATS"]],
    ["Step 1) is done. Rejected: Redis (slow; costly); NATS.", ["Redis", "NATS"]],
    ["Rejected: one table per tenant.", ["one table per tenant"]],
    ["Rejected: Redis, which loses data.", ["Redis"]],
    ["Rejected: Redis — slow, costly.", ["Redis"]],
    ["Rejected: Redis, too slow.", ["Redis, too slow"]],
    ["Rejected: keep cron and retry.", ["keep cron and retry"]],
    ["Rejected: Redis (A, B; e.g. C). Use e.g. NATS.", ["Redis"]],
    ["Rejected: a hosted broker, e.g. Redis.", ["a hosted broker"]],
    ["Use Kafka (rejected: Redis, NATS) for orders.", ["Redis", "NATS"]],
    ["Use Kafka; Redis (rejected: it loses data).", ["Redis"]],
    ["Use Kafka; Redis (rejected — fragile).", ["Redis"]],
    ["**Decision**: Kafka\n**Rejected**: Redis\n**Owner**: Ann", ["Redis"]],
    ["> Rejected: Redis.", ["Redis"]],
    ["- Kafka\n  - Rejected: Redis <b>now</b>", ["Redis now"]],

    ["A cookie rather than localStorage. Rejected.", ["A cookie"]],
    ["Poll the table. Rejected: it is slow.", ["Poll the table"]],
    ["Poll the table. Rejected: the load would double.", ["Poll the table"]],
    [
      "Poll it. Use cron. Rejected: one long job per box with no lock at all piles up work on a busy day.",
      ["Use cron"],
    ],
    ["We also considered Redis. Rejected because of cost.", ["Redis"]],
    ["The alternative was to poll. Rejected as slow.", ["poll"]],
    ["**Redis**. Fast. Rejected.", ["Redis"]],
    ["**Option B** — Redis. Fast. Rejected.", ["Redis"]],
    ["**Idea**: cheap. Use cron. Rejected.", ["Use cron"]],
    ["**Idea:** cheap. Use cron. Rejected.", ["Use cron"]],
    ["**D1 — Kafka**. Use cron. Rejected.", ["Use cron"]],
    ["**Chosen**. Use cron. Rejected.", ["Use cron"]],
    ["We chose Kafka. Rejected: too few others exist.", []],
    ["D1 Kafka. Rejected: it is slow.", []],
    ["Rejected.", []],

    ["Redis was ruled out because it loses data.", ["Redis"]],
    ["Redis was explicitly rejected.", ["Redis"]],
    ["Redis and NATS were rejected for cost.", ["Redis", "NATS"]],
    ["Fire and forget was rejected.", ["Fire and forget"]],
    ["Kafka stays; Redis rejected (fragile).", ["Redis"]],
    ["Kafka is in, but Redis has been rejected.", ["Redis"]],
    ["Use Kafka (Redis was rejected).", ["Redis"]],
    ["Redis (fast; small) was rejected.", ["Redis"]],
    ["Redis — rejected.", ["Redis"]],
    ["D1 Redis — rejected.", []],
    ["D1 Redis was rejected.", ["Redis"]],
    ["Option B: Redis is rejected.", ["Redis"]],
    ["Redis is rejected: it loses data.", ["Redis"]],
    ["API keys were rejected because they leak.", ["API keys"]],
    ["A lock file was considered and rejected at once.", ["A lock file"]],
    ["Redis was dropped in favour of Kafka.", ["Redis"]],
    ["Sharding is deferred. Billing was out of scope.", ["Sharding [deferred]", "Billing [out_of_scope]"]],
    ["Kafka scales. Redis locks are fragile (rejected as the lock).", ["Redis locks"]],
    ["Use Kafka, not Redis (Option B, rejected).", ["Redis"]],

    ["We rejected Redis and NATS because of cost.", ["Redis", "NATS"]],
    ["The team also decided against Redis (fragile).", ["Redis"]],
    ["We decided not to use Redis.", ["Redis"]],
    ["We considered Redis but rejected it.", ["Redis"]],
    ["We chose Kafka over Redis for its log.", ["Redis"]],
    [
      "Chosen over (A) one big shared table and (B) one big shared file.",
      ["one big shared table", "one big shared file"],
    ],
    ["Chosen over Redis and over NATS.", ["Redis", "NATS"]],
    ["Use Kafka (we ruled out Redis) here.", ["Redis"]],
    ["Rejected `left-pad` because it is unmaintained.", ["left-pad"]],
    ["Facing load, we decided for Kafka and against Redis, to achieve replay.", ["Redis"]],

    ["### D1 — Line scanning (not regex)", ["regex"]],
    ["### Line scanning (not regex)", []],
    ["- **D1 — Push rather than polling.** Fast.", ["polling"]],
    ["- **D1 — Push rather than polling.** Rejected: cron.", ["cron"]],
    ["- **Push rather than polling.** Nothing was rejected.", []],
    ["### D1 — The feed is a view (not a table)", ["a table"]],
    ["### D1 — The feed is a view, not a table", []],
    ["### D1 — Measured, not guessed", []],
    ["### D1 — Push. Today, not tomorrow", []],
  ]);

  describe("that reject no option", () => {
    const sentences = [
      "The request is rejected with 401.",
      "The draft was not discarded.",
      "Redis was not rejected.",
      "Overdrafts are rejected.",
      "The token was rejected because it had expired.",
      "Uploads are rejected because of their size.",
      "Logins were rejected.",
      "Wrong host, credential rejected — same error.",
      "An invalid coupon was rejected.",
      "Redis was rejected with a 500.",
      "The cache was dropped.",
      "Frames are dropped because of lag.",
      "Nothing was rejected; loading deferred.",
      "Nothing was rejected; billing out of scope.",
      "It was rejected.",
      "Both were rejected.",
      "If Redis was rejected, stop.",
      "The other approach was rejected.",
      "Option B was rejected.",
      "The adversarial review was rejected.",
      "The 2nd reviewer rejected.",
      "Rejected: 42.",
      "We ran it and it is rejected: no.",
      "Kafka is fine and Redis was rejected.",
      "EXTEND — rejected.",
      "Returns Saved | Rejected",
      "We rejected Redis is what they say.",
      "Big red old slow hot dry raw odd new wet low shy sly fat tan box was rejected.",
      "Given a cart, Redis was rejected.",
      "- [ ] Redis was rejected.",
      "Redis was rejected. @smoke",
      "```\nRejected: Redis\n```",
      "<!-- Rejected: Redis -->",
      "## Tests\n\nRejected: Redis",
      "## Peer review\n\n### Rejected\n\n- Rename the queue",
    ];
    checkEach(sentences.map((sentence) => [sentence, []]));
  });
});

describe("one entry for each option", () => {
  const madr =
    "## Options\n\n- Kafka\n- Redis\n\n## Decision\n\nChosen option: Kafka\n\n## Pros and cons of the options\n\n### Kafka\n\n";
  checkEach([
    [`${madr}### Redis on one node\n\nFragile.`, ["Redis on one node"]],
    [`${madr}### Redis on one node`, ["Redis", "Redis on one node"]],
    ["Rejected: Redis.\n\n## Alternatives\n\n- Redis Streams\n- NATS", ["Redis Streams", "NATS"]],
    ["Rejected: Redis; Redis Cluster.", ["Redis", "Redis Cluster"]],
    ["Rejected: Redis.\n\nRejected: Redis Cluster.", ["Redis"]],
    ["## Alternatives\n\n- Redis\n- **Redis Cluster**\n  is\n  big", ["Redis", "Redis Cluster"]],
    ["### Redis — rejected\n\nSlow.\n\n### Redis Cluster — rejected\n\nBig.", ["Redis", "Redis Cluster"]],
    ["## Alternatives\n\n- Option A\n\n### Option A: Redis\n\nSlow.", ["Redis"]],
    ["## Out of scope\n\n- redis\n\n## Notes\n\nRejected: Redis.", ["Redis"]],
    [table("Aspect | Kafka ✅ | Redis", "a | b | c") + "\n\nRejected:\n- Redis Streams", ["Redis Streams"]],
  ]);

  test.each([
    ["Use the Redis streams", "redis stream", true],
    ["one two three four", "one two three five", true],
    ["Redis cache", "Redis queue", false],
    ["C++", "C#", false],
    ["TLS", "TL", false],
    ["Transport", "Tranport", false],
    ["—", "Redis", false],
  ])("%s and %s are the same: %s", (a, b, same) => expect(isSameOption(a, b)).toBe(same));
});

test.each([
  ["### Redis — rejected\n\nSlow.\n\n#### More\n\nVery.\n\n## Next", "3-9"],
  ["## Alternatives\n\n- Redis\n  - slow\n- NATS", "5-6 7-7"],
  ["## Alternatives\n\n**Redis**\n\n- slow\n\nVery.\n\n**NATS**", "5-9 11-11"],
  [table("Option | Verdict", "Kafka | Chosen", "Redis | Rejected"), "6-6"],
  [table("Aspect | Kafka ✅ | Redis", "a | b | c", "d | e | f"), "3-6"],
  ["One.\nTwo. Rejected: Redis\n(slow).\nFour.\nFive.\nSix.", "4-7"],
  ["- One.\n\n  Two.\n  - Rejected: Redis.", "6-6"],
])("cites the lines of %j", (markdown, lines) => {
  expect(
    optionsIn(markdown)
      .map(({ start, end }) => `${start}-${end}`)
      .join(" "),
  ).toBe(lines);
});

describe("what is parsed", () => {
  const page = outline(
    "# Queue\n\nPlain.\n\nRejected: NATS.\n\n## Options\n\n- Kafka (chosen)\n- Redis\n\n### Option C: cron\n\nRejected.\n",
  );
  const { passages } = page;

  test("only passages that may name an option", () => {
    expect(passages.filter(mayNameOption).map(({ start }) => start)).toEqual([5, 9, 10, 12]);
  });

  test("a passage alone gives its own option, judged against its neighbours", () => {
    const asked = passages.filter(({ start }) => start === 10);
    expect(rejectedIn(page, asked)).toEqual({
      options: [{ name: "Redis", verdict: "rejected", reason: "", start: 10, end: 10 }],
      refusals: [],
    });
  });

  test.each([
    ["a long passage", `Rejected: Redis. ${"x".repeat(8000)}`, "1 is longer than 8000 bytes"],
    ["a long row", table("Option | Cost", `Redis | ${"x".repeat(8000)}`), "3 is longer than 8000 bytes"],
  ])("%s is read only in part, and the reason is given", (_, markdown, refusal) => {
    expect(rejectedIn(outline(markdown)).refusals).toEqual([refusal]);
  });

  test.each([
    ["quotes", `${"> ".repeat(2000)}Rejected: Redis.`],
    ["indentation", `- Rejected: Redis.\n${" ".repeat(128)}- x`],
    ["brackets", `> Rejected: Redis. ${"[".repeat(2000)}`],
  ])("%s too deep for remark are read as flat text", (_, markdown) => {
    expect(losersIn(markdown)).toEqual(["Redis"]);
  });

  test("a document is read up to a number of passages", () => {
    const { options, refusals } = rejectedIn(outline(times(501, (index) => `## q${index} — rejected`)));
    expect(options).toHaveLength(500);
    expect(refusals).toEqual(["501 is past the first 500 passages that may name an option"]);
  });
});
