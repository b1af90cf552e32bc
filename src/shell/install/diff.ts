import { structuredPatch } from "diff";
import type { Line } from "../terminal/terminal";
import type { TextFile } from "./clients/text-file";

/** A quoted string with the sign that makes it a key, if any; or a comment. */
const STRING_OR_COMMENT = /("(?:[^"\\]|\\.)*"|'[^']*')(\s*[:=])?|(\/\/|\/\*|#).*/g;

/** A line that only gains a comma is shown too, and may be another server's token. */
function masked(line: string, shown: ReadonlySet<string>): string {
  return line.replace(STRING_OR_COMMENT, (whole, _: string, keySign?: string, commentSign?: string) => {
    if (commentSign) return `${commentSign} …`;
    return keySign || shown.has(whole) ? whole : '"…"';
  });
}

/** A unified diff. Given `shownValues`, it has no context lines and hides every other value. */
export function diffLines(file: TextFile, text: string, shownValues?: readonly string[]): Line[] {
  const shown = shownValues && new Set(shownValues.map((value) => JSON.stringify(value)));
  const { hunks } = structuredPatch("", "", file.text, text, "", "", { context: shown ? 0 : 3 });
  const painted = (line: string): Line => {
    const visible = (shown ? masked(line, shown) : line).replace(/\r$/, "");
    return /^[+-]/.test(line) ? [[line.startsWith("+") ? "green" : "red", visible]] : visible;
  };
  return [
    [["bold", `--- ${file.bytes ? file.path : "/dev/null"}`]],
    [["bold", `+++ ${file.path}`]],
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }): Line[] => [
      [["cyan", `@@ -${rangeOf(oldStart, oldLines)} +${rangeOf(newStart, newLines)} @@`]],
      ...lines.map(painted),
    ]),
  ];
}

/** An empty range is named by the line before it. */
const rangeOf = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;
