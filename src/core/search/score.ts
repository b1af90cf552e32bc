import type { Document, Entry } from "../decisions/catalog/document";
import { roleOf } from "../decisions/headings";
import { isSingleDecision } from "../decisions/single-decisions";
import { passageAt } from "../formats/navigation";
import type { Hit, Mentions } from "./hits";
import type { Importance } from "./importance";
import { adjacencyOf, Tally } from "./tally";
import { WEIGHTS } from "./weights";

/** BM25 over passages, with the headings above each, the document's title and the repo's name as further fields. */

export interface ScoredPassage {
  /** Its place in the outline. */
  readonly index: number;
  readonly score: number;
  /** The share of the concern that it covers, with those further fields. */
  readonly coverage: number;
  readonly hits: readonly Hit[];
}

/** A document, or one entry of a memory store, that mentions the concern. */
export interface Scored {
  readonly document: Document;
  readonly entry: Entry | undefined;
  readonly score: number;
  /** The share of the concern that it covers anywhere, and in its title and keywords. */
  readonly coverage: number;
  readonly labelCoverage: number;
  /** The passages with a hit, best first. Empty when only the title or keywords have one. */
  readonly passages: readonly ScoredPassage[];
}

// Fixed, not averaged over the files, so that one repo's style does not shift another's scores.
const TYPICAL_PASSAGE_TOKENS = 40;
const TYPICAL_DOCUMENT_TOKENS = 1200;
const PASSAGES_WEIGHED = 24;
const PASSAGES_READ = 4;

const perUse = (length: number, typical: number, penalty: number): number =>
  1 / (1 - penalty + (penalty * length) / typical);

export const bestFirst = (a: { score: number }, b: { score: number }): number => b.score - a.score;

function scorePassages(
  { document, inText, inLabel, inRepoName }: Mentions,
  termCount: number,
  tally: Tally,
): ScoredPassage[] {
  const blocks = document.outline.blocks;
  const { passageEnds } = document.outline.index;
  const inHeading = new Map<number, readonly Hit[]>();
  const scored: ScoredPassage[] = [];
  for (let from = 0, to = 0; from < inText.length; from = to) {
    const index = (inText[from] as Hit).passage;
    while (inText[to]?.passage === index) to++;
    const hits = inText.slice(from, to);
    for (let above = blocks.headingAbove(index); above >= 0 && inHeading.size > 0; above = blocks.headingAbove(above)) {
      const own = inHeading.get(above);
      if (own) tally.add(own, WEIGHTS.heading);
    }
    const { kind, detail: level } = blocks.at(index);
    // The title is a field of its own.
    if (kind === "heading" && (index > 0 || level > 1)) inHeading.set(index, hits);

    const length = (passageEnds[index] as number) - (passageEnds[index - 1] ?? 0);
    tally
      .add(hits, perUse(length, TYPICAL_PASSAGE_TOKENS, WEIGHTS.passageLength))
      .add(inLabel, WEIGHTS.title)
      .add(inRepoName, WEIGHTS.repoName);
    const relevance = tally.take() + WEIGHTS.adjacency * adjacencyOf(hits, termCount);
    const { coverage } = tally;
    scored.push({ index, score: relevance * coverage ** WEIGHTS.coverage, coverage, hits });
  }
  return scored.sort(bestFirst);
}

function priorOf({ outline }: Document, index: number, place: number): number {
  const passage = passageAt(outline, index);
  const role = passage.kind === "code" ? "peripheral" : roleOf(passage.section);
  return WEIGHTS.role[place < PASSAGES_READ && isSingleDecision(outline, passage) ? "decision" : role];
}

/** Weighs the best passages by what they are for. That means reading them, so it is done for the leaders only. */
export function weighPassages({ document, passages, score }: Scored): Pick<Scored, "passages" | "score"> {
  const weighed = passages
    .slice(0, PASSAGES_WEIGHED)
    .map(({ index, score, coverage, hits }, place) => ({
      index,
      coverage,
      hits,
      score: score * priorOf(document, index, place),
    }))
    .sort(bestFirst);
  const gain = (weighed[0]?.score ?? 0) - (passages[0]?.score ?? 0);
  return {
    passages: weighed.concat(passages.slice(PASSAGES_WEIGHED)),
    score: score + gain * WEIGHTS.kind[document.kind],
  };
}

export function scorer(importance: Importance): (mentions: Mentions) => Scored {
  const tally = new Tally(importance);
  const termCount = importance.shares.length;
  return (mentions) => {
    const { document, entry, inText, inLabel, inRepoName } = mentions;
    const passages = scorePassages(mentions, termCount, tally);
    const ofPassage = passages[0]?.score ?? tally.add(inLabel, WEIGHTS.title).take();

    const ofLabel = tally.add(inLabel, 1).take() + WEIGHTS.adjacency * adjacencyOf(inLabel, termCount);
    const labelCoverage = tally.coverage;

    const length = entry ? TYPICAL_DOCUMENT_TOKENS : document.outline.index.tokens.length;
    tally
      .add(inText, perUse(length, TYPICAL_DOCUMENT_TOKENS, WEIGHTS.documentLength))
      .add(inLabel, 1)
      .add(inRepoName, WEIGHTS.repoName);
    const ofWhole = tally.take();

    const score =
      (ofPassage + WEIGHTS.wholeDocument * ofWhole + WEIGHTS.titleAlone * ofLabel) * WEIGHTS.kind[document.kind];
    return { document, entry, score, coverage: tally.coverage, labelCoverage, passages };
  };
}
