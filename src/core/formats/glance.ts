import { textOf } from "../text/content";
import type { Passage } from "./outline";

const GLANCE_BYTES = 80;
/** In every format, markers, numbers and emphasis are punctuation or digits. An anchor may be a tag. */
const BEFORE_THE_FIRST_WORD = /^(?:<[^<>]*>|[\s!-@[-`{-~])+/;

/** A passage from its first word on, without reading its markup, so only that word is sure to be plain. */
export const glanceAt = (passage: Passage): string =>
  textOf(passage.section.outline, passage, GLANCE_BYTES).replace(BEFORE_THE_FIRST_WORD, "");
