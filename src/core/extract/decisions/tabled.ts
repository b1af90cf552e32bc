import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import { headerOf } from "../../document/navigation";
import type { Passage } from "../../document/outline";
import { anyIdIn, decisionIdIn, questionIdIn } from "../../language/ids";
import { anyWord } from "../../language/lexicon";
import { isReviewTable } from "../headings";
import { asCorrected } from "../struck";
import { type Listing, takesAnyId, topicAt } from "./listed";
import { NOTICE } from "../openers";
import { afterId, joined, type Shape, statementIn, titleOf, withoutNotice, type Wording } from "./wording";

/** What a table's header says of its columns. */

type ColumnRole = "choice" | "reason" | "options" | "aside" | "other";

const DECISION = pattern`(?:^|\s)${anyOf`
  ${anyWord("decisionHeading", "decisionsHeading")}, choice, chosen, selected, answer, resolution`}(?:$|\s)`;

/** The first match wins. */
const ROLES: readonly (readonly [ColumnRole, RegExp])[] = [
  ["reason", pattern`^${anyOf`notes?, ${anyWord("reasonLabel")}`}(?![a-z])`],
  ["options", pattern`^${anyOf`options, alternatives?, rejected`}\b`],
  [
    "aside",
    pattern`^${anyOf`
      source, status, date, wave, adrs?, refs?, see, impact, evidence, licen[cs]e, version, pin, owner, by, where,
      trade-?offs?, consequences?, constraints?, traces?, pointer, slices?, stor(?:y|ies), drives`}\b`,
  ],
  ["choice", DECISION],
  ["choice", pattern`^${anyOf`verdict, outcome, recommend\w*, technology, tool, library`}\b`],
];

/** One thing's properties, what a feature reuses, or what was weighed. */
const NO_DECISIONS = pattern`^${anyOf`attribute, property, field, existing \w+, options?, alternatives?`}$`;

const columnsOf = memo((header: Passage) => {
  const names = header.cells.map(({ text }) => text);
  return {
    roles: names.map((name) => ROLES.find(([, words]) => words.test(name))?.[0] ?? "other"),
    hasDecisions: names.slice(1).some((name) => DECISION.test(name)),
    isOfOtherThings: isReviewTable(names) || NO_DECISIONS.test(names[0] ?? ""),
  };
});

// The words of a decision that is a table's row.

interface Cell {
  readonly text: string;
  readonly topic: string;
  readonly role: string | undefined;
}

const [LONGEST_TOPIC, TOPIC_WORDS] = [80, 4];
/** A number, a date, a version, or ids of other things. */
const REFERENCE = /^(?:[\W\dx]|[A-Z]{1,5}-?[A-Z]?\d{1,4}[a-z]?){0,40}$/;
const SETTLED = anyOf`locked, accepted, committed, confirmed, approved, adopted, decided, resolved, done, shipped, proposed, final`;
const STATUS = pattern`^\W*${SETTLED}(?:$|[.,;]| [(\d]| by\b)`;
const STATUS_BEFORE_CHOICE = pattern`^${SETTLED}(?::| [—–-]) `;
const OPTION_LETTER = /^\([a-z]\)/;

/** Those that say what the row is about or what was chosen, and last its reason. */
function tellingCellsOf(row: Passage, id: string | undefined): Cell[] {
  const { roles } = columnsOf(headerOf(row) as Passage);
  const cells = row.cells.map(asCorrected).map((cell, column): Cell => {
    const own = column === 0 ? (id ? afterId(cell.text, id) : cell.text.replace(/^\d{1,2}\. /, "")) : cell.text;
    const text = (column <= 1 ? withoutNotice(own) : own).replace(STATUS_BEFORE_CHOICE, "");
    return { text, topic: topicAt(cell, cell.text.length - text.length), role: roles[column] };
  });
  const options = cells.find(({ role }) => role === "options")?.text ?? "";
  const telling = cells
    .filter(({ text }) => !REFERENCE.test(text) && !STATUS.test(text) && !NOTICE.test(text))
    .map((cell) => {
      const letter = OPTION_LETTER.exec(cell.text)?.[0];
      const option =
        letter && cell.role === "choice" ? options.split(letter)[1]?.split(/[;,]? \([a-z]\)/)[0] : undefined;
      return option ? { ...cell, text: option.trim() } : cell;
    });
  const withRole = (...wanted: string[]): Cell[] => telling.filter(({ role = "other" }) => wanted.includes(role));
  const [first, ...others] = withRole("choice", "other");
  if (!first) return telling.slice(0, 1);
  const chosen = others.find(({ role }) => role === "choice");
  const isTopic = first.role !== "choice" || first.text.split(" ").length <= TOPIC_WORDS;
  const second =
    chosen ??
    (isTopic ? others[0] : undefined) ??
    (first.text.split(" ").length <= TOPIC_WORDS ? withRole("reason")[0] : undefined);
  return second ? [first, second] : [first];
}

function wordingOfRow(row: Passage, id: string | undefined): Wording {
  const [{ text = "", topic = "" } = {}, second] = tellingCellsOf(row, id);
  if (!second || (text.length > LONGEST_TOPIC && !text.endsWith("?")))
    return { title: titleOf(topic, text.slice(topic.length)), statement: statementIn(text), choicePassages: [row] };
  const chosen = statementIn(second.text);
  const statement = joined(text, chosen);
  const isName = second.role !== "reason" && chosen.split(" ").length <= TOPIC_WORDS;
  return { title: isName ? titleOf(statement, "") : titleOf(text, chosen), statement, choicePassages: [row] };
}

// Decisions that have a row each.

/** "libc | bundled" lists a part, and says nothing of what it is for. */
const FEWEST_WORDS = 3;
/** An inventory says that a thing is there already. */
const NOTHING_DECIDED = pattern`^${anyOf`reused?, extend, existing, unchanged, no change, none, n/a, tbd`}(?:$|[.,;]| [(—–-])`;

/** Without an id, a row must say what was chosen, and for what. */
function isEntry(row: Passage): boolean {
  const [first, second] = tellingCellsOf(row, undefined);
  const words = [first, second].flatMap((cell) => cell?.text.split(" ") ?? []).length;
  const isSaid = second?.role === "choice" || words >= FEWEST_WORDS + (second ? 0 : 1);
  return isSaid && ![first, second].some((cell) => NOTHING_DECIDED.test(cell?.text ?? ""));
}

/** Outside a list of decisions, and without a column of them, an id may only refer to one. */
export function rowDecision(row: Passage, listing: Listing): Shape | undefined {
  const header = headerOf(row);
  if (!header) return undefined;
  const { hasDecisions, isOfOtherThings } = columnsOf(header);
  if (isOfOtherThings || (!takesAnyId(listing) && !hasDecisions)) return undefined;
  const { text = "", marks = [] } = row.cells[0] ?? {};
  const opening = text.replace(/^\[/, "");
  const id =
    decisionIdIn(opening) ??
    (hasDecisions ? questionIdIn(opening) : undefined) ??
    (takesAnyId(listing) ? anyIdIn(opening) : undefined);
  // A row of an index only points at a record or an entry.
  if (/^ADR\b/i.test(opening) || marks.some(({ target }) => target?.startsWith("#"))) return undefined;
  const isListed = listing === "all" || (hasDecisions && (listing === "ids" || /^\d{4}-\d\d-\d\d$/.test(opening)));
  return id || (isListed && isEntry(row)) ? { id, passages: [row], word: () => wordingOfRow(row, id) } : undefined;
}
