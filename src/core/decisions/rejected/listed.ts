import { type Content, textOf } from "../../markdown/content";
import type { Passage } from "../../markdown/outline";
import { head, plainText } from "../../markdown/plain-text";
import { type Statement, statementsIn } from "../../markdown/structure";
import { sentencesOf } from "./clauses";
import { framingOfLabel, NAMES_NO_OPTION } from "./framing";
import { markInBody, markInTitle } from "./marks";
import { hasNamedLabel, labelOf, nameFromSentence, nameFromTitle } from "./names";
import type { Candidate } from "./option";
import type { Framing } from "./winner";

/** Options that have a list item, or a paragraph with a bold lead, each. */

const fullText = ({ text, children }: Statement): string => [text, ...children.map(fullText)].join("\n\n");

export function candidateOf(statement: Statement): Candidate | undefined {
  const { start, end, text, lead } = statement;
  const leadName = nameFromTitle(lead ?? "");
  const isOnlyLabel =
    leadName === "" ||
    (labelOf(`${leadName}:`) !== undefined &&
      leadName.split(" ").length <= 2 &&
      /^\S{1,3}$|^\w+ \S{1,3}$/.test(leadName));
  const rest = lead === undefined ? text : text.slice(lead.length);
  const name = isOnlyLabel ? nameFromSentence(rest) || leadName : leadName;
  if (name === "" || NAMES_NO_OPTION.test(name) || NAMES_NO_OPTION.test(leadName)) return undefined;
  const opening = sentencesOf(text)[0]?.text ?? "";
  const mark =
    markInTitle(lead ?? "") ?? markInTitle(head(opening, 200).replace(/,/g, "")) ?? markInBody(fullText(statement));
  return { start, end, name, label: labelOf(text), mark };
}

/** How the sentence that ends a passage frames the list below it, as "Rejected alternatives:" does. */
export function framingOfLeadIn(markdown: string): Framing | undefined {
  const lastLine = plainText(markdown.slice(-300).split("\n").at(-1) ?? "");
  const sentence = sentencesOf(lastLine).at(-1)?.text ?? "";
  const isLabel = sentence.endsWith(":") || (markdown.trimEnd().endsWith("**") && sentence.length < 40);
  if (!isLabel) return undefined;
  const label = sentence.replace(/^[-*] |:$/g, "");
  if (/\b(?:were|was) (?:considered and )?(?:rejected|ruled out)$/i.test(label)) return framingOfLabel("rejected");
  const weighsOptions =
    /\b(?:options|approaches|alternatives)\b.{0,30}\b(?:considered|evaluated|exist|available|are|were)\b|\b(?:two|three|four|five|several|following|considered) (?:\w+ )?(?:options|approaches)\b/i;
  return framingOfLabel(label) ?? (weighsOptions.test(label) ? framingOfLabel("options") : undefined);
}

const opensAnOption = (markdown: string): boolean => /^(?:\*\*|__)/.test(markdown) || hasNamedLabel(markdown);

/** The options in a run of passages. Whatever follows a bold-led paragraph belongs to it, up to the next. */
export function candidatesAmong(content: Content, passages: readonly Passage[]): Candidate[] {
  const candidates: Candidate[] = [];
  let isInParagraphOption = false;
  for (const passage of passages) {
    const markdown = textOf(content, passage);
    const isLeadIn = passage.kind === "paragraph" && framingOfLeadIn(markdown) !== undefined && markdown.length < 80;
    const mayOpen =
      passage.kind === "paragraph"
        ? opensAnOption(markdown) && !isLeadIn
        : passage.kind === "item" && !isInParagraphOption;
    const [statement] = mayOpen ? statementsIn(content, passage) : [];
    const candidate = statement && candidateOf(statement);
    const previous = candidates.at(-1);
    if (candidate) {
      candidates.push(candidate);
      isInParagraphOption = passage.kind === "paragraph";
    } else if (isLeadIn || passage.kind === "table-header") {
      isInParagraphOption = false;
    } else if (previous && isInParagraphOption) {
      const mark = previous.mark ?? markInBody(plainText(head(markdown, 1000)));
      candidates[candidates.length - 1] = { ...previous, end: passage.end, mark };
    }
  }
  return candidates;
}
