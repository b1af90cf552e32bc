import { sum } from "../../base/collections";
import { LIMITS } from "../../base/limits";
import { memo } from "../../base/memo";
import { head } from "../../base/strings";
import { Kind } from "../../kernels";
import { type Content, textOf, wholeText } from "../text/content";
import { isBlank, LineScanner } from "./line-format";

/** What a line of AsciiDoc may be. */

export const HEADING = /^(={1,6}|#{1,6})[ \t\u00a0]+(?=\S)/;
const ATTRIBUTE = /^:(!?\w[\w -]{0,60}!?):(?:[ \t]+|$)/;
/** `[source,java]` or `[[anchor]]`, above the block that it is about. */
export const BLOCK_ATTRIBUTES = /^\[(?:\[[^\]]*\]|[^[\]]*)\]$/;
export const BLOCK_TITLE = /^\.(?=[^\s.])/;
/** A comment, or a macro such as `include::` that takes a whole line. */
export const UNSEEN = /^(?:\/\/|[a-z]{1,20}::[^\s[]*\[.*\]$)/;
/** Delimits lines that are not AsciiDoc: a listing, a literal block, a comment or raw output. */
export const VERBATIM = /^(?:-{4,500}|\.{4,500}|\/{4,500}|\+{4,500}|[,:]={3,500})$|^```(?!.*`)/;
/** Delimits other blocks, or is a rule or a page break. */
export const WRAPPER = /^(?:={4,500}|\*{4,500}|_{4,500}|--|'{3,500}|---|\*\*\*|<<<)$/;
const TABLE = /^\|={3,500}$/;

const BULLET = /^[ \t]*(\*{1,5}|-|\.{1,5}|\d{1,9}\.|[a-z]\.|<\d{1,3}>)[ \t]+(?=\S)/;
const TERM = /^(?!\/\/)(\S.{0,200}?)(:{2,4}|;;)(?:[ \t]+|$)/;

export const closerOf = (opener: string): string => (opener.startsWith("```") ? "```" : opener);

/** The item that a line opens. Items are siblings when they have the same `marker`, and nested otherwise. */
export function itemOf(line: string): { marker: string; markup: string } | undefined {
  const [bullet, marker] = BULLET.exec(line) ?? [];
  if (bullet && marker)
    return { marker: marker.replace(/\d+/, "1").replace(/[a-z]/, "a"), markup: line.slice(bullet.length) };
  const [whole, term = "", colons] = TERM.exec(line) ?? [];
  if (!whole || !colons) return undefined;
  const lead = term.includes("*") ? `${term}:` : `**${term.trimEnd()}:**`;
  return { marker: colons, markup: `${lead} ${line.slice(whole.length)}`.trimEnd() };
}

/** Names, each perhaps with an address. A sentence that follows the title at once is not taken for them. */
const AUTHORS =
  /^(?:\p{L}[\p{L}.'’_-]{0,40}(?: [\p{L}.'’_-]{1,40}){0,4}(?: ?<[^<>]{1,100}>)?(?:[;,] ?|(?<![a-z]{3}\.)$)){1,20}$/u;
const REVISION = /^(?:v(?<revnumber>\d[^,:]*)|(?:(?<number>\d[\d.]*|v[^,]*), *)?(?<revdate>[^:]*\d[^:]*?))(?::.*)?$/;
const LONGEST_BYLINE = 300;
const LONGEST_VALUE = 1000;
const DATE_LINE = /^[-* ]{0,6}date\b/im;

export const ATTRIBUTE_REFERENCE = /\{(?<attribute>\w[\w-]{0,60})\}/g;

/** The author's line and the revision's, which may follow the title. */
function bylineOf(first: string, second: string): { lines: number; author?: string; revdate?: string } {
  const revisionOf = (line: string): { revdate?: string } | undefined =>
    line.length <= LONGEST_BYLINE && /^(?:v?\d|\p{L}+ \d)/u.test(line) ? REVISION.exec(line)?.groups : undefined;
  if (/^v\d/.test(first)) return { lines: 1, revdate: revisionOf(first)?.revdate };
  if (first.length > LONGEST_BYLINE || !AUTHORS.test(first)) return { lines: 0 };
  const revision = revisionOf(second);
  return { lines: revision ? 2 : 1, author: first, revdate: revision?.revdate };
}

