import { matchesIn, upTo } from "../../base/pattern";
import { clip } from "../../base/strings";
import type { Outline, Passage } from "../../document/outline";
import { chooses, echoOf, laterChoiceIn } from "../../language/choosing";
import { isOrder } from "../../language/proposals";
import { outerLevel, sentencesOf } from "../../language/sentences";
import { statusIn } from "../../language/statuses";
import { isDocumentTitle, isPlainlyTheDecision, roleOf } from "../headings";
import { announcesChoice, firstWordsOf, isLeftBlank } from "../openers";
import { isOnlyLabel, POINTER } from "../options/labels";
import { isSameOption } from "../options/names";
import { optionsPointedAt } from "../options/options";
import { numberedHeading, numberedPart } from "./headed";
import { asCorrected, standingAmong } from "../struck";
import {
  bodyOf,
  LONGEST_STATEMENT,
  markedIn,
  mayState,
  READ_BYTES,
  statementOf,
  withTopic,
  type Wording,
} from "./wording";

/** What a whole record chose, in a sentence. People often lead up to it, or give only an option's number. */

const PARAGRAPHS_SEARCHED = 16;

/** The sentence that chooses, where the background comes before it. */
function choiceStatedIn(passages: readonly Passage[], title: string, isUnderDecision: boolean): string | undefined {
  const texts = standingAmong(passages, mayState).filter(mayState).slice(0, PARAGRAPHS_SEARCHED);
  const paragraphs = texts.map((passage) => asCorrected(passage.opening(2 * READ_BYTES)).text);
  const later = texts[0] && announcesChoice(texts[0]) ? undefined : laterChoiceIn(paragraphs, title, isUnderDecision);
  if (!later) return undefined;
  const below = passages.slice(passages.indexOf(texts[later.index] as Passage) + 1);
  return statementOf(below, paragraphs[later.index]?.slice(later.at)).replace(/,$/, "");
}

/** A Decision that is nothing but numbered parts is told by their headings. */
function partsNamedIn([heading, ...rest]: readonly Passage[]): string {
  const parts =
    rest[0]?.kind === "heading"
      ? rest.filter(({ kind, section }) => kind === "heading" && section.parent === heading?.section)
      : [];
  const titles = parts.flatMap(
    ({ section }) => (numberedHeading(section, false) ?? numberedPart(section))?.word().title ?? [],
  );
  return titles.length > 1 ? clip(titles.join("; "), LONGEST_STATEMENT) : "";
}

const POINTER_WORDS = 20;

/** "We go with option 3" says nothing without the option's name. */
function withOptionNamed(statement: string, { passages }: Outline): string {
  const [pointer] = matchesIn(statement, POINTER);
  const isBare = isOnlyLabel(upTo(statement, /[.,]| because/));
  // In brackets, or in a long sentence, it only adds to words that say what it is.
  const clause = upTo(sentencesOf(statement)[0]?.text ?? "", /[,;]| (?:because|as|since|based) /);
  const isAside = !pointer || pointer[3] !== undefined || outerLevel(statement)[pointer.index] === "_";
  const isOfAnother = /ADR\S* ?\S* $/.test(statement.slice(0, pointer?.index));
  const isUnnamed = !isAside && !isOfAnother && clause.split(" ").length <= POINTER_WORDS;
  const names = (isUnnamed || isBare ? optionsPointedAt(passages) : [])
    .map(({ name }) => name)
    .filter((name) => name !== "" && !isOnlyLabel(name) && !isSameOption(name, statement));
  if (names.length === 0) return statement;
  const end = pointer ? pointer.index + pointer[0].length : statement.search(/[.,]| because|$/);
  const [before, after, named] = [statement.slice(0, end), statement.slice(end), names.join("; ")];
  return clip(isBare ? named + after : `${before} (${named})${after}`, LONGEST_STATEMENT);
}

const statementUnderDecision = (passages: readonly Passage[], title: string): string =>
  isLeftBlank(passages)
    ? ""
    : partsNamedIn(passages) || (choiceStatedIn(passages, title, true) ?? statementOf(passages));

/** With nothing to mark the choice, opening words that are about something else say less than the title does. */
function statementAnywhere({ sections }: Outline, title: string): string {
  const others = sections.filter((each) => !isPlainlyTheDecision(each) || isDocumentTitle(each));
  const body = bodyOf(others);
  if (isLeftBlank(body)) return "";
  const background = others.flatMap((each) => (roleOf(each) === "background" ? each.passages : []));
  const opening = statementOf(body);
  const chosen = chooses(opening)
    ? undefined
    : (choiceStatedIn(body, title, false) ?? choiceStatedIn(background, title, false));
  const isInBody = body[0] !== undefined && roleOf(body[0].section) !== "background";
  const isToThePoint = background.length === 0 || echoOf(opening, title) > 0 || chooses(opening) || isOrder(opening);
  return chosen ?? (isInBody && isToThePoint ? opening : "");
}

function statementOfRecord(outline: Outline, title: string, marked: readonly Passage[] | undefined): string {
  const first = firstWordsOf(marked ?? [])?.text ?? "";
  // "Accepted", under Decision, leaves it to the rest to say what was.
  const isStatusAlone = !first.includes(" ") && statusIn(first) !== undefined && marked?.length === 2;
  const said = marked && !isStatusAlone ? statementUnderDecision(marked, title) : statementAnywhere(outline, title);
  return withTopic(title, withOptionNamed(said, outline));
}

export function wordingOfRecord(outline: Outline, title: string): Wording {
  const marked = markedIn(outline.sections);
  let statement: string | undefined;
  return {
    title,
    choicePassages: marked ?? bodyOf(outline.sections),
    // A search meets many records and quotes few, and this may take reading all of its options.
    get statement(): string {
      return (statement ??= statementOfRecord(outline, title, marked));
    },
  };
}
