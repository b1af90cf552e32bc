import { isProblem } from "../../src/core/base/problem";
import { outlineOf } from "../../src/core/document/outline";
import { contentOf } from "../../src/core/document/text/content";
import type { RepoTree, Workspace } from "../../src/core/document/tree";
import { catalogOf } from "../../src/core/register/catalog/catalog";
import { budgetFor, failure, respond } from "../../src/core/tools/respond";
import { parseArguments } from "../../src/core/tools/tool";
import { TOOLS } from "../../src/core/tools/tools";

export type Files = Record<string, string | Uint8Array>;

export const NOW = "2026-03-02T09:00:00.000Z";

/** Seeded and quick. For a deep run: `LORE_FUZZ_RUNS=20000 npx vitest run properties`. */
export const fuzzing = (runs: number) => ({
  seed: Number(process.env.LORE_FUZZ_SEED ?? 1),
  numRuns: Number(process.env.LORE_FUZZ_RUNS ?? runs),
});

export const content = (text: string | Uint8Array) =>
  contentOf(typeof text === "string" ? new TextEncoder().encode(text) : text);

export const outline = (text: string | Uint8Array, path = "a.md") => outlineOf({ path, content: content(text) });

export function treeOf(files: Files, { name = "shop", layout = {}, trustLevel = 0, skipped = [] } = {}): RepoTree {
  return {
    name,
    docPath: `/code/${name}/docs`,
    layout: { docsFolder: "docs", declaredFolders: [], ...layout },
    files: Object.entries(files).map(([path, text]) => ({ path, content: content(text) })),
    skipped,
    reader: { trustLevel, today: NOW.slice(0, 10) },
  };
}

export const catalog = (files: Files, options = {}) => catalogOf(treeOf(files, options));

export function workspaceOf(repos: RepoTree[], more: Partial<Workspace> = {}): Workspace {
  return {
    repos,
    siblings: [],
    unreachable: [],
    repoNames: repos.map(({ name }) => name),
    synonyms: [],
    now: NOW,
    ...more,
  };
}

/** Calls a tool on one repo's files, or on a workspace, and gives the response as a client would parse it. */
export function call(name: string, source: Files | Workspace, raw: unknown = {}, clientCap = undefined) {
  const tool = TOOLS.find((each) => each.name === name);
  const workspace = Array.isArray(source.repos) ? (source as Workspace) : workspaceOf([treeOf(source as Files)]);
  const parsed = parseArguments(tool, raw);
  const budget = budgetFor(tool, isProblem(parsed) ? undefined : parsed.args.max_chars, clientCap);
  const response = isProblem(parsed)
    ? failure(tool, parsed, budget)
    : respond(tool, parsed.args, workspace, budget, parsed.warnings);
  return JSON.parse(JSON.stringify(response));
}

/** Every page of a call, by its cursors. */
export function pages(name: string, source: Files | Workspace, args = {}) {
  const workspace = Array.isArray(source.repos) ? source : workspaceOf([treeOf(source as Files)]);
  const all = [call(name, workspace, args)];
  while (all.at(-1).next_cursor) {
    if (all.length > 2000) throw new Error("the cursors never end");
    all.push(call(name, workspace, { ...args, cursor: all.at(-1).next_cursor }));
  }
  return all;
}

export const resolve = (source: Files | Workspace, concern: string, args = {}) =>
  call("resolve_concern", source, { concern, ...args });

export const adr = (title: string, decision: string, { status = "Accepted", header = "", rest = "" } = {}) =>
  `# ${title}\n\n**Status**: ${status}\n${header}\n## Context\n\nSomething had to be settled.\n\n## Decision\n\n${decision}\n${rest}`;
