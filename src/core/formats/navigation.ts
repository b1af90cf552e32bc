import { groupBy } from "../base/collections";
import { tokensIn } from "../text/tokens";
import type { LineRange } from "../text/content";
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

export const treeRange = (section: Section): LineRange => ({ start: section.start, end: section.treeEnd });

export const passageAt = (outline: Outline, index: number): Passage => outline.passages[index] as Passage;

/** The passage that names the columns of a table's row. */
export function headerOf({ kind, index, detail: headerLine, section: { outline } }: Passage): Passage | undefined {
  return kind === "row" ? outline.passages[Math.min(index, outline.blocks.indexAt(headerLine))] : undefined;
}

const standsAt = (tokens: Int32Array, position: number, phrases: readonly number[][] = []): boolean =>
  phrases.some((phrase) => phrase.every((token, at) => tokens[position + at] === token));

/**
 * Finds the passages that have any of some words, in any inflection, without decoding the others. It is the cheap
 * first look before a pattern is tried. Words joined by hyphens must stand together, and so must the characters of a
 * word in a script without spaces.
 */
export function passageFinder(words: string): (outline: Outline) => Passage[] {
  const wanted = groupBy(words.split(/\s+/).map(tokensIn), ([first = 0]) => first);
  const sieve = new Uint8Array(1 << 16);
  for (const token of wanted.keys()) sieve[token & 0xffff] = 1;
  return (outline) => {
    const { tokens, passageEnds } = outline.index;
    const found: Passage[] = [];
    for (let position = 0, passage = 0; position < tokens.length; position++) {
      const token = tokens[position] as number;
      if (sieve[token & 0xffff] === 0) continue;
      if (!standsAt(tokens, position, wanted.get(token))) continue;
      while ((passageEnds[passage] as number) <= position) passage++;
      found.push(passageAt(outline, passage));
      position = (passageEnds[passage] as number) - 1;
    }
    return found;
  };
}
