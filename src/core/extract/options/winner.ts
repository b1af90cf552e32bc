import { anyOf, pattern, upTo } from "../../base/pattern";
import type { Section } from "../../document/outline";
import { affirmedIn } from "../../language/denial";
import { ALL_OPTIONS, type Framing, LOSERS } from "../framings";
import { type Choice, choicesNear } from "./choice";
import { isOnlyLabel } from "./labels";
import { isPartlyTaken } from "./marks";
import { namesNoOption, shareIn, withoutRemarks, wordsOfName } from "./names";
import type { Contender, Option } from "./option";
import { objectionIn, reasonIn } from "./reasons";

/** Tells the losers from the winner. When in doubt an option is spared: the chosen one must never show as rejected. */

/** Options set side by side. */
interface Contest {
  readonly section: Section;
  readonly framing: Framing;
  /** All of them, in order. Asked for only when the winner must be found, since each may cost a parse. */
  readonly candidates: () => readonly Contender[];
}

/** A longer list is a catalogue, in which no winner is looked for. */
export const MOST_CONTENDERS = 40;
/**
 * The share of words that a name and the choice must have in common. A quotation may be loose; it is known to be
 * one.
 */
const QUOTED_SHARE = 0.3;
const PARAPHRASED_SHARE = 0.5;
/** A candidate this near to the best is as likely the winner. */
const TOO_CLOSE_TO_CALL = 0.1;

const PROPER_NAME = /^\p{Lu}\S*(?: \p{Lu}\S*)?$/u;
const SHORTEST_CLIPPING = 5;

const phrase = (words: readonly string[]): string => ` ${words.join(" ")} `;

function closestTo(chosenName: string, candidates: readonly Contender[], leastShare: number): Contender[] {
  const chosen = wordsOfName(chosenName);
  const scored = candidates.flatMap((candidate) => {
    const name = wordsOfName(candidate.name);
    const [forth, back] = [shareIn(name, chosen), shareIn(chosen, name)];
    // "X before Y" and "Y before X" have the same words, so order counts too.
    const score = forth + back + Number(phrase(chosen).includes(phrase(name)));
    return Math.max(forth, back) >= leastShare ? { candidate, score } : [];
  });
  const best = Math.max(...scored.map(({ score }) => score));
  return scored.filter(({ score }) => best - score < TOO_CLOSE_TO_CALL).map(({ candidate }) => candidate);
}

const hasChosenLabel = ({ label }: Contender, { labels }: Choice): boolean => labels.some((each) => each === label);

/** "SSE" for "Server-sent events", "Kafka" for "Apache Kafka", "Postgres" for "PostgreSQL". */
function isShortFor(name: string, words: readonly string[], word: string): boolean {
  if (words.length > 2) return word === words.map((each) => each[0]).join("");
  const last = words.at(-1) ?? "";
  return PROPER_NAME.test(name) && (word === last || (word.length >= SHORTEST_CLIPPING && last.startsWith(word)));
}

/** Whether the choice says all that the name does, or the name all that the choice does. */
function isSpelledOut({ name }: Contender, { names }: Choice): boolean {
  const [own, chosen] = [wordsOfName(withoutRemarks(name)), names.flatMap(wordsOfName)];
  return shareIn(own, chosen) === 1 || shareIn(chosen, own) === 1 || chosen.some((word) => isShortFor(name, own, word));
}

/** Whether the choice has half of a name, and in that a word that no other candidate has. */
function isEchoed(candidate: Contender, all: readonly Contender[], { names }: Choice): boolean {
  const [own, chosen] = [wordsOfName(candidate.name), names.flatMap(wordsOfName)];
  const others = all.flatMap((other) => (other === candidate ? [] : wordsOfName(other.name)));
  return (
    shareIn(own, chosen) >= PARAPHRASED_SHARE && own.some((word) => chosen.includes(word) && !others.includes(word))
  );
}

const isRefusal = (text: string): boolean => /^(?:we )?(?:do|will)?$/i.test(affirmedIn(text));

