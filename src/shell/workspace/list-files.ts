import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { compareText } from "../../core/base/collections";
import { LIMITS } from "../../core/base/limits";
import { DATA_EXTENSION, DOCUMENT_EXTENSION, joinPath } from "../../core/document/layout/paths";
import {
  hasArrived,
  hasNoEnd,
  isPrivatePath,
  leadsOn,
  namesSought,
  past,
  type Reach,
} from "../../core/document/layout/reach";
import type { Skip } from "../../core/document/tree";
import type { RepoEntry } from "../config/repo-entries";
import { linkStatOf, statOf } from "../disk/path-probes";
import { whyUnreadable } from "../disk/read-file";
import type { Follower } from "./boundary";
import type { Excluder, Located } from "./excluder";

export interface Search {
  readonly reach: Reach;
  readonly follow: Follower;
  readonly isExcluded: Excluder;
  /** Asked of each file in reach that is of a type that we read. */
  readonly isWanted: (path: string) => boolean;
  /** Set for a look at what else there is, to which a second name for a file is no news. */
  readonly ignoresLinks?: boolean;
  readonly mostEntries?: number;
}

type Entry = Pick<fs.Dirent, "name" | "isFile" | "isDirectory" | "isSymbolicLink">;

/** Images and other files that we do not read still cost time to list. */
const MOST_ENTRIES = LIMITS.filesInRepo * 10;

const mayBeRead = (name: string): boolean => DOCUMENT_EXTENSION.test(name) || DATA_EXTENSION.test(name);

/** Other hidden files are editors' locks and macOS's resource forks. */
const isHidden = (name: string): boolean => name.startsWith(".") && name !== ".openspec.yaml";

const isSameType = (file: string, real: string): boolean =>
  DOCUMENT_EXTENSION.test(file) ? DOCUMENT_EXTENSION.test(real) : path.extname(file) === path.extname(real);

function entryNamed(folder: string, name: string): Entry[] {
  const stats = linkStatOf(path.join(folder, name));
  return stats ? [Object.assign(stats, { name })] : [];
}

/**
 * Walks with `readdir`, not a glob library, because it must say which folder was unreadable, which link was
 * refused and which limit was reached, and must be able to pause.
 */
export class Listing {
  readonly files: Located[] = [];
  readonly skipped: Skip[] = [];
  /** Set once a limit has ended the walk. */
  cutShort: Skip | undefined;
  private readonly seen = new Set<string>();
  private readonly links: { path: string; reach: Reach }[] = [];
  private readonly mostEntries: number;
  private entries = 0;

  constructor(
    private readonly repo: RepoEntry,
    private readonly search: Search,
  ) {
    this.mostEntries = search.mostEntries ?? MOST_ENTRIES;
  }

  /** Yields after each folder. */
  *run(): Generator<void> {
    const { docsFolder } = this.repo;
    const { reach } = this.search;
    // The docs come first, so that they keep their name when they are a link, and a limit cuts something else.
    if (docsFolder !== "") yield* this.enter(docsFolder, past(reach, docsFolder));
    yield* this.enter("", reach);
    // Links come last, so that a file with two names is read under its real one.
    for (const link of this.links) yield* this.enter(link.path, link.reach);
  }

  private *enter(file: string, reach: Reach): Generator<void> {
    const absolute = path.join(this.repo.root, file);
    const stats = statOf(absolute);
    const isFolder = stats?.isDirectory() ?? false;
    const target = this.search.follow(absolute);
    const located = { path: file, real: "real" in target ? target.real : absolute };
    if (isFolder ? file !== "" && !this.mayOpen(located, reach) : !this.wants(located, path.basename(file), reach))
      return;
    if ("refusal" in target) this.skip(file, target.refusal);
    else if (isFolder) yield* this.walk(located, reach);
    else if (isSameType(file, target.real)) this.add(located, stats?.isFile() ?? false);
    else this.skip(file, "is a link to a file of another kind");
  }

  private *walk(folder: Located, reach: Reach): Generator<void> {
    if (this.cutShort || this.seen.has(folder.real)) return;
    if (folder.path.split("/").length > LIMITS.folderDepth)
      return this.skip(folder.path, `is deeper than the limit of ${LIMITS.folderDepth} folders`);
    // A folder that was only passed through may yet be wanted whole, by way of a link. The root never is.
    if (folder.path === "" || hasNoEnd(reach)) this.seen.add(folder.real);
    for (const entry of this.entriesOf(folder, reach)) {
      const { name } = entry;
      if (++this.entries > this.mostEntries) return this.stopAt(joinPath(folder.path, name));
      if (entry.isFile() && !mayBeRead(name)) continue;
      const child = { path: joinPath(folder.path, name), real: folder.real + path.sep + name };
      if (child.path === this.repo.docsFolder) continue;
      const onward = past(reach, name);
      if (entry.isSymbolicLink()) {
        if (onward.length > 0 && !this.search.ignoresLinks) this.links.push({ path: child.path, reach: onward });
      } else if (entry.isDirectory()) {
        if (this.mayOpen(child, onward)) yield* this.walk(child, onward);
      } else if (this.wants(child, name, onward)) this.add(child, entry.isFile());
    }
    yield;
  }

  private mayOpen(located: Located, reach: Reach): boolean {
    const folder = located.path;
    if (!leadsOn(reach) || isPrivatePath(folder)) return false;
    // What tools keep in the home folder, such as lumem's store, is private.
    if (folder.startsWith(".") && folder !== this.repo.docsFolder && this.repo.root === os.homedir()) return false;
    return !this.search.isExcluded(located, true);
  }

  private wants(file: Located, name: string, reach: Reach): boolean {
    return (
      mayBeRead(name) &&
      !isHidden(name) &&
      hasArrived(reach) &&
      !this.search.isExcluded(file, false) &&
      this.search.isWanted(file.path)
    );
  }

  private entriesOf({ path: folder, real }: Located, reach: Reach): Entry[] {
    try {
      const entries =
        namesSought(reach)?.flatMap((name) => entryNamed(real, name)) ?? fs.readdirSync(real, { withFileTypes: true });
      return entries.sort((a, b) => compareText(a.name, b.name));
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
    const limit = `${LIMITS.filesInRepo} documents or ${this.mostEntries} files in a repo`;
    if (this.cutShort) return;
    this.cutShort = { path: `${file} and all after it`, reason: `is past the limit of ${limit}` };
    this.skipped.push(this.cutShort);
  }

  private skip(file: string, reason: string): void {
    this.skipped.push({ path: file, reason });
  }
}
