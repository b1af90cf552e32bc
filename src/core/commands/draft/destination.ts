import { groupBy } from "../../base/collections";
import { pattern } from "../../base/pattern";
import { fileNameOf, folderOf, formatNameOf, joinPath, relativePath, stemOf } from "../../document/layout/paths";
import { dateInName, FEATURE_FOLDER, HOLDS_RECORDS, isTemplate } from "../../document/layout/record-paths";
import type { Decision } from "../../extract/decisions/decisions";
import type { Document } from "../../extract/document";
import type { Catalog } from "../../register/catalog/catalog";
import { directoryOf, idOf, sequenceOf, shelfOf } from "../../register/directory";
import { ADR_TOOLS, type Convention, conventionOf, LOG4BRAINS, MARKDOWN_SYNTAX, NWAVE } from "./conventions";

/** Where a new record goes, and what it should look like there. */
export interface Destination {
  readonly folder: string;
  readonly convention: Convention;
  /** The last record in the folder, if it has any. */
  readonly model?: Document;
  /** The start of the new name, up to its slug. */
  readonly prefix: string;
  readonly number?: string;
  readonly id?: string;
  /** What follows the name: an extension, or the file in the record's own folder. */
  readonly ending: string;
}

const IN_A_FEATURE = pattern`(?:^|/)${FEATURE_FOLDER}/`;

const numberOf = (record: Decision): number => idOf(record)?.number ?? 0;

function firstDestination({ tree: { layout, files } }: Catalog, date: string): Destination {
  const [declared] = layout.declaredFolders;
  const prepared = files.find(({ path }) => HOLDS_RECORDS.test(fileNameOf(folderOf(path))) && !IN_A_FEATURE.test(path));
  const known = declared?.path ?? (prepared && folderOf(prepared.path));
  const [folder, ending] = [known ?? joinPath(layout.docsFolder, "product/architecture"), ".md"];
  if (known === undefined)
    return { folder, convention: NWAVE, prefix: "adr-001-", number: "001", id: "adr-001", ending };
  return declared?.tool === "log4brains"
    ? { folder, convention: LOG4BRAINS, prefix: `${date.replaceAll("-", "")}-`, ending }
    : { folder, convention: ADR_TOOLS, prefix: "0001-", number: "0001", ending };
}

/** The id after the highest of some, written as a model's is. */
function nextId(
  model: string,
  sequence: readonly Decision[],
  names: readonly string[] = [],
): { id: string; number: string } {
  const [, word = "", digits = ""] = /^(\D*)(\d*)/.exec(model) ?? [];
  // A record that is not read, such as an excluded one, has taken its number too.
  const unread = names.flatMap((name) =>
    name.startsWith(word) && formatNameOf(name) && !dateInName(name) && !isTemplate(stemOf(name))
      ? (/^\d+/.exec(name.slice(word.length)) ?? [])
      : [],
  );
  const alike = unread.filter(({ length }) => length === digits.length).map(Number);
  const highest = [...sequence.map(numberOf), ...alike].reduce((most, each) => Math.max(most, each), 0);
  const number = String(highest + 1).padStart(digits.length, "0");
  return { id: word + number, number };
}

type Naming = Pick<Destination, "prefix" | "number" | "id">;

function namingAfter(model: Decision, records: readonly Decision[], date: string, names: readonly string[]): Naming {
  const { recordName = "", recordId = "" } = model.document.placement;
  const [, inDate, afterDate = "-"] = /^(?:19|20)\d\d([-_.]?)\d\d\1\d\d([-_.])?/.exec(recordName) ?? [];
  if (inDate !== undefined) return { prefix: date.replaceAll("-", inDate) + afterDate };
  if (!idOf(model)) return { prefix: /^adr[-_ ]/i.exec(recordName)?.[0] ?? "" };
  // nWave numbers ADRs across the repo, also those that still lie in a feature's folder.
  const sequence = records.filter(
    (each) =>
      idOf(each)?.series === idOf(model)?.series &&
      (sequenceOf(each.document) === sequenceOf(model.document) || each.featureId !== undefined),
  );
  const { id, number } = nextId(recordId, sequence, names);
  return { prefix: id + (/^[-_]/.exec(recordName.slice(recordId.length))?.[0] ?? "-"), number, id };
}