/** Whether an option such as "Do not paginate" turns away from the same thing as the choice. */
function isRefusalOf({ name }: Contender, { statement }: Choice): boolean {
  const firstWords = upTo(statement.trim(), /[,;.] /);
  return (
    isRefusal(name) && isRefusal(firstWords) && shareIn(wordsOfName(name), wordsOfName(firstWords)) >= PARAPHRASED_SHARE
  );
}

function winnersOf(candidates: readonly Contender[], choices: readonly Choice[]): Contender[] {
  const marked = candidates.filter(({ mark }) => mark === "chosen");
  const open = candidates.filter(({ mark }) => mark === undefined || mark === "chosen");
  const named = choices.flatMap((choice) => {
    // A numbered list's numbers are not in its text.
    const pointedAt = candidates.filter(
      (candidate, position) =>
        hasChosenLabel({ ...candidate, label: candidate.label ?? `${position + 1}` }, choice) ||
        choice.positions.includes(position),
    );
    // A mark can be misread from an example in an option's text, so it does not overrule a quotation.
    if (pointedAt.length > 0 || (marked.length > 0 && !choice.isQuoted)) return pointedAt;
    const refusals = choice.isQuoted ? [] : open.filter((candidate) => isRefusalOf(candidate, choice));
    if (refusals.length > 0) return refusals;
    const closest = choice.names.flatMap((name) =>
      closestTo(name, open, choice.isQuoted ? QUOTED_SHARE : PARAPHRASED_SHARE),
    );
    return closest.length > 0 ? closest : open.filter((candidate) => isSpelledOut(candidate, choice));
  });
  return [...marked, ...named];
}

/** Whether a candidate that gives no verdict of its own has lost. */
function hasLost(candidate: Contender, { section, framing, candidates }: Contest): boolean {
  if (framing.verdict !== "rejected") return true;
  const choices = choicesNear(section);
  const paraphrased = choices.filter(({ isQuoted }) => !isQuoted);
  if (
    paraphrased.some((choice) =>
      [hasChosenLabel, isSpelledOut, isRefusalOf].some((isNamed) => isNamed(candidate, choice)),
    )
  )
    return false;
  // Even a list of "alternatives" may hold the winner, but only a quotation is precise enough to pick it out.
  if (!framing.includesWinner && paraphrased.length === choices.length) return true;
  const all = candidates();
  const winners = all.length > MOST_CONTENDERS ? [] : winnersOf(all, choices);
  if (winners.length === 0) return !framing.includesWinner;
  const isSettled = winners.some(({ mark }) => mark === "chosen") || choices.some(({ labels }) => labels.length > 0);
  return !winners.includes(candidate) && (isSettled || !paraphrased.some((choice) => isEchoed(candidate, all, choice)));
}

const IS_KEPT = pattern`\b${anyOf`not[ -]rejected, (?:retained|kept|held|remains|stays) as (?:\w+ ){0,2}(?:fallback|backup)`}\b`;

function framingOf({ framing, section }: Contest): Framing {
  const holdsWinner = framing === LOSERS && choicesNear(section).some(({ isAmongAlternatives }) => isAmongAlternatives);
  return holdsWinner ? ALL_OPTIONS : framing;
}

/** The candidate as an option that lost, or nothing. */
export function asLoser(candidate: Contender | undefined, contest: Contest): Option[] {
  if (!candidate || candidate.mark === "chosen" || isOnlyLabel(candidate.name) || namesNoOption(candidate.name))
    return [];
  const { name, start, end, mark, argument } = candidate;
  if (mark) return [{ name, start, end, verdict: mark, reason: reasonIn(argument) }];
  if (argument.some(isPartlyTaken)) return [];
  const framing = framingOf(contest);
  if ([name, ...argument].some((text) => IS_KEPT.test(text)) || !hasLost(candidate, { ...contest, framing })) return [];
  // Beside the winner, a few words after a name only say what it is.
  const reason = framing.includesWinner ? objectionIn(argument) : reasonIn(argument);
  return [{ name, start, end, verdict: framing.verdict, reason }];
}
