import { groupBy } from "../base/collections";
import { LIMITS } from "../base/limits";
import { memo } from "../base/memo";
import { head } from "../base/strings";
import type { Inline } from "./formats/format";
import type { Outline, Passage, Section } from "./outline";
import { lineCount, lineOf, type LineRange, textOf } from "./text/content";

/** A section and its ancestors, innermost first. */
export function trailOf(section: Section): Section[] {
  return section.parent ? [section, ...trailOf(section.parent)] : [section];
}

/** A section with its sub-sections, in order. */
export function subtreeOf({ outline: { sections }, index, treeEnd }: Section): Section[] {
  let stop = index + 1;
  while ((sections[stop]?.start ?? Infinity) <= treeEnd) stop++;
  return sections.slice(index, stop);
}

const sectionsByParent = memo((outline: Outline) => groupBy(outline.sections, ({ parent }) => parent));

export const childrenOf = (section: Section): Section[] =>
  (section.treeEnd > section.end && sectionsByParent(section.outline).get(section)) || [];

/** With the section itself. */
export const siblingsOf = ({ outline, parent }: Section): Section[] => sectionsByParent(outline).get(parent) ?? [];

export const treeRange = (section: Section): LineRange => ({ start: section.start, end: section.treeEnd });

export const passageAt = (outline: Outline, index: number): Passage => outline.passages[index] as Passage;

/** The passage that holds a line, or the one above it; for a line of front matter, the first. */
export const passageAtLine = (outline: Outline, line: number): Passage =>
  passageAt(outline, Math.max(0, outline.blocks.indexAt(line)));

export const passagesWithin = ({ blocks, passages }: Outline, { start, end }: LineRange): Passage[] =>
  passages.slice(Math.max(0, blocks.indexAt(start)), blocks.indexAt(end) + 1);

/** The tokens of the passages from `first` to `last`. No passage is made. */
export const tokensOf = ({ index: { tokens, passageEnds } }: Outline, first: number, last = first): Int32Array =>
  tokens.subarray(passageEnds[first - 1] ?? 0, passageEnds[last]);

/** The passage that names the columns of a table's row. */
export function headerOf({ kind, index, detail: headerLine, section: { outline } }: Passage): Passage | undefined {
  return kind === "row" ? outline.passages[Math.min(index, outline.blocks.indexAt(headerLine))] : undefined;
}

const KEY = /^:?["']?([\w -]{1,60}?)["']? *[:=]/;

/** A value as a reader would see it in the text: authors put links and code in front matter too. */
export const inlineOf = (outline: Outline, value: string): Inline =>
  outline.format.read(
    head(value, LIMITS.parsedPassageChars),
    { kind: "paragraph", start: 1, end: 1, detail: 0 },
    outline,
  );

/** The line that declares a field. */
export function lineOfField(outline: Outline, key: string): number {
  for (let line = 1; line <= Math.min(lineCount(outline), LIMITS.headerLines); line++) {
    if (KEY.exec(head(lineOf(outline, line), 80))?.[1]?.toLowerCase() === key) return line;
  }
  return 1;
}

const FIRST_BYTES = 80;
/** In every format, markers, numbers and emphasis are punctuation or digits. An anchor may be a tag. */
const BEFORE_THE_FIRST_WORD = /^(?:<[^<>]*>|[\s!-@[-`{-~])+/;

/** The indent and the bullet that a passage opens with. Numbers are all alike, so the items of one list have one marker. */
export const markerOf = (passage: Passage): string =>
  (/^[ \t]*(?:[^\s\p{L}]{1,4}(?= ))?/u.exec(textOf(passage.section.outline, passage, FIRST_BYTES))?.[0] ?? "").replace(
    /\d+/,
    "1",
  );

/** A passage from its first word on, without reading its markup, so only that word is sure to be plain. */
export const firstWordsAsWritten = (passage: Passage): string =>
  textOf(passage.section.outline, passage, FIRST_BYTES).replace(BEFORE_THE_FIRST_WORD, "");
