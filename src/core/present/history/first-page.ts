import { groupBy, sum } from "../../base/collections";
import { clip, counted } from "../../base/strings";
import { bareHeading } from "../../extract/headings";
import { type Budget, fits, largestPassing, takeWithin } from "../budget";
import { citationOf } from "../citation";
import type { Excerpt } from "../excerpt";
import { fitted, type Pager } from "../pager";
import { type Chapter, excerptOfChapter, sizeOfChapter } from "./chapters";
import {
  type Frame,
  leftOf,
  type Omission,
  type Page,
  RESULT_OVERHEAD,
  RunningText,
  type Segment,
  SMALLEST_SNIPPET,
  SNIPPET_CHARS,
} from "./pages";
import { afterCuts, type Kept, type Selection } from "./selection";

/** The first page of a history, cut to fit, and what it leaves for later ones. */

/** Shares of the budget: the most for one snippet, and for the outline of what was omitted. */
const SNIPPET_SHARE = 0.6;
const OMITTED_SHARE = 0.06;
const OUTLINED_HEADINGS = 4;

function outline(segments: readonly Segment[], budget: Budget): Omission[] {
  const omissions = [...groupBy(segments, ({ chapter }) => chapter)]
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

const excerptsOf = (kept: Kept, room: number): Map<Chapter, Excerpt> =>
  new Map([...kept].map(([chapter, extent]) => [chapter, excerptOfChapter(chapter, room, extent === "decisions")]));

const remainderOf = (selection: Selection, excerpts: ReadonlyMap<Chapter, Excerpt>): RunningText =>
  new RunningText(selection.carried.flatMap((chapter) => leftOf(chapter, excerpts.get(chapter)?.whole ?? [])));

function cutWarnings(
  selection: Selection,
  kept: Kept,
  excerpts: ReadonlyMap<Chapter, Excerpt>,
  room: number,
  budget: Budget,
  hasMore: boolean,
): string[] {
  const clipped = [...excerpts].filter(
    ([chapter, { whole }]) =>
      leftOf(chapter, whole).length > 0 && (kept.get(chapter) === "whole" || sizeOfChapter(chapter) > room),
  );
  const isCut = selection.carried.some((chapter) => kept.get(chapter) !== "whole");
  const dropped =
    selection.chapters.length -
    selection.carried.length -
    (kept.size - selection.carried.filter((chapter) => kept.has(chapter)).length);
  const repoWide = `${counted(dropped, "repo-wide document")} (search them with resolve_concern)`;
  const more = hasMore
    ? "Pass next_cursor as cursor for the rest, or source_file with start_line and end_line."
    : "Read one with source_file.";
  const isTruncated = isCut || dropped > 0;
  const snippets = `${clipped.length} of the snippets truncated to ${room} characters.`;
  return [
    ...(clipped.length > 0 ? [isTruncated ? snippets : `${snippets} ${more}`] : []),
    ...(isTruncated
      ? [
          `Response truncated to fit ${budget.chars} characters${dropped > 0 ? `, leaving out ${repoWide}` : ""}. ${more}`,
        ]
      : []),
  ];
}

export function firstPage(
  selection: Selection,
  { budget, resultOf, assemble }: Frame,
): { page: Page; remainder: RunningText } {
  const attempt = (cuts: number, kept: Kept, room: number): { page: Page; remainder: RunningText } => {
    const excerpts = excerptsOf(kept, room);
    const remainder = remainderOf(selection, excerpts);
    const hasMore = remainder.length > 0;
    const page = {
      results: [...excerpts].map(([chapter, excerpt]) => resultOf(chapter, citationOf(excerpt), excerpt.shown)),
      omitted: outline(remainder.segments, budget),
      end: 0,
      total: remainder.length,
      extra: packed({ cuts, room }),
      warnings: cutWarnings(selection, kept, excerpts, room, budget, hasMore),
    };
    return { page, remainder };
  };
  const passes = (cuts: number, room: number): boolean => {
    const kept = afterCuts(selection, cuts);
    // A quick bound from sizes alone spares building a page out of hundreds of ADRs.
    const least = [...kept].map(
      ([chapter, extent]) => RESULT_OVERHEAD + (extent === "whole" ? Math.min(room, sizeOfChapter(chapter)) / 4 : 0),
    );
    return sum(least) <= budget.chars && fits(assemble(attempt(cuts, kept, room).page), budget);
  };

  const fullRoom = Math.min(SNIPPET_CHARS, Math.floor(budget.chars * SNIPPET_SHARE));
  // The last chapter that is wanted is shortened, and never dropped.
  const keepsOne = (cuts: number): boolean => selection.carried.length === 0 || afterCuts(selection, cuts).size > 0;
  const mostCuts = largestPassing(0, selection.cuts.length, keepsOne);
  const { spared, room } = fitted(
    { spared: mostCuts, room: fullRoom },
    [
      ["spared", 0],
      ["room", SMALLEST_SNIPPET],
    ],
    (extent) => passes(mostCuts - extent.spared, extent.room),
  );
  return attempt(mostCuts - spared, afterCuts(selection, mostCuts - spared), room);
}

/** What the first page that gave this cursor left out. */
export function remainderAfter(selection: Selection, pager: Pager): RunningText {
  const { cuts, room } = unpacked(pager.extra);
  return remainderOf(selection, excerptsOf(afterCuts(selection, cuts), room));
}
