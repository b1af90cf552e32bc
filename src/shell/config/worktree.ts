import path from "node:path";
import { LIMITS } from "../../core/base/limits";
import { decodeText } from "../../core/document/text/encoding";
import { realPathOf, statOf } from "../disk/path-probes";
import { readBytes } from "../disk/read-file";

/** A submodule's `.git` is a file too, but leads into `modules/`. */
const LINKED_WORKTREE = /^gitdir: (.+)[/\\]\.git[/\\]worktrees[/\\][^/\\]+$/;

/** The real path of the checkout that a linked git worktree belongs to; undefined for any other folder. */
export function mainCheckoutOf(root: string): string | undefined {
  const marker = path.join(root, ".git");
  const bytes = statOf(marker)?.isFile() ? readBytes(marker, LIMITS.configBytes) : "";
  const main = typeof bytes === "string" ? undefined : LINKED_WORKTREE.exec(decodeText(bytes).trim())?.[1];
  return main && realPathOf(path.resolve(root, main));
}
