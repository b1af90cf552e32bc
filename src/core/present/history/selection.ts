import { recordOf } from "../../extract/decisions/decisions";
import type { Document } from "../../extract/document";
import type { Catalog, Feature } from "../../register/catalog/catalog";
import { newestFirst } from "../../register/recency";
import type { Register } from "../../register/register";
import { type Chapter, chaptersOf, historyOf, isSupporting } from "./chapters";

/** What to show, and in what order to give it up when it does not all fit. */
export interface Selection {
  readonly chapters: readonly Chapter[];
  readonly cuts: readonly Cut[];
  /** The chapters whose dropped or clipped text the later pages carry, most wanted first. */
  readonly carried: readonly Chapter[];
}

interface Cut {
  readonly chapters: readonly Chapter[];
  readonly to: "decisions" | "nothing";
}

const oneByOne = (chapters: readonly Chapter[], to: Cut["to"]): Cut[] =>
  chapters.map((chapter) => ({ chapters: [chapter], to }));

const REPO_WIDE_ORDER = ["decision-log", "architecture", "conventions", "memory"];

export const repoWideDocuments = ({ adrs, documents }: Catalog): Document[] => [
  ...adrs,
  ...REPO_WIDE_ORDER.flatMap((wanted) =>
    documents.filter(({ kind, featureId }) => kind === wanted && featureId === undefined),
  ),
];

function repoWideChapters(catalog: Catalog, except: readonly Document[] = []): Chapter[] {
  const taken = new Set(except);
  return repoWideDocuments(catalog).flatMap((document) => (taken.has(document) ? [] : chaptersOf(document)));
}

/** Of some chapters, those that are a record or a memory: the ones that hold, then the dead, each newest first. */
export function recordsByWorth(chapters: readonly Chapter[], { isOver }: Register): Chapter[] {
  const byDecision = new Map(
    chapters.flatMap((chapter) => {
      const decision = chapter.decision ?? recordOf(chapter.document);
      return decision ? [[decision, chapter] as const] : [];
    }),
  );
  return newestFirst([...byDecision.keys()])
    .sort((a, b) => Number(isOver(a)) - Number(isOver(b)))
    .flatMap((decision) => byDecision.get(decision) ?? []);
}

/** Unrelated ADRs go first and all at once, so that they never pad a response. */
export function featureSelection(
  feature: Feature,
  ownAdrs: readonly Document[],
  catalog: Catalog,
  register: Register,
): Selection {
  const history = historyOf(feature);
  const own = ownAdrs.flatMap(chaptersOf);
  const repoWide = repoWideChapters(catalog, ownAdrs);
  const notes = history.filter(isSupporting);
  const decisions = history.filter((chapter) => !isSupporting(chapter));
  const deadFirst = recordsByWorth(own, register).toReversed();
  return {
    chapters: [...history, ...own, ...repoWide],
    cuts: [
      { chapters: repoWide, to: "nothing" },
      ...oneByOne(notes.toReversed(), "nothing"),
      { chapters: decisions, to: "decisions" },
      ...oneByOne(deadFirst, "decisions"),
      ...oneByOne(deadFirst, "nothing"),
      ...oneByOne(decisions, "nothing"),
    ],
    carried: [...decisions, ...own, ...notes],
  };
}

/** The repo as a whole. What lasts longest is its conventions and its newest decisions in force. */
export function repoSelection(catalog: Catalog, register: Register): Selection {
  const chapters = repoWideChapters(catalog);
  const ofKind = (kind: string): Chapter[] => chapters.filter(({ document }) => document.kind === kind);
  const records = recordsByWorth(chapters, register);
  const wanted = [...ofKind("conventions"), ...ofKind("decision-log"), ...records, ...ofKind("architecture")];
  return {
    chapters,
    cuts: [
      { chapters: [...records, ...ofKind("architecture")], to: "decisions" },
      ...oneByOne(wanted.toReversed(), "nothing"),
    ],
    carried: wanted,
  };
}

/** For an unknown feature: the repo-wide content if it all fits, else only the few documents most like the id. */
export function fallbackSelection(catalog: Catalog, alike: readonly Document[]): Selection {
  const closest = alike.flatMap(chaptersOf);
  const others = repoWideChapters(catalog, alike);
  return {
    chapters: [...closest, ...others],
    cuts: [
      { chapters: others, to: "nothing" },
      ...oneByOne(closest.toReversed(), "decisions"),
      ...oneByOne(closest.toReversed(), "nothing"),
    ],
    carried: closest,
  };
}

export function narrowedTo({ chapters, cuts, carried }: Selection, isKept: (chapter: Chapter) => boolean): Selection {
  const narrowed = cuts.map((cut) => ({ ...cut, chapters: cut.chapters.filter(isKept) }));
  return {
    chapters: chapters.filter(isKept),
    cuts: narrowed.filter((cut) => cut.chapters.length > 0),
    carried: carried.filter(isKept),
  };
}

/** The chapters that are left, in order, and how much of each. */
export type Kept = ReadonlyMap<Chapter, "whole" | "decisions">;

export function afterCuts(selection: Selection, count: number): Kept {
  const kept = new Map<Chapter, "whole" | "decisions">(selection.chapters.map((chapter) => [chapter, "whole"]));
  for (const { chapters, to } of selection.cuts.slice(0, count)) {
    for (const chapter of chapters) {
      if (to === "nothing") kept.delete(chapter);
      else kept.set(chapter, to);
    }
  }
  return kept;
}
