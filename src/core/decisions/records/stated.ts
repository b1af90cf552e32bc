import { clip, head, oneLine } from "../../text/clipping";
import { dateIn, findDate } from "../dates";
import { advances, type Status, statusIn } from "../status";
import { type Field, OPENS_WITH_VERB } from "./fields";

/** The status and the date that some fields state. */

export interface StatedStatus {
  /** `unknown` for one that is written but not understood. */
  readonly status: Status | undefined;
  readonly note?: string | undefined;
  readonly statusLine?: number | undefined;
}

const DATE_CHARS = 200;
const QUOTED_CHARS = 80;

/** A badge says it in its words, or else in its file's name. */
function badgeIn({ label, text, marks }: Field): Status | undefined {
  const said = marks.flatMap(({ kind, at, end, target = "" }) => {
    if (kind !== "image") return [];
    const [words, name] = [text.slice(at, end), target.replace(/\?.*|.*\//g, "").replace(/%20|[-_]+/g, " ")];
    const isOfStatus = label === "status" || /^(?:adr |decision )?status\b/i.test(name) || /^status\b/i.test(words);
    return isOfStatus ? [words, name] : [];
  });
  return said.map(statusIn).find(Boolean);
}

function notUnderstood(fields: readonly Field[]): StatedStatus {
  // "Supersedes ADR-3" stands under Status without being one.
  const written = fields.filter(({ label, text }) => label === "status" && !OPENS_WITH_VERB.test(text));
  const field = written.findLast(({ text }) => /^[{[<]/.test(text)) ?? written.find(({ text }) => text.trim() !== "");
  const [blank] = fields.some(({ label, text }) => label === "status" && text.trim() !== "") ? [] : written;
  if (blank) return { status: "unknown", note: "its status is not filled in", statusLine: blank.line };
  if (!field) return { status: undefined };
  const note = `its status is not understood: "${clip(oneLine(field.text), QUOTED_CHARS)}"`;
  return { status: "unknown", note, statusLine: field.line };
}

/** The first field that states a status, unless later ones are a history that moves it on. */
export function statedStatus(fields: readonly Field[]): StatedStatus {
  let current: { status: Status; statusLine: number } | undefined;
  for (const field of fields) {
    const status = (field.label === "status" ? statusIn(field.text) : undefined) ?? badgeIn(field);
    if (status && (!current || advances(current.status, field.text))) current = { status, statusLine: field.line };
  }
  return current ?? notUnderstood(fields);
}

/** A line that is nothing but a date. */
function dateAlone(text: string): string | undefined {
  const found = text.length < DATE_CHARS ? findDate(text) : undefined;
  return found && !/\p{L}{3}/u.test(text.slice(0, found.at) + text.slice(found.end)) ? found.date : undefined;
}

export function statedDate(fields: readonly Field[]): string | undefined {
  const firstIn = (label: RegExp, read: (text: string) => string | undefined): string | undefined =>
    fields.map((field) => (label.test(field.label) ? read(field.text) : undefined)).find(Boolean);
  const near = (text: string): string | undefined => dateIn(head(text.trim(), DATE_CHARS));
  return (
    firstIn(/^date$/, near) ??
    firstIn(/^(?:status|accepted|approved)$/, near) ??
    firstIn(/^$/, dateAlone) ??
    firstIn(/^(?:last[ -])?(?:updated?|modified|revdate)$/, near)
  );
}
