/** A stretch of text and its offset in the whole. */
export interface Span {
  readonly text: string;
  readonly at: number;
}

/** Hides what stands in brackets, keeping offsets, so that a search sees only the outer level. */
export function outerLevel(text: string): string {
  let depth = 0;
  return text.replace(/[()]|[^()]+/g, (piece) => {
    if (piece === "(") return depth++ > 0 ? "_" : piece;
    if (piece === ")") return (depth = Math.max(0, depth - 1)) > 0 ? "_" : piece;
    return depth > 0 ? "_".repeat(piece.length) : piece;
  });
}

/** Splits at a global pattern, but never inside brackets. */
export function splitOutside({ text, at }: Span, separator: RegExp): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const { 0: found, index } of outerLevel(text).matchAll(separator)) {
    spans.push({ text: text.slice(from, index), at: at + from });
    from = index + found.length;
  }
  return [...spans, { text: text.slice(from), at: at + from }].filter((span) => span.text.trim() !== "");
}

const SENTENCE_BREAK = /(?<!\b(?:e\.g|i\.e|vs|est|approx|incl|cf|[A-Z]))[.!?]["”]?\s+|\n\n|\n(?=[A-Z][\w ]{1,30}:)/g;

export const sentencesOf = (text: string): Span[] =>
  splitOutside({ text, at: 0 }, SENTENCE_BREAK).map((span) => ({ ...span, text: span.text.replace(/\n/g, " ") }));
