import type { Content } from "../../text/content";
import type { Block } from "../block-table";
import type { Format, Inline } from "../format";
import { withFencedProse } from "./fenced-prose";
import { bodyStart } from "./front-matter";
import { frontMatterFields } from "./front-matter-fields";
import { readInline } from "./inline";
import { scanBlocks } from "./markdown-blocks";
import { INDENT_AND_QUOTES, nestedStatements } from "./structure";

const HEADING_MARKS = /^\s*#+\s*|\s#+\s*$/g;
const UNDERLINE = /\n\s*[=-]+\s*$/;
const FENCE = /^ {0,3}(?:`{3,}|~{3,}).*$/gm;
const FIRST_MARKER = /^(?:[-*+]|\d{1,9}[.)])(?:[ \t]+|$)/;
const NESTED_FENCE = /^(`{3,}(?!.*`)|~{3,}(?!~)).*[^]*?(?:\n\1[`~]*$|(?![^]))/gm;
const NESTED_MARKER = /\n[*+][ \t]/g;

function read(written: string, { kind, start, end }: Block, content: Content): Inline {
  if (kind === "code") return { text: written.replace(FENCE, ""), lead: undefined, marks: [] };
  if (kind === "heading") return readInline(written.replace(end > start ? UNDERLINE : HEADING_MARKS, ""), content);
  const flush = written.replace(INDENT_AND_QUOTES, "");
  const prose = flush.replace(FIRST_MARKER, "").replace(NESTED_FENCE, (code) => code.replace(/[^\n]+/g, ""));
  return readInline(prose.replace(NESTED_MARKER, "\n- "), content);
}

/** The cells of a table row, as written. */
export function cellsOf(row: string): string[] {
  const cells = row.trim().split(/(?<!\\)\|/);
  return cells.slice(cells[0] === "" ? 1 : 0, cells.at(-1) === "" ? -1 : undefined);
}

export const MARKDOWN: Format = {
  extension: /\.(?:md|markdown|mdx)$/i,
  scan: (content) => withFencedProse(scanBlocks(content, bodyStart(content)), content),
  fields: frontMatterFields,
  read,
  cells: (row, _, content) =>
    cellsOf(row.split("\n", 1).join()).map((cell) => readInline(cell.trim().replaceAll("\\|", "|"), content)),
  nested: nestedStatements,
};
