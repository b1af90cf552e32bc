import { clip, counted } from "../base/strings";
import { lineCount } from "../document/text/content";
import type { Workspace } from "../document/tree";
import { type Decision, decisionsIn, recordOf } from "../extract/decisions/decisions";
import { bearsDecisions, type Category, categoryOf, type Document } from "../extract/document";
import type { Verdict } from "../extract/framings";
import { optionsIn } from "../extract/lost-options";
import type { Option } from "../extract/options/option";
import type { Status } from "../language/statuses";
import { unlessEmpty } from "../present/budget";
import { type GitView, gitView, type LaterView, laterView, type PlaceView, placeView } from "../present/citation";
import { permalinkTo } from "../present/permalink";
import { catalogOf } from "../register/catalog/catalog";
import { type Dating, type Register, registerOf } from "../register/register";
import { readingWarnings } from "../tools/unread";

interface LineFields {
  readonly start_line: number;
  readonly end_line: number;
}

interface ExportedOption extends LineFields {
  readonly name: string;
  readonly verdict: Verdict;
  readonly reason: string;
}

interface ExportedDecision extends LineFields, Dating, Pick<GitView, "url"> {
  readonly id?: string | undefined;
  readonly title: string;
  readonly statement: string;
  readonly status: Status;

  readonly superseded_by?: PlaceView | undefined;
  readonly amended_by?: readonly PlaceView[] | undefined;
  readonly note?: string | undefined;
}

interface ExportedDocument extends GitView, Pick<Dating, "dated_by"> {
  readonly repo_name: string;
  readonly source_file: string;
  readonly kind: Category;
  readonly title: string;
  readonly status: Status;
  readonly date: string | null;
  readonly superseded_by: string | null;
  readonly amended_by: readonly string[];
  readonly later?: readonly LaterView[] | undefined;
  readonly decisions: readonly ExportedDecision[];
  readonly rejected: readonly ExportedOption[];
}

export interface Export {
  readonly documents: readonly ExportedDocument[];
  readonly warnings?: readonly string[] | undefined;
}

const MOST_REFUSALS = 10;

/** The decision that is all of a document: a record, or a store's file of one card. */
function wholeOf(document: Document): Decision | undefined {
  return document.memories?.length === 1 ? decisionsIn(document)[0] : recordOf(document);
}

/** A guide bears no decision, and working notes bear one only when they make one or turn something down. */
function isExported(document: Document): boolean {
  if (bearsDecisions(document)) return true;
  if (document.kind === "docs") return false;
  return decisionsIn(document).length > 0 || optionsIn(document).options.some(({ verdict }) => verdict === "rejected");
}

/** The decision-bearing documents in view. */
export const exportedIn = ({ repos }: Workspace): Document[] =>
  repos.flatMap((tree) => catalogOf(tree).documents.filter(isExported));

const optionOf = ({ name, verdict, reason, start, end }: Option): ExportedOption => ({
  name,
  verdict,
  reason,
  start_line: start,
  end_line: end,
});

function decisionOf(decision: Decision, register: Register): ExportedDecision {
  const { document, id, title, statement, start, end } = decision;
  const { status = "unknown", supersededBy, amendedBy, note } = register.standingOf(decision);
  return {
    id,
    title,
    statement,
    status,
    ...register.datingOf({ document, decision }),
    start_line: start,
    end_line: end,
    url: permalinkTo(document, decision),
    superseded_by: supersededBy && placeView(supersededBy),
    amended_by: unlessEmpty(amendedBy.map(placeView)),
    note,
  };
}

function documentOf(document: Document, register: Register): ExportedDocument {
  const whole = wholeOf(document);
  const { date = null, dated_by } = register.datingOf({ document, decision: whole });
  const standing = whole && register.standingOf(whole);
  return {
    repo_name: document.repoName,
    source_file: document.path,
    kind: categoryOf(document),
    title: clip(document.title),
    status: standing?.status ?? "unknown",
    date,
    dated_by,
    ...gitView(document, { start: 1, end: Math.max(1, lineCount(document.outline)) }),
    superseded_by: standing?.supersededBy?.document.path ?? null,
    amended_by: [...new Set(standing?.amendedBy.map((place) => place.document.path))],
    later: laterView(whole, register),
    decisions: decisionsIn(document).map((decision) => decisionOf(decision, register)),
    rejected: optionsIn(document).options.map(optionOf),
  };
}

/** The passages that were too large or too deeply nested to parse. */
function refusalWarnings({ repos }: Workspace): string[] {
  const places = repos
    .flatMap((tree) => catalogOf(tree).documents.filter(({ kind }) => kind !== "docs"))
    .flatMap((document) => optionsIn(document).refusals.map((why) => `${document.repoName}/${document.path}:${why}`));
  const named = places.slice(0, MOST_REFUSALS).map((place) => `Not read for rejected options: ${place}.`);
  const more = places.length - named.length;
  return more > 0 ? [...named, `Not read for rejected options: ${counted(more, "more passage")}.`] : named;
}

/** What an export lacks, and why. */
export const exportWarnings = (workspace: Workspace): string[] => [
  ...readingWarnings(workspace),
  ...refusalWarnings(workspace),
];

/** Every decision-bearing document, with its decisions and the options that it turned down. */
export function exportDocuments(workspace: Workspace, warnings: readonly string[]): Export {
  const register = registerOf(workspace);
  return {
    documents: exportedIn(workspace).map((document) => documentOf(document, register)),
    warnings: unlessEmpty([...warnings, ...exportWarnings(workspace)]),
  };
}
