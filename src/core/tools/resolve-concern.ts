import * as z from "zod";
import { unlessEmpty } from "../answers/budget";
import { decodeCursor, pageOf } from "../answers/cursor";
import { fitPage, MOST_MATCHES, type PageContent } from "../answers/match-page";
import { isProblem, type Problem } from "../answers/problem";
import { uniqueBy } from "../base/collections";
import { LIMITS } from "../base/limits";
import { memo } from "../base/memo";
import { type Catalog, catalogOf } from "../decisions/catalog/catalog";
import { CATEGORIES, categoryOf } from "../decisions/catalog/document";
import { STATUSES } from "../decisions/status";
import { isConfident } from "../search/confidence";
import { indexing } from "../search/document-index";
import { queryOf } from "../search/query";
import { type Match, rank, statusOf } from "../search/rank";
import { suggestionsFor } from "../search/suggestions";
import { maskSecrets } from "../text/secrets";
import { echo } from "./arguments";
import { soleCatalog, unreadPlaces } from "./repos";
import { type Answer, pagingArguments, text, type Tool } from "./tool";

const DEFAULT_BUDGET = 16_000;

const input = z.object({
  concern: z
    .string()
    .describe(
      `A keyword, phrase, identifier or question, up to ${LIMITS.concernChars} characters. "Double quotes" ask for an exact phrase`,
    ),
  repo_name: text("Search only this repo; default all").optional(),
  status: z.enum(STATUSES).optional().describe("Only decisions with this status"),
  kind: z.enum(CATEGORIES).optional().describe("Only this kind of document"),
  limit: z
    .int()
    .min(1)
    .optional()
    .describe(`Most matches on a page, up to ${MOST_MATCHES}; default 5, or 10 when they are short`),
  ...pagingArguments(DEFAULT_BUDGET),
});

export interface Resolution extends Answer, PageContent {
  readonly concern: string;
  readonly confidence: "high" | "low";
  readonly unmatched_terms?: readonly string[] | undefined;
  readonly suggestions?: readonly string[] | undefined;
  readonly total_matches: number;
  readonly next_cursor?: string | undefined;
  readonly retrieved_at: string;
}

function checkConcern({ concern }: { concern: string }): Problem | undefined {
  const isTooLong = concern.length > 2 * LIMITS.concernChars || [...concern].length > LIMITS.concernChars;
  if (!isTooLong && /[\p{L}\p{N}]/u.test(concern)) return undefined;
  const fault = isTooLong ? `is longer than ${LIMITS.concernChars} characters` : "has no letter or digit";
  return {
    error: "INVALID_CONCERN",
    message: `The concern ${fault}. Name one topic in a few words, such as "rate limiting".`,
    concern: echo(concern),
  };
}

function whyNotFound(repoCount: number, isNarrowed: boolean, unread: readonly string[]): string {
  if (repoCount === 0)
    return 'No repo could be searched; see the warnings, or run "lore-mcp doctor". list_concerns shows the repos in view.';
  const next = "other words, or call list_concerns to see what has been decided.";
  return isNarrowed
    ? `No document of that status and kind mentions this concern. Leave out status and kind, try ${next}`
    : `No document mentions this concern. ${unread.join(" ") || "It may be undecided."} Try ${next}`;
}

const abbreviationsOf = memo(({ documents }: Catalog) =>
  uniqueBy(
    documents.flatMap(({ outline }) => outline.index.abbreviations),
    (group) => group.join(),
  ),
);

export const resolveConcern: Tool<z.infer<typeof input>, Resolution> = {
  name: "resolve_concern",
  title: "What was decided about a concern",
  description:
    "Find what the team decided about a topic across all its repos, whether that still holds, and which alternatives were rejected. " +
    "Call it for each topic before you design. Rank 1 is the best match; check its status, and check your plan against rejected_paths. " +
    "Low confidence means that nothing covers the concern well; then ask again with fewer or other words.",
  input,
  example: { concern: "rate limiting" },
  defaultBudget: DEFAULT_BUDGET,
  reads: "all",
  prepare: ({ repos }) => indexing(repos),
  check: checkConcern,

  run({ workspace, budget, warnings }, { repo_name, status, kind, limit, ...args }) {
    const concern = maskSecrets(args.concern);
    const listing = ["resolve_concern", concern, repo_name, status, kind];
    const cursor = decodeCursor(listing, args.cursor);
    if (cursor && isProblem(cursor)) return cursor;
    const named = repo_name === undefined ? undefined : soleCatalog(workspace);
    if (named && isProblem(named)) return named;

    const catalogs = workspace.repos.map(catalogOf);
    const documents = catalogs.flatMap((catalog) => catalog.documents);
    const query = queryOf(concern.replaceAll("[redacted]", " "), [
      workspace.synonyms,
      ...catalogs.map(abbreviationsOf),
    ]);
    const isWanted = (match: Match): boolean =>
      (status === undefined || (statusOf(match) ?? "unknown") === status) &&
      (kind === undefined || categoryOf(match.document) === kind);
    const ranking = rank(query, documents, isWanted);
    const unmatched = query.terms.filter((_, term) => !ranking.importance.mentioned[term]);
    const suggestions = suggestionsFor(concern, unmatched, documents);
    const total = ranking.matches.length;
    if (total === 0) {
      const searched_repos = workspace.repos.map(({ name }) => name);
      const message = whyNotFound(searched_repos.length, Boolean(status ?? kind), unreadPlaces(workspace));
      return { error: "CONCERN_NOT_FOUND", message, concern, searched_repos, suggestions };
    }

    const confidence = isConfident(query, ranking) ? "high" : "low";
    const hasFeatureLevel = (content: PageContent): boolean =>
      content.matches.some(({ relevance }) => relevance === "feature-level");
    return fitPage({ query, ranking, offset: cursor?.offset ?? 0, limit, budget }, (content, notes): Resolution => {
      const page = pageOf(listing, cursor, content.matches.length, total, "weaker matches");
      const tier = hasFeatureLevel(content) || kind || cursor ? [] : ["No feature-level match is among these."];
      return {
        concern,
        confidence,
        unmatched_terms: unlessEmpty(unmatched.slice(0, 8).map((term) => echo(term.text, 40))),
        suggestions: unlessEmpty(suggestions.filter(({ length }) => length <= 100)),
        ...content,
        total_matches: total,
        next_cursor: page.next_cursor,
        warnings: unlessEmpty([...warnings, ...tier, ...notes, ...page.warnings]),
        retrieved_at: "live (no cache)",
      };
    });
  },
};
