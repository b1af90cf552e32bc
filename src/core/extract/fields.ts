import { memo } from "../base/memo";
import { anyOf, matchesIn, pattern } from "../base/pattern";
import { newlinesIn, oneLine } from "../base/strings";
import { type Marked, sliceOf, withoutStruck } from "../document/formats/format";
import { childrenOf, headerOf, inlineOf, lineOfField, subtreeOf } from "../document/navigation";
import { Kind } from "../kernels";
import type { Outline, Passage, Section } from "../document/outline";
import { isTemplateHeading, roleOf } from "./headings";
import { anyWord } from "../language/lexicon";
import { statusIn } from "../language/statuses";
import { hasVerb, isActive, openingVerbOf } from "../language/verbs";

/** One thing that a decision says about itself: a labelled line, a row, a front matter key, a line under Status. */
export interface Field extends Marked {
  /** In lower case; empty for prose. A status or a date is called that in every language. */
  readonly label: string;
  readonly line: number;
}

const FIELD_BYTES = 4000;

const STATUS_LABEL = pattern`^${anyOf`state, ${anyWord("statusLabel")}`}$`;
const DATE_LABEL = pattern`^${anyOf`
  date\b.*, decided(?: on| at)?, created\b.*, (?:creation|start|acceptance|approval) date, ${anyWord("dateLabel")}`}$`;

function fieldLabelOf(written: string): string {
  const label = oneLine(written)
    .normalize()
    .toLowerCase()
    .replace(/^(?:decision|adr|rfc|current|page) | ?[:：.]$/g, "");
  return STATUS_LABEL.test(label) ? "status" : DATE_LABEL.test(label) ? "date" : label;
}

