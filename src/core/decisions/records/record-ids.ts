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
