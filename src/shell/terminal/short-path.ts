import path from "node:path";
import { workingDirectory } from "../disk/path-probes";

/** A path as short as a terminal can still open from here. */
export function shortPath(absolute: string): string {
  const relative = path.relative(workingDirectory(), absolute) || ".";
  return relative.length < absolute.length ? relative : absolute;
}
