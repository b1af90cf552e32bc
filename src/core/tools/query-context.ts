import * as z from "zod";
import { uniqueBy } from "../base/collections";
import { invalid, isProblem } from "../base/problem";
import { PHASES } from "../document/layout/placement";
import { unlessEmpty } from "../present/budget";
import { resultsFor } from "../present/history/results";
import { Pager } from "../present/pager";
import { registerOf } from "../register/register";
import { type Asking, type Context, historyAnswer, overviewAnswer, passagesAnswer } from "./context-answers";
import { subjectOf } from "./context-subject";
import { soleCatalog } from "./repos";
import { pagingArguments, text, type Tool } from "./tool";
import { documentNamed, linesOf, decisionNamed } from "./context-lines";

const DEFAULT_BUDGET = 60_000;

const input = z.object({
  repo_name: text("A repo's name, as in a match or in searched_repos"),
  feature_id: text("A feature_id from list_features or a match; leave out for the repo-wide documents").optional(),
  view: z
    .enum(["history", "overview"])
    .optional()
    .describe("overview: only the feature's outcome, open items and a line for each decision; default history"),
  decision_id: text("Only this decision, such as D23, and whatever later changed it").optional(),
  phase: z.enum(PHASES).optional().describe("Only this wave or kind of document"),
  source_file: text("Read this document in place of a feature; a source_file from an earlier response").optional(),
  start_line: z.int().min(1).optional().describe("First line of source_file to read, from 1"),
  end_line: z.int().min(1).optional().describe("Last line of source_file to read"),
  ...pagingArguments(DEFAULT_BUDGET),
});

export const queryContext: Tool<z.infer<typeof input>, Context> = {
  name: "query_context",
  title: "A feature's history, or one document",
  description:
    'Where a feature stands (view: "overview"), or its whole history, oldest wave first, with its ADRs. ' +
    "Pass decision_id for one decision and what later changed it, " +
    "or source_file, with an optional line range, to read more of a document that resolve_concern cited.",
  input,
  example: { repo_name: "billing", feature_id: "invoice-export" },
  defaultBudget: DEFAULT_BUDGET,
  reads: "one",

  check({ feature_id, view, decision_id, source_file, start_line, end_line }) {
    const hasLines = (start_line ?? end_line) !== undefined;
    if (hasLines && source_file === undefined)
      return invalid("source_file", "start_line and end_line need a source_file to read.");
    if (hasLines && decision_id !== undefined)
      return invalid("decision_id", "Pass decision_id or a range of lines, not both.");
    return view === "overview" && (feature_id === undefined || (source_file ?? decision_id) !== undefined)
      ? invalid("view", 'view: "overview" needs a feature_id, and takes no source_file or decision_id.')
      : undefined;
  },

  run(
    { workspace, budget, warnings },
    { feature_id, view, decision_id, phase, source_file, start_line, end_line, ...args },
  ) {
    const catalog = soleCatalog(workspace);
    if (isProblem(catalog)) return catalog;
    const repoName = catalog.tree.name;
    const asked = [
      feature_id?.toLowerCase(),
      view === "overview",
      decision_id,
      phase,
      source_file,
      start_line,
      end_line,
    ];
    const listing = ["query_context", repoName, ...asked];
    const pager = Pager.open(listing, args.cursor);
    if (isProblem(pager)) return pager;

    const register = registerOf(workspace);
    const askingAbout = (featureId: string | null): Asking => ({
      ...{ catalog, register, budget, pager, phase },
      resultOf: resultsFor(register, repoName, (source_file ?? decision_id) !== undefined),
      assemble: (page, { overview, ...more } = {}) => {
        const { next_cursor, warnings: drift } = pager.fieldsAt(page);
        return {
          repo_name: repoName,
          feature_id: featureId,
          overview,
          results: page.results,
          ...more,
          omitted: unlessEmpty(page.omitted ?? []),
          next_cursor,
          warnings: unlessEmpty([...warnings, ...(more.warnings ?? []), ...drift, ...page.warnings]),
          retrieved_at: `live (uncached) read at ${workspace.now}`,
        };
      },
    });

    if (source_file !== undefined) {
      const document = documentNamed(catalog, source_file);
      if (isProblem(document)) return document;
      const passages =
        decision_id === undefined
          ? linesOf(document, start_line, end_line)
          : decisionNamed([document], decision_id, phase, register);
      return isProblem(passages) ? passages : passagesAnswer(passages, askingAbout(document.featureId ?? null));
    }

    const subject = subjectOf(workspace, catalog, feature_id);
    if (isProblem(subject)) return subject;
    const asking = askingAbout(subject.featureId);
    if (decision_id === undefined) return (view === "overview" ? overviewAnswer : historyAnswer)(subject, asking);
    if (feature_id !== undefined && !subject.feature && subject.ownAdrs.length === 0) {
      return invalid(
        "feature_id",
        `"${repoName}" has no feature "${subject.featureId}". Call list_features for the ids.`,
      );
    }
    const documents = uniqueBy(subject.selection.carried, ({ document }) => document).map(({ document }) => document);
    const passages = decisionNamed(documents, decision_id, phase, register);
    return isProblem(passages) ? passages : passagesAnswer(passages, asking);
  },
};
