import { uniqueBy } from "../base/collections";
import { memo } from "../base/memo";
import { type Catalog, catalogOf } from "../decisions/catalog/catalog";
import type { Document } from "../decisions/catalog/document";
import { candidatesIn } from "../decisions/links/finder";
import { type Register, registerOf } from "../decisions/links/register";
import { referencesIn } from "../decisions/records/references";
import type { Workspace } from "../tree";
import { exactnessFor } from "./exactness";
import { type Mentions, mentionsIn } from "./hits";
import { type Importance, importanceOf } from "./importance";
import { type Match, matchOf, order, type Scored, weigh } from "./order";
import { type Query, queryOf } from "./query";
import { type Candidate, candidateOf, type Lead, leadsIn, retrieve } from "./retrieve";
import { type Signals, signalsFor } from "./signals";
import type { Unit } from "./unit";

/** Retrieves candidates, names their signals, and orders them. */

export const CANDIDATES = 60;

export interface Request {
  readonly concern: string;
  readonly otherWords?: readonly string[] | undefined;
  readonly isWanted?: ((unit: Unit) => boolean) | undefined;
}

/** A concern, and what the documents in view have of it. */
export interface Inquiry {
  readonly query: Query;
  readonly documents: readonly Document[];
  readonly importance: Importance;
  /** The most promising first. */
  readonly leads: readonly Lead[];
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
  readonly further: readonly Lead[];
}

const abbreviationsOf = memo(({ documents }: Catalog) =>
  uniqueBy(
    documents.flatMap(({ outline }) => outline.index.abbreviations),
    (group) => group.join(),
  ),
);

/** The team's own: those of the config, and the abbreviations that its documents spell out. */
export const synonymsIn = ({ synonyms, repos }: Workspace): Workspace["synonyms"][] => [
  synonyms,
  ...repos.map((tree) => abbreviationsOf(catalogOf(tree))),
];

const hasEveryPhrase = ({ terms }: Query, { inText, inLabel }: Mentions): boolean =>
  terms.every(
    ({ kind }, term) => kind !== "phrase" || inText.concat(inLabel).some(({ form }) => form.terms.includes(term)),
  );

export function inquire(workspace: Workspace, { concern, otherWords }: Request): Inquiry {
  const catalogs = workspace.repos.map(catalogOf);
  const documents = catalogs.flatMap((catalog) => catalog.documents);
  const query = queryOf(concern, synonymsIn(workspace), otherWords);
  const all = mentionsIn(query, documents);
  const importance = importanceOf(query, all, documents.length);
  const mentions = all.filter((each) => hasEveryPhrase(query, each));
  const signalsOf = memo(signalsFor(query, importance));
  const leads = leadsIn(mentions, importance, query.terms.length);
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
    leads,
    register: registerOf(workspace),
    signalsOf,
  };
}

export function scoreAll({ signalsOf, exactnessOf }: Inquiry, candidates: readonly Candidate[]): Scored[] {
  return candidates.map((candidate) => ({ candidate, score: weigh(signalsOf(candidate)) + exactnessOf(candidate) }));
}

/** Changes the scores that words gave, and may add candidates: of one repo, where it is named. */
export type Rescore = (scored: readonly Scored[], repoName?: string) => readonly Scored[];

export function rank(inquiry: Inquiry, isWanted: Request["isWanted"], rescore?: Rescore): Ranking {
  const { leads, register } = inquiry;
  const { candidates, further } = retrieve(leads, CANDIDATES, isWanted);
  const scored = scoreAll(inquiry, candidates);
  const matches = order(rescore?.(scored) ?? scored, register, isWanted);
  const brought = new Set(matches.flatMap(({ candidate, document }) => (candidate ? [] : document)));
  return { ...inquiry, matches, further: further.filter((lead) => !brought.has(lead.mentions.document)) };
}

export const search = (workspace: Workspace, request: Request): Ranking =>
  rank(inquire(workspace, request), request.isWanted);

export const totalOf = ({ matches, further }: Ranking): number => matches.length + further.length;

/** A stretch of all the matches, the further ones too. */
export function matchesFrom({ matches, further }: Ranking, offset: number, count: number): Match[] {
  const leads = further.slice(Math.max(0, offset - matches.length), Math.max(0, offset + count - matches.length));
  const candidates = leads.flatMap((lead) => candidateOf(lead) ?? []);
  return [
    ...matches.slice(offset, offset + count),
    ...candidates.map((candidate) => matchOf({ candidate, score: -Infinity })),
  ];
}
