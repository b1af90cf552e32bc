// Records as people write them: looser than a template, and often with the choice in the middle of a paragraph.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { call, exported, findingsIn, fuzzing, optionsOf, resolve, table } from "../helpers";
import { checkEach, list, namesOf, optionsIn } from "./options";

const PATH = "docs/adr/0001-a.md";
const read = (text: string, path = PATH, others = {}) =>
  exported({ [path]: text, ...others }).documents.find(({ source_file }) => source_file === path);
const decided = (text: string) => `\n\n## Decision\n\n${text}`;
const argued = (name: string) => `${name}\n\nPros:\n\n- Known\n\nCons:\n\n- Costly`;

describe("the winner has not lost", () => {
  checkEach([
    [
      `## Options\n\n### 1. Datadog\n\n### 2. Sentry${decided("There was a trial of Sentry, but it used up our quota in a day, and more.\n\nSo we have decided to stay on Datadog.")}`,
      ["Sentry"],
    ],
    [
      "## Alternatives\n\n### MariaDB\n\n### Postgres\n\n## Findings\n\nAll told, the evidence favours **MariaDB**.",
      ["Postgres"],
    ],
    [
      `## Alternatives\n\n1. An inbox for each team\n2. A rota${decided("Option 1 - we will use the team queue")}`,
      ["A rota"],
    ],
    [`## Alternatives considered\n\n${list("Kuberentes", "Nomad")}${decided("We will use Kubernetes.")}`, ["Nomad"]],
    [
      `## Alternatives\n\n**[D2] Cache on disk**\n\n${table("Option | Why it lost", "Memory | It is lost on restart")}`,
      ["Memory"],
    ],
    [
      `## Options\n\n${list("Evict early", "Raise limits", "Set priorities")}${decided("Chosen options: `Evict early` & `Set priorities`")}`,
      ["Raise limits"],
    ],
    [
      `## Options\n\n### A: Ignore the file\n\n### B: Delete the file${decided("- B: Delete the file")}`,
      ["Ignore the file"],
    ],
    [
      `## Options\n\n${list("Ignore, but log it", "Ignore, and count it")}${decided('Chosen option: "Ignore, but log it"')}`,
      ["Ignore, and count it"],
    ],
    [
      "**Option 1A — One node**\n\n**Option 1B — Two nodes**\n\n**Recommendation: 1B.** One node was nearly enough.",
      ["One node"],
    ],
    [
      `## Options\n\n### Option 2: Flags\n\n### Option 3: Branches\n\n### Option 2a: Flags by Waffle${decided("Option 2a")}`,
      ["Branches"],
    ],
    [`## Considered Alternatives\n\n${list("Cron", "A queue")}${decided("Chosen Alternative: something else")}`, []],
    [`## Options\n\n${list("Cron", "A queue")}${decided("TBD")}`, []],
  ]);

  const NAMES = ["Kafka", "RabbitMQ", "Redis Streams", "Amazon SQS", "NATS", "Pulsar"];
  const LISTS = [
    (names) => `## Considered Options\n\n${list(...names)}`,
    (names) => `## Alternatives\n\n${names.map((name) => `### ${name}\n\nIt is slow.`).join("\n\n")}`,
    (names) => `## Rejected alternatives\n\n${list(...names.map((name) => `**${name}**: rejected, too slow`))}`,
    (names) => `## Context\n\n${names.map((name) => argued(`**${name}**`)).join("\n\n")}`,
    (names) => `## Options\n\n${table("Option | Verdict", ...names.map((name) => `${name} | Rejected`))}`,
    (names) => `## Notes\n\n${names.map((name) => `${name} was ruled out because it is slow.`).join(" ")}`,
  ];
  const CHOICES = [
    (winner) => [`Use ${winner} for events`, "It replays."],
    (winner, other) => [`Use ${winner}`, `Chosen option: "${other}"`],
    (winner) => ["Events", `We will use ${winner} for events.`],
    (winner) => ["Events", `Chosen option: "${winner}", because it replays.`],
    (winner, other) => [
      "Events",
      `There was a trial of ${other}, and it went badly for us all. We decided to use ${winner}.`,
    ],
  ];

  test("what the title or the statement chooses is never rejected, however the options are set out", () => {
    const parts = [
      fc.shuffledSubarray(NAMES, { minLength: 2 }),
      fc.nat(),
      fc.constantFrom(...LISTS),
      fc.constantFrom(...CHOICES),
      fc.boolean(),
    ];
    const holds = (names, place, listed, choose, isListFirst) => {
      const [winner, other] = [0, 1].map((step) => names[(place + step) % names.length]);
      const [title, statement] = choose(winner, other);
      const sections = [listed(names), `## Decision\n\n${statement}`];
      const text = `# ${title}\n\n${(isListFirst ? sections : sections.reverse()).join("\n\n")}\n`;
      expect(namesOf(optionsOf(text, PATH))).not.toContain(winner);
    };
    fc.assert(fc.property(...parts, holds), fuzzing(300));
  });
});

