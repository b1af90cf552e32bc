import { groupBy } from "../../collections";
import { type Content, textOf } from "../../markdown/content";
import { outlineOf, type Passage, type Section, subtreeOf, treeRange } from "../../markdown/outline";
import { memo } from "../../memo";
import { bareHeading, decisionIdIn } from "../headings";
import { ALL_OPTIONS, framingOfHeading, framingOfParent, loneAlternativeIn, LOSERS } from "./framing";
import { hasNamedLabel, labelOf } from "./labels";
import { markInBody, markInTitle } from "./marks";
import { nameFromTitle } from "./names";
import { namesNoOption } from "./non-options";
import type { Candidate, Framing, Option } from "./option";
import { memoByPart, openingOf } from "./reading";
import { OPTION_COLUMN, tableOf } from "./tables";
import { asLoser } from "./winner";

/** Options that have a heading each. */

const PASSAGES_READ = 30;

const sectionsByParent = memo((content: Content) => groupBy(outlineOf(content).sections, ({ parent }) => parent));
const childrenOf = (content: Content, parent: Section | undefined): Section[] =>
  sectionsByParent(content).get(parent) ?? [];

/** A heading under Alternatives may only group options, which its own headings, items or rows then name. */
function groupsOptions(content: Content, section: Section): boolean {
  const givesVerdict = (passage: Passage): boolean =>
    (passage.kind === "item" || passage.kind === "row") && /\brejected\b/i.test(textOf(content, passage));
  const listsOptions = (passage: Passage): boolean =>
    passage.kind === "table-header" && tableOf(content, passage).columns.some((name) => OPTION_COLUMN.test(name));
  const passages = section.passages.slice(0, PASSAGES_READ);
  return (
    passages.filter(givesVerdict).length > 1 ||
    passages.some(listsOptions) ||
    childrenOf(content, section).some(({ title }) => hasNamedLabel(title))
  );
}

export const isOptionHeading = memoByPart((content, section: Section): boolean => {
  const title = bareHeading(section.title);
  if (section.level < 2 || framingOfHeading(section)) return false;
  if (hasNamedLabel(title) || loneAlternativeIn(title)) return true;
  const isListed =
    framingOfParent(section)?.verdict === "rejected" && !decisionIdIn(title) && !groupsOptions(content, section);
  return (isListed || markInTitle(title) === "rejected") && !namesNoOption(nameFromTitle(title));
});

function bodyOf(content: Content, section: Section): string {
  return subtreeOf(outlineOf(content), section)
    .flatMap(({ passages }) => passages)
    .slice(1, PASSAGES_READ)
    .filter(({ kind }) => kind === "paragraph" || kind === "item" || kind === "heading")
    .map((passage) => openingOf(content, passage))
    .join("\n\n");
}

const candidateOf = memoByPart((content, section: Section): Candidate => {
  const title = bareHeading(section.title);
  const name = loneAlternativeIn(title) ?? title;
  return {
    ...treeRange(section),
    name: nameFromTitle(name),
    // The numbering of "### 2. Files" is its label.
    label: labelOf(title) ?? labelOf(section.title),
    mark: markInTitle(name) ?? markInBody(bodyOf(content, section)),
  };
});

const candidatesAmong = memoByPart((content, sections: readonly Section[]): Candidate[] =>
  sections.filter((section) => isOptionHeading(content, section)).map((section) => candidateOf(content, section)),
);

function framingAround(section: Section): Framing {
  if (loneAlternativeIn(bareHeading(section.title))) return LOSERS;
  return framingOfParent(section) ?? (section.parent && framingOfParent(section.parent)) ?? ALL_OPTIONS;
}

/** The option that a heading names, if it lost. */
export function optionInHeading(content: Content, { section }: Passage): Option[] {
  const candidates = (): Candidate[] => candidatesAmong(content, childrenOf(content, section.parent));
  // A "Decision:" line inside an option is about that option, so the choice is looked for above it.
  const contest = { section: section.parent ?? section, framing: framingAround(section), candidates };
  return asLoser(content, candidateOf(content, section), contest);
}
