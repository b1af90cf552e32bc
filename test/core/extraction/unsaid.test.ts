import { describe, expect, test } from "vitest";
import { adr, call, decisionsOf, exported, optionsOf, resolve, table } from "../helpers";

const RECORD = "docs/adr/0001-a.md";
const LOG = "docs/feature/jobs/design/wave-decisions.md";
const recordOf = (text: string, path = RECORD) => decisionsOf(text, path)[0];

describe("struck words", () => {
  const USE_KAFKA = "We will use Kafka for the jobs.";

  test.each([
    `~~We will use RabbitMQ for the jobs.~~\n\n${USE_KAFKA}`,
    `~~We will use RabbitMQ for the jobs.~~ ${USE_KAFKA}`,
    ...["~~RabbitMQ~~", "~~RabbitMQ~~ →", "<del>RabbitMQ</del>", "<s>RabbitMQ</s>", "~RabbitMQ~"].map(
      (struck) => `We will use ${struck} Kafka for the jobs.`,
    ),
  ])("are not in the statement of %j", (decision) => {
    expect(recordOf(adr("Jobs", decision)).statement).toBe(USE_KAFKA);
  });

  test("are not in a title, an item or a row", () => {
    const said = "Use ~~RabbitMQ~~ Kafka for the jobs";
    const titles = [
      recordOf(adr(said, "Yes.")),
      recordOf(`## Decisions\n\n- [D1] ${said}.`, LOG),
      recordOf(`## Decisions\n\n${table("ID | Decision", `D1 | ${said}`)}`, LOG),
    ].map(({ title }) => title);
    expect(titles).toEqual(Array(3).fill("Use Kafka for the jobs"));
  });

  test("still say what a decision was, where nothing stands in their place", () => {
    const text = adr("Jobs", `~~${USE_KAFKA}~~\n\nSuperseded by ADR-2.`, { status: "Superseded" });
    expect(recordOf(text).statement).toBe(USE_KAFKA);
  });

  test.each(["No longer needed", "see D4", "→ D4", "Rejected", "Deferred to v2", "Withdrawn", "Reversed", "Obsolete"])(
    "end a decision before %j",
    (remark) => {
      const { statement, status } = recordOf(`## Decisions\n\n- D3: ~~Cache the prices for a day~~ ${remark}`, LOG);
      expect([statement, status]).toEqual([expect.stringContaining("Cache the prices"), "superseded"]);
    },
  );

  test.each([
    ["~~Queue~~ **Job broker.** Use ~~SQS~~ Kafka, with ~~two~~ three brokers.", "Job broker: Use Kafka"],
    ["**Broker for ~~mail~~ jobs.** Use Kafka, with three brokers.", "Broker for jobs"],
  ])("leave the bold words of %j in their place", (text, title) => {
    const decision = recordOf(`## Decisions\n\n- [D1] ${text}`, LOG);
    expect([decision.title, decision.statement]).toEqual([
      expect.stringMatching(`^${title}`),
      expect.stringMatching(/Use Kafka, with three brokers\.$/),
    ]);
  });

  test("choose no option", () => {
    const choice = '~~Chosen option: "RabbitMQ"~~\n\nChosen option: "Kafka"';
    const text = `# Jobs\n\n## Considered Options\n\n- RabbitMQ\n- Kafka\n\n## Decision Outcome\n\n${choice}`;
    expect(optionsOf(text, RECORD).map(({ name }) => name)).toEqual(["RabbitMQ"]);
  });

  test("are not those between two paths, amounts or commands", () => {
    const decision = "Keep ~5 copies in ~/a and (~/b), at ~10 ms each, by %%time and %%sql.";
    expect(recordOf(adr("Jobs", decision)).statement).toBe(decision);
  });
});

