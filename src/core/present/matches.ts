import { uniqueBy } from "../base/collections";
import { clip } from "../base/strings";
import type { Phase } from "../document/layout/placement";
import type { Passage } from "../document/outline";
import { phaseOf, type Relevance, relevanceOf } from "../extract/document";
import type { Verdict } from "../extract/framings";
import { bareHeading } from "../extract/headings";
import { type Decision, isTurnedDown } from "../extract/decisions/decisions";
import { type LostOption, optionsOf } from "../extract/lost-options";
import { withoutRecordNumber } from "../language/ids";
import { tellingWordsShared } from "../register/sameness";
import { isDead, type Status } from "../language/statuses";
import type { Dating, Register } from "../register/register";
import { choicePassagesOf, type Unit } from "../register/unit";
import type { Match } from "../search/order";
import type { ScoredPassage } from "../search/retrieve";
import type { Inquiry } from "../search/search";
import { unlessEmpty } from "./budget";
import {
  type Citation,
  citationOf,
  type GitView,
  gitView,
  type LaterView,
  laterView,
  linesCited,
  type StandingView,
  standingView,
} from "./citation";
import { type Snippet } from "./snippets";
import { type LineRange, overlaps } from "../document/text/content";
import { hitsByFieldOf } from "../search/signals";
import { type Term, isFraming } from "../search/terms";
import { optionExcerpt } from "./option-excerpt";

/** A match, a runner-up and a rejected path, as a caller sees them. */

const MOST_RESTATEMENTS = 3;
const LESSER_TITLE_CHARS = 50;
const [MOST_MISSING, TERM_CHARS] = [5, 40];
/** A runner-up is opened by its lines, so they must not be a whole long document. */
const POINTER_LINES = 60;

export interface MatchView extends Citation, StandingView, Dating, GitView {
  readonly rank: number;
  readonly repo_name: string;
  readonly source_file: string;
  readonly title: string;
  readonly heading?: string | undefined;
  readonly decision_id?: string | undefined;
  readonly feature_id?: string | undefined;
  readonly phase: Phase;
  readonly relevance: Relevance;
  readonly later?: readonly LaterView[] | undefined;
  /** In a row of `per_repo`: the names of the options that lost. */
  readonly rejected?: readonly string[] | undefined;
  readonly whole?: true | undefined;
  readonly missing_terms?: readonly string[] | undefined;
  readonly also_in?: readonly { repo_name: string; source_file: string; start_line: number }[] | undefined;
}

export interface PointerView extends GitView {
  readonly repo_name: string;
  readonly source_file: string;
  readonly start_line: number;
  readonly end_line: number;
  readonly title: string;
  readonly status?: Status | undefined;
  readonly statement?: string | undefined;
}

export interface RejectedView extends Citation, StandingView, GitView {
  readonly name: string;
  readonly verdict: Verdict;
  readonly type: "rejected_alternative";
  readonly repo_name: string;
  readonly source_file: string;
  /** That of its decision, unless that is the best match. */
  readonly title?: string | undefined;
}

const openerOf = (unit: Unit): Passage =>
  (unit.decision?.form === "record" ? choicePassagesOf(unit)[0] : undefined) ?? (unit.passages[0] as Passage);

const standingIn = ({ decision, document }: Pick<Unit, "decision" | "document">, register: Register): StandingView =>
  decision ? standingView(register.standingOf(decision), document) : {};

/** A record goes by its title as written, since that has the number by which people know it. */
const titleOf = ({ decision, document }: Pick<Unit, "decision" | "document">): string =>
  clip(decision && decision.form !== "record" ? decision.title : document.title);

