import { groupBy } from "../../base/collections";
import { anyOf, pattern } from "../../base/pattern";
import type { Outline } from "../../formats/outline";
import { fileNameOf, folderOf, stemOf } from "../../layout/paths";
import type { Placement } from "../../layout/placement";
import { adrFactsOf } from "../records/facts";
import type { OutlinedFile } from "./document";

/** Which files are records, where a path alone cannot tell and the files beside it can. */

export type PlacedFile = OutlinedFile & Placement;

const FEWEST_RECORDS = 2;
const LONGEST_INDEX = 400;
const NUMBER = String.raw`(?:\d\.? )?`;
const CHOICE = pattern`^${NUMBER}${anyOf`decision(?: outcome)?, (?:rejected |considered )?alternatives(?: considered)?, considered options`}$`;
const CONTEXT = pattern`^${NUMBER}context\b`;

function readsLikeARecord(outline: Outline): boolean {
  const has = (heading: RegExp): boolean => outline.sections.some(({ title }) => heading.test(title));
  return has(CHOICE) && (has(CONTEXT) || adrFactsOf(outline).status !== undefined);
}

/** The numbered files in a folder of any name are records when most of them read like one. */
function withUnusualFolders(files: readonly PlacedFile[]): PlacedFile[] {
  const numbered = groupBy(
    files.filter(({ asRecord }) => asRecord),
    ({ asRecord }) => asRecord?.place,
  );
  const holdsRecords = (own: readonly PlacedFile[]): boolean =>
    own.filter(({ outline }) => readsLikeARecord(outline)).length >= Math.max(FEWEST_RECORDS, own.length / 2);
  const records = new Set([...numbered.values()].filter(holdsRecords).flat());
  return files.map((file) => (records.has(file) ? { ...file, ...file.asRecord } : file));
}

const standsForFolder = ({ kind, path, recordName }: PlacedFile): boolean =>
  kind === "adr" && recordName === fileNameOf(folderOf(path));

const foldersAbove = (path: string): string[] => (path === "" ? [] : [folderOf(path), ...foldersAbove(folderOf(path))]);

/** A README among records is their index, and the files beside a record's README are its attachments. */
function withoutCompanions(files: readonly PlacedFile[]): PlacedFile[] {
  const parts = files.filter((file) => file.kind === "adr" && !standsForFolder(file));
  const withParts = new Set(parts.flatMap(({ path }) => foldersAbove(path)));
  const isIndex = (file: PlacedFile): boolean =>
    withParts.has(folderOf(file.path)) &&
    (standsForFolder(file)
      ? file.recordId === undefined || file.outline.bytes.length <= LONGEST_INDEX
      : file.kind === "architecture" && /^(?:readme|index)$/i.test(stemOf(file.path)) && isBesideARecord(file));
  const besideParts = new Set(parts.map(({ path }) => folderOf(path)));
  const isBesideARecord = ({ path }: PlacedFile): boolean => besideParts.has(folderOf(path));
  const ownFolders = new Set(
    files.filter((file) => standsForFolder(file) && !isIndex(file)).map(({ path }) => folderOf(path)),
  );
  const isAttachment = (file: PlacedFile): boolean =>
    file.kind === "adr" &&
    file.recordId === undefined &&
    !standsForFolder(file) &&
    foldersAbove(file.path).some((folder) => ownFolders.has(folder));
  return files.map((file) => (isIndex(file) || isAttachment(file) ? asPlainPage(file) : file));
}

const asPlainPage = ({ path, outline, feature, wave }: PlacedFile): PlacedFile => ({
  path,
  outline,
  kind: feature === undefined ? "docs" : "feature-notes",
  feature,
  wave,
});

export const withRecordsSettled = (files: readonly PlacedFile[]): PlacedFile[] =>
  withoutCompanions(withUnusualFolders(files));
