import { compareText, groupBy } from "../collections";
import { classify, type Placement } from "../layout/rules";
import { memo } from "../memo";
import { readStoreFile } from "../stores/readers";
import type { Reading } from "../stores/reading";
import type { RepoTree, Skip, SourceFile } from "../tree";
import { describe } from "./describe";
import type { Document } from "./document";
import { featureOfEvolution } from "./evolution";
import { linkSupersession } from "./supersession";

export interface Feature {
  readonly id: string;
  /** Its history. ADRs are not part of it, wherever they lie. */
  readonly documents: readonly Document[];
  readonly logs: readonly SourceFile[];
}

/** Everything known about a repo before a question is asked. */
export interface Catalog {
  readonly tree: RepoTree;
  readonly documents: readonly Document[];
  readonly adrs: readonly Document[];
  readonly features: readonly Feature[];
  readonly skipped: readonly Skip[];
  /** Records that the reader is not trusted to see. Only `doctor` may say how many. */
  readonly withheld: number;
}

type PlacedFile = SourceFile & Placement;

/** Feature ids by their lower-case form. A log alone does not make a feature. */
const featureIdsOf = (files: readonly PlacedFile[]): Map<string, string> =>
  new Map(
    files.flatMap(({ kind, feature }) =>
      feature && kind !== "execution-log" ? [[feature.toLowerCase(), feature]] : [],
    ),
  );

function withFeatures(files: readonly PlacedFile[]): PlacedFile[] {
  const folders = featureIdsOf(files);
  const linked = files.map((file) =>
    file.kind === "evolution" ? { ...file, feature: featureOfEvolution(file, folders) } : file,
  );
  const known = featureIdsOf(linked);
  return linked.map((file): PlacedFile => {
    const feature = known.get(file.featureHint?.toLowerCase() ?? "");
    if (feature === undefined) return file;
    const isDesignCopy = !/(?:^|\/)evolution\//i.test(file.path);
    if (!isDesignCopy) return { ...file, feature, kind: "evolution" };
    return { ...file, feature, wave: "design" };
  });
}

export const catalogOf = memo((tree: RepoTree): Catalog => {
  const placed = tree.files.flatMap((file) => {
    const placement = classify(tree.layout, file.path);
    return placement ? { ...file, ...placement } : [];
  });
  const files = withFeatures(placed.sort((a, b) => compareText(a.path, b.path)));
  const documents: Document[] = [];
  const skipped = [...tree.skipped];
  let withheld = 0;

  for (const file of files) {
    const { kind, path, content, feature: featureId, wave } = file;
    if (kind === "execution-log") continue;
    const reading: Reading =
      kind === "memory" ? readStoreFile(file, tree) : { description: describe(file, kind, tree.layout) };
    if (reading.description) {
      documents.push({ ...reading.description, repoName: tree.name, path, kind, content, featureId, wave });
    }
    if (reading.skip) skipped.push(reading.skip);
    if (reading.withheld) withheld++;
  }

  const adrs = documents.filter(({ kind }) => kind === "adr");
  linkSupersession(adrs);
  const logs = groupBy(
    files.filter(({ kind }) => kind === "execution-log"),
    ({ feature }) => feature,
  );
  const features = [...groupBy(documents, ({ featureId }) => featureId)].flatMap(([id, own]) =>
    id === undefined ? [] : { id, documents: own.filter(({ kind }) => kind !== "adr"), logs: logs.get(id) ?? [] },
  );
  return { tree, documents, adrs, features: features.sort((a, b) => compareText(a.id, b.id)), skipped, withheld };
});

/** Whether the repo has any feature, ADR, conventions file or memory store. */
export const hasLore = ({ tree, features, documents }: Catalog): boolean =>
  tree.layout.format !== undefined ||
  features.length > 0 ||
  documents.some(({ kind }) => kind === "adr" || kind === "conventions" || kind === "memory");
