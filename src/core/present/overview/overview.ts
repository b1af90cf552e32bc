import { uniqueBy } from "../../base/collections";
import { clip } from "../../base/strings";
import { byPhase, type Phase, WAVES } from "../../document/layout/placement";
import { type Decision, decisionsIn, recordOf } from "../../extract/decisions/decisions";
import { bearsDecisions, type Document } from "../../extract/document";
import { lastSentenceEnd } from "../../language/sentences";
import { isDead } from "../../language/statuses";
import type { Feature } from "../../register/catalog/catalog";
import { type DeliveryEvidence, deliveryEvidenceOf } from "../../register/catalog/features";
import { isTaskList } from "../../register/catalog/spec-tools";
import { featureTitleOf } from "../../register/catalog/titles";
import type { Register } from "../../register/register";
import { isSameDecision, keyOfTitle } from "../../register/sameness";
import { type Budget, fits, takeWithin } from "../budget";
import { historyOf } from "../history/chapters";
import type { Page } from "../history/pages";
import { type Fate, fateOf } from "../history/results";
import { fitted } from "../pager";
import { type OpenItem, openItemsOf } from "./open-items";
import { type Account, goalOf, outcomeOf, tasksOf } from "./progress";

/** A feature's survey, cut to open its history or paged on its own. */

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

const MOST_COMPARED = 8;

/** Summaries and the evolution document tell decisions again. One that replaces its namesake is no retelling. */
function withoutRestatements(decisions: readonly Decision[], { standingOf }: Register): Decision[] {
  const successors = new Set(decisions.map((decision) => standingOf(decision).supersededBy?.decision));
  const byId = new Map<string, Decision[]>();
  const titles = new Set<string>();
  return decisions.filter((decision) => {
    const namesakes = byId.get(decision.id ?? "") ?? [];
    const isRetold =
      titles.size === titles.add(keyOfTitle(decision.title)).size ||
      namesakes.some((earlier) => isSameDecision(decision, earlier));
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
    title: featureTitleOf(feature),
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
const byWorth = (decisions: readonly DecisionLine[]): DecisionLine[] =>
  decisions
    .toReversed()
    .sort((a, b) => Number(isMinor(a)) - Number(isMinor(b)) || Number(isDead(a.status)) - Number(isDead(b.status)));

export interface Overview {
  /** Given only where there is neither an outcome nor a goal to say more. */
  readonly title?: string | undefined;
  readonly outcome?: string | undefined;
  readonly goal?: string | undefined;
  /** Where `outcome` or `goal` is written. */
  readonly source_file?: string | undefined;
  readonly line?: number | undefined;
  readonly last_wave?: Phase | undefined;
  readonly delivery_evidence?: DeliveryEvidence | undefined;
  readonly tasks?: FeatureSurvey["tasks"];
  readonly open_items: readonly OpenItem[];
  readonly decisions: readonly DecisionLine[];
  readonly pages_left: number;
}

export const OVERVIEW_PAGE_CHARS = 12_000;
/** Holds the place of `pages_left` while a page is being fitted. */
export const MANY_PAGES = 99_999;

const [SHORTEST_ACCOUNT, LONGEST_ACCOUNT] = [240, 600];
const SHORTEST_LINE = 50;
const ACCOUNT_SHARE = 0.25;
/** Of the room for the two lists, what the open items may take before the decisions have had theirs. */
const OPEN_SHARE = 0.65;

const sizeOf = (value: unknown): number => JSON.stringify(value).length;

/** In whole sentences, where one fits. */
function shortened(account: Account | undefined, room: number): string | undefined {
  const most = Math.min(LONGEST_ACCOUNT, Math.max(SHORTEST_ACCOUNT, room * ACCOUNT_SHARE));
  if (!account || account.text.length <= most) return account?.text;
  const end = lastSentenceEnd(account.text, most);
  return end > most / 3 ? account.text.slice(0, end) : clip(account.text, Math.floor(most));
}

function headOf(
  { title, outcome, goal, lastWave, deliveryEvidence, tasks }: FeatureSurvey,
  room: number,
): Partial<Overview> {
  return {
    title: (outcome ?? goal) ? undefined : title && clip(title),
    outcome: shortened(outcome, room),
    goal: shortened(goal, room),
    source_file: (outcome ?? goal)?.document.path,
    line: (outcome ?? goal)?.line,
    last_wave: lastWave,
    delivery_evidence: deliveryEvidence,
    tasks,
  };
}

/** As much as fits in about `room` characters, with a warning when that is not all. */
export function overviewWithin(
  survey: FeatureSurvey,
  room: number,
  pagesLeft: number,
): { overview: Overview; warnings: string[] } {
  const head = headOf(survey, room);
  const left = room - sizeOf(head);
  const shown = new Set(
    takeWithin(byWorth(survey.decisions), left - sizeOf(takeWithin(survey.openItems, left * OPEN_SHARE))),
  );
  const decisions = survey.decisions.filter((line) => shown.has(line));
  const open_items = takeWithin(survey.openItems, left - sizeOf(decisions));
  const counts = [
    open_items.length < survey.openItems.length && `${open_items.length} of ${survey.openItems.length} open items`,
    decisions.length < survey.decisions.length && `${decisions.length} of ${survey.decisions.length} decisions`,
  ].filter(Boolean);
  return {
    overview: { ...head, open_items, decisions, pages_left: pagesLeft },
    warnings: counts.length > 0 ? [`overview truncated to ${counts.join(" and ")}; view: "overview" has all.`] : [],
  };
}

/** A page of the overview alone: the open items, then the decisions. */
export function overviewPage<Body>(
  survey: FeatureSurvey,
  start: number,
  budget: Budget,
  assemble: (page: Page, overview: Overview) => Body,
): Body {
  const { openItems, decisions } = survey;

  const total = openItems.length + decisions.length;
  const bodyOf = (from: number, to: number, pagesLeft: number): Body =>
    assemble(
      {
        results: [],
        end: to,
        total,
        warnings: to < total ? ["overview truncated; pass next_cursor as cursor for the rest."] : [],
      },
      {
        ...(from === 0 && headOf(survey, budget.chars)),
        open_items: openItems.slice(from, to),
        decisions: decisions.slice(Math.max(0, from - openItems.length), Math.max(0, to - openItems.length)),
        pages_left: pagesLeft,
      },
    );
  const endOfPage = (from: number): number => {
    const to = Math.min(total, from + Math.floor(budget.chars / SHORTEST_LINE));
    return fitted({ to }, [["to", from + 1]], (extent) => fits(bodyOf(from, extent.to, MANY_PAGES), budget)).to;
  };
  const end = endOfPage(start);
  let pagesLeft = 0;
  for (let from = end; from < total; from = endOfPage(from)) pagesLeft++;
  return bodyOf(start, end, pagesLeft);
}
