import path from "node:path";
import { type Declaration, foldersDeclaredIn, type Marker, MARKERS } from "../../core/layout/markers";
import type { Layout } from "../../core/layout/rules";
import { LIMITS } from "../../core/base/limits";
import { decodeText } from "../../core/text/encoding";
import type { Skip } from "../../core/tree";
import type { RepoEntry } from "../config/repos";
import type { Follower } from "./boundary";
import { statOf } from "../disk/probe";
import { readBytes } from "../disk/read-file";

const [MOST_REMEMBERED, LONGEST_REMEMBERED] = [1000, 4096];
const remembered = new Map<string, Declaration>();

/** Parsing YAML costs as much as listing a small repo, so the result is kept under the text. */
function declaredBy(marker: Marker, bytes: Uint8Array): Declaration {
  const text = decodeText(bytes);
  const key = `${marker.file} ${text}`;
  const declaration = remembered.get(key) ?? foldersDeclaredIn(marker, text);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (text.length <= LONGEST_REMEMBERED) remembered.set(key, declaration);
  return declaration;
}

/** A repo's layout, with the ADR folders that its marker files declare. */
export function readLayout(
  { root, docsFolder, format }: RepoEntry,
  follow: Follower,
): { layout: Layout; skipped: Skip[] } {
  const present = format ? [] : MARKERS.filter(({ file }) => statOf(path.join(root, file)));
  const readings = present.map((marker) => {
    const target = follow(path.join(root, marker.file));
    const bytes = "refusal" in target ? target.refusal : readBytes(target.real, LIMITS.configBytes);
    return { marker, ...(typeof bytes === "string" ? { folders: [], problem: bytes } : declaredBy(marker, bytes)) };
  });
  return {
    layout: { docsFolder, format, declaredFolders: readings.flatMap(({ folders }) => folders) },
    skipped: readings.flatMap(({ marker, problem }) => (problem ? { path: marker.file, reason: problem } : [])),
  };
}
