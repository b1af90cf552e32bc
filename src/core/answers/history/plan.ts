import type { Catalog, Feature } from "../../decisions/catalog/catalog";
import type { Document } from "../../decisions/catalog/document";
import { isDead } from "../../decisions/status";
import { newestFirst } from "../topics";
import { historyOf, isSupporting, type Part, partsOf } from "./parts";

/** What to show, and in what order to give it up when it does not all fit. */
export interface Plan {
  readonly parts: readonly Part[];
  readonly cuts: readonly Cut[];
  /** The parts whose dropped or clipped text the later pages carry, most wanted first. */
  readonly carried: readonly Part[];
}

export interface Cut {
  readonly parts: readonly Part[];
  readonly to: "decisions" | "nothing";
}

const oneByOne = (parts: readonly Part[], to: Cut["to"]): Cut[] => parts.map((part) => ({ parts: [part], to }));

const REPO_WIDE_ORDER = ["adr", "architecture", "conventions", "memory"];

export const repoWideDocuments = ({ documents }: Catalog): Document[] =>
  REPO_WIDE_ORDER.flatMap((wanted) =>
    documents.filter(({ kind, featureId }) => kind === wanted && (kind === "adr" || featureId === undefined)),
  );

/** Unrelated ADRs go first and all at once, so that they never pad a response. */
export function featurePlan(feature: Feature, ownAdrs: readonly Document[], catalog: Catalog): Plan {
  const history = historyOf(feature);
  const own = ownAdrs.flatMap(partsOf);
  const repoWide = repoWideDocuments(catalog)
    .filter((document) => !ownAdrs.includes(document))
    .flatMap(partsOf);
  const notes = history.filter(isSupporting);
  const decisions = history.filter((part) => !isSupporting(part));
  const deadFirst = own.toSorted((a, b) => Number(isDead(b.document.status)) - Number(isDead(a.document.status)));
  return {
    parts: [...history, ...own, ...repoWide],
    cuts: [
      { parts: repoWide, to: "nothing" },
      ...oneByOne(notes.toReversed(), "nothing"),
      { parts: decisions, to: "decisions" },
      ...oneByOne(deadFirst, "decisions"),
      ...oneByOne(deadFirst, "nothing"),
      ...oneByOne(decisions, "nothing"),
    ],
    carried: [...decisions, ...own, ...notes],
  };
}

/** The repo as a whole. What lasts longest is its conventions and its newest decisions in force. */
export function repoPlan(catalog: Catalog): Plan {
  const parts = repoWideDocuments(catalog).flatMap(partsOf);
  const ofKind = (...kinds: string[]): Part[] => parts.filter(({ document }) => kinds.includes(document.kind));
  const records = ofKind("adr", "memory").sort(
    (a, b) =>
      Number(isDead(a.document.status)) - Number(isDead(b.document.status)) || newestFirst(a.document, b.document),
  );
  const wanted = [...ofKind("conventions"), ...records, ...ofKind("architecture")];
  return {
    parts,
    cuts: [{ parts: ofKind("adr", "architecture"), to: "decisions" }, ...oneByOne(wanted.toReversed(), "nothing")],
    carried: wanted,
  };
}

/** For an unknown feature: the repo-wide content if it all fits, else only the few documents most like the id. */
export function fallbackPlan(catalog: Catalog, alike: readonly Document[]): Plan {
  const closest = alike.flatMap(partsOf);
  const others = repoWideDocuments(catalog)
    .filter((document) => !alike.includes(document))
    .flatMap(partsOf);
  return {
    parts: [...closest, ...others],
    cuts: [
      { parts: others, to: "nothing" },
      ...oneByOne(closest.toReversed(), "decisions"),
      ...oneByOne(closest.toReversed(), "nothing"),
    ],
    carried: closest,
  };
}

export function narrowedTo({ parts, cuts, carried }: Plan, isKept: (part: Part) => boolean): Plan {
  const narrowed = cuts.map((cut) => ({ ...cut, parts: cut.parts.filter(isKept) }));
  return {
    parts: parts.filter(isKept),
    cuts: narrowed.filter((cut) => cut.parts.length > 0),
    carried: carried.filter(isKept),
  };
}

/** How much of each part is left after the first `count` cuts. A part that is not in the map is whole. */
export const afterCuts = ({ cuts }: Plan, count: number): Map<Part, Cut["to"]> =>
  new Map(cuts.slice(0, count).flatMap(({ parts, to }) => parts.map((part) => [part, to] as const)));
