import { LIMITS } from "../base/limits";
import { memo } from "../base/memo";
import { invalid, isProblem, type Problem } from "../base/problem";
import { clip, listed } from "../base/strings";
import type { FormatName } from "../document/layout/paths";
import { optionsIn } from "../extract/lost-options";
import { fits, unlessEmpty } from "../present/budget";
import { unreadOptionsWarning } from "../present/matches-page";
import { fitted, Pager } from "../present/pager";
import { type PointView, pointView, quotingOnce, type TouchView, touchView } from "../present/plan-page";
import { checkOf, type JudgedPoint, type PlanCheck } from "../search/plan/check";
import { evidenceFor } from "../search/plan/evidence";
import { planOf } from "../search/plan/points";
import { touchesOf } from "../search/plan/touches";
import { soleCatalog } from "./repos";
import { LIVE, type Answer, type Call } from "./tool";
import { unreadPlaces } from "./unread";

/** `resolve_concern` with `plan`. */

export interface PlanAnswer extends Answer {
  /** On the first page. */
  readonly touches?: readonly TouchView[] | undefined;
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
  readonly plan_format?: FormatName | undefined;
  readonly repo_name?: string | undefined;
  readonly cursor?: string | undefined;
}

const TAKEN_WITH_A_PLAN = ["concern", "plan", "plan_format", "repo_name", "cursor", "max_chars"];

const NAMED_SECTIONS = 8;
/** A point takes more than this of any page, so a page need try no more than its size allows. */
const SMALLEST_POINT = 50;

const refusal = (fault: string): Problem => invalid("plan", `The plan ${fault}`);

/** Some clients fill in every argument, so beside the other one, a blank is no value. */
const isGiven = (text: string | undefined): boolean => text !== undefined && !/^(?:null)?$/.test(text.trim());

export const isPlan = <Arguments extends Subjects>(args: Arguments): args is Arguments & PlanArguments =>
  isGiven(args.plan) || (args.plan !== undefined && args.concern === undefined);

export function checkPlan({ plan, plan_format, concern }: PlanArguments): Problem | undefined {
  if (isGiven(concern)) return refusal("takes the place of concern. Give one of the two.");
  if (plan.length > 2 * LIMITS.planChars || [...plan].length > LIMITS.planChars)
    return refusal(`is longer than ${LIMITS.planChars} characters. Check it a section at a time.`);
  if (planOf(plan, plan_format).points.length > LIMITS.planPoints)
    return refusal(`has more than ${LIMITS.planPoints} points. Check it a section at a time.`);
  return /[\p{L}\p{N}]/u.test(plan)
    ? undefined
    : refusal("is empty. Give Markdown with one choice in each item or sentence.");
}

function caveatsOn({ grounds: { plan, workspace, documents }, points }: PlanCheck, args: PlanArguments): string[] {
  const ignored = Object.entries(args).flatMap(([name, value]) =>
    value && !TAKEN_WITH_A_PLAN.includes(name) ? name : [],
  );
  const skipped = plan.skipped.map(({ title, start }) => `"${clip(title, 40)}" (line ${start})`);
  const unread = documents.flatMap((document) =>
    optionsIn(document).refusals.map((why) => `${document.repoName}/${document.path}:${why}`),
  );
  return [
    ...(ignored.length > 0 ? [`Ignored with a plan: ${ignored.join(", ")}.`] : []),
    ...(points.length === 0 ? ["The plan proposes nothing: code, background and alternatives are not points."] : []),
    ...(skipped.length > 0
      ? [`Sections not checked, as they propose nothing: ${listed(skipped, NAMED_SECTIONS)}.`]
      : []),
    ...unreadOptionsWarning(unread),
    ...(workspace.repos.length === 0
      ? ['No repo could be searched, so every point looks new. Run "lore-mcp doctor".']
      : []),
    ...(points.some(({ verdict }) => verdict === "new") ? unreadPlaces(workspace) : []),
  ];
}

export function resolvePlan({ workspace, budget, warnings, compare }: Call, args: PlanArguments): PlanAnswer | Problem {
  const { plan, plan_format, repo_name } = args;
  const pager = Pager.open(["resolve_concern", plan, plan_format, repo_name], args.cursor);
  if (isProblem(pager)) return pager;
  const named = repo_name === undefined ? undefined : soleCatalog(workspace);
  if (named && isProblem(named)) return named;

  const check = checkOf(workspace, plan, plan_format);
  const { grounds, points } = check;
  const caveats = pager.isFirstPage ? caveatsOn(check, args) : [];
  const touches = pager.isFirstPage
    ? touchesOf(grounds).map((each, place) => touchView(each, grounds.register, place === 0))
    : undefined;
  const viewOf = memo((judged: JudgedPoint): PointView => {
    const { point, conflict, verdict } = judged;
    // Meaning orders the evidence, and changes no verdict.
    const evidence = compare && verdict !== "new" ? evidenceFor(point, conflict, grounds, compare) : judged.evidence;
    return pointView({ ...judged, evidence }, grounds.register);
  });

  const listing = { total: points.length, noun: "points", most: budget.chars / SMALLEST_POINT };
  return pager.fill(listing, budget, (count, page) => {
    const shown = quotingOnce(points.slice(pager.offset, pager.offset + count).map(viewOf));
    const answerWith = (touchCount: number, evidenceCount = Infinity): PlanAnswer => ({
      touches: touches?.slice(0, touchCount),
      points: shown.map((point) => ({ ...point, evidence: point.evidence.slice(0, evidenceCount) })),
      next_cursor: page.next_cursor,
      warnings: unlessEmpty([
        ...warnings,
        ...caveats,
        ...(touchCount < (touches?.length ?? 0) ? ["touches truncated; for more, raise max_chars."] : []),
        ...page.warnings,
      ]),
      retrieved_at: LIVE,
    });
    const full = { touches: touches?.length ?? 0, evidence: shown[0]?.evidence.length ?? 0 };
    if (count > 1) return answerWith(full.touches);
    const extent = fitted(
      full,
      [
        ["evidence", 1],
        ["touches", 0],
      ],
      (each) => fits(answerWith(each.touches, each.evidence), budget),
    );
    return answerWith(extent.touches, extent.evidence);
  });
}
