import type { Document } from "../catalog/document";
import { numberInName } from "../decisions/references";
import { stemOf } from "../layout/paths";
import { type Content, offsetOf } from "../markdown/content";
import { outlineOf } from "../markdown/outline";
import { memo } from "../memo";
import { abbreviationsIn } from "./abbreviations";
import { tokenizeBytes } from "./tokenize-bytes";
import { type Word, wordsIn } from "./tokens";

/**
 * A document's tokens in order. There are no posting lists: running through three million integers takes a
 * few milliseconds, gives phrases for free, and leaves nothing to update when a file changes.
 */
export interface TextIndex {
  readonly tokens: Int32Array;
  /** For each passage of the outline, the position after its last token. */
  readonly passageEnds: Uint32Array;
  readonly abbreviations: readonly (readonly string[])[];
}

// One buffer serves every file of ordinary size, and only the part in use is copied out.
const sharedTokens = new Int32Array(1 << 18);

export const indexOf = memo((content: Content): TextIndex => {
  const { bytes } = content;
  const { passages } = outlineOf(content);
  const tokens = bytes.length <= sharedTokens.length ? sharedTokens : new Int32Array(bytes.length);
  const passageEnds = new Uint32Array(passages.length);
  let count = 0;
  passages.forEach(({ kind, start, end }, index) => {
    if (kind !== "html")
      count = tokenizeBytes(bytes, offsetOf(content, start), offsetOf(content, end + 1) - 1, tokens, count);
    passageEnds[index] = count;
  });
  return { tokens: tokens.slice(0, count), passageEnds, abbreviations: abbreviationsIn(bytes) };
});

interface Label {
  readonly text: string;
  readonly words: readonly Word[];
  readonly tokens: Int32Array;
}

/** What a document is about by its own account: title, keywords, feature, and an ADR's file name and id. */
export const labelOf = memo(({ title, keywords, featureId = "", kind, path }: Document): Label => {
  const number = numberInName(stemOf(path));
  const record =
    kind === "adr" ? [stemOf(path), number === undefined || /^adr/i.test(stemOf(path)) ? "" : `ADR-${number}`] : [];
  const text = [title, keywords, featureId, ...record].join(" \n ");
  const words = wordsIn(text);
  return { text, tokens: new Int32Array(words.map(({ token }) => token)), words };
});
