import { cellsOf } from "../markdown/blocks";
import { type Content, lineOf, textOf } from "../markdown/content";
import { frontMatterFields } from "../markdown/front-matter";
import { outlineOf, type Passage, type Section } from "../markdown/outline";
import { head, plainText } from "../markdown/plain-text";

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
const METADATA_HEADING =
  /^(?:\d\.? )?(?:decision |adr |current )?(status|date|feature|super[sc]edes|super[sc]eded by|metadata|links|related(?: \w+)?|more information)(?:$| ?[:—–] ?(.*))/i;
const LABELLED = /^[*_]{0,2}([A-Za-z][\w /()-]{1,40}?)[*_]{0,2} ?:(?!\/\/)[*_]{0,2}(.*)$/;
const BOLD_LABEL = /^\*\*(status|date|feature)\*\* (.*)$/i;
const FIELD_SEPARATOR =
  / [·•|] (?=[*_]{0,2}[A-Z][\w ]{1,20}[*_]{0,2}:)|(?<=\S) {1,3}(?=\*\*[A-Z][\w ]{1,20}(?:\*\*:|:\*\*))/;

const labelOf = (written: string): string =>
  plainText(written)
    .toLowerCase()
    .replace(/^(?:decision|adr|current) |:$/g, "");

function rowFields(content: Content, { kind, start, detail }: Passage): HeaderField[] {
  const cells = cellsOf(head(lineOf(content, start), FIELD_CHARS));
  const columns = kind === "row" ? cellsOf(head(lineOf(content, detail), FIELD_CHARS)).map(labelOf) : [];
  const isKeyAndValue = cells.length === 2 && !(columns.includes("status") && columns.includes("date"));
  if (isKeyAndValue) return [{ label: labelOf(cells[0] ?? ""), value: cells[1]?.trim() ?? "", line: start }];
  return columns.map((label, column) => ({ label, value: cells[column]?.trim() ?? "", line: start }));
}

function proseFields(content: Content, passage: Passage, sectionLabel: string): HeaderField[] {
  const fields: { label: string; value: string; line: number }[] = [];
  for (const [offset, written] of head(textOf(content, passage), FIELD_CHARS).split("\n").entries()) {
    const text = written.replace(/^[\s>]*(?:[-*+] +)?/, "").trimEnd();
    for (const part of text.split(FIELD_SEPARATOR)) {
      const [, label, value = ""] = LABELLED.exec(part) ?? BOLD_LABEL.exec(part) ?? [];
      const previous = fields.at(-1);
      const line = passage.start + offset;
      if (label !== undefined) fields.push({ label: labelOf(label), value: value.trim(), line });
      else if (previous && !/^(?:super[sc]ede|amend)/i.test(part)) previous.value += ` ${part}`;
      else fields.push({ label: sectionLabel, value: part, line });
      // Under "## Status", a line such as "Accepted: 2026-03-02" is the status, not a field of that name.
      if (label !== undefined && sectionLabel === "status") fields.push({ label: "status", value: part, line });
    }
  }
  return fields;
}

function sectionFields(content: Content, section: Section): HeaderField[] {
  const [, name = "", inHeading] = METADATA_HEADING.exec(section.title) ?? [];
  const label = name.toLowerCase();
  const fields = section.passages.slice(0, HEADER_PASSAGES).flatMap((passage) => {
    if (passage.kind === "row" || passage.kind === "table-header") return rowFields(content, passage);
    return ["paragraph", "item", "quote"].includes(passage.kind) ? proseFields(content, passage, label) : [];
  });
  return inHeading ? [{ label, value: inHeading, line: section.start }, ...fields] : fields;
}

/** Code and comments are never read, so an example of a status is not taken for one. */
export function headerFields(content: Content): HeaderField[] {
  const { sections } = outlineOf(content);
  const titleSection = sections.find(({ level }) => level > 0);
  const isPreamble = (section: Section): boolean =>
    section.level === 0 || (section === titleSection && (section.level === 1 || /^adr|^\d/i.test(section.title)));
  return [
    ...[...frontMatterFields(content)].map(([key, value]) => ({
      label: key.replace(/[-_]/g, " ").replace(/edby$/, "ed by"),
      value: head(value, FIELD_CHARS),
      line: 1,
    })),
    ...sections
      .filter((section) => isPreamble(section) || (section.level <= 3 && METADATA_HEADING.test(section.title)))
      .flatMap((section) => sectionFields(content, section)),
  ];
}
