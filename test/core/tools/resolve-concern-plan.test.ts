import { describe, expect, test } from "vitest";
import { adr, call, pages, treeOf, workspaceOf } from "../helpers";

const alternatives = (...items) => `\n## Alternatives\n\n${items.map((item) => `- ${item}`).join("\n")}\n`;

const ORDERS = adr("Keep orders in Postgres", "Postgres is the main store for orders.", {
  rest: alternatives(
    "**SQLite**: one writer at a time, though fine for tests.",
    "**Event sourcing**: deferred until audits ask.",
  ),
});
const SESSIONS = adr("Sessions stay in process", "Each server holds its sessions in process.", {
  rest: alternatives("**Redis**: one more service to run."),
});
const SHOP = {
  "docs/adr/0001-orders.md": ORDERS,
  "docs/adr/0002-sessions.md": SESSIONS,
  "docs/adr/0003-polling.md": adr("Stock updates", "Browsers poll for stock updates.", {
    status: "Superseded by ADR-0004",
    rest: alternatives("**WebSockets**: the proxy drops them."),
  }),
  "docs/adr/0004-push.md": adr("Push stock updates", "Stock updates are pushed as server-sent events."),
  "docs/adr/0005-graphql.md": adr("GraphQL for the partner API", "Partners query a GraphQL API.", {
    status: "Rejected",
    rest: alternatives("**REST**: many round trips for the partner API."),
  }),
  "docs/feature/mail/design/wave-decisions.md":
    "## Decisions\n\n- D1: Receipts are sent through Postmark. Rejected: Mailgun (receipts land in spam).\n",
  "docs/guide.md": "# Guide\n\n## Alternatives\n\n- **Vim**: hard to edit config files with.",
};

const check = (plan, source = SHOP, args = {}) => call("resolve_concern", source, { plan, ...args });
const pointOf = (text, source = SHOP) => check(`- ${text}`, source).points[0];
const told = ({ evidence }) => evidence.map(({ kind, name, status }) => `${kind} ${name} ${status}`);

