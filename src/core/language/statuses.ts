import { anyOf, asWords, globalPattern, matchesIn, pattern } from "../base/pattern";
import { head, oneLine } from "../base/strings";
import { anyWord, inEnglish } from "./lexicon";

export const STATUSES = ["accepted", "proposed", "rejected", "deprecated", "superseded", "unknown"] as const;
export type Status = (typeof STATUSES)[number];

// In German and Chinese the same word, before a record, says that this one replaces that.
const REPLACED = anyOf`${inEnglish("superseded")}, ${anyWord("superseded")}(?!了?[:：]? ?(?:ADR|RFC))`;
const PARTLY = anyWord("partly");
const ENDED = anyOf`${REPLACED}, deprecated`;
const NOT = anyOf`non, ${anyWord("not")}`;

/** The word that comes earliest in the text wins; on a tie, the earlier row. */
const STATUS_WORDS: readonly (readonly [Status, string])[] = [
  ["accepted", anyOf`${PARTLY} ?${ENDED}, ${ENDED}[ ,(（]{1,3}${PARTLY}`],
  ["proposed", anyOf`not yet, awaiting, needs approval, to be \w+ed, not (?:decided|final)`],
  ["proposed", anyWord("proposed")],
  ["rejected", anyOf`${anyWord("rejected")}, ${NOT} ?${anyWord("chosen")}, not approved`],
  ["superseded", REPLACED],
  ["deprecated", anyWord("deprecated")],
  ["accepted", anyWord("accepted")],
];
const STATUS_WORD = globalPattern`${asWords(STATUS_WORDS.map(([, words]) => `(${words})`).join("|"))}`;

const READ_CHARS = 300;
/** Further in, a word is part of a remark. */
const LATEST_WORD = 60;
const EARLIER_STEPS = /^(?:[^\s(]{1,30}(?: \([^()]*\))? ?(?:→|->) ?)+/;
const SINCE_DEPRECATED = pattern`[.;,] (?:now |later )?deprecated(?: ?[.,(\d]|$| ${anyOf`on, in, since, by, as of`} )`;
/** A template's guidance, 'A decision may be "proposed" if…', or a denial: "Not implemented". */
const ONLY_NAMED = /^\W*(?:not|never)\W$|\b(?:may|can|should|must) be\W{1,3}$|\b(?:one of|either|e\.g\.)\W{1,3}$/i;
const BETWEEN_CHOICES = /^[ "'…]*(?:[|/]|,? or )[ "'…|]*$/;

interface StatusWord {
  readonly status: Status;
  readonly at: number;
  readonly end: number;
}

const statusWordsIn = (text: string): StatusWord[] =>
  matchesIn(text, STATUS_WORD).map((match) => ({
    status: STATUS_WORDS.find((_, row) => match[row + 1] !== undefined)?.[0] ?? "unknown",
    at: match.index,
    end: match.index + match[0].length,
  }));

/** A template's menu, such as "proposed | rejected | accepted", left as it came. */
function isMenu(text: string, [first, second, third]: readonly StatusWord[]): boolean {
  if (!first || !second) return false;
  const between = text.slice(first.end, second.at);
  const isListed = between === ", " && third !== undefined && /^,? (?:or )?$/.test(text.slice(second.end, third.at));
  return isListed || (BETWEEN_CHOICES.test(between) && (first.status !== second.status || third !== undefined));
}

/** The status that the plain text of a status field states, if any. */
export function statusIn(written: string): Status | undefined {
  // "Proposed → Accepted" tells a history, whose end is what holds.
  const text = oneLine(head(written.trimStart(), READ_CHARS)).normalize().replace(EARLIER_STEPS, "");
  const words = statusWordsIn(text);
  const [first] = words;
  if (!first || first.at > LATEST_WORD || ONLY_NAMED.test(text.slice(0, first.at)) || isMenu(text, words))
    return undefined;
  return first.status === "accepted" && SINCE_DEPRECATED.test(text) ? "deprecated" : first.status;
}

/** One word, with no more than a date: "2026-03-02: Accepted", "Deprecated on 2026-04-01". */
const HISTORY_ENTRY = /^\P{L}*\p{L}+(?: on)?\P{L}*$/iu;

/**
 * Whether a later line of a status history moves the status on. A history may run newest first, so none moves it
 * back.
 */
export function advances(earlier: Status, written: string): boolean {
  const later = HISTORY_ENTRY.test(written) ? statusIn(written) : undefined;
  return isDead(later) ? !isDead(earlier) : later === "accepted" && earlier === "proposed";
}

export const isInForce = (status: Status | undefined): boolean =>
  status === undefined || status === "accepted" || status === "unknown";

export const isDead = (status: Status | undefined): boolean => !isInForce(status) && status !== "proposed";
