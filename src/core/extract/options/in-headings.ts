import { memo } from "../../base/memo";
import { childrenOf, siblingsOf, subtreeOf, treeRange } from "../../document/navigation";
import type { Passage, Section } from "../../document/outline";
import { DECISION_ID } from "../../language/ids";
import { PRODUCTS } from "../../language/lexicon";
import { ALL_OPTIONS, ARGUED, type Framing, LOSERS, WEIGHS_THEM } from "../framings";
import { bareHeading, isTemplateHeading } from "../headings";
import { isNamedNear } from "./choice";
import {
  drawbacksAmong,
  framingByParagraph,
  framingOfHeading,
  framingOfParent,
  loneAlternativeIn,
  mayWeigh,
} from "./groups";
import { OPTION_COLUMN, tableOf } from "./in-tables";
import { hasNamedLabel, isOnlyLabel, optionLabelOf } from "./labels";
import { markInBody, markInTitle } from "./marks";
import { nameFromSentence, nameFromTitle, namesNoOption, wordsOfName } from "./names";
import { proposalOpening } from "./names-in-prose";
import type { Contender } from "./option";
import { type Contest, type Entrant, MOST_CONTENDERS } from "./winner";

/** Options that have a heading each. */

const PASSAGES_READ = 30;
const NAME_WORDS = 4;
/** "D1 — Transport" heads the options of a decision, whereas "D1 (Cloudflare)" is one. */
const NUMBERED_TOPIC = new RegExp(`^${DECISION_ID}[^ :]{0,12}(?::| [—–-]) `);

const KINDS = new Set(PRODUCTS.flatMap(({ kinds }) => kinds.map((kind) => wordsOfName(kind).join())));

const isArgued = (section: Section): boolean =>
  drawbacksAmong(
    subtreeOf(section)
      .flatMap(({ passages }) => passages)
      .slice(1, PASSAGES_READ),
  ) > 0;

const namedChildrenOf = (section: Section): Section[] =>
  childrenOf(section).filter(({ title }) => !namesNoOption(bareHeading(title)));

/** Whether the candidates of "### Formatter" are the entries beneath it. */
function standsOverCandidates(section: Section): boolean {
  const children = namedChildrenOf(section);
  if (children.filter((child) => isArgued(child) || optionLabelOf(child.title)).length > 1) return true;
  const items = section.passages[1]?.kind === "item" ? section.passages.slice(1, PASSAGES_READ) : [];
  const names = [
    ...children.map(({ title }) => title),
    ...items.map(({ lead, text }) => lead ?? nameFromSentence(text)),
  ].filter((name) => !namesNoOption(name) && name.split(" ").length <= NAME_WORDS);
  const isChosen = (name: string): boolean => isNamedNear(section.parent ?? section, name);
  return names.length > 1 && (KINDS.has(wordsOfName(section.title).join()) || names.some(isChosen));
}

/** A heading under Alternatives may only group options, which its own headings, items or rows then name. */
const isTopic = memo((section: Section): boolean => {
  const givesVerdict = (passage: Passage): boolean =>
    (passage.kind === "item" || passage.kind === "row") && /\brejected\b/i.test(passage.text);
  const listsOptions = (passage: Passage): boolean =>
    passage.kind === "table-header" && tableOf(passage).columns.some((name) => OPTION_COLUMN.test(name));
  const passages = section.passages.slice(0, PASSAGES_READ);
  return (
    NUMBERED_TOPIC.test(bareHeading(section.title)) ||
    passages.filter(givesVerdict).length > 1 ||
    passages.some(listsOptions) ||
    passages.some(({ kind, text }) => kind === "paragraph" && hasNamedLabel(text) && /^[^.]{1,20}:/.test(text)) ||
    /\boptions$|\blist of (?:options|alternatives)\b/i.test(section.title) ||
    childrenOf(section).some(
      (child) =>
        hasNamedLabel(child.title) ||
        (framingOfHeading(child)?.verdict === "rejected" && !WEIGHS_THEM.test(child.title)),
    ) ||
    standsOverCandidates(section)
  );
});

