import { describe, expect, test } from "vitest";
import { adr, call } from "../helpers";
import { alternatives, repos } from "./matches";

const check = (plan, source, args = {}) => call("resolve_concern", source, { plan, ...args });
const numbered = (...texts) => Object.fromEntries(texts.map((text, n) => [`docs/adr/000${n + 1}-a.md`, text]));
const isConflict = (plan, source) => /rejected_before|superseded/.test(check(plan, source).points[0].verdict);
const names = (plan, source) => check(plan, source).points[0].evidence.map(({ name }) => name);
const sessions = (...lost) => adr("Sessions", "Sessions stay in a local cache.", { rest: alternatives(...lost) });

describe("an option that lost", () => {
  const LONG = "for sessions of guests, members, admins, robots, partners, vendors, auditors";

  test.each([
    ["Hosted store (Neon/Supabase)", "Keep sessions in Supabase.", true],
    ["Hosted store (Neon, plain Files)", "Keep sessions in plain files.", false],
    ["Hosted store (Europe)", "Keep sessions in Europe.", false],
    ["Amazon Aurora or Google Spanner", "Keep sessions in Google Spanner.", true],
    ["cookies or files", "Keep sessions in files.", true],
    ["signed cookie/header", "Keep sessions in a signed cookie header.", true],
    ["Redis cache", "Keep sessions in Redis.", true],
    ["Redis Cluster", "Keep sessions in Redis.", false],
    ["shared cache", "Keep sessions in a Shared folder.", false],
    ["Browser cache", "Keep sessions in the browser tab.", false],
    ["shared cache", "Keep sessions in a shared cache.", true],
    ["Redis cache", "Keep sessions in Redis.Client().", false],
    ["Browser cache", "Keep Guest Sessions And Their Carts In The Browser Tab", false],
    ["Redis cache", "Keep Guest Sessions in Redis", true],
    ["Redis cache", "Keep sessions in Redis as the iPad, iPhone and iMac sessions are", true],
    ["signed cookies", "Keep sessions in signed browser cookies.", true],
    ["signed cookies", "Keep sessions in signed files beside plain cookies.", false],
    ["signed cookies", "Keep sessions in cookies, signed.", false],
    ["Redis 70", "Keep sessions in Redis.", true],
    ["The KeyDB library", "Keep sessions in KeyDB.", true],
    ["The KeyDB library", "Keep sessions in a key db.", false],
    ["KeyDB", "Keep sessions in MonkeyDB under a key.", false],
    ["KeyDB", "Keep sessions in KeyDBx under a key.", false],
    ["managed KeyDB", "Keep sessions in managed KeyDB.", true],
    ["KeyDB cluster", "Keep sessions in KeyDB.", false],
    ["Redis", `Use Redis ${LONG}, local, clerks.`, true],
    ["cookies", `Use cookies ${LONG}, local, clerks.`, false],
    ["cookies", `Use cookies ${LONG}, local.`, true],
    ["Redis", "Use Redis for sessions of guests, members, admins, robots.", true],
    ["Redis", "Use Redis for the costs of weekly quiz scores.", false],
    ["Redis", "Redis is used for sessions.", true],
    ["Redis", "Redis will be used for sessions.", true],
    ["Redis", "Usar Redis para sessions.", true],
    ["Redis", "Migrate sessions with Redis.", false],
    ["Redis", "Store it in Redis.", true],
  ])("%s, against %j, is a conflict: %s", (name, point, expected) =>
    expect(isConflict(`- ${point}`, numbered(sessions(name)))).toBe(expected),
  );

  test.each([
    ["Memcached", "Use Memcached for failover.", true],
    ["sticky routing", "Use sticky routing for failover.", true],
    ["cookies", "Use cookies for failover.", false],
    ["cookies", "Use cookies for sessions.", true],
  ])("in a sentence, %s against %j is a conflict: %s", (name, point, expected) => {
    const rest = `\n## Notes\n\nWe rejected ${name} because failover is slow.\n`;
    expect(isConflict(`- ${point}`, numbered(adr("Sessions", "Sessions stay local.", { rest })))).toBe(expected);
  });

  test.each([
    ["# Quiz\n\n## Sessions\n\n- Use Redis.", true],
    ["# Sessions\n\n## Steps\n\n- Use Redis.", true],
    ["# Redis\n\n- Use Redis.", true],
    ["# Quiz\n\n## Steps\n\n- Store it in Redis.", false],
  ])("takes a bare point's subject from above it: %j", (plan, expected) =>
    expect(isConflict(plan, numbered(sessions("Redis")))).toBe(expected),
  );

  test("still conflicts where another record chose only what the winner shares with it", () =>
    expect(
      isConflict(
        "- Use a shared cache for sessions.",
        numbered(sessions("shared cache"), adr("Sessions", "Use a cache for sessions.")),
      ),
    ).toBe(true));

  test("is cited from its record, though a log tells of it first", () => {
    const log = "## Decisions\n\n- D1: Sessions stay in a local cache. Rejected: Redis (it costs too much).\n";
    const source = repos({ a: { "docs/feature/a/design/wave-decisions.md": log }, b: numbered(sessions("Redis")) });
    expect(check("- Keep sessions in Redis.", source).points[0].evidence[0].repo_name).toBe("b");
  });
});

