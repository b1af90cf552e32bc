import { isProblem, type Problem } from "../base/problem";
import { fileNameOf, folderOf } from "../document/layout/paths";
import { maskSecrets } from "../document/text/secrets";
import type { Workspace } from "../document/tree";
import { type Category, relevanceOf } from "../extract/document";
import type { Status } from "../language/statuses";
import { unlessEmpty } from "../present/budget";
import { type MentionView, mentionView, pointerView } from "../present/matches";
import { matchesPage, type PageContent } from "../present/matches-page";
import { checksum, Pager } from "../present/pager";
import { registerOf } from "../register/register";
import { isConfident } from "../search/confidence";
import { bestOfEachRepo, withoutTheRepos } from "../search/each-repo";
import { type Meaning, meaningOf, withoutRepeatedMatches } from "../search/meaning/meaning";
import type { Compare } from "../search/meaning/vectors";
import { ownFirst } from "../search/own-repo";
import { governing, isSurelyAPath, pathIn } from "../search/paths";
import { inquire, rank, type Ranking, type Rescore, type SearchRequest, totalOf } from "../search/search";
import { suggestionsFor } from "../search/suggestions";
import { narrowingBy } from "./filters";
import { soleCatalog } from "./repos";
import { type Answer, type Call, type CommonArguments, echo, LIVE } from "./tool";
import { onlyConventionsWarning, searchedRepos, unlistedRemark, unreadPlaces } from "./unread";

/** The answer of `resolve_concern` to a concern. */

export const MOST_OTHER_WORDS = 8;

interface ConcernArguments extends CommonArguments {
  readonly concern?: string | undefined;
  readonly other_words?: string | undefined;
  readonly status?: Status | undefined;
  readonly kind?: Category | undefined;
  readonly since?: string | undefined;
  readonly per_repo?: boolean | undefined;
  readonly limit?: number | undefined;
  readonly cursor?: string | undefined;
}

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

interface Found {
  readonly ranking: Ranking;
  readonly isSure: boolean;
  /** Set where the concern is a file's path: whether any decision governs it. */
  readonly isGoverned?: boolean | undefined;
  readonly meaning?: Meaning | undefined;
}

/** `ownRepo` is the one whose answer leads. */
function find(workspace: Workspace, asked: SearchRequest, ownRepo: string | undefined, compare?: Compare): Found {
  const { concern, otherWords = [], isByRepo, isWanted } = asked;
  const path = pathIn(concern);
  const request = {
    ...asked,
    concern: searchable(path ?? (isByRepo ? withoutTheRepos(concern) : concern)),
    otherWords: [...otherWords, ...(path ? [fileNameOf(path), folderOf(path)] : [])],
  };
  const inquiry = inquire(workspace, request);
  const governed = path && !isByRepo && governing(inquiry, workspace, path, isWanted);
  if (governed) return { ranking: governed, isSure: true, isGoverned: true };

  const rankWith = (rescore?: Rescore): Ranking => {
    if (isByRepo) return bestOfEachRepo(inquiry, isWanted, rescore);
    const all = rank(inquiry, isWanted, rescore);
    return ownRepo !== undefined && workspace.repos.length > 1 ? ownFirst(all, ownRepo, isWanted, rescore) : all;
  };
  const [byWords, meaning] = [rankWith(), compare && meaningOf(inquiry, request, compare)];
  const ranking = meaning && totalOf(byWords) > 0 ? withoutRepeatedMatches(rankWith(meaning.rescore)) : byWords;
  if (isByRepo) return { ranking, meaning, isSure: totalOf(ranking) > 0 };
  return path && isSurelyAPath(path, workspace)
    ? { ranking, meaning, isSure: false, isGoverned: false }
    : { ranking, meaning, isSure: isConfident(byWords) };
}

/** What the reader must know to weigh the first page. */
function doubtsOn({ ranking, isSure, isGoverned }: Found, ownRepo: string | undefined): string[] {
  const [best] = ranking.matches;
  const passing =
    isGoverned === false
      ? "No decision covers or names this path. These matches only share words with it."
      : "The concern's words are only mentioned in passing; nothing found sets out to decide it.";
  const isOthers = ownRepo !== undefined && best !== undefined && best.document.repoName !== ownRepo;
  return [
    ...(isSure ? [] : [passing]),
    ...(isOthers ? [`"${ownRepo}" has no answer of its own; these are other repos' decisions.`] : []),
  ];
}

