import { lineageOf, withId } from "../answers/history/lineage";
import { partsOf } from "../answers/history/parts";
import { Reading } from "../answers/history/segments";
import type { Problem } from "../answers/problem";
import type { Catalog } from "../decisions/catalog/catalog";
import type { Document } from "../decisions/catalog/document";
import { decisionsIn } from "../decisions/decisions";
import type { Register } from "../decisions/links/register";
import type { Phase } from "../layout/waves";
import { nearestNames } from "../search/suggestions";
import { lineCount } from "../text/content";
import { echo } from "./arguments";
import { findByName } from "./repos";

/** What `query_context` reads in place of a whole history: one document's lines, or one decision. */

const NEAREST = 5;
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
        NEAREST,
      ),
    }
  );
}

export interface Passages {
  readonly reading: Reading;
  readonly warnings: readonly string[];
}

export function linesOf(document: Document, start = 1, end = Infinity): Passages | Problem {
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
  return { reading: new Reading(segments.sort((a, b) => a.range.start - b.range.start)), warnings: [] };
}

/** The decision of some documents that has an id, and whatever later changed it. */
export function decisionNamed(
  documents: readonly Document[],
  id: string,
  phase: Phase | undefined,
  register: Register,
): Passages | Problem {
  const all = documents.flatMap(decisionsIn);
  const named = withId(all, id);
  const inPhase = named.filter((decision) => phase === undefined || decision.phase === phase);
  // "D2" in an ADR is the ADR's own, and is meant only when the feature has none.
  const singles = inPhase.filter(({ form }) => form !== "part");
  const found = singles.length > 0 ? singles : inPhase;
  const phases = [...new Set((found.length > 0 ? found : named).map((decision) => decision.phase))].join(", ");
  if (found.length === 0) {
    const ids = nearestNames(id, [...new Set(all.flatMap((decision) => decision.id ?? []))], NEAREST).join(", ");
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
  const segments = lineageOf(found, register).flatMap((part) => part.ranges.map((range) => ({ part, range })));
  const warnings =
    found.length > 1
      ? [`${found.length} decisions have this id, in ${phases}; phase or source_file picks among them.`]
      : [];
  return { reading: new Reading(segments), warnings };
}
