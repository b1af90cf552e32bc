import fs from "node:fs";
import path from "node:path";
import { foldersDeclaredIn, type Marker, MARKERS } from "../../core/document/layout/markers";
import { isRecordFile, type Layout, type Placement } from "../../core/document/layout/placement";
import { covers, reachOf, TOP } from "../../core/document/layout/reach";
import { classify, isDecisionLike } from "../../core/document/layout/rules";
import type { Skip, UnreachableRepo } from "../../core/document/tree";
import { isNamedDocs, type Repo } from "../config/repos";
import { codeOf, namesIn, realOrGiven, statOf } from "../disk/path-probes";
import { readText, type TextRead } from "../disk/read-file";
import { pathIn } from "../git/clone";
import { ignoredAmong } from "../git/ignored";
import { excluderFor, type Follower, followerFor, type LocatedFile } from "./boundary";
import { type CachedLayout, cacheFor, type Extent, forgetRepo, type RepoCache } from "./cache";
import { cloneCommandFor, existsOncePulled, type OpenRepo } from "./open-repo";
import { markerOncePulled } from "./texts";
import type { Scheduler } from "./scheduler";
import { type WalkOptions, walkRepo } from "./walk";

/** Finds a repo's layout and its documents, without reading them. */

type MarkerRead = TextRead & { readonly marker: Marker };

async function readMarker(marker: Marker, repo: OpenRepo, follow: Follower): Promise<MarkerRead[]> {
  const file = path.join(repo.root, marker.file);
  if (!existsOncePulled(repo, file)) return [];
  const target = follow(file);
  if ("refusal" in target) return [{ marker, problem: target.refusal }];
  const pulled = repo.clone && (await markerOncePulled(repo.clone, target.real));
  if (pulled === null || (!pulled && !statOf(file))) return [];
  return [{ marker, ...(pulled ?? readText(target.real)) }];
}

/** A repo's layout, with the folders that its marker files declare. `last` is given back while it still holds. */
export async function readLayout(repo: OpenRepo, follow: Follower, last?: CachedLayout): Promise<CachedLayout> {
  const { docsFolder, format, coversTop, include, conventions } = repo;
  const files = (await Promise.all(format ? [] : MARKERS.map((marker) => readMarker(marker, repo, follow)))).flat();
  const settings = { docsFolder, format, coversTop, include, conventions };
  const madeFrom = JSON.stringify([settings, files]);
  if (last?.madeFrom === madeFrom) return last;

  const declarations = files.map(({ marker, text, problem }) => ({
    path: marker.file,
    ...(text === undefined ? { folders: [], problem } : foldersDeclaredIn(marker, text)),
  }));
  return {
    madeFrom,
    layout: { ...settings, declaredFolders: declarations.flatMap(({ folders }) => folders) },
    skipped: declarations.flatMap(({ path, problem }) => (problem ? { path, reason: problem } : [])),
    placements: new Map(),
  };
}

export interface ListedRepo {
  readonly repo: OpenRepo;
  readonly extent: Extent;
  readonly layout: Layout;
  readonly files: readonly LocatedFile[];
  readonly placements?: CachedLayout["placements"];
  readonly skipped: readonly Skip[];
  readonly uncovered: readonly string[];
  readonly cache: RepoCache;
}

const MISSING = "does not exist";

function whyUnreachable(repo: OpenRepo): string | undefined {
  const { root, docsFolder, coversTop, clone } = repo;
  const folder = coversTop ? root : path.join(root, docsFolder);
  if (clone?.isBare && !clone.upstream)
    return `is in a bare clone, and git ${clone.git.fault?.reason ?? "finds no default branch there"}`;
  try {
    fs.accessSync(folder, fs.constants.R_OK);
    return fs.statSync(folder).isDirectory() ? undefined : "is not a folder";
  } catch (error) {
    if (codeOf(error) !== "ENOENT") return `cannot be read (${codeOf(error)})`;
    return !clone?.whyNotPulled && existsOncePulled(repo, folder) ? undefined : MISSING;
  }
}

