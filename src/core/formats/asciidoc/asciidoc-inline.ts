import { LIMITS } from "../../base/limits";
import { head } from "../../text/clipping";
import type { Content } from "../../text/content";
import type { Inline } from "../format";
import { InlineBuilder, markupPattern } from "../inline-builder";
import { ATTRIBUTE_REFERENCE, attributesOf } from "./asciidoc-header";

const PASSTHROUGH = /\+{3}(?<fenced>[^+\n]{0,300})\+{3}|pass:[a-z,]{0,20}\[(?<passed>(?:[^\]\n]|(?<=\\)\]){0,300})\]/;
// Every repeat is bounded or stops at its own opener, to keep the time linear.
const MARKUP = markupPattern(
  /\\(?<escaped>[*_`{[<+#])/,
  /["']`(?=\w)(?<quotation>[^`\n]{1,300})`["']/,
  /(?<ticks>``?)(?<plus>\+?)(?<code>[^`]{1,600}?)\k<plus>\k<ticks>/,
  PASSTHROUGH,
  /\b(?:(?<macro>xref|link|image):|(?=https?:\/\/))(?<target>[^\s[\]]{1,500})\[(?<label>[^[\]]{0,300})\]/,
  /<<(?<anchor>[^\s,<>][^,<>\n]{0,200})(?:, ?(?<caption>[^<>]{1,300}))?>>/,
  /(?<unseen>\[\[[\w:.-]{1,100}\]\]| \+$| \+(?=\n))/,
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

export function readAsciiDocInline(markup: string, content: Content): Inline {
  const builder = new InlineBuilder();
  addTo(builder, withAttributes(markup, content));
  return builder.build();
}
