import type { ListItem, Nodes, Paragraph, RootContent } from "mdast";
import { toString } from "mdast-util-to-string";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { LIMITS } from "../../base/limits";
import { CODE_INDENT } from "../../kernels";
import { oneLine } from "../../text/clipping";
import type { Block } from "../block-table";
import type { Statement } from "../format";

/** Blocks inside blocks, as remark understands them. */

const commonMark = unified().use(remarkParse).freeze();

const DEEPEST = LIMITS.parsedNesting;
const CONTAINER_MARKER = String.raw`[ \t]{0,4}(?:>|[-*+] |\d{1,9}[.)] )`;
const TOO_DEEP = [
  new RegExp(`^(?:${CONTAINER_MARKER}){${DEEPEST + 1}}`, "m"),
  new RegExp(`^ {${CODE_INDENT * DEEPEST}}`, "m"),
  new RegExp(`[*_[]{${DEEPEST + 1}}`),
];

const HOLDS_BLOCKS = /\n[\s>]*(?:[-*+][ \t]|\d{1,9}[.)][ \t]|```|~~~)|^\s*>/;

const textIn = (node: Nodes): string => toString(node, { includeHtml: false });

function leadOf(node: Paragraph | undefined): string | undefined {
  const first = node?.children[0];
  return first?.type === "strong" ? oneLine(textIn(first)) : undefined;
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

/** remark overflows the stack on deep nesting, so such a block is read as flat text. */
export function nestedStatements(markdown: string, { start }: Block): Statement[] | undefined {
  if (!HOLDS_BLOCKS.test(markdown) || TOO_DEEP.some((nesting) => nesting.test(markdown))) return undefined;
  return statementsOf(commonMark.parse(markdown).children, start - 1);
}
