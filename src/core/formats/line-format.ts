import { LIMITS } from "../base/limits";
import { oneLine } from "../text/clipping";
import type { Content } from "../text/content";
import type { Block } from "./block-table";
import type { Format, Inline, Statement } from "./format";

/** A line of a paragraph, item or admonition, without its indent and marker. Code and comments are left empty. */
export interface BodyLine {
  readonly markup: string;
  /** How many list items hold it, the one that it opens included. */
  readonly depth: number;
  readonly opensItem: boolean;
}

export const EMPTY_LINE: BodyLine = { markup: "", depth: 0, opensItem: false };

/** A language that is read line by line. Its functions give inline markup, which `inline` reads. */
interface LineSyntax extends Pick<Format, "extension" | "scan" | "fields"> {
  readonly heading: (lines: string[]) => string;
  readonly body: (lines: string[], block: Block) => BodyLine[];
  readonly cells: (lines: string[], block: Block, content: Content) => string[];
  /** Matches the lines of a code block that are not its code. */
  readonly codeFrame: RegExp;
  readonly inline: (markup: string, content: Content) => Inline;
}

interface Draft {
  readonly start: number;
  end: number;
  markup: string;
  readonly children: Draft[];
}

function draftsOf(lines: readonly BodyLine[], firstLine: number): Draft[] {
  const drafts: Draft[] = [];
  const openItems: Draft[] = [];
  let paragraph: Draft | undefined;
  lines.forEach(({ markup, depth, opensItem }, index) => {
    if (markup === "" && !opensItem) return;
    const line = firstLine + index;
    openItems.splice(Math.min(depth, LIMITS.parsedNesting) - (opensItem ? 1 : 0));
    const holder = opensItem ? undefined : (openItems.at(-1) ?? (paragraph?.end === line - 1 ? paragraph : undefined));
    const draft = holder ?? { start: line, end: line, markup: "", children: [] };
    if (!holder) (openItems.at(-1)?.children ?? drafts).push(draft);
    if (opensItem) openItems.push(draft);
    if (openItems.length === 0) paragraph = draft;
    draft.markup += (draft.markup === "" ? "" : lines[index - 1]?.markup ? "\n" : "\n\n") + markup;
    for (const each of [draft, ...openItems]) each.end = line;
  });
  return drafts;
}

const asWritten = (text: string): Inline => ({ text, lead: undefined, marks: [] });

export function lineFormat({ heading, body, cells, codeFrame, inline, ...common }: LineSyntax): Format {
  const markupOf = (lines: string[], block: Block, content: Content): string => {
    if (block.kind === "heading") return heading(lines);
    if (block.kind === "row" || block.kind === "table-header")
      return `| ${cells(lines, block, content).map(oneLine).join(" | ")} |`;
    return body(lines, block)
      .map(({ markup, opensItem }, index) => (opensItem && index > 0 ? `- ${markup}` : markup))
      .join("\n");
  };
  return {
    ...common,
    read(written, block, content) {
      if (block.kind === "html") return asWritten(written.replace(/[^\n]/g, ""));
      if (block.kind === "code") return asWritten(written.replace(codeFrame, ""));
      return inline(markupOf(written.split("\n"), block, content), content);
    },
    cells: (written, block, content) =>
      cells(written.split("\n"), block, content).map((cell) => inline(oneLine(cell), content)),
    nested(written, block, content) {
      if (block.kind !== "item" && block.kind !== "quote") return undefined;
      const statementOf = ({ start, end, markup, children }: Draft): Statement => {
        const { text, lead } = inline(markup, content);
        return { start, end, text, lead, children: children.map(statementOf) };
      };
      return draftsOf(body(written.split("\n"), block), block.start).map(statementOf);
    },
  };
}
