import type { ListItem, Paragraph, RootContent } from "mdast";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { LIMITS } from "../../base/limits";
import { CODE_INDENT } from "../../kernels";
import type { Content } from "../text/content";
import type { Block } from "./blocks";
import { withFencedProse } from "./fenced-prose";
import type { Format, Inline, Prose } from "./format";
import { bodyStart, frontMatterFields } from "./front-matter";
import { scanBlocks } from "./markdown-blocks";
import { ADMONITION, withDialects } from "./markdown-dialects";
import { readInline } from "./markdown-inline";

/** Blocks inside blocks, as remark understands them. Their text is read like any other. */

const commonMark = unified().use(remarkParse).freeze();

const DEEPEST = LIMITS.parsedNesting;
const CONTAINER_MARKER = String.raw`[ \t]{0,4}(?:>|[-*+] |\d{1,9}[.)] )`;
const TOO_DEEP = [
  new RegExp(`^(?:${CONTAINER_MARKER}){${DEEPEST + 1}}`, "m"),
  new RegExp(`^ {${CODE_INDENT * DEEPEST}}`, "m"),
  new RegExp(`[*_[]{${DEEPEST + 1}}`),
];

const INDENT_AND_QUOTES = /^[ \t>]+|(?<=[^ \t])[ \t]+$/gm;
const HOLDS_BLOCKS = /\n[\s>]*(?:[-*+][ \t]|\d{1,9}[.)][ \t]|```|~~~)|^\s*>/;

/** The lines of a block, and how to read a paragraph in it. */
interface Source {
  readonly lineOffset: number;
  readonly read: (paragraph: Paragraph) => Inline;
}

function proseOf(nodes: readonly RootContent[], source: Source): Prose[] {
  const prose = (node: Paragraph | ListItem, paragraphs: Paragraph[], nested: RootContent[]): Prose => {
    const inlines = paragraphs.map(source.read);
    return {
      start: source.lineOffset + (node.position?.start.line ?? 1),
      end: source.lineOffset + (node.position?.end.line ?? 1),
      text: inlines.map(({ text }) => text).join("\n\n"),
      lead: inlines[0]?.lead,
      children: proseOf(nested, source),
    };
  };
  return nodes.flatMap((node) => {
    if (node.type === "paragraph") return prose(node, [node], []);
    if (node.type === "list" || node.type === "blockquote") return proseOf(node.children, source);
    if (node.type !== "listItem") return [];
    const paragraphs = node.children.filter((child) => child.type === "paragraph");
    return prose(
      node,
      paragraphs,
      node.children.filter((child) => child.type === "list"),
    );
  });
}

/** remark overflows the stack on deep nesting, so such a block is read as flat text. */
function nestedProse(markdown: string, { start }: Block, content: Content): Prose[] | undefined {
  if (
    /^(?: {4}|\t)/.test(markdown) ||
    !HOLDS_BLOCKS.test(markdown) ||
    TOO_DEEP.some((nesting) => nesting.test(markdown))
  )
    return undefined;
  const read = ({ position }: Paragraph): Inline =>
    readInline(markdown.slice(position?.start.offset, position?.end.offset).replace(INDENT_AND_QUOTES, ""), content);
  return proseOf(commonMark.parse(markdown).children, { lineOffset: start - 1, read });
}

const HEADING_MARKS = /^\s*#+\s*|\s#+\s*$/g;
/** A heading's anchor or class, as site generators write them. */
const HEADING_ATTRIBUTES = /(?<!\\)\{:? ?[#.][^{}]{1,200}\}\s*$/;
const UNDERLINE = /\n\s*[=-]+\s*$/;
const FENCE = /^ {0,3}(?:`{3,}|~{3,}).*$/gm;
const FIRST_MARKER = /^(?:[-*+]|\d{1,9}[.)])(?:[ \t]+|$)/;
const NESTED_FENCE = /^(`{3,}(?!.*`)|~{3,}(?!~)).*[^]*?(?:\n\1[`~]*$|(?![^]))/gm;
const NESTED_MARKER = /\n[*+][ \t]/g;

function read(written: string, { kind, start, end }: Block, content: Content): Inline {
  if (kind === "code") return { text: written.replace(FENCE, ""), lead: undefined, marks: [] };
  if (kind === "heading")
    return readInline(
      written.replace(end > start ? UNDERLINE : HEADING_MARKS, "").replace(HEADING_ATTRIBUTES, ""),
      content,
    );
  const flush = written.replace(INDENT_AND_QUOTES, "").replace(ADMONITION, "$1");
  const prose = flush.replace(FIRST_MARKER, "").replace(NESTED_FENCE, (code) => code.replace(/[^\n]+/g, ""));
  return readInline(prose.replace(NESTED_MARKER, "\n- "), content);
}

/** The cells of a table row, as written. */
function cellsOf(row: string): string[] {
  const cells = row.trim().split(/(?<!\\)\|/);
  return cells.slice(cells[0] === "" ? 1 : 0, cells.at(-1) === "" ? -1 : undefined);
}

export const MARKDOWN: Format = {
  scan: (content) => withDialects(withFencedProse(scanBlocks(content, bodyStart(content)), content), content),
  fields: frontMatterFields,
  read,
  cells: (row, _, content) =>
    cellsOf(row.split("\n", 1).join()).map((cell) => readInline(cell.trim().replaceAll("\\|", "|"), content)),
  nested: nestedProse,
};
