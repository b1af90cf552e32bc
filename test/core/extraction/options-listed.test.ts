import { describe, expect, test } from "vitest";
import { exported, optionsOf, table } from "../helpers";
import { checkEach, list, namesOf, optionsIn, times } from "./options";

describe("a heading or label frames the list below it", () => {
  const losers = ["Kafka", "Redis"];
  const framings = [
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
  checkEach(
    framings.flatMap(([headings, found]) => headings.map((heading) => [`## ${heading}\n\n${list(...losers)}`, found])),
  );

  checkEach([["Alternatives that a later team may want to look into are **below**\n- Kafka", []]]);

  test("and does so in a document about reviews", () => {
    expect(optionsOf("# Peer review\n\n## Alternatives\n\n- Pairing\n")).toHaveLength(1);
  });

  test("but not when it is the title of the document", () => {
    expect(optionsOf("# Alternatives\n\n- Kafka\n")).toEqual([]);
    expect(optionsOf("# Option A: Kafka (rejected)\n")).toEqual([]);
    expect(optionsOf("## Alternatives\n\n- Kafka\n")).toHaveLength(1);
  });
});

describe("a heading that ends in the word", () => {
  checkEach([
    ["## (Rejected) Alternatives\n\n- Kafka", ["Kafka"]],
    ["## Rejected or deferred alternatives\n\n- Kafka", ["Kafka"]],
    ["## Deferred/Rejected Decisions\n\n- Kafka", ["Kafka"]],
    ["## No alternatives\n\n- Kafka", []],
    ["## Alternatives\n\n### Mail options\n\n- SES", ["SES"]],
  ]);
});

describe("options with a heading each", () => {
  checkEach([
    ["### B. Redis — rejected", ["Redis"]],
    ["### Option B (rejected): Redis", ["Redis"]],
    ["### Rejected: Redis", ["Redis"]],
    ["### Redis ❌", ["Redis ❌"]],
    ["### Alternative: Redis\n\n- Loses data", ["Redis"]],
    ["## Why not just use Redis?", ["Redis"]],
    ["## Why not now\n\nBusy.", []],
    ["### Option 1: Kafka\n\n### Option 2: Redis", []],
    ["### Option 1: Kafka ✅\n\n### Option 2: Redis", ["Redis"]],
    ["### Option 1: Kafka\n\nRejected requests are retried.", []],
    ["### Option 1: Kafka\n\nFast: cheap: simple: rejected", []],
    ["### Option 1: Kafka\n\nDeferred until we grow.", ["Kafka [deferred]"]],
    ["### Option 1: Kafka (explicitly rejected)", ["Kafka"]],
    ["### Option 1: Kafka [out of scope]", ["Kafka [out_of_scope]"]],
  ]);
});

describe("options with an item or a paragraph each", () => {
  const under = (rows) => checkEach(rows.map(([text, losers]) => [`## Alternatives\n\n${text}`, losers]));
  under([
    ["- **Kafka**: heavy\n- __Redis__ loses data", ["Kafka", "Redis"]],
    ["- **Option A**: Kafka, which is heavy\n- **B** Redis because we have it", ["Kafka", "Redis"]],
    ["- **Option A**", []],
    ["- **Transport — Option B: Kafka**", ["Kafka"]],
    ["- **Alternative: Kafka** is heavy", ["Kafka"]],
    ["- Kafka (hosted) with tiers", ["Kafka (hosted) with tiers"]],
    ["- **Kafka (rejected) — hosted: eu.**", ["Kafka — hosted: eu"]],
    ["- **Kafka** (chosen)\n- **Redis, selected**\n- NATS\n  - Adopted.\n- Chosen: Files\n- Polling", ["Polling"]],
    ["- Kafka is big, preferred by some", ["Kafka is big, preferred by some"]],
    ["- **Kafka**. Not now.", ["Kafka [deferred]"]],
    ["__Kafka__ is heavy.\n\nThe **price** is high.", ["Kafka"]],
    ["**Kafka**: heavy\n\n**Redis**: fragile", ["Kafka", "Redis"]],
    ["**Rejected**: Kafka, which is heavy", ["Kafka"]],
    ["We looked around.\n\n- Kafka", ["Kafka"]],
    ["We ruled out Kafka.", ["Kafka"]],
  ]);
});

describe("spec-kit's table of complexity", () => {
  const complexity = (cell: string) =>
    table("Violation | Why Needed | Simpler Alternative Rejected Because", `Two queues | Bursts | ${cell}`);
  checkEach([
    [complexity("A single queue would stall mail"), ["A single queue"]],
    [complexity("[why one queue is insufficient]"), []],
    [complexity("Too slow"), []],
  ]);
});

describe("a row that has only a label in its first cell", () => {
  checkEach(
    ["OPT-12", "O-B", "ALT12b", "12.", "(b)"].map((id) => [
      table("Option | What | Verdict", `${id} | Kafka | Rejected`),
      ["Kafka"],
    ]),
  );
});

describe("a name that looks like an id or a label", () => {
  checkEach([
    [
      "## Alternatives\n\n" + table("Option | Cost | Why not", "DB2 | high | licence", "MD5 | low | broken"),
      ["DB2", "MD5"],
    ],
    ["DB2 was rejected because of its licence.", ["DB2"]],
    ["## Alternatives\n\n### D1 (Cloudflare)", ["D1 (Cloudflare)"]],
    ["Rejected: D3.js", ["D3.js"]],
    ["## Alternatives\n\n- Option (ii): a validator", ["a validator"]],
  ]);
});

describe("a name is the option", () => {
  checkEach([
    ["- **Prisma**: rejected. Adds 150 MB", ["Prisma"]],
    ["- **Prisma:** rejected. Adds 150 MB", ["Prisma"]],
    ["- Rejected: same reason as ADR-3", []],
    ["- **Status**: rejected. Too late.", []],
    ["## Alternatives\n\n- **Prisma**: rejected. Adds 150 MB", ["Prisma"]],
    ["## Alternatives\n\n- Skip logging → Rejected: hides faults", ["Skip logging"]],
    ["## Alternatives\n\n- **Retries**: Considered polling the queue; decided against.", ["polling the queue"]],
  ]);
});

describe("one entry for each option", () => {
  checkEach([
    ["Rejected: Redis; Redis Cluster.", ["Redis", "Redis Cluster"]],
    ["Rejected: Redis.\n\nRejected: Redis Cluster.", ["Redis"]],
  ]);

  test.each([
    ["Use the Redis streams", "redis stream", true],
    ["red green blue grey", "red green blue pink", true],
    ["Redis cache", "Redis queue", false],
    ["C++", "C#", false],
    ["TLS", "TL", false],
    ["Transport", "Tranport", false],
  ])("%s and %s are one option: %s", (a, b, isOne) => {
    expect(optionsIn(`Rejected: ${a}.\n\nRejected: ${b}.`)).toHaveLength(isOne ? 1 : 2);
  });
});

test.each([
  ["**Partly adopted**: for mail only.", []],
  ["Implemented in part, for mail.", []],
  ["**Parcialmente implementado**: só o correio.", []],
  ["Partly implemented drivers are all that it has.", ["rejected"]],
  ["Rejected: slow.\n\nPartly adopted by another team.", ["rejected"]],
  ["**Future**: once we have two sites.", ["deferred"]],
  ["**Futuro**: com dois locais.", ["deferred"]],
  ["Future upgrades would be slow.", ["rejected"]],
])("an alternative of which is said: %s", (said, verdicts) => {
  const options = optionsIn(`## Alternatives\n\n### Kafka\n\nIt needs a cluster.\n\n${said}`);
  expect(options.map(({ verdict }) => verdict)).toEqual(verdicts);
});

describe("limits", () => {
  const PATH = "docs/architecture/queue.md";

  test.each([
    ["a long passage", `Rejected: Redis. ${"x".repeat(8000)}`, "1 is longer than 8000 bytes"],
    ["a long row", table("Option | Cost", `Redis | ${"x".repeat(8000)}`), "3 is longer than 8000 bytes"],
  ])("%s is read only in part, and the reason is given", (_, markdown, refusal) => {
    expect(exported({ [PATH]: markdown }).warnings).toEqual([
      `Not read for rejected options: shop/${PATH}:${refusal}.`,
    ]);
  });

  test.each([
    ["quotes", `${"> ".repeat(2000)}Rejected: Redis.`],
    ["indentation", `- Rejected: Redis.\n${" ".repeat(128)}- x`],
    ["brackets", `> Rejected: Redis. ${"[".repeat(2000)}`],
  ])("%s too deep to follow are read as flat text", (_, markdown) => {
    expect(namesOf(optionsIn(markdown))).toEqual(["Redis"]);
  });

  test("a document is read up to a number of passages", () => {
    const { documents, warnings } = exported({ [PATH]: times(501, (index) => `## q${index} — rejected`) });
    expect(documents[0].rejected).toHaveLength(500);
    expect(warnings).toEqual([expect.stringContaining(":501 is past the first 500 passages that may name an option")]);
  });
});
