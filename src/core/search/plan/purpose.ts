import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import { tokensIn } from "../../document/text/tokens";
import { openingTokensOf, type Precedent } from "./precedents";
import type { Probe } from "./probe";

/** Whether a point is about what a decision was about, leaving aside the option that it names. */

const SETTING_TOKENS = 1500;
/** The plan's title and opening count as much as one rare word of the point, and are met in full by a third of theirs. */
const [PLAN_WORTH, PLAN_MET] = [0.7, 1 / 3];
/** These propose, and tell nothing of the purpose. */
const PROPOSING = new Set(tokensIn("add adopt bring introduce offer switch move migrate replace try propose plan let"));
const SIDE_WORK = anyOf`
  test(?:s|ing)?, fixtures?, mock(?:s|ing)?, demos?, samples?, examples?, tutorials?, prototypes?, spikes?, benchmarks?,
  local dev\w{0,9}`;
const FOR_SIDE_WORK = pattern`\b(?:(?:for|in|as|to) (?:\S{1,30} ){0,2}${SIDE_WORK}(?! data)|throwaway|one-off)\b`;
const ABOUT_SIDE_WORK = pattern`\b${SIDE_WORK}\b`;

/** All of the decision that it is or stands in, with its context and consequences. */
const settingOf = memo(({ document, decision, option }: Precedent): Int32Array => {
  const { blocks, passages } = document.outline;
  const own = decision?.passages ?? passages[blocks.indexAt(option?.start ?? 1)]?.section.passages ?? [];
  return openingTokensOf(own, SETTING_TOKENS);
});

/** What lost in the product may well serve in a test or a demo. */
const isForSideWork = (point: Probe, { document, decision, name }: Precedent): boolean =>
  FOR_SIDE_WORK.test(point.text) && !ABOUT_SIDE_WORK.test(`${document.title} ${decision?.title} ${name}`);

/** The share of the point's other words, and of the plan's purpose, that the decision has too. */
export function purposeShared(
  precedent: Precedent,
  point: Probe,
  plan: Probe,
  isOther: (term: number) => boolean,
): number {
  if (precedent.option && isForSideWork(point, precedent)) return 0;
  const [setting, [, , topic]] = [settingOf(precedent), precedent.fields];
  const worthIn = (probe: Probe, counts?: (term: number) => boolean): number =>
    probe.worthOf(counts, probe.metBy(probe.hitsIn(setting), probe.hitsIn(topic)));
  // A plan that states no purpose leaves it to the point.
  const planWorth = Math.min(PLAN_WORTH, plan.worthOf());
  const ofPlan = planWorth && planWorth * Math.min(1, worthIn(plan) / plan.worthOf() / PLAN_MET);
  const tells = (term: number): boolean =>
    isOther(term) && !PROPOSING.has(point.query.terms[term]?.words[0]?.token ?? 0);
  const whole = point.worthOf(tells) + planWorth;
  return whole === 0 ? 1 : (worthIn(point, tells) + ofPlan) / whole;
}
