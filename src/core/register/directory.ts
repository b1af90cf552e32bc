import { groupBy } from "../base/collections";
import { memo } from "../base/memo";
import { ANY_EXTENSION, fileNameOf, folderOf, resolvePath, stemOf } from "../document/layout/paths";
import { statusOfFolder } from "../document/layout/record-paths";
import type { Outline } from "../document/outline";
import { type Decision, decisionsIn, recordOf } from "../extract/decisions/decisions";
import { isLogEntry } from "../extract/decisions/written";
import type { Document } from "../extract/document";
import { bareHeading } from "../extract/headings";
import { passageFinder } from "../language/cues";
import { mayMean, numberKeyOf, type RecordId, recordIdIn, recordIdOf } from "../language/ids";
import { type Reference, referencesIn } from "../language/references";
import type { Catalog, Feature } from "./catalog/catalog";
import { tellingWordsShared } from "./sameness";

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

/** Numbers run through a log, a feature or a folder. */
export function sequenceOf(document: Document): string {
  if (document.featureId !== undefined) return `feature ${document.featureId}`;
  if (document.kind === "decision-log") return document.path;
  const shelf = shelfOf(document);
  return statusOfFolder(fileNameOf(shelf)) ? folderOf(shelf) : shelf;
}

function citableIn(document: Document): readonly Decision[] {
  const record = recordOf(document);
  if (record) return [record];
  // Most logs of a feature have no such entry, and a look at their headings shows it.
  const mayHaveEntries =
    document.kind === "decision-log" &&
    (document.featureId === undefined || document.outline.sections.some(({ title }) => recordIdIn(bareHeading(title))));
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

/** With more of one number, the repo numbers by feature or package, and a bare number from outside means none. */
const MOST_CANDIDATES = 12;
const MAIN_FILE = /\/(?:(?:readme|_?index)\.\w+)?$/i;

/** Those that pass, unless none does. */
function preferring(candidates: readonly Decision[], test: (each: Decision) => boolean): readonly Decision[] {
  const passing = candidates.filter(test);
  return passing.length > 0 ? passing : candidates;
}

export const nameOfRecord = ({ form, document, title }: Decision): string =>
  form === "record" ? `${document.title} ${document.placement.recordName}` : title;

function byWords(candidates: readonly Decision[], words: string): readonly Decision[] {
  if (candidates.length < 2) return candidates;
  const shared = candidates.map((each) => tellingWordsShared(nameOfRecord(each), words));
  return candidates.filter((_, place) => shared[place] === Math.max(...shared));
}

function byFile(directory: Directory, file: string, from: Document | undefined): readonly Decision[] {
  const paths = [from && resolvePath(folderOf(from.path), file), resolvePath("", file.replace(/^\//, ""))];
  const linked = paths.map((path) => (path === undefined ? [] : directory.at(path))).find(({ length }) => length > 0);
  if (linked) return linked;
  const page = file.replace(MAIN_FILE, "").replace(/\.html?$/, "");
  const named = directory.named(stemOf(page));
  if (named.length > MOST_CANDIDATES) return [];
  const ending = `/${fileNameOf(folderOf(page))}/${stemOf(page)}`;
  const inFolder = preferring(named, ({ document }) => `/${document.path}`.includes(ending));
  return preferring(inFolder, ({ document }) => from !== undefined && sequenceOf(document) === sequenceOf(from));
}

function byId(directory: Directory, id: RecordId, words: string, from: Document | undefined): readonly Decision[] {
  const citing = from && recordOf(from);
  const meant = (candidates: readonly Decision[]): readonly Decision[] => {
    if (candidates.length > MOST_CANDIDATES) return [];
    const possible = candidates.filter((each) => mayMean(id, idOf(each) as RecordId, citing && idOf(citing)));
    return preferring(possible, (each) => idOf(each)?.series === id.series);
  };
  const beside = from ? meant(directory.numbered(id, sequenceOf(from))) : [];
  const others = beside.filter((each) => each !== citing);
  if (others.length > 0) return byWords(others, words);
  // A record that names its own number speaks of its earlier draft, unless the words are another's.
  return byWords(meant(directory.numbered(id)), words);
}

/** `from` is the document that has the reference, if that lies in this repo; `words` are those beside it. */
export function candidatesIn(catalog: Catalog, reference: Reference, from?: Document, words = ""): readonly Decision[] {
  const directory = directoryOf(catalog);
  const { file, fragment, written } = reference;
  const linked = file === undefined ? [] : byFile(directory, file, from);
  if (linked[0]?.form === "record") return linked;
  const id = reference.id ?? recordIdOf(/^[a-z]{1,8}-?\d+/i.exec(fragment ?? "")?.[0] ?? "");
  if (!id) return [];
  const log = linked[0]?.document;
  if (!log) return byId(directory, id, `${written} ${words}`, from);
  return directory.numbered(id, sequenceOf(log)).filter(({ document }) => document === log);
}

/** The record or log entry that a document's mention means, where that is certain. */
export function citedIn(catalog: Catalog, reference: Reference, from: Document): Decision | undefined {
  if (reference.file?.includes("://")) return undefined;
  const [only, another] = candidatesIn(catalog, reference, from);
  return another ? undefined : only;
}

const mayCite = passageFinder(`ADRs?|RFC|${ANY_EXTENSION}`);

const referencesOf = memo((outline: Outline) =>
  mayCite(outline).flatMap(({ text, marks }) => referencesIn(text, marks)),
);

/** The records of its repo that a document mentions, once for each mention. */
export const recordsCitedIn = (document: Document, catalog: Catalog): Decision[] =>
  referencesOf(document.outline)
    .flatMap((reference) => citedIn(catalog, reference, document) ?? [])
    .filter(({ form }) => form === "record");

/** The ADRs that its documents mention, the most mentioned first. */
export function citedAdrs({ documents }: Feature, catalog: Catalog): Document[] {
  const mentions = new Map<Document, number>();
  for (const { document } of documents.flatMap((each) => recordsCitedIn(each, catalog)))
    mentions.set(document, (mentions.get(document) ?? 0) + 1);
  return [...mentions].sort((a, b) => b[1] - a[1]).map(([adr]) => adr);
}
