import { invalid, type Problem } from "../base/problem";
import type { Phase } from "../document/layout/placement";
import { lineCount } from "../document/text/content";
import { decisionsIn } from "../extract/decisions/decisions";
import type { Document } from "../extract/document";
import { chaptersOf, lineageOf, withId } from "../present/history/chapters";
import { RunningText } from "../present/history/pages";
import { type Catalog } from "../register/catalog/catalog";
import { type Register } from "../register/register";
import { nearestNames } from "../search/suggestions";
import { findByName } from "./repos";
import { echo } from "./tool";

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
    return invalid(
      "start_line",
      `${document.path} has ${lines} lines; start_line must be within them, and not after end_line.`,
    );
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
    return invalid("decision_id", `No decision has the id "${echo(id)}" ${help}`);
  }
  const segments = lineageOf(found, register).flatMap((chapter) => chapter.ranges.map((range) => ({ chapter, range })));
  const warnings =
    found.length > 1
      ? [`${found.length} decisions have this id, in ${phases}; phase or source_file picks among them.`]
      : [];
  return { reading: new RunningText(segments), warnings };
}
