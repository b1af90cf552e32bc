// The one way from the tests into the core, so that a file which moves there is renamed here alone.
import { isProblem } from "../../src/core/base/problem";
import { briefLinesOf, briefOf } from "../../src/core/commands/brief";
import {
  cutShortFinding,
  healthOf,
  proseFinding,
  uncoveredFinding,
  unreachableFinding,
} from "../../src/core/commands/doctor";
import { isWorthALook, placesIn, proseAmong, sampleFolderHiding } from "../../src/core/commands/coverage";
import { foundAgainIn, governingViews, governorsIn, mayChange } from "../../src/core/commands/governors";
import { draftAdr } from "../../src/core/commands/draft/draft";
import { exportDocuments } from "../../src/core/commands/export";
import { registerData, registerHtml } from "../../src/core/commands/html-export";
import { baselineIn, beyond, LINT_RULES, lintRepo, pathsToLookFor } from "../../src/core/commands/lint/lint";
import { graphWarnings, supersessionGraph } from "../../src/core/commands/mermaid";
import { editNotice, isRecordOrDesign, planNotice } from "../../src/core/commands/notices";
import { changedIn, isPatch } from "../../src/core/commands/patch";
import { foldersDeclaredIn, MARKERS } from "../../src/core/document/layout/markers";
import { covers, isPrivatePath, reachOf } from "../../src/core/document/layout/reach";
import { outlineOf } from "../../src/core/document/outline";
import { contentOf, lineCount, wholeText } from "../../src/core/document/text/content";
import { looksBinary } from "../../src/core/document/text/encoding";
import { tokenize } from "../../src/core/document/text/token-index";
import { tokensIn } from "../../src/core/document/text/tokens";
import type { RepoTree, Workspace } from "../../src/core/document/tree";
import { affirmedIn } from "../../src/core/language/denial";
import { catalogOf } from "../../src/core/register/catalog/catalog";
import { mayGovern } from "../../src/core/register/governing";
import { registerOf } from "../../src/core/register/register";
import { comparing, textsComparedBy } from "../../src/core/search/meaning/vectors";
import { PROMPTS } from "../../src/core/tools/guidance";
import { chooseRepos } from "../../src/core/tools/repos";
import { budgetFor, failure, respond } from "../../src/core/tools/respond";
import { inputSchemaOf, parseArguments } from "../../src/core/tools/tool";
import { TOOLS } from "../../src/core/tools/tools";

export {
  affirmedIn,
  changedIn,
  isPatch,
  TOOLS,
  unreachableFinding,
  uncoveredFinding,
  cutShortFinding,
  proseAmong,
  proseFinding,
  PROMPTS,
  baselineIn,
  beyond,
  graphWarnings,
  supersessionGraph,
  registerHtml,
  isWorthALook,
  placesIn,
  sampleFolderHiding,
  foldersDeclaredIn,
  MARKERS,
  tokenize,
  isPrivatePath,
  lineCount,
  wholeText,
  looksBinary,
  tokensIn,
  chooseRepos,
  inputSchemaOf,
};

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

