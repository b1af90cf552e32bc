import { runInNewContext } from "node:vm";
import { isProblem } from "../../../core/base/problem";
import { field } from "../../../core/base/structured";
import { briefLinesOf, briefOf } from "../../../core/commands/brief";
import type { RepoTree, Workspace } from "../../../core/document/tree";
import { AGENT_INSTRUCTIONS } from "../../../core/tools/guidance";
import { settingsFor } from "../../calls";
import type { Repo } from "../../config/repos";
import type { Settings } from "../../config/settings";
import { hurryGit } from "../../git/run-git";
import { logBug } from "../../process/log";
import { type Command, type Flags, JSON_FLAG } from "../../terminal/command";
import { EXIT, print, printJson } from "../../terminal/terminal";
import { readWorkspace } from "../../workspace/read-workspace";
import { Scheduler } from "../../workspace/scheduler";

/** `brief` and `instructions`, which print text for an agent to start its work with. */

/**
 * Stops synchronous work that runs past its time, which no signal can do. What the work was building may be left
 * half made, so this suits only a process that is about to end.
 */
export function runFor(milliseconds: number, work: () => void): void {
  try {
    runInNewContext("work()", { work }, { timeout: milliseconds });
  } catch (error) {
    if (field(error, "code") !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
  }
}

/** The deadlines count from the start of the process, and lie well inside the ten seconds that the hook is given. */
const DEADLINE_MS = { reading: 3000, all: 5000 };
const GIT_SECONDS = 1;

const timeUntil = (deadline: number): number => Math.max(1, Math.round(deadline - performance.now()));

/** Reads as many repos as there is time for, in order. */
async function readInTime(settings: Settings, repos: readonly Repo[]): Promise<Workspace> {
  const signal = AbortSignal.timeout(timeUntil(DEADLINE_MS.reading));
  const trees: RepoTree[] = [];
  hurryGit(GIT_SECONDS);
  return readWorkspace(settings, repos, new Scheduler({ signal }), (tree) => trees.push(tree)).catch(
    (error: unknown) => {
      if (!signal.aborted) throw error;
      const repoNames = repos.map(({ name }) => name);
      return { repos: trees, siblings: [], unreachable: [], repoNames, synonyms: [], now: new Date().toISOString() };
    },
  );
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

export const instructions: Command = {
  name: "instructions",
  summary: "Print the block for CLAUDE.md or AGENTS.md that makes an agent look before it designs",
  flags: [JSON_FLAG],
  examples: ["instructions >> CLAUDE.md"],
  run(_, { json }) {
    if (json) printJson({ instructions: AGENT_INSTRUCTIONS });
    // The blank line sets it apart from the file that it is appended to.
    else print(["", AGENT_INSTRUCTIONS]);
    return EXIT.fine;
  },
};
