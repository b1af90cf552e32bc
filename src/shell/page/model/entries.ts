import { compareText, groupBy } from "../../../core/base/collections";
import type { PageData, PageDecision, PageFile, PagePlace } from "../../../core/commands/page-data";

/** A decision, with its references followed. */
export interface Entry extends Omit<PageDecision, "file" | "parent" | "supersededBy" | "amendedBy"> {
  /** Names it in a link. */
  readonly key: string;
  readonly file: PageFile;
  parent?: Entry | undefined;
  supersededBy?: Spot | undefined;
  amendedBy: readonly Spot[];
  readonly parts: Entry[];
  readonly supersedes: Entry[];
  readonly amends: Entry[];
}

/** A line of a file, and the decision that stands there, if one does. */
export interface Spot {
  readonly file: PageFile;
  readonly line: number;
  readonly entry?: Entry | undefined;
}

export interface Collection {
  /** Newest first, and then the undated. */
  readonly entries: readonly Entry[];
  readonly files: readonly PageFile[];
  readonly repos: readonly string[];
}

export const spotOf = (entry: Entry): Spot => ({ file: entry.file, line: entry.line, entry });

export function collectionOf({ files, decisions }: PageData): Collection {
  const entries = decisions.map((decision): Entry => {
    const file = files[decision.file] as PageFile;
    const links = { parent: undefined, supersededBy: undefined, amendedBy: [], parts: [], supersedes: [], amends: [] };
    return { ...decision, ...links, file, key: `${file.repo}/${file.path}${decision.anchor}` };
  });
  const entryAt = (index: number | undefined): Entry | undefined => (index === undefined ? undefined : entries[index]);
  const spotAt = ({ file, line, decision }: PagePlace): Spot => ({
    file: files[file] as PageFile,
    line,
    entry: entryAt(decision),
  });
  decisions.forEach(({ parent, supersededBy, amendedBy = [] }, index) => {
    const entry = entries[index] as Entry;
    entry.parent = entryAt(parent);
    entry.parent?.parts.push(entry);
    entry.supersededBy = supersededBy && spotAt(supersededBy);
    entry.amendedBy = amendedBy.map(spotAt);
    // Where a part only shares its record's fate, the successor lists the record alone.
    const inherited = [entry.parent?.supersededBy, ...(entry.parent?.amendedBy ?? [])].map((spot) => spot?.entry);
    const isOwn = (spot: Spot | undefined): spot is Spot => !inherited.includes(spot?.entry);
    if (isOwn(entry.supersededBy)) entry.supersededBy.entry?.supersedes.push(entry);
    for (const spot of entry.amendedBy.filter(isOwn)) spot.entry?.amends.push(entry);
  });
  return {
    entries: entries.toSorted((a, b) => compareText(b.date ?? "", a.date ?? "")),
    files,
    repos: [...groupBy(files, ({ repo }) => repo).keys()].sort((a, b) => a.localeCompare(b)),
  };
}
