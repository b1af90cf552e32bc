import { groupBy } from "../base/collections";
import { decisionPassagesOf } from "../decisions/decision-section";
import { bareHeading, decisionIdIn, roleOf } from "../decisions/headings";
import { isSingleDecision, statusOfDecision } from "../decisions/single-decisions";
import { isDead } from "../decisions/status";
import { headerOf, passageAt, subtreeOf } from "../formats/navigation";
import type { Passage } from "../formats/outline";
import type { Query } from "../search/query";
import { type Match, statusOf } from "../search/rank";
import { bestFirst } from "../search/score";
import { WEIGHTS } from "../search/weights";
import { sizeOf, textOf } from "../text/content";
import { tokensIn } from "../text/tokens";
import { type Excerpt, ExcerptBuilder, type Focus } from "./excerpt";

/** Chooses the lines of a match to show: those that state the decision, and those that mention the concern. */

/** Shares of the room: an ADR's Decision is sure of this much, and no single passage takes more than that. */
const DECISION_SHARE = 0.5;
const PASSAGE_SHARE = 0.6;
/** What follows the best passage may take this share, and half of it after any other. */
const SEQUEL_SHARE = 0.3;
const PASSAGES_WEIGHED = 24;
const MOST_JOINED = 6;
const SHORT_SECTION = 900;
const HEADING_CHARS = 200;

/** Finds the word of the concern that a text uses least; a synonym only when no word itself is there. */
const focusOn =
  ({ forms }: Query): Focus =>
  (text) => {
    const words = [...text.matchAll(/[\p{L}\p{N}\p{M}]{1,40}/gu)].flatMap(({ 0: run, index }) =>
      tokensIn(run).map((token) => ({ token, index })),
    );
    const places = groupBy(words.keys(), (position) => words[position]?.token);
    const mentions = forms.map(({ tokens, isSynonym }) => ({
      isSynonym,
      at: (places.get(tokens[0]) ?? []).filter((position) =>
        tokens.every((token, offset) => words[position + offset]?.token === token),
      ),
    }));
    const [rarest] = mentions
      .filter(({ at }) => at.length > 0)
      .sort((a, b) => Number(a.isSynonym) - Number(b.isSynonym) || a.at.length - b.at.length);
    return words[rarest?.at[0] ?? 0]?.index ?? 0;
  };

const isTitle = ({ kind, section }: Passage): boolean =>
  kind === "heading" && section.index === 0 && section.level === 1;

/** Adds what makes a passage readable: its heading and, for a row, the table's header. */
function addSetting(builder: ExcerptBuilder, passage: Passage): void {
  const [first] = passage.section.passages;
  const header = headerOf(passage);
  if (header) builder.add(header);
  if (first?.kind === "heading" && !isTitle(first)) builder.add(first, HEADING_CHARS);
}

/** The passages that a passage cannot be understood without: the body of a heading, the list after a colon. */
function sequelOf({ document: { outline } }: Match, passage: Passage): readonly Passage[] {
  const { section } = passage;
  if (passage.kind === "heading") return subtreeOf(section).flatMap(({ passages }) => passages);
  if (decisionIdIn(bareHeading(section.title))) return section.passages;
  if (passage.kind === "table-header" || /:\W{0,2}$/.test(textOf(outline, passage).slice(-4)))
    return section.passages.slice(section.passages.indexOf(passage));
  const standsAlone =
    passage.kind === "row" ||
    section.index === 0 ||
    isSingleDecision(outline, passage) ||
    sizeOf(outline, section) > SHORT_SECTION;
  return standsAlone ? [] : section.passages;
}

const isAside = ({ section }: Passage): boolean =>
  (section.index === 0 && section.treeEnd > section.end) || roleOf(section) === "peripheral";

/** The best passage, and after it those that score nearly as well, decisions first. */
function passagesToJoin(match: Match): Passage[] {
  const { document, passages, labelCoverage } = match;
  const read = passages
    .slice(0, PASSAGES_WEIGHED)
    .map((scored) => ({ ...scored, passage: passageAt(document.outline, scored.index) }));
  const coveredElsewhere = Math.max(
    labelCoverage,
    ...read.filter(({ passage }) => !isAside(passage)).map(({ coverage }) => coverage),
  );
  // An ADR's status lines and links repeat titles, and are worth showing only for a word that the rest of it lacks.
  const isNoise = ({ passage, coverage }: { passage: Passage; coverage: number }): boolean =>
    document.kind === "adr" && isAside(passage) && coverage <= coveredElsewhere;
  const [best, ...others] = read.filter((scored) => !isNoise(scored));
  if (!best) return [];
  const isDecision = (passage: Passage): boolean =>
    roleOf(passage.section) === "decision" || isSingleDecision(document.outline, passage);
  // One status stands for the whole snippet, so a feature's live and dead decisions are never mixed.
  const isAsLive = (passage: Passage): boolean =>
    document.status !== undefined || isDead(statusOfDecision(document.outline, passage)) === isDead(statusOf(match));
  const strong = others
    .map(({ passage, score }) => ({ passage, score: score * (isDecision(passage) ? WEIGHTS.snippetDecision : 1) }))
    .filter(({ score }) => score >= WEIGHTS.snippetJoin * best.score)
    .sort(bestFirst)
    .slice(0, MOST_JOINED);
  return [best.passage, ...strong.map(({ passage }) => passage).filter(isAsLive)];
}

export function snippetOf(match: Match, query: Query, room: number): Excerpt {
  const { outline, kind } = match.document;
  const builder = new ExcerptBuilder(outline, room);
  const focus = focusOn(query);
  if (match.entry) {
    builder.addAround(match.entry, room, focus);
    return builder.build();
  }

  const joined = passagesToJoin(match).filter((passage) => !isTitle(passage));
  const decision = kind === "adr" || joined.length === 0 ? decisionPassagesOf(outline) : [];
  const statement = decision.find((passage) => passage.kind !== "heading");
  builder.addRun(decision, joined.every((passage) => passage === statement) ? room : room * DECISION_SHARE, focus);
  const inDecision = (passage: Passage): number => Number(kind === "adr" && roleOf(passage.section) === "decision");
  for (const [index, passage] of joined.toSorted((a, b) => inDecision(b) - inDecision(a)).entries()) {
    if (index > 0 && sizeOf(outline, passage) > builder.remaining && builder.remaining < room / 4) continue;
    builder.addAround(passage, Math.min(room * PASSAGE_SHARE, builder.remaining - HEADING_CHARS / 2), focus);
    if (!builder.has(passage)) continue;
    addSetting(builder, passage);
    builder.addRun(sequelOf(match, passage), room * (index === 0 ? SEQUEL_SHARE : SEQUEL_SHARE / 2));
  }
  builder.addRun(decision, room);
  if (builder.isEmpty) builder.addAround(outline.passages[0] ?? { start: 1, end: 1 }, room, focus);
  return builder.build();
}