describe("what is no option", () => {
  const roll = `## Considered Options\n\n${list("Cron", "A queue")}${decided('Chosen option: "Cron"')}\n\n## Pros and Cons of the Options`;
  checkEach([
    [
      `## Options\n\n${table("Concern | Kafka | NATS", "Speed | high | high", "Cost | high | low")}${decided("We will use Kafka.")}`,
      ["NATS"],
    ],
    [
      `## Options\n\n${table("What matters | Kafka | NATS", "Speed | high | high")}${decided("We will use Kafka.")}`,
      ["NATS"],
    ],
    [`## Options\n\n### Formatter\n\n${list("Prettier", "Biome")}${decided("We will use Biome.")}`, ["Prettier"]],
    [
      `## Options\n\n### API\n\n#### 1. wrk\n\n#### 2. Grafana k6\n\n### CSV\n\n#### 1. By hand\n\n#### 2. By script${decided("k6 for the API")}`,
      ["wrk"],
    ],
    [`${roll}\n\n### Cron\n\n### Build a queue\n\n### Naming\n\n### Resources`, ["Build a queue"]],
    [`${roll}\n\nA queue\n\n- \`+\` It retries\n- \`-\` It needs a broker`, ["A queue"]],
    ["## Alternatives\n\nOne could clean up on dequeue. Yet:\n\n- a cleanup that fails cannot be tried again", []],
    [
      `## Context\n\nIt has the following query options:\n\n${list("$top", "$value")}${decided("Encode each value.")}`,
      [],
    ],
    [list("Proposed: under discussion", "Rejected: consensus against"), []],
    [
      `## Options\n\n${list("We will retry three times", "We will not retry a 404", "The cache stays internal")}${decided("Retry three times.")}`,
      [],
    ],
    ["Bad input rejected. The vendor is selected over coming weeks.", []],
    ["- Status: Proposed [Proposed, Accepted, Rejected, Superseded]", []],
    ["Filters work by:\n\n- Rejecting the request by its header", []],
    [
      `## Context\n\nIt changes in two ways:\n\n1. Clocks are trusted\n2. Votes are timed${decided("Clocks are trusted now.")}`,
      [],
    ],
  ]);
});

describe("options that are found", () => {
  checkEach([
    [`## Context\n\n${argued("### Kafka")}\n\n${argued("### NATS")}${decided("We will use Kafka.")}`, ["NATS"]],
    [`## Context\n\n${argued("**Kafka**")}\n\n${argued("**NATS**")}${decided("We will use Kafka.")}`, ["NATS"]],
    [
      `## Context\n\nThere are many options to deploy.\n\n${list("Pulumi", "Terraform")}${decided("Terraform will be used to deploy.")}`,
      ["Pulumi"],
    ],
    [
      `## Context\n\nOption 1: Sign in the app\n\nOption 2: Sign on paper${decided("We decided on Option 1.")}`,
      ["Sign on paper"],
    ],
    [
      `It can be done in two ways:\n\n1. Route by year\n2. A file for each year\n\nWe chose option 2.`,
      ["Route by year"],
    ],
    [
      `## Context\n\nOptions\n\n1. One gateway\n\n  Cons:\n\n  * Shared\n\n1. Many gateways${decided("We take option 2.")}`,
      ["One gateway"],
    ],
    ["Other options considered: NATS, SQS", ["NATS", "SQS"]],
    [
      `## Options\n\n${list("Poll the database each minute", "Push changes through a webhook")}${decided("Each change is pushed to a webhook.")}`,
      ["Poll the database each minute"],
    ],
    [
      `## Options\n\n${list("Do nothing", "Add a replica")}${decided("We decided to keep the status quo.")}`,
      ["Add a replica"],
    ],
    [
      `## Options\n\n- [Option 1] Cron\n- [Option 2] A queue${decided("Chosen option:\n\n- **[Option 2] A queue**")}`,
      ["Cron"],
    ],
    [
      "## Potential approaches\n\n### A view\n\nMySQL refuses it, so we abandoned this approach.\n\n### A table",
      ["A view"],
    ],
    ["We decided to build a monolith rather than three services in order to move fast.", ["three services"]],
  ]);

  test.each([
    ["- **Cron**: Simple and free. **Why it does not win:** too slow", "too slow"],
    ["### Cron\n\n- `+` Simple\n- `-` Too slow", "Too slow"],
  ])("the reason in %j is %j", (entry, reason) =>
    expect(optionsIn(`## Alternatives\n\n${entry}`)).toMatchObject([{ reason }]),
  );
});

