import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { compareText, uniqueBy } from "../../core/base/collections";
import { LIMITS } from "../../core/base/limits";
import { DOCUMENT_EXTENSION, joinPath } from "../../core/document/layout/paths";
import {
  hasArrived,
  hasNoEnd,
  isPrivatePath,
  leadsOn,
  namesSought,
  past,
  type Reach,
} from "../../core/document/layout/reach";
import { HOLDS_RECORDS } from "../../core/document/layout/record-paths";
import type { Skip } from "../../core/document/tree";
import { linkStatOf, namesIn, relativeInside, statOf } from "../disk/path-probes";
import { mayBeRead, whyUnreadable } from "../disk/read-file";
import { additionsOf, unfollowedOf } from "../git/facts";
import type { Excluder, Follower, LocatedFile } from "./boundary";
import type { OpenRepo } from "./open-repo";
import type { Scheduler } from "./scheduler";

export interface WalkOptions {
  readonly reach: Reach;
  readonly follow: Follower;
  readonly isExcluded: Excluder;
  /** Asked of each file in reach that is of a type that we read. */
  readonly isWanted: (path: string) => boolean;
  /** Set for a look at what else there is, to which a second name for a file is no news. */
  readonly ignoresLinks?: boolean;
  readonly mostItems?: number;
}

type FolderItem = Pick<fs.Dirent, "name" | "isFile" | "isDirectory" | "isSymbolicLink">;

/** Images and other files that we do not read still cost time to list. */
const MOST_ITEMS = LIMITS.filesInRepo * 10;

/** Other hidden files are editors' locks and macOS's resource forks. */
const isHidden = (name: string): boolean => name.startsWith(".") && name !== ".openspec.yaml";

const isSameType = (file: string, real: string): boolean =>
  DOCUMENT_EXTENSION.test(file) ? DOCUMENT_EXTENSION.test(real) : path.extname(file) === path.extname(real);

function itemNamed(folder: string, name: string): FolderItem[] {
  const stats = linkStatOf(path.join(folder, name));
  return stats ? [Object.assign(stats, { name })] : [];
}

const incomingItem = ([name, isFolder]: [string, boolean]): FolderItem => ({
  name,
  isFile: () => !isFolder,
  isDirectory: () => isFolder,
  isSymbolicLink: () => false,
});

/**
 * Walks with `readdir`, not a glob library, because it must say which folder was unreadable, which link was
 * refused and which limit was reached, and must be able to pause. It also finds what `git pull` would add.
 */
class Walk {
  readonly files: LocatedFile[] = [];
  readonly skipped: Skip[] = [];
  /** Set once a limit has ended the walk. */
  cutShort: Skip | undefined;
  private readonly seen = new Set<string>();
  private readonly links: { path: string; reach: Reach }[] = [];

  private items = 0;

  constructor(
    private readonly repo: OpenRepo,
    private readonly options: WalkOptions,
    private readonly mostItems = options.mostItems ?? MOST_ITEMS,
  ) {}

  /** Yields after each folder. */
  *run(): Generator<void> {
    const { docsFolder } = this.repo;
    const { reach } = this.options;
    // The docs come first, so that they keep their name when they are a link, and a limit cuts something else.
    if (docsFolder !== "") yield* this.enter(docsFolder, past(reach, docsFolder));
    yield* this.enter("", reach);
    // Links come last, so that a file with two names is read under its real one.
    for (const link of this.links) yield* this.enter(link.path, link.reach);
  }

  private *enter(file: string, reach: Reach): Generator<void> {
    const absolute = path.join(this.repo.root, file);
    const target = this.options.follow(absolute);
    const located = { path: file, real: "real" in target ? target.real : absolute };
    const stats = statOf(absolute);
    const isFolder = stats?.isDirectory() ?? this.incomingIn(located.real) !== undefined;
    if (isFolder ? file !== "" && !this.mayOpen(located, reach) : !this.wants(located, path.basename(file), reach))
      return;
    if ("refusal" in target) this.skip(file, target.refusal);
    else if (isFolder) yield* this.walk(located, reach);
    else if (isSameType(file, target.real)) this.add(located, stats?.isFile() ?? true);
    else this.skip(file, "is a link to a file of another kind");
  }

