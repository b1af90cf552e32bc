import type { FormatName } from "../../document/layout/paths";
import type { Workspace } from "../../document/tree";
import { type Register, registerOf } from "../../register/register";
import { type Conflict, conflictFinder, readingNames } from "./conflicts";
import { type Evidence, evidenceFor } from "./evidence";
import { type Grounds, groundsOf } from "./grounds";
import { type Plan, planOf, type Point } from "./points";

/** Judges each point of a plan. A verdict depends on nothing but the point, its headings and what is in view. */

export type PlanVerdict = "rejected_before" | "superseded" | "decided" | "new";

export const isConflict = (verdict: PlanVerdict): boolean => verdict === "rejected_before" || verdict === "superseded";

export interface JudgedPoint {
  readonly point: Point;
  readonly conflict: Conflict | undefined;
  readonly verdict: PlanVerdict;
  readonly evidence: readonly Evidence[];
}

const urgencyOf = ({ verdict, evidence }: JudgedPoint): number =>
  isConflict(verdict) ? 0 : evidence.some(({ option }) => option) ? 1 : verdict === "decided" ? 2 : 3;

export class PlanCheck {
  readonly grounds: Grounds;
  private readonly judged: JudgedPoint[] = [];
  private pointsDone = 0;

  constructor(workspace: Workspace, plan: Plan) {
    this.grounds = groundsOf(workspace, plan);
  }

  /** Does the slow part in steps, naming each. It goes on from wherever a cancelled call left it. */
  *steps(): Generator<string> {
    const { plan, documents } = this.grounds;
    if (this.pointsDone === plan.points.length) return;
    yield* readingNames(documents);
    const conflictOf = conflictFinder(this.grounds);
    for (let point; (point = plan.points[this.pointsDone]);) {
      const conflict = conflictOf(point);
      if (conflict ?? !point.isFrame) this.judged.push(this.judge(point, conflict));
      this.pointsDone++;
      yield `line ${point.line} of the plan`;
    }
  }

  /** Conflicts first, then the points with an option among their evidence; each kind in the plan's order. */
  get points(): JudgedPoint[] {
    Array.from(this.steps());
    return this.judged.toSorted((a, b) => urgencyOf(a) - urgencyOf(b));
  }

  private judge(point: Point, conflict: Conflict | undefined): JudgedPoint {
    const evidence = evidenceFor(point, conflict, this.grounds);
    const plain = evidence.length > 0 ? "decided" : "new";
    return {
      point,
      conflict,
      evidence,
      verdict: conflict ? (conflict.option ? "rejected_before" : "superseded") : plain,
    };
  }
}

/** A register keeps its standings while no file changes, so the pages of one plan share one check. */
const latest = new WeakMap<Register["standingOf"], { readonly key: string; readonly check: PlanCheck }>();

export function checkOf(workspace: Workspace, text: string, format: FormatName | undefined): PlanCheck {
  const { repos, synonyms } = workspace;
  const { standingOf } = registerOf(workspace);
  const key = JSON.stringify([text, format, repos.map(({ name }) => name), synonyms]);
  const known = latest.get(standingOf);
  if (known?.key === key) return known.check;
  const check = new PlanCheck(workspace, planOf(text, format));
  latest.set(standingOf, { key, check });
  return check;
}
