import { LIMITS } from "../../base/limits";
import { memo } from "../../base/memo";
import { passageAt } from "../../document/navigation";
import type { Outline, Passage } from "../../document/outline";
import { nextPassing, type Sieve, sieveFor, tokensIn } from "../../document/text/tokens";
import { VERBS } from "./change";

/** Narrows a document down by its tokens, so that only a passage with a verb of change near the right id is read. */

const COLUMN_NAMES = "said earlier prior previous original old assumption claim now";
/** An id comes this early in its decision, even after a heading's wave and tag. */
const OPENING_TOKENS = 8;
/** From a verb to the last id of a list, remarks in brackets included. */
const REACH = 24;

interface Cues {
  readonly verbs: ReadonlySet<number>;
  readonly columnNames: ReadonlySet<number>;
  /** Most tokens fail this, which is quicker than the sets. */
  readonly sieve: Sieve;
}

let knownCues: Cues | undefined;

function cues(): Cues {
  if (knownCues) return knownCues;
  const [verbs, columnNames] = [new Set(tokensIn(VERBS)), new Set(tokensIn(COLUMN_NAMES))];
  return (knownCues = { verbs, columnNames, sieve: sieveFor([...verbs, ...columnNames]) });
}

export const tokensOfBlock = ({ index: { tokens, passageEnds } }: Outline, block: number): Int32Array =>
  tokens.subarray(passageEnds[block - 1] ?? 0, passageEnds[block]);

/**
 * The blocks with a verb of change, the heading over one that opens with it, and the rows of tables that may set then
 * against now. No passage is made.
 */
export const cuedBlocksOf = memo(({ blocks, index: { tokens, passageEnds } }: Outline): ReadonlySet<number> => {
  const { verbs, columnNames, sieve } = cues();
  const { length } = tokens;
  const found = new Set<number>();
  let block = 0;
  for (let position = 0; (position = nextPassing(tokens, sieve, position, length)) < length; position++) {
    const token = tokens[position] as number;
    while ((passageEnds[block] as number) <= position) block++;
    if (verbs.has(token)) {
      if (position - (passageEnds[block - 1] ?? 0) < 2 && blocks.headingAbove(block) >= 0)
        found.add(blocks.headingAbove(block));
      found.add(block);
    } else if (columnNames.has(token) && !found.has(block + 1) && blocks.at(block).kind === "table-header")
      for (let row = block + 1; row < blocks.length && blocks.at(row).kind === "row"; row++) found.add(row);
  }
  return found;
});

export interface Sighting {
  readonly passage: Passage;
  readonly isAtOpening: boolean;
}

/** Finds where some tokens stand in a row. */
export type Lookup = (spelling: readonly number[]) => Sighting[];

/** Over the openings of some blocks, and with `isNearVerbs` also over the words round their verbs. */
function lookupIn(outline: Outline, blocks: Iterable<number>, isNearVerbs: boolean): Lookup {
  const { tokens, passageEnds } = outline.index;
  const { verbs, sieve } = cues();
  /** For each token, pairs of a block and a position. */
  const places = new Map<number, number[]>();
  for (const block of blocks) {
    const [start, end] = [passageEnds[block - 1] ?? 0, passageEnds[block] as number];
    let next = start;
    const addUpTo = (stop: number): void => {
      for (; next < stop && next < end; next++)
        if (places.get(tokens[next] as number)?.push(block, next) === undefined)
          places.set(tokens[next] as number, [block, next]);
    };
    addUpTo(start + OPENING_TOKENS);
    for (let at = start; isNearVerbs && at < end; at++) {
      if (sieve[(tokens[at] as number) & 0xffff] === 0 || !verbs.has(tokens[at] as number)) continue;
      next = Math.max(next, at - REACH);
      addUpTo(at + REACH);
    }
  }
  return (spelling) => {
    const pairs = places.get(spelling.at(-1) ?? 0) ?? [];
    const sightings: Sighting[] = [];
    for (let pair = 0; pair < pairs.length && pair < 2 * LIMITS.mentionsOfAnId; pair += 2) {
      const [block, last] = [pairs[pair] as number, pairs[pair + 1] as number];
      if (!spelling.every((token, index) => tokens[last + 1 - spelling.length + index] === token)) continue;
      sightings.push({
        passage: passageAt(outline, block),
        isAtOpening: last < (passageEnds[block - 1] ?? 0) + OPENING_TOKENS,
      });
    }
    return sightings;
  };
}

export const nearVerbsIn = (outline: Outline, blocks: Iterable<number>): Lookup => lookupIn(outline, blocks, true);

export const nearVerbsOf = memo((outline: Outline) => nearVerbsIn(outline, cuedBlocksOf(outline)));

export const openingsOf = memo((outline: Outline) => lookupIn(outline, outline.index.passageEnds.keys(), false));
