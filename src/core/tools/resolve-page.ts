import { phaseOf, type Relevance, relevanceOf, RELEVANCES } from "../catalog/document";
import { bareHeading } from "../decisions/headings";
import type { Verdict } from "../decisions/rejected/option";
import type { Status } from "../decisions/status";
import type { Phase } from "../layout/waves";
import type { Excerpt } from "../markdown/excerpt";
import { passageAt } from "../markdown/outline";
import { clip } from "../markdown/plain-text";
import { memo } from "../memo";
import type { Query } from "../search/query";
import { type Match, type Ranking, statusOf } from "../search/rank";
import type { Term } from "../search/concern";
import { termsMissingFrom } from "../search/missing-terms";
import { optionExcerpt } from "../search/option-excerpt";
import { type RejectedPath, rejectedPathsFor } from "../search/rejected-paths";
import { snippetOf } from "../search/snippet";
import { type Budget, fits, largestPassing, unlessEmpty } from "./budget";
import { type Citation, citationOf, type Standing, standingOf } from "./citation";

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
const MOST_COPIES = 3;
const [MOST_MISSING, TERM_CHARS] = [5, 40];

export interface MatchView extends Citation, Standing {
  readonly rank: number;
  readonly repo_name: string;
  readonly source_file: string;
  readonly title: string;
  readonly heading?: string | undefined;
  readonly feature_id?: string | undefined;
  readonly phase: Phase;
  readonly relevance: Relevance;
  readonly date?: string | undefined;
  readonly missing_terms?: readonly string[] | undefined;
  readonly also_in?: readonly { repo_name: string; source_file: string }[] | undefined;
}

export interface RejectedView extends Citation {
  readonly name: string;
  readonly verdict: Verdict;
  readonly type: "rejected_alternative";
  readonly repo_name: string;
  readonly source_file: string;
  readonly title: string;
  readonly status?: Status | undefined;
  readonly note?: string | undefined;
}

export interface PageContent {
  readonly matches: readonly MatchView[];
  readonly rejected_paths: readonly RejectedView[];
}

interface Shown {
  readonly match: Match;
  readonly excerpt: Excerpt;
}

function matchView({ match, excerpt }: Shown, rank: number, missing: readonly Term[]): MatchView {
  const { document, entry, passages, copies } = match;
  const section = passages[0] && passageAt(document.content, passages[0].index).section;
  const hasOwnHeading = section && !entry && document.kind !== "adr" && section.title !== document.title;
  return {
    rank,
    repo_name: document.repoName,
    source_file: document.path,
    title: clip(entry?.title ?? document.title),
    heading: (hasOwnHeading && clip(bareHeading(section.title))) || undefined,
    feature_id: document.featureId,
    phase: phaseOf(document, section),
    relevance: relevanceOf(document),
    date: entry?.date ?? document.date,
    ...standingOf(document),
    status: statusOf(match),
    missing_terms: unlessEmpty(missing.slice(0, MOST_MISSING).map(({ text }) => clip(text, TERM_CHARS))),
    also_in: unlessEmpty(
      copies.slice(0, MOST_COPIES).map(({ repoName, path }) => ({ repo_name: repoName, source_file: path })),
    ),
    ...citationOf(excerpt),
  };
}

const rejectedView = (path: RejectedPath, room: number): RejectedView => ({
  name: path.option.name,
  verdict: path.option.verdict,
  type: "rejected_alternative",
  repo_name: path.document.repoName,
  source_file: path.document.path,
  title: clip(path.document.title),
  status: path.document.status,
  note: path.document.note,
  ...citationOf(optionExcerpt(path.document.content, path.option, room)),
  lines: undefined,
});

interface PageRequest {
  readonly query: Query;
  readonly ranking: Ranking;
  readonly offset: number;
  readonly limit: number | undefined;
  readonly budget: Budget;
}

