import { uniqueBy } from "../base/collections";
import type { Problem } from "../base/problem";
import type { Workspace } from "../document/tree";
import type { Document } from "../extract/document";
import { chaptersOf } from "../present/history/chapters";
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
import { registerOf } from "../register/register";
import { search } from "../search/search";
import { nearestNames } from "../search/suggestions";
import { findByName } from "./repos";
import { echo } from "./tool";
import { noLore, onlyConventionsWarning } from "./unread";

/** Works out what a `query_context` call is about: a feature, or the whole repo. */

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
