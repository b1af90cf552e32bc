import { LIMITS, megabytes } from "../../core/base/limits";
import { type Content, contentOf, lineCount } from "../../core/document/text/content";
import { looksBinary } from "../../core/document/text/encoding";
import type { RepoTree, SourceFile, UnreachableRepo, Workspace } from "../../core/document/tree";
import type { Repo } from "../config/repos";
import type { Settings } from "../config/settings";
import { BINARY, readBytes } from "../disk/read-file";
import { curbGarbage } from "../process/v8-flags";
import type { LocatedFile } from "./boundary";
import { type Analysed, cacheTree, contentHashOf, type Extent, hasherLoaded } from "./cache";
import { type ListedRepo, listRepo } from "./list-repo";
import type { Scheduler } from "./scheduler";

/** Reads the repos of a call into the tree that the core works on. */

const PAST_THE_LIMIT = `is past the limit of ${megabytes(LIMITS.repoBytes)} in a repo`;

function analyse(bytes: Uint8Array): Analysed {
  if (looksBinary(bytes)) return BINARY;
  const content = contentOf(bytes);
  return lineCount(content) > LIMITS.fileLines ? `has more than the limit of ${LIMITS.fileLines} lines` : content;
}

/** Reads every byte of a repo's documents. Nothing is trusted by its size or time. */
export async function readListed(listed: ListedRepo, scheduler: Scheduler): Promise<RepoTree> {
  const { repo, extent, layout, placements, uncovered, cache } = listed;
  const { name, docPath, trustLevel } = repo;
  await hasherLoaded;

  const byHash = new Map<bigint, Analysed>();
  const files: SourceFile[] = [];
  const skipped = [...listed.skipped];
  let size = 0;
  const load = ({ real }: LocatedFile): Content | string => {
    const bytes = readBytes(real);
    if (typeof bytes === "string") return bytes;
    const hash = contentHashOf(bytes);
    const known = cache.whole?.byHash.get(hash) ?? cache.records?.byHash.get(hash) ?? byHash.get(hash);
    const analysed = known ?? analyse(bytes);
    byHash.set(hash, analysed);
    size += bytes.length;
    return analysed;
  };
  for (const file of listed.files) {
    const content = size > LIMITS.repoBytes ? PAST_THE_LIMIT : load(file);
    if (typeof content === "string") skipped.push({ path: file.path, reason: content });
    else files.push({ path: file.path, content, placement: placements?.get(file.path) ?? undefined });
    if (scheduler.step()) await scheduler.pause(name);
  }
  const today = new Date().toISOString().slice(0, 10);
  const tree = { name, docPath, layout, files, skipped, uncovered, reader: { trustLevel, today } };
  return cacheTree(cache, extent, { tree, byHash });
}

export async function readRepo(repo: Repo, extent: Extent, scheduler: Scheduler): Promise<RepoTree | UnreachableRepo> {
  const listed = await listRepo(repo, extent, scheduler);
  return "reason" in listed ? listed : readListed(listed, scheduler);
}

/** The wanted repos, without their siblings. `onRepo` hears of each as soon as it has been read. */
export async function readAlone(
  settings: Settings,
  wanted: readonly Repo[],
  scheduler: Scheduler,
  onRepo?: (tree: RepoTree) => void,
): Promise<Workspace> {
  const now = new Date().toISOString();
  const repos: RepoTree[] = [];
  const unreachable: UnreachableRepo[] = [];
  for (const repo of wanted) {
    const tree = await readRepo(repo, "whole", scheduler);
    if ("reason" in tree) {
      unreachable.push(tree);
      continue;
    }
    repos.push(tree);
    curbGarbage();
    onRepo?.(tree);
  }
  const repoNames = settings.repos.map(({ name }) => name);
  const currentRepo = settings.repos.find((repo) => repo === settings.current)?.name;
  return { repos, siblings: [], unreachable, repoNames, currentRepo, synonyms: settings.synonyms, now };
}

/** From settings to a tree. `settings` holds only the repos that this caller may see. */
export const readWorkspace: typeof readAlone = async (settings, wanted, scheduler, onRepo) => {
  const workspace = await readAlone(settings, wanted, scheduler, onRepo);
  const siblings: RepoTree[] = [];
  for (const repo of settings.repos.filter((each) => !each.format && !wanted.includes(each))) {
    const tree = await readRepo(repo, "records", scheduler);
    if ("files" in tree) siblings.push(tree);
  }
  return { ...workspace, siblings };
};
