import { expect, test } from "vitest";
import { outline } from "../helpers";
import { readerOf } from "./reader";

const { passagesIn, firstProse, marksIn, statementsIn, fieldsIn } = readerOf("a.RST");

test.each([
  // Headings
  ["1. One\n######\nTwo\n***\nThree\n=====\nFour\n****", "h1:1-2 h2:3-4 h3:5-6 h2:7-8"],
  ["=====\n One\n=====\n\nTwo\n=====\n\n===\nSix\n===", "h1:1-3 h2:5-6 h1:8-10"],
  ["A long title\n---\n\nGo\n--\n\nNot one\n--", "h1:1-2 h1:4-5 paragraph:7-8"],
  ["Text\nTitle\n=====\nText\n---\nTwo\n---", "paragraph:1 h1:2-3 h2:4-5 h2:6-7"],
  [".. _label:\nOne\n===\n\n----\n\nText", "html:1 h1:2-3 paragraph:7"],
  [
    [..."=-~^+*#"].map((mark) => `A\n${mark.repeat(3)}\n`).join("\n"),
    "h1:1-2 h2:4-5 h3:7-8 h4:10-11 h5:13-14 h6:16-17 h6:19-20",
  ],
  // Lists
  ["* a\n  b\n\n  - c\n\n* d\nruns on\n\nText", "item:1-4 item:6-7 paragraph:9"],
  ["#. a\n#. b\n(c) d\n12) e", "item:1 item:2 item:3 item:4"],
  ["Options:\n  - a\n  - b\n\nSteps:\n1. c", "paragraph:1 item:2 item:3 paragraph:5 item:6"],
  ["It ended in\n2024. Then more", "paragraph:1-2"],
  ["Term\n  Meaning\n\n  More\nText", "item:1-4 paragraph:5"],
  [":Status: Accepted\n:Authors:\n  Us\n\n:ref:`a` is no field", "item:1 item:2-3 paragraph:5"],
  // Code, and what no one sees
  ["Like this::\n\n  Status: Rejected\n\n  More\n\nText", "paragraph:1 code:3-5 paragraph:7"],
  ["::\n\n\tcode\n\nNone::\n\nText", "code:3 paragraph:5 paragraph:7"],
  [".. code-block:: rst\n\n   Title\n   =====\n\n>>> 1\n1", "code:1-4 code:6-7"],
  [".. A comment\n\n   goes on\n.. include:: a.rst\n..\n\n  Quoted", "html:1-3 html:4 html:5 paragraph:7"],
  [".. _a:\n\n  Quoted\n\n.. note:: A\n\n   B\n.. [1] C", "html:1 paragraph:3 quote:5-7 quote:8"],
  [".. container:: wide\n   :name: a\n\n   Text", "html:1-2 paragraph:4"],
  [".. list-table::\n\n* a", "html:1 item:3"],
  ["==  ==\na   b\n\nTitle\n=====", "table-header:1-2 h1:4-5"],
])("the passages of %j", (text, passages) => expect(passagesIn(text)).toBe(passages));

test.each([
  ["====\n Use ``a_b`` \n====", "Use a_b", undefined],
  ["**Accepted** *today*, 2*3*4", "Accepted today, 2*3*4", "Accepted"],
  ["Run it::\n\n  code", "Run it:", undefined],
  ["Run it ::\n\n  code", "Run it", undefined],
  ["a\\ b \\*c\\* from_ and `d`", "ab *c* from_ and d", undefined],
  ["|db| and |other|\n\n.. |db| replace:: SQLite", "SQLite and |other|", undefined],
  [":Status: Accepted", "Status: Accepted", "Status:"],
  ["Redis\n  Too much to run.", "Redis\nToo much to run.", "Redis"],
  ["#. One\n\n   * Two", "One\n\n- Two", undefined],
  [".. warning:: **Replaced**\n   :class: big\n\n   By another.", "Replaced\n\n\nBy another.", "Replaced"],
  [".. [1] A note", "[1] A note", undefined],
  ["| One\n| Two", "One\nTwo", undefined],
  ["* So::\n\n    Status: Rejected\n\n  .. hidden\n     too\n\n  Then", "So:\n\n\n\n\n\n\nThen", undefined],
])("the text of %j", (written, text, lead) => expect(firstProse(written)).toMatchObject({ text, lead }));

test.each([
  [":ref:`ADR-3` :ref:`that one <ADR-4>`", ["link ADR-3 ref:ADR-3", "link that one ref:ADR-4"]],
  [":doc:`0002-b` :doc:`C <../c.rst>`", ["link 0002-b 0002-b.rst", "link C ../c.rst"]],
  ["`A <https://a.example/\nb>`__ `<c.rst>`_", ["link A https://a.example/b", "link c.rst c.rst"]],
  [
    "`Old\nOne`_, Two_. `x <two_>`_ `Context`_\n\n.. _old one: https://a.example\n.. _`two`:\n   b.rst",
    ["link Old\nOne https://a.example", "link Two b.rst", "link x b.rst", "link Context #Context"],
  ],
  [":py:class:`Bus` :strike:`XML` ``*a*``", ["code Bus", "struck XML", "code *a*"]],
])("the marks of %j", (text, marks) => expect(marksIn(text)).toEqual(marks));

test("items nest by their indent, and keep their lines", () => {
  expect(
    statementsIn("* a\n  b\n\n  - c\n\n    1. d\n  - e\n\n  f\n\n.. note::\n\n   g\n   h\n\n   i\n\n   * j"),
  ).toEqual([
    ["1-9", "a\nb\n\nf", ["4-6", "c", ["6", "d"]], ["7", "e"]],
    ["13-14", "g\nh"],
    ["16", "i"],
    ["18", "j"],
  ]);
});

test.each([
  [":Status: **Final**\n\n===\nOne\n===\n:Title: A\n  b\nText\n  c", { status: "Final", title: "A b" }],
  ["One\n===\n\n:Paths:\n  - a\n  - b\n\nTwo\n---\n:Status: Rejected", { paths: "a\nb" }],
  [".. code-block:: rst\n\n   :Status: Rejected", {}],
])("the fields of %j", (text, fields) => expect(fieldsIn(text)).toEqual(fields));

test("a row's text has its cells side by side", () => {
  const { passages } = outline(
    "======  ===\nOption  Why\n======  ===\n**A**   too\n        slow\n======  ===",
    "a.rst",
  );
  expect(passages.at(-1).text).toBe("| A | too slow |");
});

test("code has its text without the directive, and a comment has none", () => {
  const { passages } = outline(".. code:: sh\n   :name: a\n\n   make\n.. b", "a.rst");
  expect(passages.map(({ text }) => text.trim())).toEqual(["make", ""]);
});
