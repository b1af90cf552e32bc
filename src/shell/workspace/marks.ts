import path from "node:path";
import { groupBy } from "../../core/base/collections";
import { counted } from "../../core/base/strings";
import type { GitFacts } from "../../core/document/tree";
import { gitFoldersOf } from "../disk/git-folders";
import { type Clone, cloneHolding, pathIn } from "../git/clone";
import { factsOf, isAsCommitted } from "../git/facts";
import { ignoredAmong } from "../git/ignored";
import type { ReadFile } from "./texts";

/** Says where each text that was read stands in git, and when an answer may be wrong for what git could not do. */

/** The facts of each file, in order. Git is asked only about those that are not as HEAD has them. */
export async function marksOf(clone: Clone, files: readonly ReadFile[]): Promise<(GitFacts | undefined)[]> {
  const others: { real: string; ids: readonly string[]; index: number }[] = [];
  const marks = files.map(({ file: { real }, text, isPulled }, index) => {
    if (!text) return undefined;
    if (text.committed?.clone === clone && text.committed.real === real) return text.committed.facts;
    const [file, ids] = [pathIn(clone, real), text.ids ?? []];
    if (file && (isPulled || isAsCommitted(clone, file, ids)))
      return (text.committed = { clone, real, facts: factsOf(clone, file, ids, isPulled) }).facts;
    others.push({ real, ids, index });
    return undefined;
  });
  // A file may lie in a submodule, or in a clone within this one.
  const byFolder = groupBy(others, ({ real }) => path.dirname(real));
  const topOf = ([folder]: [string, unknown]): string | undefined =>
    clone.committed ? gitFoldersOf(folder)?.top : clone.top;
  for (const [top, folders] of groupBy(byFolder, topOf)) {
    const owner = top === clone.top ? clone : top === undefined ? undefined : await cloneHolding(top);
    if (!owner) continue;
    const own = folders.flatMap(([, all]) => all).map((each) => ({ ...each, file: pathIn(owner, each.real) ?? "" }));
    const changed = own.flatMap(({ file, ids }) => (file === "" || isAsCommitted(owner, file, ids) ? [] : file));
    const [ignored, inner] = [await ignoredAmong(owner, changed), pathIn(clone, owner.top)];
    const isAllIgnored = inner !== undefined && (await ignoredAmong(clone, [inner])).size > 0;
    for (const { file, ids, index } of own)
      marks[index] = { ...factsOf(owner, file, ids), isIgnored: isAllIgnored || ignored.has(file) };
  }
  return marks;
}

/** A fault matters only where it keeps a file from being shared, or there is a git and an origin to ask about. */
export function caveatOn(clone: Clone, unpulled: number, isAnyIgnored: boolean): string | undefined {
  const { git, remote, upstream, whyNotPulled, isPartial } = clone;
  const unshared = isAnyIgnored ? "; untracked ones, which it might ignore, are not exported or shared" : "";
  if (git.fault && (isAnyIgnored || (git.fault.kind !== "absent" && remote)))
    return `git ${git.fault.reason}, so its files are read as they lie, and some may be stale or drafts${unshared}`;
  const why =
    whyNotPulled ?? (isPartial ? "the clone is partial, and lacks their text" : "git stores them through a filter");
  return unpulled > 0
    ? `${upstream?.name} differs in ${counted(unpulled, "document")}, but the files are read as they lie, as ${why}`
    : undefined;
}
