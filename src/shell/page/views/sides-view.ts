import { groupBy, interleave } from "../../../core/base/collections";
import { listed } from "../../../core/base/strings";
import type { State } from "../model/search";
import { type Sides, type Stance, type Weight, weightOf } from "../model/sides";
import {
  badge,
  type Child,
  citation,
  element,
  growingList,
  linkTo,
  marked,
  reference,
  VERDICT_NAMES,
  wordingOf,
} from "./pieces";

const MOST_REPOS_NAMED = 4;

function stanceView(stance: Stance, state: State): HTMLLIElement {
  const { file, decision, option } = stance;
  const date = decision ? decision.date : file.date;
  const { heading, body } = decision ? wordingOf(decision) : { heading: file.title, body: undefined };
  const source = decision ? linkTo(decision, state, ...marked(heading, state)) : heading;
  const said = option ? option.reason : body;
  return element(
    "li",
    "",
    element(
      "p",
      "facts",
      element("span", "repo", file.repo),
      decision && decision.holds !== "yes" && badge(decision),
      option && option.verdict !== "rejected" && element("span", "badge", VERDICT_NAMES[option.verdict]),
      date && element("time", "", date),
    ),
    element("p", "lead", source),
    element(
      "p",
      "",
      option && element("b", "", ...marked(option.name, state)),
      said && element("span", "reason", ...marked(said, state)),
    ),
    decision?.supersededBy &&
      element("p", "quiet", "Superseded by ", reference(decision.supersededBy, state, decision)),
    !decision && citation(stance),
  );
}

/** One of each repo in turn, so that the first few show who takes this side. */
const listOf = (stances: readonly Stance[], first: number, state: State): HTMLElement =>
  growingList(
    interleave([...groupBy(stances, ({ file }) => file.repo).values()]),
    { first, step: 20, className: "stances" },
    (stance) => stanceView(stance, state),
  );

function side(className: string, heading: string, stances: readonly Stance[], state: State): HTMLElement {
  const byWeight = groupBy(stances, weightOf);
  const standing = byWeight.get("standing") ?? [];
  const apart = (label: string, weight: Weight): Child => {
    const own = byWeight.get(weight);
    return own && element("div", "past", element("h4", "", label), listOf(own, 1, state));
  };
  const repos = listed([...new Set(standing.map(({ file }) => file.repo))], MOST_REPOS_NAMED);
  return element(
    "section",
    { className: `side ${className}`, ariaLabel: heading },
    element("h3", "", heading, repos && element("span", "quiet", ` · ${repos}`)),
    standing.length > 0
      ? listOf(standing, 3, state)
      : element("p", "quiet", "None found among the decisions in force."),
    apart("Only put off", "put off"),
    apart("Only proposed", "proposed"),
    apart("No longer holds", "past"),
  );
}

/** Who chose an option and who rejected it. */
export const sidesView = ({ chose, rejected }: Sides, state: State): HTMLElement =>
  element("div", "sides", side("chose", "Chose it", chose, state), side("lost", "Rejected it", rejected, state));
