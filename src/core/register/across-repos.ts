import { pattern, upTo } from "../base/pattern";
import { folderOf, resolvePath } from "../document/layout/paths";
import { FEATURE_FOLDER } from "../document/layout/record-paths";
import type { Decision } from "../extract/decisions/decisions";
import type { Document } from "../extract/document";
import type { Mention } from "../language/mentions";
import type { Reference } from "../language/references";
import type { Catalog } from "./catalog/catalog";
import { candidatesIn, directoryOf, nameOfRecord } from "./directory";
import { tellingWordsShared } from "./sameness";

/** Finds the record that a mention means among the repos in view. One out of view counts as one that does not exist. */

export interface RecordsMeant {
  readonly candidates: readonly Decision[];
  /** Whether it may as well lie in a repo that is not in view. */
  readonly mayBeElsewhere?: boolean;
}

/** The catalogs in view, by their names in lower case. */
export type Catalogs = ReadonlyMap<string, Catalog>;

const ELSEWHERE: RecordsMeant = { candidates: [], mayBeElsewhere: true };
/** GitHub, GitLab, Gitea and Bitbucket. */
const ON_A_FORGE = /\/([^/]+)\/(?:-\/)?(?:blob|tree|raw|src(?:\/branch)?)\/[^/]+\/(.+)/;
const BESIDE_THIS_REPO = /^(?:\.\.\/)*([^/]+)\/(.+)/;
const HOLDS_FEATURES = pattern`^(?:${FEATURE_FOLDER}|\.*)$`;

function byUrl(catalogs: Catalogs, own: Catalog, reference: Reference, url: string): RecordsMeant {
  const [, repo, path = ""] = ON_A_FORGE.exec(url) ?? [];
  const [, , ...steps] = url.toLowerCase().split("/");
  const named = (repo === undefined ? steps : [repo.toLowerCase()]).map((step) => catalogs.get(step)).find(Boolean);
  if (repo !== undefined && named) return { candidates: candidatesIn(named, { ...reference, file: path }) };
  if (repo === undefined) {
    // The id in a link's words is that of whatever repo the link leads to.
    const candidates = candidatesIn(named ?? own, { ...reference, id: undefined });
    return candidates.length > 0 ? { candidates } : ELSEWHERE;
  }
  // A checkout may have another name than its repo, but two repos may as well have one path.
  const candidates = [...catalogs.values()].flatMap((each) => directoryOf(each).at(path.replace(/\/$/, "")));
  return { candidates, mayBeElsewhere: true };
}

function byPath(catalogs: Catalogs, own: Catalog, reference: Reference, file: string, from: Document): RecordsMeant {
  const [, first = "", rest = ""] = BESIDE_THIS_REPO.exec(file) ?? [];
  const climbs = (/^(?:\.\.\/)*/.exec(file)?.[0].length ?? 0) / "../".length;
  const leavesRepo = climbs >= from.path.split("/").length;
  const sibling = catalogs.get(first.toLowerCase());
  const isThere =
    sibling && climbs === 0 && directoryOf(sibling).at(rest).length > 0 && directoryOf(own).at(file).length === 0;
  if (!leavesRepo && !isThere) return { candidates: candidatesIn(own, reference, from) };
  return sibling ? { candidates: candidatesIn(sibling, { ...reference, file: rest }) } : ELSEWHERE;
}

export function recordsMeantBy(
  catalogs: Catalogs,
  { record, owner, ownerAfter, remark }: Mention,
  from: Document,
): RecordsMeant {
  const own = catalogs.get(from.repoName.toLowerCase());
  if (!own || !record) return { candidates: [] };
  const { file, id } = record;
  if (file?.includes("://")) return byUrl(catalogs, own, record, file);
  if (file !== undefined) return byPath(catalogs, own, record, file, from);
  const words = `${owner?.name ?? ""} ${upTo(remark ?? "", /[.;)] /)}`;
  const named = [owner, ownerAfter].map((each) => catalogs.get(each?.name.toLowerCase() ?? "")).find(Boolean);
  if (named) return { candidates: candidatesIn(named, record, named === own ? from : undefined, words) };
  if (owner?.isSure || ownerAfter?.isSure) return ELSEWHERE;
  const candidates = candidatesIn(own, record, from, words);
  if (id?.owner && candidates.length === 0) {
    const repo = catalogs.get(id.owner);
    return repo ? { candidates: candidatesIn(repo, { ...record, id: { ...id, owner: "" } }) } : ELSEWHERE;
  }
  // "The caching ADR-4" is ours if it is about caching.
  const isOurs = !owner || candidates.some((each) => tellingWordsShared(nameOfRecord(each), owner.name) > 0);
  return { candidates, mayBeElsewhere: !isOurs };
}

/** The repo whose single decision a mention means. Undefined where it surely means one that is not in view. */
export function repoMeantBy(catalogs: Catalogs, mention: Mention, from: Document): Catalog | undefined {
  const { owner, ownerAfter, record: { file = "" } = {} } = mention;
  const isOutside = file.includes("://") || (file !== "" && resolvePath(folderOf(from.path), file) === undefined);
  const inPath = isOutside ? (ON_A_FORGE.exec(file) ?? BESIDE_THIS_REPO.exec(file))?.[1] : undefined;
  // After a bare id, "(search)" is a remark.
  const after = owner?.isSure || ownerAfter?.isSure ? ownerAfter : undefined;
  const named = [inPath, owner?.within, after?.name].map((name) => catalogs.get(name?.toLowerCase() ?? ""));
  const isElsewhere = isOutside || ownerAfter?.holder?.startsWith("repo") || !HOLDS_FEATURES.test(owner?.within ?? "");
  return named.find(Boolean) ?? (isElsewhere ? undefined : catalogs.get(from.repoName.toLowerCase()));
}

/** The records that a text outside the repos may mean. A bare id is the current repo's, if that has one. */
export function recordsCitedBy(
  catalogs: readonly Catalog[],
  { record, owner, ownerAfter }: Mention,
  currentRepo: string | undefined,
): Decision[] {
  if (!record) return [];
  const names = [owner?.name, ownerAfter?.name, record.id?.owner, ...(record.file?.split("/") ?? [])].map((name) =>
    name?.toLowerCase(),
  );
  const named = catalogs.filter(({ tree }) => names.includes(tree.name.toLowerCase()));
  if (named.length === 0 && (owner?.isSure || ownerAfter?.isSure || record.file?.includes("://"))) return [];
  // The id in a link's words is that of whatever the link leads to.
  const reference = record.file === undefined || record.fragment ? record : { ...record, id: undefined };
  const all = (named.length > 0 ? named : catalogs).flatMap((catalog) => candidatesIn(catalog, reference));
  const own = all.filter(({ document }) => document.repoName === currentRepo);
  return own.length > 0 ? own : all;
}
