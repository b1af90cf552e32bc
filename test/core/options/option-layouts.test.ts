import { describe, expect, test } from "vitest";
import { rejectedIn } from "../../../src/core/extract/options/options";
import { check, checkEach, namesOf, optionsIn, outline, table } from "./cases";

const losersInFile = (path: string, text: string) => namesOf(rejectedIn(outline(text, path)).options);

describe("spec tools", () => {
  const kiro = (selected: string) =>
    `### Decision: Scheduler\n\n- **Alternatives Considered**:\n  1. APScheduler - in process\n  2. Celery - needs a broker\n- **Selected Approach**: ${selected}`;
  const complexity = (cell: string) =>
    table("Violation | Why Needed | Simpler Alternative Rejected Because", `Two queues | Bursts | ${cell}`);
  check([
    [
      "spec-kit's research",
      "## Flags\n\n**Decision**: Use pflag\n**Rationale**: It is there\n**Alternatives considered**:\n- Manual parsing: brittle\n- Env vars only: hidden",
      ["Manual parsing", "Env vars only"],
    ],
    ["spec-kit's plan", complexity("A single queue would stall mail"), ["A single queue"]],
    ["spec-kit's plan, unfilled", complexity("[why one queue is insufficient]"), []],
    ["spec-kit's plan, with only a reason", complexity("Too slow"), []],
    [
      "OpenSpec",
      "### Decision 1: Use JSON\n\n**Choice**: JSON\n\n**Alternatives considered:**\n- YAML: a dependency\n\n### Rejected: TOML",
      ["YAML", "TOML"],
    ],
    ["Kiro", kiro("APScheduler 3 with a job store"), ["Celery"]],
    ["Kiro, by number", kiro("Option 2"), ["APScheduler"]],
    ["Kiro, by a bare number", kiro("(2) as it is"), ["APScheduler"]],
    ["Kiro, when the winner cannot be told", kiro("Run it ourselves"), []],
  ]);

  test.each([
    [
      "- Sticky sessions: rejected, they reset.\n- A counter table: rejected, too slow.",
      ["Sticky sessions", "A counter table"],
    ],
    [
      "Keep the old store: rejected, it costs.\nA second region: rejected, too early.",
      ["Keep the old store", "A second region"],
    ],
  ])("nWave 4's fenced %j", (fenced, losers) => {
    const text = `# 002 Limit calls\nStatus: Accepted\n\n## Decision\n\n\`\`\`text\nUse a bucket.\n\`\`\`\n\n## Alternatives\n\n\`\`\`text\n${fenced}\n\`\`\`\n`;
    expect(losersInFile("docs/product/architecture/ADR-002.md", text)).toEqual(losers);
  });
});

describe("a log of decisions", () => {
  checkEach([
    ["## D-001 — Use Kafka\n\n### Alternatives\n\n- Kafka\n- Redis", ["Redis"]],
    ["## ADR-001 — Queue\n\n### Options\n\n- Kafka\n- Redis\n\n## ADR-002 — Cache\n\n**Decision**: Redis", []],
    ["## Alternatives\n\n**A) Min/max** — skewed.\n**B) Z-score** — assumes\na bell curve.", ["Min/max", "Z-score"]],
    ["## Alternatives\n\n**A) Min/max**\n**Effort** is low.", ["Min/max"]],
  ]);

  test("gives each option of one paragraph its own lines", () => {
    const options = optionsIn("## Alternatives\n\n**A) Cron** — it\ndrifts.\n**B) Polling** — slow.");
    expect(options.map(({ start, end }) => [start, end])).toEqual([
      [5, 6],
      [7, 7],
    ]);
  });
});

describe("an RFC's prose under Alternatives", () => {
  const cases: [string, string[]][] = [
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

test("reStructuredText", () => {
  const text =
    "7. Use queues\n#############\n\nRejected Alternatives\n*********************\n\nPoll the table\n==============\n\nIt is ``slow``.\n";
  expect(rejectedIn(outline(text, "a.rst")).options).toEqual([
    { name: "Poll the table", verdict: "rejected", reason: "It is slow.", start: 7, end: 10 },
  ]);
});

test("MADR in AsciiDoc", () => {
  const text =
    '= ADR007: Queue\n\n== Considered Options\n\n* Kafka\n* https://redis.io[Redis]\n\n== Decision Outcome\n\nChosen option: "Kafka", because it replays.\n';
  expect(losersInFile("a.adoc", text)).toEqual(["Redis"]);
});
