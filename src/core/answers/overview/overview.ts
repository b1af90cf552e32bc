import type { DeliveryEvidence } from "../../decisions/catalog/features";
import type { Phase } from "../../layout/waves";
import { clip } from "../../text/clipping";
import { sentenceEndsIn } from "../../text/sentences";
import { type Budget, fits, largestPassing, takeWithin } from "../budget";
import { type Cursor, driftWarning } from "../cursor";
import type { Page } from "../history/page";
import type { OpenItem } from "./open-items";
import type { Account } from "./progress";
import { byWorth, type DecisionLine, type FeatureSurvey } from "./survey-feature";

/** A feature's survey, cut to open its history or paged on its own. */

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
  const end = sentenceEndsIn(account.text).findLast((each) => each <= most && each > most / 3);
  return end ? account.text.slice(0, end) : clip(account.text, Math.floor(most));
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
  cursor: Cursor | undefined,
  budget: Budget,
  assemble: (page: Page, overview: Overview) => Body,
): Body {
  const { openItems, decisions } = survey;

  const total = openItems.length + decisions.length;
  const bodyOf = (from: number, to: number, pagesLeft: number, hasMore: boolean): Body =>
    assemble(
      {
        results: [],
        omitted: [],
        next: hasMore ? { offset: to, total, extra: 0 } : undefined,
        warnings: [
          ...driftWarning(cursor, total),
          ...(hasMore ? ["overview truncated; pass next_cursor as cursor for the rest."] : []),
        ],
      },
      {
        ...(from === 0 && headOf(survey, budget.chars)),
        open_items: openItems.slice(from, to),
        decisions: decisions.slice(Math.max(0, from - openItems.length), Math.max(0, to - openItems.length)),
        pages_left: pagesLeft,
      },
    );
  const endOfPage = (from: number): number => {
    const most = Math.min(total, from + budget.chars / SHORTEST_LINE);
    return largestPassing(from + 1, Math.floor(most), (to) => fits(bodyOf(from, to, MANY_PAGES, to < total), budget));
  };
  const start = cursor?.offset ?? 0;
  const end = endOfPage(start);
  let pagesLeft = 0;
  for (let from = end; from < total; from = endOfPage(from)) pagesLeft++;
  return bodyOf(start, end, pagesLeft, end < total);
}
