import type { Catalog, Feature } from "../../decisions/catalog/catalog";
import type { Document } from "../../decisions/catalog/document";
import { recordOf } from "../../decisions/decisions";
import type { Register } from "../../decisions/links/register";
import { isDead } from "../../decisions/status";
import { newestFirst } from "../recency";
import { historyOf, isSupporting, type Part, partsOf } from "./parts";

/** What to show, and in what order to give it up when it does not all fit. */
export interface Plan {
  readonly parts: readonly Part[];
  readonly cuts: readonly Cut[];
  /** The parts whose dropped or clipped text the later pages carry, most wanted first. */
  readonly carried: readonly Part[];
}

interface Cut {
  readonly parts: readonly Part[];
  readonly to: "decisions" | "nothing";
}

const oneByOne = (parts: readonly Part[], to: Cut["to"]): Cut[] => parts.map((part) => ({ parts: [part], to }));

const REPO_WIDE_ORDER = ["decision-log", "architecture", "conventions", "memory"];

export const repoWideDocuments = ({ adrs, documents }: Catalog): Document[] => [
  ...adrs,
  ...REPO_WIDE_ORDER.flatMap((wanted) =>
    documents.filter(({ kind, featureId }) => kind === wanted && featureId === undefined),
  ),
];

function repoWideParts(catalog: Catalog, except: readonly Document[] = []): Part[] {
  const taken = new Set(except);
  return repoWideDocuments(catalog).flatMap((document) => (taken.has(document) ? [] : partsOf(document)));
}

/** Of some parts, those that are a record or a memory: the ones that hold, then the dead, each newest first. */
export function recordsByWorth(parts: readonly Part[], { standingOf }: Register): Part[] {
  const byDecision = new Map(
    parts.flatMap((part) => {
      const decision = part.decision ?? recordOf(part.document);
      return decision ? [[decision, part] as const] : [];
    }),
  );
  return newestFirst([...byDecision.keys()])
    .sort((a, b) => Number(isDead(standingOf(a).status)) - Number(isDead(standingOf(b).status)))
    .flatMap((decision) => byDecision.get(decision) ?? []);
}

/** Unrelated ADRs go first and all at once, so that they never pad a response. */
export function featurePlan(
  feature: Feature,
  ownAdrs: readonly Document[],
  catalog: Catalog,
  register: Register,
): Plan {
  const history = historyOf(feature);
  const own = ownAdrs.flatMap(partsOf);
  const repoWide = repoWideParts(catalog, ownAdrs);
  const notes = history.filter(isSupporting);
  const decisions = history.filter((part) => !isSupporting(part));
  const deadFirst = recordsByWorth(own, register).toReversed();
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
export function repoPlan(catalog: Catalog, register: Register): Plan {
  const parts = repoWideParts(catalog);
  const ofKind = (kind: string): Part[] => parts.filter(({ document }) => document.kind === kind);
  const records = recordsByWorth(parts, register);
  const wanted = [...ofKind("conventions"), ...ofKind("decision-log"), ...records, ...ofKind("architecture")];
  return {
    parts,
    cuts: [
      { parts: [...records, ...ofKind("architecture")], to: "decisions" },
      ...oneByOne(wanted.toReversed(), "nothing"),
    ],
    carried: wanted,
  };
}

/** For an unknown feature: the repo-wide content if it all fits, else only the few documents most like the id. */
export function fallbackPlan(catalog: Catalog, alike: readonly Document[]): Plan {
  const closest = alike.flatMap(partsOf);
  const others = repoWideParts(catalog, alike);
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

export function narrowedTo({ parts, cuts, carried, ...rest }: Plan, isKept: (part: Part) => boolean): Plan {
  const narrowed = cuts.map((cut) => ({ ...cut, parts: cut.parts.filter(isKept) }));
  return {
    ...rest,
    parts: parts.filter(isKept),
    cuts: narrowed.filter((cut) => cut.parts.length > 0),
    carried: carried.filter(isKept),
  };
}

/** The parts that are left, in order, and how much of each. */
export type Kept = ReadonlyMap<Part, "whole" | "decisions">;

export function afterCuts(plan: Plan, count: number): Kept {
  const kept = new Map<Part, "whole" | "decisions">(plan.parts.map((part) => [part, "whole"]));
  for (const { parts, to } of plan.cuts.slice(0, count)) {
    for (const part of parts) {
      if (to === "nothing") kept.delete(part);
      else kept.set(part, to);
    }
  }
  return kept;
}
