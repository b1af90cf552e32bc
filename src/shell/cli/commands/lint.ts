import path from "node:path";
import { isProblem } from "../../../core/answers/problem";
import { unreachableFinding } from "../../../core/commands/health";
import { lintRepo } from "../../../core/commands/lint/lint";
import { catalogOf } from "../../../core/decisions/catalog/catalog";
import { readingWarnings } from "../../../core/tools/repos";
import { statOf } from "../../disk/probe";
import { type Command, JSON_FLAG } from "../../terminal/command";
import { printWarnings } from "../../terminal/terminal";
import { reportFindings } from "../findings";
import { locatorFor, readRepos, reportProblem } from "../repos";

export const lint: Command = {
  name: "lint",
  operands: "[repo...]",
  summary: "Check the decision documents; exits 3 on an error, so that it can run in CI",
  flags: [JSON_FLAG],
  examples: ["lint", "lint billing --json"],
  async run(names, flags) {
    const read = await readRepos(flags, names);
    if (isProblem(read)) return reportProblem(read, flags);
    const { settings, workspace } = read;
    const findings = workspace.repos.flatMap((tree) => {
      const root = settings.repos.find(({ name }) => name === tree.name)?.root ?? "";
      return lintRepo(catalogOf(tree), (file) => statOf(path.join(root, file)) !== undefined);
    });
    printWarnings([
      ...(settings.location ? settings.warnings : []),
      ...readingWarnings({ ...workspace, unreachable: [] }),
    ]);
    return reportFindings(
      [...workspace.unreachable.map(unreachableFinding), ...findings],
      flags,
      locatorFor(settings.repos),
    );
  },
};
