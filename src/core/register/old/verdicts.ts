import { anyOf, globalPattern, matchesIn, pattern } from "../../base/pattern";
import type { Mark } from "../../document/formats/format";
import type { Passage } from "../../document/outline";
import { AMENDED, type Change, ENDED, IN_PART, OVERTURNED, WITHDRAWN } from "./change";
import { successorIn } from "./mentions";
import { clauseAfter, clauseBefore, columnNamesOver, isStruck, type Run, runsOf } from "./text-runs";

/** Verdicts that name no decision, as they stand on the one that they mean: "Reversed by D9", a strike-through. */

const VERDICT = globalPattern`\b(?:(?<overturned>${OVERTURNED})|(?<withdrawn>${WITHDRAWN})|(?<removed>${ENDED})|${AMENDED})\b`;
const ITSELF = `(?:${anyOf`this, this decision, it`} ${anyOf`is, was, has been`} )?`;
const OPENS_CLAUSE = pattern`(?:^\W*|[(\[] ?|[—–:] |\s- )${ITSELF}(?:${anyOf`later, now, since`} )?(?<part>${IN_PART} )?$`;
/** "Transport superseded by D9" */
const NAMES_A_PIECE = /(?:^\W*|[([—–] ?)(?:[\w'’-]{1,30} ){1,4}$/;
const STANDS_AS_A_MARK = pattern`^(?:$|[.,;:)\]]| [(\d—–-]| ${anyOf`by, at, in, on, see`}\b)`;
const WHEN = /^,? \(?(?:on |in |at )?(?:\d{4}-\d\d|[A-Z]{5,8}\b)/;
const LIMITED = pattern`^[^.;:—–]{0,40}?\b${anyOf`${IN_PART}, only, except`}\b`;
const STATUS_COLUMN = /^(?:status|verdict|state)\b/i;
const STATUS_LABEL = /\bstatus: $/i;
/** Room for an id with its brackets and dash. */
const ID_CHARS = 16;
const ONLY_AN_ID = /^\W*(?:\S*\d\w?\W*)?$/;

const ENDED_NEXT = pattern`^\W*${ENDED}\b`;

/** The strike-through that a decision's statement opens with. */
const openingStrikeOf = ({ text, marks }: Run): Mark | undefined =>
  marks.findLast(({ kind, at }) => kind === "struck" && at <= ID_CHARS && ONLY_AN_ID.test(text.slice(0, at)));

/** Its statement is struck through, with nothing in its place. */
function isStruckOut(run: Run): boolean {
  const strike = openingStrikeOf(run);
  const rest = run.text.slice(strike?.end);
  return strike !== undefined && (/^[\s.]*(?:$|\()/.test(rest) || ENDED_NEXT.test(rest));
}

function verdictAt(
  run: Run,
  { 0: word, index, groups = {} }: RegExpExecArray,
  isExpected: boolean,
): Change | undefined {
  const [before, after] = [clauseBefore(run.text, index), clauseAfter(run.text, index + word.length)];
  if (isStruck(run, index) || !STANDS_AS_A_MARK.test(after) || after.endsWith("?")) return undefined;
  const strike = run.marks.find(
    ({ kind, end }) => kind === "struck" && end <= index && !/\w/.test(run.text.slice(end, index)),
  );
  const [by, line] = [successorIn(after), run.lineAt(index)];
  // One clause is struck, or an earlier wording is kept below the present one.
  if (strike && strike !== openingStrikeOf(run)) return by && { isWhole: false, by, line };

  const opening = OPENS_CLAUSE.exec(before);
  if (!opening && !strike && !(index <= ID_CHARS && ONLY_AN_ID.test(before))) {
    const isOfAPiece = by && !groups.removed && NAMES_A_PIECE.test(before) && !/\d|\b(?:not|never|be)\b/i.test(before);
    return isOfAPiece ? { isWhole: false, by, line } : undefined;
  }
  const opensSentence = before.trim() === "";
  const isPlain = by !== undefined || strike !== undefined || (isExpected && index === 0) || STATUS_LABEL.test(before);
  const isDated = WHEN.test(after);
  if (groups.overturned || (groups.withdrawn && isDated) || ((groups.withdrawn ?? groups.removed) && isPlain))
    return { isWhole: !opening?.groups?.part && !LIMITED.test(after), by, line };
  // "(revised 2026-03-02)" only says that the text before it is the new one.
  const isAmended =
    !groups.withdrawn && !groups.removed && (by !== undefined || (isDated && (opensSentence || strike)));
  return isAmended ? { isWhole: false, by, line } : undefined;
}

/** `isExpected` in a column of verdicts. */
export const verdictsInRun = (run: Run, isExpected: boolean): Change[] =>
  matchesIn(run.text, VERDICT).flatMap((match) => verdictAt(run, match, isExpected) ?? []);

/** Those on the heading, item or row that opens a decision. */
export function verdictsOn(passage: Passage): Change[] {
  const runs = runsOf(passage);
  const columns = columnNamesOver(passage);
  const verdicts = runs.flatMap((run, column) => verdictsInRun(run, STATUS_COLUMN.test(columns[column] ?? "")));
  return runs.slice(0, 2).some(isStruckOut) ? [...verdicts, { isWhole: true, line: passage.start }] : verdicts;
}

const OPENS_WITH_ONE = pattern`^\W*(?:${anyOf`status, note, update`}\b[^:]{0,20}: )?${ITSELF}(?:later )?(?:${IN_PART} )?(?:${ENDED}|${AMENDED})\b`;

/** Further down, a verdict may be on an option or a step, unless a paragraph opens with it. */
export function verdictsBelow(passage: Passage): Change[] {
  const [run] = passage.kind === "row" ? [] : runsOf(passage);
  return run && OPENS_WITH_ONE.test(run.text) ? verdictsInRun(run, false).slice(0, 1) : [];
}
