import { compareText, groupBy } from "../../base/collections";
import { memo } from "../../base/memo";
import { isRecordFile, type Placement, type StoreFormat } from "../../document/layout/placement";
import { classify, declaredFolderOf } from "../../document/layout/rules";
import { outlineOf } from "../../document/outline";
import type { RepoTree, Skip } from "../../document/tree";
import { describe, type Document, type OutlinedFile } from "../../extract/document";
import { readLumem } from "../../extract/stores/lumem";
import { readLuminaVault } from "../../extract/stores/lumina-vault";
import { readMemvault } from "../../extract/stores/memvault";
import { readMindvault } from "../../extract/stores/mindvault";
import type { StoreFile, StoreReader } from "../../extract/stores/store-reader";
import { featureOfEvolution } from "./evolution";
import { listingsAmong } from "./listings";
import { type PlacedFile, withRecordsSettled } from "./record-folders";
import { describedAsSpec, startDatesOf } from "./spec-tools";
import { isStub } from "./stubs";

const READERS: Record<StoreFormat, StoreReader> = {
  "lumina-vault": readLuminaVault,
  mindvault: readMindvault,
  memvault: readMemvault,
};

/** lumem's files lie inside an ordinary repo, which has no format. */
const readStoreFile = (file: OutlinedFile, tree: RepoTree): StoreFile =>
  (tree.layout.format ? READERS[tree.layout.format] : readLumem)(file, tree);

export interface Feature {
  readonly id: string;
  /** Its history. ADRs are not part of it, wherever they lie. */
  readonly documents: readonly Document[];
  readonly logs: readonly OutlinedFile[];
}

/** Everything known about a repo before a question is asked. */
export interface Catalog {
  readonly tree: RepoTree;
  readonly documents: readonly Document[];
  readonly adrs: readonly Document[];
  readonly features: readonly Feature[];
  readonly skipped: readonly Skip[];
  /** Records that the reader is not trusted to see. Only a local caller may learn how many. */
  readonly withheld: number;
}

const IN_EVOLUTION_FOLDER = /(?:^|\/)evolution\//i;

/** Feature ids by their lower-case form. A log alone does not make a feature. */
function featureIdsOf(files: readonly PlacedFile[]): Map<string, string> {
  const ids = files.flatMap(({ kind, feature }) =>
    kind === "execution-log" || kind === "manifest" ? [] : (feature ?? []),
  );
  return new Map(ids.map((id) => [id.toLowerCase(), id]));
}

/** A folder under `architecture/` or `evolution/` that is named after a feature belongs to it. */
function withHintedFeature(file: PlacedFile, known: ReadonlyMap<string, string>): PlacedFile {
  const feature = file.featureHint && known.get(file.featureHint.toLowerCase());
  if (!feature) return file;
  return IN_EVOLUTION_FOLDER.test(file.path)
    ? { ...file, feature, kind: "evolution" }
    : { ...file, feature, wave: "design" };
}

/** The files that we read, in order, each with the feature that it belongs to. */
function placedFilesOf({ files, layout }: RepoTree): PlacedFile[] {
  const placed = files.flatMap(({ path, content, placement = classify(layout, path) }) =>
    placement ? { path, outline: outlineOf({ path, content }), ...placement } : [],
  );
  placed.sort((a, b) => compareText(a.path, b.path));
  const folders = featureIdsOf(placed);
  const linked = withRecordsSettled(placed).map((file) =>
    file.kind === "evolution" ? { ...file, feature: featureOfEvolution(file, folders) } : file,
  );
  const known = featureIdsOf(linked);
  return linked.map((file) => withHintedFeature(file, known));
}

function featuresOf(documents: readonly Document[], files: readonly PlacedFile[]): Feature[] {
  const logs = files.filter(({ kind }) => kind === "execution-log");
  const logsByFeature = groupBy(logs, ({ feature }) => feature);
  const features = [...groupBy(documents, ({ featureId }) => featureId)].flatMap(([id, own]) => {
    if (id === undefined) return [];
    return { id, documents: own.filter((each) => !isRecordFile(each)), logs: logsByFeature.get(id) ?? [] };
  });
  return features.sort((a, b) => compareText(a.id, b.id));
}

export const catalogOf = memo((tree: RepoTree): Catalog => {
  const files = placedFilesOf(tree);
  const documents: Document[] = [];
  const skipped = [...tree.skipped];
  const startDates = startDatesOf(files);
  const listingOf = listingsAmong(files);
  const facts = new Map(tree.files.map(({ path, git }) => [path, git]));
  let withheld = 0;

  for (const file of files) {
    const { path, outline, ...filed } = file;
    // log4brains defines a missing status as accepted.
    const isPresumed = isRecordFile(filed) && declaredFolderOf(tree.layout, path)?.tool === "log4brains";
    const placement: Placement = isPresumed ? { ...filed, status: filed.status ?? "accepted" } : filed;
    const { kind, feature: featureId, wave } = placement;
    if (kind === "execution-log" || kind === "manifest" || isStub(outline, placement)) continue;
    const reading: StoreFile =
      kind === "memory" ? readStoreFile(file, tree) : { description: describe(file, placement) };
    if (reading.description) {
      const { date, listedStatus } = isRecordFile(placement) ? listingOf(path) : {};
      const description = placement.isSpec
        ? describedAsSpec(file, reading.description, startDates.get(featureId))
        : { ...reading.description, date: reading.description.date ?? date ?? placement.date };
      const filing = {
        repoName: tree.name,
        path,
        kind,
        outline,
        placement,
        featureId,
        wave,
        git: facts.get(path),
        listedStatus,
      };
      documents.push({ ...filing, ...description });
    }
    if (reading.skip) skipped.push(reading.skip);
    if (reading.withheld) withheld++;
  }

  const adrs = documents.filter(isRecordFile);
  return { tree, documents, adrs, features: featuresOf(documents, files), skipped, withheld };
});

/** Whether the repo has any feature, ADR, log, conventions file or memory store. */
export const hasLore = ({ tree, features, adrs, documents }: Catalog): boolean =>
  tree.layout.format !== undefined ||
  features.length > 0 ||
  adrs.length > 0 ||
  documents.some(({ kind }) => kind === "decision-log" || kind === "conventions" || kind === "memory");

/** The paths of the documents that are not valid text. One that is withheld is never named. */
export const garbledIn = memo((tree: RepoTree): string[] => {
  const { documents, features } = catalogOf(tree);
  const files = [...documents, ...features.flatMap(({ logs }) => logs)];
  return files.filter(({ outline }) => outline.isGarbled).map(({ path }) => path);
});
