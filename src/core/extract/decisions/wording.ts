import { anyOf, globalPattern, pattern, upTo } from "../../base/pattern";
import { clip, oneLine } from "../../base/strings";
import { subtreeOf } from "../../document/navigation";
import type { Passage, Section } from "../../document/outline";
import type { LineRange } from "../../document/text/content";
import { anyWord } from "../../language/lexicon";
import { firstClauseOf, outerLevel, sentencesUpTo } from "../../language/sentences";
import { statusIn } from "../../language/statuses";
import type { Memory } from "../document";
import { bareHeading, isPlainlyTheDecision, roleOf } from "../headings";
import { tableOf } from "../options/in-tables";
import {
  announcesChoice,
  CHOICE_LABEL,
  givesReason,
  isField,
  isNotice,
  isText,
  isUnfilled,
  NOTICE,
  REASON_BELOW,
} from "../openers";
import { asCorrected, standingAmong } from "../struck";

export interface Wording {
  readonly title: string;
  readonly statement: string;
  readonly choicePassages: readonly Passage[];
}

/** Where a decision stands, and how to put it into words. */
export interface Found extends LineRange {
  /** An ADR; a numbered decision inside one; one of a feature or log; a convention; a record of a memory store. */
  readonly form: "record" | "part" | "single" | "rule" | "memory";
  readonly id?: string | undefined;
  readonly passages: readonly Passage[];
  readonly entry?: Memory | undefined;
  readonly word: () => Wording;
}

/** A finder knows the shape of a decision, and not the kind of document that it is in. */
export type Shape = Pick<Found, "id" | "passages" | "word">;

// A decision's title, from its own words.

/** With fewer words a title is only a topic, and needs what was decided about it. */
const TOPIC_WORDS = 3;
const [SHORTEST_CUT, LONGEST_TITLE] = [30, 100];
const CONDITION = /^(?:if|when|unless|while|once|because)\b/i;
const PAUSE = /[,:] | (?:so|because|which|while) /g;

/** One that is too long loses its remarks in brackets, and then ends at its last pause. */
function shortened(written: string): string {
  const title = written.length > LONGEST_TITLE ? written.replace(/ \([^()]*\)/g, "") : written;
  const pause = [...outerLevel(title).slice(0, LONGEST_TITLE).matchAll(PAUSE)].at(-1)?.index ?? 0;
  return title.length > LONGEST_TITLE && pause >= SHORTEST_CUT && !CONDITION.test(title)
    ? title.slice(0, pause)
    : clip(title);
}

/** A topic, with what was decided about it where it says too little alone. */
export function titleOf(topic: string, rest: string): string {
  const name = oneLine(topic).replace(/[\s.:—–-]+$/, "");
  const clause = firstClauseOf(oneLine(rest).replace(/^[\s.:—–-]+/, ""));
  const remainder = oneLine(rest).slice(clause.length);
  // "Caching — in Redis" opens with its topic, though not in bold.
  if (name === "" && clause.split(" ").length < TOPIC_WORDS && /^ [—–] \S/.test(remainder))
    return titleOf(clause, remainder);
  if (name === "" || clause === "" || clause.startsWith(name)) return shortened(clause || name);
  if (name.includes(clause)) return shortened(name);
  // Scripts without spaces put many words in few characters.
  const isTopic = name.split(" ").length < TOPIC_WORDS && !/[^\0-\u2e7f]{4}/.test(name);
  return shortened(isTopic ? `${name}: ${clause}` : name);
}

const OTHER_IDS = String.raw`(?: ?[/+] ?\[?[A-Z]{1,5}-?\d{1,4}[a-z]?\]?){0,6}`;
const AFTER_ID = new RegExp(String.raw`^\]?${OTHER_IDS}(?:-REVISED)?(?:\s?[([][^()[\]]{0,80}[)\]])?[\s.:·—–-]*`);

/** What follows an id, with its brackets, its fellow ids, its remark and its dash. */
export const afterId = (text: string, id: string): string =>
  text.slice(text.includes(id) ? text.indexOf(id) + id.length : 0).replace(AFTER_ID, "");

// What was chosen, in about a sentence of the document's own words.

const SHORT_STATEMENT = 40;
export const LONGEST_STATEMENT = 320;
export const READ_BYTES = 1200;
const PASSAGES_READ = 6;
const SHORT_CODE = 80;
/** With fewer words, neither stands alone. */
const [SENTENCE_WORDS, PHRASE_WORDS] = [4, 6];

