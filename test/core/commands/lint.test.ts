import { describe, expect, test } from "vitest";
import { adr, baselineIn, beyond, type Files, findingsIn, treeOf } from "../helpers";

const [OLD, NEW, THIRD] = ["docs/adr/0001-old.md", "docs/adr/0002-new.md", "docs/adr/0003-third.md"];
const accepted = (header = "") => adr("A title", "Do it.", { header: header && `${header}\n` });
const withStatus = (status: string) => adr("A title", "Do it.", { status });

const findings = (files: Files, rule?: string, alsoOnDisk?: string[]) =>
  findingsIn(files, alsoOnDisk).filter((finding) => rule === undefined || finding.rule === rule);

/** "error 0001-old.md:3 The message" */
const lint = (rule: string, files: Files, alsoOnDisk?: string[]) =>
  findings(files, rule, alsoOnDisk).map(
    ({ severity, source_file, line, message }) => `${severity} ${source_file?.split("/").at(-1)}:${line} ${message}`,
  );

test("findings come in the order of files and lines", () => {
  const files = {
    [OLD]: `${accepted("[a](gone.md)")}\nThis ADR supersedes ADR-0009.`,
    [NEW]: accepted("Supersedes: ADR-0008"),
  };
  expect(findings(files).map(({ repo_name, source_file, rule }) => [repo_name, source_file, rule])).toEqual([
    ["shop", OLD, "dead-link"],
    ["shop", OLD, "supersession-missing"],
    ["shop", NEW, "supersession-missing"],
  ]);
});

describe("supersession", () => {
  test.each([
    ["Supersedes: ADR-0009\nReplaces: ADR-0009", "It replaces ADR-0009"],
    ["Superseded by: 0009-gone.md", "It is replaced by 0009-gone.md"],
    ["Amended by: ADR-0009", "It is amended by ADR-0009"],
    ["Supersedes: [GONE.md](../../GONE.md)", "It replaces GONE.md"],
    ["Supersedes: [that](docs/PLAN.md)", undefined],
    ["Supersedes: [the old one](gone.md)", "It replaces gone.md"],
    ["Supersedes: RFC-0009", "It replaces RFC-0009"],
    ["Supersedes: ADR-0001", undefined],
    ["Superseded by: ADR-NNN", undefined],
    ["Supersedes: [that](https://example.com/0009-x.md)", undefined],
    ["Supersedes: Design.md", undefined],
    ["Supersedes: [that](../../PLAN.md)", undefined],
    ["Supersedes: [that](../../../other/0009-x.md)", undefined],
  ])("%j points nowhere: %s", (header, claim) => {
    const files = { [OLD]: accepted(), [NEW]: accepted(header), "docs/old/design.md": "" };
    expect(lint("supersession-missing", files, ["PLAN.md", "docs/PLAN.md"])).toEqual(
      claim ? [`error 0002-new.md:4 ${claim}, which is not in this repo.`] : [],
    );
  });

  test("each missing target is reported", () => {
    expect(lint("supersession-missing", { [NEW]: accepted("Supersedes: ADR-0008, ADR-0009") })).toHaveLength(2);
  });

  test("a loop of three is found", () => {
    const [first, second, third] = [2, 3, 1].map((number) => withStatus(`Superseded by ADR-${number}`));
    expect(lint("supersession-loop", { [OLD]: first, [NEW]: second, [THIRD]: third })).toHaveLength(1);
  });

  test("a loop is reported once, and not at an ADR that only leads into it", () => {
    const files = {
      [OLD]: withStatus("Superseded by ADR-0002"),
      [NEW]: withStatus("Superseded by ADR-0003"),
      [THIRD]: withStatus("Superseded by ADR-0002"),
    };
    expect(lint("supersession-loop", files)).toEqual([
      "error 0002-new.md:3 Supersession goes in a loop, so none of these is in force: 0002-new.md → 0003-third.md → 0002-new.md.",
    ]);
  });

  test.each([
    [accepted(), true],
    [accepted("Supersedes: ADR-0003\nAmended by: ADR-0003"), true],
    [accepted("Supersedes: ADR-0003\nSuperseded by: ADR-0002"), false],
    [withStatus("Superseded"), false],
  ])("a replaced ADR has a stale status, case %#", (old, isStale) => {
    expect(lint("stale-status", { [OLD]: old, [NEW]: accepted("Supersedes: ADR-0001") })).toEqual(
      isStale ? ["error 0001-old.md:3 Its status reads as accepted, but 0002-new.md supersedes it."] : [],
    );
  });

  test.each([
    ["# Rules\nFollow ADR-0001, yes ADR-0001.", "2 It cites 0001-old.md, which is superseded by 0002-new.md."],
    ["See [it](docs/adr/0003-third.md).", "1 It cites 0003-third.md, which is superseded."],
    ["- A\n  ```\n  ADR-0001\n  ```\n  ADR-0003", "5 It cites 0003-third.md, which is superseded."],
    ...["ADR-0002 and ADR-0009", "ADR-0001, now ADR-0002", "ADR-0001 is superseded"].map((text) => [text, undefined]),
    ["Follow `ADR-0003`.", "1 It cites 0003-third.md, which is superseded."],
    ["Follow **the old\nADR-0003**.", "2 It cites 0003-third.md, which is superseded."],
    ["- A\n  ```\n  x\n  y\n  ```\n  Then ADR-0003,\n  yes ADR-0003", "6 It cites 0003-third.md, which is superseded."],
    ...["Follow billing/ADR-0001.", "Follow ADR-0001 in the billing repo."].map((text) => [text, undefined]),
    ...["    ADR-0001", "<!-- ADR-0001 -->", "> ~~~\n> ADR-0001"].map((text) => [text, undefined]),
  ])("a conventions file may not cite a superseded record: %j", (text, finding) => {
    const files = {
      [OLD]: withStatus("Superseded by ADR-0002"),
      [NEW]: accepted("Related: ADR-0001"),
      [THIRD]: withStatus("Superseded"),
      "CLAUDE.md": text!,
    };
    expect(lint("cites-superseded", files)).toEqual(finding ? [`error CLAUDE.md:${finding}`] : []);
  });
});

