import fs from "node:fs";
import path from "node:path";
import { classify, type Layout } from "../../core/layout/rules";
import { memo } from "../../core/base/memo";
import type { RepoTree, Skip, UnreachableRepo } from "../../core/tree";
import type { RepoEntry } from "../config/repos";
import { followerFor } from "./boundary";
import { forget, type Kept, keptFor } from "./kept";
import { Listing, type Located } from "./list-files";
import type { Pace } from "./pace";
import { codeOf } from "../disk/probe";
import { readLayout } from "./read-layout";

export interface ListedRepo {
  readonly repo: RepoEntry;
  readonly layout: Layout;
  readonly files: readonly Located[];
  readonly skipped: readonly Skip[];
  readonly kept: Kept;
}

const pathsOf = memo(({ files }: RepoTree) => new Set(files.map((file) => file.path)));

function whyUnreachable({ root, docsFolder, mayLackDocs }: RepoEntry): string | undefined {
  const folder = mayLackDocs ? root : path.join(root, docsFolder);
  try {
    fs.accessSync(folder, fs.constants.R_OK);
    return fs.statSync(folder).isDirectory() ? undefined : "is not a folder";
  } catch (error) {
    return codeOf(error) === "ENOENT" ? "does not exist" : `cannot be read (${codeOf(error)})`;
  }
}

/** Finds a repo's documents. */
export async function listRepo(repo: RepoEntry, pace: Pace): Promise<ListedRepo | UnreachableRepo> {
  const { name, docPath } = repo;
  const reason = whyUnreachable(repo);
  if (reason) {
    forget(repo);
    return { name, docPath, reason };
  }
  const follow = followerFor(repo);
  const { layout, skipped } = readLayout(repo, follow);
  const kept = keptFor(repo);
  // A path that was wanted under the same layout still is, which spares classifying it.
  const isSameLayout = JSON.stringify(kept.tree?.layout) === JSON.stringify(layout);
  const known = kept.tree && isSameLayout ? pathsOf(kept.tree) : undefined;
  const isWanted = (file: string): boolean => known?.has(file) || classify(layout, file) !== undefined;
  const listing = new Listing(repo, layout, follow, isWanted);
  for (const steps = listing.run(); !steps.next().done;) if (pace.step()) await pace.pause(name);
  return { repo, layout, files: listing.files, skipped: [...skipped, ...listing.skipped], kept };
}
