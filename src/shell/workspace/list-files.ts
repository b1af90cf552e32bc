import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import picomatch from "picomatch";
import { compareText } from "../../core/base/collections";
import { joinPath, MARKDOWN_EXTENSION } from "../../core/layout/paths";
import { foldersToList, isForeignFolder, type Layout } from "../../core/layout/rules";
import { LIMITS } from "../../core/base/limits";
import type { Skip } from "../../core/tree";
import type { RepoEntry } from "../config/repos";
import type { Follower } from "./boundary";
import { statOf } from "../disk/probe";
import { whyUnreadable } from "../disk/read-file";

/** A path in the repo, and where it really is. */
export interface Located {
  readonly path: string;
  readonly real: string;
}

/** Images and other files that we do not read still cost time to list. */
const ENTRIES_PER_FILE = 10;

function excluderFor({ exclude, docsFolder }: RepoEntry): (file: string) => boolean {
  if (exclude.length === 0) return () => false;
  const patterns = exclude
    .map((pattern) => pattern.replace(/^\.?\/|\/$/g, ""))
    .flatMap((pattern) => [pattern, `${pattern}/**`]);
  const anywhere = patterns.flatMap((pattern) => (pattern.includes("/") ? [pattern] : [pattern, `**/${pattern}`]));
  const matches = picomatch(anywhere.filter(Boolean), { dot: true, nocase: true, nonegate: true });
  return (file) => matches(file) || (file.startsWith(`${docsFolder}/`) && matches(file.slice(docsFolder.length + 1)));
}

/**
 * Walks with `readdir`, not a glob library, because it must say which folder was unreadable, which link was
 * refused and which limit was reached, and must be able to pause.
 */
export class Listing {
  readonly files: Located[] = [];
  readonly skipped: Skip[] = [];
  private readonly seen = new Set<string>();
  private readonly links: { path: string; isDeep: boolean }[] = [];
  private readonly isExcluded: (file: string) => boolean;
  private entries = 0;
  private isFull = false;

  constructor(
    private readonly repo: RepoEntry,
    private readonly layout: Layout,
    private readonly follow: Follower,
    private readonly isWanted: (path: string) => boolean,
  ) {
    this.isExcluded = excluderFor(repo);
  }

  /** Yields after each folder. */
  *run(): Generator<void> {
    const { deep, shallow } = foldersToList(this.layout);
    // lumem's store in the home folder is private.
    const shared = shallow.filter((folder) => folder === "" || this.repo.root !== os.homedir());
    for (const folder of [...deep, ...shared].filter((each) =>
      statOf(path.join(this.repo.root, each))?.isDirectory(),
    )) {
      yield* this.enter(folder, deep.includes(folder));
    }
    // Links come last, so that a file with two names is read under its real one.
    for (const link of this.links) yield* this.enter(link.path, link.isDeep);
  }

  private *enter(file: string, isDeep: boolean): Generator<void> {
    const absolute = path.join(this.repo.root, file);
    const stats = statOf(absolute);
    if (file !== "" && this.isExcluded(file)) return;
    if (!stats?.isDirectory() && !this.isWanted(file)) return;
    const target = this.follow(absolute);
    if ("refusal" in target) this.skip(file, target.refusal);
    else if (stats?.isDirectory()) yield* this.walk({ path: file, real: target.real }, isDeep);
    else if (
      MARKDOWN_EXTENSION.test(file)
        ? MARKDOWN_EXTENSION.test(target.real)
        : path.extname(file) === path.extname(target.real)
    ) {
      this.add({ path: file, real: target.real }, stats?.isFile() ?? false);
    } else this.skip(file, "is a link to a file of another kind");
  }

  private *walk(folder: Located, isDeep: boolean): Generator<void> {
    if (this.isFull || this.seen.has(folder.real)) return;
    if (folder.path.split("/").length > LIMITS.folderDepth)
      return this.skip(folder.path, `is deeper than the limit of ${LIMITS.folderDepth} folders`);
    this.seen.add(folder.real);
    for (const entry of this.entriesOf(folder)) {
      const child = { path: joinPath(folder.path, entry.name), real: folder.real + path.sep + entry.name };
      if (++this.entries > LIMITS.filesInRepo * ENTRIES_PER_FILE) return this.stopAt(child.path);
      const mayDescend = isDeep && !isForeignFolder(entry.name);
      // Hidden files are editors' locks and macOS's resource forks.
      const isWanted = (): boolean => !entry.name.startsWith(".") && this.isWanted(child.path);
      if (this.isExcluded(child.path)) continue;
      if (entry.isSymbolicLink()) {
        if (mayDescend || isWanted()) this.links.push({ path: child.path, isDeep });
      } else if (entry.isDirectory()) {
        if (mayDescend) yield* this.walk(child, true);
      } else if (isWanted()) this.add(child, entry.isFile());
    }
    yield;
  }

  private entriesOf({ path: folder, real }: Located): fs.Dirent[] {
    try {
      return fs.readdirSync(real, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
    } catch (error) {
      this.skip(`${folder || "."}/`, whyUnreadable(error));
      return [];
    }
  }

  private add(file: Located, isRegular: boolean): void {
    if (this.seen.has(file.real)) return;
    this.seen.add(file.real);
    if (!isRegular) this.skip(file.path, "is not a regular file");
    else if (this.files.length >= LIMITS.filesInRepo) this.stopAt(file.path);
    else this.files.push(file);
  }

  private stopAt(file: string): void {
    if (!this.isFull)
      this.skip(
        `${file} and all after it`,
        `is past the limit of ${LIMITS.filesInRepo} documents or ${LIMITS.filesInRepo * ENTRIES_PER_FILE} files in a repo`,
      );
    this.isFull = true;
  }

  private skip(file: string, reason: string): void {
    this.skipped.push({ path: file, reason });
  }
}
