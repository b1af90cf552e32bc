import { memo } from "../../base/memo";
import { anyOf, globalPattern, pattern, upTo } from "../../base/pattern";
import { head, oneLine } from "../../base/strings";
import { subtreeOf, trailOf } from "../../document/navigation";
import type { Outline, Passage, Section } from "../../document/outline";
import { chooses, chosenIn } from "../../language/choosing";
import { affirmedIn } from "../../language/denial";
import { decisionIdIn, recordIdIn, withoutRecordNumber } from "../../language/ids";
import { anyWord } from "../../language/lexicon";
import { isOrder, proposalsIn } from "../../language/proposals";
import { sentencesOf } from "../../language/sentences";
import { bareHeading, isDocumentTitle } from "../headings";
import { CHOICE_WORDS, isText, isUnfilled } from "../openers";
import { asCorrected, standingAmong } from "../struck";
import { framingOfHeading, framingOfLeadIn } from "./groups";
import { hasNamedLabel, labelsIn, POINTS_AT_A_LABEL, withoutLabel } from "./labels";

/** What a document says was chosen. */
export interface Choice {
  /** The words that name the winner; one entry for each, if there are several. */
  readonly names: readonly string[];
  /** All of its words, also those that it turns away from. */
  readonly statement: string;
  /** The "b" of "Option B", and the "2" of "the second option". */
  readonly labels: readonly string[];
  /** Stated as in MADR, "Chosen option: …", which quotes an entry of the list. */
  readonly isQuoted: boolean;
  /** Stated as in Kiro, "Selected Approach: …", or as "Chosen alternative: …", where the "alternatives" always hold the winner. */
  readonly isAmongAlternatives: boolean;
  readonly line: number;
}

/** A scope with more sections than this holds many decisions, and its first choice is about something else. */
const SECTIONS_IN_REACH = 60;
const PASSAGES_IN_REACH = 40;
const MOST_STATEMENTS = 8;
const OPENING_CHARS = 1000;
/** A first paragraph shorter than this may only lead up to the choice. */
const SHORT_OPENING = 40;
const NAME_CHARS = 60;
const CHOSEN_CHARS = 240;
/** Further into a Decision section, "we will" is about the details. */
const PASSAGES_THAT_CHOOSE = 6;

const HEADING_ENDS = anyOf`$, \s?[:：(—–]`;
/** In order of authority. */
const DECISION_HEADINGS = [
  pattern`^(?:the |final )?${anyOf`chosen \w+, ${anyWord("decisionHeading")}`}${HEADING_ENDS}`,
  pattern`^${anyOf`outcome, recommendation, conclusion, proposal`}${HEADING_ENDS}`,
];

const CHOICE_FIELD = pattern`^\W{0,4}(?:${anyOf`
  ${CHOICE_WORDS}, decision \w+, recommendation(?: \w+)?, proposal(?=: use )`} ?[:：](?! ?\d{4}-)|${anyWord("chosenLabel")} )`;
