import type { Decision } from "../extract/decisions/decisions";
import type { Document } from "../extract/document";
import type { Catalog } from "./catalog/catalog";
import { candidatesIn, directoryOf, wordsSharedWith } from "./directory";
import type { Target } from "./old/claims";

/** Finds a claim's target among the repos in view. One out of view is treated as one that does not exist. */

export interface Resolution {
  readonly candidates: readonly Decision[];
  /** Whether it may as well lie in a repo that is not in view. */
  readonly mayBeElsewhere?: boolean;
}

/** By their names in lower case. */
export type Catalogs = ReadonlyMap<string, Catalog>;

const ELSEWHERE: Resolution = { candidates: [], mayBeElsewhere: true };
/** GitHub, GitLab, Gitea and Bitbucket. */
const ON_A_FORGE = /\/([^/]+)\/(?:-\/)?(?:blob|tree|raw|src(?:\/branch)?)\/[^/]+\/(.+)/;
const BESIDE_THIS_REPO = /^(?:\.\.\/)*([^/]+)\/(.+)/;

const orElsewhere = (candidates: readonly Decision[]): Resolution =>
  candidates.length > 0 ? { candidates } : ELSEWHERE;

function byUrl(catalogs: Catalogs, own: Catalog, target: Target, url: string): Resolution {
  const [, repo, path = ""] = ON_A_FORGE.exec(url) ?? [];
  // The id in a link's words is that of whatever repo the link leads to.
  const byFileAlone = { ...target, id: undefined };
  const [, , ...steps] = url.toLowerCase().split("/");
  const named = (repo === undefined ? steps : [repo.toLowerCase()]).map((step) => catalogs.get(step)).find(Boolean);
  if (repo === undefined) return orElsewhere(candidatesIn(named ?? own, byFileAlone));
  if (named) return { candidates: candidatesIn(named, { ...target, file: path }) };
  // A checkout may have another name than its repo. Two repos seldom have the same record at the same path.
  const holders = [...catalogs.values()].filter((each) => directoryOf(each).at(path.replace(/\/$/, "")).length > 0);
  return orElsewhere(holders.flatMap((each) => candidatesIn(each, { ...target, file: path })));
}

function byPath(catalogs: Catalogs, own: Catalog, target: Target, file: string, from: Document): Resolution {
  const [, first = "", rest] = BESIDE_THIS_REPO.exec(file) ?? [];
  const climbs = (/^(?:\.\.\/)*/.exec(file)?.[0].length ?? 0) / "../".length;
  const leavesRepo = climbs >= from.path.split("/").length;
  const sibling = catalogs.get(first.toLowerCase());
  if (leavesRepo) return sibling ? { candidates: candidatesIn(sibling, { ...target, file: rest }) } : ELSEWHERE;
  const inSibling = sibling && climbs === 0 && rest !== undefined ? directoryOf(sibling).at(rest) : [];
  const isThere = sibling !== undefined && inSibling.length > 0 && directoryOf(own).at(file).length === 0;
  return { candidates: isThere ? candidatesIn(sibling, { ...target, file: rest }) : candidatesIn(own, target, from) };
}

export function resolveTarget(catalogs: Catalogs, own: Catalog, target: Target, from: Document): Resolution {
  const { file, repoBefore, repoAfter, id } = target;
  if (file?.includes("://")) return byUrl(catalogs, own, target, file);
  if (file !== undefined) return byPath(catalogs, own, target, file, from);

  const named = [repoBefore?.name, repoAfter?.name]
    .map((name) => catalogs.get(name?.toLowerCase() ?? ""))
    .find(Boolean);
  if (named) return { candidates: candidatesIn(named, target, named === own ? from : undefined) };
  if (repoBefore?.isSure || repoAfter?.isSure) return ELSEWHERE;
  const candidates = candidatesIn(own, target, from);
  if (id?.owner && candidates.length === 0) {
    const owner = catalogs.get(id.owner);
    return owner ? { candidates: candidatesIn(owner, { ...target, id: { ...id, owner: "" } }) } : ELSEWHERE;
  }
  // "The caching ADR-4" is ours if it is about caching.
  const isOurs = !repoBefore || candidates.some((each) => wordsSharedWith(each, repoBefore.name) > 0);
  return { candidates, mayBeElsewhere: !isOurs };
}
