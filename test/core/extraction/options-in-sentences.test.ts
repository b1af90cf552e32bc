import { describe, expect, test } from "vitest";
import { optionsOf } from "../helpers";
import { checkEach, namesOf } from "./options";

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
    ["**Decision**: Kafka\n**Rejected**: Redis\n**Owner**: Ops", ["Redis"]],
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
    ["**D1 — Kafka**. Use cron. Rejected.", []],
    ["**Chosen**. Use cron. Rejected.", []],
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

describe("labels", () => {
  checkEach([
    ["Out of scope: caching layer.", ["caching layer [out_of_scope]"]],
    ["**Deferred**: sharding; archiving", ["sharding [deferred]", "archiving [deferred]"]],
    ["Deferred: it is too early.", []],
    ["Alternatives rejected: A VM would need a pass and a runtime.", ["A VM"]],
    ["Alternative considered: ship skills and commands.", ["ship skills and commands"]],
    ["See ADR-2 (one store, late dispatch, CQRS rejected).", ["CQRS"]],
    ["Also rejected: a cron job.", ["a cron job"]],
    ["- **[D5] Use Kafka.** Rejected for this release: a hosted broker.", ["a hosted broker"]],
    ["Considered and rejected: a cron job. Rejected because it drifts.", ["a cron job"]],
    ["**Alternative considered**: Extend the parser\n- Rejected: Tight coupling, much rework", ["Extend the parser"]],
    ["Rejected: a cron job; too slow for us.", ["a cron job"]],
    ["The obvious shortcut was to skip the check. Rejected because it hides faults.", ["skip the check"]],
  ]);
});

describe("more verbs", () => {
  checkEach([
    ["A nightly export was declined.", ["A nightly export"]],
    ["Cards are declined.", []],
    ["The alternative (a shared volume) was rejected because it races.", ["a shared volume"]],
    ["Use Kafka. (Redis rejected.)", ["Redis"]],
    ["A shared volume was rejected during design.", ["A shared volume"]],
    ["Nested lists currently rejected.", []],
    ["Odd values are clamped rather than rejected, because users paste them.", []],
    ["Rejecting `@deprecated(since:)` because it misleads.", ["@deprecated(since:)"]],
  ]);
});

describe("what a decision sets itself against", () => {
  checkEach([
    ["**Decision**: Use nginx (not Caddy) as the proxy.", ["Caddy"]],
    ["- [ST-02] One generic setter (not overloads)", ["overloads"]],
    ["### Decision: Push instead of polling", ["polling"]],
    ["### D1 — No mutation tests (a constraint, not a deferral)", []],
    ["### D1 — Return bare arrays, not envelopes, and two tests assert it", ["envelopes"]],
    ["### D1 — Decide it in design, not here", []],
    ["### D1 — Send it directly, not via the queue", []],
  ]);

  test.each([
    ["# Push instead of polling\n", ["polling"]],
    ["# Push instead of polling\n\n## Alternatives\n\n- Ask every minute\n", ["Ask every minute"]],
  ])("in a record's title: %j", (text, losers) => expect(namesOf(optionsOf(text))).toEqual(losers));
});

describe("an RFC's prose under Alternatives", () => {
  const cases = [
    ["The main alternative is to keep the flag. However, it confuses.", ["keep the flag"]],
    ["An option that we considered was to fork Helm.\n\nAnother would be to wait.", ["fork Helm", "wait"]],
    ["Instead of a flag, we could also ship a policy, but that needs a tool.", ["ship a policy"]],
    ["We need a language. CUE was considered at first.", ["CUE"]],
    ["We could add a cache.\n\n- It is quick\n- It goes stale", ["add a cache"]],
    ["One. Two. We could add a cache.", []],
    ["We could not find another way.", []],
    ["**Redis**\n\nWe could add a replica.", ["Redis"]],
  ];
  checkEach(cases.map(([text, losers]) => [`## Alternatives\n\n${text}`, losers]));
  checkEach([["## Design\n\nWe could add a cache.", []]]);
});
