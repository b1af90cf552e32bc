import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import type { Marked } from "../../document/formats/format";
import type { Passage, Section } from "../../document/outline";
import { sizeOf } from "../../document/text/content";
import { LEADING_DATE } from "../../language/dates";
import { isOrder } from "../../language/proposals";
import { anyIdIn, decisionIdIn, questionIdIn, recordIdIn } from "../../language/ids";
import { bareHeading, isTemplateHeading, roleOf } from "../headings";
import { announcesChoice, CHOICE_LABEL, givesReason, isField, isNotice, isText, mayHaveId } from "../openers";
import { asCorrected } from "../struck";
import {
  afterId,
  joined,
  READ_BYTES,
  type Shape,
  statementIn,
  statementOf,
  titleOf,
  withoutNotice,
  withTopic,
  type Wording,
} from "./wording";

/** The words of a decision that an item or a paragraph opens. */

const QUESTION_AND_ANSWER = /^(?:Q: )?([^]{1,400}?)\s*(?:(?:→|->|\n-?) ?A:|\bAnswer:)\s*/;

/** The bold words at an offset, where they are set off from what follows and do not just begin a sentence. */
export function topicAt({ text, marks }: Marked, offset: number): string {
  const bold = marks.find(({ kind, at, end }) => kind === "strong" && at <= offset + 1 && end > offset + 1);
  const topic = text.slice(offset, bold?.end ?? offset).replace(/\]$/, "");
  return /[.:!?]$/.test(topic) || !/^,? \p{Ll}/u.test(text.slice(bold?.end)) ? topic : "";
}

/** "ADR-12" or "ADR-12 D2", where an item retells it. */
function citationIn(text: string): string | undefined {
  const record = recordIdIn(text);
  const part = record && decisionIdIn(text.slice(record.length + 1));
  return part ? text.slice(0, record.length + 1 + part.length) : record;
}

function wordingOfItem(passages: readonly Passage[], id: string | undefined): Wording {
  const [opener, ...others] = passages as [Passage, ...Passage[]];
  const inline = asCorrected(opener.opening(READ_BYTES));
  const label = id ?? citationIn(inline.text);
  const text = withoutNotice(label ? afterId(inline.text, label) : inline.text.replace(LEADING_DATE, "")).replace(
    CHOICE_LABEL,
    "",
  );
  const [asked, question] = QUESTION_AND_ANSWER.exec(text) ?? [];
  if (asked && question) {
    const answer = statementIn(text.slice(asked.length));
    return {
      title: titleOf("", question),
      statement: joined(question.replaceAll("\n", " "), answer),
      choicePassages: passages,
    };
  }
  const topic = topicAt(inline, inline.text.length - text.length);
  const statement = statementOf(others, text);
  const title = titleOf(topic, topic ? statementOf(others, text.slice(topic.length).replace(/^\]/, "")) : statement);
  const heading = bareHeading(opener.section.title);
  const isLabelled = CHOICE_LABEL.test(inline.text) && !isTemplateHeading(heading);
  return { title, statement: isLabelled ? withTopic(heading, statement) : statement, choicePassages: passages };
}

// Decisions that have a list item or a paragraph each.

/** What marks a decision among the entries of a section: only the usual signs, a date, any id, a bullet, or nothing. */
export type Listing = "none" | "dated" | "ids" | "items" | "all";

export const takesAnyId = (listing: Listing): boolean => listing === "ids" || listing === "all";

