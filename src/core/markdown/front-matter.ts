import { type Content, type LineRange, lineCount, lineOf, textOf } from "./content";

const LONGEST_FRONT_MATTER = 500;

/** The lines of the front matter, with its two rules. A document that merely opens with a rule has none. */
export function frontMatterRange(content: Content): LineRange | undefined {
  if (lineOf(content, 1).trimEnd() !== "---") return undefined;
  let hasKey = false;
  for (let line = 2; line <= Math.min(lineCount(content), LONGEST_FRONT_MATTER); line++) {
    const text = lineOf(content, line).trimEnd();
    if (text === "---" || text === "...") return hasKey || line === 2 ? { start: 1, end: line } : undefined;
    hasKey ||= /^(?:# )?["']?[\w-]+["']? ?:/.test(text);
  }
  return undefined;
}

export function frontMatterText(content: Content): string {
  const range = frontMatterRange(content);
  return range ? textOf(content, { start: 2, end: range.end - 1 }) : "";
}

const unquoted = (value: string): string => (/^(["']).*\1$/.test(value) ? value.slice(1, -1) : value);

/**
 * Top-level keys, in lower case, with their values as plain text. Not a YAML parser on purpose: lumem writes
 * flat lines such as `title: A: b`, which YAML refuses.
 */
export function frontMatterFields(content: Content): Map<string, string> {
  const fields = new Map<string, string>();
  let key: string | undefined;
  for (const line of frontMatterText(content).split("\n")) {
    const [, name, value = ""] = /^([\w-]+) ?:(.*)$/.exec(line) ?? [];
    if (name !== undefined) {
      key = name.toLowerCase();
      fields.set(key, value.trim().replace(/^[|>][+-]?$/, ""));
    } else if (key !== undefined && /^[\s-]/.test(line)) {
      fields.set(key, `${fields.get(key)} ${line.trim().replace(/^- /, "")}`.trim());
    }
  }
  return new Map([...fields].map(([name, value]) => [name, unquoted(value)]));
}
