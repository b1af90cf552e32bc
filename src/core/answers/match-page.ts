import { memo } from "../base/memo";
import { RELEVANCES } from "../decisions/catalog/document";
import { missingTermsFor } from "../search/missing-terms";
import type { Query } from "../search/query";
import type { Match, Ranking } from "../search/rank";
import { type RejectedPaths, rejectedPathsFor } from "../search/rejected-paths";
import { type Budget, fits, largestPassing } from "./budget";
import { type MatchView, matchView, type RejectedView, rejectedView, type Shown } from "./match-views";
import { snippetOf } from "./snippet";

/** Shares one response's budget between matches and rejected paths. */

export const MOST_MATCHES = 50;
const USUAL_MATCHES = 5;
const SHORT_MATCHES = 10;
/** The sizes tried for a snippet, until the page fits. Matches below the first three take the next smaller. */
const SNIPPET_SIZES = [2400, 2000, 1600, 1200, 800, 500, 300, 150];
const READABLE_SIZES = 4;
const LEADING_MATCHES = 3;
const OPTION_CHARS = 320;
/** With its citation. */
const USUAL_OPTION_SIZE = 500;
const MOST_OPTIONS = 20;
/** The share of the budget that matches must leave for rejected paths, if those need it. */
const REJECTED_SHARE = 0.33;

export interface PageContent {
  readonly matches: readonly MatchView[];
  readonly rejected_paths: readonly RejectedView[];
}

interface PageRequest {
  readonly query: Query;
  readonly ranking: Ranking;
  readonly offset: number;
  readonly limit: number | undefined;
  readonly budget: Budget;
}

/** The first `count` matches, with snippets of the size at `step` in SNIPPET_SIZES. */
type Show = (count: number, step: number) => Shown[];

/** Fitting tries the same snippet many times, so each is cut once. */
function showFor(candidates: readonly Match[], query: Query): Show {
  const cutsOf = memo((): Map<number, Shown> => new Map());
  return (count, step) =>
    candidates.slice(0, count).map((match, index) => {
      const room = SNIPPET_SIZES[Math.min(step + Number(index >= LEADING_MATCHES), SNIPPET_SIZES.length - 1)] ?? 0;
      const shown = cutsOf(match).get(room) ?? { match, excerpt: snippetOf(match, query, room) };
      cutsOf(match).set(room, shown);
      return shown;
    });
}

/** Snippets shrink first, but only so far; then matches move to the next page; a lone match shrinks further. */
function mostThatFits(show: Show, wanted: number, passes: (shown: readonly Shown[]) => boolean): Shown[] {
  const steps = SNIPPET_SIZES.map((_, step) => step);
  const roomyStep = steps.slice(0, READABLE_SIZES).find((step) => passes(show(wanted, step)));
  if (roomyStep !== undefined) return show(wanted, roomyStep);
  const count = largestPassing(Math.min(1, wanted), wanted, (each) => passes(show(each, READABLE_SIZES)));
  return show(count, steps.find((step) => passes(show(count, step))) ?? steps.length - 1);
}

function notesOn({ paths, isPartial, refusals: [refusal, ...others] }: RejectedPaths, shownCount: number): string[] {
  const more = others.length > 0 ? `, and ${others.length} more` : "";
  return [
    ...(refusal ? [`Not read for rejected options: ${refusal}${more}.`] : []),
    ...(isPartial || shownCount < paths.length
      ? ["rejected_paths truncated; for more, lower limit or raise max_chars."]
      : []),
  ];
}

export function fitPage<Body>(
  { query, ranking, offset, limit, budget }: PageRequest,
  assemble: (content: PageContent, notes: readonly string[]) => Body,
): Body {
  const candidates = ranking.matches.slice(offset, offset + Math.min(MOST_MATCHES, limit ?? SHORT_MATCHES));
  const show = showFor(candidates, query);
  const missingTerms = missingTermsFor(query, ranking);
  const missingFrom = memo(({ match, excerpt }: Shown) => missingTerms(match, excerpt.shown));
  const body = (shown: readonly Shown[], rejected: readonly RejectedView[] = [], notes: string[] = []): Body => {
    const views = shown.map((each, index) => matchView(each, offset + index + 1, missingFrom(each)));
    const matches = views.sort((a, b) => RELEVANCES.indexOf(a.relevance) - RELEVANCES.indexOf(b.relevance));
    return assemble({ matches, rejected_paths: rejected }, notes);
  };
  const sizeOf = (count: number): number => JSON.stringify(body(show(count, 0))).length;

  let wanted = limit === undefined ? Math.min(USUAL_MATCHES, candidates.length) : candidates.length;
  while (wanted < candidates.length && sizeOf(wanted + 1) <= budget.chars / 2) wanted++;

  const promised = budget.chars * REJECTED_SHARE;
  const capacity = Math.ceil(Math.max(promised, budget.chars - sizeOf(wanted)) / USUAL_OPTION_SIZE);
  const inView = show(wanted, 0).map(({ match, excerpt }) => ({ match, lines: excerpt.shown }));
  const rejected = rejectedPathsFor(query, ranking, inView, { isFirstPage: offset === 0, capacity });
  const optionRoom = Math.min(OPTION_CHARS, budget.chars / 12);
  const options = rejected.paths
    .slice(0, Math.max(MOST_OPTIONS, capacity))
    .map((path) => rejectedView(path, optionRoom));
  const page = (shown: readonly Shown[], count: number): Body =>
    body(shown, options.slice(0, count), notesOn(rejected, count));

  const reserved = largestPassing(Math.min(1, options.length), options.length, (count) =>
    fits(options.slice(0, count), { chars: promised }),
  );
  const shown = mostThatFits(show, wanted, (each) => fits(page(each, reserved), budget));
  return page(
    shown,
    largestPassing(0, options.length, (count) => fits(page(shown, count), budget)),
  );
}
