import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzzing, lineCount, outline } from "../helpers";

const COMMON = ["", "", "", "Some more words here.", "**a** `b` *c", "* a", "- b", "1. c", "----", "====", "日本"];
const LINES = {
  "a.rst": [
    ...["~~~", "So::", "::", "..", ".. a", ".. _a: b", ".. note:: a", ".. code:: c", ".. list-table::", ".. table::"],
    ...["* - a", "*", ":a: b", "+--+--+", "| a | b |", "==  ==", "a   b", "`a`_ a_ :ref:`b <c>`", ">>> a"],
  ],
  "a.adoc": [
    ...["= A", "== B", "v1, 2024", ":a: {a} \\", "{a}", "** d", "e::", "+", "--", "....", "////", "// a", "```"],
    ...["|===", "|a |b", "2.2+|c", "[cols=2]", "[source]", "[comment]", ".Title", "xref:a[b] <<c>>"],
  ],
  "a.md": ["## A\n```text\nIt is so.", "```text", "```", "# B", "more", "[a]: b", "[a] [b][a]", "> c", "+++", "a = 1"],
};

function expectWithin({ start, end }, statements) {
  for (const statement of statements) {
    expect(start <= statement.start && statement.start <= statement.end && statement.end <= end).toBe(true);
    expectWithin(statement, statement.children);
  }
}

test.each(Object.entries(LINES))("any lines of %s can be read, in order and in range", (path, own) => {
  const line = fc.tuple(fc.constantFrom("", "", "", "", "  ", "    ", "\t"), fc.constantFrom(...COMMON, ...own));
  const text = fc
    .array(line, { maxLength: 16, size: "max" })
    .map((lines) => lines.map((each) => each.join("")).join("\n"));
  fc.assert(
    fc.property(text, (saved) => {
      const file = outline(saved, path);
      let previousEnd = 0;
      for (const passage of file.passages) {
        const { kind, start, end, index, section } = passage;
        expect(previousEnd < start && start <= end && end <= Math.max(1, lineCount(file))).toBe(true);
        previousEnd = end;
        const above = kind === "heading" ? section.parent : section;
        expect(file.blocks.headingAbove(index)).toBe(above?.level ? above.passages[0].index : -1);
        expect(passage.marks.every((mark) => mark.at <= mark.end && mark.end <= passage.text.length)).toBe(true);
        expectWithin(passage, passage.prose);
        if (kind === "row") expect(["table-header", "row"]).toContain(file.passages[index - 1].kind);
      }
      const windows = outline(`\ufeff${saved.replaceAll("\n", "\r\n")}`, path);
      expect([windows.blocks.cells, windows.fields]).toEqual([file.blocks.cells, file.fields]);
    }),
    fuzzing(100),
  );
});
