import { memo } from "../base/memo";
import { anyOf, pattern } from "../base/pattern";
import { clip, oneLine } from "../base/strings";
import { headerOf } from "../document/navigation";
import type { Passage, Section } from "../document/outline";
import { passageFinder } from "../language/cues";
import { sentencesUpTo } from "../language/sentences";
import { isPlaceholder } from "./openers";
import type { Document } from "./document";
import { bareHeading } from "./headings";

/** The questions and deferrals that a document lists, and whether it says on the spot that they are closed. */

export interface OpenQuestion {
  readonly passage: Passage;
  readonly id: string | undefined;
  readonly title: string;
  readonly text: string;
  readonly isQuestion: boolean;
  readonly isClosed: boolean;
}

const READ_BYTES = 2000;
const [SHORT_TITLE, LONGEST_TITLE] = [30, 160];

/** The source of a pattern for Q5, OQ-2, OQ-EB1 and the like. */
export const ITEM_ID = String.raw`[A-Z]{1,4}(?:-[A-Z]{1,4})?-?\d{1,3}[a-z]?\b`;
const OPENS_WITH_ID = new RegExp(String.raw`^\[?(?!ADR|RFC)(${ITEM_ID})\]?(?:$|[.:]\s*| [—–|-] | (?=[(\p{Lu}]))`, "u");

const QUESTIONS = pattern`\b${anyOf`open, unresolved, outstanding, pending, remaining, resolved`} (?:\w+ )?${anyOf`
  questions?, decisions, issues, points, calls`}\b|^questions? (?:for|to)\b`;