const OPENS_WITH_WE = /^\W{0,4}we(?:['’]ve| have| are)? (?!will|use|should)/i;
const FAVOURS = /\bevidence favou?rs\b/i;
const QUOTES_THE_WINNER = pattern`${anyWord("chosenLabel")}(?: ?[:：]| (?=["“\d]))(.*)`;
const SELECTS_AN_APPROACH = /^(?:selected approach|chosen alternative|.{0,6}アプローチ)/i;
const QUOTATION_ENDS = pattern`\bbecause\b|(?<=["”»]) ?,(?! ?(?:and )?["“])|[,、，] ?${anyWord("because")}(?![a-z])`;
const LEADS_TO_REASONS = /\b(?:because|reasons|benefits|advantages|impact)\b[^.]{0,40}$/i;
const LEADING_LABEL = /^ ?\d\d?\. /;
const BETWEEN_QUOTED_NAMES = globalPattern`["”],? (?:and|\+|&) ["“]`;

const openingOf = (passage: Passage): string => oneLine(head(asCorrected(passage).text, OPENING_CHARS));

function itemsBelow({ index, section: { outline } }: Passage): string[] {
  const below = outline.passages.slice(index + 1, index + PASSAGES_IN_REACH);
  const end = below.findIndex(({ kind }) => kind !== "item");
  return below.slice(0, end < 0 ? undefined : end).map(openingOf);
}

/** The entries of the list, or the one passage, that a text leads up to. */
function ledUpTo(passage: Passage, text: string): string[] {
  const { kind, index, section } = passage;
  const next = section.outline.passages[index + 1];
  const leadsOn =
    kind !== "item" && /[:：]$/.test(text) && !(framingOfLeadIn(passage.text) ?? LEADS_TO_REASONS.test(text));
  if (!leadsOn || !next?.isProse) return [];
  return next.kind === "item" ? itemsBelow(passage) : [openingOf(next)];
}

/** With no sentence that chooses, the winner may be in either of the first two. */
function namesIn(text: string): string[] {
  const said = text.replace(CHOICE_FIELD, "").trim();
  const sentences = sentencesOf(hasNamedLabel(said) ? said : withoutLabel(said).trim() || said).map(
    (sentence) => sentence.text,
  );
  const choosing = sentences.filter(
    (sentence, at) => chooses(sentence) || (at === 0 && (CHOICE_FIELD.test(text) || isOrder(sentence))),
  );
  const names = choosing.map(chosenIn).filter((name) => name !== "");
  return names.length > 0 ? names : [sentences.slice(0, 2).map(chosenIn).join(" ")];
}

function choiceOf(statement: string, line: number, listed: readonly string[] = []): Choice {
  const quoted = QUOTES_THE_WINNER.exec(statement)?.[1];
  const quotations = (text: string): string[] =>
    upTo(sentencesOf(text)[0]?.text ?? "", QUOTATION_ENDS).split(BETWEEN_QUOTED_NAMES);
  const names = (
    quoted === undefined
      ? [statement, ...listed].flatMap(namesIn)
      : quoted.trim()
        ? quotations(quoted.replace(LEADING_LABEL, ""))
        : listed.flatMap(quotations)
  )
    .map((name) => head(name.trim(), CHOSEN_CHARS))
    .filter((name) => name !== "");
  const field =
    sentencesOf(quoted ?? (CHOICE_FIELD.test(statement) ? statement.replace(CHOICE_FIELD, "") : ""))[0]?.text ?? "";
  return {
    names,
    statement,
    labels: [
      ...(POINTS_AT_A_LABEL.exec(statement.toLowerCase())?.slice(1).filter(Boolean) ?? []),
      ...labelsIn(upTo(field, QUOTATION_ENDS).trim(), true),
      ...names.flatMap((name) => labelsIn(name, false)),
    ],
    isQuoted: quoted !== undefined,
    isAmongAlternatives: SELECTS_AN_APPROACH.test(statement),
    line,
  };
}

const choiceAt = (passage: Passage, text = openingOf(passage)): Choice =>
  choiceOf(text, passage.start, ledUpTo(passage, text));

const proseIn = (sections: readonly Section[]): Passage[] =>
  sections
    .flatMap(({ passages }) => standingAmong(passages.slice(1, PASSAGES_IN_REACH), isText))
    .filter(({ isProse }) => isProse);

function announces(passage: Passage): boolean {
  const text = openingOf(passage);
  return (
    CHOICE_FIELD.test(text) ||
    POINTS_AT_A_LABEL.test(text) ||
    (OPENS_WITH_WE.test(text) && chooses(head(text, 40))) ||
    FAVOURS.test(text)
  );
}

/** A Decision section states the choice in a field, in sentences that choose, or else in its heading and first words. */
function choicesUnder(decision: Section, heading: RegExp): Choice[] {
  const sections = subtreeOf(decision);
  const [own, announced] = [
    proseIn([decision]),
    [
      ...sections
        .slice(1)
        .flatMap(({ passages }) => passages.slice(0, 1).filter(({ text }) => QUOTES_THE_WINNER.test(text))),
      ...proseIn(sections).filter(announces),
    ],
  ];
  if (announced.some((passage) => CHOICE_FIELD.test(passage.text))) return announced.map((each) => choiceAt(each));
  const [first, second] = own;
  const isChoosing = (passage: Passage): boolean => sentencesOf(openingOf(passage)).some(({ text }) => chooses(text));
  const choosing = [...new Set([...own.slice(0, PASSAGES_THAT_CHOOSE).filter(isChoosing), ...announced])];
  const inHeading = bareHeading(decision.title).replace(heading, "");
  if (!first)
    return [
      choiceOf(`${inHeading} ${sections[1]?.title ?? ""}`.trim(), decision.start),
      ...announced.map((each) => choiceAt(each)),
    ];
  const isBackground =
    choosing.length > 0 &&
    first.kind !== "item" &&
    (first.text.length > NAME_CHARS || /\b(?:was|were)\b/.test(first.text)) &&
    !isOrder(first.text) &&
    !hasNamedLabel(first.text);
  const leadsUp =
    first.text.endsWith(".") && first.text.length < SHORT_OPENING && !isOrder(first.text) && choosing.length === 0;
  // A Decision that is a list decides each of its entries.
  const listed = first.kind === "item" ? itemsBelow(first) : [];
  const opening = isBackground
    ? []
    : choiceAt(first, [inHeading, openingOf(first), leadsUp && second ? openingOf(second) : ""].join(" ").trim());
  return [
    opening,
    ...listed.map((text) => choiceOf(text, first.start)),
    ...choosing.filter((each) => isBackground || each !== first).map((each) => choiceAt(each)),
  ].flat();
}

function choicesAmong(sections: readonly Section[]): Choice[] {
  if (sections.length > SECTIONS_IN_REACH) return [];
  for (const heading of DECISION_HEADINGS) {
    const decisions = sections.filter(({ title }) => heading.test(bareHeading(title)));
    if (decisions.length > 0) return decisions.flatMap((decision) => choicesUnder(decision, heading));
  }
  // What an option's own text chooses is within that option.
  return proseIn(sections)
    .filter(
      (each) =>
        announces(each) &&
        (CHOICE_FIELD.test(each.text) || !hasNamedLabel(each.section.title) || POINTS_AT_A_LABEL.test(each.text)),
    )
    .map((each) => choiceAt(each));
}

/** The title of a document, or of a numbered decision, without its id. */
function titleOfDecision(section: Section): string | undefined {
  const { title, level } = section;
  const bare = bareHeading(title);
  if (level === 1) return isDocumentTitle(section) ? withoutRecordNumber(title) : undefined;
  const id = decisionIdIn(bare.replace(/^\[/, "")) ?? recordIdIn(bare);
  return id && bare.slice(bare.indexOf(id) + id.length).replace(/^[\]\s.:—–-]+/, "");
}

/** A numbered decision is never settled by its neighbours. With no statement of its own, its title is one. */
const choicesWithin = memo((scope: Section): Choice[] => {
  const choices = choicesAmong(subtreeOf(scope));
  const title = choices.length === 0 && scope.level > 1 ? titleOfDecision(scope) : undefined;
  return title === undefined ? choices : [choiceOf(title, scope.start)];
});
const choicesAnywhere = memo((outline: Outline) => choicesAmong(outline.sections));

/** A "Decision:" under one option may be its verdict, so it never silences the Decision that follows the options. */
const choicesBeside = memo((scope: Section): Choice[] => {
  const [heading] = DECISION_HEADINGS as [RegExp];
  const next = scope.outline.sections[scope.index + subtreeOf(scope).length];
  const isOfOptions = framingOfHeading(scope) !== undefined && next?.level === scope.level;
  return isOfOptions && heading.test(bareHeading(next.title)) ? choicesUnder(next, heading) : [];
});

export interface Choices {
  /** Where there are several, all count: taking the wrong one would show a winner as rejected. */
  readonly stated: readonly Choice[];
  /** What the title of the decision affirms, though it may only name the topic; and what it plainly takes up. */
  readonly title: string;
  readonly titled: readonly string[];
  /** Whether the place for the choice is there, and is still blank. */
  readonly isOpen: boolean;
}

/** The nearest statements of what was chosen, looking outwards from a section. */
export const choicesNear = memo((section: Section): Choices => {
  const trail = trailOf(section);
  const scope = trail.find((each) => choicesWithin(each).length > 0);
  const found = scope ? [...choicesBeside(scope), ...choicesWithin(scope)] : choicesAnywhere(section.outline);
  const stated = found.filter(({ statement }) => !isUnfilled(statement));
  const title = trail.map(titleOfDecision).find(Boolean) ?? "";
  return {
    stated: new Set(stated.map(({ line }) => line)).size > MOST_STATEMENTS ? [] : stated,
    title: affirmedIn(title),
    titled: proposalsIn(title).flatMap(({ objects }) => objects),
    isOpen: stated.length === 0 && found.length > 0,
  };
});

/** Whether the choice has a proper name, letter for letter. */
export function hasName({ names }: Choice, name: string): boolean {
  const spaced = (text: string): string => ` ${text.replace(/[,."“”]/g, " ")} `;
  return (
    name.split(" ").every((word) => /[\p{Lu}\d]/u.test(word)) &&
    names.some((each) => spaced(each).includes(spaced(name)))
  );
}

export const isNamedNear = (section: Section, name: string): boolean =>
  choicesNear(section).stated.some((choice) => hasName(choice, name));
