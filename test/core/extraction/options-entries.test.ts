import { describe, expect, test } from "vitest";
import { optionsOf, table } from "../helpers";
import { checkEach, optionsIn } from "./options";

const CHOICE = "\n\n## Decision\n\nUse Kafka.";
const alternatives = (rows) => checkEach(rows.map(([text, losers]) => [`## Alternatives\n\n${text}`, losers]));
const besideKafka = (rows) => checkEach(rows.map(([text, losers]) => [`## Options\n\n${text}${CHOICE}`, losers]));
const argued = (heading: string) => `${heading}\n\nPros: quick.\n\nCons: costly.\n\n`;

describe("which paragraph opens an alternative", () => {
  alternatives([
    ["**Redis**: forgets\n\n**D1**: Carts expire daily.\n\n**D2** — Prices are pushed.", ["Redis"]],
    ["**D1 (Cloudflare)** is small: 10 GB [at most].", ["D1 (Cloudflare)"]],
    ["Istio: too heavy.\n\nNote: we asked around.\n\nRejected: it needs a team.", ["Istio"]],
    ["Option A: Redis\n\nLatency: low.\n\n**Running cost**: high.\n\n**NATS** is no better.", ["Redis", "NATS"]],
    ["Option A: Redis\n\n**Plain old files**: slow.", ["Redis", "Plain old files"]],
    ["Option A: Redis\n\n**Cache: Memcached** is no better.", ["Redis", "Cache: Memcached"]],
    ["Option A: Redis\n\n**Rejected** — it forgets.", ["Redis"]],
    ["**Redis**\n\n1. It forgets\n2. It costs", ["Redis"]],
    ["**Rejected** — Redis, which forgets.\n\nIt also costs.", ["Redis"]],
    ["**Rejected**\n\n- Redis\n- NATS", ["Redis", "NATS"]],
    ["A nightly export.", ["A nightly export"]],
    ["A nightly export of all orders to partners.", ["A nightly export of all orders to partners"]],
    ["Many teams around us looked at this last year too.", []],
    ["Hard to say. Ask Ops.", []],
    ["Time was short.", []],
    ["Work in progress", []],
    ["Redis: rejected, it forgets.\nPlain files: rejected, they are slow.", ["Redis", "Plain files"]],
    ["**Option A: a nightly\nexport**\n**B. Redis** forgets\n*C. Lewis* agrees", ["a nightly export", "Redis"]],
    ["- **Alternative**: Redis, which forgets", ["Redis"]],
    ["- We could poll the database", ["poll the database"]],
  ]);

  besideKafka([
    ["**A. Kafka**\n\n**Running it** takes a team.\n\n**B. Redis**", ["Redis"]],
    ["**Brokers**\n\n1. Kafka\n2. Redis", ["Redis"]],
    ["**Kafka**\n\n- Keeps data\n\n**Redis**\n\n- Forgets\n\n**NATS**", ["Redis", "NATS"]],
    ["**Kafka** keeps data.\n\n1. Install it\n\n**Redis** forgets.\n\n1. Install it", ["Redis"]],
    ["Here they are.\n\n- Kafka\n- A table that a worker polls", ["A table that a worker polls"]],
    ["For orders:\n\n- Kafka\n- Redis\n\nFor mail:\n\n- SES\n- Postmark", ["Redis"]],
    ["- Kafka\n\nThat one is well known.\n\n- Redis", ["Redis"]],
    ["1. Kafka\n\nCons:\n\n- Heavy\n\n2. Redis\n\nCons:\n\n- Forgets", ["Redis"]],
  ]);
});

describe("a list below prose has its flaws, unless its items are set off as options", () => {
  const PROSE = "The shop has grown a lot since the first design.\n\n";
  const LONG = "A table that a worker polls";
  alternatives([
    [`${PROSE}- Needs a second team on call`, []],
    [`${PROSE}- A polled outbox table`, ["A polled outbox table"]],
    [`${PROSE}- **Redis** forgets what it was told`, ["Redis"]],
    [`${PROSE}- ${LONG}. Rejected.`, [LONG]],
    [`The shop has grown. We looked at these.\n\n- ${LONG}`, [LONG]],
    [`The shop has grown. Other solutions came up.\n\n- ${LONG}`, [LONG]],
    [`Ruled out:\n\n- ${LONG}`, [LONG]],
  ]);
});