describe("the points of a plan", () => {
  const pointsOf = (plan) => check(plan, {}).points.map(({ line, text }) => `${line} ${text}`);

  test.each([
    [
      "items, nested ones too",
      "- Use tape.\n  - Label it\n1. [x] Buy a drive",
      ["1 Use tape.", "2 Label it", "3 Buy a drive"],
    ],
    ["an item with two sentences", "- Use tape. It is cheap.", ["1 Use tape. It is cheap."]],
    [
      "each sentence, on its line",
      "Use tape. Keep\ntwo copies.\nTest them.",
      ["1 Use tape.", "1 Keep two copies.", "3 Test them."],
    ],
    ["a quoted list", "> Use tape.\n> - Label it", ["1 Use tape.", "2 Label it"]],
    ["rows without their numbers", "| # | Step | Who |\n|---|---|---|\n| 1 | Use tape | ops |", ["3 Use tape | ops"]],
    [
      "a row without its losers",
      "| Topic | Choice | Rejected |\n|---|---|---|\n| Store | Tape | Disk |",
      ["3 Store | Tape"],
    ],
    [
      "the chosen row of options",
      "| Option | Note |\n|---|---|\n| Disk | fast |\n| Tape | chosen |",
      ["4 Tape | chosen"],
    ],
    [
      "the chosen one of labelled options",
      "- Option A: disk\n- Option B (chosen): tape",
      ["2 Option B (chosen): tape"],
    ],
    ["a long bold sentence", "**We keep it all on tape**", ["1 We keep it all on tape"]],
    ["steps and tests", "# T\n\n## Steps\n\n- Use tape\n\n## Tests\n\n- Use a fake", ["5 Use tape", "9 Use a fake"]],
    ["a plan whose title is a word for an aside", "# Links\n\n- Shorten them", ["3 Shorten them"]],
    ["Windows line ends", "\ufeff# T\r\n\r\n- Use tape\r\n- Label it\r\n", ["3 Use tape", "4 Label it"]],
  ])("are %s", (_, plan, points) => expect(pointsOf(plan)).toEqual(points));

  test.each([
    "## Use tape",
    "```\nuse tape\n```",
    "<!-- use tape -->",
    "---\ntitle: Use tape\n---",
    "**Storage**",
    "- Should we use tape?",
    "- We will do this:",
    "- 2026-01-01",
    "- See the notes on tape.",
    "- Rationale: tape is cheap.",
    "- Before: it went to tape.",
    "# T\n\n## Components to remove\n\n- Tape",
    "**Status**: accepted",
    "- ~~Use tape for it~~ no",
    ...["Alternatives", "Context", "Non-goals", "Out of scope", "References"].map(
      (heading) => `# T\n\n## ${heading}\n\n- Tape`,
    ),
    "# T\n\n## Non-goals\n\n### Storage\n\n- Tape",
    "Rejected alternatives:\n\n- Tape, which is slow",
  ])("%j is none", (plan) => expect(check(plan, {}).points ?? []).toEqual([]));

  test.each([
    ["Files get lost.\n\n- Use tape.", ["3 Use tape."]],
    ["Files get lost.\n\n| Step |\n|---|\n| Use tape |", ["5 Use tape"]],
    ["# Backups\n\nFiles get lost.\n\nUse tape.", ["5 Use tape."]],
    ["# Backups\n\nUse tape.\n\nLabel it.", ["3 Use tape.", "5 Label it."]],
    ["# Backups\n\nTape holds them.", ["3 Tape holds them."]],
    ["Tape holds them.\n\nLabel it.", ["1 Tape holds them.", "3 Label it."]],
    ["# Backups\n\n## Decision\n\nTape holds them.\n\n- Label it.", ["5 Tape holds them.", "7 Label it."]],
    ["# Backups\n\n## Context\n\nFiles get lost.\n\n## Steps\n\n- Use tape.", ["9 Use tape."]],
  ])("leave out an opening that gives the purpose: %j", (plan, points) => expect(pointsOf(plan)).toEqual(points));
});

