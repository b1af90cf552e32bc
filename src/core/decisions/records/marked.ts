import type { Inline } from "../../formats/format";

/** Plain text that still knows where its links are. */
export type Marked = Pick<Inline, "text" | "marks">;

export const sliceOf = ({ text, marks }: Marked, from: number, to = text.length): Marked => ({
  text: text.slice(from, to),
  marks: marks
    .filter(({ at, end }) => at >= from && (at < to || end === to))
    .map((mark) => ({ ...mark, at: mark.at - from, end: Math.min(mark.end, to) - from })),
});

export const prefixed = (prefix: string, { text, marks }: Marked): Marked => ({
  text: prefix + text,
  marks: marks.map((mark) => ({ ...mark, at: mark.at + prefix.length, end: mark.end + prefix.length })),
});

/** Overwrites some stretches, which are in order, and keeps every offset and line. */
export function filledIn(text: string, stretches: readonly { at: number; end: number }[], filling: string): string {
  let [filled, from] = ["", 0];
  for (const { at, end } of stretches) {
    if (at < from) continue;
    filled += text.slice(from, at) + text.slice(at, end).replace(/[^\n]/g, filling);
    from = end;
  }
  return filled + text.slice(from);
}

/** What is struck through is no longer said. */
export function withoutStruck({ text, marks }: Marked): Marked {
  const struck = marks.filter(({ kind }) => kind === "struck");
  if (struck.length === 0) return { text, marks };
  const kept = filledIn(text, struck, " ");
  return { text: kept, marks: marks.filter(({ at, end }) => kept.slice(at, end).trim() !== "") };
}
