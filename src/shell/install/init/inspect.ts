import { groupBy } from "../../../core/base/collections";
import { LIMITS } from "../../../core/base/limits";
import { listed } from "../../../core/base/strings";
import { summaryOf } from "../../../core/commands/doctor";
import type { Skip } from "../../../core/document/tree";
import { type Catalog, catalogOf, hasLore } from "../../../core/register/catalog/catalog";
import { repoAt, type RepoEntry } from "../../config/repo-entries";
import type { Entry } from "../../config/schema";
import { showProgress } from "../../terminal/terminal";
import { listRepo } from "../../workspace/list-repo";
import { lookThrough, type Survey } from "../../workspace/look-through";
import { Pace } from "../../workspace/pace";
import { readRepo } from "../../workspace/read-repo";

/** What a folder holds, found by reading it just as the server would. */

const NAMED_FOLDERS = 20;

export const surveyOf = (repo: RepoEntry, roots: readonly string[]): Promise<Survey> =>
  lookThrough(repo, roots, new Pace({ onProgress: showProgress }));

async function catalogAt(repo: RepoEntry): Promise<Catalog | string> {
  const pace = new Pace({ onProgress: showProgress });
  const found = await listRepo(repo, "whole", pace);
  return "files" in found ? catalogOf(await readRepo(found, pace)) : `it ${found.reason}`;
}

/** A line for each reason. */
const linesOn = (skips: readonly Skip[]): string[] =>
  [...groupBy(skips, ({ reason }) => reason)].map(([reason, own]) => {
    const paths = own.map((skip) => skip.path);
    return `left out ${listed(paths, NAMED_FOLDERS)}: ${own.length > 1 ? "each" : "it"} ${reason}`;
  });

export type Inspection = { readonly notes: readonly string[] } & (
  { readonly entry: Entry; readonly summary: string } | { readonly whyNot: string }
);

/** The entry that serves all of a repo's decisions. `roots` are all the folders that are taken for repos. */
export async function inspect(root: string, roots: readonly string[]): Promise<Inspection> {
  const { places, leftOut, cutShort } = await surveyOf(repoAt(root), roots);
  const entry = { "repo-path": root, ...(places.length > 0 && { include: places.slice(0, LIMITS.includeGlobs) }) };
  const tooMany = places
    .slice(LIMITS.includeGlobs)
    .map((path) => ({ path, reason: `is past the limit of ${LIMITS.includeGlobs} places` }));
  const catalog = await catalogAt(repoAt(root, entry));
  if (typeof catalog === "string") return { whyNot: catalog, notes: [] };
  const notes = linesOn([...leftOut, ...tooMany, ...catalog.skipped, ...(cutShort ? [cutShort] : [])]);
  if (hasLore(catalog)) return { entry, summary: summaryOf(catalog), notes };
  const hint = "its docs are in no known layout; to search them, add it by hand";
  return { whyNot: catalog.documents.length > 0 ? hint : "no decisions or conventions were found in it", notes };
}
