import path from "node:path";
import { groupBy } from "../../core/base/collections";
import { memo } from "../../core/base/memo";
import type { GitFacts } from "../../core/document/tree";
import { type Clone, pathIn, type Version } from "./clone";

/** What a clone makes of one file: whether `git pull` would replace it, and where its text stands. */

/** Whether a file is as HEAD has it. `ids` are those of its bytes; a file that is not on disk has none. */
export function isAsCommitted({ committed }: Clone, file: string, ids: readonly string[] | undefined): boolean {
  const id = committed?.get(file);
  return ids === undefined ? id === undefined : id !== undefined && ids.includes(id);
}

/** The blob that the fetched branch has in place of a file that was not changed here; null where it has none. */
export function incomingFor(clone: Clone, real: string, ids: readonly string[] | undefined): string | null | undefined {
  const file = clone.incoming.size > 0 ? pathIn(clone, real) : undefined;
  if (file === undefined || !clone.incoming.has(file) || !isAsCommitted(clone, file, ids)) return undefined;
  return clone.incoming.get(file) || null;
}

/** The facts of a text with these ids, which is served from the disk unless `isPulled`. */
export function factsOf(clone: Clone, file: string, ids: readonly string[], isPulled = false): GitFacts | undefined {
  const { upstream, merged, pushed, remote } = clone;
  if (!upstream) return undefined;
  const isCommitted = isAsCommitted(clone, file, ids);
  const hasText = ({ changes }: Version): boolean =>
    changes.has(file) ? ids.includes(changes.get(file) ?? "") : isCommitted;
  const commit = pushed.find(hasText)?.commit;
  return {
    checkout: isPulled ? "upstream" : merged.some(hasText) ? undefined : isCommitted ? "unmerged" : "uncommitted",
    pushed: remote && commit ? { remote, commit, path: file } : undefined,
  };
}

/** The names that `git pull` would add to each real folder, each with whether it is a folder too. */
export const additionsOf = memo(({ top, incoming, committed }: Clone): ReadonlyMap<string, Map<string, boolean>> => {
  const folders = new Map<string, Map<string, boolean>>();
  for (const [file, id] of incoming) {
    if (!id || committed?.has(file)) continue;
    let folder = top;
    const names = file.split("/");
    for (const [depth, name] of names.entries()) {
      folders.set(folder, (folders.get(folder) ?? new Map<string, boolean>()).set(name, depth < names.length - 1));
      folder += path.sep + name;
    }
  }
  return folders;
});

/** Whether `git pull` would bring a file or folder that is not in the checkout. */
export const isIncoming = (clone: Clone | undefined, real: string): boolean =>
  clone !== undefined && (additionsOf(clone).get(path.dirname(real))?.has(path.basename(real)) ?? false);

/** By their real folder, the submodules, and the links that `git pull` would bring. */
export const unfollowedOf = memo(({ top, incoming, committed }: Clone): ReadonlyMap<string, string[]> => {
  const reals = [...new Map([...(committed ?? []), ...incoming])].flatMap(([file, id]) =>
    id === "" ? path.join(top, file) : [],
  );
  return groupBy(reals, (real) => path.dirname(real));
});
