import os from "node:os";
import type { GitFolders } from "../disk/git-folders";
import { configHome } from "../disk/path-probes";
import { bytesIfAny } from "../disk/read-file";
import type { Git } from "./run-git";

/** Where a clone's branches point, and the files that change when they move. */

export const [LOCAL, FETCHED] = ["refs/heads/", "refs/remotes/origin/"];
export const USUAL_NAMES = ["main", "master"];

export interface Refs {
  readonly commitOf: (ref: string) => string | undefined;
  /** The branch that a symbolic ref, such as HEAD, names. */
  readonly targetOf: (ref: string) => string | undefined;
}

function refsInFiles({ own, common }: GitFolders): Refs {
  const textOf = (file: string): string | undefined => bytesIfAny(file)?.toString().trim();
  const loose = (ref: string): string | undefined => textOf(`${ref === "HEAD" ? own : common}/${ref}`);
  const targetOf = (ref: string): string | undefined => /^ref: (refs\/.+)/.exec(loose(ref) ?? "")?.[1];
  let packed: string | undefined;
  const packedAs = (ref: string): string | undefined => {
    const end = (packed ??= `${textOf(`${common}/packed-refs`)}\n`).indexOf(` ${ref}\n`);
    return end < 0 ? undefined : packed.slice(packed.lastIndexOf("\n", end) + 1, end);
  };
  const commitOf = (ref: string): string | undefined => {
    const branch = targetOf(ref) ?? ref;
    // It becomes an argument of git's, so nothing but an id will do.
    return /^[\da-f]{40,64}$/.exec(loose(branch) ?? packedAs(branch) ?? "")?.[0];
  };
  return { commitOf, targetOf };
}

/** Git is asked only where the files do not say, as with reftable: starting it is most of what a clone costs. */
export async function readRefs(folders: GitFolders, git: Git): Promise<Refs> {
  const inFiles = refsInFiles(folders);
  if (inFiles.commitOf("HEAD")) return inFiles;
  const format = "--format=%(refname) %(objectname) %(symref) %(HEAD)";
  const rows = (await git.text(["for-each-ref", format, LOCAL, FETCHED]))?.split("\n").map((row) => row.split(" "));
  const [own, commit] = rows?.find(([, , , mark]) => mark === "*") ?? [];
  const head = commit ?? (rows && (await git.text(["rev-parse", "--quiet", "--verify", "HEAD"]))?.trim());
  const byName = new Map([...(rows ?? []), ["HEAD", head, own]].map((row) => [row[0], row]));
  return { commitOf: (ref) => byName.get(ref)?.[1] || undefined, targetOf: (ref) => byName.get(ref)?.[2] || undefined };
}

/** The files that git's answers come from. The user's config is one, since it says whose repos git will read. */
export function sourcesOf(folders: GitFolders): string[] {
  const { own, common } = folders;
  const { targetOf } = refsInFiles(folders);
  const named = ["HEAD", `${FETCHED}HEAD`].flatMap(
    (ref) => targetOf(ref)?.replace(LOCAL, "").replace(FETCHED, "") ?? [],
  );
  const refs = [...new Set([...named, ...USUAL_NAMES])].flatMap((name) => [LOCAL + name, FETCHED + name]);
  return [
    `${own}/HEAD`,
    `${common}/${FETCHED}HEAD`,
    ...[...refs, "packed-refs", "reftable/tables.list", "shallow", "config"].map((name) => `${common}/${name}`),
    ...(own === common ? [] : [`${own}/reftable/tables.list`]),
    process.env["GIT_CONFIG_GLOBAL"] ?? `${os.homedir()}/.gitconfig`,
    `${configHome()}/git/config`,
  ];
}
