import { plainText } from "../markdown/plain-text";

export const STATUSES = ["accepted", "proposed", "rejected", "deprecated", "superseded", "unknown"] as const;
export type Status = (typeof STATUSES)[number];

/** The word that comes earliest in the text wins; on a tie, the earlier row. */
const STATUS_WORDS: readonly (readonly [Status, RegExp])[] = [
  ["accepted", /\b(?:partly|partially) (?:super[sc]eded|replaced|deprecated)|\bsuper[sc]eded,? \(?in part/],
  ["proposed", /\bnot yet\b|\b(?:awaiting|pending|needs) (?:approval|acceptance)/],
  ["rejected", /\b(?:rejected|declined|withdrawn|abandoned|cancell?ed|not (?:accepted|adopted|approved))\b/],
  ["superseded", /\b(?:super[sc]eded|replaced)\b/],
  ["deprecated", /\b(?:deprecated|obsolete|retired|reverted|archived|outdated|no longer)\b/],
  ["proposed", /\b(?:propos(?:ed|al)|pending|draft|deferred|on hold|open|review|discussion|rfc|provisional|wip)\b/],
  [
    "accepted",
    /\b(?:accepted|approved|adopted|agreed|decided|active|amended|revised|delivered|implemented|done|final|locked|ratified|confirmed|completed?|shipped)\b/,
  ],
];

/** A template's menu, such as "proposed | rejected | accepted", left as it came. */
export const isStatusMenu = (written: string): boolean =>
  /\w ?[|/] ?\w+ ?[|/] ?\w/.test(written.slice(0, 40)) && !/\d/.test(written.slice(0, 40));

/** The status that a status field states, if any. */
export function statusIn(written: string): Status | undefined {
  if (isStatusMenu(written)) return undefined;
  // "~~Accepted~~ Deprecated" and "Proposed → Accepted" tell a history, whose end is what holds.
  const text = plainText(written.replace(/~~[^~]{1,200}~~/g, ""))
    .toLowerCase()
    .replace(/^(?:\w+(?: \([^()]*\))? ?(?:→|->) ?)+/, "");
  const found = STATUS_WORDS.map(([status, words]) => ({ status, at: text.search(words) })).filter(({ at }) => at >= 0);
  const first = found.sort((a, b) => a.at - b.at)[0]?.status;
  return first === "accepted" && /[.;,] (?:now |later )?deprecated\b/.test(text) ? "deprecated" : first;
}

export const isInForce = (status: Status | undefined): boolean =>
  status === undefined || status === "accepted" || status === "unknown";

export const isDead = (status: Status | undefined): boolean => !isInForce(status) && status !== "proposed";
