import path from "node:path";
import { memo } from "../../core/base/memo";
import { stampOf } from "../disk/content-hash";
import { statOf } from "../disk/path-probes";
import type { Clone } from "./clone";

/**
 * Git stores some files in another form than they have on disk, as git-crypt and LFS do. To compare the two would run
 * the repo's filter, so such a file counts as unchanged by git's own test: it has the size and time that the index noted.
 */

const CONVERTED = ":(exclude,attr:!filter !ident !working-tree-encoding)";
const ENTRY = /(?<id>\w+) 0\t(?<file>[^\0]+)\0[^\0]*?mtime: (?<seconds>\d+):[^\0]*?size: (?<size>\d+)/g;

/** By path: the blob, and the size and time of the file. */
type Entries = ReadonlyMap<string, string>;

const lastRead = memo<Clone, { stamp?: string; entries?: Promise<Entries> }>(() => ({}));

async function readEntries({ git }: Clone): Promise<Entries> {
  const listed = (await git.text(["ls-files", "-z", "--stage", "--debug", "--", CONVERTED])) ?? "";
  return new Map(
    [...listed.matchAll(ENTRY)].map(({ groups: { file = "", id, size, seconds } = {} }) => [
      file,
      `${id} ${size} ${seconds}`,
    ]),
  );
}

/** Of some files whose bytes are not those in HEAD, the ones that only a filter makes differ. */
export async function filteredAmong(clone: Clone, files: readonly string[]): Promise<Set<string>> {
  if (files.length === 0) return new Set();
  const [known, stamp] = [lastRead(clone), stampOf([`${clone.own}/index`])];
  if (known.stamp !== stamp) Object.assign(known, { stamp, entries: readEntries(clone) });
  const entries = await known.entries;
  const isUnchanged = (file: string): boolean => {
    const { size, mtimeMs = 0 } = statOf(path.join(clone.top, file)) ?? {};
    return entries?.get(file) === `${clone.committed?.get(file)} ${size} ${Math.floor(mtimeMs / 1000)}`;
  };
  return new Set(files.filter(isUnchanged));
}
