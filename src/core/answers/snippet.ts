import { roleOf } from "../decisions/headings";
import { headerOf, passageAt } from "../formats/navigation";
import type { Passage } from "../formats/outline";
import { coverageOf } from "../search/importance";
import type { Match } from "../search/order";
import type { Inquiry } from "../search/search";
import { fieldsOf } from "../search/signals";
import { statingOf } from "../search/unit";
import { type Excerpt, ExcerptBuilder } from "./excerpt";
import { focusOn } from "./focus";

/** A match's own lines: those that state it and, where they lack words of the concern, the passage that has them. */

/** The share of the room that such a passage may take. */
const FOCUS_SHARE = 0.45;

export interface Snippet extends Excerpt {
  /** Whether some of what states the decision is left out. */
  readonly isClipped: boolean;
}

/** A record's status lines and links only repeat titles. */
const isAside = ({ section }: Passage): boolean =>
  (section.index === 0 && section.treeEnd > section.end) || roleOf(section) === "peripheral";

function telling(
  { candidate }: Match,
  { importance: { shares } }: Inquiry,
  builder: ExcerptBuilder,
): Passage | undefined {
  if (!candidate) return undefined;
  const { document, focus, mentions } = candidate;
  const passage = passageAt(document.outline, focus);
  const shown = mentions.inText.filter(
    (hit) => hit.passage !== focus && builder.has(document.outline.blocks.at(hit.passage)),
  );
  const known = [shown, ...(isAside(passage) || passage.kind === "heading" ? [mentions.inLabel] : [])];
  const adds = coverageOf(shares, fieldsOf(candidate).focus, ...known) > coverageOf(shares, ...known);
  return adds && !builder.has(passage) ? passage : undefined;
}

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
    if (isLabel && hasProse && !builder.wouldFit(passages.slice(index, index + 2), room)) return;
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
  const stated = (most: number): ExcerptBuilder => {
    const builder = new ExcerptBuilder(outline, room);
    addRun(builder, stating, most, (passage, left) =>
      builder.addAround(passage, left, passage.index === match.candidate?.focus ? focus : undefined),
    );
    return builder;
  };

  let builder = stated(room);
  const passage = telling(match, inquiry, builder);
  if (passage) {
    const size = Math.min(
      room * FOCUS_SHARE,
      (outline.lineStarts[passage.end] as number) - (outline.lineStarts[passage.start - 1] as number) + 4,
    );
    builder = stated(room - size);
    builder.addAround(passage, room, focus);
  }
  if (builder.isEmpty) builder.addAround(opener, room, focus);
  const excerpt = builder.build();
  const isWhole = ({ start, end }: Passage): boolean =>
    excerpt.whole.some((range) => range.start <= start && end <= range.end);
  return { ...excerpt, isClipped: match.decision !== undefined && !body.every(isWhole) };
}
