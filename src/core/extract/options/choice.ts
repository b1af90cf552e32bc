import { memo } from "../../base/memo";
import { anyOf, globalPattern, matchesIn, pattern, upTo } from "../../base/pattern";
import { head, oneLine } from "../../base/strings";
import { subtreeOf, trailOf } from "../../document/navigation";
import type { Outline, Section } from "../../document/outline";
import { affirmedIn } from "../../language/denial";
import { decisionIdIn, recordIdIn } from "../../language/ids";
import { anyWord, inEnglish } from "../../language/lexicon";
import { sentencesOf } from "../../language/sentences";
import { UNFILLED_CHOICE } from "../decisions/openers";
import { bareHeading } from "../headings";
import { OPTION_LABEL, OPTION_WORD, optionLabelOf, POINTS_AT_A_LABEL } from "./labels";

/** What a document says was chosen. */
export interface Choice {
  /** The words that name the winner; one entry for each, if there are several. */
  readonly names: readonly string[];
  /** All of its words, also those that it turns away from. */
  readonly statement: string;
  /** The "b" of "Option B". */
  readonly labels: readonly string[];
  /** The index of "the second option". */
  readonly positions: readonly number[];
  /** Stated as in MADR, "Chosen option: …", which quotes an entry of the list. */
  readonly isQuoted: boolean;
  /** Stated as in Kiro, "Selected Approach: …", whose "alternatives" always hold the winner. */
  readonly isAmongAlternatives: boolean;
}

/** A scope with more sections than this holds many decisions, and its first choice is about something else. */
const SECTIONS_IN_REACH = 60;
const PASSAGES_IN_REACH = 40;
const MOST_STATEMENTS = 8;
const OPENING_CHARS = 1000;
const CHOSEN_CHARS = 240;
/** A first paragraph shorter than this may only lead up to the choice. */
const SHORT_OPENING = 40;

const HEADING_ENDS = anyOf`$, \s?[:：(—–]`;
/** In order of authority. */
const DECISION_HEADINGS = [
  pattern`^(?:the |final )?${anyOf`chosen \w+, ${anyWord("decisionHeading")}`}${HEADING_ENDS}`,
  pattern`^${anyOf`outcome, recommendation, conclusion, proposal`}${HEADING_ENDS}`,
];

const WE_CHOOSE = String.raw`\bwe(?:['’]ve| have| will| are)? ${inEnglish("chooses")}\b`;
const CHOICE_FIELD = String.raw`${anyOf`
  (?:decision|recommendation|selected|chosen)(?: \w+)?, choice,
  ${anyWord("decisionHeading", "chosenLabel")}`} ?[:：]`;
