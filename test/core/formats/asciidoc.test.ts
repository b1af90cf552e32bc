import { expect, test } from "vitest";
import { outline } from "../helpers";
import { readerOf } from "./reader";

const { passagesIn, firstProse, marksIn, statementsIn, rowsIn, fieldsIn } = readerOf("a.adoc");

test.each([
  // Headings
  [
    "= One\nA Writer <a@b.example>\nv0.1, 2024-01-05\n:status: draft\n\n== Two\n==== Four",
    "h1:1 html:2-3 html:4 h2:6 h4:7",
  ],
  [
    "= One\nv2\n\n= Two\nWe chose queues.\n\n= Three\nStatus: Accepted",
    "h1:1 html:2 h1:4 paragraph:5 h1:7 paragraph:8",
  ],
  ["== Status\nAccepted\n## Two\n==no", "h2:1 paragraph:2 h2:3 paragraph:4"],
  ["Title\n=====\n\nStatus\n------\n\nLike this one\n----\n== code\n----", "h1:1-2 h2:4-5 paragraph:7 code:8-10"],
  ["Go\n--\na\n--\n\nStatus\n--------\nb\n--------", "paragraph:1 paragraph:3 paragraph:6 code:7-9"],
  ["(see)\n-----\na\n-----", "paragraph:1 code:2-4"],
  ["= One\nA Writer\nWe chose 2 queues", "h1:1 html:2 paragraph:3"],
  ["= One\nA Writer\n2024-01-05\nText", "h1:1 html:2-3 paragraph:4"],
  ["= One\nA Writer\nv2: first: draft\n\n= Two\nMoved to v2, at last.", "h1:1 html:2-3 h1:5 paragraph:6"],
  // Lists
  ["* a\nb\n** c\n\n. d\n\n* e\n\nText", "item:1-5 item:7 paragraph:9"],
  ["1. a\n2. b\n\n== Two\nLabel:\n- c", "item:1 item:2 h2:4 paragraph:5 item:6"],
  ["* a\n+\n[source]\n----\n* b\n\n----\n+\nc\n\n[quote]\nd", "item:1-9 html:11 paragraph:12"],
  ["* a\n+\n--\nb\n\nc\n--\n* d\n----\ne\n----", "item:1-7 item:8 code:9-11"],
  ["A::\n\n  b\nC:: d\n\nUse std::vec", "item:1-3 item:4 paragraph:6"],
  ["* a\n+\n[cols=2]\n|===\n|b\n|c\n|===", "item:1-2 html:3 table-header:4-7"],
  ["9. a\n10. b\n\n== Two\na. c\nb. d", "item:1 item:2 h2:4 item:5 item:6"],
  ["One\nand two - or three. So\n\nFour\n+\nFive", "paragraph:1-2 paragraph:4 paragraph:6"],
  ["* a\n+\n====\nb\n\nc\n====\n* d", "item:1-7 item:8"],
  ["* a\nb --\n--c\n* d", "item:1-3 item:4"],
  [".Title\nText", "paragraph:1 paragraph:2"],
  // Code, and what no one sees
  [
    "....\n:status: x\n....\n```js\n== a\n```\n\n  literal\n\n[source]\nmake",
    "code:1-3 code:4-6 code:8 html:10 code:11",
  ],
  ["// a\n////\n== b\n////\n++++\nc\n++++\ninclude::d.adoc[]\n[[e]]", "html:1 html:2-4 html:5-7 html:8 html:9"],
  ["[comment]\n--\na\n\nb\n--\n[comment]\nc\n\nd\n// e", "html:1 html:2-6 html:7 html:8 paragraph:10 html:11"],
  [":a: one \\\n  two\nText", "html:1-2 paragraph:3"],
  ["[NOTE]\n.Mind\n====\nText\n====\n\n'''", "html:1 paragraph:2 paragraph:4"],
  ["|===\n|a\n\n== Never closed", "table-header:1-2 h2:4"],
  ["--\nText\n--\n[source]\n--\nmake\n--", "paragraph:2 html:4 code:5-7"],
  ["```c++\na\n```\nText", "code:1-3 paragraph:4"],
])("the passages of %j", (text, passages) => expect(passagesIn(text)).toBe(passages));

