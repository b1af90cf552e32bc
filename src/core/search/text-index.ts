import type { Document } from "../catalog/document";
import { withoutAdrNumber } from "../decisions/adr";
import { stemOf } from "../layout/paths";
import { type Content, offsetOf } from "../markdown/content";
import { outlineOf } from "../markdown/outline";
import { memo } from "../memo";
import { abbreviationsIn } from "./abbreviations";
import { scanWords, tokensIn, type Word } from "./tokens";

/**
 * A document's tokens in order. There are no posting lists: running through three million integers takes a
 * few milliseconds, gives phrases for free, and leaves nothing to update when a file changes.
 */
export interface TextIndex {
  readonly tokens: Int32Array;
  /** For each passage of the outline, the position after its last token. */
  readonly passageEnds: Uint32Array;
  /** Its distinct words, for spelling suggestions. */
  readonly words: readonly Word[];
  readonly abbreviations: readonly (readonly string[])[];
}

export const indexOf = memo((content: Content): TextIndex => {
  const { passages } = outlineOf(content);
  const tokens = new Int32Array((content.bytes.length >> 1) + 1);
  const passageEnds = new Uint32Array(passages.length);
  const words = new Set<Word>();
  let count = 0;
  const keep = (word: Word): void => {
    tokens[count++] = word.token;
    words.add(word);
  };
  for (const [index, { kind, start, end }] of passages.entries()) {
    if (kind !== "html") scanWords(content.bytes, offsetOf(content, start), offsetOf(content, end + 1), keep);
    passageEnds[index] = count;
  }
  return {
    tokens: tokens.slice(0, count),
    passageEnds,
    words: [...words],
    abbreviations: abbreviationsIn(content.bytes),
  };
});

/** What a document is about by its own account: title, keywords, feature, and an ADR's file name. */
export const labelOf = memo((document: Document): { text: string; tokens: Int32Array; names: string[] } => {
  const { title, keywords, featureId = "", kind, path } = document;
  const text = [title, keywords, featureId, kind === "adr" ? stemOf(path) : ""].join(" \n ");
  const names = [withoutAdrNumber(title), featureId].map((name) => tokensIn(name).join());
  return { text, tokens: Int32Array.from(tokensIn(text)), names };
});
