import path from "node:path";
import { LIMITS } from "../../core/base/limits";
import { isWorthALook, placesIn, sampleFolderHiding } from "../../core/commands/doctor";
import { EVERYWHERE } from "../../core/document/layout/reach";
import type { Skip } from "../../core/document/tree";
import type { RepoEntry } from "../config/repo-entries";
import { linkStatOf } from "../disk/path-probes";
import { followerFor } from "./boundary";
import { excluderFor, type Located } from "./excluder";
import { gitIgnoreOf } from "./git-ignore";
import { list } from "./list-repo";
import type { Pace } from "./pace";
import { readLayout } from "./read-layout";
import { readRepo } from "./read-repo";

export interface Survey {
  /** `include` globs for the decisions that the entry does not cover. */
  readonly places: readonly string[];
  /** What was passed over, though it holds or may hold decisions. */
  readonly leftOut: readonly Skip[];
  /** Set when a limit ended the look early. */
  readonly cutShort: Skip | undefined;
}

/**
 * Walks a whole repo, source tree and all, so only `init` and `doctor` may do it.
 * `served` are the folders that other entries serve.
 */
export async function lookThrough(repo: RepoEntry, served: readonly string[], pace: Pace): Promise<Survey> {
  const follow = followerFor(repo);
  const { layout } = readLayout(repo, follow);
  const [isUnwanted, isIgnored] = [excluderFor(repo), gitIgnoreOf(repo.root)];
  const reasons = new Map<string, string>();

  const whyNotOpen = (folder: string): string | undefined => {
    if (isIgnored(folder, true)) return "is ignored by git";
    return linkStatOf(path.join(repo.root, folder, ".git")) ? "is a git repo of its own" : undefined;
  };
  const isExcluded = (located: Located, isFolder: boolean): boolean => {
    if (isUnwanted(located, isFolder)) return true;
    const file = located.path;
    if (!isFolder) return isIgnored(file, false);
    if (served.includes(path.join(repo.root, file))) return true;
    const reason = whyNotOpen(file);
    if (reason) reasons.set(file, reason);
    return reason !== undefined;
  };
  const isWanted = (file: string): boolean => {
    const samples = sampleFolderHiding(layout, file);
    if (samples) reasons.set(samples, "holds fixtures, templates or other people's files");
    return isWorthALook(layout, file);
  };

  const search = {
    reach: EVERYWHERE,
    follow,
    isExcluded,
    isWanted,
    ignoresLinks: true,
    mostEntries: LIMITS.surveyedEntries,
  };
  const { files, cutShort } = await list(repo, search, pace);
  const listed = { repo, extent: "whole", layout, files, skipped: [], uncovered: [], kept: {} } as const;
  return {
    places: placesIn(await readRepo(listed, pace)),
    leftOut: [...reasons].map(([folder, reason]) => ({ path: `${folder}/`, reason })),
    cutShort,
  };
}
