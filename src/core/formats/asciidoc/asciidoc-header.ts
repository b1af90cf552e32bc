import { LIMITS } from "../../base/limits";
import { memo } from "../../base/memo";
import { head } from "../../text/clipping";
import { type Content, textOf } from "../../text/content";
import { ATTRIBUTE, closerOf, VERBATIM } from "./asciidoc-syntax";

/** Names, each perhaps with an address. A sentence that follows the title at once is not taken for them. */
const AUTHORS =
  /^(?:\p{L}[\p{L}.'’_-]{0,40}(?: [\p{L}.'’_-]{1,40}){0,4}(?: ?<[^<>]{1,100}>)?(?:[;,] ?|(?<![a-z]{3}\.)$)){1,20}$/u;
const REVISION = /^(?:v(?<revnumber>\d[^,:]*)|(?:(?<number>\d[\d.]*|v[^,]*), *)?(?<revdate>[^:]*\d[^:]*?))(?::.*)?$/;
const LONGEST_BYLINE = 300;
const LONGEST_VALUE = 1000;
const DATE_LINE = /^[-* ]{0,6}date\b/im;

export const ATTRIBUTE_REFERENCE = /\{(?<attribute>\w[\w-]{0,60})\}/g;

/** The author's line and the revision's, which may follow the title. */
export function bylineOf(first: string, second: string): { lines: number; author?: string; revdate?: string } {
  const revisionOf = (line: string): { revdate?: string } | undefined =>
    line.length <= LONGEST_BYLINE && /^(?:v?\d|\p{L}+ \d)/u.test(line) ? REVISION.exec(line)?.groups : undefined;
  if (/^v\d/.test(first)) return { lines: 1, revdate: revisionOf(first)?.revdate };
  if (first.length > LONGEST_BYLINE || !AUTHORS.test(first)) return { lines: 0 };
  const revision = revisionOf(second);
  return { lines: revision ? 2 : 1, author: first, revdate: revision?.revdate };
}

/** The document's attributes, as markup. The first value of each counts, as it is the header's. */
export const attributesOf = memo((content: Content): ReadonlyMap<string, string> => {
  const text = textOf(content, { start: 1, end: LIMITS.headerLines });
  const lines = text
    .replaceAll(" \\\n", " ")
    .split("\n")
    .map((line) => line.trimEnd());
  const attributes = new Map<string, string>();
  const declare = (name: string, value: string | undefined): void => {
    if (value === undefined || attributes.has(name)) return;
    const known = (whole: string, other: string): string => attributes.get(other.toLowerCase()) ?? whole;
    attributes.set(name, head(head(value, LONGEST_VALUE).replace(ATTRIBUTE_REFERENCE, known), LONGEST_VALUE));
  };
  let closer: string | undefined;
  for (const line of lines) {
    const [entry = "", name] = ATTRIBUTE.exec(line) ?? [];
    if (closer !== undefined) closer = line === closer ? undefined : closer;
    else if (VERBATIM.test(line)) closer = closerOf(line);
    else if (name && !name.includes("!")) declare(name.toLowerCase(), line.slice(entry.length));
  }
  const title = lines.findIndex((line) => line.startsWith("= "));
  const { author, revdate } = title < 0 ? {} : bylineOf(lines[title + 1] ?? "", lines[title + 2] ?? "");
  declare("author", author);
  declare("revdate", revdate);
  // The revision's date stands in for the document's only where the text gives none.
  if (!DATE_LINE.test(text)) declare("date", attributes.get("revdate"));
  return attributes;
});
