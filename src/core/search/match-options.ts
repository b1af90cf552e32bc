import type { Document } from "../decisions/catalog/document";
import { adrFinder } from "../decisions/catalog/supersession";
import { bareHeading, decisionIdIn } from "../decisions/headings";
import { mayNameOption } from "../decisions/options/options";
import { referencesIn } from "../decisions/records/references";
import { passageAt, subtreeOf } from "../formats/navigation";
import type { Passage, Section } from "../formats/outline";
import { head } from "../text/clipping";
import { type LineRange, overlaps, textOf } from "../text/content";
import type { Match } from "./rank";

/** Finds where the matches that are shown give their rejected options. */

export interface ShownMatch {
  readonly match: Match;
  readonly lines: readonly LineRange[];
}

export interface Source {
  readonly document: Document;
  readonly passages: readonly Passage[];
  /** Whether it has further passages that may name an option. */
  readonly isPartial: boolean;
}

/** A match's further options wait until every match has had this many. The best match's never wait. */
export const FIRST_TURN = 2;
/** A sub-section with no more passages than this is taken to be about one decision. */
const SHORT_SECTION = 12;
const CITING_CHARS = 2000;

const isOneDecision = ({ title, level, passages }: Section): boolean =>
  decisionIdIn(bareHeading(title)) !== undefined || (level > 2 && passages.length <= SHORT_SECTION);

/** An ADR is one decision, so all its options count. A longer document has many, so only those in view do. */
function passagesBehind({ match: { document, entry }, lines }: ShownMatch): readonly Passage[] {
  const outline = document.outline;
  if (document.kind === "adr") return outline.passages;
  if (document.kind === "docs") return [];
  const inView = outline.passages.filter((passage) =>
    (entry ? [entry] : lines).some((range) => overlaps(range, passage)),
  );
  const decisions = entry ? [] : [...new Set(inView.map(({ section }) => section))].filter(isOneDecision);
  const around = decisions.flatMap((section) => subtreeOf(section)).flatMap(({ passages }) => passages);
  return [...new Set([...inView, ...around])].sort((a, b) => a.start - b.start);
}

/** A feature's documents often restate a decision and leave its alternatives to the one ADR that they cite. */
function adrBehind({ document, passages: [best] }: Match, documents: readonly Document[]): Document | undefined {
  const references =
    best && document.kind !== "adr"
      ? referencesIn(head(textOf(document.outline, passageAt(document.outline, best.index)), CITING_CHARS))
      : [];
  if (references.length === 0) return undefined;
  const find = adrFinder(documents.filter(({ kind, repoName }) => kind === "adr" && repoName === document.repoName));
  const [only, ...others] = new Set(references.flatMap((reference) => find(reference, document.path) ?? []));
  return others.length === 0 ? only : undefined;
}

/** MADR lists its options bare, and gives their reasons under headings further down. */
const headingsFirst = (passages: readonly Passage[]): Passage[] =>
  passages.toSorted((a, b) => Number(b.kind === "heading") - Number(a.kind === "heading"));

/**
 * For each match, the passages to parse. Parsing is the slow part of an answer, so a later match is read only as far
 * as the response, with room for about `capacity` options, could show.
 */
export function sourcesFor(shown: readonly ShownMatch[], documents: readonly Document[], capacity: number): Source[][] {
  let taken = 0;
  return shown.map((each, place) => {
    const take = (document: Document, all: readonly Passage[]): Source => {
      const likely = all.filter((passage) => mayNameOption(passage));
      const promised = FIRST_TURN * (shown.length - place - 1);
      const quota = place === 0 ? Infinity : Math.max(FIRST_TURN, capacity - taken - promised);
      const isPartial = likely.length > quota;
      const passages = isPartial ? headingsFirst(likely).slice(0, quota) : likely;
      taken += passages.length;
      return { document, passages, isPartial };
    };
    const adr = adrBehind(each.match, documents);
    const cited = adr ? [take(adr, adr.outline.passages)] : [];
    return [...cited, take(each.match.document, passagesBehind(each))];
  });
}
