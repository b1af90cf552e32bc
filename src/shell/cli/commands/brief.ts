import { isProblem } from "../../../core/answers/problem";
import { briefOf } from "../../../core/commands/brief";
import { catalogOf } from "../../../core/decisions/catalog/catalog";
import type { RepoTree } from "../../../core/tree";
import { settingsFor } from "../../calls/session";
import { logBug } from "../../process/log";
import { type Command, type Flags, JSON_FLAG } from "../../terminal/command";
import { EXIT, print, printJson } from "../../terminal/terminal";
import { Pace } from "../../workspace/pace";
import { readWorkspace } from "../../workspace/workspace";

/** Well inside the ten seconds that the hook is given. */
const DEADLINE_MS = 3000;

async function compose({ config }: Flags): Promise<string> {
  const settings = settingsFor({ configFlag: config });
  if (isProblem(settings)) return `lore-mcp has no brief: ${settings.message}`;
  const { current } = settings;
  const repos = [...new Set(current ? [current, ...settings.repos] : settings.repos)];
  const signal = AbortSignal.timeout(DEADLINE_MS);
  // Gathered as they are read, so that a missed deadline still leaves the current repo and those after it.
  const trees: RepoTree[] = [];
  const onRepo = (tree: RepoTree): void => {
    // Now, so that the deadline covers it.
    catalogOf(tree);
    trees.push(tree);
  };
  await readWorkspace(settings, repos, new Pace({ signal }), onRepo).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  return briefOf(
    trees,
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
