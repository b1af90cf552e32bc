import { compareText } from "../../base/collections";
import { field, parseJson, textField } from "../../base/structured";
import type { Catalog } from "../../register/catalog/catalog";
import type { Finding } from "../finding";
import { deadLink, supersededCitation } from "./links";
import { duplicateNumber } from "./numbers";
import type { Linted, LintRule } from "./rule";
import { ambiguousTarget, loop, missingTarget, staleStatus, unknownStatus } from "./supersession";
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

/** The findings of an earlier `lint --json`, which a later run leaves out. */
export type Baseline = readonly Pick<Finding, "rule" | "message" | "repo_name" | "source_file">[];

/** Undefined for any other text. */
export function baselineIn(text: string): Baseline | undefined {
  const findings = field(parseJson(text), "findings");
  if (!Array.isArray(findings)) return undefined;
  const baseline = findings.map((finding) => ({
    rule: textField(finding, "rule"),
    message: textField(finding, "message"),
    repo_name: textField(finding, "repo_name"),
    source_file: textField(finding, "source_file"),
  }));
  return baseline.every(({ rule, message }) => rule && message) ? baseline : undefined;
}

/**
 * Each earlier finding excuses one, on whatever line. One from a repo of another name fits any repo, since a checkout
 * in CI is seldom named as on a laptop.
 */
export function beyond(baseline: Baseline, findings: readonly Finding[], repoNames: readonly string[]): Finding[] {
  const keyOf = ({ rule, message, source_file }: Baseline[number], repo: string | undefined): string =>
    JSON.stringify([rule, message, source_file, repo]);
  const excuses = new Map<string, number>();
  for (const earlier of baseline) {
    const key = keyOf(
      earlier,
      repoNames.find((name) => name === earlier.repo_name),
    );
    excuses.set(key, (excuses.get(key) ?? 0) + 1);
  }
  return findings.filter((finding) => {
    const key = [keyOf(finding, finding.repo_name), keyOf(finding, undefined)].find((each) => excuses.get(each));
    if (key !== undefined) excuses.set(key, (excuses.get(key) as number) - 1);
    return key === undefined;
  });
}
