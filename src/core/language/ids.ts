import { pattern } from "../base/pattern";

/** The ids by which a document numbers its own decisions. */

const NUMBER = String.raw`\d{1,4}(?:[.-]\d{1,4}){0,3}[a-z]?\b(?!\.[a-z])`;
const GROUPS = "(?:-[A-Z]{1,8}){0,2}";
/** These number other things: records, definitions of done, criteria, stories, questions. */
const OTHER_KINDS = "(?!(?:ADR|RFC|DO[DR]|OD|ID|DQ|AC|US|OQ|KPI)(?![A-Z]))";

// Without a hyphen nearly any letters round a D are a product, as MD5 and DB2 are.
const DECISION_FORMS = [
  `(?:D{1,3}|[AW]D)${NUMBER}`,
  String.raw`D[A-Z]{1,2}\d{1,2}(?=\])`,
  `[A-Z]{0,3}D[A-Z]{0,2}${GROUPS}-[A-Z]{0,2}${NUMBER}`,
  `[A-Z]{1,4}${GROUPS}-D${NUMBER}`,
  `Decision (?:#|[A-Z]{1,4}-?)?${NUMBER}`,
  // A word in place of the number must be set off, or "D-Bus is slow" would be one.
  String.raw`D-(?:[a-z][a-z\d-]{1,30}|[A-Z][A-Z-]{1,30})(?=[\]:]| [—–/(]|$)`,
];

/** The source of a pattern for D1, DD-1, DWD-01, D-CBQ-D1, D-auth and the like. */
export const DECISION_ID = `${OTHER_KINDS}(?:${DECISION_FORMS.join("|")})`;
/** A question is a decision once it has its answer. */
export const QUESTION_ID = `(?:[OD]?Q-?[A-Z]{0,2}|Question )${NUMBER}`;

const opening = (source: string): ((text: string) => string | undefined) => {
  const pattern = new RegExp(`^${source}`);
  return (text) => pattern.exec(text)?.[0];
};

export const decisionIdIn = opening(DECISION_ID);
export const questionIdIn = opening(QUESTION_ID);

/** Under a heading that says these are decisions, whatever is shaped like an id is one. */
export const anyIdIn = opening(
  `(?!ADR|RFC)(?:[A-Z]{1,5}${GROUPS}-[A-Z]{0,2}|[A-Z]{1,2}(?=\\d{1,2}-\\d)|[A-Z](?=\\d{1,2}(?::| [—–]|$))|[A-Z]{1,3}(?=\\d{1,2}\\]))${NUMBER}`,
);

/** A log numbers its entries as a folder does its records. */
export const recordIdIn = opening(String.raw`(?:[A-Z]{2,8}-)?(?:ADR|RFC)[- ]?(?:[A-Z]{1,8}-)?${NUMBER}`);

/** The id of a record or of a log's entry. It is all of its letters, prefix and digits. */
export interface RecordId {
  /** In lower case: the "acme" of ACME-ADR-7. People leave it out. */
  readonly owner: string;
  /** Undefined where only a number is written, or another prefix. */
  readonly kind: "adr" | "rfc" | undefined;
  /** In lower case: the "pay" of ADR-PAY-007, the "d" of D-001. Each series has numbers of its own. */
  readonly series: string;
  readonly number: number;
  /** The "b" of ADR-012b, the ".1" of ADR-012.1. */
  readonly suffix: string;
}

const ID =
  /^(?:(?<owner>(?:[a-z]+[-_])*?)m?(?<kind>adr|rf[cd])s?(?![a-z]))?(?<series>[^\d]*)(?<digits>\d{1,6})(?<suffix>[a-z]|\.\d{1,2})?$/;
const LONGEST_ID = 80;

const bare = (words: string): string => words.match(/[a-z]+/g)?.join("-") ?? "";

export function recordIdOf(written: string): RecordId | undefined {
  const parts = written.length > LONGEST_ID ? undefined : ID.exec(written.toLowerCase())?.groups;
  if (!parts) return undefined;
  const { owner = "", kind, series = "", digits, suffix = "" } = parts;
  return {
    owner: bare(owner),
    kind: kind === undefined ? undefined : kind === "adr" ? kind : "rfc",
    series: bare(series),
    number: Number(digits),
    suffix,
  };
}

/** Ids that differ in this are never the same. */
export const numberKeyOf = ({ number, suffix }: RecordId): string => `${number}${suffix}`;

/** Whether a written id may mean a record's. Inside a series, its name may be left out. */
export const mayMean = (written: RecordId, id: RecordId, own: RecordId | undefined): boolean =>
  (written.owner === "" || written.owner === id.owner) &&
  (written.kind === undefined || id.kind === undefined || written.kind === id.kind) &&
  (written.series === id.series || (written.series === "" && id.series === own?.series));

const KIND = "(?:[a-z]{2,12}-){0,2}(?:M?ADR|RF[CD]|[JKPS]EP|[EK]IP|(?:Architectur(?:e|al) )?Decision Record)";
const NUMBER_OF_A_TITLE = String.raw`(?:(?:-[a-z]{1,20}){1,2}-(?=\d{3})|[-_ –]?#?| n[°º] ?)(?:\d{1,6}(?:[a-z]|\.\d\d?)?|x{1,4}|n{3,4})`;
const STOP = "[.:—–-] +|[：、] *";
const NAMED_NUMBER = String.raw`${KIND}(?:${NUMBER_OF_A_TITLE}\]?(?: ?(?:${STOP})| +)|\]?(?: ?(?:[:—–] +|： *)| - +))`;
// Without punctuation only a padded number is one: "2 replicas" is a title.
const BARE_NUMBER = String.raw`\d{1,4}(?: ?:|[.)\]]| [—–-]) +|\d{1,4}[：、．] *|0\d{2,3}(?: +|-)`;
const NUMBER_IN_TITLE = pattern`^\[?(?:${NAMED_NUMBER}|${BARE_NUMBER})(?=\S)`;
/** NWD-002, but not SHA-256. */
const OTHER_ID = /^\[?[A-Z]{1,8}-(?:0\d{1,5}\]?(?: ?[.:—–-])?|\d{1,5}(?:\]| ?[:—–])) +(?=\S)/;

/** "ADR-007: Use X", "7. Use X" and "ADR: Use X" are all "Use X". */
export const withoutRecordNumber = (title: string): string =>
  title.replace(NUMBER_IN_TITLE.test(title) ? NUMBER_IN_TITLE : OTHER_ID, "");

/** The same for "DD-03" and "dd3", and not for "D1.2" and "D12". */
export const idKeyOf = (id: string): string =>
  (id.toLowerCase().match(/\p{L}+|\d+/gu) ?? []).map((piece) => piece.replace(/^0+(?=\d)/, "")).join(" ");

/** In a record, "decision 2", "D2" and a heading numbered 2 are all one. */
export const partKeyOf = (id: string): string => idKeyOf(id).replace(/^(?:decision|d) (?=\d)/, "");
