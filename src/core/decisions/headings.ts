import { memo } from "../base/memo";
import { anyOf, pattern } from "../base/pattern";
import type { Section } from "../formats/outline";
import { type Wave, waveNamed, WAVES } from "../layout/waves";

/** What a section is for, as far as its heading or its parent's tells. */
export type SectionRole = "decision" | "alternatives" | "background" | "peripheral" | "plain";

const WAVE_PREFIX = /^wave:[^/]{0,120}\/ ?/i;
const TAG_AND_NUMBERING = /^(?:\[[A-Z]{2,10}\] ?)?(?:§?\d{1,3}(?:\.\d{1,3}){0,4}[.)]? )?/;

/** A heading without its wave prefix, tag and numbering. */
export const bareHeading = (title: string): string => title.replace(WAVE_PREFIX, "").replace(TAG_AND_NUMBERING, "");

// D1, DD-1, DDD-1, DWD-01 and the like. ADR-, DoD-, and ids without a D (AC-, US-, OQ-, KPI-) are other things.
const DECISION_ID =
  /^(?!ADR|DO[DR]|OD|ID)(?:[A-Z]{0,3}D[A-Z]{0,2}(?:-[A-Z]{1,8})?-?|Decision #?)\d{1,4}(?:[.-]\d{1,4}){0,3}[a-z]?\b/;

export const decisionIdIn = (text: string): string | undefined => DECISION_ID.exec(text)?.[0];

const ALTERNATIVES = anyOf`
  ^(?:${anyOf`other, considered, possible, evaluated, design, key`} )?(?:alternative|option)s?\b(?! ?[A-Z\d]\b),
  \b(?:alternatives|options|approaches) ${anyOf`considered, evaluated, rejected, explored`},
  ^(?:explicitly |considered (?:and|but) )?(?:rejected|discarded|ruled out)\b,
  ^pros and cons, ^cut\x2c and why, not taken$, ^what (?:we|was) (?:rejected|ruled out)`;
const BACKGROUND = anyOf`
  context, business context, background, problem, motivation, decision drivers, forces, open questions, open decisions`;
const DECISION = anyOf`
  \bdecisions?\b, \bDDD list, \btech(?:nology)? (?:choices?|stack),
  ^(?:the )?${anyOf`proposal, solution, proposed solution, resolution, verdict, outcome$, chosen`}`;
const PERIPHERAL = anyOf`
  risks?, tests?, scenarios?, references?, links, related, see also, changelog, checklist, definition of, traceability,
  enforcement, coverage, kpis?, scaffolds?, reviews?, quality gates, acceptance criteria, files?, commits?, steps,
  contents, status, personas?, story map, elevator pitch`;

/** The first match wins. */
const ROLES: readonly (readonly [SectionRole, RegExp])[] = [
  ["alternatives", pattern`${ALTERNATIVES}`],
  ["background", pattern`^${BACKGROUND}`],
  ["decision", pattern`${DECISION}`],
  ["peripheral", pattern`\b${PERIPHERAL}\b`],
];

export const roleOf = memo((section: Section): SectionRole => {
  const heading = bareHeading(section.title);
  const inherited = section.parent ? roleOf(section.parent) : "plain";
  if (decisionIdIn(heading)) return "decision";
  const own = ROLES.find(([, words]) => words.test(heading))?.[0];
  // A document's title names its topic, which may well be "tests" or "context".
  if (section.level === 1 && section.index <= 1) return "plain";
  if (inherited === "alternatives" || (inherited === "decision" && own === "peripheral")) return inherited;
  return /^(?:positive |negative )?consequences/i.test(heading) ? "plain" : (own ?? inherited);
});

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
