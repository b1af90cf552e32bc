import path from "node:path";
import fastGlob from "fast-glob";
import { LIMITS } from "../../core/base/limits";
import { isInside, relativePath } from "../../core/document/layout/paths";
import { memo } from "../../core/base/memo";
import type { RepoTree, Workspace } from "../../core/document/tree";
import { realOrGiven } from "../disk/path-probes";
import { type Clone, pathIn } from "../git/clone";
import { readDaysAdded } from "../git/history";
import { Git, LONG_SECONDS } from "../git/run-git";
import type { OpenRepo } from "./open-repo";
import type { ReadWorkspace } from "./read-workspace";

/** Gives the core what is slow to learn, and only once it has asked: when files were added, and a repo's other files. */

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

/** A repo's files, source and all, but for those that git ignores. */
async function listFiles({ root, clone }: OpenRepo): Promise<string[]> {
  const git = clone && new Git(clone.top, LONG_SECONDS);
  const listed = clone?.isBare
    ? await git?.text(["ls-tree", "-rz", "--name-only", clone.upstream?.commit ?? "HEAD"])
    : await git?.text(["ls-files", "-zco", "--exclude-standard"]);
  if (!clone || listed === undefined) {
    const options = { cwd: root, suppressErrors: true, followSymbolicLinks: false, deep: LIMITS.folderDepth };
    return fastGlob("**", { ...options, dot: true, ignore: ["**/node_modules/**", "**/.git/**"] });
  }
  const folder = pathIn(clone, realOrGiven(root)) ?? "";
  return listed.split("\0").flatMap((file) => (isInside(folder, file) ? relativePath(folder, file) : []));
}

/** Does the work, and does it again if it asked for what was not yet known. So it must have no effects. */
export async function withSlowFacts<Result>(
  workspace: ReadWorkspace,
  work: (informed: Workspace) => Result,
  files: Map<string, readonly string[]> = new Map(),
): Promise<Result> {
  const trees = new Map(workspace.repos.map((tree) => [tree.name, tree]));
  const repos = new Map(workspace.opened.map((repo) => [repo.name, repo]));
  const lessons = new Map<string, () => Promise<unknown>>();
  const addedOn = (name: string, file: string): string | undefined => {
    const [tree, { clone, root = "" } = {}] = [trees.get(name), repos.get(name)];
    // A shallow clone would date every old file at its boundary.
    if (!tree || !clone || clone.isShallow || !clone.committed || !(clone.head ?? clone.upstream)) return undefined;
    const days = knownOf(clone).byTree.get(tree);
    if (!days) lessons.set(`days of ${name}`, () => learnDays(clone, root, tree));
    return days?.get(file);
  };
  const filesIn = (name: string): readonly string[] => {
    const repo = repos.get(name);
    if (repo && !files.has(name)) lessons.set(`files of ${name}`, async () => files.set(name, await listFiles(repo)));
    return files.get(name) ?? [];
  };
  const result = work({ ...workspace, addedOn, filesIn });
  if (lessons.size === 0) return result;
  await Promise.all([...lessons.values()].map((learn) => learn()));
  return withSlowFacts(workspace, work, files);
}
