import { describe } from "vitest";
import { check, checkEach, table } from "./cases";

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
