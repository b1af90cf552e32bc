import fastGlob from "fast-glob";
import { LIMITS } from "../../core/base/limits";
import { clip } from "../../core/base/strings";
import type { Entry } from "./schema";

const TOO_MANY = `it stands for more than ${LIMITS.includeGlobs} globs`;

/** A backslash before a letter escapes nothing, so a teammate on Windows wrote it. */
export const withForwardSlashes = (glob: string): string => glob.replace(/\\(?=[\w.]|\*\*|\*$|\*\.)/g, "/");

/** The globs that braces stand for, or why the glob cannot be used. */
function expand(written: string): string[] | string {
  const glob = withForwardSlashes(written);
  if (glob.startsWith("!")) return 'it is negated; use "exclude"';
  if (/^(?:~\/|[a-z]:\/)|(?:^|[/{,])\.\.(?:[/},]|$)/i.test(glob)) return "it leads out of the repo";
  if (!/(?<!\\)\{/.test(glob)) return [glob];
  // Each group multiplies the count, so it is bounded before any is expanded.
  const groups = glob.split("{").slice(1);
  const most = groups.reduce((count, group) => count * (group.includes("..") ? Infinity : group.split(",").length), 1);
  return most > LIMITS.includeGlobs ? TOO_MANY : fastGlob.generateTasks(glob).flatMap(({ positive }) => positive);
}

/** An entry's `include`, as the core takes it. */
export function includeGlobsOf({ include = [] }: Entry): { globs: string[]; warnings: string[] } {
  const warnings: string[] = [];
  const globs = include.flatMap((written) => {
    const expanded = expand(written);
    if (typeof expanded !== "string") return expanded;
    warnings.push(`Config: ignored the include "${clip(written)}", as ${expanded}.`);
    return [];
  });
  return { globs, warnings };
}
