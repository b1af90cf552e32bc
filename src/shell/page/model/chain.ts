import { type Entry, type Spot, spotOf } from "./entries";

/** Oldest first. A step has several decisions where one successor replaced them all. */
export function chainOf(entry: Entry): Spot[][] {
  const seen = new Set([entry]);
  const isNew = (each: Entry): boolean => seen.size < seen.add(each).size;
  const later: Spot[][] = [];
  for (let next = entry.supersededBy; next && (!next.entry || isNew(next.entry)); next = next.entry?.supersededBy) {
    later.push([next]);
  }
  const earlier: Spot[][] = [];
  for (let step = entry.supersedes.filter(isNew); step.length > 0;) {
    earlier.push(step.map(spotOf));
    step = step.length === 1 ? (step[0] as Entry).supersedes.filter(isNew) : [];
  }
  return [...earlier.reverse(), [spotOf(entry)], ...later];
}
