import type { Finding } from "../../../core/commands/finding";
import { LINT_RULES } from "../../../core/commands/lint/lint";
import type { GitView } from "../../../core/present/citation";
import type { Flags } from "../../terminal/command";
import { type Annotation, asWarning, printAnnotations } from "../../terminal/github";
import { type Colour, EXIT, type ExitCode, type Line, print, printJson } from "../../terminal/terminal";
import type { Locator } from "../read-repos";
import { checkoutOf, urlLines } from "./cited-lines";

type Shown = Finding & GitView;

const COLOUR_OF: Record<Finding["severity"], Colour> = { error: "red", note: "yellow", info: "green" };

const count = (findings: readonly Finding[], severity: Finding["severity"]): number =>
  findings.filter((finding) => finding.severity === severity).length;

const tallyOf = (findings: readonly Finding[]): string =>
  `Errors: ${count(findings, "error")}. Notes: ${count(findings, "note")}.`;

const exitCodeFor = (findings: readonly Finding[]): ExitCode =>
  count(findings, "error") > 0 ? EXIT.findings : EXIT.fine;

export function reportFindings(findings: readonly Shown[], flags: Flags, locate: Locator): ExitCode {
  const linesOf = ({ rule, severity, message, fix, repo_name, source_file, line, ...git }: Shown): Line[] => [
    [
      source_file !== undefined && ["cyan", `${locate(repo_name, source_file, line)}: `],
      [COLOUR_OF[severity], severity],
      `: ${message} `,
      ["dim", `[${rule}]`],
      checkoutOf(git),
    ],
    ...urlLines(git, "  "),
    ...(fix ? [`  fix: ${fix}`] : []),
  ];
  if (flags.json) printJson({ findings });
  else print([...findings.flatMap(linesOf), tallyOf(findings)]);
  return exitCodeFor(findings);
}

/** The rules are listed gravest first. A finding of none of them, such as a repo that was not read, is graver still. */
const rankOf = ({ rule }: Finding): number => LINT_RULES.findIndex(({ name }) => name === rule);

/** Warnings are annotations too, since the runner also obeys commands in what goes to stderr. */
export function annotateFindings(findings: readonly Shown[], warnings: readonly string[], inFull: Locator): ExitCode {
  const gravestFirst = findings.toSorted((a, b) => rankOf(a) - rankOf(b));
  const annotations = [
    ...warnings.map(asWarning),
    ...gravestFirst.map(({ rule, severity, message, repo_name, source_file, line, checkout, url }): Annotation => ({
      level: severity === "error" ? "error" : "notice",
      message: [message + (checkout ? ` (${checkout})` : ""), url].filter(Boolean).join("\n"),
      title: rule,
      file: source_file && inFull(repo_name, source_file),
      line,
    })),
  ];
  printAnnotations(annotations, [tallyOf(findings)]);
  return exitCodeFor(findings);
}
