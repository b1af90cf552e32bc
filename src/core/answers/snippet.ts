import { groupBy } from "../base/collections";
import { roleOf } from "../decisions/headings";
import { headerOf, passageAt } from "../formats/navigation";
import type { Passage } from "../formats/outline";
import { type Hit, hitsWithin } from "../search/hits";
import { coverageOf } from "../search/importance";
import type { Match } from "../search/order";
import { OTHER_WORDS } from "../search/retrieve";
import type { Inquiry } from "../search/search";
import { adjacencyOf } from "../search/tally";
import { statingOf } from "../search/unit";
import { sizeOf } from "../text/content";
import { chosenOption } from "./chosen-option";
import { type Excerpt, ExcerptBuilder } from "./excerpt";
import { focusOn } from "./focus";

/** A match's own lines: those that state it and, where they lack words of the concern, the passage that has them. */

/** The share of the room that such a passage may take. */
const FOCUS_SHARE = 0.45;
const MOST_WEIGHED = 200;
/** Against 1 for a word of the concern that is as important as the average. */
const WEIGHTY = 0.9;
const LEAD_IN_CHARS = 200;
/** Against 1 for a passage that states the decision. */
const [ELSEWHERE, ASIDE] = [0.7, 0.5];

export interface Snippet extends Excerpt {
  /** Whether some of what states the decision is left out. */
  readonly isClipped: boolean;
}

/** A record's status lines and links only repeat titles. */
const isAside = ({ section }: Passage): boolean =>
  (section.index === 0 && section.treeEnd > section.end) || roleOf(section) === "peripheral";

/** Of the decision's passages that are not shown, the one that adds most. One that states it is preferred. */
function telling(match: Match, { importance, query }: Inquiry, builder: ExcerptBuilder): Passage | undefined {
  if (!match.candidate) return undefined;
  const { document, mentions, passages } = match.candidate;
  const shares = importance.shares.map((share, term) => share + OTHER_WORDS * (importance.otherShares[term] as number));
  const hits = hitsWithin(mentions.inText, (passages[0] as Passage).index, (passages.at(-1) as Passage).index);
  const byPassage = [...groupBy(hits, (hit) => passageAt(document.outline, hit.passage))].slice(0, MOST_WEIGHED);
  const shown = byPassage.flatMap(([passage, own]) => (builder.has(passage) ? own : []));
  const stating = new Set(statingOf(match));
  const worthOf = ([passage, own]: [Passage, Hit[]]): number => {
    const isStating = stating.has(passage);
    const known = isStating || !isAside(passage) ? shown : [...shown, ...mentions.inLabel];
    const gain = coverageOf(shares, own, known) - coverageOf(shares, known);
    const fullness = coverageOf(shares, own) + adjacencyOf(own, query.terms.length) / 2;
    if (builder.has(passage)) return fullness;
    return isStating ? gain + fullness : gain > 0 ? (gain + fullness) * (isAside(passage) ? ASIDE : ELSEWHERE) : 0;
  };
  const [best] = byPassage
    .map((each) => ({ passage: each[0], worth: worthOf(each) }))
    .sort((a, b) => b.worth - a.worth || Number(builder.has(b.passage)) - Number(builder.has(a.passage)));
  return best && best.worth > 0 && !builder.has(best.passage) ? best.passage : undefined;
}

/** Without its heading, a line of the context or of the alternatives would pass for what was decided. */
const headingOver = ({ section }: Passage, stating: readonly Passage[]): Passage | undefined =>
  ["background", "alternatives"].includes(roleOf(section)) && !stating.some((each) => each.section === section)
    ? section.passages[0]
    : undefined;

/** Whether the heading over a passage adds a weighty word of the concern to those in the document's title. */
function isAskedFor({ section }: Passage, { candidate }: Match, { importance: { shares }, query }: Inquiry): boolean {
  const [heading] = section.passages;
  if (!candidate || heading?.kind !== "heading") return false;
  const { inText, inLabel } = candidate.mentions;
  const own = hitsWithin(inText, heading.index, heading.index);
  return coverageOf(shares, own, inLabel) - coverageOf(shares, inLabel) >= WEIGHTY / query.terms.length;
}

/** Of a decision in several parts, its opening and the part that has the passage. */
function partWith({ section }: Passage, stating: readonly Passage[]): readonly Passage[] {
  const opening = stating[0]?.section;
  const isPart = section !== opening && stating.some((each) => each.section === section);
  return isPart ? stating.filter((each) => each.section === opening || each.section === section) : stating;
}

const leadsIn = ({ kind, text }: Passage): boolean =>
  kind === "paragraph" && text.length <= LEAD_IN_CHARS && text.endsWith(":");

/** Adds passages in order up to the first that does not fit, so that they make one run. */
function addRun(
  builder: ExcerptBuilder,
  passages: readonly Passage[],
  most: number,
  addFirst: (passage: Passage, room: number) => void,
): void {
  const floor = Math.max(0, builder.remaining - most);
  let hasProse = false;
  for (const [index, passage] of passages.entries()) {
    const room = builder.remaining - floor;
    const isLabel = passage.kind === "heading" || passage.kind === "table-header";
    if ((isLabel || leadsIn(passage)) && hasProse && !builder.wouldFit(passages.slice(index, index + 2), room)) return;
    if (!builder.add(passage, room)) return hasProse && passage.kind === "code" ? undefined : addFirst(passage, room);
    hasProse ||= !isLabel;
  }
}

export function snippetOf(match: Match, inquiry: Inquiry, room: number): Snippet {
  const { outline } = match.document;
  const opener = match.passages[0] as Passage;
  const body = statingOf(match).filter(({ kind }) => kind !== "html");
  const isHeaded = opener.kind === "heading" && match.decision?.form !== "record" && opener !== body[0];
  const stating = [isHeaded ? opener : headerOf(opener), ...body].filter((passage) => passage !== undefined);
  const focus = focusOn(inquiry.query);
  const chosen = match.decision ? chosenOption(match.decision) : [];
  const stated = (passages: readonly Passage[], most: number): ExcerptBuilder => {
    const builder = new ExcerptBuilder(outline, room);
    addRun(builder, [...passages, ...chosen], most, (passage, left) =>
      builder.addAround(passage, left, passage.index === match.candidate?.focus ? focus : undefined),
    );
    return builder;
  };

  let builder = stated(stating, room);
  const passage = telling(match, inquiry, builder);
  if (passage) {
    const size = Math.min(room * FOCUS_SHARE, passage.kind === "heading" ? room : sizeOf(outline, passage) + 4);
    const heading = headingOver(passage, stating);
    const wanted = isAskedFor(passage, match, inquiry) ? partWith(passage, stating) : stating;
    builder = stated(wanted, room - size - (heading ? sizeOf(outline, heading) : 0));
    if (heading) builder.add(heading);
    const next = passage.kind === "heading" ? outline.passages[passage.index + 1] : undefined;
    builder.addAround(passage, room, focus);
    if (next) builder.addAround(next);
  }
  if (builder.isEmpty) builder.addAround(opener, room, focus);
  const excerpt = builder.build();
  const isWhole = ({ start, end }: Passage): boolean =>
    excerpt.whole.some((range) => range.start <= start && end <= range.end);
  return { ...excerpt, isClipped: match.decision !== undefined && !body.every(isWhole) };
}