const DEFERRALS = pattern`\b${anyOf`still open, left open, open items, follow-?ups, future work`}\b|^${anyOf`
  deferred, deferrals, follow-?up(?! review), outstanding, carry-forward, carried forward, open(?:$|[,:(]| [—–/(]), future (?:enhancements|improvements)`}`;
const ALL_CLOSED = pattern`(?<!\b(?:be|not) )\b${anyOf`resolved, answered, closed, settled, resolutions?, rulings, answers$`}\b`;

const CLOSING = anyOf`answered, resolved, closed, settled, decided, done, fixed, confirmed, withdrawn, moot`;
/** A verdict opens a cell or a clause, or is in capitals; "until it is resolved" is none. */
const SAYS_CLOSED = [
  pattern`(?:^|[|—–→(:.?] ?|\n)${CLOSING}\b(?! (?:where|when|at|during)\b)`,
  new RegExp(String.raw`(?<!NOT |[Nn]ot )\b${CLOSING.toUpperCase()}\b`),
  pattern`(?:[|—–→.?] ?|\n[- ]{0,4})${anyOf`A, answer, resolution, decision`} ?(?::|[—–] )|^\[x\]|✅`,
];
const ANSWER_COLUMN = /^(?:answer|resolution|decision|ruling)$/i;
const STILL_OPEN = pattern`^\W*(?:$|${anyOf`open, tbd, pending, deferred, unresolved`}\b)`;
const NOTHING = pattern`^${anyOf`none, n/a, nothing, no (?:\w+ ){0,2}(?:questions?|items|blockers)`}\b`;
const MARKER = /\[NEEDS CLARIFICATION: ([^[\]]{1,300})\]/;
const withMarkers = passageFinder(MARKER);

function titleIn(text: string): string {
  return clip(
    oneLine(sentencesUpTo(oneLine(text), (end) => end >= SHORT_TITLE || oneLine(text)[end - 1] === "?")),
    LONGEST_TITLE,
  );
}

/** A row's text is its cells, without one that only counts the rows. */
function textsOf(passage: Passage): string[] {
  if (passage.kind === "heading") return [bareHeading(passage.section.title)];
  if (passage.kind !== "row") return [passage.opening(READ_BYTES).text.replace(/^\[ \] /, "")];
  return passage.cells.map(({ text }) => text).filter((text, column) => column > 0 || /\p{L}/u.test(text));
}

function isAnsweredInColumn(row: Passage): boolean {
  const column = headerOf(row)?.cells.findIndex(({ text }) => ANSWER_COLUMN.test(text)) ?? -1;
  return column >= 0 && !STILL_OPEN.test(row.cells[column]?.text ?? "");
}

const isStruckOut = (passage: Passage): boolean =>
  (passage.kind === "row" ? passage.cells.slice(0, 2) : [passage.opening(READ_BYTES)]).some(({ marks }) =>
    marks.some(({ kind, at }) => kind === "struck" && at < SHORT_TITLE),
  );

function questionIn([passage, ...rest]: readonly [Passage, ...Passage[]], heading: string): OpenQuestion | undefined {
  const [first = "", second = "", ...others] = textsOf(passage);
  const [opening = "", id] = OPENS_WITH_ID.exec(first) ?? [];
  const said = (first.slice(opening.length) || second).replace(/^Q: /, "");
  const isLabel = !opening && second !== "" && !first.includes(" ");
  if (!/\p{L}/u.test(said) || NOTHING.test(said) || isPlaceholder(said)) return undefined;
  const text = [[first, second, ...others].join(" | "), ...rest.flatMap(textsOf)].join("\n");
  const isClosed =
    ALL_CLOSED.test(heading) ||
    SAYS_CLOSED.some((words) => words.test(text)) ||
    isAnsweredInColumn(passage) ||
    isStruckOut(passage);
  return {
    passage,
    id,
    title: titleIn(isLabel ? `${first}: ${second}` : said),
    text,
    isQuestion: QUESTIONS.test(heading),
    isClosed,
  };
}

/** Each item or row, and each paragraph that is set off as an entry, with the paragraphs that follow it. */
function itemsIn({ passages }: Section): [Passage, ...Passage[]][] {
  const entries: [Passage, ...Passage[]][] = [];
  for (const passage of passages.filter(({ kind }) => kind === "item" || kind === "row" || kind === "paragraph")) {
    const { text, lead } = passage.opening(READ_BYTES);
    const open = entries.at(-1)?.[0].kind === "paragraph" ? entries.at(-1) : undefined;
    const isEntry = passage.kind === "paragraph" && (OPENS_WITH_ID.test(text) || /\?$/.test(lead ?? text.trim()));
    if (isEntry || (passage.kind !== "paragraph" && !open)) entries.push([passage]);
    else open?.push(passage);
  }
  return entries;
}

function listsItems(section: Section): boolean {
  const heading = bareHeading(section.title);
  return section.level > 1 && (QUESTIONS.test(heading) || DEFERRALS.test(heading));
}

function questionsInSection(section: Section): OpenQuestion[] {
  const { parent, passages } = section;
  const own = bareHeading(section.title);
  if (listsItems(section)) return itemsIn(section).flatMap((entry) => questionIn(entry, own) ?? []);
  if (!parent || !listsItems(parent)) return [];
  const heading = bareHeading(parent.title);
  // A sub-heading is an item of its own, or else it groups some.
  if (OPENS_WITH_ID.test(own) || own.endsWith("?") || itemsIn(section).length === 0) {
    return [questionIn(passages as [Passage, ...Passage[]], heading) ?? []].flat();
  }
  return itemsIn(section).flatMap((entry) => questionIn(entry, `${heading} ${own}`) ?? []);
}

/** spec-kit marks a question where it arises, and removes the mark once it is answered. */
function markedIn({ outline }: Document): OpenQuestion[] {
  return withMarkers(outline).flatMap((passage) => {
    const text = passage.isProse ? MARKER.exec(passage.opening(READ_BYTES).text)?.[1] : undefined;
    return text ? { passage, id: undefined, title: titleIn(text), text, isQuestion: true, isClosed: false } : [];
  });
}

export const openQuestionsIn = memo((document: Document): readonly OpenQuestion[] => [
  ...document.outline.sections.flatMap(questionsInSection),
  ...markedIn(document),
]);
