import { Column, Html, Kernel } from "../../kernels";
import { type Content, lineCount } from "../text/content";
import { DEFINITION } from "./markdown-inline";

/** A block of HTML, inside which `#` begins no heading. */
interface HtmlBlock {
  readonly opener: RegExp;
  /** Matches its last line. Without one, it runs to the next blank line. */
  readonly closer?: RegExp;
}

const BLOCK_TAGS =
  `address article aside blockquote body caption center col colgroup dd details dialog div dl dt fieldset
  figcaption figure footer form h[1-6] head header hr html iframe legend li link main menu nav ol p section summary table
  tbody td tfoot th thead title tr ul`.split(/\s+/);
const RAW_TAGS = "(?:pre|script|style|textarea)";

const INTERRUPTING: readonly HtmlBlock[] = [
  { opener: /^<!--/, closer: /-->/ },
  { opener: /^<\?/, closer: /\?>/ },
  { opener: /^<!\[CDATA\[/, closer: /\]\]>/ },
  { opener: /^<![a-z]/i, closer: />/ },
  { opener: new RegExp(String.raw`^<${RAW_TAGS}(?:[\s>]|$)`, "i"), closer: new RegExp(`</${RAW_TAGS}>`, "i") },
  { opener: new RegExp(String.raw`^</?(?:${BLOCK_TAGS.join("|")})(?:[\s>]|/>|$)`, "i") },
];

/** A reader sees that text, as where a status follows a template's hint. */
const TEXT_AFTER_A_COMMENT = /^<!--(?:(?!-->).){0,600}--> *[^\s<]/;
const LONE_TAG = /^<\/?[a-z][a-z\d-]*(?:\s[^<>]*|\/)?>\s*$/i;

/** The block that a line begins, if it does. Any tag alone on its line begins one, except within a paragraph. */
function htmlOpenedBy(line: string, isInParagraph: boolean): Html {
  if (TEXT_AFTER_A_COMMENT.test(line)) return Html.None;
  const number = INTERRUPTING.findIndex(({ opener }) => opener.test(line));
  if (INTERRUPTING[number]?.closer) return number;
  return number >= 0 || (!isInParagraph && LONE_TAG.test(line)) ? Html.UpToBlankLine : Html.None;
}

const closesHtml = (line: string, html: Html): boolean => INTERRUPTING[html]?.closer?.test(line) ?? false;

interface Scanner {
  readonly scanBlocks: (text: number, lineStarts: number, firstLine: number, lastLine: number, rows: number) => number;
}

const kernel: Kernel<Scanner> = new Kernel("blocks", {
  htmlOpenedBy: (start, end, isInParagraph) => htmlOpenedBy(kernel.text(start, end), Boolean(isInParagraph)),
  closesHtml: (start, end, html) => closesHtml(kernel.text(start, end), html),
  isLinkDefinition: (start, end) => DEFINITION.test(kernel.text(start, end)),
});

/** Splits Markdown into the rows of a block table in one pass. It follows CommonMark as far as headings depend on it. */
export function scanBlocks(content: Content, firstLine: number): Int32Array {
  const lines = lineCount(content);
  const [text, lineStarts, rows] = kernel.place(content.bytes, content.lineStarts, lines * Column.Count);
  return kernel.integers(rows, kernel.call.scanBlocks(text, lineStarts, firstLine, lines, rows) * Column.Count).slice();
}
