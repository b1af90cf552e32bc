import { anyOf, globalPattern, matchesAny, pattern } from "../../base/pattern";
import { clip, oneLine } from "../../base/strings";
import { stem } from "../../document/text/stem";
import { anyWord } from "../../language/lexicon";
import { upToOutside } from "../../language/sentences";
import { isOnlyLabel, withoutLabel } from "./labels";
import { openingMark } from "./marks";

/** What an option is called, and whether two names mean the same one. */

const PUNCTUATION = String.raw`[\s.,:;—–：。-]{1,8}`;
// ".NET" and "--force" keep their first characters.
const LEADING_PUNCTUATION = pattern`^：|^${PUNCTUATION}(?![a-z-])`;
const TRAILING_PUNCTUATION = pattern`${PUNCTUATION}$`;
const REMARK = / ?[([（【]([^()[\]（）【】]*)[)\]）】]/g;
const TITLE_SEPARATOR = /( [—–→-]{1,3} |: |：)/;
const AFTER_A_COMMA = anyOf`which, where, as, but, so, it, on, per, not, e\.g`;
const CONJUNCTION = anyOf`because, since, would, rather than, instead of`;
const REASON_BEGINS = pattern`(?!^)(?:[—–：。]| e\.g| (?:-{1,3}|→|->) |[:;.?] (?![^{}]*\})|, ${AFTER_A_COMMA}\b| ${CONJUNCTION}\b)`;
const FINAL_REMARK = / \(_*\)?$|（[^（）]*）$/;

