import { LIMITS } from "../../base/limits";
import { type Content, lineCount, lineOf, type LineRange, textOf } from "../../text/content";

/** The first byte of YAML's `---` and of TOML's `+++`. */
const RULE_BYTES = [45, 43];
/** MADR's template has its optional keys commented out. */
const ANY_KEY = /^(?:# )?["']?[\w-]+["']?(?: ?:| *=)/;

/** The lines of the front matter, with its two rules. A document that merely opens with a rule has none. */
export function frontMatterRange(content: Content): LineRange | undefined {
  const rule = RULE_BYTES.includes(content.bytes[0] ?? 0) ? lineOf(content, 1).trimEnd() : "";
  if (rule !== "---" && rule !== "+++") return undefined;
  // A blank line and then a heading is prose under a rule, whatever lines with a colon follow.
  if (/^\s*\n#/.test(textOf(content, { start: 2, end: 3 }))) return undefined;
  let hasKey = false;
  for (let line = 2; line <= Math.min(lineCount(content), LIMITS.headerLines); line++) {
    const text = lineOf(content, line).trimEnd();
    if (text === rule || text === "...") return hasKey ? { start: 1, end: line } : undefined;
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
