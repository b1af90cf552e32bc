import fs from "node:fs";
import path from "node:path";
import xxhash from "xxhash-wasm";
import { MARKDOWN_EXTENSION } from "../../core/layout/paths";
import { classify } from "../../core/layout/rules";
import { LIMITS, megabytes } from "../../core/limits";
import { type Content, contentOf, lineCount } from "../../core/markdown/content";
import { blocksOf } from "../../core/markdown/block-table";
import { looksBinary } from "../../core/markdown/encoding";
import { memo } from "../../core/memo";
import type { RepoTree, SourceFile, UnreachableRepo } from "../../core/tree";
import type { RepoEntry } from "../config/repos";
import { followerFor } from "./boundary";
import { Listing } from "./list-files";
import type { Pace } from "./pace";
import { codeOf } from "./probe";
import { BINARY, readBytes } from "./read-file";
import { readLayout } from "./read-layout";

/** All that outlives a call: what was made of each file's bytes, under a hash of those bytes, so never stale. */
interface Kept {
  /** A string says why the bytes were refused. */
  readonly contents: Map<bigint, Content | string>;
  tree?: RepoTree;
}

const keptByRepo = new Map<string, Kept>();
const hasher = xxhash();

const keyOf = ({ name, root, docsFolder }: RepoEntry): string => JSON.stringify([name, root, docsFolder]);

/** Forgets the repos that have left the config. */
export function keepOnly(repos: readonly RepoEntry[]): void {
  const keys = new Set(repos.map(keyOf));
  for (const key of keptByRepo.keys()) if (!keys.has(key)) keptByRepo.delete(key);
}

const pathsOf = memo(({ files }: RepoTree) => new Set(files.map((file) => file.path)));

function whyUnreachable({ root, docsFolder, mayLackDocs }: RepoEntry): string | undefined {
  const folder = mayLackDocs ? root : path.join(root, docsFolder);
  try {
    fs.accessSync(folder, fs.constants.R_OK);
    return fs.statSync(folder).isDirectory() ? undefined : "is not a folder";
  } catch (error) {
    return codeOf(error) === "ENOENT" ? "does not exist" : `cannot be read (${codeOf(error)})`;
  }
}

function analyse(file: string, bytes: Uint8Array, onMarkdown?: (content: Content) => void): Content | string {
  if (looksBinary(bytes)) return BINARY;
  const content = contentOf(bytes);
  if (lineCount(content) > LIMITS.fileLines) return `has more than the limit of ${LIMITS.fileLines} lines`;
  if (!MARKDOWN_EXTENSION.test(file)) return content;
  // Done here, where the caller can pause between files, rather than all at once later.
  blocksOf(content);
  onMarkdown?.(content);
  return content;
}

/** Handing back the same object for the same files lets the core reuse what it worked out from them. */
function isSameTree({ files: a, ...restOfA }: RepoTree, { files: b, ...restOfB }: RepoTree): boolean {
  const isSameFile = (file: SourceFile, index: number): boolean =>
    file.path === b[index]?.path && file.content === b[index].content;
  return a.length === b.length && a.every(isSameFile) && JSON.stringify(restOfA) === JSON.stringify(restOfB);
}

/** Lists the repo and reads every byte of its documents. Nothing is trusted by its size or time. */
export async function readRepo(
  repo: RepoEntry,
  today: string,
  pace: Pace,
  onNewMarkdown?: (content: Content) => void,
): Promise<RepoTree | UnreachableRepo> {
  const { name, docPath, trustLevel } = repo;
  const reason = whyUnreachable(repo);
  if (reason) {
    keptByRepo.delete(keyOf(repo));
    return { name, docPath, reason };
  }
  const follow = followerFor(repo);
  const { layout, skipped } = readLayout(repo, follow);
  const kept = keptByRepo.get(keyOf(repo)) ?? { contents: new Map<bigint, Content | string>() };
  keptByRepo.set(keyOf(repo), kept);
  // A path that was wanted under the same layout still is, which spares classifying it.
  const isSameLayout = JSON.stringify(kept.tree?.layout) === JSON.stringify(layout);
  const known = kept.tree && isSameLayout ? pathsOf(kept.tree) : undefined;
  const listing = new Listing(repo, layout, follow, (file) => known?.has(file) || classify(layout, file) !== undefined);
  for (const steps = listing.run(); !steps.next().done;) if (pace.step()) await pace.pause(name);

  const hash = await hasher;
  const inUse = new Set<bigint>();
  const files: SourceFile[] = [];
  let size = 0;
  const load = (file: string, real: string): Content | string => {
    const bytes =
      size > LIMITS.repoBytes ? `is past the limit of ${megabytes(LIMITS.repoBytes)} in a repo` : readBytes(real);
    if (typeof bytes === "string") return bytes;
    const key = hash.h64Raw(bytes);
    const content = kept.contents.get(key) ?? analyse(file, bytes, onNewMarkdown);
    kept.contents.set(key, content);
    inUse.add(key);
    size += bytes.length;
    return content;
  };
  for (const { path: file, real } of listing.files) {
    const content = load(file, real);
    if (typeof content === "string") listing.skipped.push({ path: file, reason: content });
    else files.push({ path: file, content });
    if (pace.step()) await pace.pause(name);
  }
  for (const key of kept.contents.keys()) if (!inUse.has(key)) kept.contents.delete(key);

  const tree = {
    name,
    docPath,
    layout,
    files,
    skipped: [...skipped, ...listing.skipped],
    reader: { trustLevel, today },
  };
  return (kept.tree = kept.tree && isSameTree(kept.tree, tree) ? kept.tree : tree);
}
