import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import { clip } from "../../base/strings";
import { childrenOf, subtreeOf } from "../../document/navigation";
import type { Outline, Section } from "../../document/outline";
import { dateIn, LEADING_DATE } from "../../language/dates";
import { anyIdIn, decisionIdIn, questionIdIn, recordIdIn } from "../../language/ids";
import type { Document } from "../document";
import { bareHeading, isPlainlyTheDecision, isSummary, isTemplateHeading, listsDecisions, roleOf } from "../headings";
import { announcesChoice, CHOICE_LABEL, givesReason, isPlaceholder, isText, mayHaveId } from "../openers";
import {
  afterId,
  bodyOf,
  joined,
  markedIn,
  type Shape,
  statementOf,
  titleOf,
  withTopic,
  type Wording,
} from "./wording";

/** Decisions that have a heading each. */

const PASSAGES_SEARCHED = 12;
/** "D4–D9" and "D4 and D5" head a group. */
const SEVERAL = /^(?:['’]s|\s?(?:[–/,+&]|\.\.|-|to |and )\s?(?!ADR)[A-Z]{1,4}-?\d)/;
const NUMBERING = /^\d{1,2}(?:\.\d{1,2})?(?=[.):]? )/;
const KEY_DECISION = /^(?:\w+ ){0,2}decision\b[^:]{0,30}: (?=\S)/i;
/** "Scope decision", "[DECISION] Soften the hint". */
const CALLS_ITSELF_ONE =
  /^(?!(?:open|pending|deferred|no|wave|architect\w+)\b)(?:[\w-]+ ){1,2}decision$|(?:^|\/ )\[decision\] /i;
const ORDERS = anyOf`use, keep, make, add, adopt, drop, remove, reuse, prefer, treat, move, extract, do not, don['’]t, no`;
const IS_A_SENTENCE = pattern`^${ORDERS} \S+ |\S ${anyOf`is, are, stays?, becomes?, must, never, instead of`} |, not `;

/** "## Decision", as opposed to "## Decisions" and "## Decision: the cache". */
const isOneDecision = (section: Section): boolean =>
  isPlainlyTheDecision(section) && !listsDecisions(section) && !CHOICE_LABEL.test(bareHeading(section.title));

/** It has one "Decision:" line, or a Decision section of its own. */
const saysWhatWasChosen = (section: Section): boolean =>
  section.passages.slice(0, PASSAGES_SEARCHED).filter(announcesChoice).length === 1 ||
  childrenOf(section).filter(isOneDecision).length === 1;

const holdsNumberedDecisions = (section: Section): boolean =>
  section.passages
    .slice(1, PASSAGES_SEARCHED)
    .some((passage) => mayHaveId(passage) && decisionIdIn((passage.cells[0] ?? passage).text.replace(/^\[/, ""))) ||
  childrenOf(section).some(({ title }) => decisionIdIn(bareHeading(title)));

const isInList = ({ parent }: Section): boolean => parent !== undefined && listsDecisions(parent);

function idOf(section: Section, heading: string, isInLog: boolean): string | undefined {
  const question = questionIdIn(heading);
  if (question) return isInList(section) || saysWhatWasChosen(section) ? question : undefined;
  return (
    decisionIdIn(heading) ??
    (isInLog ? recordIdIn(heading) : undefined) ??
    (isInList(section) ? anyIdIn(heading) : undefined)
  );
}

function wordingOf(sections: readonly Section[], topic: string): Wording {
  const marked = markedIn(sections);
  const choicePassages = marked ?? bodyOf(sections);
  // Below a heading that states the decision comes its background, or its reason.
  const first = choicePassages.find(isText);
  const isInHeading =
    !marked && topic !== "" && (IS_A_SENTENCE.test(topic) || (first !== undefined && givesReason(first)));
  const statement = isInHeading ? "" : statementOf(choicePassages);
  // A bare list, or words that lead up to code, say nothing without their heading.
  const isUnfinished = !marked && topic !== "" && /[^.!。…]$/.test(statement);
  return {
    title: titleOf(topic, statement),
    statement: isUnfinished ? joined(topic, statement) : withTopic(topic, statement),
    choicePassages,
  };
}

function sectionAsDecision(section: Section, topic: string, id?: string): Shape {
  const sections = subtreeOf(section);
  return { id, passages: sections.flatMap(({ passages }) => passages), word: () => wordingOf(sections, topic) };
}

/** A heading with an id opens a decision wherever it stands. */
export function numberedHeading(section: Section, isInLog: boolean): Shape | undefined {
  const heading = bareHeading(section.title).replace(/^\[/, "");
  const id = idOf(section, heading, isInLog);
  if (!id || SEVERAL.test(heading.slice(id.length)) || isPlaceholder(afterId(heading, id))) return undefined;
  return sectionAsDecision(section, afterId(heading, id), id);
}

/** "### 2. Keep the key in a file", under a record's Decision. */
export function numberedPart(section: Section): Shape | undefined {
  const id = section.parent && isPlainlyTheDecision(section.parent) ? NUMBERING.exec(section.title)?.[0] : undefined;
  return id ? sectionAsDecision(section, bareHeading(section.title), id) : undefined;
}

/** A sub-section of a list of decisions is one, unless it only groups the rows of a table. */
const isEntryOfList = (section: Section, topic: string): boolean =>
  isInList(section) &&
  !isSummary(section.parent as Section) &&
  !isTemplateHeading(topic) &&
  section.passages.length > 1 &&
  !section.passages.some(({ kind }) => kind === "row");

/** One without an id says so in its heading or its text, or is an entry of a log or list. */
export function unnumberedHeading(section: Section, isInLog: boolean): Shape | undefined {
  const heading = bareHeading(section.title);
  const label = (CHOICE_LABEL.exec(heading) ??
    (roleOf(section) === "decision" ? KEY_DECISION.exec(heading) : null))?.[0];
  if (label && label !== heading) {
    const named = heading.slice(label.length);
    return isPlaceholder(named) ? undefined : sectionAsDecision(section, named);
  }
  if (section.level < 2 || listsDecisions(section) || roleOf(section) === "alternatives") return undefined;
  const topic = heading.replace(LEADING_DATE, "");
  const isDatedEntry = isInLog && topic !== heading && dateIn(heading) !== undefined;
  const isDecision =
    isDatedEntry ||
    isEntryOfList(section, topic) ||
    saysWhatWasChosen(section) ||
    ((isOneDecision(section) || [heading, section.title].some((each) => CALLS_ITSELF_ONE.test(each))) &&
      section.passages.length > 1);
  if (!isDecision || holdsNumberedDecisions(section)) return undefined;
  return sectionAsDecision(section, isTemplateHeading(topic.replace(/ \(.*/, "")) ? "" : topic);
}

const WHAT_CHANGES = /^what changes$/i;
const LABEL = /^(?:change )?(?:proposal|change) ?: ?/i;

const saysWhy = memo(({ sections }: Outline): boolean => sections.some(({ title }) => /^why$/i.test(title)));

/** An OpenSpec proposal decides one change. It often has no title but its folder's name. */
export function proposedChangeIn(section: Section, { outline, featureId }: Document): Shape | undefined {
  if (featureId === undefined || section.treeEnd === section.start || !WHAT_CHANGES.test(bareHeading(section.title)))
    return undefined;
  if (!saysWhy(outline)) return undefined;
  const passages = subtreeOf(section).flatMap((each) => each.passages);
  const word: Shape["word"] = () => {
    const [written, name] = [section.parent?.title.replace(LABEL, "") ?? "", featureId.replaceAll("-", " ")];
    const title = clip(written.includes(" ") ? written : name.charAt(0).toUpperCase() + name.slice(1));
    return { title, statement: withTopic(title, statementOf(passages)), choicePassages: passages };
  };
  return { passages, word };
}
