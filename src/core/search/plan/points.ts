import { anyOf, pattern } from "../../base/pattern";
import { head, newlinesIn, oneLine } from "../../base/strings";
import type { Prose } from "../../document/formats/format";
import { trailOf } from "../../document/navigation";
import { type Outline, outlineOf, type Passage } from "../../document/outline";
import { contentOf, overlaps } from "../../document/text/content";
import { bareHeading, roleOf } from "../../extract/headings";
import { LOSERS_COLUMN, tableOf } from "../../extract/options/in-tables";
import { hasNamedLabel } from "../../extract/options/labels";
import { losersAmong } from "../../extract/options/options";
import { sentencesOf, type Span } from "../../language/sentences";

/** Splits a plan into the points that propose something. */

export interface Point {
  /** Counted in the plan. */
  readonly line: number;
  readonly text: string;
  /** The opening says what the plan is for, and is worth an answer only where it conflicts. */
  readonly isOpening: boolean;
}

export interface Plan {
  readonly outline: Outline;
  /** Its title and opening. */
  readonly purpose: string;
  readonly points: readonly Point[];
}

const PURPOSE_CHARS = 400;
const LABEL_WORDS = 3;
const PROPOSES_NOTHING = pattern`^${anyOf`
  non[- ]?goals?, out[- ]of[- ]scope, not (?:doing|in scope), won['’]t do, references?, links, related(?: \w+)?, see also,
  change ?log, (?:table of )?contents, status, current (?:state|situation), prior art,
  (?:\w+ ){0,2}(?:removed|deleted|removals?|deletions?|to (?:remove|delete)), (?:removed|deleted) \w+`}(?:$| ?[:(—–])`;
const METADATA = pattern`^${anyOf`
  status, date, authors?, owners?, deciders?, reviewers?, tags, feature, wave, supersedes, superseded by, related, see also, ADRs?`} ?:`;
/** A lead-in, a question, a pointer, a reason, how things were, or no word at all. */
const SAYS_NOTHING = /[:：?？]$|^(?:See |(?:Rationale|Reason|Why|Before):)|^\P{L}*$/u;
const PLAINLY_PROPOSES = pattern`^${anyOf`use, add, keep, store, build, move, switch, replace, run, (?:we|I)(?: will|['’]ll) use`} `;

const CHOSEN = pattern`\b(?<!not )${anyOf`chosen, selected, recommended, adopted`}\b|[✅✓✔]`;

const isList = ({ kind }: Passage): boolean => kind === "item" || kind === "row";

/** A heading in any form, or a field. */
const isLabel = ({ kind, text, lead }: Passage): boolean =>
  kind === "heading" ||
  kind === "table-header" ||
  (kind === "paragraph" && lead === text && text.split(" ").length <= LABEL_WORDS) ||
  METADATA.test(text);

const isAside = ({ section }: Passage): boolean =>
  ["alternatives", "background"].includes(roleOf(section)) ||
  trailOf(section).some(({ title, index }) => index > 0 && PROPOSES_NOTHING.test(bareHeading(title)));

function sentencesIn({ start, text }: Prose): Omit<Point, "isOpening">[] {
  const ends = ({ at, text: own }: Span): string => text.slice(at, at + own.length + 1);
  return sentencesOf(text).map((span) => ({ line: start + newlinesIn(text.slice(0, span.at)), text: ends(span) }));
}

const itemsIn = ({ start, text, children }: Prose): Omit<Point, "isOpening">[] => [
  { line: start, text: text.replace(/^\[[ xX]\] /, "") },
  ...children.flatMap(itemsIn),
];

function piecesOf(passage: Passage): Omit<Point, "isOpening">[] {
  const { kind, start, prose: statements } = passage;
  if (kind === "item") return statements.flatMap(itemsIn);
  if (kind !== "row") return statements.flatMap((each) => [...sentencesIn(each), ...each.children.flatMap(itemsIn)]);
  const { columns } = tableOf(passage);
  const cells = statements
    .map(({ text }) => text)
    .filter((text, column) => /\p{L}/u.test(text) && !LOSERS_COLUMN.test(columns[column] ?? ""));
  return [{ line: start, text: cells.join(" | ") }];
}

/** Of options that are set side by side, only one that is marked as chosen is proposed. */
const isWeighedOnly = (passage: Passage): boolean =>
  passage.kind === "row" && tableOf(passage).layout === "option-rows" && !CHOSEN.test(passage.text);

const isStruck = ({ marks, text }: Passage): boolean =>
  marks.some(({ kind, at, end }) => kind === "struck" && end - at > text.length / 2);

/** The first paragraph, unless it is itself one of the plan's proposals. */
function openingOf(outline: Outline, [first, ...rest]: readonly Passage[]): Passage | undefined {
  if (first?.kind !== "paragraph" || rest.length === 0 || first.section.index > 1) return undefined;
  if (first.section.index === 1 && outline.sections[0]?.level !== 0 && roleOf(first.section) === "decision")
    return undefined;
  return rest.some(isList) || (first.section.level > 0 && !PLAINLY_PROPOSES.test(first.text)) ? first : undefined;
}

export function planOf(markdown: string): Plan {
  const outline = outlineOf({ path: "plan.md", content: contentOf(new TextEncoder().encode(markdown)) });
  const turnedDown = losersAmong(outline.passages).options.filter(({ inProse }) => !inProse);
  const prose = outline.passages.filter((passage) => passage.isProse && !isLabel(passage));
  const opening = openingOf(outline, prose);
  const points = prose
    .filter((passage) => !isAside(passage) && !isStruck(passage) && !isWeighedOnly(passage))
    .flatMap((passage) =>
      piecesOf(passage).map(({ line, text }) => ({ line, text: oneLine(text), isOpening: passage === opening })),
    )
    .filter(({ text }) => !SAYS_NOTHING.test(text) && (!hasNamedLabel(text) || CHOSEN.test(text)))
    .filter(({ line }) => !turnedDown.some((option) => overlaps(option, { start: line, end: line })));
  const purpose = [outline.firstHeading?.title, (opening ?? prose.find(isAside))?.text].filter(Boolean).join(". ");
  return { outline, purpose: head(oneLine(purpose), PURPOSE_CHARS), points };
}
