import { decodeString } from "micromark-util-decode-string";
import { memo } from "../../base/memo";
import { oneLine } from "../../base/strings";
import { type Content, textOf } from "../text/content";
import type { Inline, Mark } from "./format";
import { InlineBuilder, type Markup, markupPattern, targetKey } from "./inline-builder";

/** Inline Markdown in one pass. remark is exact, but too slow for every heading and item that a search meets. */

const OPENING_BRACKET = 91;
const LONGEST_DEFINITION = 1000;
/** `[name]: target "title"`. A footnote's name begins with `^`. */
export const DEFINITION = /^\[([^[\]^]+)\]: *<?([^\s<>]+)>?(?: +["'(].*)? *$/;

/** Decodes only the lines that begin with a bracket, since any `[x]` in a passage asks for this. */
const definitionsIn = memo((content: Content) => {
  const { bytes, lineStarts } = content;
  const targets = new Map<string, string>();
  // From the end, so that the first definition of a name wins.
  for (let line = lineStarts.length - 1; line >= 1; line--) {
    if (bytes[lineStarts[line - 1] as number] !== OPENING_BRACKET) continue;
    const [, name, target] = DEFINITION.exec(textOf(content, { start: line, end: line }, LONGEST_DEFINITION)) ?? [];
    if (name && target) targets.set(targetKey(name), target);
  }
  return targets;
});

const linkDefinedAs = (name: string, content: Content): string | undefined =>
  definitionsIn(content).get(targetKey(name));

// Every repeat is bounded or stops at its own opener, to keep the time linear.
const MARKUP = markupPattern(
  /(?<!`)(?<ticks>`{1,3})(?!`)(?<code>[^]{1,600}?)(?<!`)\k<ticks>(?!`)/,
  /\\(?<escaped>[!-/:-@[-`{-~\n])/,
  // The second is Obsidian's.
  /(?<comment><!--[^]{0,600}?-->|(?<!\w)%%[^%]{1,600}%%(?!\w))/,
  /<(?<strike>del|s|strike)>(?<struck>[^]{1,600}?)<\/\k<strike>>/,
  // One tilde strikes too, on GitHub. Before a number or a path it is none.
  /(?<![\w~])~(?<tilded>[A-Za-z][^~\n]{0,200}[\w.])~(?![\w~/])/,
  /\[\[(?<page>[^[\]|\n]{1,200})(?:\|(?<alias>[^[\]\n]{1,200}))?\]\]/,
  /(?<image>!)?\[(?<label>(?:[^[\]]|\[[^[\]]{0,200}\]){0,300})\]\(<?(?<target>(?:[^()<>\n]|\([^()\n]{0,60}\)){0,500})>?\)/,
  /(?<bang>!)?\[(?<named>(?:[^[\]`]|`[^`\n]{1,100}`|``(?:[^`\n]|`(?!`)){1,100}``){1,200})\](?:\[(?<reference>[^[\]]{0,200})\]|(?!:))/,
  /<(?<address>https?:\/\/[^\s<>]{1,500})>/,
  /(?<tag><\/?(?:b|i|u|em|strong|br|sub|sup|span|kbd|code|a(?= )|(?<=\/)a)(?: [^<>\n]{0,200})?\/?>)/,
  /(?<entity>&#?\w{1,31};)/,
  /(?<delimiter>\*\*|__|~~|\*|_)/,
);
const ANY_MARKUP = /[`*_~\\<[&]|%%/;
const KIND_OF: Record<string, Mark["kind"]> = { "**": "strong", __: "strong", "~~": "struck" };
const LINK_TITLE = / +["'].*$/;

/** `[label][name]`, `[name][]` or `[name]`. It is a link only where the file defines the name. */
function addReference(
  builder: InlineBuilder,
  { bang = "", named = "", reference }: Markup["groups"],
  file?: Content,
): void {
  const target = file && linkDefinedAs(reference || named, file);
  if (target !== undefined) return builder.marked(bang ? "image" : "link", target, () => addTo(builder, named));
  builder.text(bang);
  for (const part of reference === undefined ? [named] : [named, reference]) {
    builder.text("[");
    addTo(builder, part);
    builder.text("]");
  }
}

function addTo(builder: InlineBuilder, markdown: string, file?: Content): void {
  builder.scan(markdown, MARKUP, ({ whole, groups, before, after }) => {
    const { code, escaped, page, alias, image, label, target = "", named, address, entity, delimiter, tag } = groups;
    const struck = groups["struck"] ?? groups["tilded"];
    const splitsWords = delimiter === "**" || delimiter === "~~";
    if (delimiter) builder.delimiter({ written: delimiter, kind: KIND_OF[delimiter], splitsWords, before, after });
    else if (code) builder.code(code.replace(/^ (.*) $/s, "$1"));
    else if (struck) builder.marked("struck", undefined, () => addTo(builder, struck, file));
    else if (page) builder.link(alias ?? page, page);
    else if (label !== undefined)
      builder.marked(image ? "image" : "link", decodeString(target.replace(LINK_TITLE, "").trim()), () =>
        addTo(builder, label),
      );
    else if (named) addReference(builder, groups, file);
    else if (address) builder.link(address, address);
    else if (tag?.startsWith("<br")) builder.text(" · ");
    else if (entity) builder.text(decodeString(entity).replace("\n", " "));
    else builder.text(escaped ?? whole.replace(/[^\n]/g, ""));
  });
}

export function readInline(markdown: string, file?: Content): Inline {
  const builder = new InlineBuilder();
  if (ANY_MARKUP.test(markdown)) addTo(builder, markdown, file);
  else builder.text(markdown);
  return builder.build();
}

const A_HEADING = /^[#=]+ (.*?):?$|^(.+)\n[^\w\s]{3,}$/gm;
const MARKERS = /^\s*[-*+|] | \|$/gm;

/** Several blocks on one line, in which a heading leads up to its text. */
export const flatText = (markup: string): string =>
  oneLine(readInline(markup.replace(A_HEADING, "$1$2:").replace(MARKERS, "")).text);
