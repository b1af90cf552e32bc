import { bearsDecisions, type Document } from "../../decisions/catalog/document";
import type { Decision } from "../../decisions/decision";
import { decisionsIn } from "../../decisions/decisions";
import { bestFirst } from "../order";

/** Adds meaning to the scores that words gave, for a concern and for a plan's point alike. */

const SMALL_VIEW = 200;
export const MOST_NEAREST = 5;
/** What words did not find must stand this far above the rest to be listed at all. */
const STANDS_OUT = 0.75;

/** Every decision in view, where they are so few that all can be candidates. Otherwise none. */
export function decisionsIfFew(documents: readonly Document[]): Decision[] {
  const decisions: Decision[] = [];
  for (const document of documents.filter(bearsDecisions)) {
    if (decisions.length + decisionsIn(document).length > SMALL_VIEW) return [];
    decisions.push(...decisionsIn(document));
  }
  return decisions;
}

export const nearestFirst = <Item>(items: readonly Item[], standings: readonly number[]): (readonly [Item, number])[] =>
  items.map((item, place) => [item, standings[place] as number] as const).sort((a, b) => b[1] - a[1]);

interface Reweighing<Item, Found> {
  /** Best first. Only the first `leaders` are compared. */
  readonly found: readonly Found[];
  readonly leaders: number;
  /** Those that words did not find, and how to score one that meaning does. */
  readonly unfound: readonly Item[];
  readonly admit: (item: Item) => Found[];
  readonly standingsOf: (items: readonly (Found | Item)[]) => readonly number[] | undefined;
  readonly weight: number;
}

/** Best first. */
export function reweighed<Item, Found extends { readonly score: number }>({
  found,
  leaders,
  unfound,
  admit,
  standingsOf,
  weight,
}: Reweighing<Item, Found>): readonly Found[] {
  const compared = found.slice(0, leaders);
  const standings = standingsOf([...compared, ...unfound]);
  if (!standings) return found;
  const moved = (each: Found, standing: number): Found => ({ ...each, score: each.score + weight * standing });
  const lowest = Math.min(0, ...standings.slice(0, compared.length));
  const admitted = nearestFirst(unfound, standings.slice(compared.length))
    .slice(0, MOST_NEAREST)
    .flatMap(([item, standing]) => (standing > STANDS_OUT ? admit(item).map((each) => moved(each, standing)) : []));
  return [
    ...found.map((each, place) => moved(each, place < leaders ? (standings[place] as number) : lowest)),
    ...admitted,
  ].sort(bestFirst);
}
