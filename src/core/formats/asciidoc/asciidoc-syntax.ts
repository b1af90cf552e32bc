/** What a line of AsciiDoc may be. */

export const HEADING = /^(={1,6}|#{1,6})[ \t\u00a0]+(?=\S)/;
export const ATTRIBUTE = /^:(!?\w[\w -]{0,60}!?):(?:[ \t]+|$)/;
/** `[source,java]` or `[[anchor]]`, above the block that it is about. */
export const BLOCK_ATTRIBUTES = /^\[(?:\[[^\]]*\]|[^[\]]*)\]$/;
export const BLOCK_TITLE = /^\.(?=[^\s.])/;
/** A comment, or a macro such as `include::` that takes a whole line. */
export const UNSEEN = /^(?:\/\/|[a-z]{1,20}::[^\s[]*\[.*\]$)/;
/** Delimits lines that are not AsciiDoc: a listing, a literal block, a comment or raw output. */
export const VERBATIM = /^(?:-{4,500}|\.{4,500}|\/{4,500}|\+{4,500}|[,:]={3,500})$|^```(?!.*`)/;
/** Delimits other blocks, or is a rule or a page break. */
export const WRAPPER = /^(?:={4,500}|\*{4,500}|_{4,500}|--|'{3,500}|---|\*\*\*|<<<)$/;
export const TABLE = /^\|={3,500}$/;

const BULLET = /^[ \t]*(\*{1,5}|-|\.{1,5}|\d{1,9}\.|[a-z]\.|<\d{1,3}>)[ \t]+(?=\S)/;
const TERM = /^(?!\/\/)(\S.{0,200}?)(:{2,4}|;;)(?:[ \t]+|$)/;

export const closerOf = (opener: string): string => (opener.startsWith("```") ? "```" : opener);

/** The item that a line opens. Items are siblings when they have the same `marker`, and nested otherwise. */
export function itemOf(line: string): { marker: string; markup: string } | undefined {
  const [bullet, marker] = BULLET.exec(line) ?? [];
  if (bullet && marker)
    return { marker: marker.replace(/\d+/, "1").replace(/[a-z]/, "a"), markup: line.slice(bullet.length) };
  const [whole, term = "", colons] = TERM.exec(line) ?? [];
  if (!whole || !colons) return undefined;
  const lead = term.includes("*") ? `${term}:` : `**${term.trimEnd()}:**`;
  return { marker: colons, markup: `${lead} ${line.slice(whole.length)}`.trimEnd() };
}
