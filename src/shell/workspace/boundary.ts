import path from "node:path";
import picomatch from "picomatch";
import { joinPath } from "../../core/document/layout/paths";
import { isPrivatePath } from "../../core/document/layout/reach";
import type { Exclusion } from "../config/globs";
import { excludedGlobsOf, exclusionsOf, type Repo } from "../config/repos";
import { realOrGiven, realPathOf, relativeInside, withSlashes } from "../disk/path-probes";
import { isIncoming } from "../git/facts";
import type { OpenRepo } from "./open-repo";

/** Where a walk stops: at a link that leads out of the repo, and at what the config excludes. */

export type Follower = (file: string) => { readonly real: string } | { readonly refusal: string };

/** Follows links, but only as far as the repo reaches. A doc-path may itself be a link, since the user named it. */
export function followerFor({ root, docsFolder, format, coversTop, clone }: OpenRepo): Follower {
  const named = coversTop ? [root] : [root, path.join(root, docsFolder)];
  const bounds = named.map(realOrGiven);
  return (file) => {
    const real = realPathOf(file) ?? [realOrGiven(file)].find((missing) => isIncoming(clone, missing));
    if (real === undefined) return { refusal: "is a link that leads nowhere" };
    const inside = bounds.map((bound) => relativeInside(bound, real)).find((relative) => relative !== undefined);
    if (inside === undefined) return { refusal: "is a link that leads out of the repo" };
    // A store keeps conversations beside its memories, so there a link may lead nowhere else at all.
    const isPrivate = format ? inside !== relativeInside(root, file) : isPrivatePath(inside);
    return isPrivate ? { refusal: "leads to private files" } : { real };
  };
}

/** A path in the repo, and where it really is. */
export interface LocatedFile {
  readonly path: string;
  readonly real: string;
}

export type Excluder = (file: LocatedFile, isFolder: boolean) => boolean;

export function matcherFor(globs: readonly string[]): (file: string) => boolean {
  const matches = picomatch([...globs], { dot: true, nocase: true, nonegate: true });
  // macOS may store an accent apart from its letter.
  return (file) => matches(file.normalize());
}

function byRealPath({ folders, globs }: Exclusion): (real: string) => boolean {
  const matches = matcherFor(globs);
  return (real) => {
    const folder = folders.find((each) => real.startsWith(each.real + path.sep));
    if (!folder) return false;
    return matches(joinPath(folder.path, withSlashes(real.slice(folder.real.length + 1))));
  };
}

/** What the config leaves out of a repo, under whichever name a file is reached. */
export function excluderFor(repo: Repo): Excluder {
  const [matches, hiders] = [matcherFor(excludedGlobsOf(repo)), exclusionsOf(repo).map(byRealPath)];
  return (file) => hiders.length > 0 && (matches(file.path) || hiders.some((hides) => hides(file.real)));
}
