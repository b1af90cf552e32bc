import fc from "fast-check";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { lineCount, lineOf, textOf, wholeText } from "../../src/core/markdown/content";
import { outlineOf } from "../../src/core/markdown/outline";
import { parsedStatements, simpleStatements } from "../../src/core/markdown/structure";
import { content, fuzzing } from "./helpers";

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
      const file = content(saved);
      const { passages, sections } = outlineOf(file);
      let previousEnd = 0;
      for (const { start, end, section } of passages) {
        expect(previousEnd < start && start <= end && end <= lineCount(file)).toBe(true);
        expect(section.start <= start && end <= section.end && section.end <= section.treeEnd).toBe(true);
        expect(lineOf(file, start)).toMatch(/[^ \t]/);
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
      const sections = outlineOf(content(text)).sections.filter(({ level }) => level > 0);
      expect(sections.map(({ start, level }) => [start, level])).toEqual(
        headings.map(({ position, depth }) => [position?.start.line, depth]),
      );
    }),
    fuzzing(100),
  );
});

test("simple markup is read as remark reads it", () => {
  const usual = fc.constantFrom("word", "a_b", " ", " ", " ", "**Bold**", "**two words:**", "`code`", "**`x`**", "12");
  const odd = fc.constantFrom(
    ...'*_`\\<>&[]~|#-+=:.,;()!"@é—😀\u00a0\u2003\t\n',
    ...[
      "**",
      "**",
      "  ",
      "\n  ",
      "\n      ",
      "` `",
      "`a|b`",
      "`a  `",
      "&amp;",
      "<b>",
      "1. ",
      "www.a.com",
      "https://a.com",
      "a@b.co",
      "---",
    ],
  );
  const inline = fc.array(fc.oneof({ weight: 4, arbitrary: usual }, odd), { minLength: 1, maxLength: 8 });
  const opening = fc.constantFrom("", "", "- ", " * ", "12. ", "-  ", "> ", "# ", "|a|b|\n|-|-|\n| x | ", "|a|\n|-|\n");
  let compared = 0;
  fc.assert(
    fc.property(opening, inline, (before, pieces) => {
      const file = content(before + pieces.join(""));
      for (const passage of outlineOf(file).passages) {
        const simple = simpleStatements(textOf(file, passage), passage);
        if (simple) expect(simple).toEqual(parsedStatements(textOf(file, passage), passage));
        compared += Number(simple !== undefined);
      }
    }),
    fuzzing(400),
  );
  expect(compared).toBeGreaterThan(40);
});

const WINDOWS_1252: Record<string, number> = { "€": 0x80, "—": 0x97, "“": 0x93 };
const ENCODINGS = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(`\ufeff${text}`),
  (text: string) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text: string) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  (text: string) => Buffer.from(text, "utf16le"),
  (text: string) => Buffer.from(text, "utf16le").swap16(),
  (text: string) => Uint8Array.from(text, (letter) => WINDOWS_1252[letter] ?? letter.charCodeAt(0)),
];

test("every encoding and line ending gives the same content", () => {
  const prose = fc.array(fc.constantFrom("résumé", "12 €", "“quoted", "one — two", "Größe", "plain", "\n", "\n\n"));
  const savedAs = fc.tuple(fc.constantFrom(...ENCODINGS), fc.constantFrom("\n", "\r\n", "\r"));
  fc.assert(
    fc.property(markdown, prose, savedAs, (opening, words, [encode, lineEnd]) => {
      const text = `${opening}${words.join(" ")}`;
      const [saved, clean] = [content(encode(text.replaceAll("\n", lineEnd))), content(text)];
      expect([wholeText(saved), lineCount(saved)]).toEqual([wholeText(clean), lineCount(clean)]);
    }),
    fuzzing(100),
  );
});