const CONDITION = /^(ifdef|ifndef|ifeval)::([^\s[]*)\[(.*)\]$/;

/** `a,b` is set when either is, and `a+b` when both are. An expression is not evaluated, and so does not hold. */
function holds(directive: string, names: string, set: ReadonlySet<string>): boolean {
  const isSet = names.split(",").some((all) => all.split("+").every((name) => set.has(name.toLowerCase())));
  return directive !== "ifeval" && isSet === (directive === "ifdef");
}

/** The lines, from 1, in a branch that Asciidoctor leaves out when it has only the document's own attributes. */
const skippedLinesOf = memo((content: Content): ReadonlySet<number> => {
  const [text, skipped, set] = [wholeText(content), new Set<number>(), new Set(["backend-html5"])];
  if (!text.includes("endif::")) return skipped;
  let [depth, skippedFrom, isInComment] = [0, Infinity, false];
  let branch: number[] = [];
  text.split("\n").forEach((written, at) => {
    if (/^\/{4,}\s*$/.test(written)) isInComment = !isInComment;
    const line = isInComment ? "" : written;
    const [, directive, names = "", inside] = CONDITION.exec(line.trimEnd()) ?? [];
    const name = ATTRIBUTE.exec(line)?.[1]?.toLowerCase();
    if (line.startsWith("endif::") && depth > 0 && --depth < skippedFrom) {
      // A condition that is never closed is only an example of one.
      for (const each of branch) skipped.add(each);
      [skippedFrom, branch] = [Infinity, []];
    }
    if (depth >= skippedFrom) branch.push(at + 1);
    else if (name) set[name.includes("!") ? "delete" : "add"](name.replaceAll("!", ""));
    // With its text between the brackets, it has no end.
    if (!directive || (inside !== "" && directive !== "ifeval")) return;
    depth++;
    if (!holds(directive, names, set)) skippedFrom = Math.min(skippedFrom, depth);
  });
  return skipped;
});

/** Some lines of a file, with a comment in place of each that is skipped. */
export function linesShown(lines: readonly string[], start: number, content: Content): string[] {
  const skipped = skippedLinesOf(content);
  return lines.map((line, at) => (skipped.has(start + at) ? "//" : line));
}

/** The document's attributes, as markup. A value may be set again up to the first section; below that, it is about something else. */
export const attributesOf = memo((content: Content): ReadonlyMap<string, string> => {
  const text = linesShown(textOf(content, { start: 1, end: LIMITS.headerLines }).split("\n"), 1, content).join("\n");
  const lines = text
    .replaceAll(" \\\n", " ")
    .split("\n")
    .map((line) => line.trimEnd());
  const attributes = new Map<string, string>();
  const declare = (name: string, value: string | undefined, isInHeader = false): void => {
    if (value === undefined || (attributes.has(name) && !isInHeader)) return;
    const known = (whole: string, other: string): string => attributes.get(other.toLowerCase()) ?? whole;
    attributes.set(name, head(head(value, LONGEST_VALUE).replace(ATTRIBUTE_REFERENCE, known), LONGEST_VALUE));
  };
  let closer: string | undefined;
  const firstSection = lines.findIndex((line) => line.startsWith("== "));
  for (const [at, line] of lines.entries()) {
    const [entry = "", name] = ATTRIBUTE.exec(line) ?? [];
    if (closer !== undefined) closer = line === closer ? undefined : closer;
    else if (VERBATIM.test(line)) closer = closerOf(line);
    else if (name && !name.includes("!"))
      declare(name.toLowerCase(), line.slice(entry.length), firstSection < 0 || at < firstSection);
  }
  const title = lines.findIndex((line) => line.startsWith("= "));
  const { author, revdate } = title < 0 ? {} : bylineOf(lines[title + 1] ?? "", lines[title + 2] ?? "");
  declare("author", author);
  declare("revdate", revdate);
  // The revision's date stands in for the document's only where the text gives none.
  if (!DATE_LINE.test(text)) declare("date", attributes.get("revdate"));
  return attributes;
});

/** A bar, with what may stand before it: `2+` columns, `.2+` rows, an alignment and a style. */
const CELL_BEGINS = /(?:(?<=^|\s)(?:(\d{1,2})?(?:\.(\d{1,2}))?[+*])?[<^>]?(?:\.[<^>])?[adehlms]?)?(?<!\\)\|/g;
const COLUMNS = /\bcols=(?:"([^"]*)"|'([^']*)'|([^,\]]*))/;