describe("a list that nothing but its words frames", () => {
  const THEM = "\n\n- Compression\n- Plain files\n\n## Decision\n\nUse plain files on one disk.";
  checkEach([
    [`## Design\n\nWe considered three options:${THEM}`, ["Compression"]],
    [`## Design\n\nThe options are:${THEM}`, []],
    [`## Context\n\nSeveral possible solutions came up.${THEM}`, ["Compression"]],
    [`## Design\n\nSeveral possible solutions came up.${THEM}`, []],
    ["## Decision\n\nUse plain files on one disk.\n\nWe considered two options:\n\n- Compression\n- Plain files", []],
    [
      "## Design\n\nRejected:\n\n- Redis\n\n  It forgets.\n\n- NATS\n\nThe plan is set.\n\n- Ship it",
      ["Redis", "NATS"],
    ],
    ["## Design\n\nRejected:\n\n1. Redis\n\nDrawbacks:\n\n- Forgets\n\n2. NATS", ["Redis", "NATS"]],
    [`## Design\n\n- Kafka\n  - Cons: heavy\n- Redis\n  - Cons: forgets\n- Ask Ops${CHOICE}`, ["Redis"]],
    [
      `## Design\n\n${argued("### Kafka")}${argued("### Redis")}### Timeline\n\nMay.\n\n${argued("### Scope")}${CHOICE}`,
      ["Redis"],
    ],
    [
      `## Design\n\nWe looked around.\n\nIt took a week.\n\nRejected alternatives:\n\n### Redis\n\n### NATS`,
      ["Redis", "NATS"],
    ],
  ]);
});

describe("a heading that only groups options is none", () => {
  alternatives([
    ["### Transport\n\n#### 1. Redis\n\n#### 2. NATS", ["Redis", "NATS"]],
    [`### Redis\n\n${argued("#### Hosted")}#### Sizing`, ["Redis"]],
    ["### Redis\n\n#### Sizing\n\n#### Hosting", ["Redis"]],
    ["### Database\n\n#### MySQL\n\n#### Oracle", ["MySQL", "Oracle"]],
    ["### Database\n\n- MySQL\n- Oracle on big iron", ["MySQL", "Oracle on big iron"]],
    ["### Database\n\n- Too slow", ["Database"]],
    ["### Database\n\n- Too slow for our peak load\n- Hard to run with one admin", ["Database"]],
    ["### Database\n\nSlow.\n\nCostly.", ["Database"]],
    [`### Transport\n\n- Kafka\n- Redis${CHOICE}`, ["Redis"]],
    [`### Transport\n\n${table("Option | Cost", "Redis | low")}`, ["Redis"]],
    [`### Redis\n\n${table("Aspect | Note", "Option | hosted")}`, ["Redis"]],
    ["### Redis\n\nOption B would also need it. See: the plan", ["Redis"]],
    ["### Redis\n\n- Option B: hosted", ["Redis"]],
    ["### Stock options plan", ["Stock options plan"]],
    ["### Transport\n\n#### Rejected\n\n- Redis", ["Redis"]],
    ["### Redis\n\n#### Pros and cons of it\n\n- Forgets", ["Redis"]],
  ]);

  besideKafka([
    ["### Option 1: Kafka\n\n### Option 2: Redis\n\n### Timeline\n\nMay.", ["Redis"]],
    [`### Option 1: Kafka\n\n${argued("### Redis")}### NATS (rejected)`, ["Redis", "NATS"]],
    ["### Kafka\n\n### Redis\n\n### Mail options\n\n- SES", ["Redis"]],
    ["### Kafka\n\n### Redis\n\n### Options we rejected\n\n- Fax", ["Redis", "Fax"]],
    ["### Transport\n\n- Kafka\n- Redis\n\n### Kafka hosting\n\nOps runs it.\n\n### Retention\n\nA week.", ["Redis"]],
  ]);

  checkEach([["## Options\n\n### Summary\n\n### Kafka\n\n### Redis\n\n## Decision\n\nThe second option.", ["Kafka"]]]);
});

describe("under a heading that is only a label, the first words name the option", () => {
  alternatives([
    ["### Option 1\n\nPoll this table.", ["Poll this table"]],
    ["### Option 1\n\nPolling: a worker reads the table", ["Polling"]],
    ["### Option 1\n\nPoll a table. It goes like so:", ["Poll a table"]],
    ["### Option 1\n\nSimilar to the one above.", []],
    ["### Option 1\n\nSteps to take:", []],
    ["### Option 1\n\n- Cheap to run", []],
    ["### Option 1", []],
  ]);
});

