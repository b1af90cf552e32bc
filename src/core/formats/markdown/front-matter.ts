import { LIMITS } from "../../base/limits";
import { type Content, type LineRange, lineCount, lineOf, textOf } from "../../text/content";

const DASH = 45;
/** MADR's template has its optional keys commented out. */
const ANY_KEY = /^(?:# )?["']?[\w-]+["']? ?:/;
const TOP_LEVEL_KEY = /^["']?([\w-]+)["']? ?:(.*)$/;
const MORE_OF_A_VALUE = /^[\s-]/;
const BLOCK_SCALAR_MARK = /^[|>][+-]?$/;
const QUOTED = /^(["'])(.*)\1$/;

/** The lines of the front matter, with its two rules. A document that merely opens with a rule has none. */
export function frontMatterRange(content: Content): LineRange | undefined {
  if (content.bytes[0] !== DASH || lineOf(content, 1).trimEnd() !== "---") return undefined;
  // A blank line and then a heading is prose under a rule, whatever lines with a colon follow.
  if (/^\s*\n#/.test(textOf(content, { start: 2, end: 3 }))) return undefined;
  let hasKey = false;
  for (let line = 2; line <= Math.min(lineCount(content), LIMITS.headerLines); line++) {
    const text = lineOf(content, line).trimEnd();
    if (text === "---" || text === "...") return hasKey ? { start: 1, end: line } : undefined;
    hasKey ||= ANY_KEY.test(text);
  }
  return undefined;
}

/** The first line after the front matter. */
export const bodyStart = (content: Content): number => (frontMatterRange(content)?.end ?? 0) + 1;

export function frontMatterText(content: Content): string {
  const range = frontMatterRange(content);
  return range ? textOf(content, { start: 2, end: range.end - 1 }) : "";
}

/**
 * Top-level keys, in lower case, with their values as plain text. Not a YAML parser on purpose: lumem writes
 * flat lines such as `title: A: b`, which YAML refuses.
 */
export function frontMatterFields(content: Content): Map<string, string> {
  const linesByKey = new Map<string, string[]>();
  let valueLines: string[] | undefined;
  for (const line of frontMatterText(content).split("\n")) {
    const [, key, value = ""] = TOP_LEVEL_KEY.exec(line) ?? [];
    if (key !== undefined) {
      valueLines = [value.trim().replace(BLOCK_SCALAR_MARK, "")];
      linesByKey.set(key.toLowerCase(), valueLines);
    } else if (MORE_OF_A_VALUE.test(line)) {
      valueLines?.push(line.trim().replace(/^- /, ""));
    }
  }
  return new Map([...linesByKey].map(([key, lines]) => [key, lines.join(" ").trim().replace(QUOTED, "$2")]));
}