describe("a dead decision", () => {
  const dead = (chosen) => adr("Jobs", `Use ${chosen} for jobs.`, { status: "Superseded by ADR-0002" });
  const JOBS = numbered(dead("Cron"), adr("Workers", "Use Celery for jobs."));

  test.each([
    ["- Send labels nightly (ADR-1).", true],
    ["- Send labels nightly (ADR-1 has the history).", false],
    ["- Send labels nightly (unlike ADR-1).", false],
    ["- The old way (ADR-1).", false],
    ["- Do not send labels as in ADR-1.", false],
    ["- Polling as in ADR-1 is superseded.", false],
    ["- Labels were sent as in ADR-1.", false],
    ["- Send labels as in ADR-2.", false],
    ["- Send labels as in ADR-9.", false],
    ["- Use Cron for jobs.", true],
    ["- Use Cron for jobs.\n- Amend ADR-2.", false],
  ])("%j relies on it: %s", (plan, expected) => expect(isConflict(plan, JOBS)).toBe(expected));

  test("is relied on by the one sentence that cites it", () =>
    expect(check("Paint the door. Send labels as in ADR-1.", JOBS).points.map(({ verdict }) => verdict)).toEqual([
      "superseded",
      "new",
    ]));

  test("is not meant by an id that two repos have", () =>
    expect(isConflict("- Send labels as in ADR-1.", repos({ a: JOBS, b: numbered(sessions("Redis")) }))).toBe(false));

  test.each(["Celery", "RabbitMQ"])("is no conflict where its successor keeps %s", (kept) =>
    expect(
      isConflict(`- Use ${kept} for jobs.`, numbered(dead(kept), adr("Workers", `Two ${kept} nodes share the jobs.`))),
    ).toBe(false),
  );

  test("is no conflict for the successor itself", () => {
    const next = adr("Workers", "Use Cron for jobs at night.");
    expect(isConflict(next, numbered(dead("Cron"), next))).toBe(false);
  });

  test("has no option that counts as evidence", () => {
    const old = adr("Jobs", "Use Cron for jobs.", { status: "Deprecated", rest: alternatives("Celery") });
    expect(names("- Use Celery for jobs.", numbered(old))).toEqual(["Jobs"]);
  });

  test("that a note ended has the note as evidence", () => {
    const source = {
      "docs/feature/jobs/design/wave-decisions.md": "## Decisions\n\n- D1: Use Cron for jobs.\n",
      "docs/evolution/2026-03-02-jobs.md":
        "# Workers\n\nIt shipped.\n\nIn the end D1 was withdrawn.\n\nIt was slow.\n\nThe end.\n",
    };
    expect(check("- Use Cron for jobs.", source).points[0].evidence[1]).toMatchObject({
      name: "Workers",
      status: "unknown",
      snippet: "In the end D1 was withdrawn.\n\nIt was slow.",
    });
  });
});

