import { subtreeOf } from "../../formats/navigation";
import type { Section } from "../../formats/outline";
import { dateIn } from "../dates";
import { bareHeading, isPlainlyTheDecision, listsDecisions, roleOf } from "../headings";
import { anyIdIn, decisionIdIn, questionIdIn, recordIdIn } from "../ids";
import { isTemplateHeading } from "../template-headings";
import type { Shape } from "./found";
import { statingIn } from "./stating";
import { afterId, announcesChoice, CHOICE_LABEL, statementOf, titleOf } from "./wording";

/** Decisions that have a heading each. */

const PASSAGES_SEARCHED = 12;
/** "D4–D9" and "D4 and D5" head a group. */
const SEVERAL = /^(?:['’]s|\s?(?:[–/,+&]|\.\.|-|to |and )\s?[A-Z]{1,4}-?\d)/;
const LEADING_DATE = /^\W?\d{4}-\d\d-\d\d\W?[\s:—–-]*/;
const NUMBERING = /^\d{1,2}(?:\.\d{1,2})?(?=[.):]? )/;

const childrenOf = (section: Section): Section[] => subtreeOf(section).filter(({ parent }) => parent === section);

/** It has one "Decision:" line, or a Decision section of its own. */
function saysWhatWasChosen(section: Section): boolean {
  const labels = section.passages.slice(0, PASSAGES_SEARCHED).filter(announcesChoice);
  const hasSections = section.treeEnd > section.end;
  return (
    labels.length === 1 || (hasSections && section.level > 1 && childrenOf(section).filter(isOneDecision).length === 1)
  );
}

const isOneDecision = (section: Section): boolean =>
  isPlainlyTheDecision(section) && !listsDecisions(section) && !CHOICE_LABEL.test(section.title);

const holdsNumberedDecisions = (section: Section): boolean =>
  section.passages
    .slice(1, PASSAGES_SEARCHED)
    .some((passage) => decisionIdIn(passage.opening(40).text.replace(/^[[| ]+/, ""))) ||
  childrenOf(section).some(({ title }) => decisionIdIn(bareHeading(title)));

function idOf(section: Section, heading: string, isInLog: boolean): string | undefined {
  const isListed = section.parent !== undefined && listsDecisions(section.parent);
  const isAnswered = (): boolean => isListed || saysWhatWasChosen(section);
  const question = questionIdIn(heading);
  if (question) return isAnswered() ? question : undefined;
  return (
    decisionIdIn(heading) ?? (isInLog ? recordIdIn(heading) : undefined) ?? (isListed ? anyIdIn(heading) : undefined)
  );
}

function shapeOf(section: Section, id: string | undefined, topic: string): Shape {
  const sections = subtreeOf(section);
  const word: Shape["word"] = () => {
    const stating = statingIn(sections);
    const statement = statementOf(stating);
    return { title: titleOf(topic, statement), statement: statement || topic, stating };
  };
  return { id, passages: sections.flatMap(({ passages }) => passages), word };
}

/** A heading with an id opens a decision wherever it stands. */
export function numberedHeading(section: Section, isInLog: boolean): Shape | undefined {
  const heading = bareHeading(section.title).replace(/^\[/, "");
  const id = idOf(section, heading, isInLog);
  return id && !SEVERAL.test(heading.slice(id.length)) ? shapeOf(section, id, afterId(heading, id)) : undefined;
}

/** "### 2. Keep the key in a file", under a record's Decision. */
export function numberedPart(section: Section): Shape | undefined {
  const id = section.parent && isPlainlyTheDecision(section.parent) ? NUMBERING.exec(section.title)?.[0] : undefined;
  return id ? shapeOf(section, id, bareHeading(section.title)) : undefined;
}

/** One without an id says so in its heading or its text, or is an entry of a list of decisions. */
export function unnumberedHeading(section: Section, isInLog: boolean): Shape | undefined {
  const heading = bareHeading(section.title);
  const label = CHOICE_LABEL.exec(heading)?.[0];
  if (label && label !== heading) return shapeOf(section, undefined, heading.slice(label.length));
  if (section.level < 2 || listsDecisions(section) || roleOf(section) === "alternatives") return undefined;
  const topic = heading.replace(LEADING_DATE, "");
  const isEntry =
    (isInLog && topic !== heading && dateIn(heading) !== undefined) ||
    (section.parent !== undefined &&
      listsDecisions(section.parent) &&
      section.passages.length > 1 &&
      !isTemplateHeading(topic) &&
      !section.passages.some(({ kind }) => kind === "row"));
  const isDecision = (isEntry || saysWhatWasChosen(section)) && !holdsNumberedDecisions(section);
  return isDecision ? shapeOf(section, undefined, isTemplateHeading(topic) ? "" : topic) : undefined;
}
