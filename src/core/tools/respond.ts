import { isProblem, type Problem } from "../base/problem";
import { clip } from "../base/strings";
import type { Workspace } from "../document/tree";
import { type Budget, forceWithin, LARGEST_BUDGET, SMALLEST_BUDGET, takeWithin, unlessEmpty } from "../present/budget";
import type { Compare } from "../search/meaning/vectors";
import type { Answer, CommonArguments, Tool } from "./tool";
import { readingWarnings } from "./unread";

/** The share of a response that warnings about the set-up and skipped files may take. */
const WARNINGS_SHARE = 0.2;
const MOST_WARNING_CHARS = 2400;

export type ToolResponse<Body extends Answer = Answer> = Body | (Problem & Answer);

/** `clientCap` lowers the default only: a caller that passes `max_chars` knows what it can take. */
export function budgetFor(tool: Tool, maxChars: number | undefined, clientCap: Budget | undefined): Budget {
  if (maxChars !== undefined) return { chars: Math.min(LARGEST_BUDGET, Math.max(SMALLEST_BUDGET, maxChars)) };
  return { chars: Math.min(tool.defaultBudget, clientCap?.chars ?? Infinity), bytes: clientCap?.bytes };
}

function bounded(warnings: readonly string[], budget: Budget): string[] {
  const room = Math.min(MOST_WARNING_CHARS, budget.chars * WARNINGS_SHARE);
  const kept = takeWithin(
    warnings.map((warning) => clip(warning, room * 0.75)),
    room,
  );
  const rest = warnings.length - kept.length;
  return rest > 0 ? [...kept, `${rest} more warnings; run "lore-mcp doctor" to see them.`] : kept;
}

export function failure<Body extends Answer>(
  tool: Tool<CommonArguments, Body>,
  problem: Problem,
  budget: Budget,
  warnings: readonly string[] = [],
): ToolResponse<Body> {
  const leading = bounded(warnings, budget);
  if (tool.recover) return forceWithin(tool.recover([problem.message, ...leading]), budget);
  const example = problem.error === "INVALID_ARGUMENT" ? tool.example : undefined;
  return forceWithin({ ...problem, example, warnings: unlessEmpty(leading) }, budget);
}

export function respond<Arguments extends CommonArguments, Body extends Answer>(
  tool: Tool<Arguments, Body>,
  args: Arguments,
  workspace: Workspace,
  budget: Budget,
  earlierWarnings: readonly string[],
  compare?: Compare,
): ToolResponse<Body> {
  const isClamped = args.max_chars !== undefined && args.max_chars !== budget.chars;
  const clamped = isClamped
    ? [`max_chars must be from ${SMALLEST_BUDGET} to ${LARGEST_BUDGET}; used ${budget.chars}.`]
    : [];
  const warnings = [...earlierWarnings, ...clamped, ...readingWarnings(workspace)];
  const outcome = tool.run({ workspace, budget, warnings: bounded(warnings, budget), compare }, args);
  return isProblem(outcome) ? failure(tool, outcome, budget, warnings) : forceWithin(outcome, budget);
}
