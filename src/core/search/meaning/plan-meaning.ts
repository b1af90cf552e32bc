import { catalogOf } from "../../decisions/catalog/catalog";
import type { Workspace } from "../../tree";
import { descriptionOf, precedentIndexOf } from "../plan/precedents";
import type { Weighed, Weighing } from "../plan/weighing";
import type { Compare } from "./likeness";
import fitted from "./meaning-weights.json";
import { decisionsIfFew, reweighed } from "./reweighing";

/** What meaning adds to the check of a plan: the order of a point's evidence, and nothing to its verdict. */

const LEADERS = 12;

export type Reorder = (weighing: Weighing) => readonly Weighed[];

export function reorderingBy(compare: Compare, { repos }: Workspace): Reorder {
  const catalogs = repos.map(catalogOf);
  const isSmall = decisionsIfFew(catalogs.flatMap(({ documents }) => documents)).length > 0;
  const all = isSmall ? catalogs.flatMap((catalog) => precedentIndexOf(catalog).precedents) : [];
  return ({ point, candidates, weighUnlisted }) =>
    reweighed({
      found: candidates,
      leaders: isSmall ? candidates.length : LEADERS,
      unfound: all.filter(({ fields }) => !candidates.some((each) => each.fields === fields)),
      admit: weighUnlisted,
      standingsOf: (precedents) => compare(point.text, precedents.map(descriptionOf)),
      weight: fitted.plan,
    });
}
