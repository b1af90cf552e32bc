import { head, newlinesIn } from "../base/strings";
import type { Outline, Passage } from "../document/outline";
import { bytesPast, type LineRange, overlaps, textOf } from "../document/text/content";
import { tokensIn } from "../document/text/tokens";
import { lastSentenceEnd } from "../language/sentences";
import type { Query } from "../search/query";

/** Lines of a file, with `…` on a line of its own wherever something was left out. */
export interface Excerpt {
  readonly snippet: string;
  readonly start_line: number;
  readonly end_line: number;
  /** The runs of lines that it shows, whole or in part. */
  readonly shown: readonly LineRange[];
  /** Those of them that it shows whole. */
  readonly whole: readonly LineRange[];
}

interface Piece extends LineRange {
  readonly text: string;
  readonly isWhole: boolean;
}

/** Where in a text the part worth showing begins. */
export type Focus = (text: string) => number;

const GAP = "\n…\n";
const SMALLEST_WINDOW = 80;
const LEAD_IN = 0.25;
const LEAD_IN_CHARS = 200;

/** A cut between `focus` and `limit`: at the end of a sentence if one is in reach, else of a line, else of a word. */
function cutBefore(text: string, limit: number, focus: number): string {
  if (text.length <= limit) return text;
  const kept = head(text, limit + 1);
  const sentenceEnd = lastSentenceEnd(text, limit);
  const at =
    sentenceEnd > Math.max(focus, limit / 4)
      ? sentenceEnd
      : [kept.lastIndexOf("\n"), kept.lastIndexOf(" ")].find((index) => index > Math.max(focus, limit / 2));
  return (at === undefined ? head(text, limit) : kept.slice(0, at)).trimEnd();
}

/** Whether a window on this place in a text opens where the text does. */
export const isNearTheTop = (at: number, room: number): boolean => at < room * (1 - LEAD_IN);

function windowOn(text: string, firstLine: number, room: number, focus: number): Piece {
  const earliest = isNearTheTop(focus, room) ? 0 : Math.ceil(focus - room / 2);
  const lead = text.slice(earliest, focus);
  const boundary = [lead.search(/(?<=[.!?]\W{0,2})\s/), lead.indexOf("\n"), lead.indexOf(" ")].find(
    (index) => index >= 0,
  );
  const from = earliest === 0 ? 0 : boundary === undefined ? focus : earliest + boundary + 1;
  const shown = cutBefore(text.slice(from), room - 2 * GAP.length, focus - from);
  const start = firstLine + newlinesIn(text.slice(0, from));
  const marked = `${from > 0 ? "…\n" : ""}${shown}${from + shown.length < text.trimEnd().length ? "\n…" : ""}`;
  return { start, end: start + newlinesIn(shown), text: marked, isWhole: false };
}

const leadsIn = ({ kind, text }: Passage): boolean =>
  kind === "paragraph" && text.length <= LEAD_IN_CHARS && text.endsWith(":");

/** Gathers parts of one file, most wanted first, into a snippet of bounded size. */
export class ExcerptBuilder {
  private readonly pieces: Piece[] = [];

  constructor(
    private readonly outline: Outline,
    private room: number,
  ) {}

  get remaining(): number {
    return this.room;
  }

  widen(more: number): void {
    this.room += more;
  }

  get isEmpty(): boolean {
    return this.pieces.length === 0;
  }

  /** Whether those of the ranges that it lacks would all fit within `most` characters. */
  private wouldFit(ranges: readonly LineRange[], most: number): boolean {
    const room = Math.min(most, this.room);
    const lacking = ranges.filter((range) => !this.has(range));
    return lacking.map((range) => textOf(this.outline, range, bytesPast(room))).join(GAP).length <= room;
  }

  /** Adds passages in order while they fit within `most` characters. The last may be cut, unless it is code. */
  addRun(passages: readonly Passage[], most = Infinity, focusIn?: (passage: Passage) => Focus | undefined): void {
    const floor = Math.max(0, this.room - most);
    let hasProse = false;
    for (const [index, passage] of passages.entries()) {
      const room = this.room - floor;
      const isLabel = passage.kind === "heading" || passage.kind === "table-header";
      // A heading is no use without what it heads.
      if ((isLabel || leadsIn(passage)) && hasProse && !this.wouldFit(passages.slice(index, index + 2), room)) return;
      if (passage.kind === "html") continue;
      if (this.add(passage, room)) hasProse ||= !isLabel;
      else if (!hasProse || passage.kind !== "code") return this.addAround(passage, room, focusIn?.(passage));
    }
  }

