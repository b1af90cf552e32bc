import { anyOf, pattern } from "../../base/pattern";
import { anyWord } from "../../language/lexicon";

/** The letters and numbers that tell options apart: "Option B", "(b)", "2.". */

export const OPTION_WORD = anyWord("optionWord");

export const OPTION_LABEL = anyOf`[a-z]\d?, \d{1,2}[a-z]?`;

const NAMED_LABEL = String.raw`${OPTION_WORD}(?:[ -]|(?=\d)|(?<![ -~]))[(#]?(${OPTION_LABEL}|[ivx]{2,3})\b\)?(?![-'’])`;
const OPENS_WITH_NAMED_LABEL = pattern`^${NAMED_LABEL}`;
const IN_BRACKETS = String.raw`\((${OPTION_LABEL}|[ivx]{2,4})\)`;
// "A2:" is a label, but "S3:" and "D1 (Cloudflare)" are products.
const BARE_LABEL = anyOf`[a-z], [abco]\d, \d{1,2}[a-z]?`;
const PUNCTUATED = String.raw`(${BARE_LABEL})(?:[.):：]| [—–-]|(?= \())`;
const OPENS_WITH_BARE_LABEL = pattern`^(?:${IN_BRACKETS}|${PUNCTUATED})(?=[ (]|$|(?<=：))`;
const ONLY_A_LABEL = pattern`^(?:${NAMED_LABEL}|\(?(${BARE_LABEL})\)?)$`;
const TOPIC_BEFORE_LABEL = pattern`^[^:—–]{1,40}[:—–] (?=${NAMED_LABEL}(?::| [—–]) )`;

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
