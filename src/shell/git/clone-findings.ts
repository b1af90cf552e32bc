import path from "node:path";
import { counted } from "../../core/base/strings";
import type { Finding } from "../../core/commands/finding";
import type { RepoTree } from "../../core/document/tree";
import { statOf } from "../disk/path-probes";
import { shellQuoted } from "../process/shell-quoted";
import type { Clone } from "./clone";

/** What `doctor` says of a repo's clone. */

const DAY_MS = 24 * 3600_000;
const STALE_DAYS = 14;

export const KEPT_HERE =
  "served over stdio and on the terminal, and never exported, served over HTTP, annotated or sent for embedding";

/** A fetch that failed leaves FETCH_HEAD empty. A fresh clone has none, but wrote the other file as it was made. */
function lastFetchOf({ own, common, isBare }: Clone): Date | undefined {
  const fetches = [own, common].flatMap((folder) => statOf(path.join(folder, "FETCH_HEAD")) ?? []);
  const [latest = statOf(path.join(common, isBare ? "HEAD" : "refs/remotes/origin/HEAD"))] = fetches.sort(
    (a, b) => b.mtimeMs - a.mtimeMs,
  );
  return latest?.size ? latest.mtime : undefined;
}

async function standingOf({ git, head, branch, upstream, isBare }: Clone, fetched: Date | undefined): Promise<string> {
  const checkout = isBare ? "a bare clone" : branch ? `on ${branch}` : head ? "on no branch" : "no commit yet";
  if (!upstream) return `${checkout}; origin has no default branch here, so nothing is marked.`;
  const count = head && (await git.text(["rev-list", "--count", `${head}..${upstream.commit}`]));
  const distance = count ? `${counted(Number(count), "commit")} behind` : isBare ? "read from" : "apart from";
  const when = fetched ? `last fetched ${fetched.toISOString().slice(0, 10)}` : "no fetch is known to have succeeded";
  return `${checkout}, ${distance} ${upstream.name}; ${when}.`;
}

export async function cloneFindings(name: string, clone: Clone, tree: RepoTree | undefined): Promise<Finding[]> {
  const finding = (message: string, fix?: string): Finding => ({
    rule: "git",
    severity: fix ? "note" : "info",
    repo_name: name,
    message: `${name}: ${message}`,
    fix,
  });
  const { git, top, upstream, whyNotPulled, isShallow } = clone;
  if (git.fault) return [finding(`its files are read as they lie, as git ${git.fault.reason}.`, git.fault.fix)];
  const fetched = upstream && lastFetchOf(clone);
  const days = fetched ? Math.floor((Date.now() - fetched.getTime()) / DAY_MS) : 0;
  const ignored = tree?.files.filter((file) => file.git?.isIgnored).length ?? 0;
  const run = (command: string): string => `Run: git -C ${shellQuoted(top)} ${command}`;
  return [
    finding(await standingOf(clone, fetched)),
    days >= STALE_DAYS && finding(`what was decided in the last ${days} days may be missing.`, run("fetch")),
    tree?.caveat
      ? finding(`${tree.caveat}.`, "Bring the checkout up to date with the default branch, or use a full clone.")
      : whyNotPulled && finding(`its files are read as they lie, as ${whyNotPulled}.`),
    isShallow && finding("the clone is shallow, so no date is taken from its history."),
    ignored > 0 && finding(`git ignores ${counted(ignored, "document")}: ${KEPT_HERE}.`),
  ].filter((each) => typeof each === "object");
}
