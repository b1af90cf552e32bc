import { unlessEmpty } from "../answers/budget";
import { catalogOf } from "../decisions/catalog/catalog";
import { bearsDecisions, type Category, categoryOf, type Document } from "../decisions/catalog/document";
import { alternativesIn, selfRejection } from "../decisions/catalog/rejections";
import type { Verdict } from "../decisions/options/option";
import type { Extraction } from "../decisions/options/options";
import type { Status } from "../decisions/status";
import { clip } from "../text/clipping";
import { counted } from "../text/wording";
import { readingWarnings } from "../tools/repos";
import type { Workspace } from "../tree";

export interface ExportedDocument {
  readonly repo_name: string;
  readonly source_file: string;
  readonly kind: Category;
  readonly title: string;
  readonly status: Status;
  readonly superseded_by: string | null;
  readonly rejected: readonly { name: string; verdict: Verdict; start_line: number; end_line: number }[];
}

export interface Export {
  readonly documents: readonly ExportedDocument[];
  readonly warnings?: readonly string[] | undefined;
}

const MOST_REFUSALS = 10;

type ReadDocument = Extraction & { readonly document: Document };

function exported({ document, options: turnedDown }: ReadDocument): ExportedDocument[] {
  const { repoName, path, title, status = "unknown", supersededBy } = document;
  const options = [...selfRejection(document), ...turnedDown];
  // Working notes bear a decision only when they turn something down.
  if (!bearsDecisions(document) && !options.some(({ verdict }) => verdict === "rejected")) return [];
  return [
    {
      repo_name: repoName,
      source_file: path,
      kind: categoryOf(document),
      title: clip(title),
      status,
      superseded_by: supersededBy?.path ?? null,
      rejected: options.map(({ name, verdict, start, end }) => ({ name, verdict, start_line: start, end_line: end })),
    },
  ];
}

/** The passages that were too large or too deeply nested to parse. */
function refusalWarnings(read: readonly ReadDocument[]): string[] {
  const places = read.flatMap(({ document: { repoName, path }, refusals }) =>
    refusals.map((refusal) => `${repoName}/${path}:${refusal}`),
  );
  const named = places.slice(0, MOST_REFUSALS).map((place) => `Not read for rejected options: ${place}.`);
  const more = places.length - named.length;
  return more > 0 ? [...named, `Not read for rejected options: ${counted(more, "more passage")}.`] : named;
}

/** Every decision-bearing document, with its status and the options that it turned down. */
export function exportDocuments(workspace: Workspace, warnings: readonly string[]): Export {
  const read = workspace.repos
    .flatMap((tree) => catalogOf(tree).documents)
    .filter(({ kind }) => kind !== "docs")
    .map((document) => ({ document, ...alternativesIn(document) }));
  return {
    documents: read.flatMap(exported),
    warnings: unlessEmpty([...warnings, ...readingWarnings(workspace), ...refusalWarnings(read)]),
  };
}