describe("the statement", () => {
  const numbered = "## Options\n\n1. Canvas\n2. WebGL\n3. Inline SVG";
  test.each([
    [numbered + decided("We go with option 3."), "We go with option 3 (Inline SVG)."],
    [numbered + decided("Option 3"), "Charts: Inline SVG"],
    [numbered + decided("We will draw them as vectors (option 3)."), "We will draw them as vectors (option 3)."],
    [decided("Polling is safe. However, we have decided to push."), "However, we have decided to push."],
    [decided("Draw them by hand. We chose blue for the lines."), "Draw them by hand. We chose blue for the lines."],
    [decided("We decided as follows:\n\nThey are drawn with SVG."), "We decided as follows: They are drawn with SVG."],
    [decided("Chosen option:\n\n### Draw each one on the server"), "Draw each one on the server"],
    [decided("The change option that we're proposing or have agreed to implement."), "Charts"],
    [decided("![Tables](a.png)\n\n_Therefore_\n\nEach has a table of its own."), "Each has a table of its own."],
    [decided("We assume that few need it. Therefore, we'll ship it apart."), "Therefore, we'll ship it apart."],
    [decided('### Chosen option: "Draw each one on the server"\n\nOption 3 is slow.'), "Draw each one on the server"],
    [decided("TODO: Describe the way forward."), "Charts"],
    [
      "Technical Story: https://example.com/7\n\n## Context\n\nPhones are slow.\n\n## Examples\n\nAll assume Linux.",
      "Charts",
    ],
  ])("of %j is %j", (body, statement) => expect(read(`# Charts\n\n${body}`).decisions[0].statement).toBe(statement));

  test("of a Y-statement with a paragraph for each clause is its choice", () => {
    const { decisions, rejected } = read(
      "# Charts\n\nIn the context of reports,\n\nfacing slow phones,\n\n**we decided for** SVG,\n\n**and neglected** WebGL and Konva,\n\nto achieve sharp lines.",
    );
    expect([decisions[0].statement, namesOf(rejected)]).toEqual(["Charts: we decided for SVG", ["WebGL", "Konva"]]);
  });

  test("is never a row of the losers below its heading", () => {
    const { decisions, rejected } = read(
      `## Key decisions\n\n### [D4] Format\n\n${table("Format | Why it lost", "XML | Verbose")}`,
      "docs/feature/a/wave-decisions.md",
    );
    expect([decisions.map(({ statement }) => statement), namesOf(rejected)]).toEqual([["Format"], ["XML"]]);
  });
});

