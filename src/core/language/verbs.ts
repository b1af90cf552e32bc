import { asWords, globalPattern, matchesIn, pattern } from "../base/pattern";
import { cueFinder } from "./cues";
import { anyWord, LANGUAGES, wordsOf } from "./lexicon";

/** Finds the verbs of change, in every language. Their pattern is slow to compile, so no other holds them. */

const LISTS = [
  "supersededBy",
  "amendedBy",
  "supersedes",
  "amends",
  "overturned",
  "withdrawn",
  "removed",
  "amended",
] as const;

export interface Verb {
  /** The list of the lexicon that has it. */
  readonly list: (typeof LISTS)[number];
  readonly at: number;
  readonly end: number;
}

export const PARTLY = anyWord("partly");

const VERB = globalPattern`${asWords(LISTS.map((list) => `(${anyWord(list)})`).join("|"))}`;
const STANDS_LAST = pattern`^(?:${Object.values(LANGUAGES)
  .flatMap((language) => (language.hasVerbLast ? wordsOf(language, ...LISTS) : []))
  .join("|")})$`;
const OPENING_PARTLY = pattern`^(?:${PARTLY} )?`;
const OPENING_CHARS = 120;

export const verbsIn = (text: string): Verb[] =>
  matchesIn(text, VERB).map((match) => ({
    list: LISTS.find((_, place) => match[place + 1] !== undefined) as Verb["list"],
    at: match.index,
    end: match.index + match[0].length,
  }));

export const hasVerb = (text: string): boolean => text.search(VERB) >= 0;

/** The verb that a text opens with, perhaps after "partly". */
export function openingVerbOf(text: string): Verb | undefined {
  const [first] = verbsIn(text.slice(0, OPENING_CHARS));
  return first && first.at <= (OPENING_PARTLY.exec(text)?.[0].length ?? 0) ? first : undefined;
}

/** "Reverses", as opposed to "reversed". */
export const isActive = ({ list }: Verb): boolean => list === "supersedes" || list === "amends";

/** Whether a verb is of a language that puts it after its object. */
export const standsLast = (verb: string): boolean => STANDS_LAST.test(verb);

export const nextVerbOfChange = cueFinder(anyWord(...LISTS));
export const nextActiveVerb = cueFinder(anyWord("supersedes", "amends"));
