import { uniqueBy } from "../../base/collections";
import type { Feature } from "../../decisions/catalog/catalog";
import { bearsDecisions, type Document } from "../../decisions/catalog/document";
import { titleOf } from "../../decisions/catalog/feature-title";
import { type DeliveryEvidence, deliveryEvidenceOf } from "../../decisions/catalog/features";
import { isTaskList } from "../../decisions/catalog/spec-tools";
import type { Decision } from "../../decisions/decision";
import { decisionsIn, recordOf } from "../../decisions/decisions";
import type { Register } from "../../decisions/links/register";
import { isDead } from "../../decisions/status";
import { byPhase, type Phase, WAVES } from "../../layout/waves";
import { historyOf } from "../history/parts";
import { type Fate, fateOf } from "../history/results";
import { keyOfTitle } from "../title-key";
import { type OpenItem, openItemsOf } from "./open-items";
import { type Account, goalOf, outcomeOf, tasksOf } from "./progress";

export interface DecisionLine extends Fate {
  readonly id?: string | undefined;
  readonly phase: Phase;
  readonly title: string;
  readonly source_file: string;
  readonly line: number;
}

/** Where a feature stands, whatever the budget. */
export interface FeatureSurvey {
  readonly title: string | undefined;
  readonly outcome: Account | undefined;
  readonly goal: Account | undefined;
  /** Only until it is built: by then most of its waves' files may have been cleared away. */
  readonly lastWave: Phase | undefined;
  readonly deliveryEvidence: DeliveryEvidence | undefined;
  readonly tasks: ReturnType<typeof tasksOf>;
  readonly decisions: readonly DecisionLine[];
  readonly openItems: readonly OpenItem[];
}

const wordsOf = ({ title, statement }: Decision): Set<string> =>
  new Set(
    keyOfTitle(`${title} ${statement}`)
      .split(" ")
      .filter(({ length }) => length > 3),
  );

/** The share of the shorter one's words that two decisions with one id must have in common to be the same. */
const RESTATING_SHARE = 0.34;
const MOST_COMPARED = 8;

function restates(later: Decision, earlier: Decision): boolean {
  const [a, b] = [wordsOf(later), wordsOf(earlier)];
  return [...a].filter((word) => b.has(word)).length > RESTATING_SHARE * Math.min(a.size, b.size);
}

/** Summaries and the evolution document tell decisions again. One that replaces its namesake is no retelling. */
function withoutRestatements(decisions: readonly Decision[], { standingOf }: Register): Decision[] {
  const successors = new Set(decisions.map((decision) => standingOf(decision).supersededBy?.decision));
  const byId = new Map<string, Decision[]>();
  const titles = new Set<string>();
  return decisions.filter((decision) => {
    const namesakes = byId.get(decision.id ?? "") ?? [];
    const isRetold =
      titles.size === titles.add(keyOfTitle(decision.title)).size ||
      namesakes.some((earlier) => restates(decision, earlier));
    if (isRetold && !successors.has(decision) && decision.form !== "record") return false;
    if (decision.id) byId.set(decision.id, [...namesakes, decision].slice(-MOST_COMPARED));
    return true;
  });
}

/** Working notes number findings and steps too, so theirs count only where nothing else records a decision. */
function decisionsOf(documents: readonly Document[]): Decision[] {
  const recorded = documents.filter(bearsDecisions).flatMap(decisionsIn);
  return (recorded.length > 0 ? recorded : documents.flatMap(decisionsIn)).sort((a, b) => byPhase(a.phase, b.phase));
}

export function surveyFeature(feature: Feature, ownAdrs: readonly Document[], register: Register): FeatureSurvey {
  const history = historyOf(feature);
  const documents = uniqueBy(history, ({ document }) => document).map(({ document }) => document);
  // A task list is written before anything is built.
  const lastWave = WAVES.findLast((wave) =>
    history.some(({ phase, document }) => phase === wave && !isTaskList(document)),
  );
  const deliveryEvidence = deliveryEvidenceOf(feature);
  const outcome = outcomeOf(feature);
  const decisions = [...decisionsOf(documents), ...ownAdrs.flatMap((adr) => recordOf(adr) ?? [])];
  return {
    title: titleOf(feature),
    outcome,
    goal: outcome ? undefined : goalOf(documents),
    lastWave: deliveryEvidence ? undefined : lastWave,
    deliveryEvidence,
    tasks: tasksOf(feature),
    decisions: withoutRestatements(decisions, register).map((decision) => ({
      id: decision.id,
      phase: decision.phase,
      title: decision.title,
      ...fateOf(register.standingOf(decision)),
      source_file: decision.document.path,
      line: decision.start,
    })),
    openItems: openItemsOf(documents, lastWave, deliveryEvidence !== undefined),
  };
}

const isMinor = ({ id, phase }: DecisionLine): boolean => id === undefined && phase !== "architecture";

/** For when few can be shown: ADRs and numbered decisions before the rest, the dead after those that hold, the latest first. */
export const byWorth = (decisions: readonly DecisionLine[]): DecisionLine[] =>
  decisions
    .toReversed()
    .sort((a, b) => Number(isMinor(a)) - Number(isMinor(b)) || Number(isDead(a.status)) - Number(isDead(b.status)));
