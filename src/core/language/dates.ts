import { asWords, pattern } from "../base/pattern";
import { ENGLISH } from "./english";
import { LANGUAGES } from "./lexicon";

const MONTH_NAMES = ENGLISH.months.map((_, index) =>
  Object.values(LANGUAGES)
    .flatMap(({ months }) => months?.[index] ?? [])
    .join("|"),
);
const MONTHS = MONTH_NAMES.map((names) => pattern`^(?:${names})$`);

const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|er|º)?`;
const MONTH_NAME = `(?<name>${asWords(MONTH_NAMES.join("|"))})`;
const GAP = "[.,]{0,2}(?: de | of |[ /-])";

const IN_NUMBERS = [
  pattern`(?<!\d)${YEAR}(?<month>\d\d)(?<day>\d\d)(?!\d)`,
  pattern`(?<!\d)${YEAR} ?(?:(?<dash>-)|[/.年–]) ?(?<month>\d\d?) ?[-/.月–] ?(?<day>\d\d?)(?!\d)`,
  // With dots the day comes first everywhere.
  pattern`(?<![\d.])${DAY}\. ?(?<month>\d\d?)\. ?${YEAR}(?!\d)`,
  pattern`(?<![\d/-])(?<first>\d\d?)[/-](?<second>\d\d?)[/-]${YEAR}(?!\d)`,
  // Further in, such numbers are as often a version or a ratio.
  pattern`(?<=^\s*)(?<first>\d\d?)/(?<second>\d\d?)/(?<short>\d\d)(?![\d/])`,
];
/** One look for a month's name spares compiling the four forms that have it. */
const ANY_MONTH = pattern`${MONTH_NAME} ?${GAP}`;
const WITH_NAMES = [
  pattern`(?<!\d)${DAY}${GAP}${MONTH_NAME}${GAP}${YEAR}(?!\d)`,
  pattern`${MONTH_NAME}${GAP}${DAY}${GAP}${YEAR}(?!\d)`,
  pattern`(?<!\d)${YEAR}${GAP}${MONTH_NAME}${GAP}${DAY}(?!\d)`,
  pattern`${MONTH_NAME} ?${GAP}${YEAR}(?!\d)`,
];

function* formsFor(text: string): Iterable<RegExp> {
  yield* IN_NUMBERS;
  if (ANY_MONTH.test(text)) yield* WITH_NAMES;
}

const padded = (number: number): string => String(number).padStart(2, "0");

const isoDate = (year: string, month: number, day: number): string | undefined =>
  month >= 1 && month <= 12 && day >= 1 && day <= 31 ? `${year}-${padded(month)}-${padded(day)}` : undefined;

/** The days that a date may mean, in order. */
function readingsOf({
  short,
  dash,
  year = `20${short}`,
  month,
  name,
  day,
  first,
  second,
}: Partial<Record<string, string>>): string[] {
  const named = name && MONTHS.findIndex((names) => names.test(name)) + 1;
  const on = (some: string | number | undefined, other: string | undefined): string | undefined =>
    isoDate(year, Number(some), Number(other));
  const readings = named
    ? [day ? on(named, day) : `${year}-${padded(named)}`]
    : month
      ? [on(month, day) ?? (dash ? on(day, month) : undefined)]
      : [on(first, second), on(second, first)];
  return [...new Set(readings.flatMap((each) => each ?? []))].sort();
}

export interface FoundDate {
  readonly date: string;
  /** The last day that it may mean. */
  readonly latest: string;
  readonly at: number;
  readonly end: number;
}

/** The first date in a text, and where it stands. 01/02/2026 means two different days, so it gives the year alone. */
export function findDate(text: string): FoundDate | undefined {
  if (!/(?:19|20)\d\d|\d\/\d/.test(text)) return undefined;
  let first: FoundDate | undefined;
  for (const form of formsFor(text)) {
    const { 0: written = "", index: at = 0, groups } = form.exec(text) ?? {};
    const [earliest, other] = groups ? readingsOf(groups) : [];
    if (earliest && at < (first?.at ?? Infinity))
      first = {
        date: other ? earliest.slice(0, 4) : earliest,
        latest: other ?? earliest,
        at,
        end: at + written.length,
      };
    // Nothing can come before it, and nearly every date is of the first forms.
    if (first?.at === 0) break;
  }
  return first;
}

/** As YYYY-MM-DD, or as much of that as is known. */
export const dateIn = (text: string): string | undefined => findDate(text)?.date;

/** The day that opens an entry of a log, with what sets it off. */
export const LEADING_DATE = /^\W?\d{4}-\d\d-\d\d\W?[\s:|—–-]*/;
