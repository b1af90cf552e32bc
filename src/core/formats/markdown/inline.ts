import type { Inline, Mark } from "../format";
import { InlineBuilder } from "../inline-builder";

/** Inline Markdown in one pass. remark is exact, but too slow for every heading and item that a search meets. */

// Every repeat is bounded or stops at its own opener, to keep the time linear.
const MARKUP = new RegExp(
  [
    /(?<!`)(?<ticks>`{1,3})(?!`)(?<code>[^]{1,600}?)(?<!`)\k<ticks>(?!`)/,
    /\\(?<escaped>[!-/:-@[-`{-~])/,
    /(?<comment><!--[^]{0,600}?-->)/,
    /\[\[(?<page>[^[\]|\n]{1,200})(?:\|(?<alias>[^[\]\n]{1,200}))?\]\]/,
    /(?<image>!)?\[(?<label>(?:[^[\]]|\[[^[\]]{0,200}\]){0,300})\]\(<?(?<target>(?:[^()<>\n]|\([^()\n]{0,60}\)){0,500})>?\)/,
    /(?<tag><\/?(?:b|i|u|em|strong|br|sub|sup|span|kbd|code|a(?= )|(?<=\/)a)(?: [^<>\n]{0,200})?\/?>)/,
    /&(?<entity>amp|lt|gt|quot|nbsp);/,
    /(?<delimiter>\*\*|__|~~|\*|_)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const ANY_MARKUP = /[`*_~\\<[&]/;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " " };
const KIND_OF: Record<string, Mark["kind"]> = { "**": "strong", __: "strong", "~~": "struck" };
const IN_A_WORD = /[\p{L}\p{N}]/u;
const LINK_TITLE = / +["'].*$/;

function addDelimiter(builder: InlineBuilder, delimiter: string, before = " ", after = " "): void {
  // snake_case and 2*3 hold no emphasis.
  const isTight = delimiter !== "**" && delimiter !== "~~";
  const opens = /\S/.test(after) && !(isTight && IN_A_WORD.test(before));
  const closes = /\S/.test(before) && !(isTight && IN_A_WORD.test(after));
  builder.delimiter(delimiter, KIND_OF[delimiter], opens, closes);
}

function addTo(builder: InlineBuilder, markdown: string): void {
  let from = 0;
  for (const { 0: found, index, groups = {} } of markdown.matchAll(MARKUP)) {
    const { code, escaped, page, alias, image, label, target = "", entity, delimiter, tag } = groups;
    builder.text(markdown.slice(from, index));
    from = index + found.length;
    if (delimiter) addDelimiter(builder, delimiter, markdown[index - 1], markdown[from]);
    else if (code) builder.marked("code", undefined, () => builder.text(code.replace(/^ (.*) $/s, "$1")));
    else if (page) builder.marked("link", page, () => builder.text(alias ?? page));
    else if (label !== undefined)
      builder.marked(image ? "image" : "link", target.replace(LINK_TITLE, "").trim(), () => addTo(builder, label));
    else if (tag?.startsWith("<br")) builder.text(" · ");
    else builder.text(escaped ?? ENTITIES[entity ?? ""] ?? found.replace(/[^\n]/g, ""));
  }
  builder.text(markdown.slice(from));
}

export function readInline(markdown: string): Inline {
  const builder = new InlineBuilder();
  if (ANY_MARKUP.test(markdown)) addTo(builder, markdown);
  else builder.text(markdown);
  return builder.build();
}
