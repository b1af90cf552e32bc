import type { Inline } from "../../formats/format";
import type { Passage } from "../../formats/outline";
import { bareHeading } from "../headings";
import { decisionIdIn, recordIdIn } from "../ids";
import { isTemplateHeading } from "../template-headings";
import type { Wording } from "./found";
import { afterId, titleOf } from "./naming";
import { CHOICE_LABEL } from "./openers";
import { joined, READ_BYTES, statementIn, statementOf, withoutNotice, withTopic } from "./statements";

/** The words of a decision that an item or a paragraph opens. */

const QUESTION_AND_ANSWER = /^(?:Q: )?([^]{1,400}?)\s*(?:(?:→|->|\n-?) ?A:|\bAnswer:)\s*/;

/** The bold words at an offset, where they are set off from what follows and do not just begin a sentence. */
export function topicAt({ text, marks }: Inline, offset: number): string {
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

export function wordingOfItem(passages: readonly Passage[], id: string | undefined): Wording {
  const [opener, ...others] = passages as [Passage, ...Passage[]];
  const inline = opener.opening(READ_BYTES);
  const label = id ?? citationIn(inline.text);
  const text = withoutNotice(label ? afterId(inline.text, label) : inline.text).replace(CHOICE_LABEL, "");
  const [asked, question] = QUESTION_AND_ANSWER.exec(text) ?? [];
  if (asked && question) {
    const answer = statementIn(text.slice(asked.length));
    return {
      title: titleOf("", question),
      statement: joined(question.replaceAll("\n", " "), answer),
      stating: passages,
    };
  }
  const topic = topicAt(inline, inline.text.length - text.length);
  const statement = statementOf(others, text);
  const title = titleOf(topic, topic ? statementOf(others, text.slice(topic.length).replace(/^\]/, "")) : statement);
  const heading = bareHeading(opener.section.title);
  const isLabelled = CHOICE_LABEL.test(inline.text) && !isTemplateHeading(heading);
  return { title, statement: isLabelled ? withTopic(heading, statement) : statement, stating: passages };
}