describe("a point's verdict", () => {
  test.each([
    ["Use SQLite as the main store for orders.", "rejected_before"],
    ["Keep sessions in Redis.", "rejected_before"],
    ['Keep sessions in "Redis".', "rejected_before"],
    ["Adopt Redis.", "rejected_before"],
    ["Send receipts through Mailgun.", "rejected_before"],
    ["Offer partners a GraphQL API.", "rejected_before"],
    ["Replace Postgres with SQLite as the store for orders.", "rejected_before"],
    ["Browsers will poll for stock updates.", "superseded"],
    ["No Redis; keep sessions in process.", "decided"],
    ["Replace SQLite with Postgres as the store for orders.", "decided"],
    ["Keep orders in Postgres.", "decided"],
    ["Push stock updates as server-sent events instead of polling.", "decided"],
    ["Use SQLite for the test fixture of the orders store.", "decided"],
    ["Use event sourcing for orders.", "decided"],
    ["Send stock updates over WebSockets.", "decided"],
    ["Translate the footer into Welsh.", "new"],
    ["Edit config files with Vim.", "new"],
  ])("%s is %s", (text, verdict) => expect(pointOf(text).verdict).toBe(verdict));

  test.each(["Rank the leaderboard of weekly quiz scores with Redis.", "Offer partners a REST API."])(
    "%s is no conflict",
    (text) => expect(["decided", "new"]).toContain(pointOf(text).verdict),
  );

  test.each([
    "Keep sessions in files, not Redis",
    "Keep sessions in files rather than Redis, and label each",
    "Keep sessions in files instead of flash (or Redis)",
    "Keep sessions without flash, Redis or paper",
    "We won't add Redis but keep sessions in files",
    "Avoid Redis. Keep sessions in files",
    "Drop Redis, so that files hold all sessions",
    "Replace Redis with files for sessions",
    "A file for sessions replaces Redis",
    "Migrate sessions from Redis to files",
    "Keep sessions with Redis turned off",
    "Redis is not needed; keep sessions in files",
    "Sessions currently go to Redis",
    "Keep sessions in files. Rejected: Redis, since it is dear",
    "Files vs. Redis: keep sessions in files",
    "Sessions in Dateien statt Redis",
  ])("%s does not propose what it turns down", (text) => expect(pointOf(text).verdict).not.toBe("rejected_before"));

  test.each([
    ["Managed storage (Neon / Supabase)", "Supabase"],
    ["Memcached or Valkey", "Valkey"],
    ["Memcached/Valkey", "Valkey"],
  ])("the option %s also goes by %s", (name, alias) => {
    const rest = alternatives(`**${name}**: one more service to run.`);
    const files = { "docs/adr/0001-a.md": adr("Sessions", "Sessions stay in process.", { rest }) };
    expect(pointOf(`Keep sessions in ${alias}.`, files).verdict).toBe("rejected_before");
  });

  test("an option that the repo chose for the very job is no conflict where it lost for another", () => {
    const plan = "Keep guest sessions in Redis.";
    const chosen = { ...SHOP, "docs/adr/0006-guests.md": adr("Guest sessions", "Guest sessions are kept in Redis.") };
    expect([pointOf(plan).verdict, pointOf(plan, chosen).verdict]).toEqual(["rejected_before", "decided"]);
  });

  test("a product is not named by its parts in another order", () => {
    const files = {
      "docs/adr/0001-a.md": adr("Charts", "Draw charts on a canvas.", {
        rest: alternatives("**LineSpark**: too big."),
      }),
    };
    expect(pointOf("Draw charts with LineSpark.", files).verdict).toBe("rejected_before");
    expect(pointOf("Draw charts with a spark line.", files).verdict).toBe("decided");
  });

  test("takes its purpose from the title and the opening", () => {
    const verdictUnder = (heading) => check(`${heading}\n\n- Use Redis.`).points[0].verdict;
    expect(verdictUnder("# Sessions\n\nShare them between servers.")).toBe("rejected_before");
    expect(verdictUnder("# Leaderboard\n\nRank weekly quiz scores.")).not.toBe("rejected_before");
  });

  test("a tool that lost for tests conflicts in a test", () => {
    const files = {
      "docs/adr/0001-a.md": adr("Run tests with Vitest", "Vitest runs them.", {
        rest: alternatives("**Jest**: slow."),
      }),
    };
    expect(pointOf("Use Jest for the tests.", files).verdict).toBe("rejected_before");
  });

  test("an option that does without something is not proposed by a point that has it", () => {
    const rest = alternatives("**Volume snapshots without Litestream**: a day of orders may be lost.");
    const files = { "docs/adr/0001-a.md": adr("Backups of orders", "Orders are replicated.", { rest }) };
    expect(pointOf("Back up orders with volume snapshots.", files).verdict).toBe("rejected_before");
    expect(pointOf("Back up orders with volume snapshots and Litestream.", files).verdict).toBe("decided");
  });

  test("a long plan needs more of an option's name", () => {
    const rest = alternatives("**Nightly tape rotation in the basement vault**: nobody changes the reels.");
    const files = { "docs/adr/0001-a.md": adr("Backups of orders", "Orders are replicated.", { rest }) };
    const verdictAmong = (count) =>
      check(`- Do backups of orders by nightly tape rotation.\n${"- Translate it.\n".repeat(count)}`, files).points[0]
        .verdict;
    expect([verdictAmong(9), verdictAmong(29)]).toEqual(["rejected_before", "decided"]);
  });

  test("a retelling of a rejection that was lifted is none", () => {
    const retold =
      "## Decisions\n\n- D1: Browsers poll for stock updates. Rejected: WebSockets (the proxy drops them).\n";
    const files = { ...SHOP, "docs/feature/stock/design/wave-decisions.md": retold };
    expect(pointOf("Send stock updates over WebSockets.", files).verdict).toBe("decided");
  });

  test("the team's synonyms count", () => {
    const workspace = workspaceOf([treeOf(SHOP)], { synonyms: [["redis", "valkey"]] });
    expect(told(pointOf("Keep sessions in Valkey.", workspace))).toContain("rejected Redis accepted");
  });

  test("the opening is listed only where it conflicts", () => {
    const linesOf = (opening) =>
      check(`# Sessions\n\n${opening}\n\n- Translate the footer.`).points.map(({ line }) => line);
    expect(linesOf("Servers hold sessions.")).toEqual([5]);
    expect(linesOf("Sessions move to Redis.")).toEqual([3, 5]);
  });
});

