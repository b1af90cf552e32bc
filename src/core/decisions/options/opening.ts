import { memo } from "../../base/memo";
import { plainText } from "../../formats/markdown/plain-text";
import type { Outline, Passage } from "../../formats/outline";
import { head } from "../../text/clipping";
import { textOf } from "../../text/content";

/** Enough of a passage for an option's name and verdict, or for a statement of what was chosen. */
const OPENING_CHARS = 1000;

/** How a passage begins, as plain text. It costs no parse. */
export const openingOf = (outline: Outline, passage: Passage): string =>
  plainText(head(textOf(outline, passage), OPENING_CHARS));

/** `memo` for a function of one part of a document. */
export function memoByPart<Part extends object, Value>(
  compute: (outline: Outline, part: Part) => Value,
): (outline: Outline, part: Part) => Value {
  const forContent = memo((outline: Outline) => memo((part: Part) => compute(outline, part)));
  return (outline, part) => forContent(outline)(part);
}
