import { expect, test } from "vitest";
import { adr, decisionsOf, exported, findingsIn, optionsOf, resolve } from "../helpers";

const PATH = "docs/adr/0001-queue.md";

test.each([
  "We chose RabbitMQ because it is small.",
  "RabbitMQ was chosen.",
  "RabbitMQ was chosen, and Kafka stays on the shelf.",
  "Given that RabbitMQ is at hand, we chose this option.",
  "Since Kafka is large, we chose RabbitMQ.",
  "We chose RabbitMQ over Kafka.",
  "We decided to run RabbitMQ over Kafka.",
  "Kafka is large. We chose RabbitMQ when we had measured it.",
  "Use RabbitMQ over Kafka.",
  "We chose RabbitMQ, which is smaller than Kafka.",
  "We chose RabbitMQ, once we had measured it.",
])("by %j, the other options lost", (sentence) => {
  const text = `# Queue\n\n## Considered Options\n\n- Kafka\n- RabbitMQ\n- NATS\n\n## Decision\n\n${sentence}`;
  expect(optionsOf(text, PATH).map(({ name }) => name)).toEqual(["Kafka", "NATS"]);
});

test.each([
  ["In the context of orders, facing peaks, we decided for RabbitMQ.", "we decided for RabbitMQ."],
  ["We decided against Kafka. We decided to use RabbitMQ.", "We decided to use RabbitMQ."],
  ["The order queue is slow. We will write a memo. We will shard the order queue.", "We will shard the order queue."],
])("the choice in %j is told as %j", (text, told) => {
  expect(decisionsOf(adr("Order queue", text), PATH)[0]).toMatchObject({ statement: told });
});

test.each([
  "Kafka was rejected because it is large.",
  "Kafka has been ruled out.",
  "We rejected Kafka.",
  "We decided against Kafka.",
  "Rejected: Kafka.",
  "Kafka (rejected) is large.",
  "Kafka (the largest, ruled out) has many parts.",
  "Kafka was considered and rejected.",
  "Kafka was explicitly rejected.",
  "Alternative considered: Kafka.",
  "We chose RabbitMQ instead of Kafka.",
  "We chose RabbitMQ rather than Kafka.",
])("%j is found among much other prose", (sentence) => {
  const prose = "Orders arrive all day, and wait their turn.\n\n".repeat(20);
  expect(optionsOf(`# Queue\n\n${prose}${sentence}\n\n${prose}`).map(({ name }) => name)).toEqual(["Kafka"]);
});

test.each([
  ["Queues follow [the record](docs/adr/0001-queue.md).", ["cites-superseded"]],
  ["Queues follow ~~[the record](docs/adr/0001-queue.md)~~ the runbook.", []],
])("a link to a superseded record counts unless it is struck out: %j", (rule, expected) => {
  const files = {
    [PATH]: adr("Queue", "Use Kafka.", { status: "Superseded by ADR-0002" }),
    "docs/adr/0002-b.md": adr("Smaller queue", "Use RabbitMQ."),
    "CLAUDE.md": rule,
  };
  const findings = findingsIn(files).filter(({ rule }) => rule === "cites-superseded");
  expect(findings.map(({ rule }) => rule)).toEqual(expected);
});

test.each([
  "Two options were considered:",
  "We evaluated three approaches:",
  "There are two ways to do it:",
  "There are 2 main ways:",
  "We considered:",
])("in a record's context, the list after %j was weighed", (leadIn) => {
  const text = `# Queue\n\n## Context\n\n${leadIn}\n\n- Kafka\n- RabbitMQ\n\n## Decision\n\nWe chose RabbitMQ.`;
  expect(optionsOf(text, PATH).map(({ name }) => name)).toEqual(["Kafka"]);
});

test.each([
  [`Keep ${"all orders ".repeat(8)}safe, — everlastingly so`, `Keep ${"all orders ".repeat(8)}safe…`],
  [`Use ${"注文".repeat(60)}`, `Use ${"注文".repeat(47)}注…`],
  [`😀${"注".repeat(96)}😀😀`, `😀${"注".repeat(96)}…`],
])("a long title is cut at a word where one is near, and never within a character: case %#", (title, shown) => {
  expect(decisionsOf(adr(title, "Use queues."), PATH)[0].title).toBe(shown);
});

test.each([
  ["a.adoc", (level: number, title: string) => `${"=".repeat(level)} ${title}`],
  ["a.rst", (level: number, title: string) => `${title}\n${"=-~"[level - 1].repeat(title.length)}`],
])("in %s, a passage is ranked by its headings just as in Markdown", (name, heading) => {
  const write = (heading) =>
    [
      ...[heading(1, "Guide"), heading(2, "Invoices"), "They are sent monthly.", heading(3, "Storage")],
      ...["The retention is ten years.", heading(3, "Layout"), "One page.", heading(2, "Logs"), "They are plain text."],
      ...[heading(3, "Storage"), "The retention is short."],
    ].join("\n\n");
  const answer = (path: string, text: string, concern: string) => {
    const { confidence, matches } = resolve({ [`docs/${path}`]: text }, concern);
    return [confidence, ...matches.map(({ snippet }) => /ten years|short/.exec(snippet)?.[0])];
  };
  const markdown = write((level: number, title: string) => `${"#".repeat(level)} ${title}`);
  for (const [concern, first] of [
    ["invoice retention", "ten years"],
    ["log retention", "short"],
  ]) {
    expect(answer(name, write(heading), concern)).toEqual(answer("a.md", markdown, concern));
    expect(answer(name, write(heading), concern)[1]).toBe(first);
  }
});

test.each([
  ["~~[Proposed](a.md)~~ Superseded by [the next](0002-b.md)", "docs/adr/0002-b.md"],
  ["Superseded by [the next](0002-b.md), not ~~[the third](0003-c.md)~~", "docs/adr/0002-b.md"],
  ["Superseded by ~~[the third](0003-c.md)~~ [the next](0002-b.md)", "docs/adr/0002-b.md"],
])("a link that is struck out in the status %j names no successor", (status, successor) => {
  const files = {
    [PATH]: adr("Queue", "Use Kafka.", { status }),
    "docs/adr/0002-b.md": adr("Smaller queue", "Use RabbitMQ."),
    "docs/adr/0003-c.md": adr("Cache", "Use Redis."),
  };
  expect(exported(files).documents[0].decisions[0].superseded_by.source_file).toBe(successor);
});
