import { distance } from "fastest-levenshtein";
import { memo } from "../../base/memo";
import { anyOf, pattern, upTo } from "../../base/pattern";
import type { Outline, Section } from "../../document/outline";
import { affirmedIn } from "../../language/denial";
import { STOP_WORDS } from "../../language/lexicon";
import { type Framing } from "../framings";
import { type Choice, choicesNear } from "./choice";
import { hasNamedLabel, isOnlyLabel } from "./labels";
import { isPartlyTaken } from "./marks";
import { namesNoOption, shareIn, withoutRemarks, wordsOfName } from "./names";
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
/** The share of words that a name and the choice must have in common. */
const [HALF, MOST] = [0.5, 0.75];
/** A candidate this near to the best is as likely the winner. */
const TOO_CLOSE_TO_CALL = 0.1;
const SHORTEST_SLIP = 5;
const STOP_STEMS = new Set([...STOP_WORDS].flatMap(wordsOfName));
const PROPER_NAME = /^\p{Lu}\S*(?: (?:\p{Lu}|\S*\d)\S*)?$/u;

/** "Postgres" for "PostgreSQL", and a word with a slip in it. */
const isLike = (a: string, b: string): boolean =>
  Math.min(a.length, b.length) >= SHORTEST_SLIP &&
  (a.startsWith(b) || b.startsWith(a) || distance(a, b) <= Math.floor(Math.max(a.length, b.length) / 4));

/** The words of a choice, spelled as the names spell them. "SSE" stands for "Server-sent events". */
function respelled(chosen: string, names: readonly (readonly string[])[]): string[] {
  const known = names.flat();
  return wordsOfName(chosen).flatMap((word) =>
    known.includes(word)
      ? word
      : (names.find((name) => name.length > 2 && name.map((each) => each[0]).join("") === word) ??
        known.find((each) => isLike(word, each)) ??
        word),
  );
}

/** Whether the choice says all that the name does, or the name all that the choice does. "Kafka" is "Apache Kafka". */
function isSpelledOut(name: string, chosenText: string): boolean {
  const own = wordsOfName(withoutRemarks(name));
  const chosen = respelled(chosenText, [own]);
  return shareIn(own, chosen) === 1 || shareIn(chosen, own) === 1 || (PROPER_NAME.test(name) && chosen.includes(own.at(-1) ?? ""));
}

const phrase = (words: readonly string[]): string => ` ${words.join(" ")} `;

/** How the words of a choice bear on each candidate. */
interface Echo {
  readonly candidate: Contender;
  /** Whether they are enough to take it for the winner, and how near they come. */
  readonly isClose: boolean;
  readonly score: number;
  /** How many of them no other candidate has, and whether those are enough to spare it. */
  readonly telling: readonly string[];
  readonly isEchoed: boolean;
}

function echoesOf(chosenText: string, all: readonly Contender[], isQuoted: boolean): Echo[] {
  const names = all.map(({ name, wording = name }) => [wordsOfName(name), wordsOfName(wording)] as const);
  const chosen = respelled(chosenText, names.map(([name]) => name));
  const heard = [...new Set(chosen)].filter((word) => !STOP_STEMS.has(word));
  return all.map((candidate, at) => {
    const others = names.flatMap(([name], place) => (place === at ? [] : name));
    const [byName, byWording] = (names[at] ?? []).map((words): Echo => {
      const own = [...new Set(words)].filter((word) => !STOP_STEMS.has(word));
      const [forth, back] = [shareIn(own, heard), shareIn(heard, own)];
      const telling = own.filter((word) => heard.includes(word) && !others.includes(word));
      const isShared = forth > HALF || back >= HALF || (forth === HALF && (own.length > 2 || PROPER_NAME.test(candidate.name)));
      const isClose = (isShared && (telling.length > 0 || isQuoted)) || Math.max(forth, back) > MOST;
      // "X before Y" and "Y before X" have the same words, so order counts too.
      const score = forth + back + Number(phrase(chosen).includes(phrase(words)));
      const pairs = words.slice(1).map((word, place) => [words[place] as string, word]);
      const isInPhrase = (word: string): boolean =>
        pairs.some((pair) => pair.includes(word) && pair.every((each) => heard.includes(each)) && phrase(chosen).includes(phrase(pair)));
      const isEchoed = telling.length > 0 && (isShared || telling.length > 1 && telling.length >= HALF * own.filter((word) => !others.includes(word)).length || telling.some(isInPhrase));
      return { candidate, isClose, score, telling, isEchoed };
    }) as [Echo, Echo];
    return byWording.score > byName.score || (byWording.isClose && !byName.isClose) ? byWording : byName;
  });
}

