import { compareText } from "../../base/collections";
import type { Catalog } from "../../decisions/catalog/catalog";
import type { Finding } from "../finding";
import { supersededCitation } from "./citations";
import { deadLink } from "./dead-links";
import { duplicateNumber } from "./numbers";
import type { Linted, LintRule } from "./rule";
import { staleStatus, unknownStatus } from "./statuses";
import { ambiguousTarget, loop, missingTarget } from "./supersession";
import { undecidedFeature, untouchedTemplate } from "./unwritten";

export const LINT_RULES: readonly LintRule[] = [
  missingTarget,
  ambiguousTarget,
  loop,
  duplicateNumber,
  staleStatus,
  unknownStatus,
  supersededCitation,
  deadLink,
  untouchedTemplate,
  undecidedFeature,
];

/** What the shell must look for before the rules run. */
export const pathsToLookFor = (catalog: Catalog, rules: readonly LintRule[]): string[] => [
  ...new Set(rules.flatMap(({ paths }) => paths?.(catalog) ?? [])),
];

/** The findings, in the order of the files and their lines. */
export function lintRepo(linted: Linted, rules: readonly LintRule[]): Finding[] {
  const findings = rules.flatMap((rule) =>
    rule.check(linted).map(({ document, line, message, severity = rule.severity }) => ({
      rule: rule.name,
      severity,
      message,
      repo_name: document.repoName,
      source_file: document.path,
      line,
    })),
  );
  return findings.sort((a, b) => compareText(a.source_file, b.source_file) || a.line - b.line);
}
