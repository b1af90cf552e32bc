import { anyOf } from "../base/pattern";

// Whatever closes a sentence's markup or brackets goes with it.
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|vs|cf|etc|approx|incl|[A-Z])|(?:^|\n)[ \t]{0,12}\d{1,3})[.!?][*_`"”')\]]{0,4}(?=\s|$)|[。！？]/g;

/** The offset after each sentence. */
export const sentenceEndsIn = (text: string): number[] =>
  Array.from(text.matchAll(SENTENCE_END), ({ 0: stop, index }) => index + stop.length);

/** A stretch of text and its offset in the whole. */
export interface Span {
  readonly text: string;
  readonly at: number;
}

export const slice = ({ text, at }: Span, start: number, end?: number): Span => ({
  text: text.slice(start, end),
  at: at + start,
});

/** Hides what stands in brackets, keeping offsets, so that a search sees only the outer level. */
export function outerLevel(text: string): string {
  let depth = 0;
  return text.replace(/[()]|[^()]+/g, (piece) => {
    if (piece === ")") depth = Math.max(0, depth - 1);
    const shown = depth > 0 ? "_".repeat(piece.length) : piece;
    if (piece === "(") depth++;
    return shown;
  });
}

/** Splits at a global pattern, but never inside brackets. */
export function splitOutside(span: Span, separator: RegExp): Span[] {
  const spans: Span[] = [];
  let start = 0;
  for (const { 0: found, index } of outerLevel(span.text).matchAll(separator)) {
    spans.push(slice(span, start, index));
    start = index + found.length;
  }
  return [...spans, slice(span, start)].filter(({ text }) => text.trim() !== "");
}

/** A span up to the first match outside brackets. */
export const upToOutside = (span: Span, stop: RegExp): Span => slice(span, 0, stop.exec(outerLevel(span.text))?.index);

const ABBREVIATION = anyOf`e\.g, i\.e, vs, est, approx, incl, cf, [A-Z]`;
const FULL_STOP = String.raw`(?<!\b${ABBREVIATION})[.!?]["”]?\s+`;
const BEFORE_A_FIELD = String.raw`\n(?=[A-Z][\w ]{1,30}:)`;
const SENTENCE_BREAK = new RegExp(anyOf`${FULL_STOP}, 。\s*, \n\n, ${BEFORE_A_FIELD}`, "g");

/** The sentences of a plain text, each on one line. */
export const sentencesOf = (text: string): Span[] =>
  splitOutside({ text, at: 0 }, SENTENCE_BREAK).map((span) => ({ ...span, text: span.text.replaceAll("\n", " ") }));
