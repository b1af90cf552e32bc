const TITLE_CHARS = 100;
/** Enough of a passage or field to make a title or keywords from. */
const LABEL_CHARS = 1000;

// Every repeat is bounded or stops at its own opener, to keep the time linear.
const COMMENT = /<!--.{0,200}?-->/g;
const LINK_OR_IMAGE = /!?\[([^[\]]*)\]\([^()\s]*\)/g;
const PAIRED_MARKS = /\*\*|`|~~/g;
const EMPHASIS = /(?<![\w*\\])(\*|__?)([^\s*_][^*_]{0,200})\1(?![\w*])/g;
const ESCAPE = /\\([\\`*_{}[\]()#+.!|<>-])/g;
const ANY_MARKUP = /[`*_~\\]|<!--|\]\(/;
const UNEVEN_SPACE = /\s{2,}|[^\S ]/g;

const withoutMarkup = (markdown: string): string =>
  markdown
    .replace(COMMENT, "")
    .replace(LINK_OR_IMAGE, "$1")
    .replace(PAIRED_MARKS, "")
    .replace(EMPHASIS, "$2")
    .replace(ESCAPE, "$1");

/** Inline Markdown as a reader sees it, on one line. */
export const plainText = (markdown: string): string =>
  (ANY_MARKUP.test(markdown) ? withoutMarkup(markdown) : markdown).replace(UNEVEN_SPACE, " ").trim();

/** The first `length` code units, never ending on half of a surrogate pair. */
export const head = (text: string, length: number): string =>
  text.length <= length ? text : text.slice(0, Math.max(0, length)).replace(/[\ud800-\udbff]$/, "");

/** The start of a text of any size, as plain text. */
export const plainLabel = (markdown: string): string => plainText(head(markdown, LABEL_CHARS));

/** Shortens to at most `limit` characters, at a word where one is near, and marks the cut. */
export function clip(text: string, limit: number = TITLE_CHARS): string {
  if (text.length <= limit) return text;
  const kept = head(text, limit - 1);
  const lastSpace = kept.lastIndexOf(" ");
  const words = lastSpace > limit / 2 ? kept.slice(0, lastSpace) : kept;
  return `${words.replace(/[ ,;:(—–-]{1,4}$/, "")}…`;
}

export const newlinesIn = (text: string): number => text.split("\n").length - 1;
