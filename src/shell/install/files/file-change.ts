import { structuredPatch } from "diff";
import type { Flag, Flags } from "../../terminal/command";
import { EXIT, type ExitCode, fail, type Line, print } from "../../terminal/terminal";
import { jsonEditor } from "./json-editor";
import { type Editor, isToml, type TextSpan } from "./settings-file";
import type { Refusal, TextFile } from "./text-file";
import { tomlEditor } from "./toml-editor";
import { saveFile } from "./write-file";

/** Saves a change to a file, or shows it as a diff that gives away no secret. */

/** A key such as a URL or a path may hold a login, and a name will not. */
const NAME = /^["'][\w$.-]*["']$/;
/** A number this short is a time limit or the like. */
const NO_SECRET = /^(?:true|false|null|\d{1,3})$/;

function hidden(kind: TextSpan["kind"], written: string, shown: ReadonlySet<string>): string {
  if (kind === "key" ? NAME.test(written) : NO_SECRET.test(written) || shown.has(written)) return written;
  const mark = kind === "comment" ? `${written.startsWith("#") ? "#" : "//"} …` : '"…"';
  return written.split("\n").fill(mark).join("\n");
}

/**
 * The same lines, without what may be a secret. The whole text is parsed, since a line alone does not show that it
 * lies inside a string or a comment.
 */
function masked(editor: Editor, text: string, shownValues: readonly string[]): string {
  // A user may have set a variable in one of our commands, as in `KEY=secret lore-mcp.js hook`.
  const shown = new Set(shownValues.filter((value) => !value.includes("=")).map((value) => JSON.stringify(value)));
  const spans = editor.spansOf(text).toSorted((a, b) => a.start - b.start);
  const upToLast = spans.map(
    ({ kind, start, end }, index) =>
      text.slice(spans[index - 1]?.end ?? 0, start) + hidden(kind, text.slice(start, end), shown),
  );
  return upToLast.join("") + text.slice(spans.at(-1)?.end ?? 0);
}

/**
 * A unified diff. Given `shownValues`, it has no context lines and hides every other value: a line that only gains a
 * comma or a line end is shown too, and may hold another server's token.
 */
function diffLines(file: TextFile, text: string, shownValues?: readonly string[]): Line[] {
  const editor = isToml(file.path) ? tomlEditor : jsonEditor;
  const linesOf = (each: string): string[] => (shownValues ? masked(editor, each, shownValues) : each).split(/\r?\n/);
  const [before, after] = [linesOf(file.text), linesOf(text)];
  const { hunks } = structuredPatch("", "", file.text, text, "", "", { context: shownValues ? 0 : 3 });
  return [
    [["bold", `--- ${file.bytes ? file.path : "/dev/null"}`]],
    [["bold", `+++ ${file.path}`]],
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }): Line[] => {
      let [oldAt, newAt] = [oldStart - 1, newStart - 1];
      const painted = (line: string): Line => {
        if (line.startsWith("-")) return [["red", `-${before[oldAt++]}`]];
        if (line.startsWith("+")) return [["green", `+${after[newAt++]}`]];
        if (!line.startsWith(" ")) return line;
        oldAt++;
        return ` ${after[newAt++]}`;
      };
      return [
        [["cyan", `@@ -${rangeOf(oldStart, oldLines)} +${rangeOf(newStart, newLines)} @@`]],
        ...lines.map(painted),
      ];
    }),
  ];
}

/** An empty range is named by the line before it. */
const rangeOf = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;

export const DRY_RUN_FLAG: Flag = { syntax: "--dry-run", description: "Show the diff and write nothing" };

interface FileChange {
  readonly file: TextFile;
  readonly text: string;
  /** Said once it is saved. */
  readonly done: string;
  /** Set for a file that may hold secrets: the only values that a diff may show. */
  readonly shownValues?: readonly string[];
}

export const reportRefusal = (file: string, { refusal }: Refusal): ExitCode =>
  fail(`${file} ${refusal}, so it was left untouched. Put that right and run this again.`);

export const worstOf = (codes: readonly ExitCode[]): ExitCode => codes.find((code) => code !== EXIT.fine) ?? EXIT.fine;

/** Saves a change, or only shows it. */
export function applyChange({ file, text, done, shownValues }: FileChange, flags: Flags): ExitCode {
  if (flags["dryRun"]) {
    print(diffLines(file, text, shownValues));
    return EXIT.fine;
  }
  const saved = saveFile(file, file.encode(text), shownValues ? 0o600 : 0o666);
  if ("refusal" in saved) return reportRefusal(file.path, saved);
  print([[done, saved.backup !== undefined && ["dim", ` (backup: ${saved.backup})`]]]);
  return EXIT.fine;
}