/** A missing folder of any other name may be a repo that was never cloned, whose parent is no repo at all. */
const lacksOnlyDocs = ({ root, docsFolder }: Repo): boolean =>
  isNamedDocs(docsFolder) && namesIn(root).some((name) => /^(?:claude|agents)\.md$/i.test(name));

const isRecordOrLog = (file: Placement): boolean =>
  isRecordFile(file) || file.asRecord !== undefined || (file.kind === "decision-log" && file.feature === undefined);

/** The places at the top that a `doc-path` leaves out. Each is opened only as far as its first decision. */
async function uncoveredAtTop(
  repo: OpenRepo,
  layout: Layout,
  options: WalkOptions,
  scheduler: Scheduler,
): Promise<string[]> {
  const places = new Map<string, string>();
  // The docs folder is covered, and a place that was found need not be opened further.
  const isAccountedFor = (file: string): boolean =>
    file === repo.docsFolder || [...places.keys()].some((place) => `${file}/`.startsWith(place.replace(/\*\*$/, "")));
  const isWanted = (file: string): boolean => {
    const placement = covers(reachOf(layout), file) ? undefined : classify(layout, file);
    if (placement?.place && isDecisionLike(placement)) places.set(placement.place, file);
    return false;
  };
  const isExcluded = (file: LocatedFile, isFolder: boolean): boolean =>
    isAccountedFor(file.path) || options.isExcluded(file, isFolder);
  await walkRepo(repo, { ...options, reach: TOP, isExcluded, isWanted, ignoresLinks: true }, scheduler);
  const { clone } = repo;
  if (!clone || places.size === 0) return [...places.keys()];
  // What git ignores is not missed, and its name must not leave this machine.
  const root = realOrGiven(repo.root);
  const inGit = (file: string): string => pathIn(clone, path.join(root, file)) ?? "";
  const untracked = [...places.values()].map(inGit).filter((file) => file && !clone.committed?.has(file));
  const ignored = await ignoredAmong(clone, untracked);
  return [...places].flatMap(([place, file]) => (ignored.has(inGit(file)) ? [] : place));
}

/** Finds a repo's documents. */
export async function listRepo(
  repo: OpenRepo,
  extent: Extent,
  scheduler: Scheduler,
): Promise<ListedRepo | UnreachableRepo> {
  const { name, docPath, docsFolder, coversTop, format } = repo;
  const reason = whyUnreachable(repo);
  if (reason && !(reason === MISSING && lacksOnlyDocs(repo))) {
    forgetRepo(repo);
    const lacksDocs = reason === MISSING && isNamedDocs(docsFolder) && statOf(repo.root) !== undefined;
    return {
      name,
      docPath,
      reason,
      lacksDocs,
      key: coversTop ? "repo-path" : undefined,
      cloneCommand: cloneCommandFor(repo),
    };
  }
  const follow = followerFor(repo);
  const cache = cacheFor(repo);
  const known = (cache.known = await readLayout(repo, follow, cache.known));
  const { layout, placements: earlier } = known;
  const placements = new Map<string, Placement | null>();
  const isWanted = (file: string): boolean => {
    const last = earlier.get(file);
    const placement = last === undefined ? (classify(layout, file) ?? null) : last;
    placements.set(file, placement);
    return placement !== null && (extent === "whole" || isRecordOrLog(placement));
  };
  const options = { reach: reachOf(layout), follow, isExcluded: excluderFor(repo), isWanted };
  const { files, skipped } = await walkRepo(repo, options, scheduler);
  known.placements = placements;

  const noDocs = reason ? [{ path: `${docsFolder}/`, reason: `${MISSING}, though the doc-path names it` }] : [];
  const mayMiss = extent === "whole" && !coversTop && !format;
  const uncovered = mayMiss ? await uncoveredAtTop(repo, layout, options, scheduler) : [];
  return {
    repo,
    extent,
    layout,
    files,
    placements,
    skipped: [...noDocs, ...known.skipped, ...skipped],
    uncovered,
    cache,
  };
}
