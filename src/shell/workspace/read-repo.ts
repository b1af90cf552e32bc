import { LIMITS, megabytes } from "../../core/base/limits";
import { type Content, contentOf, lineCount } from "../../core/document/text/content";
import { looksBinary } from "../../core/document/text/encoding";
import type { RepoTree, SourceFile } from "../../core/document/tree";
import { BINARY, readBytes } from "../disk/read-file";
import type { Located } from "./excluder";
import { hasherLoaded, hashOf } from "./hashes";
import { type Analysed, keepTree } from "./kept";
import type { ListedRepo } from "./list-repo";
import type { Pace } from "./pace";

const PAST_THE_LIMIT = `is past the limit of ${megabytes(LIMITS.repoBytes)} in a repo`;

function analyse(bytes: Uint8Array): Analysed {
  if (looksBinary(bytes)) return BINARY;
  const content = contentOf(bytes);
  return lineCount(content) > LIMITS.fileLines ? `has more than the limit of ${LIMITS.fileLines} lines` : content;
}

/** Reads every byte of a repo's documents. Nothing is trusted by its size or time. */
export async function readRepo(listed: ListedRepo, pace: Pace): Promise<RepoTree> {
  const { repo, extent, layout, placements, uncovered, kept } = listed;
  const { name, docPath, trustLevel } = repo;
  await hasherLoaded;

  const byHash = new Map<bigint, Analysed>();
  const files: SourceFile[] = [];
  const skipped = [...listed.skipped];
  let size = 0;
  const load = ({ real }: Located): Content | string => {
    const bytes = readBytes(real);
    if (typeof bytes === "string") return bytes;
    const hash = hashOf(bytes);
    const known = kept.whole?.byHash.get(hash) ?? kept.records?.byHash.get(hash) ?? byHash.get(hash);
    const analysed = known ?? analyse(bytes);
    byHash.set(hash, analysed);
    size += bytes.length;
    return analysed;
  };
  for (const file of listed.files) {
    const content = size > LIMITS.repoBytes ? PAST_THE_LIMIT : load(file);
    if (typeof content === "string") skipped.push({ path: file.path, reason: content });
    else files.push({ path: file.path, content, placement: placements?.get(file.path) ?? undefined });
    if (pace.step()) await pace.pause(name);
  }
  const today = new Date().toISOString().slice(0, 10);
  const tree = { name, docPath, layout, files, skipped, uncovered, reader: { trustLevel, today } };
  return keepTree(kept, extent, { tree, byHash });
}