test.each([
  ["adr/ADR-12-queue.md", "# Queue", "error ADR-12-queue.md:1 It has the same number as 0012-cache.md."],
  ["adr/0012-queue-v1.2.md", "# Queue", "error 0012-queue-v1.2.md:1 It has the same number as 0012-cache.md."],
  ["adr/0013-queue.md", "# 12. Queue", "note 0013-queue.md:1 Its title has the number of 0012-cache.md."],
  ["adr/0013-queue.md", "# ADR-012: Queue", "note 0013-queue.md:1 Its title has the number of 0012-cache.md."],
  ["adr/0013-queue.md", "# Revisit ADR-012", undefined],
  ["adr/0013-queue.md", "# 12 factors", undefined],
  ...["0012a-queue", "adr-0012.1-queue", "0012-cache-addendum", "0012-cache.de", "2026-03-02-b"].map((name) => [
    `adr/${name}.md`,
    "",
    undefined,
  ]),
  ["web/adr/0012-queue.md", "# 12. Queue", undefined],
])("a number is taken twice only by two records of one folder: %s headed %j", (path, text, finding) => {
  const files = { "docs/adr/0012-cache.md": "# 12. Cache", "docs/adr/2026-03-02-a.md": "", [`docs/${path}`]: text! };
  expect(lint("duplicate-number", files)).toEqual(finding ? [finding] : []);
});

describe("dead links", () => {
  test.each([
    ["[a](gone.md#part) ``` b", "error", "gone.md"],
    ['[a](../gone%20too.md "A title")', "error", "../gone too.md"],
    ["[a](<no such/file.md>)", "error", "no such/file.md"],
    ["[a][label]\n\n[label]:  gone.md", "error", "gone.md"],
    ["![a](gone.png)", "note", "gone.png"],
    ["[a](../../src/gone.ts:12)", "note", "../../src/gone.ts"],
  ])("%j is found, with the severity %s", (text, severity, link) => {
    expect(lint("dead-link", { [OLD]: `# A\n\n${text}` }, ["src/main.ts"])).toEqual([
      `${severity} 0001-old.md:3 It links to ${link}, which does not exist.`,
    ]);
  });

  test.each([
    "[a](0001-old.md?raw) [b](#part) [c](https://example.com/a.md) [d](/a.md) [e](../../../sibling/a.md)",
    "[a](mailto:a@b.example) [b]({name}.md) [c](page) [d](page.html) [e](page.htm) [f](v1.2) [g](a.b/) [h](next.js)",
    "[a](../../lib/gone.ts) [b](ann@example.com) [c](docs/adr/0001-old.md)",
    "`[a](gone.md)` and <!-- [b](gone.md) -->",
    "[^note]: gone.md\n\nSee [label]: gone.md\n\n[label]: gone.md is prose",
  ])("none in %j", (text) => expect(lint("dead-link", { [OLD]: text }, ["docs/adr/next.js.md"])).toEqual([]));

  test.each([
    [OLD, withStatus("Deprecated")],
    ["docs/feature/cart/wave-decisions.md", "# Cart"],
  ])("in %s, which is history, one is a note", (path, text) => {
    expect(findings({ [path]: `${text}\n\n[a](gone.md)` }, "dead-link")).toMatchObject([{ severity: "note" }]);
  });

  test("one is cited at its own line, and in a log of the whole repo is an error", () =>
    expect(lint("dead-link", { "docs/decisions.md": "See\n[a](gone.md)\nand more." })).toEqual([
      "error decisions.md:2 It links to gone.md, which does not exist.",
    ]));

  test("Markdown does not look for a target in the folders above", () =>
    expect(lint("dead-link", { [OLD]: "[a](guide.md)", "docs/guide.md": "" })).toHaveLength(1));

  test("guides and memories are not checked", () => {
    const text = "- [2026-03-02] See [a](gone.md)";
    expect(findings({ "docs/guide.md": text, ".lumem/memory/project.md": text })).toEqual([]);
  });
});

