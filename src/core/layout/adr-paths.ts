import { stemOf } from "./paths";

/** How an ADR is told from other Markdown by its path. */

const anyOf = (...choices: readonly RegExp[]): string => `(?:${choices.map(({ source }) => source).join("|")})`;
const inFolderNamed = (...names: readonly RegExp[]): RegExp => new RegExp(`(?:^|/)${anyOf(...names)}/`, "i");

const ADR_FOLDER = inFolderNamed(/adrs?/, /(?:architectur(?:e|al)[-_])?(?:decisions|decision[-_]records)/);
const SAMPLE_FOLDER = inFolderNamed(/_*(?:fixtures?|templates?|tests?)_*/, /test-?data/, /(?:integration|e2e)-tests?/);

const ADR_NAMES = [
  /(?:^|\/)adr[-_ ]?\d[^/]*$/i,
  // Without a number, only where design is recorded: elsewhere "adr-guide.md" is about ADRs.
  /(?:^|\/)(?:architecture|design|features?\/[^/]+)\/(?:.*\/)?adr[-_][^/]*$/i,
  // Numbered as adr-tools does it, which a year or a date is not.
  /(?:^|\/)architecture\/(?!20\d\d)\d{3,4}-[^/]*$/i,
];

/** Stems of what lies among the records without being one. */
const NOT_RECORDS = [
  /^_/,
  /^(?:adrs?[-_])?(?:readme|index|toc|backlog|summary)$/i,
  /^(?:(?:m?adr|decision|0+|x+|n+)[-_]?){0,3}template(?:[-_](?:bare|minimal|full|short|long))*$/i,
];

export const isInAdrFolder = (path: string): boolean => ADR_FOLDER.test(path);

export const isNamedLikeAnAdr = (path: string): boolean => ADR_NAMES.some((name) => name.test(path));

/** False for the templates, indexes and test fixtures that lie where ADRs do. */
export const isAdrRecord = (path: string): boolean =>
  !SAMPLE_FOLDER.test(path) && !NOT_RECORDS.some((name) => name.test(stemOf(path)));
