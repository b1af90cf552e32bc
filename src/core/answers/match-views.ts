import { uniqueBy } from "../base/collections";
import { phaseOf, type Relevance, relevanceOf } from "../decisions/catalog/document";
import { bareHeading } from "../decisions/headings";
import type { Register } from "../decisions/links/register";
import type { Verdict } from "../decisions/options/option";
import { isDead, type Status } from "../decisions/status";
import type { Passage } from "../formats/outline";
import type { Phase } from "../layout/waves";
import { missingTerms } from "../search/missing-terms";
import type { Match } from "../search/order";
import type { RejectedPath } from "../search/rejected-paths";
import type { Inquiry } from "../search/search";
import { statingOf, type Unit } from "../search/unit";
import { clip } from "../text/clipping";
import { unlessEmpty } from "./budget";
import { type Citation, citationOf, type StandingView, standingView } from "./citation";
import type { Excerpt } from "./excerpt";
import { optionExcerpt } from "./option-excerpt";

/** A match, a runner-up and a rejected path, as a caller sees them. */

const MOST_RESTATEMENTS = 3;
const [MOST_MISSING, TERM_CHARS] = [5, 40];
/** A runner-up is opened by its lines, so they must not be a whole long document. */
const POINTER_LINES = 60;

export interface MatchView extends Citation, StandingView {
  readonly rank: number;
  readonly repo_name: string;
  readonly source_file: string;
  readonly title: string;
  readonly heading?: string | undefined;
  readonly decision_id?: string | undefined;
  readonly feature_id?: string | undefined;
  readonly phase: Phase;
  readonly relevance: Relevance;
  readonly date?: string | undefined;
  readonly missing_terms?: readonly string[] | undefined;
  readonly also_in?: readonly { repo_name: string; source_file: string; start_line: number }[] | undefined;
}

export interface PointerView {
  readonly repo_name: string;
  readonly source_file: string;
  readonly start_line: number;
  readonly end_line: number;
  readonly title: string;
  readonly status?: Status | undefined;
}

export interface RejectedView extends Citation, StandingView {
  readonly name: string;
  readonly verdict: Verdict;
  readonly type: "rejected_alternative";
  readonly repo_name: string;
  readonly source_file: string;
  readonly title: string;
}

const openerOf = (unit: Unit): Passage =>
  (unit.decision?.form === "record" ? statingOf(unit)[0] : undefined) ?? (unit.passages[0] as Passage);

const standingIn = ({ decision, document }: Pick<Unit, "decision" | "document">, register: Register): StandingView =>
  decision ? standingView(register.standingOf(decision), document) : {};

/** A record goes by its title as written, since that has the number by which people know it. */
const titleOf = ({ decision, document }: Pick<Unit, "decision" | "document">): string =>
  clip(decision && decision.form !== "record" ? decision.title : document.title);

export function matchView(match: Match, excerpt: Excerpt, rank: number, inquiry: Inquiry): MatchView {
  const { document, decision, restatements } = match;
  const { section } = openerOf(match);
  const isWhole = decision?.form === "record" || decision?.form === "memory";
  const missing = missingTerms(inquiry, match, excerpt.shown);
  return {
    rank,
    repo_name: document.repoName,
    source_file: document.path,
    title: isWhole ? titleOf(match) : clip(document.title),
    heading: (!isWhole && section.title !== document.title && clip(bareHeading(section.title))) || undefined,
    decision_id: decision?.id,
    feature_id: document.featureId,
    phase: phaseOf(document, section),
    relevance: relevanceOf(document),
    date: decision?.date ?? document.date,
    ...standingIn(match, inquiry.register),
    missing_terms: unlessEmpty(missing.slice(0, MOST_MISSING).map(({ text }) => clip(text, TERM_CHARS))),
    also_in: unlessEmpty(
      uniqueBy(restatements, (unit) => unit.document)
        .slice(0, MOST_RESTATEMENTS)
        .map((unit) => ({
          repo_name: unit.document.repoName,
          source_file: unit.document.path,
          start_line: openerOf(unit).start,
        })),
    ),
    ...citationOf(excerpt),
  };
}

export function pointerView(unit: Unit, register: Register): PointerView {
  const { document, decision } = unit;
  const { start, section } = openerOf(unit);
  const end = (statingOf(unit).at(-1) ?? openerOf(unit)).end;
  return {
    repo_name: document.repoName,
    source_file: document.path,
    start_line: start,
    end_line: Math.min(end, start + POINTER_LINES),
    title: decision ? titleOf(unit) : clip(bareHeading(section.title) || document.title),
    status: standingIn(unit, register).status,
  };
}

export function rejectedView(path: RejectedPath, room: number, register: Register): RejectedView {
  const { document, option } = path;
  const { status, superseded_by, superseded_at, note } = standingIn(path, register);
  const isLifted = isDead(status) && status !== "rejected";
  return {
    name: option.name,
    verdict: option.verdict,
    type: "rejected_alternative",
    repo_name: document.repoName,
    source_file: document.path,
    title: titleOf(path),
    status,
    superseded_by,
    superseded_at,
    note: isLifted ? "The decision that turned it down no longer holds." : note,
    ...citationOf(optionExcerpt(document.outline, option, room)),
    lines: undefined,
  };
}