test.each([
  ["== Keep `__init__.py` ==", "Keep __init__.py", undefined],
  ["*Redis*: _too_ mu**ch**, a_b_c, 2*3*4", "Redis: too much, a_b_c, 2*3*4", "Redis"],
  [
    ":status: accepted\n\n* Status: {Status} {other} \\{status}{nbsp}!",
    "Status: accepted {other} {status} !",
    undefined,
  ],
  ["Status:: Accepted", "Status: Accepted", "Status:"],
  [".Pros\n* a", "Pros", "Pros"],
  ["NOTE: One +\n[[a]]two [.big]#three#", "One\ntwo three", undefined],
  ['"`Quoted`" `+{a}*+` pass:[*b*] \\*c*', "“Quoted” {a}* *b* *c*", undefined],
  [". One\n.. Two\n+\n----\nStatus: Rejected\n----\n// no", "One\n- Two\n\n\n\n\n", undefined],
  ["  \n== Padded ==  ", "Padded", undefined],
  ["*Redis*:: Too much", "Redis: Too much", "Redis"],
  ["Redis :: Too much", "Redis: Too much", "Redis:"],
  ["Redis::\n  Too much  \n  to run", "Redis:\nToo much\nto run", "Redis:"],
  ["Use it thus\nstd:: is the prefix", "Use it thus\nstd:: is the prefix", undefined],
  [".The *good* parts\n* a", "The good parts", "The good parts"],
  ["* a\n.b is a suffix", "a\n.b is a suffix", undefined],
  ["* a\n+\n----\nb\nc\n----\n+\nd", "a\n\n\n\n\n\n\nd", undefined],
  ["_Maybe_ later", "Maybe later", undefined],
])("the text of %j", (written, text, lead) => expect(firstProse(written)).toMatchObject({ text, lead }));

test.each([
  ["xref:adr/ADR3-a_b.adoc[] xref:b.adoc#c[*B*]", ["link ADR3-a_b adr/ADR3-a_b.adoc", "strong B", "link B b.adoc#c"]],
  ["<<one>> <<two,the\nsecond>> <<c.adoc#,C>>", ["link one #one", "link the\nsecond #two", "link C c.adoc#"]],
  [
    'https://a.example[A^] link:b.pdf["B, b",window=_blank] link:c[]',
    ["link A https://a.example", "link B, b b.pdf", "link c c"],
  ],
  [":site: https://a.example\n:page: {site}/b\n\n{page}[B]", ["link B https://a.example/b"]],
  ["image:a.svg[Accepted] [.line-through]#XML# `c`", ["image Accepted a.svg", "struck XML", "code c"]],
  ["[.big]#XML# link:docs/a.adoc[]", ["link docs/a.adoc docs/a.adoc"]],
  ['link:a[Say "no"] link:b["No" it is]', ['link Say "no" a', 'link "No" it is b']],
])("the marks of %j", (text, marks) => expect(marksIn(text)).toEqual(marks));

test("items nest by their markers, and keep their lines", () => {
  expect(statementsIn("* a\nb\n** c\n1. d\n2. e\n** f\n+\ng")).toEqual([
    ["1-8", "a\nb", ["3-5", "c", ["4", "d"], ["5", "e"]], ["6-8", "f\n\ng"]],
  ]);
});

