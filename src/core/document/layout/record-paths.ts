import { anyOf, pattern } from "../../base/pattern";
import { fileNameOf, folderOf, stemOf } from "./paths";
import type { FolderStatus, Placement } from "./placement";

/** What the path of a file among the records tells: whether it is one, and its id, status and date. */

const QUALIFIER = anyOf`architectur(?:e|al), arch, design, tech(?:nical)?, engineering, project, product, key`;
export const DECISIONS = anyOf`decisions?[-_ ]?(?:records?|logs?), d[eé]cisions, decisiones, decis[oõ]es, (?:architektur)?entscheidungen, 意思決定, 决策(?:记录)?`;
export const RECORD_FOLDER = String.raw`(?:[._]|\d{1,2}[-_.])?${anyOf`m?adrs?, adrs?[-_](?:records|log|docs), \w{1,20}[-_]adrs?, (?:${QUALIFIER}[-_ ]?){0,2}${DECISIONS}, (?:${QUALIFIER}[-_ ])?decision, architecture[-_]records`}`;
export const RFC_FOLDER = "(?:[._]|[a-z]{1,20}[-_])?rf[cd]s?";
export const FEATURE_FOLDER = anyOf`features?, epics?, specs, changes`;
export const HOLDS_RECORDS = pattern`^(?:${RECORD_FOLDER}|${RFC_FOLDER})$`;

const ISO_DATE = /^(?:[a-z]{2,8}[-_])?((?:19|20)\d\d)([-_.]?)(0[1-9]|1[0-2])\2(0[1-9]|[12]\d|3[01])(?:\d{4,6})?(?!\d)/i;

export function dateInName(name: string): string | undefined {
  const [, year, , month, day] = ISO_DATE.exec(name) ?? [];
  return year && `${year}-${month}-${day}`;
}

const ID_ENDS = String.raw`[a-z]?(?![a-z\d])`;
const ID_FORMS = [
  pattern`^(?:[a-z]{1,12}[-_]){0,2}(?:m?adr|rf[cd])(?:[-_ ]?\d{1,6}|(?:[-_][a-z]{1,20}){1,2}[-_]\d{3,6})${ID_ENDS}`,
  pattern`^\d{1,6}${ID_ENDS}`,
  // Any other prefix is told from a title's first word, as in "http2-push", by its padded number.
  pattern`^[a-z]{1,12}[-_]?(?:0\d{1,5}|\d{4})${ID_ENDS}`,
  /^[A-Z]{1,8}-\d{1,6}[a-z]?(?![A-Za-z\d])/,
];

const idInName = (name: string): string | undefined =>
  dateInName(name) ? undefined : ID_FORMS.map((form) => form.exec(name)?.[0]).find(Boolean);

/** Whether a file or folder is filed by a number or a date. */
const isFiled = (name: string): boolean => (dateInName(name) ?? idInName(name)) !== undefined;

const STATUS_FOLDERS = Object.entries({
  accepted: anyOf`accepted, approved, adopted, active, implement(?:ed|able), completed?, done, final, finished`,
  proposed: anyOf`drafts?, proposed, pending, provisional, deferred, postponed, wip, (?:in|under)[-_]review`,
  rejected: anyOf`rejected, declined, withdrawn, abandoned`,
  deprecated: anyOf`deprecated, obsoleted?, retired, archived?`,
  superseded: anyOf`super[sc]eded, replaced`,
}).map(([status, names]) => ({ status: status as FolderStatus, names: pattern`^(?:\d{1,2}[-_.]|_)?${names}$` }));

export const statusOfFolder = (name: string): FolderStatus | undefined =>
  STATUS_FOLDERS.find(({ names }) => names.test(name))?.status;

