import { cellsOf } from "../markdown/blocks";
import { type Content, lineOf, offsetOf, textOf } from "../markdown/content";
import { outlineOf, type Passage, trailOf } from "../markdown/outline";
import { head, plainText } from "../markdown/plain-text";
import { memo } from "../memo";
import { bareHeading, decisionIdIn } from "./headings";

/** Decisions that a feature records one by one: `### D1 — …`, `- [D1] …`, `**WD-01**: …`, a table row. */

const OPENING_CHARS = 600;
const MARKERS = /^[\s>|#]*(?:(?:[-*+]|\d{1,3}[.)]) +)?/;
const SUPERSEDED =
  /(?<!(?:not|NOT|never) )(?:\bSUPERSEDED\b|(?:[(*[|]|[.—–:] )\**[Ss]uperseded(?: by\b| \d|\**[\]).|]|\*\*))|^~~|^\S{1,12}[ |—–:-]+~~[^~]+~~(?:$|[ .]*[|(])/;

function openingOf(content: Content, passage: Passage): string {
  if (passage.kind === "heading") return bareHeading(passage.section.title);
  const isLong = offsetOf(content, passage.end + 1) - offsetOf(content, passage.start) > 4 * OPENING_CHARS;
  const text = isLong ? lineOf(content, passage.start) : textOf(content, passage);
  return head(text, OPENING_CHARS).replace(MARKERS, "");
}

const idOf = (opening: string): string | undefined => decisionIdIn(opening.replace(/^[*_~[`]{1,5}/, ""));

export function isSingleDecision(content: Content, passage: Passage): boolean {
  if (passage.kind === "code" || passage.kind === "html") return false;
  const opening = openingOf(content, passage);
  return idOf(opening) !== undefined || /^[*_]*(?:decision|decided|chosen|verdict|resolution)[*_]*:/i.test(opening);
}

/** Whether the passage is, or lies under the heading of, a single decision that is marked as superseded. */
export function isSupersededDecision(content: Content, passage: Passage): boolean {
  const isMarked = (candidate: Passage | undefined): boolean =>
    candidate !== undefined && SUPERSEDED.test(head(textOf(content, candidate), 4000).replace(MARKERS, ""));
  const headed = trailOf(passage.section).find(({ title }) => decisionIdIn(bareHeading(title)));
  if (!headed) return isSingleDecision(content, passage) && isMarked(passage);
  const [heading, first] = headed.passages;
  return isMarked(heading) || (first !== undefined && /^\W*(?:status\W+)?superseded/i.test(openingOf(content, first)));
}

function statementOf(content: Content, passage: Passage, opening: string): string {
  if (passage.kind !== "row") return opening;
  const columns = cellsOf(lineOf(content, passage.detail));
  const column = columns.findIndex((name, index) => index > 0 && /decision|topic|title|question/i.test(name));
  return cellsOf(opening)[Math.max(1, column)]?.trim() ?? "";
}

function titleOf(content: Content, passage: Passage): string | undefined {
  const opening = openingOf(content, passage);
  const id = idOf(opening);
  if (id === undefined || passage.kind === "code" || passage.kind === "html") return undefined;
  const afterId = (text: string): string =>
    (text.slice(0, 6 + id.length).includes(id) ? text.slice(text.indexOf(id) + id.length) : text).replace(
      /^\]?(?: ?[([][^()[\]]*[)\]])?[\s.:—–-]*/,
      "",
    );
  const statement = statementOf(content, passage, opening).replace(/\s+/g, " ");
  const bold = [...statement.matchAll(/\*\*(.+?)\*\*/g)].find(({ 1: text = "" }) => afterId(text) !== "");
  const opensWithBold = bold !== undefined && plainText(afterId(plainText(statement.slice(0, bold.index)))) === "";
  const text = afterId(plainText(opensWithBold ? bold[0] : statement));
  return (passage.kind === "heading" ? text : text.split(/[.;] | [—–] /)[0])?.replace(/[.:]$/, "");
}

export const decisionTitlesOf = memo((content: Content): { title: string; passage: Passage }[] =>
  outlineOf(content).passages.flatMap((passage) => {
    const title = titleOf(content, passage);
    return title && !isSupersededDecision(content, passage) ? { title, passage } : [];
  }),
);
