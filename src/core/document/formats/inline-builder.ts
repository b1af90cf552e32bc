import { oneLine } from "../../base/strings";
import type { Inline, Mark } from "./format";

/** Spaces and hyphens that look like the plain ones. Each stands for one, so that offsets hold. */
const ODD_SPACE = /[^\S \n]/g;
const ODD_HYPHEN = /[\u2010\u2011]/g;
const IN_A_WORD = /[\p{L}\p{N}]/u;

/** A run such as `*` or `**`, with the characters on either side of it. */
interface Delimiter {
  readonly written: string;
  /** Undefined for mere emphasis. */
  readonly kind: Mark["kind"] | undefined;
  /** Whether it counts inside a word too. Most do not: snake_case and 2*3 hold no emphasis. */
  readonly splitsWords: boolean;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

export interface Markup extends Pick<Delimiter, "before" | "after"> {
  readonly whole: string;
  readonly groups: Partial<Record<string, string>>;
}

/** The name of a link's target, whose case and spacing do not matter. */
export const targetKey = (name: string): string => oneLine(name).toLowerCase();

/** One pattern for all of a language's inline markup. The first that matches at a place wins. */
export const markupPattern = (...forms: RegExp[]): RegExp =>
  new RegExp(forms.map(({ source }) => source).join("|"), "g");

/** Gathers plain text and its marks while a format's reader steps over the markup. */
export class InlineBuilder {
  private readonly pieces: string[] = [];
  /** With indexes of pieces in place of offsets, since a delimiter is known to be one only once it is closed. */
  private readonly marks: Mark[] = [];
  private readonly opened = new Map<string, number>();

  text(text: string): void {
    if (text !== "") this.pieces.push(text);
  }

  code(text: string): void {
    this.marked("code", undefined, () => this.text(text));
  }

  link(label: string, target: string | undefined): void {
    this.marked("link", target, () => this.text(label));
  }

  marked(kind: Mark["kind"], target: string | undefined, addInside: () => void): void {
    const at = this.pieces.length;
    addInside();
    this.marks.push({ kind, at, end: this.pieces.length, target });
  }

  /** A delimiter that is never closed stays as text. */
  delimiter({ written, kind, splitsWords, before = " ", after = " " }: Delimiter): void {
    const opens = /\S/.test(after) && (splitsWords || !IN_A_WORD.test(before));
    const closes = /\S/.test(before) && (splitsWords || !IN_A_WORD.test(after));
    const at = closes ? this.opened.get(written) : undefined;
    if (at === undefined) {
      if (opens) this.opened.set(written, this.pieces.length);
      return this.text(written);
    }
    this.opened.delete(written);
    this.pieces[at] = "";
    if (kind) this.marks.push({ kind, at, end: this.pieces.length });
  }

  /** Adds what lies between the matches of `markup` as text, and leaves the matches to `add`. */
  scan(written: string, markup: RegExp, add: (found: Markup) => void): void {
    let from = 0;
    // `matchAll` would copy the pattern for every passage. `add` may use it too, so its place is set each time.
    for (let found; (markup.lastIndex = from), (found = markup.exec(written));) {
      const { 0: whole, index, groups = {} } = found;
      this.text(written.slice(from, index));
      from = index + whole.length;
      add({ whole, groups, before: written[index - 1], after: written[from] });
    }
    this.text(written.slice(from));
  }

  build(): Inline {
    const text = this.pieces.join("").replace(ODD_SPACE, " ").replace(ODD_HYPHEN, "-");
    if (this.marks.length === 0) return { text, lead: undefined, marks: [] };
    const offsets = [0];
    for (const { length } of this.pieces) offsets.push((offsets.at(-1) as number) + length);
    const marks = this.marks
      .map(({ kind, at, end, target }) => ({ kind, at: offsets[at] as number, end: offsets[end] as number, target }))
      .sort((a, b) => a.at - b.at);
    const bold = marks.findLast(({ kind, at }) => kind === "strong" && at === 0);
    return { text, lead: bold && oneLine(text.slice(0, bold.end)), marks };
  }
}
