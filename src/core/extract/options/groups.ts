import { memo } from "../../base/memo";
import { anyOf, matchesAny, pattern } from "../../base/pattern";
import { firstWordsAsWritten, markerOf } from "../../document/navigation";
import type { Passage, Section } from "../../document/outline";
import { passageTester } from "../../language/cues";
import { sentencesOf } from "../../language/sentences";
import {
  ALL_OPTIONS,
  ARGUED,
  type Framing,
  framingOfLabel,
  LOSERS,
  LOST,
  MAY_FRAME,
  WAYS_TO_GO,
  WEIGHED,
} from "../framings";
import { bareHeading, isDocumentTitle, isPlainlyTheDecision, roleOf } from "../headings";
import { hasNamedLabel } from "./labels";
import { ARGUMENT, namesNoOption } from "./names";
import { AGAINST, listsDrawbacks } from "./reasons";

/** Headings and labels that introduce a list of options. */

const NAMES_ONE_LOSER = pattern`^${anyOf`(?:rejected )?alternative(?: ${WEIGHED}| rejected)?, rejected option`}(?::| [—–-]) (.+)`;
const WHY_NOT = pattern`^why not (?!now\b|yet\b|the others)(?:just )?(?:use )?([^?]+)`;

/** The option in a heading that frames only itself: "Alternative: files", "Why not files?". */
export const loneAlternativeIn = (title: string): string | undefined =>
  (NAMES_ONE_LOSER.exec(title) ?? WHY_NOT.exec(title))?.[1];

/** A document's own title never frames a list: "Options for caching" is its topic. */
export const framingOfHeading = memo((section: Section): Framing | undefined => {
  const title = bareHeading(section.title);
  const isStatus = /^status$/i.test(section.parent?.title ?? "");
  const framing = isDocumentTitle(section) || isStatus || loneAlternativeIn(title) ? undefined : framingOfLabel(title);
  // Inside the Decision, "Options" may be the settings of what was chosen.
  return framing === ALL_OPTIONS && /^options$/i.test(title) && section.parent && isPlainlyTheDecision(section.parent)
    ? WAYS_TO_GO
    : framing;
});

export const framingOfParent = ({ parent }: Section): Framing | undefined => parent && framingOfHeading(parent);

const LEAD_IN_CHARS = 300;
const LABEL_CHARS = 40;
const COLON = / ?[:：]$/;
const WAYS = anyOf`options, approaches, alternatives, strategies`;
const HOW_MANY = anyOf`two, three, four, five, [2-9], several, few, following`;
const SAYS_THEY_LOST = pattern`\b(?:${WAYS}|${HOW_MANY})\b.* were (?:considered and )?${LOST}$`;
const COUNTS_THEM = pattern`^(?:${HOW_MANY} ${WAYS} were ${WEIGHED}|we ${WEIGHED} ${HOW_MANY} ${WAYS})\b`;
const SAYS_THEY_WERE_WEIGHED = [
  pattern`\b${WAYS}\b.{0,30}\b${anyOf`${WEIGHED}, exist, available, are, were`}\b`,
  pattern`\b(?:${HOW_MANY}|${WEIGHED}) (?:\w+ )?${WAYS}\b`,
];

/** In a record's context, less will do: "There are many options to deploy.", "We considered:". */
const SPEAKS_OF_WAYS = pattern`\b${anyOf`${WAYS}, solutions, possibilities, candidates`}\b|\b${WEIGHED}:?$`;
const COUNTS_WAYS = pattern`\b${HOW_MANY} (?:\w+ )?${anyOf`ways, choices, solutions, possibilities`}\b`;
const IS_WEIGHING = pattern`\b${anyOf`${WEIGHED}, consider(?:ing)?, two, three, four, five, [2-9], potential, possible, proposed, alternatives?`}\b`;
const maySpeakOfWays = passageTester(SPEAKS_OF_WAYS, COUNTS_WAYS);
const INTRODUCES_ARGUMENTS = pattern`(?<![a-z])(?:${ARGUMENT}|because)$`;

/** Whether a passage may frame the list below it. */
export const mayLeadIn = passageTester(MAY_FRAME, SAYS_THEY_LOST, COUNTS_THEM, ...SAYS_THEY_WERE_WEIGHED);

/** The words that end a text and introduce what is below it, if any: they have a colon, or are a short label. */
export function leadInOf(text: string): string {
  const lastLine = text.slice(-LEAD_IN_CHARS).trimEnd().split("\n").at(-1) ?? "";
  if (/[.。]$/.test(lastLine)) return "";
  const sentence = sentencesOf(lastLine).at(-1)?.text ?? "";
  return COLON.test(sentence) || sentence.length < LABEL_CHARS ? sentence.replace(COLON, "") : "";
}

/** How a text frames the list below it, as "Rejected alternatives:" does. */
export function framingOfLeadIn(text: string): Framing | undefined {
  const leadIn = leadInOf(text);
  if (leadIn === "") return COUNTS_THEM.test(text) ? ALL_OPTIONS : undefined;
  if (loneAlternativeIn(leadIn)) return undefined;
  if (SAYS_THEY_LOST.test(leadIn)) return LOSERS;
  return framingOfLabel(leadIn) ?? (matchesAny(SAYS_THEY_WERE_WEIGHED, leadIn) ? ALL_OPTIONS : undefined);
}

