import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import type { Prose } from "../../document/formats/format";
import type { Passage } from "../../document/outline";
import { passageTester } from "../../language/cues";
import { ALL_OPTIONS } from "../framings";
import { isReviewTable } from "../headings";
import { isNamedNear } from "./choice";
import { type Group, groupOf } from "./groups";
import { optionArguedIn, optionNamedBy, optionsContrastedIn, optionsEnumeratedIn, optionsInProse } from "./in-prose";
import { isOnlyLabel, OPTION_WORD, optionLabelOf } from "./labels";
import { firstMark, markInTitle, mayHoldMark, openingMark, withoutSymbols } from "./marks";
import { nameFromTitle, namesNoOption } from "./names";
import type { Contender, Option, Outcome } from "./option";
import { afterName, isObjection, isPraise, reasonIn } from "./reasons";
import { type Contest, type Entrant, MOST_CONTENDERS } from "./winner";

/** What kind of table a table is, as told by its header. */

export interface Table {
  readonly columns: readonly string[];
  readonly rows: readonly Passage[];
  /**
   * Whether there is an option in each row, or one in each column, or each row is a decision that lists
   * its losers in a cell. A review's table has no options at all.
   */
  readonly layout: "option-rows" | "option-columns" | "losers-cells" | "review" | "other";
  /** Those of the columns, for that layout. */
  readonly compared: readonly Contender[];
}

const OPTION = anyOf`${OPTION_WORD}, options, alternatives, cut, rejected`;
export const OPTION_COLUMN = pattern`^${OPTION}(?: considered| evaluated)?$`;
const VERDICT_COLUMN = pattern`^${anyOf`verdict, decision, outcome, status, result, chosen, selected`}\??$`;
export const LOSERS_COLUMN = pattern`^${anyOf`
  rejected(?! because), (?:\w+ )?alternatives?\b(?! [a-z\d]\b), options? rejected, not chosen, ruled out, instead of`}`;
const ID_COLUMN = pattern`^(?:#|id|no\.?)?$`;
const CRITERION_COLUMN = pattern`^${anyOf`
  criteri, concern, property, aspect, dimension, (?:quality )?attribute, axis, factor, feature, requirement, $`}`;
/** A column of remarks, or one for another record that is shown for comparison. */
const REMARK_COLUMN = pattern`^(?:${anyOf`weight, notes?, why, comments?, rationale`})?$|\bADR-\d`;
/** As in `| Topic | Chosen option | Reason |`: the winner is in the cells below, not in the header. */
const WINNERS_COLUMN = pattern`^${anyOf`chosen, selected, recommended`}(?: \w+)?$`;
/** A verdict sums up, so it is among the last rows. */
const ROWS_WITH_A_VERDICT = 3;

const mayHoldVerdictRow = passageTester(VERDICT_COLUMN);

const plainCells = ({ cells }: Passage): string[] => cells.map(({ text }) => text);

function columnContenders(header: Passage, columns: readonly string[], rows: readonly Passage[]): Contender[] {
  const lastRows = rows.slice(-ROWS_WITH_A_VERDICT).map(plainCells);
  const verdicts = lastRows.find(([label = ""]) => VERDICT_COLUMN.test(label)) ?? [];
  const candidates = columns.map((title, column) => ({
    start: header.start,
    end: (rows.at(-1) ?? header).end,
    name: nameFromTitle(title),
    label: optionLabelOf(title),
    mark: markInTitle(title) ?? markInTitle(verdicts[column] ?? ""),
    argument: [verdicts[column] ?? ""],
  }));
  return candidates.slice(1).filter(({ name }) => !REMARK_COLUMN.test(name));
}

function layoutOf(
  columns: readonly string[],
  compared: readonly Contender[],
  { framing, section }: Group,
): Table["layout"] {
  const [first = "", second = ""] = columns;
  if (isReviewTable(columns)) return "review";
  if (OPTION_COLUMN.test(ID_COLUMN.test(first) ? second : first) || /^why it lost$/i.test(second)) return "option-rows";
  if (columns.slice(1).some((name) => LOSERS_COLUMN.test(name))) return "losers-cells";
  const isFramed = framing !== undefined && !framing.isUnlabelled;
  // Where the winner heads a column, the rows are what it was judged by.
  const isChosen = ({ name }: Contender): boolean => !namesNoOption(name) && isNamedNear(section, name);
  const isByCriterion = CRITERION_COLUMN.test(first) || (isFramed && compared.length > 1 && compared.some(isChosen));
  const isComparison = compared.some(({ mark }) => mark) || (isFramed && isByCriterion);
  if (isComparison && compared.length > 1 && !columns.some((name) => WINNERS_COLUMN.test(name)))
    return "option-columns";
  return isFramed && !isByCriterion ? "option-rows" : "other";
}

