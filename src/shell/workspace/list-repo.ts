import fs from "node:fs";
import path from "node:path";
import { isRecordFile, type Layout, type Placement } from "../../core/document/layout/placement";
import { covers, reachOf, TOP } from "../../core/document/layout/reach";
import { classify, isDecisionLike } from "../../core/document/layout/rules";
import type { Skip, UnreachableRepo } from "../../core/document/tree";
import type { RepoEntry } from "../config/repo-entries";
import { codeOf, namesIn } from "../disk/path-probes";
import { followerFor } from "./boundary";
import { excluderFor, type Located } from "./excluder";
import { type Extent, forget, type Kept, keptFor, type KnownLayout } from "./kept";
import { Listing, type Search } from "./list-files";
import type { Pace } from "./pace";
import { readLayout } from "./read-layout";

export interface ListedRepo {
  readonly repo: RepoEntry;
  readonly extent: Extent;
  readonly layout: Layout;
  readonly files: readonly Located[];
  readonly placements?: KnownLayout["placements"];
  readonly skipped: readonly Skip[];
  readonly uncovered: readonly string[];
  readonly kept: Kept;
}

const MISSING = "does not exist";

function whyUnreachable({ root, docsFolder, coversTop }: RepoEntry): string | undefined {
  const folder = coversTop ? root : path.join(root, docsFolder);
  try {
    fs.accessSync(folder, fs.constants.R_OK);
    return fs.statSync(folder).isDirectory() ? undefined : "is not a folder";
  } catch (error) {
    return codeOf(error) === "ENOENT" ? MISSING : `cannot be read (${codeOf(error)})`;
  }
}

/** A missing folder of any other name may be a repo that was never cloned, whose parent is no repo at all. */
const lacksOnlyDocs = ({ root, docsFolder }: RepoEntry): boolean =>
  /^docs?$/i.test(docsFolder) && namesIn(root).some((name) => /^(?:claude|agents)\.md$/i.test(name));

const isRecordOrLog = (file: Placement): boolean =>
  isRecordFile(file) || file.asRecord !== undefined || (file.kind === "decision-log" && file.feature === undefined);

export async function list(repo: RepoEntry, search: Search, pace: Pace): Promise<Listing> {
  const listing = new Listing(repo, search);
  for (const steps = listing.run(); !steps.next().done;) if (pace.step()) await pace.pause(repo.name);
  return listing;
}

/** The places at the top that a `doc-path` leaves out. Each is opened only as far as its first decision. */
async function uncoveredAtTop(repo: RepoEntry, layout: Layout, search: Search, pace: Pace): Promise<string[]> {
  const places = new Set<string>();
  const isSettled = (file: string): boolean =>
    file === repo.docsFolder || [...places].some((place) => `${file}/`.startsWith(place.replace(/\*\*$/, "")));
  const isWanted = (file: string): boolean => {
    const placement = covers(reachOf(layout), file) ? undefined : classify(layout, file);
    if (placement?.place && isDecisionLike(placement)) places.add(placement.place);
    return false;
  };
  const isExcluded = (file: Located, isFolder: boolean): boolean =>
    isSettled(file.path) || search.isExcluded(file, isFolder);
  await list(repo, { ...search, reach: TOP, isExcluded, isWanted, ignoresLinks: true }, pace);
  return [...places];
}

/** Finds a repo's documents. */
export async function listRepo(repo: RepoEntry, extent: Extent, pace: Pace): Promise<ListedRepo | UnreachableRepo> {
  const { name, docPath, docsFolder, coversTop, format } = repo;
  const reason = whyUnreachable(repo);
  if (reason && !(reason === MISSING && lacksOnlyDocs(repo))) {
    forget(repo);
    return { name, docPath, reason, key: coversTop ? "repo-path" : undefined };
  }
  const follow = followerFor(repo);
  const kept = keptFor(repo);
  const known = (kept.known = readLayout(repo, follow, kept.known));
  const { layout, placements: earlier } = known;
  const placements = new Map<string, Placement | null>();
  const isWanted = (file: string): boolean => {
    const last = earlier.get(file);
    const placement = last === undefined ? (classify(layout, file) ?? null) : last;
    placements.set(file, placement);
    return placement !== null && (extent === "whole" || isRecordOrLog(placement));
  };
  const search = { reach: reachOf(layout), follow, isExcluded: excluderFor(repo), isWanted };
  const { files, skipped } = await list(repo, search, pace);
  known.placements = placements;

  const noDocs = reason ? [{ path: `${docsFolder}/`, reason: `${MISSING}, though the doc-path names it` }] : [];
  const mayMiss = extent === "whole" && !coversTop && !format;
  const uncovered = mayMiss ? await uncoveredAtTop(repo, layout, search, pace) : [];
  return {
    repo,
    extent,
    layout,
    files,
    placements,
    skipped: [...noDocs, ...known.skipped, ...skipped],
    uncovered,
    kept,
  };
}
