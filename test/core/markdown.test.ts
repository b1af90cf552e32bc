import { describe, expect, test } from "vitest";
import { clip, head } from "../../src/core/base/strings";
import { field, parseJson, parseYaml, textField } from "../../src/core/base/structured";
import { frontMatterRange } from "../../src/core/document/formats/front-matter";
import { cellsOf } from "../../src/core/document/formats/markdown";
import { plainText } from "../../src/core/document/formats/markdown-inline";
import { headerOf, subtreeOf, trailOf, treeRange } from "../../src/core/document/navigation";
import { decodeText, looksBinary } from "../../src/core/document/text/encoding";
import { outline } from "./helpers";
import { readerOf } from "./outline-helpers";

const { passagesIn, fieldsIn } = readerOf("a.md");

describe("passages", () => {
  test.each([
    // Headings
    ["", ""],
    ["# A\n###### B\n####### C", "h1:1 h6:2 paragraph:3"],
    ["#tag\n\n#\n#\tA\n   # B", "paragraph:1 h1:3 h1:4 h1:5"],
    ["#\u00a0A\n##\u00a0B\n#\u00a1C", "h1:1 h2:2 paragraph:3"],
    ["A\n===\nB\nC\n--  \nD", "h1:1-2 h2:3-5 paragraph:6"],
    ["A\n= =\nB\n    ---\n++", "paragraph:1-5"],
    ['[a]: https://a.example\n---\n[bc]:x.md "A title"  \n---', "paragraph:1 paragraph:3"],
    ["[a]: is a label\n---\nSee [a]: b\n---", "h2:1-2 h2:3-4"],
    ["---\ntitle: A\n# B\n---\n# C", "h1:5"],
    // Rules
    ["A\n***\nB\n_ _ _\nC\n\n- - -\n", "paragraph:1 paragraph:3 paragraph:5"],
    ["**\n***a\n___b\n+++\naaa", "paragraph:1-5"],
    ["- A\n  ***\n  B", "item:1-3"],
    // Code
    ["```\n# A\n```\n# B", "code:1-3 h1:4"],
    ["~~~ `js`\n```\n# A\n~~~~\nB", "code:1-4 paragraph:5"],
    ["````\n```\n```` x\n    ````\n# A", "code:1-5"],
    ["``` a ` b\n``\n~~\n# A", "paragraph:1-3 h1:4"],
    ["A\n```\nB\n```", "paragraph:1 code:2-4"],
    ["    # A\n\t# B\n  \t# C\nD\n    # E", "code:1-3 paragraph:4-5"],
    // Lists
    ["- A\n* B\n+ C\n10. D\n9) E", "item:1 item:2 item:3 item:4 item:5"],
    ["-A\n1.B\n1x C\n. D\n\n1234567890. E\n\n123456789. F", "paragraph:1-4 paragraph:6 item:8"],
    ["/. A\n\n:. B", "paragraph:1 paragraph:3"],
    ["- A\n  - B\n\n  # C\n\nD", "item:1-4 paragraph:6"],
    ["- A\nruns on\n# B", "item:1-2 h1:3"],
    ["- A\n===\n---", "item:1-2"],
    ["- A\n  ===\nB", "item:1-2 paragraph:3"],
    ["- # A\nB", "item:1 paragraph:2"],
    ["- ```\n  A\nB", "item:1-2 paragraph:3"],
    ["1.  A\n\n    B\n\n   C", "item:1-3 paragraph:5"],
    ["-    A\n\n    B", "item:1 code:3"],
    ["-     code\n\n  A", "item:1-3"],
    [" - A\n\n  B", "item:1 paragraph:3"],
    ["-\tA\n\n    B\n\n   C", "item:1-3 paragraph:5"],
    ["- - A\n\n    # B\n  C\n# D", "item:1-4 h1:5"],
    ["- - A\n\n      B\nC", "item:1-4"],
    ["-\n  A\n\n  B", "item:1-4"],
    ["-   \n  # A", "item:1-2"],
    ["-\n\n  # A", "item:1 h1:3"],
    ["- -\n\n  # A", "item:1-3"],
    ["Since\n2026. it holds\n2. too\n11. and\n* \n1. A", "paragraph:1-5 item:6"],
    ["A\n- B", "paragraph:1 item:2"],
    // Quotes
    ["> # A\n> B\nruns on\n\n> C", "quote:1-3 quote:5"],
    ["> A\n>\nB", "quote:1-2 paragraph:3"],
    [">\n> A", "quote:1-2"],
    [">\n\n> A", "quote:1 quote:3"],
    [">    A\nB\n\n>     code\nC\n\n>A\nB", "quote:1-2 quote:4 paragraph:5 quote:7-8"],
    ["> ```\n> # A\n> ```\n> B\nC", "quote:1-5"],
    ["> A\n- B", "quote:1 item:2"],
    ["> A\n<span>\n<div>", "quote:1-2 paragraph:3"],
    [`${">".repeat(20_000)} # A\n# B`, "quote:1 h1:2"],
    // Tables
    ["| A | B |\n|:--|--:|\n| 1 | 2 |\n3\n\n4", "table-header:1-2 row:3 row:4 paragraph:6"],
    ["Above\nA | B\n:-: | ---\n# C", "paragraph:1 table-header:2-3 h1:4"],
    ["| A |\n|-|\n===\n---\nB", "table-header:1-2 row:3 paragraph:5"],
    ["| A |\n|-|\n    code", "table-header:1-2 code:3"],
    ["| A |\n|-|\n<br>", "table-header:1-2 paragraph:3"],
    ["| A | B |\n|---|", "paragraph:1-2"],
    ["| A | B |\n|---| |", "paragraph:1-2"],
    ["| A |\n|-:-|\n\n| A |\n|::-|\n\n|\n|", "paragraph:1-2 paragraph:4-5 paragraph:7-8"],
    ["A\n    | B |\n|-|", "paragraph:1-3"],
    ["A | B\n- | -", "paragraph:1 item:2"],
    ["- | A |\n  |-|\n  | 1 |\nB", "item:1-3 paragraph:4"],
    // HTML
    ["<!--\n# A\n\n-->\n# B", "html:1-4 h1:5"],
    ["A\n<!-- B -->\nC <!-- D\n# E", "paragraph:1 html:2 paragraph:3 h1:4"],
    ["<SCRIPT>\n\n# A\n</Script>\n<pre\n</pre>\n# B", "html:1-4 html:5-6 h1:7"],
    ["<?php\n# A\n?>\n<![CDATA[\n>\n]]>\n<!doctype\nhtml>\n# B", "html:1-3 html:4-6 html:7-8 h1:9"],
    ["A\n<Details open>B\n# C\n\n# D", "paragraph:1 paragraph:2-3 h1:5"],
    ['<my-tag2 a="b"> \n# A\n\n</span>\n# B\n\n<br/>\n# C', "paragraph:1-2 paragraph:4-5 paragraph:7-8"],
    ["A\n<span>\n# B", "paragraph:1-2 h1:3"],
    [
      "<b>A</b>\n# B\n<prefix> <!-- <? <![CDATA[ <!a\n# C\n<divide> D\n# E",
      "paragraph:1 h1:2 paragraph:3 h1:4 paragraph:5 h1:6",
    ],
  ])("case %#", (text, expected) => {
    expect(passagesIn(text), text.slice(0, 200)).toBe(expected);
  });

  test("a row knows the lines of its header", () => {
    const { passages } = outline("Above\n| A |\n|-|\n| 1 |\n| 2 |");
    const header = 2;
    expect(passages.map((passage) => headerOf(passage)?.start)).toEqual([undefined, undefined, header, header]);
  });

  test.each([
    [" | a | b \\| c | ", [" a ", " b \\| c "]],
    ["a||b", ["a", "", "b"]],
  ])("the cells of %j", (row, cells) => expect(cellsOf(row)).toEqual(cells));
});

