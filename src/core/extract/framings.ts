import { anyOf, matchesAny, pattern } from "../base/pattern";
import { anyWord, inEnglish } from "../language/lexicon";

/** The words by which a heading or a label says that the options below it were weighed, or lost. */

export type Verdict = "rejected" | "deferred" | "out_of_scope";

/** How a list presents its entries: as those that lost, or as all that were weighed, the winner among them. */
export interface Framing {
  readonly verdict: Verdict;
  readonly includesWinner: boolean;
  /** No words frame it, so only an entry that is argued for and against is an option. */
  readonly isUnlabelled?: true;
  /** "Two ways" may be two parts of one design, so only "option 2", a mark or its very name tells a winner. */
  readonly needsPointer?: true;
}

export const LOST = inEnglish("lost");
export const PUT_OFF = inEnglish("deferred");
export const OUT_OF_SCOPE = "out[ -]of[ -]scope";
export const WEIGHED = anyOf`considered, evaluated, explored, weighed, compared`;

export const LOSERS: Framing = { verdict: "rejected", includesWinner: false };
export const ALL_OPTIONS: Framing = { verdict: "rejected", includesWinner: true };

export const ARGUED: Framing = { ...ALL_OPTIONS, isUnlabelled: true };

export const WAYS_TO_GO: Framing = { ...ALL_OPTIONS, needsPointer: true };

const OPTIONS = anyOf`alternatives?, options?, approach, approaches, ideas, designs, paths, solutions, ways`;
const AND_WHY = String.raw`[ ,:(—–]{1,3}(?:with\b|and why|$)`;
const KIND_OF_ALTERNATIVE = anyOf`${WEIGHED}, key, design, possible, rationale and`;
const LABEL_ENDS = anyOf`$, \s?[:：(（—–&]`;

/** MADR lists its options, and then weighs them under this heading. */
export const WEIGHS_THEM = pattern`^pros (?:and|&) cons of`;

/** The first match wins. */
const FRAMINGS: readonly (readonly [Framing, readonly RegExp[]])[] = [
  [
    LOSERS,
    [
      pattern`^(?:\w+[ /])?(?:considered (?:and|but) )?${LOST}(?:$|${AND_WHY}| (?:\w+ )?(?:${OPTIONS}\b|decisions$))`,
      pattern`^(?:\w+ )?${OPTIONS}(?: \w+){0,3} ${LOST}`,
      pattern`^${anyOf`cut\W+and why, (?:road|path)s? not taken, what (?:we|was) ${LOST}, other (?!ideas)${OPTIONS}`}`,
      pattern`^why not(?: the others)?\W?$`,
    ],
  ],
  [
    ALL_OPTIONS,
    [
      pattern`^${anyOf`${WEIGHED}, possible, potential, proposed, candidate`} (?:options|solutions|approaches)|^design (?:options|solutions)`,
      pattern`^(?:the )?options(?:${LABEL_ENDS}| (?:for|and|analysis)\b)`,
      WEIGHS_THEM,
      pattern`\b${anyOf`options, approaches, candidates, solutions`} ${WEIGHED}\b`,
      pattern`^${anyWord("optionsHeading")}${LABEL_ENDS}`,
    ],
  ],
  [
    LOSERS,
    [
      pattern`^(?:${KIND_OF_ALTERNATIVE} )?alternatives?(?:${LABEL_ENDS}| (?:and|we|that|for|${OPTIONS})\b)`,
      pattern`\balternatives? ${WEIGHED}\b|^(?!no |why |how )(?:\S+ ){1,3}alternatives$`,
      pattern`^${anyWord("alternativesHeading")}${LABEL_ENDS}`,
    ],
  ],
  [{ verdict: "out_of_scope", includesWinner: false }, [pattern`^(?:explicitly )?(?:${OUT_OF_SCOPE}|non-goals)\b`]],
  [{ verdict: "deferred", includesWinner: false }, [pattern`^deferred(?:${LABEL_ENDS}| (?:items|work|options|to)\b)`]],
];

/** One test for all of them, which most headings fail. */
export const MAY_FRAME = pattern`${FRAMINGS.flatMap(([, patterns]) => patterns.map(({ source }) => source)).join("|")}`;

/** How a heading without its numbering, or a label, presents the list below it. */
export const framingOfLabel = (label: string): Framing | undefined =>
  MAY_FRAME.test(label) ? FRAMINGS.find(([, patterns]) => matchesAny(patterns, label))?.[0] : undefined;

/** Whether a heading, without its numbering, stands over options that were weighed or turned down. */
export const headsAlternatives = (heading: string): boolean => framingOfLabel(heading)?.verdict === "rejected";
