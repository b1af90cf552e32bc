import { uniqueBy } from "../base/collections";
import { memo } from "../base/memo";
import { clip } from "../base/strings";
import type { Phase } from "../document/layout/placement";
import type { Passage } from "../document/outline";
import { phaseOf, type Relevance, relevanceOf, RELEVANCES } from "../extract/document";
import type { Verdict } from "../extract/framings";
import { bareHeading } from "../extract/headings";
import type { LostOption } from "../extract/lost-options";
import { isDead, type Status } from "../language/statuses";
import type { Dating, Register } from "../register/register";
import { choicePassagesOf, type Unit } from "../register/unit";
import { assuranceOf, missingTerms } from "../search/confidence";
import type { Match } from "../search/order";
import { rejectedPathsFor } from "../search/rejected-paths";
import { type Inquiry, matchesFrom, type Ranking } from "../search/search";
import { type Budget, fits, largestPassing, unlessEmpty } from "./budget";
import {
  type Citation,
  citationOf,
  type GitView,
  gitView,
  linesCited,
  type StandingView,
  standingView,
} from "./citation";
import type { Excerpt } from "./excerpt";
import { fitted, type Steps } from "./pager";
import { optionExcerpt, snippetOf } from "./snippets";

/** A match, a runner-up and a rejected path, as a caller sees them. */

const MOST_RESTATEMENTS = 3;
const [MOST_MISSING, TERM_CHARS] = [5, 40];
/** A runner-up is opened by its lines, so they must not be a whole long document. */
const POINTER_LINES = 60;

export interface MatchView extends Citation, StandingView, Dating, GitView {
  readonly rank: number;
  readonly repo_name: string;
  readonly source_file: string;
  readonly title: string;
  readonly heading?: string | undefined;
  readonly decision_id?: string | undefined;
  readonly feature_id?: string | undefined;
  readonly phase: Phase;
  readonly relevance: Relevance;

  readonly missing_terms?: readonly string[] | undefined;
  readonly also_in?: readonly { repo_name: string; source_file: string; start_line: number }[] | undefined;
}

export interface PointerView extends GitView {
  readonly repo_name: string;
  readonly source_file: string;
  readonly start_line: number;
  readonly end_line: number;
  readonly title: string;
  readonly status?: Status | undefined;
}

export interface RejectedView extends Citation, StandingView, GitView {
  readonly name: string;
  readonly verdict: Verdict;
  readonly type: "rejected_alternative";
  readonly repo_name: string;
  readonly source_file: string;
  readonly title: string;
}

const openerOf = (unit: Unit): Passage =>
  (unit.decision?.form === "record" ? choicePassagesOf(unit)[0] : undefined) ?? (unit.passages[0] as Passage);

const standingIn = ({ decision, document }: Pick<Unit, "decision" | "document">, register: Register): StandingView =>
  decision ? standingView(register.standingOf(decision), document) : {};

/** A record goes by its title as written, since that has the number by which people know it. */
const titleOf = ({ decision, document }: Pick<Unit, "decision" | "document">): string =>
  clip(decision && decision.form !== "record" ? decision.title : document.title);

function matchView(match: Match, excerpt: Excerpt, rank: number, inquiry: Inquiry): MatchView {
  const { document, decision, restatements } = match;
  const { section } = openerOf(match);
  const isWhole = decision?.form === "record" || decision?.form === "memory";
  const missing = missingTerms(inquiry, match, excerpt.shown);
  return {
    rank,
    repo_name: document.repoName,
    source_file: document.path,
    title: isWhole ? titleOf(match) : clip(document.title),
    heading: (!isWhole && section.title !== document.title && clip(bareHeading(section.title))) || undefined,
    decision_id: decision?.id,
    feature_id: document.featureId,
    phase: phaseOf(document, section),
    relevance: relevanceOf(document),
    ...inquiry.register.datingOf(match),
    ...gitView(document, rank === 1 ? linesCited(excerpt) : undefined),
    ...standingIn(match, inquiry.register),
    missing_terms: unlessEmpty(missing.slice(0, MOST_MISSING).map(({ text }) => clip(text, TERM_CHARS))),
    also_in: unlessEmpty(
      uniqueBy(restatements, (unit) => unit.document)
        .slice(0, MOST_RESTATEMENTS)
        .map((unit) => ({
          repo_name: unit.document.repoName,
          source_file: unit.document.path,
          start_line: openerOf(unit).start,
        })),
    ),
    ...citationOf(excerpt),
  };
}

