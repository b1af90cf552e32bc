import { isProblem } from "../../../core/base/problem";
import { briefLinesOf, briefOf } from "../../../core/commands/brief";
import type { RepoTree, Workspace } from "../../../core/document/tree";
import { settingsFor } from "../../calls/session";
import type { RepoEntry } from "../../config/repo-entries";
import type { Settings } from "../../config/settings";
import { logBug } from "../../process/log";
import { runFor } from "../../process/time-limit";
import { type Command, type Flags, JSON_FLAG } from "../../terminal/command";
import { EXIT, print, printJson } from "../../terminal/terminal";
import { Pace } from "../../workspace/pace";
import { readWorkspace } from "../../workspace/workspace";

/** From the start of the process, and well inside the ten seconds that the hook is given. */
const DEADLINE_MS = { reading: 3000, all: 5000 };

const timeUntil = (deadline: number): number => Math.max(1, Math.round(deadline - performance.now()));

/** As many repos as can be read in time, in order. */
async function readInTime(settings: Settings, repos: readonly RepoEntry[]): Promise<Workspace> {
  const signal = AbortSignal.timeout(timeUntil(DEADLINE_MS.reading));
  const trees: RepoTree[] = [];
  return readWorkspace(settings, repos, new Pace({ signal }), (tree) => trees.push(tree)).catch((error: unknown) => {
    if (!signal.aborted) throw error;
    const repoNames = repos.map(({ name }) => name);
    return { repos: trees, siblings: [], unreachable: [], repoNames, synonyms: [], now: new Date().toISOString() };
  });
}

async function compose({ config }: Flags): Promise<string> {
  const settings = settingsFor({ configFlag: config });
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
  );
}

export const brief: Command = {
  name: "brief",
  summary: "Print a digest of at most 4 KB for the start of an agent's work; always exits 0",
  flags: [JSON_FLAG],
  examples: ["brief"],
  async run(_, flags) {
    try {
      const text = await compose(flags);
      if (flags.json) printJson({ brief: text });
      else print([text]);
    } catch (error) {
      logBug(error);
    }
    return EXIT.fine;
  },
};
