import { type Content, textOf } from "../../markdown/content";
import type { Passage } from "../../markdown/outline";
import { head, plainText } from "../../markdown/plain-text";
import { memo } from "../../memo";

/** Enough of a passage for an option's name and verdict, or for a statement of what was chosen. */
const OPENING_CHARS = 1000;

/** How a passage begins, as plain text. It costs no parse. */
export const openingOf = (content: Content, passage: Passage): string =>
  plainText(head(textOf(content, passage), OPENING_CHARS));

/** `memo` for a function of one part of a document. */
export function memoByPart<Part extends object, Value>(
  compute: (content: Content, part: Part) => Value,
): (content: Content, part: Part) => Value {
  const forContent = memo((content: Content) => memo((part: Part) => compute(content, part)));
  return (content, part) => forContent(content)(part);
}
