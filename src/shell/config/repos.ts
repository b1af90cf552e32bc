import path from "node:path";
import fastGlob from "fast-glob";
import type { StoreFormat } from "../../core/layout/rules";
import { ancestorsOf, isFolder, namesIn, realPathOf, statOf } from "../disk/probe";
import { expandHome } from "./locate";
import type { Entry } from "./schema";

/** Turns the config's entries into repos on disk. */

export interface RepoEntry {
  readonly name: string;
  readonly root: string;
  /** Relative to the root; empty for a memory store. */
  readonly docsFolder: string;
  /** As shown to callers. */
  readonly docPath: string;
  readonly exclude: readonly string[];
  readonly format?: StoreFormat | undefined;
  readonly trustLevel: number;
  /** Set for a repo that was found rather than configured: it may have only a CLAUDE.md. */
  readonly mayLackDocs?: boolean;
}

const GLOB_DEPTH = 8;

export const docsFolderIn = (root: string, pattern = /^docs$/i): string | undefined =>
  namesIn(root).find((name) => pattern.test(name) && isFolder(path.join(root, name)));

/** A site generator's `docs/docs/` does not make `docs/` a repo root. */
function rootAndDocs(docPath: string): { root: string; docsFolder: string } {
  const mayBeRoot = !/^docs?$/i.test(path.basename(docPath)) || statOf(path.join(docPath, ".git"));
  const inner = mayBeRoot ? docsFolderIn(docPath) : undefined;
  return inner
    ? { root: docPath, docsFolder: inner }
    : { root: path.dirname(docPath), docsFolder: path.basename(docPath) };
}

export function repoAt(docPath: string, entry: Omit<Entry, "doc-path"> = {}): RepoEntry {
  const { format, exclude = [], "trust-level": trustLevel = 0 } = entry;
  const { root, docsFolder } = format ? { root: docPath, docsFolder: "" } : rootAndDocs(docPath);
  return {
    name: entry["repo-name"] ?? (path.basename(root) || docsFolder),
    root,
    docsFolder,
    docPath,
    exclude,
    format,
    trustLevel,
  };
}

/** The folders that a pattern matches; undefined when the path is no pattern. What exists is always literal. */
function globMatches(absolute: string): string[] | undefined {
  const base = ancestorsOf(absolute).find(statOf);
  const pattern = path
    .relative(base ?? absolute, absolute)
    .split(path.sep)
    .join("/");
  if (pattern === "" || !fastGlob.isDynamicPattern(pattern)) return undefined;
  const options = {
    cwd: base,
    onlyDirectories: true,
    suppressErrors: true,
    deep: GLOB_DEPTH,
    ignore: ["**/node_modules/**"],
  };
  return fastGlob
    .sync(pattern, options)
    .sort()
    .map((match) => path.resolve(base ?? "", match));
}

function absolutePathOf(written: string, configFolder: string): string {
  const literal = path.resolve(configFolder, expandHome(written));
  // A config that a teammate wrote on Windows should work here too.
  return statOf(literal) ? literal : path.resolve(configFolder, expandHome(written.replaceAll("\\", "/")));
}

export const identityOf = ({ root, docsFolder }: RepoEntry): string =>
  realPathOf(path.join(root, docsFolder)) ?? path.join(root, docsFolder);

export function reposOf(entries: readonly Entry[], configFolder: string): { repos: RepoEntry[]; warnings: string[] } {
  const warnings: string[] = [];
  const found = entries.flatMap((entry) => {
    const absolute = absolutePathOf(entry["doc-path"], configFolder);
    const matches = globMatches(absolute);
    if (!matches)
      return [{ repo: repoAt(absolute, entry), isNamed: entry["repo-name"] !== undefined, isGlobbed: false }];
    if (matches.length === 0) warnings.push(`Config: the doc-path ${entry["doc-path"]} matches no folder.`);
    const each = matches.length === 1 ? entry : { ...entry, "repo-name": undefined };
    return matches.map((match) => ({ repo: repoAt(match, each), isNamed: false, isGlobbed: true }));
  });

  // An entry that names a folder outright wins over a glob that also finds it, wherever it stands.
  const folders = new Set<string>();
  const names = new Map<string, string>();
  const kept = new Map<RepoEntry, RepoEntry>();
  for (const { repo, isNamed } of found.toSorted((a, b) => Number(a.isGlobbed) - Number(b.isGlobbed))) {
    const folder = identityOf(repo);
    if (names.get(repo.name) === folder || (folders.has(folder) && !isNamed)) continue;
    let name = repo.name;
    for (let count = 2; names.has(name); count++) name = `${repo.name}-${count}`;
    if (name !== repo.name)
      warnings.push(
        `Config: two repos are named "${repo.name}", so the second is served as "${name}". Give each its own repo-name.`,
      );
    folders.add(folder);
    names.set(name, folder);
    kept.set(repo, { ...repo, name });
  }
  return { repos: found.flatMap(({ repo }) => kept.get(repo) ?? []), warnings };
}
