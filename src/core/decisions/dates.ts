import { pattern } from "../base/pattern";

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const YEAR = String.raw`((?:19|20)\d\d)`;
const YEAR_FIRST = pattern`(?<!\d)${YEAR}[-/.]?(0[1-9]|1[0-2])[-/.]?(0[1-9]|[12]\d|3[01])(?!\d)`;
const DAY = String.raw`(?:(\d\d?)(?:st|nd|rd|th)?,? )?`;
const MONTH_NAMED = pattern`\b${DAY}(${MONTHS.join("|")})[a-z]{0,6}\.?,? ${DAY}${YEAR}\b`;

/** The first date in a text, as YYYY-MM-DD. 01/02/2026 is left alone: it means two different days. */
export function dateIn(text: string): string | undefined {
  const numeric = YEAR_FIRST.exec(text);
  if (numeric) return numeric.slice(1).join("-");
  const [, dayBefore, monthName = "", dayAfter, year] = MONTH_NAMED.exec(text) ?? [];
  const month = MONTHS.indexOf(monthName.toLowerCase()) + 1;
  const day = dayBefore ?? dayAfter;
  return day ? `${year}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}` : undefined;
}
