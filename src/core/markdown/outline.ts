import { memo } from "../memo";
import { type Block, scanBlocks } from "./blocks";
import { type Content, type LineRange, lineCount, textOf } from "./content";
import { frontMatterRange } from "./front-matter";
import { head, plainText } from "./plain-text";

const HEADING_CHARS = 400;

/** A heading with the lines up to the next heading of any level. Text above the first heading has level 0. */
export interface Section extends LineRange {
  readonly index: number;
  readonly level: number;
  /** The heading as plain text. */
  readonly title: string;
  readonly parent: Section | undefined;
  /** The last line of its last sub-section. */
  readonly treeEnd: number;
  /** Its own passages, the heading first. */
  readonly passages: readonly Passage[];
}

/** The unit that is ranked and quoted: a paragraph, a list item, a table row. */
export interface Passage extends Block {
  readonly section: Section;
}

export interface Outline {
  readonly sections: readonly Section[];
  readonly passages: readonly Passage[];
}

type OpenSection = Section & { end: number; treeEnd: number; passages: Passage[] };

function headingTitle(content: Content, { start, end }: Block): string {
  const written = head(textOf(content, { start, end: Math.max(start, end - 1) }), HEADING_CHARS).trim();
  return plainText(start === end ? written.replace(/^#+/, "").replace(/\s#+$/, "") : written);
}

/** Any bytes have an outline; the worst Markdown is one long paragraph. */
export const outlineOf = memo((content: Content): Outline => {
  const firstLine = (frontMatterRange(content)?.end ?? 0) + 1;
  const sections: OpenSection[] = [];
  const passages: Passage[] = [];
  const trail: OpenSection[] = [];
  const open = (start: number, level: number, title: string): OpenSection => {
    while ((trail.at(-1)?.level ?? -1) >= level) trail.pop();
    const parent = trail.at(-1);
    const section = { index: sections.length, level, title, parent, start, end: start, treeEnd: start, passages: [] };
    sections.push(section);
    if (level > 0) trail.push(section);
    return section;
  };

  for (const block of scanBlocks(content, Math.min(firstLine, lineCount(content) + 1))) {
    const { kind, start, end, detail } = block;
    const section =
      kind === "heading" ? open(start, detail, headingTitle(content, block)) : (sections.at(-1) ?? open(start, 0, ""));
    const passage = { kind, start, end, detail, section };
    passages.push(passage);
    section.passages.push(passage);
    section.end = section.treeEnd = end;
    for (const ancestor of trail) ancestor.treeEnd = end;
  }
  return { sections, passages };
});

/** A section and its ancestors, innermost first. */
export function trailOf(section: Section): Section[] {
  return section.parent ? [section, ...trailOf(section.parent)] : [section];
}

/** A section with its sub-sections, in order. */
export function subtreeOf(outline: Outline, section: Section): Section[] {
  let stop = section.index + 1;
  while ((outline.sections[stop]?.start ?? Infinity) <= section.treeEnd) stop++;
  return outline.sections.slice(section.index, stop);
}

export const treeRange = (section: Section): LineRange => ({ start: section.start, end: section.treeEnd });

/** The lines that name the columns of a table row. */
export const tableHeaderOf = (passage: Passage): LineRange | undefined =>
  passage.kind === "row" ? { start: passage.detail, end: passage.detail + 1 } : undefined;
