import { oneLine } from "../text/clipping";
import type { Inline, Mark } from "./format";

/** Spaces and hyphens that look like the plain ones. Each stands for one, so that offsets hold. */
const ODD_SPACE = /[^\S \n]/g;
const ODD_HYPHEN = /[\u2010\u2011]/g;

/** Gathers plain text and its marks while a format's reader steps over the markup. */
export class InlineBuilder {
  private readonly pieces: string[] = [];
  /** With indexes of pieces in place of offsets, since a delimiter is known to be one only once it is closed. */
  private readonly marks: Mark[] = [];
  private readonly opened = new Map<string, number>();

  text(text: string): void {
    if (text !== "") this.pieces.push(text);
  }

  marked(kind: Mark["kind"], target: string | undefined, addInside: () => void): void {
    const at = this.pieces.length;
    addInside();
    this.marks.push({ kind, at, end: this.pieces.length, target });
  }

  /** A delimiter that is never closed stays as text. One without a `kind` is mere emphasis. */
  delimiter(written: string, kind: Mark["kind"] | undefined, opens: boolean, closes: boolean): void {
    const at = closes ? this.opened.get(written) : undefined;
    if (at === undefined) {
      if (opens) this.opened.set(written, this.pieces.length);
      return this.text(written);
    }
    this.opened.delete(written);
    this.pieces[at] = "";
    if (kind) this.marks.push({ kind, at, end: this.pieces.length });
  }

  build(): Inline {
    const text = this.pieces.join("").replace(ODD_SPACE, " ").replace(ODD_HYPHEN, "-");
    const offsets = [0];
    for (const { length } of this.pieces) offsets.push((offsets.at(-1) as number) + length);
    const marks = this.marks
      .map(({ kind, at, end, target }) => ({ kind, at: offsets[at] as number, end: offsets[end] as number, target }))
      .sort((a, b) => a.at - b.at);
    const bold = marks.find(({ kind, at }) => kind === "strong" && at === 0);
    return { text, lead: bold && oneLine(text.slice(0, bold.end)), marks };
  }
}
