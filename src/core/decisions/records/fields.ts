import { anyOf, matchesIn, pattern } from "../../base/pattern";
import { headerOf } from "../../formats/navigation";
import type { Passage } from "../../formats/outline";
import { newlinesIn, oneLine } from "../../text/clipping";
import { inAnyLanguage } from "../languages";
import { PARTLY, statusIn } from "../status";
import { type Marked, sliceOf, withoutStruck } from "./marked";
import { ANY_VERB } from "./verbs";

/** One thing that a decision says about itself: a labelled line, a row, a front matter key, a line under Status. */
export interface Field extends Marked {
  /** In lower case; empty for prose. A status or a date is called that in every language. */
  readonly label: string;
  readonly line: number;
}

const FIELD_BYTES = 4000;

const STATUS_LABEL = pattern`^${anyOf`status, state, ${inAnyLanguage("statusLabel")}`}$`;
const DATE_LABEL = pattern`^${anyOf`
  date\b.*, decided(?: on| at)?, created\b.*, (?:creation|start|acceptance|approval) date, ${inAnyLanguage("dateLabel")}`}$`;

export function labelOf(written: string): string {
  const label = oneLine(written)
    .normalize()
    .toLowerCase()
    .replace(/^(?:decision|adr|rfc|current) | ?[:：.]$/g, "");
  return STATUS_LABEL.test(label) ? "status" : DATE_LABEL.test(label) ? "date" : label;
}

const MARKER = /^[^\p{L}\p{N}[{<(#]{0,8}/u;
/** A colon after an id, as in "Replaces ADR-3: Polling", ends no label. */
const LABEL = /^((?![^:]*(?:ADR|RFC)\W?\d)\p{L}[\p{L}\p{M}\d /()_-]{0,40}?) ?(?::(?!\/\/)|：) */u;
const BETWEEN_FIELDS = /\n| [·•|] (?=[\p{Lu}\p{Lo}][\p{L} ]{1,20}[:：])/gu;
const BOLD_LABEL = /^\p{Lu}(?:[\p{L} ]{1,20}:|\p{L}{1,20}\. ?$)/u;
const LABELS_ALONE = /^(?:status|date|feature|files|paths)$/;
/** adr-tools writes these on lines of their own; any other line without a label is the one above, wrapped. */
export const OPENS_WITH_VERB = pattern`^(?:${PARTLY} )?${ANY_VERB}`;
const CARRIES_ON = /^(?:replace|deprecated|obsolete)/;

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
  const isLabel = LABELS_ALONE.test(labelOf(bold)) && !/^ ?[:：]/.test(text.slice(from + bold.length));
  return isLabel ? bold : LABEL.exec(text.slice(from, to))?.[0];
}

function proseFields(passage: Passage, inherited: string): Field[] {
  const written = withoutStruck(passage.opening(FIELD_BYTES));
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
      spans.push({ label: labelOf(label), from: from + label.length, to });
    } else if (previous && (!OPENS_WITH_VERB.test(piece) || CARRIES_ON.test(piece))) previous.to = to;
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
  return columns.map(({ text }, at) => ({ label: labelOf(text), ...withoutStruck(cells[at] ?? NO_CELL), line }));
}

/** A table has a field in each row, or one in each column. */
function rowFields(row: Passage): Field[] {
  const [key = NO_CELL, value = NO_CELL] = row.cells;
  const byColumn = columnFields(row);
  const hasColumn = (name: string): boolean => byColumn.some(({ label }) => label === name);
  const isWide = byColumn.slice(2).some(({ label }) => label !== "");
  if (isWide || (hasColumn("status") && hasColumn("date"))) return byColumn;
  const label = labelOf(key.text);
  const namesColumns = label !== labelOf(value.text) && /^(?:status|date)$/.test(labelOf(value.text));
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
