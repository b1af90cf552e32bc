import { LIMITS, megabytes } from "../../core/base/limits";
import { type Content, contentOf, lineCount } from "../../core/text/content";
import { looksBinary } from "../../core/text/encoding";
import type { RepoTree, SourceFile } from "../../core/tree";
import { BINARY, readBytes } from "../disk/read-file";
import { hasherLoaded, hashOf } from "./hashes";
import { type Analysed, type Kept, keepTree } from "./kept";
import type { Located } from "./list-files";
import type { ListedRepo } from "./list-repo";
import type { Pace } from "./pace";

const PAST_THE_LIMIT = `is past the limit of ${megabytes(LIMITS.repoBytes)} in a repo`;

function analyse(bytes: Uint8Array): Content | string {
  if (looksBinary(bytes)) return BINARY;
  const content = contentOf(bytes);
  return lineCount(content) > LIMITS.fileLines ? `has more than the limit of ${LIMITS.fileLines} lines` : content;
}

function readFile({ real }: Located, { byHash }: Kept): Analysed {
  const bytes = readBytes(real);
  if (typeof bytes === "string") return { content: bytes, size: 0 };
  const hash = hashOf(bytes);
  let analysed = byHash.get(hash);
  if (!analysed) byHash.set(hash, (analysed = { content: analyse(bytes), size: bytes.length }));
  return analysed;
}

/** Reads every byte of a repo's documents. Nothing is trusted by its size or time. */
export async function readRepo(listed: ListedRepo, today: string, pace: Pace): Promise<RepoTree> {
  const { repo, layout, kept } = listed;
  const { name, docPath, trustLevel } = repo;
  await hasherLoaded;

  const inUse = new Set<Analysed>();
  const files: SourceFile[] = [];
  const skipped = [...listed.skipped];
  let size = 0;
  const load = (file: Located): Content | string => {
    const analysed = readFile(file, kept);
    inUse.add(analysed);
    size += analysed.size;
    return analysed.content;
  };
  for (const file of listed.files) {
    const content = size > LIMITS.repoBytes ? PAST_THE_LIMIT : load(file);
    if (typeof content === "string") skipped.push({ path: file.path, reason: content });
    else files.push({ path: file.path, content });
    if (pace.step()) await pace.pause(name);
  }
  return keepTree(kept, { name, docPath, layout, files, skipped, reader: { trustLevel, today } }, inUse);
}
