import { compareText } from "../../base/collections";
import type { Catalog } from "../../decisions/catalog/catalog";
import type { Finding } from "../finding";
import { supersededCitation } from "./citations";
import { deadLink } from "./dead-links";
import { duplicateNumber } from "./numbers";
import type { Exists, LintRule } from "./rule";
import { loop, missingTarget, staleStatus } from "./supersession";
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

/** Every rule's findings, in the order of the files and their lines. */
export function lintRepo(catalog: Catalog, exists: Exists): Finding[] {
  const findings = LINT_RULES.flatMap((rule) =>
    rule.check(catalog, exists).map(({ document, line, message, severity = rule.severity }) => ({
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
