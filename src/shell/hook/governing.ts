import {
  type GoverningView,
  governorsIn,
  mayChange,
  governingViews,
  foundAgainIn,
} from "../../core/commands/governors";
import type { Placement } from "../../core/document/layout/placement";
import type { RepoTree } from "../../core/document/tree";
import { mayGovern } from "../../core/register/governing";
import type { Repo } from "../config/repos";
import { readBytes } from "../disk/read-file";
import { pathIn } from "../git/clone";
import { runFor, timeUntil } from "../process/deadline";
import type { LocatedFile } from "../workspace/boundary";
import { type ListedRepo, listRepo } from "../workspace/list-repo";
import { withSlowFacts } from "../workspace/on-demand";
import { openRepo } from "../workspace/open-repo";
import { emptyWorkspace, readListed, type ReadWorkspace } from "../workspace/read-workspace";
import { Scheduler } from "../workspace/scheduler";

/** The decisions that govern some files, from their repo alone, and from as few of its documents as can tell. */

/** A file's bytes as text, without decoding them. Undefined where they would not show what it says once pulled. */
function glimpseOf({ real }: LocatedFile, { repo: { clone } }: ListedRepo): string | undefined {
  const bytes = clone?.incoming.has(pathIn(clone, real) ?? "") ? "" : readBytes(real);
  if (typeof bytes === "string" || bytes.subarray(0, 64).includes(0)) return undefined;
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
}

export async function decisionsGoverning(
  entry: Repo,
  paths: readonly string[],
  isLoaded: (path: string) => boolean,
  deadline: number,
): Promise<GoverningView[]> {
  const [repo, scheduler] = [await openRepo(entry), new Scheduler({})];
  const listed = await listRepo(repo, "whole", scheduler);
  if ("reason" in listed) return [];
  const glimpses = new Map(listed.files.map((file) => [file, glimpseOf(file, listed)]));

  async function within<Result>(
    files: readonly LocatedFile[],
    work: (tree: RepoTree, workspace: ReadWorkspace) => Result[],
  ): Promise<Result[]> {
    const tree = await readListed({ ...listed, files } as ListedRepo, scheduler);
    const workspace = {
      ...emptyWorkspace({ repos: [repo], current: repo, synonyms: [] }),
      repos: [tree],
      opened: [repo],
    };
    return withSlowFacts(workspace, (informed) => {
      let results: Result[] = [];
      runFor(timeUntil(deadline), () => (results = work(tree, { ...workspace, ...informed })));
      return results;
    });
  }

  const concerns = mayGovern(paths.map((path) => Buffer.from(path).toString("latin1")));
  const isAlwaysRead = (file: LocatedFile): boolean => {
    const placement = listed.placements?.get(file.path);
    // These tell what other files are: imported, listed with a status, or records in a folder of any name.
    return (
      glimpses.get(file) === undefined ||
      ["conventions", "manifest"].includes(placement?.kind ?? "") ||
      placement?.asRecord !== undefined
    );
  };
  const kindOf = (file: LocatedFile): Placement["kind"] => listed.placements?.get(file.path)?.kind ?? "docs";
  const near = listed.files.filter((file) => isAlwaysRead(file) || concerns(glimpses.get(file) ?? "", kindOf(file)));
  const governors = await within(near, (tree, workspace) => governorsIn(tree, paths, workspace, isLoaded));
  if (governors.length === 0) return [];

  const [changes, holders] = [mayChange(governors), governors.map(({ document }) => document.path)];
  const wider = listed.files.filter(
    (file) =>
      isAlwaysRead(file) || holders.includes(file.path) || changes(glimpses.get(file) ?? "", file.path, kindOf(file)),
  );
  return within(wider, (tree, workspace) => governingViews(foundAgainIn(tree, governors), workspace));
}
