import { describe, expect, test } from "vitest";
import { adr, resolve } from "./helpers";

const filler = (count) => "Some other words fill this space. ".repeat(count).trim();
const answer = (text, concern = "ledger") => resolve({ "docs/adr/0001-a.md": text }, concern);
const snippetOf = (text) => answer(text).matches[0].snippet;

describe("a line from outside the decision", () => {
  test.each([
    ["Context", "## Context\n…\nThe ledger is one file."],
    ["Considered Options", "## Considered Options\n…\nThe ledger is one file."],
    ["Notes", "The ledger is one file."],
  ])("under %s", (heading, shown) => {
    const text = `# Books\n\n## ${heading}\n\nFirst.\n\nThe ledger is one file.\n\n## Decision\n\nShard it.\n`;
    expect(snippetOf(text)).toBe(`${shown}\n\n## Decision\n\nShard it.`);
  });
});

describe("a long decision in parts", () => {
  const money = "### Money\n\nIn cents.\n\nKeep a ledger of money.\n\nNever edit it.";
  const parts = `Split it.\n\n### Mail\n\n${Array(9).fill(filler(10)).join("\n\n")}\n\n${money}`;
  const shown = (title, concern) => answer(adr(title, parts), concern).matches[0].snippet;

  test("shows its opening and the part whose heading was asked about", () => {
    expect(shown("Books", "money")).toBe(`## Decision\n\nSplit it.\n…\n${money}`);
  });

  test.each([
    ["Books", "ledger"],
    ["Money", "money ledger"],
  ])("is read from its top where the heading adds nothing: %s, %s", (title, concern) => {
    expect(shown(title, concern)).toMatch(/### Mail[^]*Keep a ledger/);
  });
});

test.each([
  ["It looks like this:", "## Decision\n\nShard it."],
  ["It is simple.", "## Decision\n\nShard it.\n\nIt is simple."],
])("a snippet does not end on words that announce what it leaves out: %s", (words, snippet) => {
  expect(snippetOf(adr("Ledger", `Shard it.\n\n${words}\n\n\`\`\`\n${filler(90)}\n\`\`\``))).toBe(snippet);
});

describe("a decision that only gives an option's label", () => {
  const rest = "\n## Options\n\n### Option 1\n\nOne file. Rejected: slow.\n\n### Option 2\n\nA table for each year.\n";

  test("is shown with that option", () => {
    expect(snippetOf(adr("Ledger", "We chose option 2.", { rest }))).toBe(
      "## Decision\n\nWe chose option 2.\n…\n### Option 2\n\nA table for each year.",
    );
  });

  test.each([
    "We chose Option 2: yearly tables.",
    "We chose variant 2.",
    "Option 1 was rejected.",
    `We chose option 2. ${filler(12)}`,
  ])("is not one that says %s", (decision) => {
    expect(snippetOf(adr("Ledger", decision, { rest }))).toBe(`## Decision\n\n${decision}`);
  });
});

test("a rejected option whose reason is one long sentence is not cut before it", () => {
  const item = `- **One spreadsheet for each branch office, merged by hand every night**: Rejected. Merges lose rows${", and more rows".repeat(20)}.`;
  const { rejected_paths } = answer(adr("Ledger", "Shard it.", { rest: `\n## Alternatives\n\n${item}\n` }));
  expect(rejected_paths[0].snippet).toMatch(/^- \*\*One spreadsheet.*Merges lose rows.*\n…$/);
});

test("a heading over a list of the options is not one of them", () => {
  const rest = "\n## Alternatives\n\n### Files\n\nToo slow.\n\n### Short list of options to weigh\n\nSee above.\n";
  expect(answer(adr("Ledger", "Shard it.", { rest })).rejected_paths.map(({ name }) => name)).toEqual(["Files"]);
});
