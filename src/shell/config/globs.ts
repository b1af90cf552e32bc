import path from "node:path";
import fastGlob from "fast-glob";
import { LIMITS } from "../../core/base/limits";
import { clip } from "../../core/base/strings";
import { globFor } from "../../core/document/layout/reach";
import { expandHome, realOrGiven, relativeInside } from "../disk/path-probes";
import type { Entry } from "./schema";

/** Turns an entry's globs, however they were written, into globs from the repo root. */

const TOO_MANY = `it stands for more than ${LIMITS.includeGlobs} globs`;

/** A backslash before a letter escapes nothing, so a teammate on Windows wrote it. */
const withForwardSlashes = (glob: string): string => glob.replace(/\\(?=[\w.]|\*\*|\*$|\*\.)/g, "/");

/** The globs that braces stand for, or why the glob cannot be used. */
function expand(written: string): string[] | string {
  const glob = withForwardSlashes(written);
  if (glob.startsWith("!")) return 'it is negated; use "exclude"';
  if (/^(?:~\/|[a-z]:\/)|(?:^|[/{,])\.\.(?:[/},]|$)/i.test(glob)) return "it leads out of the repo";
  if (!/(?<!\\)\{/.test(glob)) return [glob];
  // Each group multiplies the count, so it is bounded before any is expanded.
  const groups = glob.split("{").slice(1);
  const most = groups.reduce((count, group) => count * (group.includes("..") ? Infinity : group.split(",").length), 1);
  return most > LIMITS.includeGlobs ? TOO_MANY : fastGlob.generateTasks(glob).flatMap(({ positive }) => positive);
}

/** An entry's `include` or `conventions`, as the core takes it. */
export function globsOf(entry: Entry, key: "include" | "conventions"): { globs: string[]; warnings: string[] } {
  const warnings: string[] = [];
  const globs = (entry[key] ?? []).flatMap((written) => {
    const expanded = expand(written);
    if (typeof expanded !== "string") return expanded;
    warnings.push(`Config: ignored the ${key} "${clip(written)}", as ${expanded}.`);
    return [];
  });
  return { globs, warnings };
}

/** One item of an entry's `exclude`. */
export interface ExcludePattern {
  readonly written: string;
  /** The entry's path as it was written, which all the repos of a glob share. */
  readonly entryPath: string;
  /** The globs that it may mean, from the repo root. */
  readonly globs: readonly string[];
}

interface RepoFolders {
  readonly root: string;
  readonly docsFolder: string;
}

/** What an entry leaves out, by where the files really are, so that no link and no other entry leads to them. */
export interface Exclusion {
  /** Real folders, each with its path in the entry's repo. */
  readonly folders: readonly { readonly real: string; readonly path: string }[];
  readonly globs: readonly string[];
}

/** A glob that was written as a path from outside the repo, as one from its root. */
function fromOutside(glob: string, { root, docsFolder }: RepoFolders, configFolder: string): string[] {
  const expanded = expandHome(glob);
  const inside = relativeInside(root, path.resolve(configFolder, expanded));
  // "shop/**" beside a config above the repo "shop" may well mean a folder of its docs.
  const isPlain = path.isAbsolute(expanded) || glob.startsWith("../") || inside?.startsWith(`${docsFolder}/`);
  return inside && isPlain ? [inside] : [];
}

/** Where a pattern can be read in several ways, all of them hold: the wrong one alone would hide nothing. */
export function excludeGlobsOf(written: string, folders: RepoFolders, configFolder: string): string[] {
  const trimmed = written.trim().normalize();
  if (trimmed === "") return [];
  const readings = [trimmed, trimmed.replace(/^!(?!\()/, "")]
    .flatMap((glob) => [withForwardSlashes(glob), glob.replace(/\\(?![[\]()!}])/g, "/")])
    .flatMap((glob) => [glob, glob.replace(/(?<!\\)[[\]()]/g, "\\$&")]);
  const globs = [...new Set(readings)].flatMap((reading) => {
    const glob = path.posix.join(".", reading, ".").replace(/\/$/, "");
    if (glob === ".") return ["**"];
    const inRepo = glob.includes("/") ? [glob, path.posix.join(globFor(folders.docsFolder), glob)] : [`**/${glob}`];
    return [...inRepo, ...fromOutside(reading, folders, configFolder)];
  });
  return [...new Set(globs)].flatMap((glob) => [glob, `${glob}/**`]);
}

/** With `coversTop` the exclusion holds in the whole repo, and without it in the docs folder. */
export function exclusionIn(
  { root, docsFolder, coversTop }: RepoFolders & { readonly coversTop: boolean },
  globs: readonly string[],
): Exclusion {
  // A folder that is not on disk may yet be read from git.
  const folders = [docsFolder, ...(coversTop ? [""] : [])].map((folder) => ({
    real: realOrGiven(path.join(root, folder)),
    path: folder,
  }));
  return { folders, globs };
}
