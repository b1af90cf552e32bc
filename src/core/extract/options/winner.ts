import { memo } from "../../base/memo";
import { anyOf, pattern, upTo } from "../../base/pattern";
import { clip } from "../../base/strings";
import type { Outline, Section } from "../../document/outline";
import { chooses } from "../../language/choosing";
import { affirmedIn } from "../../language/denial";
import type { Framing } from "../framings";
import { type Choice, choicesNear, hasName } from "./choice";
import { HALF, isSpelledOut, isWordForWord, weighty, type Winners, winnersByWords } from "./echoes";
import { hasNamedLabel, isOnlyLabel, withoutLabel } from "./labels";
import { isPartlyTaken } from "./marks";
import { namesNoOption, shareIn, wordsOfName } from "./names";
import type { Contender, Option } from "./option";
import { objectionIn, reasonIn } from "./reasons";

/** Tells the losers from the winner. When in doubt an option is spared: the chosen one must never show as rejected. */

/** Options set side by side. */
export interface Contest {
  readonly section: Section;
  readonly framing: Framing;
  /** All of them, in order. Asked for only when the winner must be found, since each may cost a parse. */
  readonly candidates: () => readonly Contender[];
}

export interface Entrant {
  readonly candidate: Contender;
  readonly contest: Contest;
}

/** A longer list is a catalogue, in which no winner is looked for. */
export const MOST_CONTENDERS = 40;

const isRefusal = (text: string): boolean => /^(?:no,? )?(?:we )?(?:do|will)?$/i.test(affirmedIn(text));

/** Whether an option such as "Do not paginate" turns away from the same thing as the choice. */
function isRefusalOf(name: string, { statement }: Choice): boolean {
  const firstWords = upTo(withoutLabel(statement).replace(/^\W+/, ""), /[,;.] /);
  if (!isRefusal(name) || !isRefusal(firstWords)) return false;
  const refused = weighty(wordsOfName(name));
  return shareIn(refused.length > 0 ? refused : wordsOfName(name), wordsOfName(firstWords)) >= HALF;
}

const hasLabelledHeadings = memo(({ sections }: Outline): boolean =>
  sections.some(({ title }) => hasNamedLabel(title) && !isOnlyLabel(title)),
);

/** Option 3 holds 3a, so neither has lost to the other. A numbered list's numbers are not in its text. */
function pointedAtBy({ labels }: Choice, all: readonly Contender[], { outline }: Section): Contender[] {
  const wholeOf = (part: string): string => part.replace(/(?<=\d)\D$/, "");
  const isBy = (own = ""): boolean =>
    labels.some((each) => own === each || own === wholeOf(each) || wholeOf(own) === each);
  const labelled = all.filter(({ label }) => isBy(label));
  // Where headings have the numbers, a list may be in another order.
  const isByPlace =
    labelled.length === 0 &&
    labels.length > 0 &&
    (all.some(({ label, wording }) => label ?? !wording) || !hasLabelledHeadings(outline));
  return isByPlace ? all.filter(({ label = "" }, at) => !/^\d/.test(label) && isBy(`${at + 1}`)) : labelled;
}

const winnersIn = memo(({ section, framing, candidates }: Contest): Winners => {
  const all = candidates();
  // Entries that say "we will" are what was decided, whatever their heading.
  const areDecisions = all.filter(({ label, wording = "" }) => !label && chooses(wording)).length > 1;
  if (all.length > MOST_CONTENDERS || areDecisions) return { told: [], spared: [] };
  const { stated, title, titled } = choicesNear(section);
  const marked = all.filter(({ mark }) => mark === "chosen");
  const open = all.filter(({ mark }) => mark === undefined || mark === "chosen");
  const surelyNamedBy = (choice: Choice): Contender[] => {
    const pointed = pointedAtBy(choice, all, section);
    const quoted = choice.names.map((name) => open.filter((each) => isWordForWord(each, name)));
    return pointed.length > 0 ? pointed : quoted.every((some) => some.length > 0) ? quoted.flat() : [];
  };
  const isSure = stated[0] !== undefined && surelyNamedBy(stated[0]).length > 0;
  const byChoice = stated.flatMap((choice): Winners[] => {
    const sure = surelyNamedBy(choice);
    if (sure.length === 0 && framing.needsPointer)
      return [{ told: open.filter(({ name }) => hasName(choice, name)), spared: [] }];
    // A mark can be misread from an example in an option's text, so it does not overrule a quotation.
    if (sure.length > 0 || (marked.length > 0 && !choice.isQuoted)) return [{ told: sure, spared: [] }];
    // What follows a plain choice is about its details, unless it has all of another name.
    if (isSure && !choice.isQuoted)
      return [{ told: [], spared: open.filter(({ name }) => isSpelledOut(name, choice.names.join(" "))) }];
    const refusals = choice.isQuoted ? [] : open.filter(({ name }) => isRefusalOf(name, choice));
    const named = choice.names.map((name) => winnersByWords(name, open, choice.isQuoted, title));
    return refusals.length > 0 ? [{ told: refusals, spared: named.flatMap(({ spared }) => spared) }] : named;
  });
  const told = [...marked, ...byChoice.flatMap((each) => each.told)];
  const inTitle = open.filter((each) =>
    titled.some((object) => (told.length > 0 ? isWordForWord(each, object) : isSpelledOut(each.name, object))),
  );
  // Past a quotation, what the title's words happen to spell has lost like any other.
  const isSettled = isSure || stated.some(({ isQuoted }) => isQuoted);
  const spelled = isSettled ? [] : open.filter(({ name }) => shareIn(wordsOfName(name), wordsOfName(title)) === 1);
  const isMarkedAlone = marked.length > 0 && told.every((each) => marked.includes(each));
  return {
    told: [...told, ...inTitle],
    spared: isMarkedAlone ? [] : [...spelled, ...byChoice.flatMap(({ spared }) => spared)],
  };
});