const LABEL = /^(?:what|approach|summary) ?: ?/i;
/** The option's letter, or the number of the question that it answers, means nothing elsewhere. */
const POINTER =
  /^(?:(?:Option )?\((?:\d|[a-zA-Z])\)[.,:。]? ?|\[Option \w{1,2}\] (?:- )?|\d(?:\.| -) |\(#\d\) |Option \w{1,2} ?[:—–-] ?|Q\d{1,2}\. )(?=\S{2})/;
const QUOTED = /^["“]([^"“”]{1,200})["”](?=$|[.,])/;
const EMPTY_REASON = /,? because (?:it )?comes out best.*/;
const NOTICE_ENDS = /\.\s|\s[—–]\s|:\s/;
const ORIGINAL_TEXT = /\boriginal(?: text| wording)?: ["“]?/i;

/** Where a later verdict stands before a decision's own words. */
export function withoutNotice(text: string): string {
  const end = NOTICE.test(text) ? (ORIGINAL_TEXT.exec(text) ?? NOTICE_ENDS.exec(text)) : null;
  return end ? text.slice(end.index + end[0].length) : text;
}

const STATUS_LINE = globalPattern`(?:\n(?:- )?|(?<=\.) |; )${anyWord("statusLabel")} ?[:：] ?([^\s.,;]{1,30}).*`;

/** A decision's status is told apart from its words. "Status: 404" is one of its words. */
const withoutStatus = (text: string): string =>
  text.replace(STATUS_LINE, (line, value: string) => (statusIn(value) ? "" : line));

/** The first sentence, and the next where that is too short to stand alone. */
export function statementIn(written: string): string {
  const flat = oneLine(
    withoutStatus(upTo(written, REASON_BELOW))
      .replace(/\n(?:-|\d\d?\.) /g, "; ")
      .replace(/([:.。]); /g, "$1 "),
  );
  const text = flat.replace(CHOICE_LABEL, "").replace(LABEL, "").replace(QUOTED, "$1").replace(POINTER, "");
  const isLast = (end: number): boolean =>
    text[end - 1] !== "?" && (end >= SHORT_STATEMENT || NOTICE.test(text.slice(end)));
  const sentences = sentencesUpTo(text, isLast);
  return clip(sentences.replace(EMPTY_REASON, "").replace(/[\s:;]+$/, ""), LONGEST_STATEMENT);
}

function textOfPassage(passage: Passage): string {
  if (passage.kind === "row") return passage.cells.map((cell) => asCorrected(cell).text).join(": ");
  const { text } = asCorrected(passage.opening(READ_BYTES));
  return passage.kind === "code" && text.length > SHORT_CODE ? "" : text;
}

const SAYS_NOTHING = /^(?:therefore|thus|so|hence)\W*$|^we super[sc]ede ADR[^.]{0,40}\.?$/i;

/** Not a field, a notice, a picture, or what is left of a template. */
export function mayState(passage: Passage): boolean {
  if (passage.kind === "heading") return passage.section.level > 2 && /^chosen option ?:/i.test(passage.section.title);
  if (!isText(passage) || isNotice(passage) || isField(passage)) return false;
  const { text, marks } = passage.opening(READ_BYTES);
  const isPicture = marks.some(({ kind, at, end }) => kind === "image" && at === 0 && end >= text.trimEnd().length);
  return !isPicture && !isUnfilled(text) && !SAYS_NOTHING.test(text);
}

/** A row of a table of options is no statement, whichever comes first. */
const isAboutLosers = (passage: Passage): boolean =>
  passage.kind === "row" && tableOf(passage).layout === "option-rows";

/** The statement that some passages open with. One that leads up to a list or to code runs on into it. */
export function statementOf(passages: readonly Passage[], opening = ""): string {
  const body = standingAmong(passages, mayState).filter(
    (each) => each.kind !== "table-header" && each.kind !== "html" && !isAboutLosers(each),
  );
  const first = opening ? 0 : body.findIndex(mayState);
  let text = opening;
  for (const passage of (first < 0
    ? body.filter((each) => !isText(each) && (each.kind !== "heading" || (body.length === 2 && each === body[1])))
    : body.slice(first)
  ).slice(0, PASSAGES_READ)) {
    const said = text.replace(CHOICE_LABEL, "").trim();
    const leadsOn = /^$|(?:[:：]| because)$/.test(said);
    const isDone = /[.!。]$/.test(said) || said.length > LONGEST_STATEMENT || REASON_BELOW.test(said);
    if (isDone || (!leadsOn && passage.kind !== "item" && passage.kind !== "row") || (said && givesReason(passage)))
      break;
    const more = textOfPassage(passage);
    if (more === "") break;
    if (passage.kind === "heading" && said !== "") continue;
    text += `${text === "" ? "" : leadsOn ? " " : "; "}${more}`;
  }
  return statementIn(text);
}

const NAMES_ONLY = /^[^.:]{1,60}, because\b/;

/** "Lunr.js" and "Option B, because it is simpler" need to say what for. */
export function withTopic(topic: string, statement: string): string {
  const isBare =
    statement.split(" ").length < (statement.endsWith(".") ? SENTENCE_WORDS : PHRASE_WORDS) ||
    NAMES_ONLY.test(statement);
  if (topic === "" || statement === "") return statement || topic;
  return isBare && !statement.startsWith(topic) ? joined(topic, statement) : statement;
}

export const joined = (topic: string, rest: string): string =>
  topic.includes(rest) ? topic : clip(`${topic}${/[?.:？]$/.test(topic) ? "" : ":"} ${rest}`, LONGEST_STATEMENT);

// Of a decision's sections, the passages that say what was chosen.

const PASSAGES_SEARCHED = 40;
/** In order of authority. */
const SUMS_UP = [
  pattern`^${anyOf`conclusion, recommendation`}\W?$`,
  pattern`^${anyOf`what, summary, abstract, tl;?dr, overview`}\W?$`,
];

const passagesOf = (sections: readonly Section[]): Passage[] =>
  sections.flatMap(({ passages }) => passages).filter(({ kind }) => kind !== "html");

/** A sub-heading may be all that is said. */
const hasBody = (passages: readonly Passage[]): boolean =>
  passages.length === 2 || passages.some(({ kind }) => kind !== "heading");

const under = (section: Section | undefined): Passage[] => (section ? passagesOf(subtreeOf(section)) : []);

/** The first section is the title, which names the topic whatever its words. */
function underItsHeading([title, ...others]: readonly Section[]): Passage[] {
  const candidates = title && isPlainlyTheDecision(title) && title.index === 0 ? [title, ...others] : others;
  return under(
    candidates.find(isPlainlyTheDecision) ??
      candidates.find((each) => roleOf(each) === "decision" && (!title || roleOf(title) !== "decision")),
  );
}

function fromItsLabel(sections: readonly Section[]): Passage[] {
  const labelled = passagesOf(sections.filter((each) => roleOf(each) !== "alternatives"))
    .slice(0, PASSAGES_SEARCHED)
    .find(announcesChoice);
  return labelled ? passagesOf([labelled.section]).filter(({ index }) => index >= labelled.index) : [];
}

const underItsSummary = (sections: readonly Section[]): Passage[] =>
  under(SUMS_UP.map((words) => sections.slice(1).find(({ title }) => words.test(bareHeading(title)))).find(Boolean));

/** Undefined where no heading or label says which they are. */
export function markedIn(sections: readonly Section[]): Passage[] | undefined {
  for (const find of [underItsHeading, fromItsLabel, underItsSummary]) {
    const passages = find(sections);
    if (hasBody(passages)) return passages;
  }
  return undefined;
}

/** Below a record's title, any labelled line is a field, and so is the list of its contributors. */
const isInByline = (passage: Passage): boolean =>
  passage.section.index <= 1 &&
  passage.section.level <= 1 &&
  /^\p{Lu}[\p{L} ]{1,25}:(?:\s*\S+\s*$|\n)/u.test(passage.opening(READ_BYTES).text);

/** Its body from the top, past its fields and a table of them. */
export function bodyOf(sections: readonly Section[]): Passage[] {
  const passages = passagesOf(sections.filter((each) => ["plain", "decision"].includes(roleOf(each))));
  const first = passages.findIndex((passage) => isText(passage) && !isField(passage) && !isInByline(passage));
  if (first < 0) return passagesOf(sections);
  return passages.slice(passages[first - 1]?.kind === "heading" ? first - 1 : first);
}