describe("sections", () => {
  const nested = () => outline("Above\n# A\n## B\nText\n#### C\n## D\nText\n\n# E\n");

  test("nest by level, and text above the first heading is no one's parent", () => {
    const rows = nested().sections.map((each) => [
      each.index,
      each.title,
      each.parent?.title,
      each.end,
      treeRange(each),
    ]);
    expect(rows).toEqual([
      [0, "", undefined, 1, { start: 1, end: 1 }],
      [1, "A", undefined, 2, { start: 2, end: 7 }],
      [2, "B", "A", 4, { start: 3, end: 5 }],
      [3, "C", "B", 5, { start: 5, end: 5 }],
      [4, "D", "A", 7, { start: 6, end: 7 }],
      [5, "E", undefined, 9, { start: 9, end: 9 }],
    ]);
  });

  test("have a trail and a subtree", () => {
    const whole = nested();
    const titles = (sections: { title: string }[]) => sections.map(({ title }) => title).join("");
    expect(whole.sections.map((each) => titles(trailOf(each)))).toEqual(["", "A", "BA", "CBA", "DA", "E"]);
    expect(whole.sections.map((each) => titles(subtreeOf(each)))).toEqual(["", "ABCD", "BC", "C", "D", "E"]);
  });

  test.each([
    ["  ## Use **C#** ##  ", "Use C#"],
    ["# Issue #7 in C#", "Issue #7 in C#"],
    ["#1 is\nwrapped\n===", "#1 is wrapped"],
    [`# ${"a".repeat(5000)}`, "a".repeat(598)],
  ])("title %#", (text, title) => expect(outline(text).sections[0].title).toBe(title));
});

