import { expect, test } from "vitest";
import { statementIn, statementOf, withTopic } from "../../../src/core/extract/decisions/wording";
import { outline } from "../helpers";

test.each([
  ["Summary: We ship kiwi.", "We ship kiwi."],
  ["Show a summary: one line", "Show a summary: one line"],
  ["We ship\n- kiwi\n- plum", "We ship; kiwi; plum"],
  ["We ship:\n- kiwi\n- plum", "We ship: kiwi; plum"],
  ["(b) We ship kiwi.", "We ship kiwi."],
  ["Option B — We ship kiwi.", "We ship kiwi."],
  ["Q12. We ship kiwi.", "We ship kiwi."],
  ["We ship plan (b) first.", "We ship plan (b) first."],
  ['"Kiwi", because it comes out best (see below).', "Kiwi"],
  ['"Kiwi" crates are shipped.', '"Kiwi" crates are shipped.'],
  ["We ship kiwi. Status: Accepted", "We ship kiwi."],
  ["We answer. Status: 404", "We answer. Status: 404"],
])("%j states %j", (written, statement) => expect(statementIn(written)).toBe(statement));

test.each([
  ["We ship:\n\n- kiwi\n- plum", "We ship: kiwi; plum"],
  ["We ship kiwi.\n\n- plum", "We ship kiwi."],
  ["We ship kiwi\n\nAnd plum", "We ship kiwi"],
  ["We ship:\n\n| Fruit | When |\n|---|---|\n| kiwi | May |\n| plum | June |", "We ship: kiwi: May; plum: June"],
  ["We ship:\n\n<!-- to do -->\n\n- kiwi", "We ship: kiwi"],
  ["We run:\n\n```sh\nmake kiwi\n```", "We run: make kiwi"],
  [`We run:\n\n\`\`\`sh\n${"make kiwi ".repeat(9)}\n\`\`\``, "We run"],
])("the passages %j state %j", (markdown, statement) =>
  expect(statementOf(outline(markdown).passages)).toBe(statement),
);

test.each([
  ["Fruit", "Kiwi", "Fruit: Kiwi"],
  ["Which fruit?", "Kiwi", "Which fruit? Kiwi"],
  ["Fruit", "Kiwi, because it keeps for many weeks.", "Fruit: Kiwi, because it keeps for many weeks."],
  ["Fruit", "We ship ripe kiwi.", "We ship ripe kiwi."],
  ["Fruit", "Ripe kiwi in big crates", "Fruit: Ripe kiwi in big crates"],
  ["Fruit", "Fruit is kiwi", "Fruit is kiwi"],
  ["Kiwi crates", "Kiwi", "Kiwi crates"],
  ["Fruit", "", "Fruit"],
  ["", "Kiwi", "Kiwi"],
])("on the topic %j, %j is told as %j", (topic, statement, told) => expect(withTopic(topic, statement)).toBe(told));
