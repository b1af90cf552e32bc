import { catalogOf } from "../catalog/catalog";
import { bearsDecisions, type Category, categoryOf, type Document } from "../catalog/document";
import type { Verdict } from "../decisions/rejected/option";
import { rejectedIn } from "../decisions/rejected/rejected";
import type { Status } from "../decisions/status";
import { clip } from "../markdown/plain-text";
import { selfRejection } from "../search/rejected-paths";
import { unlessEmpty } from "../tools/budget";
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

const MOST_REFUSALS = 10;

export function exportDocuments(
  workspace: Workspace,
  warnings: readonly string[],
): { documents: ExportedDocument[]; warnings?: readonly string[] | undefined } {
  const refused: string[] = [];
  const exported = (document: Document): ExportedDocument[] => {
    if (document.kind === "docs") return [];
    const { options, refusals } = rejectedIn(document.content);
    refused.push(
      ...refusals.map((refusal) => `Not read for rejected options: ${document.repoName}/${document.path}:${refusal}.`),
    );
    const rejected = [...selfRejection(document), ...options].map(({ name, verdict, start, end }) => ({
      name,
      verdict,
      start_line: start,
      end_line: end,
    }));
    // Working notes bear a decision only when they turn something down.
    if (!bearsDecisions(document) && !rejected.some(({ verdict }) => verdict === "rejected")) return [];
    const { repoName, path, title, status = "unknown", supersededBy } = document;
    return [
      {
        repo_name: repoName,
        source_file: path,
        kind: categoryOf(document),
        title: clip(title),
        status,
        superseded_by: supersededBy?.path ?? null,
        rejected,
      },
    ];
  };
  const documents = workspace.repos.flatMap((tree) => catalogOf(tree).documents.flatMap(exported));
  const more =
    refused.length > MOST_REFUSALS
      ? [`${refused.length - MOST_REFUSALS} more passages were not read for rejected options.`]
      : [];
  return {
    documents,
    warnings: unlessEmpty([...warnings, ...readingWarnings(workspace), ...refused.slice(0, MOST_REFUSALS), ...more]),
  };
}
