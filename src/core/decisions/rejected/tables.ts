import { cellsOf } from "../../markdown/blocks";
import { type Content, lineOf } from "../../markdown/content";
import type { Passage } from "../../markdown/outline";
import { head, plainText } from "../../markdown/plain-text";
import { statementsIn } from "../../markdown/structure";
import { markInTitle, openingMark } from "./marks";
import { labelOf, nameFromSentence, nameFromTitle } from "./names";
import type { Candidate, Option } from "./option";
import { optionsInList, optionsInProse } from "./prose";

const OPTION_COLUMN = /^(?:options?|alternatives?|approach|candidate|cut|rejected)(?: (?:considered|evaluated))?$/i;
const REASON_COLUMN =
  /^(?:why (?:not|rejected|it (?:went|lost))|reason (?:rejected|for rejection)|rejected because|rejection)(?!.*(?:\/|picked|chosen))/i;
const LOSERS_COLUMN =
  /^(?:rejected(?! because)|(?:\w+ )?alternatives?\b(?! ?[A-Z\d]\b)|options? rejected|not chosen|ruled out|instead of)/i;
const VERDICT_LABEL = /^(?:verdict|decision|outcome|status|result|chosen|selected)\??$/i;
const ID_CELL = /^(?:[A-Z]{1,4}-?)?\d{0,3}[a-z]?\.?$|^\(?[a-z]\)?$|^#$/;

export const plainCells = (content: Content, line: number): string[] =>
  cellsOf(head(lineOf(content, line), 8000)).map(plainText);

const nameColumn = (columns: readonly string[], cells: readonly string[]): number => {
  const titled = columns.findIndex((column) => OPTION_COLUMN.test(column));
  const column = Math.max(0, titled);
  return ID_CELL.test(cells[column] ?? "") && cells.length > 2 ? column + 1 : column;
};

/** Whether each row of a table is an option. */
export const listsOptions = (columns: readonly string[]): boolean =>
  OPTION_COLUMN.test(columns[ID_CELL.test(columns[0] ?? "") || /^id$/i.test(columns[0] ?? "") ? 1 : 0] ?? "");

export const hasLosersColumn = (columns: readonly string[]): boolean =>
  columns.slice(1).some((column) => LOSERS_COLUMN.test(column));

export function rowCandidate(content: Content, row: Passage, columns: readonly string[]): Candidate {
  const statements = statementsIn(content, row);
  const cells = statements.map(({ text }) => text);
  const column = nameColumn(columns, cells);
  const title = cells[column] ?? "";
  const verdicts = cells
    .filter((_, index) => index !== column)
    .map((cell) => cell.replace(/^[✅✓✔❌✗](?=.)/u, "").trim());
  const verdictCell = cells[columns.findIndex((name) => VERDICT_LABEL.test(name))] ?? "";
  const hasReason = /\p{L}/u.test(cells[columns.findIndex((name) => REASON_COLUMN.test(name))] ?? "");
  const stated =
    markInTitle(title) ??
    markInTitle(verdictCell) ??
    verdicts
      .filter((cell) => cell.length > 2)
      .map(openingMark)
      .find(Boolean);
  const mark =
    stated ??
    (hasReason || /^no\b/i.test(verdictCell) ? "rejected" : /^yes\b/i.test(verdictCell) ? "chosen" : undefined);
  const name = nameFromTitle(statements[column]?.lead ?? "") || nameFromTitle(title);
  return {
    start: row.start,
    end: row.end,
    name: name.length > 3 ? name : nameFromTitle(title),
    label: labelOf(title) ?? labelOf(`${cells[0]}:`),
    mark,
  };
}

/** A comparison with an option in each column, told apart in the header or in a Verdict row. */
export function columnCandidates(content: Content, header: Passage, rows: readonly Passage[]): Candidate[] {
  const verdictRow = rows.find(({ start }) => VERDICT_LABEL.test(plainCells(content, start)[0] ?? ""));
  const verdicts = verdictRow ? plainCells(content, verdictRow.start) : [];
  const titles = plainCells(content, header.start);
  const candidates = titles.slice(1).map((title, index) => ({
    start: header.start,
    end: rows.at(-1)?.end ?? header.end,
    name: nameFromTitle(title),
    label: labelOf(title),
    mark: nameFromTitle(title) === "" ? undefined : (markInTitle(title) ?? markInTitle(verdicts[index + 1] ?? "")),
  }));
  const compared = candidates.filter(({ name }) => !/^(?:weight|notes?|why|comments?|rationale)?$/i.test(name));
  const isComparison =
    compared.length > 1 &&
    !hasLosersColumn(titles) &&
    !titles.some((title) => /^(?:chosen|selected|recommended) \w+$/i.test(title));
  return isComparison && compared.some(({ mark }) => mark === "chosen" || (verdictRow && mark === "rejected"))
    ? compared
    : [];
}

/** A row of any other table: options in a "Rejected alternatives" column, a verdict in a cell, or prose. */
export function optionsInRow(content: Content, row: Passage, columns: readonly string[]): Option[] {
  const statements = statementsIn(content, row);
  const cells = statements.map(({ text }) => text);
  const subject = nameColumn(columns, cells);
  return statements.flatMap((cell, column): Option[] => {
    if (column > subject && LOSERS_COLUMN.test(columns[column] ?? ""))
      return optionsInList(cell, { text: cell.text, at: 0 });
    const isVerdict =
      column > subject &&
      markInTitle(cell.lead ?? head(cell.text, 9)) === "rejected" &&
      !/^rejected: /i.test(cell.text);
    if (!isVerdict) return optionsInProse(cell, column === subject && subject > 0);
    return [{ start: row.start, end: row.end, name: nameFromSentence(cells[subject] ?? ""), verdict: "rejected" }];
  });
}
