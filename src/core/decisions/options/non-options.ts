import { memo } from "../../base/memo";
import { anyOf, matchesAny, pattern } from "../../base/pattern";
import { trailOf } from "../../formats/navigation";
import type { Section } from "../../formats/outline";

/** Things that stand where an option would, or are "rejected" in another sense. */

export const ARGUMENT = anyOf`
  pros?, cons?, pros and cons, good, bad, neutral, advantages?, disadvantages?, benefits?, drawbacks?, downsides?,
  problems?, strengths?, weakness, weaknesses, trade-?offs?, risks?, costs?, reasons?, criteria`;
const PART_OF_A_COMPARISON = anyOf`
  verdict, decision, decision \w+, evaluation, evaluation \w+, assessment, analysis, rationale, rejection \w+,
  (?:why|what|how)(?: \w+){0,3}, description, summary, overview, background, context, comparison.*, recommendation,
  conclusion, (?:\w+ )?consequences, notes?, examples?, impact, status, outcome, result, license, references, links`;
const PLACEHOLDER = anyOf`none\b.*, no (?:other )?alternatives?\b.*, n/a, tbd, kept\b.*, \{.*, \[.*\], …`;
const NAMES_NO_OPTION = pattern`^(?:${ARGUMENT}|${PART_OF_A_COMPARISON}|${PLACEHOLDER})?[ .:?!]{0,8}$`;

/** Whether a title heads a part of an option or of the comparison, or is left over from a template. */
export const namesNoOption = (name: string): boolean => NAMES_NO_OPTION.test(name);

const REVIEW_HEADINGS = [
  pattern`\b${anyOf`peer, adversarial, wave, final, consolidated`} reviews?\b`,
  pattern`\breview(?:er)?s? ${anyOf`gate, findings?, verdicts?, outcomes?, dispositions?`}\b`,
  pattern`^reviews?$`,
];

/** A review rejects findings and drafts, not designs. A document's own title only names its topic. */
export const isInReview = memo((section: Section): boolean =>
  trailOf(section).some(({ level, title }) => level > 1 && matchesAny(REVIEW_HEADINGS, title)),
);

const REVIEW_COLUMN = pattern`^${anyOf`findings?, severity, reviewers?, gate, check`}\b`;

export const isReviewTable = (columns: readonly string[]): boolean => columns.some((name) => REVIEW_COLUMN.test(name));

const TEST_STEP = anyOf`\[[ x]\], Scenario\b, Given\b, When\b, Then\b, AC-?\d`;
const TEST_CASE = pattern`^[\s|]{0,12}${TEST_STEP}| @[a-z]{2}`;

/** A scenario, with its steps or tags, says what the software rejects. */
export const isTestCase = (text: string): boolean => TEST_CASE.test(text);
