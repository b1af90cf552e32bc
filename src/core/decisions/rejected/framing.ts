import type { Section } from "../../markdown/outline";
import { bareHeading } from "../headings";
import type { Framing } from "./winner";

const LOSERS: Framing = { verdict: "rejected", includesWinner: false };
export const ALL_OPTIONS: Framing = { verdict: "rejected", includesWinner: true };

/** Headings and labels that introduce a list of options. The first match wins. */
const FRAMINGS: readonly (readonly [Framing, RegExp])[] = [
  [
    LOSERS,
    /^(?:\w+ )?(?:(?:considered (?:and|but) )?(?:rejected|discarded|ruled out)(?:$| ?[,:(—–] ?(?:with|and why|$)| (?:\w+ )?(?:alternatives?|options?|approach(?:es)?|ideas|designs|paths)\b)|(?:alternatives?|options?|approach(?:es)?|ideas)(?: \w+){0,3} (?:rejected|discarded|ruled out|not chosen))|^(?:cut, and why|(?:roads?|paths?) not taken|what (?:we|was) (?:rejected|ruled out)|other (?:options|approaches)|why not(?: the others)?\W*$)/i,
  ],
  [
    ALL_OPTIONS,
    /^(?:(?:considered|possible|evaluated|design) (?:options|solutions)|considered alternatives|(?:the )?options(?:$| ?[:(—–]| (?:for|and|analysis)\b)|pros and cons of)|\b(?:options|approaches|candidates|solutions) (?:considered|evaluated|explored|weighed|compared)\b/i,
  ],
  [
    LOSERS,
    /^(?:other |key |design )?alternatives?(?:$| ?[:(—–&]| (?:and|we|that|for|approaches|solutions|designs|options)\b)|\balternatives? (?:considered|evaluated|explored|weighed)\b/i,
  ],
  [{ verdict: "out_of_scope", includesWinner: false }, /^(?:explicitly )?(?:out[ -]of[ -]scope|non-goals)\b/i],
  [{ verdict: "deferred", includesWinner: false }, /^deferred(?:$| ?[:(—–]| (?:items|work|options|to)\b)/i],
];

export const framingOfLabel = (label: string): Framing | undefined =>
  FRAMINGS.find(([, pattern]) => pattern.test(label))?.[0];

/** A document's own title never frames a list: "Options for caching" is its topic. */
export const framingOfHeading = (section: Section | undefined): Framing | undefined =>
  section && !(section.level === 1 && section.index === 0 && !/^cut/i.test(section.title))
    ? framingOfLabel(bareHeading(section.title))
    : undefined;

/** Words that head a part of an option or of the comparison, and so name no option. */
export const NAMES_NO_OPTION =
  /^(?:pros?|cons?|good|bad|neutral|advantages?|disadvantages?|benefits?|drawbacks?|strengths?|weakness(?:es)?|trade-?offs?|risks?|costs?|verdict|decision|evaluation|assessment|analysis|rationale|reasons?|rejection \w+|why(?: \w+){0,3}|what(?: \w+){0,3}|description|summary|comparison.*|recommendation|conclusion|consequences|notes?|examples?|impact|status|outcome|result|license|none.*|n\/a|tbd|kept\b.*|\{.*|\[.*\]|…|\.\.\.)\W*$/i;