describe("its evidence", () => {
  test("is why the option lost, then what won", () => {
    const place = { repo_name: "shop", source_file: "docs/adr/0002-sessions.md", status: "accepted" };
    expect(check("# Scale out\n\n- Keep sessions in **Redis**.")).toEqual({
      points: [
        {
          line: 3,
          text: "Keep sessions in Redis.",
          verdict: "rejected_before",
          evidence: [
            {
              ...place,
              kind: "rejected",
              name: "Redis",
              start_line: 15,
              end_line: 15,
              snippet: "- **Redis**: one more service to run.",
            },
            {
              ...place,
              kind: "decision",
              name: "Sessions stay in process",
              start_line: 11,
              end_line: 11,
              snippet: "Each server holds its sessions in process.",
            },
          ],
        },
      ],
      retrieved_at: "live (no cache)",
    });
  });

  test("is the dead decision, then its successor", () =>
    expect(told(pointOf("Browsers will poll for stock updates."))).toEqual([
      "decision Stock updates superseded",
      "decision Push stock updates accepted",
    ]));

  test("is none for a new point", () =>
    expect(pointOf("Translate the service's footer into Welsh.").evidence).toEqual([]));

  test("says when an option was only put off", () =>
    expect(pointOf("Use event sourcing for orders.").evidence[0]).toMatchObject({
      kind: "rejected",
      verdict: "deferred",
    }));

  test("shows both, where another repo adopted what one rejected", () => {
    const blog = treeOf({ "docs/adr/0001-a.md": adr("Login state", "Login state lives in Redis.") }, { name: "blog" });
    const { verdict, evidence } = pointOf("Keep sessions in Redis.", workspaceOf([treeOf(SHOP), blog]));
    expect(verdict).toBe("rejected_before");
    expect(evidence.map(({ kind, repo_name }) => `${kind} ${repo_name}`)).toEqual([
      "rejected shop",
      "decision shop",
      "decision blog",
    ]);
  });

  test("gives an option once, from its record", () => {
    const retold =
      "## Decisions\n\n- D1: Each server holds its sessions in process. Rejected: Redis (one more service).\n";
    const { evidence } = pointOf("Keep sessions in Redis.", {
      ...SHOP,
      "docs/feature/scale/design/wave-decisions.md": retold,
    });
    expect(evidence.map(({ source_file }) => source_file)).toEqual(Array(2).fill("docs/adr/0002-sessions.md"));
  });

  test("shows the part of a long decision that the point is about", () => {
    const long = `Logs are JSON.\n\n${"Fields are sorted by name. ".repeat(20)}\n\nRetention of logs is thirty days.`;
    const [{ snippet }] = pointOf("Set the retention of logs to thirty days.", {
      "docs/adr/0001-a.md": adr("Logs", long),
    }).evidence;
    expect(snippet).toBe("Logs are JSON.\n…\nRetention of logs is thirty days.");
  });

  test("is never the plan's own file, nor what that replaces", () => {
    const own = adr("Poll less", "Browsers poll for stock updates hourly.", { header: "**Supersedes**: ADR-1\n" });
    const files = { "docs/adr/0001-a.md": adr("Poll", "Browsers poll for stock updates."), "docs/adr/0002-b.md": own };
    expect(check(own.replaceAll("\n", "\r\n"), files).points).toMatchObject([{ verdict: "new", evidence: [] }]);
    expect(check(own.replace("hourly", "daily"), files).points[0].evidence).not.toEqual([]);
  });

  test("a secret in the plan is masked", () =>
    expect(pointOf("Connect to postgres://app:hunter2secret@db/orders").text).not.toContain("hunter2"));
});

