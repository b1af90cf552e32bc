import { anyOf, matchesAny, pattern } from "../../base/pattern";
import { passageTester } from "../../document/navigation";
import type { Passage } from "../../document/outline";
import { inAnyLanguage, LANGUAGES } from "../../language/languages";
import type { Framing } from "./option";

/** The words by which a document says that an option lost. Every rule about options is built from these. */

export const LOST = anyOf`rejected, ruled out, discarded, dismissed, declined, not chosen`;
export const PUT_OFF = anyOf`deferred, postponed`;
export const OUT_OF_SCOPE = "out[ -]of[ -]scope";
export const WEIGHED = anyOf`considered, evaluated, explored, weighed, compared`;

const TELLING_ALONE = [
  "rejected rejection discarded dismissed declined alternative considered deferred postponed",
  ...Object.values(LANGUAGES).flatMap(({ optionCues }) => optionCues),
].join(" ");

/** For `passageTester`. One of them is in or above nearly every option that lost. */
export const REJECTION_PHRASES = `${TELLING_ALONE} ruled-out not-chosen out-of-scope non-goals`;
/** The same for a reader of single tokens, to which "not" or "of" would be a cue. */
export const REJECTION_WORDS = `${TELLING_ALONE} ruled scope option`;

export const LOSERS: Framing = { verdict: "rejected", includesWinner: false };
export const ALL_OPTIONS: Framing = { verdict: "rejected", includesWinner: true };

const OPTIONS = anyOf`alternatives?, options?, approach, approaches, ideas, designs, paths, solutions`;
const AND_WHY = String.raw`[ ,:(—–]{1,3}(?:with\b|and why|$)`;
const KIND_OF_ALTERNATIVE = anyOf`${WEIGHED}, key, design, possible, rationale and`;
const LABEL_ENDS = anyOf`$, \s?[:：(（—–&]`;

/** The first match wins. */
const FRAMINGS: readonly (readonly [Framing, readonly RegExp[]])[] = [
  [
    LOSERS,
    [
      pattern`^(?:\w+[ /])?(?:considered (?:and|but) )?${LOST}(?:$|${AND_WHY}| (?:\w+ )?(?:${OPTIONS}\b|decisions$))`,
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
      pattern`^${inAnyLanguage("optionsHeading")}${LABEL_ENDS}`,
    ],
  ],
  [
    LOSERS,
    [
      pattern`^(?:${KIND_OF_ALTERNATIVE} )?alternatives?(?:${LABEL_ENDS}| (?:and|we|that|for|${OPTIONS})\b)`,
      pattern`\balternatives? ${WEIGHED}\b|^(?!no |why |how )(?:\S+ ){1,3}alternatives$`,
      pattern`^${inAnyLanguage("alternativesHeading")}${LABEL_ENDS}`,
    ],
  ],
  [{ verdict: "out_of_scope", includesWinner: false }, [pattern`^(?:explicitly )?(?:${OUT_OF_SCOPE}|non-goals)\b`]],
  [{ verdict: "deferred", includesWinner: false }, [pattern`^deferred(?:${LABEL_ENDS}| (?:items|work|options|to)\b)`]],
];

/** One test for all of them, which most headings fail. */
const MAY_FRAME = pattern`${FRAMINGS.flatMap(([, patterns]) => patterns.map(({ source }) => source)).join("|")}`;

/** How a heading without its numbering, or a label, presents the list below it. */
export const framingOfLabel = (label: string): Framing | undefined =>
  MAY_FRAME.test(label) ? FRAMINGS.find(([, patterns]) => matchesAny(patterns, label))?.[0] : undefined;

/** Whether a heading, without its numbering, stands over options that were weighed or turned down. */
export const headsAlternatives = (heading: string): boolean => framingOfLabel(heading)?.verdict === "rejected";

/** First looks at a passage. They go by its tokens, so that most passages are never decoded. */

const hasRejectionWord = passageTester(
  `${REJECTION_PHRASES} was-dropped were-dropped and-dropped and-against neglected
  decided-against opted-against decided-not opted-not chose-not`,
);
const hasChoice = passageTester("chose choose chosen preferred selected picked");
const hasOver = passageTester("over");
const hasWordForOptions = passageTester("option approaches strategies candidates solutions why-not cut-and-why");

export const mayReject = (passage: Passage): boolean =>
  hasRejectionWord(passage) || (hasChoice(passage) && hasOver(passage));

export const mayLeadIn = (passage: Passage): boolean => hasRejectionWord(passage) || hasWordForOptions(passage);

export const mayContrast = passageTester("not rather-than instead-of");
