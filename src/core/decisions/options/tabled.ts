import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import type { Statement } from "../../formats/format";
import type { Passage } from "../../formats/outline";
import { optionsContrastedIn } from "./contrasts";
import { ALL_OPTIONS } from "./cues";
import { groupOf } from "./groups";
import { isOnlyLabel, labelOf } from "./labels";
import { firstMark, markInTitle, openingMark, withoutSymbols } from "./marks";
import { nameFromTitle } from "./names";
import { namesNoOption } from "./non-options";
import type { Candidate, Mark, Option } from "./option";
import { optionArguedIn, optionNamedBy, optionsEnumeratedIn, optionsInProse } from "./prose";
import { afterName, isObjection, isPraise, reasonIn } from "./reason";
import { LOSERS_COLUMN, OPTION_COLUMN, type Table, tableOf, VERDICT_COLUMN } from "./tables";
import { asLoser, MOST_CANDIDATES } from "./winner";

/** Options in the rows, columns and cells of a table. */

const WHY_IT_LOST = anyOf`
  why not, why rejected, why it (?:went|lost), reason (?:rejected|for rejection), rejected because,
  rejection`;
// "Why rejected / chosen" is filled in for the winner too.
const REASON_COLUMN = pattern`^${WHY_IT_LOST}(?!.*(?:/|picked|chosen))`;
const GROUNDS_COLUMN = pattern`^${anyOf`why, reason, rationale`}`;
const ID_CELL = /^(?:[A-Z]{1,4}-[A-Z\d]{1,3}|(?:[A-Z]|ALT|OPT|D{2,3}|[AW]D|[OD]Q)?\d{1,3}[a-z]?\.?|\(?[A-Za-z]\)?|)$/;

/** The column that says what a row is about: the one headed "Option", or the first, unless that holds an id. */
function subjectColumn({ columns, layout }: Table, cells: readonly Statement[]): number {
  const titled = layout === "losers-cells" ? 0 : columns.findIndex((name) => OPTION_COLUMN.test(name));
  const column = Math.max(0, titled);
  return ID_CELL.test(cells[column]?.text ?? "") && cells.length > 2 ? column + 1 : column;
}

function markInRow(columns: readonly string[], cells: readonly string[], subject: number): Mark | undefined {
  const cellUnder = (column: RegExp): string => cells[columns.findIndex((name) => column.test(name))] ?? "";
  const verdict = cellUnder(VERDICT_COLUMN);
  const others = cells.filter((_, column) => column !== subject).map(withoutSymbols);
  const stated = markInTitle(cells[subject] ?? "") ?? markInTitle(verdict) ?? firstMark(others);
  if (stated) return stated;
  if (/^yes\b/i.test(verdict)) return "chosen";
  const reason = cellUnder(REASON_COLUMN);
  return /^no\b/i.test(verdict) || (/\p{L}/u.test(reason) && !namesNoOption(reason)) ? "rejected" : undefined;
}

/** The cells that may say why a row lost. One under "Why not" or "Cons" is read as if it had that label. */
function argumentInRow(columns: readonly string[], cells: readonly string[], subject: number, name: string): string[] {
  return cells.flatMap((cell, column) => {
    const heading = columns[column] ?? "";
    if (column < subject || isPraise(heading) || namesNoOption(cell)) return [];
    if (column === subject) return afterName(cell, name);
    if (REASON_COLUMN.test(heading) || GROUNDS_COLUMN.test(heading)) return `Rejected: ${cell}`;
    return isObjection(heading) ? `Cons: ${cell}` : cell;
  });
}

function nameInCell({ text, lead = "" }: Statement): string {
  const leadName = nameFromTitle(lead);
  return nameFromTitle(isOnlyLabel(leadName) ? text.slice(lead.length) || text : leadName || text);
}

const candidateOf = memo((row: Passage): Candidate | undefined => {
  const table = tableOf(row);
  const cells = row.statements;
  const subject = subjectColumn(table, cells);
  const cell = cells[subject];
  if (!cell || namesNoOption(nameInCell(cell))) return undefined;
  const texts = cells.map(({ text }) => text);
  const label = labelOf(cell.lead ?? cell.text) ?? labelOf(texts[0] ?? "");
  return {
    start: row.start,
    end: row.end,
    name: nameInCell(cell),
    label,
    mark: markInRow(table.columns, texts, subject),
    argument: argumentInRow(table.columns, texts, subject, nameInCell(cell)),
  };
});

/** The option that has this row to itself, if it lost. */
export function optionInRow(row: Passage): Option[] {
  const { section, framing = ALL_OPTIONS } = groupOf(row);
  const { rows } = tableOf(row);
  const candidates = (): Candidate[] =>
    rows.length > MOST_CANDIDATES ? [] : rows.flatMap((each) => candidateOf(each) ?? []);
  return asLoser(candidateOf(row), { section, framing, candidates });
}

/** The losers of a comparison that has an option in each column. Under any heading, the winner is one of them. */
export function optionsInColumns(header: Passage): Option[] {
  const { compared } = tableOf(header);
  const contest = { section: header.section, framing: ALL_OPTIONS, candidates: () => compared };
  return compared.flatMap((candidate) => asLoser(candidate, contest));
}

/** "Rejected: X" names an option, whereas "Rejected" or "**Rejected** — too slow" judges its row. */
const judgesItsRow = ({ text, lead }: Statement): boolean =>
  !/^rejected: /i.test(text) &&
  (lead === undefined ? /^rejected\b/i.test(text) && openingMark(text) : markInTitle(lead)) === "rejected";

/** A row of any other table: options in a "Rejected alternatives" column, a verdict in a cell, or prose. */
export function optionsInCells(row: Passage): Option[] {
  const table = tableOf(row);
  const cells = row.statements;
  const subject = subjectColumn(table, cells);
  const subjectCell = cells[subject];
  if (!subjectCell) return [];
  const inOtherCells = cells.slice(subject + 1).flatMap((cell, index) => {
    const column = table.columns[subject + 1 + index] ?? "";
    if (LOSERS_COLUMN.test(column)) return /because$/i.test(column) ? optionArguedIn(cell) : optionsEnumeratedIn(cell);
    if (!judgesItsRow(cell)) return optionsInProse(cell);
    return optionNamedBy(subjectCell, reasonIn(cells.slice(subject + 1 + index).map(({ text }) => text)));
  });
  const stated = [...optionsInProse(subjectCell), ...inOtherCells];
  const isNumberedDecision = subject > 0;
  return stated.length === 0 && isNumberedDecision ? optionsContrastedIn(subjectCell, subjectCell.text) : stated;
}
