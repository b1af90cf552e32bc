import type { Clone } from "./clone";
import { Git, LONG_SECONDS } from "./run-git";

/** A commit's day, a file that it added, or one that it moved. */
const EVENT = /@(?<day>[\d-]{10})[^\0]*\0\n?|A\0(?<added>[^\0]+)\0|R100\0(?<from>[^\0]+)\0(?<to>[^\0]+)\0/g;

/**
 * The day on which each file in these places was first added, from one pass over the history. A file that was only
 * moved keeps its day. Finding one that was also edited would read blobs, which a partial clone lacks.
 */
export async function readDaysAdded(clone: Clone, places: readonly string[]): Promise<Map<string, string>> {
  const { top, head, upstream } = clone;
  const commits = [head, upstream?.commit].filter((commit) => commit !== undefined);
  const shape = ["--format=@%cI", "--name-status", "-z", "--no-color", "--encoding=UTF-8"];
  const events = ["--reverse", "--topo-order", "--root", "--no-follow", "-M100%", "--diff-filter=AR"];
  const paths = places.map((place) => `:(literal)${place}`);
  const log = await new Git(top, LONG_SECONDS).text(["log", ...shape, ...events, ...commits, "--", ...paths]);
  const days = new Map<string, string>();
  let current = "";
  for (const { groups: { day, added, from = "", to = added } = {} } of log?.matchAll(EVENT) ?? []) {
    current = day ?? current;
    if (to !== undefined && !days.has(to)) days.set(to, days.get(from) ?? current);
  }
  return days;
}