const FILLER = anyOf`[lm]?adr, dr, [a-z]ep, rf[cd], architectur(?:e|al), decision, record, 0+(?!0), 9{3,5}, x+(?!x), n+(?!n), y{4}, mm, dd`;
const TEMPLATES = [
  pattern`^_?(?:${FILLER}[-_.]?){0,5}(?:templates?|skeleton|vorlage|mod[eè]le|modelo|plantilla)(?:[-_.](?:${FILLER}|bare|minimal|full|short|long|[a-z]{2}))*$`,
  pattern`[-_](?:adr|rfc|0{3,4}|x{3,4}|n{3,4})[-_]template$|\.template$`,
  // The blank that is copied for each new record.
  pattern`^(?:adr|rfc)?[-_]?(?:0{2,5}|x{3,5})[-_](?:(?:short|my)[-_])?(?:title|name|slug|example|sample|feature)$`,
  pattern`^(?:[a-z]{2,8}[-_])?(?:0{3,5}|n{3,5})$|^(?:adr[-_])?(?:n{3,5}|y{4}-?mm-?dd)[-_]`,
];
const INDEX = pattern`^_(?!_)|^(?:(?:adr|rfc|decision)s?[-_]|0+[-_])?${anyOf`readme(?:[._-][a-z]{2}(?:[-_][a-z]{2})?)?, index(?:[-_]by[-_]\w+)?, toc, backlog, summary, nav, skill`}$`;
const LISTS_THEM = /^(?:readme|_?index)$/i;
const GUIDE = pattern`^${anyOf`contributing, changelog, license, faq, glossary, about, overview, intro(?:duction)?, (?:(?:adr|rfc)[-_])?(?:process|guide|guidelines|how-?to)`}$`;
const LOG = pattern`^(?:adrs?|decisions|(?:adr|decisions?)[-_]?log)$`;
/** The file that stands for its folder. */
const MAIN_FILE = pattern`^${anyOf`readme, _?index, adr, rfc, decision, proposal, record`}$`;
const ASSETS = pattern`^${anyOf`assets, attachments, images?, img, diagrams, appendix, appendices`}$`;
const SUPPORTING_FOLDER = pattern`${ASSETS.source}|^${anyOf`research, design, guides?, notes, references?, resources`}$`;

const EXAMPLES = /^(?:examples?|samples?)$/i;
const YEAR = /^(?:19|20)\d\d$/;

export const isTemplate = (name: string): boolean => TEMPLATES.some((each) => each.test(name));

type RecordPlacement = Pick<Placement, "kind" | "recordId" | "recordName" | "status" | "date">;

/** `path` starts at the folder that makes it look like a record. Undefined for a template, or an index that gives no statuses. */
export function placeAmongRecords(path: string): RecordPlacement | undefined {
  const stem = stemOf(path);
  const folders = folderOf(path).split("/");
  const parent = fileNameOf(folderOf(path));
  const isShelf = HOLDS_RECORDS.test(parent) || SUPPORTING_FOLDER.test(parent) || statusOfFolder(parent);
  const mayBeOwnFolder = folders.length > 1 && !isShelf && !YEAR.test(parent);
  const isMain = mayBeOwnFolder && (MAIN_FILE.test(stem) || stem === parent);
  const name = isMain ? parent : stem;
  if (LISTS_THEM.test(name)) return { kind: "manifest" };
  if (isTemplate(name) || INDEX.test(name) || (mayBeOwnFolder && isTemplate(parent))) return undefined;
  if (LOG.test(name)) return { kind: "decision-log" };
  // Directly among the records, "design" or "research" is an area like any other.
  const isSupporting = folders.slice(2).some((folder) => SUPPORTING_FOLDER.test(folder)) || ASSETS.test(parent);
  if (GUIDE.test(name) || EXAMPLES.test(parent) || (isSupporting && !isFiled(name))) return { kind: "docs" };
  return {
    kind: "adr",
    recordId: idInName(name) ?? (isMain && isFiled(name) ? name : undefined),
    recordName: name,
    status: folders.map(statusOfFolder).findLast(Boolean),
    date: dateInName(name) ?? dateInName(parent),
  };
}
