import { globalPattern } from "../../base/pattern";

/** A mention of another record: by file, by number, or by both as in `[ADR-7](007-x.md)`. */
export interface Reference {
  readonly file?: string | undefined;
  readonly number?: number | undefined;
  readonly written: string;
  /** Its offset in the text. */
  readonly at: number;
}

const NOT_IN_A_PATH = String.raw`(?<![\w./-])`;
const LINK = String.raw`\[(?<label>[^[\]]{0,200})\]\(<?(?<link>[^()#<>]{1,300})(?:[#>][^()]{0,100})?\)`;
const FILE = String.raw`${NOT_IN_A_PATH}(?<file>[\w./-]{1,200}\.(?:mdx?|markdown))\b`;
/** "ADR-7", or several as in "ADR-040/041". */
const NUMBERS = String.raw`\bADRs?[-_ ]?#?(?<numbers>\d{1,5}(?:/\d{2,5}){0,9})(?!\.?\d)`;
/** A file name without its extension. */
const SLUG = String.raw`${NOT_IN_A_PATH}(?<slug>(?:adr|\d{3,8}|\d{4}-\d\d-\d\d)-[a-z][\w-]{1,200})`;
const REFERENCE = globalPattern`${LINK}|${FILE}|${NUMBERS}|${SLUG}`;
const NUMBER_IN_LABEL = /^(?:ADR[-_ ]?#?)?(\d{1,5})(?![\d-])/i;

export function decodeLink(link: string): string {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

export function referencesIn(text: string): Reference[] {
  return [...text.matchAll(REFERENCE)].flatMap(({ 0: written, index: at, groups = {} }): Reference[] => {
    const { label = "", link, file, numbers, slug } = groups;
    if (numbers) return numbers.split("/").map((number) => ({ number: Number(number), written, at }));
    if (link === undefined) return [{ file: file ?? slug, written, at }];
    const number = NUMBER_IN_LABEL.exec(label)?.[1];
    return [{ file: decodeLink(link.trim()), number: number ? Number(number) : undefined, written, at }];
  });
}

/** The number in an ADR's file name. A date is not a number, and titles are not trusted: they get copied. */
export function numberInName(stem: string): number | undefined {
  const digits = /^(?:adr[-_ ]?)?(\d{1,5})(?!\d|-\d\d-\d\d)/i.exec(stem)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
