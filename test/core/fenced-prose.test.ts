import { expect, test } from "vitest";
import { outline } from "./helpers";
import { readerOf } from "./outline-helpers";

const { passagesIn, statementsIn } = readerOf("a.md");
const fenced = (text: string, language = "text") => `\`\`\`${language}\n${text}\n\`\`\``;
const DECISION = `## Decision\n${fenced("Orders live in SQLite.")}`;

test("a document that is written in text fences reads as prose, a line or an item at a time", () => {
  const options = fenced("MySQL: rejected, as it\nneeds a server.\niCloud: no.\n\n- Files\n  on disk\n# Not a heading");
  const text = `# Orders\nStatus: Accepted\n## Alternatives\n${options}\n${fenced("More")}\n## Slices\nNone.\n- S1 The first`;
  expect(passagesIn(text)).toBe(
    "h1:1 paragraph:2 h2:3 html:4 paragraph:5-6 paragraph:7 item:9-10 paragraph:11 html:12 html:13 paragraph:14 html:15 h2:16 paragraph:17 item:18",
  );
  expect(statementsIn(text)).toContainEqual(["9-10", "Files\non disk"]);
  const { blocks } = outline(text);
  expect([0, 2, 4, 12, 13].map((index) => blocks.headingAbove(index))).toEqual([-1, 0, 2, 0, 12]);
});

test.each([
  ["never closed", "## A\n```text\nOrders live here.", "h2:1 html:2 paragraph:3"],
  ["in Japanese", `## A\n${fenced("採用する。")}`, "h2:1 html:2 paragraph:3 html:4"],
  ["without a full stop", `## A\n${fenced("Keep all orders in SQLite")}`, "h2:1 html:2 paragraph:3 html:4"],
  ["empty", `${DECISION}\n\`\`\`text\n\`\`\``, "h2:1 html:2 paragraph:3 html:4 html:5 html:6"],
])("a fence of prose that is %s", (_, text, passages) => expect(passagesIn(text)).toBe(passages));

test.each([
  ["among prose", `${DECISION}\n## Why\nIt is small.`],
  ["among items", `${DECISION}\n## Why\n- It is small.`],
  ["under a label", `## Log\nOutput:\n${fenced("The job has ended.")}`],
  ["of another language", `## Decision\n${fenced("Orders live in SQLite.", "markdown")}`],
  ["with no sentence", `## Layout\n${fenced("src/\nlib/")}`],
])("a fence %s stays code", (_, text) => expect(passagesIn(text)).toContain("code:"));

test.each(["Status: Rejected", "- **Status**: Rejected", "a ── b", "+--+", "name    value", "$ make", "if (a) {"])(
  "%j keeps its fence as code, even among fences of prose",
  (line) =>
    expect(passagesIn(`${DECISION}\n## Example\n${fenced(`It looks like this.\n${line}`)}`)).toMatch(
      /paragraph:3 .* code:6-9$/,
    ),
);
