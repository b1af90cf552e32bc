import { createScanner, type Node, parseTree, visit } from "jsonc-parser";
import { type Editor, type KeyPath, lineEndOf, nested, spliced, type TextSpan } from "./settings-file";

/** jsonc-parser's own `modify` reformats the neighbours of an edit, and removes their comments along with a value. */

const endOf = ({ offset, length }: Node): number => offset + length;

const rootOf = (text: string): Node | undefined => parseTree(text, [], { allowTrailingComma: true });

/** An array's element or an object's property. Of two equal keys, clients read the last. */
const itemOf = ({ children = [] }: Node, key: string | number): Node | undefined =>
  typeof key === "number" ? children[key] : children.findLast((property) => property.children?.[0]?.value === key);

/** The deepest value on the path, and the keys that are left. */
function descend(node: Node, path: KeyPath): { node: Node; rest: KeyPath } {
  const item = path[0] === undefined ? undefined : itemOf(node, path[0]);
  const value = item?.type === "property" ? item.children?.[1] : item;
  return value ? descend(value, path.slice(1)) : { node, rest: path };
}

const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";

const indentUnitOf = (text: string): string => /^[ \t]+(?=["{[])/m.exec(text)?.[0] ?? "  ";

const rendered = (text: string, value: unknown, indent: string): string =>
  JSON.stringify(value, null, indentUnitOf(text)).replaceAll("\n", lineEndOf(text) + indent);

const spaceStart = (text: string, offset: number): number => text.slice(0, offset).trimEnd().length;

function commaAfter(text: string, item: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(item));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

function append(text: string, container: Node, key: string | number, value: unknown): string {
  const label = typeof key === "number" ? "" : `${JSON.stringify(key)}: `;
  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  // After any comment, which belongs to what it follows.
  const at = spaceStart(text, close);
  const outer = indentAt(text, container.offset);
  const isOnOneLine = !text.slice(container.offset, close).includes("\n");
  const indent = (last && !isOnOneLine && indentAt(text, last.offset)) || outer + indentUnitOf(text);
  const item =
    last && isOnOneLine
      ? ` ${label}${JSON.stringify(value)}`
      : lineEndOf(text) + indent + label + rendered(text, value, indent);
  if (!last) return spliced(text, at, at, isOnOneLine ? item + lineEndOf(text) + outer : item);
  if (commaAfter(text, last) !== undefined) return spliced(text, at, at, `${item},`);
  return spliced(spliced(text, at, at, item), endOf(last), endOf(last), ",");
}

function set(text: string, path: KeyPath, value: unknown): string {
  const root = rootOf(text);
  if (!root) {
    const lineEnd = lineEndOf(text);
    return text + (/(?:^|\n)$/.test(text) ? "" : lineEnd) + rendered(text, nested(path, value), "") + lineEnd;
  }
  const { node, rest } = descend(root, path);
  if (rest[0] !== undefined) return append(text, node, rest[0], nested(rest.slice(1), value));
  return spliced(text, node.offset, endOf(node), rendered(text, value, indentAt(text, node.offset)));
}

function endsInLineComment(text: string): boolean {
  const scanner = createScanner(text);
  let last = 0;
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) last = scanner.getTokenOffset();
  return text.startsWith("//", last);
}

/** Takes the space before the item too, unless a line comment needs that line end to close it. */
function withoutItem(text: string, item: Node): string {
  const start = spaceStart(text, item.offset);
  const endsItsLine = /^[ \t]*\r?\n/.test(text.slice(endOf(item)));
  return spliced(text, !endsItsLine && endsInLineComment(text.slice(0, start)) ? item.offset : start, endOf(item));
}

function remove(text: string, path: KeyPath): string {
  const root = rootOf(text);
  const found = root && descend(root, path);
  if (!found || found.rest.length > 0) return text;
  const item = found.node.parent?.type === "property" ? found.node.parent : found.node;
  const { parent: container } = item;
  if (!container) return text;
  const [inside, close] = [container.offset + 1, endOf(container) - 1];
  const isAllThereIs = (text.slice(inside, item.offset) + text.slice(endOf(item), close)).trim() === "";
  if (isAllThereIs) return spliced(text, inside, close);

  const ownComma = commaAfter(text, item);
  if (ownComma !== undefined) return withoutItem(spliced(text, ownComma, ownComma + 1), item);
  const previous = container.children?.at(-2);
  const comma = previous && commaAfter(text, previous);
  const shorter = withoutItem(text, item);
  return comma === undefined ? shorter : spliced(shorter, comma, comma + 1);
}

function spansOf(text: string): TextSpan[] {
  const spans: TextSpan[] = [];
  const add = (kind: TextSpan["kind"], start: number, length: number): void =>
    void spans.push({ kind, start, end: start + length });
  visit(
    text,
    {
      onObjectProperty: (_, start, length) => add("key", start, length),
      onLiteralValue: (_, start, length) => add("value", start, length),
      onComment: (start, length) => add("comment", start, length),
    },
    { allowTrailingComma: true },
  );
  return spans;
}

export const jsonEditor: Editor = { set, remove, spansOf };