/** `cols="1,2"`, `cols="3*"` or `cols=3`. */
function declaredColumns(attributes: string): number | undefined {
  const list = COLUMNS.exec(attributes)?.slice(1).join("");
  if (!list) return undefined;
  if (/^\d+$/.test(list)) return Number(list);
  return sum(list.split(/[,;]/).map((column) => Number(/^\s*(\d+)\*/.exec(column)?.[1] ?? 1)));
}

function cellsBegunOn(line: string): RegExpExecArray[] {
  const cells: RegExpExecArray[] = [];
  if (line.startsWith("//")) return cells;
  for (const cell of line.matchAll(CELL_BEGINS)) if (cells.push(cell) === LIMITS.tableColumns) break;
  return cells;
}

/** Cells fill the rows one after another, however they are spread over lines. */
function addTable(lines: LineScanner, from: number, attributes: string): number {
  // A table that is never closed must not take the next section with it.
  const last = lines.find(from + 1, (line) => TABLE.test(line) || (line.startsWith("==") && HEADING.test(line)));
  let columns = declaredColumns(attributes);
  const starts: number[] = [];
  /** How many columns are filled, in this row and in those below it. */
  const filled: number[] = [];
  for (let at = from + 1; at < last; at++) {
    const cells = cellsBegunOn(lines.line(at));
    if (cells.length === 0) continue;
    if (starts.length === 0 || (cells[0]?.index === 0 && (filled[0] ?? 0) >= (columns ?? 0))) {
      starts.push(at);
      filled.shift();
    }
    for (const [, wide = "1", high = "1"] of cells)
      for (let row = 0; row < Number(high); row++) filled[row] = (filled[row] ?? 0) + Number(wide);
    columns ??= filled[0];
  }
  return lines.addTable(from, starts, TABLE.test(lines.line(last)) ? last + 1 : last);
}

export const asciiDocCells = (lines: string[]): string[] =>
  lines
    .filter((line) => !TABLE.test(line.trimEnd()) && !UNSEEN.test(line.trimEnd()))
    .join("\n")
    .replace(CELL_BEGINS, "\0")
    .split("\0")
    .slice(1)
    .map((cell) => cell.replaceAll("\\|", "|"));

