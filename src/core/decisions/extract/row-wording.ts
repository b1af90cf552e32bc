import { anyOf, pattern } from "../../base/pattern";
import { headerOf } from "../../formats/navigation";
import type { Passage } from "../../formats/outline";
import { columnsOf } from "./columns";
import type { Wording } from "./found";
import { topicAt } from "./item-wording";
import { afterId, titleOf } from "./naming";
import { NOTICE } from "./openers";
import { joined, statementIn, withoutNotice } from "./statements";

/** The words of a decision that is a table's row. */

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
export function tellingCellsOf(row: Passage, id: string | undefined): Cell[] {
  const { roles } = columnsOf(headerOf(row) as Passage);
  const cells = row.cells.map((cell, column): Cell => {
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

export function wordingOfRow(row: Passage, id: string | undefined): Wording {
  const [{ text = "", topic = "" } = {}, second] = tellingCellsOf(row, id);
  if (!second || (text.length > LONGEST_TOPIC && !text.endsWith("?")))
    return { title: titleOf(topic, text.slice(topic.length)), statement: statementIn(text), stating: [row] };
  const chosen = statementIn(second.text);
  const statement = joined(text, chosen);
  const isName = second.role !== "reason" && chosen.split(" ").length <= TOPIC_WORDS;
  return { title: isName ? titleOf(statement, "") : titleOf(text, chosen), statement, stating: [row] };
}
