import path from "node:path";
import { groupBy } from "../../core/base/collections";
import { memo } from "../../core/base/memo";
import { folderOf, foldersAbove } from "../../core/document/layout/paths";
import { stampOf } from "../disk/content-hash";
import { configHome } from "../disk/path-probes";
import { bytesIfAny } from "../disk/read-file";
import type { Clone } from "./clone";
import { Git, LONG_SECONDS } from "./run-git";

/** Asks git which untracked files it ignores. */

const userIgnoreFileOf = memo(async ({ git, top }: Clone): Promise<string> => {
  const named = await git.text(["config", "--path", "--get", "core.excludesFile"]);
  return path.resolve(top, named?.trim() || path.join(configHome(), "git", "ignore"));
});

const ignoreFilesOver = ({ top }: Clone, file: string): string[] =>
  foldersAbove(file).map((folder) => path.join(top, folder, ".gitignore"));

const hasRule = (ignoreFile: string): boolean => /^[^#\s]/m.test(bytesIfAny(ignoreFile)?.toString() ?? "");

/**
 * With no git to ask, any untracked file below an ignore rule may be ignored. In the usual index a path stands between
 * the last byte of its length and a NUL. Any other form of index shows no file as tracked, which errs on the safe side.
 */
async function possiblyIgnored(clone: Clone, files: readonly string[]): Promise<string[]> {
  const isAllRuled = [`${clone.common}/info/exclude`, await userIgnoreFileOf(clone)].some(hasRule);
  const ruled = [...groupBy(files, folderOf).values()]
    .filter(([first = ""]) => isAllRuled || ignoreFilesOver(clone, first).some(hasRule))
    .flat();
  const entries = new Set(ruled.length > 0 ? bytesIfAny(`${clone.own}/index`)?.toString("latin1").split("\0") : []);
  return ruled.filter((file) => {
    const name = Buffer.from(file).toString("latin1");
    return !entries.has(String.fromCharCode(name.length) + name);
  });
}

/** By git's top and the path. It outlives a `Clone`, so that what was ignored stays so while git is failing. */
const verdicts = new Map<string, { readonly stamp: string; readonly isIgnored: boolean }>();

/** Git is asked about a file again only when the index, or an ignore file that bears on it, has other bytes. */
export async function ignoredAmong(clone: Clone, files: readonly string[]): Promise<Set<string>> {
  if (files.length === 0 || clone.isBare) return new Set();
  const { git, top, own, common, committed } = clone;
  const keyOf = (file: string): string => `${top}\0${file}`;
  const ignoredSoFar = (): Set<string> => new Set(files.filter((file) => verdicts.get(keyOf(file))?.isIgnored));
  if (!committed) return new Set([...ignoredSoFar(), ...(await possiblyIgnored(clone, files))]);
  const shared = clone.stamp + stampOf([`${own}/index`, `${common}/info/exclude`, await userIgnoreFileOf(clone)]);
  const open = [...groupBy(files, folderOf).values()].flatMap((inFolder) => {
    const stamp = shared + stampOf(ignoreFilesOver(clone, inFolder[0] ?? ""));
    return inFolder.filter((file) => verdicts.get(keyOf(file))?.stamp !== stamp).map((file) => ({ file, stamp }));
  });
  // Without "./", a name that begins with a colon would be taken for pathspec magic.
  const input = open.map(({ file }) => `./${file}\0`).join("");
  const answer = input && (await git.text(["check-ignore", "-z", "--stdin"], input));
  // Where git gives no verdict, a file that is in no commit is kept on this machine.
  if (answer === undefined) return new Set([...ignoredSoFar(), ...files.filter((file) => !committed.has(file))]);
  const ignored = new Set(answer.split("\0"));
  for (const { file, stamp } of open) verdicts.set(keyOf(file), { stamp, isIgnored: ignored.has(`./${file}`) });
  return ignoredSoFar();
}

/** The real paths of all that is ignored in a folder, with a whole folder as one. Git walks the disk to say. */
export async function ignoredBelow({ top, isBare, committed }: Clone, real: string): Promise<Set<string>> {
  const within = `:(literal)${path.relative(top, real) || "."}`;
  const options = ["-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const listed =
    isBare || !committed ? "" : await new Git(top, LONG_SECONDS).text(["ls-files", ...options, "--", within]);
  return new Set(listed?.split("\0").map((file) => path.resolve(top, file)));
}
