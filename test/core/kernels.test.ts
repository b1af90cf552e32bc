import { expect, test } from "vitest";
import { survey } from "../../src/core/document/text/content";
import { SIGNS_OF_SECRETS } from "../../src/core/document/text/secrets";
import { tokenize } from "../../src/core/document/text/token-index";
import { tokensIn } from "../../src/core/document/text/tokens";
import { outline } from "./helpers";

const encode = (text) => new TextEncoder().encode(text);

test.each([
  "Use flushRetryQueue — or not",
  "HTTPServer IPort OAuth iOS APIs IPv6 base64Url S3Bucket",
  "résumé→消息队列 a",
  "—",
  "",
  "twice twice oneTwoThree oneTwoThree",
  "eightchr eightchrs eightchreightchr eightchreightchrs",
  `${"x".repeat(64)} ${"x".repeat(65)} ${"x".repeat(200)}Tail`,
  `${"oneTwo".repeat(40)} ${"oneTwo".repeat(40)}`,
])("the tokenizer agrees with the plain one on %s", (text) => expect([...tokenize(text)]).toEqual(tokensIn(text)));

test("nothing of a longer text is left over for the next", () => {
  tokenize("twofold three");
  expect([...tokenize("two")]).toEqual(tokensIn("two"));
  survey(encode("a\nb\nc\nghp_"));
  expect(survey(encode("a"))).toEqual({
    lineStarts: Int32Array.of(0, 2),
    isPlain: true,
    isUtf8: true,
    linesWithSigns: [],
    linesWithNames: [],
  });
});

test("a comment has no tokens", () => {
  const { tokens, passageEnds } = outline("one two\n\n<!-- three -->\n\n# four").index;
  expect([[...tokens], [...passageEnds]]).toEqual([tokensIn("one two four"), [2, 2, 3]]);
});

test.each(SIGNS_OF_SECRETS)("the survey sees %s at either end of a text, and notes a line once", (sign) => {
  expect(survey(encode(`${sign}\nplain\n${sign} ${sign}\né${sign}`)).linesWithSigns).toEqual([1, 3, 4]);
});

test.each([
  ["a | b\n--- | :-:", "table-header"],
  ["| a \\| b |\n|-|", "table-header"],
  ["| a | b |\n| -: | - |  ", "table-header"],
  ["| a | b |\n|---|", "paragraph"],
  ["| a |\n|:|", "paragraph"],
  ["| a |\n|- -|", "paragraph"],
  ["| a |\n    |---|", "paragraph"],
])("%j begins with a %s", (text, kind) => expect(outline(text).blocks.at(0).kind).toBe(kind));
