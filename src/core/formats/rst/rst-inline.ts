import { memo } from "../../base/memo";
import { oneLine } from "../../text/clipping";
import { type Content, wholeText } from "../../text/content";
import type { Inline } from "../format";
import { InlineBuilder, markupPattern, targetKey } from "../inline-builder";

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

export function readRstInline(markup: string, content: Content): Inline {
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
