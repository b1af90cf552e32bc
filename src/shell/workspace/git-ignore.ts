import path from "node:path";
import ignore, { type Ignore } from "ignore";
import { LIMITS } from "../../core/base/limits";
import { folderOf, relativePath } from "../../core/document/layout/paths";
import { decodeText } from "../../core/document/text/encoding";
import { linkStatOf } from "../disk/path-probes";
import { readBytes } from "../disk/read-file";

/** Like git, it does not follow an ignore file that is a link. */
function textOf(file: string): string[] {
  const bytes = linkStatOf(file)?.isFile() ? readBytes(file, LIMITS.configBytes) : "";
  return typeof bytes === "string" ? [] : [decodeText(bytes)];
}

/** What a repo's ignore files leave out. Git itself is not run, since a repo's config can make it run anything. */
export function gitIgnoreOf(root: string): (file: string, isFolder: boolean) => boolean {
  const byFolder = new Map<string, Ignore | undefined>();
  const rulesIn = (folder: string): Ignore | undefined => {
    if (!byFolder.has(folder)) {
      const files = folder === "" ? [".git/info/exclude", ".gitignore"] : [".gitignore"];
      const texts = files.flatMap((file) => textOf(path.join(root, folder, file)));
      byFolder.set(folder, texts.length > 0 ? ignore({ allowRelativePaths: true }).add(texts.join("\n")) : undefined);
    }
    return byFolder.get(folder);
  };
  // The nearest file that speaks of a path decides.
  const isIgnored = (file: string, parent: string, folder = parent): boolean => {
    const rules = rulesIn(folder);
    const verdict = rules?.test(relativePath(folder, file));
    // The walk is in the parent, so rules that ignore it were overruled by a nearer file.
    const isOverruled = verdict?.ignored && parent !== folder && rules?.ignores(`${relativePath(folder, parent)}/`);
    if (!isOverruled && (verdict?.ignored || verdict?.unignored)) return verdict.ignored;
    return folder !== "" && isIgnored(file, parent, folderOf(folder));
  };
  return (file, isFolder) => isIgnored(isFolder ? `${file}/` : file, folderOf(file));
}
