import { type Content, textOf } from "../markdown/content";
import { outlineOf, type Passage } from "../markdown/outline";

export interface ProseLine {
  readonly line: number;
  readonly text: string;
}

const NESTED_FENCE = /^[\s>]*(?:```|~~~)/;

function linesOutsideFences(content: Content, passage: Passage): ProseLine[] {
  const lines: ProseLine[] = [];
  let isInFence = false;
  for (const [offset, text] of textOf(content, passage).split("\n").entries()) {
    if (NESTED_FENCE.test(text)) isInFence = !isInFence;
    else if (!isInFence) lines.push({ line: passage.start + offset, text });
  }
  return lines;
}

/** The lines that lie outside code and comments, where a link or citation is meant as one. */
export const proseOf = (content: Content): ProseLine[] =>
  outlineOf(content)
    .passages.filter(({ kind }) => kind !== "code" && kind !== "html")
    .flatMap((passage) => linesOutsideFences(content, passage));
