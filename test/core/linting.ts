import { LINT_RULES, lintRepo, pathsToLookFor } from "../../src/core/commands/lint/lint";
import { catalogOf } from "../../src/core/register/catalog/catalog";
import { registerOf } from "../../src/core/register/register";
import { type Files, treeOf, workspaceOf } from "./helpers";

export function findingsIn(files: Files, alsoOnDisk: string[] = [], siblings = []) {
  const [tree, paths] = [treeOf(files), [...Object.keys(files), ...alsoOnDisk]];
  const exists = (path: string) => paths.some((each) => each === path || each.startsWith(`${path}/`));
  const catalog = catalogOf(tree);
  const present = new Set(pathsToLookFor(catalog, LINT_RULES).filter(exists));
  return lintRepo({ catalog, register: registerOf(workspaceOf([tree], { siblings })), present }, LINT_RULES);
}
