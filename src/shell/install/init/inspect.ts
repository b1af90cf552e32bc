import path from "node:path";
import { summaryOf } from "../../../core/commands/health";
import { type Catalog, catalogOf, hasLore } from "../../../core/decisions/catalog/catalog";
import { repoAt, type RepoEntry } from "../../config/repos";
import type { Entry } from "../../config/schema";
import { isFolder, namesIn } from "../../disk/probe";
import { showProgress } from "../../terminal/terminal";
import { followerFor } from "../../workspace/boundary";
import { listRepo } from "../../workspace/list-repo";
import { Pace } from "../../workspace/pace";
import { readLayout } from "../../workspace/read-layout";
import { readRepo } from "../../workspace/read-repo";

/** What a folder holds, found by reading it just as the server would. */

export type Survey =
  { readonly entry: Entry; readonly repo: RepoEntry; readonly summary: string } | { readonly whyNot: string };

/** The likeliest first, as a tie goes to the earlier. */
const DOCS_FOLDERS = [/^docs$/i, /^doc$/i, /^(?:documentation|architecture|adrs?|decisions)$/i];

const withoutDocs = (root: string): RepoEntry => ({
  ...repoAt(path.join(root, "docs")),
  root,
  docsFolder: "docs",
  mayLackDocs: true,
});

/** The server takes a doc-path's parent for the repo, so only a folder directly inside will do. */
function possibleEntries(root: string): Entry[] {
  const names = namesIn(root);
  const bare = withoutDocs(root);
  const follow = followerFor({ ...bare, docsFolder: "" });
  const declared = readLayout(bare, follow).layout.declaredFolders.map((each) => each.path.split("/")[0]);
  const usual = DOCS_FOLDERS.flatMap((pattern) => names.filter((name) => pattern.test(name)));
  // Naming a link as the doc-path would vouch for wherever the repo's author made it lead.
  const isUsable = (folder: string): boolean => isFolder(folder) && "real" in follow(folder);
  const entries: Entry[] = [...new Set([...usual, ...declared])].flatMap((name) =>
    name ? { "doc-path": path.join(root, name) } : [],
  );
  const lumem = { "doc-path": path.join(root, ".lumem") };
  return [...entries, lumem].filter((entry) => isUsable(entry["doc-path"]));
}

async function catalogAt(repo: RepoEntry): Promise<Catalog | undefined> {
  const pace = new Pace({ onProgress: showProgress });
  const listed = await listRepo(repo, pace);
  return "files" in listed ? catalogOf(await readRepo(listed, new Date().toISOString().slice(0, 10), pace)) : undefined;
}

const decisionCount = ({ features, adrs }: Catalog): number => features.length + adrs.length;

async function whyNothingIn(root: string, hasDocs: boolean): Promise<string | undefined> {
  if (hasDocs) return "its docs are in no known layout";
  if (isFolder(path.join(root, "docs"))) return "its docs folder is a link that leads out of it; add that by hand";
  const catalog = await catalogAt(withoutDocs(root));
  return catalog && hasLore(catalog) ? "it has no docs folder to name; an empty docs/ is enough" : undefined;
}

/** Undefined for a folder with nothing worth a mention. */
export async function survey(root: string): Promise<Survey | undefined> {
  const entries = possibleEntries(root);
  let best: { entry: Entry; repo: RepoEntry; catalog: Catalog } | undefined;
  for (const entry of entries) {
    const repo = repoAt(entry["doc-path"], entry);
    const catalog = await catalogAt(repo);
    if (catalog && hasLore(catalog) && (!best || decisionCount(catalog) > decisionCount(best.catalog)))
      best = { entry, repo, catalog };
  }
  if (best) return { entry: best.entry, repo: best.repo, summary: summaryOf(best.catalog) };
  const whyNot = await whyNothingIn(root, entries.length > 0);
  return whyNot === undefined ? undefined : { whyNot };
}
