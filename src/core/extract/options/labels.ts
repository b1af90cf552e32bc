import { anyOf, globalPattern, matchesIn, pattern } from "../../base/pattern";
import { anyWord } from "../../language/lexicon";

/** The letters and numbers that tell options apart: "Option B", "(b)", "2.". */

export const OPTION_WORD = anyWord("optionWord");

export const OPTION_LABEL = anyOf`[a-z]\d?, \d{1,2}[a-z]?`;

const NAMED_LABEL = String.raw`\[?${OPTION_WORD}(?:[ -]|(?=\d)|(?<![ -~]))[(#]?(${OPTION_LABEL}|[ivx]{2,3})\b[)\]]?(?![-'’])`;
const OPENS_WITH_NAMED_LABEL = pattern`^${NAMED_LABEL}`;
const IN_BRACKETS = String.raw`\(#?(${OPTION_LABEL}|[ivx]{2,4})\)`;
// "A2:" is a label, but "S3:" and "D1 (Cloudflare)" are products.
const BARE_LABEL = anyOf`[a-z], [abco]\d, \d{1,2}[a-z]?`;
const PUNCTUATED = String.raw`(${BARE_LABEL})(?:[.):：]| [—–-]|(?= \())`;
const OPENS_WITH_BARE_LABEL = pattern`^(?:${IN_BRACKETS}|${PUNCTUATED})(?=[ (]|$|(?<=：))`;
const ONLY_A_LABEL = pattern`^(?:${NAMED_LABEL}|\(?(${BARE_LABEL})\)?)$`;
const TOPIC_BEFORE_LABEL = pattern`^(?:[^:—–]{1,40}[:—–]|\[\w+\]) (?=${NAMED_LABEL}(?::| [—–]) )`;

const VERDICT_FIELD = anyOf`verdict, decision, recommended, chosen`;
/** "Recommended: Option A", "Verdict: B." */
export const POINTS_AT_A_LABEL = pattern`^${VERDICT_FIELD}: (?:${NAMED_LABEL}|(${OPTION_LABEL})(?:\.|$))`;

export const hasNamedLabel = (text: string): boolean => OPENS_WITH_NAMED_LABEL.test(text);

export const isOnlyLabel = (text: string): boolean => ONLY_A_LABEL.test(text);

export function optionLabelOf(text: string): string | undefined {
  const [, ...labels] =
    OPENS_WITH_NAMED_LABEL.exec(text) ?? OPENS_WITH_BARE_LABEL.exec(text) ?? ONLY_A_LABEL.exec(text) ?? [];
  return labels.find(Boolean)?.toLowerCase();
}

/** "Option B: files" and "Storage — Option B: files" both leave ": files". */
export const withoutLabel = (text: string): string =>
  text.replace(TOPIC_BEFORE_LABEL, "").replace(OPENS_WITH_NAMED_LABEL, "").replace(OPENS_WITH_BARE_LABEL, "");

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const LABELS = String.raw`["“(#]{0,2}${OPTION_LABEL}\b\)?(?:(?:,| and| \+| &) (?!a )[(#]{0,2}${OPTION_LABEL}\b(?!\.\w)\)?)*`;
/** "Option B", "options 1 and 3", "the second option", and "(2)" for an entry of a numbered list. */
export const POINTER = globalPattern`(?<![a-z])${OPTION_WORD}s?:?(?: |(?=\d)|(?<![ -~]))(${LABELS})|\b(${ORDINALS.join("|")})(?:, \w+)? ${OPTION_WORD}\b|(?<=^| )\(#?(\d)\)(?! \w+.* \(\d\))`;
const OPENS_WITH_LABELS = pattern`^(${LABELS})(?=$|[.,:]| [—–(-]| because| i\.e)`;

/** The labels that some words point at. After "Chosen option:", they need no word before them. */
export function labelsIn(text: string, isQuoted: boolean): string[] {
  const pointers = [...matchesIn(text, POINTER), ...(isQuoted ? [OPENS_WITH_LABELS.exec(text) ?? []] : [])];
  return pointers.flatMap(([, labels, ordinal, number]) =>
    ordinal
      ? `${ORDINALS.indexOf(ordinal.toLowerCase()) + 1}`
      : ((labels ?? number)?.toLowerCase().match(/\b(?!and)\w+/g) ?? []),
  );
}
