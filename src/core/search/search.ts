import { uniqueBy } from "../base/collections";
import { memo } from "../base/memo";
import type { Workspace } from "../document/tree";
import type { Document } from "../extract/document";
import { referencesIn } from "../language/references";
import { type Catalog, catalogOf } from "../register/catalog/catalog";
import { candidatesIn } from "../register/directory";
import { type Register, registerOf } from "../register/register";
import type { Unit } from "../register/unit";
import { type Importance, importanceOf } from "./bm25";
import { type DocumentHits, hitsInDocuments } from "./hits";
import { type Match, matchOf, order, type ScoredCandidate, weigh } from "./order";
import { productsFor, type Query, queryOf } from "./query";
import { type Candidate, candidateOf, retrieve, type ScoredPassage, scoredPassagesIn } from "./retrieve";
import { exactnessFor, type Signals, signalsFor } from "./signals";

/** Retrieves candidates, names their signals, and orders them. */

export const CANDIDATES = 60;

export interface SearchRequest {
  readonly concern: string;
  readonly otherWords?: readonly string[] | undefined;
  readonly isByRepo?: boolean | undefined;
  readonly isWanted?: ((unit: Unit) => boolean) | undefined;
}

/** A concern, and what the documents in view have of it. */
export interface Inquiry {
  readonly query: Query;
  readonly documents: readonly Document[];
  readonly importance: Importance;
  /** The most promising first. */
  readonly scoredPassages: readonly ScoredPassage[];
  readonly register: Register;
  readonly signalsOf: (candidate: Candidate) => Signals;
  readonly exactnessOf: (candidate: Candidate) => number;
  /** By the name of their repo. */
  readonly catalogs: ReadonlyMap<string, Catalog>;
}

export interface Ranking extends Inquiry {
  /** Best first. */
  readonly matches: readonly Match[];
  /** Weaker matches still, one for each document. */
  readonly further: readonly ScoredPassage[];
  /** In a survey of the repos: the best passage of each that mentions the concern and has no match. */
  readonly mentions?: readonly ScoredPassage[];
}

const abbreviationsOf = memo(({ documents }: Catalog) =>
  uniqueBy(
    documents.flatMap(({ outline }) => outline.index.abbreviations),
    (group) => group.join(),
  ),
);

/** The team's own: those of the config, and the abbreviations that its documents spell out. */
const synonymsIn = ({ synonyms, repos }: Workspace): Workspace["synonyms"][] => [
  synonyms,
  ...repos.map((tree) => abbreviationsOf(catalogOf(tree))),
];

const hasEveryPhrase = ({ terms }: Query, { inText, inLabel }: DocumentHits): boolean =>
  terms.every(
    ({ kind }, term) => kind !== "phrase" || inText.concat(inLabel).some(({ form }) => form.terms.includes(term)),
  );

/** `among` are the documents to search; by default, all. */
export function inquire(
  workspace: Workspace,
  { concern, otherWords, isByRepo = false }: SearchRequest,
  among?: readonly Document[],
): Inquiry {
  const catalogs = workspace.repos.map(catalogOf);
  const documents = among ?? catalogs.flatMap((catalog) => catalog.documents);
  const query = queryOf(concern, synonymsIn(workspace), [
    ...(otherWords ?? []),
    ...(isByRepo ? productsFor(concern) : []),
  ]);
  const all = hitsInDocuments(query, documents);
  const importance = importanceOf(query, all, documents.length);
  const found = all.filter((each) => hasEveryPhrase(query, each));
  const signalsOf = memo(signalsFor(query, importance));
  const scoredPassages = scoredPassagesIn(found, importance, query.terms.length, isByRepo);
  const cited = referencesIn(concern.replace(/\badr\b/gi, "ADR")).flatMap((reference) =>
    catalogs.flatMap((catalog) => candidatesIn(catalog, reference)),
  );
  const exactnessOf = exactnessFor(query, importance, new Set(cited));
  const byName = new Map(catalogs.map((catalog) => [catalog.tree.name, catalog]));
  return {
    exactnessOf,
    catalogs: byName,
    query,
    documents,
    importance,
    scoredPassages,
    register: registerOf(workspace),
    signalsOf,
  };
}

export function scoreAll({ signalsOf, exactnessOf }: Inquiry, candidates: readonly Candidate[]): ScoredCandidate[] {
  return candidates.map((candidate) => ({ candidate, score: weigh(signalsOf(candidate)) + exactnessOf(candidate) }));
}

/** Changes the scores that words gave, and may add candidates: of one repo, where it is named. */
export type Rescore = (scored: readonly ScoredCandidate[], repoName?: string) => readonly ScoredCandidate[];

export function rank(inquiry: Inquiry, isWanted: SearchRequest["isWanted"], rescore?: Rescore): Ranking {
  const { scoredPassages, register } = inquiry;
  const { candidates, further } = retrieve(scoredPassages, CANDIDATES, isWanted);
  const scored = scoreAll(inquiry, candidates);
  const matches = order(rescore?.(scored) ?? scored, register, isWanted);
  const brought = new Set(matches.flatMap(({ candidate, document }) => (candidate ? [] : document)));
  return { ...inquiry, matches, further: further.filter((scored) => !brought.has(scored.found.document)) };
}

export const search = (workspace: Workspace, request: SearchRequest): Ranking =>
  rank(inquire(workspace, request), request.isWanted);

export const totalOf = ({ matches, further }: Ranking): number => matches.length + further.length;

/** A stretch of all the matches, the further ones too. */
export function matchesFrom({ matches, further }: Ranking, offset: number, count: number): Match[] {
  const scoredPassages = further.slice(
    Math.max(0, offset - matches.length),
    Math.max(0, offset + count - matches.length),
  );
  const candidates = scoredPassages.flatMap((scored) => candidateOf(scored) ?? []);
  return [
    ...matches.slice(offset, offset + count),
    ...candidates.map((candidate) => matchOf({ candidate, score: -Infinity })),
  ];
}