describe("a table of options", () => {
  const compared = (header: string, ...rows: string[]) => table(header, "Cost | high | low", ...rows);
  besideKafka([
    [compared("Quality | Kafka | Redis"), ["Redis"]],
    [table("Broker | Kafka", "Kafka | same", "Redis | slower"), ["Redis"]],
    [table("Criterion | Chosen option | Reason | Risk", "Speed | Kafka | quick | none"), []],
  ]);

  checkEach([
    [`## Design\n\n${compared("Criterion | Kafka | Redis")}${CHOICE}`, []],
    [`## Design\n\n${compared("Criterion | Kafka | Redis", "Status | up | down")}${CHOICE}`, []],
    [`## Design\n\n${table("Topic | Chosen option | Owner | Team", "Queue | Kafka | Ann | Ops")}`, []],
    [`## Design\n\n${compared("Criterion | Kafka | Redis", "Verdict | Chosen | Too small")}`, ["Redis"]],
    [`## Alternatives\n\n${table("Option | Cost", "TBD | low", "Redis | low")}`, ["Redis"]],
    [table("Topic | Option | Alternatives", "Queue | Kafka | Redis"), ["Redis"]],
    [table("Topic | Note", "Push, not polling | Nothing was rejected here"), []],
    [table("Topic | Note", "Queue | Rejected: Redis"), ["Redis"]],
  ]);

  test.each([
    [table("Team | Option | Notes", "Ops | Redis | forgets"), "forgets"],
    [table("Option | Pros | Notes", "Redis | quick | forgets"), "forgets"],
    [table("Option | What | Why", "Redis | a cache | forgets"), "forgets"],
    [table("Option | What | Why not", "Redis | a cache | forgets"), "forgets"],
    [table("Criterion | Kafka | Redis", "Verdict | Chosen | Rejected: forgets"), "forgets"],
    [table("Criterion | Kafka ✅ | Redis", "Cost | high | low"), ""],
  ])("in %j the reason is %j", (rows, reason) => {
    expect(optionsIn(`## Alternatives\n\n${rows}`)).toMatchObject([{ reason }]);
  });

  test("a row that is judged in a cell has its reason from there on", () => {
    const rows = table("Store | Kind | Note | More", "Redis | a cache | Rejected | forgets");
    expect(optionsIn(rows)).toMatchObject([{ name: "Redis", reason: "forgets" }]);
  });
});

describe("an option that is named twice", () => {
  const FULL = "\n\nIt forgets.\n\nIt costs.\n\n";
  alternatives([
    [`### Redis\n\n### Redis Cluster${FULL}`, ["Redis", "Redis Cluster"]],
    [`### Redis\n\n## Rejected\n\n### Redis Cluster${FULL}`, ["Redis Cluster"]],
    [`- Redis\n  - In memory\n\n## Rejected\n\n### Redis Cluster${FULL}`, ["Redis Cluster"]],
    [`### Redis${FULL}## Rejected\n\n### Redis Cluster${FULL}`, ["Redis", "Redis Cluster"]],
    ["- Redis\n\n## Rejected\n\n- Redis Cluster\n  - It costs", ["Redis", "Redis Cluster"]],
    ["- Redis\n\n## Rejected\n\n- Redis Cluster\n  - It costs\n  - It forgets", ["Redis Cluster"]],
    ["- Redis\n- Redis Cluster\n  - It costs\n  - It forgets", ["Redis", "Redis Cluster"]],
    [`- Redis\n\n## Redis Cluster — rejected${FULL}`, ["Redis Cluster"]],
  ]);

  test("is given where it has a reason", () => {
    expect(optionsIn("Rejected: Redis.\n\nRejected: Redis (forgets).")).toMatchObject([{ reason: "forgets" }]);
  });

  test("but a title's loser stands beside one that is only mentioned", () => {
    const options = optionsOf("# Push instead of polling\n\nWe ruled out Redis.");
    expect(options.map(({ name }) => name)).toEqual(["polling", "Redis"]);
  });
});

describe("a verdict in a sentence", () => {
  checkEach([
    ["Redis is rejected.", []],
    ["Redis was ruled out.", ["Redis"]],
    ["Redis was postponed.", ["Redis [deferred]"]],
    ["Redis was declined.", ["Redis"]],
    ["The card was declined twice at the till.", []],
    ["Redis, NATS were rejected.", ["Redis", "NATS"]],
    ["Kafka won, Pulsar tied, Redis rejected because it forgets.", ["Redis"]],
    ["We push, as planned, not polling (rejected for its lag).", ["polling"]],
    ["Redis (a cache). Rejected.", ["Redis"]],
    ["A cache that we use today. Rejected.", ["A cache that we use today"]],
    ["Alternative: Redis\n\nAlternative: NATS\n\nOps rejected nothing.", ["Redis", "NATS"]],
    ["Alternative: Redis. Rejected alternatives: NATS.", ["Redis", "NATS"]],
    ["- Proposed: under discussion\n- Rejected: turned down", []],
    ["- Proposed: Kafka\n- Also rejected: Redis", ["Redis"]],
    ["Proposed: Kafka\n\n- Rejected: Redis", ["Redis"]],
    ["- First proposed: Kafka\n- Rejected: Redis", ["Redis"]],
  ]);
});
