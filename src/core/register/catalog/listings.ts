import { groupBy } from "../../base/collections";
import { memo } from "../../base/memo";
import { parseYaml, textField } from "../../base/structured";
import { DATA_EXTENSION, folderOf, foldersAbove, resolvePath } from "../../document/layout/paths";
import type { Outline, Passage } from "../../document/outline";
import { wholeText } from "../../document/text/content";
import type { Document } from "../../extract/document";
import { columnFields } from "../../extract/fields";
import { dateIn } from "../../language/dates";
import { decodeLink } from "../../language/references";
import { type Status, statusIn } from "../../language/statuses";
import type { PlacedFile } from "./record-folders";

/** What the files beside a record say of it: its `kep.yaml`, or the index of its folder. */

const ONLY_A_STATUS = /^\P{L}*\p{L}+(?: by\b.*|\P{L}*)$/iu;
const HEADS_A_STATUS = /^\P{L}*\p{L}+(?: (?:adr|rfc|decision|record|proposal)s?)?\W*$/iu;

const dataIn = memo((outline: Outline) => parseYaml(wholeText(outline), "failsafe"));

/** A title may have any words, so only a column, a word alone after the link, or the heading above gives the status. */
function statusListedAt(entry: Passage, linkEnd: number): Status | undefined {
  const own =
    entry.kind === "row"
      ? columnFields(entry).find(({ label }) => label === "status")?.text
      : ONLY_A_STATUS.exec(entry.text.slice(linkEnd))?.[0];
  return statusIn(own ?? HEADS_A_STATUS.exec(entry.section.title)?.[0] ?? "");
}

/** By the link, as written. An entry is about the first file that it links to. */
const statusesIn = memo(({ passages }: Outline): [link: string, status: Status][] =>
  passages.flatMap((entry) => {
    const [link] = entry.kind === "row" || entry.kind === "item" ? entry.links : [];
    const status = link && statusListedAt(entry, link.end);
    return status ? [[decodeLink(link.target ?? "").replace(/#.*/, ""), status]] : [];
  }),
);

/** For a record's path, the parts of its `Document` that they give. An index is read only for a record with no status. */
export function listingsAmong(files: readonly PlacedFile[]): (path: string) => Pick<Document, "date" | "listedStatus"> {
  const manifests = groupBy(
    files.filter(({ kind }) => kind === "manifest"),
    ({ path }) => folderOf(path),
  );
  return (path) => {
    const near = foldersAbove(path)
      .slice(0, 2)
      .flatMap((folder) => manifests.get(folder) ?? []);
    const own = near.find((each) => DATA_EXTENSION.test(each.path) && folderOf(each.path) === folderOf(path));
    const said = (key: string): string => (own ? textField(dataIn(own.outline), key) : "");
    const inIndex = (index: PlacedFile): Status | undefined =>
      statusesIn(index.outline).find(([link]) =>
        [path, folderOf(path)].includes(resolvePath(folderOf(index.path), link) ?? "/"),
      )?.[1];
    return {
      date: dateIn(said("creation-date")),
      listedStatus: () =>
        statusIn(said("status")) ??
        near
          .filter((each) => !DATA_EXTENSION.test(each.path))
          .map(inIndex)
          .find(Boolean),
    };
  };
}
