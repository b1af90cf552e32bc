import { sum } from "../core/base/collections";
import { INTERNAL_ERROR, isProblem, type Problem } from "../core/base/problem";
import type { Workspace } from "../core/document/tree";
import type { Budget } from "../core/present/budget";
import { type Compare, textsComparedBy } from "../core/search/meaning/vectors";
import { chooseRepos } from "../core/tools/repos";
import { budgetFor, failure, respond, type ToolResponse } from "../core/tools/respond";
import { type Answer, type CommonArguments, parseArguments, type Tool } from "../core/tools/tool";
import type { Repo } from "./config/repos";
import { repoGrantedBy } from "./config/served-repos";
import { CONFIG_NAME, loadSettings, type Settings } from "./config/settings";
import { isMeaningOn } from "./embeddings/endpoint";
import { logBug, logDebug } from "./process/log";
import { forgetAllBut } from "./workspace/cache";
import { withSlowFacts } from "./workspace/on-demand";
import { readAlone, readWorkspace } from "./workspace/read-workspace";
import { Scheduler, type Watcher } from "./workspace/scheduler";

/** The one way into a tool, for MCP and the command line alike, and what each caller may see. */

/** Who is calling, and what they may see. */
export interface Session extends Watcher {
  readonly configFlag?: string | undefined;
  readonly clientCap?: Budget | undefined;
  /** Set by a command that prints a whole answer, however long. */
  readonly isUnpaged?: boolean;
  /** Set by a command whose output is meant for others, as an export or an annotation is. */
  readonly isShared?: boolean | undefined;
  /** Set for a caller on another machine. `repos` is undefined when it may see them all. */
  readonly remote?: { readonly repos: readonly string[] | undefined } | undefined;
}

/** The command that clones a repo would name its folder too. */
const withoutPaths = (repo: Repo): Repo => ({
  ...repo,
  url: undefined,
  docPath: repo.lacksDocsFolder ? "." : repo.docsFolder || ".",
});

/** The settings as if only the caller's repos were configured. Warnings go too: they name paths and other repos. */
function seenFromAfar(settings: Settings, allowed: readonly string[] | undefined): Settings {
  const granted = new Set(allowed?.map((name) => repoGrantedBy(name, settings.claims)) ?? settings.repos);
  const repos = settings.repos.filter((repo) => granted.has(repo)).map(withoutPaths);
  return { ...settings, repos, claims: [], current: undefined, warnings: [], isShared: true };
}

/** One from the top of the disk or from the home folder, as a warning quotes it from the config. */
const LOCAL_PATH = /[\s"](?:[/\\~]|\$\{?HOME|HOME[/\\]|[A-Za-z]:[/\\])/;
const UNQUOTED = 'Config: an entry has a mistake. Run "lore-mcp doctor".';

/** For output that is made here and read by others. */
function forSharing(settings: Settings): Settings {
  const repos = settings.repos.map(withoutPaths);
  const current = repos.find((_, at) => settings.repos[at] === settings.current) ?? settings.current;
  const warnings = new Set(settings.warnings.map((warning) => (LOCAL_PATH.test(warning) ? UNQUOTED : warning)));
  return { ...settings, repos, current, warnings: [...warnings], isShared: true };
}

export function settingsFor({ configFlag, remote, isShared }: Session): Settings | Problem {
  const settings = loadSettings(configFlag, { isRemote: remote !== undefined });
  if (isProblem(settings)) {
    const message = remote
      ? 'The server\'s config cannot be read. Ask whoever runs it to run "lore-mcp doctor".'
      : settings.message.replaceAll(String(settings["path"]), CONFIG_NAME);
    return remote || isShared ? { ...settings, message, path: CONFIG_NAME } : settings;
  }
  forgetAllBut(settings.current ? [...settings.repos, settings.current] : settings.repos);
  return remote ? seenFromAfar(settings, remote.repos) : isShared ? forSharing(settings) : settings;
}

export interface Outcome<Body extends Answer> {
  readonly response: ToolResponse<Body>;
  /** The repos that were read, for turning a `source_file` into a path. */
  readonly repos: readonly Repo[];
  readonly fileCount: number;
  /** Whether a repo that the call was about could not be read. */
  readonly isPartial?: boolean;
  readonly unlistedRepo?: string | undefined;
}

const UNREAD = { repos: [], fileCount: 0 };

async function attempt<Body extends Answer>(
  tool: Tool<CommonArguments, Body>,
  raw: unknown,
  session: Session,
): Promise<Outcome<Body>> {
  const parsed = parseArguments(tool, raw);
  const maxChars = isProblem(parsed) ? undefined : parsed.args.max_chars;
  const budget = session.isUnpaged ? { chars: Infinity } : budgetFor(tool, maxChars, session.clientCap);
  if (isProblem(parsed)) return { ...UNREAD, response: failure(tool, parsed, budget) };
  const settings = settingsFor(session);
  if (isProblem(settings)) return { ...UNREAD, response: failure(tool, settings, budget) };
  const chosen = chooseRepos(tool.reads, parsed.args.repo_name, settings.repos, settings.current);
  if (isProblem(chosen)) return { ...UNREAD, response: failure(tool, chosen, budget, settings.warnings) };

  const scheduler = new Scheduler(session);
  const read = await (tool.showsNoStatus ? readAlone : readWorkspace)(settings, chosen.repos, scheduler);
  const warnings = [
    ...chosen.warnings,
    ...parsed.warnings,
    ...settings.warnings,
    ...(session.remote ? [] : read.unshared),
  ];
  // A call about one repo misses nothing of the current one.
  const unlistedRepo = parsed.args.repo_name === undefined ? read.unlistedRepo : undefined;
  const workspace = { ...read, unlistedRepo, isLocal: !session.remote };
  await scheduler.run(tool.prepare?.(workspace, parsed.args) ?? []);
  const answer = (dated: Workspace, compare?: Compare, faults: readonly string[] = []): ToolResponse<Body> =>
    respond(tool, parsed.args, dated, budget, [...faults, ...warnings], compare);
  const meaning = tool.ranksByMeaning && isMeaningOn() ? await import("./embeddings/vectors") : undefined;
  const textsIn = (dated: Workspace): string[] => textsComparedBy((compare) => answer(dated, compare));
  const { compare, faults } = (await meaning?.rankingOf(await withSlowFacts(workspace, textsIn), session.signal)) ?? {};
  return {
    response: await withSlowFacts(workspace, (dated) => answer(dated, compare, faults)),
    repos: chosen.repos,
    unlistedRepo,
    fileCount: sum(workspace.repos.map(({ files }) => files.length)),
    isPartial: workspace.unreachable.length > 0 || (parsed.args.repo_name === undefined && settings.hasUnservedEntry),
  };
}

/** Runs a tool. It throws only when the call was cancelled. */
export async function callTool<Body extends Answer>(
  tool: Tool<CommonArguments, Body>,
  raw: unknown,
  session: Session,
): Promise<Outcome<Body>> {
  const started = performance.now();
  try {
    const outcome = await attempt(tool, raw, session);
    logDebug(`${tool.name}: ${Math.round(performance.now() - started)} ms, ${outcome.fileCount} files`);
    return outcome;
  } catch (error) {
    session.signal?.throwIfAborted();
    logBug(error);
    return { ...UNREAD, response: failure(tool, INTERNAL_ERROR, budgetFor(tool, undefined, session.clientCap)) };
  }
}
