import type { ListItem, Nodes, Paragraph, Root, RootContent, TableCell } from "mdast";
import { toString } from "mdast-util-to-string";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { LIMITS } from "../limits";
import { cellsOf } from "./blocks";
import { type Content, type LineRange, sizeOf, textOf } from "./content";
import { CODE_INDENT } from "./block-row";
import type { Passage } from "./outline";
import { type Inline, simpleTexts } from "./simple-markup";

/** A paragraph, list item or table cell, as remark understands it. */
export interface Statement extends LineRange, Inline {
  /** An item's nested list, which its text leaves out. */
  readonly children: readonly Statement[];
}

const commonMark = unified().use(remarkParse).freeze();
// The GFM extensions double the cost of a parse, and only a table row needs them.
const withTables = unified().use(remarkParse).use(remarkGfm).freeze();

const DEEPEST = LIMITS.parsedNesting;
const CONTAINER_MARKER = String.raw`[ \t]{0,4}(?:>|[-*+] |\d{1,9}[.)] )`;
const TOO_DEEP = [
  new RegExp(`^(?:${CONTAINER_MARKER}){${DEEPEST + 1}}`, "m"),
  new RegExp(`^ {${CODE_INDENT * DEEPEST}}`, "m"),
  new RegExp(`[*_[]{${DEEPEST + 1}}`),
];

/** Why remark must not be given this passage, if so. */
export function parseRefusal(content: Content, passage: Passage): string | undefined {
  if (sizeOf(content, passage) > LIMITS.parsedPassageChars) return `is longer than ${LIMITS.parsedPassageChars} bytes`;
  const markdown = textOf(content, passage);
  return TOO_DEEP.some((nesting) => nesting.test(markdown)) ? `is nested more than ${DEEPEST} deep` : undefined;
}

const textIn = (node: Nodes): string => toString(node, { includeHtml: false });

function leadOf(node: Paragraph | TableCell | undefined): string | undefined {
  const first = node?.children[0];
  return first?.type === "strong" ? textIn(first).replace(/\s+/g, " ") : undefined;
}

function statementsOf(nodes: readonly RootContent[], lineOffset: number): Statement[] {
  const statement = (node: Paragraph | ListItem, paragraphs: Paragraph[], nested: RootContent[]): Statement => ({
    start: lineOffset + (node.position?.start.line ?? 1),
    end: lineOffset + (node.position?.end.line ?? 1),
    text: paragraphs.map(textIn).join("\n\n"),
    lead: leadOf(paragraphs[0]),
    children: statementsOf(nested, lineOffset),
  });
  return nodes.flatMap((node) => {
    if (node.type === "paragraph") return statement(node, [node], []);
    if (node.type === "list" || node.type === "blockquote") return statementsOf(node.children, lineOffset);
    if (node.type !== "listItem") return [];
    const paragraphs = node.children.filter((child) => child.type === "paragraph");
    return statement(
      node,
      paragraphs,
      node.children.filter((child) => child.type === "list"),
    );
  });
}

function cellStatements(row: string, { start, end }: LineRange): Statement[] {
  // A row parses alone as the header of a table of its own width.
  const tree: Root = withTables.parse(`${row}\n${"|-".repeat(cellsOf(row).length)}|`);
  const cells = tree.children[0]?.type === "table" ? (tree.children[0].children[0]?.children ?? []) : [];
  return cells.map((cell) => ({ start, end, text: textIn(cell), lead: leadOf(cell), children: [] }));
}

/** What remark makes of a passage. */
export function parsedStatements(markdown: string, passage: Passage): Statement[] {
  if (passage.kind === "row") return cellStatements(markdown, passage);
  return statementsOf(commonMark.parse(markdown).children, passage.start - 1);
}

/** The same without remark, where the markup is simple enough. */
export const simpleStatements = (markdown: string, { kind, start, end }: Passage): Statement[] | undefined =>
  simpleTexts(markdown, kind)?.map(({ text, lead }) => ({ start, end, text, lead, children: [] }));

/** The statements of one passage; for a table row, its cells. Empty past the limits of `parseRefusal`. */
export function statementsIn(content: Content, passage: Passage): Statement[] {
  if (parseRefusal(content, passage)) return [];
  const markdown = textOf(content, passage);
  return simpleStatements(markdown, passage) ?? parsedStatements(markdown, passage);
}
