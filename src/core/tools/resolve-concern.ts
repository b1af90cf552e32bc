import * as z from "zod";
import { LIMITS } from "../base/limits";
import { invalid, type Problem } from "../base/problem";
import { FORMAT_NAMES } from "../document/layout/paths";
import { CATEGORIES } from "../extract/document";
import { STATUSES } from "../language/statuses";
import { MOST_MATCHES } from "../present/matches-page";
import { indexing } from "../search/hits";
import { checkOf } from "../search/plan/check";
import { answerConcern, type ConcernAnswer, MOST_OTHER_WORDS } from "./concern-answer";
import { checkSince, sinceArgument } from "./filters";
import { checkPlan, isPlan, type PlanAnswer, resolvePlan } from "./resolve-plan";
import { echo, LIVE, pagingArguments, text, type Tool } from "./tool";

const DEFAULT_BUDGET = 16_000;

const input = z.object({
  concern: z
    .string()
    .describe(
      `A keyword, phrase, identifier or question, up to ${LIMITS.concernChars} characters. "Double quotes" ask for an exact phrase`,
    )
    .optional(),
  plan: z.string().describe(`In place of concern: a whole plan, up to ${LIMITS.planChars} characters`).optional(),
  plan_format: z.enum(FORMAT_NAMES).optional().describe("The plan's markup; default markdown"),
  other_words: text(
    `Always pass this: up to ${MOST_OTHER_WORDS} comma-separated words or phrases that the docs may use instead, such as synonyms, the mechanism behind the need, and product names`,
  ).optional(),
  repo_name: text("Search only this repo; default all, with the current repo first").optional(),
  status: z.enum(STATUSES).optional().describe("Only decisions with this status"),
  kind: z.enum(CATEGORIES).optional().describe("Only this kind of document"),
  since: sinceArgument,
  per_repo: z
    .boolean()
    .optional()
    .describe("true: a row for each repo that has decided, with what lost and what came later"),
  limit: z
    .int()
    .min(1)
    .optional()
    .describe(`Most matches on a page, up to ${MOST_MATCHES}; default those that come near the best`),
  ...pagingArguments(DEFAULT_BUDGET),
});

function checkConcern({ concern }: { concern?: string | undefined }): Problem | undefined {
  if (concern === undefined) {
    const message = "concern is missing; it takes text. Call resolve_concern again as in the example, or with plan.";
    return invalid("concern", message);
  }
  const isTooLong = concern.length > 2 * LIMITS.concernChars || [...concern].length > LIMITS.concernChars;
  if (!isTooLong && /[\p{L}\p{N}]/u.test(concern)) return undefined;
  const fault = isTooLong ? `is longer than ${LIMITS.concernChars} characters` : "has no letter or digit";
  return {
    error: "INVALID_CONCERN",
    message: `The concern ${fault}. Name one topic in a few words, such as "rate limiting".`,
    concern: echo(concern),
    retrieved_at: LIVE,
  };
}

export const resolveConcern: Tool<z.infer<typeof input>, ConcernAnswer | PlanAnswer> = {
  name: "resolve_concern",
  title: "What was decided about a concern",
  description:
    "Find what the team decided about a topic across all its repos, whether that still holds, what lost, and what came later. " +
    "Call it for each topic before you design, with other_words: the docs may say rotation or reissue for cert renewal. " +
    "Rank 1 is the best match, with its options and updates; whole: true means that there is no more to read. " +
    "Check its status; later names newer records on its subject. Low confidence means that nothing decides the concern. " +
    "To compare the repos, pass per_repo: one call gives each one's choice. " +
    "A file's path as the concern finds the decisions that govern it. " +
    "Before a design is final, pass it whole as plan, and judge it yourself against touches: the nearest decisions, with what each rejected. " +
    "Only plain conflicts are flagged; a decided point has related evidence, and is no approval.",
  input,
  subjects: ["concern", "plan"],
  example: { concern: "rate limiting", other_words: "throttling, quota, token bucket, 429" },
  defaultBudget: DEFAULT_BUDGET,
  reads: "all",
  ranksByMeaning: true,
  *prepare(workspace, args) {
    yield* indexing(workspace.repos);
    if (isPlan(args)) yield* checkOf(workspace, args.plan, args.plan_format).steps();
  },
  check: (args) => (isPlan(args) ? checkPlan(args) : (checkConcern(args) ?? checkSince(args))),

  run: (call, args) => (isPlan(args) ? resolvePlan(call, args) : answerConcern(call, args)),
};
