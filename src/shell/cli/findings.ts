import type { Finding } from "../../core/commands/finding";
import type { Flags } from "../terminal/command";
import { type Colour, EXIT, type ExitCode, type Line, print, printJson } from "../terminal/terminal";
import type { Locator } from "./repos";

const COLOUR_OF: Record<Finding["severity"], Colour> = { error: "red", note: "yellow", info: "green" };

export function reportFindings(findings: readonly Finding[], flags: Flags, locate: Locator): ExitCode {
  const count = (severity: Finding["severity"]): number =>
    findings.filter((finding) => finding.severity === severity).length;
  const linesOf = ({ rule, severity, message, fix, repo_name, source_file, line }: Finding): Line[] => [
    [
      source_file !== undefined && ["cyan", `${locate(repo_name, source_file, line)}: `],
      [COLOUR_OF[severity], severity],
      `: ${message} `,
      ["dim", `[${rule}]`],
    ],
    ...(fix ? [`  fix: ${fix}`] : []),
  ];
  if (flags.json) printJson({ findings });
  else print([...findings.flatMap(linesOf), `Errors: ${count("error")}. Notes: ${count("note")}.`]);
  return count("error") > 0 ? EXIT.findings : EXIT.fine;
}