const isRefusal = (text: string): boolean => /^(?:no,? )?(?:we )?(?:do|will)?$/i.test(affirmedIn(text));

/** Whether an option such as "Do not paginate" turns away from the same thing as the choice. */
function isRefusalOf(name: string, { statement }: Choice): boolean {
  const firstWords = upTo(statement.trim(), /[,;.] /);
  return isRefusal(name) && isRefusal(firstWords) && shareIn(wordsOfName(name), wordsOfName(firstWords)) >= HALF;
}

const hasLabelledHeadings = memo(({ sections }: Outline): boolean => sections.some(({ title }) => hasNamedLabel(title) && !isOnlyLabel(title)));

/** Option 3 holds 3a, so neither has lost to the other. A numbered list's numbers are not in its text. */
function pointedAtBy({ labels }: Choice, all: readonly Contender[], { outline }: Section): Contender[] {
  const wholeOf = (part: string): string => part.replace(/(?<=\d)\D$/, "");
  const isBy = (own = ""): boolean => labels.some((each) => own === each || own === wholeOf(each) || wholeOf(own) === each);
  const labelled = all.filter(({ label }) => isBy(label));
  // Where headings have the numbers, a list may be in another order.
  const isByPlace = labelled.length === 0 && labels.length > 0 && (all.some(({ label, wording }) => label ?? !wording) || !hasLabelledHeadings(outline));
  return isByPlace ? all.filter(({ label = "" }, at) => !/^\d/.test(label) && isBy(`${at + 1}`)) : labelled;
}

const isWordForWord = ({ name, wording = name }: Contender, chosen: string): boolean =>
  [name, wording].some((own) => phrase(wordsOfName(own)) === phrase(wordsOfName(chosen)));

/** Those that some words name as the winner, and those that they may also speak for. */
function winnersNamed(chosen: string, all: readonly Contender[], isQuoted: boolean, title: string): Outcome {
  const echoes = echoesOf(chosen, all, isQuoted);
  const best = Math.max(...echoes.map(({ isClose, score }) => (isClose ? score : 0)));
  const [most = 0, next = 0] = echoes.map(({ telling }) => telling.length).sort((a, b) => b - a);
  const isTold = ({ candidate, isClose, score, telling, isEchoed }: Echo): boolean =>
    best > 0
      ? isClose && best - score < TOO_CLOSE_TO_CALL
      : isSpelledOut(candidate.name, chosen) || (telling.length === most && most >= next + (isEchoed ? 2 : 3));
  const told = echoes.filter(isTold).map(({ candidate }) => candidate);
  const isInTitle = ({ telling }: Echo): boolean => shareIn(telling, wordsOfName(title)) > 0;
  return { told, spared: echoes.filter((echo) => echo.isEchoed || isInTitle(echo)).map(({ candidate }) => candidate) };
}

interface Outcome {
  /** None where the winner cannot be told. */
  readonly told: readonly Contender[];
  /** Those that may have won too. */
  readonly spared: readonly Contender[];
}

