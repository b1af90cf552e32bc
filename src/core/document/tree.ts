import type { Layout, Placement } from "./layout/placement";
import type { Content } from "./text/content";

/** What the shell hands to the core: the disk, as values. */

/**
 * How a text differs from that of the default branch: it comes from the fetched branch and is not on disk yet, is in
 * no commit, or is committed on another branch.
 */
export type Checkout = "upstream" | "uncommitted" | "unmerged";

/** What git knows of the text that was read. */
export interface GitFacts {
  readonly checkout?: Checkout | undefined;
  /** Set where a pushed commit has this very text. `remote` is git's URL, and `path` starts at git's root. */
  readonly pushed?: { readonly remote: string; readonly commit: string; readonly path: string } | undefined;
  /** Untracked and ignored, and so for this machine alone. */
  readonly isIgnored?: boolean | undefined;
}

export interface SourceFile {
  /** Relative to the repo root, with `/`. */
  readonly path: string;
  readonly content: Content;
  /** What the listing found it to be under the tree's layout, which spares classifying it twice. */
  readonly placement?: Placement | undefined;
  readonly git?: GitFacts | undefined;
}

export interface Skip {
  readonly path: string;
  /** Completes "<path> was skipped: it …". */
  readonly reason: string;
  /** Git ignores it, so even its name is for this machine alone. */
  readonly isIgnored?: boolean | undefined;
}

export interface RepoTree {
  readonly name: string;
  /** The docs folder as it may be shown to a caller. */
  readonly docPath: string;
  readonly layout: Layout;
  readonly files: readonly SourceFile[];
  readonly skipped: readonly Skip[];
  /** `include` globs for the places at the repo's top that hold decisions and that its entry does not cover. */
  readonly uncovered?: readonly string[] | undefined;
  /** Why the files may not be as `git pull` would leave them, as a clause. */
  readonly caveat?: string | undefined;
  /** What a memory store needs to know to show or withhold a record. */
  readonly reader: { readonly trustLevel: number; readonly today: string };
}

export interface UnreachableRepo {
  readonly name: string;
  readonly docPath: string;
  /** The entry's key for that path; by default `doc-path`. */
  readonly key?: "repo-path" | "doc-path" | undefined;
  /** Completes "its doc-path …". */
  readonly reason: string;
  /** Set where the repo is there, and only its docs folder is not. */
  readonly lacksDocs?: boolean | undefined;
  /** The command that would fetch it, where its entry has a `url`. */
  readonly cloneCommand?: string | undefined;
}

export interface Workspace {
  /** The repos that this call asked for and that could be read. */
  readonly repos: readonly RepoTree[];
  /** The other repos in view, with their records only: one of those may supersede a record of `repos`. */
  readonly siblings: readonly RepoTree[];
  readonly unreachable: readonly UnreachableRepo[];
  /** Every configured repo, read or not. */
  readonly repoNames: readonly string[];
  readonly synonyms: readonly (readonly string[])[];
  /** The name of the repo that the caller works in, if it is one of those configured. */
  readonly currentRepo?: string | undefined;
  /** The name of the clone that the caller works in, if no entry names it. */
  readonly unlistedRepo?: string | undefined;
  /** Set for a caller on this machine, who could open the files anyway. */
  readonly isLocal?: boolean;
  /** The day of the commit that added a file. History is slow to read, so this is asked only for a date that is used. */
  readonly addedOn?: ((repoName: string, path: string) => string | undefined) | undefined;
  /** The paths of all of a repo's files, its source too. They are slow to list, so this is asked only where it matters. */
  readonly filesIn?: ((repoName: string) => readonly string[]) | undefined;
  /** ISO time of the read. */
  readonly now: string;
}
