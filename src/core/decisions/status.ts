import { anyOf, globalPattern, pattern } from "../base/pattern";
import { plainText } from "../formats/markdown/plain-text";
import { head } from "../text/clipping";

export const STATUSES = ["accepted", "proposed", "rejected", "deprecated", "superseded", "unknown"] as const;
export type Status = (typeof STATUSES)[number];

/** adr-tools spells it with a c. */
export const SUPERSEDED = "super[sc]eded";

const ENDED = anyOf`${SUPERSEDED}, replaced, deprecated`;
const wholeWords = (words: string): RegExp => pattern`\b${words}\b`;

/** The word that comes earliest in the text wins; on a tie, the earlier row. */
const STATUS_WORDS: readonly (readonly [Status, RegExp])[] = [
  ["accepted", wholeWords(anyOf`partly ${ENDED}, partially ${ENDED}, ${ENDED}[ ,(]{1,3}(?:in part|partly|partially)`)],
  ["proposed", wholeWords(anyOf`not yet, awaiting, needs approval, to be \w+ed`)],
  [
    "rejected",
    wholeWords(anyOf`rejected, declined, withdrawn, abandoned, cancell?ed, not (?:accepted|adopted|approved)`),
  ],
  ["superseded", wholeWords(anyOf`${SUPERSEDED}, replaced`)],
  ["deprecated", wholeWords(anyOf`deprecated, obsoleted?, retired, reverted, revoked, archived, outdated, no longer`)],
  [
    "proposed",
    wholeWords(anyOf`
      proposed, proposal, pending, draft, deferred, postponed, on hold, open, review, discussion, under consideration,
      undecided, rfc, provisional, wip`),
  ],
  [
    "accepted",
    wholeWords(anyOf`
      accepted, approved, adopted, agreed, decided, active, amended, revised, delivered, implemented, done, final,
      locked, ratified, confirmed, completed?, shipped`),
  ],
];

const MENU_CHARS = 40;
const STRUCK_OUT = /~~[^~]{1,200}~~/g;
const EARLIER_STEPS = globalPattern`^(?:\w+(?: \([^()]*\))? ?(?:→|->) ?)+`;
const SINCE_DEPRECATED = pattern`[.;,] (?:now |later )?deprecated(?: ?[.,(\d]|$| ${anyOf`on, in, since, by, as of`} )`;

/** A template's menu, such as "proposed | rejected | accepted", left as it came. */
const isMenu = (written: string): boolean => /^[^\d|/]*(?:[|/] ?[a-z][^\d|/]*){2}/i.test(head(written, MENU_CHARS));

/** The status that a status field states, if any. */
export function statusIn(written: string): Status | undefined {
  if (isMenu(written.split(/[(.—–]/, 1).join())) return undefined;
  // "~~Accepted~~ Deprecated" and "Proposed → Accepted" tell a history, whose end is what holds.
  const text = plainText(written.replace(STRUCK_OUT, "")).replace(EARLIER_STEPS, "");
  const found = STATUS_WORDS.map(([status, words]) => ({ status, at: text.search(words) })).filter(({ at }) => at >= 0);
  const first = found.sort((a, b) => a.at - b.at)[0]?.status;
  return first === "accepted" && SINCE_DEPRECATED.test(text) ? "deprecated" : first;
}

/** One word, with no more than a date: "2026-03-02: Accepted", "Deprecated on 2026-04-01". */
const HISTORY_ENTRY = /^[^a-z]*[a-z]+(?: on)?[^a-z]*$/i;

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
