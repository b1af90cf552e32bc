import path from "node:path";
import { groupBy } from "../../core/base/collections";
import { mainCheckoutOf } from "../disk/git-folders";
import { realOrGiven, realPathOf, relativeInside } from "../disk/path-probes";
import { type Exclusion, exclusionIn, globsOf } from "./globs";
import type { Config } from "./parse";
import { excludedGlobsOf, type FoundRepo, pathKeyOf, realDocsPathOf, type Repo, reposFoundBy } from "./repos";
import type { Entry } from "./schema";

/**
 * Decides which of the entries' repos are served, under what names, and which of them a token's `repos` grants. No
 * entry serves what another hides, and no repo is granted for having got its name by coming first.
 */

export interface NameClaim {
  readonly name: string;
  /** Set when the name is the `repo-name` of an entry for that one folder. */
  readonly isSettled: boolean;
  /** Undefined when the claimant is served under another name, or not at all. */
  readonly repo: Repo | undefined;
}

const foldedName = (name: string): string => name.trim().normalize().toLowerCase();

/** The repo, or why there is none, completing "it …". */
export function repoGrantedBy(name: string, claims: readonly NameClaim[]): Repo | string {
  const alike = claims.filter((claim) => foldedName(claim.name) === foldedName(name));
  const settled = alike.filter((claim) => claim.isSettled && claim.name === name);
  const [first, second] = settled.length > 0 ? settled : alike;
  if (second) return "is claimed by more than one repo";
  return first?.repo ?? "is the name of no repo that is served under its own name";
}

const CARDS = ["primary/**", "staging/**"];

/** The folder that an entry names. */
const folderOf = (repo: Repo): string => (repo.coversTop ? realOrGiven(repo.root) : realDocsPathOf(repo));

interface Guard {
  readonly repo: Repo;
  readonly identity: string;
  readonly folder: string;
  readonly exclusion: Exclusion;
}

const guardOf = (repo: Repo, globs: readonly string[]): Guard => ({
  repo,
  identity: realDocsPathOf(repo),
  folder: folderOf(repo),
  exclusion: exclusionIn(repo, globs),
});

/**
 * Gives a function that adds to a repo what the others hide, or gives nothing where all of it is hidden. `found` are
 * the repos of all good entries, served or not. What a `skipped` one was to hide is unknown, so it hides everything.
 */
