const TITLE_CHARS = 100;

/** Inline Markdown as a reader sees it, on one line. Every repeat is bounded, to keep the time linear. */
export function plainText(markdown: string): string {
  return markdown
    .replace(/<!--.{0,200}?-->/g, "")
    .replace(/!?\[([^[\]]{0,300})\]\([^()\s]{0,500}\)/g, "$1")
    .replace(/\*\*|`|~~/g, "")
    .replace(/(?<![\w*])(\*|__?)([^\s*_][^*_]{0,200})\1(?![\w*])/g, "$2")
    .replace(/\\([\\`*_{}[\]()#+.!|<>-])/g, "$1")
    .replace(/\s+/g, " ")
    .trim();
}

/** The first `length` code units, never ending on half of a surrogate pair. */
export const head = (text: string, length: number): string =>
  text.slice(0, Math.max(0, length)).replace(/[\ud800-\udbff]$/, "");

/** Shortens to at most `limit` characters, at a word where one is near, and marks the cut. */
export function clip(text: string, limit: number = TITLE_CHARS): string {
  if (text.length <= limit) return text;
  const kept = head(text, limit - 1);
  const lastSpace = kept.lastIndexOf(" ");
  return `${(lastSpace > limit / 2 ? kept.slice(0, lastSpace) : kept).replace(/[ ,;:(—–-]{1,4}$/, "")}…`;
}