describe("a long plan", () => {
  const filler = Array.from({ length: 40 }, (_, n) => `- Translate footer ${n + 100} into Welsh.`);
  const plan = [
    ...filler,
    "- Keep orders in Postgres.",
    "- Browsers will poll for stock updates.",
    "- Keep sessions in Redis.",
  ].join("\n");

  test("keeps its order while it fits", () =>
    expect(check(plan).points.map(({ line }) => line)).toEqual(Array.from({ length: 43 }, (_, n) => n + 1)));

  test("is paged within the budget, conflicts first, each point once", () => {
    const all = pages("resolve_concern", SHOP, { plan, max_chars: 2000 });
    expect(all.flatMap(({ points }) => points.map(({ line }) => line))).toEqual([
      43,
      42,
      41,
      ...filler.map((_, n) => n + 1),
    ]);
    expect(all.filter((page) => JSON.stringify(page).length > 2000)).toEqual([]);
    expect(all[0].warnings).toEqual([expect.stringContaining("truncated")]);
    expect(check(`${plan}.`, SHOP, { cursor: all[0].next_cursor })).toMatchObject({ argument: "cursor" });
  });
});

describe("the arguments", () => {
  test.each([
    [{}, "INVALID_ARGUMENT", "concern", /concern is missing.*plan/],
    [{ plan: "" }, "INVALID_ARGUMENT", "plan", /is empty/],
    [{ plan: " \n- \n" }, "INVALID_ARGUMENT", "plan", /is empty/],
    [{ plan: "a".repeat(20_001) }, "INVALID_ARGUMENT", "plan", /longer than 20000/],
    [{ plan: "- tape\n".repeat(1001) }, "INVALID_ARGUMENT", "plan", /more than 1000 points/],
    [{ plan: 7 }, "INVALID_ARGUMENT", "plan", /must be text/],
    [{ plan: "Use tape.", concern: "tape" }, "INVALID_ARGUMENT", "plan", /one of the two/],
    [{ plan: "", concern: "" }, "INVALID_CONCERN", undefined, /no letter/],
  ])("%#: are refused as $1", (args, error, argument, message) => {
    const response = call("resolve_concern", SHOP, args);
    expect([response.error, response.argument]).toEqual([error, argument]);
    expect(response.message).toMatch(message);
  });

  test.each(["", "null", null])("%j beside the other one is unset", (blank) => {
    expect(call("resolve_concern", SHOP, { plan: "Use tape.", concern: blank }).points).toHaveLength(1);
    expect(call("resolve_concern", SHOP, { plan: blank, concern: "orders" }).matches).not.toEqual([]);
  });

  test("the limit counts characters", () => expect(check(`Tape ${"😀".repeat(19_995)}`).points).toHaveLength(1));

  test("an unreachable repo that was asked for is an error", () => {
    const unreachable = [{ name: "shop", docPath: "/code/shop/docs", reason: "is missing" }];
    expect(check("Use tape.", workspaceOf([], { unreachable }), { repo_name: "shop" }).error).toBe(
      "REPO_PATH_NOT_FOUND",
    );
  });

  test.each([
    ["# Only a title", SHOP, {}, /proposes nothing/],
    ["Use tape.", SHOP, { status: "accepted", limit: 2, per_repo: false }, /^Ignored with a plan: status, limit\.$/],
    ["Use tape.", workspaceOf([]), {}, /No repo could be searched/],
    ["Use tape.", workspaceOf([{ ...treeOf(SHOP), uncovered: ["rfcs/**"] }]), {}, /not read, in rfcs/],
  ])("%#: %j gets a warning", (plan, source, args, warning) =>
    expect(check(plan, source, args).warnings[0]).toMatch(warning),
  );
});
