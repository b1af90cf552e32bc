import { LIMITS } from "../../base/limits";
import { memo } from "../../base/memo";
import { matchesIn } from "../../base/pattern";
import { head } from "../../base/strings";
import { type Content, wholeText } from "../text/content";
import {
  asciiDocCells,
  ATTRIBUTE_REFERENCE,
  attributesOf,
  BLOCK_ATTRIBUTES,
  BLOCK_TITLE,
  closerOf,
  HEADING,
  itemOf,
  linesShown,
  scanAsciiDoc,
  UNSEEN,
  VERBATIM,
  WRAPPER,
} from "./asciidoc-blocks";
import type { Block } from "./blocks";
import type { Format, Inline } from "./format";
import { InlineBuilder, markupPattern } from "./inline-builder";
import { type BodyLine, EMPTY_LINE, lineFormat } from "./line-format";

const PASSTHROUGH = /\+{3}(?<fenced>[^+\n]{0,300})\+{3}|pass:[a-z,]{0,20}\[(?<passed>(?:[^\]\n]|(?<=\\)\]){0,300})\]/;
// Every repeat is bounded or stops at its own opener, to keep the time linear.
const MARKUP = markupPattern(
  /\\(?<escaped>[*_`{[<+#])/,
  /["']`(?=\w)(?<quotation>[^`\n]{1,300})`["']/,
  /(?<ticks>``?)(?<plus>\+?)(?<code>[^`]{1,600}?)\k<plus>\k<ticks>/,
  PASSTHROUGH,
  /\b(?:(?<macro>xref|link|image):|(?=https?:\/\/))(?<target>[^\s[\]]{1,500})\[(?<label>[^[\]]{0,300})\]/,
  /<<(?<anchor>[^\s,<>][^,<>\n]{0,200})(?:, ?(?<caption>[^<>]{1,300}))?>>/,
  /(?<unseen>\[\[[\w:.-]{1,100}\]\]|\bicon:[\w-]{1,40}\[[^[\]]{0,100}\] ?| \+$| \+(?=\n))/,
  /\[\.?(?<role>[a-z][a-z. -]{0,40})\](?<fence>##?|\*)(?<styled>[^#*]{1,600})\k<fence>/,
  /(?<delimiter>\*\*|\*|__|_)/,
);
const REFERENCE_OR_PASSED = markupPattern(PASSTHROUGH, ATTRIBUTE_REFERENCE);
const LINK_OPTIONS = /\^$|, ?(?:window|role|opts|width|height)=.*/s;
const BUILT_IN = new Map(Object.entries({ nbsp: " ", sp: " ", empty: "", zwsp: "", plus: "+", vbar: "|", amp: "&" }));

function addLink(builder: InlineBuilder, macro: string | undefined, target: string, written: string): void {
  const label = written.replace(LINK_OPTIONS, "").replace(/^"(.*)"$/s, "$1");
  // A page is shown by its title, of which its file's name is the nearest thing at hand.
  const unlabelled = macro === "xref" ? target.replace(/^.*[/:]|\.adoc\b.*/g, "") : target;
  const isAnchor = macro === "xref" && !/[.#]/.test(target);
  builder.marked(macro === "image" ? "image" : "link", isAnchor ? `#${target}` : target, () =>
    label === "" ? builder.text(unlabelled) : addTo(builder, label),
  );
}

function addTo(builder: InlineBuilder, markup: string): void {
  builder.scan(markup, MARKUP, ({ groups, before, after }) => {
    const {
      escaped,
      quotation,
      code,
      fenced,
      passed,
      macro,
      target,
      label = "",
      anchor,
      caption = "",
      role,
      styled,
      delimiter,
    } = groups;
    const kind = delimiter?.startsWith("*") ? "strong" : undefined;
    if (delimiter) builder.delimiter({ written: delimiter, kind, splitsWords: delimiter === "**", before, after });
    else if (code) builder.code(code);
    else if (target) addLink(builder, macro, target, label);
    else if (anchor) addLink(builder, "xref", anchor, caption);
    else if (styled && role?.includes("line-through"))
      builder.marked("struck", undefined, () => addTo(builder, styled));
    else if (styled) addTo(builder, styled);
    else builder.text(quotation ? `“${quotation}”` : (escaped ?? fenced ?? passed?.replaceAll("\\]", "]") ?? ""));
  });
}

/** A reference to no attribute stays as written, as it does on the page. */
function withAttributes(markup: string, content: Content): string {
  const filled = markup.replace(REFERENCE_OR_PASSED, (whole, _fenced, _passed, name: string | undefined, at: number) =>
    !name || markup[at - 1] === "\\"
      ? whole
      : (attributesOf(content).get(name.toLowerCase()) ?? BUILT_IN.get(name) ?? whole),
  );
  return head(filled, markup.length + LIMITS.parsedPassageChars);
}

const ANCHORED_HEADING = /^\[(?:\[([\w:.-]{1,100})\]|#([\w:-]{1,100}))\] *\r?\n={1,6} +([^<\n]{1,300})$/gm;
const BARE_REFERENCE = /<<([\w:.-]{1,100})>>/g;

const titlesByAnchor = memo(
  (content: Content) =>
    new Map(
      matchesIn(wholeText(content), ANCHORED_HEADING).map(([, id, shorthand, title]) => [id ?? shorthand, title]),
    ),
);

/** A reference with no caption shows the title of its section. */
const withCaptions = (markup: string, content: Content): string =>
  markup.replace(BARE_REFERENCE, (whole, id: string) => {
    const title = titlesByAnchor(content).get(id);
    return title ? `<<${id},${title}>>` : whole;
  });

function readAsciiDocInline(markup: string, content: Content): Inline {
  const builder = new InlineBuilder();
  addTo(builder, withAttributes(withCaptions(markup, content), content));
  return builder.build();
}

const ADMONITION_LABEL = /^(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): /;

const isUnseen = (line: string): boolean =>
  line === "+" || [UNSEEN, BLOCK_ATTRIBUTES, WRAPPER].some((form) => form.test(line));

function body(lines: string[], { kind, start }: Block, content: Content): BodyLine[] {
  /** Those of the open items. */
  const markers: string[] = [];
  let closer: string | undefined;
  return linesShown(lines, start, content).map((written) => {
    const line = written.trimEnd();
    if (closer !== undefined || VERBATIM.test(line)) {
      closer = closer === undefined ? closerOf(line) : line === closer ? undefined : closer;
      return EMPTY_LINE;
    }
    if (isUnseen(line)) return EMPTY_LINE;
    const item = kind === "item" ? itemOf(line) : undefined;
    if (item && markers.includes(item.marker)) markers.splice(markers.indexOf(item.marker));
    if (item) markers.push(item.marker);
    const prose =
      BLOCK_TITLE.test(line) && lines.length === 1 ? `**${line.slice(1).replaceAll("*", "")}**` : line.trimStart();
    return {
      markup: item?.markup ?? prose.replace(ADMONITION_LABEL, ""),
      depth: markers.length,
      opensItem: Boolean(item),
    };
  });
}

export const ASCIIDOC: Format = lineFormat({
  scan: scanAsciiDoc,
  fields: (content) =>
    new Map([...attributesOf(content)].map(([name, value]) => [name, readAsciiDocInline(value, content).text])),
  heading: ([first = ""]) =>
    first
      .trimEnd()
      .replace(HEADING, "")
      .replace(/ [=#]{1,6}$/, ""),
  body,
  cells: (lines, { start }, content) => asciiDocCells(linesShown(lines, start, content)),
  codeFrame: /^(?:-{2,500}|\.{4,500}|```.*|[,:]={3,500})[ \t]*$/gm,
  inline: readAsciiDocInline,
});
