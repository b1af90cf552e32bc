import * as z from "zod";
import { fits, largestPassing, takeWithin, unlessEmpty } from "../answers/budget";
import { decodeCursor, pageOf } from "../answers/cursor";
import { isProblem } from "../answers/problem";
import { topicKey, topicsOf } from "../answers/topics";
import { interleave, uniqueBy } from "../base/collections";
import { catalogOf } from "../decisions/catalog/catalog";
import { hitsInText } from "../search/hits";
import { queryOf } from "../search/query";
import type { SynonymGroups } from "../search/synonyms";
import { fold } from "../text/stem";
import { type Answer, pagingArguments, text, type Tool } from "./tool";

const DEFAULT_BUDGET = 24_000;
const PAGE_SIZE = 200;
/** With very many repos, the lists about them must still leave room for concerns. */
const REPO_LIST_SHARE = 0.25;

const input = z.object({
  repo_name: text("List only this repo; default all").optional(),
  filter: text("Keep only the topics that hold this text, or these words or their synonyms").optional(),
  ...pagingArguments(DEFAULT_BUDGET),
});

export interface ConcernList extends Answer {
  /** Grouped by repo, in the order of `repos`. */
  readonly concerns: readonly string[];
  readonly searched_repos: readonly string[];
  readonly total: number;
  readonly repos: readonly { repo_name: string; shown: number; total: number }[];
  readonly next_cursor?: string | undefined;
}

function filterFor(filter: string | undefined, synonyms: SynonymGroups): (topic: string) => boolean {
  if (filter === undefined) return () => true;
  const query = queryOf(filter, [synonyms]);
  const hasEveryTerm = (topic: string): boolean =>
    query.terms.length > 0 &&
    new Set(hitsInText(query, topic).flatMap(({ form }) => form.terms)).size === query.terms.length;
  return (topic) => fold(topic).includes(fold(filter.trim())) || hasEveryTerm(topic);
}

export const listConcerns: Tool<z.infer<typeof input>, ConcernList> = {
  name: "list_concerns",
  title: "What the team has decided about",
  description:
    "List the topics that the team's repos have decided: features, ADR titles and single decisions, most useful first. " +
    "Call it first, then pass each topic that overlaps your task to resolve_concern.",
  input,
  example: { filter: "auth" },
  defaultBudget: DEFAULT_BUDGET,
  reads: "all",
  *prepare({ repos }) {
    for (const tree of repos) {
      topicsOf(catalogOf(tree));
      yield tree.name;
    }
  },
  recover: (warnings) => ({ concerns: [], searched_repos: [], total: 0, repos: [], warnings }),

  run({ workspace, budget, warnings }, { repo_name, filter, ...args }) {
    const listing = ["list_concerns", repo_name, filter];
    const cursor = decodeCursor(listing, args.cursor);
    if (cursor && isProblem(cursor)) return cursor;

    const isKept = filterFor(filter, workspace.synonyms);
    const perRepo = workspace.repos.map((tree) =>
      topicsOf(catalogOf(tree))
        .filter(isKept)
        .map((topic) => ({ topic, tree })),
    );
    const all = uniqueBy(interleave(perRepo), ({ topic }) => topicKey(topic));
    const totals = workspace.repos.map((tree) => all.filter((each) => each.tree === tree).length);
    const names = workspace.repos.map(({ name }) => name);
    const repoRoom = budget.chars * REPO_LIST_SHARE;
    const searched_repos = takeWithin(names, repoRoom / 2);
    const offset = cursor?.offset ?? 0;

    const pageWith = (count: number): ConcernList => {
      const shown = workspace.repos.map((tree) =>
        all.slice(offset, offset + count).filter((each) => each.tree === tree),
      );
      const counts = names.map((name, index) => ({
        repo_name: name,
        shown: shown[index]?.length ?? 0,
        total: totals[index] ?? 0,
      }));
      const repos = takeWithin(counts, Math.max(repoRoom, 700));
      const cut =
        repos.length < names.length ? [`The lists of repos were truncated; all ${names.length} were searched.`] : [];
      const page = pageOf(listing, cursor, count, all.length, "concerns");
      return {
        concerns: shown.flat().map(({ topic }) => topic),
        searched_repos,
        total: all.length,
        repos,
        next_cursor: page.next_cursor,
        warnings: unlessEmpty([...warnings, ...cut, ...page.warnings]),
      };
    };
    const most = Math.max(0, Math.min(PAGE_SIZE, all.length - offset));
    return pageWith(largestPassing(Math.min(1, most), most, (count) => fits(pageWith(count), budget)));
  },
};