function guardsOf(found: readonly Repo[], skipped: readonly Repo[]): (repo: Repo) => Repo | undefined {
  const closed = skipped.map((repo) => guardOf(repo, ["**"]));
  const stores = found.filter(({ format }) => format === "mindvault").map((repo) => guardOf(repo, CARDS));
  const excluding = found
    .filter(({ exclude }) => exclude.length > 0)
    .map((repo) => guardOf(repo, excludedGlobsOf(repo)));
  if (closed.length + stores.length + excluding.length === 0) return (repo) => repo;
  const twinsAt = groupBy(excluding, ({ identity }) => identity);

  return (repo) => {
    const [identity, folder, root] = [realDocsPathOf(repo), folderOf(repo), realOrGiven(repo.root)];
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

interface ServedRepos {
  readonly repos: Repo[];
  readonly claims: readonly NameClaim[];
  /** Holds a repo that no entry names to what the entries hide. */
  readonly guarded: (repo: Repo) => Repo | undefined;
  readonly hasEmptyGlob: boolean;
  readonly warnings: readonly string[];
}

const isSettled = ({ isGlobbed, givenName }: FoundRepo): boolean => !isGlobbed && givenName !== undefined;

function warningsOn(entry: Entry, found: readonly FoundRepo[]): string[] {
  const key = pathKeyOf(entry);
  return [
    ...(key === "doc-path" && entry["repo-path"]
      ? [`Config: ignored the repo-path ${entry["repo-path"]}, as its entry has a doc-path too.`]
      : []),
    ...globsOf(entry, "include").warnings,
    ...globsOf(entry, "conventions").warnings,
    ...(found.length === 0 ? [`Config: the ${key} ${entry[key]} matches no folder.`] : []),
  ];
}

const union = (a: readonly string[], b: readonly string[]): string[] => [
  ...a,
  ...b.filter((glob) => !a.includes(glob)),
];

const globCount = ({ include, conventions }: Repo): number => include.length + conventions.length;

/** Keeps one repo for each folder, or for each name that it was given. An outright entry comes before a glob. */
function withoutRepeats(found: readonly FoundRepo[], warn: (warning: string) => void): Map<FoundRepo, Repo> {
  const isSpareWorktree = (root: string): boolean => {
    const main = mainCheckoutOf(root);
    return main !== undefined && found.some(({ repo }) => realPathOf(repo.root) === main);
  };
  const ordered = found
    .filter(({ isGlobbed, repo }) => !isGlobbed || !isSpareWorktree(repo.root))
    .sort((a, b) => Number(a.isGlobbed) - Number(b.isGlobbed));
  const keptAt = new Map<string, FoundRepo[]>();
  const kept = new Map<FoundRepo, Repo>();
  for (const each of ordered) {
    const folder = realDocsPathOf(each.repo);
    const { name, root, include, conventions } = each.repo;
    const earlier = keptAt.get(folder) ?? [];
    const namesake = earlier.find(({ repo }) => repo.name === name);
    const first = namesake ?? earlier[0];
    if (!first || (isSettled(each) && !namesake)) {
      keptAt.set(folder, [...earlier, each]);
      kept.set(each, each.repo);
      continue;
    }
    const repo = kept.get(first) ?? first.repo;
    const joined = {
      ...repo,
      include: union(repo.include, include),
      conventions: union(repo.conventions, conventions),
    };
    if (each.isGlobbed !== first.isGlobbed || globCount(joined) <= globCount(repo)) continue;
    // Under another name, it would widen what a token grants.
    if (namesake?.repo.root === root) kept.set(first, joined);
    else warn(`Config: ignored a second entry for "${repo.name}". Move its globs to the first.`);
  }
  return kept;
}

function claimsOf(found: FoundRepo, served: Repo | undefined): NameClaim[] {
  const { repo, givenName = repo.name } = found;
  return (foldedName(givenName) === foldedName(repo.name) ? [repo.name] : [repo.name, givenName]).map((name) => ({
    name,
    isSettled: isSettled(found),
    repo: served?.name === name ? served : undefined,
  }));
}

export function servedRepos(config: Pick<Config, "entries" | "skipped">, configFolder: string): ServedRepos {
  const byEntry = config.entries.map((entry) => ({ entry, own: reposFoundBy(entry, configFolder) }));
  const warnings = byEntry.flatMap(({ entry, own }) => warningsOn(entry, own));
  const found = byEntry.flatMap(({ own }) => own);
  const skipped = config.skipped.flatMap((entry) => reposFoundBy(entry, configFolder));
  const guarded = guardsOf(
    found.map(({ repo }) => repo),
    skipped.map(({ repo }) => repo),
  );

  const claimants = withoutRepeats(found, (warning) => warnings.push(warning));
  const ownNames = new Set([...claimants.values()].map(({ name }) => name));
  const taken = new Set<string>();
  const served = new Map<FoundRepo, Repo>();
  for (const [claimant, joined] of claimants) {
    const repo = guarded(joined);
    if (!repo) continue;
    let { name } = repo;
    for (let count = 2; taken.has(name) || (name !== repo.name && ownNames.has(name)); count++)
      name = `${repo.name}-${count}`;
    if (name !== repo.name)
      warnings.push(
        `Config: two repos are named "${repo.name}", so the second is served as "${name}". Give each its own repo-name.`,
      );
    taken.add(name);
    served.set(claimant, { ...repo, name });
  }
  return {
    repos: found.flatMap((each) => served.get(each) ?? []),
    // A skipped entry keeps its claim, or a slip in it would hand its name to another repo.
    claims: [...claimants.keys(), ...skipped].flatMap((each) => claimsOf(each, served.get(each))),
    guarded,
    hasEmptyGlob: byEntry.some(({ own }) => own.length === 0),
    warnings,
  };
}
