import { anyOf, asWords, IDEOGRAPH, pattern } from "../../base/pattern";
import { fieldLabelOf } from "../../extract/fields";
import { inAnyLanguage } from "../../language/languages";
import { PARTLY, statusIn } from "../../language/statuses";

/** Whether the words round a verb speak of a whole record or of a part. In doubt it is a part, which retires nothing. */

const LIMITING = pattern`${asWords(anyOf`${PARTLY}, only, updates, extends, amends, amended`)}`;
/** Any other word before "superseded by" names a part of the record. */
const WORDS_FOR_ITSELF = pattern`^${anyOf`
  status, links, related, more, information, supersession, accepted, proposed, amended, by, deprecated, note, warning,
  update, now, later, and, but, then, fully, entirely, it, this, the, adr, rfc, decision, record, document, one, is, was,
  has, been`}$`;
/** Any other word between "supersedes" and a record names a part of that. */
const WORDS_FOR_A_WHOLE = pattern`^${anyOf`
  the, our, adrs?, rfcs?, decisions?, records?, in, full, fully, entirely, all, both, earlier, previous, prior, former,
  old(?:er)?, original, existing, new(?:er)?, draft, proposed, of, and, by, see, super[sc]edes, replaces`}$`;
/** "Cette décision a été", "本ADRは": one word at most before the noun, and a few after it. */
export const FOREIGN_SELF = String.raw`(?:[a-zà-ÿ]{1,6} |${IDEOGRAPH}{1,2} ?)?${anyOf`ADR, RFC, ${inAnyLanguage("decisionHeading")}`}(?:(?: [a-zà-ÿ]{1,5}){0,3}| ?${IDEOGRAPH}{1,2}) ?`;
const IS_FOREIGN_SELF = pattern`(?:^|[:：] ?)${FOREIGN_SELF}$`;

const PART_NUMBER = String.raw`(?:§ ?|(?:decision|section|part|point) #?|(?=D-?\d))(?<part>(?:D-?)?\d{1,3}(?:\.\d{1,2})?)\b`;
const PART_AFTER = pattern`^(?:['’]s)?[ ,(#]{1,3}${PART_NUMBER}`;
const PART_BEFORE = pattern`^[ :]*${PART_NUMBER} (?:of|in) $`;
const PART = anyOf`§, sections?\b, decisions? \d, D-?\d, for\b, ${PARTLY}, the \w+(?: \w+)? (?:section|part|clause)\b`;
const NAMES_A_PART = pattern`^(?:['’]s\b|\s?[の的]|[ ,(（:—–-]{1,4}(?:${PART}|[^.;()]{0,40}\bonly\b(?! ?[a-z])|only (?:the|its|for|in|where)\b))`;

const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

export const isLimited = (text: string): boolean => LIMITING.test(text);

/** What stands before "superseded by". */
export const isItself = (subject: string): boolean =>
  IS_FOREIGN_SELF.test(subject) ||
  wordsIn(subject).every((word) => WORDS_FOR_ITSELF.test(word) || fieldLabelOf(word) === "status" || statusIn(word));

/** What stands between "supersedes" and a record. Other languages put an article there. */
export const leadsToAWhole = (lead: string, isForeign: boolean): boolean =>
  !/[§\d]/.test(lead) &&
  wordsIn(lead).every((word) => WORDS_FOR_A_WHOLE.test(word) || (isForeign && /^(?:[a-zà]{1,3}|了)$/.test(word)));

/** What follows a record's name. */
export const namesAPart = (after: string): boolean => NAMES_A_PART.test(after);

/** The number of the part that is meant, as in "ADR-12 D2" and "decision 2 of ADR-12". */
export const partNamed = (lead: string, after: string): string | undefined =>
  (PART_AFTER.exec(after) ?? PART_BEFORE.exec(lead))?.groups?.["part"];
