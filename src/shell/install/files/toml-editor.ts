import { type AST, getStaticTOMLValue, parseTOML, traverseNodes } from "toml-eslint-parser";
import { type Editor, isTable, type KeyPath, lineEndOf, nested, spliced, type TextSpan } from "./settings-file";

/**
 * Edits TOML at the positions that the parser gives. `@decimalturn/toml-patch` would do the whole job, but it deletes
 * the comments after a removed table, and changes the spacing and line ends of lines that it was not asked to touch.
 */

/** A server is a table of its own, `[mcp_servers.name]`. */
const TABLE_DEPTH = 2;

/** A table's header, or a key with its value. */
interface Statement {
  readonly node: AST.TOMLTable | AST.TOMLKeyValue;
  /** The table that it opens or lies in. */
  readonly table: KeyPath;
  readonly path: KeyPath;
}

function statementsIn(nodes: readonly Statement["node"][], table: KeyPath): Statement[] {
  return nodes.flatMap((node) => {
    if (node.type === "TOMLTable")
      return [{ node, table: node.resolvedKey, path: node.resolvedKey }, ...statementsIn(node.body, node.resolvedKey)];
    const path = [...table, ...getStaticTOMLValue(node.key)];
    return [
      { node, table, path },
      ...(node.value.type === "TOMLInlineTable" ? statementsIn(node.value.body, path) : []),
    ];
  });
}

const statementsOf = ({ body: [root] }: AST.TOMLProgram): Statement[] => statementsIn(root.body, []);

const startsWith = (path: KeyPath, start: KeyPath): boolean => start.every((key, index) => path[index] === key);

const keyText = (path: KeyPath): string =>
  path.map((key) => (/^[\w-]+$/.test(String(key)) ? key : JSON.stringify(key))).join(".");

const pairText = (path: KeyPath, value: unknown): string => `${keyText(path)} = ${valueText(value)}`;

const pairsOf = (table: unknown): string[] =>
  Object.entries(isTable(table) ? table : {}).map(([key, value]) => pairText([key], value));

function valueText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
  return isTable(value) ? `{ ${pairsOf(value).join(", ")} }` : JSON.stringify(value);
}

/** Where the line after a statement starts. A table's node spans its pairs too, so its key marks the header. */
const lineAfter = (text: string, { node }: Statement): number =>
  text.indexOf("\n", (node.type === "TOMLTable" ? node.key : node).range[1]) + 1 || text.length;

function withLines(text: string, at: number, lines: readonly string[]): string {
  const lineEnd = lineEndOf(text);
  const gap = at === 0 || text[at - 1] === "\n" ? "" : lineEnd;
  return spliced(text, at, at, gap + lines.map((line) => line + lineEnd).join(""));
}

function withInlinePair(text: string, table: AST.TOMLInlineTable, pair: string): string {
  const last = table.body.at(-1);
  const at = last ? last.range[1] : table.range[0] + 1;
  return spliced(text, at, at, last ? `, ${pair}` : ` ${pair} `);
}

function set(text: string, path: KeyPath, value: unknown): string {
  const statements = statementsOf(parseTOML(text));
  const holder = statements.findLast((each) => each.node.type === "TOMLKeyValue" && startsWith(path, each.path));
  if (holder?.node.type === "TOMLKeyValue") {
    const [old, rest] = [holder.node.value, path.slice(holder.path.length)];
    return old.type === "TOMLInlineTable" && rest.length > 0
      ? withInlinePair(text, old, pairText(rest, value))
      : spliced(text, ...old.range, valueText(nested(rest, value)));
  }
  const table = path.slice(0, TABLE_DEPTH);
  const neighbour = statements
    .filter((each) => startsWith(each.path, table) && startsWith(path, each.table))
    .toSorted((a, b) => a.table.length - b.table.length)
    .at(-1);
  if (neighbour)
    return withLines(text, lineAfter(text, neighbour), [pairText(path.slice(neighbour.table.length), value)]);
  const lines = [`[${keyText(table)}]`, ...pairsOf(nested(path.slice(TABLE_DEPTH), value))];
  return withLines(text, text.length, text === "" ? lines : ["", ...lines]);
}

function withoutInlinePair(text: string, { tokens }: AST.TOMLProgram, [start, end]: AST.Range): string {
  const before = tokens.findLast(({ range }) => range[1] <= start);
  const after = tokens.find(({ range }) => range[0] >= end);
  const withoutPair = (from: string): string => spliced(from, from.slice(0, start).replace(/ $/, "").length, end);
  if (before?.value === ",") return spliced(withoutPair(text), ...before.range);
  return withoutPair(after?.value === "," ? spliced(text, ...after.range) : text);
}

/** A header takes the blank line above it along. */
function withoutLines(text: string, statement: Statement): string {
  const above = text.slice(0, text.lastIndexOf("\n", statement.node.range[0]) + 1);
  const kept = statement.node.type === "TOMLTable" ? above.replace(/(?<=^|\n)[ \t]*\r?\n$/, "") : above;
  return kept + text.slice(lineAfter(text, statement));
}

/** A comment on a line of its own stays, even inside the table: one at its end may be about the next. */
function remove(text: string, path: KeyPath): string {
  const program = parseTOML(text);
  const last = statementsOf(program).findLast((each) => startsWith(each.path, path));
  if (!last) return text;
  const isInline = last.node.parent.type === "TOMLInlineTable";
  return remove(isInline ? withoutInlinePair(text, program, last.node.range) : withoutLines(text, last), path);
}

function spansOf(text: string): TextSpan[] {
  const program = parseTOML(text);
  const spans = program.comments.map(({ range: [start, end] }): TextSpan => ({ kind: "comment", start, end }));
  traverseNodes(program, {
    enterNode({ type, range: [start, end] }) {
      if (type === "TOMLValue" || type === "TOMLQuoted")
        spans.push({ kind: type === "TOMLValue" ? "value" : "key", start, end });
    },
    leaveNode: () => undefined,
  });
  return spans;
}

export const tomlEditor: Editor = { set, remove, spansOf };