  has(range: LineRange): boolean {
    return this.pieces.some((piece) => overlaps(piece, range));
  }

  /** Adds the lines if they fit whole within `most` characters. True also when they are there already. */
  add(range: LineRange, most = Infinity): boolean {
    if (this.has(range)) return true;
    const room = Math.min(most, this.room);
    const text = textOf(this.outline, range, bytesPast(room));
    const fits = text.length <= room;
    if (fits) this.keep({ start: range.start, end: range.end, text, isWhole: true });
    return fits;
  }

  /** Adds the lines, or failing that a window on them. */
  addAround(range: LineRange, most = Infinity, focus?: Focus): void {
    const room = Math.min(most, this.room);
    if (this.add(range, most) || room < SMALLEST_WINDOW) return;
    const text = textOf(this.outline, range, focus ? Infinity : bytesPast(room));
    this.keep(windowOn(text, range.start, room, focus?.(text) ?? 0));
  }

  private keep(piece: Piece): void {
    this.pieces.push(piece);
    this.room -= piece.text.length + GAP.length;
  }

  build(): Excerpt {
    const pieces = this.pieces.toSorted((a, b) => a.start - b.start);
    const shown: LineRange[] = [];
    let snippet = "";
    for (const { start, end, text } of pieces) {
      const last = shown.at(-1);
      const between =
        last && start - last.end <= GAP.length ? textOf(this.outline, { start: last.end + 1, end: start - 1 }) : "…";
      const isContiguous = last !== undefined && /^\n*$/.test(between);
      const isMarked = snippet.endsWith("\n…") || text.startsWith("…\n");
      const sharesMark = snippet.endsWith("\n…") && text.startsWith("…\n");
      const joint = !last ? "" : isContiguous && !sharesMark ? "\n".repeat(start - last.end) : isMarked ? "\n" : GAP;
      snippet += joint + (snippet.endsWith("\n…") ? text.replace(/^…\n/, "") : text);
      if (isContiguous) shown[shown.length - 1] = { start: last.start, end };
      else shown.push({ start, end });
    }
    const whole = pieces.filter(({ isWhole }) => isWhole);
    return { snippet, start_line: shown[0]?.start ?? 1, end_line: shown.at(-1)?.end ?? 1, shown, whole };
  }
}

const RUN = /[\p{L}\p{N}\p{M}]{1,40}/gu;
/** In a text of megabytes, reading on for a rarer word is not worth its seconds. */
const ENOUGH_USES = 10_000;

/** Finds the word of the concern that a text uses least; a synonym or other word only when no word itself is there. */
export const focusOn =
  ({ forms, formsByFirstToken, terms }: Query): Focus =>
  (text) => {
    const uses = new Map(forms.map((form) => [form, { count: 0, at: 0 }]));
    // The last few words, since a text may be too long to hold all of its own.
    const recent: { token: number; at: number }[] = [];
    const longest = Math.max(...forms.map(({ tokens }) => tokens.length));
    let total = 0;
    const settle = (): void => {
      for (const form of formsByFirstToken.get(recent[0]?.token) ?? []) {
        const use = uses.get(form);
        if (!use || !form.tokens.every((token, offset) => recent[offset]?.token === token)) continue;
        if (use.count++ === 0) use.at = recent[0]?.at ?? 0;
        total++;
      }
      recent.shift();
    };
    for (const { 0: run, index } of text.matchAll(RUN)) {
      if (total >= ENOUGH_USES) break;
      for (const token of tokensIn(run)) if (recent.push({ token, at: index }) === longest) settle();
    }
    while (recent.length > 0) settle();
    const isSecondHand = ([
      {
        isSynonym,
        terms: [term = 0],
      },
    ]: [Query["forms"][number], unknown]): number => Number(isSynonym || term >= terms.length);
    const [rarest] = [...uses]
      .filter(([, { count }]) => count > 0)
      .sort((a, b) => isSecondHand(a) - isSecondHand(b) || a[1].count - b[1].count);
    return rarest?.[1].at ?? 0;
  };
