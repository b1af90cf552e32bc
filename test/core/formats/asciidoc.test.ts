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
  // Lists
  ["* a\nb\n** c\n\n. d\n\n* e\n\nText", "item:1-5 item:7 paragraph:9"],
  ["1. a\n2. b\n\n== Two\nLabel:\n- c", "item:1 item:2 h2:4 paragraph:5 item:6"],
  ["* a\n+\n[source]\n----\n* b\n\n----\n+\nc\n\n[quote]\nd", "item:1-9 html:11 paragraph:12"],
  ["* a\n+\n--\nb\n\nc\n--\n* d\n----\ne\n----", "item:1-7 item:8 code:9-11"],
  ["A::\n\n  b\nC:: d\n\nUse std::vec", "item:1-3 item:4 paragraph:6"],
  ["* a\n+\n[cols=2]\n|===\n|b\n|c\n|===", "item:1-2 html:3 table-header:4-7"],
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
])("the marks of %j", (text, marks) => expect(marksIn(text)).toEqual(marks));

test("items nest by their markers, and keep their lines", () => {
  expect(statementsIn("* a\nb\n** c\n1. d\n2. e\n** f\n+\ng")).toEqual([
    ["1-8", "a\nb", ["3-5", "c", ["4", "d"], ["5", "e"]], ["6-8", "f\n\ng"]],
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
])("the fields of %j", (text, fields) => expect(fieldsIn(text)).toEqual(fields));

test("attributes that double each other stay small", () => {
  const doubling = Array.from({ length: 60 }, (_, step) => `:a${step + 1}: {a${step}}{a${step}}`);
  const { text } = firstProse(`:a0: x\n${doubling.join("\n")}\n\n${"{a60}".repeat(100)}`);
  expect(text).toBe("x".repeat(8500));
});

test("code has its text without its delimiters, under either extension", () => {
  expect(outline("----\nmake\n----", "a.asciidoc").passages[0].text).toBe("\nmake\n");
});

test("a long line that only begins like a macro is prose", () => {
  expect(outline(`a::${"[".repeat(160_000)}`, "a.adoc").passages.map(({ kind }) => kind)).toEqual(["paragraph"]);
});
