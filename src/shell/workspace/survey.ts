import path from "node:path";
import ignore, { type Ignore } from "ignore";
import { LIMITS } from "../../core/base/limits";
import { isWorthALook, placesIn, sampleFolderHiding } from "../../core/commands/doctor";
import { folderOf, relativePath } from "../../core/document/layout/paths";
import { EVERYWHERE, reachOf } from "../../core/document/layout/reach";
import type { Skip } from "../../core/document/tree";
import type { ExcludePattern } from "../config/globs";
import { mayBeRepo, type Repo } from "../config/repos";
import { isFolder, linkStatOf, namesIn } from "../disk/path-probes";
import { readText } from "../disk/read-file";
import { excluderFor, followerFor, type LocatedFile, matcherFor } from "./boundary";
import { readLayout } from "./list-repo";
import { readListed } from "./read-workspace";
import type { Scheduler } from "./scheduler";
import { walkRepo } from "./walk";

/**
 * Finds the decisions that the config misses, and the excludes that match nothing. Either may walk a whole repo, source
 * tree and all, so only `init` and `doctor` do it.
 */

/** Like git, we do not follow an ignore file that is a link. */
const textOf = (file: string): string | undefined => (linkStatOf(file)?.isFile() ? readText(file).text : undefined);

/** What a repo's ignore files leave out. Git itself is not run, since a repo's config can make it run anything. */
function gitIgnoreOf(root: string): (file: string, isFolder: boolean) => boolean {
  const byFolder = new Map<string, Ignore | undefined>();
  const rulesIn = (folder: string): Ignore | undefined => {
    if (!byFolder.has(folder)) {
      const files = folder === "" ? [".git/info/exclude", ".gitignore"] : [".gitignore"];
      const texts = files.flatMap((file) => textOf(path.join(root, folder, file)) ?? []);
      byFolder.set(folder, texts.length > 0 ? ignore({ allowRelativePaths: true }).add(texts.join("\n")) : undefined);
    }
    return byFolder.get(folder);
  };
  // The nearest file that speaks of a path decides.
  const isIgnored = (file: string, parent: string, folder = parent): boolean => {
    const rules = rulesIn(folder);
    const verdict = rules?.test(relativePath(folder, file));
    // The walk is in the parent, so rules that ignore it were overruled by a nearer file.
    const isOverruled = verdict?.ignored && parent !== folder && rules?.ignores(`${relativePath(folder, parent)}/`);
    if (!isOverruled && (verdict?.ignored || verdict?.unignored)) return verdict.ignored;
    return folder !== "" && isIgnored(file, parent, folderOf(folder));
  };
  return (file, isFolder) => isIgnored(isFolder ? `${file}/` : file, folderOf(file));
}

export interface RepoSurvey {
  /** `include` globs for the decisions that the entry does not cover. */
  readonly places: readonly string[];
  /** What was passed over, though it holds or may hold decisions. */
  readonly leftOut: readonly Skip[];
  /** Set when a limit ended the look early. */
  readonly cutShort: Skip | undefined;
}

/** Looks for decisions outside a repo's entry. `served` are the folders that other entries serve. */
export async function surveyRepo(repo: Repo, served: readonly string[], scheduler: Scheduler): Promise<RepoSurvey> {
  const follow = followerFor(repo);
  const { layout } = readLayout(repo, follow);
  const [isUnwanted, isIgnored] = [excluderFor(repo), gitIgnoreOf(repo.root)];
  const reasons = new Map<string, string>();

  const whyNotOpen = (folder: string): string | undefined => {
    if (isIgnored(folder, true)) return "is ignored by git";
    return linkStatOf(path.join(repo.root, folder, ".git")) ? "is a git repo of its own" : undefined;
  };
  const isExcluded = (located: LocatedFile, isFolder: boolean): boolean => {
    if (isUnwanted(located, isFolder)) return true;
    const file = located.path;
    if (!isFolder) return isIgnored(file, false);
    if (served.includes(path.join(repo.root, file))) return true;
    const reason = whyNotOpen(file);
    if (reason) reasons.set(file, reason);
    return reason !== undefined;
  };
  const isWanted = (file: string): boolean => {
    const samples = sampleFolderHiding(layout, file);
    if (samples) reasons.set(samples, "holds fixtures, templates or other people's files");
    return isWorthALook(layout, file);
  };

  const options = {
    reach: EVERYWHERE,
    follow,
    isExcluded,
    isWanted,
    ignoresLinks: true,
    mostItems: LIMITS.surveyedEntries,
  };
  const { files, cutShort } = await walkRepo(repo, options, scheduler);
  const listed = { repo, extent: "whole", layout, files, skipped: [], uncovered: [], cache: {} } as const;
  return {
    places: placesIn(await readListed(listed, scheduler)),
    leftOut: [...reasons].map(([folder, reason]) => ({ path: `${folder}/`, reason })),
    cutShort,
  };
}

/** The excludes that match no document or folder of one repo. */
async function unmatchedIn(
  repo: Repo,
  excludes: readonly ExcludePattern[],
  scheduler: Scheduler,
): Promise<ExcludePattern[]> {
  let unmatched = excludes.map((exclude) => ({ exclude, matches: matcherFor(exclude.globs) }));
  const isAllMatchedAfter = (file: string): boolean =>
    (unmatched = unmatched.filter(({ matches }) => !matches(file))).length === 0;
  // The walk passes over the likes of node_modules, which are no misspelling.
  if (namesIn(repo.root).some(isAllMatchedAfter)) return [];

  const follow = followerFor(repo);
  const isWholeRepo = !repo.format && mayBeRepo(repo.root);
  const options = {
    reach: [...reachOf(readLayout(repo, follow).layout), ...(isWholeRepo ? EVERYWHERE : [])],
    follow,
    isExcluded: (file: LocatedFile): boolean => isAllMatchedAfter(file.path),
    isWanted: (): boolean => false,
    mostItems: LIMITS.surveyedEntries,
  };
  return (await walkRepo(repo, options, scheduler)).cutShort ? [] : unmatched.map(({ exclude }) => exclude);
}

/** The excludes that leave nothing out. The exclude of a glob entry need match in only one of its repos. */
export async function unmatchedExcludes(repos: readonly Repo[], scheduler: Scheduler): Promise<ExcludePattern[]> {
  const keyOf = ({ entryPath, written }: ExcludePattern): string => JSON.stringify([entryPath, written]);
  const [unused, used] = [new Map<string, ExcludePattern>(), new Set<string>()];
  for (const repo of repos) {
    const open = repo.exclude.filter((exclude) => !used.has(keyOf(exclude)));
    if (open.length === 0 || !isFolder(path.join(repo.root, repo.coversTop ? "" : repo.docsFolder))) continue;
    const unmatched = await unmatchedIn(repo, open, scheduler);
    for (const exclude of open) {
      if (unmatched.includes(exclude)) unused.set(keyOf(exclude), exclude);
      else used.add(keyOf(exclude));
    }
  }
  return [...unused.values()].filter((exclude) => !used.has(keyOf(exclude)));
}
