import type { Catalog } from "../catalog/catalog";
import { compareText } from "../collections";
import type { Finding } from "../reports/finding";
import { deadLink } from "./dead-links";
import type { LintRule } from "./rule";
import { duplicateNumber, loop, missingTarget, staleStatus, supersededCitation } from "./supersession";
import { undecidedFeature, untouchedTemplate } from "./unwritten";

export const LINT_RULES: readonly LintRule[] = [
  missingTarget,
  loop,
  duplicateNumber,
  staleStatus,
  supersededCitation,
  deadLink,
  untouchedTemplate,
  undecidedFeature,
];

export function lintRepo(catalog: Catalog, exists: (path: string) => boolean): Finding[] {
  const findings = LINT_RULES.flatMap(({ name, severity, check }) =>
    check(catalog, exists).map(({ document, line, message }) => ({
      rule: name,
      severity,
      message,
      repo_name: document.repoName,
      source_file: document.path,
      line,
    })),
  );
  return findings.sort((a, b) => compareText(a.source_file, b.source_file) || a.line - b.line);
}
