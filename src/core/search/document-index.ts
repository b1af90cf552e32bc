import type { Document } from "../catalog/document";
import { numberInName } from "../decisions/references";
import { stemOf } from "../layout/paths";
import type { Content } from "../markdown/content";
import { blocksOf } from "../markdown/block-table";
import { memo } from "../memo";
import { indexText, type TextToIndex, tokenize } from "./text-index";

export const textToIndex = (content: Content): TextToIndex => ({ ...content, cells: blocksOf(content).cells });

export const indexOf = memo((content: Content) => indexText(textToIndex(content)));

/** What a document is about by its own account: title, keywords, feature, and an ADR's file name and id. */
export const labelTextOf = memo(({ title, keywords, featureId = "", kind, path }: Document): string => {
  const number = numberInName(stemOf(path));
  const record =
    kind === "adr" ? [stemOf(path), number === undefined || /^adr/i.test(stemOf(path)) ? "" : `ADR-${number}`] : [];
  return [title, keywords, featureId, ...record].join(" \n ");
});

export const labelTokensOf = memo((document: Document) => tokenize(labelTextOf(document)));