const tableIn = memo((group: Group): Table => {
  const { passages, framing } = group;
  const [header, ...rows] = passages as [Passage, ...Passage[]];
  const columns = plainCells(header);
  const mayCompare =
    framing !== undefined || columns.some(mayHoldMark) || rows.slice(-ROWS_WITH_A_VERDICT).some(mayHoldVerdictRow);
  const compared = mayCompare ? columnContenders(header, columns, rows) : [];
  return { columns, rows, compared, layout: layoutOf(columns, compared, group) };
});

/** The table that a header or a row is part of. */
export const tableOf = (passage: Passage): Table => tableIn(groupOf(passage));

// Options in the rows, columns and cells of a table.

const WHY_IT_LOST = anyOf`
  why not, why rejected, why it (?:went|lost), reason (?:rejected|for rejection), rejected because,
  rejection`;
// "Why rejected / chosen" is filled in for the winner too.
const REASON_COLUMN = pattern`^${WHY_IT_LOST}(?!.*(?:/|picked|chosen))`;
const GROUNDS_COLUMN = pattern`^${anyOf`why, reason, rationale`}`;
const ID_CELL = /^(?:[A-Z]{1,4}-[A-Z\d]{1,3}|(?:[A-Z]|ALT|OPT|D{2,3}|[AW]D|[OD]Q)?\d{1,3}[a-z]?\.?|\(?[A-Za-z]\)?|)$/;

/** The column that says what a row is about: the one headed "Option", or the first, unless that holds an id. */
function subjectColumn({ columns, layout }: Table, cells: readonly Prose[]): number {
  const titled = layout === "losers-cells" ? 0 : columns.findIndex((name) => OPTION_COLUMN.test(name));
  const column = Math.max(0, titled);
  return ID_CELL.test(cells[column]?.text ?? "") && cells.length > 2 ? column + 1 : column;
}

function markInRow(columns: readonly string[], cells: readonly string[], subject: number): Outcome | undefined {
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

function nameInCell({ text, lead = "" }: Prose): string {
  const leadName = nameFromTitle(lead);
  return nameFromTitle(isOnlyLabel(leadName) ? text.slice(lead.length) || text : leadName || text);
}

const contenderOf = memo((row: Passage): Contender | undefined => {
  const table = tableOf(row);
  const cells = row.prose;
  const subject = subjectColumn(table, cells);
  const cell = cells[subject];
  if (!cell || namesNoOption(nameInCell(cell))) return undefined;
  const texts = cells.map(({ text }) => text);
  const label = optionLabelOf(cell.lead ?? cell.text) ?? optionLabelOf(texts[0] ?? "");
  return {
    start: row.start,
    end: row.end,
    name: nameInCell(cell),
    label,
    mark: markInRow(table.columns, texts, subject),
    argument: argumentInRow(table.columns, texts, subject, nameInCell(cell)),
  };
});

const contestOfRows = memo((group: Group): Contest => {
  const { section, framing = ALL_OPTIONS } = group;
  const { rows } = tableIn(group);
  return {
    section,
    framing,
    candidates: () => (rows.length > MOST_CONTENDERS ? [] : rows.flatMap((each) => contenderOf(each) ?? [])),
  };
});

/** The option that has this row to itself. */
export function entrantInRow(row: Passage): Entrant[] {
  const candidate = contenderOf(row);
  return candidate ? [{ candidate, contest: contestOfRows(groupOf(row)) }] : [];
}

/** A comparison that has an option in each column. Under any heading, the winner is one of them. */
export function entrantsInColumns(header: Passage): Entrant[] {
  const { compared } = tableOf(header);
  const contest = { section: header.section, framing: ALL_OPTIONS, candidates: () => compared };
  return compared.map((candidate) => ({ candidate, contest }));
}

/** "Rejected: X" names an option, whereas "Rejected" or "**Rejected** — too slow" judges its row. */
const judgesItsRow = ({ text, lead }: Prose): boolean =>
  !/^rejected: /i.test(text) &&
  (lead === undefined ? /^rejected\b/i.test(text) && openingMark(text) : markInTitle(lead)) === "rejected";

/** A row of any other table: options in a "Rejected alternatives" column, a verdict in a cell, or prose. */
export function optionsInCells(row: Passage): Option[] {
  const table = tableOf(row);
  const cells = row.prose;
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