const FEWEST_WORDS = 4;
const DATE_BYTES = 80;
const VERB = anyOf`and, or, to, is, was, are, were, has, holds, stands, survives, still`;
/** After an id, these show a sentence that only speaks of a decision: "D7's limit", "D2 and D8", "D3 retired." */
const SPEAKS_OF_IT = new RegExp(
  String.raw`^(?:['’]s|\s?[,&–]\s?[A-Z]{1,4}-?\d|\.\.|\s${VERB}\b|\s[a-z]{2,20}ed(?:[.:,]|\s[(\d—–]|\s(?:to|by|in)\b))`,
);
const RUNS_ON = /^\s\p{Ll}|^\s?[/+]/u;
const HAS_ANSWER = /(?:→|->|\n-?) ?A:|\b(?:Answer|Decision|Resolved)\b ?[:—–]/;
const SAYS_NOTHING = /^(?:see\b|none\b|n\/a\b|tbd\b|\S+\.md\b|[{[<])|^[^:]{1,40}: (?:see|none|unchanged|n\/a)\b/i;
const NUMBERED = /^(\d{1,2})\. \S/;

const isAnswered = (passage: Passage): boolean => HAS_ANSWER.test(passage.text);

function idOf(passage: Passage, isListed: boolean): string | undefined {
  const { text, lead } = passage;
  const opening = text.replace(/^\[/, "");
  const question = questionIdIn(opening);
  const id = question
    ? isListed || isAnswered(passage)
      ? question
      : undefined
    : (decisionIdIn(opening) ?? (isListed ? (anyIdIn(opening) ?? anyIdIn(lead ?? "")) : undefined));
  const after = opening.slice(id?.length);
  const isSetOff = lead !== undefined || opening !== text || isListed;
  return SPEAKS_OF_IT.test(after) || (RUNS_ON.test(after) && !isSetOff) ? undefined : id;
}

const isAllParagraphs = memo(({ passages }: Section): boolean =>
  passages.every(({ kind }) => kind === "heading" || kind === "paragraph" || kind === "html"),
);

/** In a list of decisions each item is one, and so is a paragraph that opens with bold words or stands alone. */
function isEntry(passage: Passage): boolean {
  const { text, lead, marks } = passage;
  const isSetOff =
    passage.kind === "item" ||
    (passage.kind === "paragraph" && (lead !== undefined || isAllParagraphs(passage.section)));
  const isSaid = text.split(/\s+/).length >= FEWEST_WORDS || isOrder(text) || /^[^:]+: \S|[^\0-\u2e7f]{4}/.test(text);
  // An index only points at the records.
  const isPointer = recordIdIn(text) !== undefined && marks.some(({ kind, at }) => kind === "link" && at === 0);
  const speaksOfOne = decisionIdIn(text) !== undefined;
  return isSetOff && isSaid && !isPointer && !speaksOfOne && !SAYS_NOTHING.test(text) && !isAside(passage);
}

const isAside = (passage: Passage): boolean => givesReason(passage) || isField(passage) || isNotice(passage);

/** A paragraph carries on in the list, code and reasons below it; an item only in those of its own fields. */
function carriesOn(opener: Passage, passage: Passage): boolean {
  if (passage.kind === "row" || passage.kind === "table-header" || passage.kind === "html") return false;
  return (opener.kind === "paragraph" && passage.kind !== "paragraph") || (isText(passage) && isAside(passage));
}

const shapeOf = (passages: readonly Passage[], id: string | undefined): Shape => ({
  id,
  passages,
  word: () => wordingOfItem(passages, id),
});

export function listedDecisions(passages: readonly Passage[], listing: Listing): Shape[] {
  const shapes: Shape[] = [];
  let open: Passage[] | undefined;
  for (const passage of passages) {
    const mayBeNumbered = isText(passage) && mayHaveId(passage);
    const id = mayBeNumbered ? idOf(passage, takesAnyId(listing)) : undefined;
    const isClarified = mayBeNumbered && passage.text.startsWith("Q: ") && isAnswered(passage);
    const isDated =
      (listing === "dated" || listing === "items") &&
      isText(passage) &&
      /^\W?\d{4}-\d\d-\d\d\W+\S+ \S/.test(passage.opening(DATE_BYTES).text) &&
      roleOf(passage.section) !== "peripheral";
    const isAnnounced = id !== undefined || isClarified || isDated || announcesChoice(passage);
    if (!isAnnounced && open && carriesOn(open[0] as Passage, passage)) open.push(passage);
    else if (
      isAnnounced ||
      ((listing === "all" ? isText(passage) : listing === "items" && passage.kind === "item") && isEntry(passage))
    )
      shapes.push(shapeOf((open = [passage]), id));
    else open = undefined;
  }
  return shapes;
}

/** "**2. Keep the key in a file.**" opens a part of a record, which lasts until the next. */
export function partsInBold(passages: readonly Passage[]): Shape[] {
  const shapes: Shape[] = [];
  let open: Passage[] | undefined;
  for (const passage of passages) {
    // Unless it were in bold, a number would make it a list item.
    const id = passage.kind === "paragraph" ? NUMBERED.exec(passage.text)?.[1] : undefined;
    if (id) shapes.push(shapeOf((open = [passage]), id));
    else open?.push(passage);
  }
  return shapes;
}

// The rules of a conventions file, as opposed to its commands, maps and descriptions.

const SHORT_SECTION = 1000;
const OBLIGES = anyOf`
  must, never, always, should, shall, required, mandatory, forbidden, do not, don['’]t, not allowed,
  (?:we|project|repo|repository|codebase|team) (?:follows?|uses?)`;
const COMMANDS = anyOf`use, prefer, avoid, keep, follow, no, only, all, every, write, treat, put`;
const IS_A_RULE = pattern`\b${OBLIGES}\b|(?:^|[.:—–] )${COMMANDS} `;

const statesRule = (passage: Passage): boolean =>
  (passage.kind === "item" || passage.kind === "paragraph") &&
  IS_A_RULE.test(passage.opening(READ_BYTES).text) &&
  !givesReason(passage);

/** A paragraph that ends in a colon takes the list or code below it. */
function rulesOneByOne(passages: readonly Passage[]): Shape[] {
  const rules: Passage[][] = [];
  let open: Passage[] | undefined;
  for (const passage of passages) {
    if (open && passage.kind !== "paragraph") open.push(passage);
    else if (statesRule(passage)) {
      const own = [passage];
      rules.push(own);
      open = passage.kind === "paragraph" && passage.text.endsWith(":") ? own : undefined;
    } else open = undefined;
  }
  return rules.map((own) => ({ passages: own, word: () => wordingOfItem(own, undefined) }));
}

/** A short section is one rule. In a long one, each item or paragraph is a rule of its own. */
export function rulesIn(section: Section): Shape[] {
  const { passages, outline, level } = section;
  if (level < 2 || sizeOf(outline, section) > SHORT_SECTION) return rulesOneByOne(passages);
  const first = passages.findIndex(statesRule);
  const word: Shape["word"] = () => {
    const [topic, statement] = [bareHeading(section.title), statementOf(passages.slice(first))];
    return { title: titleOf(topic, statement), statement: withTopic(topic, statement), choicePassages: passages };
  };
  return first < 0 ? [] : [{ passages, word }];
}
