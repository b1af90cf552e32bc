import type { Flag, Flags } from "../terminal/command";
import { EXIT, type ExitCode, fail, print } from "../terminal/terminal";
import type { Refusal, TextFile } from "./clients/text-file";
import { diffLines } from "./diff";
import { saveFile } from "./write-file";

export const DRY_RUN_FLAG: Flag = { syntax: "--dry-run", description: "Show the diff and write nothing" };

export interface Change {
  readonly file: TextFile;
  readonly text: string;
  /** Said once it is saved. */
  readonly done: string;
  /** Set for a file that may hold secrets: the only values that a diff may show. */
  readonly shownValues?: readonly string[];
}

export const refuse = (file: string, { refusal }: Refusal): ExitCode =>
  fail(`${file} ${refusal}, so it was left untouched. Put that right and run this again.`);

export const worstOf = (codes: readonly ExitCode[]): ExitCode => codes.find((code) => code !== EXIT.fine) ?? EXIT.fine;

/** Saves a change, or only shows it. */
export function apply({ file, text, done, shownValues }: Change, flags: Flags): ExitCode {
  if (flags["dryRun"]) {
    print(diffLines(file, text, shownValues));
    return EXIT.fine;
  }
  const saved = saveFile(file, file.encode(text), shownValues ? 0o600 : 0o666);
  if ("refusal" in saved) return refuse(file.path, saved);
  print([[done, saved.backup !== undefined && ["dim", ` (backup: ${saved.backup})`]]]);
  return EXIT.fine;
}
