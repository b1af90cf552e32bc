import { groupBy } from "../base/collections";
import { LIMITS } from "../base/limits";
import { memo } from "../base/memo";
import { head } from "../base/strings";
import type { Inline } from "./formats/format";
import type { Outline, Passage, Section } from "./outline";
import { lineCount, lineOf, type LineRange, textOf } from "./text/content";
import { nextPassing, sieveFor, tokensIn } from "./text/tokens";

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

/** The passage that names the columns of a table's row. */
export function headerOf({ kind, index, detail: headerLine, section: { outline } }: Passage): Passage | undefined {
  return kind === "row" ? outline.passages[Math.min(index, outline.blocks.indexAt(headerLine))] : undefined;
}

const standsAt = (tokens: Int32Array, position: number, phrases: readonly number[][] = []): boolean =>
  phrases.some((phrase) => phrase.every((token, at) => tokens[position + at] === token));

/** Gives the first position in a stretch of tokens at which one of the words stands, or else its end. */
function wordFinder(words: string): (tokens: Int32Array, from: number, to: number) => number {
  const wanted = groupBy(words.split(/\s+/).map(tokensIn), ([first = 0]) => first);
  const sieve = sieveFor(wanted.keys());
  return (tokens, from, to) => {
    let position = nextPassing(tokens, sieve, from, to);
    while (position < to && !standsAt(tokens, position, wanted.get(tokens[position] as number)))
      position = nextPassing(tokens, sieve, position + 1, to);
    return position;
  };
}

/**
 * Finds the passages that have any of some words, in any inflection, without decoding the others. It is the cheap
 * first look before a pattern is tried. Words joined by hyphens must stand together, and so must the characters of a
 * word in a script without spaces.
 */
export function passageFinder(words: string): (outline: Outline) => Passage[] {
  const find = wordFinder(words);
  return (outline) => {
    const { tokens, passageEnds } = outline.index;
    const found: Passage[] = [];
    for (let position = 0, passage = 0; (position = find(tokens, position, tokens.length)) < tokens.length;) {
      while ((passageEnds[passage] as number) <= position) passage++;
      found.push(passageAt(outline, passage));
      position = passageEnds[passage] as number;
    }
    return found;
  };
}

/** The same look at a single passage. */
export function passageTester(words: string): (passage: Passage) => boolean {
  const find = wordFinder(words);
  return ({ index, section }) => {
    const { tokens, passageEnds } = section.outline.index;
    const end = passageEnds[index] as number;
    return find(tokens, passageEnds[index - 1] ?? 0, end) < end;
  };
}

/** More about `Outline.fields` than their values. */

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

const GLANCE_BYTES = 80;
/** In every format, markers, numbers and emphasis are punctuation or digits. An anchor may be a tag. */
const BEFORE_THE_FIRST_WORD = /^(?:<[^<>]*>|[\s!-@[-`{-~])+/;

/** A passage from its first word on, without reading its markup, so only that word is sure to be plain. */
export const firstWordsAsWritten = (passage: Passage): string =>
  textOf(passage.section.outline, passage, GLANCE_BYTES).replace(BEFORE_THE_FIRST_WORD, "");
