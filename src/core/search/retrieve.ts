import { compareText, groupBy } from "../base/collections";
import type { DocumentKind } from "../document/layout/placement";
import { Kind } from "../kernels";
import { leadingUnitOf, type Unit, unitAt } from "../register/unit";
import { adjacencyOf, BM25, type Importance, perUse, Tally } from "./bm25";
import type { DocumentHits, Hit } from "./hits";

/** Finds the units that are worth a closer look. It works on tokens alone, since it meets every mention. */

/** A passage that has some of the words. Its index is -1 where only the document's title has any. */
export interface ScoredPassage {
  readonly found: DocumentHits;
  readonly passage: number;
  readonly promise: number;
}

export interface Candidate extends Unit {
  readonly found: DocumentHits;
  /** The index of the passage that led to it. */
  readonly focus: number;
}

/** How much words that stand together, and the rest of the document, add to a passage's promise. */
export const [TOGETHER, WHOLE_DOCUMENT] = [0.25, 0.4];
const LESSER_KINDS: Partial<Record<DocumentKind, number>> = {
  docs: 0.7,
  "feature-notes": 0.7,
  architecture: 0.85,
  delta: 0.9,
};
/** A passage with less than this share of the best one's promise is no match at all. */
const LEAST_PROMISE = 0.3;

export const tokensOfPassages = ({ document }: DocumentHits, first: number, last = first): number => {
  const { passageEnds } = document.outline.index;
  return (passageEnds[last] as number) - (first > 0 ? (passageEnds[first - 1] as number) : 0);
};

export const wholeScoreOf = (tally: Tally, { document, inText, inLabel, inRepoName }: DocumentHits): number =>
  tally
    .add(inText, perUse(document.outline.index.tokens.length, BM25.documentTokens))
    .add(inLabel, 1)
    .add(inRepoName, BM25.repoName)
    .take();

function addScoredPassages(
  scoredPassages: ScoredPassage[],
  found: DocumentHits,
  tally: Tally,
  termCount: number,
  bar: { best: number },
): void {
  const { document, inText, inLabel, inRepoName } = found;
  const { blocks } = document.outline;
  const ofWhole = WHOLE_DOCUMENT * wholeScoreOf(tally, found);
  const prior = LESSER_KINDS[document.kind] ?? 1;
  const add = (passage: number, score: number): void => {
    const promise = prior * (score + ofWhole * Math.min(1, tally.coverage));
    if (promise < LEAST_PROMISE * bar.best) return;
    bar.best = Math.max(bar.best, promise);
    scoredPassages.push({ found, passage, promise });
  };
  if (inText.length === 0) return add(-1, tally.add(inLabel, BM25.title).take());

  const headings = new Map<number, readonly [from: number, to: number]>();
  for (let from = 0, to = 0; from < inText.length; from = to) {
    const { passage } = inText[from] as Hit;
    while (to < inText.length && (inText[to] as Hit).passage === passage) to++;
    for (let above = blocks.headingAbove(passage); above > 0 && headings.size > 0; above = blocks.headingAbove(above)) {
      const range = headings.get(above);
      if (range) tally.add(inText, BM25.heading, range[0], range[1]);
    }
    if (blocks.kindAt(passage) === Kind.Heading) headings.set(passage, [from, to]);
    const score = tally
      .add(inText, perUse(tokensOfPassages(found, passage), BM25.passageTokens), from, to)
      .add(inLabel, BM25.title)
      .add(inRepoName, BM25.repoName)
      .take();
    const mayLead =
      score + ofWhole + TOGETHER > bar.best / 2 && (to - from > 1 || (inText[from] as Hit).form.terms.length > 1);
    add(passage, score + (mayLead ? TOGETHER * adjacencyOf(inText.slice(from, to), termCount) : 0));
  }
}

// Ties fall back to location, or paging would depend on the order of a directory listing.
const bestFirst = (a: ScoredPassage, b: ScoredPassage): number =>
  b.promise - a.promise ||
  compareText(a.found.document.repoName, b.found.document.repoName) ||
  compareText(a.found.document.path, b.found.document.path);

/** The most promising first. With `isByRepo`, a passage need only come near the best of its own repo. */
export function scoredPassagesIn(
  found: readonly DocumentHits[],
  { allShares }: Importance,
  termCount: number,
  isByRepo: boolean,
): ScoredPassage[] {
  const tally = new Tally(allShares);
  const rivals = isByRepo ? [...groupBy(found, ({ document }) => document.repoName).values()] : [found];
  const kept = rivals.flatMap((some) => {
    const [scoredPassages, bar] = [[] as ScoredPassage[], { best: 0 }];
    for (const each of some) addScoredPassages(scoredPassages, each, tally, termCount, bar);
    return scoredPassages.filter(({ promise }) => promise >= LEAST_PROMISE * bar.best);
  });
  return kept.sort(bestFirst);
}

export function candidateOf({ found, passage }: ScoredPassage): Candidate | undefined {
  const unit = passage < 0 ? leadingUnitOf(found.document) : unitAt(found.document, passage);
  return unit?.passages[0] && { ...unit, found, focus: Math.max(passage, unit.passages[0].index) };
}

export interface Retrieved {
  readonly candidates: readonly Candidate[];
  /** The best passage of each further document. Their units are found only when a page reaches them. */
  readonly further: readonly ScoredPassage[];
}

/** A long document has nearly every word in many places, and must not crowd out the others. */
const MOST_OF_A_DOCUMENT = 6;

/** The first `count` units that are wanted. Where some may not be, every passage is followed. */
export function retrieve(
  scoredPassages: readonly ScoredPassage[],
  count: number,
  isWanted?: (unit: Unit) => boolean,
): Retrieved {
  const candidates: Candidate[] = [];
  const further: ScoredPassage[] = [];
  const taken = new Map<DocumentHits, Candidate[]>();
  for (const scored of scoredPassages) {
    const own = taken.get(scored.found) ?? [];
    const isFull = candidates.length >= count;
    const isStore = scored.found.document.memories !== undefined;
    if (!isStore && (isFull ? taken.has(scored.found) : own.length >= MOST_OF_A_DOCUMENT)) continue;
    if (!isFull || isWanted || isStore) {
      const candidate = candidateOf(scored);
      if (!candidate || own.some((other) => isSameUnit(other, candidate)) || isWanted?.(candidate) === false) continue;
      own.push(candidate);
      if (!isFull) candidates.push(candidate);
    }
    if (isFull) further.push(scored);
    taken.set(scored.found, own);
  }
  return { candidates, further };
}

const holds = ({ passages }: Unit, index: number): boolean =>
  index >= (passages[0]?.index ?? 0) && index <= (passages.at(-1)?.index ?? 0);

const isSameUnit = (a: Candidate, b: Candidate): boolean =>
  a.decision === b.decision && (a.decision !== undefined || holds(a, b.focus) || holds(b, a.focus));
