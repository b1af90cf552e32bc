import type { Document } from "../decisions/catalog/document";
import { mayNameOption } from "../decisions/options/options";
import { passageAt } from "../formats/navigation";
import type { Passage } from "../formats/outline";
import { tokensIn } from "../text/tokens";
import { coverageOf } from "./importance";
import type { Ranking } from "./rank";
import type { ScoredPassage } from "./score";

/** Finds where an option that the concern names may have lost, in any match, using tokens to spare the parser. */

/** The share of the concern that an option's name must cover for the concern to name it. */
export const NAMED_COVERAGE = 0.6;
/** Less will do when the concern holds the whole name, as "Redis for the leaderboard" does "Redis". */
export const SPELLED_OUT_COVERAGE = 0.25;

/** An option's name stands within this many words of the start of its passage, or of a word of rejection. */
const REACH = 12;
const MOST_READ = 40;
const MOST_PARSED = 8;
const CUES = new Set(tokensIn("rejected ruled discarded dismissed alternative option deferred postponed scope"));

/** Lower is likelier; undefined where the hits cannot be in an option's name. */
function unlikeliness(
  { outline }: Document,
  { index, hits }: ScoredPassage,
  isWellCovered: boolean,
): number | undefined {
  const { tokens, passageEnds } = outline.index;
  const blocks = outline.blocks;
  const hasCue = (passage: number, from = 0, to = Infinity): boolean => {
    const end = Math.min(to, passageEnds[passage] ?? 0);
    for (let at = Math.max(from, passageEnds[passage - 1] ?? 0); at < end; at++)
      if (CUES.has(tokens[at] as number)) return true;
    return false;
  };
  const { kind, start, detail: headerLine } = blocks.at(index);
  // A header takes two lines, and each row one.
  const hasCueInHeader = (): boolean => hasCue(index - (start - headerLine - 1));
  const isInOpening = (hits[0]?.position ?? 0) - (passageEnds[index - 1] ?? 0) < REACH;
  if (isInOpening && kind !== "paragraph" && hasCue(blocks.headingAbove(index))) return isWellCovered ? 0 : 2;
  if (!isWellCovered) return undefined;
  if (hits.some(({ position }) => hasCue(index, position - REACH, position + REACH))) return 1;
  return (kind === "row" ? hasCueInHeader() : isInOpening && kind !== "paragraph") ? 2 : undefined;
}

export function passagesThatMayName({ importance, matches }: Ranking): { document: Document; passage: Passage }[] {
  const candidates: { document: Document; index: number; order: number }[] = [];
  for (const { document, passages } of matches) {
    for (const scored of document.kind === "docs" ? [] : passages) {
      const coverage = coverageOf(importance, scored.hits);
      const order =
        coverage >= SPELLED_OUT_COVERAGE ? unlikeliness(document, scored, coverage >= NAMED_COVERAGE) : undefined;
      if (order !== undefined)
        candidates.push({ document, index: scored.index, order: order + Number(document.kind !== "adr") / 2 });
    }
  }
  const likely: { document: Document; passage: Passage }[] = [];
  for (const { document, index } of candidates.sort((a, b) => a.order - b.order).slice(0, MOST_READ)) {
    if (likely.length === MOST_PARSED) break;
    const passage = passageAt(document.outline, index);
    if (mayNameOption(passage)) likely.push({ document, passage });
  }
  return likely;
}
