import path from "node:path";
import { isPrivatePath } from "../../core/document/layout/reach";
import type { RepoEntry } from "../config/repo-entries";
import { realPathOf, relativeInside } from "../disk/path-probes";

export type Follower = (file: string) => { readonly real: string } | { readonly refusal: string };

/** Follows links, but only as far as the repo reaches. A doc-path may itself be a link, since the user named it. */
export function followerFor({ root, docsFolder, format, coversTop }: RepoEntry): Follower {
  const named = coversTop ? [root] : [root, path.join(root, docsFolder)];
  const bounds = named.flatMap((folder) => realPathOf(folder) ?? []);
  return (file) => {
    const real = realPathOf(file);
    if (real === undefined) return { refusal: "is a link that leads nowhere" };
    const inside = bounds.map((bound) => relativeInside(bound, real)).find((relative) => relative !== undefined);
    if (inside === undefined) return { refusal: "is a link that leads out of the repo" };
    // A store keeps conversations beside its memories, so there a link may lead nowhere else at all.
    const isPrivate = format ? inside !== relativeInside(root, file) : isPrivatePath(inside);
    return isPrivate ? { refusal: "leads to private files" } : { real };
  };
}