describe("the status", () => {
  test("of a single decision is not the verdict on one of its options", () => {
    const text = `### D2: Keys\n\n${table("Option | Key | Verdict", "One key | id | Rejected", "Two keys | id, owner | Chosen")}`;
    expect(read(text, "docs/feature/a/wave-decisions.md")).toMatchObject({
      decisions: [{ status: "unknown" }],
      rejected: [{ name: "One key" }],
    });
  });

  test.each([
    ["md", "# A\n\n## Status\n\n- [ ] Proposed\n- [x] Accepted\n- [ ] Rejected", "accepted"],
    ["md", "# A\n\n**Status**:\n- [x] Proposed\n- [X] Accepted\n- [ ] Superseded by ADR-2", "accepted"],
    ["md", "# A\n\nStatus: ☐ Proposed ☑ Accepted ☐ Rejected", "accepted"],
    ["md", "# A\n\nStatus: Proposed | **Accepted** | Rejected", "accepted"],
    ["md", "# A\n\n## Status\n\n- Proposed\n- **Accepted**\n- Rejected", "accepted"],
    ["md", "# A\n\n## Status\n\n- Proposed\n- Accepted\n- Rejected", "unknown"],
    ["md", "# A\n\n## Status\n\n- [ ] Accepted\n- [ ] Superseded by ADR-2", "unknown"],
    ["md", "# A\n\nStatus: Not-Implemented", "unknown"],
    ["md", "# Queue\n\n# Queue\n\nStatus: Rejected", "rejected"],
    ["md", "# A\n\n## Status\n\n### Rejected\n\nToo slow.", "rejected"],
    ["md", `# A\n\n${table("Status | Decided", "Owner | Ops")}`, "accepted"],
    ["md", `# A\n\n${table("Status | Decided", "Rejected | 2020-01-02")}`, "rejected"],
    ["md", "# A\n\n!!! warning\n\n    This ADR is superseded by ADR-2.\n\nStatus: Accepted", "superseded"],
    ["rst", "=====\nQueue\n=====\n\nFor mail\n--------\n\n:Status: Rejected", "rejected"],
    ["rst", "Queue\n=====\n\nStatus\n   Rejected", "rejected"],
    ["rst", "Queue\n=====\n\n.. admonition:: Status\n\n   Rejected", "rejected"],
    ["rst", "Queue\n=====\n\n.. note:: Read on\n\nTerm\n  Its sense\n\n:Status: Rejected", "rejected"],
    ["adoc", "= A\n:page-status: rejected", "rejected"],
    ["adoc", "= A\n:status: draft\n:status: rejected", "rejected"],
  ])("in the %s %j is %s", (extension, text, status) =>
    expect(read(text, `docs/adr/0001-a.${extension}`).status).toBe(status),
  );

  test.each([
    [table("No | Title | Status", "1 | [Rejected mail](./0001-a.md) | Deprecated"), "# A", "deprecated"],
    ["- [A](0001-a.md) - Rejected", "# A", "rejected"],
    ["## Proposed\n\n- [A](0001-a.md)", "# A", "proposed"],
    ["- [A](0001-a.md) - Rejected mail is kept", "# A", "unknown"],
    ["- [A](0001-a.md) - Rejected", "# A\n\nStatus: Accepted", "accepted"],
  ])("with the index %j, of %j, is %s", (index, text, status) =>
    expect(read(text, PATH, { "docs/adr/README.md": `# Records\n\n${index}` }).status).toBe(status),
  );
});

describe("other processes and markup", () => {
  test("a KEP has the status and date of its kep.yaml", () => {
    const yaml = { "keps/node/1234-swap/kep.yaml": "status: withdrawn\ncreation-date: 2021-02-03" };
    expect(read("# KEP-1234: Swap", "keps/node/1234-swap/README.md", yaml)).toMatchObject({
      status: "rejected",
      date: "2021-02-03",
      decisions: [{ title: "Swap" }],
    });
  });

  test.each(["peps/pep-0008.rst", "pep-0008.rst"])("%s has its title in its header", (path) => {
    const text =
      "PEP: 8\nTitle: Style guide\nStatus: Active\nCreated: 05-Jul-2001\n\nAbstract\n========\n\nIndent by four.";
    expect(read(text, path)).toMatchObject({
      title: "Style guide",
      status: "accepted",
      date: "2001-07-05",
      decisions: [{ id: "PEP-0008" }],
    });
  });

  test.each([
    ["== Use Kafka\n\n=== Status\n\nAccepted", "Use Kafka"],
    ["= icon:bug[] Fix the queue", "Fix the queue"],
  ])("the AsciiDoc %j is titled %j", (text, title) => expect(read(text, "docs/adr/1-a.adoc").title).toBe(title));

  test("an AsciiDoc heading that is a reference has the title that it refers to", () => {
    const text =
      "= A\n\n== Options\n\n[[one]]\n=== Cron\n\n[[two]]\n=== A queue\n\n== Decision\n\nChosen option: <<one>>\n\n== Pros and Cons of the Options\n\n=== <<one>>\n\n=== <<two>>";
    expect(namesOf(read(text, "docs/adr/1-a.adoc").rejected)).toEqual(["A queue"]);
  });

  test("a template with a placeholder for its number is no record", () =>
    expect(read("# Title", "docs/adr/DRXXX-decision-record-template.md")).toBeUndefined());
});

