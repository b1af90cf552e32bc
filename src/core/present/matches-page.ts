import { memo } from "../base/memo";
import { clip } from "../base/strings";
import { overlaps } from "../document/text/content";
import { RELEVANCES } from "../extract/document";
import type { LostOption } from "../extract/lost-options";
import { assuranceOf } from "../search/confidence";
import type { Match } from "../search/order";
import { rejectedPathsFor } from "../search/rejected-paths";
import { matchesFrom, type Ranking, totalOf } from "../search/search";
import { fullSnippetOf } from "./best-match";
import { type Budget, fits, largestPassing, unlessEmpty } from "./budget";
import { laterView } from "./citation";
import {
  type MatchView,
  matchView,
  type PointerView,
  pointerView,
  rejectedBy,
  type RejectedView,
  rejectedView,
} from "./matches";
import { fitted, type Steps } from "./pager";
import { type Snippet, snippetOf } from "./snippets";

/** Chooses what a page of matches holds. The budget is a ceiling: a page is only as long as the answer needs. */

export const MOST_MATCHES = 50;
const [USUAL_MATCHES, MOST_POINTERS, STATED_POINTERS] = [5, 8, 2];
/** How far a score may lie below the best: to be shown, which is easier where all fit on a page, and to be pointed at. */
const REACH = { amongMany: { any: 1.5, assured: 2 }, amongFew: { any: 6, assured: Infinity }, pointedAt: 7 };
/** For the snippet of the best match, of the best where it is in doubt, of any other, and of a row of `per_repo`. */
const ROOMS = { best: 3400, doubted: 700, other: 380, row: 330, least: 150 };
/** An option that the best match has just shown needs only enough to be known by. */
const OPTION_CHARS = { usual: 200, repeated: 120 };
const [STATEMENT_CHARS, POINTER_TITLE_CHARS] = [100, 50];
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
  readonly isConfident: boolean;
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
  ["bestRoom", ROOMS.least],
  ["options", 0],
];

/** Whoever gives a limit or turns the page wants the weaker matches too. */
function countToShow(ahead: readonly Match[], { ranking, offset, limit, isSurvey }: PageRequest): number {
  if (limit !== undefined || isSurvey || offset > 0)
    return Math.min(ahead.length, MOST_MATCHES, limit ?? (isSurvey ? MOST_MATCHES : USUAL_MATCHES));
  const reach = totalOf(ranking) > USUAL_MATCHES ? REACH.amongMany : REACH.amongFew;
  const isNear = ({ score, candidate }: Match): boolean => {
    const gap = (ahead[0]?.score ?? 0) - score;
    return gap <= reach.any || (gap <= reach.assured && assuranceOf(ranking, candidate) > 0);
  };
  return 1 + ahead.slice(0, USUAL_MATCHES).findLastIndex(isNear);
}

function runnerUp(match: Match, { register }: Ranking, isStated: boolean): PointerView {
  const pointer = pointerView(match, register);
  const title = clip(pointer.title, POINTER_TITLE_CHARS);
  const statement = isStated ? clip(match.decision?.statement ?? "", STATEMENT_CHARS) : "";
  return { ...pointer, title, statement: title.includes(statement.replace(/\.$/, "")) ? undefined : statement };
}

export function matchesPage<Body>(
  request: PageRequest,
  assemble: (content: PageContent, notes: readonly string[]) => Body,
): Body {
  const { ranking, offset, limit, isConfident, isSurvey, budget } = request;
  const { register } = ranking;
  const ahead = matchesFrom(ranking, offset, (limit ?? (isSurvey ? MOST_MATCHES : USUAL_MATCHES)) + MOST_POINTERS);
  const wanted = ahead.slice(0, countToShow(ahead, request));
  const isBestInFull = isConfident && offset === 0 && !isSurvey;

  const snippetsOf = memo((): Map<number, Snippet> => new Map());
  const snippetFor = (match: Match, place: number, bestRoom: number): Snippet => {
    const room = place === 0 || isSurvey ? bestRoom : Math.min(bestRoom, ROOMS.other);
    const cut = isBestInFull && place === 0 && room > ROOMS.doubted ? fullSnippetOf : snippetOf;
    const snippet = snippetsOf(match).get(room) ?? cut(match, ranking, room);
    snippetsOf(match).set(room, snippet);
    return snippet;
  };
  const viewOf = memo((snippet: Snippet) =>
    memo((match: Match): MatchView => {
      const view = matchView(match, snippet, offset + ahead.indexOf(match) + 1, ranking);
      const { decision } = match;
      if (!isSurvey || !decision) return view;
      const rejected = unlessEmpty(rejectedBy(decision));
      return { ...view, also_in: undefined, missing_terms: undefined, later: laterView(decision, register), rejected };
    }),
  );
  const bestRoom = isSurvey ? ROOMS.row : isBestInFull ? ROOMS.best : offset > 0 ? ROOMS.other : ROOMS.doubted;
  const [best] = wanted;
  const rejected = rejectedPathsFor(ranking, isSurvey ? [] : ahead, offset === 0);
  const isRepeated = (option: LostOption): boolean =>
    option.document === best?.document &&
    snippetFor(best, 0, bestRoom).whole.some((run) => overlaps(run, option) && run.end >= option.end);
  const options = rejected.paths.slice(0, MOST_MATCHES).map((option): RejectedView => {
    const room = Math.min(OPTION_CHARS[isRepeated(option) ? "repeated" : "usual"], budget.chars / 12);
    const view = rejectedView(option, room, register);
    const isOfBest = option.document === best?.document && option.owner?.whole === best.decision?.whole;
    return isOfBest ? { ...view, title: undefined } : view;
  });

  const page = (extent: Extent): Body => {
    const shown = wanted
      .slice(0, extent.matches)
      .map((match, place) => ({ match, snippet: snippetFor(match, place, extent.bestRoom) }));
    const notes = [
      ...unreadOptionsWarning(rejected.refusals),
      ...(isBestInFull && shown[0]?.snippet.isClipped
        ? ["The snippet of rank 1 is truncated; query_context reads its source_file."]
        : []),
      ...(extent.options < rejected.paths.length ? ["rejected_paths truncated; for more, raise max_chars."] : []),
      ...(shown.length < wanted.length ? ["Matches truncated; pass next_cursor as cursor for the rest."] : []),
    ];
    const matches = shown
      .map(({ match, snippet }) => viewOf(snippet)(match))
      .sort((a, b) => RELEVANCES.indexOf(a.relevance) - RELEVANCES.indexOf(b.relevance));
    const more = ahead
      .slice(shown.length)
      .filter(({ score }) => score >= (best?.score ?? 0) - REACH.pointedAt)
      .slice(0, extent.pointers)
      .map((match, place) => runnerUp(match, ranking, place < STATED_POINTERS));
    return assemble({ matches, rejected_paths: options.slice(0, extent.options), more: unlessEmpty(more) }, notes);
  };

  const keptOptions = largestPassing(1, options.length, (count) =>
    fits(options.slice(0, count), { chars: budget.chars * OPTIONS_SHARE }),
  );
  const full = { matches: wanted.length, pointers: MOST_POINTERS, options: options.length, bestRoom };
  return page(fitted(full, stepsFor(keptOptions, budget), (extent) => fits(page(extent), budget)));
}
