import path from "node:path";
import { MARKERS } from "../../core/document/layout/markers";
import { hasherLoaded, stampOf } from "../disk/content-hash";
import { type GitFolders, gitFoldersOf } from "../disk/git-folders";
import { statOf, withSlashes } from "../disk/path-probes";
import { bytesIfAny, mayBeRead } from "../disk/read-file";
import { FETCHED, LOCAL, readRefs, sourcesOf, USUAL_NAMES } from "./refs";
import { Git } from "./run-git";

/** What git says of a clone's branches and their files. It is asked again only when the bytes of the refs change. */

/** Blob ids by path from git's top. A link or a submodule has the empty id, and a deleted file has none. */
type Files = ReadonlyMap<string, string | undefined>;

/** A commit, with its files where they differ from those of HEAD. */
export interface Version {
  readonly commit: string;
  readonly changes: Files;
}

interface Branches {
  /** Undefined when HEAD is detached, or has no commit. */
  readonly branch?: string | undefined;
  /** HEAD's commit. A bare clone has no checkout, and so none. */
  readonly head?: string | undefined;
  /** The default branch, as it was fetched. */
  readonly upstream?: (Version & { readonly name: string }) | undefined;
  /** The versions whose text is the default branch's, or was when the checkout left it. */
  readonly merged: readonly Version[];
  /** The versions that origin has, the best one to link to first. */
  readonly pushed: readonly Version[];
  /** HEAD's documents. Undefined when git could not list them. */
  readonly committed?: Files | undefined;
  /** What changed on the default branch, and in no commit of the checkout. */
  readonly incoming: Files;
  /** Why `git pull` would bring nothing, completing "… as". */
  readonly whyNotPulled?: string | undefined;
}

export interface Clone extends GitFolders, Branches {
  readonly git: Git;
  readonly stamp: string;
  /** The URL of origin, with no login. */
  readonly remote: string | undefined;
  readonly isShallow: boolean;
  readonly isPartial: boolean;
}

const SUBMODULE = "160000";
const NO_FILES: Files = new Map();
const UNKNOWN: Branches = { merged: [], pushed: [], incoming: NO_FILES };

const LISTED = /(?<mode>\d+) \w+ (?<id>\w+)\t(?<file>[^\0]+)\0/g;
const CHANGED = /:\d+ (?<mode>\d+) (?<before>\w+) (?<id>\w+) \w+\0(?<file>[^\0]+)\0/g;
/** Git would refuse to check out such a path, but a tree can hold one. */
const CLIMBS = /(?:^|\/)\.{0,2}(?:\/|$)|\\/;

/** A monorepo has a great many files, of which only these are ever looked up. A HEAD tells a committed bare clone. */
const mayMatter = (file: string): boolean =>
  mayBeRead(file) || file.endsWith("/HEAD") || MARKERS.some((marker) => file.endsWith(marker.file));

function filesIn(output: string, entry: RegExp, isKept: (file: string) => boolean = () => true): Files {
  const files = new Map<string, string | undefined>();
  for (const { groups: { mode = "", before, id, file = "" } = {} } of output.matchAll(entry))
    if (before !== id && (isKept(file) || mode === SUBMODULE) && !CLIMBS.test(file))
      files.set(file, mode === "000000" ? undefined : mode.startsWith("100") ? id : "");
  return files;
}

function whyDetached({ own }: GitFolders): string {
  const isRebasing = ["rebase-merge", "rebase-apply"].some((name) => statOf(path.join(own, name)));
  return isRebasing ? "a rebase is under way" : "HEAD is detached";
}

