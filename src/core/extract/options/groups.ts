import { memo } from "../../base/memo";
import { anyOf, matchesAny, pattern } from "../../base/pattern";
import type { Passage, Section } from "../../document/outline";
import { passageTester } from "../../language/cues";
import { sentencesOf } from "../../language/sentences";
import { ALL_OPTIONS, type Framing, framingOfLabel, LOSERS, LOST, MAY_FRAME, WEIGHED } from "../framings";
import { bareHeading } from "../headings";
import { namesNoOption } from "./names";

/** Headings and labels that introduce a list of options. */

const NAMES_ONE_LOSER = pattern`^${anyOf`(?:rejected )?alternative(?: ${WEIGHED}| rejected)?, rejected option`}(?::| [—–-]) (.+)`;
const WHY_NOT = pattern`^why not (?!now\b|yet\b|the others)(?:just )?(?:use )?([^?]+)`;

/** The option in a heading that frames only itself: "Alternative: files", "Why not files?". */
export const loneAlternativeIn = (title: string): string | undefined =>
  (NAMES_ONE_LOSER.exec(title) ?? WHY_NOT.exec(title))?.[1];

/** A document's own title never frames a list: "Options for caching" is its topic. */
export const framingOfHeading = memo((section: Section): Framing | undefined => {
  const title = bareHeading(section.title);
  const isDocumentTitle = section.level === 1 && section.index === 0;
  return isDocumentTitle || loneAlternativeIn(title) ? undefined : framingOfLabel(title);
});

export const framingOfParent = ({ parent }: Section): Framing | undefined => parent && framingOfHeading(parent);

const LEAD_IN_CHARS = 300;
const LABEL_CHARS = 40;
const COLON = / ?[:：]$/;
const WAYS = anyOf`options, approaches, alternatives, strategies`;
const HOW_MANY = anyOf`two, three, four, five, several, following`;
const SAYS_THEY_LOST = pattern`\b(?:${WAYS}|${HOW_MANY})\b.* were (?:considered and )?${LOST}$`;
const COUNTS_THEM = pattern`^(?:${HOW_MANY} ${WAYS} were ${WEIGHED}|we ${WEIGHED} ${HOW_MANY} ${WAYS})\b`;
const SAYS_THEY_WERE_WEIGHED = [
  pattern`\b${WAYS}\b.{0,30}\b${anyOf`${WEIGHED}, exist, available, are, were`}\b`,
  pattern`\b(?:${HOW_MANY}|${WEIGHED}) (?:\w+ )?${WAYS}\b`,
];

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
  (framingOfParent(section) && namesNoOption(bareHeading(section.title)) ? undefined : framingOfParent(section));

const groupsIn = memo((section: Section): Map<Passage, Group> => {
  const groups = new Map<Passage, Group>();
  const body: Group = { section, framing: framingOfBody(section), passages: [] };
  let current = body;
  for (const [index, passage] of section.passages.entries()) {
    const previous = section.passages[index - 1];
    const opensTable = passage.kind === "table-header";
    const opensList = passage.kind === "item" && previous?.kind !== "item";
    const hasLeadIn = (opensTable || opensList) && previous?.kind === "paragraph" && mayLeadIn(previous);
    const framing = hasLeadIn ? framingOfLeadIn(previous.text) : undefined;

    if (opensTable || framing) current = { section, framing: framing ?? body.framing, passages: [] };
    else if (opensList || (passage.kind !== "item" && passage.kind !== "row")) current = body;
    current.passages.push(passage);
    groups.set(passage, current);
  }
  return groups;
});

export const groupOf = (passage: Passage): Group => groupsIn(passage.section).get(passage) as Group;
