import { uniqueBy } from "../base/collections";
import type { Problem } from "../base/problem";
import type { Phase } from "../document/layout/placement";
import { lineCount } from "../document/text/content";
import type { Workspace } from "../document/tree";
import { decisionsIn } from "../extract/decisions/decisions";
import type { Document } from "../extract/document";
import { chaptersOf, lineageOf, withId } from "../present/history/chapters";
import { RunningText } from "../present/history/pages";
import {
  fallbackSelection,
  featureSelection,
  recordsByWorth,
  repoSelection,
  repoWideDocuments,
  type Selection,
} from "../present/history/selection";
import { type Catalog, type Feature, hasLore } from "../register/catalog/catalog";
import { ownAdrs } from "../register/catalog/features";
import { type Register, registerOf } from "../register/register";
import { search } from "../search/search";
import { nearestNames } from "../search/suggestions";
import { findByName } from "./repos";
import { echo } from "./tool";
import { noLore, onlyConventionsWarning } from "./unread";

/** What `query_context` reads in place of a whole history: one document's lines, or one decision. */

const NEAREST_NAMES = 5;
const FINDING_IDS = `Pass its feature_id or source_file; view: "overview" lists the ids of a feature.`;

/** `file` only selects among the documents that were discovered. It is never used as a path. */
export function documentNamed({ tree, documents }: Catalog, file: string): Document | Problem {
  return (
    findByName(documents, ({ path }) => path, file) ??
    findByName(documents, ({ path }) => path, file.replaceAll("\\", "/").replace(/^\.\//, "")) ?? {
      error: "SOURCE_NOT_FOUND",
      message: `"${tree.name}" has no document "${echo(file, 200)}". Use a source_file from an earlier response, or one of nearest_paths.`,
      nearest_paths: nearestNames(
        file,
        documents.map(({ path }) => path),
        NEAREST_NAMES,
      ),
    }
  );
}

export interface Lines {
  readonly reading: RunningText;
  readonly warnings: readonly string[];
}

export function linesOf(document: Document, start = 1, end = Infinity): Lines | Problem {
  const lines = lineCount(document.outline);
  if (start > Math.max(1, lines) || end < start) {
    return {
      error: "INVALID_ARGUMENT",
      message: `${document.path} has ${lines} lines; start_line must be within them, and not after end_line.`,
      argument: "start_line",
    };
  }
  const segments = chaptersOf(document)
    .flatMap((chapter) =>
      chapter.ranges.map((range) => ({
        chapter,
        range: { start: Math.max(start, range.start), end: Math.min(end, range.end) },
      })),
    )
    .filter(({ range }) => range.start <= range.end);
  return { reading: new RunningText(segments.sort((a, b) => a.range.start - b.range.start)), warnings: [] };
}

/** The decision of some documents that has an id, and whatever later changed it. */
export function decisionNamed(
  documents: readonly Document[],
  id: string,
  phase: Phase | undefined,
  register: Register,
): Lines | Problem {
  const all = documents.flatMap(decisionsIn);
  const named = withId(all, id);
  const inPhase = named.filter((decision) => phase === undefined || decision.phase === phase);
  // "D2" in an ADR is the ADR's own, and is meant only when the feature has none.
  const singles = inPhase.filter(({ form }) => form !== "part");
  const found = singles.length > 0 ? singles : inPhase;
  const phases = [...new Set((found.length > 0 ? found : named).map((decision) => decision.phase))].join(", ");
  if (found.length === 0) {
    const ids = nearestNames(id, [...new Set(all.flatMap((decision) => decision.id ?? []))], NEAREST_NAMES).join(", ");
    const help =
      named.length > 0
        ? `in ${phase}; it is in ${phases}.`
        : `here. ${ids && `The nearest are ${ids}. `}${FINDING_IDS}`;
    return {
      error: "INVALID_ARGUMENT",
      message: `No decision has the id "${echo(id)}" ${help}`,
      argument: "decision_id",
    };
  }
  const segments = lineageOf(found, register).flatMap((chapter) => chapter.ranges.map((range) => ({ chapter, range })));
  const warnings =
    found.length > 1
      ? [`${found.length} decisions have this id, in ${phases}; phase or source_file picks among them.`]
      : [];
  return { reading: new RunningText(segments), warnings };
}

// Works out what a `query_context` call is about: a feature, or the whole repo.

const MOST_ALIKE = 4;
const NEAREST = 5;
const LISTED_FEATURES = 30;

export interface Subject {
  readonly featureId: string | null;
  /** Absent when none was asked for, or none has the id. */
  readonly feature?: Feature;
  readonly selection: Selection;
  readonly ownAdrs: readonly Document[];
  readonly nearestFeatures: readonly string[];
  readonly warnings: readonly string[];
}

const NOTHING_MORE = { ownAdrs: [], nearestFeatures: [], warnings: [] };

function unknownFeature(workspace: Workspace, catalog: Catalog, id: string): Subject | Problem {
  const { tree, adrs, features } = catalog;
  const nearest = (count: number): string[] =>
    nearestNames(
      id,
      features.map((feature) => feature.id),
      count,
    );
  const repoWide = repoWideDocuments(catalog).filter(({ kind }) => kind !== "architecture");
  if (repoWide.length === 0) {
    const message = `"${tree.name}" has no feature "${echo(id)}". Use one of available_features, or call list_features.`;
    return {
      error: "FEATURE_NOT_FOUND",
      message,
      repo_name: tree.name,
      feature_id: echo(id),
      available_features: nearest(LISTED_FEATURES),
    };
  }
  // A feature's folder is often deleted when it ships, and its ADRs still name it.
  const own = ownAdrs(id, adrs);
  const wanted = new Set(repoWide);
  const { matches } = search(workspace, {
    concern: echo(id).replace(/[-_]/g, " "),
    isWanted: ({ document }) => wanted.has(document),
  });
  const matching = matches.map(({ document }) => document);
  const records = recordsByWorth(repoWide.flatMap(chaptersOf), registerOf(workspace)).map(({ document }) => document);
  const general = [...repoWide.filter(({ kind }) => kind === "conventions"), ...records, ...repoWide];
  const alike = uniqueBy([...own, ...(matching.length > 0 ? matching : general)], (document) => document).slice(
    0,
    Math.max(MOST_ALIKE, own.length),
  );
  const hasAdrs =
    adrs.length > 0
      ? ["Repo has architecture ADRs but no feature-level wave-decisions.md for the requested feature."]
      : [];
  return {
    featureId: echo(id),
    selection: fallbackSelection(catalog, alike),
    ownAdrs: own,
    nearestFeatures: nearest(NEAREST),
    warnings:
      hasAdrs.length > 0
        ? hasAdrs
        : [`No feature is named "${echo(id)}"; these results are repo-wide.`, ...onlyConventionsWarning(catalog)],
  };
}

export function subjectOf(workspace: Workspace, catalog: Catalog, featureId: string | undefined): Subject | Problem {
  const register = registerOf(workspace);
  if (!hasLore(catalog)) return noLore(catalog.tree);
  if (featureId === undefined) {
    const warnings =
      catalog.features.length > 0
        ? ["With no feature_id, only repo-wide documents are shown; list_features has the ids."]
        : onlyConventionsWarning(catalog);
    return { ...NOTHING_MORE, featureId: null, selection: repoSelection(catalog, register), warnings };
  }
  const feature = findByName(catalog.features, ({ id }) => id, featureId);
  if (!feature) return unknownFeature(workspace, catalog, featureId);
  const own = ownAdrs(feature.id, catalog.adrs);
  return {
    ...NOTHING_MORE,
    featureId: feature.id,
    feature,
    selection: featureSelection(feature, own, catalog, register),
    ownAdrs: own,
  };
}
