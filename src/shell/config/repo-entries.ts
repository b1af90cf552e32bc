import path from "node:path";
import fastGlob from "fast-glob";
import type { StoreFormat } from "../../core/document/layout/placement";
import { ancestorsOf, isFolder, namesIn, realPathOf, statOf } from "../disk/path-probes";
import { type Exclude, excludeGlobsOf, type Exclusion } from "./exclude";
import { includeGlobsOf } from "./include";
import { expandHome } from "./locate";
import type { Entry } from "./schema";

/** Turns an entry of the config into repos on disk. */

export interface RepoEntry {
  readonly name: string;
  readonly root: string;
  /** Relative to the root; empty for a memory store. */
  readonly docsFolder: string;
  /** As shown to callers. */
  readonly docPath: string;
  readonly include: readonly string[];
  readonly exclude: readonly Exclude[];
  readonly hiddenByOthers: readonly Exclusion[];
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

/** With both keys the doc-path holds, since it serves less. */
export const pathKeyOf = (entry: Entry): "doc-path" | "repo-path" => (entry["doc-path"] ? "doc-path" : "repo-path");

function foldersOf(folder: string, entry: Entry): Pick<RepoEntry, "root" | "docsFolder" | "docPath" | "coversTop"> {
  if (entry.format) return { root: folder, docsFolder: "", docPath: folder, coversTop: false };
  if (pathKeyOf(entry) === "doc-path") return { ...rootAndDocs(folder), docPath: folder, coversTop: false };
  const docs = docsOfRepo(folder);
  return { root: folder, docsFolder: docs ?? "docs", docPath: path.join(folder, docs ?? ""), coversTop: true };
}

/** `folder` is where the entry's path leads. With no entry, it is read as a `repo-path`. */
export function repoAt(folder: string, entry: Entry = {}, configFolder = folder): RepoEntry {
  const { format, "trust-level": trustLevel = 0 } = entry;
  const folders = foldersOf(folder, entry);
  const name = entry["repo-name"] ?? (path.basename(folders.root) || folders.docsFolder);
  const exclude = (entry.exclude ?? []).map((written) => ({
    written,
    entryPath: entry[pathKeyOf(entry)] ?? "",
    globs: excludeGlobsOf(written, folders, configFolder),
  }));
  return { name, ...folders, include: includeGlobsOf(entry).globs, exclude, hiddenByOthers: [], format, trustLevel };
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

export interface Found {
  readonly repo: RepoEntry;
  readonly isGlobbed: boolean;
  /** The entry's `repo-name`, which the repo bears only if the entry finds no other. */
  readonly givenName: string | undefined;
}

export function foundBy(entry: Entry, configFolder: string): Found[] {
  const absolute = absolutePathOf(entry[pathKeyOf(entry)] ?? "", configFolder);
  const matches = globMatches(absolute);
  const each = matches && matches.length > 1 ? { ...entry, "repo-name": undefined } : entry;
  return (matches ?? [absolute]).map((folder) => ({
    repo: repoAt(folder, each, configFolder),
    isGlobbed: matches !== undefined,
    givenName: entry["repo-name"],
  }));
}
