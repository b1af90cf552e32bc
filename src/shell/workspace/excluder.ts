import picomatch from "picomatch";
import type { RepoEntry } from "../config/repo-entries";

export type Excluder = (file: string, isFolder: boolean) => boolean;

/** What an entry's `exclude` leaves out. */
export function excluderFor({ exclude, docsFolder }: RepoEntry): Excluder {
  if (exclude.length === 0) return () => false;
  const patterns = exclude
    .map((pattern) => pattern.replace(/^\.?\/|\/$/g, ""))
    .flatMap((pattern) => [pattern, `${pattern}/**`]);
  const anywhere = patterns.flatMap((pattern) => (pattern.includes("/") ? [pattern] : [pattern, `**/${pattern}`]));
  const matches = picomatch(anywhere.filter(Boolean), { dot: true, nocase: true, nonegate: true });
  return (file) => matches(file) || (file.startsWith(`${docsFolder}/`) && matches(file.slice(docsFolder.length + 1)));
}
