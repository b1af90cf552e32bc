import path from "node:path";
import { DOCS_FOLDERS, isNamedDocs, namedLike, realDocsPathOf, type Repo } from "../config/repos";
import { hasDotGit } from "../disk/git-folders";
import { realOrGiven, statOf } from "../disk/path-probes";
import { type Clone, cloneHolding, withoutLogin } from "../git/clone";
import { additionsOf, isIncoming } from "../git/facts";
import { commandLineOf } from "../process/shell-quoted";

/** Joins a configured repo to its clone. */

export interface OpenRepo extends Repo {
  /** Undefined outside git, and where the entry turns git off. */
  readonly clone?: Clone | undefined;
}

export async function openRepo(repo: Repo): Promise<OpenRepo> {
  if (!repo.usesGit) return repo;
  // The folder that the entry names comes first: a doc-path may be a clone of its own, or a link into one.
  const [root, docs] = [realOrGiven(repo.root), realDocsPathOf(repo)];
  const [named, other] = repo.coversTop ? [root, docs] : [docs, root];
  const clone = (await cloneHolding(named)) ?? (await cloneHolding(other));
  const incoming = clone && repo.lacksDocsFolder ? additionsOf(clone).get(root) : undefined;
  const [docsFolder = repo.docsFolder] = namedLike(DOCS_FOLDERS, [...(incoming?.keys() ?? [])]);
  return { ...repo, docsFolder, clone };
}

/** Many at once, and before their texts are read: the larger this process, the longer it takes to start another. */
export async function* openRepos(repos: readonly Repo[], atOnce = 128): AsyncGenerator<OpenRepo> {
  for (let at = 0; at < repos.length; at += atOnce)
    yield* await Promise.all(repos.slice(at, at + atOnce).map(openRepo));
}

/** Whether a path is on disk, or would be after `git pull`. */
export const existsOncePulled = ({ clone }: OpenRepo, file: string): boolean =>
  statOf(file) !== undefined || (Boolean(clone?.incoming.size) && isIncoming(clone, realOrGiven(file)));

/** The command that would put a missing repo where its entry expects it. */
export function cloneCommandFor({ url, root, docsFolder }: Repo): string | undefined {
  // A missing doc-path of another name than `docs` may be the repo itself, unless it lies in one.
  const target = statOf(root) && !hasDotGit(root) && !isNamedDocs(docsFolder) ? path.join(root, docsFolder) : root;
  const source = url && withoutLogin(url);
  if (!source || statOf(target)) return undefined;
  return commandLineOf(["git", "clone", ...(target.endsWith(".git") ? ["--mirror"] : []), source, target]);
}
