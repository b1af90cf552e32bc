import { groupBy, sum } from "../../base/collections";
import { bareHeading } from "../../decisions/headings";
import type { Phase } from "../../layout/waves";
import { clip } from "../../text/clipping";
import { type Budget, fits, largestPassing, takeWithin } from "../budget";
import { type Citation, citationOf, type StandingView, standingOf } from "../citation";
import { type Cursor, driftWarning } from "../cursor";
import type { Excerpt } from "../excerpt";
import { excerptOfPart, type Part, sizeOfPart } from "./parts";
import { afterCuts, type Plan } from "./plan";
import { chunkAt, leftOf, lengthOf, type Segment } from "./segments";

/** The pages of `query_context`: a first that is cut to fit, and later ones that carry what it left out. */

const SNIPPET_CHARS = 8000;
const SMALLEST_SNIPPET = 100;
/** Shares of the budget: the most for one snippet, and for the outline of what was omitted. */
const SNIPPET_SHARE = 0.6;
const OMITTED_SHARE = 0.06;
/** The least that a result takes besides its snippet. */
const RESULT_OVERHEAD = 60;
const OUTLINED_HEADINGS = 4;

export interface Result extends Citation, StandingView {
  readonly source_file: string;
  readonly phase: Phase;
  readonly title: string;
  readonly date?: string | undefined;
}

export interface Omission {
  readonly source_file: string;
  readonly phase: Phase;
  readonly start_line: number;
  readonly end_line: number;
  readonly headings?: readonly string[] | undefined;
}

export interface Page {
  readonly results: readonly Result[];
  readonly omitted: readonly Omission[];
  readonly next: Cursor | undefined;
  readonly warnings: readonly string[];
}

type Assemble<Body> = (page: Page) => Body;

const resultOf = ({ document, phase, entry }: Part, citation: Citation): Result => ({
  source_file: document.path,
  phase,
  title: clip(entry?.title ?? document.title),
  date: entry?.date ?? document.date,
  ...standingOf(document),
  ...citation,
});

function outline(segments: readonly Segment[], budget: Budget): Omission[] {
  const omissions = [...groupBy(segments, ({ part }) => part)]
    .slice(0, 50)
    .map(([{ document, phase, passages }, own]) => {
      const isLeftOut = ({ start }: { start: number }): boolean =>
        own.some(({ range }) => start >= range.start && start <= range.end);
      const headings = passages
        .filter((passage) => passage.kind === "heading" && passage.section.level === 2)
        .filter(isLeftOut);
      const named = headings.slice(0, OUTLINED_HEADINGS).map(({ section }) => clip(bareHeading(section.title), 50));
      const more = headings.length > named.length ? [`and ${headings.length - named.length} more`] : [];
      const [start_line, end_line] = [own[0]?.range.start ?? 1, own.at(-1)?.range.end ?? 1];
      return {
        source_file: document.path,
        phase,
        start_line,
        end_line,
        headings: document.kind === "delta" ? [...named, ...more] : undefined,
      };
    });
  return takeWithin(omissions, Math.max(budget.chars * OMITTED_SHARE, 200));
}

/** How the first page was cut. A cursor carries it, so that later pages know what is left, whatever their budget. */
interface Cutting {
  readonly cuts: number;
  readonly room: number;
}

const packed = ({ cuts, room }: Cutting): number => cuts * (SNIPPET_CHARS + 1) + room;
const unpacked = (extra: number): Cutting => ({
  cuts: Math.floor(extra / (SNIPPET_CHARS + 1)),
  room: extra % (SNIPPET_CHARS + 1),
});

function excerptsFor(plan: Plan, { cuts, room }: Cutting): Map<Part, Excerpt> {
  const left = afterCuts(plan, cuts);
  const kept = plan.parts.filter((part) => left.get(part) !== "nothing");
  return new Map(kept.map((part) => [part, excerptOfPart(part, room, left.has(part))]));
}

const remainderOf = (plan: Plan, excerpts: ReadonlyMap<Part, Excerpt>): Segment[] =>
  plan.carried.flatMap((part) => leftOf(part, excerpts.get(part)?.whole ?? []));