describe("front matter", () => {
  test.each([
    ["---\n\n# Title\n\nStatus: Accepted\n\n---", undefined],
    ["--- \ntitle: A\n---  \nText", 3],
    ["---\n# status: optional\n...", 3],
    ['---\n"a-key" : A\n\n---', 4],
    ["---\nJust a rule, then: prose\n---", undefined],
    ["---\ntitle: never closed", undefined],
    ["+++\ntitle = 'A'\n+++", 3],
    ["+++\ntitle = 'A'\n---", undefined],
    ["\ntitle: A\n---", undefined],
    [`---\n${"a: b\n".repeat(498)}---`, 500],
    [`---\n${"a: b\n".repeat(499)}---`, undefined],
  ])("range %#", (text, end) => expect(frontMatterRange(outline(text))).toEqual(end && { start: 1, end }));

  test.each([
    ["Title: Money: whole cents ", { title: "Money: whole cents" }],
    ['a: "A"\n\'b\' : \'B\'\nc: "C" or D\nd: say "D"', { a: "A", b: "B", c: '"C" or D', d: 'say "D"' }],
    [
      "a: >-\n  one\n  two - three\nb: |\n  four\nc: > 5\nd: 5 >",
      { a: "one two - three", b: "four", c: "> 5", d: "5 >" },
    ],
    ["tags:\n- x\n  - y\n# a comment\nb:\n  c: d", { tags: "x\ny", b: "c: d" }],
    ["  stray\na: 'Whole cents'", { a: "Whole cents" }],
  ])("fields of %j", (text, fields) => {
    expect(Object.fromEntries(outline(`---\n${text}\n---\nbody: no`).fields)).toEqual(fields);
  });

  test.each([
    ["accepted # was: superseded by ADR-1", "accepted"],
    ['"a # b" # c', "a # b"],
    ["# none yet", ""],
    ["C# and a#b", "C# and a#b"],
    ["A: b #3", "A: b #3"],
    ['"Say \\"no\\""', 'Say "no"'],
    ["'It''s fine'", "It's fine"],
    [">-\n  one\n\n  two\n", "one\ntwo"],
    ["one\n  two", "one two"],
    ["007 # a number stays as written", "007"],
    ["Issue #12 needs a retry", "Issue #12 needs a retry"],
    ["Retry #later", "Retry"],
    ["null", ""],
    ["~ # none", ""],
    ["[]", ""],
    ['["src/**", lib]', "src/**\nlib"],
    ['["src/*.{ts,js}", "a, b"]', "src/*.{ts,js}\na, b"],
    ['["a, b"]', "a, b"],
    ["[\n  a,\n  b\n]", "a\nb"],
    ["\n  - **/*.ts\n  - 'b'", "**/*.ts\nb"],
    ["\n  - a # why\n\n  - b", "a\nb"],
    ["\n  - id: 1\n    how: partly", "id: 1\nhow: partly"],
    ["[[ADR-5]]", "[[ADR-5]]"],
    ["[ADR-5](adr-5.md)", "[ADR-5](adr-5.md)"],
    ["{proposed | accepted}", "{proposed | accepted}"],
    [`"\\x67hp_${"a1B2".repeat(9)}"`, "[redacted]"],
    [`${"z ".repeat(4000)}z # too long to parse`, `${"z ".repeat(4000)}z # too long to parse`],
  ])("YAML value %#", (written, value) => {
    expect(fieldsIn(`---\nkey: ${written}\nnext: A: b\n---`)).toEqual({ key: value, next: "A: b" });
  });

  test.each([
    ['Title = "Say \\"no\\"" # why\ndate = 2024-03-01', { title: 'Say "no"', date: "2024-03-01" }],
    ["paths = ['a', 'b']\ndraft = false", { paths: "a\nb", draft: "false" }],
    ["[params]\nstatus = 'accepted'", { status: "accepted", params: "status: accepted" }],
    ["title = 'A'\nstatus = not quoted", { title: "A", status: "not quoted" }],
  ])("TOML %j", (text, fields) => expect(fieldsIn(`+++\n${text}\n+++\n# B`)).toEqual(fields));

  test("a document without it has no fields", () => expect(outline("a: b\nc: d").fields.size).toBe(0));
});