/** How the headings right below a section are framed: by its heading, its last words, or their own pros and cons. */
const framingBelow: (parent: Section) => Framing | undefined = memo((parent: Section) => {
  const above = parent.parent && framingBelow(parent.parent);
  const framing =
    framingOfHeading(parent) ??
    (above && !above.isUnlabelled && isTopic(parent) ? above : undefined) ??
    (mayWeigh(parent) && parent.passages.at(-1)?.text.endsWith(":")
      ? framingByParagraph(parent.passages.at(-1))
      : undefined);
  const children = namedChildrenOf(parent);
  if (framing) return framing;
  return children.length <= MOST_CONTENDERS && children.filter((child) => mayWeigh(child) && isArgued(child)).length > 1
    ? ARGUED
    : undefined;
});

const hasTopics = memo((parent: Section): boolean =>
  namedChildrenOf(parent)
    .slice(0, MOST_CONTENDERS)
    .some(
      (child) =>
        !hasNamedLabel(child.title) && !framingOfHeading(child) && isTopic(child) && !/options$/i.test(child.title),
    ),
);

function isListed(section: Section): boolean {
  const { parent } = section;
  const framing = parent && framingBelow(parent);
  if (!parent || framing?.verdict !== "rejected" || isTopic(section)) return false;
  return (
    !framing.isUnlabelled || (mayWeigh(section) && isArgued(section) && !isTemplateHeading(bareHeading(section.title)))
  );
}

export const isOptionHeading = memo((section: Section): boolean => {
  const title = bareHeading(section.title);
  if (section.level < 2 || framingOfHeading(section)) return false;
  if (hasNamedLabel(title) || loneAlternativeIn(title)) return true;
  return (isListed(section) || markInTitle(title) === "rejected") && !namesNoOption(nameFromTitle(title));
});

function argumentOf(section: Section): string[] {
  return subtreeOf(section)
    .flatMap(({ passages }) => passages)
    .slice(1, PASSAGES_READ)
    .filter(({ kind }) => kind === "paragraph" || kind === "item" || kind === "heading")
    .map(({ text }) => text);
}

function nameOpening(paragraph: string): string {
  const name = nameFromSentence(proposalOpening(paragraph)?.text ?? paragraph);
  return /^(?:this|it|similar to|same as)\b/i.test(name) || /^[^.]*:$/.test(paragraph) ? "" : name;
}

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

/** Where the winner must be among them, the siblings of a topic are topics too. */
const isAmongTopics = (section: Section): boolean =>
  section.parent !== undefined &&
  framingBelow(section.parent)?.includesWinner === true &&
  (hasTopics(section.parent) || siblingsOf(section).some(({ title }) => hasNamedLabel(title))) &&
  !contenderOf(section).label &&
  !contenderOf(section).mark &&
  !isArgued(section);

const contestAmong = memo((siblings: readonly Section[]): Contest => {
  const { parent } = siblings[0] as Section;
  const framing = parent && (framingBelow(parent) ?? framingOfParent(parent));
  return {
    // A "Decision:" line inside an option is about that option, so the choice is looked for above it.
    section: parent ?? (siblings[0] as Section),
    framing: framing ?? ALL_OPTIONS,
    candidates: () =>
      siblings
        .filter((section) => isOptionHeading(section) && !isAmongTopics(section))
        .map((section) => contenderOf(section)),
  };
});

export function entrantInHeading({ section }: Passage): Entrant[] {
  const contest = contestAmong(siblingsOf(section));
  const isLone = loneAlternativeIn(bareHeading(section.title)) !== undefined;
  return isAmongTopics(section)
    ? []
    : [{ candidate: contenderOf(section), contest: isLone ? { ...contest, framing: LOSERS } : contest }];
}
