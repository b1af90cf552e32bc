import type { Outline, Passage } from "../../formats/outline";
import { textOf } from "../../text/content";

export interface ProseLine {
  readonly line: number;
  readonly text: string;
}

const NESTED_FENCE = /^[\s>]*(?:```|~~~)/;

function linesOutsideFences(outline: Outline, passage: Passage): ProseLine[] {
  const lines: ProseLine[] = [];
  let isInFence = false;
  for (const [offset, text] of textOf(outline, passage).split("\n").entries()) {
    if (NESTED_FENCE.test(text)) isInFence = !isInFence;
    else if (!isInFence) lines.push({ line: passage.start + offset, text });
  }
  return lines;
}

/** The lines that lie outside code and comments, where a link or citation is meant as one. */
export const proseOf = (outline: Outline): ProseLine[] =>
  outline.passages
    .filter(({ kind }) => kind !== "code" && kind !== "html")
    .flatMap((passage) => linesOutsideFences(outline, passage));
