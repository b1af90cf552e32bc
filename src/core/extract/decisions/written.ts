import { compareText } from "../../base/collections";
import { memo } from "../../base/memo";
import { matchesIn, upTo } from "../../base/pattern";
import { clip, head, oneLine } from "../../base/strings";
import { sliceOf } from "../../document/formats/format";
import { subtreeOf, trailOf } from "../../document/navigation";
import type { Outline, Passage } from "../../document/outline";
import { findDate, type FoundDate, LEADING_DATE } from "../../language/dates";
import { recordIdIn } from "../../language/ids";
import { advances, isDead, isInForce, type Status, statusIn } from "../../language/statuses";
import { openingVerbOf } from "../../language/verbs";
import type { Document } from "../document";
import { columnFields, entryHeader, type Field, fieldsIn, isInHeader, recordHeader } from "../fields";
import type { Found } from "./wording";

/** The status and the date that some fields state. */

export interface StatedStatus {
  /** `unknown` for one that is written but not understood. */
  readonly status: Status | undefined;
  readonly note?: string | undefined;
  readonly statusLine?: number | undefined;
}

const DATE_CHARS = 200;
const TOP_PASSAGES = 8;
const QUOTED_CHARS = 80;

/** A badge says it in its words, or else in its file's name. */
function badgeIn({ label, text, marks }: Field): Status | undefined {
  const said = marks.flatMap(({ kind, at, end, target = "" }) => {
    if (kind !== "image") return [];
    const [words, name] = [text.slice(at, end), target.replace(/\?.*|[^?]*\//g, "").replace(/%20|[-_]+/g, " ")];
    const isOfStatus = label === "status" || /^(?:adr |decision )?status\b/i.test(name) || /^status\b/i.test(words);
    return isOfStatus ? [words, name] : [];
  });
  return said.map(statusIn).find(Boolean);
}

function notUnderstood(fields: readonly Field[]): StatedStatus {
  // "Supersedes ADR-3" stands under Status without being one.
  const written = fields.filter(({ label, text }) => label === "status" && !openingVerbOf(text));
  const field = written.findLast(({ text }) => /^[{[<]/.test(text)) ?? written.find(({ text }) => text.trim() !== "");
  const [blank] = fields.some(({ label, text }) => label === "status" && text.trim() !== "") ? [] : written;
  if (blank) return { status: "unknown", note: "its status is not filled in", statusLine: blank.line };
  if (!field) return { status: undefined };
  const note = `its status is not understood: "${clip(oneLine(field.text), QUOTED_CHARS)}"`;
  return { status: "unknown", note, statusLine: field.line };
}

const [FEWEST_IN_A_MENU, BARE_STATUS] = [3, /^\P{L}*\p{L}+\W*$/u];

/** Of a menu of statuses, in a line or a list, the one in bold. A list with no dates and no mark is no history. */
function pickedIn(fields: readonly Field[]): readonly Field[] {
  const entries = fields
    .flatMap((field) =>
      field.label !== "status"
        ? []
        : matchesIn(field.text, /[^|/\n]+/g).map(({ 0: text, index }) => ({
            ...field,
            ...sliceOf(field, index, index + text.length),
          })),
    )
    .filter(({ text }) => BARE_STATUS.test(text) && !/\d/.test(text) && statusIn(text));
  const statuses = new Set(entries.map(({ text }) => statusIn(text)));
  const picked = entries.filter(({ marks }) => marks.some(({ kind }) => kind === "strong"));
  if (statuses.size < FEWEST_IN_A_MENU) return fields;
  if (picked.length === 1) return picked;
  const isMenu = statuses.has("accepted") && statuses.has("rejected") && entries[0]?.line !== entries[1]?.line;
  return isMenu
    ? entries.slice(0, 1).map((field) => ({ ...field, text: entries.map(({ text }) => text.trim()).join(" | ") }))
    : fields;
}

/** The first field that states a status, unless later ones are a history that moves it on. */
function statedStatus(written: readonly Field[]): StatedStatus {
  const fields = pickedIn(written);
  let current: { status: Status; statusLine: number } | undefined;
  for (const field of fields) {
    const status = (field.label === "status" ? statusIn(field.text) : undefined) ?? badgeIn(field);
    if (status && (!current || advances(current.status, field.text))) current = { status, statusLine: field.line };
  }
  return current ?? notUnderstood(fields);
}

/** A line that is nothing but a date. */
function dateAlone(text: string): FoundDate | undefined {
  const found = text.length < DATE_CHARS ? findDate(text) : undefined;
  return found && !/\p{L}{3}/u.test(text.slice(0, found.at) + text.slice(found.end)) ? found : undefined;
}

function statedDate(fields: readonly Field[]): FoundDate | undefined {
  const firstIn = (label: RegExp, read: (text: string) => FoundDate | undefined): FoundDate | undefined =>
    fields.map((field) => (label.test(field.label) ? read(field.text) : undefined)).find(Boolean);
  const near = (text: string): FoundDate | undefined => findDate(head(text.trim(), DATE_CHARS));
  return (
    firstIn(/^date$/, near) ??
    firstIn(/^(?:status|accepted|approved)$/, near) ??
    firstIn(/^(?:|introduced|proposed|drafted|written|submitted|published)$/, dateAlone) ??
    firstIn(/^(?:last[ -])?(?:updated?|modified|revdate)$/, near)
  );
}

const dating = (found: FoundDate | undefined): Pick<Written, "date" | "latest"> => ({
  date: found?.date,
  latest: found?.latest,
});

/** The date below a file's title, which its single decisions share. */
export const dateAtTopOf = memo(({ sections }: Outline): string | undefined => {
  const top = sections.slice(0, 2).filter((section) => section.level <= 1 && isInHeader(section));
  return statedDate(
    fieldsIn(top.flatMap(({ passages }) => passages.slice(0, TOP_PASSAGES))).filter(({ label }) => label === "date"),
  )?.date;
});

/** What a record's own header says. Whether it still holds also depends on the other records. */
export interface AdrFacts extends StatedStatus, Pick<Written, "date" | "latest"> {
  /** The words of its Feature field that could be feature ids. */
  readonly features: readonly string[];
  /** Globs for the code that it governs. */
  readonly files: readonly string[];
}

const REMARK = /\([^()]*\)/g;
const REMARK_BEGINS = / [—–] |\. /;
const BETWEEN_FEATURES = /[;,+&]| and | \/ |\n- /;
const FEATURE_ID = /[\p{L}\p{N}][\p{L}\p{N}._-]*/u;

/** "checkout (slice 2), docs/feature/refunds/ — a remark" names two. */
function featuresIn(text: string): string[] {
  const named = upTo(text.replace(REMARK, "").replace(/\n(?!- )/g, " "), REMARK_BEGINS).toLowerCase();
  const ids = named
    .split(BETWEEN_FEATURES)
    .map((part) => FEATURE_ID.exec(part.split(/\bfeatures?\//).at(-1) ?? "")?.[0]);
  return ids.flatMap((id) => id?.replace(/\.$/, "") ?? []);
}

const FILES_LABEL = /^(?:(?:affected|governed)[ _-])?(?:files|paths)$|^globs$|^appl(?:y|ies)[ _-]?to$/;
const MOST_GLOBS = 100;
/** A comma inside braces belongs to its glob. */
const GLOB = /(?:\{[^{}\s]*\}|[^\s,;"'`{}])+/g;
const LIKE_A_PATH = /^(?!n\/a$|https?:|\W+$)(?=.*(?:[/*]|\.\w))/i;

const globsIn = (text: string): string[] =>
  (text.match(GLOB) ?? []).map((glob) => glob.replace(/^\.\/|\.$/g, "")).filter((glob) => LIKE_A_PATH.test(glob));

/** Where some are set as code, the rest is a remark. Outside code, a pair of `**` has been read as bold. */
function globsOf({ text, marks }: Field): string[] {
  const code = marks.filter(({ kind }) => kind === "code");
  if (code.length > 0) return code.flatMap(({ at, end }) => globsIn(text.slice(at, end)));
  const edges = marks.filter(({ kind }) => kind === "strong").flatMap(({ at, end }) => [at, end]);
  return globsIn([0, ...edges].map((from, index) => text.slice(from, edges[index])).join("**"));
}

const filesIn = (fields: readonly Field[]): string[] =>
  fields
    .filter(({ label }) => FILES_LABEL.test(label))
    .flatMap(globsOf)
    .slice(0, MOST_GLOBS);

/** The Cosmos template has no date, but a changelog. */
function dateInChangelog({ sections }: Outline): FoundDate | undefined {
  const log = sections.find(({ title }) => /^change ?log$/i.test(title));
  const changes = log
    ? subtreeOf(log)
        .flatMap(({ passages }) => passages)
        .slice(1, 20)
    : [];
  return changes
    .flatMap((change) => findDate(change.opening(80).text) ?? [])
    .sort((a, b) => compareText(a.latest, b.latest))[0];
}

export const adrFactsOf = memo((outline: Outline): AdrFacts => {
  const fields = recordHeader(outline);
  const declared = [...outline.fields].flatMap(([key, value]) => (FILES_LABEL.test(key) ? globsIn(value) : []));
  return {
    ...statedStatus(fields),
    ...dating(statedDate(fields) ?? dateInChangelog(outline)),
    features: fields.flatMap(({ label, text }) => (/^features?(?: id)?$/.test(label) ? featuresIn(text) : [])),
    files: declared.length > 0 ? declared.slice(0, MOST_GLOBS) : filesIn(fields),
  };
});

/** What a decision says of itself. Whether it still holds also depends on what others say. */
export interface Written {
  readonly status: Status | undefined;
  /** A caveat that the status cannot carry, such as "contested". */
  readonly note?: string | undefined;
  /** Undefined where no line of the file states it. */
  readonly statusLine?: number | undefined;
  readonly date?: string | undefined;
  /** The last day that the date may mean: 04/05/2024 is only known to be in 2024, but is not after May. */
  readonly latest?: string | undefined;
  /** Globs for the code that it governs. */
  readonly files: readonly string[];
}

/** A repo's log keeps decisions as a folder keeps records. Those of a feature are numbered for the feature alone. */
export const isLogEntry = ({ form, id = "" }: Pick<Found, "form" | "id">, { kind, featureId }: Document): boolean =>
  form === "single" && kind === "decision-log" && (featureId === undefined || recordIdIn(id) !== undefined);

export function fieldsOf(passages: readonly Passage[]): Field[] {
  const [first] = passages;
  if (first?.kind === "heading") return entryHeader(first.section);
  return first?.kind === "row" ? columnFields(first) : fieldsIn(passages);
}

/** "Rejected: Redis" and "Open the file lazily" give no status. */
const STATUS_ALONE = /^\P{L}*\p{L}+(?:\s*$|[.,(]| [(—–·-]| by\b)/u;

/** In a feature's notes, "status" is as often that of a test or a ticket, so only a plain one is taken. */
function statusOfSingle(fields: readonly Field[]): Status | undefined {
  const plain = fields.filter(({ label, text }) => /^(?:status|verdict)$/.test(label) && STATUS_ALONE.test(text));
  if (!statusIn(STATUS_ALONE.exec(plain[0]?.text ?? "")?.[0] ?? "")) return undefined;
  const { status } = statedStatus(plain.slice(0, 1).map((field) => ({ ...field, label: "status" })));
  return status === "unknown" ? undefined : status;
}

/** A log may head an entry, or several, with the day. */
function dateAbove(passage: Passage): FoundDate | undefined {
  const {
    section,
    cells: [firstCell],
  } = passage;
  const openings = [
    firstCell?.text ?? LEADING_DATE.exec(passage.text)?.[0].trim() ?? "",
    ...trailOf(section).map(({ title }) => title),
  ];
  const isAtAnEnd = (text: string, { at, end }: { at: number; end: number }): boolean =>
    at <= 1 || end >= text.length - 1;
  return openings.flatMap((text) => {
    const found = findDate(text);
    return found && isAtAnEnd(text, found) ? found : [];
  })[0];
}

function writtenOnRecord({ outline, placement, listedStatus }: Document): Written {
  const facts = adrFactsOf(outline);
  const filedAs = placement.status;
  if (facts.status === undefined) return { ...facts, status: listedStatus?.() ?? filedAs };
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
  return { ...stated, ...dating(date), files: filesIn(fields) };
}
