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
  "docs/adr/0003-polling.md": adr("Stock updates", "Use long polling for stock updates.", {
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
      "the accepted row of options",
      "| Option | Verdict |\n|---|---|\n| Disk | Rejected |\n| Tape | Accepted |",
      ["4 Tape | Accepted"],
    ],
    [
      "the chosen one of labelled options",
      "- Option A: disk\n- Option B (chosen): tape",
      ["2 Option B (chosen): tape"],
    ],
    ["a long bold sentence", "**We keep it all on tape**", ["1 We keep it all on tape"]],
    ["steps and tests", "# T\n\n## Steps\n\n- Use tape\n\n## Tests\n\n- Use a fake", ["5 Use tape", "9 Use a fake"]],
    ["a plan whose title is a word for an aside", "# Links\n\n- Shorten them", ["3 Shorten them"]],
    ["bold labels of four words", "**Tape for all**\n\n**Tape for all files**", ["3 Tape for all files"]],
    ["bold items", "- **Tape**", ["1 Tape"]],
    [
      "items with a box inside or a word struck",
      "- Tick [x] on it\n- Label all the ~~disks~~",
      ["1 Tick [x] on it", "2 Label all the disks"],
    ],
    ["bullets from a chat", "• Tape\n• Disk", ["1 Tape", "2 Disk"]],
    ["headings that propose, without their numbers", "# T\n\n## 1. Use tape", ["3 Use tape"]],
    ["in a fence that holds the plan", "Plan A - short:\n \n```\n- Tape\n```\n\nAgreed?", ["4 Tape"]],
    ["in a fence that is never closed", "Plan:\n\n```md\n- Tape\n- Disk\n- Film", ["4 Tape", "5 Disk", "6 Film"]],
    ["not in a fence among prose", "Why?\n\nHow?\n\n```\n- Tape\n```\n\nLabel it.", ["9 Label it."]],
    ["not in a fence under a step", "Steps:\n\n 10. Label it\n\n```\n- Tape\n```", ["3 Label it"]],
    ["Windows line ends", "\ufeff# T\r\n\r\n- Use tape\r\n- Label it\r\n", ["3 Use tape", "4 Label it"]],
  ])("are %s", (_, plan, points) => expect(pointsOf(plan)).toEqual(points));

  test("are read in the format that is named", () =>
    expect(check("= Backups\n\n. Use tape\n. Label it", {}, { plan_format: "asciidoc" }).points).toMatchObject([
      { line: 3, text: "Use tape" },
      { line: 4, text: "Label it" },
    ]));

  test("are the items and sentences of a passage that is too long to parse", () =>
    expect(pointsOf(`- Use **tape**\n  - Label it. It is ${"very ".repeat(8000)}long.`).slice(0, 2)).toEqual([
      "1 Use tape",
      "2 Label it.",
    ]));

  test.each([
    "## Tape",
    "| Option | Pros | Cons |\n|---|---|---|\n| Disk | fast | dear |\n| Tape | cheap | slow |",
    "- Option A: disk\n- Option B: tape",
    "```sh\nuse tape\n```",
    "- See below:\n\n```\nuse tape\n```",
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
    ["Files get lost.\n\n- Use tape.\n\nLabel it.", ["3 Use tape.", "5 Label it."]],
    ["# Backups\n\n## Goal\n\nFiles get lost.\n\n- Use tape.", ["7 Use tape."]],
    ["# Backups\n\n## Goal\n\n## Steps\n\nTape holds them.\n\n- Label it.", ["7 Tape holds them.", "9 Label it."]],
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
    ["Send stock updates by long polling.", "superseded"],
    ["Fetch prices as in ADR-3.", "superseded"],
    ["Fetch prices [like stock](docs/adr/0003-polling.md), following ADR-3.", "superseded"],
    ["ADR-3 tried that for stock updates.", "decided"],
    ["No Redis; keep sessions in process.", "decided"],
    ["Replace SQLite with Postgres as the store for orders.", "decided"],
    ["Keep orders in Postgres.", "decided"],
    ["Push stock updates as server-sent events instead of polling.", "decided"],
    ["Use SQLite for the test fixture of the orders store.", "decided"],
    ["Use event sourcing for orders.", "decided"],
    ["Send stock updates over WebSockets.", "decided"],
    ["Translate the footer into Welsh.", "new"],
    ["Open config files with Vim.", "new"],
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
    "We decided against Redis for sessions",
    "Keep sessions out of Redis",
    "Move sessions off Redis",
    "Choose Postgres over Redis for sessions",
    "Geen Redis voor sessions",
    "Postgres au lieu de Redis pour les sessions",
    "Do away with Redis for sessions",
    "Steer clear of Redis for sessions",
    "Wean sessions off Redis",
    "Redis would be overkill for sessions",
    "We could keep sessions in Redis",
    "Keep sessions in a Redis-like store",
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

  test.each([
    [
      '## Considered Options\n\n* RabbitMQ\n* Kafka\n\n## Decision Outcome\n\nChosen option: "RabbitMQ", because Kafka is too heavy.',
      "Use Kafka.",
    ],
    ["## Decision\n\nWe chose SVG over WebGL.", "Draw it with WebGL."],
  ])("after %j, %s conflicts", (decision, plan) =>
    expect(pointOf(plan, { "docs/adr/0001-a.md": `# The choice\n\n${decision}\n` }).verdict).toBe("rejected_before"),
  );

  test('"over" denies between two rivals, and not before a means', () => {
    const rest = alternatives("**gRPC**: browsers cannot speak it.");
    const files = { "docs/adr/0001-a.md": adr("Serve the catalogue", "Serve the catalogue as JSON.", { rest }) };
    expect(pointOf("Serve the catalogue over gRPC.", files).verdict).toBe("rejected_before");
    expect(pointOf("Choose JSON over gRPC for the catalogue.", files).verdict).toBe("decided");
  });

  test.each([
    ["Inline bucket/key/endpoint in the file", "Sign the config with a key."],
    ["Keep config.log as an audit trail", "Write config failures to .app/hook.log."],
    ["A new Config entity", "CREATE NEW config helper."],
    ["One method for both phases", "Show the config with one slide."],
    ["Two separate types", "Pass the config in a service with two entry points, a type and separate logs."],
  ])("a common word of %j is not its name", (name, plan) => {
    const rest = alternatives(`**${name}**: too rigid.`);
    expect(pointOf(plan, { "docs/adr/0001-a.md": adr("Config", "Config is passed in.", { rest }) }).verdict).toBe(
      "decided",
    );
  });

  test.each([
    "# Plan\n\n## Background jobs\n\n- Keep sessions in Redis.",
    "# Plan\n\n## Context propagation\n\n- Keep sessions in Redis.",
    "# Plan\n\n## Deleted accounts\n\n- Keep sessions in Redis.",
    "# Plan\n\n## Keep sessions in Redis\n\n- Translate the footer.",
    "• Translate the footer\n• Keep sessions in Redis",
    "- Feature: keep sessions in Redis.",
    "- Feature: checkout\n- Keep sessions in Redis.",
    "Here it is:\n\n```markdown\n# Plan\n\n- Keep sessions in Redis.\n```",
    `- Translate the footer. It is ${"very ".repeat(8000)}long. Keep sessions in Redis.`,
  ])("%#: a conflict is found wherever it stands", (plan) =>
    expect(check(plan).points[0].verdict).toBe("rejected_before"),
  );

  test("a conflict is found among 500 records that each reject the same thing", () => {
    const rest = alternatives("**Memcached**: one more service to run.");
    const records = Array.from({ length: 500 }, (_, n) => [
      `docs/adr/${1000 + n}-cache.md`,
      adr(`Cache for page ${n}`, `Page ${n} is cached in process.`, { rest }),
    ]);
    expect(pointOf("Cache the page in Memcached.", Object.fromEntries(records)).verdict).toBe("rejected_before");
  });

  test("options past the limit of one document are said to be unread", () => {
    const rest = alternatives(...Array.from({ length: 2000 }, (_, n) => `**Store${n}**: too slow.`));
    const files = { "docs/adr/0001-a.md": adr("Cache pages", "Pages are cached in process.", { rest }) };
    expect(pointOf("Cache pages in Store7.", files).verdict).toBe("rejected_before");
    expect(check("- Cache pages in Store1999.", files).warnings).toContainEqual(expect.stringContaining("0001-a.md"));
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

    expect(pointOf("Back up orders with volume snapshots and Litestream.", files).verdict).toBe("decided");
  });

  test("does not depend on the plan's length", () => {
    const ten = `- Keep sessions in Redis.\n- Send receipts through Mailgun.\n${"- Translate it.\n".repeat(8)}`;
    const conflictsIn = (plan) =>
      pages("resolve_concern", SHOP, { plan })
        .flatMap(({ points }) => points)
        .filter(({ verdict }) => verdict === "rejected_before").length;
    expect([conflictsIn(ten), conflictsIn(ten.repeat(10))]).toEqual([2, 20]);
  });

  test("a retelling of a rejection that was lifted is none", () => {
    const retold =
      "## Decisions\n\n- D1: Use long polling for stock updates. Rejected: WebSockets (the proxy drops them).\n";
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
    expect(linesOf("Move sessions to Redis.")).toEqual([3, 5]);
  });
});

