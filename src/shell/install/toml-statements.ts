import { isTable, tomlValue } from "./clients/settings-file";
import { isRefusal } from "./clients/text-file";

/** Cuts valid TOML into its statements. The parser gives no positions, so it is asked where each one ends. */

export interface Statement {
  readonly kind: "header" | "pair" | "other";
  /** Whole lines, with their ends. */
  readonly text: string;
  /** The table that it opens or lies in. */
  readonly table: readonly string[];
  /** From the root. Empty for a comment or a blank line. */
  readonly path: readonly string[];
}

const KEY_AND_EQUALS = /^(?:"(?:[^"\\]|\\.)*"|'[^']*'|[^"'=#])+=[ \t]*/;

const parses = (text: string): boolean => !isRefusal(tomlValue(text));

function keysDown(value: unknown): string[] {
  const [first] = isTable(value) ? Object.entries(value) : [];
  return first ? [first[0], ...keysDown(first[1])] : [];
}

function keysIn(text: string): string[] {
  const parsed = tomlValue(text);
  return isRefusal(parsed) ? [] : keysDown(parsed.value);
}

function statementOf(text: string, table: readonly string[]): Statement {
  if (text.trimStart().startsWith("[")) return { kind: "header", text, table: keysIn(text), path: keysIn(text) };
  const key = KEY_AND_EQUALS.exec(text)?.[0];
  if (key === undefined) return { kind: "other", text, table, path: [] };
  return { kind: "pair", text, table, path: [...table, ...keysIn(`${key}0`)] };
}

export function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let pending = "";
  for (const line of text.split(/(?<=\n)/)) {
    pending += line;
    // Until it parses, we are inside a string or an array, where a line may look like anything.
    if (!parses(pending)) continue;
    statements.push(statementOf(pending, statements.at(-1)?.table ?? []));
    pending = "";
  }
  return pending === "" ? statements : [...statements, { kind: "other", text: pending, table: [], path: [] }];
}

/** A pair with another value, and the same key and closing comment. */
export function withValueText({ text }: Statement, value: string): string {
  const comment = [...text.matchAll(/#/g)].find(({ index }) => parses(text.slice(0, index)));
  const valueEnd = text.slice(0, comment?.index).trimEnd().length;
  return `${KEY_AND_EQUALS.exec(text)?.[0]}${value}${text.slice(valueEnd)}`;
}
