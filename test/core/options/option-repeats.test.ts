import { describe, expect, test } from "vitest";
import { isSameOption } from "../../../src/core/extract/options/names";
import { checkEach, table } from "./cases";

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
