import { partsOf } from "../answers/history/parts";
import { fallbackPlan, featurePlan, type Plan, repoPlan, repoWideDocuments } from "../answers/history/plan";
import type { Segment } from "../answers/history/segments";
import type { Problem } from "../answers/problem";
import { newestFirst } from "../answers/topics";
import { uniqueBy } from "../base/collections";
import { type Catalog, hasLore } from "../decisions/catalog/catalog";
import type { Document } from "../decisions/catalog/document";
import { citedAdrs, ownAdrs } from "../decisions/catalog/features";
import { search } from "../search/search";
import { nearestNames } from "../search/suggestions";
import { lineCount } from "../text/content";
import { echo } from "./arguments";
import { findByName, noLore } from "./repos";

/** Works out what a `query_context` call is about: a feature, the whole repo, or one document. */

const MOST_ALIKE = 4;
const NEAREST = 5;
const LISTED_FEATURES = 30;

export interface Subject {
  readonly featureId: string | null;
  readonly plan: Plan;
  readonly related: readonly { readonly adr: Document; readonly relation: "own" | "cited" }[];
  readonly nearestFeatures: readonly string[];
  readonly warnings: readonly string[];
}

const NOTHING_MORE = { related: [], nearestFeatures: [], warnings: [] };

function unknownFeature(catalog: Catalog, id: string): Subject | Problem {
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
  const view = { repos: [tree], siblings: [], unreachable: [], repoNames: [], synonyms: [], now: "" };
  const { matches } = search(view, {
    concern: echo(id).replace(/[-_]/g, " "),
    isWanted: ({ document }) => repoWide.includes(document),
  });
  const matching = matches.map(({ document }) => document);
  const general = [...repoWide.filter(({ kind }) => kind === "conventions"), ...repoWide.toSorted(newestFirst)];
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
    plan: fallbackPlan(catalog, alike),
    related: own.map((adr) => ({ adr, relation: "own" })),
    nearestFeatures: nearest(NEAREST),
    warnings: hasAdrs.length > 0 ? hasAdrs : [`No feature is named "${echo(id)}"; these results are repo-wide.`],
  };
}

export function subjectOf(catalog: Catalog, featureId: string | undefined): Subject | Problem {
  if (!hasLore(catalog)) return noLore(catalog.tree);
  if (featureId === undefined) {
    const warnings =
      catalog.features.length > 0
        ? ["With no feature_id, only repo-wide documents are shown; list_features has the ids."]
        : [];
    return { ...NOTHING_MORE, featureId: null, plan: repoPlan(catalog), warnings };
  }
  const feature = findByName(catalog.features, ({ id }) => id, featureId);
  if (!feature) return unknownFeature(catalog, featureId);
  const own = ownAdrs(feature.id, catalog.adrs);
  const cited = citedAdrs(feature, catalog.adrs).filter((adr) => !own.includes(adr));
  const related = [
    ...own.map((adr) => ({ adr, relation: "own" as const })),
    ...cited.map((adr) => ({ adr, relation: "cited" as const })),
  ];
  return { ...NOTHING_MORE, featureId: feature.id, plan: featurePlan(feature, own, catalog), related };
}

/** `file` only selects among the documents that were discovered. It is never used as a path. */
export function documentSegments(
  { tree, documents }: Catalog,
  file: string,
  start = 1,
  end = Infinity,
): { document: Document; segments: Segment[] } | Problem {
  const document =
    findByName(documents, ({ path }) => path, file) ??
    findByName(documents, ({ path }) => path, file.replaceAll("\\", "/").replace(/^\.\//, ""));
  if (!document) {
    return {
      error: "SOURCE_NOT_FOUND",
      message: `"${tree.name}" has no document "${echo(file, 200)}". Use a source_file from an earlier response, or one of nearest_paths.`,
      nearest_paths: nearestNames(
        file,
        documents.map(({ path }) => path),
        NEAREST,
      ),
    };
  }
  const lines = lineCount(document.outline);
  if (start > Math.max(1, lines) || end < start) {
    return {
      error: "INVALID_ARGUMENT",
      message: `${document.path} has ${lines} lines; start_line must be within them, and not after end_line.`,
      argument: "start_line",
    };
  }
  const segments = partsOf(document)
    .flatMap((part) =>
      part.ranges.map((range) => ({
        part,
        range: { start: Math.max(start, range.start), end: Math.min(end, range.end) },
      })),
    )
    .filter(({ range }) => range.start <= range.end);
  return { document, segments: segments.sort((a, b) => a.range.start - b.range.start) };
}
