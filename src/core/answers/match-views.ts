import { phaseOf, type Relevance, relevanceOf } from "../decisions/catalog/document";
import { bareHeading } from "../decisions/headings";
import type { Verdict } from "../decisions/options/option";
import type { Status } from "../decisions/status";
import { passageAt } from "../formats/navigation";
import type { Phase } from "../layout/waves";
import type { Term } from "../search/concern";
import { type Match, statusOf } from "../search/rank";
import type { RejectedPath } from "../search/rejected-paths";
import { clip } from "../text/clipping";
import { unlessEmpty } from "./budget";
import { type Citation, citationOf, type StandingView, standingOf } from "./citation";
import type { Excerpt } from "./excerpt";
import { optionExcerpt } from "./option-excerpt";

/** A match and a rejected path, as a caller sees them. */

const MOST_COPIES = 3;
const [MOST_MISSING, TERM_CHARS] = [5, 40];

export interface MatchView extends Citation, StandingView {
  readonly rank: number;
  readonly repo_name: string;
  readonly source_file: string;
  readonly title: string;
  readonly heading?: string | undefined;
  readonly feature_id?: string | undefined;
  readonly phase: Phase;
  readonly relevance: Relevance;
  readonly date?: string | undefined;
  readonly missing_terms?: readonly string[] | undefined;
  readonly also_in?: readonly { repo_name: string; source_file: string }[] | undefined;
}

export interface RejectedView extends Citation {
  readonly name: string;
  readonly verdict: Verdict;
  readonly type: "rejected_alternative";
  readonly repo_name: string;
  readonly source_file: string;
  readonly title: string;
  readonly status?: Status | undefined;
  readonly note?: string | undefined;
}

export interface Shown {
  readonly match: Match;
  readonly excerpt: Excerpt;
}

export function matchView({ match, excerpt }: Shown, rank: number, missing: readonly Term[]): MatchView {
  const { document, entry, passages, copies } = match;
  const section = passages[0] && passageAt(document.outline, passages[0].index).section;
  const hasOwnHeading = section && !entry && document.kind !== "adr" && section.title !== document.title;
  return {
    rank,
    repo_name: document.repoName,
    source_file: document.path,
    title: clip(entry?.title ?? document.title),
    heading: (hasOwnHeading && clip(bareHeading(section.title))) || undefined,
    feature_id: document.featureId,
    phase: phaseOf(document, section),
    relevance: relevanceOf(document),
    date: entry?.date ?? document.date,
    ...standingOf(document),
    status: statusOf(match),
    missing_terms: unlessEmpty(missing.slice(0, MOST_MISSING).map(({ text }) => clip(text, TERM_CHARS))),
    also_in: unlessEmpty(
      copies.slice(0, MOST_COPIES).map(({ repoName, path }) => ({ repo_name: repoName, source_file: path })),
    ),
    ...citationOf(excerpt),
  };
}

export const rejectedView = (path: RejectedPath, room: number): RejectedView => ({
  name: path.option.name,
  verdict: path.option.verdict,
  type: "rejected_alternative",
  repo_name: path.document.repoName,
  source_file: path.document.path,
  title: clip(path.document.title),
  status: path.document.status,
  note: path.document.note,
  ...citationOf(optionExcerpt(path.document.outline, path.option, room)),
  lines: undefined,
});
