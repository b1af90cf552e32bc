import { groupBy } from "../../base/collections";
import { anyOf, pattern } from "../../base/pattern";
import { fileNameOf, folderOf, foldersAbove, stemOf } from "../../document/layout/paths";
import { isRecordFile, type Placement } from "../../document/layout/placement";
import type { Outline } from "../../document/outline";
import { adrFactsOf } from "../../extract/decisions/written";
import type { OutlinedFile } from "../../extract/document";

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

const standsForFolder = (file: PlacedFile): boolean =>
  isRecordFile(file) && file.recordName === fileNameOf(folderOf(file.path));

const asPlainPage = ({ path, outline, feature, wave }: PlacedFile): PlacedFile => ({
  path,
  outline,
  kind: feature === undefined ? "docs" : "feature-notes",
  feature,
  wave,
});

const isSingleFile = (file: PlacedFile): boolean => isRecordFile(file) && !standsForFolder(file);

/** A README among records is their index, unless its folder is filed as a record and it has much to say. */
function withoutIndexes(files: readonly PlacedFile[]): PlacedFile[] {
  const paths = files.filter(isSingleFile).map(({ path }) => path);
  const [holding, above] = [new Set(paths.map(folderOf)), new Set(paths.flatMap(foldersAbove))];
  const isIndex = (file: PlacedFile): boolean => {
    const { kind, path, recordId, outline } = file;
    if (kind === "architecture") return holding.has(folderOf(path)) && /^(?:readme|index)$/i.test(stemOf(path));
    const isSlight = recordId === undefined || outline.bytes.length <= LONGEST_INDEX;
    return standsForFolder(file) && isSlight && above.has(folderOf(path));
  };
  return files.map((file) => (isIndex(file) ? asPlainPage(file) : file));
}

/** What lies in a record's own folder has that record's status, so it must not pass for a decision in force. */
function withoutAttachments(files: readonly PlacedFile[]): PlacedFile[] {
  const ownFolders = new Set(files.filter(standsForFolder).map(({ path }) => folderOf(path)));
  const isAttachment = (file: PlacedFile): boolean =>
    isSingleFile(file) && file.recordId === undefined && foldersAbove(file.path).some((each) => ownFolders.has(each));
  return files.map((file) => (isAttachment(file) ? asPlainPage(file) : file));
}

export const withRecordsSettled = (files: readonly PlacedFile[]): PlacedFile[] =>
  withoutAttachments(withoutIndexes(withUnusualFolders(files)));
