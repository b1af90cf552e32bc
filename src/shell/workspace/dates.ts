import path from "node:path";
import { memo } from "../../core/base/memo";
import type { RepoTree, Workspace } from "../../core/document/tree";
import { realOrGiven } from "../disk/path-probes";
import { type Clone, pathIn } from "../git/clone";
import { readDaysAdded } from "../git/history";
import type { ReadWorkspace } from "./read-workspace";

/** Gives the core the days on which files were added, and reads a repo's history only once it has asked for one. */

type Days = ReadonlyMap<string, string | undefined>;

const knownOf = memo<Clone, { byTree: WeakMap<RepoTree, Days>; byPlaces: Map<string, Promise<Days>> }>(() => ({
  byTree: new WeakMap(),
  byPlaces: new Map(),
}));

async function learnDays(clone: Clone, root: string, tree: RepoTree): Promise<void> {
  const inGit = (file: string): string => {
    const real = realOrGiven(path.join(root, file));
    return real === clone.top ? "." : (pathIn(clone, real) ?? "");
  };
  // An edit makes a new tree, but seldom a new name at its top.
  const names = new Set(tree.files.map((file) => file.path.split("/", 1).join()));
  const places = [...names].map(inGit).filter(Boolean).sort();
  const { byTree, byPlaces } = knownOf(clone);
  const reading = byPlaces.get(places.join("\0")) ?? readDaysAdded(clone, places);
  byPlaces.set(places.join("\0"), reading);
  const days = await reading;
  byTree.set(tree, new Map(tree.files.map((file) => [file.path, days.get(inGit(file.path))])));
}

/** Does the work, and does it again if it asked for a date that was not yet known. So it must have no effects. */
export async function withDates<Result>(workspace: ReadWorkspace, work: (dated: Workspace) => Result): Promise<Result> {
  const trees = new Map(workspace.repos.map((tree) => [tree.name, tree]));
  const repos = new Map(workspace.opened.map((repo) => [repo.name, repo]));
  const lessons = new Map<string, () => Promise<void>>();
  const addedOn = (name: string, file: string): string | undefined => {
    const [tree, { clone, root = "" } = {}] = [trees.get(name), repos.get(name)];
    // A shallow clone would date every old file at its boundary.
    if (!tree || !clone || clone.isShallow || !clone.committed || !(clone.head ?? clone.upstream)) return undefined;
    const days = knownOf(clone).byTree.get(tree);
    if (!days) lessons.set(name, () => learnDays(clone, root, tree));
    return days?.get(file);
  };
  const result = work({ ...workspace, addedOn });
  if (lessons.size === 0) return result;
  await Promise.all([...lessons.values()].map((learn) => learn()));
  return withDates(workspace, work);
}
