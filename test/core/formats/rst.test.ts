import { expect, test } from "vitest";
import { outline } from "../helpers";
import { readerOf } from "./reader";

const { passagesIn, firstProse, marksIn, statementsIn, rowsIn, fieldsIn } = readerOf("a.RST");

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
  [" One\n====\n\n    Deep\n========", "h1:1-2 paragraph:4-5"],
  ["====\nOne\n----\n\nText", "h1:2-3 paragraph:5"],
  ["Text\n\n---\n\n-\n  a", "paragraph:1 paragraph:3 item:5-6"],
  [".. comment\n==========", "html:1"],
  ["A\n===\n\nB\n===\n\nC\n---", "h1:1-2 h1:4-5 h2:7-8"],
  // Lists
  ["* a\n  b\n\n  - c\n\n* d\nruns on\n\nText", "item:1-4 item:6-7 paragraph:9"],
  ["#. a\n#. b\n(c) d\n12) e", "item:1 item:2 item:3 item:4"],
  ["Options:\n  - a\n  - b\n\nSteps:\n1. c", "paragraph:1 item:2 item:3 paragraph:5 item:6"],
  ["It ended in\n2024. Then more", "paragraph:1-2"],
  ["Term\n  Meaning\n\n  More\nText", "item:1-4 paragraph:5"],
  [":Status: Accepted\n:Authors:\n  Us\n\n:ref:`a` is no field", "item:1 item:2-3 paragraph:5"],
  ["It ended in\n2021. Then - more", "paragraph:1-2"],
  ["Steps\n  2. a\n\nText\n2. b", "item:1-2 paragraph:4-5"],
  // Code, and what no one sees
  ["Like this::\n\n  Status: Rejected\n\n  More\n\nText", "paragraph:1 code:3-5 paragraph:7"],
  ["::\n\n\tcode\n\nNone::\n\nText", "code:3 paragraph:5 paragraph:7"],
  [".. code-block:: rst\n\n   Title\n   =====\n\n>>> 1\n1", "code:1-4 code:6-7"],
  [".. A comment\n\n   goes on\n.. include:: a.rst\n..\n\n  Quoted", "html:1-3 html:4 html:5 paragraph:7"],
  [".. _a:\n\n  Quoted\n\n.. note:: A\n\n   B\n.. [1] C", "html:1 paragraph:3 quote:5-7 quote:8"],
  [".. container:: wide\n   :name: a\n\n   Text", "html:1-2 paragraph:4"],
  [".. list-table::\n\n* a", "html:1 item:3"],
  ["==  ==\na   b\n\nTitle\n=====", "table-header:1-2 h1:4-5"],
  ["Like this::\n\n  ::\n\n  code\n\n  ::\n\n    more", "paragraph:1 code:3-9"],
  ["Text\n\n  ::\n\n    code", "paragraph:1 code:5"],
  ["+---+\n| a |\n+---+\nOne + two", "table-header:1-3 paragraph:4"],
  ["  +---+\n  | a |\n  +===+\n  | b |\n  +---+", "table-header:1-3 row:4-5"],
  ["Text\n\n==  ==\n\na   b\nc   d\n==  ==", "paragraph:1 table-header:3-5 row:6-7"],
  [".. list-table::\n\nText\n\n* a", "html:1 paragraph:3 item:5"],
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
  ["====  \nPadded\n====  ", "Padded", undefined],
  ["Use a :: b and std::vec", "Use a :: b and std::vec", undefined],
  ["* So\n\n  ::\n\n    code", "So\n\n\n\n", undefined],
  [":Authors:\n  Us", "Authors:\nUs", "Authors:"],
  ["It ended in\n2024. Then more", "It ended in\n2024. Then more", undefined],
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
  [
    "`plain` `snake_case`_ :doc:`a.rst.d/b`",
    ["code plain", "link snake_case #snake_case", "link a.rst.d/b a.rst.d/b.rst"],
  ],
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
  ["* a\nruns on\n\n  b", ["1-4", "a\nruns on\n\nb"]],
  ["* a\n\n  - b\n  \n  c", ["1-5", "a\n\nc", ["3", "b"]]],
  ["* a\n\n  - b\n\n    - c\n\n    - d", ["1-7", "a", ["3-7", "b", ["5", "c"], ["7", "d"]]]],
])("a line belongs to the item that it follows or is indented under: %j", (text, item) => {
  expect(statementsIn(text)).toEqual([item]);
});

test.each([
  [":Status: **Final**\n\n===\nOne\n===\n:Title: A\n  b\nText\n  c", { status: "Final", title: "A b" }],
  ["One\n===\n\n:Paths:\n  - a\n  - b\n\nTwo\n---\n:Status: Rejected", { paths: "a\nb" }],
  [".. code-block:: rst\n\n   :Status: Rejected", {}],
  ["PEP: 12\nTitle: A\n  b  \nStatus: Final\n\nNote: no field", { pep: "12", title: "A b", status: "Final" }],
  ["PEP:  12\nStatus: Final\n  \nNote: no field", { pep: "12", status: "Final" }],
  ["API: the plan\nStatus: Final", {}],
  ["See RFC: 12\nStatus: Final", {}],
  ["  Indented\n\n===\n One\n===  \n\nTwo\n---\n:Status: Rejected", {}],
  [".. _label:\n===\nOne\n===\n:Status: Final", { status: "Final" }],
  [":Paths: a  \n  - b\n\n  - c", { paths: "a\nb\nc" }],
])("the fields of %j", (text, fields) => expect(fieldsIn(text)).toEqual(fields));

test("a row's text has its cells side by side", () => {
  const { passages } = outline(
    "======  ===\nOption  Why\n======  ===\n**A**   too\n        slow\n======  ===",
    "a.rst",
  );
  expect(passages.at(-1).text).toBe("| A | too slow |");
});

test.each([
  ["drawn with spaces at its border's end", "+---+---+  \n| a | b |\n+===+===+\n| c | d |\n+---+---+"],
  ["of narrow columns", "=  =\na  b\nc  d\n=  ="],
  ["as a list", ".. list-table::\n\n   * - a\n     - b\n   * - c\n     - d"],
  [
    "as a list whose rows open on a bare marker",
    ".. list-table::\n\n   *\n     - a\n     - b\n   *\n     - c\n     - d",
  ],
])("the cells of a table %s", (_, text) => {
  expect(rowsIn(text)).toEqual([
    ["a", "b"],
    ["c", "d"],
  ]);
});

test("a cell of a list table keeps its further lines, and its own list", () => {
  expect(rowsIn(".. list-table::\n\n   * - a\n     - b\n     - c\n       d\n\n       - e")).toEqual([
    ["a", "b", "c d - e"],
  ]);
});

test("code has its text without the directive, and a comment has none", () => {
  const { passages } = outline(".. code:: sh\n   :name: a\n\n   make\n.. b", "a.rst");
  expect(passages.map(({ text }) => text.trim())).toEqual(["make", ""]);
});
