import { describe, expect, test } from "vitest";
import { outline } from "../helpers";
import { readerOf } from "./reader";

const { passagesIn, fieldsIn, firstProse, marksIn } = readerOf("a.md");

describe("passages", () => {
  test.each([
    // Headings
    ["", "html:1"],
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
    // Admonitions of MkDocs, and logs with a line to each day
    [
      "!!! note\n\n    A\n\nB\n\n    code\n\n!!! tip\n\nC",
      "paragraph:1 quote:3 paragraph:5 code:7 paragraph:9 paragraph:11",
    ],
    ["    code\n\n??? note\n\n\tA", "code:1 paragraph:3 quote:5"],
    ["!!! note\n\n ```    js\n code\n ```", "paragraph:1 code:3-5"],
    ["!!! note\n---\n\n    code\n\n!!! tip", "h2:1-2 code:4 paragraph:6"],
    ["2026-01-05: A\n2026-01-06: B\n\n2026-01-07: C\nruns on", "paragraph:1 paragraph:2 paragraph:4-5"],
    ["2026-01-05: A\n2026-01-06: B\n\n2026-01-07: C\n===\n# D", "paragraph:1 paragraph:2 h1:4-5 h1:6"],
    [
      "!!! note\n\n2026-01-05: A\n2026-01-06: B\n\n2026-01-07: C\n2026-01-08: D\n---",
      "paragraph:1 paragraph:3 paragraph:4 h2:6-8",
    ],
    ["!!! note\n\n    A\n\n!!! tip\n    B", "paragraph:1 quote:3 paragraph:5-6"],
    ["<pre>\n</pre>\n<textarea>\n\nA\n</textarea>", "html:1-2 html:3-6"],
  ])("of %j are %s", (text, expected) => expect(passagesIn(text)).toBe(expected));

  test("quotes may nest without end", () => expect(passagesIn(`${">".repeat(20_000)} # A\n# B`)).toBe("quote:1 h1:2"));

  test.each([
    ["a | b\n--- | :-:", "table-header"],
    ["| a \\| b |\n|-|", "table-header"],
    ["| a | b |\n| -: | - |  ", "table-header"],
    ["| a | b |\n|---|", "paragraph"],
    ["| a |\n|:|", "paragraph"],
    ["| a |\n|- -|", "paragraph"],
    ["| a |\n    |---|", "paragraph"],
  ])("%j begins with a %s", (text, kind) => expect(outline(text).passages[0].kind).toBe(kind));
});

describe("sections", () => {
  test("nest by level, and text above the first heading is no one's parent", () => {
    const { sections } = outline("Above\n# A\n## B\nText\n#### C\n## D\nText\n\n# E\n");
    expect(sections.map(({ title, parent, start, end }) => [title, parent?.title, start, end])).toEqual([
      ["", undefined, 1, 1],
      ["A", undefined, 2, 2],
      ["B", "A", 3, 4],
      ["C", "B", 5, 5],
      ["D", "A", 6, 7],
      ["E", undefined, 9, 9],
    ]);
  });

  test.each([
    ["  ## Use **C#** ##  ", "Use C#"],
    ["# Issue #7 in C#", "Issue #7 in C#"],
    ["#1 is\nwrapped\n===", "#1 is wrapped"],
    [`# ${"a".repeat(5000)}`, "a".repeat(598)],
  ])("have a title without its markup, case %#", (text, title) => expect(outline(text).sections[0].title).toBe(title));
});

