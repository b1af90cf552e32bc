import { memo } from "../../base/memo";
import { childrenOf, siblingsOf, subtreeOf, treeRange } from "../../document/navigation";
import type { Passage, Section } from "../../document/outline";
import { DECISION_ID } from "../../language/ids";
import { ALL_OPTIONS, type Framing, LOSERS } from "../framings";
import { bareHeading } from "../headings";
import { framingOfHeading, framingOfParent, loneAlternativeIn } from "./groups";
import { OPTION_COLUMN, tableOf } from "./in-tables";
import { hasNamedLabel, isOnlyLabel, optionLabelOf } from "./labels";
import { markInBody, markInTitle } from "./marks";
import { nameFromSentence, nameFromTitle, namesNoOption } from "./names";
import type { Contender, Option } from "./option";
import { proposalOpening } from "./verdicts-in-prose";
import { asLoser } from "./winner";

/** Options that have a heading each. */

const PASSAGES_READ = 30;
/** "D1 — Transport" heads the options of a decision, whereas "D1 (Cloudflare)" is one. */
const NUMBERED_TOPIC = new RegExp(`^${DECISION_ID}[^ :]{0,12}(?::| [—–-]) `);

/** A heading under Alternatives may only group options, which its own headings, items or rows then name. */
function groupsOptions(section: Section): boolean {
  const givesVerdict = (passage: Passage): boolean =>
    (passage.kind === "item" || passage.kind === "row") && /\brejected\b/i.test(passage.text);
  const listsOptions = (passage: Passage): boolean =>
    passage.kind === "table-header" && tableOf(passage).columns.some((name) => OPTION_COLUMN.test(name));
  const passages = section.passages.slice(0, PASSAGES_READ);
  return (
    passages.filter(givesVerdict).length > 1 ||
    passages.some(listsOptions) ||
    passages.some(({ kind, text }) => kind === "paragraph" && hasNamedLabel(text) && /^[^.]{1,20}:/.test(text)) ||
    /\boptions$|\blist of (?:options|alternatives)\b/i.test(section.title) ||
    childrenOf(section).some(({ title }) => hasNamedLabel(title))
  );
}

export const isOptionHeading = memo((section: Section): boolean => {
  const title = bareHeading(section.title);
  if (section.level < 2 || framingOfHeading(section)) return false;
  if (hasNamedLabel(title) || loneAlternativeIn(title)) return true;
  const isListed =
    framingOfParent(section)?.verdict === "rejected" && !NUMBERED_TOPIC.test(title) && !groupsOptions(section);
  return (isListed || markInTitle(title) === "rejected") && !namesNoOption(nameFromTitle(title));
});

function argumentOf(section: Section): string[] {
  return subtreeOf(section)
    .flatMap(({ passages }) => passages)
    .slice(1, PASSAGES_READ)
    .filter(({ kind }) => kind === "paragraph" || kind === "item" || kind === "heading")
    .map(({ text }) => text);
}

const nameOpening = (paragraph: string): string => nameFromSentence(proposalOpening(paragraph)?.text ?? paragraph);

const contenderOf = memo((section: Section): Contender => {
  const title = bareHeading(section.title);
  const name = loneAlternativeIn(title) ?? title;
  const argument = argumentOf(section);
  const own = nameFromTitle(name);
  return {
    ...treeRange(section),
    // Under a bare "Option 2", the first words say what it is.
    name: isOnlyLabel(own) && section.passages[1]?.kind === "paragraph" ? nameOpening(argument[0] ?? "") : own,
    // The numbering of "### 2. Files" is its label.
    label: optionLabelOf(title) ?? optionLabelOf(section.title),
    mark: markInTitle(name) ?? markInBody(argument.join("\n\n")),
    argument,
  };
});

const contendersAmong = memo((sections: readonly Section[]): Contender[] =>
  sections.filter((section) => isOptionHeading(section)).map((section) => contenderOf(section)),
);

function framingAround(section: Section): Framing {
  if (loneAlternativeIn(bareHeading(section.title))) return LOSERS;
  return framingOfParent(section) ?? (section.parent && framingOfParent(section.parent)) ?? ALL_OPTIONS;
}

/** The option that a heading names, if it lost. */
export function optionInHeading({ section }: Passage): Option[] {
  const candidates = (): Contender[] => contendersAmong(siblingsOf(section));
  // A "Decision:" line inside an option is about that option, so the choice is looked for above it.
  const contest = { section: section.parent ?? section, framing: framingAround(section), candidates };
  return asLoser(contenderOf(section), contest);
}
