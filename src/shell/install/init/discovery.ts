import path from "node:path";
import { groupBy } from "../../../core/base/collections";
import { LIMITS } from "../../../core/base/limits";
import { listed } from "../../../core/base/strings";
import { field, parseJson } from "../../../core/base/structured";
import { summaryOf, unreadProse } from "../../../core/commands/doctor";
import { isForeignFolder } from "../../../core/document/layout/reach";
import type { Skip } from "../../../core/document/tree";
import { catalogOf, hasLore } from "../../../core/register/catalog/catalog";
import { docsFolderIn, mayBeRepo, type Repo, repoAt } from "../../config/repos";
import { type Entry, entrySchema } from "../../config/schema";
import { hasDotGit, isBareClone } from "../../disk/git-folders";
import { expandHome, isFolder, namesIn, realOrGiven } from "../../disk/path-probes";
import { readText } from "../../disk/read-file";
import { KEPT_HERE } from "../../git/clone-findings";
import { showProgress } from "../../terminal/terminal";
import { openRepo } from "../../workspace/open-repo";
import { readRepo } from "../../workspace/read-workspace";
import { Scheduler } from "../../workspace/scheduler";
import { type RepoSurvey, surveyRepo } from "../../workspace/survey";
import { home } from "../clients/clients";
import type { Refusal } from "../files/text-file";
import type { ProsePlace } from "../../../core/commands/coverage";

/**
 * What `init` finds: which folders are repos, what each holds when it is read as the server would, and the vaults that
 * they point to.
 */

export const subfoldersOf = (folder: string): string[] =>
  namesIn(folder)
    .filter((name) => !isForeignFolder(name))
    .map((name) => path.join(folder, name))
    .filter(isFolder);

const hasGitOrDocs = (folder: string): boolean =>
  hasDotGit(folder) || isBareClone(folder) || docsFolderIn(folder) !== undefined;

/** An unpacked archive of a repo has no `.git`, and a folder of checkouts has no licence. */
const isRepo = (folder: string): boolean =>
  hasGitOrDocs(folder) || namesIn(folder).some((name) => /^(?:licen[cs]e|copying)\b/i.test(name));

const SYSTEM_FOLDERS = /^(?:Library|AppData|Applications|Downloads|Pictures|Music|Movies|Videos|go|snap)$/;

/** The home folder's own folders are vast, and what decisions they hold are other people's. */
export const isSystemFolder = (folder: string): boolean =>
  SYSTEM_FOLDERS.test(path.basename(folder)) && !mayBeRepo(path.dirname(folder)) && !isRepo(folder);

/** Someone who names a repo means that repo too, and not only its sub-projects. */
export function foldersIn(named: string): string[] {
  const folder = realOrGiven(named);
  if (!isRepo(folder)) return subfoldersOf(folder);
  const docs = docsFolderIn(folder);
  return [folder, ...subfoldersOf(folder).filter((child) => path.basename(child) !== docs && hasGitOrDocs(child))];
}

const NAMED_FOLDERS = 20;

export const surveyOf = (repo: Repo, roots: readonly string[]): Promise<RepoSurvey> =>
  surveyRepo(repo, roots, new Scheduler({ onProgress: showProgress }));

/** The lines on what was left out, one for each reason. */
const linesOn = (skips: readonly Skip[]): string[] =>
  [...groupBy(skips, ({ reason }) => reason)].map(([reason, own]) => {
    const paths = own.map((skip) => skip.path);
    return `left out ${listed(paths, NAMED_FOLDERS)}: ${own.length > 1 ? "each" : "it"} ${reason}`;
  });

/** More in one folder are a generated reference or a product's manual. */
const MOST_GUIDES = 200;

const isGuides = ({ isNamedSo, count }: ProsePlace): boolean => isNamedSo && count <= MOST_GUIDES;

type Inspection = { readonly notes: readonly string[] } & (
  { readonly entry: Entry; readonly summary: string } | { readonly whyNot: string }
);

/** The entry that serves all of a repo's decisions. `roots` are all the folders that are taken for repos. */
export async function inspect(root: string, roots: readonly string[]): Promise<Inspection> {
  const { places: ofDecisions, prose, leftOut, cutShort } = await surveyOf(repoAt(root), roots);
  const places = [...ofDecisions, ...prose.filter(isGuides).map(({ place }) => place)];
  const otherProse = prose.filter((each) => !isGuides(each));
  const include = places.slice(0, LIMITS.includeGlobs);
  const repo = await openRepo(repoAt(root, { include }));
  // Cloning a monorepo into one of its own folders would not bring that folder back.
  const url =
    repo.clone?.top === realOrGiven(root) ? entrySchema.shape.url.safeParse(repo.clone.remote).data : undefined;
  const entry = { "repo-path": root, ...(url && { url }), ...(include.length > 0 && { include }) };
  const tooMany = places
    .slice(LIMITS.includeGlobs)
    .map((path) => ({ path, reason: `is past the limit of ${LIMITS.includeGlobs} places` }));
  const tree = await readRepo(repo, "whole", new Scheduler({ onProgress: showProgress }));
  if ("reason" in tree) return { whyNot: `it ${tree.reason}`, notes: [] };
  const catalog = catalogOf(tree);
  const ignored = tree.files.flatMap(({ path, git }) => (git?.isIgnored ? path : []));
  // The survey opens no ignored folder, but the entry may cover one all the same.
  const unread = leftOut.filter(({ path }) => !ignored.some((file) => file.startsWith(path)));
  const notes = [
    ...linesOn([...unread, ...tooMany, ...catalog.skipped, ...(cutShort ? [cutShort] : [])]),
    ...(otherProse.length > 0 ? [`left out ${unreadProse(otherProse)}; "include" would read them`] : []),
    ...(ignored.length > 0 ? [`git ignores ${listed(ignored, NAMED_FOLDERS)}: ${KEPT_HERE}`] : []),
  ];
  if (hasLore(catalog)) return { entry, summary: summaryOf(catalog), notes };
  const hint = "its docs are in no known layout; to search them, add it by hand";
  return { whyNot: catalog.documents.length > 0 ? hint : "no decisions or conventions were found in it", notes };
}

export const VAULT_MARKER = ".luminavault.json";

const isVaultName = (name: unknown): name is string => typeof name === "string" && /^[\w-]+$/.test(name);

/** The Lumina Vault that a marker points to, with links resolved so that the user sees where it really is. */
export function vaultNamedBy(marker: string): { name: string; folder: string } | Refusal {
  const { text, problem } = readText(marker);
  if (text === undefined) return { refusal: problem };
  const settings = parseJson(text);
  const names = [field(settings, "project"), field(settings, "subproject") || []].flat();
  if (!names.every(isVaultName)) return { refusal: "names no valid project" };
  const written = field(settings, "path") || process.env["LUMINAVAULT_BASE_PATH"];
  const base = typeof written === "string" && written ? expandHome(written) : home(".lumina-vault", "knowledge");
  const folder = path.resolve(path.dirname(marker), base, ...names);
  if (!isFolder(folder)) return { refusal: `names the vault ${folder}, which does not exist` };
  return { name: `${names.join("-")}-vault`, folder: realOrGiven(folder) };
}