const ANNOUNCES_CHOICE = pattern`^\W{0,4}(?:${CHOICE_FIELD}|${WE_CHOOSE})`;
const CHOICE_BEGINS = pattern`${WE_CHOOSE}|\bwe (?:will|use|adopt)\b|^\W{0,4}(?:${CHOICE_FIELD}|(?:use|adopt)\b)`;
const OPENING_CLAUSE = pattern`^${anyOf`because, since, as, given, instead of, rather than`} [^,]{1,120}, `;
const GROUNDS_BEGIN = /; |[ (](?:because|since|as (?:it|this|they))\b/i;
/** "Nothing fits better than Redis" chooses it; "slower than Redis" does not. */
const IS_UNMATCHED = /\b(?:nothing\b.{0,40}|other) than\b/i;
const COMPARED_WITH =
  /\b(?:(?<!rather )than|[Uu]nlike|compared (?:to|with)) (?:with |an? |the )?\S+(?: \p{Lu}\S*){0,2}/gu;

const QUOTES_THE_WINNER = pattern`${anyWord("chosenLabel")} ?[:：](.*)`;
const SELECTS_AN_APPROACH = /^(?:selected approach|.{0,6}アプローチ)/i;
const QUOTATION_ENDS = pattern`\bbecause\b|(?<=["”»]) ?,(?! ?(?:and )?["“])|[,、，] ?${anyWord("because")}(?![a-z])`;
const BETWEEN_QUOTED_NAMES = /["”],? (?:and|\+|&) ["“]/;
const LABELLED = globalPattern`(?<![a-z])${OPTION_WORD}s?:?(?: |(?=\d)|(?<![ -~]))["“(#]?(${OPTION_LABEL})\b(?: (?:and|\+|&) (${OPTION_LABEL})\b)?`;
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const BY_POSITION = globalPattern`\b(${ORDINALS.join("|")}) ${OPTION_WORD}\b`;

/** The words after "we chose", short of the reason and of what was not chosen. */
function chosenIn(statement: string): string {
  const sentences = sentencesOf(statement).map(({ text }) => text.trim().replace(OPENING_CLAUSE, ""));
  const choices = sentences.flatMap((sentence) => {
    const begins = CHOICE_BEGINS.exec(sentence);
    const words = sentence.slice(begins ? begins.index + begins[0].length : 0);
    const plain = upTo(words, GROUNDS_BEGIN).trim().replace(IS_UNMATCHED, "").replace(COMPARED_WITH, "");
    // "Over" names a loser only after a verb of choosing, so that verb is kept for the test.
    const verb = begins && !/\bwill$/i.test(begins[0]) ? "chose " : "";
    const chosen = affirmedIn(verb + plain).slice(verb.length);
    return chosen === "" ? [] : { chosen, isAnnounced: begins !== null };
  });
  // With no announcement, the winner may be in either of the first two sentences.
  const announced = choices.find(({ isAnnounced }) => isAnnounced);
  return (announced ? [announced] : choices.slice(0, 2)).map(({ chosen }) => chosen).join(" ");
}

function choiceStatedBy(statement: string): Choice {
  const quoted = QUOTES_THE_WINNER.exec(statement)?.[1];
  const words = quoted === undefined ? chosenIn(statement) : upTo(quoted, QUOTATION_ENDS);
  const chosen = head(words, CHOSEN_CHARS).toLowerCase();
  const labelled = [POINTS_AT_A_LABEL.exec(statement.toLowerCase()) ?? [], ...matchesIn(chosen, LABELLED)];
  return {
    names: chosen.split(BETWEEN_QUOTED_NAMES),
    statement,
    labels: [...labelled.flatMap((match) => match.slice(1)), quoted && optionLabelOf(quoted.trim())].flatMap(
      (label) => label || [],
    ),
    positions: matchesIn(chosen, BY_POSITION).map(([, ordinal = ""]) => ORDINALS.indexOf(ordinal)),
    isQuoted: quoted !== undefined,
    isAmongAlternatives: SELECTS_AN_APPROACH.test(statement),
  };
}

const openingsIn = (sections: readonly Section[]): string[] =>
  sections
    .flatMap(({ passages }) => passages.slice(1, PASSAGES_IN_REACH))
    .filter(({ isProse }) => isProse)
    .map((passage) => oneLine(head(passage.text, OPENING_CHARS)));

const announces = (opening: string): boolean => ANNOUNCES_CHOICE.test(opening) || POINTS_AT_A_LABEL.test(opening);

/** A Decision section states the choice in passages that announce it, or else in its heading and first words. */
function statementsUnder(decision: Section, heading: RegExp): string[] {
  const sections = subtreeOf(decision);
  const announced = openingsIn(sections).filter(announces);
  const [first = sections[1]?.title ?? "", second = ""] = openingsIn([decision]);
  const opening =
    first.endsWith(":") || (first.endsWith(".") && first.length < SHORT_OPENING) ? `${first} ${second}` : first;
  return announced.length > 0 ? announced : [`${bareHeading(decision.title).replace(heading, "")} ${opening}`];
}

function statementsAmong(sections: readonly Section[]): string[] {
  if (sections.length > SECTIONS_IN_REACH) return [];
  for (const heading of DECISION_HEADINGS) {
    const decisions = sections.filter(({ title }) => heading.test(bareHeading(title)));
    if (decisions.length > 0) return decisions.flatMap((decision) => statementsUnder(decision, heading));
  }
  return openingsIn(sections).filter(announces);
}

/** A numbered decision is never settled by its neighbours. With no statement of its own, its title is one. */
const statementsWithin = memo((scope: Section): string[] => {
  const statements = statementsAmong(subtreeOf(scope));
  const title = bareHeading(scope.title);
  const id = scope.level > 1 ? (decisionIdIn(title) ?? recordIdIn(title)) : undefined;
  return statements.length === 0 && id ? [title.slice(id.length)] : statements;
});
const statementsAnywhere = memo((outline: Outline) => statementsAmong(outline.sections));

const choicesIn = memo((statements: readonly string[]) =>
  statements.filter((statement) => !UNFILLED_CHOICE.test(statement)).map(choiceStatedBy),
);

/**
 * The nearest statements of what was chosen, looking outwards from a section. Where there are several, all
 * count: taking the wrong one would show a winner as rejected.
 */
export const choicesNear = memo((section: Section): Choice[] => {
  const scope = trailOf(section).find((each) => statementsWithin(each).length > 0);
  const statements = scope ? statementsWithin(scope) : statementsAnywhere(section.outline);
  return statements.length > MOST_STATEMENTS ? [] : choicesIn(statements);
});
