import { memo } from "../../base/memo";
import { anyOf, matchesAny, pattern } from "../../base/pattern";
import { trailOf } from "../../formats/navigation";
import type { Section } from "../../formats/outline";
import { inAnyLanguage } from "../languages";
import { isOnlyLabel } from "./labels";

/** Things that stand where an option would, or are "rejected" in another sense. */

export const PRAISE = anyOf`pros?, good, neutral, advantages?, benefits?, strengths?, ${inAnyLanguage("pros")}`;
export const OBJECTION = anyOf`
  cons?, bad, disadvantages?, drawbacks?, downsides?, weakness(?:es)?, problems?, risks?, ${inAnyLanguage("cons")}`;
export const ARGUMENT = anyOf`
  ${PRAISE}, ${OBJECTION}, pros and cons, trade-?offs?, costs?, reasons?, criteria, ${inAnyLanguage("reasonLabel")}`;
const PART_OF_A_COMPARISON = anyOf`
  verdict, choice, decision, decision \w+, evaluation, evaluation \w+, assessment, analysis, rationale, rejection \w+,
  (?:why|what|how)(?: \w+){0,3}, description, summary, overview, background, context, comparison.*, recommendation,
  conclusion, (?:\w+ )?consequences, notes?, examples?, impact, status, outcome, result, license, references, links,
  ${inAnyLanguage("decisionHeading")}, ${inAnyLanguage("chosenLabel")}, ${inAnyLanguage("consequencesHeading")}`;
const PLACEHOLDER = anyOf`none\b.*, no (?:other )?alternatives?\b.*, n/a, tbd, kept\b.*, \{.*, \[.*\], ….*`;
/** What is left where a name was looked for and there is only a remark. */
const REMARK = anyOf`also, rejected, (?:for )?(?:the )?same (?:reasons?|as)\b.*, (?:as|see) (?:above|below|ADR)\b.*, (?:is|are|was|were) .*`;
const NAMES_NO_OPTION = pattern`^(?:${ARGUMENT}|${PART_OF_A_COMPARISON}|${PLACEHOLDER}|${REMARK})?[ .:：?!]{0,8}$`;

/** Whether a title heads a part of an option or of the comparison, or is left over from a template. */
export const namesNoOption = (name: string): boolean => NAMES_NO_OPTION.test(name);

const PRONOUN = anyOf`it, they, this, that, these, those, which, who, what, we, I, you`;
const QUANTIFIER = anyOf`
  both, all, each, (?:one|two|three)(?= of| alternatives| options|$), either, neither, none, nothing`;
const CONJUNCTION = anyOf`and, but, so, if, when, unless, until, why, then, given, the reason, here, there, rejected`;
const STAND_IN = anyOf`
  alternatives?, options?, approach, approaches, ideas?, others?, latter, former, following, verdict,
  considered, one`;
const DANGLING = anyOf`
  ${PRONOUN}, not, never, be, been, being, an?, the, or, and, than, as, of, to, for, with, gets?, gives, stays, remains, but, second,
  user, team, maintainer, \S*reviewer, review, ADR-\d+`;
/** nWave's verdicts on whether to reuse a component. */
const REUSE_VERDICT = anyOf`create[ -]new, extend, unchanged`;
const FRAGMENTS = [
  pattern`^(?:${PRONOUN}|${QUANTIFIER}|${CONJUNCTION})(?![\w-])`,
  pattern`^(?:the |an? )?(?:\w+ )?${STAND_IN}$`,
  pattern`(?:^| )${DANGLING}$|[|=]$| \| `,
  pattern`^${REUSE_VERDICT}$`,
  // A clause, as when "Rejected" is one of an order's states.
  pattern`^the \w+ \w+ed (?:the|an?|it)\b`,
];

/** Whether words cut from a sentence name nothing by themselves. */
export const isFragment = (name: string): boolean =>
  !/\p{L}/u.test(name) || isOnlyLabel(name) || namesNoOption(name) || matchesAny(FRAGMENTS, name);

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
const TEST_CASE = pattern`^[\s|]{0,12}${TEST_STEP}|(?:^| )@[a-z][\w:-]{1,40}(?: @| \||$)`;

/** A scenario, with its steps or tags, says what the software rejects. */
export const isTestCase = (text: string): boolean => TEST_CASE.test(text);
