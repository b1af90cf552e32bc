import { uniqueBy } from "../../base/collections";
import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import type { Passage } from "../../document/outline";
import { isReview, roleOf } from "../../extract/headings";
import type { Remark } from "./change";
import { type Mention, mentionsIn } from "./mentions";
import { remarksInRun } from "./sentences-about";
import { columnNamesOver, type Run, runsOf } from "./text-runs";
import { verdictsInRun } from "./verdicts";

/** All that a passage says has become of the decisions that it names. */

const THEN_COLUMN = pattern`\b${anyOf`was, said, earlier, prior, previous, original, old, assumption, upstream claim`}\b`;
const NOW_COLUMN = pattern`^${anyOf`now, new, revised, replaced by`}\b|\bsays$`;
const STILL_HOLDS = pattern`^\W*${anyOf`
  unchanged, unaffected, no change, same, still, stands, holds, kept, upheld, confirmed, validated, verified, resolved,
  closed, answered, clarified, extended`}\b`;
const SOFTENED = pattern`^\W*${anyOf`relaxed, narrowed, amended, revised, split, refined, corrected, partly, partially`}\b`;
const THE_REST_HOLDS = pattern`\b${anyOf`the rest, the other, everything else, otherwise`}\b[^.;]{0,60}\b${anyOf`holds?, stands?, unchanged, survives?`}\b`;
/** After its id, a cell that restates a decision goes on like this. "D10 / slice 2: …" and "D4 assumed …" do not. */
const RESTATES = /^(?: \([^()]{0,120}\))?(?:$|:| [—–-] )/;

function subjectOf(cells: readonly Run[]): { target: Mention; column: number } | undefined {
  for (const [column, { text }] of cells.slice(0, 2).entries()) {
    const [target] = mentionsIn(text);
    if (target?.id && target.at === 0) return target.isRevision ? undefined : { target, column };
  }
  return undefined;
}

/** A row of a table that sets what was decided against what holds now. It may have no verb at all. */
function remarksInRow(row: Passage, cells: readonly Run[]): Remark[] {
  const columns = columnNamesOver(row);
  const subject = columns.slice(0, 2).some((name) => THEN_COLUMN.test(name)) ? subjectOf(cells) : undefined;
  if (!subject) return [];
  const { target, column } = subject;
  const isRestated = RESTATES.test(cells[column]?.text.slice(target.end) ?? "");
  const later = cells.slice(column + 1);
  const verdicts = later.flatMap((cell) => verdictsInRun(cell, true));
  const said = { target, isBySuccessor: false, line: row.start };
  const isAllOfIt = isRestated && !later.some(({ text }) => THE_REST_HOLDS.test(text));
  if (verdicts.length > 0) return verdicts.map(({ isWhole, by }) => ({ ...said, by, isWhole: isWhole && isAllOfIt }));
  if (later.some(({ text }) => SOFTENED.test(text))) return [{ ...said, isWhole: false }];
  const now = cells[columns.findIndex((name) => NOW_COLUMN.test(name))]?.text;
  return now && !STILL_HOLDS.test(now) ? [{ ...said, isWhole: isAllOfIt }] : [];
}

const gistOf = ({ target: { id, record, owner, wave }, isWhole, by }: Remark): string =>
  [id, record, owner, wave, isWhole, by?.id, by?.record].join();

export const remarksIn = memo((passage: Passage): Remark[] => {
  const runs = runsOf(passage);
  const remarks = uniqueBy([...remarksInRow(passage, runs), ...runs.flatMap(remarksInRun)], gistOf);
  // What an option would have reversed changes nothing, and a review withdraws its own findings, which have ids too.
  if (remarks.length === 0 || roleOf(passage.section) === "alternatives") return [];
  return isReview(passage.section) ? remarks.filter(({ isActive }) => isActive) : remarks;
});
