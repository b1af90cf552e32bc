import { groupBy } from "../../../core/base/collections";
import type { LinkedDecision } from "../model/decisions";
import type { Loser } from "../model/losers";
import { hashOf, mostCitedFirst, type State } from "../model/search";
import {
  amount,
  badge,
  type Child,
  citation,
  element,
  growingList,
  linkTo,
  marked,
  nameOf,
  VERDICT_NAMES,
} from "./pieces";

/** What stands above the list: each repo at a glance, or the options that lost under the name that was searched for. */

const MOST_CITED = 3;
const MOST_CHOICES = { amongRepos: 4, alone: 10 };

function loserView(loser: Loser, state: State): HTMLLIElement {
  const { file, decision, option, line } = loser;
  const date = decision ? decision.date : file.date;
  return element(
    "li",
    "",
    element(
      "p",
      "facts",
      element("span", "repo", file.repo),
      decision && decision.holds !== "yes" && badge(decision),
      option.verdict !== "rejected" && element("span", "badge", VERDICT_NAMES[option.verdict]),
      date && element("time", "", date),
    ),
    element(
      "p",
      "",
      element("b", "", ...marked(option.name, state)),
      option.reason && element("span", "reason", ...marked(option.reason, state)),
    ),
    element(
      "p",
      "lead",
      "In ",
      decision ? linkTo(decision, { ...state, line: String(line) }, nameOf(decision)) : file.title,
    ),
    citation(loser),
  );
}

export const losersView = (losers: readonly Loser[], state: State): HTMLElement =>
  element(
    "section",
    "panel lost",
    element("h3", "", `${amount(losers.length, "option")} of this name lost`),
    growingList(losers, { first: 3, step: 20, className: "losers" }, (loser) => loserView(loser, state)),
  );

function repoView(repo: string, decisions: readonly LinkedDecision[], state: State): HTMLLIElement {
  const itemOf = (decision: LinkedDecision, remark?: string): HTMLElement =>
    element("li", "lead", linkTo(decision, state, decision.title), remark && element("span", "quiet", remark));
  const under = (heading: string, items: readonly HTMLElement[]): Child =>
    items.length > 0 && element("section", "", element("h4", "", heading), element("ul", "", ...items));
  const choices = decisions
    .filter(({ isStandingChoice }) => isStandingChoice)
    .slice(0, MOST_CHOICES[state.repo ? "alone" : "amongRepos"]);
  const cited = mostCitedFirst(decisions.filter((each) => each.cited && each.holds === "yes")).slice(0, MOST_CITED);
  const link = element("a", { href: hashOf({ ...state, repo }) }, repo);
  return element(
    "li",
    "panel",
    element("h3", "", link, element("span", "quiet", ` · ${amount(decisions.length, "decision")}`)),
    under(
      "Standing choices",
      choices.map((each) => itemOf(each)),
    ),
    under(
      "Most cited",
      cited.map((each) => itemOf(each, ` · ${each.cited}`)),
    ),
    choices.length + cited.length === 0 &&
      under(
        "Newest",
        decisions
          .filter(({ holds }) => holds === "yes")
          .slice(0, MOST_CITED)
          .map((each) => itemOf(each)),
      ),
  );
}

export function reposView(decisions: readonly LinkedDecision[], state: State): HTMLElement {
  const repos = [...groupBy(decisions, ({ file }) => file.repo)].sort(([a], [b]) => a.localeCompare(b));
  return growingList(repos, { first: 100, step: 100, className: "repos" }, ([repo, own]) => repoView(repo, own, state));
}