describe("the evidence for a point", () => {
  const SHOP = numbered(
    sessions("Sticky routing", "Signed cookies", "Paper"),
    adr("Expiry", "Sessions expire after a day."),
  );

  test.each([
    ["Sessions expire after a day.", ["Expiry"]],
    ["Sessions need sticky routing.", ["Sticky routing", "Sessions"]],
    ["Sessions need signed cookies.", ["Signed cookies", "Sessions"]],
    ["Sessions need sticky routing and signed cookies.", ["Sticky routing", "Sessions", "Signed cookies"]],
    ["Sessions need paper, sticky routing and signed cookies.", ["Sticky routing", "Sessions", "Signed cookies"]],
  ])("%s is %j", (point, expected) => expect(names(`- ${point}`, SHOP)).toEqual(expected));

  test("gives a rejected record once, as what lost", () => {
    const source = numbered(adr("GraphQL for partners", "Partners query GraphQL.", { status: "Rejected" }));
    const kinds = (plan) => check(plan, source).points[0].evidence.map(({ kind }) => kind);
    expect(["- Offer partners GraphQL.", "- Partners like GraphQL."].map(kinds)).toEqual([["rejected"], ["rejected"]]);
  });

  test("puts a point with an option before one that is decided, and that before a new one", () => {
    const { points } = check("- Paint the door.\n- Expiry after a day.\n- Sessions need sticky routing.", SHOP);
    expect(points.map(({ line }) => line)).toEqual([3, 2, 1]);
  });

  test("gives way, and then what the plan touches, when a page is small", () => {
    const source = numbered(
      ...[..."12345678"].map((n) =>
        adr(`Shelf ${n} of oak${n}`, `Shelf ${n} is oak${n}${", and stands by the wall".repeat(5)}.`),
      ),
    );
    const plan = `- Shelf of ${[..."12345678"].map((n) => `oak${n}`).join(", ")}.`;
    const [small, large] = [check(plan, source, { max_chars: 2000 }), check(plan, source)];
    expect([large.touches.length, large.points[0].evidence.length, large.warnings]).toEqual([8, 2, undefined]);
    expect(small).toMatchObject({
      points: [{ evidence: [{}] }],
      warnings: ["touches truncated; for more, raise max_chars."],
    });
    expect(small.touches).toEqual(large.touches.slice(0, small.touches.length));
  });
});

describe("a plan touches", () => {
  const titles = (plan, source) => check(plan, source).touches.map(({ title }) => title);
  const LOG = "docs/feature/a/design/wave-decisions.md";

  test("the nearest decision of a log, and none of a log whose other lines are near", () => {
    const log = {
      [LOG]:
        "Parcels go by rail.\n\n## Decisions\n\n- D1: Tea is green.\n- D2: Receipts are kept.\n- D3: Receipts go by post.\n- D4: Jam is red.\n",
    };
    expect(titles("- Post the receipts.", log)).toEqual([expect.stringContaining("Receipts go by post")]);
    expect(titles("- Weigh parcels.", log)).toEqual([]);
  });

  test("what it cites, once, and the nearest first", () => {
    const source = numbered(adr("Tea", "Green."), adr("Receipts", "Receipts go by post."), adr("Jam", "Red."));
    expect(titles("- Post the receipts with tea, as ADR-3 and ADR-1 allow.\n- Mind ADR-1.", source)).toEqual([
      "Receipts",
      "Tea",
      "Jam",
    ]);
  });

  test("only the nearest of the records that a bare id may mean", () => {
    const source = repos({ a: numbered(adr("Tea", "Green.")), b: numbered(adr("Receipts", "Receipts go by post.")) });
    expect(titles("- Post the receipts, as ADR-1 allows.", source)).toEqual(["Receipts"]);
  });
});

test.each([
  ["Use keydb for the session cache.", "rejected_before"],
  ["Cache the pages as in ADR-2.", "superseded"],
  ["The page cache as in ADR-2 is slow.", "decided"],
])("the point %j is %s", (point, verdict) => {
  const files = {
    "docs/adr/0001-a.md": adr("Session cache", "Use Redis for the session cache.", {
      rest: "\n## Alternatives\n\n- **KeyDB**: unmaintained.",
    }),
    "docs/adr/0002-b.md": adr("Page cache", "Cache the pages on disk.", { status: "Deprecated" }),
  };
  expect(call("resolve_concern", files, { plan: `- ${point}` }).points[0].verdict).toBe(verdict);
});
