import { realPathOf } from "../disk/path-probes";
import { type Claim, foldedName } from "./grants";
import { guardsOf } from "./guards";
import { includeGlobsOf } from "./include";
import type { Config } from "./parse";
import { type Found, foundBy, identityOf, pathKeyOf, type RepoEntry } from "./repo-entries";
import type { Entry } from "./schema";
import { mainCheckoutOf } from "./worktree";

/** Which of the repos that the entries find are served, and under what names. */

export interface ServedRepos {
  readonly repos: RepoEntry[];
  readonly claims: readonly Claim[];
  /** Holds a repo that no entry names to what the entries hide. */
  readonly guarded: (repo: RepoEntry) => RepoEntry | undefined;
  readonly warnings: readonly string[];
}

const isSettled = ({ isGlobbed, givenName }: Found): boolean => !isGlobbed && givenName !== undefined;

function warningsOn(entry: Entry, found: readonly Found[]): string[] {
  const key = pathKeyOf(entry);
  return [
    ...(key === "doc-path" && entry["repo-path"]
      ? [`Config: ignored the repo-path ${entry["repo-path"]}, as its entry has a doc-path too.`]
      : []),
    ...includeGlobsOf(entry).warnings,
    ...(found.length === 0 ? [`Config: the ${key} ${entry[key]} matches no folder.`] : []),
  ];
}

/** One for each folder, or for each name that it was given. An entry that names it outright comes before a glob. */
function withoutRepeats(found: readonly Found[]): Found[] {
  const isSpareWorktree = (root: string): boolean => {
    const main = mainCheckoutOf(root);
    return main !== undefined && found.some(({ repo }) => realPathOf(repo.root) === main);
  };
  const namesAt = new Map<string, string[]>();
  return found
    .toSorted((a, b) => Number(a.isGlobbed) - Number(b.isGlobbed))
    .filter((each) => {
      if (each.isGlobbed && isSpareWorktree(each.repo.root)) return false;
      const folder = identityOf(each.repo);
      const names = namesAt.get(folder);
      if (names && (!isSettled(each) || names.includes(each.repo.name))) return false;
      namesAt.set(folder, [...(names ?? []), each.repo.name]);
      return true;
    });
}

function claimsOf(found: Found, served: RepoEntry | undefined): Claim[] {
  const { repo, givenName = repo.name } = found;
  return (foldedName(givenName) === foldedName(repo.name) ? [repo.name] : [repo.name, givenName]).map((name) => ({
    name,
    isSettled: isSettled(found),
    repo: served?.name === name ? served : undefined,
  }));
}

export function servedRepos(config: Pick<Config, "entries" | "skipped">, configFolder: string): ServedRepos {
  const warnings: string[] = [];
  const found = config.entries.flatMap((entry) => {
    const own = foundBy(entry, configFolder);
    warnings.push(...warningsOn(entry, own));
    return own;
  });
  const skipped = config.skipped.flatMap((entry) => foundBy(entry, configFolder));
  const guarded = guardsOf(
    found.map(({ repo }) => repo),
    skipped.map(({ repo }) => repo),
  );

  const claimants = withoutRepeats(found);
  const ownNames = new Set(claimants.map(({ repo }) => repo.name));
  const taken = new Set<string>();
  const served = new Map<Found, RepoEntry>();
  for (const claimant of claimants) {
    const repo = guarded(claimant.repo);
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
    claims: [...claimants, ...skipped].flatMap((each) => claimsOf(each, served.get(each))),
    guarded,
    warnings,
  };
}
