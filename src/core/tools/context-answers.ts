import type { Phase } from "../document/layout/placement";
import { type Budget, fits, largestPassing, takeWithin, unlessEmpty } from "../present/budget";
import { firstPage, remainderAfter } from "../present/history/first-page";
import { type Frame, type Omission, type Page, pagesIn, readingPage } from "../present/history/pages";
import { type Related, relatedOf, type Result } from "../present/history/results";
import { narrowedTo } from "../present/history/selection";
import {
  type FeatureSurvey,
  MANY_PAGES,
  type Overview,
  OVERVIEW_PAGE_CHARS,
  overviewPage,
  overviewWithin,
  surveyFeature,
} from "../present/overview/overview";
import type { Pager } from "../present/pager";
import type { Catalog } from "../register/catalog/catalog";
import { citedAdrs } from "../register/directory";
import type { Register } from "../register/register";
import type { Lines } from "./context-lines";
import type { Subject } from "./context-subject";
import type { Answer } from "./tool";

/** The three shapes of a `query_context` response: a history, an overview, and passages read straight through. */

const RELATED_SHARE = 0.15;
/** What the overview may take before the history has had its turn. */
const OVERVIEW_SHARE = 0.3;

export interface Context extends Answer {
  readonly repo_name: string;
  readonly feature_id: string | null;
  readonly overview?: Overview | undefined;
  readonly results: readonly Result[];
  readonly related_decisions?: readonly Related[] | undefined;
  readonly nearest_features?: readonly string[] | undefined;
  readonly omitted?: readonly Omission[] | undefined;
  readonly next_cursor?: string | undefined;
  readonly retrieved_at: string;
}

/** One call, once it is known what it is about. */
export interface Asking extends Omit<Frame, "assemble"> {
  readonly catalog: Catalog;
  readonly register: Register;
  readonly pager: Pager;
  readonly phase: Phase | undefined;
  readonly assemble: (page: Page, more?: Partial<Context>) => Context;
}

export function passagesAnswer({ reading, warnings }: Lines, asking: Asking): Context {
  const assemble = (page: Page): Context => asking.assemble(page, { warnings });
  return assemble(readingPage(reading, asking.pager.offset, { ...asking, assemble }));
}

function surveyOf({ feature, ownAdrs }: Subject, { register, phase }: Asking): FeatureSurvey | undefined {
  const survey = feature && surveyFeature(feature, ownAdrs, register);
  const isAsked = (line: { phase: Phase }): boolean => phase === undefined || line.phase === phase;
  return (
    survey && { ...survey, decisions: survey.decisions.filter(isAsked), openItems: survey.openItems.filter(isAsked) }
  );
}

const nearestOf = ({ nearestFeatures }: Subject, budget: Budget): readonly string[] | undefined =>
  unlessEmpty(takeWithin(nearestFeatures, budget.chars * RELATED_SHARE));

export function overviewAnswer(subject: Subject, asking: Asking): Context {
  const { budget, pager, assemble } = asking;
  // Its folder may be gone, while its ADRs still name it.
  const ofAdrs = subject.ownAdrs.length > 0 ? { id: subject.featureId ?? "", documents: [], logs: [] } : undefined;
  const survey = surveyOf({ ...subject, feature: subject.feature ?? ofAdrs }, asking);
  if (!survey) {
    const warnings = ["No feature has this id, so there is no overview. Leave view out for the repo-wide documents."];
    return assemble({ results: [], end: 0, total: 0, warnings }, { nearest_features: nearestOf(subject, budget) });
  }
  const pageBudget = { ...budget, chars: Math.min(budget.chars, OVERVIEW_PAGE_CHARS) };
  return overviewPage(survey, pager.offset, pageBudget, (page, overview) => assemble(page, { overview }));
}

export function historyAnswer(subject: Subject, asking: Asking): Context {
  const { catalog, register, budget, pager, phase } = asking;
  const selection = phase ? narrowedTo(subject.selection, (chapter) => chapter.phase === phase) : subject.selection;
  if (!pager.isFirstPage) return passagesAnswer({ reading: remainderAfter(selection, pager), warnings: [] }, asking);

  const cited = subject.feature ? citedAdrs(subject.feature, catalog) : [];
  const { related, warnings } = relatedOf(subject.ownAdrs, cited, register, budget.chars * RELATED_SHARE);
  const phases = [...new Set(subject.selection.chapters.map((chapter) => chapter.phase))].join(", ") || "no other";
  const isEmptyPhase =
    phase && selection.chapters.length === 0 ? [`Nothing is in phase ${phase}; there is ${phases}.`] : [];
  const survey = surveyOf(subject, asking);
  const assemblerFor = (room: number, pagesLeft: number): ((page: Page) => Context) => {
    const opening = survey && overviewWithin(survey, room, pagesLeft);
    const more = {
      overview: opening?.overview,
      related_decisions: unlessEmpty(related),
      nearest_features: nearestOf(subject, budget),
      warnings: [...subject.warnings, ...isEmptyPhase, ...(opening?.warnings ?? []), ...warnings],
    };
    return (page) => asking.assemble(page, more);
  };

  const share = Math.min(OVERVIEW_PAGE_CHARS, Math.floor(budget.chars * OVERVIEW_SHARE));
  const { page, remainder } = firstPage(selection, { ...asking, assemble: assemblerFor(share, MANY_PAGES) });
  const pagesLeft = survey ? pagesIn(remainder, asking) : 0;
  // The overview also gets whatever the history left unused.
  const room = largestPassing(share, budget.chars, (each) => fits(assemblerFor(each, pagesLeft)(page), budget));
  return assemblerFor(room, pagesLeft)(page);
}
