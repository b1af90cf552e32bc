import { parsePatch, type StructuredPatch } from "diff";
import { invalid, type Problem } from "../base/problem";
import { clip } from "../base/strings";

/** Reads a patch, which must have no colours. */

/** As `git diff`, `git show`, `git format-patch` and `diff -u` begin. A plan may quote a patch further down. */
export const isPatch = (text: string): boolean =>
  /^\s*(?:(?:commit|From) [\da-f]{40}[^]*?\n)?(?:diff -\S|--- \S.*\r?\n\+\+\+ .*\r?\n@@ )/.test(text);

export interface ChangedFile {
  readonly path: string;
  readonly formerPath: string;
  /** The text of a file that was added. */
  readonly added: string | undefined;
}

export function changedIn(text: string): ChangedFile[] | Problem {
  const advice = 'Pipe "git diff" into it, or leave --diff out to check a plan.';
  let patches: StructuredPatch[];
  try {
    patches = parsePatch(text).filter(({ oldFileName, newFileName }) => oldFileName ?? newFileName);
  } catch (error) {
    return invalid("diff", `The input is not a whole patch (${clip((error as Error).message)}). ${advice}`);
  }
  if (patches.length === 0 && text.trim() !== "") return invalid("diff", `The input is not a patch. ${advice}`);
  const hasPrefixes = !/^diff --git (.+) \1\r?$/m.test(text);
  return patches.map(({ oldFileName, newFileName, isCreate, isRename, isCopy, hunks }) => {
    // The parser gives a rename its prefixes, whether the patch has them or not.
    const prefix = hasPrefixes || ((isRename ?? isCopy) && hunks.length === 0) ? /^[abciow12]\// : /^/;
    const [former, present] = [oldFileName, newFileName].map((name) =>
      name === "/dev/null" ? undefined : name?.replace(prefix, ""),
    );
    const lines = hunks.flatMap((hunk) => hunk.lines).flatMap((line) => (line.startsWith("+") ? line.slice(1) : []));
    const file = present ?? former ?? "";
    return {
      path: file,
      formerPath: former ?? file,
      added: (isCreate ?? former === undefined) ? lines.join("\n") : undefined,
    };
  });
}