test.each([
  ["Status: <strike>Accepted</strike> Deprecated", "deprecated"],
  ["## Status\n\n<!-- one of proposed, accepted --> Rejected", "rejected"],
  ["## Status\n\n%% Accepted once it is signed %%\nProposed", "proposed"],
  ["## Status {#status}\n\nRejected", "rejected"],
  ['!!! warning "Superseded" \n\n    Superseded by ADR-0002.', "superseded"],
])("the status of %j is %s", (header, status) => {
  expect(recordOf(`# Jobs\n\n${header}\n\n## Decision\n\nUse Kafka.`).status).toBe(status);
});

test("a key of the front matter may have spaces", () => {
  const text = `---\nstatus: accepted\nsuperseded by: ADR-0002\n---\n# Jobs\n\nUse Kafka.`;
  expect(recordOf(text).status).toBe("superseded");
});

test("an entity reads as its character", () => {
  expect(recordOf(adr("Caf&eacute; &#8211; R&D&rsquo;s &nosuch;", "Yes.")).title).toBe("Café – R&D’s &nosuch;");
});

describe("a condition in AsciiDoc", () => {
  const PATH = "docs/adr/0001-a.adoc";
  const branches = (name: string, set: string, unset: string) =>
    `ifdef::${name}[]\n${set}\nendif::[]\nifndef::${name}[]\n${unset}\nendif::${name}[]`;
  const record = (header: string, body: string) =>
    `= Jobs\n${header}\n\n== Status\n\n${body}\n\n== Decision\n\nUse Kafka.`;

  test.each([
    ["", "signed", "proposed"],
    [":signed:", "signed", "accepted"],
    [":signed:\n:signed!:", "signed", "proposed"],
    [":signed:", "other,signed", "accepted"],
    ["", "backend-html5", "accepted"],
    ["endif::[]\n:signed:", "signed", "accepted"],
    [":signed:", "other+signed", "proposed"],
    ["ifdef::other[]\n:signed:\nendif::[]", "signed", "proposed"],
    ["ifdef::other[:toc:]\n:signed:", "signed", "accepted"],
  ])("under %j, that on %s leaves the record %s", (header, name, status) => {
    expect(recordOf(record(header, branches(name, "Accepted", "Proposed")), PATH).status).toBe(status);
  });

  test.each([
    ["an attribute", branches("signed", ":state: Accepted", ":state: Proposed"), "{state}"],
    ["an item", "", `* {empty}\n${branches("signed", "Accepted", "Proposed")}`],
    ["a nested one", "", `ifdef::a[]\nifndef::b[]\nendif::[]\nAccepted\nendif::[]\nProposed`],
    ["one in a comment", "////\nifdef::a[]\n////", branches("signed", "Accepted", "Proposed")],
    ["one that is not closed", "ifndef::b[]\nendif::[]", "ifdef::a[]\nProposed"],
    ["an expression", "", "ifeval::[{version} > 2]\nAccepted\nendif::[]\nProposed"],
  ])("holds for %s", (_, header, body) => {
    expect(recordOf(record(header, body), PATH).status).toBe("proposed");
  });

  test("leaves the other branch to be searched, though it rejects nothing", () => {
    const files = {
      [PATH]: `${record("", "Accepted")}\n\nifdef::draft[]\n== Alternatives\n\n* Pulsar: too new\nendif::[]`,
    };
    expect([resolve(files, "pulsar").matches.length, exported(files).documents[0].rejected]).toEqual([1, []]);
  });
});

test.each(["", "---\ntitle: Carts\nstatus: accepted\n---\n"])(
  "a successor with no text, %j, is cited all the same",
  (text) => {
    const NEXT = "docs/adr/0002-b.md";
    const files = {
      [RECORD]: adr("1. Carts", "Keep the cart in Redis.", { status: "Superseded by ADR-2" }),
      [NEXT]: text,
    };
    const cited = [
      resolve(files, "cart redis").matches,
      resolve(files, "cart", { per_repo: true }).matches,
      call("resolve_concern", files, { plan: "- Follow ADR-2." }).touches,
    ];
    for (const places of cited)
      expect(places).toContainEqual(expect.objectContaining({ source_file: NEXT, start_line: 1 }));
  },
);
