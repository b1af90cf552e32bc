import type { Document } from "../catalog/document";
import { currentSuccessorOf } from "../catalog/supersession";
import { compareText, groupBy } from "../collections";
import { numberInName } from "../decisions/references";
import { isSupersededDecision } from "../decisions/single-decisions";
import { isDead, type Status } from "../decisions/status";
import { stemOf } from "../layout/paths";
import { textOf } from "../markdown/content";
import { foldCopies } from "./copies";
import { type DocumentHits, hitsInDocument } from "./hits";
import { coverageOf, type Importance, importanceOf } from "./importance";
import { includesWhole, type Query } from "./query";
import { type Scored, scorer } from "./score";
import { labelOf } from "./text-index";
import { tokensIn } from "./tokens";
import { WEIGHTS } from "./weights";

export interface Match extends Scored {
  readonly status: Status | undefined;
  readonly copies: readonly Document[];
}

export interface Ranking {
  readonly importance: Importance;
  /** Best first. */
  readonly matches: readonly Match[];
}

const PASSAGES_CHECKED_FOR_SPELLING = 3;

const byScore = (a: Scored, b: Scored): number =>
  // Ties fall back to location, or paging would depend on the order of a directory listing.
  b.score - a.score ||
  compareText(a.document.repoName, b.document.repoName) ||
  compareText(a.document.path, b.document.path) ||
  (a.entry?.start ?? 0) - (b.entry?.start ?? 0);

/** What a match gains from being the very thing that the concern names. */
function exactnessFor({ concern, terms }: Query): (scored: Scored) => number {
  const numbers = terms.flatMap(({ text }) => /^adr-(\d+)$/i.exec(text)?.[1] ?? []).map(Number);
  const name = tokensIn(concern).join();
  const isName = (other: string): boolean => other === name || (concern.endsWith("…") && other.startsWith(name));
  const spelling = terms.length === 1 && terms[0]?.kind === "identifier" ? terms[0].text : undefined;
  return ({ document, passages, inLabel }) => {
    if (document.kind === "adr" && numbers.includes(numberInName(stemOf(document.path)) ?? NaN))
      return WEIGHTS.recordId;
    if (inLabel.length > 0 && labelOf(document).names.some(isName)) return WEIGHTS.exactName;
    const isSpelledSo = (text: string): boolean =>
      passages
        .slice(0, PASSAGES_CHECKED_FOR_SPELLING)
        .some(({ passage }) => includesWhole(textOf(document.content, passage), text));
    return spelling !== undefined && isSpelledSo(spelling) ? WEIGHTS.exactSpelling : 1;
  };
}

function statusOf({ document, passages: [best] }: Scored): Status | undefined {
  const isFeatureDecision = best !== undefined && document.status === undefined && document.kind !== "memory";
  return isFeatureDecision && isSupersededDecision(document.content, best.passage) ? "superseded" : document.status;
}

/** Each further match from a repo counts for less, so that another repo's decision gets a place. */
function spreadOverRepos(matches: readonly Match[]): Match[] {
  const byRepo = [...groupBy(matches, ({ document }) => document.repoName).values()];
  return byRepo
    .flatMap((own) =>
      own.map((match, better) => ({ ...match, score: match.score * WEIGHTS.sameRepo ** Math.min(better, 8) })),
    )
    .sort(byScore);
}

/** Puts the current end of a superseded ADR's chain just above it, whether or not it mentions the concern. */
function withSuccessors(matches: readonly Match[], isWanted: (match: Match) => boolean): Match[] {
  const byDocument = new Map(
    matches.flatMap((match) => [match.document, ...match.copies].map((document) => [document, match] as const)),
  );
  const ordered = new Set<Match>();
  for (const match of matches) {
    const document = currentSuccessorOf(match.document);
    if (document) {
      const successor = byDocument.get(document) ?? {
        ...match,
        document,
        status: document.status,
        passages: [],
        inLabel: [],
        copies: [],
      };
      byDocument.set(document, successor);
      if (isWanted(successor)) ordered.add(successor);
    }
    ordered.add(match);
  }
  return [...ordered];
}

const hasEveryPhrase = ({ terms }: Query, { inText, inLabel }: DocumentHits): boolean =>
  terms.every(
    ({ kind }, term) =>
      kind !== "phrase" || [inText, inLabel].some((hits) => hits.some(({ form }) => form.terms.includes(term))),
  );

export function rank(
  query: Query,
  documents: readonly Document[],
  isWanted: (match: Match) => boolean = () => true,
): Ranking {
  const found = documents
    .map((document) => hitsInDocument(query, document))
    .filter(({ inText, inLabel }) => inText.length + inLabel.length > 0);
  const importance = importanceOf(query, found, documents.length);
  const exactness = exactnessFor(query);
  const candidates = found
    .filter((each) => hasEveryPhrase(query, each))
    .flatMap(scorer(importance))
    .map((scored): Match => {
      const status = statusOf(scored);
      return {
        ...scored,
        status,
        copies: [],
        score: scored.score * exactness(scored) * (isDead(status) ? WEIGHTS.dead : 1),
      };
    })
    .filter(isWanted);
  const widest = candidates.reduce((most, { coverage }) => Math.max(most, coverage), 0);
  const relevant = candidates.filter(({ coverage }) => coverage >= WEIGHTS.leastCoverage * widest).sort(byScore);
  return { importance, matches: withSuccessors(spreadOverRepos(foldCopies(relevant)), isWanted) };
}

/** Whether one of the best matches covers the concern in one place, not just word by word across a long file. */
export function isConfident({ importance, matches }: Ranking): boolean {
  const coverage = ({ passages, inLabel }: Match): number =>
    Math.max(
      coverageOf(importance, inLabel),
      ...passages.slice(0, 3).map(({ hits, above }) => coverageOf(importance, hits, above, inLabel)),
    );
  return matches.slice(0, 5).some((match) => coverage(match) >= WEIGHTS.confidentCoverage);
}
