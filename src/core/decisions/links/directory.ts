import { groupBy } from "../../base/collections";
import { memo } from "../../base/memo";
import { folderOf, stemOf } from "../../layout/paths";
import type { Catalog } from "../catalog/catalog";
import type { Document } from "../catalog/document";
import type { Decision } from "../decision";
import { decisionsIn, recordOf } from "../decisions";
import { numberKeyOf, type RecordId, recordIdOf } from "../records/record-ids";
import { isLogEntry } from "../written";

/** The records and log entries of one repo, by all that they are called. */
export interface Directory {
  readonly all: readonly Decision[];
  /** A record's file, and its folder where it has its own; a log's entries. */
  readonly at: (path: string) => readonly Decision[];
  readonly named: (name: string) => readonly Decision[];
  /** With `sequence`, only those that are numbered together. */
  readonly numbered: (id: RecordId, sequence?: string) => readonly Decision[];
}

const IN_RFC_FOLDER = /(?:^|\/)[._]?rf[cd]s?\//i;

/** Titles are not trusted for a record's id: they get copied. */
export const idOf = memo(({ form, id, document: { path, placement } }: Decision): RecordId | undefined => {
  if (form !== "record") return recordIdOf(id ?? "");
  const isDated = placement.recordId === placement.recordName && /^\d{4}-?\d\d-?\d\d/.test(placement.recordId ?? "");
  const written = isDated ? undefined : placement.recordId;
  // The path's id stops at a dot, which may as well open the extension.
  const subNumber = /^\.\d\d?(?!\d)/.exec(placement.recordName?.slice(written?.length) ?? "")?.[0] ?? "";
  const parsed = written === undefined ? undefined : recordIdOf(written + subNumber);
  if (parsed?.kind !== undefined || parsed?.series !== "") return parsed;
  return { ...parsed, kind: IN_RFC_FOLDER.test(path) ? "rfc" : "adr" };
});

const hasOwnFolder = ({ path, placement: { recordName } }: Document): boolean =>
  recordName !== undefined && folderOf(path).endsWith(recordName);

/** The folder that it is filed in. */
export const shelfOf = (document: Document): string =>
  hasOwnFolder(document) ? folderOf(folderOf(document.path)) : folderOf(document.path);

const STATUS_FOLDER = /\/(?:accepted|drafts?|proposed|rejected|deprecated|super[sc]eded|archived?)$/i;

/** Numbers run through a log, a feature or a folder. */
export function sequenceOf(document: Document): string {
  if (document.featureId !== undefined) return `feature ${document.featureId}`;
  return document.kind === "decision-log" ? document.path : shelfOf(document).replace(STATUS_FOLDER, "");
}

function citableIn(document: Document): readonly Decision[] {
  const record = recordOf(document);
  if (record) return [record];
  // Most logs of a feature have no such entry, and a look at their headings shows it.
  const mayHaveEntries =
    document.kind === "decision-log" &&
    (document.featureId === undefined || document.outline.sections.some(({ title }) => /^(?:ADR|RFC)\b/.test(title)));
  return mayHaveEntries ? decisionsIn(document).filter((each) => isLogEntry(each, document)) : [];
}

function lookUp(decisions: readonly Decision[], keyOf: (each: Decision) => string | undefined) {
  let groups: Map<string | undefined, Decision[]> | undefined;
  return (key: string): readonly Decision[] => (groups ??= groupBy(decisions, keyOf)).get(key) ?? [];
}

export const directoryOf = memo(({ documents }: Catalog): Directory => {
  const all = documents.flatMap(citableIn);
  const keyOf = (each: Decision, sequence = ""): string | undefined => {
    const id = idOf(each);
    return id && numberKeyOf(id) + sequence;
  };
  const byPath = lookUp(all, ({ document }) => document.path);
  const byFolder = lookUp(all, ({ document }) => (hasOwnFolder(document) ? folderOf(document.path) : undefined));
  const byName = lookUp(all, ({ document }) => (document.placement.recordName ?? stemOf(document.path)).toLowerCase());
  const byNumber = lookUp(all, (each) => keyOf(each));
  const bySequence = lookUp(all, (each) => keyOf(each, ` in ${sequenceOf(each.document)}`));
  return {
    all,
    at: (path) => (byPath(path).length > 0 ? byPath(path) : byFolder(path)),
    named: (name) => byName(name.toLowerCase()),
    numbered: (id, sequence) =>
      sequence === undefined ? byNumber(numberKeyOf(id)) : bySequence(`${numberKeyOf(id)} in ${sequence}`),
  };
});
