import { LIMITS } from "../../base/limits";
import { type Content, textOf } from "../../text/content";
import type { Format } from "../format";
import { lineFormat } from "../line-format";
import { scanRst } from "./rst-blocks";
import { rstBody } from "./rst-body";
import { readRstInline } from "./rst-inline";
import { BULLET, FIELD, isAdornment } from "./rst-syntax";
import { rstCells } from "./rst-tables";

/** The field lists above the first section under the title. A later one describes something else. */
function fields(content: Content): Map<string, string> {
  const lines = textOf(content, { start: 1, end: LIMITS.headerLines }).split("\n");
  const valuesByKey = new Map<string, string[]>();
  let values: string[] | undefined;
  let headings = 0;
  for (const [index, line] of lines.entries()) {
    const isUnderline = isAdornment(line.trimEnd()) && /^\s*[^\s.]/.test(lines[index - 1] ?? "");
    if (isUnderline && ++headings > 1) break;
    const [marker = "", key] = FIELD.exec(line) ?? [];
    if (key !== undefined) valuesByKey.set(key.toLowerCase(), (values = [line.slice(marker.length).trim()]));
    else if (/^\S/.test(line)) values = undefined;
    else if (BULLET.test(line.trim())) values?.push(line.trim().replace(BULLET, ""));
    else values?.push(`${values.pop()} ${line.trim()}`.trim());
  }
  const plain = (items: string[]): string => readRstInline(items.join("\n").trim(), content).text;
  return new Map([...valuesByKey].map(([key, items]) => [key, plain(items)]));
}

export const RST: Format = lineFormat({
  extension: /\.rst$/i,
  scan: scanRst,
  fields,
  heading: ([first = "", second = ""]) => (isAdornment(first.trimEnd()) ? second : first).trim(),
  body: rstBody,
  cells: rstCells,
  codeFrame: /^[ \t]*(?:\.\. [\w-]+ ?::|:[\w-]+:(?= |$)).*/gm,
  inline: readRstInline,
});
