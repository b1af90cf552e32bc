import { memo } from "../../base/memo";
import { siblingsOf, trailOf } from "../../document/navigation";
import type { Section } from "../../document/outline";
import { WEIGHS_THEM } from "../framings";
import { bareHeading } from "../headings";
import { framingOfHeading, groupOf } from "./groups";
import { contestsIn } from "./in-lists";
import { shareIn, wordsOfName } from "./names";
import type { Contender, Option } from "./option";
import { listsDrawbacks } from "./reasons";
import { asLoser, type Contest, type Entrant, winnersOf } from "./winner";

/**
 * MADR calls the roll of its options in a list, and then weighs each under a heading. The roll says what the options
 * are and which won, whatever else has a heading below it.
 */

const SAME_OPTION = 0.6;

const weighsThem = ({ title }: Section): boolean => WEIGHS_THEM.test(bareHeading(title));

const rollIn = memo((section: Section): Entrant[] => {
  const list =
    framingOfHeading(section)?.verdict === "rejected" && !weighsThem(section)
      ? section.passages.find(({ kind }) => kind === "item")
      : undefined;
  const contests = list
    ? [...contestsIn(groupOf(list))].flatMap(([number, contest]) => (number === undefined ? [] : contest))
    : [];
  return contests.flatMap((contest) => contest.candidates().map((candidate) => ({ candidate, contest })));
});

/** The roll that stands over a contest, or before the section that weighs the options. */
function rollBefore({ section }: Contest): Entrant[] {
  const weighing = trailOf(section).find(weighsThem);
  if (!weighing) return rollIn(section);
  const earlier = trailOf(weighing).flatMap((each) =>
    siblingsOf(each)
      .filter(({ index }) => index < each.index)
      .reverse(),
  );
  return earlier.map(rollIn).find((roll) => roll.length > 0) ?? [];
}

function likeness(a: Contender, b: Contender): number {
  const [own, other] = [wordsOfName(a.name), wordsOfName(b.name)];
  const [forth, back] = [shareIn(own, other), shareIn(other, own)];
  return Math.max(forth, back) < SAME_OPTION ? Number(a.label !== undefined && a.label === b.label) : forth + back;
}

/** The entry of the roll for each candidate that has one: the most alike, or else the one in the same place. */
const entriesFor = memo((contest: Contest): Map<Contender, Entrant> | undefined => {
  const roll = rollBefore(contest);
  const all = roll.length > 0 && !roll.some((entry) => entry.contest === contest) ? contest.candidates() : [];
  if (all.length === 0) return undefined;
  const pairs = all.flatMap((told) => roll.map((entry) => ({ told, entry, score: likeness(told, entry.candidate) })));
  const entries = new Map<Contender, Entrant>();
  const isFree = (told: Contender, entry: Entrant): boolean =>
    !entries.has(told) && ![...entries.values()].includes(entry);
  for (const { told, entry, score } of pairs.sort((a, b) => b.score - a.score))
    if (score > 0 && isFree(told, entry)) entries.set(told, entry);
  for (const [at, told] of all.length === roll.length && entries.size >= all.length / 2 ? all.entries() : [])
    if (isFree(told, roll[at] as Entrant)) entries.set(told, roll[at] as Entrant);
  return entries;
});

/** An entrant as an option that lost, or nothing. */
export function settled(entrant: Entrant): Option[] {
  const { candidate, contest } = entrant;
  const entries = entriesFor(contest);
  const entry = entries?.get(candidate);
  if (entry && winnersOf(contest).includes(candidate) && winnersOf(entry.contest).length === 0) return [];
  if (entry)
    return asLoser(
      entry.contest.framing.includesWinner && winnersOf(entry.contest).length === 0 ? entrant : entry,
      candidate,
    );
  const standsAlone = candidate.label ?? candidate.mark ?? candidate.argument.some(listsDrawbacks);
  return entries && contest.framing.includesWinner && !standsAlone ? [] : asLoser(entrant);
}