export function treeOf(
  files: Files,
  { name = "shop", layout = {}, trustLevel = 0, skipped = [], git = {} } = {},
): RepoTree {
  return {
    name,
    docPath: `/code/${name}/docs`,
    layout: { docsFolder: "docs", declaredFolders: [], ...layout },
    files: Object.entries(files).map(([path, text]) => ({ path, content: content(text), git: git[path] })),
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

const asWorkspace = (source: Files | Workspace) =>
  Array.isArray(source.repos) ? (source as Workspace) : workspaceOf([treeOf(source as Files)]);

const asJson = (value: unknown) => JSON.parse(JSON.stringify(value));

/** One repo, with the settings that `treeOf` takes. */
export const repoOf = (files: Files, options = {}) => workspaceOf([treeOf(files, options)]);

// The tools

/** Calls a tool on one repo's files, or on a workspace, and gives the response as a client would parse it. */
export function call(
  name: string,
  source: Files | Workspace,
  raw: unknown = {},
  clientCap = undefined,
  compare = undefined,
) {
  const tool = TOOLS.find((each) => each.name === name);
  const parsed = parseArguments(tool, raw);
  const budget = budgetFor(tool, isProblem(parsed) ? undefined : parsed.args.max_chars, clientCap);
  if (isProblem(parsed)) return asJson(failure(tool, parsed, budget));
  return asJson(respond(tool, parsed.args, asWorkspace(source), budget, parsed.warnings, compare));
}

/** Every page of a call, by its cursors. */
export function pages(name: string, source: Files | Workspace, args = {}) {
  const workspace = asWorkspace(source);
  const all = [call(name, workspace, args)];
  while (all.at(-1).next_cursor) {
    if (all.length > 2000) throw new Error("the cursors never end");
    all.push(call(name, workspace, { ...args, cursor: all.at(-1).next_cursor }));
  }
  return all;
}

export const resolve = (source: Files | Workspace, concern: string, args = {}) =>
  call("resolve_concern", source, { concern, ...args });

/** `resolve_concern` with `embed` as its model: the texts that were sent, and the response without it and with it. */
export function resolveByMeaning(source: Files | Workspace, args: object, embed: (text: string) => number[]) {
  const workspace = asWorkspace(source);
  const answer = (compare?) => call("resolve_concern", workspace, args, undefined, compare);
  const unit = (numbers: number[]) => Float32Array.from(numbers, (each) => each / Math.hypot(...numbers));
  const sent = textsComparedBy(answer);
  const vectors = new Map(sent.map((text) => [text, unit(embed(text))]));
  return { sent, byWords: answer(), answer: answer(comparing(vectors)) };
}

/** The response of `query_context` for one whole file. */
export const readFile = (source: Files | Workspace, source_file: string) =>
  call("query_context", source, { repo_name: "shop", source_file });

export const listFeatures = (source: Files | Workspace) => call("list_features", source, { repo_name: "shop" });

// The commands

/** What `export --json` prints. */
export const exported = (source: Files | Workspace, warnings: string[] = []) =>
  asJson(exportDocuments(asWorkspace(source), warnings));

/** The exported decisions of one document. */
export const decisionsOf = (text: string, path: string) => exported({ [path]: text }).documents[0]?.decisions ?? [];

/** The exported options that lost in one document. */
export const optionsOf = (text: string, path = "docs/architecture/queue.md") =>
  exported({ [path]: text }).documents[0]?.rejected ?? [];

/** The data of the page that `export --html` writes. */
export const pageData = (source: Files | Workspace, warningCount = 0) =>
  registerData(asWorkspace(source), warningCount);

/** The findings of `lint`. `alsoOnDisk` are files that exist and are no documents. */
export function findingsIn(files: Files, alsoOnDisk: string[] = [], siblings = []) {
  const [tree, paths] = [treeOf(files), [...Object.keys(files), ...alsoOnDisk]];
  const exists = (path: string) => paths.some((each) => each === path || each.startsWith(`${path}/`));
  const catalog = catalogOf(tree);
  const present = new Set(pathsToLookFor(catalog, LINT_RULES).filter(exists));
  return lintRepo({ catalog, register: registerOf(workspaceOf([tree], { siblings })), present }, LINT_RULES);
}

export const draft = (files: Files, request = {}, layout = {}) =>
  draftAdr(catalog(files, { layout }), { title: "Whole cents", date: NOW.slice(0, 10), ...request });

/** `names` are all the configured repos, of which `trees` were read. */
export function brief(trees: RepoTree[], names: string[], current: string | undefined) {
  const workspace = workspaceOf(trees);
  return briefOf(new Map(trees.map((tree) => [tree.name, briefLinesOf(tree, workspace)])), names, current);
}

const hearerOf = ({ currentRepo }: Workspace, transcript: string) => ({
  repoName: currentRepo,
  hasHeard: (text: string) => transcript.includes(text),
});

/** What the hook says after an edit in the first repo, where the client has loaded CLAUDE.md. */
export function afterEdit(source: Files | Workspace, paths: string[], transcript = "") {
  const workspace = { currentRepo: "shop", ...asWorkspace(source) };
  const governors = governorsIn(workspace.repos[0], paths, workspace, (path) => path === "CLAUDE.md");
  return editNotice(paths, governingViews(governors, workspace), hearerOf(workspace, transcript));
}

/** The documents that the hook would analyse for a file: at first, and then to learn what became of those it found. */
export function readAfterEdit(files: Record<string, string>, edited: string) {
  const workspace = asWorkspace(files);
  const { documents } = catalogOf(workspace.repos[0]);
  const changes = mayChange(governorsIn(workspace.repos[0], [edited], workspace, () => false));
  const passing = (test) => documents.filter(({ path, kind }) => test(files[path], path, kind)).map(({ path }) => path);
  return { first: passing((text, _, kind) => mayGovern([edited])(text, kind)), then: passing(changes) };
}

/** The hook's notice where it found the decisions in `first`, and learnt what became of them from `then`. */
export function afterTwoReadings(first: Files, then: Files, edited: string) {
  const [near, wider] = [asWorkspace(first), { ...asWorkspace(then), currentRepo: "shop" }];
  const governors = foundAgainIn(
    wider.repos[0],
    governorsIn(near.repos[0], [edited], near, () => false),
  );
  return editNotice([edited], governingViews(governors, wider), hearerOf(wider, ""));
}

export function afterPlan(source: Files | Workspace, plan: string, transcript = "") {
  const workspace = { currentRepo: "shop", ...asWorkspace(source) };
  return planNotice(call("resolve_concern", workspace, { plan }), hearerOf(workspace, transcript));
}

export const isCheckedAsAPlan = (path: string) => isRecordOrDesign(treeOf({}).layout, path);

/** What `doctor` finds in one repo. */
export const doctor = (files: Files, options = {}) => healthOf(catalog(files, options));

/** Whether a repo's entry in the config lets a file be listed. */
export const isCovered = (path: string, layout = {}) => covers(reachOf(treeOf({}, { layout }).layout), path);

// Documents

export const table = (header: string, ...rows: string[]) =>
  [header, header.replace(/[^|]+/g, "-"), ...rows].map((row) => `| ${row} |`).join("\n");

export const adr = (title: string, decision: string, { status = "Accepted", header = "", rest = "" } = {}) =>
  `# ${title}\n\n**Status**: ${status}\n${header}\n## Context\n\nSomething had to be settled.\n\n## Decision\n\n${decision}\n${rest}`;
