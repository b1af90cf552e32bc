import type { Document, Entry } from "../catalog/document";
import { roleOf } from "../decisions/headings";
import { isSingleDecision } from "../decisions/single-decisions";
import { overlaps } from "../markdown/content";
import { outlineOf, type Passage, type Section } from "../markdown/outline";
import type { DocumentHits, Hit } from "./hits";
import { coverageOf, type Importance } from "./importance";
import { indexOf } from "./text-index";
import { WEIGHTS } from "./weights";

/** BM25 over passages, with the headings above each and the document's title as further fields. */

export interface ScoredPassage {
  readonly passage: Passage;
  readonly score: number;
  readonly hits: readonly Hit[];
  /** Hits in the headings above it. */
  readonly above: readonly Hit[];
}

/** A document, or one entry of a memory store, that mentions the concern. */
export interface Scored {
  readonly document: Document;
  readonly entry: Entry | undefined;
  readonly score: number;
  /** The share of the concern that it covers anywhere. */
  readonly coverage: number;
  readonly inLabel: readonly Hit[];
  /** The passages with a hit, best first. Empty when only the title or keywords have one. */
  readonly passages: readonly ScoredPassage[];
}

// Fixed, not averaged over the files, so that one repo's style does not shift another's scores.
const TYPICAL_PASSAGE_TOKENS = 40;
const TYPICAL_DOCUMENT_TOKENS = 1200;
const NEAR = 4;
const NONE: readonly Hit[] = [];

/** For each term: how often it is used, and the weight of the best form in which it is. */
class Tally {
  private readonly uses: Float64Array;
  private readonly best: Float64Array;

  constructor(private readonly importance: Importance) {
    this.uses = new Float64Array(importance.shares.length);
    this.best = new Float64Array(importance.shares.length);
  }

  add(hits: readonly Hit[], each: number): this {
    for (const { form } of hits) {
      const weight = this.importance.ofForm.get(form) ?? 0;
      for (const term of form.terms) {
        this.uses[term] = (this.uses[term] ?? 0) + each;
        this.best[term] = Math.max(this.best[term] ?? 0, weight);
      }
    }
    return this;
  }

  /** Between 0 and 1. Empties the tally. */
  take(): number {
    let score = 0;
    for (let term = 0; term < this.uses.length; term++) {
      const uses = this.uses[term] ?? 0;
      score += ((this.importance.shares[term] ?? 0) * (this.best[term] ?? 0) * uses) / (uses + WEIGHTS.saturation);
      this.uses[term] = this.best[term] = 0;
    }
    return score;
  }
}

const perUse = (length: number, typical: number, penalty: number): number =>
  1 / (1 - penalty + (penalty * length) / typical);

/** How much of the concern's word order the hits keep, between 0 and 1. */
function adjacencyOf(hits: readonly Hit[], { shares, ofForm }: Importance): number {
  if (shares.length < 2 || (hits.length < 2 && (hits[0]?.form.terms.length ?? 0) < 2)) return 0;
  const pairs = new Array<number>(shares.length - 1).fill(0);
  const note = (pair: number, value: number): void => void (pairs[pair] = Math.max(pairs[pair] ?? 0, value));
  for (const [index, { form, position }] of hits.entries()) {
    const weight = ofForm.get(form) ?? 0;
    for (const term of form.terms.slice(0, -1)) note(term, weight);
    for (let next = index + 1; next < hits.length; next++) {
      const later = hits[next] as Hit;
      const gap = later.position - position - form.tokens.length;
      if (gap >= NEAR) break;
      const [mine, theirs] = [form.terms.at(-1) ?? 0, later.form.terms[0] ?? 0];
      if (gap < 0 || Math.abs(mine - theirs) !== 1) continue;
      note(
        Math.min(mine, theirs),
        Math.min(weight, ofForm.get(later.form) ?? 0) * (gap === 0 && mine < theirs ? 1 : 0.5),
      );
    }
  }
  return pairs.reduce((total, value) => total + value, 0) / (shares.length - 1);
}

