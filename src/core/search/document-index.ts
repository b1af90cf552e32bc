import { memo } from "../base/memo";
import { catalogOf } from "../decisions/catalog/catalog";
import type { Document } from "../decisions/catalog/document";
import { tokenize } from "../formats/text-index";
import type { RepoTree } from "../tree";

/** What a document is about by its own account: title, keywords, feature, and a record's name and id. */
export const labelTextOf = memo(
  ({ title, keywords, featureId = "", placement: { recordName = "", recordId = "" } }: Document): string =>
    [title, keywords, featureId, recordName, /^\d+[a-z]?$/.test(recordId) ? `ADR-${recordId}` : ""].join(" \n "),
);

export const labelTokensOf = memo((document: Document) => tokenize(labelTextOf(document)));

const indexed = new WeakSet<RepoTree>();

export function* indexing(repos: readonly RepoTree[]): Generator<string> {
  for (const tree of repos.filter((each) => !indexed.has(each))) {
    for (const { outline } of catalogOf(tree).documents) if (outline.index) yield tree.name;
    indexed.add(tree);
  }
}
