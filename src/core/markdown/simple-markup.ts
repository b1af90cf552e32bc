import { type BlockKind, cellsOf } from "./blocks";

/**
 * Most passages have no markup but bold words and code, in forms that can be read only one way. These are read here,
 * since remark would take a tenth of a search over them. A property test holds this to remark's reading.
 */

export interface Inline {
  /** Plain text, with the line breaks of the file. */
  readonly text: string;
  /** The bold words that it opens with. */
  readonly lead: string | undefined;
}

const BARE_LINK = String.raw`www\.|://`;
// No two of these begin with the same character, which keeps the time linear.
const PLAIN = String.raw`(?!${BARE_LINK})[^*_\x60\\<&[~]|(?<=[a-z\d])_(?=[a-z\d])|[<&](?= )`;
const CODE = String.raw`\x60(?! )[^\x60\n|]+\x60(?!\x60)`;
const BOLD = String.raw`(?<![^ \n])\*\*(?!\s)(?:${PLAIN}|${CODE})+(?<!\s)\*\*(?![^ \n:.,;)])`;
const ALL_SIMPLE = new RegExp(`^(?:${PLAIN}|${CODE}|${BOLD})*$`, "i");
const MARKS = /`([^`]+)`|\*\*/g;
const OPENING_BOLD = new RegExp(`^${BOLD}`, "i");

/** A line that can only be prose, and does not end in a hard break. */
const PROSE_LINE = /^(?:[a-z("]|\*\*[^\s*]|`[^`]|\d+[^\d.)]).*[^ ]$/i;
const ODD_SPACE = /[^\S \n]|\0/;
const LIST_MARKER = /^ {0,3}(?:[-*+]|\d{1,9}[.)]) /;

const withoutMarks = (markdown: string): string => markdown.replace(MARKS, "$1");

function simpleInline(markdown: string): Inline | undefined {
  if (!ALL_SIMPLE.test(markdown)) return undefined;
  const bold = OPENING_BOLD.exec(markdown)?.[0];
  return { text: withoutMarks(markdown), lead: bold && withoutMarks(bold).replace(/\s+/g, " ") };
}

/** A paragraph, or a list item that is one paragraph. */
function simpleProse(markdown: string): Inline | undefined {
  const [first = "", ...later] = markdown.replace(LIST_MARKER, "").split("\n");
  const lines = [first, ...later.map((line) => line.trimStart())];
  return lines.every((line) => PROSE_LINE.test(line)) ? simpleInline(lines.join("\n")) : undefined;
}

/** A passage's one text, or those of a row's cells. Undefined when remark is needed. */
export function simpleTexts(markdown: string, kind: BlockKind): Inline[] | undefined {
  if (ODD_SPACE.test(markdown)) return undefined;
  const texts = kind === "row" ? cellsOf(markdown).map((cell) => simpleInline(cell.trim())) : [simpleProse(markdown)];
  return texts.every((text) => text !== undefined) ? texts : undefined;
}
