import { memo } from "../../base/memo";
import { anyOf, matchesAny, pattern } from "../../base/pattern";
import type { Section } from "../../formats/outline";
import { bareHeading } from "../headings";
import { sentencesOf } from "./clauses";
import { LOST, OUT_OF_SCOPE, WEIGHED } from "./cues";
import type { Framing } from "./option";

/** Headings and labels that introduce a list of options. */

export const LOSERS: Framing = { verdict: "rejected", includesWinner: false };
export const ALL_OPTIONS: Framing = { verdict: "rejected", includesWinner: true };

const OPTIONS = anyOf`alternatives?, options?, approach, approaches, ideas, designs, paths, solutions`;
const AND_WHY = String.raw`[ ,:(—–]{1,3}(?:with\b|and why|$)`;
const KIND_OF_ALTERNATIVE = anyOf`${WEIGHED}, key, design, possible, rationale and`;
const LABEL_ENDS = anyOf`$, \s?[:(—–&]`;

/** The first match wins. */
const FRAMINGS: readonly (readonly [Framing, readonly RegExp[]])[] = [
  [
    LOSERS,
    [
      pattern`^(?:\w+ )?(?:considered (?:and|but) )?${LOST}(?:$|${AND_WHY}| (?:\w+ )?${OPTIONS}\b)`,
      pattern`^(?:\w+ )?${OPTIONS}(?: \w+){0,3} ${LOST}`,
      pattern`^${anyOf`cut\W+and why, (?:road|path)s? not taken, what (?:we|was) ${LOST}, other ${OPTIONS}`}`,
      pattern`^why not(?: the others)?\W?$`,
    ],
  ],
  [
    ALL_OPTIONS,
    [
      pattern`^${anyOf`${WEIGHED}, possible, design`} (?:options|solutions)`,
      pattern`^(?:the )?options(?:${LABEL_ENDS}| (?:for|and|analysis)\b)`,
      pattern`^pros (?:and|&) cons of`,
      pattern`\b${anyOf`options, approaches, candidates, solutions`} ${WEIGHED}\b`,
    ],
  ],
  [
    LOSERS,
    [
      pattern`^(?:${KIND_OF_ALTERNATIVE} )?alternatives?(?:${LABEL_ENDS}| (?:and|we|that|for|${OPTIONS})\b)`,
      pattern`\balternatives? ${WEIGHED}\b`,
    ],
  ],
  [{ verdict: "out_of_scope", includesWinner: false }, [pattern`^(?:explicitly )?(?:${OUT_OF_SCOPE}|non-goals)\b`]],
  [{ verdict: "deferred", includesWinner: false }, [pattern`^deferred(?:${LABEL_ENDS}| (?:items|work|options|to)\b)`]],
];

const framingOfLabel = (label: string): Framing | undefined =>
  FRAMINGS.find(([, patterns]) => matchesAny(patterns, label))?.[0];

/** Whether a heading, without its numbering, stands over options that were weighed or turned down. */
export const headsAlternatives = (heading: string): boolean => framingOfLabel(heading)?.verdict === "rejected";

const NAMES_ONE_LOSER = pattern`^${anyOf`(?:rejected )?alternative(?: considered)?, rejected option`}(?::| [—–-]) (.+)`;
const WHY_NOT = pattern`^why not (?!now\b|yet\b|the others)(?:just )?(?:use )?([^?]+)`;

/** The option in a heading that frames only itself: "Alternative: files", "Why not files?". */
export const loneAlternativeIn = (title: string): string | undefined =>
  (NAMES_ONE_LOSER.exec(title) ?? WHY_NOT.exec(title))?.[1];

/** A document's own title never frames a list: "Options for caching" is its topic. */
export const framingOfHeading = memo((section: Section): Framing | undefined => {
  const title = bareHeading(section.title);
  const isDocumentTitle = section.level === 1 && section.index === 0;
  return isDocumentTitle || loneAlternativeIn(title) ? undefined : framingOfLabel(title);
});

export const framingOfParent = ({ parent }: Section): Framing | undefined => parent && framingOfHeading(parent);

const LEAD_IN_CHARS = 300;
const LABEL_CHARS = 40;
const WAYS = anyOf`options, approaches, alternatives, strategies`;
const HOW_MANY = anyOf`two, three, four, five, several, following`;
const SAYS_THEY_LOST = pattern`\b(?:${WAYS}|${HOW_MANY})\b.* were (?:considered and )?${LOST}$`;
const SAYS_THEY_WERE_WEIGHED = [
  pattern`\b${WAYS}\b.{0,30}\b${anyOf`${WEIGHED}, exist, available, are, were`}\b`,
  pattern`\b(?:${HOW_MANY}|${WEIGHED}) (?:\w+ )?${WAYS}\b`,
];

/** The words that end a text and introduce what is below it, if any: they have a colon, or are a short label. */
export function leadInOf(text: string): string {
  const lastLine = text.slice(-LEAD_IN_CHARS).trimEnd().split("\n").at(-1) ?? "";
  if (lastLine.endsWith(".")) return "";
  const sentence = sentencesOf(lastLine).at(-1)?.text ?? "";
  return sentence.endsWith(":") || sentence.length < LABEL_CHARS ? sentence.replace(/:$/, "") : "";
}

/** How a text frames the list below it, as "Rejected alternatives:" does. */
export function framingOfLeadIn(text: string): Framing | undefined {
  const leadIn = leadInOf(text);
  if (leadIn === "" || loneAlternativeIn(leadIn)) return undefined;
  if (SAYS_THEY_LOST.test(leadIn)) return LOSERS;
  return framingOfLabel(leadIn) ?? (matchesAny(SAYS_THEY_WERE_WEIGHED, leadIn) ? ALL_OPTIONS : undefined);
}
