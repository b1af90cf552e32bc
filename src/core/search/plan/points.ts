import { LIMITS } from "../../base/limits";
import { anyOf, pattern } from "../../base/pattern";
import { head, newlinesIn, oneLine } from "../../base/strings";
import type { Prose } from "../../document/formats/format";
import type { FormatName } from "../../document/layout/paths";
import { inlineOf, trailOf } from "../../document/navigation";
import { Outline, outlineOf, Passage, Section } from "../../document/outline";
import { type Content, contentOf, textOf, wholeText } from "../../document/text/content";
import { bareHeading, roleOf } from "../../extract/headings";
import { entrantInRow, LOSERS_COLUMN, tableOf } from "../../extract/options/in-tables";
import { hasNamedLabel } from "../../extract/options/labels";
import { markInTitle } from "../../extract/options/marks";
import { losersAmong } from "../../extract/options/options";
import { proposalsIn } from "../../language/proposals";
import { sentencesOf } from "../../language/sentences";

/** Splits a plan into its points. */

export interface Point {
  /** Counted in the plan. */
  readonly line: number;
  readonly text: string;
  /** A heading, a field or the opening mostly frames the others, and is worth an answer only where it conflicts. */
  readonly isFrame: boolean;
  /** The heading over it. */
  readonly heading: string;
  readonly passage: Passage;
}

export interface Plan {
  readonly outline: Outline;
  /** Its title and opening. */
  readonly purpose: string;
  readonly points: readonly Point[];
  /** Those that propose nothing, without their sub-sections. */
  readonly skipped: readonly Section[];
}

type Piece = Pick<Point, "line" | "text">;

const PURPOSE_CHARS = 400;
const LABEL_WORDS = 3;
const LINES_ROUND_A_FENCE = 2;

const PROPOSES_NOTHING = pattern`^${anyOf`
  non[- ]?goals?, out[- ]of[- ]scope, not (?:doing|in scope), won['’]t do, references?, links, related(?: (?:work|decisions|documents|ADRs))?, see also,
  change ?log, (?:table of )?contents, status, current (?:state|situation), prior art,
  (?:\w+ ){0,2}(?:removed|deleted|removals|deletions|to (?:remove|delete))`}(?::?$| \()`;
const METADATA = pattern`^${anyOf`
  status, date, authors?, owners?, deciders?, reviewers?, tags, feature, wave, supersedes, superseded by, related, see also, ADRs?`} ?:`;
/** A lead-in, a question, a pointer, a reason, or how things were. */
const SAYS_LITTLE = /[:：?？]$|^(?:See |(?:Rationale|Reason|Why):)/;
const SAYS_NOTHING = /^Before:|^\P{L}*$/u;

const isLabel = ({ kind, text, lead }: Passage): boolean =>
  kind === "heading" || (kind === "paragraph" && lead === text && text.split(" ").length <= LABEL_WORDS);

const isSkipped = (section: Section): boolean =>
  ["alternatives", "background"].includes(roleOf(section)) ||
  trailOf(section).some(({ title, index }) => index > 0 && PROPOSES_NOTHING.test(bareHeading(title)));

function sentencesIn({ start, text }: Pick<Prose, "start" | "text">): Piece[] {
  let [line, counted] = [start, 0];
  return sentencesOf(text).map(({ at, end }) => {
    line += newlinesIn(text.slice(counted, (counted = at)));
    return { line, text: text.slice(at, end) };
  });
}

const itemsIn = ({ start, text, children }: Prose): Piece[] => [
  { line: start, text: text.replace(/^\[[ xX]\] /, "") },
  ...children.flatMap(itemsIn),
];

const ITEM_MARKER = /^[ \t>]{0,40}(?:[-*+]|\d{1,9}[.)]) /gm;

/** A passage that is too long to be parsed is cut into sentences as it is written. */
function piecesOfLong(passage: Passage): Piece[] {
  const { outline } = passage.section;
  const written = textOf(outline, passage).replace(ITEM_MARKER, "。");
  return sentencesIn({ start: passage.start, text: written }).map(({ line, text }) => ({
    line,
    text: inlineOf(outline, text.replace(/。$/, "")).text + text.slice(LIMITS.parsedPassageChars),
  }));
}

function piecesOf(passage: Passage): Piece[] {
  const { kind, start, section } = passage;
  if (kind === "heading") return [{ line: start, text: bareHeading(section.title) }];
  if (passage.isTooLong) return piecesOfLong(passage);
  const { prose } = passage;
  if (kind === "item") return prose.flatMap(itemsIn);
  if (kind !== "row") return prose.flatMap((each) => [...sentencesIn(each), ...each.children.flatMap(itemsIn)]);
  const { columns } = tableOf(passage);
  const cells = prose
    .map(({ text }) => text)
    .filter((text, column) => /\p{L}/u.test(text) && !LOSERS_COLUMN.test(columns[column] ?? ""));
  return [{ line: start, text: cells.join(" | ") }];
}

