import { describe, expect, test } from "vitest";
import { affirmedIn } from "../helpers";

describe("what a text speaks for", () => {
  test.each([
    "Postgres, not Redis",
    "Use Postgres instead of Redis",
    "Postgres rather than Redis",
    "Postgres over Redis",
    "Postgres (no Redis)",
    "No Redis; Postgres is enough",
    "We don't need Redis, so Postgres it is",
    "Not Redis but Postgres",
    "Drop Redis — Postgres holds the queue",
    "Replace Redis with Postgres",
    "Move from Redis to Postgres",
    "Redis is replaced by Postgres",
    "Postgres replaces Redis",
    "Redis was ruled out. Postgres stays.",
    "Redis or not?\nPostgres",
    "Should we use Redis? Postgres will do.",
    "Postgres because Redis forgets",
    "Postgres em vez de Redis",
  ])("%j speaks for Postgres and not for Redis", (text) => {
    expect(affirmedIn(text)).toContain("Postgres");
    expect(affirmedIn(text)).not.toContain("Redis");
  });

  test.each(["Use Redis.", "Notes go to Redis", "A failover cluster of Redis"])("all of: %s", (text) => {
    expect(affirmedIn(text)).toContain("Redis");
  });
});