export function pointerView(unit: Unit, register: Register): PointerView {
  const { document, decision } = unit;
  const { start, section } = openerOf(unit);
  const end = (choicePassagesOf(unit).at(-1) ?? openerOf(unit)).end;
  return {
    repo_name: document.repoName,
    source_file: document.path,
    start_line: start,
    end_line: Math.min(end, start + POINTER_LINES),
    title: decision ? titleOf(unit) : clip(bareHeading(section.title) || document.title),
    status: standingIn(unit, register).status,
    ...gitView(document),
  };
}

function rejectedView(option: LostOption, room: number, register: Register): RejectedView {
  const { document, owner: decision } = option;
  const { status, superseded_by, superseded_at, note } = standingIn({ document, decision }, register);
  const isLifted = isDead(status) && status !== "rejected";
  return {
    name: option.name,
    verdict: option.verdict,
    type: "rejected_alternative",
    repo_name: document.repoName,
    source_file: document.path,
    title: titleOf({ document, decision }),
    status,
    superseded_by,
    superseded_at,
    note: isLifted ? "The decision that turned it down no longer holds." : note,
    ...citationOf(optionExcerpt(document.outline, option, room)),
    lines: undefined,
    ...gitView(document),
  };
}

// Chooses what a page of matches holds. The budget is a ceiling: a page is only as long as the answer needs.

export const MOST_MATCHES = 50;
const [USUAL_MATCHES, MOST_POINTERS, LEADING_DECISIONS] = [5, 8, 3];
/** How far a score may lie below the best: to be shown (second place is easier), to be pointed at, and to be as much wanted as the best. */
const REACH = { shown: 4, second: 6, pointedAt: 9, wanted: 1.5 };
/** The room for the best match's snippet, for the next two, and for any other. */
const ROOMS = [2400, 600, 550, 400];
const [AMPLE_ROOM, ROOM_IN_A_SURVEY, LEAST_ROOM] = [1200, 1000, 150];
const OPTION_CHARS = 260;
/** When not all fits, the best match and its options go last: these are the shares of the budget that they keep. */
const [BEST_SHARE, OPTIONS_SHARE] = [0.3, 0.35];

export interface PageContent {
  readonly matches: readonly MatchView[];
  readonly rejected_paths: readonly RejectedView[];
  readonly more?: readonly PointerView[] | undefined;
}

export interface PageRequest {
  readonly ranking: Ranking;
  readonly offset: number;
  readonly limit: number | undefined;
  /** One short match for each repo. */
  readonly isSurvey: boolean;
  readonly budget: Budget;
}

/** How much of each thing a page holds. */
interface Extent {
  readonly matches: number;
  readonly pointers: number;
  readonly options: number;
  readonly bestRoom: number;
}

export function unreadOptionsWarning([refusal, ...others]: readonly string[]): string[] {
  const more = others.length > 0 ? `, and ${others.length} more` : "";
  return refusal ? [`Not read for rejected options: ${refusal}${more}.`] : [];
}

/** Gives up, in turn, the pointers, the lesser matches, and last some of the best match and of the options. */
const stepsFor = (keptOptions: number, budget: Budget): Steps<Extent> => [
  ["pointers", 0],
  ["bestRoom", Math.floor(budget.chars * BEST_SHARE)],
  ["options", keptOptions],
  ["matches", 1],
  ["options", 1],
  ["bestRoom", LEAST_ROOM],
  ["options", 0],
];

