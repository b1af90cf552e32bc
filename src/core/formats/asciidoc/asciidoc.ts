import type { Block } from "../block-table";
import type { Format } from "../format";
import { type BodyLine, EMPTY_LINE, lineFormat } from "../line-format";
import { scanAsciiDoc } from "./asciidoc-blocks";
import { attributesOf } from "./asciidoc-header";
import { readAsciiDocInline } from "./asciidoc-inline";
import { BLOCK_ATTRIBUTES, BLOCK_TITLE, closerOf, HEADING, itemOf, UNSEEN, VERBATIM, WRAPPER } from "./asciidoc-syntax";
import { asciiDocCells } from "./asciidoc-tables";

const ADMONITION_LABEL = /^(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): /;

const isUnseen = (line: string): boolean =>
  line === "+" || [UNSEEN, BLOCK_ATTRIBUTES, WRAPPER].some((form) => form.test(line));

function body(lines: string[], { kind }: Block): BodyLine[] {
  /** Those of the open items. */
  const markers: string[] = [];
  let closer: string | undefined;
  return lines.map((written) => {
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
  extension: /\.(?:adoc|asciidoc)$/i,
  scan: scanAsciiDoc,
  fields: (content) =>
    new Map([...attributesOf(content)].map(([name, value]) => [name, readAsciiDocInline(value, content).text])),
  heading: ([first = ""]) =>
    first
      .trimEnd()
      .replace(HEADING, "")
      .replace(/ [=#]{1,6}$/, ""),
  body,
  cells: asciiDocCells,
  codeFrame: /^(?:-{2,500}|\.{4,500}|```.*|[,:]={3,500})[ \t]*$/gm,
  inline: readAsciiDocInline,
});
