import { memo } from "../base/memo";
import type { Document } from "../decisions/catalog/document";
import { numberInName } from "../decisions/records/references";
import { catalogOf } from "../decisions/catalog/catalog";
import type { RepoTree } from "../tree";
import { tokenize } from "../formats/text-index";
import { stemOf } from "../layout/paths";

/** What a document is about by its own account: title, keywords, feature, and an ADR's file name and id. */
export const labelTextOf = memo(({ title, keywords, featureId = "", kind, path }: Document): string => {
  const number = numberInName(stemOf(path));
  const record =
    kind === "adr" ? [stemOf(path), number === undefined || /^adr/i.test(stemOf(path)) ? "" : `ADR-${number}`] : [];
  return [title, keywords, featureId, ...record].join(" \n ");
});

export const labelTokensOf = memo((document: Document) => tokenize(labelTextOf(document)));

export function* indexing(repos: readonly RepoTree[]): Generator<string> {
  for (const tree of repos) for (const { outline } of catalogOf(tree).documents) if (outline.index) yield tree.name;
}
