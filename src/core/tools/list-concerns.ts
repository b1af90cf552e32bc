import * as z from "zod";
import { compareText, groupBy, interleave, uniqueBy } from "../base/collections";
import { isProblem } from "../base/problem";
import type { Workspace } from "../document/tree";
import { takeWithin, unlessEmpty } from "../present/budget";
import { Pager } from "../present/pager";
import { contentsOf, entryFor, filteredTopics, type Topic, topicsOf } from "../present/topics/topics";
import { catalogOf } from "../register/catalog/catalog";
import { registerOf } from "../register/register";
import { unitOf } from "../register/unit";
import { checkSince, isSince, sinceArgument, undatedWarning } from "./filters";
import { type Answer, pagingArguments, text, type Tool } from "./tool";
import { searchedRepos } from "./unread";

const DEFAULT_BUDGET = 24_000;
const PAGE_SIZE = 200;
/** With very many repos, the lists about them must still leave room for concerns. */
const REPO_LIST_SHARE = 0.25;
const SORTS: readonly Topic["sort"][] = ["choice", "title", "feature"];

const input = z.object({
  repo_name: text("List only this repo; default all").optional(),
  filter: text("A few words: list only the topics that resolve_concern would find for them").optional(),
  since: sinceArgument,
  ...pagingArguments(DEFAULT_BUDGET),
});

interface RepoCount {
  readonly repo_name: string;
  readonly shown: number;
  readonly total: number;
  /** How many of those shown, at their head, are standing choices; and how many, at their end, are feature ids. */
  readonly choices?: number | undefined;
  readonly features?: number | undefined;
}

export interface ConcernList extends Answer {
  /** Grouped by repo, in the order of `repos`. */
  readonly concerns: readonly string[];
  readonly searched_repos: readonly string[];
  readonly total: number;
  readonly repos: readonly RepoCount[];
  readonly next_cursor?: string | undefined;
}

const byRepo = (topics: readonly Topic[]): Map<string, Topic[]> => groupBy(topics, ({ repoName }) => repoName);

/** In the order in which pages take them. */
function listed(
  workspace: Workspace,
  filter: string | undefined,
  since: string | undefined,
): { all: Topic[]; undated: number } {
  const topics = workspace.repos.flatMap((tree) => topicsOf(catalogOf(tree), registerOf(workspace)));
  const kept = filter === undefined ? topics : filteredTopics(workspace, topics, filter);
  const distinct = uniqueBy(kept, ({ repoName, key }) => `${repoName}/${key}`);
  // What a filter finds is taken best first, whichever repo it is in.
  const fairly = (some: readonly Topic[]): Topic[] =>
    uniqueBy(filter === undefined ? interleave([...byRepo(some).values()]) : some, ({ key }) => key);
  if (since === undefined) return { all: fairly(distinct), undated: 0 };
  const { datingOf } = registerOf(workspace);
  const dated = distinct.map((topic) => {
    const { decision } = topic;
    return decision ? { ...topic, date: datingOf(unitOf(decision)).date } : topic;
  });
  const recent = dated
    .filter(({ date, decision }) => isSince(date, decision, since))
    .sort((a, b) => compareText(b.date ?? "", a.date ?? ""));
  return { all: fairly(recent), undated: dated.filter(({ date, decision }) => decision && !date).length };
}

export const listConcerns: Tool<z.infer<typeof input>, ConcernList> = {
  name: "list_concerns",
  title: "What the team has decided about",
  description:
    "List what the team's repos have decided. For each repo in turn: its standing choices (stores, frameworks, protocols, conventions), " +
    "the titles of its decisions, then its feature ids. Call it first, with filter if you know your subject, " +
    "then pass each topic that overlaps your task to resolve_concern.",
  input,
  example: { filter: "auth" },
  defaultBudget: DEFAULT_BUDGET,
  reads: "all",
  *prepare({ repos }) {
    for (const tree of repos) {
      contentsOf(catalogOf(tree));
      yield tree.name;
    }
  },
  check: checkSince,
  recover: (warnings) => ({ concerns: [], searched_repos: [], total: 0, repos: [], warnings }),

  run({ workspace, budget, warnings }, { repo_name, filter, since, ...args }) {
    const pager = Pager.open(["list_concerns", repo_name, filter, since], args.cursor);
    if (isProblem(pager)) return pager;

    const { all, undated } = listed(workspace, filter, since);
    const totals = byRepo(all);
    const names = workspace.repos.map(({ name }) => name);
    const repoRoom = budget.chars * REPO_LIST_SHARE;
    const searched_repos = takeWithin(searchedRepos(workspace), repoRoom / 2);
    // In an order by date or by match, a standing choice has no place of its own.
    const sortOf = ({ sort }: Topic): Topic["sort"] =>
      sort === "choice" && (since ?? filter) !== undefined ? "title" : sort;

    return pager.fill({ total: all.length, noun: "concerns", most: PAGE_SIZE }, budget, (count, page) => {
      const onPage = byRepo(all.slice(pager.offset, pager.offset + count));
      const shown = names.map((name) => {
        const own = groupBy(onPage.get(name) ?? [], sortOf);
        return { name, own, topics: SORTS.flatMap((sort) => own.get(sort) ?? []) };
      });
      const counts = shown.map(({ name, own, topics }) => ({
        repo_name: name,
        shown: topics.length,
        total: totals.get(name)?.length ?? 0,
        choices: own.get("choice")?.length,
        features: own.get("feature")?.length,
      }));
      const repos = takeWithin(counts, Math.max(repoRoom, 700));
      const cut =
        repos.length < names.length ? [`The lists of repos were truncated; all ${names.length} were searched.`] : [];
      return {
        concerns: shown.flatMap(({ topics }) => topics.map((topic) => entryFor(topic, registerOf(workspace)))),
        searched_repos,
        total: all.length,
        repos,
        next_cursor: page.next_cursor,
        warnings: unlessEmpty([...warnings, ...undatedWarning(undated), ...cut, ...page.warnings]),
      };
    });
  },
};
