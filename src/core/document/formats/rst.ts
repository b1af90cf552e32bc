import { LIMITS } from "../../base/limits";
import { memo } from "../../base/memo";
import { oneLine } from "../../base/strings";
import { type Content, textOf, wholeText } from "../text/content";
import type { Block } from "./blocks";
import type { Format, Inline } from "./format";
import { InlineBuilder, markupPattern, targetKey } from "./inline-builder";
import { type BodyLine, EMPTY_LINE, indentOf, lineFormat } from "./line-format";
import {
  ADMONITION,
  BULLET,
  DIRECTIVE,
  directiveOf,
  EXPLICIT,
  FIELD,
  FOOTNOTE,
  isAdornment,
  rstCells,
  scanRst,
} from "./rst-blocks";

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

function rstBody(lines: string[], { kind }: Block): BodyLine[] {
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
    // An admonition of the author's own has a title, which is its label.
    const markup =
      directiveOf(said) === "admonition"
        ? `${boldTerm(said.replace(DIRECTIVE, ""))}`
        : isProse
          ? said.replace(DIRECTIVE, "").replace(FOOTNOTE, "").replace(LINE_BLOCK, "")
          : "";
    const textIndent = indent + (BULLET.exec(text)?.[0].length ?? 0);
    hiddenPast = !isProse || markup.endsWith("::") ? textIndent : Infinity;
    return { markup: withoutLiteralMark(markup), depth: margins.length, opensItem: item !== undefined };
  });
}

// Every repeat is bounded or stops at its own opener, to keep the time linear.
const MARKUP = markupPattern(
  /``(?<code>[^`][^]{0,600}?)``(?!`)/,
  /\\(?<escaped>[^\n])/,
  /(?::(?<role>[\w:.+-]{1,40}):)?`(?<quoted>[^`]{1,600})`(?<reference>_{1,2})?/,
  /(?<![\w.-])(?<name>[A-Za-z\d][\w.-]{0,80}(?<!_))_(?![\w/*-]|\.\w)/,
  /\|(?<substitute>[^|\s][^|\n]{0,80})\|/,
  /(?<delimiter>\*\*|\*)/,
);
const EMBEDDED_TARGET = /^([^<]*)<([^<>]+)>$/;
const STRUCK = /^(?:strike|strikethrough|del|s)$/;
const TARGET = /^[ \t]*\.\. _`?([^:`\n]{1,200})`?:[ \t]*(?:\n[ \t]+)?(\S+)/gm;
const REPLACEMENT = /^[ \t]*\.\. \|([^|\n]{1,80})\| replace:: (.{1,200})/gm;

const definedBy = (form: RegExp): ((content: Content) => Map<string, string>) =>
  memo((content: Content) => {
    const found = [...wholeText(content).matchAll(form)];
    return new Map(found.map(([, name = "", value = ""]) => [targetKey(name), value]));
  });

const targetsIn = definedBy(TARGET);
const replacementsIn = definedBy(REPLACEMENT);

/** A name with no target in the file is a heading's or a label's. */
const targetNamed = (name: string, content: Content): string =>
  targetsIn(content).get(targetKey(name)) ?? `#${oneLine(name)}`;

function addQuoted(builder: InlineBuilder, quoted: string, role: string | undefined, content: Content): void {
  const [, before = "", embedded] = EMBEDDED_TARGET.exec(quoted) ?? [];
  const label = embedded === undefined ? quoted : before.trimEnd() || embedded;
  const target = embedded ?? quoted;
  if (role === "doc") builder.link(label, `${target.replace(/\.rst$/, "")}.rst`);
  else if (role === "ref") builder.link(label, `ref:${target}`);
  else if (role !== undefined && STRUCK.test(role)) builder.marked("struck", undefined, () => builder.text(quoted));
  else if (role !== undefined) builder.code(label);
  else if (embedded === undefined || embedded.endsWith("_"))
    builder.link(label, targetNamed(target.replace(/_$/, ""), content));
  else builder.link(label, embedded.replace(/\s/g, ""));
}

function readRstInline(markup: string, content: Content): Inline {
  const builder = new InlineBuilder();
  builder.scan(markup, MARKUP, ({ whole, groups, before, after }) => {
    const { code, escaped, role, quoted, reference, name, substitute, delimiter } = groups;
    const isBold = delimiter === "**";
    if (delimiter)
      builder.delimiter({
        written: delimiter,
        kind: isBold ? "strong" : undefined,
        splitsWords: isBold,
        before,
        after,
      });
    else if (quoted && (role ?? reference)) addQuoted(builder, quoted, role, content);
    else if (code ?? quoted) builder.code(code ?? quoted ?? "");
    else if (name && targetsIn(content).has(targetKey(name))) builder.link(name, targetNamed(name, content));
    else if (substitute) builder.text(replacementsIn(content).get(targetKey(substitute)) ?? whole);
    else builder.text(escaped?.trim() ?? whole);
  });
  return builder.build();
}

const MAIL_FIELD = /^([\w-]{1,40}):(?:[ \t]+|$)/;

/** The field lists above the first section under the title. A later one describes something else. */
function fields(content: Content): Map<string, string> {
  const lines = textOf(content, { start: 1, end: LIMITS.headerLines }).split("\n");
  const valuesByKey = new Map<string, string[]>();
  let values: string[] | undefined;
  let headings = 0;
  let isInMailHeader = /^[A-Z]{3}: *\d/.test(lines[0] ?? "");
  for (const [index, line] of lines.entries()) {
    const isUnderline = isAdornment(line.trimEnd()) && /^\s*[^\s.]/.test(lines[index - 1] ?? "");
    if (isUnderline && ++headings > 1) break;
    // A PEP opens with the fields of a mail's header.
    isInMailHeader &&= line.trim() !== "";
    const [marker = "", key] = (isInMailHeader ? MAIL_FIELD : FIELD).exec(line) ?? [];
    if (key !== undefined) valuesByKey.set(key.toLowerCase(), (values = [line.slice(marker.length).trim()]));
    else if (/^\S/.test(line)) values = undefined;
    else if (BULLET.test(line.trim())) values?.push(line.trim().replace(BULLET, ""));
    else values?.push(`${values.pop()} ${line.trim()}`.trim());
  }
  const plain = (items: string[]): string => readRstInline(items.join("\n").trim(), content).text;
  return new Map([...valuesByKey].map(([key, items]) => [key, plain(items)]));
}

export const RST: Format = lineFormat({
  scan: scanRst,
  fields,
  heading: ([first = "", second = ""]) => (isAdornment(first.trimEnd()) ? second : first).trim(),
  body: rstBody,
  cells: rstCells,
  codeFrame: /^[ \t]*(?:\.\. [\w-]+ ?::|:[\w-]+:(?= |$)).*/gm,
  inline: readRstInline,
});