/** Whether a text ends by announcing some options, however loosely. */
export const speaksOfWays = (text: string): boolean =>
  matchesAny([SPEAKS_OF_WAYS, /\b(?:such as|follow(?:ing|s)|names|these)\b/i], sentencesOf(text).at(-1)?.text ?? "");

/** "Pros:", "This is bad because:". */
export const introducesArguments = (text: string): boolean => INTRODUCES_ARGUMENTS.test(leadInOf(text));

/** How a paragraph frames the list, the table or the headings below it. */
export function framingByParagraph(passage: Passage | undefined): Framing | undefined {
  if (passage?.kind !== "paragraph") return undefined;
  const framing = mayLeadIn(passage) ? framingOfLeadIn(passage.text) : undefined;
  // A sentence that speaks of options may mean settings, and under a decision, its parts.
  const leadIn = framing === ALL_OPTIONS && !framingOfLabel(leadInOf(passage.text)) ? leadInOf(passage.text) : "";
  if (leadIn !== "" && (roleOf(passage.section) === "decision" || !IS_WEIGHING.test(leadIn))) return WAYS_TO_GO;
  if (framing ?? !(mayWeigh(passage.section) && maySpeakOfWays(passage))) return framing;
  const sentence = introducesArguments(passage.text) ? "" : (sentencesOf(passage.text).at(-1)?.text ?? "");
  if (roleOf(passage.section) === "background" && SPEAKS_OF_WAYS.test(sentence))
    return IS_WEIGHING.test(sentence) ? ALL_OPTIONS : WAYS_TO_GO;
  return COUNTS_WAYS.test(sentence) ? WAYS_TO_GO : undefined;
}

const mayObject = passageTester(AGAINST);

/** How many lists of drawbacks some passages hold. Only what is weighed has one. */
export const drawbacksAmong = (passages: readonly Passage[]): number =>
  passages.filter((passage) => passage.isProse && mayObject(passage) && listsDrawbacks(passage.text)).length;

/** Where a decision is made or followed up, pros and cons are of its parts. */
export const mayWeigh = (section: Section): boolean =>
  roleOf(section) !== "decision" && roleOf(section) !== "peripheral";

/** Passages that may hold options side by side: a table, a list under a label, or the rest of a section. */
export interface Group {
  readonly section: Section;
  readonly framing: Framing | undefined;
  /** A table's header comes first. */
  readonly passages: Passage[];
}

/** A heading under Alternatives that is no option itself passes the framing on, unless it is "Criteria" or the like. */
const framingOfBody = (section: Section): Framing | undefined =>
  framingOfHeading(section) ??
  (framingOfParent(section) && namesNoOption(bareHeading(section.title)) ? undefined : framingOfParent(section)) ??
  (mayWeigh(section) && drawbacksAmong(section.passages) > 1 ? ARGUED : undefined);

/** Whether a paragraph goes on about the item above it. */
export const carriesOn = (paragraph: Passage): boolean =>
  /^\s/.test(markerOf(paragraph)) || introducesArguments(paragraph.text);

const isLabelled = (passage: Passage): boolean =>
  (passage.kind === "paragraph" || passage.kind === "item") &&
  hasNamedLabel(firstWordsAsWritten(passage)) &&
  OPENS_AN_ENTRY.test(passage.text);
/** "Option 2: files", as opposed to "Option 2 is slower". */
const OPENS_AN_ENTRY = /^\S+ \S{1,5}(?: \([^()]*\))?(?::| [—–-] )/;

const groupsIn = memo((section: Section): Map<Passage, Group> => {
  const groups = new Map<Passage, Group>();
  const body: Group = { section, framing: framingOfBody(section), passages: [] };
  const labelled = section.passages.filter(isLabelled);
  let current = body;
  for (const [index, passage] of section.passages.entries()) {
    const previous = section.passages[index - 1];
    const { kind } = passage;
    const opensList = kind === "item" && previous?.kind !== "item";
    const opensLabelled =
      (current.framing?.isUnlabelled ?? !current.framing) && passage === labelled[0] && labelled.length > 1;
    const isArgument = current !== body && previous?.kind === "paragraph" && groups.get(previous) === current;
    const led =
      kind === "table-header" || opensLabelled || (opensList && !isArgument) ? framingByParagraph(previous) : undefined;
    const framing = led ?? (opensLabelled ? ALL_OPTIONS : undefined);
    // Labelled paragraphs have all that stands between them.
    const [opener] = current.passages;
    const goesOn =
      opener?.kind === "table-header"
        ? kind === "row"
        : current === body || opener?.kind === "paragraph" || kind !== "paragraph" || carriesOn(passage);
    if (kind === "table-header" || framing) current = { section, framing: framing ?? body.framing, passages: [] };
    else if (!goesOn) current = body;
    current.passages.push(passage);
    groups.set(passage, current);
  }
  return groups;
});

export const groupOf = (passage: Passage): Group => groupsIn(passage.section).get(passage) as Group;
