import { LIMITS } from "../../../core/base/limits";
import { isProblem } from "../../../core/base/problem";
import { unreachableFinding } from "../../../core/commands/doctor";
import {
  type Baseline,
  baselineIn,
  beyond,
  LINT_RULES,
  lintRepo,
  pathsToLookFor,
} from "../../../core/commands/lint/lint";
import { decodeText } from "../../../core/document/text/encoding";
import { gitView } from "../../../core/present/citation";
import { catalogOf } from "../../../core/register/catalog/catalog";
import { registerOf } from "../../../core/register/register";
import { readingWarnings } from "../../../core/tools/unread";
import { readInput, tooLarge } from "../../disk/read-file";
import { type Command, JSON_FLAG } from "../../terminal/command";
import { FORMAT_FLAG } from "../../terminal/github";
import { EXIT, fail, printWarnings } from "../../terminal/terminal";
import { existsOncePulled } from "../../workspace/open-repo";
import {
  absolutePathIn,
  failForNothingRead,
  failForUnread,
  type Locator,
  locatorFor,
  readRepos,
  reportProblem,
} from "../read-repos";
import { annotateFindings, reportFindings } from "../views/findings";

/** A string says what is wrong with the file. */
async function readBaseline(file: string): Promise<Baseline | string> {
  const bytes = await readInput(file, LIMITS.fileBytes);
  if (typeof bytes === "string") return bytes;
  if (bytes.length > LIMITS.fileBytes) return tooLarge(LIMITS.fileBytes);
  return baselineIn(decodeText(bytes)) ?? "is not the output of lint --json";
}

export const lint: Command = {
  name: "lint",
  operands: "[repo...]",
  summary: "Check the decision documents; exits 3 on an error, so that it can run in CI",
  flags: [
    JSON_FLAG,
    { syntax: "--ignore <rule>", description: "Leave out a rule; may be repeated", isRepeatable: true },
    { syntax: "--baseline <file>", description: "Leave out the findings in this earlier output of lint --json" },
    FORMAT_FLAG,
  ],
  examples: ["lint", "lint billing --ignore dead-link", "lint --baseline lint-baseline.json --format github"],
  async run(names, flags) {
    const ignored = [flags["ignore"] ?? []].flat().flatMap((each) => String(each).split(/, ?/));
    const ruleNames = LINT_RULES.map(({ name }) => name);
    const stranger = ignored.find((name) => !ruleNames.includes(name));
    if (stranger !== undefined)
      return fail(`No rule is named "${stranger}". Rules: ${ruleNames.join(", ")}.`, EXIT.usage);
    const baselineFile = flags["baseline"];
    const baseline = typeof baselineFile === "string" ? await readBaseline(baselineFile) : [];
    if (typeof baseline === "string") return fail(`The baseline ${String(baselineFile)} ${baseline}.`);

    const read = await readRepos(flags, names);
    if (isProblem(read)) return reportProblem(read, flags);
    const { settings, workspace } = read;
    const rules = LINT_RULES.filter(({ name }) => !ignored.includes(name));
    const inFull: Locator = (repoName, file) => absolutePathIn(settings.repos, repoName, file);
    const found = workspace.repos.flatMap((tree) => {
      const catalog = catalogOf(tree);
      const repo = workspace.opened.find(({ name }) => name === tree.name);
      const exists = (file: string): boolean => repo !== undefined && existsOncePulled(repo, inFull(tree.name, file));
      const present = new Set(pathsToLookFor(catalog, rules).filter(exists));
      const own = lintRepo({ catalog, register: registerOf(workspace), present }, rules);
      // The JSON is saved as a baseline, which should not change with every commit.
      if (flags.json) return own;
      const documents = new Map(catalog.documents.map((document) => [document.path, document]));
      return own.map((finding) => {
        const [document, { line = 1 }] = [documents.get(finding.source_file ?? ""), finding];
        return { ...finding, ...(document && gitView(document, { start: line, end: line })) };
      });
    });
    // No baseline excuses a repo that was not read.
    const findings = [
      ...workspace.unreachable.map((lost) =>
        unreachableFinding(flags["format"] ? { ...lost, docPath: "in the config" } : lost),
      ),
      ...beyond(baseline, found, workspace.repoNames),
    ];
    const warnings = [
      // A repo needs no config to lint itself.
      ...(!settings.location && settings.current ? [] : settings.warnings),
      ...readingWarnings({ ...workspace, unreachable: [] }),
      ...workspace.unshared,
    ];
    if (!flags["format"]) printWarnings(warnings);
    const code = flags["format"]
      ? annotateFindings(findings, warnings, inFull)
      : reportFindings(findings, flags, locatorFor(settings.repos));
    if (workspace.unreachable.length > 0 || (names.length === 0 && settings.hasUnservedEntry)) return failForUnread();
    return workspace.repos.some(({ files }) => files.length > 0) ? code : failForNothingRead();
  },
};
