import { clip, oneLine } from "../../text/clipping";

/** A decision's title, from its own words. */

/** With fewer words a title is only a topic, and needs what was decided about it. */
const TOPIC_WORDS = 3;
const [SHORTEST_CUT, LONGEST_TITLE] = [30, 100];
const CLAUSE_ENDS = /[.;]\s|\s[—–]\s|\s--?\s|。|\.$/;
const CONDITION = /^(?:if|when|unless|while|once|because)\b/i;
const PAUSE = /[,:] | (?:so|because|which|while) /g;

/** The same length, with nothing in it that looks like the end of a clause. */
const masked = (text: string): string =>
  text.replace(/(?<=\()[^()]*\)|\b(?:e\.g|i\.e|vs)\./g, (aside) => "_".repeat(aside.length));

/** A text up to its first stop or dash outside brackets. */
const firstClauseOf = (text: string): string =>
  text.slice(0, CLAUSE_ENDS.exec(masked(text))?.index).replace(/[\s:,]+$/, "");

/** One that is too long loses its remarks in brackets, and then ends at its last pause. */
function shortened(written: string): string {
  const title = written.length > LONGEST_TITLE ? written.replace(/ \([^()]*\)/g, "") : written;
  const pause = [...masked(title).slice(0, LONGEST_TITLE).matchAll(PAUSE)].at(-1)?.index ?? 0;
  return title.length > LONGEST_TITLE && pause >= SHORTEST_CUT && !CONDITION.test(title)
    ? title.slice(0, pause)
    : clip(title);
}

/** A topic, with what was decided about it where it says too little alone. */
export function titleOf(topic: string, rest: string): string {
  const name = oneLine(topic).replace(/[\s.:—–-]+$/, "");
  const clause = firstClauseOf(oneLine(rest).replace(/^[\s.:—–-]+/, ""));
  const remainder = oneLine(rest).slice(clause.length);
  // "Caching — in Redis" opens with its topic, though not in bold.
  if (name === "" && clause.split(" ").length < TOPIC_WORDS && /^ [—–] \S/.test(remainder))
    return titleOf(clause, remainder);
  if (name === "" || clause === "" || clause.startsWith(name)) return shortened(clause || name);
  if (name.includes(clause)) return shortened(name);
  // Scripts without spaces put many words in few characters.
  const isTopic = name.split(" ").length < TOPIC_WORDS && !/[^\0-\u2e7f]{4}/.test(name);
  return shortened(isTopic ? `${name}: ${clause}` : name);
}

const OTHER_IDS = String.raw`(?: ?[/+] ?\[?[A-Z]{1,5}-?\d{1,4}[a-z]?\]?){0,6}`;
const AFTER_ID = new RegExp(String.raw`^\]?${OTHER_IDS}(?:-REVISED)?(?:\s?[([][^()[\]]{0,80}[)\]])?[\s.:·—–-]*`);

/** What follows an id, with its brackets, its fellow ids, its remark and its dash. */
export const afterId = (text: string, id: string): string =>
  text.slice(text.indexOf(id) + id.length).replace(AFTER_ID, "");