describe("what is not written yet", () => {
  const UNTOUCHED = "It is still an untouched template: no decision has been written in it.";

  test.each([
    ...[
      'Chosen option: "{option 1}", because {why}.',
      "Chosen option: [option 1]",
      "What is the change that we propose?",
    ].map((text) => [text, true]),
    ...["{What we will do}", "- [D1] {decision}: {rationale}", "[Say what]", "<the decision>", "TODO.", "..."].map(
      (text) => [text, true],
    ),
    ...['Chosen option: "Postgres"', "{id} goes in the path", "Name it {id}", "[The plan](plan.md)"].map((text) => [
      text,
      false,
    ]),
    ...['<img src="a.png">', "<details>", "TODO lists stay", "The rest is TBD"].map((text) => [text, false]),
  ] as [string, boolean][])("a decision of %j is a template: %s", (decision, isTemplate) => {
    expect(lint("untouched-template", { [OLD]: adr("A title", decision) })).toEqual(
      isTemplate ? [`note 0001-old.md:11 ${UNTOUCHED}`] : [],
    );
  });

  test("so are a placeholder title and a log of bare headings, but not a guide", () => {
    const files = {
      [OLD]: adr("1. {Short title}", "Do it."),
      "docs/feature/a/wave-decisions.md": "# A\n## B",
      "docs/guide.md": "TODO",
    };
    expect(lint("untouched-template", files)).toEqual([
      `note 0001-old.md:11 ${UNTOUCHED}`,
      `note wave-decisions.md:1 ${UNTOUCHED}`,
    ]);
  });

  test.each([
    ["docs/feature/cart/b.md", "# Notes", "a.md"],
    ["docs/feature/cart/feature-delta.md", "## Wave: DISTILL\nPlans\n## Wave: DELIVER\nDone", "feature-delta.md"],
    ["docs/feature/cart/feature-delta.md", "## Wave: DISCUSS\nScope\n## Wave: DELIVER", undefined],
    ["docs/feature/cart/b.md", "# Notes\n## Key decisions\nWhole cents.", undefined],
    ["docs/feature/cart/b.md", "# Notes\n- [D1] Whole cents.", undefined],
    ["docs/feature/cart/wave-decisions.md", "Whole cents.", undefined],
    ["docs/evolution/cart.md", "Shipped.", undefined],
    [OLD, accepted("**Feature**: cart"), undefined],
  ])("a feature with %s lacks a decision, case %#", (path, text, cited) => {
    expect(lint("feature-without-decision", { "docs/feature/cart/a.md": "# Notes", [path]: text })).toEqual(
      cited ? [expect.stringContaining(`note ${cited}:1 The feature cart has no recorded decision`)] : [],
    );
  });
});

test("a number that two records have is a note where it is used", () => {
  const files = { [OLD]: accepted(), "docs/adr/0001-twin.md": accepted(), [NEW]: accepted("Amends: ADR-1") };
  expect(lint("supersession-ambiguous", files)).toEqual([
    "note 0002-new.md:4 It amends ADR-1, which may be 0001-old.md or 0001-twin.md. Link to the file.",
  ]);
  expect(lint("supersession-missing", files)).toEqual([]);
});

test.each(["US-03", "billing/ADR-9", "https://github.com/acme/shop/pull/23"])(
  "%s need not be in this repo",
  (target) => {
    expect(findings({ [NEW]: accepted(`Supersedes: ${target}`) })).toEqual([]);
  },
);

test("a letter makes an id of its own", () => {
  const files = { "docs/adr/ADR-012.md": accepted(), "docs/adr/ADR-012b.md": withStatus("Superseded") };
  expect(findings({ ...files, [NEW]: accepted("Supersedes ADR-012b") })).toEqual([]);
});

