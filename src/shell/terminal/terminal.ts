import path from "node:path";
import { createInterface } from "node:readline";
import { workingDirectory } from "../disk/path-probes";

/** All that the command line prints or asks goes through here, so that a document's text stays text. */

const PROGRESS_AFTER_MS = 1000;
// eslint-disable-next-line no-control-regex -- finding control characters is the point
const UNSAFE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

export const EXIT = { fine: 0, failed: 1, usage: 2, findings: 3 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Spells out escape sequences and direction overrides, in a way that is also valid inside a JSON string. */
export const harmless = (text: string): string =>
  text.replace(UNSAFE, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);

const COLOURS = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Colour = keyof typeof COLOURS;

/** A stretch of a line. Only a tuple gets colour. */
export type LineSegment = string | readonly [Colour, string] | undefined | false;
export type Line = string | readonly LineSegment[];

function write(stream: NodeJS.WriteStream, lines: readonly Line[]): void {
  const hasColour = stream.isTTY && !process.env["NO_COLOR"] && process.env["TERM"] !== "dumb";
  const painted = (segment: LineSegment): string => {
    if (typeof segment !== "object") return harmless(segment || "");
    return hasColour ? `\x1b[${COLOURS[segment[0]]}m${harmless(segment[1])}\x1b[0m` : harmless(segment[1]);
  };
  clearProgress();
  stream.write(
    lines.map((line) => `${typeof line === "string" ? harmless(line) : line.map(painted).join("")}\n`).join(""),
  );
}

export const print = (lines: readonly Line[]): void => write(process.stdout, lines);

export const printError = (lines: readonly Line[]): void => write(process.stderr, lines);

export const printJson = (value: unknown): void => print([JSON.stringify(value)]);

export const printWarnings = (warnings: readonly string[] = []): void =>
  printError(warnings.map((warning) => [["yellow", "warning: "], warning]));

export function fail(message: string, code: ExitCode = EXIT.failed): ExitCode {
  printError([[["red", "error: "], message]]);
  return code;
}

let isShowingProgress = false;

function clearProgress(): void {
  if (isShowingProgress) process.stderr.write("\r\x1b[K");
  isShowingProgress = false;
}

export function showProgress(_steps: number, message: string): void {
  if (!process.stderr.isTTY || performance.now() < PROGRESS_AFTER_MS) return;
  process.stderr.write(`\r\x1b[K${harmless(message).replaceAll("\n", " ")}…`);
  isShowingProgress = true;
}

/** A path as short as a terminal can still open from here. */
export function shortPath(absolute: string): string {
  const relative = path.relative(workingDirectory(), absolute) || ".";
  return relative.length < absolute.length ? relative : absolute;
}

export const canAsk = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** Anything but yes, the end of input included, is no. */
export async function confirm(question: string): Promise<boolean> {
  printError([[["bold", question], " [y/N]"]]);
  const lines = createInterface({ input: process.stdin });
  const answer = await new Promise<string>((resolve) => lines.once("line", resolve).once("close", () => resolve("")));
  lines.close();
  return /^y(?:es)?$/i.test(answer.trim());
}

export const printAsides = (lines: readonly string[]): void => print(lines.map((line) => [["dim", `  ${line}`]]));
