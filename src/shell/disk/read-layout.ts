import path from "node:path";
import { foldersDeclaredIn, MARKERS } from "../../core/layout/markers";
import type { Layout } from "../../core/layout/rules";
import { LIMITS } from "../../core/limits";
import { decodeText } from "../../core/markdown/encoding";
import type { Skip } from "../../core/tree";
import type { RepoEntry } from "../config/repos";
import type { Follower } from "./boundary";
import { statOf } from "./probe";
import { readBytes } from "./read-file";

/** A repo's layout, with the ADR folders that its marker files declare. */
export function readLayout(
  { root, docsFolder, format }: RepoEntry,
  follow: Follower,
): { layout: Layout; skipped: Skip[] } {
  const present = format ? [] : MARKERS.filter(({ file }) => statOf(path.join(root, file)));
  const readings = present.map((marker) => {
    const target = follow(path.join(root, marker.file));
    const bytes = "refusal" in target ? target.refusal : readBytes(target.real, LIMITS.configBytes);
    return {
      marker,
      ...(typeof bytes === "string" ? { folders: [], problem: bytes } : foldersDeclaredIn(marker, decodeText(bytes))),
    };
  });
  return {
    layout: { docsFolder, format, declaredFolders: readings.flatMap(({ folders }) => folders) },
    skipped: readings.flatMap(({ marker, problem }) => (problem ? { path: marker.file, reason: problem } : [])),
  };
}
