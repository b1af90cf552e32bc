import fc from "fast-check";
import { toString } from "mdast-util-to-string";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { fuzzing, outline } from "./helpers";
import { readerOf } from "./outline-helpers";

const { firstProse, marksIn } = readerOf("a.md");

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
  ["[a]: x.md", []],
  ["A note[^1]\n\n[^1]: x.md", []],
])("the marks of %j", (markdown, marks) => expect(marksIn(markdown)).toEqual(marks));

test("a link in a cell or a nested item finds its definition", () => {
  const [, row, item] = outline("| A |\n|-|\n| [b][c] |\n\n- [d][c]\n  - [e][c]\n\n[c]: x.md").passages;
  expect(row.cells[0].marks).toMatchObject([{ target: "x.md" }]);
  expect(item.prose).toMatchObject([{ text: "d", children: [{ text: "e" }] }]);
});

test("ordinary markup gives the text and the lead that remark does", () => {
  const remark = unified().use(remarkParse).use(remarkGfm);
  const word = fc.constantFrom("queue", "Größe", "db_main", "p95 < 2", "R&D", "a &amp; b", "x \\* y", "2 * 3", "v1.2");
  const code = fc.constantFrom("`__init__.py`", "`a*b*c`", "``a`b``", "`[a](b)`", "`<T>`", "`a\\_b`");
  const styles = [
    ["**", "**"],
    ["__", "__"],
    ["*", "*"],
    ["_", "_"],
    ["~~", "~~"],
    ["[", "](a_b.md)"],
    ["[", "][ref]"],
    ["(", ")"],
  ];
  const words = fc.array(fc.oneof(word, code), { minLength: 1, maxLength: 3 }).map((each) => each.join(" "));
  const styled = fc
    .tuple(words, fc.shuffledSubarray(styles, { maxLength: 2 }), fc.constantFrom("", ":", ",", "."))
    .filter(([, [inner, outer]]) => !outer || inner[0][0] !== outer[0][0])
    .map(([text, chosen, stop]) => chosen.reduce((inner, [open, close]) => `${open}${inner} it${close}`, text) + stop);
  fc.assert(
    fc.property(fc.array(styled, { minLength: 1, maxLength: 5 }), fc.constantFrom(" ", "\n"), (parts, gap) => {
      const markdown = `${parts.join(gap)}\n\n[ref]: b.md`;
      const [paragraph] = remark.parse(markdown).children;
      const [first] = paragraph.children;
      const { text, lead } = firstProse(markdown);
      expect(text).toBe(toString(paragraph));
      if (first.type === "strong") expect(lead).toBe(toString(first));
    }),
    fuzzing(200),
  );
});
