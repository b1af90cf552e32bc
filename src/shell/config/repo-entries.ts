import path from "node:path";
import fastGlob from "fast-glob";
import type { StoreFormat } from "../../core/layout/placement";
import { ancestorsOf, isFolder, namesIn, realPathOf, statOf } from "../disk/path-probes";
import { includeGlobsOf } from "./include";
import { expandHome } from "./locate";
import type { Entry } from "./schema";
import { mainCheckoutOf } from "./worktree";

/** Turns the config's entries into repos on disk. */

export interface RepoEntry {
  readonly name: string;
  readonly root: string;
  /** Relative to the root; empty for a memory store. */
  readonly docsFolder: string;
  /** As shown to callers. */
  readonly docPath: string;
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  readonly format?: StoreFormat | undefined;
  readonly trustLevel: number;
  /** Set for a `repo-path`, and for a repo that was found rather than configured. It needs no docs folder. */
  readonly coversTop: boolean;
}

const GLOB_DEPTH = 8;
/** The likeliest first. */
const DOCS_FOLDERS = [/^docs$/i, /^doc$/i, /^documentation$/i];

export const docsFolderIn = (root: string): string | undefined =>
  namesIn(root).find((name) => /^docs$/i.test(name) && isFolder(path.join(root, name)));

/** A site generator's `docs/docs/` does not make `docs/` a repo root. */
function rootAndDocs(docPath: string): { root: string; docsFolder: string } {
  const mayBeRoot = !/^docs?$/i.test(path.basename(docPath)) || statOf(path.join(docPath, ".git"));
  const inner = mayBeRoot ? docsFolderIn(docPath) : undefined;
  return inner
    ? { root: docPath, docsFolder: inner }
    : { root: path.dirname(docPath), docsFolder: path.basename(docPath) };
}

function docsOfRepo(root: string): string | undefined {
  const names = namesIn(root);
  const candidates = DOCS_FOLDERS.flatMap((pattern) => names.filter((name) => pattern.test(name)));
  return candidates.find((name) => isFolder(path.join(root, name)));
}

/** With both keys the doc-path holds, as it did when the other was unknown. */
export const pathKeyOf = (entry: Entry): "doc-path" | "repo-path" => (entry["doc-path"] ? "doc-path" : "repo-path");

function foldersOf(folder: string, entry: Entry): Pick<RepoEntry, "root" | "docsFolder" | "docPath" | "coversTop"> {
  if (entry.format) return { root: folder, docsFolder: "", docPath: folder, coversTop: false };
  if (pathKeyOf(entry) === "doc-path") return { ...rootAndDocs(folder), docPath: folder, coversTop: false };
  const docs = docsOfRepo(folder);
  return { root: folder, docsFolder: docs ?? "docs", docPath: path.join(folder, docs ?? ""), coversTop: true };
}

/** `folder` is where the entry's path leads. With no entry, it is read as a `repo-path`. */
export function repoAt(folder: string, entry: Entry = {}): RepoEntry {
  const { format, exclude = [], "trust-level": trustLevel = 0 } = entry;
  const folders = foldersOf(folder, entry);
  const name = entry["repo-name"] ?? (path.basename(folders.root) || folders.docsFolder);
  return { name, ...folders, include: includeGlobsOf(entry).globs, exclude, format, trustLevel };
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

export function absolutePathOf(written: string, configFolder: string): string {
  const literal = path.resolve(configFolder, expandHome(written));
  // A config that a teammate wrote on Windows should work here too.
  return statOf(literal) ? literal : path.resolve(configFolder, expandHome(written.replaceAll("\\", "/")));
}

export const identityOf = ({ root, docsFolder }: RepoEntry): string =>
  realPathOf(path.join(root, docsFolder)) ?? path.join(root, docsFolder);

export function reposOf(entries: readonly Entry[], configFolder: string): { repos: RepoEntry[]; warnings: string[] } {
  const warnings: string[] = [];
  const found = entries.flatMap((entry) => {
    const key = pathKeyOf(entry);
    const absolute = absolutePathOf(entry[key] ?? "", configFolder);
    if (key === "doc-path" && entry["repo-path"])
      warnings.push(`Config: ignored the repo-path ${entry["repo-path"]}, as its entry has a doc-path too.`);
    warnings.push(...includeGlobsOf(entry).warnings);
    const matches = globMatches(absolute);
    if (!matches)
      return [{ repo: repoAt(absolute, entry), isNamed: entry["repo-name"] !== undefined, isGlobbed: false }];
    if (matches.length === 0) warnings.push(`Config: the ${key} ${entry[key]} matches no folder.`);
    const each = matches.length === 1 ? entry : { ...entry, "repo-name": undefined };
    return matches.map((match) => ({ repo: repoAt(match, each), isNamed: false, isGlobbed: true }));
  });

  // An entry that names a folder outright wins over a glob that also finds it, wherever it stands.
  const folders = new Set<string>();
  const names = new Map<string, string>();
  const kept = new Map<RepoEntry, RepoEntry>();
  const isSpareWorktree = (root: string): boolean => {
    const main = mainCheckoutOf(root);
    return main !== undefined && found.some(({ repo }) => realPathOf(repo.root) === main);
  };
  for (const { repo, isNamed, isGlobbed } of found.toSorted((a, b) => Number(a.isGlobbed) - Number(b.isGlobbed))) {
    if (isGlobbed && isSpareWorktree(repo.root)) continue;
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
