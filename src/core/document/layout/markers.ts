import { field, parseYaml } from "../../base/structured";
import { resolvePath } from "./paths";
import type { DeclaredFolder } from "./placement";

export interface DeclaredFolders {
  readonly folders: DeclaredFolder[];
  readonly problem?: string;
}

export interface Marker {
  readonly file: string;
  readonly tool: DeclaredFolder["tool"];
  /** The folders that the file names, or undefined when it cannot be understood. */
  readonly folders: (text: string) => unknown[] | undefined;
}

function log4brainsFolders(text: string): unknown[] | undefined {
  const project = field(parseYaml(text), "project");
  if (project === undefined) return undefined;
  return [project, field(project, "packages")].flat().map((each) => field(each, "adrFolder"));
}

/** Files at a repo's root that say where its ADRs are. */
export const MARKERS: readonly Marker[] = [
  { file: ".adr-dir", tool: "adr-tools", folders: (text) => text.trim().split("\n", 1) },
  { file: ".log4brains.yml", tool: "log4brains", folders: log4brainsFolders },
];

const isName = (value: unknown): value is string => typeof value === "string" && value !== "";

export function foldersDeclaredIn(marker: Marker, text: string): DeclaredFolders {
  const written = marker.folders(text)?.filter(isName);
  if (!written) return { folders: [], problem: "cannot be parsed" };
  const paths = written.map((folder) => resolvePath("", folder.trim()));
  const folders = paths.flatMap((path) => (path === undefined ? [] : { path, tool: marker.tool }));
  return folders.length < paths.length ? { folders, problem: "names a folder outside the repo" } : { folders };
}