test.each([
  ["two repeated columns", '[cols="2*"]\n|===\n|a\n|b\n|c\n|d\n|===', ["a b", "c d"]],
  ["a list of columns with a repeat", '[cols="1, 2*"]\n|===\n|a\n|b\n|c\n|d\n|===', ["a b c", "d"]],
  ...["10", '"10*"'].map((cols) => [
    `cols=${cols}`,
    `[cols=${cols}]\n|===\n${"|a\n".repeat(11)}|===`,
    ["a a a a a a a a a a", "a"],
  ]),
  ["a comment", "|===\n|a |b\n|c\n// |x |y\n|d\n|===", ["a b", "c d"]],
  ["a comment that would fill a row", "|===\n// |x\n|a |b\n|c\n|d\n|===", ["a b", "c d"]],
  ["a blank line above its first row", "|===\n\n|a |b\n|c |d\n|===  ", ["a b", "c d"]],
  ["a cell that only looks like a heading", "|===\n|a |b\n|c\n# x\n==y\n|d\n|===", ["a b", "c # x ==y d"]],
])("the rows of a table with %s", (_, text, rows) => expect(rowsIn(text).map((row) => row.join(" "))).toEqual(rows));

test("a table's header reads as its rows do", () => {
  expect(outline("|===\n|A |B\n|c |d\n|===", "a.adoc").passages.map(({ text }) => text)).toEqual([
    "| A | B |",
    "| c | d |",
  ]);
});

test("a cell that spans columns or rows fills them", () => {
  expect(rowsIn("|===\n|a |b\n2+|c\n.2+|d\n|e\n|f\n|g\n|h\n|===")).toEqual([
    ["a", "b"],
    ["c"],
    ["d", "e"],
    ["f"],
    ["g", "h"],
  ]);
});

test.each([
  ["= T\n:Status: *Final*\n:a: one \\\ntwo\n:b!:\n\n== Part\n\n:status: later", { status: "Final", a: "one two" }],
  ["----\n:status: rejected\n----\n////\n:a: b\n////\n:c: d", { c: "d" }],
  ["= T\nA B; C D\nv1.0, 2024-01-05: first", { author: "A B; C D", revdate: "2024-01-05", date: "2024-01-05" }],
  ["= T\nA B\nMay 3, 2024\n\n* Date: 2023-01-01", { author: "A B", revdate: "May 3, 2024" }],
  ["= T\nv1, 2024-01-05\n:date: 2023-01-01", { revdate: "2024-01-05", date: "2023-01-01" }],
  ["= T\nA B\nv1.0", { author: "A B" }],
  ["= T\n:status: draft\n:status: final\n\n== Part", { status: "final" }],
  ["Some Words\n2024-01-05", {}],
  ["= T\nA B", { author: "A B" }],
  ["= T\nA B\nWritten for 2024", { author: "A B" }],
  [":a: b\n= T\nA B", { a: "b", author: "A B" }],
  ["----  \n:a: b\n----\n:c: d\n  :e: f", { c: "d" }],
  [`= T\nA B\n2024 ${"was a long year and ".repeat(20)}`, { author: "A B" }],
  [`= T\n${"Some More Words, ".repeat(19)}End`, {}],
])("the fields of %j", (text, fields) => expect(fieldsIn(text)).toEqual(fields));

test("attributes that double each other stay small", () => {
  const doubling = Array.from({ length: 60 }, (_, step) => `:a${step + 1}: {a${step}}{a${step}}`);
  const { text } = firstProse(`:a0: x\n${doubling.join("\n")}\n\n${"{a60}".repeat(100)}`);
  expect(text).toBe("x".repeat(8500));
});

test("code has its text without its delimiters, under either extension", () => {
  expect(outline("----\nmake\n----", "a.asciidoc").passages[0].text).toBe("\nmake\n");
});

test("a comment has no text", () => {
  expect(outline("////\nStatus: Rejected\n////\n:a: b", "a.adoc").passages.map(({ text }) => text)).toEqual([
    "\n\n",
    "",
  ]);
});

test("a long line that only begins like a macro is prose", () => {
  expect(outline(`a::${"[".repeat(160_000)}`, "a.adoc").passages.map(({ kind }) => kind)).toEqual(["paragraph"]);
});
