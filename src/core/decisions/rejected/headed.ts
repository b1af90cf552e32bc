import { type Content, textOf } from "../../markdown/content";
import { outlineOf, type Section, subtreeOf, treeRange } from "../../markdown/outline";
import { head, plainText } from "../../markdown/plain-text";
import { bareHeading, decisionIdIn } from "../headings";
import { ALL_OPTIONS, framingOfHeading, NAMES_NO_OPTION } from "./framing";
import { markInBody, markInTitle } from "./marks";
import { hasNamedLabel, labelOf, nameFromTitle } from "./names";
import type { Candidate, Option } from "./option";
import { losersAmong } from "./winner";

/** Options that have a heading each. */

const WHY_NOT = /^why not (?!now\b|yet\b|the others)(?:just |use )?([^?]+)/i;
const MOST_PASSAGES = 30;

const childrenOf = (content: Content, section: Section): Section[] =>
  subtreeOf(outlineOf(content), section).filter(({ parent }) => parent === section);

/** A heading under Alternatives may only group options, which its own headings or items then name. */
function groupsOptions(content: Content, section: Section): boolean {
  const verdicts = section.passages
    .slice(0, MOST_PASSAGES)
    .filter(
      (passage) =>
        passage.kind === "row" || (passage.kind === "item" && /\brejected\b/i.test(textOf(content, passage))),
    );
  return verdicts.length >= 2 || childrenOf(content, section).some(({ title }) => hasNamedLabel(title));
}

export function isOptionHeading(content: Content, section: Section): boolean {
  const title = bareHeading(section.title);
  if (section.level < 2 || framingOfHeading(section)) return false;
  if (hasNamedLabel(title) || WHY_NOT.test(title)) return true;
  if (NAMES_NO_OPTION.test(nameFromTitle(title)) || nameFromTitle(title) === "") return false;
  if (markInTitle(title) === "rejected") return true;
  const isFramed = framingOfHeading(section.parent)?.verdict === "rejected";
  return isFramed && !decisionIdIn(title) && !groupsOptions(content, section);
}

function candidateOf(content: Content, section: Section): Candidate {
  const title = bareHeading(section.title);
  const whyNot = WHY_NOT.exec(title)?.[1];
  const body = subtreeOf(outlineOf(content), section)
    .flatMap(({ passages }) => passages)
    .slice(1, MOST_PASSAGES)
    .filter(({ kind }) => kind !== "code" && kind !== "row");
  const bodyMark = (): Candidate["mark"] =>
    markInBody(body.map((passage) => plainText(head(textOf(content, passage), 1000))).join("\n\n"));
  return {
    ...treeRange(section),
    name: nameFromTitle(whyNot ?? title),
    label: labelOf(section.title) ?? labelOf(title),
    mark: whyNot ? "rejected" : (markInTitle(title) ?? bodyMark()),
  };
}

/** The losers among the option headings directly under `parent`, or at the top of a document with none. */
export function headedOptions(content: Content, parent: Section | undefined, member: Section): Option[] {
  const siblings = parent ? childrenOf(content, parent) : outlineOf(content).sections.filter((each) => !each.parent);
  const candidates = siblings
    .filter((each) => isOptionHeading(content, each))
    .map((each) => candidateOf(content, each));
  const framing = framingOfHeading(parent) ?? framingOfHeading(parent?.parent) ?? ALL_OPTIONS;
  return losersAmong(content, parent ?? member, candidates, framing);
}
