import { LIMITS } from "../base/limits";
import { memo } from "../base/memo";
import { oneLine } from "../base/strings";
import { Kind } from "../kernels";
import { ASCIIDOC } from "./formats/asciidoc";
import { type Block, type BlockKind, BlockTable, BlockWriter } from "./formats/blocks";
import type { Format, Inline, Mark, Prose } from "./formats/format";
import { MARKDOWN } from "./formats/markdown";
import { RST } from "./formats/rst";
import { type FormatName, formatNameOf } from "./layout/paths";
import { type Content, lineCount, type LineRange, sizeOf, textOf } from "./text/content";
import { indexText, type TextIndex } from "./text/token-index";

const FORMATS: Readonly<Record<FormatName, Format>> = { markdown: MARKDOWN, rst: RST, asciidoc: ASCIIDOC };

const HEADING_BYTES = 600;

/** A heading, paragraph, list item or table row, whatever its markup. It is read when first asked for. */
export class Passage implements Block, Inline {
  readonly kind: BlockKind;
  readonly start: number;
  readonly end: number;
  readonly detail: number;
  private inline: Inline | undefined;

  constructor(
    block: Block,
    readonly index: number,
    readonly section: Section,
  ) {
    ({ kind: this.kind, start: this.start, end: this.end, detail: this.detail } = block);
  }

  /** False for code, and for what a reader never sees. */
  get isProse(): boolean {
    return this.kind !== "code" && this.kind !== "html";
  }

  /** Whether it runs past what `text`, `cells` and `prose` read. */
  get isTooLong(): boolean {
    return sizeOf(this.section.outline, this) > LIMITS.parsedPassageChars;
  }

  get text(): string {
    return this.whole.text;
  }

  get lead(): string | undefined {
    return this.whole.lead;
  }

  get marks(): readonly Mark[] {
    return this.whole.marks;
  }

  get links(): Mark[] {
    return this.marks.filter(({ kind }) => kind === "link");
  }

  /** Those of a table's row or header; none for any other passage. */
  get cells(): Inline[] {
    if (this.kind !== "row" && this.kind !== "table-header") return [];
    const { outline } = this.section;
    return outline.format.cells(this.written(), this, outline);
  }

  /** Its paragraphs and items, with their nested lists; for a row, its cells. Code states nothing. */
  get prose(): Prose[] {
    const { start, end } = this;
    const flat = ({ text, lead }: Inline): Prose => ({ start, end, text, lead, children: [] });
    if (!this.isProse) return [];
    if (this.kind === "row") return this.cells.map(flat);
    const { outline } = this.section;
    return outline.format.nested(this.written(), this, outline) ?? [flat(this)];
  }

  /** How it begins. Nothing is kept, so this suits a look at every passage of a file. */
  opening(bytes: number): Inline {
    const { outline } = this.section;
    return outline.format.read(this.written(bytes), this, outline);
  }

  private get whole(): Inline {
    return (this.inline ??= this.opening(LIMITS.parsedPassageChars));
  }

  private written(bytes: number = LIMITS.parsedPassageChars): string {
    return textOf(this.section.outline, this, bytes);
  }
}

/** A heading with the lines up to the next heading of any level. Text above the first heading has level 0. */
export class Section implements LineRange {
  readonly index: number;
  readonly level: number;
  readonly parent: Section | undefined;
  /** Its own passages, the heading first. */
  readonly passages: Passage[] = [];
  readonly start: number;
  end = 0;
  /** The last line of its last sub-section. */
  treeEnd = 0;
  private knownTitle: string | undefined;

  constructor(
    readonly outline: Outline,
    { kind, start, detail }: Block,
    previous: Section | undefined,
  ) {
    this.index = previous ? previous.index + 1 : 0;
    this.level = kind === "heading" ? detail : 0;
    this.start = start;
    let parent = previous;
    while (parent && parent.level >= this.level) parent = parent.parent;
    this.parent = parent?.level === 0 ? undefined : parent;
  }

  /** The heading as plain text. */
  get title(): string {
    const [first] = this.passages;
    return (this.knownTitle ??= first?.kind === "heading" ? oneLine(this.outline.headingOf(first).text) : "");
  }
}

/** A record that is empty, or only front matter, may be cited all the same. */
function oneUnseenBlock(content: Content): Int32Array {
  const writer = new BlockWriter();
  writer.add(Kind.Html, { start: 1, end: Math.max(1, lineCount(content)) });
  return writer.cells;
}

/** A file's text with its structure, each part worked out when first asked for. Any bytes have one, with a passage. */
export class Outline implements Content {
  readonly bytes: Uint8Array;
  readonly lineStarts: Int32Array;
  readonly isGarbled: boolean;
  readonly blocks: BlockTable;
  private tree: { sections: Section[]; passages: Passage[] } | undefined;
  private knownFields: ReadonlyMap<string, string> | undefined;
  private knownIndex: TextIndex | undefined;

  constructor(
    content: Content,
    readonly format: Format,
  ) {
    ({ bytes: this.bytes, lineStarts: this.lineStarts, isGarbled: this.isGarbled } = content);
    const cells = format.scan(content);
    this.blocks = new BlockTable(cells.length > 0 ? cells : oneUnseenBlock(content));
  }

  get sections(): readonly Section[] {
    return (this.tree ??= this.build()).sections;
  }

  get passages(): readonly Passage[] {
    return (this.tree ??= this.build()).passages;
  }

  /** What it declares apart from its text, as front matter does, under keys in lower case. */
  get fields(): ReadonlyMap<string, string> {
    return (this.knownFields ??= this.format.fields(this));
  }

  get index(): TextIndex {
    return (this.knownIndex ??= indexText(this, this.blocks.cells));
  }

  /** Every document is asked for this, so it makes no passages. */
  get firstHeading(): (Inline & { level: number }) | undefined {
    for (let index = 0; index < this.blocks.length; index++) {
      const block = this.blocks.at(index);
      if (block.kind === "heading") return { ...this.headingOf(block), level: block.detail };
    }
    return undefined;
  }

  headingOf(heading: Block): Inline {
    return this.format.read(textOf(this, heading, HEADING_BYTES), heading, this);
  }

  private build(): { sections: Section[]; passages: Passage[] } {
    const sections: Section[] = [];
    const passages: Passage[] = [];
    let section: Section | undefined;
    for (let index = 0; index < this.blocks.length; index++) {
      const block = this.blocks.at(index);
      if (block.kind === "heading" || !section) sections.push((section = new Section(this, block, section)));
      const passage = new Passage(block, index, section);
      passages.push(passage);
      section.passages.push(passage);
      section.end = block.end;
      for (let holder: Section | undefined = section; holder; holder = holder.parent) holder.treeEnd = block.end;
    }
    return { sections, passages };
  }
}

const outlinesIn = memo((format: Format) => memo((content: Content) => new Outline(content, format)));

export const outlineOf = ({ path, content }: { path: string; content: Content }): Outline =>
  outlinesIn(FORMATS[formatNameOf(path) ?? "markdown"])(content);
