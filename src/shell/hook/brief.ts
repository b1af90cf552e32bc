import { isProblem, type Problem } from "../../core/base/problem";
import { briefLinesOf, briefOf } from "../../core/commands/brief";
import type { RepoTree, Workspace } from "../../core/document/tree";
import { unlistedRemark } from "../../core/tools/unread";
import { type Repo } from "../config/repos";
import type { Settings } from "../config/settings";
import { hurryGit } from "../git/run-git";
import { runFor, timeUntil } from "../process/deadline";
import { emptyWorkspace, readWorkspace } from "../workspace/read-workspace";
import { Scheduler } from "../workspace/scheduler";

/** These lie well inside the ten seconds that the hook is given. */
const DEADLINE_MS = { reading: 3000, all: 5000 };

/** Reads as many repos as there is time for, in order. */
async function readInTime(settings: Settings, repos: readonly Repo[]): Promise<Workspace> {
  const signal = AbortSignal.timeout(timeUntil(DEADLINE_MS.reading));
  const trees: RepoTree[] = [];
  hurryGit();
  return readWorkspace(settings, repos, new Scheduler({ signal }), (tree) => trees.push(tree)).catch(
    (error: unknown) => {
      if (!signal.aborted) throw error;
      return { ...emptyWorkspace(settings), repos: trees };
    },
  );
}

export async function composeBrief(settings: Settings | Problem): Promise<string> {
  if (isProblem(settings)) return `lore-mcp has no brief: ${settings.message}`;
  const { current } = settings;
  const repos = [...new Set(current ? [current, ...settings.repos] : settings.repos)];
  const workspace = await readInTime(settings, repos);
  const read = new Map<string, string[]>();
  runFor(timeUntil(DEADLINE_MS.all), () => {
    for (const tree of workspace.repos) read.set(tree.name, briefLinesOf(tree, workspace));
  });
  return briefOf(
    read,
    repos.map(({ name }) => name),
    current?.name,
    unlistedRemark(workspace),
  );
}