const FILLER = new Set(
  `a an and as at by for from in of on or the to use using with we will our it its is be that this option alternative
  de la le les des du un une et en avec der das und mit von el los por para em na da`.split(/\s+/),
);
/** Chinese characters count one by one, and Japanese endings not at all. */
const WORD = /[\u4e00-\u9fff]|[\u30a1-\u30fc]+|[a-z\d\u00c0-\u1fff\uac00-\ud7af]+[+#]*/g;
const CHANGES_NOTHING = globalPattern`\b${anyOf`do(?:ing)? nothing, status quo, (?:leave|keep) (?:\w+ )?as[ -](?:it )?is, no change`}\b`;
const SAME_OPTION_SHARE = 0.75;

const trimmed = (text: string): string =>
  text.replace(LEADING_PUNCTUATION, "").replace(TRAILING_PUNCTUATION, "").trim();
const unbracketed = (text: string): string => text.replace(/^\(([^()]*)\)$/, "$1");
const before = (text: string, stop: RegExp): string => trimmed(upToOutside({ text, at: 0 }, stop).text);

/** A label is kept when it is all there is. */
const unlabelled = (text: string): string => trimmed(withoutLabel(trimmed(text))) || trimmed(text);

function withoutMarks(title: string): string {
  // Parts and separators alternate, and a verdict takes the separator before it along.
  const pieces = title
    .replace(REMARK, (remark, inside: string) => (openingMark(inside) ? "" : remark))
    .split(TITLE_SEPARATOR);
  return pieces
    .map((piece, index) => (index % 2 === 1 || openingMark(piece) ? "" : (pieces[index - 1] ?? "") + piece))
    .join("");
}

/** A title without its label or verdict: "Option B (rejected): Redis" is "Redis". */
export const nameFromTitle = (title: string): string => clip(unbracketed(unlabelled(withoutMarks(oneLine(title)))));

/** The option that a sentence opens with, up to where the reason begins. */
export const nameFromSentence = (sentence: string): string =>
  clip(unbracketed(before(before(unlabelled(oneLine(sentence)), REASON_BEGINS), FINAL_REMARK)));

export const withoutRemarks = (name: string): string => name.replace(REMARK, "");

/** The words that tell one name from another, as stems. */
export const wordsOfName = (name: string): string[] =>
  (name.toLowerCase().replace(CHANGES_NOTHING, "statusquo").match(WORD) ?? [])
    .filter((word) => !FILLER.has(word))
    .map((word) => (word.length > 3 ? stem(word) : word));

/** The share of some words that are among others. */
export const shareIn = (words: readonly string[], others: readonly string[]): number =>
  words.filter((word) => others.includes(word)).length / Math.max(1, words.length);

export const areSameWords = (a: readonly string[], b: readonly string[]): boolean =>
  Math.max(shareIn(a, b), shareIn(b, a)) >= SAME_OPTION_SHARE;

/** Whether two names are one option, written at different lengths. */
export const isSameOption = (a: string, b: string): boolean => areSameWords(wordsOfName(a), wordsOfName(b));

// Things that stand where an option would, or are "rejected" in another sense.

export const ARGUMENT = anyOf`${anyWord("pros", "cons", "reasonLabel")}, pros and cons, trade-?offs?, costs?, criteria`;

const PART_OF_A_COMPARISON = anyOf`
  verdict, choice, (?:initial |final )?decision(?:: .*)?, recommendation: .*, decision \w+, evaluation, evaluation \w+, assessment, analysis, rationale, rejection \w+,
  (?:why|what|how)(?: \w+){0,3}, (?:why|what|how|when|which|should) .*\?, (?:the )?following\b.*, alternatives\b.*, alternative to .*, description, summary, overview, background, context, comparison.*, recommendation,
  conclusion, (?:\w+ )?consequences, notes?(?: on .*| \d.*)?, resources, (?:\w+ )?docs, examples?, impact, status, outcome, result, license, references, links,
  ${anyWord("decisionHeading", "chosenLabel", "consequencesHeading")}`;
/** What all the options are judged by, or what follows the choice. */
const ASPECT = anyOf`
  (?!future)(?:\w+ ){0,2}(?:considerations|criteria|implications|requirements|assumptions|effort|findings), (?:\w+ )?(?:complexity|risks),
  (?:migration|rollout|rollback|implementation) (?:plan|path|steps|costs?|impact), next steps, open questions, performance, security`;
const PLACEHOLDER = anyOf`none\b.*, no (?:other )?alternatives?\b.*, n/a, tbd, kept\b.*, \{.*, \[.*\], ….*`;
/** What is left where a name was looked for and there is only a remark. */
const MERE_REMARK = anyOf`also, rejected, (?:for )?(?:the )?same (?:reasons?|as)\b.*, (?:as|see) (?:above|below|ADR)\b.*, (?:is|are|was|were) .*`;
const NAMES_NO_OPTION = pattern`^(?:${ARGUMENT}|${PART_OF_A_COMPARISON}|${ASPECT}|${PLACEHOLDER}|${MERE_REMARK})?[ .:：?!]{0,8}$`;

/** Whether a title heads a part of an option or of the comparison, or is left over from a template. */
export const namesNoOption = (name: string): boolean => NAMES_NO_OPTION.test(name);

const PRONOUN = anyOf`it, they, this, that, these, those, which, who, what, we, I, you`;
const QUANTIFIER = anyOf`
  both, all, each, some, several, various, (?:one|two|three)(?= of| alternatives| options|$), either, neither, none, nothing`;
const OPENS_NO_NAME = anyOf`and, but, so, if, when, unless, until, why, then, given, the reason, here, there, rejected`;
const STAND_IN = anyOf`
  alternatives?, options?, approach, approaches, ideas?, others?, latter, former, following, verdict,
  considered, one`;
const DANGLING = anyOf`
  ${PRONOUN}, not, never, be, been, being, an?, the, or, and, than, as, of, to, for, with, gets?, gives, stays, remains, but, second,
  user, team, maintainer, \S*reviewer, review, ADR-\d+`;
/** nWave's verdicts on whether to reuse a component. */
const REUSE_VERDICT = anyOf`create[ -]new, extend, unchanged`;
const FRAGMENTS = [
  pattern`^(?:${PRONOUN}|${QUANTIFIER}|${OPENS_NO_NAME})(?![\w-])`,
  pattern`^(?:the |an? )?(?:\w+ )?${STAND_IN}$`,
  pattern`(?:^| )${DANGLING}$|[|=]$| \| `,
  pattern`^${REUSE_VERDICT}$`,
  // A pointer to the record that weighs the options.
  /^ADR-\S+$/,
  /^options \w{1,2}\b/i,
  // A clause, as when "Rejected" is one of an order's states.
  pattern`^the \w+ \w+ed (?:the|an?|it)\b`,
];

/** Whether words cut from a sentence name nothing by themselves. */
export const isFragment = (name: string): boolean =>
  !/\p{L}/u.test(name) || isOnlyLabel(name) || namesNoOption(name) || matchesAny(FRAGMENTS, name);

const TEST_STEP = anyOf`\[[ x]\], Scenario\b, Given\b, When\b, Then\b, AC-?\d`;
const TEST_CASE = pattern`^[\s|]{0,12}${TEST_STEP}|(?:^| )@[a-z][\w:-]{1,40}(?: @| \||$)`;

/** A scenario, with its steps or tags, says what the software rejects. */
export const isTestCase = (text: string): boolean => TEST_CASE.test(text);
