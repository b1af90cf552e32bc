import { type Catalog, catalogOf } from "../catalog/catalog";
import { bearsDecisions } from "../catalog/document";
import { dateOf } from "../catalog/features";
import { newestFirst } from "../catalog/topics";
import { compareText, interleave } from "../collections";
import { decisionTitlesOf } from "../decisions/single-decisions";
import { isInForce } from "../decisions/status";
import { clip } from "../markdown/plain-text";
import { largestPassing } from "../tools/budget";
import type { RepoTree } from "../tree";

const MOST_BYTES = 4000;
const OF_CURRENT_REPO = 8;
const OF_EACH_REPO = 8;
const REPO_LIST_CHARS = 500;
const HOW_TO_ASK =
  "Before you design, call list_concerns, then resolve_concern for each topic that overlaps your task, then query_context for a feature's history. Reconsider a plan that matches a rejected alternative.";

interface Decision {
  readonly title: string;
  readonly date: string | undefined;
  readonly place: string;
}

/** ADRs and memories in force, newest first. A repo with few of them fills up with its newest features' decisions. */
function decisionsOf(catalog: Catalog): Decision[] {
  const records = catalog.documents
    .filter(
      ({ kind, status, note }) => (kind === "adr" || kind === "memory") && isInForce(status) && note === undefined,
    )
    .sort(newestFirst)
    .flatMap(
      ({ entries, title, date, path }) =>
        entries?.map((entry) => ({ title: entry.title, date: entry.date, place: `${path}:${entry.start}` })) ?? {
          title,
          date,
          place: path,
        },
    )
    .sort((a, b) => compareText(b.date ?? "", a.date ?? ""));
  if (records.length >= OF_EACH_REPO) return records;
  const features = catalog.features
    .map((feature) => ({ feature, date: dateOf(feature, catalog) }))
    .sort((a, b) => compareText(b.date, a.date));
  const singles = features
    .slice(0, OF_EACH_REPO)
    .map(({ feature, date }) =>
      feature.documents
        .filter(bearsDecisions)
        .flatMap(({ content, path }) =>
          decisionTitlesOf(content).map(({ title, passage }) => ({
            title,
            date: date || undefined,
            place: `${path}:${passage.start}`,
          })),
        ),
    );
  return [...records, ...interleave(singles)];
}

/** Titles go into an agent's context unasked, so each is held to one plain line. */
const oneLine = (text: string, limit?: number): string =>
  clip(text.replace(/[\p{Cc}\p{Cf}\u2028\u2029]+/gu, " "), limit);

/** A digest for the start of an agent's work. `trees` may lack repos that were not read in time. */
export function briefOf(
  trees: readonly RepoTree[],
  repoNames: readonly string[],
  currentName: string | undefined,
): string {
  const linesOf = (tree: RepoTree): string[] =>
    decisionsOf(catalogOf(tree))
      .slice(0, OF_EACH_REPO)
      .map(
        ({ title, date, place }) =>
          `- ${oneLine(tree.name, 40)}: ${oneLine(title)} (${date ? `${date}, ` : ""}${oneLine(place, 200)})`,
      );
  const own = trees
    .filter(({ name }) => name === currentName)
    .flatMap(linesOf)
    .slice(0, OF_CURRENT_REPO);
  const lines = [...own, ...interleave(trees.filter(({ name }) => name !== currentName).map(linesOf))];
  const names = repoNames.map(
    (name) =>
      `${name}${name === currentName ? " (current)" : ""}${trees.some((tree) => tree.name === name) ? "" : " (not read)"}`,
  );
  const inView = `lore-mcp has ${repoNames.length} repos in view: ${oneLine(names.join(", "), REPO_LIST_CHARS) || 'run "lore-mcp init" to add some'}.`;
  const text = (count: number): string =>
    [inView, ...(count > 0 ? ["", "Newest decisions in force:", ...lines.slice(0, count)] : []), "", HOW_TO_ASK].join(
      "\n",
    );
  return text(largestPassing(0, lines.length, (count) => new TextEncoder().encode(text(count)).length < MOST_BYTES));
}
