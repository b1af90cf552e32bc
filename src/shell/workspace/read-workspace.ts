import path from "node:path";
import { memo } from "../../core/base/memo";
import { counted } from "../../core/base/strings";
import type { RepoTree, Skip, SourceFile, UnreachableRepo, Workspace } from "../../core/document/tree";
import type { Repo } from "../config/repos";
import type { Settings } from "../config/settings";
import { hasherLoaded } from "../disk/content-hash";
import { hasDotGit } from "../disk/git-folders";
import { realOrGiven } from "../disk/path-probes";
import { curbGarbage } from "../process/v8-flags";
import { cacheTree, type Extent } from "./cache";
import { importedBy } from "./imported";
import { type ListedRepo, listRepo } from "./list-repo";
import { caveatOn, marksOf } from "./marks";
import { type OpenRepo, openRepos } from "./open-repo";
import type { Scheduler } from "./scheduler";
import { type ReadFile, refused, Texts } from "./texts";

/** Reads the repos of a call into the tree that the core works on. */

/** What the listing passed over, as a file that was refused: git may ignore it too. A link is not followed. */
function asRefused({ root }: Repo, skip: Skip): ReadFile {
  const { dir, base } = path.parse(path.join(root, skip.path));
  return { file: { path: skip.path, real: path.join(realOrGiven(dir), base) }, text: refused(skip.reason) };
}

/** Reads every byte of a repo's documents. Nothing is trusted by its size or time. */
export async function readListed(listed: ListedRepo, scheduler: Scheduler): Promise<RepoTree> {
  const { repo, extent, layout, placements, uncovered, cache } = listed;
  const { name, docPath, trustLevel, clone } = repo;
  await hasherLoaded;

  const texts = new Texts(cache, clone);
  const onDisk: ReadFile[] = [];
  for (const file of listed.files) {
    onDisk.push(texts.fromDisk(file));
    if (scheduler.step()) await scheduler.pause(name);
  }
  const pulled = [...listed.skipped.map((skip) => asRefused(repo, skip)), ...(await texts.pulled(onDisk))];
  const imported = await importedBy(pulled, listed, texts);
  const read = [...pulled, ...imported.added];
  const marks = clone && (await marksOf(clone, read));
  const files: SourceFile[] = [];
  const skipped: Skip[] = [];
  read.forEach(({ file: { path }, text }, index) => {
    const [content, git] = [text?.content, marks?.[index]];
    if (typeof content === "string") skipped.push({ path, reason: content, isIgnored: git?.isIgnored });
    else if (content)
      files.push({
        path,
        content,
        placement: imported.placements.get(path) ?? placements?.get(path) ?? undefined,
        git,
      });
  });
  const reader = { trustLevel, today: new Date().toISOString().slice(0, 10) };
  const isAnyIgnored = files.some(({ git }) => git?.isIgnored);
  const caveat = clone && caveatOn(clone, texts.unpulled, isAnyIgnored);
  const tree = { name, docPath, layout, files, skipped, uncovered, caveat, reader };
  return cacheTree(cache, extent, { tree, byHash: texts.byHash });
}

export async function readRepo(
  repo: OpenRepo,
  extent: Extent,
  scheduler: Scheduler,
): Promise<RepoTree | UnreachableRepo> {
  const listed = await listRepo(repo, extent, scheduler);
  return "reason" in listed ? listed : readListed(listed, scheduler);
}

const withoutIgnored = memo((tree: RepoTree): RepoTree => ({
  ...tree,
  files: tree.files.filter(({ git }) => !git?.isIgnored),
  skipped: tree.skipped.filter(({ isIgnored }) => !isIgnored),
}));

const shownUnder = ({ isShared }: Settings, tree: RepoTree): RepoTree => (isShared ? withoutIgnored(tree) : tree);

export interface ReadWorkspace extends Workspace {
  /** The repos that the call asked for, with their clones. */
  readonly opened: readonly OpenRepo[];
  /** A warning on what a shared answer lacks. It is for the user of this machine, and no part of that answer. */
  readonly unshared: readonly string[];
}

/** A workspace with no repo read yet. */
export const emptyWorkspace = ({
  repos,
  current,
  synonyms,
}: Pick<Settings, "repos" | "current" | "synonyms">): ReadWorkspace => ({
  repos: [],
  siblings: [],
  unreachable: [],
  opened: [],
  unshared: [],
  repoNames: repos.map(({ name }) => name),
  currentRepo: repos.find((repo) => repo === current)?.name,
  unlistedRepo: current && !repos.includes(current) && hasDotGit(current.root) ? current.name : undefined,
  synonyms,
  now: new Date().toISOString(),
});

/** The wanted repos, without their siblings. `onRepo` hears of each as soon as it has been read. */
export async function readAlone(
  settings: Settings,
  wanted: readonly Repo[],
  scheduler: Scheduler,
  onRepo?: (tree: RepoTree) => void,
): Promise<ReadWorkspace> {
  const empty = emptyWorkspace(settings);
  const repos: RepoTree[] = [];
  const unreachable: UnreachableRepo[] = [];
  const opened: OpenRepo[] = [];
  let ignored = 0;
  // A caller that takes each repo as it comes has a deadline, and cannot wait for git in all the others.
  for await (const repo of openRepos(wanted, onRepo && 16)) {
    opened.push(repo);
    const read = await readRepo(repo, "whole", scheduler);
    if ("reason" in read) {
      unreachable.push(read);
      continue;
    }
    const tree = shownUnder(settings, read);
    ignored += read.files.length - tree.files.length;
    repos.push(tree);
    curbGarbage();
    onRepo?.(tree);
  }
  const unshared =
    ignored > 0 ? [`Left out ${counted(ignored, "document")} that git ignores, as this output is for others.`] : [];
  return { ...empty, repos, unreachable, opened, unshared };
}

/** From settings to a tree. `settings` holds only the repos that this caller may see. */
export const readWorkspace: typeof readAlone = async (settings, wanted, scheduler, onRepo) => {
  const workspace = await readAlone(settings, wanted, scheduler, onRepo);
  const siblings: RepoTree[] = [];
  const others = settings.repos.filter((each) => !each.format && !wanted.includes(each));
  for await (const repo of openRepos(others)) {
    const tree = await readRepo(repo, "records", scheduler);
    if ("files" in tree) siblings.push(shownUnder(settings, tree));
  }
  return { ...workspace, siblings };
};