function cutWarnings(
  plan: Plan,
  cutting: Cutting,
  excerpts: ReadonlyMap<Part, Excerpt>,
  budget: Budget,
  hasMore: boolean,
): string[] {
  const left = afterCuts(plan, cutting.cuts);
  const clipped = [...excerpts].filter(
    ([part, { whole }]) => leftOf(part, whole).length > 0 && (!left.has(part) || sizeOfPart(part) > cutting.room),
  );
  const carried = new Set(plan.carried);
  const repoWide = plan.parts.filter((part) => !excerpts.has(part) && !carried.has(part)).length;
  const more = hasMore
    ? "Pass next_cursor as cursor for the rest, or source_file with start_line and end_line."
    : "Read one with source_file.";
  const dropped =
    repoWide > 0 ? `, leaving out ${repoWide} repo-wide documents (search them with resolve_concern)` : "";
  return [
    ...(clipped.length > 0
      ? [
          `${clipped.length} of the snippets truncated to ${cutting.room} characters.${cutting.cuts > 0 ? "" : ` ${more}`}`,
        ]
      : []),
    ...(cutting.cuts > 0 ? [`Response truncated to fit ${budget.chars} characters${dropped}. ${more}`] : []),
  ];
}

export function firstPage<Body>(plan: Plan, budget: Budget, assemble: Assemble<Body>): Body {
  const pageFor = (cutting: Cutting): Body => {
    const excerpts = excerptsFor(plan, cutting);
    const remainder = remainderOf(plan, excerpts);
    return assemble({
      results: [...excerpts].map(([part, excerpt]) => resultOf(part, citationOf(excerpt))),
      omitted: outline(remainder, budget),
      next: remainder.length > 0 ? { offset: 0, total: lengthOf(remainder), extra: packed(cutting) } : undefined,
      warnings: cutWarnings(plan, cutting, excerpts, budget, remainder.length > 0),
    });
  };
  const passes = (cutting: Cutting): boolean => {
    const left = afterCuts(plan, cutting.cuts);
    // A quick bound from sizes alone spares building a page out of hundreds of ADRs.
    const least = plan.parts.map((part) =>
      left.get(part) === "nothing"
        ? 0
        : RESULT_OVERHEAD + (left.has(part) ? 0 : Math.min(cutting.room, sizeOfPart(part)) / 4),
    );
    return sum(least) <= budget.chars && fits(pageFor(cutting), budget);
  };

  const room = Math.min(SNIPPET_CHARS, Math.floor(budget.chars * SNIPPET_SHARE));
  const keepsOne = (cuts: number): boolean =>
    [...afterCuts(plan, cuts).values()].filter((to) => to === "nothing").length < plan.parts.length;
  const isAllRepoWide = plan.carried.length === 0;
  const mostCuts = isAllRepoWide ? plan.cuts.length : largestPassing(0, plan.cuts.length, keepsOne);
  const cuts = mostCuts - largestPassing(0, mostCuts, (spared) => passes({ cuts: mostCuts - spared, room }));
  return pageFor({ cuts, room: largestPassing(SMALLEST_SNIPPET, room, (each) => passes({ cuts, room: each })) });
}

/** Reads segments in order, from the cursor on, until the budget is spent. */
export function readingPage<Body>(
  segments: readonly Segment[],
  cursor: Cursor | undefined,
  budget: Budget,
  assemble: Assemble<Body>,
): Body {
  const total = lengthOf(segments);
  const pageOf = (results: readonly Result[], offset: number): Body => {
    const isSplit =
      results.length > segments.length
        ? [`Snippets are truncated at ${SNIPPET_CHARS} characters; each result continues the one before.`]
        : [];
    const truncated =
      offset < total
        ? [`Response truncated to fit ${budget.chars} characters. Pass next_cursor as cursor for the rest.`]
        : [];
    const next = offset < total ? { offset, total, extra: cursor?.extra ?? 0 } : undefined;
    return assemble({
      results,
      omitted: [],
      next,
      warnings: [...driftWarning(cursor, total), ...isSplit, ...truncated],
    });
  };
  let results: Result[] = [];
  let offset = cursor?.offset ?? 0;
  const extended = (room: number): [Result[], number] => {
    const chunk = chunkAt(segments, offset, room);
    if (!chunk) return [results, total];
    const { part, range, text, next } = chunk;
    return [[...results, resultOf(part, { start_line: range.start, end_line: range.end, snippet: text })], next];
  };
  while (offset < total) {
    const passes = (room: number): boolean => fits(pageOf(...extended(room)), budget);
    const isFull = !passes(SNIPPET_CHARS);
    if (isFull && results.length > 0) break;
    [results, offset] = extended(largestPassing(SMALLEST_SNIPPET, SNIPPET_CHARS, passes));
    if (isFull) break;
  }
  return pageOf(results, offset);
}

export const laterPage = <Body>(plan: Plan, cursor: Cursor, budget: Budget, assemble: Assemble<Body>): Body =>
  readingPage(remainderOf(plan, excerptsFor(plan, unpacked(cursor.extra))), cursor, budget, assemble);