/** One process where the checkout is at the default branch's tip, and one more for each other commit involved. */
async function readBranches(folders: GitFolders, git: Git): Promise<Branches> {
  const { commitOf, targetOf } = await readRefs(folders, git);
  const own = commitOf("HEAD") && targetOf("HEAD");
  const defaultRef = [
    targetOf(`${FETCHED}HEAD`),
    ...USUAL_NAMES.map((name) => FETCHED + name),
    ...(folders.isBare ? [own, ...USUAL_NAMES.map((name) => LOCAL + name)] : []),
  ].find((ref) => ref && commitOf(ref));
  const [branch, tip] = [own?.slice(LOCAL.length), defaultRef && commitOf(defaultRef)];
  const head = folders.isBare ? undefined : commitOf("HEAD");

  const listing = async (commit: string): Promise<string> => (await git.text(["ls-tree", "-rz", commit])) ?? "";
  const changesTo = async (commit: string): Promise<Files> => {
    if (head === undefined) return filesIn(await listing(commit), LISTED);
    if (commit === head) return NO_FILES;
    return filesIn((await git.text(["diff-tree", "-r", "-z", "--no-renames", head, commit])) ?? "", CHANGED);
  };
  const [listed, base] = await Promise.all([
    head ? listing(head) : "",
    head && tip && head !== tip ? git.text(["merge-base", head, tip]).then((id) => id?.trim() || undefined) : head,
  ]);
  const committed = git.fault ? undefined : filesIn(listed, LISTED, mayMatter);
  if (!defaultRef || !tip) return { ...UNKNOWN, branch, head, committed };

  const [local, counterpart] = [LOCAL + defaultRef.slice(FETCHED.length), FETCHED + branch].map((ref) =>
    head ? commitOf(ref) : undefined,
  );
  // With no commit in common, nothing shows that HEAD is off the default branch.
  const left = base ?? head;
  const versions = await Promise.all(
    [...new Set([tip, left, local, counterpart])].flatMap((commit) =>
      commit ? changesTo(commit).then((changes): Version => ({ commit, changes })) : [],
    ),
  );
  const [upstream] = versions;
  if (git.fault || !upstream) return { ...UNKNOWN, branch, head, committed };
  const among = (...wanted: (string | undefined)[]): Version[] =>
    versions.filter(({ commit }) => wanted.includes(commit));
  const changedHere = among(left)[0]?.changes ?? NO_FILES;
  const obstacles = [
    !head && "the checkout has no commit",
    !branch && whyDetached(folders),
    !base && "the clone has no commit that both branches share",
  ];
  return {
    branch,
    head,
    committed,
    upstream: { ...upstream, name: defaultRef.replace(/^refs\/\w+\//, "") },
    merged: among(tip, left, local),
    pushed: among(tip, base, counterpart),
    incoming: new Map([...upstream.changes].filter(([file]) => !changedHere.has(file))),
    whyNotPulled: folders.isBare ? undefined : obstacles.find((obstacle) => obstacle !== false),
  };
}

/** Over SSH, `git@` is part of the address and nobody's login. Undefined where a password may be left. */
export function withoutLogin(url: string): string | undefined {
  const rest = url.replace(/^(?!(?:ssh:\/\/)?git@)([\w+]+:\/\/)?[^/]*@/, "$1");
  // A query may hold a token too.
  return /^https?:.*@/i.test(rest) ? undefined : rest.replace(/[?#].*/, "");
}

async function readClone(folders: GitFolders, git: Git, stamp: string): Promise<Clone> {
  // Asking git for these would take half as many processes again.
  const config = bytesIfAny(path.join(folders.common, "config"))?.toString() ?? "";
  const remote = /^[ \t]*\[remote "origin"\][^[]*?^[ \t]*url *= *"?([^"\r\n]+)/m.exec(config)?.[1]?.trim();
  return {
    ...folders,
    ...(await readBranches(folders, git)),
    git,
    stamp,
    remote: remote && withoutLogin(remote),
    isShallow: statOf(path.join(folders.common, "shallow")) !== undefined,
    isPartial: /^[ \t]*(?:promisor|partialclone)\b/im.test(config),
  };
}

/** A fault may pass with no file changing. Asking at every call would make each wait for a git that hangs. */
const RETRY_MS = 60_000;

/** What is this old may be of a repo that has left the config. One that has not is read again. */
const FORGOTTEN_MS = 24 * 3600_000;

const byTop = new Map<string, { sources: string[]; stamp: string; git: Git; readAt: number; clone: Promise<Clone> }>();

/** The nearest clone that holds a real path. The entries of a monorepo, and calls at the same time, share one. */
export async function cloneHolding(real: string): Promise<Clone | undefined> {
  const folders = gitFoldersOf(real);
  if (!folders) return undefined;
  const { top, isBare } = folders;
  // Whoever commits a folder that looks like a bare clone could point it at any other repo on this machine.
  const outer = isBare && path.dirname(top) !== top ? await cloneHolding(path.dirname(top)) : undefined;
  if (outer && outer.committed?.has(`${pathIn(outer, top)}/HEAD`) !== false) return outer;

  await hasherLoaded;
  const stampAt = (sources: readonly string[]): string => `${folders.own} ${stampOf(sources)}`;
  const last = byTop.get(top);
  const isDue = last?.git.fault && performance.now() > last.readAt + RETRY_MS;
  // The last list of sources will do, as the files that decide it are among them.
  if (last && !isDue && last.stamp === stampAt(last.sources)) return last.clone;
  for (const [other, { readAt }] of byTop) if (performance.now() > readAt + FORGOTTEN_MS) byTop.delete(other);
  const sources = sourcesOf(folders);
  const stamp = stampAt(sources);
  const git = new Git(top);
  const clone = readClone(folders, git, stamp);
  byTop.set(top, { sources, stamp, git, readAt: performance.now(), clone });
  return clone;
}

/** A real path as git names it; undefined when it lies outside the clone. */
export function pathIn({ top }: GitFolders, real: string): string | undefined {
  if (!real.startsWith(top) || real[top.length] !== path.sep) return undefined;
  const file = real.slice(top.length + 1);
  // On macOS, git joins an accent to its letter wherever the disk has them apart.
  return process.platform === "linux" ? file : withSlashes(process.platform === "darwin" ? file.normalize() : file);
}
