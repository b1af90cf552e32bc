import { groupBy } from "../base/collections";
import { memo } from "../base/memo";
import type { LineRange } from "../text/content";
import { nextPassing, sieveFor } from "../text/token-sieve";
import { tokensIn } from "../text/tokens";
import type { Outline, Passage, Section } from "./outline";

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
