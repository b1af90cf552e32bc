import { cellsOf } from "../markdown/blocks";
import { type Content, lineOf, sizeOf, textOf } from "../markdown/content";
import { outlineOf, type Passage, trailOf } from "../markdown/outline";
import { head, plainText } from "../markdown/plain-text";
import { memo } from "../memo";
import { bareHeading, decisionIdIn } from "./headings";
import { isDead, type Status, statusIn } from "./status";

/** Decisions that a feature records one by one: `### D1 — …`, `- [D1] …`, `**WD-01**: …`, a table row. */

const OPENING_CHARS = 600;
const STATEMENT_CHARS = 4000;
const BLOCK_MARKERS = /^[\s>|#]*(?:(?:[-*+]|\d{1,3}[.)]) +)?/;
const DECISION_LABEL = /^[*_]*(?:decision|decided|chosen|verdict|resolution)[*_]*:/i;
const STATUS_LABEL = /^\W*(?:status|verdict)\b/i;
const STATEMENT_COLUMN = /decision|topic|title|question/i;

/** The word must stand as a mark: "rows superseded by an edit" is only prose. */
const SUPERSEDED_MARKS = [
  /(?<!(?:not|NOT|never) )\bSUPERSEDED\b/,
  /(?:[(*[]|[.—–:|] )[Ss]uperseded(?: by\b| \d| ?[\]).|*]|$)/,
  /^(?:\S{1,12}[ |—–:-]+)?~~[^~]+~~[ .]*(?:$|[|(])/,
];

/** A passage's text from its first word on, up to `chars`. */
function openingOf(content: Content, passage: Passage, chars = OPENING_CHARS): string {
  if (passage.kind === "code" || passage.kind === "html") return "";
  if (passage.kind === "heading") return bareHeading(passage.section.title);
  const text = sizeOf(content, passage) > STATEMENT_CHARS ? lineOf(content, passage.start) : textOf(content, passage);
  return head(text, chars).replace(BLOCK_MARKERS, "");
}

const idOf = (opening: string): string | undefined => decisionIdIn(opening.replace(/^[*_~[`]{1,5}/, ""));

export function isSingleDecision(content: Content, passage: Passage): boolean {
  const opening = openingOf(content, passage);
  return idOf(opening) !== undefined || DECISION_LABEL.test(opening);
}

/** A status that is all or the start of a field; "Rejected: Redis" gives an alternative instead. */
const statusOpening = (text: string): Status | undefined =>
  statusIn(/^\W*(\w+)(?:[*_]*(?:$|[.,(]| [(—–-]| by\b))/.exec(text.trim())?.[1] ?? "");

function statusInRow(content: Content, row: Passage): Status | undefined {
  const columns = cellsOf(head(lineOf(content, row.detail), OPENING_CHARS));
  const column = columns.findIndex((name) => STATUS_LABEL.test(name));
  return statusOpening(cellsOf(head(lineOf(content, row.start), STATEMENT_CHARS))[column] ?? "");
}

/** The status that is written on the single decision that a passage is, or lies under the heading of. */
export function statusOfDecision(content: Content, passage: Passage): Status | undefined {
  const isMarked = (text: string): boolean => SUPERSEDED_MARKS.some((mark) => mark.test(text));
  const headed = trailOf(passage.section).find(({ title }) => decisionIdIn(bareHeading(title)));
  if (!headed) {
    if (!isSingleDecision(content, passage)) return undefined;
    if (isMarked(openingOf(content, passage, STATEMENT_CHARS))) return "superseded";
    return passage.kind === "row" ? statusInRow(content, passage) : undefined;
  }
  // A section's title has lost its strike-through, so the line itself is read.
  const heading = head(lineOf(content, headed.start), OPENING_CHARS).replace(BLOCK_MARKERS, "");
  const firstLine = headed.passages[1] ? (openingOf(content, headed.passages[1]).split("\n")[0] ?? "") : "";
  if (isMarked(heading) || /^\W*superseded/i.test(firstLine)) return "superseded";
  return STATUS_LABEL.test(firstLine) ? statusOpening(firstLine.replace(STATUS_LABEL, "")) : undefined;
}

function statementOf(content: Content, passage: Passage, opening: string): string {
  if (passage.kind !== "row") return opening.replace(/\s+(?:> ?)*/g, (gap) => (gap.includes("\n") ? " " : gap));
  const columns = cellsOf(head(lineOf(content, passage.detail), OPENING_CHARS));
  const column = columns.findIndex((name, index) => index > 0 && STATEMENT_COLUMN.test(name));
  return cellsOf(opening)[Math.max(1, column)] ?? "";
}

/** What follows the id, its remark in brackets and its dash. */
function withoutId(markdown: string, id: string): string {
  const text = plainText(markdown).replace(/^\[(?=\w+[-\d.]*\])/, "");
  return text.startsWith(id) ? text.slice(id.length).replace(/^\]?(?: ?[([][^()[\]]*[)\]])?[\s.:—–-]*/, "") : text;
}

/** A heading's words, else the bold words that the statement opens with, else its first clause. */
function titleOf(content: Content, passage: Passage): string | undefined {
  const opening = openingOf(content, passage);
  const id = idOf(opening);
  if (id === undefined) return passage.kind === "heading" ? /^decision: (.+)/i.exec(opening)?.[1] : undefined;
  if (passage.kind === "heading") return withoutId(opening, id);
  const statement = statementOf(content, passage, opening);
  const bold = [...statement.matchAll(/\*\*.+?\*\*/g)].find(([text]) => withoutId(text, id) !== "");
  const lead = bold && withoutId(statement.slice(0, bold.index), id) === "" ? bold[0] : statement;
  return withoutId(lead, id)
    .split(/[.;] | [—–] /)[0]
    ?.replace(/[.:]$/, "");
}

/** The titles of the single decisions that still hold. */
export const decisionTitlesOf = memo((content: Content): { title: string; passage: Passage }[] =>
  outlineOf(content).passages.flatMap((passage) => {
    const title = titleOf(content, passage);
    return title && !isDead(statusOfDecision(content, passage)) ? { title, passage } : [];
  }),
);
