import { anyOf } from "../../base/pattern";
import type { Passage } from "../../formats/outline";
import { clip, oneLine } from "../../text/clipping";
import { sentenceEndsIn } from "../../text/sentences";
import { inAnyLanguage } from "../languages";

/** A decision's title and statement, from its own words. */

const [SHORT_STATEMENT, LONGEST_STATEMENT] = [60, 320];
const READ_BYTES = 1500;
const PASSAGES_READ = 6;
/** With fewer words a title is only a topic, and needs what was decided about it. */
const TOPIC_WORDS = 3;

const LABEL_WORDS = anyOf`
  decision, decided, choice, chosen, chosen \w+, selected, selected \w+, resolution, answer,
  ${inAnyLanguage("decisionHeading")}, ${inAnyLanguage("chosenLabel")}`;
/** Opens the passage that says what was chosen: "Decision: …". */
export const CHOICE_LABEL = new RegExp(String.raw`^${LABEL_WORDS}(?: \([^()]{1,40}\))? ?[:：]\s*`, "i");

const FIELD_WORDS = anyOf`
  status, date, decided, deciders?, owners?, authors?, stakeholders, tags, feature, source, related,
  ${inAnyLanguage("statusLabel")}, ${inAnyLanguage("dateLabel")}`;
const FIELD = new RegExp(String.raw`^${FIELD_WORDS}(?: ?[:：]\s*\S{0,24}(?:\s|$))`, "i");
const DATE_ONLY = /^\W*\d{4}-\d\d-\d\d\W*$/;
const CLAUSE_ENDS = /[.;]\s|\s[—–]\s|\s--?\s|[.。]$/;

export const openingOf = (passage: Passage, bytes = READ_BYTES): string => passage.opening(bytes).text;

/** "Decided: 2026-03-02" is a field, and says nothing of what was chosen. */
export function announcesChoice(passage: Passage): boolean {
  const text = passage.kind === "paragraph" || passage.kind === "item" ? openingOf(passage, 80) : "";
  const label = CHOICE_LABEL.exec(text)?.[0];
  return label !== undefined && !DATE_ONLY.test(text.slice(label.length).split("\n", 1).join());
}

export const isField = (passage: Passage): boolean => FIELD.test(openingOf(passage, 80)) && !announcesChoice(passage);

/** The first sentence, and the next where that is too short to stand alone. */
export function statementIn(written: string): string {
  const text = oneLine(written.replace(/\n- /g, "; ").replace(/([:.]); /g, "$1 ")).replace(CHOICE_LABEL, "");
  return clip(
    text.slice(
      0,
      sentenceEndsIn(text).find((end) => end >= SHORT_STATEMENT),
    ),
    LONGEST_STATEMENT,
  );
}

const textOfPassage = (passage: Passage): string =>
  passage.kind === "row" ? passage.cells.map(({ text }) => text).join(": ") : openingOf(passage);

/** The statement that some passages open with. One that leads up to a list or to code runs on into it. */
export function statementOf(passages: readonly Passage[]): string {
  const body = passages.filter(({ kind }) => kind !== "heading" && kind !== "table-header" && kind !== "html");
  const first = body.findIndex(({ isProse }) => isProse);
  let text = "";
  for (const passage of body.slice(Math.max(0, first)).slice(0, PASSAGES_READ)) {
    const isListed = passage.kind === "item" && !/[:.]\s*$|^$/.test(text);
    text += `${isListed ? ";" : ""} ${textOfPassage(passage)}`;
    const ends = sentenceEndsIn(text).some((end) => end >= SHORT_STATEMENT) || /[.!。]\s*$/.test(text);
    if (ends || text.length > LONGEST_STATEMENT) break;
  }
  return statementIn(text);
}

/** A text up to its first stop or dash outside brackets. */
export function firstClauseOf(text: string): string {
  const outer = text
    .replace(/\([^()]*\)/g, (remark) => "_".repeat(remark.length))
    .replace(/\b(?:e\.g|i\.e|vs)\./g, (short) => "_".repeat(short.length));
  return text.slice(0, CLAUSE_ENDS.exec(outer)?.index).replace(/[\s:,]+$/, "");
}

/** A topic, with what was decided about it where it says too little alone. */
export function titleOf(topic: string, rest: string): string {
  const name = oneLine(topic).replace(/[\s.:—–-]+$/, "");
  const clause = firstClauseOf(oneLine(rest).replace(/^[\s.:—–-]+/, ""));
  if (name === "" || clause === "") return clip(name || clause);
  return clip(name.split(" ").length < TOPIC_WORDS ? `${name}: ${clause}` : name);
}

/** What follows an id, with its brackets, its remark and its dash. */
export const afterId = (text: string, id: string): string =>
  text.slice(text.indexOf(id) + id.length).replace(/^\]?(?:\s?[([][^()[\]]{0,80}[)\]])?[\s.:·—–-]*/, "");
