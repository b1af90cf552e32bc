import { groupBy } from "../base/collections";
import { matchesIn } from "../base/pattern";
import { head } from "../base/strings";
import { headerOf, passageAt, passagesWithin } from "../document/navigation";
import type { Passage } from "../document/outline";
import { sizeOf } from "../document/text/content";
import type { Decision } from "../extract/decisions/decisions";
import { roleOf } from "../extract/headings";
import { POINTER } from "../extract/options/labels";
import { optionsPointedAt } from "../extract/options/options";
import { choicePassagesOf } from "../register/unit";
import { adjacencyOf, coverageOf } from "../search/bm25";
import { type Hit, hitsWithin } from "../search/hits";
import type { Match } from "../search/order";
import type { Inquiry } from "../search/search";
import { type Excerpt, ExcerptBuilder, focusOn } from "./excerpt";

/** A match's own lines: those that state it and, where they lack words of the concern, the passage that has them. */

/** A decision that is longer than this says for itself what was chosen. */
const TERSE = 400;
const SAYS_WHAT_IT_IS = /^(?::| [—–(-])/;

/** "We chose Option B" tells nothing, so this gives the passages that set out that option. */
function chosenOption({ choicePassages, passages, document }: Decision): readonly Passage[] {
  const said = choicePassages.map(({ text }) => head(text, TERSE)).join("\n");
  const named = said.length < TERSE ? matchesIn(said, POINTER)[0] : undefined;
  if (!named || SAYS_WHAT_IT_IS.test(said.slice(named.index + named[0].length))) return [];
  return optionsPointedAt(passages).flatMap((option) => passagesWithin(document.outline, option));
}

/** The share of the room that such a passage may take. */
const FOCUS_SHARE = 0.45;
/** In less, a line of its context would crowd out what a record chose. */
const ROOM_FOR_TWO = 500;
const MOST_WEIGHED = 200;
/** Against 1 for a word of the concern that is as important as the average. */
const WEIGHTY = 0.9;
/** Against 1 for a passage that states the decision. */
const [ELSEWHERE, ASIDE] = [0.7, 0.5];

export interface Snippet extends Excerpt {
  /** Whether some of what states the decision is left out. */
  readonly isClipped: boolean;
  /** Set where it is all of its record. */
  readonly isWhole?: true;
}

/** A record's status lines and links only repeat titles. */
const isAside = ({ section }: Passage): boolean =>
  (section.index === 0 && section.treeEnd > section.end) || roleOf(section) === "peripheral";

/** Of the decision's passages that are not shown, the one that adds most. One that states it is preferred. */
function telling(match: Match, { importance, query }: Inquiry, builder: ExcerptBuilder): Passage | undefined {
  if (!match.candidate) return match.namedIn && !builder.has(match.namedIn) ? match.namedIn : undefined;
  const { document, found, passages } = match.candidate;
  const shares = importance.allShares;
  const hits = hitsWithin(found.inText, (passages[0] as Passage).index, (passages.at(-1) as Passage).index);
  const byPassage = [...groupBy(hits, (hit) => passageAt(document.outline, hit.passage))].slice(0, MOST_WEIGHED);
  const shown = byPassage.flatMap(([passage, own]) => (builder.has(passage) ? own : []));
  const choicePassages = new Set(choicePassagesOf(match));
  const worthOf = ([passage, own]: [Passage, Hit[]]): number => {
    const statesChoice = choicePassages.has(passage);
    const known = statesChoice || !isAside(passage) ? shown : [...shown, ...found.inLabel];
    const gain = coverageOf(shares, own, known) - coverageOf(shares, known);
    const fullness = coverageOf(shares, own) + adjacencyOf(own, query.terms.length) / 2;
    if (builder.has(passage)) return fullness;
    return statesChoice ? gain + fullness : gain > 0 ? (gain + fullness) * (isAside(passage) ? ASIDE : ELSEWHERE) : 0;
  };
  const [best] = byPassage
    .map((each) => ({ passage: each[0], worth: worthOf(each) }))
    .sort((a, b) => b.worth - a.worth || Number(builder.has(b.passage)) - Number(builder.has(a.passage)));
  return best && best.worth > 0 && !builder.has(best.passage) ? best.passage : undefined;
}

/** Without its heading, a line of the context or of the alternatives would pass for what was decided. */
const headingOver = ({ section }: Passage, choicePassages: readonly Passage[]): Passage | undefined =>
  ["background", "alternatives"].includes(roleOf(section)) && !choicePassages.some((each) => each.section === section)
    ? section.passages[0]
    : undefined;

/** Whether the heading over a passage adds a weighty word of the concern to those in the document's title. */
function isAskedFor({ section }: Passage, { candidate }: Match, { importance: { shares }, query }: Inquiry): boolean {
  const [heading] = section.passages;
  if (!candidate || heading?.kind !== "heading") return false;
  const { inText, inLabel } = candidate.found;
  const own = hitsWithin(inText, heading.index, heading.index);
  return coverageOf(shares, own, inLabel) - coverageOf(shares, inLabel) >= WEIGHTY / query.terms.length;
}

/** Of a decision in several parts, its opening and the part that has the passage. */
function partWith({ section }: Passage, choicePassages: readonly Passage[]): readonly Passage[] {
  const opening = choicePassages[0]?.section;
  const isPart = section !== opening && choicePassages.some((each) => each.section === section);
  return isPart
    ? choicePassages.filter((each) => each.section === opening || each.section === section)
    : choicePassages;
}

/** `addMore` may add to what states it. */
export function snippetOf(
  match: Match,
  inquiry: Inquiry,
  room: number,
  addMore?: (builder: ExcerptBuilder) => void,
): Snippet {
  const { outline } = match.document;
  const opener = match.passages[0] as Passage;
  const body = choicePassagesOf(match).filter(({ kind }) => kind !== "html");
  const isHeaded = opener.kind === "heading" && match.decision?.form !== "record" && opener !== body[0];
  const choicePassages = [isHeaded ? opener : headerOf(opener), ...body].filter((passage) => passage !== undefined);
  const focus = focusOn(inquiry.query);
  const chosen = match.decision ? chosenOption(match.decision) : [];
  const stated = (passages: readonly Passage[], most: number): ExcerptBuilder => {
    const builder = new ExcerptBuilder(outline, room);
    builder.addRun([...passages, ...chosen], most, (passage) =>
      passage.index === match.candidate?.focus ? focus : undefined,
    );
    return builder;
  };

  let builder = stated(choicePassages, room);
  const passage = telling(match, inquiry, builder);
  const isChoiceAlone =
    room < ROOM_FOR_TWO && match.decision?.form === "record" && match.decision.statement !== "" && !match.namedIn;
  if (passage && (!isChoiceAlone || choicePassages.includes(passage))) {
    const size = Math.min(room * FOCUS_SHARE, passage.kind === "heading" ? room : sizeOf(outline, passage) + 4);
    const heading = headingOver(passage, choicePassages);
    const wanted = isAskedFor(passage, match, inquiry) ? partWith(passage, choicePassages) : choicePassages;
    builder = stated(wanted, room - size - (heading ? sizeOf(outline, heading) : 0));
    if (heading) builder.add(heading);
    const next = passage.kind === "heading" ? outline.passages[passage.index + 1] : undefined;
    builder.addAround(passage, room, focus);
    if (next) builder.addAround(next);
  }
  if (builder.isEmpty) builder.addAround(opener, room, focus);
  addMore?.(builder);
  const excerpt = builder.build();
  const isWhole = ({ start, end }: Passage): boolean =>
    excerpt.whole.some((range) => range.start <= start && end <= range.end);
  return { ...excerpt, isClipped: match.decision !== undefined && !body.every(isWhole) };
}
