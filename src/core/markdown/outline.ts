import { memo } from "../memo";
import { blocksOf, headingTitle } from "./block-table";
import type { Block } from "./blocks";
import type { Content, LineRange } from "./content";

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

/** A section while its passages are being added. */
class OpenSection implements Section {
  readonly index: number;
  readonly level: number;
  readonly parent: OpenSection | undefined;
  readonly passages: Passage[] = [];
  readonly start: number;
  end = 0;
  treeEnd = 0;
  private knownTitle: string | undefined;

  constructor(
    private readonly content: Content,
    { kind, start, detail }: Block,
    previous: OpenSection | undefined,
  ) {
    this.index = previous ? previous.index + 1 : 0;
    this.level = kind === "heading" ? detail : 0;
    this.start = start;
    let parent = previous;
    while (parent && parent.level >= this.level) parent = parent.parent;
    this.parent = parent?.level === 0 ? undefined : parent;
  }

  /** Worked out when asked for: a search needs few of a repo's headings, and they cost as much as the scan. */
  get title(): string {
    const [first] = this.passages;
    return (this.knownTitle ??= first?.kind === "heading" ? headingTitle(this.content, first) : "");
  }
}

/** Any bytes have an outline; the worst Markdown is one long paragraph. */
export const outlineOf = memo((content: Content): Outline => {
  const sections: OpenSection[] = [];
  const passages: Passage[] = [];
  let section: OpenSection | undefined;
  const blocks = blocksOf(content);
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks.at(index);
    const { kind, start, end, detail } = block;
    if (kind === "heading" || !section) {
      section = new OpenSection(content, block, section);
      sections.push(section);
    }
    const passage = { kind, start, end, detail, section };
    passages.push(passage);
    section.passages.push(passage);
    section.end = end;
    for (let holder: OpenSection | undefined = section; holder; holder = holder.parent) holder.treeEnd = end;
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

export const passageAt = (content: Content, index: number): Passage => outlineOf(content).passages[index] as Passage;
