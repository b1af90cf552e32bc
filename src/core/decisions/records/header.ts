import { anyOf, pattern } from "../../base/pattern";
import { cellsOf } from "../../formats/markdown/markdown";
import { plainText } from "../../formats/markdown/plain-text";
import type { Outline, Passage, Section } from "../../formats/outline";
import { head } from "../../text/clipping";
import { lineOf, textOf } from "../../text/content";
import { SUPERSEDED } from "../status";

/** One thing that an ADR says about itself: `**Status**: Accepted`, a front matter key, a line under `## Status`. */
export interface HeaderField {
  /** In lower case; empty for prose. */
  readonly label: string;
  /** As written, links and all. */
  readonly value: string;
  readonly line: number;
}

const FIELD_CHARS = 2000;
const HEADER_PASSAGES = 60;
const HEADER_SECTIONS = 20;

const METADATA = anyOf`
  status, date, feature, super[sc]edes, ${SUPERSEDED} by, metadata, links, related, related \w+, more information`;
const HEADING_PREFIX = String.raw`(?:\d\.? )?(?:decision |adr |current )?`;
const METADATA_HEADING = pattern`^${HEADING_PREFIX}(${METADATA})(?: history)?(?:$| ?[:—–] ?(.*))`;

const EMPHASIS = "[*_]{0,2}";
const LABEL_AND_COLON = pattern`^${EMPHASIS}([a-z][\w /()-]{1,40}?)${EMPHASIS} ?:(?!//)${EMPHASIS}(.*)$`;
const BOLD_LABEL = /^\*\*(status|date|feature)\*\*(.*)$/i;
const AFTER_A_DOT = String.raw` [·•|] (?=${EMPHASIS}[A-Z][\w ]{1,20}${EMPHASIS}:)`;
const BEFORE_A_BOLD_LABEL = String.raw`(?<=\S) {1,3}(?=\*\*[A-Z][\w ]{1,20}(?:\*\*:|:\*\*))`;
const BETWEEN_FIELDS = new RegExp(anyOf`${AFTER_A_DOT}, ${BEFORE_A_BOLD_LABEL}, <br ?/?>`);
const LINE_MARKERS = /^[\s>]*(?:[-*+] +)?/;
/** adr-tools writes these on lines of their own; any other line without a label is the one above, wrapped. */
const OPENS_A_LINK = /^(?:super[sc]ede|amend)/i;

const labelOf = (written: string): string =>
  plainText(written)
    .toLowerCase()
    .replace(/^(?:decision|adr|current) |:$/g, "");

const cellsAt = (outline: Outline, line: number): string[] =>
  cellsOf(head(lineOf(outline, line), FIELD_CHARS)).map((cell) => cell.trim());

/** A table has a field in each row, or one in each column. */
function rowFields(outline: Outline, { kind, start: line, detail: headerLine }: Passage): HeaderField[] {
  const cells = cellsAt(outline, line);
  const [key = "", value = ""] = cells;
  const columns = kind === "row" ? cellsAt(outline, headerLine).map(labelOf) : [];
  const hasFieldsInColumns =
    Math.max(cells.length, columns.length) > 2 || (columns.includes("status") && columns.includes("date"));
  if (!hasFieldsInColumns) return [{ label: labelOf(key), value, line }];
  return columns.map((label, column) => ({ label, value: cells[column] ?? "", line }));
}

function proseFields(outline: Outline, passage: Passage, sectionLabel: string): HeaderField[] {
  const lines = head(textOf(outline, passage), FIELD_CHARS).split("\n");
  const parts = lines.flatMap((written, offset) =>
    written
      .replace(LINE_MARKERS, "")
      .split(BETWEEN_FIELDS)
      .map((text) => ({ text: text.trim(), line: passage.start + offset })),
  );
  const fields: { label: string; value: string; line: number }[] = [];
  for (const { text, line } of parts) {
    const [, label, value = ""] = LABEL_AND_COLON.exec(text) ?? BOLD_LABEL.exec(text) ?? [];
    const previous = fields.at(-1);
    if (label !== undefined) {
      fields.push({ label: labelOf(label), value: value.trim(), line });
      // Under "## Status", a line such as "Accepted: 2026-03-02" is the status, not a field of that name.
      if (sectionLabel === "status") fields.push({ label: sectionLabel, value: text, line });
    } else if (previous && !OPENS_A_LINK.test(text)) previous.value += ` ${text}`;
    else fields.push({ label: sectionLabel, value: text, line });
  }
  return fields;
}

const headingLabelOf = ({ title }: Section): string[] => METADATA_HEADING.exec(title)?.slice(1) ?? [];

function sectionFields(outline: Outline, section: Section): HeaderField[] {
  const [name = "", inHeading] = headingLabelOf(section);
  const sectionLabel = name.toLowerCase();
  const fields: HeaderField[] = inHeading ? [{ label: sectionLabel, value: inHeading, line: section.start }] : [];
  for (const passage of section.passages.slice(0, HEADER_PASSAGES)) {
    const { kind } = passage;
    // A label alone, as in "**Status**", heads the passage below it.
    const previous = fields.at(-1);
    const label = previous?.value === "" ? previous.label : sectionLabel;
    if (kind === "row" || kind === "table-header") fields.push(...rowFields(outline, passage));
    if (kind === "paragraph" || kind === "item" || kind === "quote")
      fields.push(...proseFields(outline, passage, label));
  }
  return fields;
}

/** `superseded_by`, `superseded-by` and `supersededBy` are one key. */
const frontMatterLabel = (key: string): string => key.replace(/[-_]/g, " ").replace(/edby$/, "ed by");

/** Code and comments are never read, so an example of a status is not taken for one. */
export function headerFields(outline: Outline): HeaderField[] {
  const { sections } = outline;
  const first = sections.find(({ level }) => level > 0);
  const isTitle = (section: Section): boolean =>
    section === first && (section.level === 1 || /^(?:adr|\d)/i.test(section.title));
  const isHeader = (section: Section): boolean =>
    section.level === 0 || isTitle(section) || (section.level <= 4 && METADATA_HEADING.test(section.title));
  const declared = [...outline.fields].map(([key, value]) => ({
    label: frontMatterLabel(key),
    value: head(value, FIELD_CHARS),
    line: 1,
  }));
  return [
    ...declared,
    ...sections
      .filter(isHeader)
      .slice(0, HEADER_SECTIONS)
      .flatMap((section) => sectionFields(outline, section)),
  ];
}
