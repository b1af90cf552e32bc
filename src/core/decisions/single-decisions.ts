import { memo } from "../base/memo";
import { cellsOf } from "../formats/markdown/markdown";
import { plainText } from "../formats/markdown/plain-text";
import { trailOf } from "../formats/navigation";
import type { Outline, Passage } from "../formats/outline";
import { head } from "../text/clipping";
import { lineOf, sizeOf, textOf } from "../text/content";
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
function openingOf(outline: Outline, passage: Passage, chars = OPENING_CHARS): string {
  if (passage.kind === "code" || passage.kind === "html") return "";
  if (passage.kind === "heading") return bareHeading(passage.section.title);
  const text = sizeOf(outline, passage) > STATEMENT_CHARS ? lineOf(outline, passage.start) : textOf(outline, passage);
  return head(text, chars).replace(BLOCK_MARKERS, "");
}

const idOf = (opening: string): string | undefined => decisionIdIn(opening.replace(/^[*_~[`]{1,5}/, ""));

export function isSingleDecision(outline: Outline, passage: Passage): boolean {
  const opening = openingOf(outline, passage);
  return idOf(opening) !== undefined || DECISION_LABEL.test(opening);
}

/** A status that is all or the start of a field; "Rejected: Redis" gives an alternative instead. */
const statusOpening = (text: string): Status | undefined =>
  statusIn(/^\W*(\w+)(?:[*_]*(?:$|[.,(]| [(—–-]| by\b))/.exec(text.trim())?.[1] ?? "");

function statusInRow(outline: Outline, row: Passage): Status | undefined {
  const columns = cellsOf(head(lineOf(outline, row.detail), OPENING_CHARS));
  const column = columns.findIndex((name) => STATUS_LABEL.test(name));
  return statusOpening(cellsOf(head(lineOf(outline, row.start), STATEMENT_CHARS))[column] ?? "");
}

/** The status that is written on the single decision that a passage is, or lies under the heading of. */
export function statusOfDecision(outline: Outline, passage: Passage): Status | undefined {
  const isMarked = (text: string): boolean => SUPERSEDED_MARKS.some((mark) => mark.test(text));
  const headed = trailOf(passage.section).find(({ title }) => decisionIdIn(bareHeading(title)));
  if (!headed) {
    if (!isSingleDecision(outline, passage)) return undefined;
    if (isMarked(openingOf(outline, passage, STATEMENT_CHARS))) return "superseded";
    return passage.kind === "row" ? statusInRow(outline, passage) : undefined;
  }
  // A section's title has lost its strike-through, so the line itself is read.
  const heading = head(lineOf(outline, headed.start), OPENING_CHARS).replace(BLOCK_MARKERS, "");
  const firstLine = headed.passages[1] ? (openingOf(outline, headed.passages[1]).split("\n")[0] ?? "") : "";
  if (isMarked(heading) || /^\W*superseded/i.test(firstLine)) return "superseded";
  return STATUS_LABEL.test(firstLine) ? statusOpening(firstLine.replace(STATUS_LABEL, "")) : undefined;
}

function statementOf(outline: Outline, passage: Passage, opening: string): string {
  if (passage.kind !== "row") return opening.replace(/\s+(?:> ?)*/g, (gap) => (gap.includes("\n") ? " " : gap));
  const columns = cellsOf(head(lineOf(outline, passage.detail), OPENING_CHARS));
  const column = columns.findIndex((name, index) => index > 0 && STATEMENT_COLUMN.test(name));
  return cellsOf(opening)[Math.max(1, column)] ?? "";
}

/** What follows the id, its remark in brackets and its dash. */
function withoutId(markdown: string, id: string): string {
  const text = plainText(markdown).replace(/^\[(?=\w+[-\d.]*\])/, "");
  return text.startsWith(id) ? text.slice(id.length).replace(/^\]?(?: ?[([][^()[\]]*[)\]])?[\s.:—–-]*/, "") : text;
}

/** A heading's words, else the bold words that the statement opens with, else its first clause. */
function titleOf(outline: Outline, passage: Passage): string | undefined {
  const opening = openingOf(outline, passage);
  const id = idOf(opening);
  if (id === undefined) return passage.kind === "heading" ? /^decision: (.+)/i.exec(opening)?.[1] : undefined;
  if (passage.kind === "heading") return withoutId(opening, id);
  const statement = statementOf(outline, passage, opening);
  const bold = [...statement.matchAll(/\*\*.+?\*\*/g)].find(([text]) => withoutId(text, id) !== "");
  const lead = bold && withoutId(statement.slice(0, bold.index), id) === "" ? bold[0] : statement;
  return withoutId(lead, id)
    .split(/[.;] | [—–] /)[0]
    ?.replace(/[.:]$/, "");
}

/** The titles of the single decisions that still hold. */
export const decisionTitlesOf = memo((outline: Outline): { title: string; passage: Passage }[] =>
  outline.passages.flatMap((passage) => {
    const title = titleOf(outline, passage);
    return title && !isDead(statusOfDecision(outline, passage)) ? { title, passage } : [];
  }),
);