const MARKER = /^[^\p{L}\p{N}[{<(#]{0,8}/u;
/** A colon after an id, as in "Replaces ADR-3: Polling", ends no label. */
const LABEL = /^((?![^:]*(?:ADR|RFC)\W?\d)\p{L}[\p{L}\p{M}\d /()_-]{0,40}?) ?(?::(?!\/\/)|：) */u;
const BETWEEN_FIELDS = /\n| [·•|] (?=[\p{Lu}\p{Lo}][\p{L} ]{1,20}[:：])/gu;
const BOLD_LABEL = /^\p{Lu}(?:[\p{L} ]{1,20}:|\p{L}{1,20}\. ?$)/u;
const LABELS_ALONE = /^(?:status|date|feature|files|paths)$/;
/** adr-tools writes a verb of change on a line of its own. In lower case, only the plainest  begin one. */
const CARRIES_ON = /^(?!super[sc]ede|amend|part)[a-z]/;

function fieldStartsIn({ text, marks }: Marked): number[] {
  const afterBreaks = matchesIn(text, BETWEEN_FIELDS).map(({ 0: gap, index }) => index + gap.length);
  const atBoldLabels = marks
    .filter(({ kind, at, end }) => kind === "strong" && BOLD_LABEL.test(text.slice(at, end + 1)))
    .map(({ at }) => at);
  return [...new Set([0, ...afterBreaks, ...atBoldLabels])].sort((a, b) => a - b);
}

/** The label that stands at an offset, with its colon. One in bold needs none. */
function labelAt({ text, marks }: Marked, from: number, to: number): string | undefined {
  const mark = marks.find(({ kind, at }) => at === from && kind !== "code");
  if (mark?.kind === "link" || mark?.kind === "image") return undefined;
  const bold = mark?.kind === "strong" ? text.slice(from, mark.end) : "";
  const isLabel =
    !/[:：] ?\S/.test(bold) &&
    LABELS_ALONE.test(fieldLabelOf(bold)) &&
    !/^ ?[:：]/.test(text.slice(from + bold.length));
  return isLabel ? bold : LABEL.exec(text.slice(from, to))?.[0];
}

const BOX = String.raw`[[(][ xX✓✔]?[\])]|[☐☑☒⬜✅]`;
const TICKED = /(?<!\w)[[(][xX✓✔][\])](?= )/g;
const UNTICKED = new RegExp(String.raw`(?<!\w)(?:\[ ?\]|\( \)|[☐⬜])(?:(?!${BOX}).)*`, "g");

/** In a menu, what is not ticked is not said. A box that is set as code is an example. */
function withoutUnticked({ text, marks }: Marked): Marked {
  if (marks.some(({ kind, at }) => kind === "code" && text[at] === "[")) return { text, marks };
  const blanks = matchesIn(text, UNTICKED).map(({ 0: entry, index: at }) => ({
    kind: "struck" as const,
    at,
    end: at + entry.length,
  }));
  return withoutStruck({ text: text.replace(TICKED, "   "), marks: [...marks, ...blanks].sort((a, b) => a.at - b.at) });
}

function proseFields(passage: Passage, inherited: string): Field[] {
  const written = withoutUnticked(withoutStruck(passage.opening(FIELD_BYTES)));
  const { text } = written;
  const spans: { label: string; from: number; to: number }[] = [];
  const starts = fieldStartsIn(written);
  for (const [index, start] of starts.entries()) {
    const to = starts[index + 1] ?? text.length;
    const from = start + (MARKER.exec(text.slice(start, to))?.[0].length ?? 0);
    const [label, previous, piece] = [labelAt(written, from, to), spans.at(-1), text.slice(from, to)];
    if (label !== undefined) {
      // Under Status, a line such as "Accepted: 2026-03-02" is the status, not a field of that name.
      if (inherited === "status" && statusIn(label)) spans.push({ label: inherited, from, to });
      spans.push({ label: fieldLabelOf(label), from: from + label.length, to });
    } else if (previous && (CARRIES_ON.test(piece) || !openingVerbOf(piece))) previous.to = to;
    else spans.push({ label: inherited, from: start, to });
  }
  return spans.map(({ label, from, to }) => ({
    label,
    ...sliceOf(written, from, to),
    line: passage.start + newlinesIn(text.slice(0, from)),
  }));
}

const NO_CELL: Marked = { text: "", marks: [] };

/** The cells of a row, each under the name of its column. */
export function columnFields(row: Passage): Field[] {
  const { cells, start: line } = row;
  const columns = headerOf(row)?.cells ?? [];
  return columns.map(({ text }, at) => ({ label: fieldLabelOf(text), ...withoutStruck(cells[at] ?? NO_CELL), line }));
}

/** A table has a field in each row, or one in each column. */
function rowFields(row: Passage): Field[] {
  const [key = NO_CELL, value = NO_CELL] = row.cells;
  const byColumn = columnFields(row);
  // A verdict on one of its options is not the status of a decision.
  if (byColumn.some(({ label }) => /^(?:option|alternative)s?$/.test(label))) return [];
  const hasColumn = (name: string): boolean => byColumn.some(({ label }) => label === name);
  const isWide = byColumn.slice(2).some(({ label }) => label !== "");
  if (
    isWide ||
    (hasColumn("status") && hasColumn("date") && statusIn(byColumn.find(({ label }) => label === "status")?.text ?? ""))
  )
    return byColumn;
  const label = fieldLabelOf(key.text);
  // "Decided" is a status too, unless a date stands below it.
  const below = row.section.outline.passages[row.index + 1];
  const isStatus =
    label === "status" &&
    statusIn(value.text) &&
    !(row.kind === "table-header" && statusIn(below?.cells[0]?.text ?? ""));
  const namesColumns =
    !isStatus && label !== fieldLabelOf(value.text) && /^(?:status|date)$/.test(fieldLabelOf(value.text));
  return namesColumns ? [] : [{ label, ...withoutStruck(value), line: row.start }];
}

/** `heading` is the label of whatever has none of its own. */
export function fieldsIn(passages: readonly Passage[], heading = ""): Field[] {
  const fields: Field[] = [];
  let inherited = heading;
  for (const [index, passage] of passages.entries()) {
    const { kind } = passage;
    if (kind === "row" || kind === "table-header") fields.push(...rowFields(passage));
    if (kind !== "paragraph" && kind !== "item" && kind !== "quote") continue;
    fields.push(...proseFields(passage, inherited));
    // A label alone heads the passage or the list below it.
    const { label = "", text = "", marks = [] } = fields.at(-1) ?? {};
    if (text.trim() === "" && marks.length === 0 && kind !== "item") inherited = label;
    else if (kind !== "item" || passages[index + 1]?.kind !== "item") inherited = heading;
  }
  return fields;
}

// Where a decision speaks of itself. Code and comments are never read, so an example is not taken for a status.

const HEADER_PASSAGES = 60;
const HEADER_SECTIONS = 20;
/** Headings further below the title are about something inside the decision. */
const HEADER_LEVELS = 3;

const METADATA = pattern`^${anyOf`
  feature, files, paths, metadata, links, related, related \w+, more information,
  supersession,

  ${anyWord("statusLabel", "dateLabel", "superseded")}`}$`;
const HEADING_PREFIX = String.raw`(?:\d\d?\.? |[^\w\s] |[^\w\s]{2,3} )?(?:decision |adr |current )?`;
const METADATA_HEADING = pattern`^${HEADING_PREFIX}([^:：—–(]{1,60}?)(?: history| \([^()]*\))?(?:$| ?[:：—–] ?)`;
/** "[Deprecated] Use XML", "Use XML (superseded by ADR-7)". */
const TAG_IN_TITLE = pattern`(?:^|[:.—–] )\[([^[\]]{4,30})\] |[[(]([^()[\]]{4,80})[\])]$`;
const STATUS_TAG = pattern`^${anyOf`super[sc]eded, deprecated, rejected, withdrawn, obsolete, draft, proposed`}(?:$| by | \d)`;

/** "Supersedes", "Amended by". */
function isLinking(words: string): boolean {
  const verb = openingVerbOf(words);
  return (
    verb !== undefined &&
    words.slice(verb.end).toLowerCase() === (isActive(verb) || verb.list.endsWith("By") ? "" : " by")
  );
}

const metadataIn = memo((section: Section) => {
  const found = METADATA_HEADING.exec(section.title.normalize());
  const name = found?.[1] ?? "";
  return name.split(/ ?[/&,] ?| and | or /).every(isLinking) || METADATA.test(name) ? found : null;
});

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
  const label = fieldLabelOf(name);
  const inHeading = heading === undefined ? [] : headingField(section, label, heading.length);
  const below = fieldsIn(section.passages.slice(0, HEADER_PASSAGES), label);
  const [child] = label === "status" && section.passages.length === 1 ? childrenOf(section) : [];
  if (child) below.push(...headingField(child, label, 0));
  return [...inHeading, ...below, ...(heading === undefined ? tagIn(section) : [])];
});

const isMetadataUnder = (level: number, section: Section): boolean =>
  section.level <= level + HEADER_LEVELS && metadataIn(section) !== null;

/** Whether all of a file stands under its first heading, which is then its title, whatever its level. */
export const hasOneTop = ({ blocks }: Outline): boolean => {
  let [top, under] = [0, 0];
  for (let index = 0; index < blocks.length; index++) {
    if (blocks.kindAt(index) !== Kind.Heading) continue;
    if (blocks.at(index).detail <= top) return false;
    if (top === 0) top = blocks.at(index).detail;
    else under++;
  }
  return under > 0;
};

/** Whether a section of a record is part of its header. */
export function isInHeader(section: Section): boolean {
  const { level, index, outline } = section;
  const above = outline.sections[index - 1];
  const isFirst = index === 0 || (index === 1 && above?.level === 0);
  const isTitle = isFirst && (level === 1 || /^\W?(?:adr|rfc|\d)/i.test(section.title) || hasOneTop(outline));
  const isLikeTitle = ({ title }: Section): boolean => title.includes(section.title) || section.title.includes(title);
  // A title may be repeated, or have a subtitle, with nothing between.
  const isSubtitle =
    index <= 2 &&
    above?.passages.length === 1 &&
    above.level === 1 &&
    (level > 1 || isLikeTitle(above)) &&
    roleOf(section) === "plain" &&
    !isTemplateHeading(section.title);
  return level === 0 || isTitle || isSubtitle || isMetadataUnder(1, section);
}

/** `superseded_by`, `superseded-by` and `supersededBy` are one key. */
const labelOfKey = (key: string): string => fieldLabelOf(key.replace(/[-_]/g, " ").replace(/edby$/, "ed by"));

/** No other key is of use, and a glob is not prose. */
const KEY_OF_A_RECORD = /^(?:status|date|revdate|features?(?: id)?)$/;

export const declaredFields = memo((outline: Outline): Field[] =>
  [...outline.fields].flatMap(([key, value]) => {
    const label = labelOfKey(key);
    if (!KEY_OF_A_RECORD.test(label) && !hasVerb(label)) return [];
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
