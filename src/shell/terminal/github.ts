import path from "node:path";
import { workingDirectory } from "../disk/path-probes";
import type { Flag, Flags } from "./command";
import { print } from "./terminal";

/** Annotations for GitHub Actions, which reads commands from a step's output. */

export interface Annotation {
  readonly level: "error" | "warning" | "notice";
  readonly message: string;
  readonly title?: string | undefined;
  /** An absolute path. */
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

export const FORMAT_FLAG: Flag = {
  syntax: "--format <format>",
  description: "`github`: annotations for GitHub Actions",
};

/** What is wrong with `--format`, if anything. */
export function formatMistake({ format, json }: Flags): string | undefined {
  if (format === undefined) return undefined;
  if (format !== "github") return "The only --format is github.";
  return json ? "Give either --json or --format, not both." : undefined;
}

/** A line break would let a document's text begin a command of its own. */
const asMessage = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const asProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

/** GitHub finds a file by its path in the checkout, wherever the step runs. */
const inCheckout = (file: string): string =>
  path
    .relative(process.env["GITHUB_WORKSPACE"] || workingDirectory(), file)
    .split(path.sep)
    .join("/");

function commandFor({ level, message, title, file, line }: Annotation): string {
  const properties = Object.entries({ file: file && inCheckout(file), line, title })
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${asProperty(String(value))}`))
    .join(",");
  return `::${level}${properties && ` ${properties}`}::${asMessage(message)}`;
}

export const printAnnotations = (annotations: readonly Annotation[]): void => print(annotations.map(commandFor));
