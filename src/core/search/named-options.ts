import type { Document } from "../catalog/document";
import { roleOf } from "../decisions/headings";
import { mayNameOption } from "../decisions/rejected/rejected";
import type { Passage } from "../markdown/outline";
import { coverageOf } from "./importance";
import type { Ranking } from "./rank";
import type { ScoredPassage } from "./score";
import { indexOf } from "./document-index";
import { tokensIn } from "./tokens";

/** Finds where an option that the concern names may have lost, in any match, using tokens to spare the parser. */

/** The share of the concern that an option's name must cover for the concern to name it. */
export const NAMED_COVERAGE = 0.6;

/** An option's name stands within this many words of the start of its passage, or of a word of rejection. */
const REACH = 12;
const MOST_READ = 150;
const MOST_PARSED = 8;
const CUES = new Set(tokensIn("rejected ruled discarded dismissed alternative deferred postponed"));

/** Lower is likelier; undefined where the hits cannot be in an option's name. */
function unlikeliness({ content }: Document, { passage, hits }: ScoredPassage): number | undefined {
  const { tokens, passageEnds } = indexOf(content);
  const { passage: index = 0, position: first = 0 } = hits[0] ?? {};
  const [start, end] = [passageEnds[index - 1] ?? 0, passageEnds[index] ?? 0];
  const isInOpening = first - start < REACH;
  if (isInOpening && roleOf(passage.section) === "alternatives" && passage.kind !== "paragraph") return 0;
  const isNearCue = ({ position }: { position: number }): boolean =>
    tokens
      .subarray(Math.max(start, position - REACH), Math.min(end, position + REACH))
      .some((token) => CUES.has(token));
  if (hits.some(isNearCue)) return 1;
  return isInOpening || passage.kind === "row" ? 2 : undefined;
}

export function passagesThatMayName({ importance, matches }: Ranking): { document: Document; passage: Passage }[] {
  const candidates = matches.flatMap(({ document, passages }) =>
    passages.flatMap((scored) => {
      const isNamed = scored.coverage >= NAMED_COVERAGE && coverageOf(importance, scored.hits) >= NAMED_COVERAGE;
      const order = isNamed && document.kind !== "docs" ? unlikeliness(document, scored) : undefined;
      return order === undefined
        ? []
        : { document, passage: scored.passage, order: order + Number(document.kind !== "adr") / 2 };
    }),
  );
  const likely: { document: Document; passage: Passage }[] = [];
  for (const candidate of candidates.sort((a, b) => a.order - b.order).slice(0, MOST_READ)) {
    if (likely.length < MOST_PARSED && mayNameOption(candidate.document.content, candidate.passage))
      likely.push(candidate);
  }
  return likely;
}
