import { describe, expect, test } from "vitest";
import { headsAlternatives } from "../../../src/core/extract/options/cues";
import { rejectedIn } from "../../../src/core/extract/options/options";
import { type Case, check, checkEach, list, outline, table } from "./cases";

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

describe("a heading that ends in the word", () => {
  checkEach([
    ["## (Rejected) Alternatives\n\n- Kafka", ["Kafka"]],
    ["## Rejected or deferred alternatives\n\n- Kafka", ["Kafka"]],
    ["## Deferred/Rejected Decisions\n\n- Kafka", ["Kafka"]],
    ["## No alternatives\n\n- Kafka", []],
    ["## Alternatives\n\n### Mail alternatives\n\n" + table("Service | Flaw", "SES | sandboxed"), ["SES"]],
    ["## Alternatives\n\n### Mail options\n\n- SES", ["SES"]],
    ["## Alternatives\n\n### Where to run it\n\n**Alternative 1**: On the host. Slow.", ["On the host"]],
    ["## Alternatives\n\n### D1/D2 — Transport\n\n- Kafka", ["Kafka"]],
    ["Two strategies were considered. Both work.\n\n- Kafka\n- Redis\n\nWe chose Redis.", ["Kafka"]],
  ]);
});

test.each([
  ["Alternatives considered", true],
  ["Considered Options", true],
  ["Verworfene Alternativen", true],
  ["Out of scope", false],
  ["Consequences", false],
])("%s heads alternatives: %s", (heading, heads) => expect(headsAlternatives(heading)).toBe(heads));