const outcomeOf = memo(({ section, framing, candidates }: Contest): Outcome => {
  const all = candidates();
  if (all.length > MOST_CONTENDERS) return { told: [], spared: [] };
  const { stated, title, titled } = choicesNear(section);
  if (framing.needsPointer) return { told: stated.flatMap((choice) => pointedAtBy(choice, all, section)), spared: [] };
  const marked = all.filter(({ mark }) => mark === "chosen");
  const open = all.filter(({ mark }) => mark === undefined || mark === "chosen");
  const surelyNamedBy = (choice: Choice): Contender[] => {
    const pointed = pointedAtBy(choice, all, section);
    const quoted = choice.names.map((name) => open.filter((each) => isWordForWord(each, name)));
    return pointed.length > 0 ? pointed : quoted.every((some) => some.length > 0) ? quoted.flat() : [];
  };
  const isSure = stated[0] !== undefined && surelyNamedBy(stated[0]).length > 0;
  const outcomes = stated.flatMap((choice): Outcome[] => {
    const sure = surelyNamedBy(choice);
    // A mark can be misread from an example in an option's text, so it does not overrule a quotation.
    if (sure.length > 0 || (marked.length > 0 && !choice.isQuoted)) return [{ told: sure, spared: [] }];
    // What follows a plain choice is about its details, unless it has all of another name.
    if (isSure && !choice.isQuoted) return [{ told: [], spared: open.filter(({ name }) => isSpelledOut(name, choice.names.join(" "))) }];
    const refusals = choice.isQuoted ? [] : open.filter(({ name }) => isRefusalOf(name, choice));
    const named = choice.names.map((name) => winnersNamed(name, open, choice.isQuoted, title));
    return refusals.length > 0 ? [{ told: refusals, spared: named.flatMap(({ spared }) => spared) }] : named;
  });
  const told = [...marked, ...outcomes.flatMap((each) => each.told)];
  const inTitle = open.filter((each) => titled.some((object) => (told.length > 0 ? isWordForWord(each, object) : isSpelledOut(each.name, object))));
  // Past a quotation, what the title's words happen to spell has lost like any other.
  const isSettled = isSure || stated.some(({ isQuoted }) => isQuoted);
  const spelled = isSettled ? [] : open.filter(({ name }) => shareIn(wordsOfName(name), wordsOfName(title)) === 1);
  return { told: [...told, ...inTitle], spared: [...spelled, ...outcomes.flatMap(({ spared }) => spared)] };
});

export const winnersOf = (contest: Contest): readonly Contender[] => outcomeOf(contest).told;

/** The winners that a choice names by their labels. */
export const pointedAtIn = ({ section, candidates }: Contest): Contender[] =>
  choicesNear(section).stated.slice(0, 1).flatMap((choice) =>
    pointedAtBy(choice, candidates(), section).filter(({ label }, _, all) => all.length === 1 || !label || choice.labels.includes(label)));

/** Whether a candidate that gives no verdict of its own has lost. */
function hasLost({ candidate, contest }: Entrant): boolean {
  const { section, framing } = contest;
  if (framing.verdict !== "rejected") return true;
  const { stated, titled, isOpen } = choicesNear(section);
  const { name, label = "" } = candidate;
  if (isOpen && framing.includesWinner) return false;
  const mustBeTold = framing.includesWinner || stated.some(({ isAmongAlternatives }) => isAmongAlternatives);
  // "Alternatives" that come before the choice may be all that was weighed.
  const mayHoldWinner = stated.some(({ isQuoted, line }) => isQuoted || (line > candidate.end && contest.candidates().length > 1));
  if (mustBeTold || mayHoldWinner) {
    const { told, spared } = outcomeOf(contest);
    return (told.length > 0 || !mustBeTold) && !told.includes(candidate) && !spared.includes(candidate);
  }
  const isNamed = (choice: Choice): boolean =>
    choice.labels.includes(label) || isSpelledOut(name, choice.names.join(" ")) || isRefusalOf(name, choice);
  return !stated.some(isNamed) && !titled.some((object) => isWordForWord(candidate, object));
}

const IS_KEPT = pattern`\b${anyOf`not[ -]rejected, (?:retained|kept|held|remains|stays) as (?:\w+ ){0,2}(?:fallback|backup)`}\b`;

/** The candidate as an option that lost, or nothing. `told` is where the document says most of it. */
export function asLoser(entrant: Entrant, told: Contender = entrant.candidate): Option[] {
  const { name, start, end, argument } = told;
  const { section, framing } = entrant.contest;
  const mark = told.mark ?? entrant.candidate.mark;
  if (mark === "chosen" || isOnlyLabel(name) || namesNoOption(name)) return [];
  const listedAt = entrant.candidate.start;
  if (mark) return [{ name, start, end, listedAt, verdict: mark, reason: reasonIn(argument) }];
  if (argument.some(isPartlyTaken) || [name, ...argument].some((text) => IS_KEPT.test(text)) || !hasLost(entrant)) return [];
  // Beside the winner, a few words after a name only say what it is.
  const isBesideWinner = framing.includesWinner || choicesNear(section).stated.some(({ isAmongAlternatives }) => isAmongAlternatives);
  return [{ name, start, end, listedAt, verdict: framing.verdict, reason: (isBesideWinner ? objectionIn : reasonIn)(argument) }];
}
