import { describe, expect, test } from "vitest";
import { passageFinder } from "../../../src/core/document/navigation";
import { mayNameOption, rejectedIn } from "../../../src/core/extract/options/options";
import { losersIn, optionsIn, outline, table, times } from "./cases";

test.each([
  ["### Redis — rejected\n\nSlow.\n\n#### More\n\nVery.\n\n## Next", "3-9"],
  ["## Alternatives\n\n- Redis\n  - slow\n- NATS", "5-6 7-7"],
  ["## Alternatives\n\n**Redis**\n\n- slow\n\nVery.\n\n**NATS**", "5-9 11-11"],
  [table("Option | Verdict", "Kafka | Chosen", "Redis | Rejected"), "6-6"],
  [table("Aspect | Kafka ✅ | Redis", "a | b | c", "d | e | f"), "3-6"],
  ["One.\nTwo. Rejected: Redis\n(slow).\nFour.\nFive.\nSix.", "4-7"],
  ["- One.\n\n  Two.\n  - Rejected: Redis.", "6-6"],
])("cites the lines of %j", (markdown, lines) => {
  expect(
    optionsIn(markdown)
      .map(({ start, end }) => `${start}-${end}`)
      .join(" "),
  ).toBe(lines);
});

test("a finder takes words joined by hyphens as a phrase", () => {
  const page = outline("A rule is out.\n\nIt was ruled out.\n\n却下\n\n下却\n");
  expect(passageFinder("ruled-out 却下")(page).map(({ start }) => start)).toEqual([3, 5]);
});

describe("what is parsed", () => {
  const page = outline(
    "# Queue\n\nPlain.\n\nRejected: NATS.\n\n## Options\n\n- Kafka (chosen)\n- Redis\n\n### Option C: cron\n\nRejected.\n",
  );
  const { passages } = page;

  test("only passages that may name an option", () => {
    expect(passages.filter(mayNameOption).map(({ start }) => start)).toEqual([5, 9, 10, 12]);
  });

  test("a passage alone gives its own option, judged against its neighbours", () => {
    const asked = passages.filter(({ start }) => start === 10);
    expect(rejectedIn(page, asked)).toEqual({
      options: [{ name: "Redis", verdict: "rejected", reason: "", start: 10, end: 10 }],
      refusals: [],
    });
  });

  test.each([
    ["a long passage", `Rejected: Redis. ${"x".repeat(8000)}`, "1 is longer than 8000 bytes"],
    ["a long row", table("Option | Cost", `Redis | ${"x".repeat(8000)}`), "3 is longer than 8000 bytes"],
  ])("%s is read only in part, and the reason is given", (_, markdown, refusal) => {
    expect(rejectedIn(outline(markdown)).refusals).toEqual([refusal]);
  });

  test.each([
    ["quotes", `${"> ".repeat(2000)}Rejected: Redis.`],
    ["indentation", `- Rejected: Redis.\n${" ".repeat(128)}- x`],
    ["brackets", `> Rejected: Redis. ${"[".repeat(2000)}`],
  ])("%s too deep for remark are read as flat text", (_, markdown) => {
    expect(losersIn(markdown)).toEqual(["Redis"]);
  });

  test("a document is read up to a number of passages", () => {
    const { options, refusals } = rejectedIn(outline(times(501, (index) => `## q${index} — rejected`)));
    expect(options).toHaveLength(500);
    expect(refusals).toEqual(["501 is past the first 500 passages that may name an option"]);
  });
});
