import * as z from "zod";
import { type Budget, takeWithin, unlessEmpty } from "../answers/budget";
import { type StandingView, standingOf } from "../answers/citation";
import { decodeCursor, encodeCursor } from "../answers/cursor";
import { firstPage, laterPage, type Omission, type Page, readingPage, type Result } from "../answers/history/pages";
import { narrowedTo } from "../answers/history/plan";
import { isProblem } from "../answers/problem";
import { withoutAdrNumber } from "../decisions/records/facts";
import { PHASES } from "../layout/waves";
import { clip } from "../text/clipping";
import { documentSegments, type Subject, subjectOf } from "./context-subject";
import { soleCatalog } from "./repos";
import { type Answer, pagingArguments, text, type Tool } from "./tool";

const DEFAULT_BUDGET = 60_000;
const RELATED_SHARE = 0.2;
const MOST_CITED = 10;

const input = z.object({
  repo_name: text("A repo's name, as in a match or in searched_repos"),
  feature_id: text("A feature_id from list_features or a match; leave out for the repo-wide documents").optional(),
  phase: z.enum(PHASES).optional().describe("Only this wave or kind of document"),
  source_file: text("Read this document in place of a feature; a source_file from an earlier response").optional(),
  start_line: z.int().min(1).optional().describe("First line of source_file to read, from 1"),
  end_line: z.int().min(1).optional().describe("Last line of source_file to read"),
  ...pagingArguments(DEFAULT_BUDGET),
});

interface Related extends StandingView {
  readonly source_file: string;
  readonly title: string;
  readonly relation: "own" | "cited";
}

export interface Context extends Answer {
  readonly repo_name: string;
  readonly feature_id: string | null;
  readonly results: readonly Result[];
  readonly related_decisions?: readonly Related[] | undefined;
  readonly nearest_features?: readonly string[] | undefined;
  readonly omitted?: readonly Omission[] | undefined;
  readonly next_cursor?: string | undefined;
  readonly retrieved_at: string;
}

function relatedOf({ related }: Subject, budget: Budget): { views: Related[]; warnings: string[] } {
  const own = related.filter(({ relation }) => relation === "own").length;
  const all = related.slice(0, own + MOST_CITED).map(({ adr, relation }) => {
    const { status, superseded_by } = standingOf(adr);
    return { source_file: adr.path, title: clip(withoutAdrNumber(adr.title)), status, superseded_by, relation };
  });
  const views = takeWithin(all, budget.chars * RELATED_SHARE);
  const rest = related.length - views.length;
  return {
    views,
    warnings:
      rest > 0
        ? [
            `related_decisions truncated: ${rest} more ADRs are ${views.length < own ? "related; raise max_chars" : "cited less often in the text"}.`,
          ]
        : [],
  };
}

export const queryContext: Tool<z.infer<typeof input>, Context> = {
  name: "query_context",
  title: "A feature's history, or one document",
  description:
    "Read one feature's decisions in order, oldest wave first, with its ADRs. " +
    "Or pass source_file, with an optional line range, to read more of a document that resolve_concern cited.",
  input,
  example: { repo_name: "billing", feature_id: "invoice-export" },
  defaultBudget: DEFAULT_BUDGET,
  reads: "one",

  check: ({ source_file, start_line, end_line }) =>
    source_file === undefined && (start_line ?? end_line) !== undefined
      ? {
          error: "INVALID_ARGUMENT",
          message: "start_line and end_line need a source_file to read.",
          argument: "source_file",
        }
      : undefined,

  run({ workspace, budget, warnings }, { feature_id, phase, source_file, start_line, end_line, ...args }) {
    const catalog = soleCatalog(workspace);
    if (isProblem(catalog)) return catalog;
    const listing = [
      "query_context",
      catalog.tree.name,
      feature_id?.toLowerCase(),
      phase,
      source_file,
      start_line,
      end_line,
    ];
    const cursor = decodeCursor(listing, args.cursor);
    if (cursor && isProblem(cursor)) return cursor;

    const contextOf = (featureId: string | null, page: Page, more: Partial<Context> = {}): Context => ({
      repo_name: catalog.tree.name,
      feature_id: featureId,
      results: page.results,
      ...more,
      omitted: unlessEmpty(page.omitted),
      next_cursor: page.next && encodeCursor(listing, page.next),
      warnings: unlessEmpty([...warnings, ...(more.warnings ?? []), ...page.warnings]),
      retrieved_at: `live (uncached) read at ${workspace.now}`,
    });

    if (source_file !== undefined) {
      const read = documentSegments(catalog, source_file, start_line, end_line);
      if (isProblem(read)) return read;
      return readingPage(read.segments, cursor, budget, (page) => contextOf(read.document.featureId ?? null, page));
    }

    const subject = subjectOf(catalog, feature_id);
    if (isProblem(subject)) return subject;
    const plan = phase ? narrowedTo(subject.plan, (part) => part.phase === phase) : subject.plan;
    if (cursor) return laterPage(plan, cursor, budget, (page) => contextOf(subject.featureId, page));

    const related = relatedOf(subject, budget);
    const phases = [...new Set(subject.plan.parts.map((part) => part.phase))];
    const isEmptyPhase =
      phase && plan.parts.length === 0
        ? [`Nothing is in phase ${phase}; there is ${phases.join(", ") || "no other"}.`]
        : [];
    return firstPage(plan, budget, (page) =>
      contextOf(subject.featureId, page, {
        related_decisions: unlessEmpty(related.views),
        nearest_features: unlessEmpty(takeWithin(subject.nearestFeatures, budget.chars * RELATED_SHARE)),
        warnings: [...subject.warnings, ...isEmptyPhase, ...related.warnings],
      }),
    );
  },
};
