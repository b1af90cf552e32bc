import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import type { Passage } from "../../formats/outline";
import { inAnyLanguage } from "../languages";
import { type Group, groupOf } from "./groups";
import { labelOf } from "./labels";
import { markInTitle, mayHoldMark } from "./marks";
import { nameFromTitle } from "./names";
import { isReviewTable } from "./non-options";
import type { Candidate } from "./option";
import { mayReject } from "./sieve";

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
  readonly compared: readonly Candidate[];
}

const OPTION = anyOf`options?, alternatives?, approach, candidate, cut, rejected, ${inAnyLanguage("optionWord")}`;
export const OPTION_COLUMN = pattern`^${OPTION}(?: considered| evaluated)?$`;
export const VERDICT_COLUMN = pattern`^${anyOf`verdict, decision, outcome, status, result, chosen, selected`}\??$`;
export const LOSERS_COLUMN = pattern`^${anyOf`
  rejected(?! because), (?:\w+ )?alternatives?\b(?! [a-z\d]\b), options? rejected, not chosen, ruled out, instead of`}`;
const ID_COLUMN = pattern`^(?:#|id|no\.?)?$`;
const CRITERION_COLUMN = pattern`^${anyOf`
  criteri, aspect, dimension, (?:quality )?attribute, axis, factor, feature, $`}`;
/** A column of remarks, or one for another record that is shown for comparison. */
const REMARK_COLUMN = pattern`^(?:${anyOf`weight, notes?, why, comments?, rationale`})?$|\bADR-\d`;
/** As in `| Topic | Chosen option | Reason |`: the winner is in the cells below, not in the header. */
const WINNERS_COLUMN = pattern`^${anyOf`chosen, selected, recommended`}(?: \w+)?$`;
/** A verdict sums up, so it is among the last rows. */
const ROWS_WITH_A_VERDICT = 3;

const plainCells = ({ cells }: Passage): string[] => cells.map(({ text }) => text);

function columnCandidates(header: Passage, columns: readonly string[], rows: readonly Passage[]): Candidate[] {
  const lastRows = rows.slice(-ROWS_WITH_A_VERDICT).filter(mayReject).map(plainCells);
  const verdicts = lastRows.find(([label = ""]) => VERDICT_COLUMN.test(label)) ?? [];
  const candidates = columns.map((title, column) => ({
    start: header.start,
    end: (rows.at(-1) ?? header).end,
    name: nameFromTitle(title),
    label: labelOf(title),
    mark: markInTitle(title) ?? markInTitle(verdicts[column] ?? ""),
    argument: [verdicts[column] ?? ""],
  }));
  return candidates.slice(1).filter(({ name }) => !REMARK_COLUMN.test(name));
}

function layoutOf(columns: readonly string[], compared: readonly Candidate[], isFramed: boolean): Table["layout"] {
  const [first = "", second = ""] = columns;
  if (isReviewTable(columns)) return "review";
  if (OPTION_COLUMN.test(ID_COLUMN.test(first) ? second : first)) return "option-rows";
  if (columns.slice(1).some((name) => LOSERS_COLUMN.test(name))) return "losers-cells";
  const isByCriterion = CRITERION_COLUMN.test(first);
  const isComparison = compared.some(({ mark }) => mark) || (isFramed && isByCriterion);
  if (isComparison && compared.length > 1 && !columns.some((name) => WINNERS_COLUMN.test(name)))
    return "option-columns";
  return isFramed && !isByCriterion ? "option-rows" : "other";
}

const tableIn = memo(({ passages, framing }: Group): Table => {
  const [header, ...rows] = passages as [Passage, ...Passage[]];
  const columns = plainCells(header);
  const mayCompare =
    framing !== undefined || columns.some(mayHoldMark) || rows.slice(-ROWS_WITH_A_VERDICT).some(mayReject);
  const compared = mayCompare ? columnCandidates(header, columns, rows) : [];
  return { columns, rows, compared, layout: layoutOf(columns, compared, framing !== undefined) };
});

/** The table that a header or a row is part of. */
export const tableOf = (passage: Passage): Table => tableIn(groupOf(passage));
