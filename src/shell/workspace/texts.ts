import { sum } from "../../core/base/collections";
import { LIMITS } from "../../core/base/limits";
import { memo } from "../../core/base/memo";
import { contentOf, lineCount } from "../../core/document/text/content";
import { decodeText, looksBinary } from "../../core/document/text/encoding";
import { contentHashOf } from "../disk/content-hash";
import { linkStatOf } from "../disk/path-probes";
import { BINARY, PAST_THE_LIMIT, readBytes, type TextRead } from "../disk/read-file";
import { blobIdsOf, readBlobs } from "../git/blobs";
import { type Clone, pathIn } from "../git/clone";
import { incomingFor, isAsCommitted, isIncoming } from "../git/facts";
import { filteredAmong } from "../git/filtered";
import type { LocatedFile } from "./boundary";
import type { Analysed, RepoCache } from "./cache";

/** Reads each file's text: from the disk, or from the fetched branch where `git pull` would replace it. */

export interface ReadFile {
  readonly file: LocatedFile;
  /** Undefined for a file that only the fetched branch has. */
  readonly text: Analysed | undefined;
  readonly isPulled?: boolean;
  /** Whether git stores it through a filter, so that no blob has its text. */
  readonly isFiltered?: boolean;
}

/** It has no ids, so it is like no blob. */
export const refused = (reason: string): Analysed => ({ content: reason, size: 0, ids: [] });

const LFS_POINTER = "version https://git-lfs.github.com/spec/";

function analyse(bytes: Uint8Array): Analysed {
  const isPointer = decodeText(bytes.subarray(0, LFS_POINTER.length)) === LFS_POINTER;
  const content = isPointer ? "only points to a text in Git LFS" : looksBinary(bytes) ? BINARY : contentOf(bytes);
  const isTooLong = typeof content !== "string" && lineCount(content) > LIMITS.fileLines;
  return { content: isTooLong ? `has more than the limit of ${LIMITS.fileLines} lines` : content, size: bytes.length };
}

/** Gives a file that only a filter makes differ from its blob the id of that blob. */
async function withStoredIds(clone: Clone, files: readonly ReadFile[]): Promise<readonly ReadFile[]> {
  const differing = files.map(({ file: { real }, text }) => {
    const file = text?.ids?.length && text.committed?.clone !== clone ? pathIn(clone, real) : undefined;
    return file && clone.committed?.has(file) && !isAsCommitted(clone, file, text?.ids) ? file : "";
  });
  const filtered = await filteredAmong(clone, differing.filter(Boolean));
  if (filtered.size === 0) return files;
  return files.map((read, index) => {
    const file = differing[index] ?? "";
    const id = filtered.has(file) ? clone.committed?.get(file) : undefined;
    return id && read.text ? { ...read, text: { ...read.text, ids: [id] }, isFiltered: true } : read;
  });
}

/** The texts of one reading of a repo. */
export class Texts {
  readonly byHash = new Map<bigint | string, Analysed>();
  /** How many files the fetched branch has otherwise, and that are read as they lie all the same. */
  unpulled = 0;
  private size = 0;

  constructor(
    private readonly cache: RepoCache,
    private readonly clone: Clone | undefined,
  ) {}

  fromDisk(file: LocatedFile): ReadFile {
    const { clone } = this;
    if (clone?.incoming.size && isIncoming(clone, file.real) && (clone.isBare || !linkStatOf(file.real)))
      return { file, text: undefined };
    const bytes = this.size > LIMITS.repoBytes ? PAST_THE_LIMIT : readBytes(file.real);
    if (typeof bytes === "string") return { file, text: refused(bytes) };
    const hash = contentHashOf(bytes);
    const text = this.known(hash) ?? analyse(bytes);
    this.byHash.set(hash, text);
    this.size += bytes.length;
    const like = clone?.head ?? clone?.upstream?.commit;
    if (like && text.ids?.[0]?.length !== like.length) text.ids = blobIdsOf(bytes, like);
    return { file, text };
  }

  /** The same files as they would be after `git pull`. */
  async pulled(asTheyLie: readonly ReadFile[]): Promise<readonly ReadFile[]> {
    const { clone } = this;
    const files = clone ? await withStoredIds(clone, asTheyLie) : asTheyLie;
    if (!clone?.incoming.size) return files;
    const ids = files.map(({ file, text }) => incomingFor(clone, file.real, text?.ids));
    const wanted = clone.whyNotPulled ? [] : ids.filter((id) => typeof id === "string");
    const room = LIMITS.repoBytes - sum(wanted.map((id) => this.known(id)?.size ?? 0));
    const blobs = await readBlobs(
      clone,
      wanted.filter((id) => !this.known(id)),
      { room },
    );
    this.size -= sum(files.map(({ text }) => text?.size ?? 0));
    return files.flatMap((onDisk, index) => {
      const id = ids[index];
      const text = id && !clone.whyNotPulled && !onDisk.isFiltered ? this.fromBlob(id, blobs.get(id)) : undefined;
      if (id === null && !clone.whyNotPulled) return [];
      if (id !== undefined && !text) this.unpulled++;
      const read = text ? { file: onDisk.file, text, isPulled: true } : onDisk;
      if (this.size > LIMITS.repoBytes) return { ...read, text: refused(PAST_THE_LIMIT) };
      this.size += read.text?.size ?? 0;
      return read;
    });
  }

  private fromBlob(id: string, blob: Uint8Array | string | undefined): Analysed | undefined {
    if (blob === PAST_THE_LIMIT) return refused(blob);
    const text = this.known(id) ?? (typeof blob === "string" ? refused(blob) : blob && { ...analyse(blob), ids: [id] });
    if (text) this.byHash.set(id, text);
    return text;
  }

  private known(hash: bigint | string): Analysed | undefined {
    return this.cache.whole?.byHash.get(hash) ?? this.cache.records?.byHash.get(hash) ?? this.byHash.get(hash);
  }
}

const markerBlobsOf = memo<Clone, Map<string, Uint8Array | string | undefined>>(() => new Map());

/** A marker file as `git pull` would leave it: null where it would go, and undefined where it stays as it is. */
export async function markerOncePulled(clone: Clone, real: string): Promise<TextRead | null | undefined> {
  if (clone.whyNotPulled || !clone.upstream) return undefined;
  const bytes = linkStatOf(real) && readBytes(real, LIMITS.configBytes);
  const id = incomingFor(
    clone,
    real,
    typeof bytes === "string" ? [] : bytes && blobIdsOf(bytes, clone.upstream.commit),
  );
  if (typeof id !== "string") return id;
  const blobs = markerBlobsOf(clone);
  if (!blobs.has(id)) blobs.set(id, (await readBlobs(clone, [id], { limit: LIMITS.configBytes })).get(id));
  const blob = blobs.get(id);
  return typeof blob === "string" ? { problem: blob } : blob && { text: decodeText(blob) };
}