describe("dates and single decisions", () => {
  test.each([
    ["**Date: 2021-09-22**", "2021-09-22"],
    ["Date: 23/10/24", "2024-10-23"],
    ["Introduced: 2022-03-30", "2022-03-30"],
  ])("%s is %s", (line, date) => expect(read(`# A\n\n${line}`).date).toBe(date));

  test.each([
    ["2024-05", true],
    ["2024-11", false],
  ])("04/05/2024 may be since %s: %s", (since, isKept) => {
    const files = { [PATH]: `# Ledger\n\nDate: 04/05/2024${decided("Keep a ledger.")}` };
    expect(resolve(files, "ledger", { since }).matches !== undefined).toBe(isKept);
    expect(call("list_concerns", files, { since }).concerns.length > 0).toBe(isKept);
  });

  test.each([
    [
      "docs/feature/a/wave-decisions.md",
      "Date: 2024-03-04\n\n## Locked decisions\n\n- Use PostgreSQL.\n- [DT1] No cache",
    ],
    ["DECISIONS.md", "- 2024-03-04: Use PostgreSQL.\n- 2024-03-04 — No cache"],
    ["DECISIONS.md", "2024-03-04: Use PostgreSQL.\n2024-03-04: No cache"],
  ])("%s with %j has two dated decisions", (path, body) =>
    expect(read(`# Log\n\n${body}`, path).decisions).toMatchObject([
      { statement: "Use PostgreSQL.", date: "2024-03-04" },
      { statement: "No cache", date: "2024-03-04" },
    ]),
  );

  test("a task under way is not done", () => {
    const files = {
      "specs/001-cart/spec.md": "# Cart",
      "specs/001-cart/tasks.md": "- [x] One\n- [~] Two\n- [~] Three",
    };
    expect(
      call("query_context", files, { repo_name: "shop", feature_id: "001-cart", view: "overview" }).overview.tasks,
    ).toEqual({ done: 1, total: 3 });
  });

  test("lint finds nothing in a wrapped sentence, or in a record with one TBD", () => {
    const files = {
      "CLAUDE.md": "- Polling (ADR-1) has been\n  superseded.",
      [PATH]: `# A\n\nStatus: Superseded by ADR-2${decided("We poll.")}`,
      "docs/adr/0002-b.md": `# B\n\nStatus: Accepted${decided("### Owner\n\nTBD\n\n### Queue\n\nWe use Kafka for all events.")}`,
    };
    expect(findingsIn(files)).toEqual([]);
  });
});

test("a menu of statuses that was left in rejects nothing", () => {
  const text =
    "# Types\n\n- Status: Proposed [Proposed, Accepted, Rejected, Deprecated, etc.]\n\n## Decision\n\nUse TypeScript.\n";
  expect(optionsOf(text, "docs/adr/0001-a.md")).toEqual([]);
});

test("a list of states rejects nothing", () =>
  expect(optionsOf("# Orders\n\nThe phases: Created, In progress, Rejected, Shipped.")).toEqual([]));

test('"this option" is the one that its sentence began with', () => {
  const choice = decided("Given that a rota is fair to all, we have decided to go with this option.");
  expect(namesOf(optionsIn(`## Options\n\n### 1. An inbox\n\n### 2. A rota${choice}`))).toEqual(["An inbox"]);
});

test("a comment above the title changes nothing", () => {
  const text = `# Options for caching\n\n- Pages, for a minute\n- Images, for a day${decided("Keep pages at the edge for a minute.")}`;
  const told = ({ title, rejected = [], decisions }) => [title, rejected.length, decisions[0].statement];
  for (const above of ["", "<!-- markdownlint-disable -->\n\n"])
    expect(told(read(above + text))).toEqual(["Options for caching", 0, "Keep pages at the edge for a minute."]);
});