  private *walk(folder: LocatedFile, reach: Reach): Generator<void> {
    if (this.cutShort || this.seen.has(folder.real)) return;
    if (folder.path.split("/").length > LIMITS.folderDepth)
      return this.skip(folder.path, `is deeper than the limit of ${LIMITS.folderDepth} folders`);
    // A folder that was only passed through may yet be wanted whole, by way of a link. The root never is.
    if (folder.path === "" || hasNoEnd(reach)) this.seen.add(folder.real);
    for (const item of this.itemsOf(folder, reach)) {
      const { name } = item;
      if (++this.items > this.mostItems) return this.stopAt(joinPath(folder.path, name));
      if (item.isFile() && !mayBeRead(name)) continue;
      const child = { path: joinPath(folder.path, name), real: folder.real + path.sep + name };
      if (child.path === this.repo.docsFolder) continue;
      const onward = past(reach, name);
      if (item.isSymbolicLink()) {
        if (onward.length > 0 && !this.options.ignoresLinks) this.links.push({ path: child.path, reach: onward });
      } else if (item.isDirectory()) {
        if (this.mayOpen(child, onward)) yield* this.walk(child, onward);
      } else if (this.wants(child, name, onward)) this.add(child, item.isFile());
    }
    this.reportAbsent(folder, reach);
    yield;
  }

  /** Only where decisions are kept, since a site's theme is often a submodule too. */
  private reportAbsent(folder: LocatedFile, reach: Reach): void {
    const { clone, docsFolder } = this.repo;
    for (const real of (clone && unfollowedOf(clone).get(folder.real)) ?? []) {
      const name = path.basename(real);
      const child = { path: joinPath(folder.path, name), real };
      const holdsDecisions = child.path === docsFolder || HOLDS_RECORDS.test(name);
      if (holdsDecisions && this.mayOpen(child, past(reach, name)) && namesIn(real).length === 0)
        this.skip(`${child.path}/`, "is a submodule or link that is not checked out");
    }
  }

  private mayOpen(located: LocatedFile, reach: Reach): boolean {
    const folder = located.path;
    if (!leadsOn(reach) || isPrivatePath(folder)) return false;
    // What tools keep in the home folder, such as lumem's store, is private.
    if (folder.startsWith(".") && folder !== this.repo.docsFolder && this.repo.root === os.homedir()) return false;
    return !this.options.isExcluded(located, true);
  }

  private wants(file: LocatedFile, name: string, reach: Reach): boolean {
    return (
      mayBeRead(name) &&
      !isHidden(name) &&
      hasArrived(reach) &&
      !this.options.isExcluded(file, false) &&
      this.options.isWanted(file.path)
    );
  }

  private incomingIn(real: string): ReadonlyMap<string, boolean> | undefined {
    return this.repo.clone && additionsOf(this.repo.clone).get(real);
  }

  private itemsOf(folder: LocatedFile, reach: Reach): FolderItem[] {
    const { clone } = this.repo;
    const incoming = this.incomingIn(folder.real);
    // What lies in a bare clone is git's own.
    const isBare = clone?.isBare && relativeInside(clone.top, folder.real) !== undefined;
    const onDisk = isBare || (incoming && !statOf(folder.real)) ? [] : this.itemsOnDisk(folder, reach);
    const items = incoming ? uniqueBy([...onDisk, ...[...incoming].map(incomingItem)], ({ name }) => name) : onDisk;
    return items.sort((a, b) => compareText(a.name, b.name));
  }

  private itemsOnDisk({ path: folder, real }: LocatedFile, reach: Reach): FolderItem[] {
    try {
      return (
        namesSought(reach)?.flatMap((name) => itemNamed(real, name)) ?? fs.readdirSync(real, { withFileTypes: true })
      );
    } catch (error) {
      this.skip(`${folder || "."}/`, whyUnreadable(error));
      return [];
    }
  }

  private add(file: LocatedFile, isRegular: boolean): void {
    if (this.seen.has(file.real)) return;
    this.seen.add(file.real);
    if (!isRegular) this.skip(file.path, "is not a regular file");
    else if (this.files.length >= LIMITS.filesInRepo) this.stopAt(file.path);
    else this.files.push(file);
  }

  private stopAt(file: string): void {
    const limit = `${LIMITS.filesInRepo} documents or ${this.mostItems} files in a repo`;
    if (this.cutShort) return;
    this.cutShort = { path: `${file} and all after it`, reason: `is past the limit of ${limit}` };
    this.skipped.push(this.cutShort);
  }

  private skip(file: string, reason: string): void {
    this.skipped.push({ path: file, reason });
  }
}

export async function walkRepo(repo: OpenRepo, options: WalkOptions, scheduler: Scheduler): Promise<Walk> {
  const walk = new Walk(repo, options);
  for (const steps = walk.run(); !steps.next().done;) if (scheduler.step()) await scheduler.pause(repo.name);
  return walk;
}