/** Only where the best match's repo is laid out for nWave, or has nothing but conventions, is the lack worth a word. */
function tierWarnings({ matches, catalogs }: Ranking): string[] {
  const [best] = matches;
  const catalog = best && catalogs.get(best.document.repoName);
  if (!catalog || matches.some(({ document }) => relevanceOf(document) === "feature-level")) return [];
  const isNwave = catalog.features.some(({ documents }) => documents.some(({ placement }) => !placement.isSpec));
  return isNwave ? ["No feature-level match is among these."] : onlyConventionsWarning(catalog);
}

export function answerConcern(call: Call, args: ConcernArguments): ConcernAnswer | Problem {
  const { workspace, budget, warnings, compare } = call;
  const { other_words, repo_name, status, kind, since, per_repo, limit } = args;
  const concern = maskSecrets(args.concern ?? "");
  const listing = ["resolve_concern", concern, repo_name, status, kind, other_words, since, per_repo];
  const pager = Pager.open(listing, args.cursor);
  if (isProblem(pager)) return pager;
  const named = repo_name === undefined ? undefined : soleCatalog(workspace);
  if (named && isProblem(named)) return named;

  const phrases = phrasesIn(other_words);
  const { isWanted, warnings: narrowingWarnings } = narrowingBy({ status, kind, since }, registerOf(workspace));
  const current_repo = repo_name === undefined && !per_repo ? workspace.currentRepo : undefined;
  const request = { concern, otherWords: phrases.slice(0, MOST_OTHER_WORDS), isByRepo: per_repo, isWanted };
  const found = find(workspace, request, current_repo, compare);
  const { ranking, isSure, isGoverned, meaning } = found;
  const ignored =
    phrases.length > MOST_OTHER_WORDS ? [`Only the first ${MOST_OTHER_WORDS} of other_words were used.`] : [];
  const caveats = [...ignored, ...narrowingWarnings()];
  const unmatched = ranking.query.terms.filter((_, term) => !isGoverned && !ranking.importance.mentioned[term]);
  const suggestions = suggestionsFor(concern, unmatched, ranking.documents);
  const searched_repos = searchedRepos(workspace);
  const [total, mentioned_in] = [totalOf(ranking), (ranking.mentions ?? []).map(mentionView)];
  if (total + mentioned_in.length === 0) {
    const nearest = unlessEmpty(meaning?.nearest().map((unit) => pointerView(unit, ranking.register)) ?? []);
    const message = [
      whyNotFound(workspace.repos.length, isWanted !== undefined, [
        ...unreadPlaces(workspace),
        ...unlistedRemark(workspace),
      ]),
      ...(nearest ? ["The nearest decisions by meaning are listed, and may be unrelated."] : []),
      ...caveats,
    ].join(" ");
    return { error: "CONCERN_NOT_FOUND", message, concern, searched_repos, suggestions, nearest, retrieved_at: LIVE };
  }

  const heard = new Set([
    ...ranking.matches.map(({ document }) => document.repoName),
    ...mentioned_in.map((each) => each.repo_name),
  ]);
  const [{ offset, isFirstPage }, version] = [pager, versionOf(ranking)];
  const doubts = isFirstPage ? doubtsOn(found, current_repo) : [];
  const pageRequest = { ranking, offset, limit, isConfident: isSure, isSurvey: per_repo === true, budget };
  return matchesPage(pageRequest, (content, notes): ConcernAnswer => {
    const page = pager.fieldsAt({ end: offset + content.matches.length, total, version });
    const tier = isFirstPage && !per_repo && !kind ? tierWarnings(ranking) : [];
    return {
      concern,
      confidence: isSure ? "high" : "low",
      current_repo,
      unmatched_terms: unlessEmpty(unmatched.slice(0, 8).map((term) => echo(term.text, 40))),
      suggestions: unlessEmpty(suggestions.filter(({ length }) => length <= 100)),
      ...content,
      mentioned_in: isFirstPage ? unlessEmpty(mentioned_in) : undefined,
      silent_repos: per_repo ? searched_repos.filter((name) => !heard.has(name)) : undefined,
      total_matches: total,
      next_cursor: page.next_cursor,
      warnings: unlessEmpty([...warnings, ...page.warnings, ...caveats, ...doubts, ...tier, ...notes]),
      retrieved_at: LIVE,
    };
  });
}
