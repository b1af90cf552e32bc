import { anyOf, pattern } from "../../base/pattern";
import type { Inline } from "../../formats/format";
import type { Passage } from "../../formats/outline";
import { oneLine } from "../../text/clipping";
import { anyIdIn, decisionIdIn, questionIdIn } from "../ids";
import type { Shape } from "./found";
import {
  afterId,
  announcesChoice,
  CHOICE_LABEL,
  isField,
  openingOf,
  statementIn,
  statementOf,
  titleOf,
} from "./wording";

/** Decisions that have a list item or a paragraph each. */

const OPENING_BYTES = 160;
const WORDING_BYTES = 1500;
/** After an id, these show a sentence that only speaks of a decision: "D7's limit", "D2/D8", "D53 already requires". */
const SPEAKS_OF_IT = /^(?:['’]s|\s?[/,+&–]\s?[A-Z]{1,4}-?\d|\.\.|\s(?:and|or|to|is|was|are|were)\b)/;
const RUNS_ON = /^\s\p{Ll}/u;
const HAS_ANSWER = /(?:→|->) ?A:|\b(?:Answer|Decision|Resolved)\b ?[:—–]/;
const CLARIFICATION = /^Q: /;
const CONTINUES = pattern`^${anyOf`
  rationale, reasons?, why, because, alternatives?, rejected, trade-?offs?, consequences?, implications?, status, source`}\b[^:\n]{0,30}:`;
const FEWEST_WORDS = 4;

function idOf({ text, lead }: Inline, passage: Passage, isListed: boolean): string | undefined {
  const opening = text.replace(/^\[/, "");
  const question = questionIdIn(opening);
  const isAnswered = question && (isListed || HAS_ANSWER.test(openingOf(passage)));
  const id = decisionIdIn(opening) ?? (isAnswered ? question : isListed && !question ? anyIdIn(opening) : undefined);
  const after = opening.slice(id?.length);
  const isSetOff = lead !== undefined || opening !== text || isListed;
  return SPEAKS_OF_IT.test(after) || (RUNS_ON.test(after) && !isSetOff) ? undefined : id;
}

function wordingOf(passages: readonly Passage[], id: string | undefined): ReturnType<Shape["word"]> {
  const { text: written, lead: bold = "", marks } = (passages[0] as Passage).opening(WORDING_BYTES);
  const text = (id ? afterId(written, id) : written).replace(CHOICE_LABEL, "").replace(CLARIFICATION, "");
  const begins = written.length - text.length;
  const topicEnds = marks.find(({ kind, at, end }) => kind === "strong" && at <= begins + 1 && end > begins + 1)?.end;
  const topic = topicEnds === undefined || bold === written ? "" : written.slice(begins, topicEnds).replace(/\]$/, "");
  const leadsOn = passages.length > 1 && !/[.!]\s*$/.test(text);
  const statement = statementIn(leadsOn ? `${text} ${statementOf(passages.slice(1))}` : text);
  return {
    title: titleOf(topic, topic ? text.slice(topic.length).replace(/^\]/, "") : statement),
    statement,
    stating: passages,
  };
}

/** In a list of decisions each item is one, and so is a paragraph that opens with bold words. */
function isEntry(passage: Passage, { text, lead }: Inline): boolean {
  const isSaid = oneLine(text).split(" ").length >= FEWEST_WORDS && !/^(?:ADR\b|see\b|none\b|\{)/i.test(text);
  return isSaid && (passage.kind === "item" || lead !== undefined) && !CONTINUES.test(text) && !isField(passage);
}

/** A paragraph carries on in the list, code and reasons below it; an item only in those of its own fields. */
function carriesOn(opener: Passage, passage: Passage, { text }: Inline): boolean {
  if (passage.kind === "row" || passage.kind === "table-header") return false;
  return CONTINUES.test(text) || (opener.kind === "paragraph" && passage.kind !== "paragraph");
}

/** `isListed` when the heading says that these are decisions. */
export function listedDecisions(passages: readonly Passage[], isListed: boolean): Shape[] {
  const entries: { id: string | undefined; passages: Passage[] }[] = [];
  let open: Passage[] | undefined;
  for (const passage of passages) {
    const mayOpen = passage.kind === "item" || passage.kind === "paragraph" || passage.kind === "quote";
    const inline = mayOpen ? passage.opening(OPENING_BYTES) : { text: "", lead: undefined, marks: [] };
    const id = mayOpen ? idOf(inline, passage, isListed) : undefined;
    const isAnnounced =
      id !== undefined ||
      (CLARIFICATION.test(inline.text) && HAS_ANSWER.test(openingOf(passage))) ||
      (CHOICE_LABEL.test(inline.text) && announcesChoice(passage));
    if (!isAnnounced && open && carriesOn(open[0] as Passage, passage, inline)) open.push(passage);
    else if (isAnnounced || (isListed && mayOpen && isEntry(passage, inline)))
      entries.push({ id, passages: (open = [passage]) });
    else open = undefined;
  }
  return entries.map(({ id, passages: own }) => ({ id, passages: own, word: () => wordingOf(own, id) }));
}
