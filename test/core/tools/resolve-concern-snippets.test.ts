import { describe, expect, test } from "vitest";
import { adr, call, resolve } from "../helpers";
import { byRank, filler } from "./matches";

const LOG = "docs/feature/checkout/design/wave-decisions.md";
/** Too long to come whole. */
const long = (record) => `${record}\n\n## References\n\n<!-- ${filler(110)} -->\n`;
const snippetOf = (text, concern = "ledger", path = LOG) =>
  resolve({ [path]: path === LOG ? text : long(text) }, concern).matches[0].snippet;

const answer = (text, concern = "ledger") => resolve({ "docs/adr/0001-a.md": long(text) }, concern);
const recordSnippet = (text) => answer(text).matches[0].snippet;

describe("a snippet", () => {
  test("of an ADR carries its Decision, wherever the words matched", () => {
    const text = `# A\n\n## Context\n\nThe ledger is slow.\n\n## Drivers\n\nNone.\n\n## Decision\n\nShard it.\n\n## Consequences\n\nGood.\n`;
    expect(resolve({ "docs/adr/a.md": text }, "ledger").matches[0]).toMatchObject({
      snippet: "## Context\n\nThe ledger is slow.\n…\n## Decision\n\nShard it.",
      lines: "3-5,11-13",
    });
  });

  test.each([
    [
      "## Decision Drivers\n\nSpeed.\n\n## Decisions made before\n\nOld.\n\n## 3. The decision: shard\n\nShard it.",
      "## 3. The decision: shard\n\nShard it.",
    ],
    [
      "## Context\n\nWhy.\n\n## Decision Outcome\n\nShard it.\n\n### Detail\n\nBy id.\n\n## Links\n\nNone.",
      "## Decision Outcome\n\nShard it.\n\n### Detail\n\nBy id.",
    ],
    ["## Context\n\nWhy.\n\n## Proposal\n\nShard it.\n\n<!-- note -->", "## Proposal\n\nShard it."],
    ["## Context\n\nWhy.\n\n## Plan\n\nShard it.", "## Plan\n\nShard it."],
  ])("finds an ADR's decision under any usual heading (%#)", (body, snippet) => {
    expect(snippetOf(`# Ledger\n\n${body}\n`, "ledger", "docs/adr/a.md")).toBe(snippet);
  });

  test("of an ADR leaves out status lines and links that only repeat its title", () => {
    const text = (title) =>
      `# ${title}\n\nReplaces the old ledger.\n\n## Decision\n\nShard it.\n\n## Links\n\nThe ledger.\n`;
    expect(snippetOf(text("Ledger"), "ledger", "docs/adr/a.md")).toBe("## Decision\n\nShard it.");
    expect(snippetOf(text("Books"), "ledger", "docs/adr/a.md")).toBe(
      "Replaces the old ledger.\n\n## Decision\n\nShard it.",
    );
  });

  test("of a Decision that is one huge line is a window round the hit", () => {
    expect(snippetOf(adr("A", `${filler(300)} The ledger. ${filler(300)}`), "ledger", "docs/adr/a.md")).toContain(
      "The ledger.",
    );
  });

  test("of a long Decision keeps its opening and the lines that matched", () => {
    const decision = ["Shard it.", ...Array(12).fill(filler(10)), "The ledger comes last."].join("\n\n");
    const snippet = snippetOf(adr("A", decision), "ledger", "docs/adr/a.md");
    expect(snippet).toMatch(/^## Decision\n\nShard it\.\n[^]*\n…\nThe ledger comes last\.$/);
    expect(snippet.length).toBeLessThanOrEqual(700);
  });

  test("of the best match is longer where that makes its Decision whole", () => {
    const decision = ["Shard the ledger.", ...Array(6).fill(filler(10).trim())].join("\n\n");
    expect(snippetOf(adr("A", decision), "ledger", "docs/adr/a.md")).toBe(`## Decision\n\n${decision}`);
  });

  test("leaves out a code block that is too long, and ends on no bare heading", () => {
    const decision = `Shard it.\n\n\`\`\`\n${filler(100)}\n\`\`\`\n\nBy id.\n\n### More\n\n${filler(100)}`;
    expect(snippetOf(adr("Ledger", decision), "ledger", "docs/adr/a.md")).toBe("## Decision\n\nShard it.\n…\nBy id.");
    const headed = `Shard it.\n\n### More\n\n${filler(100)}`;
    expect(snippetOf(adr("Ledger", headed), "ledger", "docs/adr/a.md")).toBe("## Decision\n\nShard it.");
  });

  test.each([
    [
      "a row with its header",
      "## Choices\n\n| ID | What |\n|---|---|\n| A | Tea |\n| B | Ledger |\n| C | Jam |",
      "| ID | What |\n|---|---|\n…\n| B | Ledger |",
    ],
    [
      "a header with its rows",
      `## T\n\n${filler(30)}\n\n| Ledger | B |\n|---|---|\n| 1 | 2 |`,
      "| Ledger | B |\n|---|---|\n| 1 | 2 |",
    ],
    ["one decision of a list", "## Key Decisions\n\n- [D1] Tea.\n- [D2] A ledger.\n- [D3] Jam.", "- [D2] A ledger."],
    [
      "the body of a heading",
      "## Ledger\n\nAppend only.\n\n### How\n\nBy id.\n\n## Other\n\nNo.",
      "## Ledger\n\nAppend only.",
    ],
    [
      "the whole of a short section",
      "## Storage\n\nAppend only.\n\nIt is a ledger.\n\n## Other\n\nNo.",
      "## Storage\n\nAppend only.\n\nIt is a ledger.",
    ],
    ["only the passage of a long section", `## Storage\n\nTea.\n\nIt is a ledger.\n\n${filler(30)}`, "It is a ledger."],
    [
      "the statement of a headed decision",
      `### D1 — Storage\n\nAppend only.\n\nIt is a ledger.\n\n### Other\n\n${filler(30)}`,
      "### D1 — Storage\n\nAppend only.\n\nIt is a ledger.",
    ],
    [
      "the list after a colon",
      `## S\n\n${filler(30)}\n\n**The ledger has:**\n\n- ids\n- sums`,
      "**The ledger has:**\n\n- ids\n- sums",
    ],
  ])("shows %s", (_, body, snippet) => {
    expect(snippetOf(`# Log\n\n${body}\n`)).toBe(snippet);
  });

  test.each([
    ["ledger", "the ledger is here"],
    ["db", "the database is here"],
    ["words ledger", "the ledger is here"],
    ["other_place", "the other place is here"],
    ["队列", "消息队列"],
  ])("of a huge line is a window round the hit for %s", (concern, hit) => {
    const { matches } = resolve({ [LOG]: `# Log\n\n${filler(300)} And ${hit} now. ${filler(300)}\n` }, concern);
    expect(matches[0]).toMatchObject({
      start_line: 3,
      end_line: 3,
      snippet: expect.stringMatching(new RegExp(`^…\nSome .{100,} And ${hit} now.{200,}\n…$`)),
    });
    expect(matches[0].snippet.length).toBeLessThanOrEqual(2400);
  });

  test("of a long paragraph cites the lines of its window", () => {
    const lines = Array.from({ length: 400 }, (_, n) => (n === 200 ? "the ledger is here" : `line ${n + 1} of many`));
    const [{ snippet, start_line, end_line }] = resolve({ [LOG]: lines.join("\n") }, "ledger").matches;
    expect(snippet).toBe(`…\n${lines.slice(start_line - 1, end_line).join("\n")}\n…`);
    expect([start_line < 201, end_line > 201]).toEqual([true, true]);
  });

  test("a huge heading gives a clipped title", () => {
    const [match] = resolve({ "docs/adr/a.md": `# Ledger ${filler(500)}\n` }, "ledger").matches;
    expect(match.title).toMatch(/^Ledger Some .{70,90}…$/);
    expect(match.snippet).toMatch(/^# Ledger .{1000,2400}\n…$/);
  });
});

describe("a guide's passage is shown", () => {
  const long = filler(30);
  test.each([
    ["alone where sections follow under it", "## A\n\nA ledger.\n\nMore.\n\n### B\n\nTwo.", "A ledger."],
    ["without the sections under its colon", "## A\n\nThe ledger has:\n\n### B\n\nOne.", "The ledger has:"],
    ["with a list that ends at a heading", `## A\n\n${long}\n\nLedgers:\n\n- a\n\n## B\n\nEnd.`, "Ledgers:\n\n- a"],
    [
      "with the first section under an empty heading",
      "## Ledger\n\n### B\n\nOne.\n\n### C\n\nTwo.",
      "## Ledger\n\n### B\n\nOne.",
    ],
  ])("%s", (_, body, snippet) => expect(snippetOf(`# T\n\n${body}\n`, "ledger", "docs/guide.md")).toBe(snippet));
});

describe("a line from outside the decision", () => {
  test.each([
    ["Context", "## Context\n…\nThe ledger is one file."],
    ["Considered Options", "## Considered Options\n…\nThe ledger is one file."],
    ["Notes", "The ledger is one file."],
  ])("under %s", (heading, shown) => {
    const text = `# Books\n\n## ${heading}\n\nFirst.\n\nThe ledger is one file.\n\n## Decision\n\nShard it.\n`;
    expect(recordSnippet(text)).toBe(`${shown}\n\n## Decision\n\nShard it.`);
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
  expect(recordSnippet(adr("Ledger", `Shard it.\n\n${words}\n\n\`\`\`\n${filler(90)}\n\`\`\``))).toBe(snippet);
});

describe("a decision that only gives an option's label", () => {
  const runnerUp = (text) =>
    resolve({ "docs/adr/a.md": adr("Ledger", "A ledger."), "docs/adr/b.md": text }, "ledger", {
      limit: 2,
    }).matches.find(({ source_file }) => source_file.endsWith("b.md")).snippet;
  const rest = "\n## Options\n\n### Option 1\n\nOne file. Rejected: slow.\n\n### Option 2\n\nA table for each year.\n";

  test("is shown with that option", () => {
    expect(runnerUp(adr("Old ledger", "We chose option 2.", { rest }))).toBe(
      "## Decision\n\nWe chose option 2.\n…\n### Option 2\n\nA table for each year.",
    );
  });

  test.each(["We chose Option 2: yearly tables.", "Option 1 was rejected.", `We chose option 2. ${filler(12)}`])(
    "is not one that says %s",
    (decision) => {
      expect(runnerUp(adr("Old ledger", decision, { rest }))).not.toContain("A table for each year");
    },
  );
});

test("a rejected option whose reason is one long sentence is not cut before it", () => {
  const item = `- **One spreadsheet for each branch office, merged by hand every night**: Rejected. Merges lose rows${", and more rows".repeat(20)}.`;
  const { rejected_paths } = answer(adr("Ledger", "Shard it.", { rest: `\n## Alternatives\n\n${item}\n` }));
  expect(rejected_paths[0].snippet).toMatch(/^- \*\*One spreadsheet.*Merges lose rows.*\n…$/);
});

describe("a window on a long line", () => {
  const windowOn = (line, concern = "ledger", args = {}) =>
    resolve({ [LOG]: `# Log\n\n${line}\n` }, concern, args).matches[0].snippet;
  const words = "and so forth ".repeat(300);

  test.each([
    ["between words", `${words}ledger ${words}`, /^…\n(?:(?:and|so|forth) )+ledger(?: (?:and|so|forth))+\n…$/],
    ["after a sentence", `${words}e.gx so "it ends." The ledger ${words}`, /^…\nThe ledger and/],
    [
      "at the hit, where there is no space",
      `${"ab-".repeat(900)}ledger${"-ab".repeat(900)}`,
      /^…\nledger[-ab]{300,1600}\n…$/,
    ],
    ["and runs to the end, where that is near", `${words}is the ledger`, /^…\n.* is the ledger$/],
  ])("opens %s", (_, line, shape) => expect(windowOn(line)).toMatch(shape));

  test.each([
    ["db", {}, "database", "db"],
    ["ledger", { other_words: "book" }, "book", "ledger"],
  ])("is on the concern's own word, %s, before a rarer stand-in", (concern, args, other, own) => {
    expect(windowOn(`The ${other}. ${filler(99)} One ${own}, two ${own}. ${filler(99)}`, concern, args)).toContain(
      `One ${own}`,
    );
  });
});

describe("the best match, where its record is too long to come whole,", () => {
  const shown = (rest) => recordSnippet(adr("Ledger", "Shard it.", { rest: `\n${rest}\n` }));
  const NAMES = ["Ant", "Bee", "Cat"];

  test.each([
    [
      "items",
      NAMES.map((name) => `- ${name}: ${filler(30)}`).join("\n"),
      /^- Ant.{300,}\n…\n- Bee.{300,}\n…\n- Cat.{300,}\n…$/,
    ],
    [
      "sections",
      NAMES.map((name) => `### ${name}\n\n${filler(4)}\n\n${filler(30)}`).join("\n\n"),
      /Ant[^#]{200,450}### Bee[^#]{200,500}### Cat[^#]{200,500}$/,
    ],
  ])("shares its room evenly among options that are %s", (_, options, shape) =>
    expect(shown(`## Alternatives\n\n${options}`).split("## Alternatives\n\n")[1]).toMatch(shape),
  );

  test.each([
    ["", "- Store@: slow."],
    ["| Option | Why |\n|---|---|\n", "| Store@ | slow |"],
    ["", "## Amendment @\n\nStore@ is back."],
  ])("has at most eight options or updates: %j, %j", (head, line) => {
    const lines = [..."0123456789"].map((n) => line.replaceAll("@", n));
    expect(shown(`## Alternatives\n\n${head}${lines.join("\n")}`).match(/Store\d/g)).toHaveLength(8);
  });

  test("has a part of each update, and not a bare date", () => {
    const updates = [1, 2].map((n) => `## Amendment ${n}\n\n${filler(40)}`).join("\n\n");
    expect(shown(`## Notes\n\nUpdated: 1 March 2024 (Ann)\n\n${updates}`)).toMatch(
      /^## Decision\n\nShard it\.\n…\n## Amendment 1[^#]{200,350}## Amendment 2[^#]{200,350}$/,
    );
  });

  test.each([
    ["Shard it.\n\nBy id.", false],
    [`Shard it.\n\n${filler(99)}`, true],
    [`${filler(99)}\n\nThe ledger is sharded.`, true],
  ])("is said to be truncated only where its decision is (%#)", (decision, isCut) =>
    expect(/rank 1 is truncated/.test(answer(adr("Ledger", decision)).warnings)).toBe(isCut),
  );

  test("has what stands under a heading that was asked about", () =>
    expect(recordSnippet(adr("Books", "Shard it.", { rest: "\n## Ledger\n\nIt is slow.\n" }))).toBe(
      "## Decision\n\nShard it.\n\n## Ledger\n\nIt is slow.",
    ));
});

test.each([
  ["ledger", { snippet: "## Decision\n\nShard it." }],
  ["src/cart/sum.ts", { snippet: "## Decision\n\nShard it.\n…\nThe ledger is `src/cart/sum.ts`.", lines: "9-11,17" }],
])("a lesser match has its choice alone, and any line that names the file asked about: %s", (concern, match) => {
  const files = {
    "docs/adr/a.md": adr("Ledger", "The ledger is in `src/cart/sum.ts`."),
    "docs/adr/b.md": adr("Books", "Shard it.", { rest: "\n## Notes\n\nFirst.\n\nThe ledger is `src/cart/sum.ts`.\n" }),
  };
  expect(byRank(resolve(files, concern, { limit: 2 }))[1]).toMatchObject(match);
});

describe("a rejected option's snippet", () => {
  const snippet = (options) =>
    answer(adr("Ledger", "Shard it.", { rest: `\n## Alternatives\n\n${options}\n` })).rejected_paths[0].snippet;

  test.each([
    [
      `### Paper\n\n${filler(9)} Rejected because it *burns* too well. It is.`,
      /^### Paper\n\n…\n.*Rejected because it \*burns\* too well/,
    ],
    [
      `### Paper\n\nIt is cheap.\n\nIt is old.\n\n${filler(9)}\n\nRejected because it burns.`,
      /^### Paper\n…\nRejected because it burns\.$/,
    ],
    [`- **Paper**: ${filler(9)} Rejected because it burns.`, /^- \*\*Paper\*\*/],
  ])("has its name, and skips to its reason where that has a passage of its own (%#)", (options, shape) =>
    expect(snippet(options)).toMatch(shape),
  );

  test("is shorter where the best match has shown it whole", () => {
    const [whole, cut] = [5, 60].map((count) => snippet(`- **Paper**: ${filler(count)}\n- **Slate**: heavy.`).length);
    expect([whole <= 120, cut > 120]).toEqual([true, true]);
  });

  test("has more room as a point's first evidence than the decision that follows it", () => {
    const files = {
      "docs/adr/a.md": adr("Ledger", `Shard it. ${filler(9)}`, {
        rest: `\n## Alternatives\n\n- **Paper**: ${filler(9)}\n`,
      }),
    };
    const { evidence } = call("resolve_concern", files, { plan: "Keep the ledger on paper." }).points[0];
    expect(evidence.map(({ snippet }) => snippet.length > 160)).toEqual([true, false]);
  });
});