describe("plain text", () => {
  test.each([
    ["**Bold**, `code` and ~~struck~~", "Bold, code and struck"],
    ["[a link](x.md) and ![a picture](y.png)", "a link and a picture"],
    ["*one*, _two words_ and __three__", "one, two words and three"],
    ["snake_case_name, 2 * 3 * 4, _private_name, a*b*", "snake_case_name, 2 * 3 * 4, _private_name, a*b*"],
    ["a[0] (x) \\*starred\\* C:\\dir", "a[0] (x) *starred* C:\\dir"],
    ["A <!-- hidden --> B <!-- too -->", "A B"],
    [" one\ntwo \t three\tfour ", "one two three four"],
  ])("of %j", (markdown, text) => expect(plainText(markdown)).toBe(text));

  test.each([
    ["exactly ten", 11, "exactly ten"],
    ["one two three four", 16, "one two three…"],
    ["one two three — four", 18, "one two three…"],
    ["a-b, c unbrokenwordofmanyletters", 14, "a-b, c unbrok…"],
    ["abcd😀😀", 6, "abcd…"],
  ])("clips %j to %i", (text, limit, clipped) => expect(clip(text, limit)).toBe(clipped));

  test("is bounded", () => {
    expect(clip("a".repeat(101))).toHaveLength(100);
    expect([head("😀a😀", 4), head("😀ab", 3), head("abc", -1)]).toEqual(["😀a", "😀a", ""]);
  });
});

describe("encodings", () => {
  const bytes = (...parts: (string | number[])[]) => Buffer.concat(parts.map((part) => Buffer.from(part as string)));

  test.each([
    ["UTF-16 with no Latin letter", Buffer.from("\ufeff消息队列", "utf16le"), "消息队列"],
    ["the same, big-endian", Buffer.from("\ufeff消息队列", "utf16le").swap16(), "消息队列"],
    ["UTF-8 with a stray byte", bytes("é—", [0xff]), "é—\ufffd"],
    ["UTF-8 that holds a replacement character", bytes("\ufffd"), "\ufffd"],
    ["every line ending", bytes("a\r\nb\rc\r\r\nd\n"), "a\nb\nc\nd\n"],
  ])("%s", (_, saved, text) => {
    expect(decodeText(saved)).toBe(text);
    expect(looksBinary(saved)).toBe(false);
  });

  test.each([
    ["a stray zero", bytes("ab\0cd"), false],
    ["a zero among bytes that are no text", bytes("a\0", [0x89], "bc"), true],
    ["all zeros", new Uint8Array(64), true],
    ["UTF-16 without a BOM", Buffer.from("# Title", "utf16le"), false],
    ["a zero far down", bytes("a".repeat(5000), [0]), false],
  ])("binary: %s", (_, saved, isBinary) => expect(looksBinary(saved)).toBe(isBinary));
});

describe("JSON and YAML", () => {
  test("what cannot be parsed, or is too long to try, is undefined", () => {
    expect([parseJson("{"), parseYaml("a: ["), parseYaml(`a: ${"b".repeat(300_000)}`)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect([parseJson("[1]"), parseYaml("a: 1\na: 2")]).toEqual([[1], { a: 2 }]);
  });

  test("a field is only what the record itself holds", () => {
    expect([field({}, "constructor"), field(null, "a"), field("text", "length")]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(textField({ a: [" x", 2, { y: 1 }, true] }, "a")).toBe("x 2");
  });
});
