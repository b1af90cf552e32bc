import { groupBy } from "../../../core/base/collections";
import type { PageOption } from "../../../core/commands/page-data";
import { chainOf, type LinkedDecision, type Spot, spotOf } from "../model/decisions";
import type { State } from "../model/search";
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
  reference,
  shownIdOf,
  VERDICT_NAMES,
  wordingOf,
} from "./pieces";

/** Of a long chain, the steps this near to the decision are drawn, and its two ends. */
const NEAR = 3;
const MOST_IN_STEP = 12;

function link(spot: Spot, own: LinkedDecision, state: State): HTMLElement {
  const { decision } = spot;
  const name = decision === own ? element("strong", "", nameOf(own)) : reference(spot, state, own);
  const facts =
    decision && element("span", "standing", badge(decision), decision.date && element("time", "", decision.date));
  return element("p", "", name, facts);
}

function stepOf(spots: readonly Spot[], own: LinkedDecision, state: State): HTMLElement {
  const unshown = spots.length - MOST_IN_STEP;
  return element(
    "li",
    {
      className: spots[0]?.decision?.holds === "yes" ? "holds" : "",
      ariaCurrent: spots[0]?.decision === own ? "step" : null,
    },
    ...spots.slice(0, MOST_IN_STEP).map((spot) => link(spot, own, state)),
    unshown > 0 && element("p", "quiet", `and ${unshown} more`),
  );
}

/** What a decision replaced and what replaced it, oldest first. */
function chainView(decision: LinkedDecision, state: State): HTMLElement | undefined {
  const steps = chainOf(decision);
  const end = steps.at(-1)?.[0]?.decision;
  const isOpenEnded = end?.status === "superseded" && !end.supersededBy;
  if (steps.length === 1 && !isOpenEnded) return undefined;
  const own = steps.findIndex(([spot]) => spot?.decision === decision);
  const last = steps.length - 1;
  const drawn = steps.flatMap((_, at) => (at === 0 || at === last || Math.abs(at - own) <= NEAR ? [at] : []));
  const items = drawn.flatMap((at, index) => {
    const skipped = at - (drawn[index - 1] ?? -1) - 1;
    return [
      skipped > 0 && element("li", "gap quiet", amount(skipped, "more step")),
      stepOf(steps[at] ?? [], decision, state),
    ];
  });
  if (isOpenEnded) items.push(element("li", "gap quiet", "No successor was found in these repos."));
  return element("section", "facet", element("h4", "", "History"), element("ol", "chain", ...items));
}

const FEW = { first: 3, step: 50, className: "plain" };

const facet = (label: string, content: HTMLElement, className = ""): HTMLElement =>
  element("section", `facet ${className}`, element("h4", "", label), content);

function references(label: string, spots: readonly Spot[], decision: LinkedDecision, state: State): Child {
  const draw = (spot: Spot): HTMLLIElement => element("li", "", reference(spot, state, decision));
  return spots.length > 0 && facet(label, growingList(spots, FEW, draw));
}

/** Only a decision that holds speaks for the team, so the label says when this one does not. */
function optionFacets({ key, file, options = [], holds }: LinkedDecision, state: State): HTMLElement[] {
  const draw = ({ name, reason, line, url }: PageOption): HTMLLIElement =>
    element(
      "li",
      "option",
      element("b", "", ...marked(name, state)),
      reason && element("span", "reason", ...marked(reason, state)),
      ...(key === state.decision ? [" ", citation({ file, line, url })] : []),
    );
  // In the list a few are enough; a decision that has been opened shows them all.
  const amounts = key === state.decision ? { ...FEW, first: FEW.step } : FEW;
  const caveat = { yes: "", "not yet": ", if accepted", no: " at the time" }[holds];
  return [...groupBy(options, ({ verdict }) => verdict)].map(([verdict, own]) =>
    facet(VERDICT_NAMES[verdict] + caveat, growingList(own, amounts, draw), holds === "yes" ? verdict : "past"),
  );
}

/** All that is known of one decision. */
export function card(decision: LinkedDecision, state: State): HTMLElement {
  const { file, feature, date, note, parent, holds, cited } = decision;
  const { heading, body } = wordingOf(decision);
  const facts = [
    element("span", "repo", file.repo),
    ...[feature, shownIdOf(decision), cited !== undefined && `cited by ${cited}`].map(
      (fact) => fact && element("span", "", fact),
    ),
  ];
  return element(
    "article",
    holds === "no" ? "card dead" : "card",
    element("p", "facts", badge(decision), ...facts, date && element("time", "", date)),
    element("h3", "", linkTo(decision, state, ...marked(heading, state))),
    body && element("p", "statement", ...marked(body, state)),
    note && element("p", "note", note),
    chainView(decision, state),
    references("Amended by", decision.amendedBy, decision, state),
    references("Later", decision.later.map(spotOf), decision, state),
    references("Amends", decision.amends.map(spotOf), decision, state),
    references("Part of", parent ? [spotOf(parent)] : [], decision, state),
    ...optionFacets(decision, state),
    citation(spotOf(decision)),
  );
}

export const cards = (decisions: readonly LinkedDecision[], state: State): HTMLElement =>
  growingList(decisions, { first: 20, step: 40, className: "cards" }, (decision) =>
    element("li", "", card(decision, state)),
  );
