import { memo } from "../../base/memo";
import { anyOf, pattern } from "../../base/pattern";
import { inlineOf, lineOfField } from "../../formats/declared";
import { subtreeOf } from "../../formats/navigation";
import type { Outline, Section } from "../../formats/outline";
import { inAnyLanguage } from "../languages";
import { PARTLY } from "../status";
import { type Field, fieldsIn, labelOf } from "./fields";
import { sliceOf, withoutStruck } from "./marked";
import { ANY_VERB } from "./verbs";

/** Where a decision speaks of itself. Code and comments are never read, so an example is not taken for a status. */

const HEADER_PASSAGES = 60;
const HEADER_SECTIONS = 20;
/** Headings further below the title are about something inside the decision. */
const HEADER_LEVELS = 3;

const LINKING = String.raw`(?:${PARTLY} )?${ANY_VERB}(?: by)?`;
const METADATA = anyOf`
  status, date, feature, files, paths, metadata, links, related, related \w+, more information,
  ${LINKING}(?:(?: ?[/&,] ?| and | or )${LINKING}){0,3}, supersession,
  ${inAnyLanguage("statusLabel")}, ${inAnyLanguage("dateLabel")}`;
const HEADING_PREFIX = String.raw`(?:\d\d?\.? |[^\w\s] |[^\w\s]{2,3} )?(?:decision |adr |current )?`;
const METADATA_HEADING = pattern`^${HEADING_PREFIX}(${METADATA})(?: history| \([^()]*\))?(?:$| ?[:：—–] ?)`;
/** "[Deprecated] Use XML", "Use XML (superseded by ADR-7)". */
const TAG_IN_TITLE = pattern`(?:^|[:.—–] )\[([^[\]]{4,30})\] |[[(]([^()[\]]{4,80})[\])]$`;
const STATUS_TAG = pattern`^${anyOf`super[sc]eded, deprecated, rejected, withdrawn, obsolete, draft, proposed`}(?:$| by | \d)`;

const metadataIn = memo((section: Section) => METADATA_HEADING.exec(section.title.normalize()));

function headingField(
  { passages: [heading], start: line }: Section,
  label: string,
  from: number,
  to?: number,
): Field[] {
  const value = heading && sliceOf(withoutStruck(heading), from, to);
  return value?.text.trim() ? [{ label, ...value, line }] : [];
}

function tagIn(title: Section): Field[] {
  const [, before, after] = TAG_IN_TITLE.exec(title.title) ?? [];
  const tag = before ?? after ?? "";
  const at = STATUS_TAG.test(tag) ? (title.passages[0]?.text.lastIndexOf(tag) ?? -1) : -1;
  return at < 0 ? [] : headingField(title, "status", at, at + tag.length);
}

const sectionFields = memo((section: Section): Field[] => {
  const [heading, name = ""] = metadataIn(section) ?? [];
  const label = labelOf(name);
  const inHeading = heading === undefined ? [] : headingField(section, label, heading.length);
  const below = fieldsIn(section.passages.slice(0, HEADER_PASSAGES), label);
  return [...inHeading, ...below, ...(heading === undefined ? tagIn(section) : [])];
});

const isMetadataUnder = (level: number, section: Section): boolean =>
  section.level <= level + HEADER_LEVELS && metadataIn(section) !== null;

/** Whether a section of a record is part of its header. */
export function isInHeader(section: Section): boolean {
  const { level, index, outline } = section;
  const isFirst = index === 0 || (index === 1 && outline.sections[0]?.level === 0);
  const isTitle = isFirst && (level === 1 || /^\W?(?:adr|rfc|\d)/i.test(section.title));
  return level === 0 || isTitle || isMetadataUnder(1, section);
}

/** `superseded_by`, `superseded-by` and `supersededBy` are one key. */
const labelOfKey = (key: string): string => labelOf(key.replace(/[-_]/g, " ").replace(/edby$/, "ed by"));

/** No other key is of use, and a glob is not prose. */
const SPEAKS_OF_ITSELF = pattern`^(?:status|date|revdate|features?(?: id)?)$|${ANY_VERB}`;

export const declaredFields = memo((outline: Outline): Field[] =>
  [...outline.fields].flatMap(([key, value]) => {
    const label = labelOfKey(key);
    if (!SPEAKS_OF_ITSELF.test(label)) return [];
    return { label, ...withoutStruck(inlineOf(outline, value)), line: lineOfField(outline, key) };
  }),
);

export const fieldsUnder = (sections: readonly Section[]): Field[] =>
  sections.slice(0, HEADER_SECTIONS).flatMap(sectionFields);

export const recordHeader = (outline: Outline): Field[] => [
  ...declaredFields(outline),
  ...fieldsUnder(outline.sections.filter(isInHeader)),
];

/** That of a decision with a heading, in a file of many. */
export const entryHeader = (entry: Section): Field[] =>
  fieldsUnder(subtreeOf(entry).filter((section) => section === entry || isMetadataUnder(entry.level, section)));
