import path from "node:path";
import { globFor } from "../../core/document/layout/reach";
import { realPathOf, relativeInside } from "../disk/path-probes";
import { withForwardSlashes } from "./include";
import { expandHome } from "./locate";

/** One item of an entry's `exclude`. */
export interface Exclude {
  readonly written: string;
  /** The entry's path as it was written, which all the repos of a glob share. */
  readonly entryPath: string;
  /** From the repo root. */
  readonly globs: readonly string[];
}

interface Folders {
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
function fromOutside(glob: string, { root, docsFolder }: Folders, configFolder: string): string[] {
  const expanded = expandHome(glob);
  const inside = relativeInside(root, path.resolve(configFolder, expanded));
  // "shop/**" beside a config above the repo "shop" may well mean a folder of its docs.
  const isPlain = path.isAbsolute(expanded) || glob.startsWith("../") || inside?.startsWith(`${docsFolder}/`);
  return inside && isPlain ? [inside] : [];
}

/** Where a pattern can be read in several ways, all of them hold: the wrong one alone would hide nothing. */
export function excludeGlobsOf(written: string, folders: Folders, configFolder: string): string[] {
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

/** With `coversTop` it holds in the whole repo, and without it in the docs folder. */
export function exclusionIn(
  { root, docsFolder, coversTop }: Folders & { readonly coversTop: boolean },
  globs: readonly string[],
): Exclusion {
  const folders = [docsFolder, ...(coversTop ? [""] : [])].flatMap((folder) => {
    const real = realPathOf(path.join(root, folder));
    return real === undefined ? [] : [{ real, path: folder }];
  });
  return { folders, globs };
}