export const winnersOf = (contest: Contest): readonly Contender[] => winnersIn(contest).told;

/** The winners that a choice names by their labels. */
export const pointedAtIn = ({ section, candidates }: Contest): Contender[] =>
  choicesNear(section)
    .stated.slice(0, 1)
    .flatMap((choice) =>
      pointedAtBy(choice, candidates(), section).filter(
        ({ label }, _, all) => all.length === 1 || !label || choice.labels.includes(label),
      ),
    );

/** Whether a candidate that gives no verdict of its own has lost. */
function hasLost({ candidate, contest }: Entrant): boolean {
  const { section, framing } = contest;
  if (framing.verdict !== "rejected") return true;
  const { stated, titled, isOpen } = choicesNear(section);
  const { name, label = "" } = candidate;
  if (isOpen && framing.includesWinner) return false;
  const mustBeTold = framing.includesWinner || stated.some(({ isAmongAlternatives }) => isAmongAlternatives);
  // "Alternatives" that come before the choice may be all that was weighed.
  const mayHoldWinner = stated.some(
    ({ isQuoted, line }) => isQuoted || (line > candidate.end && contest.candidates().length > 1),
  );
  if (mustBeTold || mayHoldWinner) {
    const { told, spared } = winnersIn(contest);
    return (told.length > 0 || !mustBeTold) && !told.includes(candidate) && !spared.includes(candidate);
  }
  const isNamed = (choice: Choice): boolean =>
    choice.labels.includes(label) || isSpelledOut(name, choice.names.join(" ")) || isRefusalOf(name, choice);
  return !stated.some(isNamed) && !titled.some((object) => isWordForWord(candidate, object));
}

const IS_KEPT = pattern`\b${anyOf`not[ -]rejected, (?:retained|kept|held|remains|stays) as (?:\w+ ){0,2}(?:fallback|backup)`}\b`;

/** The candidate as an option that lost, or nothing. `told` is where the document says most of it. */
export function asLoser(entrant: Entrant, told: Contender = entrant.candidate): Option[] {
  const { start, end, argument } = told;
  const { section, framing } = entrant.contest;
  // Two options may differ only in what was cut from their names.
  const hasNamesake =
    framing.includesWinner &&
    entrant.contest
      .candidates()
      .some((each) => each !== told && each.wording && each.name === told.name && each !== entrant.candidate);
  const name = hasNamesake && told.wording ? clip(told.wording) : told.name;
  const mark = told.mark ?? entrant.candidate.mark;
  if (mark === "chosen" || isOnlyLabel(name) || namesNoOption(name)) return [];
  const listedAt = entrant.candidate.start;
  if (mark) return [{ name, start, end, listedAt, verdict: mark, reason: reasonIn(argument) }];
  if (argument.some(isPartlyTaken) || [name, ...argument].some((text) => IS_KEPT.test(text)) || !hasLost(entrant))
    return [];
  // Beside the winner, a few words after a name only say what it is.
  const isBesideWinner =
    framing.includesWinner || choicesNear(section).stated.some(({ isAmongAlternatives }) => isAmongAlternatives);
  return [
    {
      name,
      start,
      end,
      listedAt,
      verdict: framing.verdict,
      reason: (isBesideWinner ? objectionIn : reasonIn)(argument),
    },
  ];
}
