import { memo } from "../../base/memo";
import type { Inline } from "../../document/formats/format";
import { headerOf } from "../../document/navigation";
import type { Passage } from "../../document/outline";

/** A passage's text, or one cell of it, on one line and with the same offsets. */
export interface Run extends Pick<Inline, "text" | "marks"> {
  readonly lineAt: (offset: number) => number;
}

function runOf({ text, marks }: Inline, { start, end }: Passage): Run {
  return {
    // A nested item or a new paragraph starts a new clause.
    text: text.replace(/\n(?=[\n-])/g, ";").replaceAll("\n", " "),
    marks,
    lineAt: (offset) => Math.min(end, start + text.slice(0, offset).split("\n").length - 1),
  };
}

export const runsOf = memo((passage: Passage): Run[] => {
  if (!passage.isProse) return [];
  return (passage.kind === "row" || passage.kind === "table-header" ? passage.cells : [passage]).map((inline) =>
    runOf(inline, passage),
  );
});

export function columnNamesOver(passage: Passage): string[] {
  const header = headerOf(passage);
  return header ? runsOf(header).map(({ text }) => text) : [];
}

export const isStruck = ({ marks }: Run, offset: number): boolean =>
  marks.some(({ kind, at, end }) => kind === "struck" && at <= offset && offset < end);

const CLAUSE_CHARS = 160;
const CLAUSE_BREAK = /[.;!?]["”)]?\s|;/;

/** The words of its clause that come before an offset. */
export const clauseBefore = (text: string, offset: number): string =>
  text
    .slice(Math.max(0, offset - CLAUSE_CHARS), offset)
    .split(CLAUSE_BREAK)
    .at(-1) ?? "";

/** With the stop that ends it. */
export function clauseAfter(text: string, offset: number): string {
  const rest = text.slice(offset, offset + CLAUSE_CHARS);
  return rest.slice(0, (CLAUSE_BREAK.exec(rest)?.index ?? Infinity) + 1);
}
