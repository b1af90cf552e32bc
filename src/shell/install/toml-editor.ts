import { isTable, type KeyPath, tomlValue, valueAt } from "./clients/settings-file";
import { isRefusal } from "./clients/text-file";
import { type Editor, lineEndOf, nested, withValue } from "./editor";
import { type Statement, statementsOf, withValueText } from "./toml-statements";

/** Edits TOML as text, since printing it anew would lose the comments. */

/** A server is a table of its own, `[mcp_servers.name]`. */
const TABLE_DEPTH = 2;

const startsWith = (path: KeyPath, start: KeyPath): boolean => start.every((key, index) => path[index] === key);

const keyText = (path: KeyPath): string =>
  path.map((key) => (/^[\w-]+$/.test(String(key)) ? key : JSON.stringify(key))).join(".");

const pairsOf = (table: unknown): string[] =>
  Object.entries(isTable(table) ? table : {}).map(([key, value]) => `${keyText([key])} = ${valueText(value)}`);

function valueText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
  if (isTable(value)) return `{ ${pairsOf(value).join(", ")} }`;
  if (typeof value === "bigint") return String(value);
  // Integers are read as bigints, so a whole number was written as a float.
  return typeof value === "number" && Number.isInteger(value) ? value.toFixed(1) : JSON.stringify(value);
}

const joined = (statements: readonly Statement[], textOf = ({ text }: Statement): string => text): string =>
  statements.map(textOf).join("");

const withLines = (text: string, lines: readonly string[], lineEnd: string): string =>
  text + (/(?:^|\n)$/.test(text) ? "" : lineEnd) + lines.map((line) => line + lineEnd).join("");

/** Rewrites the pair that is the path, or whose inline table holds it. Undefined when there is none. */
function rewritePair(statements: readonly Statement[], path: KeyPath, value: unknown): string | undefined {
  const pair = statements.find((each) => each.kind === "pair" && startsWith(path, each.path));
  const parsed = pair && tomlValue(pair.text);
  if (!pair || !parsed || isRefusal(parsed)) return undefined;
  const old = valueAt(parsed.value, pair.path.slice(pair.table.length));
  const text = withValueText(pair, valueText(withValue(old, path.slice(pair.path.length), value)));
  return joined(statements, (each) => (each === pair ? text : each.text));
}

function addPair(text: string, statements: readonly Statement[], path: KeyPath, value: unknown): string {
  const lineEnd = lineEndOf(text);
  const table = path.slice(0, TABLE_DEPTH);
  const neighbour = statements
    .filter((each) => startsWith(each.path, table) && startsWith(path, each.table))
    .toSorted((a, b) => a.table.length - b.table.length)
    .at(-1);
  if (!neighbour) {
    const lines = [`[${keyText(table)}]`, ...pairsOf(nested(path.slice(TABLE_DEPTH), value))];
    return withLines(text, text === "" ? lines : ["", ...lines], lineEnd);
  }
  const line = `${keyText(path.slice(neighbour.table.length))} = ${valueText(value)}`;
  return joined(statements, (each) => (each === neighbour ? withLines(each.text, [line], lineEnd) : each.text));
}

function set(text: string, path: KeyPath, value: unknown): string {
  const statements = statementsOf(text);
  return rewritePair(statements, path, value) ?? addPair(text, statements, path, value);
}

/** Comments stay, even inside the table: one at its end may be about the next. */
function remove(text: string, path: KeyPath): string {
  const statements = statementsOf(text);
  const goes = (statement: Statement | undefined): boolean => startsWith(statement?.path ?? [], path);
  if (!statements.some(goes)) return rewritePair(statements, path, undefined) ?? text;
  const isGapBefore = (statement: Statement, next: Statement | undefined): boolean =>
    statement.text.trim() === "" && next?.kind === "header" && goes(next);
  return joined(statements.filter((each, index) => !goes(each) && !isGapBefore(each, statements[index + 1])));
}

export const tomlEditor: Editor = { set, remove };
