import { groupBy } from "../../../core/base/collections";
import type { PageOption } from "../../../core/commands/page-data";
import { type Entry, type Spot, spotOf } from "../model/entries";
import type { State } from "../model/state";
import { chainView } from "./chain-view";
import { type Child, element, growingList } from "./dom";
import { badge, citation, idOf, linkTo, marked, reference, VERDICT_NAMES, wordingOf } from "./pieces";

const FEW = { first: 3, step: 50, className: "plain" };

const facet = (label: string, content: HTMLElement, className = ""): HTMLElement =>
  element("section", `facet ${className}`, element("h4", "", label), content);

function references(label: string, spots: readonly Spot[], entry: Entry, state: State): Child {
  const draw = (spot: Spot): HTMLLIElement => element("li", "", reference(spot, state, entry));
  return spots.length > 0 && facet(label, growingList(spots, FEW, draw));
}

/** Only a decision that holds speaks for the team, so the label says when this one does not. */
function optionFacets({ key, options = [], holds }: Entry, state: State): HTMLElement[] {
  const draw = ({ name, reason }: PageOption): HTMLLIElement =>
    element(
      "li",
      "option",
      element("b", "", ...marked(name, state)),
      reason && element("span", "reason", ...marked(reason, state)),
    );
  // In the list a few are enough; a decision that has been opened shows them all.
  const amounts = key === state.decision ? { ...FEW, first: FEW.step } : FEW;
  const caveat = { yes: "", "not yet": ", if accepted", no: " at the time" }[holds];
  return [...groupBy(options, ({ verdict }) => verdict)].map(([verdict, own]) =>
    facet(VERDICT_NAMES[verdict] + caveat, growingList(own, amounts, draw), holds === "yes" ? verdict : "past"),
  );
}

/** All that is known of one decision. */
export function card(entry: Entry, state: State): HTMLElement {
  const { file, feature, date, note, parent, holds } = entry;
  const { heading, body } = wordingOf(entry);
  const facts = [
    element("span", "repo", file.repo),
    ...[feature, idOf(entry)].map((fact) => fact && element("span", "", fact)),
  ];
  return element(
    "article",
    holds === "no" ? "card dead" : "card",
    element("p", "facts", badge(entry), ...facts, date && element("time", "", date)),
    element("h3", "", linkTo(entry, state, ...marked(heading, state))),
    body && element("p", "statement", ...marked(body, state)),
    note && element("p", "note", note),
    chainView(entry, state),
    references("Amended by", entry.amendedBy, entry, state),
    references("Amends", entry.amends.map(spotOf), entry, state),
    references("Part of", parent ? [spotOf(parent)] : [], entry, state),
    ...optionFacets(entry, state),
    citation(entry),
  );
}

export const cards = (entries: readonly Entry[], state: State): HTMLElement =>
  growingList(entries, { first: 20, step: 40, className: "cards" }, (entry) => element("li", "", card(entry, state)));
