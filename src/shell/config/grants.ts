import type { RepoEntry } from "./repo-entries";

/** Which repo a name in a token's `repos` stands for. Never one that got the name by coming first. */

export interface Claim {
  readonly name: string;
  /** Set when the name is the `repo-name` of an entry for that one folder. */
  readonly isSettled: boolean;
  /** Undefined when the claimant is served under another name, or not at all. */
  readonly repo: RepoEntry | undefined;
}

export const foldedName = (name: string): string => name.trim().normalize().toLowerCase();

/** The repo, or why there is none, completing "it …". */
export function repoGrantedBy(name: string, claims: readonly Claim[]): RepoEntry | string {
  const alike = claims.filter((claim) => foldedName(claim.name) === foldedName(name));
  const settled = alike.filter((claim) => claim.isSettled && claim.name === name);
  const [first, second] = settled.length > 0 ? settled : alike;
  if (second) return "is claimed by more than one repo";
  return first?.repo ?? "is the name of no repo that is served under its own name";
}
