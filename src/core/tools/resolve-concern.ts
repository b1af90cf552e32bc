import * as z from "zod";
import { LIMITS } from "../base/limits";
import { isProblem, type Problem } from "../base/problem";
import { fileNameOf, folderOf, FORMAT_NAMES } from "../document/layout/paths";
import { maskSecrets } from "../document/text/secrets";
import { CATEGORIES } from "../extract/document";
import { STATUSES } from "../language/statuses";
import { unlessEmpty } from "../present/budget";
import { type MentionView, mentionView, pointerView } from "../present/matches";
import { matchesPage, MOST_MATCHES, type PageContent } from "../present/matches-page";
import { checksum, Pager } from "../present/pager";
import { registerOf } from "../register/register";
import { isConfident } from "../search/confidence";
import { bestOfEachRepo, withoutTheRepos } from "../search/each-repo";
import { indexing } from "../search/hits";
import { meaningOf, withoutRepeatedMatches } from "../search/meaning/meaning";
import { ownFirst } from "../search/own-repo";
import { governing, pathIn } from "../search/paths";
import { checkOf } from "../search/plan/check";
import { inquire, rank, type Ranking, type Rescore, totalOf } from "../search/search";
import { suggestionsFor } from "../search/suggestions";
import { checkSince, narrowingBy, sinceArgument } from "./filters";
import { soleCatalog } from "./repos";
import { checkPlan, isPlan, type PlanAnswer, resolvePlan } from "./resolve-plan";
import { type Answer, echo, pagingArguments, text, type Tool } from "./tool";
import { unreadPlaces } from "./unread";

const DEFAULT_BUDGET = 16_000;
const MOST_OTHER_WORDS = 8;

const LIVE = "live (no cache)";

const input = z.object({
  concern: z
    .string()
    .describe(
      `A keyword, phrase, identifier or question, up to ${LIMITS.concernChars} characters. "Double quotes" ask for an exact phrase`,
    )
    .optional(),
  plan: z.string().describe(`In place of concern: a whole plan, up to ${LIMITS.planChars} characters`).optional(),
  plan_format: z.enum(FORMAT_NAMES).optional().describe("The plan's markup; default markdown"),
  other_words: text(
    `Always pass this: up to ${MOST_OTHER_WORDS} comma-separated words or phrases that the docs may use instead, such as synonyms, the mechanism behind the need, and product names`,
  ).optional(),
  repo_name: text("Search only this repo; default all").optional(),
  status: z.enum(STATUSES).optional().describe("Only decisions with this status"),
  kind: z.enum(CATEGORIES).optional().describe("Only this kind of document"),
  since: sinceArgument,
  per_repo: z.boolean().optional().describe("true: the best decision of each repo, in short"),
  limit: z.int().min(1).optional().describe(`Most matches on a page, up to ${MOST_MATCHES}; default up to 5`),
  ...pagingArguments(DEFAULT_BUDGET),
});

export interface ConcernAnswer extends Answer, PageContent {
  readonly concern: string;
  readonly confidence: "high" | "low";
  readonly current_repo?: string | undefined;
  readonly unmatched_terms?: readonly string[] | undefined;
  readonly suggestions?: readonly string[] | undefined;
  readonly mentioned_in?: readonly MentionView[] | undefined;
  readonly silent_repos?: readonly string[] | undefined;
  readonly total_matches: number;
  readonly next_cursor?: string | undefined;
  readonly retrieved_at: string;
}

function checkConcern({ concern }: { concern?: string | undefined }): Problem | undefined {
  if (concern === undefined) {
    const message = "concern is missing; it takes text. Call resolve_concern again as in the example, or with plan.";
    return { error: "INVALID_ARGUMENT", message, argument: "concern" };
  }
  const isTooLong = concern.length > 2 * LIMITS.concernChars || [...concern].length > LIMITS.concernChars;
  if (!isTooLong && /[\p{L}\p{N}]/u.test(concern)) return undefined;
  const fault = isTooLong ? `is longer than ${LIMITS.concernChars} characters` : "has no letter or digit";
  return {
    error: "INVALID_CONCERN",
    message: `The concern ${fault}. Name one topic in a few words, such as "rate limiting".`,
    concern: echo(concern),
    retrieved_at: LIVE,
  };
}

function whyNotFound(repoCount: number, isNarrowed: boolean, unread: readonly string[]): string {
  if (repoCount === 0)
    return 'No repo could be searched; see the warnings, or run "lore-mcp doctor". list_concerns shows the repos in view.';
  const next = "other words, or call list_concerns to see what has been decided.";
  return isNarrowed
    ? `No document of that status, kind and date mentions this concern. Leave out status, kind and since, try ${next}`
    : `No document mentions this concern. ${unread.join(" ") || "It may be undecided."} Try ${next}`;
}

/** A secret that the caller pasted is no word to search for. */
const searchable = (written: string): string => maskSecrets(written).replaceAll("[redacted]", " ");

