import { isRecordFile } from "../../document/layout/placement";
import { isSameOption } from "../../extract/options/names";
import { isDead } from "../../language/statuses";
import { weigh } from "../order";
import { adopts } from "./agreement";
import fitted from "./plan-weights.json";
import type { Weighed } from "./weighing";

/** What a point's candidates amount to. Their order plays no part in it. */

export type PlanVerdict = "rejected_before" | "superseded" | "decided" | "new";

export interface Ruling {
  readonly verdict: PlanVerdict;
  /** The option that the point proposes, or the dead decision that it follows. */
  readonly conflict?: Weighed | undefined;
}

/** Both must agree. Below these, a point is about another thing, or names it for another job than the one that it lost. */
const [SAME_OPTION, SAME_PURPOSE] = [0.3, 0.3];
/** A decision's title may give only its topic. Two rare words of its text that its successor lacks will do as well. */
const SAME_DETAILS = 2 / 3;
/** The more points, the more chances of a false alarm. So a long plan must be surer, and have more of an option's name. */
const [SHORT_PLAN, LONG_PLAN] = [10, 30];
const IN_A_LONG_PLAN = { sureness: 1, named: 0.65 };

export const isConflict = (verdict: PlanVerdict): boolean => verdict === "rejected_before" || verdict === "superseded";

/** It lost in a decision that no longer holds, so nothing stands against it now. */
export const isLifted = ({ option, status }: Weighed): boolean =>
  option !== undefined && isDead(status) && status !== "rejected";

/** One option of one repo, in two tellings. Two records that reject one thing are two decisions. */
export const isRetold = (a: Weighed, b: Weighed): boolean =>
  a.option !== undefined &&
  b.option !== undefined &&
  a.document.repoName === b.document.repoName &&
  (a.document === b.document || !isRecordFile(a.document) || !isRecordFile(b.document)) &&
  isSameOption(a.name, b.name);

/** The same repo chose the option in a decision that is nearer the point, so it lost for another job. */
const isChosenIn = (lost: Weighed, { document, decision, option, status, signals }: Weighed): boolean =>
  !option &&
  decision !== undefined &&
  !isDead(status) &&
  document.repoName === lost.document.repoName &&
  (decision.parent ?? decision) !== (lost.decision?.parent ?? lost.decision) &&
  signals.standing > lost.signals.standing &&
  adopts(decision, lost);

/** Those that a point would conflict with, if it did propose them. */
export function hazardsAmong(candidates: readonly Weighed[]): Weighed[] {
  const lifted = candidates.filter(isLifted);
  return candidates.filter((candidate) => {
    const { option, status, signals } = candidate;
    if (signals.affirmed === 0 || signals.denied > 0) return false;
    if (signals.purpose < SAME_PURPOSE) return false;
    if (!option) return isDead(status) && (signals.named >= SAME_OPTION || signals.affirmed >= SAME_DETAILS);
    if (signals.named < SAME_OPTION || candidates.some((other) => isChosenIn(candidate, other))) return false;
    return option.verdict === "rejected" && !lifted.some((each) => isRetold(each, candidate));
  });
}

export function rulingOn(candidates: readonly Weighed[], pointCount: number): Ruling {
  const caution = Math.min(1, Math.max(0, (pointCount - SHORT_PLAN) / (LONG_PLAN - SHORT_PLAN)));
  const sureness = ({ signals }: Weighed): number => weigh(signals, fitted.conflict);
  const [conflict] = hazardsAmong(candidates)
    .filter(({ signals }) => signals.named >= caution * IN_A_LONG_PLAN.named)
    .filter((hazard) => sureness(hazard) > caution * IN_A_LONG_PLAN.sureness)
    .sort((a, b) => sureness(b) - sureness(a));
  if (conflict) return { verdict: conflict.option ? "rejected_before" : "superseded", conflict };
  const isTouched = candidates.some((each) => !isLifted(each) && weigh(each.signals, fitted.touch) > 0);
  return { verdict: isTouched ? "decided" : "new" };
}
