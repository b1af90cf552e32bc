import { describe } from "vitest";
import { checkEach, table } from "./cases";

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
