import fc from "fast-check";
import { toString } from "mdast-util-to-string";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { fuzzing, lineCount, outline, wholeText } from "../helpers";
import { readerOf } from "./reader";

const PREFIXES = ["", "", "", "", " ", "  ", "   ", "    ", "\t", "> ", ">", "- ", "* ", "1. ", "-\t", "  - ", "> - "];
const BODIES = [
  ...["", "", "", "text", "text", "# One", "## Two ##", "###### Six", "####### Seven", "#", "#tag", "\n\na\n2. b"],
  ...["===", "---", "--", "***", "_ _ _", "= =", "```", "````", "~~~", "```js", "``` a ` b", "~~~ x"],
  ...["| a | b |", "|---|:-:|", "a | b", "--- | ---", "| a |", "|-|"],
  ...["<!--", "-->", "<!-- x -->", "<div>", "</div>", "<pre>", "x</pre>", "\n\n<span>", "<b>x</b>", "<?php", "?>"],
];
const line = fc
  .tuple(fc.constantFrom(...PREFIXES), fc.constantFrom(...BODIES))
  .map((parts) => parts.join(""))
  // remark departs from CommonMark on an empty or "2." item after indented code, and on a lone tag that runs on
  // from a quote. So no item here is empty, and the other two come after a blank line.
  .map((text) => text.replace(/([-*.])[ \t](?=$|\n)/, "$1 item"));
const markdown = fc.array(line, { maxLength: 12, size: "max" }).map((lines) => `${lines.join("\n")}\n`);

test("any bytes have an outline whose passages are in order and in range", () => {
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 200, size: "max" }), markdown), (saved) => {
      const file = outline(saved);
      const { passages, sections } = file;
      let previousEnd = 0;
      expect(passages.length).toBeGreaterThan(0);
      const isBlank = passages.length === 1 && passages[0].kind === "html";
      for (const { start, end, section } of isBlank ? [] : passages) {
        expect(previousEnd < start && start <= end && end <= lineCount(file)).toBe(true);
        expect(section.start <= start && end <= section.end).toBe(true);
        expect(wholeText(file).split("\n")[start - 1]).toMatch(/[^ \t]/);
        previousEnd = end;
      }
      expect(sections.flatMap((section) => section.passages.map(({ start }) => start))).toEqual(
        passages.map(({ start }) => start),
      );
    }),
    fuzzing(100),
  );
});

const remark = unified().use(remarkParse).use(remarkGfm);

test("the scanner finds the headings that remark does", () => {
  fc.assert(
    fc.property(markdown, (text) => {
      const headings = remark.parse(text).children.filter((node) => node.type === "heading");
      const sections = outline(text).sections.filter(({ level }) => level > 0);
      expect(sections.map(({ start, level }) => [start, level])).toEqual(
        headings.map(({ position, depth }) => [position?.start.line, depth]),
      );
    }),
    fuzzing(100),
  );
});

test("ordinary markup gives the text and the lead that remark does", () => {
  const { firstProse } = readerOf("a.md");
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
    fuzzing(100),
  );
});

const ENCODINGS = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(`\ufeff${text}`),
  (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

test("every encoding and line ending gives the same content", () => {
  const prose = fc.array(fc.constantFrom("résumé", "12 €", "“quoted", "one — two", "Größe", "plain", "\n", "\n\n"));
  const savedAs = fc.tuple(fc.constantFrom(...ENCODINGS), fc.constantFrom("\n", "\r\n", "\r"));
  fc.assert(
    fc.property(markdown, prose, savedAs, (opening, words, [encode, lineEnd]) => {
      const text = `${opening}${words.join(" ")}`;
      const [saved, clean] = [outline(encode(text.replaceAll("\n", lineEnd))), outline(text)];
      expect([wholeText(saved), lineCount(saved)]).toEqual([wholeText(clean), lineCount(clean)]);
    }),
    fuzzing(100),
  );
});