function hitsByPassage(hits: readonly Hit[]): Hit[][] {
  const runs: Hit[][] = [];
  for (const hit of hits) {
    const run = runs.at(-1);
    if (run?.[0]?.passage === hit.passage) run.push(hit);
    else runs.push([hit]);
  }
  return runs;
}

function priorOf({ content }: Document, passage: Passage): number {
  const role = roleOf(passage.section);
  if (passage.kind === "code") return WEIGHTS.role.peripheral;
  return WEIGHTS.role[role !== "decision" && isSingleDecision(content, passage) ? "decision" : role];
}

function scorePassages(
  { document, inText, inLabel }: DocumentHits,
  importance: Importance,
  tally: Tally,
): ScoredPassage[] {
  const { passages } = outlineOf(document.content);
  const { passageEnds } = indexOf(document.content);
  const inHeading = new Map<Section, readonly Hit[]>();
  const inTrail = (section: Section | undefined): readonly Hit[] => {
    if (!section || inHeading.size === 0) return NONE;
    const [own, outer] = [inHeading.get(section), inTrail(section.parent)];
    return own ? [...own, ...outer] : outer;
  };
  return hitsByPassage(inText).map((hits) => {
    const index = hits[0]?.passage ?? 0;
    const passage = passages[index] as Passage;
    const above = inTrail(passage.section);
    // The title is a field of its own.
    if (passage.kind === "heading" && (passage.section.index > 0 || passage.section.level > 1))
      inHeading.set(passage.section, hits);
    const length = (passageEnds[index] ?? 0) - (passageEnds[index - 1] ?? 0);
    tally
      .add(hits, perUse(length, TYPICAL_PASSAGE_TOKENS, WEIGHTS.lengthPenalty))
      .add(above, WEIGHTS.heading)
      .add(inLabel, WEIGHTS.title / 2);
    const score = (tally.take() + WEIGHTS.adjacency * adjacencyOf(hits, importance)) * priorOf(document, passage);
    return { passage, score, hits, above };
  });
}

export function scorer(importance: Importance): (found: DocumentHits) => Scored[] {
  const tally = new Tally(importance);
  return (found) => {
    const { document, inText, inLabel } = found;
    const ofLabel = tally.add(inLabel, 1).take() + WEIGHTS.adjacency * adjacencyOf(inLabel, importance);
    const combine = (
      entry: Entry | undefined,
      passages: ScoredPassage[],
      hits: readonly Hit[],
      length: number,
    ): Scored => {
      passages.sort((a, b) => b.score - a.score);
      const ofWhole = tally
        .add(hits, perUse(length, TYPICAL_DOCUMENT_TOKENS, 0.75))
        .add(inLabel, 1)
        .take();
      const ofPassage = passages[0]?.score ?? tally.add(inLabel, WEIGHTS.title / 2).take();
      const score =
        (ofPassage + WEIGHTS.wholeDocument * ofWhole + WEIGHTS.titleAlone * ofLabel) * WEIGHTS.kind[document.kind];
      return { document, entry, score, passages, inLabel, coverage: coverageOf(importance, hits, inLabel) };
    };

    const passages = scorePassages(found, importance, tally);
    if (!document.entries) return [combine(undefined, passages, inText, indexOf(document.content).tokens.length)];
    const isOneRecord = document.entries.length === 1;
    let next = 0;
    return document.entries.flatMap((entry) => {
      const own: ScoredPassage[] = [];
      for (let scored = passages[next]; scored && scored.passage.start <= entry.end; scored = passages[++next]) {
        if (overlaps(scored.passage, entry)) own.push(scored);
      }
      const isMentioned = own.length > 0 || (isOneRecord && inLabel.length > 0);
      return isMentioned
        ? combine(
            entry,
            own,
            own.flatMap(({ hits }) => hits),
            TYPICAL_DOCUMENT_TOKENS,
          )
        : [];
    });
  };
}
