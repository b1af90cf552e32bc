import { MARKDOWN_EXTENSION } from "../../core/layout/paths";
import { LIMITS, megabytes } from "../../core/limits";
import { blocksOf } from "../../core/markdown/block-table";
import { type Content, contentOf, lineCount } from "../../core/markdown/content";
import { looksBinary } from "../../core/markdown/encoding";
import type { RepoTree, SourceFile } from "../../core/tree";
import { hasherLoaded, hashOf } from "./hashes";
import { type Analysed, type Kept, keepTree } from "./kept";
import type { Located } from "./list-files";
import type { ListedRepo } from "./list-repo";
import type { Pace } from "./pace";
import { BINARY, readBytes } from "./read-file";

type OnMarkdown = (content: Content) => void;

const PAST_THE_LIMIT = `is past the limit of ${megabytes(LIMITS.repoBytes)} in a repo`;

function analyse(file: string, bytes: Uint8Array, onMarkdown?: OnMarkdown): Content | string {
  if (looksBinary(bytes)) return BINARY;
  const content = contentOf(bytes);
  if (lineCount(content) > LIMITS.fileLines) return `has more than the limit of ${LIMITS.fileLines} lines`;
  if (!MARKDOWN_EXTENSION.test(file)) return content;
  // Done here, where the caller can pause between files, rather than all at once later.
  blocksOf(content);
  onMarkdown?.(content);
  return content;
}

function readFile({ path, real }: Located, { byHash }: Kept, onNewMarkdown?: OnMarkdown): Analysed {
  const bytes = readBytes(real);
  if (typeof bytes === "string") return { content: bytes, size: 0 };
  const hash = hashOf(bytes);
  const analysed = byHash.get(hash) ?? { content: analyse(path, bytes, onNewMarkdown), size: bytes.length };
  byHash.set(hash, analysed);
  return analysed;
}

/** Reads every byte of a repo's documents. Nothing is trusted by its size or time. */
export async function readRepo(
  listed: ListedRepo,
  today: string,
  pace: Pace,
  onNewMarkdown?: OnMarkdown,
): Promise<RepoTree> {
  const { repo, layout, kept, rereading } = listed;
  const { name, docPath, trustLevel } = repo;
  await hasherLoaded;
  for (const steps = rereading.finish(); !steps.next().done;) if (pace.step()) await pace.pause(name);

  const inUse = new Set<Analysed>();
  const files: SourceFile[] = [];
  const skipped = [...listed.skipped];
  let size = 0;
  const load = (file: Located): Content | string => {
    const hash = rereading.hashes.get(file);
    const analysed = (hash && kept.byHash.get(hash)) || readFile(file, kept, onNewMarkdown);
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
