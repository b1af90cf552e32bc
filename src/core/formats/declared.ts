import { LIMITS } from "../base/limits";
import { head } from "../text/clipping";
import { lineCount, lineOf } from "../text/content";
import type { Inline } from "./format";
import type { Outline } from "./outline";

/** More about `Outline.fields` than their values. */

const KEY = /^:?["']?([\w -]{1,60}?)["']? *[:=]/;

/** A value as a reader would see it in the text: authors put links and code in front matter too. */
export const inlineOf = (outline: Outline, value: string): Inline =>
  outline.format.read(
    head(value, LIMITS.parsedPassageChars),
    { kind: "paragraph", start: 1, end: 1, detail: 0 },
    outline,
  );

/** The line that declares a field. */
export function lineOfField(outline: Outline, key: string): number {
  for (let line = 1; line <= Math.min(lineCount(outline), LIMITS.headerLines); line++) {
    if (KEY.exec(head(lineOf(outline, line), 80))?.[1]?.toLowerCase() === key) return line;
  }
  return 1;
}