describe("its evidence", () => {
  test("is why the option lost, then what won", () => {
    const place = { repo_name: "shop", source_file: "docs/adr/0002-sessions.md", status: "accepted" };
    expect(check("# Scale out\n\n- Keep sessions in **Redis**.")).toEqual({
      touches: expect.any(Array),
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
    expect(told(pointOf("Send stock updates by long polling."))).toEqual([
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

  test("is never the plan's own file", () => {
    const own = adr("Poll less", "Browsers poll for stock updates hourly.", { header: "**Supersedes**: ADR-1\n" });
    const files = { "docs/adr/0001-a.md": adr("Poll", "Browsers poll for stock updates."), "docs/adr/0002-b.md": own };
    const citedBy = (plan) => told(check(plan, files).points[0]);
    expect(citedBy(own.replaceAll("\n", "\r\n"))).toEqual(["decision Poll superseded"]);
    expect(citedBy(own.replace("hourly", "daily"))).toContain("decision Poll less accepted");
  });

  test("quotes a place once", () => {
    const [first, second] = check("- Keep sessions in Redis.\n- Put sessions in Redis.").points;
    expect(second.evidence[0]).toEqual({ ...first.evidence[0], snippet: "", quoted_under: 1 });
  });

  test("a secret in the plan is masked", () =>
    expect(pointOf("Connect to postgres://app:hunter2secret@db/orders").text).not.toContain("hunter2"));
});

describe("what a plan touches", () => {
  const filesOf = ({ touches }) => touches.map(({ source_file }) => source_file.split("/").at(-1));

  test("opens the answer, with the choice and the names of what lost", () => {
    const answer = check("# Orders\n\n- Shard the orders store.");
    expect(Object.keys(answer)[0]).toBe("touches");
    expect(answer.touches[0]).toEqual({
      repo_name: "shop",
      source_file: "docs/adr/0001-orders.md",
      start_line: 9,
      end_line: 11,
      title: "Keep orders in Postgres",
      status: "accepted",
      statement: "Postgres is the main store for orders.",
      rejected: ["SQLite"],
    });
  });

  test("says what replaced a dead decision", () =>
    expect(check("- Tune the long polling.").touches[0]).toMatchObject({
      status: "superseded",
      superseded_at: { source_file: "docs/adr/0004-push.md" },
    }));

  test("has the record that dropped a product, beside the one that kept it", () => {
    const files = {
      "docs/adr/0003-a.md": adr("Continue to use Findly", "We continue to use Findly as the search engine."),
      "docs/adr/0010-b.md": adr("Search in the database", "We replace Findly with full text search in Postgres."),
      ...SHOP,
    };
    expect(filesOf(check("Use Findly as the search engine.", files))).toEqual(["0003-a.md", "0010-b.md"]);
  });

  test("is ten at most, and has every record that the plan cites", () => {
    const near = Array.from({ length: 14 }, (_, n) => [
      `docs/adr/01${10 + n}-ship.md`,
      adr(`Parcel carrier${n}`, `Carrier${n} takes zone${n} parcel loads by route${n}.`),
    ]);
    const touched = filesOf(
      check(`- As ADR-2 allows, book ${near.map((_, n) => `Carrier${n}`)}.`, { ...SHOP, ...Object.fromEntries(near) }),
    );
    expect([touched.length, touched.includes("0002-sessions.md")]).toEqual([10, true]);
  });

  test("folds a restatement into its record", () => {
    const retold = "## Decisions\n\n- D1: Each server holds its sessions in process.\n";
    const files = { ...SHOP, "docs/feature/scale/design/wave-decisions.md": retold };
    expect(filesOf(check("- Each server holds fewer sessions.", files))).toEqual(["0002-sessions.md"]);
  });

  test("is nothing where no word is shared", () => expect(check("- Translate footers.").touches).toEqual([]));
});

describe("a long plan", () => {
  const filler = Array.from({ length: 40 }, (_, n) => `- Translate footer ${n + 100} into Welsh.`);
  const plan = [
    ...filler,
    "- Keep orders in Postgres.",
    "- Send stock updates by long polling.",
    "- Keep sessions in Redis.",
  ].join("\n");

  test("is paged within the budget, conflicts first, each point once", () => {
    const all = pages("resolve_concern", SHOP, { plan, max_chars: 2000 });
    expect(all.flatMap(({ points }) => points.map(({ line }) => line))).toEqual([
      42,
      43,
      41,
      ...filler.map((_, n) => n + 1),
    ]);
    expect(all.filter((page) => JSON.stringify(page).length > 2000)).toEqual([]);
    expect(all[0].warnings).toContainEqual(expect.stringContaining("truncated"));
    expect(all.map((page) => "touches" in page)).toEqual(all.map((_, at) => at === 0));
    expect(check(`${plan}.`, SHOP, { cursor: all[0].next_cursor })).toMatchObject({ argument: "cursor" });
  });
});

describe("the arguments", () => {
  test.each([
    [{}, "INVALID_ARGUMENT", "concern", /concern is missing.*plan/],
    [{ plan: "" }, "INVALID_ARGUMENT", "plan", /is empty/],
    [{ plan: " \n- \n" }, "INVALID_ARGUMENT", "plan", /is empty/],
    [{ plan: "a".repeat(200_001) }, "INVALID_ARGUMENT", "plan", /longer than 200000/],
    [{ plan: "- tape\n".repeat(10_001) }, "INVALID_ARGUMENT", "plan", /more than \d+ points/],
    [{ plan: 7 }, "INVALID_ARGUMENT", "plan", /must be text/],
    [{ plan: "Use tape.", concern: "tape" }, "INVALID_ARGUMENT", "plan", /one of the two/],
    [{ plan: "", concern: "" }, "INVALID_CONCERN", undefined, /no letter/],
  ])("%#: are refused as $1", (args, error, argument, message) => {
    const response = call("resolve_concern", SHOP, args);
    expect([response.error, response.argument]).toEqual([error, argument]);
    expect(response.message).toMatch(message);
  });

  test.each(["", " ", "null", null])("%j beside the other one is unset", (blank) => {
    expect(call("resolve_concern", SHOP, { plan: "Use tape.", concern: blank }).points).toHaveLength(1);
    expect(call("resolve_concern", SHOP, { plan: blank, concern: "orders" }).matches).not.toEqual([]);
  });

  test("the limit counts characters", () => expect(check(`Tape ${"😀".repeat(199_995)}`).points).toHaveLength(1));

  test("an unreachable repo that was asked for is an error", () => {
    const unreachable = [{ name: "shop", docPath: "/code/shop/docs", reason: "is missing" }];
    expect(check("Use tape.", workspaceOf([], { unreachable }), { repo_name: "shop" }).error).toBe(
      "REPO_PATH_NOT_FOUND",
    );
  });

  test.each([
    ["# Only a title", SHOP, {}, /proposes nothing/],
    ["Use tape.", SHOP, { status: "accepted", limit: 2, per_repo: false }, /^Ignored with a plan: status, limit\.$/],
    ["# T\n\n## Context\n\nOld.\n\n## Steps\n\n- Use tape.", SHOP, {}, /not checked.*"Context" \(line 3\)/],
    [
      "# T\n\n## Non-goals\n\n### Disk\n\nNo.\n\n## Steps\n\n- Use tape.",
      SHOP,
      {},
      /nothing: "Non-goals" \(line 3\)\.$/,
    ],
    ["Use tape.", workspaceOf([]), {}, /No repo could be searched/],
    ["Use tape. Adopt Redis.", workspaceOf([{ ...treeOf(SHOP), uncovered: ["rfcs/**"] }]), {}, /not read, in rfcs/],
  ])("%#: %j gets a warning", (plan, source, args, warning) =>
    expect(check(plan, source, args).warnings[0]).toMatch(warning),
  );
});
