import { largestPassing } from "../answers/budget";
import { compareText, interleave } from "../base/collections";
import { type Catalog, catalogOf, type Feature } from "../decisions/catalog/catalog";
import { bearsDecisions, type Document } from "../decisions/catalog/document";
import { dateOf } from "../decisions/catalog/features";
import { decisionTitlesOf } from "../decisions/single-decisions";
import { isInForce } from "../decisions/status";
import { clip } from "../text/clipping";
import { counted } from "../text/wording";
import type { RepoTree } from "../tree";

const MOST_BYTES = 4000;
const OF_EACH_REPO = 8;
const CHARS = { repoList: 500, repoName: 40, title: 100, place: 200 };
const HOW_TO_ASK =
  "Before you design, call list_concerns, then resolve_concern for each topic that overlaps your task, then query_context for a feature's history. Reconsider a plan that matches a rejected alternative.";

interface Decision {
  readonly title: string;
  readonly date?: string | undefined;
  readonly place: string;
}

/** On the same date, or with none, the one that comes later in the repo is taken as newer. */
const newestFirst = <Dated extends { readonly date?: string | undefined }>(items: readonly Dated[]): Dated[] =>
  items.toReversed().sort((a, b) => compareText(b.date ?? "", a.date ?? ""));

const isStandingRecord = ({ kind, status, note }: Document): boolean =>
  (kind === "adr" || kind === "memory") && isInForce(status) && note === undefined;

function recordsIn({ entries, title, date, path }: Document): Decision[] {
  return entries?.map((entry) => ({ ...entry, place: `${path}:${entry.start}` })) ?? [{ title, date, place: path }];
}

function singleDecisionsOf({ documents }: Feature, date: string): Decision[] {
  return documents
    .filter(bearsDecisions)
    .flatMap(({ outline, path }) =>
      decisionTitlesOf(outline).map(({ title, passage }) => ({ title, date, place: `${path}:${passage.start}` })),
    );
}

/** ADRs and memories in force, newest first. A repo with few of them fills up with its newest features' decisions. */
function decisionsOf(catalog: Catalog): Decision[] {
  const records = newestFirst(catalog.documents.filter(isStandingRecord).flatMap(recordsIn)).slice(0, OF_EACH_REPO);
  const room = OF_EACH_REPO - records.length;
  const features = newestFirst(catalog.features.map((feature) => ({ feature, date: dateOf(feature, catalog) })));
  const singles = features.slice(0, room).map(({ feature, date }) => singleDecisionsOf(feature, date));
  return [...records, ...interleave(singles).slice(0, room)];
}

/** Titles go into an agent's context unasked, so each is held to one plain line. */
const oneLine = (text: string, limit: number): string =>
  clip(text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu, " "), limit);

function linesOf(tree: RepoTree): string[] {
  return decisionsOf(catalogOf(tree)).map(({ title, date, place }) => {
    const source = [date, oneLine(place, CHARS.place)].filter(Boolean).join(", ");
    return `- ${oneLine(tree.name, CHARS.repoName)}: ${oneLine(title, CHARS.title)} (${source})`;
  });
}

function reposInView(
  trees: readonly RepoTree[],
  repoNames: readonly string[],
  currentName: string | undefined,
): string {
  const read = new Set(trees.map(({ name }) => name));
  const labelOf = (name: string): string =>
    name + (name === currentName ? " (current)" : "") + (read.has(name) ? "" : " (not read)");
  const list = oneLine(repoNames.map(labelOf).join(", "), CHARS.repoList) || 'run "lore-mcp init" to add some';
  return `lore-mcp has ${counted(repoNames.length, "repo")} in view: ${list}.`;
}

/** A digest for the start of an agent's work. `trees` may lack repos that were not read in time. */
export function briefOf(
  trees: readonly RepoTree[],
  repoNames: readonly string[],
  currentName: string | undefined,
): string {
  const opening = reposInView(trees, repoNames, currentName);
  const own = trees.filter(({ name }) => name === currentName).flatMap(linesOf);
  const lines = [...own, ...interleave(trees.filter(({ name }) => name !== currentName).map(linesOf))];
  const textWith = (count: number): string => {
    const decisions = count > 0 ? [["Newest decisions in force:", ...lines.slice(0, count)].join("\n")] : [];
    return [opening, ...decisions, HOW_TO_ASK].join("\n\n");
  };
  const fits = (count: number): boolean => new TextEncoder().encode(textWith(count)).length < MOST_BYTES;
  return textWith(largestPassing(0, lines.length, fits));
}
