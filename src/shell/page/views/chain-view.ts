import { chainOf } from "../model/chain";
import type { Entry, Spot } from "../model/entries";
import type { State } from "../model/state";
import { element } from "./dom";
import { amount, badge, nameOf, reference } from "./pieces";

/** Of a long chain, the steps this near to the decision are drawn, and its two ends. */
const NEAR = 3;
const MOST_IN_STEP = 12;

function link(spot: Spot, own: Entry, state: State): HTMLElement {
  const { entry } = spot;
  const name = entry === own ? element("strong", "", nameOf(own)) : reference(spot, state, own);
  const facts = entry && element("span", "standing", badge(entry), entry.date && element("time", "", entry.date));
  return element("p", "", name, facts);
}

function stepOf(spots: readonly Spot[], own: Entry, state: State): HTMLElement {
  const unshown = spots.length - MOST_IN_STEP;
  return element(
    "li",
    {
      className: spots[0]?.entry?.holds === "yes" ? "holds" : "",
      ariaCurrent: spots[0]?.entry === own ? "step" : null,
    },
    ...spots.slice(0, MOST_IN_STEP).map((spot) => link(spot, own, state)),
    unshown > 0 && element("p", "quiet", `and ${unshown} more`),
  );
}

/** What a decision replaced and what replaced it, oldest first. */
export function chainView(entry: Entry, state: State): HTMLElement | undefined {
  const steps = chainOf(entry);
  const end = steps.at(-1)?.[0]?.entry;
  const isOpenEnded = end?.status === "superseded" && !end.supersededBy;
  if (steps.length === 1 && !isOpenEnded) return undefined;
  const own = steps.findIndex(([spot]) => spot?.entry === entry);
  const last = steps.length - 1;
  const drawn = steps.flatMap((_, at) => (at === 0 || at === last || Math.abs(at - own) <= NEAR ? [at] : []));
  const items = drawn.flatMap((at, index) => {
    const skipped = at - (drawn[index - 1] ?? -1) - 1;
    return [
      skipped > 0 && element("li", "gap quiet", amount(skipped, "more step")),
      stepOf(steps[at] ?? [], entry, state),
    ];
  });
  if (isOpenEnded) items.push(element("li", "gap quiet", "No successor was found in these repos."));
  return element("section", "facet", element("h4", "", "History"), element("ol", "chain", ...items));
}
