const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const YEAR_FIRST = /(?<!\d)((?:19|20)\d\d)[-/.]?(0[1-9]|1[0-2])[-/.]?(0[1-9]|[12]\d|3[01])(?!\d)/;
const MONTH_NAMED =
  /\b(?:(\d\d?)(?:st|nd|rd|th)? )?([a-z]{3})[a-z]{0,6}\.?,? (?:(\d\d?)(?:st|nd|rd|th)?,? )?((?:19|20)\d\d)\b/i;

/** The first date in a text, as YYYY-MM-DD. 01/02/2026 is left alone: it means two different days. */
export function dateIn(text: string): string | undefined {
  const numeric = YEAR_FIRST.exec(text);
  if (numeric) return numeric.slice(1).join("-");
  const [, dayBefore, monthName = "", dayAfter, year] = MONTH_NAMED.exec(text) ?? [];
  const month = MONTHS.indexOf(monthName.toLowerCase()) + 1;
  const day = dayBefore ?? dayAfter;
  return month > 0 && day ? `${year}-${String(month).padStart(2, "0")}-${day.padStart(2, "0")}` : undefined;
}
