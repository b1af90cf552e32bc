import path from "node:path";
import { groupBy } from "../../core/base/collections";
import { realPathOf, relativeInside } from "../disk/path-probes";
import { type Exclusion, exclusionIn } from "./exclude";
import { identityOf, type RepoEntry } from "./repo-entries";

/** Keeps one entry from serving what another hides. */

const CARDS = ["primary/**", "staging/**"];

/** The folder that an entry names. */
const folderOf = (repo: RepoEntry): string =>
  repo.coversTop ? (realPathOf(repo.root) ?? repo.root) : identityOf(repo);

interface Guard {
  readonly repo: RepoEntry;
  readonly identity: string;
  readonly folder: string;
  readonly exclusion: Exclusion;
}

const guardOf = (repo: RepoEntry, globs: readonly string[]): Guard => ({
  repo,
  identity: identityOf(repo),
  folder: folderOf(repo),
  exclusion: exclusionIn(repo, globs),
});

/**
 * Gives a function that adds to a repo what the others hide, or gives nothing where all of it is hidden. `found` are
 * the repos of all good entries, served or not. What a `skipped` one was to hide is unknown, so it hides everything.
 */
export function guardsOf(
  found: readonly RepoEntry[],
  skipped: readonly RepoEntry[],
): (repo: RepoEntry) => RepoEntry | undefined {
  const closed = skipped.map((repo) => guardOf(repo, ["**"]));
  const stores = found.filter(({ format }) => format === "mindvault").map((repo) => guardOf(repo, CARDS));
  const excluding = found
    .filter(({ exclude }) => exclude.length > 0)
    .map((repo) =>
      guardOf(
        repo,
        repo.exclude.flatMap(({ globs }) => globs),
      ),
    );
  if (closed.length + stores.length + excluding.length === 0) return (repo) => repo;
  const twinsAt = groupBy(excluding, ({ identity }) => identity);

  return (repo) => {
    const [identity, folder, root] = [identityOf(repo), folderOf(repo), realPathOf(repo.root) ?? repo.root];
    if (closed.some((guard) => guard.identity === identity || guard.folder === folder)) return undefined;
    const bounds = [root, folder].map((own) => path.join(own, path.sep));
    // An entry for a folder within another's stands alone: the outer one may exclude it just to hand it over.
    const isInReach = (guard: Guard): boolean =>
      guard.identity === identity ||
      (bounds.some((bound) => (guard.folder + path.sep).startsWith(bound)) && !relativeInside(guard.folder, folder));
    // Only a store's own reader knows which cards are above the trust-level.
    const others = [...closed, ...(repo.format === "mindvault" ? [] : stores), ...excluding];
    const twins = (twinsAt.get(identity) ?? []).filter((twin) => twin.repo.docsFolder === repo.docsFolder);
    return {
      ...repo,
      exclude: twins.flatMap((twin) => twin.repo.exclude),
      hiddenByOthers: others
        .filter((guard) => !twins.includes(guard) && isInReach(guard))
        .map(({ exclusion }) => exclusion),
    };
  };
}
