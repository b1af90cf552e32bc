const MOST_PERIODS = 18;
const MONTH_NAMES = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** A stretch of whole months, such as "2026-01" to "2026-03". */
export interface Period {
  readonly from: string;
  readonly to: string;
  readonly year: string;
  /** The month or quarter; empty for a whole year. */
  readonly part: string;
}

/** The first and last month that a date may mean: some give only a year. */
export const monthsOf = (date: string): [string, string] =>
  date.length > 4 ? [date.slice(0, 7), date.slice(0, 7)] : [`${date}-01`, `${date}-12`];

const countOf = (month: string): number => Number(month.slice(0, 4)) * 12 + Number(month.slice(5, 7)) - 1;

const monthAt = (count: number): string =>
  `${String(Math.floor(count / 12)).padStart(4, "0")}-${String((count % 12) + 1).padStart(2, "0")}`;

export const monthName = (month: string): string => `${MONTH_NAMES[countOf(month) % 12]} ${month.slice(0, 4)}`;

function periodAt(step: number, months: number): Period {
  const [from, inYear] = [monthAt(step * months), step % (12 / months)];
  const part = months === 1 ? (MONTH_NAMES[inYear] as string) : months === 3 ? `Q${inYear + 1}` : "";
  return { from, to: monthAt((step + 1) * months - 1), year: from.slice(0, 4), part };
}

/** Months, quarters or years: the finest that cover the dates in a few columns. */
export function periodsFor(dates: readonly string[]): Period[] {
  const counts = [...new Set(dates.flatMap(monthsOf))].sort().map(countOf);
  const [first, last] = [counts[0], counts.at(-1)];
  if (first === undefined || last === undefined) return [];
  for (const months of [1, 3, 12]) {
    const start = Math.floor(first / months);
    const length = Math.floor(last / months) - start + 1;
    if (length <= MOST_PERIODS) return Array.from({ length }, (_, index) => periodAt(start + index, months));
  }
  // One mistyped year must not bring a thousand empty columns.
  return [...new Set(counts.map((count) => Math.floor(count / 12)))].map((year) => periodAt(year, 12));
}

export function periodOf(date: string | undefined, periods: readonly Period[]): Period | undefined {
  if (!date) return undefined;
  const [first, last] = monthsOf(date);
  return periods.find(({ from, to }) => from <= first && last <= to);
}
