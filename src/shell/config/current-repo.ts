import path from "node:path";
import { joinPath } from "../../core/document/layout/paths";
import { gitFoldersOf, hasDotGit, isSubmodule, mainCheckoutOf } from "../disk/git-folders";
import {
  ancestorsOf,
  isFolder,
  namesIn,
  realOrGiven,
  realPathOf,
  relativeInside,
  workingDirectory,
} from "../disk/path-probes";
import type { Exclusion } from "./globs";
import { DOCS_FOLDERS, docsFolderIn, exclusionsOf, mayBeRepo, realDocsPathOf, type Repo, repoAt } from "./repos";

/** Finds the repo that holds a folder, and makes the entries of a clone hold in each of its worktrees. */

/** The parent of a doc-path may be no repo but a folder of checkouts, whose other clones are not the entry's. */
const isOnlyBeside = (repo: Repo, clone: string): boolean =>
  !repo.coversTop &&
  repo.root !== repo.docPath &&
  Boolean(relativeInside(realOrGiven(repo.root), clone)) &&
  !hasDotGit(repo.root) &&
  relativeInside(realDocsPathOf(repo), clone) === undefined;

/** The configured repo that holds a path, the longest winning; else the nearest repo upwards. */
export function currentRepo(configured: readonly Repo[], from = workingDirectory()): Repo | undefined {
  const folders = ancestorsOf(realOrGiven(from)).filter(mayBeRepo);
  const clone = folders.find((folder) => hasDotGit(folder) && !isSubmodule(folder));
  const roots = configured.map((repo) => (clone && isOnlyBeside(repo, clone) ? undefined : realPathOf(repo.root)));
  const holding = folders.map((folder) => configured[roots.indexOf(folder)]).find(Boolean);
  if (holding) return holding;

  const root = folders.find((folder) => hasDotGit(folder) || docsFolderIn(folder));
  return root === undefined ? undefined : repoAt(root);
}

/** Two checkouts of one clone, by their real paths. */
interface Checkouts {
  /** The one that the caller works in. */
  readonly here: string;
  /** The one that the entries name, or else the main one. */
  readonly there: string;
  readonly isHereConfigured: boolean;
}

function checkoutsAt(folder: string, repos: readonly Repo[]): Checkouts | undefined {
  const here = ancestorsOf(realOrGiven(folder))
    .filter(hasDotGit)
    .map(gitFoldersOf)
    .find((git) => git && isFolder(path.join(git.common, "worktrees")));
  if (!here) return undefined;
  const [common, main] = [realOrGiven(here.common), mainCheckoutOf(here.top)];
  const tops = repos
    .flatMap((repo) => [realOrGiven(repo.root), realDocsPathOf(repo)].map(gitFoldersOf))
    .flatMap((git) => (git && realOrGiven(git.common) === common ? git.top : []));
  const there = main && tops.includes(main) ? main : (tops.find((top) => top !== here.top) ?? main);
  return there === undefined ? undefined : { here: here.top, there, isHereConfigured: tops.includes(here.top) };
}

/** What is hidden there, for the same files here. */
const exclusionHere = ({ folders, globs }: Exclusion, { here, there }: Checkouts): Exclusion => ({
  globs,
  folders: folders.map((folder) => {
    const [below, above] = [relativeInside(there, folder.real), relativeInside(folder.real, there)];
    if (below !== undefined) return { ...folder, real: path.join(here, below) };
    return above === undefined ? folder : { real: here, path: joinPath(folder.path, above) };
  }),
});

function foldersHere(
  repo: Repo,
  { here, there }: Checkouts,
): Pick<Repo, "root" | "docsFolder" | "docPath"> | undefined {
  const real = realOrGiven(repo.root);
  if (gitFoldersOf(real)?.top !== there) {
    const isAllDocs = !repo.coversTop && realDocsPathOf(repo) === there;
    return isAllDocs ? { root: path.dirname(here), docsFolder: path.basename(here), docPath: here } : undefined;
  }
  const root = path.join(here, path.relative(there, real));
  const docsFolder = (repo.lacksDocsFolder && docsFolderIn(root, DOCS_FOLDERS)) || repo.docsFolder;
  // Docs that are untracked, a submodule or not on this branch are still read where they lie.
  const isEmptyOnlyHere = (folder: string): boolean =>
    namesIn(path.join(root, folder)).length === 0 && namesIn(path.join(repo.root, folder)).length > 0;
  return isFolder(repo.coversTop ? root : path.join(root, docsFolder)) && !isEmptyOnlyHere(docsFolder)
    ? { root, docsFolder, docPath: path.join(root, path.relative(repo.root, repo.docPath)) }
    : undefined;
}

/** The repos as seen from a folder. Where that lies in another worktree of theirs, they are read from that one. */
export function reposSeenFrom(folder: string, repos: readonly Repo[]): readonly Repo[] {
  const checkouts = checkoutsAt(folder, repos);
  if (!checkouts || checkouts.isHereConfigured) return repos;
  return repos.map((repo) => {
    const folders = foldersHere(repo, checkouts);
    if (!folders) return repo;
    return { ...repo, ...folders, hiddenByOthers: exclusionsOf(repo).map((each) => exclusionHere(each, checkouts)) };
  });
}

/** Holds a repo that no entry names to what the entries hide: in it, from above it, or in its other checkout. */
export function heldTo(
  repos: readonly Repo[],
  guarded: (repo: Repo) => Repo | undefined,
  found: Repo,
): Repo | undefined {
  const hiddenIn = (repo: Repo): Exclusion[] | undefined => {
    const outer = repos.filter(
      ({ root }) => relativeInside(realOrGiven(root), repo.root) !== undefined && mayBeRepo(root),
    );
    const own = guarded(repo);
    return own && [own, ...outer].flatMap(exclusionsOf);
  };
  const checkouts = checkoutsAt(found.root, repos);
  const twin = checkouts && repoAt(path.join(checkouts.there, path.relative(checkouts.here, found.root)));
  const [own, mirrored] = [hiddenIn(found), twin ? hiddenIn(twin)?.map((each) => exclusionHere(each, checkouts)) : []];
  return own && mirrored && { ...found, hiddenByOthers: [...own, ...mirrored] };
}
