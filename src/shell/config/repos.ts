import os from "node:os";
import path from "node:path";
import fastGlob from "fast-glob";
import type { StoreFormat } from "../../core/document/layout/placement";
import { hasDotGit, isBareClone } from "../disk/git-folders";
import {
  ancestorsOf,
  expandHome,
  isFolder,
  namesIn,
  realOrGiven,
  realPathOf,
  relativeWithSlashes,
  statOf,
} from "../disk/path-probes";
import { excludeGlobsOf, type ExcludePattern, type Exclusion, exclusionIn, globsOf } from "./globs";
import type { Entry } from "./schema";

/** Finds the repos on disk that an entry of the config names. */

export interface Repo {
  readonly name: string;
  readonly root: string;
  /** Relative to the root; empty for a memory store. */
  readonly docsFolder: string;
  /** The docs folder, as shown to callers. */
  readonly docPath: string;
  readonly include: readonly string[];
  readonly conventions: readonly string[];
  readonly exclude: readonly ExcludePattern[];
  readonly hiddenByOthers: readonly Exclusion[];
  readonly format?: StoreFormat | undefined;
  readonly trustLevel: number;
  /** Set for a `repo-path`, and for a repo that was found rather than configured. It needs no docs folder. */
  readonly coversTop: boolean;
  /** Set for a `repo-path` with no docs folder on disk. One may come from git, under any of the usual names. */
  readonly lacksDocsFolder?: boolean;
  readonly usesGit: boolean;
  /** Where it is cloned from. */
  readonly url?: string | undefined;
}

const GLOB_DEPTH = 8;
/** The names of a docs folder, the likeliest first. */
export const DOCS_FOLDERS = ["docs", "doc", "documentation"];

export const namedLike = (wanted: readonly string[], names: readonly string[]): string[] =>
  wanted.flatMap((each) => names.filter((name) => name.toLowerCase() === each));

export const docsFolderIn = (root: string, wanted = ["docs"]): string | undefined =>
  namedLike(wanted, namesIn(root)).find((name) => isFolder(path.join(root, name)));

export const isNamedDocs = (name: string): boolean => /^docs?$/i.test(name);

/** A site generator's `docs/docs/` does not make `docs/` a repo root. */
function rootAndDocs(docPath: string): { root: string; docsFolder: string } {
  const mayBeRoot = !isNamedDocs(path.basename(docPath)) || hasDotGit(docPath);
  const inner = isBareClone(docPath) ? "docs" : mayBeRoot ? docsFolderIn(docPath) : undefined;
  return inner
    ? { root: docPath, docsFolder: inner }
    : { root: path.dirname(docPath), docsFolder: path.basename(docPath) };
}

/** With both keys the doc-path holds, since it serves less. */
export const pathKeyOf = (entry: Entry): "doc-path" | "repo-path" => (entry["doc-path"] ? "doc-path" : "repo-path");

function foldersOf(
  folder: string,
  entry: Entry,
): Pick<Repo, "root" | "docsFolder" | "docPath" | "coversTop" | "lacksDocsFolder"> {
  if (entry.format) return { root: folder, docsFolder: "", docPath: folder, coversTop: false };
  if (pathKeyOf(entry) === "doc-path") return { ...rootAndDocs(folder), docPath: folder, coversTop: false };
  const docs = docsFolderIn(folder, DOCS_FOLDERS);
  return {
    root: folder,
    docsFolder: docs ?? "docs",
    docPath: path.join(folder, docs ?? ""),
    coversTop: true,
    lacksDocsFolder: !docs,
  };
}

/** `folder` is where the entry's path leads. With no entry, it is read as a `repo-path`. */
export function repoAt(folder: string, entry: Entry = {}, configFolder = folder): Repo {
  const { format, "trust-level": trustLevel = 0, git: usesGit = true, url } = entry;
  const folders = foldersOf(folder, entry);
  const own = path.basename(folders.root) || folders.docsFolder;
  const name = entry["repo-name"] ?? (own.endsWith(".git") && isBareClone(folders.root) ? own.slice(0, -4) : own);
  const docsFolders = folders.lacksDocsFolder ? DOCS_FOLDERS : [folders.docsFolder];
  const exclude = (entry.exclude ?? []).map((written) => ({
    written,
    entryPath: entry[pathKeyOf(entry)] ?? "",
    globs: docsFolders.flatMap((docsFolder) => excludeGlobsOf(written, { ...folders, docsFolder }, configFolder)),
  }));
  const [include, conventions] = [globsOf(entry, "include").globs, globsOf(entry, "conventions").globs];
  return { name, ...folders, include, conventions, exclude, hiddenByOthers: [], format, trustLevel, usesGit, url };
}

/** The folders that a pattern matches; undefined when the path is no pattern. What exists is always literal. */
function globMatches(absolute: string): string[] | undefined {
  const base = ancestorsOf(absolute).find(statOf);
  const pattern = relativeWithSlashes(base ?? absolute, absolute);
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

export const realDocsPathOf = ({ root, docsFolder }: Repo): string => realOrGiven(path.join(root, docsFolder));

export interface FoundRepo {
  readonly repo: Repo;
  readonly isGlobbed: boolean;
  /** The entry's `repo-name`, which the repo bears only if the entry finds no other. */
  readonly givenName: string | undefined;
}

export function reposFoundBy(entry: Entry, configFolder: string): FoundRepo[] {
  const absolute = absolutePathOf(entry[pathKeyOf(entry)] ?? "", configFolder);
  const matches = globMatches(absolute);
  const each = matches && matches.length > 1 ? { ...entry, "repo-name": undefined } : entry;
  return (matches ?? [absolute]).map((folder) => ({
    repo: repoAt(folder, each, configFolder),
    isGlobbed: matches !== undefined,
    givenName: entry["repo-name"],
  }));
}

/** Clients often start a server in the home folder or at the root, and neither is a repo. */
export const mayBeRepo = (folder: string): boolean =>
  path.dirname(folder) !== folder && realOrGiven(folder) !== realPathOf(os.homedir());

export const excludedGlobsOf = ({ exclude }: Repo): string[] => exclude.flatMap(({ globs }) => globs);

/** All that is hidden in a repo, by its own entry or another. */
export function exclusionsOf(repo: Repo): Exclusion[] {
  const globs = excludedGlobsOf(repo);
  return [...(globs.length > 0 ? [exclusionIn({ ...repo, coversTop: true }, globs)] : []), ...repo.hiddenByOthers];
}