/** Beside the record that it replaces, else in the fullest folder; but never in a feature's, or among the retired. */
export function destinationIn(
  catalog: Catalog,
  date: string,
  namesIn: (folder: string) => readonly string[],
  replaced?: Document,
): Destination {
  const { layout } = catalog.tree;
  const records = directoryOf(catalog).all.filter(({ form }) => form === "record");
  const repoWide = records.filter(({ featureId }) => featureId === undefined);
  const sequences = groupBy(repoWide, ({ document }) => sequenceOf(document));
  const [fullest] = [...sequences.values()].sort((a, b) => b.length - a.length);
  const neighbours = (replaced && sequences.get(sequenceOf(replaced))) ?? fullest ?? [];
  const isCurrent = ({ document }: Decision): number =>
    Number((document.placement.status ?? "accepted") === "accepted");
  const model = neighbours.toSorted((a, b) => isCurrent(a) - isCurrent(b) || numberOf(a) - numberOf(b)).at(-1);
  if (!model) return firstDestination(catalog, date);
  const { document } = model;
  return {
    folder: isCurrent(model) ? shelfOf(document) : sequenceOf(document),
    convention: conventionOf(document, layout),
    model: document,
    ...namingAfter(model, records, date, namesIn(shelfOf(document))),
    ending: relativePath(shelfOf(document), document.path).slice(document.placement.recordName?.length),
  };
}

/** A path that no document has, since saving there would overwrite it. */
export function freePath({ documents }: Catalog, { folder, prefix, ending }: Destination, slug: string): string {
  const taken = new Set(documents.map(({ path }) => path.toLowerCase()));
  let path = joinPath(folder, prefix + slug + ending);
  for (let copy = 2; taken.has(path.toLowerCase()); copy++)
    path = joinPath(folder, `${prefix}${slug}-${copy}${ending}`);
  return path;
}

/** The entries of the log that a new decision belongs in: that of the one it replaces, or of a repo with no records. */
export function logFor(catalog: Catalog, replaced: Decision | undefined): readonly Decision[] {
  const repoWide = directoryOf(catalog).all.filter(({ featureId }) => featureId === undefined);
  const hasRecords = repoWide.some(({ form }) => form === "record") || catalog.tree.layout.declaredFolders.length > 0;
  if (replaced ? replaced.form === "record" : hasRecords) return [];
  const logs = groupBy(repoWide, ({ document }) => document);
  return (replaced ? logs.get(replaced.document) : [...logs.values()].sort((a, b) => b.length - a.length)[0]) ?? [];
}

/** The heading and fields of a log's next entry. Undefined for a log that does not give each a Markdown heading. */
export function entryOpening(
  log: readonly Decision[],
  { title, date, replaced }: { title: string; date: string; replaced: Decision | undefined },
): { lines: (string | undefined)[]; level: number; name: string } | undefined {
  const { id, passages: [heading] = [], document } = log.at(-1) ?? {};
  if (heading?.kind !== "heading" || formatNameOf(document?.path ?? "") !== "markdown") return undefined;
  const { level } = heading.section;
  const isNumbered = id !== undefined && /\d/.test(id);
  const name = isNumbered ? nextId(id, log).id : date;
  const fields = ["- **Status:** Proposed", `- **Date:** ${date}`, replaced?.id && `- **Supersedes:** ${replaced.id}`];
  return {
    lines: [MARKDOWN_SYNTAX.heading(`${name}${isNumbered ? " —" : ":"} ${title}`, level), "", ...fields],
    level,
    name,
  };
}
