import { memo } from "../../../base/memo";
import { passageAt } from "../../../formats/navigation";
import type { Outline, Passage } from "../../../formats/outline";
import { tokensIn } from "../../../text/tokens";
import { VERBS } from "./change";

/** Narrows a document down by its tokens, so that only a passage with a verb of change and the right id is read. */

const COLUMN_NAMES = "said earlier prior previous original old assumption claim now";
/** An id comes this early in its decision, even after a heading's wave and tag. */
const OPENING_TOKENS = 8;

const [VERB, COLUMN_NAME] = [1, 2];
const cues = memo(() => {
  const kinds = new Map([
    ...tokensIn(COLUMN_NAMES).map((token) => [token, COLUMN_NAME] as const),
    ...tokensIn(VERBS).map((token) => [token, VERB] as const),
  ]);
  const sieve = new Uint8Array(1 << 16);
  for (const token of kinds.keys()) sieve[token & 0xffff] = 1;
  return { kinds, sieve };
});

export const tokensOfBlock = ({ index: { tokens, passageEnds } }: Outline, block: number): Int32Array =>
  tokens.subarray(passageEnds[block - 1] ?? 0, passageEnds[block]);

/** The blocks with a verb of change, and the rows of tables that may set then against now. No passage is made. */
export const cuedBlocksOf = memo((outline: Outline): ReadonlySet<number> => {
  const {
    blocks,
    index: { tokens, passageEnds },
  } = outline;
  const { kinds, sieve } = cues(cues);
  const found = new Set<number>();
  for (let position = 0, block = 0; position < tokens.length; position++) {
    const token = tokens[position] as number;
    const kind = sieve[token & 0xffff] === 0 ? undefined : kinds.get(token);
    if (!kind) continue;
    while ((passageEnds[block] as number) <= position) block++;
    if (kind === VERB) found.add(block);
    else if (blocks.at(block).kind === "table-header") {
      for (let row = block + 1; row < blocks.length && blocks.at(row).kind === "row"; row++) found.add(row);
      position = (passageEnds[block] as number) - 1;
    }
  }
  return found;
});

/** Finds, among some blocks, those that have a token. */
export type Lookup = (token: number) => Passage[];

export function lookupIn(outline: Outline, blocks: Iterable<number>, tokensRead = Infinity): Lookup {
  const byToken = new Map<number, number[]>();
  for (const block of blocks) {
    const tokens = tokensOfBlock(outline, block);
    for (let at = 0; at < tokens.length && at < tokensRead; at++) {
      const known = byToken.get(tokens[at] as number);
      if (!known) byToken.set(tokens[at] as number, [block]);
      else if (known.at(-1) !== block) known.push(block);
    }
  }
  return (token) => byToken.get(token)?.map((block) => passageAt(outline, block)) ?? [];
}

export const cuedPassagesOf = memo((outline: Outline) => lookupIn(outline, cuedBlocksOf(outline)));

export const openingsOf = memo((outline: Outline) =>
  lookupIn(outline, outline.index.passageEnds.keys(), OPENING_TOKENS),
);

/** Finds which of many names some tokens spell, in a time that does not grow with the names. */
export function nameFinder<Named>(names: Iterable<readonly [string, Named]>): (tokens: Int32Array) => Named[] {
  interface Node {
    readonly next: Map<number, Node>;
    readonly named: Named[];
  }
  const root: Node = { next: new Map(), named: [] };
  for (const [name, named] of names) {
    let node = root;
    for (const token of tokensIn(name)) {
      if (!node.next.has(token)) node.next.set(token, { next: new Map(), named: [] });
      node = node.next.get(token) as Node;
    }
    node.named.push(named);
  }
  return (tokens) => {
    const found: Named[] = [];
    for (let start = 0; start < tokens.length; start++) {
      let at = start;
      for (let node = root.next.get(tokens[at] as number); node; node = node.next.get(tokens[++at] as number))
        found.push(...node.named);
    }
    return found;
  };
}
