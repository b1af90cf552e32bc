import { compareText } from "../base/collections";
import type { Document } from "../decisions/catalog/document";
import { currentSuccessorOf } from "../decisions/catalog/supersession";
import { statusOfDecision } from "../decisions/single-decisions";
import { isDead, type Status } from "../decisions/status";
import { passageAt } from "../formats/navigation";
import { foldCopies } from "./copies";
import { exactnessFor } from "./exactness";
import { type Mentions, mentionsIn } from "./hits";
import { coverageOf, type Importance, importanceOf } from "./importance";
import type { Query } from "./query";
import { bestFirst, type Scored, scorer, weighPassages } from "./score";
import { WEIGHTS } from "./weights";

export interface Match extends Scored {
  score: number;
  readonly copies: Document[];
}

export interface Ranking {
  readonly importance: Importance;
  /** Best first. */
  readonly matches: readonly Match[];
}

/** After this many better matches from its repo, a match loses no more. */
const CROWD = 8;
/** How many matches get a closer look: this many, and this share of all. */
const [LEADERS, LEADING_SHARE] = [25, 0.03];

// Ties fall back to location, or paging would depend on the order of a directory listing.
const byScore = (a: Scored, b: Scored): number =>
  bestFirst(a, b) ||
  compareText(a.document.repoName, b.document.repoName) ||
  compareText(a.document.path, b.document.path);

/** A record's own status, or that of the single decision that matched inside a feature. */
export function statusOf({ document, passages: [best] }: Scored): Status | undefined {
  const isInFeature = best !== undefined && document.status === undefined && document.kind !== "memory";
  return isInFeature ? statusOfDecision(document.outline, passageAt(document.outline, best.index)) : document.status;
}

/** Each further match from a repo counts for less, so that another repo's decision gets a place. */
function spreadOverRepos(matches: Match[]): Match[] {
  const seen = new Map<string, number>();
  for (const match of matches) {
    const better = seen.get(match.document.repoName) ?? 0;
    seen.set(match.document.repoName, better + 1);
    match.score *= WEIGHTS.sameRepo ** Math.min(better, CROWD);
  }
  return matches.sort(byScore);
}

/** Puts the current end of a superseded ADR's chain just above it, whether or not it mentions the concern. */
function withSuccessors(matches: readonly Match[], isWanted: (match: Match) => boolean): Match[] {
  const successors = new Map<Document, Match>();
  const ordered = new Set<Match>();
  for (const match of matches) {
    const document = currentSuccessorOf(match.document);
    if (document) {
      const found =
        successors.get(document) ??
        matches.find((other) => other.document === document || other.copies.includes(document));
      const successor = found ?? { ...match, document, passages: [], copies: [] };
      successors.set(document, successor);
      if (isWanted(successor)) ordered.add(successor);
    }
    ordered.add(match);
  }
  return [...ordered];
}

const hasEveryPhrase = ({ terms }: Query, { inText, inLabel }: Mentions): boolean =>
  terms.every(
    ({ kind }, term) => kind !== "phrase" || inText.concat(inLabel).some(({ form }) => form.terms.includes(term)),
  );

const greatest = (values: readonly number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

/** Leaves out what has only a sliver of the concern, and what has only a part of it and scores poorly too. */
function scoreRelevant(query: Query, mentions: readonly Mentions[], importance: Importance): Match[] {
  const coverages = mentions.map(({ inText, inLabel, inRepoName }) =>
    coverageOf(importance, inText, inLabel, inRepoName),
  );
  const least = WEIGHTS.leastCoverage * greatest(coverages);
  const exactness = exactnessFor(query);
  const unweighed = mentions
    .filter((_, index) => (coverages[index] as number) >= least)
    .map(scorer(importance))
    .map((scored) => {
      const factor = exactness(scored) * (isDead(scored.document.status) ? WEIGHTS.dead : 1);
      return { scored, factor, score: scored.score * factor };
    })
    .sort(bestFirst);
  const leaders = LEADERS + LEADING_SHARE * unweighed.length;
  const matches = unweighed
    .map(({ scored, factor }, place): Match => {
      const { document, entry, coverage, labelCoverage } = scored;
      const { passages, score } = place < leaders ? weighPassages(scored) : scored;
      return { document, entry, coverage, labelCoverage, passages, score: score * factor, copies: [] };
    })
    .sort(byScore);
  const [best] = matches;
  return matches.filter(
    ({ score, coverage }) => best && (coverage >= best.coverage || score >= WEIGHTS.leastPartialScore * best.score),
  );
}

export function rank(
  query: Query,
  documents: readonly Document[],
  isWanted: (match: Match) => boolean = () => true,
): Ranking {
  const mentions = mentionsIn(query, documents);
  const importance = importanceOf(query, mentions, documents.length);
  const candidates = mentions.filter((each) => hasEveryPhrase(query, each));
  const matches = scoreRelevant(query, candidates, importance).filter(isWanted);
  return { importance, matches: withSuccessors(spreadOverRepos(foldCopies(matches)), isWanted) };
}