/** Of options that are set side by side, only one that is marked as chosen is proposed. */
const isWeighedOnly = (passage: Passage): boolean =>
  passage.kind === "row" &&
  tableOf(passage).layout === "option-rows" &&
  entrantInRow(passage)[0]?.candidate.mark !== "chosen";

const isStruck = ({ marks, text }: Passage): boolean =>
  marks.some(({ kind, at, end }) => kind === "struck" && end - at > text.length / 2);

/** The first paragraph, where it leads up to the rest. */
function openingOf(outline: Outline, [first, ...rest]: readonly Passage[]): Passage | undefined {
  if (first?.kind !== "paragraph" || rest.length === 0 || first.section.index > 1) return undefined;
  if (first.section.index === 1 && outline.sections[0]?.level !== 0 && roleOf(first.section) === "decision")
    return undefined;
  const hasList = rest.some(({ kind }) => kind === "item" || kind === "row");
  return hasList || first.section.level > 0 ? first : undefined;
}

function planIn(outline: Outline): Plan {
  const turnedDown = new Set(
    losersAmong(outline.passages).options.flatMap(({ inProse, start, end }) =>
      inProse ? [] : Array.from({ length: end - start + 1 }, (_, offset) => start + offset),
    ),
  );
  const prose = outline.passages.filter(({ isProse, kind }) => isProse && kind !== "table-header");
  const body = prose.filter((passage) => !isLabel(passage) && !METADATA.test(passage.text));
  const opening = openingOf(outline, body);
  const points = prose
    .filter((passage) => !isSkipped(passage.section) && !isStruck(passage) && !isWeighedOnly(passage))
    .flatMap((passage) =>
      piecesOf(passage).map(({ line, text: written }) => {
        const text = oneLine(written);
        const isFrame = passage === opening || isLabel(passage) || METADATA.test(text) || SAYS_LITTLE.test(text);
        return {
          line,
          text,
          isFrame: isFrame && !proposalsIn(text).some(({ objects }) => objects.length > 0),
          heading: bareHeading(passage.section.title),
          passage,
        };
      }),
    )
    .filter(
      ({ line, text }) =>
        !turnedDown.has(line) &&
        !SAYS_NOTHING.test(text) &&
        (!hasNamedLabel(text) || markInTitle(text.replaceAll(" | ", ", ")) === "chosen"),
    );
  const skipped = outline.sections.filter(
    (section) => isSkipped(section) && !(section.parent && isSkipped(section.parent)),
  );
  const purpose = [outline.firstHeading?.text, opening?.text].filter(Boolean).join(". ");
  return { outline, purpose: head(oneLine(purpose), PURPOSE_CHARS), points, skipped };
}

/** As a chat or a word processor writes them. */
const OTHER_BULLET = /^([ \t]{0,40})[•◦▪‣·●–—][ \t]+/gm;
const FENCE = /^ {0,3}(?:`{3,}|~{3,}).*$/;
const HOLDS_TEXT = /^\W+(?:markdown|md|te?xt|plain\w*|plan)? *$/i;

/** The text without a fence that holds most of it, as when a plan is pasted from a chat. Each line keeps its number. */
function unfenced(text: string): string {
  const lines = text.split("\n");
  const [first, last] = [lines.findIndex((line) => FENCE.test(line)), lines.findLastIndex((line) => FENCE.test(line))];
  const outside = [...lines.slice(0, first), ...(last > first ? lines.slice(last + 1) : [])].filter(
    (line) => line.trim() !== "",
  );
  const isWrapped =
    HOLDS_TEXT.test(lines[first] ?? "") &&
    outside.length <= LINES_ROUND_A_FENCE &&
    !outside.some((line) => /^\s*(?:[-*+]|\d+[.)]) /.test(line));
  return isWrapped ? lines.map((line, at) => (at === first || at === last ? "" : line)).join("\n") : text;
}

export function planOf(written: string, format: FormatName = "markdown"): Plan {
  const read = (text: string): Content => contentOf(new TextEncoder().encode(text));
  const text = wholeText(read(written)).replace(OTHER_BULLET, "$1- ");
  return planIn(outlineOf({ path: `plan.${format}`, content: read(format === "markdown" ? unfenced(text) : text) }));
}
