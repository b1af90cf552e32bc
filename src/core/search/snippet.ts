import { decisionPassagesOf } from "../decisions/decision-section";
import { bareHeading, decisionIdIn, roleOf } from "../decisions/headings";
import { isSingleDecision, isSupersededDecision } from "../decisions/single-decisions";
import { sizeOf, textOf } from "../markdown/content";
import { type Excerpt, ExcerptBuilder, type Focus } from "../markdown/excerpt";
import { outlineOf, type Passage, subtreeOf, tableHeaderOf } from "../markdown/outline";
import type { Query } from "./query";
import type { Match } from "./rank";
import { scanWords } from "./tokens";

/** Chooses the lines of a match to show: those that state the decision, and those that mention the concern. */

/** Shares of the room: an ADR's Decision is sure of this much, and no single passage takes more than that. */
const DECISION_SHARE = 0.5;
const PASSAGE_SHARE = 0.6;
/** A further passage is joined when it scores this share of the best one. */
const WORTH_JOINING = 0.6;
const MOST_JOINED = 5;
const SHORT_SECTION = 900;
const HEADING_CHARS = 200;

/** Finds the first word of the concern in a text; a synonym only when the word itself is not there. */
export const focusOn =
  (query: Query): Focus =>
  (text) => {
    const bytes = new TextEncoder().encode(text);
    const firstAt = new Map<number, number>();
    const uses = new Map<number, number>();
    scanWords(bytes, 0, bytes.length, ({ token }, offset) => {
      if (!query.formsByFirstToken.has(token)) return;
      if (!firstAt.has(token)) firstAt.set(token, offset);
      uses.set(token, (uses.get(token) ?? 0) + 1);
    });
    const present = query.forms.filter(({ tokens }) => firstAt.has(tokens[0] ?? 0));
    const rarestFirst = present.sort(
      (a, b) =>
        Number(a.isSynonym) - Number(b.isSynonym) ||
        (uses.get(a.tokens[0] ?? 0) ?? 0) - (uses.get(b.tokens[0] ?? 0) ?? 0),
    );
    return new TextDecoder().decode(bytes.subarray(0, firstAt.get(rarestFirst[0]?.tokens[0] ?? 0) ?? 0)).length;
  };

const isTitle = ({ kind, section }: Passage): boolean =>
  kind === "heading" && section.index === 0 && section.level === 1;

/** Adds what makes a passage readable: its heading and, for a row, the table's header. */
function addSetting(builder: ExcerptBuilder, passage: Passage): void {
  const [first] = passage.section.passages;
  const header = tableHeaderOf(passage);
  if (header) builder.add(header);
  if (first?.kind === "heading" && !isTitle(first)) builder.add(first, HEADING_CHARS);
}

/** The passages that a passage cannot be understood without: the body of a heading, the list after a colon. */
function sequelOf({ document: { content } }: Match, passage: Passage): readonly Passage[] {
  const { section } = passage;
  if (passage.kind === "heading") return subtreeOf(outlineOf(content), section).flatMap(({ passages }) => passages);
  if (decisionIdIn(bareHeading(section.title))) return section.passages;
  if (passage.kind === "table-header" || /:\W{0,2}$/.test(textOf(content, passage).slice(-4)))
    return section.passages.slice(section.passages.indexOf(passage));
  const standsAlone =
    passage.kind === "row" || isSingleDecision(content, passage) || sizeOf(content, section) > SHORT_SECTION;
  return standsAlone ? [] : section.passages;
}

function passagesToJoin({ document, passages, status }: Match): Passage[] {
  const least = WORTH_JOINING * (passages[0]?.score ?? 0);
  const strong = passages
    .slice(0, MOST_JOINED)
    .filter(({ score }) => score >= least)
    .map(({ passage }) => passage);
  // One status stands for the whole snippet, so a feature's live and dead decisions are never mixed.
  const isAsLive = (passage: Passage): boolean =>
    isSupersededDecision(document.content, passage) === (status === "superseded");
  return document.status === undefined ? strong.filter(isAsLive) : strong;
}

export function snippetOf(match: Match, query: Query, room: number): Excerpt {
  const { content, kind } = match.document;
  const builder = new ExcerptBuilder(content, room);
  const focus = focusOn(query);
  if (match.entry) {
    builder.addAround(match.entry, room, focus);
    return builder.build();
  }

  const joined = passagesToJoin(match).filter((passage) => !isTitle(passage));
  const decision = kind === "adr" || joined.length === 0 ? decisionPassagesOf(content) : [];
  builder.addRun(decision, room * DECISION_SHARE);
  const inDecision = (passage: Passage): number => Number(kind === "adr" && roleOf(passage.section) === "decision");
  for (const [index, passage] of joined.toSorted((a, b) => inDecision(b) - inDecision(a)).entries()) {
    if (index > 0 && sizeOf(content, passage) > builder.remaining && builder.remaining < room / 4) continue;
    builder.addAround(passage, Math.min(room * PASSAGE_SHARE, builder.remaining - HEADING_CHARS / 2), focus);
    if (!builder.has(passage)) continue;
    addSetting(builder, passage);
    builder.addRun(sequelOf(match, passage), room * (index === 0 ? 0.4 : 0.2));
  }
  builder.addRun(decision, room);
  if (builder.isEmpty) builder.addAround(outlineOf(content).passages[0] ?? { start: 1, end: 1 }, room, focus);
  return builder.build();
}
