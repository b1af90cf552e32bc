import { sum } from "../../core/base/collections";
import { INTERNAL_ERROR, isProblem } from "../../core/base/problem";
import type { Compare } from "../../core/search/meaning/vectors";
import { chooseRepos } from "../../core/tools/repos";
import { budgetFor, failure, respond, type ToolResponse } from "../../core/tools/respond";
import { type Answer, type CommonArguments, parseArguments, type Tool } from "../../core/tools/tool";
import type { RepoEntry } from "../config/repo-entries";
import { isMeaningOn } from "../embeddings/endpoint";
import { logBug, logDebug } from "../process/log";
import { Pace } from "../workspace/pace";
import { readAlone, readWorkspace } from "../workspace/workspace";
import { type Session, settingsFor } from "./session";

export interface Outcome<Body extends Answer> {
  readonly response: ToolResponse<Body>;
  /** The repos that were read, for turning a `source_file` into a path. */
  readonly repos: readonly RepoEntry[];
  readonly fileCount: number;
}

async function attempt<Body extends Answer>(
  tool: Tool<CommonArguments, Body>,
  raw: unknown,
  session: Session,
): Promise<Outcome<Body>> {
  const unread = { repos: [], fileCount: 0 };
  const parsed = parseArguments(tool, raw);
  const budget = budgetFor(tool, isProblem(parsed) ? undefined : parsed.args.max_chars, session.clientCap);
  if (isProblem(parsed)) return { ...unread, response: failure(tool, parsed, budget) };
  const settings = settingsFor(session);
  if (isProblem(settings)) return { ...unread, response: failure(tool, settings, budget) };
  const chosen = chooseRepos(tool.reads, parsed.args.repo_name, settings.repos, settings.current);
  if (isProblem(chosen)) return { ...unread, response: failure(tool, chosen, budget, settings.warnings) };

  const warnings = [...chosen.warnings, ...parsed.warnings, ...settings.warnings];
  const pace = new Pace(session);
  const read = await (tool.showsNoStatus ? readAlone : readWorkspace)(settings, chosen.repos, pace);
  const workspace = { ...read, isLocal: !session.remote };
  await pace.run(tool.prepare?.(workspace, parsed.args) ?? []);
  const answer = (compare?: Compare, faults: readonly string[] = []): ToolResponse<Body> =>
    respond(tool, parsed.args, workspace, budget, [...faults, ...warnings], compare);
  const meaning = tool.ranksByMeaning && isMeaningOn() ? await import("../embeddings/with-meaning") : undefined;
  return {
    response: meaning ? await meaning.withMeaning(answer, session.signal) : answer(),
    repos: chosen.repos,
    fileCount: sum(workspace.repos.map(({ files }) => files.length)),
  };
}

/** The one way into a tool, for MCP and the command line alike. It throws only when the call was cancelled. */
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
    return {
      response: failure(tool, INTERNAL_ERROR, budgetFor(tool, undefined, session.clientCap)),
      repos: [],
      fileCount: 0,
    };
  }
}
