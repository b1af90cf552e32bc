import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import { headerOf } from "../../formats/navigation";
import type { Passage } from "../../formats/outline";
import { anyIdIn, decisionIdIn, questionIdIn } from "../ids";
import { inAnyLanguage } from "../languages";
import { statusIn } from "../status";
import type { Shape } from "./found";
import { afterId, statementIn, titleOf } from "./wording";

/** Decisions that have a row each. */

const CHOICE = anyOf`
  decisions?, choice, chosen, selected, answer, resolution, ${inAnyLanguage("decisionHeading")}`;
const CHOICE_COLUMN = pattern`(?:^|\s)${CHOICE}(?:$|\s)`;
/** These say why, where from or how far along, and not what. */
const ASIDE_COLUMN = pattern`^${anyOf`
  rationale, reason, why, justification, notes?, source, status, date, wave, adrs?, ref, refs, see, impact, evidence,
  licen[cs]e, version, owner, by, options?, alternatives?, rejected, trade-?offs?, consequences?, constraints?`}\b`;
const REVIEW_COLUMN = pattern`^${anyOf`findings?, severity, reviewers?, defects?`}\b`;
const NUMBER_CELL = /^(?:\d{1,3}\.?|\d{4}-\d\d-\d\d|[—–-]?)$/;
const LONGEST_TOPIC = 80;

const columnsUnder = memo((header: Passage): string[] => header.cells.map(({ text }) => text));

function wordingOf(row: Passage, columns: readonly string[], id: string | undefined): ReturnType<Shape["word"]> {
  const cells = row.cells.map((cell, column) =>
    column === 0 && id ? { text: afterId(cell.text, id), lead: undefined } : cell,
  );
  const isStatus = (text: string): boolean => /^\S+$/.test(text) && statusIn(text) === "accepted";
  const telling = cells.filter(({ text }) => !NUMBER_CELL.test(text) && !isStatus(text));
  const [first = telling[0], second] = telling.filter((cell) => !ASIDE_COLUMN.test(columns[cells.indexOf(cell)] ?? ""));
  const { text = "", lead = "" } = first ?? {};
  if (!second || text.length > LONGEST_TOPIC)
    return { title: titleOf(lead, text.slice(lead.length)), statement: statementIn(text), stating: [row] };
  const joint = /[?.:]$/.test(text) ? " " : ": ";
  return { title: titleOf(text, second.text), statement: statementIn(text + joint + second.text), stating: [row] };
}

/** `isListed` when the heading says that these are decisions. Elsewhere an id may only refer to one. */
export function rowDecision(row: Passage, isListed: boolean): Shape | undefined {
  const header = headerOf(row);
  const columns = header ? columnsUnder(header) : [];
  const isByColumn = columns.slice(1).some((name) => CHOICE_COLUMN.test(name));
  if ((!isListed && !isByColumn) || columns.some((name) => REVIEW_COLUMN.test(name))) return undefined;
  const opening = row.cells[0]?.text.replace(/^\[/, "") ?? "";
  const id =
    decisionIdIn(opening) ??
    (isByColumn ? questionIdIn(opening) : undefined) ??
    (isListed ? anyIdIn(opening) : undefined);
  const isDated = isByColumn && /^\d{4}-\d\d-\d\d$/.test(opening);
  // A row of an index only points at a record or an entry.
  const isPointer = /^ADR\b/i.test(opening) || row.cells[0]?.marks.some(({ target }) => target?.startsWith("#"));
  if (isPointer || (!id && !isListed && !isDated)) return undefined;
  return { id, passages: [row], word: () => wordingOf(row, columns, id) };
}
