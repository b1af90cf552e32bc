import { trailOf } from "../formats/navigation";
import type { Passage } from "../formats/outline";
import type { Document } from "./catalog/document";
import { findDate } from "./dates";
import type { Found } from "./extract/found";
import { recordIdIn } from "./ids";
import { type Claim, claimsIn } from "./records/claims";
import { adrFactsOf, filesIn } from "./records/facts";
import { columnFields, type Field, fieldsIn } from "./records/fields";
import { entryHeader } from "./records/header";
import { claimsOfRecord } from "./records/record-claims";
import { statedDate, statedStatus } from "./records/stated";
import { isDead, isInForce, type Status } from "./status";

/** What a decision says of itself. Whether it still holds also depends on what others say. */
export interface Written {
  readonly status: Status | undefined;
  /** A caveat that the status cannot carry, such as "contested". */
  readonly note?: string | undefined;
  /** Undefined where no line of the file states it. */
  readonly statusLine?: number | undefined;
  readonly date?: string | undefined;
  /** Globs for the code that it governs. */
  readonly files: readonly string[];
}

/** A repo's log keeps decisions as a folder keeps records. Those of a feature are numbered for the feature alone. */
export const isLogEntry = ({ form, id = "" }: Pick<Found, "form" | "id">, { kind, featureId }: Document): boolean =>
  form === "single" && kind === "decision-log" && (featureId === undefined || recordIdIn(id) !== undefined);

function fieldsOf(passages: readonly Passage[]): Field[] {
  const [first] = passages;
  if (first?.kind === "heading") return entryHeader(first.section);
  return first?.kind === "row" ? columnFields(first) : fieldsIn(passages);
}

/** "Rejected: Redis" and "Open the file lazily" give no status. */
const STATUS_ALONE = /^\P{L}*\p{L}+(?:\s*$|[.,(]| [(—–·-]| by\b)/u;

/** In a feature's notes, "status" is as often that of a test or a ticket, so only a plain one is taken. */
function statusOfSingle(fields: readonly Field[]): Status | undefined {
  const plain = fields.filter(({ label, text }) => /^(?:status|verdict)$/.test(label) && STATUS_ALONE.test(text));
  const { status } = statedStatus(plain.slice(0, 1).map((field) => ({ ...field, label: "status" })));
  return status === "unknown" ? undefined : status;
}

/** A log may head an entry, or several, with the day. */
function dateAbove({ section, cells: [firstCell] }: Passage): string | undefined {
  const openings = [firstCell?.text ?? "", ...trailOf(section).map(({ title }) => title)];
  const isAtAnEnd = (text: string, { at, end }: { at: number; end: number }): boolean =>
    at <= 1 || end >= text.length - 1;
  return openings.flatMap((text) => {
    const found = findDate(text);
    return found && isAtAnEnd(text, found) ? found.date : [];
  })[0];
}

function writtenOnRecord({ outline, placement }: Document): Written {
  const facts = adrFactsOf(outline);
  const filedAs = placement.status;
  if (facts.status === undefined) return { ...facts, status: filedAs };
  if (!isDead(filedAs) || !isInForce(facts.status)) return facts;
  return facts.status === "unknown" ? { ...facts, status: filedAs } : { ...facts, note: `its folder says ${filedAs}` };
}

export function writtenOn(found: Found, document: Document): Written {
  const { form, passages, entry } = found;
  if (form === "record") return writtenOnRecord(document);
  if (entry) return { status: entry.status, note: entry.note, date: entry.date, files: [] };
  if (form === "rule") return { status: undefined, files: [] };
  const fields = fieldsOf(passages);
  const stated = isLogEntry(found, document) ? statedStatus(fields) : { status: statusOfSingle(fields) };
  const inLog = document.kind === "decision-log" ? passages[0] : undefined;
  const date = statedDate(fields.filter(({ label }) => label !== "")) ?? (inLog && dateAbove(inLog));
  return { ...stated, date, files: filesIn(fields) };
}

/** What a record or an entry of a log says of its relation to others. */
export function claimsOn(found: Found, document: Document): readonly Claim[] {
  if (found.form === "record") return claimsOfRecord(document.outline);
  return isLogEntry(found, document) ? fieldsOf(found.passages).flatMap(claimsIn) : [];
}