test("a status that is not understood is a note", () => {
  expect(lint("unknown-status", { [OLD]: withStatus("Purple"), [NEW]: "# No status" })).toEqual([
    expect.stringMatching(/^note 0001-old.md:3 Its status is not understood: "Purple"\. Write one of/),
  ]);
});

test("a stale status names the repo of its successor", () => {
  const billing = treeOf({ [NEW]: accepted("Supersedes shop ADR-1") }, { name: "billing" });
  expect(findingsIn({ [OLD]: accepted() }, [], [billing])).toMatchObject([
    { message: "Its status reads as accepted, but 0002-new.md in billing supersedes it." },
  ]);
});

test("two logs number their entries apart", () => {
  const log = "## ADR-001 — Keep a ledger\n\nUse it.\n";
  expect(lint("duplicate-number", { "docs/decisions.md": log, "docs/decision-log.md": log })).toEqual([]);
});

test("a log may repeat D1, but not ADR-1", () => {
  const log = ["D1", "D1", "ADR-001", "ADR-001"].map((id) => `## ${id} — Keep a ledger\n\nUse it.\n`).join("\n");
  expect(lint("duplicate-number", { "docs/decisions.md": log })).toEqual([
    "error decisions.md:13 It has the same number as ADR-001 in decisions.md.",
  ]);
});

test.each([
  ["a.rst", "A\n=\n\nSee :doc:`gone` and :doc:`a`.\n\n.. image:: gone.png", ["4 It links to gone.rst"]],
  [
    "a.adoc",
    "= A\n\nxref:adr/a.adoc[] xref:other:b.adoc[]\nxref:gone.adoc[] image:x.png[]",
    ["4 It links to gone.adoc"],
  ],
])("dead links in %s", (name, text, expected) => {
  const found = findings({ [`docs/adr/${name}`]: text }, "dead-link");
  expect(found.map(({ line, message }) => `${line} ${message.split(",")[0]}`)).toEqual(expected);
});

describe("a baseline", () => {
  const finding = (changes = {}) => ({
    ...{ rule: "dead-link", severity: "error", message: "Gone.", repo_name: "shop", source_file: OLD, line: 3 },
    ...changes,
  });
  const left = (earlier: object[], now: object[]) =>
    beyond(baselineIn(JSON.stringify({ findings: earlier })), now, ["shop", "billing"]);

  test.each([
    [{ line: 9 }, 0],
    [{ repo_name: "checkout" }, 0],
    [{ repo_name: "billing" }, 1],
    [{ rule: "other" }, 1],
    [{ message: "Other." }, 1],
    [{ source_file: NEW }, 1],
  ])("whose finding has %j leaves %i", (changes, count) => {
    expect(left([finding(changes)], [finding()])).toHaveLength(count);
  });

  test("excuses a finding only as often as it has it", () => {
    const [second, third] = [finding({ line: 5 }), finding({ line: 7 })];
    expect(left([finding(), finding()], [finding(), second, third])).toEqual([third]);
  });

  test.each(["", "[]", '{"findings":{}}', '{"findings":[null]}', '{"findings":[{"rule":"a"}]}'])("is not %j", (text) =>
    expect(baselineIn(text)).toBeUndefined(),
  );
});

test.each([
  ["accepted/0008-a.md", "pending/0008-b.md", "error"],
  ["0007-use-redis.md", "0007-use-redis-streams.md", "note"],
  ["0007-use-redis.md", "0007-use-redis.zh-Hans.md", ""],
])("the numbers of %s and %s give %j", (one, other, severity) => {
  const files = { [`docs/adr/${one}`]: accepted(), [`docs/adr/${other}`]: accepted() };
  expect(
    findings(files, "duplicate-number")
      .map((each) => each.severity)
      .join(),
  ).toBe(severity);
});

test.each(["~~[gone](gone.md)~~", "[new](0002\\-new.md)", "[[guide.md]]"])("%s is no dead link", (link) => {
  expect(lint("dead-link", { [OLD]: accepted(link), [NEW]: accepted(), "docs/guide.md": "# Guide" })).toEqual([]);
});

test.each([
  ["Follow ADR-0001 when you replace a cache entry.", 1],
  ["Follow ADR-0001; never use deprecated APIs.", 1],
  ["ADR-0001 is deprecated.", 0],
  ["ADR-0001 was replaced.", 0],
  ["We are replacing the queue of ADR-0001.", 0],
])("a rule that says %j has %i stale citations", (rule, count) => {
  const files = { [OLD]: withStatus("Superseded by ADR-0002"), [NEW]: accepted(), "CLAUDE.md": rule };
  expect(lint("cites-superseded", files)).toHaveLength(count);
});
