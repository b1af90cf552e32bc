import { memo } from "../base/memo";
import { anyOf, matchesAny, pattern } from "../base/pattern";
import { type Wave, waveNamed, WAVES } from "../document/layout/placement";
import { trailOf } from "../document/navigation";
import type { Section } from "../document/outline";
import { decisionIdIn } from "../language/ids";
import { anyWord } from "../language/lexicon";
import { headsAlternatives } from "./framings";

/** Headings of the common templates. Others are recognised by how they recur across a repo's documents. */
const TEMPLATE_HEADINGS = new Set(
  `acceptance criteria, alternatives, alternatives considered, architectural enforcement, architecture summary,
  assumption tested, business context, changed assumptions, component decomposition, consequences, considered options,
  constraints established, context, context and problem statement, cross-feature impact, cross-reference, decision,
  decision outcome, decisions, decisions table, definition of done, driving ports, elevator pitch, feature summary,
  feature type, key decisions, lessons learned, locked decisions, negative, out of scope, outcome kpis, overview,
  positive, pre-requisites, probe verdict, promotion decision, quality gates, references, reuse analysis, scope,
  status, steps completed, summary, technology choices, technology stack, test placement, title, upstream changes,
  upstream issues, user stories, walking skeleton, walking skeleton strategy, wave decisions summary, what shipped,
  ws strategy`.split(/,\s+/),
);

export const isTemplateHeading = (title: string): boolean => TEMPLATE_HEADINGS.has(title.toLowerCase());

/** What a section is for, as far as its heading or its parent's tells. */
export type SectionRole = "decision" | "alternatives" | "background" | "peripheral" | "plain";

const WAVE_PREFIX = /^wave:[^/]{0,120}\/ ?/i;
const TAG_AND_NUMBERING = /^(?:\[[A-Z]{2,10}\] ?)?(?:§?\d{1,3}(?:\.\d{1,3}){0,4}[.)]? )?/;

/** A heading without its wave prefix, tag and numbering. */
export const bareHeading = (title: string): string => title.replace(WAVE_PREFIX, "").replace(TAG_AND_NUMBERING, "");

/** A comment or a badge may stand above it. */
export const isDocumentTitle = ({ level, index, outline }: Section): boolean =>
  level === 1 && (index === 0 || (index === 1 && outline.sections[0]?.level !== 1));

const BACKGROUND = anyOf`${anyWord("contextHeading")}, open questions, open decisions`;
/** "Background jobs" and "Context propagation" are topics. */
const BACKGROUND_ENDS = anyOf`s?$, s? ?[^\w\s-], s? ${anyOf`-, ${anyWord("stopWords")}, statement, description, information, info, summary, definition, overview`}(?![a-z])`;
const DECISION = anyOf`
  \bdecisions?\b, \bDDD list, \btech(?:nology)? (?:choices?|stack),
  ^(?:the )?${anyOf`proposal, solution, proposed (?:solution|changes?), resolution, verdict, outcome$, chosen`},
  ^${anyWord("decisionHeading")}(?:$|[ :：(])`;
const PERIPHERAL = anyOf`
  risks?, tests?, scenarios?, references?, links, related, see also, changelog, checklist, definition of, traceability,
  enforcement, coverage, kpis?, scaffolds?, reviews?, quality gates, acceptance criteria, files?, commits?, steps,
  contents, status, personas?, story map, elevator pitch`;

/** The first match wins. */
const ROLES: readonly (readonly [SectionRole, RegExp])[] = [
  ["background", pattern`^${BACKGROUND}${BACKGROUND_ENDS}`],
  ["decision", pattern`${DECISION}`],
  ["peripheral", pattern`\b${PERIPHERAL}\b`],
];

export const roleOf = memo((section: Section): SectionRole => {
  const heading = bareHeading(section.title);
  const inherited = section.parent ? roleOf(section.parent) : "plain";
  if (decisionIdIn(heading)) return "decision";
  const own = headsAlternatives(heading) ? "alternatives" : ROLES.find(([, words]) => words.test(heading))?.[0];
  // A document's title names its topic, which may well be "tests" or "context".
  if (isDocumentTitle(section)) return "plain";
  if (inherited === "alternatives" || (inherited === "decision" && own === "peripheral")) return inherited;
  return /^(?:positive |negative )?consequences/i.test(heading) ? "plain" : (own ?? inherited);
});

const THE_DECISION = pattern`^(?:the )?${anyWord("decisionHeading", "decisionsHeading")}(?:$| ?[:：(—–])`;

export const isPlainlyTheDecision = ({ title }: Section): boolean => THE_DECISION.test(bareHeading(title));

const LISTS_DECISIONS = pattern`${anyOf`
  \bdecisions\b, \bdecision (?:log|list|table|summary|register), \bDDD list, \btech(?:nology|nical)? (?:choices|stack|selections?),
  ^${anyWord("decisionsHeading")}$`}`;
const NOT_MADE_HERE = pattern`\b${anyOf`
  open, pending, deferred, unresolved, outstanding, needed, needing, remaining, required, traceability, coverage,
  compliance, reconciliation, to make`}\b`;

const withoutRemark = ({ title }: Section): string => bareHeading(title).replace(/ ?\(.*/, "");

/** Whether its heading says that what stands under it is decisions: "Key decisions", "Technology stack". */
export const listsDecisions = memo((section: Section): boolean => {
  const heading = withoutRemark(section);
  return (
    section.level > 1 &&
    LISTS_DECISIONS.test(heading) &&
    !NOT_MADE_HERE.test(heading) &&
    !decisionIdIn(heading) &&
    roleOf(section) === "decision"
  );
});

/** A summary mixes its decisions with scope, counts and hand-offs, so there only an id or a label tells one. */
export const isSummary = (section: Section): boolean => /\bsummary\b/i.test(withoutRemark(section));

/** A review numbers its findings as others do their decisions. */
export const isReview = (section: Section): boolean =>
  isInReview(section) && !listsDecisions(section) && !decisionIdIn(bareHeading(section.title));

const WAVE = `(?:${WAVES.join("|")})`;
const NAMES_WAVES = [
  new RegExp(String.raw`^wave: ?(?:[a-z]+-)?(${WAVE}(?: ?[+&] ?${WAVE})*)\b`, "i"),
  new RegExp(String.raw`^(?:wave decisions\W{1,3})?(${WAVE})(?: (?:wave|phase)\b|$)`, "i"),
  new RegExp(String.raw`^(${WAVE}) decisions\b`, "i"),
];

/** The waves that a heading opens. Outside a delta's `Wave:` form, "Design decisions" is too common to trust. */
export function wavesNamedBy(title: string, strict: boolean): Wave[] {
  const forms = strict ? NAMES_WAVES.slice(0, 1) : NAMES_WAVES;
  const names = forms.map((form) => form.exec(title)?.[1]).find(Boolean) ?? "";
  return names.split(/[ +&]+/).flatMap((name) => waveNamed(name) ?? []);
}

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