describe("front matter", () => {
  test.each([
    ["---\n\n# Title\n\nStatus: Accepted\n\n---", undefined],
    ["--- \ntitle: A\n---  \nText", 3],
    ["---\n# status: optional\n...", 3],
    ['---\n"a-key" : A\n\n---', 4],
    ["---\nJust a rule, then: prose\n---", undefined],
    ["---\ntitle: never closed", undefined],
    ["---\n  \n# Title\n\nStatus: Accepted\n\n---", undefined],
    ["+++\ntitle = 'A'\n+++", 3],
    ["+++\ntitle = 'A'\n---", undefined],
    ["\ntitle: A\n---", undefined],
    [`---\n${"a: b\n".repeat(498)}---`, 500],
    [`---\n${"a: b\n".repeat(499)}---`, undefined],
  ])("is no passage, where it is front matter at all: case %#", (text, end) => {
    const [first] = outline(`${text}\n\n# After`).passages;
    expect(first.start > (end ?? 3)).toBe(end !== undefined);
  });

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
    ["[a, b]", "a\nb"],
    ["one\n  - two", "one - two"],
    ["A: b\n\n  c: d", "A: b c: d"],
    ["\n  - **/*.ts\n\n  - b", "**/*.ts\nb"],
    ["[**/*.ts, lib]", "**/*.ts\nlib"],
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

describe("inline markup", () => {
  test.each([
    ["# Keep `__init__.py` empty", "Keep __init__.py empty"],
    ["# Rate\\-limit \\(per key\\) ##", "Rate-limit (per key)"],
    ["#\u00a0Use C#", "Use C#"],
    ["Use *one*\nqueue\n===", "Use one queue"],
    ["# Replaces ADR\u20111\u00a0too", "Replaces ADR-1 too"],
  ])("the title of %j", (text, title) => expect(outline(text).sections[0].title).toBe(title));

  test.each([
    ["snake_case_name, 2*3*4 and a * b", "snake_case_name, 2*3*4 and a * b"],
    ["*never closed and `nor this", "*never closed and `nor this"],
    ["in**side**out and un~~done~~", "insideout and undone"],
    ["`List<b>` and Map<K, V>", "List<b> and Map<K, V>"],
    ["a<br/>b <!-- c\nd --> e", "a · b \n e"],
    ["&lt;a&gt; &mdash; &unknown;", "<a> — &unknown;"],
    ["[x] and ![y][z] and m[**0**]", "[x] and ![y][z] and m[0]"],
    ["- Like this:\n  ```\n  Status: Rejected\n  ```\n  and so on", "Like this:\n\n\n\nand so on"],
    ["> Like this:\n> ~~~yaml\n> status: rejected", "Like this:\n\n"],
    ["Use ` a` or `b ` or `c d e`", "Use  a or b  or c d e"],
    ["Use `a b ` or ` c d`", "Use a b  or  c d"],
    ["_a_ and b_", "a and b_"],
  ])("the text of %j", (markdown, text) => expect(firstProse(markdown).text).toBe(text));

  test.each([
    ["**A** ~~b~~ `c` *d*", ["strong A", "struck b", "code c"]],
    ['[**A**](a_(1).md "Title") [b](<b c.md>)', ["strong A", "link A a_(1).md", "link b b c.md"]],
    ["[![Accepted](a.svg)](b.md)", ["image Accepted a.svg", "link Accepted b.md"]],
    ["[[ADR-5]] [[ADR-6|six]]", ["link ADR-5 ADR-5", "link six ADR-6"]],
    ["See <https://a.example/b_c_>", ["link https://a.example/b_c_ https://a.example/b_c_"]],
    [
      '[one][A  b], [a b][], [a b], ![c][a b], [d][e]\n\n[a B]: <x.md> "Title"\n[a b]: later.md',
      ["link one x.md", "link a b x.md", "link a b x.md", "image c x.md"],
    ],
    ["[a]( x.md )", ["link a x.md"]],
    ["`a` **b [c](x.md)** `d`", ["code a", "strong b c", "link c x.md", "code d"]],
    ["[a]: x.md", []],
    ["A note[^1]\n\n[^1]: x.md", []],
  ])("the marks of %j", (markdown, marks) => expect(marksIn(markdown)).toEqual(marks));

  test("a link in a cell or a nested item finds its definition", () => {
    const [, row, item] = outline("| A |\n|-|\n| [b][c] |\n\n- [d][c]\n  - [e][c]\n\n[c]: x.md").passages;
    expect(row.cells[0].marks).toMatchObject([{ target: "x.md" }]);
    expect(item.prose).toMatchObject([{ text: "d", children: [{ text: "e" }] }]);
  });
});

describe("statements", () => {
  const read = (markdown) => {
    const file = outline(markdown);
    return file.passages.at(-1).prose.map(({ text, lead }) => [text, lead]);
  };

  test.each([
    ["**Redis**: too much to run.", "Redis: too much to run.", "Redis"],
    ["- **A `lock`\n  table** in `db_main`,\n  with **care**", "A lock\ntable in db_main,\nwith care", "A lock table"],
    ["12. Use `a**b` for p95 < 2 & more_of_it", "Use a**b for p95 < 2 & more_of_it", undefined],
    ["__Redis__ is *too* _much_", "Redis is too much", "Redis"],
    ["Use [Redis](redis.md) &amp; <b>more</b> \\* 2", "Use Redis & more * 2", undefined],
    ["Two ** stars ** stay", "Two ** stars ** stay", undefined],
    ["Use `` a`b `` or ` c `", "Use a`b or c", undefined],
    ["- One\n  - Nested", "One", undefined],
    ["> **Quoted** prose", "Quoted prose", "Quoted"],
    ["Ends in a space \nand goes on", "Ends in a space\nand goes on", undefined],
    ["-\tAfter a tab", "After a tab", undefined],
    ["- One\n\n  Two\n  - Nested", "One\n\nTwo", undefined],
    ["> # Heading\n> Text", "Text", undefined],
    ["-\n  - Nested", "", undefined],
  ])("%j is read as a reader sees it", (markdown, text, lead) => expect(read(markdown)).toEqual([[text, lead]]));

  test.each([
    ["| **Redis** | `no` |", "no"],
    ["| **Redis** | ~~yes~~ no |", "yes no"],
    ["| **Redis** | `a\\|b` |", "a|b"],
    ["**Redis** | no", "no"],
    ["  | **Redis** | no |  ", "no"],
  ])("the row %j is read cell by cell", (row, second) => {
    expect(read(`| Option | Verdict |\n|---|---|\n${row}`)).toEqual([
      ["Redis", "Redis"],
      [second, undefined],
    ]);
  });

  test.each(["```\nStatus: Rejected\n```", "    Status: Rejected", "<!-- Status: Rejected -->"])(
    "%j states nothing",
    (text) => expect(read(text)).toEqual([]),
  );
});

describe("prose in text fences", () => {
  const fenced = (text: string, language = "text") => `\`\`\`${language}\n${text}\n\`\`\``;
  const DECISION = `## Decision\n${fenced("Orders live in SQLite.")}`;

  test.each([
    ["never closed", "## A\n```text\nOrders live here.", "h2:1 html:2 paragraph:3"],
    ["in Japanese", `## A\n${fenced("採用する。")}`, "h2:1 html:2 paragraph:3 html:4"],
    ["without a full stop", `## A\n${fenced("Keep all orders in SQLite")}`, "h2:1 html:2 paragraph:3 html:4"],
    ["empty", `${DECISION}\n\`\`\`text\n\`\`\``, "h2:1 html:2 paragraph:3 html:4 html:5 html:6"],
    ["opened on the last line", `${DECISION}\n\`\`\`text`, "h2:1 html:2 paragraph:3 html:4 html:5"],
    [
      "wrapped",
      `## A\n${fenced("Orders (v1.2) live\nin SQLite.\niOS reads them\nSo does the web.\n  \n- One\n  More\n Still")}`,
      "h2:1 html:2 paragraph:3-4 paragraph:5 paragraph:6 item:8-10 html:11",
    ],
    ["beside items that are no sentences", `${DECISION}\n- Small and quick`, "h2:1 html:2 paragraph:3 html:4 item:5"],
  ])("a fence of prose that is %s", (_, text, passages) => expect(passagesIn(text)).toBe(passages));

  test.each([
    ["among prose", `${DECISION}\n## Why\nIt is small.`],
    ["among items", `${DECISION}\n## Why\n- It is small.`],
    ["among quotes", `${DECISION}\n## Why\n> It is small`],
    ["among prose that has a label too", `${DECISION}\n## Why\nSize: small\nand so it fits`],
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
});