/** The older form of a heading, whose underline gives its level. */
const UNDERLINE = /^(?:=+|-+|~+|\^+|\++)$/;
const UNDERLINES = "=-~^+";
const CODE_STYLE = /^\[(?:source|listing|literal|,)/;

const endsProse = (line: string): boolean =>
  line === "" || line === "+" || [HEADING, BLOCK_ATTRIBUTES, VERBATIM, WRAPPER, TABLE].some((form) => form.test(line));

class AsciiDocScanner extends LineScanner {
  /** The attribute lines above the block that comes next. */
  private attributes = "";

  addBlock(at: number): number {
    const line = this.line(at);
    if (BLOCK_ATTRIBUTES.test(line)) {
      this.attributes += line;
      return this.add(Kind.Html, at, at + 1);
    }
    if (BLOCK_TITLE.test(line)) return this.add(Kind.Paragraph, at, at + 1);
    const { attributes } = this;
    this.attributes = "";
    return this.addDelimited(at, attributes) ?? this.addHeading(at) ?? this.addLines(at, attributes);
  }

  private afterDelimited(at: number): number {
    const closer = closerOf(this.line(at));
    return this.find(at + 1, (line) => line === closer) + 1;
  }

  private addDelimited(at: number, attributes: string): number | undefined {
    const line = this.line(at);
    if (TABLE.test(line)) return addTable(this, at, attributes);
    const isComment = attributes.startsWith("[comment");
    if (VERBATIM.test(line) || (line === "--" && (isComment || CODE_STYLE.test(attributes))))
      return this.add(isComment || /^[/+]/.test(line) ? Kind.Html : Kind.Code, at, this.afterDelimited(at));
    return line === "+" || WRAPPER.test(line) ? at + 1 : undefined;
  }

  /** A short last line of a block is not a title that its closing `====` underlines. */
  private addUnderlined(at: number): number | undefined {
    const [above, line, next] = [this.line(at - 1), this.line(at), this.line(at + 1)];
    const fits = next.length > 2 && UNDERLINE.test(next) && Math.abs(line.length - next.length) < 2;
    if (!fits || !/^[\p{L}\d]/u.test(line) || WRAPPER.test(above)) return undefined;
    return this.add(Kind.Heading, at, at + 2, UNDERLINES.indexOf(next.charAt(0)) + 1);
  }

  private addHeading(at: number): number | undefined {
    const level = HEADING.exec(this.line(at))?.[1]?.length;
    if (level === undefined) return this.addUnderlined(at);
    this.add(Kind.Heading, at, at + 1, level);
    const byline = level === 1 ? bylineOf(this.line(at + 1), this.line(at + 2)).lines : 0;
    return byline > 0 ? this.add(Kind.Html, at + 1, at + 1 + byline) : at + 1;
  }

  private addLines(at: number, attributes: string): number {
    const line = this.line(at);
    if (UNSEEN.test(line)) return this.add(Kind.Html, at, at + 1);
    if (ATTRIBUTE.test(line)) return this.add(Kind.Html, at, this.find(at, (each) => !each.endsWith(" \\")) + 1);
    if (attributes.startsWith("[comment")) return this.add(Kind.Html, at, this.find(at, isBlank));
    const marker = itemOf(line)?.marker;
    if (CODE_STYLE.test(attributes) || (!marker && /^\s/.test(line)))
      return this.add(Kind.Code, at, this.find(at, isBlank));
    if (marker) return this.add(Kind.Item, at, this.endOfItem(at, marker));
    // A list straight under its label is one to the writer, though not to Asciidoctor.
    const end = this.find(at + 1, (each) => endsProse(each) || UNSEEN.test(each) || /^(?:[-*.]|1\.) /.test(each));
    return this.add(Kind.Paragraph, at, end);
  }

  private endOfItem(from: number, marker: string): number {
    const isBareTerm = /(?:::|;;)$/.test(this.line(from));
    // Whether the next block is the item's, as it is after a "+".
    let isAttached = isBareTerm;
    let at = from + 1;
    while (at < this.length) {
      const line = this.line(at);
      const opened = itemOf(line)?.marker;
      if (opened === marker || HEADING.test(line) || TABLE.test(line)) break;
      const isLead = line === "" || BLOCK_ATTRIBUTES.test(line) || BLOCK_TITLE.test(line);
      const runsOn = line === "+" || (this.line(at - 1) !== "" && !endsProse(line));
      if (line !== "" && !opened && !isAttached && !runsOn) break;
      // Attributes above a table are the table's, which has passages of its own.
      if (BLOCK_ATTRIBUTES.test(line) && TABLE.test(this.line(at + 1))) break;
      isAttached = line === "+" || (isAttached && isLead);
      at = VERBATIM.test(line) || /^(?:--|={4,500})$/.test(line) ? this.afterDelimited(at) : at + 1;
    }
    return at;
  }
}

export function scanAsciiDoc(content: Content): Int32Array {
  const [scanner, skipped] = [new AsciiDocScanner(content), skippedLinesOf(content)];
  // Like code, a skipped branch is searched, and states nothing.
  const addSkipped = (from: number): number =>
    scanner.add(
      Kind.Code,
      from,
      scanner.find(from, (_, at) => !skipped.has(at + 1)),
    );
  return scanner.scan((at) => (skipped.has(at + 1) ? addSkipped(at) : scanner.addBlock(at)));
}
