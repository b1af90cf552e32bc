const TITLE_CHARS = 100;

export const oneLine = (text: string): string => text.replace(/\s{2,}|[^\S ]/g, " ").trim();

/** The first `length` code units, never ending on half of a surrogate pair. */
export const head = (text: string, length: number): string =>
  text.length <= length ? text : text.slice(0, Math.max(0, length)).replace(/[\ud800-\udbff]$/, "");

/** Shortens to at most `limit` characters, at a word where one is near, and marks the cut. */
export function clip(text: string, limit: number = TITLE_CHARS): string {
  if (text.length <= limit) return text;
  const kept = head(text, limit - 1);
  const lastSpace = kept.lastIndexOf(" ");
  const words = lastSpace > limit / 2 ? kept.slice(0, lastSpace) : kept;
  return `${words.replace(/[ ,;:(—–-]{1,4}$/, "")}…`;
}

export const newlinesIn = (text: string): number => text.split("\n").length - 1;

/** "1 ADR", "2 ADRs". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The first few, and a count of the rest. */
export const listed = (names: readonly string[], most: number): string =>
  names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
