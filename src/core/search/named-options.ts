import type { Document } from "../decisions/catalog/document";
import { REJECTION_WORDS } from "../decisions/options/cues";
import { mayNameOption } from "../decisions/options/options";
import { passageAt } from "../formats/navigation";
import type { Outline, Passage } from "../formats/outline";
import { tokensIn } from "../text/tokens";
import { type Hit, hitsWithin } from "./hits";
import { coverageOf } from "./importance";
import type { Inquiry } from "./search";

/** Finds where an option that the concern names may have lost, in any document, using tokens to spare the reading. */

/** The share of the concern that an option's name must cover for the concern to name it. */
export const NAMED_COVERAGE = 0.6;
/** Less will do when the concern holds the whole name, as "Redis for the leaderboard" does "Redis". */
export const SPELLED_OUT_COVERAGE = 0.25;

/** An option's name stands within this many words of the start of its passage, or of a word of rejection. */
const REACH = 12;
const [MOST_LEADS, MOST_LOOKED_AT, MOST_READ] = [1000, 40, 8];
const CUES = new Set(tokensIn(REJECTION_WORDS));

/** Lower is likelier; undefined where the hits, all of one passage, cannot be in an option's name. */
function unlikeliness(
  { index: { tokens, passageEnds }, blocks }: Outline,
  hits: readonly Hit[],
  isWellCovered: boolean,
): number | undefined {
  const hasCue = (passage: number, from = 0, to = Infinity): boolean => {
    const end = Math.min(to, passageEnds[passage] ?? 0);
    for (let at = Math.max(from, passageEnds[passage - 1] ?? 0); at < end; at++)
      if (CUES.has(tokens[at] as number)) return true;
    return false;
  };
  const { passage, position } = hits[0] as Hit;
  const { kind, detail: headerLine } = blocks.at(passage);
  const isInOpening = position - (passageEnds[passage - 1] ?? 0) < REACH;
  if (isInOpening && hasCue(blocks.headingAbove(passage))) return isWellCovered ? 0 : 2;
  if (!isWellCovered) return undefined;
  if (hits.some((hit) => hasCue(passage, hit.position - REACH, hit.position + REACH))) return 1;
  return (kind === "row" ? hasCue(blocks.indexAt(headerLine)) : isInOpening && kind !== "paragraph") ? 2 : undefined;
}

export function passagesThatMayName({ importance, leads }: Inquiry): { document: Document; passage: Passage }[] {
  const places = leads.slice(0, MOST_LEADS).flatMap(({ mentions: { document, inText }, passage }) => {
    const hits = hitsWithin(inText, passage, passage);
    const coverage = document.kind === "docs" ? 0 : coverageOf(importance.shares, hits);
    const order =
      coverage >= SPELLED_OUT_COVERAGE ? unlikeliness(document.outline, hits, coverage >= NAMED_COVERAGE) : undefined;
    return order === undefined ? [] : { document, index: passage, order };
  });
  const likely: { document: Document; passage: Passage }[] = [];
  for (const { document, index } of places.sort((a, b) => a.order - b.order).slice(0, MOST_LOOKED_AT)) {
    if (likely.length === MOST_READ) break;
    const passage = passageAt(document.outline, index);
    if (mayNameOption(passage)) likely.push({ document, passage });
  }
  return likely;
}
