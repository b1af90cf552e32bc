import { createHash } from "node:crypto";
import { LIMITS } from "../../core/base/limits";
import { memo } from "../../core/base/memo";
import { PAST_THE_LIMIT, tooLarge } from "../disk/read-file";
import type { Clone } from "./clone";

/** Reads the texts that git holds, and names a text on disk as git would. */

/**
 * The ids that these bytes may have in a commit: as they are, and with the line ends that git stores. Git could say,
 * but would run the repo's filters to do so. `like` is any id of the repo, and tells which hash it uses.
 */
export function blobIdsOf(bytes: Uint8Array, like: string): string[] {
  const saved = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const stored = saved.includes(13) ? [Buffer.from(saved.toString("latin1").replaceAll("\r\n", "\n"), "latin1")] : [];
  return [saved, ...stored].map((form) =>
    createHash(like.length > 40 ? "sha256" : "sha1")
      .update(`blob ${form.length}\0`)
      .update(form)
      .digest("hex"),
  );
}

/** Asking a partial clone for a blob that it lacks would end the whole batch. */
const absentFrom = memo(async ({ git, isPartial, upstream }: Clone): Promise<Set<string>> => {
  if (!isPartial || !upstream) return new Set();
  const listed = await git.text(["rev-list", "--objects", "--no-walk", "--missing=print", upstream.commit]);
  return new Set(listed?.match(/(?<=^\?)\w+/gm));
});

/**
 * The bytes of each blob, or why not, completing "it …". Sizes are asked first, so that none past a limit is read. A
 * blob that git cannot give is left out.
 */
export async function readBlobs(
  clone: Clone,
  ids: readonly string[],
  { room = LIMITS.repoBytes, limit = LIMITS.fileBytes } = {},
): Promise<Map<string, Uint8Array | string>> {
  const batch = async (option: string, asked: readonly string[]): Promise<Buffer | undefined> =>
    asked.length > 0 ? clone.git.bytes(["cat-file", option], `${asked.join("\n")}\n`) : undefined;
  const absent = ids.length > 0 ? await absentFrom(clone) : undefined;
  const sizes = await batch(
    "--batch-check",
    [...new Set(ids)].filter((id) => !absent?.has(id)),
  );
  const blobs = new Map<string, Uint8Array | string>();
  const fitting: string[] = [];
  for (const [, id = "", size] of sizes?.toString().matchAll(/^(\w+) blob (\d+)$/gm) ?? []) {
    if (room < 0) blobs.set(id, PAST_THE_LIMIT);
    else if (Number(size) > limit) blobs.set(id, tooLarge(limit));
    else {
      room -= Number(size);
      fitting.push(id);
    }
  }
  const output = await batch("--batch", fitting);
  for (let at = 0, end; output && (end = output.indexOf("\n", at)) >= 0;) {
    const [id = "", , size] = output.toString("latin1", at, end).split(" ");
    at = size === undefined ? end + 1 : end + Number(size) + 2;
    if (size !== undefined) blobs.set(id, output.subarray(end + 1, at - 1));
  }
  return blobs;
}
