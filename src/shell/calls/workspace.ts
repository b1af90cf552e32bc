import type { Tool } from "../../core/tools/tool";
import type { RepoTree, UnreachableRepo, Workspace } from "../../core/tree";
import type { RepoEntry } from "../config/repos";
import type { Settings } from "../config/settings";
import { type ListedRepo, listRepo } from "../disk/list-repo";
import { Pace, type Watcher } from "../disk/pace";
import { readRepo } from "../disk/read-repo";
import { curbGarbage } from "../engine";
import { isHelperRunning } from "../thread/helper";
import { Indexer } from "./indexer";
import { isIndexed, prepare } from "./prepare";

interface Reading extends Pick<Tool, "needs"> {
  readonly onRepo?: (tree: RepoTree) => void;
  /**
   * Gets the workspace as it will be if no file has changed, to work on while the second thread reads them all.
   * If none has, that very object is the result.
   */
  readonly meanwhile?: (likely: Workspace) => void;
}

type OrUnreachable<Repo> = Repo | UnreachableRepo;

const isUnreachable = (repo: object): repo is UnreachableRepo => "reason" in repo;

const workspaceOf = (settings: Settings, repos: readonly OrUnreachable<RepoTree>[], now: string): Workspace => ({
  repos: repos.flatMap((repo) => (isUnreachable(repo) ? [] : repo)),
  unreachable: repos.filter(isUnreachable),
  repoNames: settings.repos.map(({ name }) => name),
  synonyms: settings.synonyms,
  now,
});

/** The repos as they were last read; undefined when one never was. */
function asLastRead(listed: readonly OrUnreachable<ListedRepo>[]): OrUnreachable<RepoTree>[] | undefined {
  const repos = listed.map((repo) => (isUnreachable(repo) ? repo : repo.kept.tree));
  return repos.length > 0 && repos.every((repo) => repo !== undefined) ? repos : undefined;
}

async function workAhead(likely: Workspace, { needs, meanwhile }: Reading, pace: Pace): Promise<void> {
  try {
    await prepare(likely, needs, pace);
    meanwhile?.(likely);
  } catch {
    // The file at fault may since have been mended. If not, the fault comes again.
    pace.throwIfCancelled();
  }
}

export async function readWorkspace(
  settings: Settings,
  repos: readonly RepoEntry[],
  watcher: Watcher,
  reading: Reading = {},
): Promise<Workspace> {
  const { needs, onRepo, meanwhile } = reading;
  const now = new Date().toISOString();
  const pace = new Pace(watcher);

  const listedEarly: OrUnreachable<ListedRepo>[] = [];
  if (meanwhile && isHelperRunning()) for (const repo of repos) listedEarly.push(await listRepo(repo, pace));
  const lastRead = asLastRead(listedEarly);
  const likely = lastRead && workspaceOf(settings, lastRead, now);
  if (likely) await workAhead(likely, reading, pace);

  const indexer = needs === "index" ? new Indexer() : undefined;
  const read = async (listed: ListedRepo): Promise<RepoTree> => {
    const tree = await readRepo(listed, now.slice(0, 10), pace, (content) => indexer?.add(content));
    curbGarbage();
    onRepo?.(tree);
    return tree;
  };
  const current: OrUnreachable<RepoTree>[] = [];
  for (const [place, repo] of repos.entries()) {
    const listed = listedEarly[place] ?? (await listRepo(repo, pace));
    current.push(isUnreachable(listed) ? listed : await read(listed));
  }
  if (likely && current.every((repo, place) => repo === lastRead[place])) return likely;
  const workspace = workspaceOf(settings, current, now);
  await indexer?.finish(
    workspace.repos.filter((tree) => !isIndexed(tree)),
    pace,
  );
  await prepare(workspace, needs, pace);
  return workspace;
}
