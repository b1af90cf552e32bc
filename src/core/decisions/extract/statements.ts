import { globalPattern, upTo } from "../../base/pattern";
import type { Passage } from "../../formats/outline";
import { clip, oneLine } from "../../text/clipping";
import { sentenceEndsIn } from "../../text/sentences";
import { inAnyLanguage } from "../languages";
import { statusIn } from "../status";
import { CHOICE_LABEL, givesReason, isField, isNotice, isText, NOTICE, REASON_BELOW } from "./openers";

/** What was chosen, in about a sentence of the document's own words. */

const SHORT_STATEMENT = 40;
export const LONGEST_STATEMENT = 320;
export const READ_BYTES = 1200;
const PASSAGES_READ = 6;
const SHORT_CODE = 80;
/** With fewer words, neither stands alone. */
const [SENTENCE_WORDS, PHRASE_WORDS] = [4, 6];

const LABEL = /^(?:what|approach|summary) ?: ?/i;
/** The option's letter, or the number of the question that it answers, means nothing elsewhere. */
const POINTER = /^(?:(?:Option )?\((?:\d|[a-zA-Z])\)[.,:。]? ?|Option \w{1,2} ?[:—–-] ?|Q\d{1,2}\. )(?=\S{2})/;
const QUOTED = /^["“]([^"“”]{1,200})["”](?=$|[.,])/;
const EMPTY_REASON = /,? because (?:it )?comes out best.*/;
const NOTICE_ENDS = /\.\s|\s[—–]\s|:\s/;
const ORIGINAL_TEXT = /\boriginal(?: text| wording)?: ["“]?/i;

/** Where a later verdict stands before a decision's own words. */
export function withoutNotice(text: string): string {
  const end = NOTICE.test(text) ? (ORIGINAL_TEXT.exec(text) ?? NOTICE_ENDS.exec(text)) : null;
  return end ? text.slice(end.index + end[0].length) : text;
}

const STATUS_LINE = globalPattern`(?:\n(?:- )?|(?<=\.) |; )(?:status|${inAnyLanguage("statusLabel")}) ?[:：] ?([^\s.,;]{1,30}).*`;

/** A decision's status is told apart from its words. "Status: 404" is one of its words. */
const withoutStatus = (text: string): string =>
  text.replace(STATUS_LINE, (line, value: string) => (statusIn(value) ? "" : line));

/** The first sentence, and the next where that is too short to stand alone. */
export function statementIn(written: string): string {
  const flat = oneLine(
    withoutStatus(upTo(written, REASON_BELOW))
      .replace(/\n- /g, "; ")
      .replace(/([:.。]); /g, "$1 "),
  );
  const text = flat.replace(CHOICE_LABEL, "").replace(LABEL, "").replace(QUOTED, "$1").replace(POINTER, "");
  const isLast = (end: number): boolean =>
    text[end - 1] !== "?" && (end >= SHORT_STATEMENT || NOTICE.test(text.slice(end)));
  const sentences = text.slice(0, sentenceEndsIn(text).find(isLast));
  return clip(sentences.replace(EMPTY_REASON, "").replace(/[\s:;]+$/, ""), LONGEST_STATEMENT);
}

function textOfPassage(passage: Passage): string {
  if (passage.kind === "row") return passage.cells.map(({ text }) => text).join(": ");
  const { text } = passage.opening(READ_BYTES);
  return passage.kind === "code" && text.length > SHORT_CODE ? "" : text;
}

/** The statement that some passages open with. One that leads up to a list or to code runs on into it. */
export function statementOf(passages: readonly Passage[], opening = ""): string {
  const body = passages.filter(({ kind }) => kind !== "heading" && kind !== "table-header" && kind !== "html");
  const first = opening ? 0 : body.findIndex((each) => isText(each) && !isNotice(each) && !isField(each));
  let text = opening;
  for (const passage of (first < 0 ? body.filter((each) => !isText(each)) : body.slice(first)).slice(
    0,
    PASSAGES_READ,
  )) {
    const said = text.replace(CHOICE_LABEL, "").trim();
    const leadsOn = /^$|[:：]$/.test(said);
    const isDone = /[.!。]$/.test(said) || said.length > LONGEST_STATEMENT || REASON_BELOW.test(said);
    if (isDone || (!leadsOn && passage.kind !== "item" && passage.kind !== "row") || (said && givesReason(passage)))
      break;
    const more = textOfPassage(passage);
    if (more === "") break;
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
