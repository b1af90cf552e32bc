import { counted } from "../../core/base/strings";
import { relativeWithSlashes, workingDirectory } from "../disk/path-probes";
import type { Flag } from "./command";
import { print } from "./terminal";

/** Annotations for GitHub Actions, which reads commands from a step's output. */

const LEVELS = ["error", "warning", "notice"] as const;
/** GitHub keeps the first ten annotations of each level in a step. */
const MOST_OF_A_LEVEL = 10;

export interface Annotation {
  readonly level: (typeof LEVELS)[number];
  readonly message: string;
  readonly title?: string | undefined;
  /** An absolute path. */
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

export const asWarning = (message: string): Annotation => ({ level: "warning", message });

export const FORMAT_FLAG: Flag = {
  syntax: "--format <format>",
  description: "Print annotations for GitHub Actions",
  choices: ["github"],
  conflicts: ["json"],
};

/** A line break would let a document's text begin a command of its own. */
const asMessage = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const asProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

/** GitHub finds a file by its path in the checkout, wherever the step runs. */
const inCheckout = (file: string): string =>
  relativeWithSlashes(process.env["GITHUB_WORKSPACE"] || workingDirectory(), file);

function commandFor({ level, message, title, file, line }: Annotation): string {
  const properties = Object.entries({ file: file && inCheckout(file), line, title })
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${asProperty(String(value))}`))
    .join(",");
  return `::${level}${properties && ` ${properties}`}::${asMessage(message)}`;
}

/** The runner also obeys `##[command]`, anywhere in a line that is not a command already. */
function logLineFor({ level, message, title, file, line }: Annotation): string {
  const place = file && [inCheckout(file), line].filter(Boolean).join(":");
  return [level, place, title, message]
    .filter(Boolean)
    .join(": ")
    .replace(/[\r\n]+/g, " ")
    .replaceAll("##[", "## [");
}

/**
 * Give the gravest of each level first: those that GitHub would drop become plain lines of the log, and a last notice
 * counts them.
 */
export function printAnnotations(annotations: readonly Annotation[], summary: readonly string[] = []): void {
  const byLevel = LEVELS.map((level) => annotations.filter((each) => each.level === level));
  const isCut = byLevel.some(({ length }) => length > MOST_OF_A_LEVEL);
  // The notice that counts the rest needs a place too.
  const roomFor = (index: number): number => MOST_OF_A_LEVEL - Number(isCut && LEVELS[index] === "notice");
  const shown = byLevel.flatMap((all, index) => all.slice(0, roomFor(index)));
  const rest = byLevel.flatMap((all, index) => all.slice(roomFor(index)));
  const counts = LEVELS.flatMap((level) => {
    const { length } = rest.filter((each) => each.level === level);
    return length > 0 ? counted(length, `more ${level}`) : [];
  });
  const message = `Only in the step's log: ${counts.join(", ")}.`;
  print([
    ...shown.map(commandFor),
    ...rest.map(logLineFor),
    ...summary,
    ...(isCut ? [commandFor({ level: "notice", message })] : []),
  ]);
}
