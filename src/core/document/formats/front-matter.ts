import { parse as parseToml, TomlDate } from "smol-toml";
import { LIMITS } from "../../base/limits";
import { field, isObject, parseYaml } from "../../base/structured";
import { type Content, lineCount, lineOf, type LineRange, textOf } from "../text/content";
import { maskSecrets } from "../text/secrets";

/** The first byte of YAML's `---` and of TOML's `+++`. */
const RULE_BYTES = [45, 43];
/** MADR's template has its optional keys commented out. */
const ANY_KEY = /^(?:# )?["']?[\w-]+["']?(?: ?:| *=)/;

/** The lines of the front matter, with its two rules. A document that merely opens with a rule has none. */
function frontMatterRange(content: Content): LineRange | undefined {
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

// Front matter's top-level keys, with their values as text. The items of a list get a line each.

const YAML_KEY = /^["']?(\w[\w-]*(?: \w+){0,3})["']? ?:(.*)$/;
const TOML_KEY = /^["']?([\w-]+)["']? *=(.*)$/;
const MORE_OF_A_VALUE = /^(?:[\s\]-]|$)/;
const QUOTED = /^(["'])(.*)\1$/;
/**
 * What YAML would give back as it stands, or without its quotes. An Obsidian link is not meant as two lists, nor
 * "issue #12" as a comment.
 */
const SIMPLE = /^(?:"[^"\\]*"|'[^']*'|\[\[[^[\]]*\]\]|(?!["'[|>#&!]|.*\s#(?!\d)).*)$/;
const SIMPLE_FLOW_LIST = /^\[[^[\]{}#:\\]*\]$/;
const NOTHING = /^(?:~|null|Null|NULL)$/;
/** Where Hugo and Zola keep the keys that are not their own. */
const CUSTOM_TABLES = ["params", "extra"];

function asText(value: unknown): string {
  if (value instanceof TomlDate) return value.toISOString();
  if (Array.isArray(value)) return value.map(asText).join("\n");
  if (!isObject(value)) return String(value);
  return Object.entries(value)
    .map(([key, inner]) => `${key}: ${asText(inner)}`)
    .join("\n");
}

const unquoted = (value: string): string => (NOTHING.test(value) ? "" : value.replace(QUOTED, "$2"));

/** One value, or those of a list; undefined for any other shape. */
function itemsOf([first = "", ...others]: readonly string[]): string[] | undefined {
  if (others.length === 0) return SIMPLE_FLOW_LIST.test(first) ? first.slice(1, -1).split(",") : [first];
  return first === "" && others.every((line) => line.startsWith("- "))
    ? others.map((line) => line.slice(2))
    : undefined;
}

/**
 * The YAML library is slow, so it sees only a value that needs it. And it sees each alone, since people and tools
 * write lines such as `title: A: b`, which it refuses; such a value is taken as it stands.
 */
function yamlValue(written: readonly string[]): string {
  const lines = written.map((line) => line.trim()).filter((line, index) => index === 0 || line !== "");
  const items = itemsOf(lines)?.map((item) => item.trim());
  if (items?.every((item) => SIMPLE.test(item))) return items.map(unquoted).join("\n");
  const yaml = `value: ${written.join("\n")}`;
  const value = yaml.length > LIMITS.parsedPassageChars ? undefined : field(parseYaml(yaml, "failsafe"), "value");
  // An escape may have hidden a secret from the masking.
  return value === undefined ? unquoted(lines.join(" ").trim()) : maskSecrets(asText(value).replace(NOTHING, ""));
}

function linesByKey(text: string, keyLine: RegExp): [key: string, lines: string[]][] {
  const entries: [string, string[]][] = [];
  for (const line of text.split("\n")) {
    const [, key, value = ""] = keyLine.exec(line) ?? [];
    if (key !== undefined) entries.push([key, [value]]);
    else if (MORE_OF_A_VALUE.test(line)) entries.at(-1)?.[1].push(line);
  }
  return entries;
}

function tomlEntries(text: string): (readonly [string, string])[] {
  try {
    const table: Record<string, unknown> = parseToml(text);
    const tables = [...CUSTOM_TABLES.map((name) => table[name]).filter(isObject), table];
    return tables.flatMap((each) => Object.entries(each)).map(([key, value]) => [key, maskSecrets(asText(value))]);
  } catch {
    return linesByKey(text, TOML_KEY).map(([key, [value = ""]]) => [key, unquoted(value.trim())]);
  }
}

export function frontMatterFields(content: Content): Map<string, string> {
  const text = frontMatterText(content);
  if (text === "") return new Map();
  const entries = lineOf(content, 1).startsWith("+")
    ? tomlEntries(text)
    : linesByKey(text, YAML_KEY).map(([key, lines]) => [key, yamlValue(lines)] as const);
  return new Map(entries.map(([key, value]) => [key.toLowerCase(), value.trim()]));
}
