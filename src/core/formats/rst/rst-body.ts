import type { Block } from "../block-table";
import { type BodyLine, EMPTY_LINE } from "../line-format";
import { indentOf } from "../line-scanner";
import { ADMONITION, BULLET, DIRECTIVE, directiveOf, EXPLICIT, FIELD, FOOTNOTE } from "./rst-syntax";

const LINE_BLOCK = /^\| /;
const DIRECTIVE_OPTION = /^:(?:class|name):/;

/** "Like this::" shows one colon, and "Like this ::" none. */
const withoutLiteralMark = (text: string): string => text.replace(/(?:^|\s)::$|(?<=:):$/, "");

const boldTerm = (term: string): string => (/[*`]/.test(term) ? term : `**${term}**`);

/** What a line says once its marker is off; undefined where it opens no item. */
function itemText(text: string): string | undefined {
  if (BULLET.test(text)) return text.replace(BULLET, "");
  return FIELD.test(text) ? text.replace(FIELD, "**$1:** ").trimEnd() : undefined;
}

export function rstBody(lines: string[], { kind }: Block): BodyLine[] {
  /** The indents of the open items' markers. */
  const margins: number[] = [];
  /** Lines that are indented further than this are code or a comment. */
  let hiddenPast = Infinity;
  return lines.map((line, index) => {
    const [text, indent] = [line.trim(), indentOf(line)];
    if (text === "" || indent > hiddenPast || DIRECTIVE_OPTION.test(text)) return EMPTY_LINE;
    const isTerm = kind === "item" && index === 0;
    const item = kind === "paragraph" ? undefined : (itemText(text) ?? (isTerm ? boldTerm(text) : undefined));
    const runsOn = item === undefined && Boolean(lines[index - 1]?.trim());
    while (!runsOn && (margins.at(-1) ?? -1) >= indent) margins.pop();
    if (item !== undefined) margins.push(indent);

    const said = item ?? text;
    const isProse = !EXPLICIT.test(said) || ADMONITION.test(directiveOf(said)) || FOOTNOTE.test(said);
    const markup = isProse ? said.replace(DIRECTIVE, "").replace(FOOTNOTE, "").replace(LINE_BLOCK, "") : "";
    const textIndent = indent + (BULLET.exec(text)?.[0].length ?? 0);
    hiddenPast = !isProse || markup.endsWith("::") ? textIndent : Infinity;
    return { markup: withoutLiteralMark(markup), depth: margins.length, opensItem: item !== undefined };
  });
}
