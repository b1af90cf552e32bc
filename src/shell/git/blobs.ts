import { createHash } from "node:crypto";
import { memo } from "../../core/base/memo";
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

const sizesKnownOf = memo<Clone, Map<string, number | undefined>>(() => new Map());

/** The size of each blob, so that none past a limit is read. One that the clone cannot give has none. */
export async function blobSizes(
  clone: Clone,
  ids: readonly string[],
): Promise<ReadonlyMap<string, number | undefined>> {
  const sizes = sizesKnownOf(clone);
  const unknown = ids.filter((id) => !sizes.has(id));
  if (unknown.length === 0) return sizes;
  const absent = await absentFrom(clone);
  const asked = unknown.filter((id) => !absent.has(id));
  const listed = asked.length > 0 ? await clone.git.text(["cat-file", "--batch-check"], `${asked.join("\n")}\n`) : "";
  for (const id of unknown) sizes.set(id, undefined);
  for (const [, id = "", size] of listed?.matchAll(/^(\w+) blob (\d+)$/gm) ?? []) sizes.set(id, Number(size));
  return sizes;
}

export async function readBlobs({ git }: Clone, ids: readonly string[]): Promise<Map<string, Uint8Array>> {
  const blobs = new Map<string, Uint8Array>();
  const output = ids.length > 0 ? await git.bytes(["cat-file", "--batch"], `${ids.join("\n")}\n`) : undefined;
  for (let at = 0, end; output && (end = output.indexOf("\n", at)) >= 0;) {
    const [id = "", , size] = output.toString("latin1", at, end).split(" ");
    at = end + 1;
    if (size === undefined) continue;
    blobs.set(id, output.subarray(at, (at += Number(size))));
    at++;
  }
  return blobs;
}
