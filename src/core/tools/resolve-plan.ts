import { LIMITS } from "../base/limits";
import { memo } from "../base/memo";
import { isProblem, type Problem } from "../base/problem";
import { fits, unlessEmpty } from "../present/budget";
import { Pager } from "../present/pager";
import { type JudgedPoint, type PointView, pointView } from "../present/plan-page";
import { registerOf } from "../register/register";
import { type Reorder, reorderingBy } from "../search/meaning/meaning";
import { evidenceFor } from "../search/plan/evidence";
import { planOf } from "../search/plan/points";
import { isConflict, type PlanVerdict, rulingOn } from "../search/plan/verdict";
import { type Weighing, weighPoints } from "../search/plan/weighing";
import { soleCatalog } from "./repos";
import type { Answer, Call } from "./tool";
import { unreadPlaces } from "./unread";

/** `resolve_concern` with `plan`. */

export interface PlanAnswer extends Answer {
  readonly points: readonly PointView[];
  readonly next_cursor?: string | undefined;
  readonly retrieved_at: string;
}

interface Subjects {
  readonly concern?: string | undefined;
  readonly plan?: string | undefined;
}

interface PlanArguments extends Subjects {
  readonly plan: string;
  readonly repo_name?: string | undefined;
  readonly cursor?: string | undefined;
}

const TAKEN_WITH_A_PLAN = ["concern", "plan", "repo_name", "cursor", "max_chars"];

const URGENCY: readonly PlanVerdict[] = ["rejected_before", "superseded", "decided", "new"];
/** A point takes more than this of any page, so a page need try no more than its size allows. */
const SMALLEST_POINT = 50;

const refusal = (fault: string): Problem => ({
  error: "INVALID_ARGUMENT",
  message: `The plan ${fault}`,
  argument: "plan",
});

/** Some clients fill in every argument, so beside the other one, a blank is no value. */
const isGiven = (text: string | undefined): boolean => text !== undefined && !/^(?:null)?$/.test(text.trim());

export const isPlan = <Arguments extends Subjects>(args: Arguments): args is Arguments & PlanArguments =>
  isGiven(args.plan) || (args.plan !== undefined && args.concern === undefined);

export function checkPlan({ plan, concern }: PlanArguments): Problem | undefined {
  if (isGiven(concern)) return refusal("takes the place of concern. Give one of the two.");
  if (plan.length > 2 * LIMITS.planChars || [...plan].length > LIMITS.planChars)
    return refusal(`is longer than ${LIMITS.planChars} characters. Check it a section at a time.`);
  if (planOf(plan).points.length > LIMITS.planPoints)
    return refusal(`has more than ${LIMITS.planPoints} points. Check it a section at a time.`);
  return /[\p{L}\p{N}]/u.test(plan)
    ? undefined
    : refusal("is empty. Give Markdown with one choice in each item or sentence.");
}

function judged(weighing: Weighing, pointCount: number, reorder: Reorder | undefined): JudgedPoint[] {
  const ruling = rulingOn(weighing.candidates, pointCount);
  if (weighing.point.isOpening && !isConflict(ruling.verdict)) return [];
  const candidates = reorder && ruling.verdict !== "new" ? reorder(weighing) : weighing.candidates;
  return [{ ...weighing, verdict: ruling.verdict, evidence: evidenceFor(ruling, candidates) }];
}

export function resolvePlan(
  { workspace, budget, warnings, compare }: Call,
  args: PlanArguments,
  retrieved_at: string,
): PlanAnswer | Problem {
  const { plan, repo_name } = args;
  const pager = Pager.open(["resolve_concern", plan, repo_name], args.cursor);
  if (isProblem(pager)) return pager;
  const named = repo_name === undefined ? undefined : soleCatalog(workspace);
  if (named && isProblem(named)) return named;

  const reorder = compare && reorderingBy(compare, workspace);
  const points = weighPoints(workspace, planOf(plan)).flatMap((weighing, _, all) =>
    judged(weighing, all.length, reorder),
  );
  const register = registerOf(workspace);
  const viewOf = memo((point: JudgedPoint) => pointView(point, register));
  const ignored = Object.entries(args).flatMap(([name, value]) =>
    value && !TAKEN_WITH_A_PLAN.includes(name) ? name : [],
  );
  const caveats = [
    ...(ignored.length > 0 ? [`Ignored with a plan: ${ignored.join(", ")}.`] : []),
    ...(points.length === 0
      ? ["The plan proposes nothing: headings, code, background and alternatives are not points."]
      : []),
    ...(workspace.repos.length === 0
      ? ['No repo could be searched, so every point looks new. Run "lore-mcp doctor".']
      : []),
    ...(points.some(({ verdict }) => verdict === "new") ? unreadPlaces(workspace) : []),
  ];

  // A plan that fits keeps its own order. One that needs pages has its conflicts first.
  const urgent = points.toSorted((a, b) => URGENCY.indexOf(a.verdict) - URGENCY.indexOf(b.verdict)).slice(pager.offset);
  return pager.fill(
    { total: points.length, noun: "points", most: budget.chars / SMALLEST_POINT },
    budget,
    (count, page) => {
      const answerWith = (shown: readonly PointView[]): PlanAnswer => ({
        points: shown,
        next_cursor: page.next_cursor,
        warnings: unlessEmpty([...warnings, ...caveats, ...page.warnings]),
        retrieved_at,
      });
      const shown = count === points.length ? points : urgent.slice(0, count);
      const answer = answerWith(shown.map(viewOf));
      return count > 1 || fits(answer, budget)
        ? answer
        : answerWith(shown.map((point) => pointView(point, register, 1 / 3)));
    },
  );
}