const phrasesIn = (otherWords = ""): string[] =>
  searchable(otherWords)
    .split(/[,;，、\n]/)
    .map((phrase) => phrase.replace(/["“”[\]]/g, " ").trim())
    .filter(Boolean);

/** Differs whenever the order does, so that a later page can tell that the files changed. */
const versionOf = ({ matches, further }: Ranking): number =>
  checksum(
    [...matches, ...further.map(({ found }) => found)].map(({ document }) => document.path).join() +
      matches.map(({ passages }) => passages[0]?.index).join(),
  );

export const resolveConcern: Tool<z.infer<typeof input>, ConcernAnswer | PlanAnswer> = {
  name: "resolve_concern",
  title: "What was decided about a concern",
  description:
    "Find what the team decided about a topic across all its repos, whether that still holds, and which alternatives were rejected. " +
    "Call it for each topic before you design, with other_words: the docs may say rotation or reissue for cert renewal. " +
    "Rank 1 is the best match; check its status, and check your plan against rejected_paths. Low confidence means that nothing covers the concern well. " +
    "A file's path as the concern finds the decisions that govern it. " +
    "Before a design is final, pass it whole as plan, and judge it yourself against touches: the nearest decisions, with what each rejected. " +
    "Only plain conflicts are flagged; a decided point has related evidence, and is no approval.",
  input,
  subjects: ["concern", "plan"],
  example: { concern: "rate limiting", other_words: "throttling, quota, token bucket, 429" },
  defaultBudget: DEFAULT_BUDGET,
  reads: "all",
  ranksByMeaning: true,
  *prepare(workspace, args) {
    yield* indexing(workspace.repos);
    if (isPlan(args)) yield* checkOf(workspace, args.plan, args.plan_format).steps();
  },
  check: (args) => (isPlan(args) ? checkPlan(args) : (checkConcern(args) ?? checkSince(args))),

  run(call, args) {
    if (isPlan(args)) return resolvePlan(call, args, LIVE);
    const { workspace, budget, warnings, compare } = call;
    const { other_words, repo_name, status, kind, since, per_repo, limit } = args;
    const concern = maskSecrets(args.concern ?? "");
    const listing = ["resolve_concern", concern, repo_name, status, kind, other_words, since, per_repo];
    const pager = Pager.open(listing, args.cursor);
    if (isProblem(pager)) return pager;
    const named = repo_name === undefined ? undefined : soleCatalog(workspace);
    if (named && isProblem(named)) return named;

    const phrases = phrasesIn(other_words);
    const path = pathIn(concern);
    const otherWords = [...phrases.slice(0, MOST_OTHER_WORDS), ...(path ? [fileNameOf(path), folderOf(path)] : [])];
    const request = { concern: searchable(path ?? (per_repo ? withoutTheRepos(concern) : concern)), otherWords, isByRepo: per_repo };
    const inquiry = inquire(workspace, request);
    const narrowing = narrowingBy({ status, kind, since }, registerOf(workspace));
    const governed = path && !per_repo ? governing(inquiry, workspace, path, narrowing.isWanted) : undefined;
    const current_repo = repo_name === undefined && !per_repo ? workspace.currentRepo : undefined;
    const rankWith = (rescore?: Rescore): Ranking => {
      if (per_repo) return bestOfEachRepo(inquiry, narrowing.isWanted, rescore);
      const all = rank(inquiry, narrowing.isWanted, rescore);
      return current_repo && workspace.repos.length > 1 ? ownFirst(all, current_repo, narrowing.isWanted, rescore) : all;
    };
    const byWords = governed ?? rankWith();
    const meaning = compare && !governed && meaningOf(inquiry, { ...request, isWanted: narrowing.isWanted }, compare);
    const ranking = meaning && totalOf(byWords) > 0 ? withoutRepeatedMatches(rankWith(meaning.rescore)) : byWords;
    const ignored =
      phrases.length > MOST_OTHER_WORDS ? [`Only the first ${MOST_OTHER_WORDS} of other_words were used.`] : [];
    const caveats = [...ignored, ...narrowing.warnings()];
    const unmatched = inquiry.query.terms.filter((_, term) => !governed && !inquiry.importance.mentioned[term]);
    const suggestions = suggestionsFor(concern, unmatched, inquiry.documents);
    const searched_repos = workspace.repos.map(({ name }) => name);
    const total = totalOf(ranking);
    const mentioned_in = (ranking.mentions ?? []).map(mentionView);
    if (total + mentioned_in.length === 0) {
      const nearest = unlessEmpty(meaning ? meaning.nearest().map((unit) => pointerView(unit, inquiry.register)) : []);
      const message = [
        whyNotFound(searched_repos.length, narrowing.isWanted !== undefined, unreadPlaces(workspace)),
        ...(nearest ? ["The nearest decisions by meaning are listed, and may be unrelated."] : []),
        ...caveats,
      ].join(" ");
      return { error: "CONCERN_NOT_FOUND", message, concern, searched_repos, suggestions, nearest, retrieved_at: LIVE };
    }

    const isUngoverned = !governed && !per_repo && path?.includes("/") === true;
    const confidence = !isUngoverned && (governed ?? (per_repo ? total > 0 : isConfident(byWords))) ? "high" : "low";
    const heard = new Set([...ranking.matches.map(({ document }) => document.repoName), ...mentioned_in.map((each) => each.repo_name)]);
    const [offset, version] = [pager.offset, versionOf(ranking)];
    return matchesPage(
      { ranking, offset, limit, isConfident: confidence === "high", isSurvey: per_repo === true, budget },
      (content, notes): ConcernAnswer => {
        const page = pager.fieldsAt({ end: offset + content.matches.length, total, version });
        const isTiered = kind ?? args.cursor ?? content.matches.some(({ relevance }) => relevance === "feature-level");
        const tier = isTiered || per_repo ? [] : ["No feature-level match is among these."];
        return {
          concern,
          confidence,
 current_repo,
          unmatched_terms: unlessEmpty(unmatched.slice(0, 8).map((term) => echo(term.text, 40))),
          suggestions: unlessEmpty(suggestions.filter(({ length }) => length <= 100)),
          ...content,
          mentioned_in: offset === 0 ? unlessEmpty(mentioned_in) : undefined,
          silent_repos: per_repo ? searched_repos.filter((name) => !heard.has(name)) : undefined,
          total_matches: total,
          next_cursor: page.next_cursor,
          warnings: unlessEmpty([...warnings, ...page.warnings, ...caveats, ...tier, ...notes]),
          retrieved_at: LIVE,
        };
      },
    );
  },
};