export function fitPage<Body>(
  request: PageRequest,
  assemble: (content: PageContent, notes: readonly string[]) => Body,
): Body {
  const { query, ranking, offset, limit, budget } = request;
  const candidates = ranking.matches.slice(offset, offset + Math.min(MOST_MATCHES, limit ?? SHORT_MATCHES));
  const excerptsOf = memo((): Map<number, Excerpt> => new Map());
  const missingFrom = memo((match: Match) => termsMissingFrom(match, query, ranking));
  const show = (count: number, step: number): Shown[] =>
    candidates.slice(0, count).map((match, index) => {
      const room = SNIPPET_SIZES[Math.min(step + Number(index >= LEADING_MATCHES), SNIPPET_SIZES.length - 1)] ?? 0;
      const excerpt = excerptsOf(match).get(room) ?? snippetOf(match, query, room);
      excerptsOf(match).set(room, excerpt);
      return { match, excerpt };
    });
  const body = (shown: readonly Shown[], rejected: readonly RejectedView[], notes: readonly string[] = []): Body => {
    const views = shown.map((each, index) => matchView(each, offset + index + 1, missingFrom(each.match)));
    const matches = views.sort((a, b) => RELEVANCES.indexOf(a.relevance) - RELEVANCES.indexOf(b.relevance));
    return assemble({ matches, rejected_paths: rejected }, notes);
  };

  const isShort = (count: number): boolean => fits(body(show(count, 0), []), { chars: budget.chars / 2 });
  let wanted = limit === undefined ? Math.min(USUAL_MATCHES, candidates.length) : candidates.length;
  while (wanted < candidates.length && isShort(wanted) && isShort(wanted + 1)) wanted++;

  const matchesSize = JSON.stringify(body(show(wanted, 0), [])).length;
  const capacity = Math.ceil(Math.max(budget.chars * REJECTED_SHARE, budget.chars - matchesSize) / USUAL_OPTION_SIZE);
  const { paths, isPartial, refusals } = rejectedPathsFor(
    query,
    ranking,
    show(wanted, 0).map(({ match, excerpt }) => ({ match, lines: excerpt.shown })),
    { isFirstPage: offset === 0, capacity },
  );
  const optionRoom = Math.min(OPTION_CHARS, budget.chars / 12);
  const options = paths.slice(0, Math.max(MOST_OPTIONS, capacity)).map((path) => rejectedView(path, optionRoom));
  const notesFor = (count: number): string[] => [
    ...refusals
      .slice(0, 1)
      .map(
        (refusal) =>
          `Not read for rejected options: ${refusal}${refusals.length > 1 ? `, and ${refusals.length - 1} more` : ""}.`,
      ),
    ...(isPartial || count < paths.length
      ? ["rejected_paths truncated; for more, lower limit or raise max_chars."]
      : []),
  ];
  const reserved = largestPassing(Math.min(1, options.length), options.length, (count) =>
    fits(options.slice(0, count), { chars: budget.chars * REJECTED_SHARE }),
  );
  const fitsWith = (shown: readonly Shown[], count: number): boolean =>
    fits(body(shown, options.slice(0, count), notesFor(count)), budget);

  // Snippets shrink first, but only so far; then matches move to the next page; a lone match shrinks further.
  const steps = SNIPPET_SIZES.map((_, step) => step);
  const roomyStep = steps.slice(0, READABLE_SIZES).find((step) => fitsWith(show(wanted, step), reserved));
  const count =
    roomyStep !== undefined
      ? wanted
      : largestPassing(Math.min(1, wanted), wanted, (each) => fitsWith(show(each, READABLE_SIZES), reserved));
  const shown = show(
    count,
    roomyStep ?? steps.find((step) => fitsWith(show(count, step), reserved)) ?? steps.length - 1,
  );
  const optionCount = largestPassing(0, options.length, (each) => fitsWith(shown, each));
  return body(shown, options.slice(0, optionCount), notesFor(optionCount));
}