export function matchesPage<Body>(
  { ranking, offset, limit, isSurvey, budget }: PageRequest,
  assemble: (content: PageContent, notes: readonly string[]) => Body,
): Body {
  const most = Math.min(MOST_MATCHES, limit ?? (isSurvey ? MOST_MATCHES : USUAL_MATCHES));
  const ahead = matchesFrom(ranking, offset, most + MOST_POINTERS);
  const within =
    (reach: number) =>
    (match: Match): boolean =>
      match.score >= (ahead[0]?.score ?? 0) - reach;
  // Whoever gives a limit or turns the page wants the weaker matches too.
  const isAsked = limit !== undefined || offset > 0 || isSurvey;
  const isWorthShowing = (match: Match, place: number): boolean =>
    within(place === 1 ? REACH.second : REACH.shown)(match) || assuranceOf(ranking, match.candidate) > 0;
  const wanted = ahead.slice(
    0,
    Math.min(most, isAsked ? most : 1 + ahead.slice(0, most).findLastIndex(isWorthShowing)),
  );

  const viewsOf = memo((): Map<number, { view: MatchView; isClipped: boolean }> => new Map());
  const show = (match: Match, place: number, bestRoom: number): { view: MatchView; isClipped: boolean } => {
    const lesserRoom = limit === undefined ? (ROOMS[Math.min(place, ROOMS.length - 1)] as number) : AMPLE_ROOM;
    const room = place === 0 ? bestRoom : Math.min(bestRoom, lesserRoom, isSurvey ? ROOM_IN_A_SURVEY : Infinity);
    let shown = viewsOf(match).get(room);
    if (!shown) {
      const whole = snippetOf(match, ranking, room);
      // Much room is worth its cost only where it makes the decision whole.
      const snippet = whole.isClipped && room > AMPLE_ROOM ? snippetOf(match, ranking, AMPLE_ROOM) : whole;
      shown = { view: matchView(match, snippet, offset + place + 1, ranking), isClipped: snippet.isClipped };
      viewsOf(match).set(room, shown);
    }
    return shown;
  };
  const rejected = rejectedPathsFor(ranking, isSurvey ? [] : wanted.slice(0, LEADING_DECISIONS), offset === 0);
  const options = rejected.paths
    .slice(0, MOST_MATCHES)
    .map((path) => rejectedView(path, Math.min(OPTION_CHARS, budget.chars / 12), ranking.register));
  const pointerTo = memo((match: Match) => pointerView(match, ranking.register));

  const page = (extent: Extent): Body => {
    const shown = wanted.slice(0, extent.matches).map((match, place) => show(match, place, extent.bestRoom));
    const rest = ahead.slice(shown.length);
    const isCut =
      shown.length < wanted.length ||
      (rest[0] !== undefined &&
        limit === undefined &&
        ahead.slice(most).filter(within(REACH.wanted)).length === MOST_POINTERS);
    const notes = [
      ...unreadOptionsWarning(rejected.refusals),
      ...(shown[0]?.isClipped && !isSurvey
        ? [`The snippet of rank ${offset + 1} is truncated; query_context reads its source_file.`]
        : []),
      ...(extent.options < rejected.paths.length ? ["rejected_paths truncated; for more, raise max_chars."] : []),
      ...(isCut ? ["Matches truncated; pass next_cursor as cursor for the rest."] : []),
    ];
    const matches = shown
      .map(({ view }) => view)
      .sort((a, b) => RELEVANCES.indexOf(a.relevance) - RELEVANCES.indexOf(b.relevance));
    const more = unlessEmpty(rest.filter(within(REACH.pointedAt)).slice(0, extent.pointers).map(pointerTo));
    return assemble({ matches, rejected_paths: options.slice(0, extent.options), more }, notes);
  };

  const keptOptions = largestPassing(1, options.length, (count) =>
    fits(options.slice(0, count), { chars: budget.chars * OPTIONS_SHARE }),
  );
  const bestRoom = isSurvey ? ROOM_IN_A_SURVEY : (ROOMS[0] as number);
  const full = { matches: wanted.length, pointers: MOST_POINTERS, options: options.length, bestRoom };
  return page(fitted(full, stepsFor(keptOptions, budget), (extent) => fits(page(extent), budget)));
}
