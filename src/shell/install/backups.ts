import path from "node:path";
import { namesIn } from "../disk/path-probes";
import { isRefusal, readTextFile, type TextFile } from "./clients/text-file";

/** Backups are numbered and never overwritten. They lie beside a link, not its target, which may be in a git repo. */

const backupPath = (file: string, number: number): string => `${file}.lore-mcp-${number}.bak`;

function backupNumbers(file: string): number[] {
  return namesIn(path.dirname(file))
    .filter((name) => name.startsWith(`${path.basename(file)}.lore-mcp-`))
    .flatMap((name) => /\d+(?=\.bak$)/.exec(name)?.map(Number) ?? [])
    .sort((a, b) => b - a);
}

/** Newest first. */
export const backupsOf = (file: string): TextFile[] =>
  backupNumbers(file)
    .map((number) => readTextFile(backupPath(file, number)))
    .flatMap((backup) => (isRefusal(backup) ? [] : backup));

export const nextBackupPath = (file: string): string => backupPath(file, (backupNumbers(file)[0] ?? 0) + 1);
