import path from "node:path";
import { LIMITS } from "../../core/base/limits";
import { foldersDeclaredIn, type Marker, MARKERS } from "../../core/document/layout/markers";
import { decodeText } from "../../core/document/text/encoding";
import type { RepoEntry } from "../config/repo-entries";
import { statOf } from "../disk/path-probes";
import { readBytes } from "../disk/read-file";
import type { Follower } from "./boundary";
import type { KnownLayout } from "./kept";

type MarkerFile = { readonly marker: Marker } & ({ readonly text: string } | { readonly problem: string });

function readMarker(marker: Marker, root: string, follow: Follower): MarkerFile {
  const target = follow(path.join(root, marker.file));
  const bytes = "refusal" in target ? target.refusal : readBytes(target.real, LIMITS.configBytes);
  return typeof bytes === "string" ? { marker, problem: bytes } : { marker, text: decodeText(bytes) };
}

/** A repo's layout, with the folders that its marker files declare. `last` is given back while it still holds. */
export function readLayout(repo: RepoEntry, follow: Follower, last?: KnownLayout): KnownLayout {
  const { root, docsFolder, format, coversTop, include } = repo;
  const present = format ? [] : MARKERS.filter(({ file }) => statOf(path.join(root, file)));
  const files = present.map((marker) => readMarker(marker, root, follow));
  const settings = { docsFolder, format, coversTop, include };
  const madeFrom = JSON.stringify([settings, files]);
  if (last?.madeFrom === madeFrom) return last;

  const declarations = files.map((file) => ({
    path: file.marker.file,
    ...("text" in file ? foldersDeclaredIn(file.marker, file.text) : { folders: [], problem: file.problem }),
  }));
  return {
    madeFrom,
    layout: { ...settings, declaredFolders: declarations.flatMap(({ folders }) => folders) },
    skipped: declarations.flatMap(({ path, problem }) => (problem ? { path, reason: problem } : [])),
    placements: new Map(),
  };
}
