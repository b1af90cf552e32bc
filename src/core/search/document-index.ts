import type { Document } from "../catalog/document";
import { numberInName } from "../decisions/references";
import { stemOf } from "../layout/paths";
import { type Content, offsetOf } from "../markdown/content";
import { blocksOf } from "../markdown/block-table";
import { memo } from "../memo";
import { indexText, type TextToIndex } from "./text-index";
import { type Word, wordsIn } from "./tokens";

/** Comments are not searched. */
export function textToIndex(content: Content): TextToIndex {
  const blocks = blocksOf(content);
  const spans = new Uint32Array(2 * blocks.length);
  for (let index = 0; index < blocks.length; index++) {
    const { kind, start, end } = blocks.at(index);
    spans[2 * index] = offsetOf(content, start);
    spans[2 * index + 1] = kind === "html" ? 0 : offsetOf(content, end + 1) - 1;
  }
  return { bytes: content.bytes, spans };
}

export const indexOf = memo((content: Content) => indexText(textToIndex(content)));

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