export function matchView(match: Match, excerpt: Snippet, rank: number, inquiry: Inquiry): MatchView {
  const { document, decision, restatements } = match;
  const { section } = openerOf(match);
  const isWhole = decision?.form === "record" || decision?.form === "memory";
  const missing = missingTerms(inquiry, match, excerpt.shown);
  return {
    rank,
    repo_name: document.repoName,
    source_file: document.path,
    title: isWhole ? titleOf(match) : clip(document.title, rank === 1 ? undefined : LESSER_TITLE_CHARS),
    heading: (!isWhole && section.title !== document.title && clip(bareHeading(section.title))) || undefined,
    decision_id: decision?.id,
    feature_id: document.featureId,
    phase: phaseOf(document, section),
    relevance: relevanceOf(document),
    ...inquiry.register.datingOf(match),
    ...gitView(document, rank === 1 ? linesCited(excerpt) : undefined),
    ...standingIn(match, inquiry.register),
    later: rank === 1 ? laterView(decision, inquiry.register) : undefined,
    missing_terms: unlessEmpty(missing.slice(0, MOST_MISSING).map(({ text }) => clip(text, TERM_CHARS))),
    also_in: unlessEmpty(
      uniqueBy(rank === 1 ? restatements : [], (unit) => unit.document)
        .slice(0, MOST_RESTATEMENTS)
        .map((unit) => ({
          repo_name: unit.document.repoName,
          source_file: unit.document.path,
          start_line: openerOf(unit).start,
        })),
    ),
    whole: excerpt.isWhole,
    ...citationOf(excerpt),
  };
}

export function pointerView(unit: Unit, register: Register): PointerView {
  const { document, decision } = unit;
  const { start, section } = openerOf(unit);
  const end = (choicePassagesOf(unit).at(-1) ?? openerOf(unit)).end;
  return {
    repo_name: document.repoName,
    source_file: document.path,
    start_line: start,
    end_line: Math.min(end, start + POINTER_LINES),
    title: decision ? titleOf(unit) : clip(bareHeading(section.title) || document.title),
    status: standingIn(unit, register).status,
    ...gitView(document),
  };
}

/** Whether a title has a word of an option's name that the older title lacks. */
const namesAnew = (title: string, name: string, older: string): boolean =>
  tellingWordsShared(title, `${name} ${older}`) > tellingWordsShared(title, older);

export function rejectedView(option: LostOption, room: number, register: Register): RejectedView {
  const { document, owner: decision } = option;
  const { status, superseded_by, superseded_at, note } = standingIn({ document, decision }, register);
  const isLifted = isDead(status) && status !== "rejected";
  const revisit =
    decision &&
    register.laterOf(decision).find(({ record }) => namesAnew(record.title, option.name, decision.title))?.record;

  return {
    name: option.name,
    verdict: option.verdict,
    type: "rejected_alternative",
    repo_name: document.repoName,
    source_file: document.path,
    title: titleOf({ document, decision }),
    status,
    superseded_by,
    superseded_at,
    note: isLifted
      ? "The decision that turned it down no longer holds."
      : (note ?? (revisit && `The title of a later record names it: ${revisit.document.path}`)),
    ...citationOf(optionExcerpt(document.outline, option, room)),
    lines: undefined,
    ...gitView(document),
  };
}

export interface MentionView {
  readonly repo_name: string;
  readonly source_file: string;
  readonly line: number;
  readonly title: string;
}

export const mentionView = ({ found: { document }, passage }: ScoredPassage): MentionView => ({
  repo_name: document.repoName,
  source_file: document.path,
  line: passage < 0 ? 1 : document.outline.blocks.at(passage).start,
  title: clip(withoutRecordNumber(document.title), LESSER_TITLE_CHARS),
});

const [MOST_REJECTED, NAME_CHARS] = [4, 50];

/** The names of the options that a decision turned down. */
export const rejectedBy = (decision: Decision): string[] =>
  optionsOf(decision)
    .options.filter(({ verdict, owner }) => verdict === "rejected" && !isTurnedDown(owner))
    .slice(0, MOST_REJECTED)
    .map(({ name }) => clip(name, NAME_CHARS));

/**
 * The words of the concern that some document has and a match's lines and title lack, so that a partial match says
 * it is one. A successor is shown for what it replaced, whatever its words.
 */
function missingTerms({ query, importance }: Inquiry, { candidate }: Match, lines: readonly LineRange[]): Term[] {
  if (!candidate) return [];
  const { document, found } = candidate;
  const shown = found.inText.filter(({ passage }) =>
    lines.some((range) => overlaps(range, document.outline.blocks.at(passage))),
  );
  const hits = [shown, hitsByFieldOf(candidate).headings, found.inLabel, found.inRepoName].flat();
  const present = new Set(hits.flatMap(({ form }) => form.terms));
  return query.terms.filter((term, index) => importance.mentioned[index] && !present.has(index) && !isFraming(term));
}
